"""The order in which people expect to find names, slots and tables."""

import calendar
import re
import unicodedata
from collections.abc import Sequence

from generator.convention.records import Table
from generator.convention.slots import slot_start

_WEEK = 7
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_SHORTEST_WEEKDAY = 3  # letters
_TIMES = re.compile(r"\d{1,2}(?:[:.h]\d\d)? *[ap]\.?m\b|\d{1,2}[:.h]\d\d", re.IGNORECASE)
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"})


def a_to_z(text: str) -> list[str | int]:
    """A key to sort by. It ignores case, accents and punctuation, and puts 2 before 10."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    plain = " ".join(re.sub(r"[^\w\s]", "", letters).split())
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d{1,9})", plain))]


def _day_of(slot: str) -> str:
    """Its words, without the times."""
    return " ".join(re.findall(r"[^\W_]+", _TIMES.sub(" ", slot).casefold()))


def _weekday_in(day: str) -> int | None:
    words = [word for word in day.split() if len(word) >= _SHORTEST_WEEKDAY]
    return next((n for word in words for n, name in enumerate(_WEEKDAYS) if name.startswith(word)), None)


def _places_of(days: list[str]) -> dict[str, int]:
    """Weekdays go in turn, and so do days that differ only in a number. Any others stay as they first came."""
    weekdays = {day: weekday for day in days if (weekday := _weekday_in(day)) is not None}
    has_dates = any(re.search(r"\d", day) for day in days)
    if len(weekdays) == len(days) and not has_dates:
        # The event starts after the longest gap, so that a Monday follows its weekend.
        first = min(sorted(weekdays.values()), key=lambda day: max((each - day) % _WEEK for each in weekdays.values()))
        return {day: (weekday - first) % _WEEK for day, weekday in weekdays.items()}
    if len({re.sub(r"\d+", "", day, count=1) for day in days}) == 1 or all(re.match(r"\d{4} ", day) for day in days):
        days = sorted(days, key=a_to_z)
    return {day: place for place, day in enumerate(days)}


def in_running_order(tables: Sequence[Table]) -> list[Table]:
    """By day, then time, then number."""
    slots = list(dict.fromkeys(table.sitting.slot for table in tables))
    places = _places_of(list(dict.fromkeys(map(_day_of, slots))))
    has_times = all(slot_start(slot) is not None for slot in slots if slot)
    slots.sort(key=lambda slot: (places[_day_of(slot)], (slot_start(slot) or 0) if has_times else 0))
    return sorted(tables, key=lambda table: (slots.index(table.sitting.slot), a_to_z(table.sitting.table)))
