"""Whether a row is a player's, a GM's, or that of someone who has no seat."""

from generator.convention.roster import cells
from generator.convention.roster.choices import ColumnFix
from generator.convention.roster.columns import Column
from generator.convention.roster.roles import IGNORE
from generator.convention.roster.sheets import Sheet
from generator.errors import Report
from generator.exchange.grids import GridRow


def _by_a_tick(column: Column, cell: str) -> str | None:
    """A tick means what its heading says, be that "GM?", "Cancelled?" or "Confirmed?"."""
    is_ticked, heading = cells.tick_in(cell), cells.standing_in(column.heading)
    if is_ticked is None:
        return None
    if column.role == "role":
        return "gm" if is_ticked else "player"
    if heading in cells.LEFT_OUT:
        return heading if is_ticked else "seated"
    if cell.casefold() == "x" and heading is None:
        return None  # under "Status", it may tick someone off or cross them out
    return "seated" if is_ticked else "not coming"


def _by_its_heading(column: Column, cell: str) -> str | None:
    """The date under "Cancelled" and the place in the queue under "Waitlist" are as good as ticks."""
    heading = cells.standing_in(column.heading)
    return heading if heading in cells.LEFT_OUT and cell[0].isdecimal() else None


def standing_of(row: GridRow, sheet: Sheet, report: Report) -> str:
    """ "player", "gm", or why they are left out, such as "cancelled"."""
    standings, unknown = [], []
    for column in sheet.columns.having("status", "role"):
        if cells.is_blank(cell := column.text(row)):
            continue
        standing = cells.standing_in(cell) or _by_a_tick(column, cell) or _by_its_heading(column, cell)
        if column.sense.is_vague and standing != "waiting" and (standing, column.role) != ("gm", "role"):
            continue  # any other kind of ticket is a player's
        standings.append(standing)
        unknown += [] if standing else [column]
    if reasons := [each for each in standings if each in (*cells.LEFT_OUT, "not coming")]:
        return str(reasons[0])
    for column in unknown:
        known = "Player or GM" if column.role == "role" else "Confirmed, Cancelled or Waiting"
        fix = ColumnFix.of([(IGNORE, column.name)], f"write {known}")
        report.error(sheet.not_understood(row, column), fix, row.where)
    return "gm" if "gm" in standings else "player"
