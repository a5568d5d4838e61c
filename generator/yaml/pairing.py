"""Decides which entry of an old list or mapping each entry of its new version is.

The answer is a list of partners: for each entry to be written, its position among the old ones, or None if it is new.
"""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence

from generator.yaml.kinds import spelled

Partners = list[int | None]
_IDENTIFYING_KEYS = ("id", "with", "who")


def _content(item: object) -> Hashable:
    return item if isinstance(item, str) else (json.dumps(item, sort_keys=True),)


def _identity(item: object) -> Hashable:
    """Such as `("id", "pc2")`; or None for an entry that has no identifying key."""
    if not isinstance(item, dict):
        return None
    entries = {spelled(key): value for key, value in item.items()}
    for key in _IDENTIFYING_KEYS:
        if entries.get(key):
            return key, _content(entries[key])
    return None


class _Pairing:
    """Each step pairs some of the entries that the steps before it left over."""

    def __init__(self, old: Sequence[object], new: Sequence[object]) -> None:
        self.partners: Partners = [None] * len(new)
        self._old = old
        self._new = new
        self._unpaired_old = dict.fromkeys(range(len(old)))  # a set that keeps its order

    def _pair(self, old_position: int, new_position: int) -> None:
        self.partners[new_position] = old_position
        del self._unpaired_old[old_position]

    def _pair_while_equal(self, positions: Iterable[tuple[int, int]]) -> None:
        for old_position, new_position in positions:
            is_free = old_position in self._unpaired_old and self.partners[new_position] is None
            if not is_free or self._old[old_position] != self._new[new_position]:
                return
            self._pair(old_position, new_position)

    def pair_those_that_stayed(self) -> None:
        """This comes first so that, of two equal entries, each is paired with itself."""
        old, new = range(len(self._old)), range(len(self._new))
        self._pair_while_equal(zip(old, new, strict=False))
        self._pair_while_equal(zip(reversed(old), reversed(new), strict=False))
        if len(old) == len(new):
            for position in list(self._unpaired_old):
                if self._old[position] == self._new[position]:
                    self._pair(position, position)

    def pair_by(self, likeness: Callable[[object], Hashable]) -> None:
        """Pairs entries for which the function gives the same answer, unless that is None."""
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for old_position in self._unpaired_old:
            waiting[likeness(self._old[old_position])].append(old_position)
        waiting.pop(None, None)
        for new_position, partner in enumerate(self.partners):
            if partner is None and (alike := waiting.get(likeness(self._new[new_position]))):
                self._pair(alike.popleft(), new_position)

    def pair_by_position(self) -> None:
        """An entry that stands where an old one stood is that one changed, unless their ids say otherwise."""
        old_position = 0
        for new_position, partner in enumerate(self.partners):
            if partner is not None:
                old_position = partner + 1
            elif old_position in self._unpaired_old:
                if not (_identity(self._old[old_position]) and _identity(self._new[new_position])):
                    self._pair(old_position, new_position)
                old_position += 1


def pair_items(old: Sequence[object], new: Sequence[object]) -> Partners:
    """For `[a, b, c]` and `[c, x]` the partners are `[2, None]`. Both lists hold only text, as `plain` gives it."""
    pairing = _Pairing(old, new)
    pairing.pair_those_that_stayed()
    pairing.pair_by(_content)
    pairing.pair_by(_identity)
    pairing.pair_by_position()
    return pairing.partners


def pair_keys(old: Sequence[str], new: Sequence[str]) -> dict[str, int | None]:
    """The new keys with their partners. Old keys keep their order, and an added one follows the key before it."""
    pairing = _Pairing(old, new)
    pairing.pair_by(_content)
    pairing.pair_by(lambda key: spelled(str(key)))
    partners = dict(zip(new, pairing.partners, strict=True))
    ranks = {}
    latest_old_position = -1
    for key, partner in partners.items():
        if partner is not None:
            latest_old_position = partner
        ranks[key] = latest_old_position
    return {key: partners[key] for key in sorted(partners, key=ranks.__getitem__)}
