"""Random streams keyed by seed and path, the same on every machine and Python version."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")
_KEY_SEPARATOR = "\x1f"  # nobody types it, so ("ab", "c") and ("a", "bc") are different keys
_UNIFORM_STEPS = 10_000


class Stream:
    """Random draws that depend only on a key, such as `Stream(seed, "characters", 2, "name")`.

    Each draw is a hash of the key and the number of draws so far. So the same key always gives the same draws, and
    drawing more from one stream moves nothing in any other.
    """

    def __init__(self, *key: object) -> None:
        self._key = _KEY_SEPARATOR.join(map(str, key)).encode("utf-8", "surrogatepass")
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to `limit`, which is left out."""
        self._drawn += 1
        digest = hashlib.blake2b(b"%d:%b" % (self._drawn, self._key), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        """A number from `low` up to `high`, which is left out."""
        return low + (high - low) * self.below(_UNIFORM_STEPS) / _UNIFORM_STEPS

    def chance(self, percent: int) -> bool:
        """True this many times in a hundred."""
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        """One of the options, each as likely as the others."""
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        """One of the options, each as likely as its weight."""
        return self.cumulative(options, list(accumulate(weights)))

    def cumulative(self, options: Sequence[T], totals: Sequence[int]) -> T:
        """As `weighted`, from running totals that the caller keeps: `[1, 4, 6]` for weights of 1, 3 and 2."""
        drawn = self.below(totals[-1])
        return options[bisect_right(totals, drawn)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """The options in a random order, as a new list."""
        remaining = list(options)
        shuffled = []
        while remaining:
            shuffled.append(remaining.pop(self.below(len(remaining))))
        return shuffled
