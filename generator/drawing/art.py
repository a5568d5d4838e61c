"""Covers, page headers and the screen's panorama."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from generator.drawing.canvas import Canvas
from generator.drawing.figures import figures
from generator.drawing.geometry import Rect, steps
from generator.drawing.skies import BEHIND_THE_SUN, SKIES, birds
from generator.drawing.skyline import skyline
from generator.drawing.textures import TexturedCanvas
from generator.press.theme import Palette
from generator.seeds import Stream


@dataclass
class Art:
    palette: Palette
    scenery: str = "ruins"

    def __post_init__(self) -> None:
        self._skyline = partial(skyline, scenery=self.scenery)

    def _canvas(self, width: float, height: float, left: float = 0) -> Canvas:
        if self.palette.line_art or self.palette.art != "solid":
            return TexturedCanvas(width, height, left, self.palette)
        return Canvas(width, height, left)

    def header(self, seed: str, width: float, height: float, band: float) -> Markup:
        """A low skyline that rises to the right, on a solid band for lettering."""
        canvas, stream, palette = self._canvas(width, height), Stream("header", seed), self.palette
        span = Rect(0, 0, width, height - band)
        across = min(width * stream.uniform(0.82, 0.93), width - span.h * 0.42)
        canvas.mass(palette.accent).circle(across, span.h * 0.42, span.h * 0.36)

        def rising(along: float) -> float:
            return 0.07 + max(0, along - 0.66) * 2.3

        self._skyline(
            canvas,
            stream,
            Rect(width * 0.7, 0, width * 0.3, span.h),
            1.1,
            palette.line,
            profile=lambda t: 0.3 + t * 0.7,
        )
        self._skyline(canvas, stream, span, min(1.15, span.h / 56), palette.ink, palette.paper, rising)
        canvas.mass(palette.ink).rect(*Rect(0, span.h - 1, width, band + 1).grown(-0.6 * palette.line_art))
        return canvas.svg()

    def farewell(self, seed: str, width: float, height: float, party: int) -> Markup:
        """The party on the road, with the city behind them."""
        canvas, stream, palette = self._canvas(width, height), Stream("farewell", seed), self.palette
        ground = height - 9
        canvas.mass(palette.accent).circle(width * 0.72, ground - height * 0.12, height * 0.62)
        for colour, share, tall, unit in ((palette.line, 0.62, 0.95, 1.6), (palette.muted, 0.42, 0.66, 2.1)):
            span = Rect(0, ground - height * tall, width * share, height * tall)
            self._skyline(
                canvas, stream, span, unit, colour, palette.paper * (colour == palette.muted), lambda t: 1 - t
            )
        gap = min(height * 0.2, height * 1.05 / party)
        feet = [(width * 0.72 + (n - (party - 1) / 2) * gap, ground + 1) for n in range(party)]
        figures(canvas, stream, feet, height * 0.33, palette.ink, dead=False, armed=self.scenery == "ruins")
        canvas.mass(palette.ink).rect(0, ground, width, height - ground)
        return canvas.svg()

    def _street(self, canvas: Canvas, stream: Stream, span: Rect, height: float) -> None:
        """Leaning poles and the dead, along the foot of `span`."""
        ink = self.palette.ink
        poles, wires = canvas.layer(stroke=ink, width=height / 14), canvas.layer(stroke=ink, width=0.6)
        tops = []
        for x in steps(span.x - 60, span.right + 60, height * 4.6):
            top = (x + stream.uniform(-0.3, 0.3) * height, span.bottom - height * 2.3)
            poles.line((x, span.bottom), (top[0], top[1] - height * 0.2))
            poles.line((top[0] - height * 0.3, top[1]), (top[0] + height * 0.3, top[1] + stream.uniform(-3, 3)))
            tops.append(top)
        for (x, y), (next_x, next_y) in pairwise(tops):
            for sag in (0.4, 0.75):
                wires.curve(
                    (x, y), (x + height, y + height * sag), (next_x - height, y + height * sag), (next_x, next_y)
                )
        xs = [
            x + stream.uniform(-0.2, 0.2) * height for x in steps(span.x, span.right, height * 0.5) if stream.chance(62)
        ]
        figures(canvas, stream, [(x, span.bottom + 2) for x in xs], height, ink, dead=True)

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
    ) -> Markup:
        """The party on a roof against the sun, over a street of the dead. A panel is one slice of a wider view."""
        canvas, stream, palette = self._canvas(width, height, width * panel), Stream("scene", seed), self.palette
        ground = height - band
        whole = Rect(0, 0, width * panels, ground)
        radius = min(width * 0.3, ground * 0.26)
        sun = (width * (panels // 2 + stream.choice((0.38, 0.62))), ground - radius * 1.75)
        air = Rect(width * panel, sun[1] - radius * 1.25, width, radius * 2.6)
        weather = SKIES.get(sky, birds)
        if sky in BEHIND_THE_SUN:
            weather(canvas, air, Stream("sky", seed, panel), palette)
        canvas.mass(palette.accent).circle(*sun, radius)
        if sky not in BEHIND_THE_SUN:
            weather(canvas, air, Stream("sky", seed, panel), palette)

        def dipping(along: float) -> float:
            return 0.55 + 0.45 * min(1, abs(along * whole.w - sun[0]) / (radius * 1.5))

        unit = radius / 62
        self._skyline(
            canvas, stream, whole._replace(y=ground - radius * 2.3, h=radius * 2.3), unit, palette.line, "", dipping
        )
        near = whole._replace(y=ground - radius * 1.55, h=radius * 1.55)
        self._skyline(canvas, stream, near, unit * 1.5, palette.muted, palette.line, dipping)
        figure = radius * 0.36
        roof = Rect.around((sun[0], 0), max(radius * 0.9, party * figure * 0.56 + 20), 0)
        roof = roof._replace(y=sun[1] + radius * 0.22, h=ground - sun[1] - radius * 0.22)
        mist = canvas.mass(palette.tint)
        crest = [(x, ground - figure * (1.12 + 0.1 * math.sin(x / 37))) for x in steps(-10, whole.w + 10, 8)]
        mist.polygon([(-10, ground), *crest, (whole.w + 10, ground)])
        self._tower(canvas, stream, roof, unit)
        spread = steps(roof.x + 14, roof.right - 14, (roof.w - 28) / max(1, party) + 0.01)
        figures(
            canvas,
            stream,
            [(x, roof.y + 1) for x in spread[:party]],
            figure,
            palette.ink,
            dead=False,
            armed=self.scenery == "ruins",
        )
        if self.scenery == "ruins":
            self._street(canvas, stream, whole, figure * 0.85)
        elif self.scenery == "town":
            self._promenade(canvas, whole, figure * 0.85)
        canvas.mass(palette.ink).rect(0, ground - 1, whole.w, band + 1)
        return canvas.svg()

    def _promenade(self, canvas: Canvas, span: Rect, height: float) -> None:
        """Railings, lamps and bunting."""
        iron, flags = canvas.layer(stroke=self.palette.ink, width=height / 22), canvas.layer(self.palette.accent)
        lamps, foot, gap = canvas.layer(self.palette.paper, self.palette.ink, 1.6), span.bottom, height * 3.4
        iron.line((span.x, foot - height * 0.45), (span.right, foot - height * 0.45))
        for x in steps(span.x, span.right, height * 0.2):
            iron.line((x, foot), (x, foot - height * 0.55))
        for x in steps(span.x - gap, span.right + gap, gap):
            top = foot - height * 1.7
            iron.line((x, foot), (x, top))
            lamps.circle(x, top - height * 0.12, height * 0.13)
            hung = [
                (x + gap * n / 12, top + height * 0.15 + height * 0.45 * math.sin(math.pi * n / 12)) for n in range(13)
            ]
            for (a, b), (c, d) in pairwise(hung):
                flags.polygon([(a + 1, b), (c - 1, d), ((a + c) / 2, (b + d) / 2 + height * 0.26)])

    def _tower(self, canvas: Canvas, stream: Stream, roof: Rect, unit: float) -> None:
        walls, windows = canvas.mass(self.palette.ink), canvas.mass(self.palette.paper)
        if self.scenery == "wilds":
            side = [
                (roof.x - roof.h * n * n / 40 - stream.uniform(0, 4) * unit, roof.y + roof.h * n / 6) for n in range(7)
            ]
            walls.polygon(
                [*side, *((2 * roof.centre[0] - x + stream.uniform(-3, 3) * unit, y) for x, y in reversed(side))]
            )
            return
        walls.rect(*roof).rect(roof.x - 1.5 * unit, roof.y, roof.w + 3 * unit, 2 * unit)
        for top in steps(roof.y + 7 * unit, roof.bottom - 26 * unit, 10 * unit):
            for left in steps(roof.x + 4 * unit, roof.right - 8 * unit, 7.5 * unit):
                if stream.chance(38) or self.scenery == "town":
                    bite = stream.choice((0, 0, 2, 3)) * unit * (self.scenery == "ruins")
                    corners = [
                        (0, 0),
                        (4 * unit - bite, 0),
                        (4 * unit, bite * 1.4),
                        (4 * unit, 6 * unit),
                        (0, 6 * unit),
                    ]
                    windows.polygon((left + dx, top + dy) for dx, dy in corners)
