"""Builds SVG with one element a style, because WeasyPrint's cost is per element."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Self

from fontTools.ttLib import TTFont
from markupsafe import Markup, escape

from generator.drawing.geometry import Point, Rect
from generator.press.fonts import advances_of
from generator.press.theme import font_folder

LABEL_FONT = "Press Label"
_LABEL_FILES = {400: "FiraSansCondensed-Regular.ttf", 700: "FiraSansCondensed-Bold.ttf"}


def label_font(weight: int) -> Path:
    return font_folder("fira_sans_condensed") / _LABEL_FILES[weight]


@cache
def _advances(weight: int) -> dict[str, float]:
    with TTFont(label_font(weight), lazy=True) as font:
        return advances_of(font)


def text_width(text: str, size: float, weight: int = 700) -> float:
    advances = _advances(weight)
    return sum(advances.get(letter, 1) for letter in text) * size


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 1):g}" for value in values)


class Layer:
    """Shapes that share a fill and a stroke."""

    def __init__(self, attributes: str) -> None:
        self.attributes = attributes
        self.shapes: list[str] = []

    def line(self, *points: Point) -> Self:
        self.shapes.append("M" + " L".join([f"{x:.1f} {y:.1f}" for x, y in points]))
        return self

    def polygon(self, points: Iterable[Point]) -> Self:
        corners = list(points)
        # Every shape winds the same way, so that overlaps fill and do not cut holes.
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(corners, corners[1:] + corners[:1], strict=True))
        self.line(*(corners if area >= 0 else reversed(corners))).shapes[-1] += "Z"
        return self

    def rect(self, x: float, y: float, w: float, h: float) -> Self:
        return self.polygon([(x, y), (x + w, y), (x + w, y + h), (x, y + h)])

    def curve(self, start: Point, *controls_and_ends: Point) -> Self:
        points = [_numbers(*point) for point in controls_and_ends]
        steps = (" C" + " ".join(points[n : n + 3]) for n in range(0, len(points), 3))
        self.shapes.append(f"M{_numbers(*start)}{''.join(steps)}")
        return self

    def circle(self, x: float, y: float, r: float) -> Self:
        k = r * 0.5523
        ring = [
            (r, k),
            (k, r),
            (0, r),
            (-k, r),
            (-r, k),
            (-r, 0),
            (-r, -k),
            (-k, -r),
            (0, -r),
            (k, -r),
            (r, -k),
            (r, 0),
        ]
        self.curve((x + r, y), *((x + dx, y + dy) for dx, dy in ring)).shapes[-1] += "Z"
        return self

    def __str__(self) -> str:
        return f'<path data-quick {self.attributes} d="{"".join(self.shapes)}"/>' if self.shapes else ""


class Canvas:
    def __init__(self, width: float, height: float, left: float = 0) -> None:
        self.frame = Rect(left, 0, width, height)
        self._elements: list[object] = []

    def layer(
        self, fill: str = "none", stroke: str = "", width: float = 1, dash: str = "", round: bool = False
    ) -> Layer:
        """A new layer, over everything so far."""
        attributes = f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else "")
        attributes += f' stroke-dasharray="{dash}"' if dash else ""
        attributes += ' stroke-linecap="round" stroke-linejoin="round"' if round else ""
        self._elements.append(layer := Layer(attributes))
        return layer

    def mass(self, fill: str) -> Layer:
        """A layer for large shapes, which line art outlines."""
        return self.layer(fill)

    def text(self, text: str, at: Point, size: float, fill: str, anchor: str = "middle", weight: int = 700) -> None:
        """`at` is halfway up the capitals."""
        # WeasyPrint's own `text-anchor` wraps each label in a form, whose edge PDFium clips.
        left = at[0] - (text_width(text, size, weight) / 2 if anchor == "middle" else 0)
        place = f'x="{left:.1f}" y="{at[1] + size * 0.345:.1f}"'
        font = f'font-family="{LABEL_FONT}" font-size="{size:.2f}" font-weight="{weight}"'
        self._elements.append(f'<text data-quick {place} {font} fill="{fill}">{escape(text)}</text>')

    def svg(self, scale: float = 1) -> Markup:
        size = f'width="{self.frame.w * scale:.1f}pt" height="{self.frame.h * scale:.1f}pt"'
        return Markup(f'<svg {size} viewBox="{_numbers(*self.frame)}">{"".join(map(str, self._elements))}</svg>')
