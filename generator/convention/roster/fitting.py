"""Whether a column's values fit the role that its heading suggests."""

import re
from collections.abc import Callable, Sequence

from generator.convention.roster import cells
from generator.convention.roster.games import Games
from generator.convention.roster.headings import Sense
from generator.convention.roster.roles import CALLED
from generator.convention.roster.times import when_in
from generator.convention.slots import read_slot
from generator.rolling.characters.seat import spellings_of
from generator.tables.model import folded

_SECONDS = re.compile(r"\d:\d\d:(?!00)\d\d")


def most(values: Sequence[str], fits: Callable[[str], object]) -> bool:
    """At least half, so that a slip in a short sheet is named by its row. An empty column fits anything."""
    return 2 * sum(1 for value in values if fits(value)) >= len(values)


def is_a_timestamp(cell: str) -> bool:
    """A program wrote "2027-01-02 10:03", and a person wrote "Sat 10:03"."""
    slot = read_slot(cell)
    return bool(_SECONDS.search(cell)) or (not slot.days and (slot.start or 0) % 5 != 0)


def is_like_a_slot(cell: str) -> bool:
    slot = read_slot(cell)
    return bool(slot.days or slot.start is not None) and len(slot.words) <= 2 and not is_a_timestamp(cell)


def _are_times_of_an_event(values: Sequence[str]) -> bool:
    """Not when people signed up, nor when they were born."""
    years = [int(year) for each in values for date in read_slot(each).dates for year in re.findall(r"\d{4}", date)]
    are_timestamps = bool(values) and most(values, is_a_timestamp)
    return not are_timestamps and max(years, default=0) - min(years, default=0) <= 1


def are_ticks(values: Sequence[str]) -> bool:
    return bool(values) and all(cells.tick_in(each) is not None for each in values)


def are_gm_ticks(values: Sequence[str]) -> bool:
    """A column that marks the GM's own row, where others name the GM."""
    marks = [each for each in values if cells.tick_in(each) is not None or cells.is_a_role(each)]
    return 2 * len(marks) > len(values)


def _are_options(role: str, values: Sequence[str], games: Games) -> bool:
    hack = games.own
    if role == "occupation":
        table = hack.table("occupations") if hack.has_table("occupations") else None
        return any(table and table.find(each) for each in values)
    key = spellings_of(hack.settings.picks, hack)[role.removeprefix("picks.")]
    options = {folded(each).removeprefix("the-") for each in hack.settings.picks[key]}
    return not values or any(folded(each).removeprefix("the-") in options for each in values)


def fits(sense: Sense, values: Sequence[str], games: Games) -> bool:
    """`values` holds no blanks."""
    match sense.role:
        case "table":
            if sense.is_vague:
                return bool(values) and most(values, cells.says_table)
            return most(values, lambda each: not re.search(r"@|\d{4}-\d\d-\d\d|^(?i:yes|no|true|false)$", each))
        case "player" | "players" | "nickname" | "first_name" | "last_name" | "name":
            return most(values, lambda each: cells.is_placeholder(each) or cells.is_like_a_name(each))
        case "gm":
            return are_gm_ticks(values) or most(values, lambda e: cells.is_placeholder(e) or cells.is_like_a_name(e))
        case "time" if sense.is_vague:
            return bool(values) and most(values, lambda each: is_like_a_slot(each) and not cells.hours_in(each))
        case "slot":
            return not values or not most(values, _SECONDS.search)
        case "day":
            return _are_times_of_an_event(values)
        case "time":
            is_a_time = most(values, lambda each: re.search(r"\d", each) or read_slot(each).has_a_day)
            return _are_times_of_an_event(values) and (is_a_time or most(values, cells.is_a_part_of_the_day))
        case "end":
            has_times = most(values, lambda each: read_slot(when_in(each, "end")).start is not None)
            return has_times and _are_times_of_an_event(values)
        case "status":
            return not values or any(cells.standing_in(each) or cells.tick_in(each) is not None for each in values)
        case "role":
            tells_some_apart = any(cells.standing_in(each) in ("gm", "waiting") for each in values)
            return tells_some_apart or (not sense.is_vague and most(values, cells.standing_in))
        case "hack":
            return games.are_in(list(values))
        case "hours":
            return most(values, cells.hours_in)
        case "danger":
            return most(values, cells.danger_in)
        case "large_print":
            return most(values, lambda each: cells.tick_in(each) is not None)
        case "avoid":
            return not (are_ticks(values) and any(map(cells.tick_in, values)))
        case "occupation" if not sense.is_vague:
            return True
        case "pronouns" | "player_pronouns":
            return most(values, cells.is_like_a_name)
        case "room" | "seat" | "never":
            return False
    assert sense.role == "occupation" or sense.role not in CALLED
    return _are_options(sense.role, values, games)
