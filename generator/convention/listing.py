"""The order in which people expect to find names, slots and tables."""

import re
import unicodedata
from collections.abc import Sequence

from generator.convention.records import Table
from generator.convention.slots import Slot, read_slot

_Day = tuple[str, ...]

_WEEK = 7
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"})


def a_to_z(text: str) -> list[str | int]:
    """A key to sort by. It ignores case, accents and punctuation, and puts 2 before 10."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    plain = " ".join(re.sub(r"[^\w\s]", "", letters).split())
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d{1,9})", plain))]


def _day_of(slot: Slot) -> _Day:
    """In "Day 2 10:00" or "Round 2", its other words stand for a day."""
    return (*slot.dates, *slot.days) or slot.words


def _places_of_days(slots: Sequence[Slot]) -> dict[_Day, int]:
    """Dates and weekdays go in turn, and so do days that differ only in a number. Others stay as they first came."""
    if all(slot.date for slot in slots):
        return {_day_of(slot): slot.date.toordinal() for slot in slots if slot.date}
    if all(slot.days and slot.days[0].isdecimal() and not slot.dates for slot in slots):
        weekdays = {_day_of(slot): int(slot.days[0]) for slot in slots}
        # The event starts after the longest gap, so that a Monday follows its weekend.
        first = min(sorted(weekdays.values()), key=lambda day: max((each - day) % _WEEK for each in weekdays.values()))
        return {day: (weekday - first) % _WEEK for day, weekday in weekdays.items()}
    days = list(dict.fromkeys(map(_day_of, slots)))
    if len({re.sub(r"\d+", "", " ".join(day), count=1) for day in days}) == 1:
        days.sort(key=lambda day: a_to_z(" ".join(day)))
    return {day: place for place, day in enumerate(days)}


def running_order(tables: Sequence[tuple[str, str]]) -> list[int]:
    """Each table is a slot and a number. Returns their indexes, by day, then time, then number."""
    slots = {slot: read_slot(slot) for slot, _ in tables}
    days = _places_of_days(list(slots.values()))
    untimed_days = {_day_of(slot) for slot in slots.values() if slot.start is None}

    def when(text: str) -> tuple[int, int]:
        day = _day_of(slots[text])
        return days[day], 0 if day in untimed_days else slots[text].start or 0

    places = {text: place for place, text in enumerate(sorted(slots, key=when))}
    return sorted(range(len(tables)), key=lambda n: (places[tables[n][0]], a_to_z(tables[n][1])))


def in_running_order(tables: Sequence[Table]) -> list[Table]:
    return [tables[n] for n in running_order([(each.sitting.slot, each.sitting.table) for each in tables])]
