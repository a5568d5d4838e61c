"""The district map: streets, landmarks, and the routes between scenes."""

import math
import textwrap
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from generator.drawing.canvas import Canvas, text_width
from generator.drawing.geometry import Point, Rect
from generator.press.theme import Palette
from generator.seeds import Stream

WIDTH, HEIGHT = 548, 216
_COLUMNS, _ROWS = 15, 6
_AROUND_THE_HUB = ((3, 1), (9, 5), (2, 4), (9, 1), (5, 5), (11, 3), (1, 2), (6, 1), (13, 5), (13, 1), (4, 3))
Corner = tuple[int, int]


class Stop(NamedTuple):
    number: str
    name: str
    stage: int  # the two ways of a fork share one


class Sign(NamedTuple):
    box: Rect
    lines: list[str]
    size: float
    kind: str


class DistrictMap:
    def __init__(
        self,
        seed: str,
        shape: str,
        stops: Sequence[Stop],
        streets: Sequence[str],
        landmarks: Sequence[str],
        palette: Palette,
        scenery: str = "ruins",
        lettering: float = 1,  # larger for a map that is printed small
    ) -> None:
        self.lettering = lettering
        self.seed, self.stops, self.palette, self.scenery = seed, stops, palette, scenery
        stream = Stream("district", seed)
        self._xs, self._ys = self._spacing(_COLUMNS, WIDTH, stream), self._spacing(_ROWS, HEIGHT, stream)
        self._bend = stream.uniform(0, math.tau)
        self._river = stream.choice((4, 7, 10))
        self.corners = self._place_stops(shape, stream)
        self.routes = self._routes(shape, stream)
        self._taken = [Rect.around(self.point(*corner), 19 * lettering, 19 * lettering) for corner in self.corners]
        self.signs: list[Sign] = []
        self.pins: list[Point] = []
        for stop, corner in zip(stops, self.corners, strict=True):
            self._sign(stop.name, [self.point(*corner)], 7.8 * lettering, "stop", 11 * lettering)
        self._taken += [_span(self.point(*a), self.point(*b)) for route, _ in self.routes for a, b in pairwise(route)]
        blocks = [(i, j) for i in range(_COLUMNS) for j in range(_ROWS) if i != self._river]
        for name in landmarks:
            self._sign(
                name, [self.point(i + 0.5, j + 0.5) for i, j in stream.shuffled(blocks)], 7.2 * lettering, "landmark", 5
            )
        for name, j in zip(streets, stream.shuffled(range(1, _ROWS)), strict=False):
            self._sign(
                name, [self.point(i, j) for i in stream.shuffled(range(1, _COLUMNS))], 7.2 * lettering, "street", 0
            )

    @staticmethod
    def _spacing(count: int, length: float, stream: Stream) -> list[float]:
        return [length * (n + (stream.uniform(-0.2, 0.2) if 0 < n < count else 0)) / count for n in range(count + 1)]

    def point(self, i: float, j: float) -> Point:
        """Where a place on the street grid falls, once the grid is bent."""

        def between(edges: list[float], n: float) -> float:
            whole = min(int(n), len(edges) - 2)
            return edges[whole] + (edges[whole + 1] - edges[whole]) * (n - whole)

        x, y = between(self._xs, i), between(self._ys, j)
        return (
            x + 17 * math.sin(y / 62 + self._bend + x / 260) * min(1, x / 90, (WIDTH - x) / 90),
            y + 7 * math.sin(x / 95 + self._bend) * math.sin(math.pi * y / HEIGHT),
        )

    def _place_stops(self, shape: str, stream: Stream) -> list[Corner]:
        stages = [stop.stage for stop in self.stops]
        if shape in ("hub", "siege") and len(stages) <= len(_AROUND_THE_HUB) + 1:
            flip = stream.chance(50)
            around = [(i, _ROWS - j if flip else j) for i, j in _AROUND_THE_HUB]
            corners = [(6, 3), *around[: len(stages) - 1]]
            return [*corners[:-1], (14, stream.choice((2, 4)))] if shape == "hub" and len(corners) > 1 else corners
        last, high = max(*stages, 1), stream.chance(50)
        corners = []
        for n, stage in enumerate(stages):
            if stages.count(stage) > 1:
                row = 1 if stages.index(stage) == n else _ROWS - 1
            else:
                row = stream.between(1, 2) if (stage % 2 == 0) == high else stream.between(4, 5)
                row = 3 if stages.count(stage - 1) > 1 or stages.count(stage + 1) > 1 else row
            corners.append((1 + round(stage * (_COLUMNS - 2) / last), row))
        return corners

    def _routes(self, shape: str, stream: Stream) -> list[tuple[list[Corner], bool]]:
        """Each route's corners, and whether it is one of a choice."""
        stages = [stop.stage for stop in self.stops]
        if shape in ("hub", "siege"):
            pairs = [(0, n) for n in range(1, len(stages))]
        else:
            pairs = [(a, b) for a in range(len(stages)) for b in range(len(stages)) if stages[b] == stages[a] + 1]
        routes = []
        for a, b in pairs:
            (i, j), (last_i, last_j) = self.corners[a], self.corners[b]
            others = set(self.corners) - {self.corners[a], self.corners[b]}
            ways = [
                _walk([(i, j), (turn, j), (turn, last_j), (last_i, last_j)])
                for turn in range(min(i, last_i), max(i, last_i) + 1)
            ]
            way = min(stream.shuffled(ways), key=lambda way: len(others.intersection(way)))
            is_choice = max(stages.count(stages[a]), stages.count(stages[b])) > 1 or (
                shape == "hub" and b == len(stages) - 1
            )
            routes.append((way, is_choice))
        return routes

    def _sign(self, name: str, places: list[Point], size: float, kind: str, reach: float) -> None:
        """Puts a name beside the first of these places that has room. With no room anywhere, it is left off."""
        frame = Rect(2, 2, WIDTH - 4, HEIGHT - 4)
        roads = [_span(self.point(*a), self.point(*b)) for route, _ in self.routes for a, b in pairwise(route)]
        sides = (
            ((0, -1), (0, 1), (1, 0), (-1, 0), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))
            if reach
            else ((0, 0),)
        )
        for clear in (self._taken + roads, self._taken):
            for lines in (textwrap.wrap(name, letters) for letters in ((18, 12) if reach else (40,))):
                w, h = max((text_width(line, size) for line in lines), default=0) + 3, len(lines) * (size + 1) + 1.5
                for x, y in places:
                    pin = Rect.around((x, y), 8, 8)
                    for dx, dy in sides:
                        box = Rect.around((x + dx * (w / 2 + reach), y + dy * (h / 2 + reach)), w, h)
                        if frame.holds(box) and not box.hits(clear) and not (kind == "landmark" and pin.hits(clear)):
                            self.signs.append(Sign(box, lines, size, kind))
                            self._taken += [box.grown(1.5), pin]
                            self.pins += [(x, y)] * (kind == "landmark")
                            return

    def _blocks(self, canvas: Canvas) -> None:
        palette, stream = self.palette, Stream("blocks", self.seed)
        canvas.layer(
            palette.paper if palette.line_art else palette.line, palette.muted * palette.line_art, 0.6
        ).polygon(
            self.point(self._river + side, j / 4)
            for side, js in ((0.12, range(25)), (0.88, range(24, -1, -1)))
            for j in js
        )
        ripples, bridges = (
            canvas.layer(stroke=palette.paper, width=0.7),
            canvas.layer(palette.paper, palette.muted, 0.6),
        )
        built, ruins = canvas.layer(palette.tint, palette.line, 0.5), canvas.layer(stroke=palette.line, width=0.6)

        def quad(i: float, j: float, w: float, h: float) -> list[Point]:
            return [self.point(i, j), self.point(i + w, j), self.point(i + w, j + h), self.point(i, j + h)]

        crossed = {
            a[1]
            for route, _ in self.routes
            for a, b in pairwise(route)
            if {a[0], b[0]} == {self._river, self._river + 1}
        }
        for j in range(_ROWS):
            for across, down in ((0.3, 0.3), (0.5, 0.65)):
                x, y = self.point(self._river + across, j + down)
                ripples.line(*((x + n * 2, y + (-1) ** n * 0.7) for n in range(5)))
            if j in crossed or j in (2, 4):
                bridges.polygon(quad(self._river + 0.06, j - 0.09, 0.88, 0.18))
            for i in (i for i in range(_COLUMNS) if i != self._river):
                if stream.chance(85 if self.scenery == "wilds" else 8):
                    for _ in range(6):
                        ruins.circle(
                            *self.point(i + stream.uniform(0.25, 0.75), j + stream.uniform(0.25, 0.75)),
                            stream.uniform(2, 4),
                        )
                    continue
                cut, split = stream.uniform(0.3, 0.5), stream.uniform(0.3, 0.5)
                lots = [(0, 0, cut, 0.8), (cut, 0, 0.8 - cut, split), (cut, split, 0.8 - cut, 0.8 - split)]
                lots = [(y, x, h, w) for x, y, w, h in lots] if stream.chance(50) else lots
                for x, y, w, h in lots:
                    corners = quad(i + 0.1 + x, j + 0.1 + y, w, h)
                    if stream.chance(12) and self.scenery == "ruins":
                        ruins.polygon(corners).line(*corners[::2]).line(*corners[1::2])
                    else:
                        built.polygon(corners)

    def svg(self, width: float, secrets: bool = True) -> Markup:
        """The players' map shows only where they start."""
        canvas, palette = Canvas(WIDTH, HEIGHT), self.palette
        self._blocks(canvas)
        sure = canvas.layer(stroke=palette.accent, width=2.4, round=True)
        either = canvas.layer(stroke=palette.accent, width=2.4, dash="1 4.5", round=True)
        for route, is_choice in self.routes if secrets else ():
            (either if is_choice else sure).line(*(self.point(*corner) for corner in route))
        plates, pins = canvas.layer(palette.paper), canvas.layer(palette.ink)
        frames = canvas.layer(palette.paper, palette.ink, 0.7)
        for x, y in self.pins:
            pins.polygon([(x, y - 3.5), (x + 3.5, y), (x, y + 3.5), (x - 3.5, y)])
        for n, sign in enumerate(self.signs):
            if secrets or sign.kind != "stop" or n == 0:
                (frames if sign.kind == "stop" else plates).rect(*sign.box)
                for row, line in enumerate(sign.lines):
                    at = (sign.box.centre[0], sign.box.y + 0.75 + (row + 0.5) * (sign.size + 1))
                    colour = palette.muted if sign.kind == "street" else palette.ink
                    canvas.text(line, at, sign.size, colour, weight=700 if sign.kind == "stop" else 400)
        discs = canvas.layer(palette.ink, palette.paper, 1.2)
        for stop, corner in list(zip(self.stops, self.corners, strict=True))[: None if secrets else 1]:
            discs.circle(*self.point(*corner), 9 * self.lettering)
            canvas.text(stop.number, self.point(*corner), 9.5 * self.lettering, palette.paper)
        canvas.layer(stroke=palette.ink, width=1.5).rect(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5)
        return canvas.svg(width / WIDTH)


def _span(a: Point, b: Point) -> Rect:
    return Rect(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]), abs(a[1] - b[1])).grown(1.5)


def _walk(turns: list[Corner]) -> list[Corner]:
    """Every corner passed, going straight from each turn to the next."""
    way = turns[:1]
    for i, j in turns[1:]:
        while way[-1] != (i, j):
            here_i, here_j = way[-1]
            way.append((here_i + (i > here_i) - (i < here_i), here_j + (j > here_j) - (j < here_j)))
    return way
