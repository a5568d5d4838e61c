"""Rectangles, in points from the top left."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Rect":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def holds(self, other: "Rect") -> bool:
        x, y, w, h = self.grown(0.01)
        return x <= other.x and y <= other.y and other.right <= x + w and other.bottom <= y + h

    def hits(self, others: Iterable["Rect"]) -> bool:
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return any(x < right and left < x + w and y < bottom and top < y + h for x, y, w, h in others)


def steps(start: float, stop: float, gap: float) -> list[float]:
    """Evenly spaced values, centred between two limits."""
    count = int((stop - start) // gap) + 1
    first = (start + stop - (count - 1) * gap) / 2
    return [first + n * gap for n in range(count)]
