"""The small signs on a GM's map. Each differs from the rest in shape, so that it needs no colour."""

import math

from generator.drawing.building import add_arrow
from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Point
from generator.press.theme import Palette

_LETTER_SIZE = 8.4  # at full size


def draw_mark(canvas: Canvas, palette: Palette, kind: str, at: Point, size: float = 0.9, letter: str = "") -> None:
    """A `control`, an `outlet` or a `barrier` carries its system's letter."""
    x, y = at

    def shape(*corners: Point) -> list[Point]:
        return [(x + dx * size, y + dy * size) for dx, dy in corners]

    square = shape((-5.4, -5.4), (5.4, -5.4), (5.4, 5.4), (-5.4, 5.4))
    if kind == "hazard":
        sign = canvas.layer(palette.paper, palette.accent, 1.1, round=True)
        sign.polygon(shape((0, -5), (5.3, 4.4), (-5.3, 4.4)))
        canvas.layer(stroke=palette.ink, width=1).line(*shape((0, -1.8), (0, 1.2))).line(*shape((0, 2), (0, 3.1)))
    elif kind == "threat":
        skull = canvas.layer(palette.accent).circle(x, y - size, 4.6 * size)
        skull.polygon(shape((-2.6, 1), (2.6, 1), (2.6, 5.2), (-2.6, 5.2)))
        holes = canvas.layer(palette.paper).polygon(shape((-0.4, 3), (0.4, 3), (0.4, 5.3), (-0.4, 5.3)))
        for eye in shape((-1.9, -0.6), (1.9, -0.6)):
            holes.circle(*eye, 1.3 * size)
    elif kind == "goal":
        reaches = [8, 5.6] * 8
        turn = 2 * math.pi / len(reaches)
        points = [(reach * math.sin(n * turn), reach * math.cos(n * turn)) for n, reach in enumerate(reaches)]
        canvas.layer(palette.accent).polygon(shape(*points))
    elif kind == "way_in":
        add_arrow(canvas.layer(palette.ink), (x + 2.5, y), (1, 0))
    elif kind == "way_out":
        add_arrow(canvas.layer(palette.paper, palette.ink, 0.7), (x + 2.5, y), (1, 0))
    elif kind == "control":
        canvas.layer(palette.accent).polygon(square)
    elif kind == "outlet":
        canvas.layer(palette.paper, palette.accent, 1.1 * size).polygon(square)
    elif kind == "barrier":
        corners = shape((-8, 0), (-4.4, -6.6), (4.4, -6.6), (8, 0), (4.4, 6.6), (-4.4, 6.6))
        canvas.layer(palette.accent, palette.ink, 1.2 * size).polygon(corners)
    elif kind == "person":
        figure = canvas.layer(palette.ink).circle(x, y - 3 * size, 2.4 * size)
        figure.polygon(shape((-2.2, 0), (2.2, 0), (4, 5.4), (-4, 5.4)))
    elif kind == "horde":
        crowd = canvas.layer(palette.accent)
        for dot in shape((0, -3.9), (-2.1, 0), (2.1, 0), (-4.2, 3.9), (0, 3.9), (4.2, 3.9)):
            crowd.circle(*dot, 1.85 * size)
    if letter:
        canvas.text(letter, at, _LETTER_SIZE * size, palette.ink if kind == "outlet" else palette.paper)


def number_discs(canvas: Canvas, palette: Palette) -> Layer:
    """A layer for the discs behind areas' numbers, which are then written in the palette's `on_solid`."""
    return canvas.layer(palette.solid, palette.ink if palette.line_art else "", 0.6)
