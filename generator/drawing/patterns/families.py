"""The families of pattern. Each fills a view, and is built about one point, where a title or an emblem stands."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, towards
from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.patterns.tiles import arc, draw_tiles, mixed_tiles
from generator.hack.drawings import Tone
from generator.seeds import Stream

RADIUS = 205  # of the plate in the middle, roughly; a cover is 600 wide
_SLANT = -12
_MOSAIC = ("rings", "bowls", "teeth", "lens", "quarter disc")


class Family(NamedTuple):
    draw: Callable[[Stage, Point], None]
    plate: list[Point]  # its outline, about the middle
    room: tuple[float, float]  # the width and the height of what fits on the plate
    tone: Tone  # the plate's, under a title
    motifs: tuple[str, ...]  # the tiles that echo it, in a page's header
    turn: float = 0  # of the plate and its title


def _reach(stage: Stage, middle: Point) -> float:
    view = stage.view
    return max(math.dist(middle, (x, y)) for x in (view.x, view.right) for y in (view.y, view.bottom))


def _grid(stage: Stage, middle: Point, across: float, down: float) -> Iterator[tuple[int, Point]]:
    """Points that cover the view, each with its row's number. Every other row is set halfway along."""
    (x, y), view = middle, stage.view
    for row in range(math.floor((view.y - y) / down) - 1, math.ceil((view.bottom - y) / down) + 2):
        for column in range(math.floor((view.x - x) / across) - 1, math.ceil((view.right - x) / across) + 1):
            yield row, (x + (column + row % 2 / 2) * across, y + row * down)


def _rings(stage: Stage, middle: Point) -> None:
    """Cut into quarters, with every other quarter slipped by one ring."""
    gap, start = stage.stream.uniform(34, 46), stage.stream.choice((0, 45, 20))
    stage.ground("paper")
    layers = stage.fill("accent"), stage.fill("ink")
    for ring in range(math.ceil(_reach(stage, middle) / gap)):
        inner = ring * gap
        for quarter in range(ring % 2, 4, 2):
            first, last = start + 90 * quarter, start + 90 * (quarter + 1)
            band = [*arc(middle, inner + gap, first, last), *arc(middle, inner, last, first)]
            layers[(quarter + ring // 4) % 2].polygon(band)


def _whirl(stage: Stage, middle: Point) -> None:
    count, twist = stage.stream.choice((12, 15, 18)), stage.stream.choice((-62, -40, 40, 62))
    radii = [2 * 1.09**step for step in range(math.ceil(math.log(_reach(stage, middle), 1.09)))]

    def edge(blade: float) -> list[Point]:
        return [towards(middle, 360 * blade / count + twist * math.log(radius / RADIUS), radius) for radius in radii]

    stage.ground("accent")
    for layer, first, last in ((stage.fill("paper"), 0, 0.62), (stage.fill("ink"), 0, 0.46)):
        for blade in range(count):
            layer.polygon([*edge(blade + first), *reversed(edge(blade + last))])


def _vortex(stage: Stage, middle: Point) -> None:
    """Squares, each turned so that its corners touch the sides of the next."""
    turn = stage.stream.choice((-9, -7, 7, 9))
    growth = math.cos(math.radians(turn)) + abs(math.sin(math.radians(turn)))
    stage.ground("paper")
    layers = stage.fill("accent"), stage.fill("ink")
    number = -24
    half = RADIUS * 0.9 * growth**number
    while half < _reach(stage, middle):
        for side in range(4):
            heading, corner = 45 + 90 * side + turn * number, half * math.sqrt(2)
            between = towards(middle, heading + turn + (90 if turn < 0 else 0), corner * growth)
            if number % 2 == 0 or side % 2 == 0:
                ends = towards(middle, heading, corner), towards(middle, heading + 90, corner)
                layers[number % 2 == 0].polygon([*ends, between])
        half, number = half * growth, number + 1


def _waves(stage: Stage, middle: Point) -> None:
    """Upright ribbons, which swell and thin as each falls behind the last."""
    view, stream = stage.view, stage.stream
    gap, length, lag = stream.uniform(44, 60), stream.uniform(34, 48), stream.uniform(0.5, 0.9)
    heights = steps(view.y - 9, view.bottom + 9, 9)

    def edge(ribbon: float) -> list[Point]:
        return [(middle[0] + ribbon * gap + 24 * math.sin(y / length + ribbon * lag), y) for y in heights]

    stage.ground("paper")
    ribbons = range(math.floor((view.x - middle[0]) / gap) - 2, math.ceil((view.right - middle[0]) / gap) + 1)
    for layer, first, last in ((stage.fill("accent"), 0, 0.72), (stage.fill("ink"), 0, 0.3)):
        for ribbon in ribbons:
            layer.polygon([*edge(ribbon + first), *reversed(edge(ribbon + last))])


def _dots(stage: Stage, middle: Point) -> None:
    """They shrink and swell again, in ripples from the middle."""
    gap = stage.stream.uniform(36, 50)
    stage.ground("ink")
    dots = stage.fill("accent")
    for _, point in _grid(stage, middle, gap, gap * 0.866):
        dots.circle(*point, gap * (0.3 + 0.2 * math.cos((math.dist(point, middle) - RADIUS) / 75)))


def _cubes(stage: Stage, middle: Point) -> None:
    side = RADIUS * 1.12 / stage.stream.choice((3, 4))
    stage.ground("paper")
    faces = (stage.fill("accent"), 60), (stage.fill("ink"), 180)
    for _, point in _grid(stage, middle, side * math.sqrt(3), side * 1.5):
        for layer, heading in faces:
            layer.polygon([point, *(towards(point, heading + 60 * corner, side) for corner in range(3))])


def _bars(stage: Stage, middle: Point) -> None:
    """Slanting bars of every width. Half come from each side, and they slide past each other."""
    spot, reach = Spot(*middle, turn=_SLANT), _reach(stage, middle)
    stage.ground("paper")
    layers = stage.fill("accent"), stage.fill("ink")
    for side in (-1, 1):
        stream, near, number = Stream("bars", stage.subject.seed, side), 0.0, 0
        while near < reach:
            far, way = near + stream.choice((12, 22, 34, 52)), (-1) ** number
            start, end, radius = -reach * way, stream.uniform(40, 300) * way, (far - near) / 2
            corners = ((start, near), (end, near), (end, far), (start, far))
            [tip] = spot.place([(end, (near + radius) * side)])
            layers[number % 2].polygon(spot.place((x, y * side) for x, y in corners)).circle(*tip, radius)
            near, number = far + 5, number + 1


def _mosaic(stage: Stage, middle: Point) -> None:
    (x, y), view, side = middle, stage.view, 100
    left = x + math.floor((view.x - x) / side) * side
    bottom = y + math.ceil((view.bottom - y) / side) * side
    columns, rows = math.ceil((view.right - left) / side), math.ceil((bottom - view.y) / side)
    stream = Stream("mosaic", stage.subject.seed, view.x)
    draw_tiles(
        stage.canvas, stage.palette, list(mixed_tiles((left, bottom), side, columns, rows, stream)), _MOSAIC, stream
    )


def _box(width: float, height: float) -> list[Point]:
    box = Rect.around((0, 0), width, height)
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


DISC = [towards((0, 0), degrees, RADIUS) for degrees in range(0, 360, 3)]
_HEXAGON = [towards((0, 0), degrees, RADIUS * 1.12) for degrees in range(0, 360, 60)]

FAMILIES = {
    "rings": Family(_rings, DISC, (310, 250), "ink", ("rings", "quarter disc")),
    "whirl": Family(_whirl, DISC, (310, 250), "ink", ("lens", "quarter disc")),
    "vortex": Family(_vortex, _box(RADIUS * 1.8, RADIUS * 1.8), (320, 320), "ink", ("diamond", "teeth")),
    "waves": Family(_waves, _box(720, 280), (510, 240), "ink", ("bowls", "facing bowls")),
    "dots": Family(_dots, DISC, (310, 250), "paper", ("dot", "dots")),
    "cubes": Family(_cubes, _HEXAGON, (335, 250), "ink", ("diamond", "slants")),
    "bars": Family(_bars, _box(860, 284), (490, 240), "ink", ("slants", "stripes"), _SLANT),
    "mosaic": Family(_mosaic, _box(400, 400), (345, 340), "paper", _MOSAIC),
}
