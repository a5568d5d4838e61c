"""Shapes as scissors would cut them: rounded, tapered or torn."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.canvas import Layer, clockwise
from generator.drawing.geometry import Point, Rect
from generator.seeds import Stream


class Spot(NamedTuple):
    """Where something that was drawn about (0, 0) is to go. It is turned clockwise by degrees, and then mirrored."""

    x: float
    y: float
    scale: float = 1
    turn: float = 0
    facing: int = 1  # -1 mirrors it

    def place(self, points: Iterable[Point]) -> list[Point]:
        cosine, sine = (self.scale * each(math.radians(self.turn)) for each in (math.cos, math.sin))
        return [(self.x + self.facing * (x * cosine - y * sine), self.y + x * sine + y * cosine) for x, y in points]


def points(text: str) -> list[Point]:
    """From `"0,0 10,5! 0,9"`. One that ends in `!` is given twice, which keeps it sharp when it is `rounded`."""
    found = []
    for word in text.split():
        x, y = word.rstrip("!").split(",")
        found += [(float(x), float(y))] * (2 if word.endswith("!") else 1)
    return found


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, degrees: float, length: float) -> Point:
    """0 is straight up, and 90 is to the right."""
    angle = math.radians(degrees)
    return start[0] + math.sin(angle) * length, start[1] - math.cos(angle) * length


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def rounded(layer: Layer, corners: Iterable[Point]) -> None:
    """A polygon with its corners cut off in curves."""
    ring = clockwise(corners)
    curves = []
    for before, corner, after in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
        curves.append([between(corner, before, 1 / 6), between(corner, after, 1 / 6), between(corner, after)])
    layer.path(between(ring[-1], ring[0]), curves, is_closed=True)


def tapered(joints: Sequence[Point], widths: Sequence[float]) -> list[Point]:
    """The outline of a limb, a rope or a plume that is this wide at each joint."""
    left, right = [], []
    for index, (joint, width) in enumerate(zip(joints, widths, strict=True)):
        heading = bearing(joints[max(0, index - 1)], joints[min(len(joints) - 1, index + 1)])
        left.append(towards(joint, heading - 90, width / 2))
        right.append(towards(joint, heading + 90, width / 2))
    return left + right[::-1]


def oval(box: Rect, corners: int = 48) -> list[Point]:
    x, y = box.centre
    angles = (math.tau * corner / corners for corner in range(corners))
    return [(x + math.cos(angle) * box.w / 2, y + math.sin(angle) * box.h / 2) for angle in angles]


def torn(edge: Sequence[Point], stream: Stream, depth: float, gap: float = 14) -> list[Point]:
    """The same line, with a rough edge."""
    rough = []
    for start, end in pairwise(edge):
        nicks = max(1, round(math.dist(start, end) / gap))
        across = bearing(start, end) + 90
        for nick in range(nicks):
            along = (nick + stream.uniform(0, 0.7)) / nicks if nick else 0
            rough.append(towards(between(start, end, along), across, stream.uniform(-depth, depth)))
    return [*rough, edge[-1]]


def hole(layer: Layer, corners: Iterable[Point]) -> None:
    """Cuts a polygon out of the one shape that is under it in the layer."""
    start, *rest = reversed(clockwise(corners))
    layer.path(start, [[corner] for corner in rest], is_closed=True)
