"""Draws what affects what: a box for each of a site's systems, and an arrow for each thing that one does to another."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from generator.drawing.canvas import REGULAR, Canvas, text_width
from generator.drawing.geometry import Point, Rect
from generator.drawing.marks import draw_mark
from generator.press.theme import Palette

HEIGHT = 158
_BOX_HEIGHT, _WIDEST_BOX = 38, 128
_NAME_SIZE, _SMALL_SIZE, _VERB_SIZE = 10, 7.2, 8
_APART = 4  # each of two arrows between the same boxes steps this far aside
_CLEAR = 3
_HEAD = 6.5
# By how many there are, each box's place across and down, from 0 to 1.
_PLACES: dict[int, Sequence[Point]] = {
    1: [(0.5, 0.5)],
    2: [(0, 0.5), (1, 0.5)],
    3: [(0, 0), (1, 0), (0.5, 1)],
    4: [(0, 0), (1, 0), (1, 1), (0, 1)],
    5: [(0, 0.36), (0.5, 0), (1, 0.36), (0.8, 1), (0.2, 1)],
    6: [(0, 0), (0.5, 0), (1, 0), (1, 1), (0.5, 1), (0, 1)],
}
_TALLER_FOR_FIVE = 1.2


class Node(NamedTuple):
    letter: str
    name: str
    lines: Sequence[str]  # at most two


class Arrow(NamedTuple):
    source: int  # indexes of nodes
    target: int
    verb: str
    is_needed: bool


def _leave(box: Rect, start: Point, heading: Point) -> Point:
    """Where a line from inside the box comes out, and is clear of it."""
    (x, y), (dx, dy), outer = start, heading, box.grown(_CLEAR)
    across = ((outer.right if dx > 0 else outer.x) - x) / dx if dx else math.inf
    down = ((outer.bottom if dy > 0 else outer.y) - y) / dy if dy else math.inf
    return x + dx * min(across, down), y + dy * min(across, down)


def _draw_arrow(canvas: Canvas, arrow: Arrow, boxes: Sequence[Rect], palette: Palette) -> tuple[Point, Point, Point]:
    """Returns its two ends, and the way that it has stepped aside."""
    source, target = boxes[arrow.source], boxes[arrow.target]
    (x, y), (far_x, far_y) = source.centre, target.centre
    length = math.dist(source.centre, target.centre)
    dx, dy = (far_x - x) / length, (far_y - y) / length
    start = _leave(source, (x + dy * _APART, y - dx * _APART), (dx, dy))
    tip = _leave(target, (far_x + dy * _APART, far_y - dx * _APART), (-dx, -dy))
    base_x, base_y = tip[0] - dx * _HEAD, tip[1] - dy * _HEAD
    colour = palette.ink if arrow.is_needed else palette.accent
    canvas.layer(stroke=colour, width=2 if arrow.is_needed else 0.9).line(start, (base_x, base_y))
    canvas.layer(colour).polygon([tip, (base_x + dy * 3, base_y - dx * 3), (base_x - dy * 3, base_y + dx * 3)])
    return start, tip, (dy, -dx)


def _place_verb(verb: str, line: tuple[Point, Point, Point], taken: Sequence[Rect], lines: Sequence[Point]) -> Rect:
    """Beside its own arrow, as near the middle as is clear of the boxes, the other words and the other arrows."""
    (x, y), (tip_x, tip_y), (aside_x, aside_y) = line
    width, height = text_width(verb, _VERB_SIZE) + 2, _VERB_SIZE + 1
    out = abs(aside_x) * width / 2 + abs(aside_y) * height / 2 + 2
    places = [
        Rect.around((x + (tip_x - x) * share + aside_x * out, y + (tip_y - y) * share + aside_y * out), width, height)
        for share in (0.5, 0.62, 0.38, 0.74, 0.26, 0.84, 0.16)
    ]
    return min(places, key=lambda box: (box.hits(taken), any(box.holds(Rect(*point, 0, 0)) for point in lines)))


def draw_diagram(nodes: Sequence[Node], arrows: Sequence[Arrow], width: float, palette: Palette) -> Markup:
    if not nodes:
        return Markup()
    height = HEIGHT * _TALLER_FOR_FIVE if len(nodes) > 4 else HEIGHT
    canvas, box_width = Canvas(width, height), min(_WIDEST_BOX, width / 3.4)
    boxes = [
        Rect(1 + across * (width - box_width - 2), 1 + down * (height - _BOX_HEIGHT - 2), box_width, _BOX_HEIGHT)
        for across, down in _PLACES[len(nodes)]
    ]
    lines = [_draw_arrow(canvas, arrow, boxes, palette) for arrow in arrows]
    points = [
        (x + (far_x - x) * n / 60, y + (far_y - y) * n / 60) for (x, y), (far_x, far_y), _ in lines for n in range(60)
    ]
    taken = list(boxes)
    for arrow, line in zip(arrows, lines, strict=True):
        taken.append(_place_verb(arrow.verb, line, taken, points))
        canvas.text(arrow.verb, taken[-1].centre, _VERB_SIZE, palette.ink if arrow.is_needed else palette.accent)
    for node, box in zip(nodes, boxes, strict=True):
        canvas.layer(palette.tint, palette.ink, 1).rect(*box)
        draw_mark(canvas, palette, "control", (box.x + 10, box.y + 10), 1, node.letter)
        size = min(_NAME_SIZE, _NAME_SIZE * (box.w - 22) / text_width(node.name.upper() or " ", _NAME_SIZE))
        canvas.text(node.name.upper(), (box.x + 19, box.y + 10), size, palette.ink, "start")
        for n, line_of_text in enumerate(node.lines):
            canvas.text(line_of_text, (box.x + 5, box.y + 22.5 + 9 * n), _SMALL_SIZE, palette.ink, "start", REGULAR)
    return canvas.svg()
