"""Works out which table on a newer sign-up sheet is which, and who is who."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from generator.convention.bookings import person_key
from generator.convention.records import SignedTable

# How much each likeness counts. Any two of them make a match, and so do all the players alone.
_SAME_NUMBER, _SAME_SLOT, _SAME_GM, _SAME_PLAYERS = 2, 2, 3, 4
_A_MATCH = 4
_A_RESPELLING = 0.85


def is_respelled(name: str, other: str) -> bool:
    """Whether these may be one person, as “Amy” and “Amy Pond” may, or “Jon Snow” and “John Snow”."""
    one, two = person_key(name), person_key(other)
    if re.findall(r"\d+", one) != re.findall(r"\d+", two):
        return False  # “Guest 1” and “Guest 2”
    fewer, more = sorted((set(one.split()), set(two.split())), key=len)
    return fewer <= more or SequenceMatcher(None, one, two).ratio() >= _A_RESPELLING


def _players(table: SignedTable) -> set[str]:
    return set(map(person_key, table.signed_up))


def _marks(table: SignedTable) -> set[tuple[str, str]]:
    """Tables that share none of these cannot match."""
    people = {("player", key) for key in _players(table)} | ({("gm", table.gm_key)} if table.gm else set())
    return {("number", table.key[0]), *people}


def _likeness(old: SignedTable, new: SignedTable, may_have_moved: bool) -> float:
    (old_number, old_slot), (new_number, new_slot) = old.key, new.key
    everyone = _players(old) | _players(new)
    in_common = len(_players(old) & _players(new)) / len(everyone) if everyone else 0
    return (
        _SAME_NUMBER * (old_number == new_number)
        + _SAME_SLOT * (old_slot == new_slot or may_have_moved)
        + _SAME_GM * (bool(old.gm) and old.gm_key == new.gm_key)
        + _SAME_PLAYERS * in_common
    )


def match_tables(old: Sequence[SignedTable], new: Sequence[SignedTable]) -> dict[int, SignedTable]:
    """The old table for each new one that has one, by the new one's place in its list. The most alike pair first."""
    old_slots, new_slots = ({table.key[1] for table in tables} for tables in (old, new))
    with_mark = defaultdict(set)
    for index, table in enumerate(old):
        for mark in _marks(table):
            with_mark[mark].add(index)
    pairs = []
    for n, table in enumerate(new):
        for index in {index for mark in _marks(table) for index in with_mark[mark]}:
            may_have_moved = old[index].key[1] not in new_slots and table.key[1] not in old_slots
            likeness = _likeness(old[index], table, may_have_moved)
            if likeness >= _A_MATCH:
                pairs.append((-likeness, old[index].key != table.key, abs(n - index), n, index))
    matches: dict[int, SignedTable] = {}
    used = set()
    for *_, n, index in sorted(pairs):
        if n not in matches and index not in used:
            matches[n] = old[index]
            used.add(index)
    return matches
