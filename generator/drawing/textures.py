"""The ways that a theme may fill a picture's large shapes: outlines, dots, engraved lines or a wire grid.

A picture has three tones besides ink and paper: the palette's `line` for what is far off, `muted` for what is nearer,
and `accent` for the sun and for fire. Each style has a texture for each tone.
"""

import zlib

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Rect, steps
from generator.press.theme import Palette

_ROW_HEIGHT_OF_DOTS = 0.87  # as a share of their gap, so that each is as far from all six of its neighbours


class _ClippedTexture:
    """A texture that shows only inside a layer's shapes."""

    def __init__(self, shapes: Layer, texture: Layer) -> None:
        self.shapes = shapes
        self.texture = texture

    def __str__(self) -> str:
        shapes = str(self.shapes)
        if not shapes:
            return ""
        # An id holds for a whole HTML page, so only equal shapes may share one.
        name = f"clip-{zlib.crc32(shapes.encode()):x}"
        return f'<clipPath id="{name}">{shapes}</clipPath><g clip-path="url(#{name})">{self.texture}</g>'


class TexturedCanvas(Canvas):
    """A canvas whose `mass` layers are drawn in the palette's style of art."""

    def __init__(self, width: float, height: float, left: float, palette: Palette) -> None:
        super().__init__(width, height, left)
        self.palette = palette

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
        strokes = self.layer(stroke=colour, width=width, round=True)
        fills = self.layer(fill or self.palette.paper)
        fills.shapes = strokes.shapes  # one list, so that it gets each shape that is added later
        return strokes

    def _texture_layer(self, shapes: Layer, colour: str, width: float, dot_gap: float = 0) -> Layer:
        """A layer of strokes that may cross the whole canvas, but will show only inside `shapes`."""
        dash = f"0 {dot_gap:g}" if dot_gap else ""  # a dash of no length, with round ends, is a dot
        texture = self.layer(stroke=colour, width=width, dash=dash, round=bool(dot_gap))
        self._elements[-1] = _ClippedTexture(shapes, texture)
        return texture

    def _add_dots(self, shapes: Layer, colour: str, size: float, gap: float) -> None:
        dots = self._texture_layer(shapes, colour, size, dot_gap=gap)
        self._rule_rows(dots, gap * _ROW_HEIGHT_OF_DOTS, stagger=gap / 2)

    def _add_level_lines(self, shapes: Layer, colour: str, width: float, gap: float) -> None:
        self._rule_rows(self._texture_layer(shapes, colour, width), gap, stagger=gap / 2)

    def _rule_rows(self, layer: Layer, gap: float, stagger: float) -> None:
        """Lines across the canvas, every other one of which starts `stagger` further left."""
        frame = self.frame
        for row, y in enumerate(steps(frame.y, frame.bottom, gap)):
            left = frame.x - stagger if row % 2 else frame.x
            layer.line((left, y), (frame.right, y))

    def _add_upright_lines(self, shapes: Layer, colour: str, width: float, gap: float, slant: float = 0) -> None:
        """They lean `slant` points to the right for each point up."""
        lines = self._texture_layer(shapes, colour, width)
        frame = self.frame
        lean = slant * frame.h
        feet = Rect(frame.x - lean, frame.y, frame.w + lean, frame.h)
        for x in steps(feet.x, feet.right, gap):
            lines.line((x, frame.bottom), (x + lean, frame.y))


class PosterCanvas(TexturedCanvas):
    """For a picture that fills a page. In outline it has a firmer line, since light shapes have no dark to lie on."""

    def __init__(self, frame: Rect, palette: Palette, scale: float) -> None:
        super().__init__(frame.w, frame.h, frame.x, palette)
        self.frame = frame
        self._scale = scale

    def mass(self, fill: str) -> Layer:
        palette = self.palette
        if palette.line_art:
            colour = fill if fill in (palette.ink, palette.accent) else palette.muted
            return self._outlined(colour, width=round((1.1 if colour == palette.muted else 2) / self._scale, 1))
        return self.layer(fill) if palette.art == "solid" else super().mass(fill)


def canvas_for(palette: Palette, width: float, height: float, left: float = 0) -> Canvas:
    """A canvas for a picture in the palette's style of art."""
    if palette.line_art or palette.art != "solid":
        return TexturedCanvas(width, height, left, palette)
    return Canvas(width, height, left)
