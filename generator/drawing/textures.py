"""The ways that a theme may fill a picture's large shapes: outlines, dots, engraved lines or a wire grid.

A picture has three tones besides ink and paper: the palette's `line` for what is far off, `muted` for what is nearer,
and `accent` for the sun and for fire. Each style has a texture for each tone.
"""

import math
import re
import zlib
from collections.abc import Callable
from functools import partial

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Rect
from generator.press.theme import Palette

_NUMBER = re.compile(r"-?[\d.]+")
_FINEST_GRAIN = 0.6  # as a share of the usual; a laser printer clogs on any finer
_ROW_HEIGHT_OF_DOTS = 0.87  # as a share of their gap, so that each is as far from all six of its neighbours
_NARROWEST_TUBE = 4  # in widths of the pen; any narrower, and its two sides would print as one heavy line


def _bounds(shapes: Layer, frame: Rect) -> Rect:
    """The part of the frame that the shapes may touch. It has no size if they are outside."""
    numbers = [float(number) for number in _NUMBER.findall(" ".join(shapes.shapes))]
    xs, ys = numbers[::2], numbers[1::2]
    left, top = max(frame.x, min(xs)), max(frame.y, min(ys))
    return Rect(left, top, max(0, min(frame.right, max(xs)) - left), max(0, min(frame.bottom, max(ys)) - top))


def _multiples(start: float, stop: float, gap: float) -> range:
    """Rulings keep to one grid, so that they run on from shape to shape and from panel to panel."""
    return range(math.floor(start / gap), math.ceil(stop / gap) + 1)


def _rule_rows(gap: float, pitch: float, lines: Layer, box: Rect) -> None:
    """Dashes along a row are `pitch` apart, and every other row starts half of that further left."""
    for row in _multiples(box.y, box.bottom, gap):
        left = (math.floor(box.x / pitch) - row % 2 / 2) * pitch
        lines.line((left, row * gap), (box.right + pitch, row * gap))


def _rule_uprights(gap: float, slant: float, lines: Layer, box: Rect) -> None:
    """They lean `slant` points to the right for each point up."""
    for column in _multiples(box.x + slant * box.y, box.right + slant * box.bottom, gap):
        lines.line(*((column * gap - slant * y, y) for y in (box.bottom, box.y)))


class _ClippedTexture:
    """A texture that shows only inside a layer's shapes. It is ruled last, when their extent is known."""

    def __init__(self, shapes: Layer, attributes: str, rule: Callable[[Layer, Rect], None], frame: Rect) -> None:
        self.shapes, self.attributes, self.rule, self.frame = shapes, attributes, rule, frame

    def __str__(self) -> str:
        shapes = str(self.shapes)
        box = _bounds(self.shapes, self.frame) if shapes else None
        if not (box and box.w and box.h):
            return ""
        texture = Layer(self.attributes)
        self.rule(texture, box)
        # An id holds for a whole HTML page, so only equal shapes may share one.
        name = f"clip-{zlib.crc32(shapes.encode()):x}"
        return f'<clipPath id="{name}">{shapes}</clipPath><g clip-path="url(#{name})">{texture}</g>'


class TexturedCanvas(Canvas):
    """A canvas whose `mass` layers are drawn in the palette's style of art."""

    _pen = 0.7  # in line art, a little more than shows of an outline, whose inner half is filled over

    def __init__(self, width: float, height: float, left: float, palette: Palette) -> None:
        super().__init__(width, height, left)
        self.palette = palette
        self._grain = 1.0  # the size of its textures and outlines

    def mass(self, fill: str) -> Layer:
        palette = self.palette
        if palette.line_art:
            return self._outlined(palette.line if fill == palette.paper else fill, width=1.1)
        if fill not in (palette.accent, palette.muted, palette.line):
            return self.layer(fill)
        if palette.art == "halftone":
            return self._halftone(fill)
        if palette.art == "engraved":
            return self._engraved(fill)
        return self._wire(fill)

    def stroke(self, colour: str, width: float, is_edge: bool) -> Layer:
        if not self.palette.line_art:
            return super().stroke(colour, width, is_edge)
        pen = round(self._pen * self._grain, 2)
        if is_edge or width < _NARROWEST_TUBE * pen:
            return super().stroke(colour, min(width, pen), is_edge)
        # A hose or a limb keeps its thickness, as a hollow tube.
        sides = super().stroke(colour, width, is_edge)
        hollow = super().stroke(self.palette.paper, round(width - 2 * pen, 2), is_edge)
        hollow.shapes = sides.shapes
        return sides

    def _halftone(self, tone: str) -> Layer:
        palette = self.palette
        shapes = self.layer(palette.paper)
        if tone == palette.accent:
            self._add_dots(shapes, palette.accent, size=5.2, gap=5.6)
        elif tone == palette.muted:
            self._add_dots(shapes, palette.ink, size=3, gap=3.8)
        else:
            self._add_dots(shapes, palette.ink, size=1.5, gap=3.8)
        return shapes

    def _engraved(self, tone: str) -> Layer:
        palette = self.palette
        if tone == palette.accent:
            shapes = self._outlined(palette.accent, width=1.6)
            self._add_level_lines(shapes, palette.accent, width=0.8, gap=2.2)
        elif tone == palette.muted:
            shapes = self._outlined(palette.ink, width=1.3)
            self._add_upright_lines(shapes, palette.ink, width=0.6, gap=1.9, slant=0.6)
        else:
            shapes = self._outlined(palette.ink, width=0.7)
            self._add_level_lines(shapes, palette.ink, width=0.25, gap=2.6)
        return shapes

    def _wire(self, tone: str) -> Layer:
        palette = self.palette
        if tone == palette.accent:
            shapes = self._outlined(palette.accent, width=3)
            self._add_upright_lines(shapes, palette.accent, width=0.3, gap=14)
            self._add_level_lines(shapes, palette.accent, width=0.3, gap=14)
        elif tone == palette.muted:
            shapes = self._outlined(palette.ink, width=1.6, fill=palette.tint)
        else:
            shapes = self._outlined(palette.accent, width=0.8)
            self._add_upright_lines(shapes, palette.accent, width=0.3, gap=5)
        return shapes

    def _outlined(self, colour: str, width: float, fill: str = "") -> Layer:
        """A layer whose shapes are stroked and then filled over, which leaves only the outline of the whole."""
        strokes = self.layer(stroke=colour, width=round(width * self._grain, 2), round=True)
        fills = self.layer(fill or self.palette.paper)
        fills.shapes = strokes.shapes  # one list, so that it gets each shape that is added later
        return strokes

    def _add_texture(
        self, shapes: Layer, colour: str, width: float, rule: Callable[[Layer, Rect], None], dot_gap: float = 0
    ) -> None:
        dash = f"0 {dot_gap:g}" if dot_gap else ""  # a dash of no length, with round ends, is a dot
        pen = self.layer(stroke=colour, width=round(width * self._grain, 2), dash=dash, round=bool(dot_gap))
        self._elements[-1] = _ClippedTexture(shapes, pen.attributes, rule, self.frame)

    def _add_dots(self, shapes: Layer, colour: str, size: float, gap: float) -> None:
        gap = round(gap * self._grain, 1)
        self._add_texture(shapes, colour, size, partial(_rule_rows, gap * _ROW_HEIGHT_OF_DOTS, gap), dot_gap=gap)

    def _add_level_lines(self, shapes: Layer, colour: str, width: float, gap: float) -> None:
        self._add_texture(shapes, colour, width, partial(_rule_rows, gap * self._grain, gap))

    def _add_upright_lines(self, shapes: Layer, colour: str, width: float, gap: float, slant: float = 0) -> None:
        self._add_texture(shapes, colour, width, partial(_rule_uprights, gap * self._grain, slant))


class PosterCanvas(TexturedCanvas):
    """For a picture that fills a page. In outline it has a firmer line, since light shapes have no dark to lie on."""

    _pen = 1.0

    def __init__(self, frame: Rect, palette: Palette, scale: float) -> None:
        super().__init__(frame.w, frame.h, frame.x, palette)
        self.frame = frame
        self.solid_colours: tuple[str, ...] = ()  # for now, these are neither outlined nor textured
        self._grain = min(1, max(_FINEST_GRAIN, scale)) / scale

    def mass(self, fill: str) -> Layer:
        palette = self.palette
        if fill in self.solid_colours:
            return self.layer(fill)
        if palette.line_art:
            colour = {palette.tint: palette.line, palette.paper: palette.muted}.get(fill, fill)
            return self._outlined(colour, width=1.1 if colour == palette.muted else 1.8)
        return self.layer(fill) if palette.art == "solid" else super().mass(fill)

    def stroke(self, colour: str, width: float, is_edge: bool) -> Layer:
        if colour in self.solid_colours:
            return self.layer(stroke=colour, width=width, round=True)
        return super().stroke(colour, width, is_edge)


def canvas_for(palette: Palette, width: float, height: float, left: float = 0) -> Canvas:
    """A canvas for a picture in the palette's style of art."""
    if palette.line_art or palette.art != "solid":
        return TexturedCanvas(width, height, left, palette)
    return Canvas(width, height, left)
