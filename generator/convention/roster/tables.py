"""Gathers rows into bookings, one for each table in each slot."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.convention.bookings import Booking
from generator.convention.languages import plain
from generator.convention.records import table_key
from generator.convention.roster.choices import ColumnFix
from generator.convention.roster.entries import Entry
from generator.convention.roster.roles import IGNORE
from generator.convention.slots import slot_key, slot_minutes
from generator.errors import Report

_SORTED_DIGITS = 9  # numbers are padded to this many, so that table 10 sorts after table 9


@dataclass
class Gathered:
    """A booking, with the rows that it came from."""

    booking: Booking
    entries: list[Entry]  # those who are left out come last: one of them may have the only row that names the GM
    gm: Entry | None = None
    players: list[tuple[str, Entry]] = field(default_factory=list)

    @property
    def counted(self) -> list[Entry]:
        return [each for each in self.entries if not each.is_left_out]


def _ask_about_rooms(table: Gathered, report: Report) -> None:
    first, *others = table.counted
    for column in (each for each in first.sheet.columns.unsettled if each.may_be("room")):
        rooms = {plain(column.text(each.row)): each for each in [first, *others] if each.sheet is first.sheet}
        if len(apart := [entry for room, entry in rooms.items() if room]) > 1:
            cause = f"{apart[0].row_name} and {apart[1].row_name} have table {table.booking.table} in different rooms"
            answers = [("room", column.name), (IGNORE, column.name)]
            fix = ColumnFix.of(answers, opening="say whether they are two tables or one, with")
            report.error(cause, fix, apart[1].row.where)


def _spell_slots(tables: Sequence[Gathered], report: Report) -> None:
    """A slot is spelled as it first was. A table that gives no end has that of the others, if they agree on one."""
    spellings: dict[str, dict[int | None, str]] = defaultdict(dict)  # by the slot's key, then by its length
    for entry in (each for table in tables for each in table.counted):
        spellings[slot_key(entry.slot)].setdefault(slot_minutes(entry.slot), entry.slot)
    for table in tables:
        by_length = spellings[slot_key(table.booking.slot)]
        own = {minutes: each for each in table.counted if (minutes := slot_minutes(each.slot))}
        if len(own) > 1:
            one, other, *_ = own.values()
            cause = f"{one.row_name} and {other.row_name} differ on when table {table.booking.table} ends"
            report.error(cause, "make them agree", other.row.where)
        lengths = list(own) or [each for each in by_length if each]
        table.booking.slot = by_length[lengths[0] if own or len(lengths) == 1 else None]


def _in_order(tables: dict[tuple[str, str], Gathered]) -> list[Gathered]:
    """Slots keep the order in which the sheet first names them, since "Round 2" and "Finale" have no other."""
    slots = {slot: n for n, slot in enumerate(dict.fromkeys(slot for _, slot in tables))}

    def position(key: tuple[str, str]) -> tuple[int, str]:
        table, slot = key
        return slots[slot], re.sub(r"\d+", lambda digits: digits[0].zfill(_SORTED_DIGITS), table)

    return [tables[key] for key in sorted(tables, key=position)]


def gather_tables(entries: Sequence[Entry], report: Report) -> list[Gathered]:
    """In the order of their slots, then of their numbers. A table where nobody is left is no table."""
    tables: dict[tuple[str, str], Gathered] = {}
    for entry in sorted((each for each in entries if each.table), key=lambda each: each.is_left_out):
        key = table_key(entry.table, entry.slot)
        if not entry.is_left_out:
            tables.setdefault(key, Gathered(Booking(entry.table, entry.slot, entry.row), []))
        if key in tables and not entry.sheet.standing:
            tables[key].entries.append(entry)
    _spell_slots(list(tables.values()), report)
    for table in tables.values():
        _ask_about_rooms(table, report)
    return _in_order(tables)
