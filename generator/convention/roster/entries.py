"""Reads a sheet's rows as organisers type them: which are notes, and who the rest are about."""

import re
from dataclasses import dataclass, field, replace

from generator.convention.languages import meanings
from generator.convention.roster import cells
from generator.convention.roster.columns import Column
from generator.convention.roster.fitting import is_like_a_slot
from generator.convention.roster.roles import SLOT_PARTS
from generator.convention.roster.sheets import Sheet
from generator.convention.roster.standings import standing_of
from generator.errors import Report
from generator.exchange.grids import GridRow, filled_cells

# A table's number, perhaps after a word or two: "7", "Table 12b".
_TABLE_LABEL = re.compile(r"\D{0,12}\d+\w?")
_MARKED_NAME = re.compile(r"(?P<name>.+?)(?: ?[(\[]| [-–—] )(?P<mark>[^()\[\]]{1,40})[)\]]?")


@dataclass
class Entry:
    """One row that says something."""

    row: GridRow
    sheet: Sheet
    standing: str  # "player", "gm", or why they are left out
    subheading: str = ""  # a slot, on a row of its own above
    table: str = ""
    slot: str = ""
    takes_from_above: bool = False  # its table or its slot
    people: list[str] = field(default_factory=list)  # "" for an open seat

    @property
    def is_left_out(self) -> bool:
        return self.standing not in ("player", "gm")

    @property
    def row_name(self) -> str:
        return self.sheet.row_name(self.row)

    def not_understood(self, column: Column) -> str:
        return self.sheet.not_understood(self.row, column)

    def text(self, role: str) -> str:
        return self.sheet.columns.text(self.row, role)


def _people_in(entry: Entry, has_a_row_a_table: bool) -> list[str]:
    names = []
    for column in entry.sheet.columns.having("player"):
        cell = column.raw(entry.row)
        is_a_list = column.sense.role == "players" and (has_a_row_a_table or cell.count(",") != 1)
        names += cells.items_in(cell) if is_a_list else [column.text(entry.row)]
    parts = list(filter(None, [entry.text("first_name"), entry.text("last_name")]))
    if parts:
        is_open = all(map(cells.is_placeholder, parts))
        names.append("-" if is_open else " ".join(part for part in parts if not cells.is_no_text(part)))
    return ["" if cells.is_placeholder(name) else name for name in names if name]


def _sort_rows(sheet: Sheet, report: Report) -> list[Entry]:
    """Passes over notes, and takes a lone "Sat 10:00" or "Waiting list" as a subheading for the rows under it."""
    entries, section, ends_at_the_next_table = [], None, False
    subheading = sheet.title if any(_is_a_slot_on_its_own(row, sheet) for row in sheet.rows) else ""
    subheading = subheading if is_like_a_slot(subheading) else ""
    for row in sheet.rows:
        if sheet.has_other_headings_in(row):
            cause = f"{sheet.row_name(row)} has headings that differ from those in row {sheet.header.number}"
            report.error(cause, "give all the rows the same columns", row.where)
        elif any(row.cells[len(sheet.header.cells) :]):
            fix = "put quotes round any text that holds the separator"
            report.error(f"{sheet.row_name(row)} has more cells than the header", fix, row.where)
        elif standing := _standing_on_its_own(row, sheet):
            section = standing
            # In the players' column, it heads the waiting list of one table.
            ends_at_the_next_table = not row.cells[0]
        elif _is_a_slot_on_its_own(row, sheet):
            subheading, section = row.cells[0], None
        elif _is_a_note(row, sheet):
            report.warn(f"{sheet.row_name(row)} names no player, and is left out", at=row.where)
        else:
            table = sheet.columns.text(row, "table")
            section = None if table and ends_at_the_next_table else section
            standing = sheet.standing or section or cells.unseated_by(table) or standing_of(row, sheet, report)
            entries.append(Entry(row, sheet, standing, subheading))
    return entries


def _standing_on_its_own(row: GridRow, sheet: Sheet) -> str | None:
    first, *others = filled_cells(row)
    if others or any(column.text(row) for column in sheet.columns.having("status", "role")):
        return None
    standing = cells.unseated_by(first)
    # A lone "Cancelled" among the players stands for one of them.
    is_among_names = any(column.text(row) for column in sheet.columns.having("player", "first_name"))
    return None if is_among_names and standing != "waiting" else standing


def _is_a_slot_on_its_own(row: GridRow, sheet: Sheet) -> bool:
    first, *others = filled_cells(row)
    is_in_the_margin = not others and first == row.cells[0] and sheet.columns[0].role not in ("player", "first_name")
    return is_in_the_margin and is_like_a_slot(first)


def _is_a_note(row: GridRow, sheet: Sheet) -> bool:
    said = [column for column in sheet.columns.used if column.text(row)]
    if len(filled_cells(row)) > 1 or not said:
        return not said
    is_a_table = said[0].role == "table" and _TABLE_LABEL.fullmatch(said[0].text(row))
    return not is_a_table and said[0].role not in ("player", "first_name", "last_name")


def _ask_about_marks(entry: Entry, report: Report) -> None:
    """Some people strike out or hide those who have cancelled, and some those who have paid."""
    row, who = entry.row, " and ".join(filter(None, entry.people)) or "it"
    if row.is_hidden:
        fix = "delete the row, or show it: unhide it, or clear the filter"
        report.error(f"{entry.row_name} is hidden, so it is not clear whether {who} still counts", fix, row.where)
    elif any(column.index in row.struck for column in entry.sheet.columns.used):
        cause = f"{entry.row_name} is struck through, so it is not clear whether {who} still counts"
        report.error(cause, "delete what is struck, or take the line off it", row.where)


def read_entries(sheet: Sheet, report: Report) -> list[Entry]:
    entries = _sort_rows(sheet, report)
    places = [tuple(column.text(each.row) for column in sheet.columns.having("table", *SLOT_PARTS)) for each in entries]
    has_a_row_a_table = len(set(places)) == len(places) and all(each.text("table") for each in entries)
    for entry in entries:
        entry.people = _people_in(entry, has_a_row_a_table)
        if not entry.is_left_out:
            _ask_about_marks(entry, report)
    return entries


def _name_and_standing(name: str) -> tuple[str, str | None]:
    marked = _MARKED_NAME.fullmatch(name)
    for standing in meanings("standings", marked["mark"] if marked else name):
        if standing in cells.UNSEATED or (marked and standing == "gm"):
            return marked["name"] if marked else "", standing
    return name, None


def with_marked_names_apart(entry: Entry) -> list[Entry]:
    """ "Bob (cancelled)" and "Zoë (GM)" each get an entry of their own, apart from any others in their row."""
    people = [_name_and_standing(name) for name in entry.people]
    marked = [replace(entry, people=[name], standing=standing) for name, standing in people if standing]
    if entry.is_left_out or not marked:
        return [entry]
    others = [name for name, standing in people if not standing]
    return [replace(entry, people=others), *marked] if others else marked
