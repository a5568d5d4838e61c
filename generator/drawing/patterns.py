"""The pictures of a game with `scenery: none`: mosaics of tiles, which depict nothing and so suit any setting."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from generator.drawing.canvas import Canvas
from generator.drawing.covers import Cover
from generator.drawing.geometry import Point, Rect
from generator.drawing.textures import canvas_for
from generator.press.theme import Palette
from generator.seeds import Stream

Outline = list[Point]
Motif = list[Outline]  # the shapes on one tile, in a square from (0, 0) to (1, 1)

_SIDES_IN_AN_ARC = 24
_MOTIFS_IN_A_PICTURE = 5  # a few that recur look planned, and all of them together look like a sampler
_PERCENT_LARGE = 22  # of the tiles that have room to be twice the size
_COVER_COLUMNS, _WIDE_COVER_COLUMNS = 6, 8
_SHARE_BELOW_A_TITLE = 0.68  # of a cover's height above its band
_HEADER_ROWS = 2
_HEADER_SHARE = 0.3  # of a header's width; words may stand over the rest
_FEWEST_HEADER_COLUMNS = 3
_TOOTH_WIDTH, _TOOTH_HEIGHT = 8, 3.5  # of the zigzag along a header's band
_FRIEZE_TILE = 48  # points, roughly
_FRIEZE_BAND = 9
_OUTLINE_WIDTH = 1.1
_OUTLINE_INSET = 0.6  # or the canvas's edge would cut an outline off


def _arc(centre: Point, radius: float, start: float, end: float) -> Outline:
    """Clockwise between two angles, in degrees from the right."""
    x, y = centre
    angles = (math.radians(start + (end - start) * side / _SIDES_IN_AN_ARC) for side in range(_SIDES_IN_AN_ARC + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _quarter_ring(inner: float, outer: float) -> Outline:
    return [*_arc((0, 0), outer, 0, 90), *_arc((0, 0), inner, 90, 0)]


def _stripe(top: float, bottom: float) -> Outline:
    return [(0, top), (1, top), (1, bottom), (0, bottom)]


_MOTIFS: dict[str, Motif] = {
    "quarter disc": [[(0, 0), *_arc((0, 0), 1, 0, 90)]],
    "rings": [[(0, 0), *_arc((0, 0), 0.2, 0, 90)], _quarter_ring(0.4, 0.6), _quarter_ring(0.8, 1)],
    "bowls": [_arc((0.5, 0), 0.5, 0, 180), _arc((0.5, 0.5), 0.5, 0, 180)],
    "facing bowls": [_arc((0.5, 0), 0.5, 0, 180), _arc((0.5, 1), 0.5, 180, 360)],
    "lens": [[*_arc((0, 0), 1, 0, 90), *_arc((1, 1), 1, 180, 270)]],
    "teeth": [[(0, 0), (1, 0), (0.5, 0.5)], [(0, 0.5), (1, 0.5), (0.5, 1)]],
    "slants": [[(0, 0), (0.5, 0), (0, 0.5)], [(1, 0), (1, 0.5), (0.5, 1), (0, 1)]],
    "stripes": [_stripe(0, 1 / 6), _stripe(2 / 6, 3 / 6), _stripe(4 / 6, 5 / 6)],
    "diamond": [[(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]],
}


def _placed(outline: Outline, tile: Rect, quarter_turns: int) -> Outline:
    for _ in range(quarter_turns):
        outline = [(1 - y, x) for x, y in outline]
    return [(tile.x + x * tile.w, tile.y + y * tile.h) for x, y in outline]


def _mixed_tiles(corner: Point, side: float, columns: int, rows: int, stream: Stream) -> Iterator[Rect]:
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


@dataclass
class Patterns:
    """Stands in for `Art`, whose methods and arguments these are. It has no use for a `sky` or a `party`."""

    palette: Palette
    has_tiled_headers: bool = True  # or else a header is only its band
    has_tiled_covers: bool = True  # and likewise a cover, or the players' side of a screen

    def of(self, mission: object, party: int = 4) -> "Patterns":
        return self

    def cover(self, seed: str, width: float, height: float, band: float, title: float = 0) -> Cover:
        return Cover(self.scene(seed, width, height, band))

    def header(self, seed: str, width: float, height: float, band: float) -> Markup:
        """A block of tiles at the right, on a band with a zigzag edge."""
        canvas = canvas_for(self.palette, width, height)
        floor = height - band
        if not self.has_tiled_headers:
            canvas.mass(self.palette.ink).rect(*self._band(width, floor, band))
            return canvas.svg()
        right = width - _OUTLINE_INSET if self.palette.line_art else width
        side = min((floor - _OUTLINE_INSET) / _HEADER_ROWS, width / _FEWEST_HEADER_COLUMNS)
        columns = max(_FEWEST_HEADER_COLUMNS, int(width * _HEADER_SHARE / side))
        left = right - columns * side
        tiles = [
            Rect(left + column * side, floor - (row + 1) * side, side, side)
            for row in range(_HEADER_ROWS)
            for column in range(columns)
        ]
        self._draw_tiles(canvas, tiles, seed, Stream("header", seed))

        edge = canvas.mass(self.palette.ink)
        for tooth in range(int(left / _TOOTH_WIDTH)):
            end = left - tooth * _TOOTH_WIDTH
            edge.polygon([(end, floor), (end - _TOOTH_WIDTH / 2, floor - _TOOTH_HEIGHT), (end - _TOOTH_WIDTH, floor)])
        edge.rect(*self._band(width, floor, band))
        return canvas.svg()

    def farewell(self, seed: str, width: float, height: float, party: int) -> Markup:
        """A frieze from side to side."""
        canvas = canvas_for(self.palette, width, height)
        stream = Stream("farewell", seed)
        floor = height - _FRIEZE_BAND
        rows = max(1, round(floor / _FRIEZE_TILE))
        columns = math.ceil(width * rows / max(1, floor))
        self._draw_tiles(canvas, list(_mixed_tiles((0, floor), width / columns, columns, rows, stream)), seed, stream)
        canvas.mass(self.palette.ink).rect(*self._band(width, floor, _FRIEZE_BAND))
        return canvas.svg()

    def scene(
        self,
        seed: str,
        width: float,
        height: float,
        band: float,
        sky: str = "",
        party: int = 4,
        panel: int = 0,
        panels: int = 1,
        has_title: bool = True,
    ) -> Markup:
        """A wall of tiles above the band. The first panel, which is all of a cover, leaves room for a title."""
        canvas = canvas_for(self.palette, width, height)
        stream = Stream("scene", seed, panel)
        floor = height - band
        columns = _WIDE_COVER_COLUMNS if width > height else _COVER_COLUMNS
        side = width / columns
        below_a_title = max(1, int(floor * _SHARE_BELOW_A_TITLE / side))
        past_the_top = math.ceil(floor / side)
        rows = below_a_title if has_title and panel == 0 else past_the_top
        if self.has_tiled_covers:
            self._draw_tiles(canvas, list(_mixed_tiles((0, floor), side, columns, rows, stream)), seed, stream)
        canvas.mass(self.palette.ink).rect(*self._band(width, floor, band))
        return canvas.svg()

    def _band(self, width: float, top: float, height: float) -> Rect:
        """It overlaps the tiles by a point, so that no hairline shows between them."""
        inset = _OUTLINE_INSET if self.palette.line_art else 0
        return Rect(0, top - 1, width, height + 1).grown(-inset)

    def _draw_tiles(self, canvas: Canvas, tiles: list[Rect], seed: str, stream: Stream) -> None:
        """The motifs depend on the seed alone, so a screen's panels all have the same few."""
        palette = self.palette
        motifs = Stream("motifs", seed).shuffled(_MOTIFS.values())[:_MOTIFS_IN_A_PICTURE]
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
            for outline in stream.choice(motifs):
                figures[figure].polygon(_placed(outline, tile, quarter_turns))
