"""What a game held when it was last saved. Against that, a value is as it was rolled, or edited, or deleted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from generator.game.drafts import Draft
from generator.game.leaves import Leaf, enclosing, is_within, leaves_of
from generator.game.text import Origin


class Recorded(NamedTuple):
    fingerprint: str
    origin: Origin


def likeness(address: str, fingerprints: Mapping[str, str]) -> list[str]:
    """What has to change for the value at an address to be something else. For a threat, say, that is its name."""
    name = fingerprints.get(f"{address}.name")
    return [name] if name else list(fingerprints.values())


def likeness_of(address: str, leaves: Iterable[Leaf]) -> list[str]:
    return likeness(address, {leaf.position.address: leaf.fingerprint for leaf in leaves})


@dataclass(frozen=True)
class History:
    leaves: Mapping[str, Recorded] = field(default_factory=dict)  # by address

    @classmethod
    def of(cls, draft: Draft) -> Self:
        # A blank value is read back as absent, and must not then look like one that somebody deleted.
        leaves = [leaf for leaf in leaves_of(draft) if leaf.value != ""]
        return cls({leaf.position.address: Recorded(leaf.fingerprint, leaf.origin) for leaf in leaves})

    @cached_property
    def _within(self) -> dict[str, list[str]]:
        within: dict[str, list[str]] = {}
        for address in self.leaves:
            for outer in enclosing(address):
                within.setdefault(outer, []).append(address)
        return within

    def has(self, address: str) -> bool:
        """Whether there was anything at or within the address."""
        return address in self._within

    def addresses_within(self, address: str) -> list[str]:
        return self._within.get(address, [])

    def likeness(self, address: str) -> list[str]:
        return likeness(address, {inner: self.leaves[inner].fingerprint for inner in self.addresses_within(address)})

    def number_at(self, address: str) -> int | None:
        recorded = self.leaves.get(address)
        is_number = recorded and recorded.fingerprint.isdecimal()
        return int(recorded.fingerprint) if recorded and is_number else None

    def steps_under(self, address: str) -> list[str]:
        """The ids or keys that were directly under the address, in order."""
        rests = (inner.removeprefix(f"{address}.") for inner in self.addresses_within(address))
        return list(dict.fromkeys(rest.partition(".")[0] for rest in rests))

    def without(self, address: str, keeping: Iterable[str] = ()) -> "History":
        kept = set(keeping)
        leaves = {key: each for key, each in self.leaves.items() if key in kept or not is_within(key, address)}
        return History(leaves)

    def under(self, address: str) -> "History":
        """The part within the address, as if that were the whole."""
        start = len(address) + 1
        return History({inner[start:]: self.leaves[inner] for inner in self.addresses_within(address)})
