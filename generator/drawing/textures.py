"""The ways that a theme may fill a picture's large shapes."""

import zlib

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Rect, steps
from generator.press.theme import Palette


class _Clipped:
    """A texture that shows only inside a layer's shapes."""

    def __init__(self, shapes: Layer, texture: Layer) -> None:
        self.shapes, self.texture = shapes, texture

    def __str__(self) -> str:
        # An id holds for a whole HTML page, so only equal shapes may share one.
        name = f"clip-{zlib.crc32((shapes := str(self.shapes)).encode()):x}"
        clip = f'<clipPath id="{name}">{shapes}</clipPath>'
        return f'{clip}<g clip-path="url(#{name})">{self.texture}</g>' if shapes else ""


class TexturedCanvas(Canvas):
    def __init__(self, width: float, height: float, left: float, palette: Palette) -> None:
        super().__init__(width, height, left)
        self.palette = palette

    def _outlined(self, colour: str, width: float, fill: str = "") -> Layer:
        """Filling over the strokes leaves only the outline of the whole."""
        outline = self.layer(stroke=colour, width=width, round=True)
        self.layer(fill or self.palette.paper).shapes = outline.shapes
        return outline

    def _texture(
        self, shapes: Layer, colour: str, width: float, gap: float, slant: float, dotted: bool = False
    ) -> None:
        """Lines across the whole canvas. They lean `slant` over for each point up; above 1 they lie level."""
        lines, frame = self.layer(stroke=colour, width=width, dash=f"0 {gap:g}" * dotted, round=dotted), self.frame
        self._elements[-1] = _Clipped(shapes, lines)
        if slant > 1:
            for n, y in enumerate(steps(frame.y, frame.bottom, gap * (0.87 if dotted else 1))):
                lines.line((frame.x - n % 2 * gap / 2, y), (frame.right, y))
        else:
            reach = Rect(frame.x - slant * frame.h, frame.y, frame.w + slant * frame.h, frame.h)
            for x in steps(reach.x, reach.right, gap):
                lines.line((x, frame.bottom), (x + slant * frame.h, frame.y))

    def mass(self, fill: str) -> Layer:
        palette = self.palette
        if palette.line_art:
            return self._outlined(palette.line if fill == palette.paper else fill, 1.1)
        tone = {palette.line: 0, palette.muted: 1, palette.accent: 2}.get(fill)
        if tone is None:
            return self.layer(fill)
        if palette.art == "halftone":
            shapes = self.layer(palette.paper)
            self._texture(
                shapes, fill if tone == 2 else palette.ink, (1.5, 3, 5.2)[tone], (3.8, 3.8, 5.6)[tone], 2, True
            )
        elif palette.art == "engraved":
            shapes = self._outlined(fill if tone == 2 else palette.ink, (0.7, 1.3, 1.6)[tone])
            colour = fill if tone == 2 else palette.ink
            self._texture(shapes, colour, (0.25, 0.6, 0.8)[tone], (2.6, 1.9, 2.2)[tone], (2, 0.6, 2)[tone])
        else:
            shapes = self._outlined(
                palette.accent if tone != 1 else palette.ink, (0.8, 1.6, 3)[tone], palette.tint * (tone == 1)
            )
            for slant in ((0,), (), (0, 2))[tone]:
                self._texture(shapes, palette.accent, 0.3, (5, 0, 14)[tone], slant)
        return shapes
