"""The migration from format 1. No other module knows that format.

Its content has today's shape. In place of `origins`, it has `marks`: an unlabelled hash of each part as it was rolled.
"""

import hashlib
import json
from collections.abc import Iterator
from typing import NamedTuple

from generator.game.drafts import GameDraft
from generator.game.leaves import Position, enclosing, leaves_of, record_data
from generator.game.limits import MAX_HOURS
from generator.game.text import EDITED, UNKNOWN, Origin
from generator.rolling.history import History, Recorded
from generator.yaml.kinds import spelled
from generator.yaml.values import Map, plain

# Keys whose contents were parts in their own right. Any other value was one part, however much it held.
_GROUPS = {
    *("characters", "picks", "story", "items", "bonds"),
    *("mission", "cast", "bystanders", "factions", "things", "district", "scenes", "or", "moments"),
}
_IN_EVERY_ADVENTURE = (
    "pitch",
    "truth",
    "twist",
    "stakes",
    "rest",
    "countdown",
    "choice",
    "endings",
    "questions",
    "secrets",
)
_IN_EVERY_SCENE = ("title", "read", "goal", "situation")


class Marks(NamedTuple):
    hashes: frozenset[str]


def take_marks(bookkeeping: object, version: object) -> tuple[object, Marks | None]:
    """The bookkeeping as format 2 has it, and the marks if this is format 1."""
    if not isinstance(bookkeeping, Map):
        return bookkeeping, None
    rest = Map({key: value for key, value in bookkeeping.items() if spelled(key) != "marks"})
    rest.where = bookkeeping.where
    if "origins" in rest or (version == "2" and len(rest) == len(bookkeeping)):
        return rest, None
    hashes = [value for key, value in bookkeeping.items() if key not in rest]
    return rest, Marks(frozenset(" ".join(map(str, hashes)).split()))


def _mark(owner: object, keys: list[str], value: object) -> str:
    text = json.dumps([owner, keys, plain(value)], sort_keys=True)
    return hashlib.blake2b(text.encode(), digest_size=3).hexdigest()


def _marks_of(value: object, steps: tuple[str | int, ...] = (), owner: object = "") -> Iterator[tuple[str, str]]:
    """The path of each part, with the mark that it would have had."""
    if isinstance(value, list):
        for n, item in enumerate(value, 1):
            yield from _marks_of(item, (*steps, n), owner)
    if not isinstance(value, dict):
        return
    owner = value.get("id", owner)
    for key, item in value.items():
        holds_records = isinstance(item, list) and all(isinstance(each, dict) for each in item)
        if key in _GROUPS and (isinstance(item, dict) or holds_records):
            yield from _marks_of(item, (*steps, key), owner)
        else:
            keys = [step for step in (*steps, key) if isinstance(step, str)]
            yield ".".join(map(str, (*steps, key))), _mark(owner, keys, item)


def _deleted_lines(game: GameDraft) -> dict[str, Recorded]:
    """Lines that every adventure was rolled with. One that is missing was deleted, and was rolled at each printing."""
    mission, at = game.mission, Position().at("mission")
    if mission is None:
        return {}
    missing = [at.at(name) for name in _IN_EVERY_ADVENTURE if getattr(mission, name) is None]
    for n, scene in enumerate(mission.scenes or [], 1):
        missing += [
            at.at("scenes").at(n, scene.own_id).at(name) for name in _IN_EVERY_SCENE if getattr(scene, name) is None
        ]
    return {position.address: Recorded("-", Origin(UNKNOWN)) for position in missing}


def history_of_game(game: GameDraft, marks: Marks) -> History:
    """Each edit counts as one that has been seen already, so that the file prints just what it did."""
    data = record_data(game)
    edited = {path for path, mark in _marks_of(data) if mark not in marks.hashes}
    leaves = {}
    for leaf in leaves_of(game):
        source = UNKNOWN if edited.isdisjoint(enclosing(leaf.path)) else EDITED
        leaves[leaf.position.address] = Recorded(leaf.fingerprint, Origin(source))
    # If the adventure has been deleted, its mark still tells how long it was.
    for hours in range(1, MAX_HOURS + 1) if "mission" not in data else ():
        if _mark("", ["mission", "hours"], hours) in marks.hashes:
            leaves["mission.hours"] = Recorded(str(hours), Origin(UNKNOWN))
    return History(leaves | _deleted_lines(game))


def history_of_table(table: GameDraft) -> History:
    """An event kept no marks, so nothing in it is known to be an edit."""
    leaves = {leaf.position.address: Recorded(leaf.fingerprint, Origin(UNKNOWN)) for leaf in leaves_of(table)}
    return History(leaves | _deleted_lines(table))
