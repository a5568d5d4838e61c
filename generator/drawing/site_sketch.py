"""Draws a site as places linked by paths, for a location that may not be a building at all."""

import math

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point
from generator.game.plans import Box, Opening, Plan
from generator.press.theme import Palette
from generator.seeds import Stream

_CORNERS = 10
_SQUARENESS = 0.62  # 1 is an ellipse, and less is nearer to the box
_INSET = 4
_WOBBLE = 0.07


def _outline(box: Box, stream: Stream) -> list[Point]:
    x, y = box.centre
    points = []
    for n in range(_CORNERS):
        angle, reach = 2 * math.pi * (n + 0.5) / _CORNERS, 1 + stream.uniform(-_WOBBLE, _WOBBLE / 2)
        dx, dy = (math.copysign(abs(each) ** _SQUARENESS, each) for each in (math.cos(angle), math.sin(angle)))
        points.append((x + dx * reach * (box.width / 2 - _INSET), y + dy * reach * (box.height / 2 - _INSET)))
    return points


def _smoothed(corners: list[Point]) -> list[Point]:
    """The start, and the controls and ends of curves that pass through the middle of each side."""

    def between(one: Point, other: Point, share: float) -> Point:
        return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share

    points = [between(corners[-1], corners[0], 0.5)]
    for corner, following in zip(corners, [*corners[1:], corners[0]], strict=True):
        end = between(corner, following, 0.5)
        points += [between(points[-1], corner, 0.8), between(end, corner, 0.8), end]
    return points


def _path_through(opening: Opening, plan: Plan) -> list[Point]:
    """From the middle of one place to the middle of the other, or to the edge of the sheet."""
    box, start = opening.box, plan.rooms[opening.area].centre
    (x, y), is_across = (
        box.centre,
        box.right <= plan.rooms[opening.area].left or box.left >= plan.rooms[opening.area].right,
    )
    ends: list[Point] = [(box.left, y), (box.right, y)] if is_across else [(x, box.top), (x, box.bottom)]
    near, far = sorted(ends, key=lambda end: math.dist(end, start))
    beyond = plan.rooms.get(opening.beyond)
    return [start, near, far, beyond.centre] if beyond else [start, near, far, far]


def draw_sketch(canvas: Canvas, plan: Plan, palette: Palette, seed: str) -> None:
    edges = canvas.layer(stroke=palette.ink, width=5.4, round=True)
    treads = canvas.layer(stroke=palette.paper, width=3.6, round=True)
    for opening in plan.openings:
        if opening.kind not in ("window", "stairs"):
            start, near, far, end = _path_through(opening, plan)
            for layer in (edges, treads):
                layer.line(start, near, far, end)
    places = canvas.layer(palette.paper, palette.ink, 1.3, round=True)
    for number, box in plan.rooms.items():
        start, *rest = _smoothed(_outline(box, Stream("sketch", seed, number)))
        places.curve(start, *rest)
