"""Square tiles with one motif each, for headers, friezes and mosaics."""

import math
from collections.abc import Iterator, Sequence

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point, Rect
from generator.press.theme import Palette
from generator.seeds import Stream

Outline = list[Point]
Motif = list[Outline]  # the shapes on one tile, in a square from (0, 0) to (1, 1)

_SIDES_IN_AN_ARC = 24
_PERCENT_LARGE = 22  # of the tiles that have room to be twice the size
_OUTLINE_WIDTH = 1.1


def arc(centre: Point, radius: float, start: float, end: float) -> Outline:
    """Clockwise between two angles, in degrees from the right."""
    x, y = centre
    angles = (math.radians(start + (end - start) * side / _SIDES_IN_AN_ARC) for side in range(_SIDES_IN_AN_ARC + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _quarter_ring(inner: float, outer: float) -> Outline:
    return [*arc((0, 0), outer, 0, 90), *arc((0, 0), inner, 90, 0)]


def _stripe(top: float, bottom: float) -> Outline:
    return [(0, top), (1, top), (1, bottom), (0, bottom)]


MOTIFS: dict[str, Motif] = {
    "quarter disc": [[(0, 0), *arc((0, 0), 1, 0, 90)]],
    "rings": [[(0, 0), *arc((0, 0), 0.2, 0, 90)], _quarter_ring(0.4, 0.6), _quarter_ring(0.8, 1)],
    "bowls": [arc((0.5, 0), 0.5, 0, 180), arc((0.5, 0.5), 0.5, 0, 180)],
    "facing bowls": [arc((0.5, 0), 0.5, 0, 180), arc((0.5, 1), 0.5, 180, 360)],
    "lens": [[*arc((0, 0), 1, 0, 90), *arc((1, 1), 1, 180, 270)]],
    "teeth": [[(0, 0), (1, 0), (0.5, 0.5)], [(0, 0.5), (1, 0.5), (0.5, 1)]],
    "slants": [[(0, 0), (0.5, 0), (0, 0.5)], [(1, 0), (1, 0.5), (0.5, 1), (0, 1)]],
    "stripes": [_stripe(0, 1 / 6), _stripe(2 / 6, 3 / 6), _stripe(4 / 6, 5 / 6)],
    "dot": [arc((0.5, 0.5), 0.42, 0, 360)],
    "dots": [arc((x, y), 0.17, 0, 360) for x in (0.25, 0.75) for y in (0.25, 0.75)],
    "diamond": [[(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]],
}


def _placed(outline: Outline, tile: Rect, quarter_turns: int) -> Outline:
    for _ in range(quarter_turns):
        outline = [(1 - y, x) for x, y in outline]
    return [(tile.x + x * tile.w, tile.y + y * tile.h) for x, y in outline]


def mixed_tiles(corner: Point, side: float, columns: int, rows: int, stream: Stream) -> Iterator[Rect]:
    """Squares that fill a grid whose bottom left is at `corner`. Some take up four cells."""
    left, bottom = corner
    cells = [(column, row) for row in range(rows) for column in range(columns)]
    free = set(cells)
    for column, row in cells:
        if (column, row) not in free:
            continue
        block = {(column + across, row + up) for across in (0, 1) for up in (0, 1)}
        span = 1
        if block <= free and stream.chance(_PERCENT_LARGE):
            span = 2
            free -= block
        yield Rect(left + column * side, bottom - (row + span) * side, span * side, span * side)


def draw_tiles(canvas: Canvas, palette: Palette, tiles: list[Rect], motifs: Sequence[str], stream: Stream) -> None:
    ink, accent, line, paper = palette.ink, palette.accent, palette.line, palette.paper
    if palette.line_art:
        grounds = {paper: canvas.layer(stroke=line, width=_OUTLINE_WIDTH / 2)}
        figures = {tone: canvas.layer(stroke=tone, width=_OUTLINE_WIDTH, round=True) for tone in (accent, ink)}
        colourings = [(paper, ink), (paper, accent)]
    else:
        grounds = {tone: canvas.mass(tone) for tone in (palette.tint, line, accent, ink)}
        figures = {tone: canvas.mass(tone) for tone in (line, accent, paper, ink)}
        colourings = [(palette.tint, ink), (palette.tint, accent), (line, ink), (line, accent)]
        colourings += [(accent, paper), (accent, ink), (ink, paper), (ink, line)]

    for tile in tiles:
        ground, figure = stream.choice(colourings)
        grounds[ground].rect(*tile)
        quarter_turns = stream.below(4)
        for outline in MOTIFS[stream.choice(motifs)]:
            figures[figure].polygon(_placed(outline, tile, quarter_turns))
