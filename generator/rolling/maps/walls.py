"""Finds where in a shell an opening could go: in a wall that two rooms share, or in one that faces outside."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.game.plans import Box

DOOR = 11  # its width
JAMB = 4  # the least wall on either side of an opening
_CLEAR_OUTSIDE = 10  # room for the arrow at a way in


class Wall(NamedTuple):
    """A straight stretch of wall, from `start` to `stop` along the line that `at` gives."""

    is_upright: bool  # it runs down the sheet, so that `at` is measured across
    at: int
    start: int
    stop: int

    @property
    def length(self) -> int:
        return self.stop - self.start

    def part(self, start: int, length: int) -> Box:
        if self.is_upright:
            return Box(self.at, start, self.at, start + length)
        return Box(start, self.at, start + length, self.at)

    def ends(self, length: int) -> list[Box]:
        return [self.part(self.start, length), self.part(self.stop - length, length)]

    def middle(self, length: int) -> Box:
        return self.part(self.start + (self.length - length) // 2, length)


def shared_wall(one: Box, other: Box, rock: int) -> Wall | None:
    """The part of the wall between two rooms where a door could be, if there is any."""
    left, right = max(one.left, other.left), min(one.right, other.right)
    top, bottom = max(one.top, other.top), min(one.bottom, other.bottom)
    margin = JAMB + rock
    if left == right:
        wall = Wall(True, left, top + margin, bottom - margin)
    elif top == bottom:
        wall = Wall(False, top, left + margin, right - margin)
    else:
        return None
    return wall if wall.length >= DOOR else None


def _sides(room: Box) -> Iterator[tuple[Wall, Box]]:
    """Each wall, with the strip of ground just beyond it."""
    left, top, right, bottom = room
    yield Wall(True, left, top, bottom), Box(left - _CLEAR_OUTSIDE, top, left, bottom)
    yield Wall(True, right, top, bottom), Box(right, top, right + _CLEAR_OUTSIDE, bottom)
    yield Wall(False, top, left, right), Box(left, top - _CLEAR_OUTSIDE, right, top)
    yield Wall(False, bottom, left, right), Box(left, bottom, right, bottom + _CLEAR_OUTSIDE)


def outer_walls(room: Box, built: Sequence[Box], rock: int) -> list[Wall]:
    """The parts of a room's walls where a door could be, with nothing built just beyond them."""
    margin = JAMB + rock
    stretches = []
    for wall, beyond in _sides(room):
        in_the_way = [box for box in built if box.overlaps(beyond)]
        covered = [(box.top, box.bottom) if wall.is_upright else (box.left, box.right) for box in in_the_way]
        start = wall.start
        for cover_start, cover_stop in [*sorted(covered), (wall.stop, wall.stop)]:
            stretches.append(Wall(wall.is_upright, wall.at, start + margin, cover_start - margin))
            start = max(start, cover_stop)
    return [wall for wall in stretches if wall.length >= DOOR]
