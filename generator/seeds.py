"""Random streams keyed by seed and path, the same on every machine and Python version."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Stream:
    def __init__(self, *key: object) -> None:
        self._key = "\x1f".join(map(str, key)).encode("utf-8", "surrogatepass")
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        digest = hashlib.blake2b(b"%d:%b" % (self._drawn, self._key), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(10_000) / 10_000

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        return self.cumulative(options, list(accumulate(weights)))

    def cumulative(self, options: Sequence[T], totals: Sequence[int]) -> T:
        return options[bisect_right(totals, self.below(totals[-1]))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
