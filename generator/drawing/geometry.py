"""Points and rectangles, measured in typographic points from the top left, so that y grows downwards."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
_ROUNDING_ERROR = 0.01


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Rect":
        x, y = centre
        return cls(x - w / 2, y - h / 2, w, h)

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
        """With each side moved outwards by this much, or inwards if it is negative."""
        return Rect(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def holds(self, other: "Rect") -> bool:
        """Whether the other lies wholly inside this one."""
        outer = self.grown(_ROUNDING_ERROR)
        fits_across = outer.x <= other.x and other.right <= outer.right
        return fits_across and outer.y <= other.y and other.bottom <= outer.bottom

    def hits(self, others: Iterable["Rect"]) -> bool:
        """Whether this overlaps any of the others. Merely touching does not count."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return any(x < right and left < x + w and y < bottom and top < y + h for x, y, w, h in others)


def steps(start: float, stop: float, gap: float) -> list[float]:
    """As many values `gap` apart as fit between two limits, centred: `steps(0, 10, 4)` is `[1, 5, 9]`."""
    count = int((stop - start) // gap) + 1
    first = (start + stop - (count - 1) * gap) / 2
    return [first + index * gap for index in range(count)]
