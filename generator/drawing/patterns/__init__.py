"""The pictures of a game with `scenery: none`: patterns, which depict nothing and so suit any setting.

A seed chooses one of the `FAMILIES`. The cover and the screen show it whole, and headers echo it in tiles.
"""

import math
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.drawing.covers import Cover
from generator.drawing.covers.stage import ROOM, Stage
from generator.drawing.covers.subject import Subject
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Point, Rect
from generator.drawing.patterns.families import DISC, FAMILIES, RADIUS, Family
from generator.drawing.patterns.tiles import draw_tiles, mixed_tiles
from generator.drawing.textures import canvas_for
from generator.drawing.title_plate import TitlePlate
from generator.game.records import Mission
from generator.hack.drawings import Drawing, Tone
from generator.hack.model import Hack
from generator.press.fonts import DisplayFace
from generator.press.theme import Palette
from generator.seeds import Stream

_HEADER_ROWS = 2
_HEADER_SHARE = 0.3  # of a header's width; words may stand over the rest
_FEWEST_HEADER_COLUMNS = 3
_TOOTH_WIDTH, _TOOTH_HEIGHT = 8, 3.5  # of the zigzag along a header's band
_FRIEZE_TILE = 48  # points, roughly
_FRIEZE_BAND = 9
_OUTLINE_INSET = 0.6  # or the canvas's edge would cut an outline off
_LEAST_HEIGHT = 500  # of a view that holds a whole plate
_RIMS = (1.06, 1.035)  # of a plate, as shares of its size


@dataclass
class Patterns:
    """Stands in for `Art`, whose methods and arguments these are. It has no use for a `sky` or a `party`."""

    palette: Palette
    _hack: Hack
    _face: DisplayFace
    has_tiled_headers: bool = True  # or else a header is only its band
    has_tiled_covers: bool = True  # and likewise a cover, or the players' side of a screen
    _seed: str = ""  # of the adventure's cover
    _emblem: Drawing | None = None

    def of(self, mission: Mission | None, party: int = 4) -> "Patterns":
        if not mission:
            return self
        return replace(self, _seed=mission.cover, _emblem=self._hack.drawings.get("emblems", mission.emblem))

    def cover(self, seed: str, width: float, height: float, band: float, title: float = 0) -> Cover:
        """The pattern surrounds the title. If there is an emblem it surrounds that, and the title stands above."""
        if not self.has_tiled_covers:
            return Cover(self._bare(width, height, band))
        family, above = self._family(seed), title if self._emblem else 0
        scale = min(width / ROOM.w, max(1, height - band - above) / (ROOM.h if self._emblem else _LEAST_HEIGHT))
        stage = self._stage(seed, Rect(0, 0, width, height - band), band, scale)
        middle = width / 2, (above + height - band) / 2
        self._paint(stage, family, (middle[0] / scale, middle[1] / scale), has_title=bool(title))
        if title and not self._emblem:
            room = Rect.around(middle, *(side * scale for side in family.room))
            plate = TitlePlate(room, family.turn, self._face)
            return Cover(stage.finish(), stage.lettering_on(family.tone), plate=plate)
        if title:
            stage.fill("paper").rect(stage.view.x, stage.view.y, stage.view.w, title / scale - stage.view.y + 5)
            stage.fill("ink").rect(stage.view.x, stage.view.y, stage.view.w, title / scale - stage.view.y)
        return Cover(stage.finish(), stage.lettering_on("ink"))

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
        draw_tiles(canvas, self.palette, tiles, self._family(seed).motifs, Stream("header", seed))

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
        tiles = list(mixed_tiles((0, floor), width / columns, columns, rows, stream))
        draw_tiles(canvas, self.palette, tiles, self._family(seed).motifs, stream)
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
    ) -> Markup:
        """One pattern runs across all the panels, about a point in the middle of one of them."""
        if not self.has_tiled_covers:
            return self._bare(width, height, band)
        scale = min(width / ROOM.w, max(1, height - band) / _LEAST_HEIGHT)
        stage = self._stage(seed, Rect(width * panel, 0, width, height - band), band, scale)
        middle = width * (panels // 2 + 0.5) / scale, (height - band) / 2 / scale
        self._paint(stage, self._family(seed), middle, has_title=False)
        return stage.finish()

    def _family(self, seed: str) -> Family:
        return Stream("pattern", self._seed or seed).choice(list(FAMILIES.values()))

    def _stage(self, seed: str, view: Rect, band: float, scale: float) -> Stage:
        subject = Subject(self._seed or seed, "none", "", self._emblem)
        return Stage(subject, self.palette, Rect(*(length / scale for length in view)), scale, band / scale)

    def _paint(self, stage: Stage, family: Family, middle: Point, has_title: bool) -> None:
        """The pattern, with a plate for whatever stands in its middle."""
        family.draw(stage, middle)
        if self._emblem:
            _draw_plate(stage, DISC, Spot(*middle), "paper")
            drawing = self._emblem
            # Its corners all but touch the disc's edge, whatever its shape.
            fit = 2 * RADIUS * 1.02 / math.hypot(drawing.width, drawing.height)
            fit = min(fit, 1.75 * RADIUS / max(drawing.width, drawing.height))
            stage.emblem(Rect.around(middle, drawing.width * fit, drawing.height * fit))
        elif has_title:
            _draw_plate(stage, family.plate, Spot(*middle, turn=family.turn), family.tone)

    def _bare(self, width: float, height: float, band: float) -> Markup:
        canvas = canvas_for(self.palette, width, height)
        canvas.mass(self.palette.ink).rect(*self._band(width, height - band, band))
        return canvas.svg()

    def _band(self, width: float, top: float, height: float) -> Rect:
        """It overlaps the tiles by a point, so that no hairline shows between them."""
        inset = _OUTLINE_INSET if self.palette.line_art else 0
        return Rect(0, top - 1, width, height + 1).grown(-inset)


def _draw_plate(stage: Stage, outline: list[Point], spot: Spot, tone: Tone) -> None:
    """Two rims part it from the pattern, whichever tone it meets."""
    outer, inner = _RIMS
    stage.fill(tone).polygon(spot._replace(scale=outer).place(outline))
    stage.fill("paper" if tone == "ink" else "ink").polygon(spot._replace(scale=inner).place(outline))
    stage.fill(tone).polygon(spot.place(outline))
