"""The silhouette of a threat or a horde, as pages ask for it. Lengths are in points."""

from markupsafe import Markup

from generator.drawing.canvas import Canvas, described
from generator.drawing.geometry import Rect
from generator.drawing.placing import colours_of, place, standing_in
from generator.drawing.textures import canvas_for
from generator.game.records import Horde, Threat
from generator.game.wording import Wording
from generator.hack.drawings import Drawing
from generator.hack.silhouettes import silhouette_of
from generator.press.limits import Private
from generator.press.theme import Palette

# A small one is drawn this high and then reduced, so that a theme's dots and outlines do not clog it.
_LEAST_DRAWN_HEIGHT = 190
_MARGIN = 1.5  # for those outlines
_SHADOW_TOP = 0.04  # of the picture's height
_LEAST_SHADOW = 1.5  # times the figure's size


class Silhouettes(Private):
    def __init__(self, wording: Wording, palette: Palette) -> None:
        self._wording = wording
        self._palette = palette

    def _drawing(self, kind: Threat | Horde) -> Drawing | None:
        return silhouette_of(self._wording.hack, self._wording.plain(kind.name))

    def _finished(self, canvas: Canvas, kind: Threat | Horde, scale: float = 1) -> Markup:
        return described(canvas.svg(scale), self._wording.label("silhouette_of", name=self._wording.plain(kind.name)))

    def has(self, kind: Threat | Horde) -> bool:
        return self._drawing(kind) is not None

    def html(self, kind: Threat | Horde, width: float, height: float) -> Markup:
        """As large as it can be in that much room, with no space above it. Nothing, if there is no drawing."""
        drawing = self._drawing(kind)
        if drawing is None:
            return Markup()
        height = standing_in(Rect(0, 0, width, height), drawing).h
        scale = min(1, height / _LEAST_DRAWN_HEIGHT)
        canvas = canvas_for(self._palette, width / scale, height / scale)
        place(canvas, drawing, standing_in(canvas.frame.grown(-_MARGIN), drawing), colours_of(self._palette))
        return self._finished(canvas, kind, scale)

    def looming(self, kind: Threat | Horde, width: float, height: float) -> Markup:
        """A picture of just that size, in which it throws a huge shadow on the wall behind."""
        drawing, palette = self._drawing(kind), self._palette
        if drawing is None:
            return Markup()
        canvas = canvas_for(palette, width, height)
        figure = standing_in(Rect(width * 0.02, height * 0.12, width * 0.96, height * 0.88), drawing)
        if not palette.line_art:
            top = height * _SHADOW_TOP
            scale = max(_LEAST_SHADOW, (height - top) / figure.h)
            shadow = Rect((width - figure.w * scale) / 2, top, figure.w * scale, figure.h * scale)
            place(canvas, drawing, shadow, {"ink": palette.line, "muted": palette.line})
        place(canvas, drawing, figure, colours_of(palette))
        return self._finished(canvas, kind)
