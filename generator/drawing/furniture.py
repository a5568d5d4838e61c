"""Paints furniture and wear on a plan: in the theme's manner, more quietly than the walls, and in few elements."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point, Rect
from generator.hack.drawings import Shape, Tone
from generator.hack.furniture import Piece
from generator.hack.shapes import FINE, HEAVY
from generator.press.theme import Palette

_POINT = "%.1f %.1f"


class Paint(NamedTuple):
    fill: Tone | None
    width: float  # of its outline, which may be 0


class Coat(NamedTuple):
    """Shapes that share a paint. `outline` is their SVG path, with a blank for each of `points`."""

    paint: Paint
    outline: str
    points: list[Point]


Painted = list[tuple[Paint, str]]  # one thing, back to front, as SVG paths


def _coats(shapes: Iterable[tuple[Paint, Shape]]) -> Iterator[Coat]:
    for paint, alike in groupby(shapes, key=lambda each: each[0]):
        outlines = [outline for _, shape in alike for outline in shape.outlines]
        parts = []
        for _, steps, is_closed in outlines:
            lines = (f" L{_POINT}" if len(step) == 1 else f" C{_POINT} {_POINT} {_POINT}" for step in steps)
            parts += [f"M{_POINT}", *lines, "Z" if is_closed else ""]
        yield Coat(paint, "".join(parts), [point for outline in outlines for point in outline.points])


@lru_cache(maxsize=512)
def _coats_of(piece: Piece) -> list[Coat]:
    """Every shape has an outline of one of two weights, however it was drawn, so that all pieces look of a set."""
    scale = min(piece.w / piece.drawing.width, piece.h / piece.drawing.height)

    shapes: list[tuple[Paint, Shape]] = []
    for shape in piece.drawing.shapes:
        is_heavy = shape.stroke and shape.stroke_width * scale > (FINE + HEAVY) / 2
        paint = Paint(shape.fill, HEAVY if is_heavy else FINE)
        # A straight line has nothing to fill, so it can share the layer before it.
        if shapes and shapes[-1][0].width == paint.width and all(len(each.points) == 2 for each in shape.outlines):
            paint = shapes[-1][0]
        shapes.append((paint, shape))
    return list(_coats(shapes))


def painted_as_is(shapes: Iterable[Shape]) -> Painted:
    coats = _coats((Paint(shape.fill, shape.stroke_width), shape) for shape in shapes)
    return [(paint, outline % tuple(value for point in points for value in point)) for paint, outline, points in coats]


class Placed(NamedTuple):
    """A piece of furniture at its place on a plan."""

    piece: Piece
    box: Rect  # which it fills
    turns: int = 0  # quarter turns clockwise
    askew: float = 0  # degrees more

    def painted(self) -> Painted:
        drawing, (middle_x, middle_y) = self.piece.drawing, self.box.centre
        width, depth = (self.box.h, self.box.w) if self.turns % 2 else (self.box.w, self.box.h)
        across, down = width / drawing.width, depth / drawing.height
        angle = math.radians(90 * self.turns + self.askew)
        if self.piece.is_upright:
            across = down = min(across, down)
            width, depth, angle = drawing.width * across, drawing.height * down, 0
        cosine, sine = math.cos(angle), math.sin(angle)
        painted = []
        for paint, outline, points in _coats_of(self.piece):
            values: list[float] = []
            for x, y in points:
                x, y = x * across - width / 2, y * down - depth / 2
                values += (middle_x + x * cosine - y * sine, middle_y + x * sine + y * cosine)
            painted.append((paint, outline % tuple(values)))
        return painted


def _fills(palette: Palette) -> dict[Tone | None, str]:
    """Ink is kept for walls and labels, and the accent for the GM's marks."""
    pale, grey, dark = palette.tint, palette.line, palette.muted
    if palette.line_art:
        pale, grey, dark = palette.paper, palette.paper, palette.line
    elif palette.art == "wire":
        pale, grey, dark = palette.paper, palette.tint, palette.line
    greys: dict[Tone | None, str] = {"tint": pale, "line": grey, "accent": grey, "muted": dark, "ink": dark}
    return {None: "none", "paper": palette.paper, **greys}


def paint_things(canvas: Canvas, things: Iterable[Painted], palette: Palette) -> None:
    """The things must not overlap. Each keeps its own order, and shares what layers it can with the others."""
    fills, weight = _fills(palette), 0.6 if palette.line_art else 1

    def look_of(paint: Paint) -> tuple[str, float]:
        is_lost = not paint.width and fills[paint.fill] == palette.paper
        return palette.line if is_lost else fills[paint.fill], round(paint.width * weight, 2)

    waiting = [[(look_of(paint), outline) for paint, outline in reversed(thing)] for thing in things]
    while waiting := [thing for thing in waiting if thing]:
        # Serving the things that have furthest to go makes for the fewest layers.
        votes: Counter[tuple[str, float]] = Counter()
        for thing in waiting:
            votes[thing[-1][0]] += 2 ** min(len(thing), 20)
        ((look, _),) = votes.most_common(1)
        layer = canvas.layer(look[0], palette.muted if look[1] else "", look[1])
        for thing in waiting:
            while thing and thing[-1][0] == look:
                layer.shapes.append(thing.pop()[1])
