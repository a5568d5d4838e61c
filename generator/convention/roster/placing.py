"""Works out each row's table and slot, from its own cells, the rows above it, and the name of its sheet."""

from collections import Counter
from collections.abc import Sequence

from generator.convention.languages import meanings
from generator.convention.roster import cells
from generator.convention.roster.entries import Entry
from generator.convention.roster.roles import SLOT_PARTS
from generator.convention.roster.sheets import Sheet
from generator.convention.roster.times import when_in
from generator.convention.slots import read_slot, with_end
from generator.errors import Report


def _filled_down(values: Sequence[str]) -> list[str]:
    filled: list[str] = []
    for value in values:
        filled.append(value or (filled[-1] if filled else ""))
    return filled


def _tables_of(entries: Sequence[Entry], slots: Sequence[object], sheet: Sheet) -> list[str]:
    """A sheet may name a table once, and leave the cells under it empty."""
    tables = [entry.text("table") for entry in entries]
    named = [(table, slot) for table, slot in zip(tables, slots, strict=True) if table]
    # A sheet that names a table twice does not leave repeats out, so its empty cells are slips.
    return _filled_down(tables) if len(set(named)) == len(named) and not sheet.is_from_a_form else tables


def _slot_parts_of(entries: Sequence[Entry], sheet: Sheet) -> list[tuple[str, ...]]:
    """For each row, its day, slot and time. A sheet may name each of them once, or once a table."""
    parts: list[tuple[str, ...]] = [() for _ in entries]
    columns = [each for each in sheet.columns.having(*SLOT_PARTS) if each.values]
    as_typed = [[when_in(column.text(entry.row), column.role) for entry in entries] for column in columns]
    for n, values in enumerate(as_typed):
        times_named = Counter((*before, value) for before, value in zip(parts, values, strict=True) if value)
        is_named = [bool(value) for value in values]
        is_named_with_each_table = is_named == [bool(entry.text("table")) for entry in entries]
        is_named_with_another_part = any(is_named == list(map(bool, other)) for other in as_typed[n + 1 :])
        is_named_once = max(times_named.values(), default=0) == 1
        is_named_with_its_time = is_named_with_another_part and _are_named_once(as_typed)
        if (is_named_once or is_named_with_each_table or is_named_with_its_time) and not sheet.is_from_a_form:
            values = _filled_down(values)
        parts = [(*before, value) for before, value in zip(parts, values, strict=True)]
    return parts


def _are_named_once(columns: Sequence[Sequence[str]]) -> bool:
    named = [each for each in zip(*columns, strict=True) if any(each)]
    return len(set(named)) == len(named)


def _covers(whole: str, part: str) -> bool:
    one, other = read_slot(whole), read_slot(part)
    has_its_times = other.start in (None, one.start) and other.minutes in (None, one.minutes)
    return has_its_times and {*other.dates, *other.days} <= {*one.dates, *one.days} and other.words in ((), one.words)


def _joined(parts: Sequence[str]) -> str:
    """ "Sat" and "10:00" give "Sat 10:00", and so do "Sat" and "Sat 10:00"."""
    slot = ""
    for part in parts:
        says_when = read_slot(part).has_a_day or read_slot(part).start is not None
        if cells.is_blank(part) or (says_when and _covers(slot, part)):
            continue
        has_when = read_slot(slot).has_a_day or read_slot(slot).start is not None
        slot = part if has_when and _covers(part, slot) else f"{slot} {part}".strip()
    return slot


def _place(entry: Entry, table: str, parts: tuple[str, ...], sheet_name: str, report: Report) -> None:
    sheet, row = entry.sheet, entry.row
    if not cells.is_blank(table):
        entry.table = f"{entry.text('room')} {cells.table_in(table)}".strip()
    as_typed = [column.text(row) for column in sheet.columns.having("table", *SLOT_PARTS) if column.values]
    entry.takes_from_above = bool(table) and all(parts) and not all(as_typed)
    own = _joined(parts)
    # What stands over the row gives its slot, or the day that its slot lacks.
    for over in (entry.subheading, sheet_name):
        if not own or (_tells_the_day(over) and not read_slot(own).has_a_day):
            own = _joined([over, own])
    entry.slot = with_end(own, when_in(entry.text("end"), "end"))
    if entry.is_left_out:
        return
    if not entry.table:
        report.error(f"{entry.row_name} has no table", "fill it in, or delete the row", row.where)
    elif parts and (not all(parts) or not _joined(parts)):
        columns = [each for each in sheet.columns.having(*SLOT_PARTS) if each.values]
        empty = next(column for column, part in zip(columns, parts, strict=True) if cells.is_blank(part))
        report.error(f"{entry.row_name} has no slot under {empty.quoted}", "fill it in, or delete the row", row.where)


def _tells_the_day(text: str) -> bool:
    """ "Sat" and "Day 2" do, and "Sheet2" and "Hall B" do not."""
    return read_slot(text).has_a_day or "day" in meanings("headings", text.rstrip("0123456789"))


def place_entries(entries: Sequence[Entry], sheet: Sheet, is_named_for_a_slot: bool, report: Report) -> None:
    """A workbook may keep a sheet for each slot, or for each day."""
    # Someone who has no seat may have no table either, which says nothing of how the rest are written.
    placed = [each for each in entries if not each.is_left_out or each.text("table")]
    parts = _slot_parts_of(placed, sheet)
    tables = _tables_of(placed, [(each.subheading, slot) for each, slot in zip(placed, parts, strict=True)], sheet)
    for entry, table, its_parts in zip(placed, tables, parts, strict=True):
        _place(entry, table, its_parts, sheet.name if is_named_for_a_slot else "", report)
