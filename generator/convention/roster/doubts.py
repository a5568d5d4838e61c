"""Asks about columns that are missing or could mean two things. Each error shows the `--column` that settles it."""

from collections.abc import Callable, Sequence

from generator.convention.languages import plain
from generator.convention.roster import cells
from generator.convention.roster.choices import Answer, ColumnFix
from generator.convention.roster.columns import Column, Columns
from generator.convention.roster.fitting import is_like_a_slot, most
from generator.convention.roster.roles import IGNORE, SLOT_PARTS, TAKE_SEVERAL_COLUMNS, called
from generator.convention.slots import read_slot, slot_key
from generator.errors import Report, Where

_MOST_OFFERED = 4
_LONGEST_EVENT = 5  # in days


def _either(role: str, columns: Sequence[Column]) -> list[Answer]:
    return [(role, each.name) for each in columns[:_MOST_OFFERED]]


def _likeliest(role: str, columns: Columns, fits: Callable[[str], object]) -> list[Column]:
    """Those whose headings hint at the role, or else those whose values could do."""
    free = [each for each in columns.unsettled if not each.may_be("never")]
    fitting = [each for each in free if most(each.values, fits)]
    hinted = [each for each in free if each.may_be(role) or role in plain(each.heading).split()]
    return [each for each in hinted if each in fitting] or fitting or hinted or free


def _ask_for(role: str, candidates: Sequence[Column], report: Report, at: Where) -> None:
    fix = ColumnFix.of(_either(role, candidates)) if candidates else f"add a column headed {role.title()}"
    report.error(f"no column is clearly {called(role)}", fix, at)


def _ask_for_missing(columns: Columns, report: Report, at: Where) -> None:
    if not columns.having("table"):
        _ask_for("table", _likeliest("table", columns, lambda each: any(map(str.isdecimal, each))), report, at)
    if not columns.having("player", "first_name", "last_name"):
        candidates = _likeliest("player", columns, cells.is_like_a_name)
        # A list of tables and their GMs is whole. But one that repeats its tables has a row for each of somebody.
        of_a_table = [each.values for each in columns.having("table", "gm", *SLOT_PARTS) if each.values]
        rows = list(zip(*of_a_table, strict=False))
        if not columns.having("gm") or (candidates and len(set(rows)) < len(rows)):
            _ask_for("player", candidates, report, at)


def _are_seats(columns: Sequence[Column]) -> bool:
    is_one_heading = len({plain(each.heading) for each in columns}) == 1 and not columns[0].sense.is_vague
    return is_one_heading or all(each.is_chosen or each.sense.is_numbered for each in columns)


def _ask_about_rivals(columns: Columns, report: Report, at: Where) -> None:
    for role in dict.fromkeys(each.role for each in columns.used):
        rivals = columns.having(role)
        if role == "player" and (first_names := columns.having("first_name")):
            cause = f"{rivals[0].quoted} and {first_names[0].quoted} could each be the player"
            report.error(cause, ColumnFix.of([*_either(role, rivals), ("first_name", first_names[0].name)]), at)
        elif len(rivals) > 1 and (not _are_seats(rivals) if role == "player" else role not in TAKE_SEVERAL_COLUMNS):
            cause = f"{' and '.join(each.quoted for each in rivals)} could each be {called(role)}"
            report.error(cause, ColumnFix.of(_either(role, rivals)), at)


def _seems_to_be(column: Column, columns: Columns) -> str | None:
    """The role that its values suggest, where to ignore them would seat the wrong people together."""
    if column.may_be("never"):
        return None
    standings = {cells.standing_in(each) for each in column.values}
    is_of_standings = most(column.values, cells.standing_in)
    if is_of_standings and standings & {*cells.UNSEATED}:
        return "status"
    if is_of_standings and {"gm", "player"} <= standings and not columns.having("gm", "role"):
        return "role"
    is_of_slots = most(column.values, is_like_a_slot) and len(set(map(slot_key, column.values))) > 1
    return "slot" if is_of_slots and not columns.having(*SLOT_PARTS) else None


def _may_be_dates_of_signing_up(column: Column, columns: Columns) -> bool:
    """Dates that would leave most players alone at a table, over weeks, or that a slot's own day gainsays."""
    dates = [read_slot(each) for each in column.values]
    if column.is_chosen or not dates or not all(each.dates and each.start is None for each in dates):
        return False
    for slots in (each for each in columns.having(*SLOT_PARTS) if len(each.values) == len(dates)):
        for date, slot in zip(dates, map(read_slot, slots.values), strict=True):
            if date.date and slot.days and slot.days[0].isdecimal() and slot.days[0] != str(date.date.isoweekday()):
                return True
    people = columns.having("player", "first_name")
    has_a_row_a_player = len(people) == 1 and people[0].sense.role != "players"
    whole, distinct = sorted({each.date for each in dates if each.date}), len(set(dates))
    are_spread = (whole[-1] - whole[0]).days >= _LONGEST_EVENT if whole else distinct > _LONGEST_EVENT
    return has_a_row_a_player and are_spread and 2 * distinct > len(dates)


def ask_about_columns(columns: Columns, report: Report, at: Where) -> None:
    _ask_for_missing(columns, report, at)
    _ask_about_rivals(columns, report, at)
    for column in columns.having("day"):
        if _may_be_dates_of_signing_up(column, columns):
            cause = f"{column.quoted} may be the day of each game, or the day that each player signed up"
            report.error(cause, ColumnFix.of([("day", column.name), (IGNORE, column.name)]), at)
    for column in columns.unsettled:
        if role := _seems_to_be(column, columns):
            cause = f"the values of {column.quoted} look like {called(role)}, but its heading does not say so"
            report.error(cause, ColumnFix.of([(role, column.name), (IGNORE, column.name)]), at)
