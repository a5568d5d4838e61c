"""Dice, boxes, clocks and ruled lines."""

import math
from dataclasses import dataclass

from markupsafe import Markup

from generator.dice import LADDER
from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point
from generator.press.theme import Palette

# Outlines in a square from -1 to 1, and how far below its centre each numeral sits.
_DICE: dict[str, tuple[list[Point], float]] = {
    "d4": ([(0, -0.95), (1.02, 0.82), (-1.02, 0.82)], 0.24),
    "d6": ([(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)], 0),
    "d8": ([(0, -1), (0.92, 0), (0, 1), (-0.92, 0)], 0),
    "d10": ([(0, -1), (0.95, 0.12), (0.95, 0.3), (0, 0.95), (-0.95, 0.3), (-0.95, 0.12)], 0.1),
    "d12": ([(0, -0.98), (0.98, -0.27), (0.6, 0.88), (-0.6, 0.88), (-0.98, -0.27)], 0.05),
}
_SMALLEST_NUMERAL = 6.8


@dataclass
class Symbols:
    palette: Palette

    def _die(self, canvas: Canvas, die: str, at: Point, size: float, colour: str, filled: bool) -> None:
        outline, drop = _DICE[die]
        radius, paper = size / 2 - 1, self.palette.paper
        layer = canvas.layer(
            colour if filled else paper, colour, 0.7 if colour == self.palette.line else 1.1, round=True
        )
        layer.polygon((at[0] + x * radius, at[1] + y * radius) for x, y in outline)
        numeral = max(_SMALLEST_NUMERAL, size * 0.4)
        canvas.text(die[1:], (at[0], at[1] + drop * radius), numeral, paper if filled else colour)

    def die(self, die: str, size: float, accent: bool = False) -> Markup:
        canvas = Canvas(size, size)
        self._die(canvas, die, (size / 2, size / 2), size, self.palette.accent if accent else self.palette.ink, True)
        return canvas.svg()

    def die_track(self, rating: str, width: float, height: float) -> Markup:
        """The dice from d12 down. The rating is solid and those above it faint; with no rating, all are open."""
        canvas, gap = Canvas(width, height), width / len(LADDER)
        for n, die in enumerate(LADDER):
            colour = self.palette.line if rating and n < LADDER.index(rating) else self.palette.ink
            self._die(canvas, die, ((n + 0.5) * gap, height / 2), min(height - 3, gap - 2), colour, die == rating)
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

    def boxes(self, count: int, width: float, height: float, last: bool = False) -> Markup:
        """Boxes as large as the space allows. With `last`, the final one is marked as the one that matters."""

        def side(rows: int) -> float:
            return min(height / rows, width / math.ceil(count / rows))

        rows = max((1, 2, 3), key=side)
        gap, across = side(rows), math.ceil(count / rows)
        canvas = Canvas(gap * across, gap * rows)
        plain = canvas.layer(self.palette.paper, self.palette.ink, 1.2 if gap > 20 else 0.8)
        final = canvas.layer(self.palette.paper, self.palette.accent, 2.4 if gap > 20 else 1.7)
        for n in range(count):
            margin = max(1.3, gap * 0.07)
            layer = final if last and n == count - 1 else plain
            layer.rect(n % across * gap + margin, n // across * gap + margin, gap - 2 * margin, gap - 2 * margin)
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

    def ruled(self, width: float, height: float, gap: float = 19) -> Markup:
        """Lines to write on, counted up from the bottom."""
        canvas = Canvas(width, height)
        lines = canvas.layer(stroke=self.palette.line, width=0.5)
        for n in range(int(height // gap)):
            lines.line((0, height - 0.5 - n * gap), (width, height - 0.5 - n * gap))
        return canvas.svg()
