"""The silhouette of a threat or a horde, as pages ask for it. Lengths are in points."""

from markupsafe import Markup

from generator.documents.marks import Marks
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
# The most that each may take of a picture's width and height.
_FIGURE = (0.96, 0.8)
_SHADOW = (1.7, 0.98)


def _around_the_nearest(drawing: Drawing, frame: Rect, most_across: float, most_down: float) -> Rect:
    """Where a drawing stands so that its nearest figure, the one in ink, is in the middle. Others may be cut off."""
    nearest = [shape for shape in drawing.shapes if shape.fill == "ink"] or drawing.shapes
    xs = [x for shape in nearest for outline in shape.outlines for x, _ in outline.points]
    span = max(max(xs) - min(xs), drawing.width / 2)
    scale = min(frame.w * most_across / span, frame.h * most_down / drawing.height)
    left = (frame.w - (min(xs) + max(xs)) * scale) / 2
    width, height = drawing.width * scale, drawing.height * scale
    return Rect((frame.w - width) / 2 if width < frame.w else left, frame.bottom - height, width, height)


class Silhouettes(Private):
    def __init__(self, wording: Wording, palette: Palette, marks: Marks) -> None:
        self._marks = marks
        self._wording = wording
        self._palette = palette
        self._colours = colours_of(palette)
        if palette.line_art:  # the pale parts are the faces, whose outlines would be too faint to see
            self._colours["paper"] = self._colours["line"] = palette.muted

    def _drawing(self, kind: Threat | Horde) -> Drawing | None:
        return silhouette_of(self._wording.hack, self._wording.plain(kind.name))

    def _finished(self, canvas: Canvas, kind: Threat | Horde, scale: float = 1) -> Markup:
        description = self._wording.label("silhouette_of", name=self._wording.plain(kind.name))
        return self._marks.picture(described(canvas.svg(scale), description), kind.path)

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
        place(canvas, drawing, standing_in(canvas.frame.grown(-_MARGIN), drawing), self._colours)
        return self._finished(canvas, kind, scale)

    def looming(self, kind: Threat | Horde, width: float, height: float) -> Markup:
        """A picture of just that size, in which it throws a huge shadow on the wall behind."""
        drawing, palette = self._drawing(kind), self._palette
        if drawing is None:
            return Markup()
        canvas = canvas_for(palette, width, height)
        if not palette.line_art:
            shadow = _around_the_nearest(drawing, canvas.frame, *_SHADOW)
            place(canvas, drawing, shadow, {"ink": palette.line, "muted": palette.line})
        figure = _around_the_nearest(drawing, canvas.frame, *_FIGURE)
        place(canvas, drawing, figure, self._colours)
        return self._finished(canvas, kind)
