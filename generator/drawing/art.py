"""Covers, page headers and the screen's panorama, each composed from back to front."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from generator.drawing.canvas import Canvas
from generator.drawing.covers import Cover, draw_cover
from generator.drawing.covers.subject import Subject, subject_of
from generator.drawing.figures import draw_figures
from generator.drawing.foregrounds import draw_crag, draw_promenade, draw_street_of_the_dead, draw_tower
from generator.drawing.geometry import Rect, steps
from generator.drawing.skies import BEHIND_THE_SUN, SKIES, draw_birds
from generator.drawing.skyline import Profile, draw_skyline
from generator.drawing.textures import canvas_for
from generator.game.records import Mission
from generator.hack.model import Hack
from generator.press.theme import Palette
from generator.seeds import Stream


class _Sun(NamedTuple):
    """A scene's sun. Everything else in the scene is sized by its radius."""

    x: float
    y: float
    radius: float

    @property
    def metre(self) -> float:
        return self.radius / 62

    @property
    def person_height(self) -> float:
        return self.radius * 0.36


@dataclass
class Art:
    """The pictures that templates know as `art`.

    Sizes are in points. `band` is the height of a solid strip at the foot, for lettering, and `party` is a head count.
    """

    palette: Palette
    _hack: Hack
    _subject: Subject | None = None

    @property
    def scenery(self) -> str:
        return self._hack.settings.scenery

    def of(self, mission: Mission | None, party: int = 4) -> "Art":
        """The same pictures, showing this adventure."""
        return replace(self, _subject=subject_of(self._hack, mission, party)) if mission else self

    def cover(self, seed: str, width: float, height: float, band: float, title: float = 0) -> Cover:
        """`title` is the height to keep clear for one."""
        subject = self._subject or Subject(seed, self.scenery, "sunset")
        return draw_cover(subject, self.palette, width, height, band, title)

    def header(self, seed: str, width: float, height: float, band: float) -> Markup:
        """A low skyline that rises to the right, against a small sun."""
        palette = self.palette
        canvas = canvas_for(palette, width, height)
        stream = Stream("header", seed)
        sky = Rect(0, 0, width, height - band)

        sun_x = min(width * stream.uniform(0.82, 0.93), width - sky.h * 0.42)
        canvas.mass(palette.accent).circle(sun_x, sky.h * 0.42, sky.h * 0.36)

        def rising_steadily(along: float) -> float:
            return 0.3 + along * 0.7

        def rising_at_the_end(along: float) -> float:
            return 0.07 + max(0, along - 0.66) * 2.3

        far = Rect(width * 0.7, 0, width * 0.3, sky.h)
        self._draw_skyline(canvas, stream, far, 1.1, palette.line, rising_steadily)
        near_metre = min(1.15, sky.h / 56)
        self._draw_skyline(canvas, stream, sky, near_metre, palette.ink, rising_at_the_end, windows=palette.paper)

        outline_inset = 0.6 if palette.line_art else 0  # or the canvas's edge would cut the outline off
        canvas.mass(palette.ink).rect(*Rect(0, sky.h - 1, width, band + 1).grown(-outline_inset))
        return canvas.svg()

    def farewell(self, seed: str, width: float, height: float, party: int) -> Markup:
        """The party on the road at sunset, with the city behind them."""
        palette = self.palette
        canvas = canvas_for(palette, width, height)
        stream = Stream("farewell", seed)
        ground = height - 9
        sun_x = width * 0.72
        canvas.mass(palette.accent).circle(sun_x, ground - height * 0.12, height * 0.62)

        def falling(along: float) -> float:
            return 1 - along

        far = Rect(0, ground - height * 0.95, width * 0.62, height * 0.95)
        near = Rect(0, ground - height * 0.66, width * 0.42, height * 0.66)
        self._draw_skyline(canvas, stream, far, 1.6, palette.line, falling)
        self._draw_skyline(canvas, stream, near, 2.1, palette.muted, falling, windows=palette.paper)

        gap = min(height * 0.2, height * 1.05 / party)
        middle_person = (party - 1) / 2
        feet = [(sun_x + (person - middle_person) * gap, ground + 1) for person in range(party)]
        draw_figures(canvas, stream, feet, height * 0.33, palette.ink, dead=False, armed=self._is_ruined)
        canvas.mass(palette.ink).rect(0, ground, width, height - ground)
        return canvas.svg()

    def scene(
        self,
        seed: str,
        width: float,
        height: float,
        band: float,
        sky: str = "",
        party: int = 4,
        panel: int = 0,
        panels: int = 1,
        has_title: bool = True,
    ) -> Markup:
        """The party on a roof against the sun, over a street of the dead. `sky` names one of the `SKIES`.

        A GM screen shows one view across several `panels`, each `width` wide. `panel` says which to draw, from 0.
        `has_title` says that words will stand over the top, which matters to `Patterns`; a sky always has room.
        """
        palette = self.palette
        canvas = canvas_for(palette, width, height, left=width * panel)
        stream = Stream("scene", seed)
        view = Rect(0, 0, width * panels, height - band)
        radius = min(width * 0.3, view.h * 0.26)
        sun_x = width * (panels // 2 + stream.choice((0.38, 0.62)))
        sun = _Sun(sun_x, view.bottom - radius * 1.75, radius)

        self._draw_sun_and_sky(canvas, Stream("sky", seed, panel), sun, sky)
        self._draw_city(canvas, stream, view, sun)
        self._draw_party_on_high(canvas, stream, view, sun, party)
        passer_by_height = sun.person_height * 0.85
        if self.scenery == "ruins":
            draw_street_of_the_dead(canvas, stream, view, passer_by_height, palette)
        elif self.scenery == "town":
            draw_promenade(canvas, view, passer_by_height, palette)
        canvas.mass(palette.ink).rect(0, view.bottom - 1, view.w, band + 1)
        return canvas.svg()

    @property
    def _is_ruined(self) -> bool:
        return self.scenery == "ruins"

    def _draw_skyline(
        self, canvas: Canvas, stream: Stream, span: Rect, metre: float, colour: str, profile: Profile, windows: str = ""
    ) -> None:
        draw_skyline(canvas, stream, span, metre, colour, windows, profile, self.scenery)

    def _draw_sun_and_sky(self, canvas: Canvas, stream: Stream, sun: _Sun, sky: str) -> None:
        air = Rect(canvas.frame.x, sun.y - sun.radius * 1.25, canvas.frame.w, sun.radius * 2.6)
        draw_sky = SKIES.get(sky, draw_birds)
        if sky in BEHIND_THE_SUN:
            draw_sky(canvas, air, stream, self.palette)
        canvas.mass(self.palette.accent).circle(sun.x, sun.y, sun.radius)
        if sky not in BEHIND_THE_SUN:
            draw_sky(canvas, air, stream, self.palette)

    def _draw_city(self, canvas: Canvas, stream: Stream, view: Rect, sun: _Sun) -> None:
        """Two rows of skyline, with mist at their feet."""
        palette = self.palette
        ground = view.bottom

        def dipping_under_the_sun(along: float) -> float:
            distance = abs(along * view.w - sun.x)
            return 0.55 + 0.45 * min(1, distance / (sun.radius * 1.5))

        far = Rect(0, ground - sun.radius * 2.3, view.w, sun.radius * 2.3)
        near = Rect(0, ground - sun.radius * 1.55, view.w, sun.radius * 1.55)
        self._draw_skyline(canvas, stream, far, sun.metre, palette.line, dipping_under_the_sun)
        self._draw_skyline(
            canvas, stream, near, sun.metre * 1.5, palette.muted, dipping_under_the_sun, windows=palette.line
        )

        left, right = -10, view.w + 10
        waves = [(x, ground - sun.person_height * (1.12 + 0.1 * math.sin(x / 37))) for x in steps(left, right, 8)]
        canvas.mass(palette.tint).polygon([(left, ground), *waves, (right, ground)])

    def _draw_party_on_high(self, canvas: Canvas, stream: Stream, view: Rect, sun: _Sun, party: int) -> None:
        """On a tower or a crag in front of the sun, which is wide enough for them all."""
        width = max(sun.radius * 0.9, party * sun.person_height * 0.56 + 20)
        drop = sun.radius * 0.22
        perch = Rect(sun.x - width / 2, sun.y + drop, width, view.bottom - sun.y - drop)
        if self.scenery == "wilds":
            draw_crag(canvas, stream, perch, sun.metre, self.palette)
        else:
            draw_tower(canvas, stream, perch, sun.metre, self.palette, self._is_ruined)

        margin = 14
        gap = (perch.w - 2 * margin) / max(1, party) + 0.01  # a hair over, so that one more does not fit
        places = steps(perch.x + margin, perch.right - margin, gap)
        feet = [(x, perch.y + 1) for x in places[:party]]
        draw_figures(canvas, stream, feet, sun.person_height, self.palette.ink, dead=False, armed=self._is_ruined)
