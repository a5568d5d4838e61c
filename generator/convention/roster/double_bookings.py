"""Finds anyone whom a sign-up sheet puts in two places at once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.convention.bookings import Booking, person_key
from generator.convention.roster.entries import Entry
from generator.convention.roster.tables import Gathered
from generator.convention.slots import are_at_once, minutes_from, read_slot, slot_key
from generator.errors import Report

_TWO_PEOPLE = "if they are two people, tell them apart with an initial"


class _Place(NamedTuple):
    name: str
    is_gm: bool
    booking: Booking
    entry: Entry


def _are_at_once(first: Booking, second: Booking) -> bool:
    return are_at_once(first.slot, first.hours, second.slot, second.hours)


def _rows(first: Entry, second: Entry) -> str:
    if first.sheet.name:
        return f"{first.row_name} and {second.row_name}"
    return f"rows {first.row.number} and {second.row.number}"


def _doing(place: _Place) -> str:
    slot = f" ({place.booking.slot})" if place.booking.slot else ""
    return f"{'runs' if place.is_gm else 'plays at'} table {place.booking.table}{slot} in {place.entry.row_name}"


def _report(first: _Place, second: _Place, report: Report, lets_clashes_in: bool) -> None:
    if first.booking is second.booking and not first.is_gm and not second.is_gm:
        cause = f"{_rows(first.entry, second.entry)} both seat {first.name} at table {first.booking.table}"
    elif lets_clashes_in:
        return
    else:
        cause = f"{first.name} {_doing(first)}, and at the same time {_doing(second)}"
    report.error(cause, f"take one out; or {_TWO_PEOPLE}", second.entry.row.where)


def _check_people(tables: Sequence[Gathered], report: Report, lets_clashes_in: bool) -> None:
    places = defaultdict(list)
    for table in tables:
        gms = [_Place(table.booking.gm, True, table.booking, table.gm)] if table.gm else []
        for place in (*gms, *(_Place(name, False, table.booking, entry) for name, entry in table.players)):
            places[person_key(place.name)].append(place)
    for own in places.values():
        own.sort(key=lambda each: each.entry.row.number)
        for n, place in enumerate(own):
            at_once = [each for each in own[:n] if _are_at_once(each.booking, place.booking)]
            at_this_table = [each for each in at_once if each.booking is place.booking and not each.is_gm]
            if at_once:
                _report((at_this_table or at_once)[0], place, report, lets_clashes_in)


def _check_spellings(tables: Sequence[Gathered], report: Report) -> None:
    """ "Sat 10:00" and "Sat 6 March 10:00" cannot be taken for one slot, and are not likely to be two."""
    alike: dict[object, list[Gathered]] = defaultdict(list)
    for table in tables:
        slot = read_slot(table.booking.slot)
        others = alike[table.booking.table, slot.start, slot.words]
        if other := next((each for each in others if minutes_from(each.booking.slot, table.booking.slot) == 0), None):
            slots = f"“{other.booking.slot}” and “{table.booking.slot}”"
            cause = f"{_rows(other.entries[0], table.entries[0])} have table {table.booking.table} at {slots}"
            report.error(f"{cause}, which may be one slot", "write both the same way", table.booking.row.where)
        others.append(table)


def _check_cancellations(tables: Sequence[Gathered], entries: Sequence[Entry], report: Report) -> None:
    """Someone who is copied to a sheet of cancellations, and not moved there, may or may not be coming."""
    seated = defaultdict(list)
    for name, entry in (each for table in tables for each in table.players):
        seated[person_key(name), entry.table].append(entry)
    for gone in (each for each in entries if each.sheet.standing in ("cancelled", "refunded")):
        for name in gone.people:
            for entry in seated[person_key(name), gone.table]:
                if not gone.slot or slot_key(gone.slot) == slot_key(entry.slot):
                    cause = f"{name} has a seat in {entry.row_name}, and is also in {gone.row_name}"
                    report.error(cause, "delete the row that is wrong", entry.row.where)


def check_bookings(tables: Sequence[Gathered], entries: Sequence[Entry], report: Report, lets_clashes_in: bool) -> None:
    """One name in two seats of a table is never let in: the next sheet could not tell which was which."""
    _check_people(tables, report, lets_clashes_in)
    _check_spellings(tables, report)
    _check_cancellations(tables, entries, report)
