"""Finds the sheets that hold sign-ups, and the headings in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from generator.convention.languages import meanings, plain, words
from generator.convention.roster import cells
from generator.convention.roster.choices import Choice
from generator.convention.roster.columns import Column, Columns, read_columns, senses_in
from generator.convention.roster.fitting import is_a_timestamp, most
from generator.convention.roster.games import Games
from generator.convention.roster.headings import senses_of
from generator.errors import Report, Source, Where, nearest, refusal
from generator.exchange.grids import Grid, GridRow, filled_cells
from generator.hack.model import Hack

_ROWS_SEARCHED = 100  # for the headings
_PEOPLE = {"player", "players", "nickname", "first_name", "last_name", "gm"}


@dataclass
class Sheet:
    name: str  # "" if it is the only one
    title: str  # the last lone cell above its headings
    header: GridRow
    rows: list[GridRow]  # without blank ones, totals, or the headings again
    columns: Columns
    standing: str | None  # of all who are on it, if it is called "Cancelled" or the like

    def row_name(self, row: GridRow) -> str:
        return f"{self.name} row {row.number}" if self.name else f"row {row.number}"

    def has_other_headings_in(self, row: GridRow) -> bool:
        """As where a second list has been pasted under the first."""
        if any(map(str.isdecimal, self.columns.text(row, "table"))):
            return False
        roles = {each.role for cell in filled_cells(row) for each in senses_of(cell) if not each.is_vague}
        return "table" in roles and bool(roles & _PEOPLE)

    def not_understood(self, row: GridRow, column: Column) -> str:
        return f"{self.row_name(row)} has “{column.text(row)}” under {column.quoted}, which is not understood"

    @cached_property
    def is_from_a_form(self) -> bool:
        """Its rows were made one at a time, so an empty cell does not mean "as above"."""
        return any(most(column.values, is_a_timestamp) for column in self.columns if column.values)

    @property
    def has_players(self) -> bool:
        return bool(self.columns.having("player", "first_name", "last_name"))


def _roles_headed(row: GridRow, choices: Sequence[Choice], hack: Hack) -> set[str]:
    roles = {each.role for cell in filled_cells(row) for each in senses_in(cell, hack)}
    return roles | {each.role for each in choices if each.indexes_in(row.cells) and any(row.cells[1:])}


def _header_of(grid: Grid, choices: Sequence[Choice], hack: Hack) -> tuple[GridRow, bool] | None:
    """The row that is most like headings, and whether it heads both tables and people."""
    others = []
    for row in islice(filter(filled_cells, grid.rows), _ROWS_SEARCHED):
        roles, width = _roles_headed(row, choices, hack), len(filled_cells(row))
        is_whole = "table" in roles and bool(roles & _PEOPLE) and width > 1
        has_numbers = any(cell.isdecimal() for cell in row.cells)  # as in a summary: Tables, 3, Players, 12
        if is_whole and not has_numbers:
            return row, True
        if is_whole or (width > 1 and not has_numbers):
            others.append((is_whole, len(roles), width, row))
    best = max(others, key=lambda each: each[:-1], default=None)
    return (best[-1], best[0]) if best else None


def _is_a_total(row: GridRow, header: GridRow) -> bool:
    """ "Total" or "Total players, 12", but not a table or a player that is called Total Recall."""
    first, *others = filled_cells(row)
    if plain(first) in words("labels", "total"):
        return True
    if not any(plain(first).startswith(f"{word} ") for word in words("labels", "total")):
        return False
    headings = [heading for heading, cell in zip(header.cells, row.cells, strict=False) if cell]
    roles = {each.role for heading in headings for each in senses_of(heading)}
    is_a_person = bool(headings) and any(each.role in _PEOPLE for each in senses_of(headings[0])) and "table" in roles
    has_a_count = any(map(str.isdecimal, first + "".join(others)))
    return has_a_count and not is_a_person and not any(map(str.isalpha, "".join(others)))


def _standing_of(name: str) -> str | None:
    """ "Waitlist", "Sat waitlist" and "Cancelled (Sat)" are all lists of people who have no seat."""
    said = plain(name).split()
    standings = [cells.standing_in(" ".join(said[n:])) for n in range(len(said))]
    if any("seated" in meanings("standings", word) for word in said[:1]) and standings[0] is None:
        return None  # "Confirmed and waitlist"
    return next((each for each in standings if each in cells.UNSEATED), None)


def _is_an_old_copy(name: str) -> bool:
    """ "Copy of Sat" and "Sat (old)" are, and "Old Hall" is not."""
    said = plain(name).split()
    return not words("labels", "old sheet").isdisjoint([*said[-1:], " ".join(said[:2])])


def _quoting_only(columns: Columns, rows: Sequence[GridRow]) -> list[GridRow]:
    """A message quotes its row, and must not show an address or a date of birth from a column that is ignored."""
    lines = [""] * max((row.where.line for row in rows), default=0)
    for row in rows:
        lines[row.where.line - 1] = " | ".join(column.text(row) for column in columns.used).strip(" |")
    source = Source(rows[0].where.source.name if rows else "", "\n".join(lines))
    return [row._replace(where=Where(source, row.where.line, 1)) for row in rows]


def _read_sheet(grid: Grid, header: GridRow, name: str, choices: Sequence[Choice], games: Games) -> Sheet:
    filled = list(filter(filled_cells, grid.rows))
    above = [filled_cells(row) for row in filled if row.number < header.number]
    headings = [plain(cell) for cell in filled_cells(header)]
    rows = [row for row in filled if row.number > header.number and not _is_a_total(row, header)]
    rows = [row for row in rows if [plain(cell) for cell in filled_cells(row)] != headings]
    # A lone cell is often a note or a subheading, which says nothing of its column.
    samples = [row for row in rows if len(filled_cells(row)) > 1] or rows
    columns = read_columns(header, samples, choices, games)
    title = above[-1][0] if above and len(above[-1]) == 1 else ""
    return Sheet(name, title, header, _quoting_only(columns, rows), columns, _standing_of(name))


def _check_choices(choices: Sequence[Choice], headers: Sequence[GridRow]) -> None:
    for choice in choices:
        if choice.is_new and not any(choice.indexes_in(header.cells) for header in headers):
            headings = list(dict.fromkeys(cells.one_line(cell) for each in headers for cell in filled_cells(each)))
            fix = f"its headings are: {', '.join(f'“{each}”' for each in headings)}"
            if meant := nearest(choice.heading, headings):
                fix = f"did you mean “{meant}”? {fix.replace('its', 'Its', 1)}"
            raise refusal(f"the sheet has no column “{choice.heading}”, which --column {choice.role} names", fix)


def find_sheets(
    file: str, grids: Sequence[Grid], choices: Sequence[Choice], games: Games, report: Report
) -> tuple[list[Sheet], list[str]]:
    """The sheets to read, and a sentence for each that is passed over on purpose."""
    grids = [grid for grid in grids if any(map(filled_cells, grid.rows))]
    found = {grid.name: header for grid in grids if (header := _header_of(grid, choices, games.own))}
    if not found:
        raise refusal(f"{file} has no row of headings", "add a row of headings, such as: Table, Slot, GM, Player")
    _check_choices(choices, [header for header, _ in found.values()])
    current = [name for name in found if not _is_an_old_copy(name) and not _standing_of(name)]
    # If no sheet has all that is needed, the first is read, so as to say what it lacks.
    seating = [name for name in current if found[name][1]] or (current or list(found))[:1]
    sheets, said = [], []
    for grid in grids:
        is_whole = grid.name in found and found[grid.name][1]
        if grid.name in seating or (is_whole and _standing_of(grid.name)):
            name = grid.name if len(grids) > 1 else ""
            sheets.append(_read_sheet(grid, found[grid.name][0], name, choices, games))
        elif standing := _standing_of(grid.name):
            said.append(f"Left out as {standing}: all of sheet {grid.name}.")
        elif _is_an_old_copy(grid.name):
            said.append(f"Left out, since its name says that it is not in use: sheet {grid.name}.")
        else:
            report.warn(f"sheet {grid.name} has no table and player columns, and is left out")
    return sheets, said
