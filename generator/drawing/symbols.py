"""Dice, tick boxes, clocks, safety signs and ruled lines. Sizes are in points."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from generator.dice import LADDER
from generator.drawing.canvas import LARGE_LABEL, REGULAR, Canvas, described
from generator.drawing.geometry import Point, Rect
from generator.press.theme import Palette


class _DieShape(NamedTuple):
    outline: list[Point]  # in a square from -1 to 1
    numeral_drop: float = 0  # how far below the centre the numeral sits


_DICE = {
    "d4": _DieShape([(0, -0.95), (1.02, 0.82), (-1.02, 0.82)], 0.24),
    "d6": _DieShape([(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)]),
    "d8": _DieShape([(0, -1), (0.92, 0), (0, 1), (-0.92, 0)]),
    "d10": _DieShape([(0, -1), (0.95, 0.12), (0.95, 0.3), (0, 0.95), (-0.95, 0.3), (-0.95, 0.12)], 0.1),
    "d12": _DieShape([(0, -0.98), (0.98, -0.27), (0.6, 0.88), (-0.6, 0.88), (-0.98, -0.27)], 0.05),
}
# Numerals shrink only so far, so a small die fills its place, has a thin outline, and is blunter if it must be.
_SMALL_DIE = 18
_BLUNT_DICE = {"d10": _DieShape([(0, -1), (1, -0.17), (1, 0.32), (0, 0.97), (-1, 0.32), (-1, -0.17)], 0.04)}
_SIGN_SIDE = 100  # of the square that these strokes are drawn in
_SIGNS: dict[str, list[list[Point]]] = {
    "x": [[(12, 12), (88, 88)], [(12, 88), (88, 12)]],
    "pause": [[(34, 14), (34, 86)], [(66, 14), (66, 86)]],
    "rewind": [[(46, 18), (14, 50), (46, 82)], [(84, 18), (52, 50), (84, 82)]],
    "door": [[(48, 12), (12, 12), (12, 88), (48, 88)], [(38, 50), (88, 50)], [(70, 32), (88, 50), (70, 68)]],
}
_SMALLEST_NUMERAL = 6.8
_LARGE_DIE, _LARGE_DIE_GAP = 33, 36
_MOST_ROWS_OF_BOXES = 3


@dataclass
class Symbols:
    """What templates know as `symbols`."""

    palette: Palette

    def __post_init__(self) -> None:
        # A sheet has twelve tracks, and a run has thousands, but few are different.
        self.rated_track = lru_cache(maxsize=256)(self._draw_rated_track)

    def die(self, die: str, size: float, accent: bool = False) -> Markup:
        """One solid die, such as "d8", with its number of sides on it."""
        canvas = Canvas(size, size)
        colour = self.palette.accent if accent else self.palette.ink
        self._draw_die(canvas, die, (size / 2, size / 2), size, colour, filled=True)
        return described(canvas.svg(), die)

    def die_track(self, rating: str, width: float, height: float) -> Markup:
        """A `rated_track` without the rating in figures."""
        return self.rated_track(rating, width, height, 0)

    def _draw_rated_track(self, rating: str, width: float, height: float, lead: float, lasting: str = "") -> Markup:
        """The dice from d12 down, after `lead` points for the rating in figures. Templates call it as `rated_track`.

        The rating is solid and those above it faint; with no rating, all are open. For a die that never steps down,
        the words in `lasting` take the place of the other dice.
        """
        palette = self.palette
        canvas = Canvas(width, height)
        middle = height / 2
        gap = (width - lead) / len(LADDER)
        size = min(height - 3, gap - 1.5)
        if size < _SMALL_DIE:
            size = min(height + 0.6, gap, _SMALL_DIE - 1)
        if rating and lead:
            canvas.text(rating, (lead / 2, middle), 10, palette.ink)

        if rating and lasting:
            self._draw_die(canvas, rating, (lead + gap / 2, middle), size, palette.ink, filled=True)
            canvas.text(lasting, (lead + gap + 2, middle), 8, palette.muted, "start", REGULAR)
            return described(canvas.svg(), f"{rating}, {lasting}")

        above_the_rating = LADDER[: LADDER.index(rating)] if rating else ()
        for index, die in enumerate(LADDER):
            colour = palette.line if die in above_the_rating else palette.ink
            self._draw_die(canvas, die, (lead + (index + 0.5) * gap, middle), size, colour, filled=die == rating)
        return described(canvas.svg(), rating if lead else "")  # with no lead, the text beside it gives the rating

    def large_track(self, rating: str) -> Markup:
        """A `die_track` for large print. The dice above the rating are bare outlines, since no numeral may be faint."""
        canvas = Canvas(_LARGE_DIE_GAP * len(LADDER), _LARGE_DIE - 2)
        above_the_rating = LADDER[: LADDER.index(rating)] if rating else ()
        for index, die in enumerate(LADDER):
            centre = ((index + 0.5) * _LARGE_DIE_GAP, _LARGE_DIE / 2 - 1)
            if die in above_the_rating:
                self._draw_die(canvas, die, centre, _LARGE_DIE, self.palette.line, filled=False, numeral_size=0)
            else:
                self._draw_die(canvas, die, centre, _LARGE_DIE, self.palette.ink, die == rating, LARGE_LABEL)
        return canvas.svg()

    def ladder(self, width: float, size: float) -> Markup:
        """Every die from d12 down, with arrows between, to show how a rating steps down."""
        canvas = Canvas(width, size)
        middle = size / 2
        gap = (width - size) / (len(LADDER) - 1)
        arrows = canvas.layer(stroke=self.palette.accent, width=1.6, round=True)
        for index, die in enumerate(LADDER):
            self._draw_die(canvas, die, (middle + index * gap, middle), size, self.palette.ink, filled=True)
            if index > 0:
                x = middle + (index - 0.5) * gap
                arrows.line((x - 2, middle - 4), (x + 2, middle), (x - 2, middle + 4))
        return described(canvas.svg(), ", ".join(LADDER))

    def _draw_die(
        self,
        canvas: Canvas,
        die: str,
        centre: Point,
        size: float,
        colour: str,
        filled: bool,
        numeral_size: float | None = None,
    ) -> None:
        """Unless it is given, the numeral's size follows the die's. With 0, there is none."""
        palette = self.palette
        radius = size / 2 - 1
        fill, numeral_colour = palette.paper, colour
        is_small = size < _SMALL_DIE
        stroke_width = 0.6 if colour == palette.line or palette.line_art or is_small else 1.1
        if filled and palette.line_art:  # a heavy outline stands in for the fill, to save ink
            stroke_width = 1.4 if is_small else 2
            radius -= 0 if is_small else 0.5
        elif filled:
            fill, numeral_colour = colour, palette.paper

        x, y = centre
        shape = _BLUNT_DICE.get(die, _DICE[die]) if is_small else _DICE[die]
        layer = canvas.layer(fill, colour, stroke_width, round=True)
        layer.polygon((x + dx * radius, y + dy * radius) for dx, dy in shape.outline)
        if numeral_size is None:
            numeral_size = max(_SMALLEST_NUMERAL, size * 0.4)
        if numeral_size:
            canvas.text(die.removeprefix("d"), (x, y + shape.numeral_drop * radius), numeral_size, numeral_colour)

    @staticmethod
    def box_places(count: int, width: float, height: float) -> list[Rect]:
        """Where `boxes` puts its squares: in however many rows lets them be largest."""

        def cell_side(rows: int) -> float:
            return min(height / rows, width / math.ceil(count / rows))

        rows = max(range(1, _MOST_ROWS_OF_BOXES + 1), key=cell_side)
        columns = math.ceil(count / rows)
        side = cell_side(rows)
        margin = max(1.3, side * 0.05)
        places = []
        for index in range(count):
            row, column = divmod(index, columns)
            places.append(Rect(column * side, row * side, side, side).grown(-margin))
        return places

    def boxes(self, count: int, width: float, height: float, last: bool = False) -> Markup:
        """Boxes to tick, within this space. With `last`, the final one is marked as the one that matters."""
        palette = self.palette
        places = self.box_places(count, width, height)
        *others, final = places
        margin = places[0].x
        canvas = Canvas(max(place.right for place in places) + margin, final.bottom + margin)
        plain = canvas.layer(palette.paper, palette.ink, 0.8)
        for place in others:
            plain.rect(*place)
        final_layer = canvas.layer(palette.paper, palette.accent, 1.7) if last else plain
        final_layer.rect(*final)
        return canvas.svg()

    def clock(self, segments: int, size: float, numbered: bool = False) -> Markup:
        """A circle cut into segments, which the GM shades as a threat draws near."""
        palette = self.palette
        canvas = Canvas(size, size)
        middle = size / 2
        radius = middle - 1.5
        canvas.layer(palette.paper, palette.ink, 2).circle(middle, middle, radius)
        spokes = canvas.layer(stroke=palette.ink, width=0.9)

        def point_at(segments_from_top: float, distance: float) -> Point:
            angle = segments_from_top / segments * math.tau
            return middle + math.sin(angle) * distance, middle - math.cos(angle) * distance

        for index in range(segments):
            spokes.line((middle, middle), point_at(index, radius))
            if numbered:
                canvas.text(str(index + 1), point_at(index + 0.5, radius * 0.72), 8, palette.muted)
        return canvas.svg()

    def sign(self, name: str, size: float) -> Markup:
        """A safety card's sign: "x", "pause", "rewind" or "door"."""
        canvas = Canvas(_SIGN_SIDE, _SIGN_SIDE)
        strokes = canvas.layer(stroke=self.palette.accent, width=4 if self.palette.line_art else 12, round=True)
        for points in _SIGNS[name]:
            strokes.line(*points)
        return canvas.svg(size / _SIGN_SIDE)

    def ruled(self, width: float, height: float, gap: float = 19) -> Markup:
        """Lines to write on, counted up from the bottom."""
        canvas = Canvas(width, height)
        lines = canvas.layer(stroke=self.palette.line, width=0.5)
        for index in range(int(height // gap)):
            y = height - 0.5 - index * gap
            lines.line((0, y), (width, y))
        return canvas.svg()
