"""What a composition paints on. It speaks of tones, and the theme decides how each is printed."""

import math
from collections.abc import Mapping

from markupsafe import Markup

from generator.drawing.canvas import Layer
from generator.drawing.covers.subject import Subject
from generator.drawing.cutting import hole
from generator.drawing.geometry import Point, Rect
from generator.drawing.placing import Colours, colours_of, place, place_outline, standing_in
from generator.drawing.skies import SKIES, draw_birds
from generator.drawing.textures import PosterCanvas
from generator.hack.drawings import Drawing, Tone
from generator.press.theme import Palette
from generator.seeds import Stream

ROOM = Rect(0, 0, 600, 450)
Tones = Mapping[Tone, Tone]  # the tone in which to paint each of a drawing's own
_OVERSHOOT = 8  # past the edge, so that no outline shows there
_FAR = 200  # a wall's opening may run past the view, but not past the wall
_THIN = 0.9  # points
_INTO_THE_CORNERS = 1.13  # few things fill the corners of their box, so those may stick out of an oval
_KEYLINE = 7
_CONTOUR = 4.6


def flat(body: Tone, openings: Tone) -> Tones:
    """For something far off, or in silhouette: its dark tones become one, and its light ones another."""
    return {"ink": body, "muted": body, "line": openings, "tint": openings, "paper": openings, "accent": openings}


class Stage:
    def __init__(self, subject: Subject, palette: Palette, view: Rect, scale: float, band: float) -> None:
        """`view` is all that shows above the `band`, and `scale` is how many points each of its units is."""
        self.subject, self.palette = subject, palette
        self.view = view.grown(_OVERSHOOT)
        self.stream = Stream("cover", subject.seed)
        self.colours = colours_of(palette)
        self.spare = 0.0  # free height above the room
        self.tone: Tone = "paper"  # under the title
        self.canvas = PosterCanvas(view._replace(h=view.h + band), palette, scale)
        self._band = Rect(view.x, view.bottom, view.w, band)
        self._scale = scale

    def taller(self, box: Rect) -> Rect:
        """With its top raised into the spare height."""
        return Rect(box.x, box.y - self.spare, box.w, box.h + self.spare)

    def fill(self, tone: Tone) -> Layer:
        """A new layer of shapes, over everything so far."""
        # In outline, a tint is the paper's own colour, and would be drawn as firmly.
        return self.canvas.mass(self.colours["line" if tone == "tint" and self.palette.line_art else tone])

    def stroke(self, tone: Tone, width: float) -> Layer:
        """A new layer of lines. A theme that saves ink draws them thin, so fill whatever has bulk."""
        if self.palette.line_art:
            tone, width = "muted" if tone in ("paper", "tint") else tone, min(width, _THIN / self._scale)
        return self.canvas.layer(stroke=self.colours[tone], width=width, round=True)

    def layer(self, tone: Tone, edge: Tone, width: float) -> Layer:
        """A new layer of shapes that each have an outline, and so no texture."""
        if self.palette.line_art:
            return self.fill(edge)
        return self.canvas.layer(self.colours[tone], self.colours[edge], width, round=True)

    def keyline(self, tone: Tone) -> Layer:
        """A new layer that leaves a margin round its shapes, which parts them from whatever is behind."""
        colour = self.palette.paper if self.palette.line_art else self.colours[tone]
        return self.canvas.layer(stroke=colour, width=_KEYLINE, round=True)

    def ground(self, tone: Tone) -> None:
        """Floods the view. The title stands on this."""
        self.tone = tone
        self.fill(tone).rect(*self.view)

    def wall(self, tone: Tone, around: list[Point]) -> None:
        """Floods the view, but for one opening. The title stands on this."""
        self.tone = tone
        hole(self.fill(tone).rect(*self.view.grown(_FAR)), around)

    def coloured(self, tones: Tones | None) -> Colours:
        return {own: self.colours[tone] for own, tone in tones.items()} if tones else self.colours

    def put(
        self,
        drawing: Drawing,
        box: Rect,
        tones: Tones | None = None,
        is_flipped: bool = False,
        turn: float = 0,
        keyline: Tone | None = None,
    ) -> Rect:
        """Stands a drawing in the box, as large as fits, and says where. A `keyline` parts it from a dark ground."""
        at = standing_in(box, drawing)
        if keyline:
            place_outline(self.keyline(keyline), drawing, at, is_flipped, turn)
        place(self.canvas, drawing, at, self.coloured(tones), is_flipped, turn)
        return at

    def emblem(self, box: Rect, turn: float = 0, keyline: Tone | None = None) -> Rect:
        """In its own colours, and never mirrored. With no emblem, it draws nothing and gives back the box."""
        drawing = self.subject.emblem
        if drawing is None:
            return box
        at = standing_in(box, drawing)
        if self.palette.line_art:
            # Among outlines, a heavy one is all that can bring it forward.
            for colour, width in ((self.palette.paper, 2 * _KEYLINE), (self.palette.ink, _CONTOUR)):
                place_outline(self.canvas.layer(stroke=colour, width=width, round=True), drawing, at, turn=turn)
        self.canvas.solid_colours = (self.palette.accent,)
        self.put(drawing, at, turn=turn, keyline=None if self.palette.line_art else keyline)
        self.canvas.solid_colours = ()
        return at

    def emblem_within(self, oval: Rect, turn: float = 0, keyline: Tone | None = None) -> None:
        """In the middle of the oval that fills this box."""
        if drawing := self.subject.emblem:
            scale = _INTO_THE_CORNERS / math.hypot(drawing.width / oval.w, drawing.height / oval.h)
            scale = min(scale, 0.92 * oval.w / drawing.width, 0.92 * oval.h / drawing.height)
            self.emblem(Rect.around(oval.centre, drawing.width * scale, drawing.height * scale), turn, keyline)

    def sky(self, air: Rect, over: Tone | None = None, is_bounded: bool = False) -> None:
        """Birds, smoke or whatever the mission has. It rises from the foot of `air`, `over` the ground or that tone.

        Searchlights need the whole height of a light sky. Over the accent, or if it `is_bounded`, there are birds.
        """
        palette, name = self.palette, self.subject.sky
        is_on_accent = (over or self.tone) == "accent"
        if is_on_accent:
            palette = palette.model_copy(update={"accent": palette.paper, "line": palette.muted})
        if name == "searchlights" and (is_on_accent or is_bounded):
            name = "birds"
        SKIES.get(name, draw_birds)(self.canvas, air, Stream("sky", self.subject.seed, air.x), palette)

    def lettering_on(self, tone: Tone) -> str:
        """A theme's textures are light, so only solid dark tones take light letters."""
        palette = self.palette
        is_dark = tone == "ink" or (palette.art == "solid" and tone in ("accent", "muted"))
        if palette.line_art or tone in ("paper", "tint"):
            return ""
        return palette.paper if is_dark else palette.ink

    def finish(self, is_framed: bool = True) -> Markup:
        if self._band.h:
            self.fill("ink").rect(self.view.x, self._band.y - 1, self.view.w, self._band.h + _OVERSHOOT)
        if self.palette.line_art and is_framed:
            self.stroke("ink", 1).rect(*self.canvas.frame.grown(-0.6))
        return self.canvas.svg(self._scale)
