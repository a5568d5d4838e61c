"""Dice, boxes, clocks and ruled lines."""

import math
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from generator.dice import LADDER
from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point, Rect
from generator.press.theme import Palette

# Outlines in a square from -1 to 1, and how far below its centre each numeral sits.
_DICE: dict[str, tuple[list[Point], float]] = {
    "d4": ([(0, -0.95), (1.02, 0.82), (-1.02, 0.82)], 0.24),
    "d6": ([(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)], 0),
    "d8": ([(0, -1), (0.92, 0), (0, 1), (-0.92, 0)], 0),
    "d10": ([(0, -1), (0.95, 0.12), (0.95, 0.3), (0, 0.95), (-0.95, 0.3), (-0.95, 0.12)], 0.1),
    "d12": ([(0, -0.98), (0.98, -0.27), (0.6, 0.88), (-0.6, 0.88), (-0.98, -0.27)], 0.05),
}
_SIGNS: dict[str, list[list[Point]]] = {
    "x": [[(12, 12), (88, 88)], [(12, 88), (88, 12)]],
    "pause": [[(34, 14), (34, 86)], [(66, 14), (66, 86)]],
    "rewind": [[(46, 18), (14, 50), (46, 82)], [(84, 18), (52, 50), (84, 82)]],
    "door": [[(48, 12), (12, 12), (12, 88), (48, 88)], [(38, 50), (88, 50)], [(70, 32), (88, 50), (70, 68)]],
}
_SMALLEST_NUMERAL = 6.8


@dataclass
class Symbols:
    palette: Palette

    def __post_init__(self) -> None:
        self.rated_track = lru_cache(maxsize=256)(self._rated_track)  # a sheet has twelve, and a run has thousands

    def _die(self, canvas: Canvas, die: str, at: Point, size: float, colour: str, filled: bool) -> None:
        outline, drop = _DICE[die]
        radius, paper = size / 2 - 1, self.palette.paper
        weight = 0.6 if colour == self.palette.line or self.palette.line_art else 1.1
        if filled and self.palette.line_art:
            filled, weight, radius = False, 2, radius - 0.5
        layer = canvas.layer(colour if filled else paper, colour, weight, round=True)
        layer.polygon((at[0] + x * radius, at[1] + y * radius) for x, y in outline)
        numeral = max(_SMALLEST_NUMERAL, size * 0.4)
        canvas.text(die[1:], (at[0], at[1] + drop * radius), numeral, paper if filled else colour)

    def die(self, die: str, size: float, accent: bool = False) -> Markup:
        canvas = Canvas(size, size)
        self._die(canvas, die, (size / 2, size / 2), size, self.palette.accent if accent else self.palette.ink, True)
        return canvas.svg()

    def die_track(self, rating: str, width: float, height: float) -> Markup:
        return self.rated_track(rating, width, height, 0)

    def _rated_track(self, rating: str, width: float, height: float, lead: float, lasting: str = "") -> Markup:
        """The dice from d12 down, after `lead` points for the rating in figures.

        The rating is solid and those above it faint; with no rating, all are open. `lasting` takes the place of the
        other dice for one that never steps down.
        """
        canvas, gap = Canvas(width, height), (width - lead) / len(LADDER)
        if rating and lead:
            canvas.text(rating, (lead / 2, height / 2), 10, self.palette.ink)
        for n, die in enumerate([rating] if lasting and rating else LADDER):
            colour = self.palette.line if rating and not lasting and n < LADDER.index(rating) else self.palette.ink
            at = (lead + (n + 0.5) * gap, height / 2)
            self._die(canvas, die, at, min(height - 3, gap - 1.5), colour, die == rating)
        if lasting and rating:
            canvas.text(lasting, (lead + gap + 2, height / 2), 8, self.palette.muted, "start", 400)
        return canvas.svg()

    def ladder(self, width: float, size: float) -> Markup:
        canvas, gap = Canvas(width, size), (width - size) / (len(LADDER) - 1)
        arrows = canvas.layer(stroke=self.palette.accent, width=1.6, round=True)
        for n, die in enumerate(LADDER):
            self._die(canvas, die, (size / 2 + n * gap, size / 2), size, self.palette.ink, True)
            if n:
                x, y = size / 2 + (n - 0.5) * gap, size / 2
                arrows.line((x - 2, y - 4), (x + 2, y), (x - 2, y + 4))
        return canvas.svg()

    @staticmethod
    def box_places(count: int, width: float, height: float) -> list[Rect]:
        """Squares as large as the space allows."""

        def side(rows: int) -> float:
            return min(height / rows, width / math.ceil(count / rows))

        rows = max((1, 2, 3), key=side)
        gap, across = side(rows), math.ceil(count / rows)
        cells = (Rect(n % across * gap, n // across * gap, gap, gap) for n in range(count))
        return [cell.grown(-max(1.3, gap * 0.05)) for cell in cells]

    def boxes(self, count: int, width: float, height: float, last: bool = False) -> Markup:
        """With `last`, the final one is marked as the one that matters."""
        *places, final = self.box_places(count, width, height)
        margin = (places or [final])[0].x
        canvas = Canvas(max(each.right for each in (*places, final)) + margin, final.bottom + margin)
        plain = canvas.layer(self.palette.paper, self.palette.ink, 0.8)
        for place in places:
            plain.rect(*place)
        (canvas.layer(self.palette.paper, self.palette.accent, 1.7) if last else plain).rect(*final)
        return canvas.svg()

    def clock(self, segments: int, size: float, numbered: bool = False) -> Markup:
        canvas, middle, radius = Canvas(size, size), size / 2, size / 2 - 1.5
        canvas.layer(self.palette.paper, self.palette.ink, 2).circle(middle, middle, radius)
        spokes = canvas.layer(stroke=self.palette.ink, width=0.9)

        def towards(turn: float, reach: float) -> Point:
            return middle + math.sin(turn * math.tau) * reach, middle - math.cos(turn * math.tau) * reach

        for n in range(segments):
            spokes.line((middle, middle), towards(n / segments, radius))
            if numbered:
                canvas.text(str(n + 1), towards((n + 0.5) / segments, radius * 0.72), 8, self.palette.muted)
        return canvas.svg()

    def sign(self, name: str, size: float) -> Markup:
        """A safety card's sign."""
        canvas = Canvas(100, 100)
        strokes = canvas.layer(stroke=self.palette.accent, width=4 if self.palette.line_art else 12, round=True)
        for points in _SIGNS[name]:
            strokes.line(*points)
        return canvas.svg(size / 100)

    def ruled(self, width: float, height: float, gap: float = 19) -> Markup:
        """Lines to write on, counted up from the bottom."""
        canvas = Canvas(width, height)
        lines = canvas.layer(stroke=self.palette.line, width=0.5)
        for n in range(int(height // gap)):
            lines.line((0, height - 0.5 - n * gap), (width, height - 0.5 - n * gap))
        return canvas.svg()
