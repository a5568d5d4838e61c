"""A saved game as a set of parts, each of which is either as it was rolled or edited."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.yaml.values import plain

Steps = tuple[str | int, ...]  # list positions count from 1

# Keys whose contents are parts in their own right. Any other value is one part, however much it holds.
_GROUPS = {
    *("characters", "picks", "story", "items", "bonds"),
    *("mission", "cast", "bystanders", "factions", "things", "district", "scenes", "or", "moments"),
}


class Part(NamedTuple):
    steps: Steps
    owner: str  # the nearest id above it
    value: Any

    @property
    def path(self) -> str:
        return dotted(self.steps)

    @property
    def mark(self) -> str:
        """A fingerprint that survives reordering and requoting, and no change of wording."""
        keys = [step for step in self.steps if isinstance(step, str)]
        text = json.dumps([self.owner, keys, plain(self.value)], sort_keys=True)
        return hashlib.blake2b(text.encode(), digest_size=3).hexdigest()

    def is_within(self, steps: Steps) -> bool:
        return self.steps[: len(steps)] == steps


def dotted(steps: Steps) -> str:
    return ".".join(map(str, steps))


def parts_of(value: Any, steps: Steps = (), owner: str = "") -> Iterator[Part]:
    if isinstance(value, list):
        for n, item in enumerate(value, 1):
            yield from parts_of(item, (*steps, n), owner)
        return
    owner = value.get("id", owner)
    for key, item in value.items():
        is_group = isinstance(item, dict) or (isinstance(item, list) and all(isinstance(each, dict) for each in item))
        if key in _GROUPS and is_group:
            yield from parts_of(item, (*steps, key), owner)
        else:
            yield Part((*steps, key), owner, item)


def value_at(data: Any, steps: Steps) -> Any:
    for step in steps:
        data = data[step - 1] if isinstance(step, int) else data.get(step)
        if data is None:
            break
    return data
