"""Puts one of a hack's drawings on a canvas, in the theme's colours and manner."""

import math
from collections.abc import Callable, Mapping
from itertools import groupby

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Point, Rect
from generator.hack.drawings import Drawing, Shape, Tone
from generator.press.theme import Palette

Colours = Mapping[Tone, str]  # a tone that is left out is not drawn
_THINNEST_LINE = 0.25


def colours_of(palette: Palette) -> dict[Tone, str]:
    """Each tone as itself."""
    return {
        "ink": palette.ink,
        "muted": palette.muted,
        "line": palette.line,
        "tint": palette.tint,
        "paper": palette.paper,
        "accent": palette.accent,
    }


def standing_in(box: Rect, drawing: Drawing) -> Rect:
    """The largest place in the box that has the drawing's shape: in the middle, on the box's floor."""
    scale = min(box.w / drawing.width, box.h / drawing.height)
    width, height = drawing.width * scale, drawing.height * scale
    return Rect(box.x + (box.w - width) / 2, box.bottom - height, width, height)


def _mover(drawing: Drawing, box: Rect, is_flipped: bool, turn: float) -> Callable[[Point], Point]:
    across, down = box.w / drawing.width, box.h / drawing.height
    cosine, sine = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    centre_x, centre_y = box.centre

    def moved(point: Point) -> Point:
        x, y = point[0] * across - box.w / 2, point[1] * down - box.h / 2
        x = -x if is_flipped else x
        return centre_x + x * cosine - y * sine, centre_y + x * sine + y * cosine

    return moved


def place_outline(layer: Layer, drawing: Drawing, box: Rect, is_flipped: bool = False, turn: float = 0) -> None:
    """Adds all its shapes to one layer, where `place` would put them."""
    moved = _mover(drawing, box, is_flipped, turn)
    _trace(layer, list(drawing.shapes), moved)


def place(
    canvas: Canvas, drawing: Drawing, box: Rect, colours: Colours, is_flipped: bool = False, turn: float = 0
) -> None:
    """Stretches the drawing over the box, and then turns it clockwise about its middle by `turn` degrees."""
    scale = min(abs(box.w) / drawing.width, abs(box.h) / drawing.height)
    moved = _mover(drawing, box, is_flipped, turn)

    def paint(shape: Shape) -> tuple[str | None, str | None, float]:
        width = max(_THINNEST_LINE, round(shape.stroke_width * scale, 2)) if shape.stroke else 0
        return shape.fill and colours.get(shape.fill), shape.stroke and colours.get(shape.stroke), width

    for (fill, stroke, width), alike in groupby(drawing.shapes, paint):
        shapes = list(alike)
        # Where shapes have both, each one's fill must hide the edges of those behind it.
        for batch in [[shape] for shape in shapes] if fill and stroke else [shapes]:
            if fill:
                _trace(canvas.mass(fill), batch, moved)
            if stroke:
                _trace(canvas.stroke(stroke, width, is_edge=bool(fill)), batch, moved)


def _trace(layer: Layer, shapes: list[Shape], moved: Callable[[Point], Point]) -> None:
    for shape in shapes:
        for start, steps, is_closed in shape.outlines:
            layer.path(moved(start), [[moved(point) for point in step] for step in steps], is_closed)
