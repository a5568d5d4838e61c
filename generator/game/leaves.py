"""A draft seen as its leaves: the smallest values that are rolled or edited, such as one line or one die.

A leaf has two names. Its *path* counts from 1, and is what people type: `characters.2.story.habit`. Its *address* uses
ids, so it still names the same value after the records around it have moved: `characters.pc2.story.habit`.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from generator.game.drafts import ONE_VALUE, Draft
from generator.game.text import EDITED, GameText, Origin
from generator.tables.model import folded
from generator.yaml.models import keys_of
from generator.yaml.values import plain

_FINGERPRINT_BYTES = 4
_PLACES_KEPT = 8_192  # a game has about 2,000, and each change to it walks them all several times


class Position(NamedTuple):
    path: str = ""
    address: str = ""

    def at(self, key: str | int, own_id: str = "") -> "Position":
        """The position of something inside this one."""
        return _position_in(self, key, own_id)


@lru_cache(_PLACES_KEPT)
def _position_in(outer: Position, key: str | int, own_id: str) -> Position:
    step = folded(own_id or str(key)).replace(".", "-") or "-"
    if not outer.path:
        return Position(str(key), f"{outer.address}.{step}" if outer.address else step)
    return Position(f"{outer.path}.{key}", f"{outer.address}.{step}")


def is_within(path: str, outer: str) -> bool:
    return path == outer or path.startswith(f"{outer}.")


@lru_cache(_PLACES_KEPT)
def enclosing(path: str) -> tuple[str, ...]:
    """The path, and each that it is within: a.b.c, a.b, a."""
    steps = path.split(".")
    return tuple(".".join(steps[:length]) for length in range(len(steps), 0, -1))


@dataclass(slots=True)
class Leaf:
    position: Position
    value: object
    record: Draft
    name: str  # of the record's field that holds it; empty for a key that we do not know, such as `notes:`

    @property
    def path(self) -> str:
        return self.position.path

    @property
    def origin(self) -> Origin:
        if isinstance(self.value, GameText):
            return self.value.origin
        return self.record.origins.get(self.name, Origin()) if self.name else Origin(EDITED)

    def set_origin(self, origin: Origin) -> None:
        if isinstance(self.value, GameText):
            self.value.origin = origin
        elif self.name:
            self.record.origins[self.name] = origin

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.value)


def fingerprint_of(value: object) -> str:
    """Changes with the wording, and not with quoting or the order of keys. A whole number stands for itself."""
    if type(value) is int:
        return str(value)
    words = value if isinstance(value, str) else json.dumps(plain(value), sort_keys=True)
    return hashlib.blake2b(words.encode(errors="surrogatepass"), digest_size=_FINGERPRINT_BYTES).hexdigest()


@cache
def _whole_fields(kind: type[Draft]) -> frozenset[str]:
    return frozenset(name for name, field in kind.model_fields.items() if ONE_VALUE in field.metadata)


def leaves_in(value: object, position: Position, record: Draft, name: str) -> Iterator[Leaf]:
    """The leaves of a value that is, or is inside, the record's field of that name."""
    if isinstance(value, str):  # as most are, and this is far quicker to ask than whether it is a Draft
        yield Leaf(position, value, record, name)
    elif isinstance(value, Draft):
        yield from leaves_of(value, position)
    elif isinstance(value, list) and name not in _whole_fields(type(record)):
        for n, item in enumerate(value, 1):
            own_id = item.own_id if isinstance(item, Draft) else ""
            yield from leaves_in(item, position.at(n, own_id), record, name)
    elif isinstance(value, dict) and name not in _whole_fields(type(record)):
        for key, item in value.items():
            yield from leaves_in(item, position.at(key), record, name)
    elif value is not None:
        yield Leaf(position, value, record, name)


def leaves_of(record: Draft, position: Position = Position()) -> Iterator[Leaf]:  # noqa: B008 (it is a tuple)
    """What identifies a record, such as its id, is no leaf: it is in the address of each."""
    for key, name in keys_of(type(record)).items():
        value = getattr(record, name)
        if value is not None and name != record.identity:
            yield from leaves_in(value, position.at(key), record, name)
    for key, value in record.other_keys.items():
        yield Leaf(position.at(key), value, record, "")


def is_edited(record: Draft) -> bool:
    """Whether someone has typed anything in it."""
    return any(leaf.origin.is_edited for leaf in leaves_of(record))


def as_data(value: object) -> object:
    """A draft, or any part of one, as the lists and mappings that a saved file and the JSON hold."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Draft):
        return record_data(value)
    if isinstance(value, list):
        return [as_data(item) for item in value if item is not None]
    if isinstance(value, dict):
        return {str(key): as_data(item) for key, item in value.items()}
    return value


def record_data(record: Draft) -> dict[str, object]:
    values = {key: getattr(record, name) for key, name in keys_of(type(record)).items()}
    return {str(key): as_data(value) for key, value in (values | record.other_keys).items() if value is not None}
