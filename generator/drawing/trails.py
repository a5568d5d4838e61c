"""Lays a route's line across a floor plan: in at each door, clear of the labels, and out at the next."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.geometry import Point, Rect
from generator.game.plans import OUTSIDE, Box, Front, Opening, Plan

_FROM_THE_WALL = 6.0
_APART = 2.0  # each of two routes steps this far aside where they share a door or a room
_CLEARANCE = 2.0
_COST_OF_A_TURN, _COST_OF_A_CLASH = 8, 200  # in points of length
_COST_OF_SPLITTING, _SMALL_ROOM = 0.04, 3_000  # for each square point cut off; and the most that such a room has


def rect_of(box: Box) -> Rect:
    return Rect(box.left, box.top, box.width, box.height)


class Threshold(NamedTuple):
    """The middle of an opening where it meets one of its rooms."""

    at: Point
    inward: Point  # a step of one point into the room

    def point(self, into: float, along: float = 0) -> Point:
        """The point that is this far into the room, and this far rightwards or downwards along the wall."""
        (x, y), (dx, dy) = self.at, self.inward
        return x + into * dx + along * abs(dy), y + into * dy + along * abs(dx)


def threshold(opening: Opening | Front, room: Box) -> Threshold:
    box, (x, y) = opening.box, opening.box.centre
    if box.right <= room.left:
        return Threshold((room.left, y), (1, 0))
    if box.left >= room.right:
        return Threshold((room.right, y), (-1, 0))
    if box.bottom <= room.top:
        return Threshold((x, room.top), (0, 1))
    # Stairs stand inside the room, and are left by their top side.
    return Threshold((x, min(box.top, room.bottom)), (0, -1))


class Leg(NamedTuple):
    """The part of a route that is in one area."""

    area: int
    points: list[Point]

    @property
    def strips(self) -> list[Rect]:
        """The floor that it covers."""
        return [_strip(start, end) for start, end in pairwise(self.points)]


def _strip(start: Point, end: Point) -> Rect:
    (x, y), (other_x, other_y) = start, end
    return Rect(min(x, other_x), min(y, other_y), abs(x - other_x), abs(y - other_y)).grown(_CLEARANCE)


def _opening_between(plan: Plan, area: int, other: int) -> Opening:
    """As it is seen from `area`, which matters only for stairs."""
    ways = [each for each in plan.openings if {each.area, each.beyond} == {area, other}]
    return min(ways, key=lambda each: (each.kind in ("window", "exit"), each.area != area))


def _square_paths(start: Point, end: Point, lanes: Rect) -> Iterator[list[Point]]:
    """The ways between two points that keep square to the walls and turn at most twice."""
    (x, y), (end_x, end_y), (middle_x, middle_y) = start, end, lanes.centre
    for lane in (x, end_x, middle_x, lanes.x, lanes.right):
        yield [start, (lane, y), (lane, end_y), end]
    for lane in (middle_y, lanes.y, lanes.bottom):
        yield [start, (x, lane), (end_x, lane), end]


def _without_straights(points: Sequence[Point]) -> list[Point]:
    """Only the ends and the corners."""
    kept = [points[0]]
    for here, after in pairwise(points[1:]):
        (x, y), before = here, kept[-1]
        if not (before[0] == x == after[0] or before[1] == y == after[1]):
            kept.append(here)
    return [*kept, points[-1]]


def _cost(points: list[Point], obstacles: Sequence[Rect]) -> float:
    segments = list(pairwise(points))
    clashes = sum(_strip(*segment).hits(obstacles) for segment in segments)
    length = sum(math.dist(*segment) for segment in segments)
    return length + _COST_OF_A_TURN * len(segments) + _COST_OF_A_CLASH * clashes


def _floor_split(points: list[Point], lanes: Rect) -> float:
    """In a small room, a route that keeps to the walls leaves the floor in one piece for the furniture."""
    if lanes.w * lanes.h > _SMALL_ROOM:
        return 0
    total = 0.0
    for (x, y), (next_x, next_y) in pairwise(points):
        total += abs(next_y - y) * max(0, min(x - lanes.x, lanes.right - x))
        total += abs(next_x - x) * max(0, min(y - lanes.y, lanes.bottom - y))
    return total * _COST_OF_SPLITTING


def lay_trail(
    plan: Plan, route: Sequence[int], other: Sequence[int], side: int, obstacles: Sequence[Rect]
) -> list[Leg]:
    """A leg for each area of the route. `side` is -1 or 1: which way it steps aside from the `other` route."""
    stops, other_steps = [OUTSIDE, *route], set(pairwise([OUTSIDE, *other]))

    def doorway(area: int, neighbour: int, depth: float) -> list[Point]:
        is_shared = (area, neighbour) in other_steps or (neighbour, area) in other_steps
        door = threshold(_opening_between(plan, area, neighbour), plan.rooms[area])
        aside = side * _APART if is_shared else 0
        return [door.point(0, aside), door.point(depth, aside)]

    legs = []
    for before, area, after in zip(stops, stops[1:], stops[2:], strict=False):
        depth = _FROM_THE_WALL + (side * _APART if area in other else 0)
        (way_in, start), (way_on, end) = doorway(area, before, depth), doorway(area, after, depth)
        lanes = rect_of(plan.rooms[area]).grown(-depth)
        paths = [_without_straights([way_in, *path, way_on]) for path in _square_paths(start, end, lanes)]
        legs.append(Leg(area, min(paths, key=lambda path: _cost(path, obstacles) + _floor_split(path, lanes))))
    return [*legs, Leg(stops[-1], doorway(stops[-1], stops[-2], _FROM_THE_WALL / 2))]
