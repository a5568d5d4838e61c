"""A skyline, one row of buildings at a time."""

from collections.abc import Callable
from itertools import pairwise

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Rect, steps
from generator.seeds import Stream


def _broken(walls: Layer, at: Rect, unit: float, stream: Stream) -> None:
    cuts = sorted(stream.uniform(0.1, 0.9) for _ in range(5))
    depths = sorted((stream.uniform(0, 7) * unit for _ in range(7)), reverse=stream.chance(50))
    top = [(at.x + at.w * cut, at.y - depth) for cut, depth in zip([0, *cuts, 1], depths, strict=True)]
    jagged = [corner for (x, y), (next_x, _) in pairwise(top) for corner in ((x, y), ((x + next_x) / 2, y))]
    walls.polygon([(at.x, at.y + 1), *jagged, top[-1], (at.right, at.y + 1)])
    for x, y in top[1:-1:2]:
        walls.polygon([(x, y + unit), (x + stream.uniform(-1, 1) * unit, y - 3 * unit), (x + 0.4 * unit, y + unit)])


def _water_tank(walls: Layer, at: Rect, unit: float, stream: Stream) -> None:
    x, y = at.x + stream.uniform(0.1, 0.5) * at.w, at.y
    walls.rect(x, y - 2.2 * unit, 0.4 * unit, 2.4 * unit).rect(x + 2.8 * unit, y - 2.2 * unit, 0.4 * unit, 2.4 * unit)
    walls.polygon((x + dx * unit, y - dy * unit) for dx, dy in [(-0.3, 2), (-0.3, 5), (1.6, 6.4), (3.5, 5), (3.5, 2)])


def _aerial(walls: Layer, at: Rect, unit: float, stream: Stream) -> None:
    x, height = at.x + stream.uniform(0.3, 0.7) * at.w, stream.uniform(5, 9) * unit
    walls.rect(at.x + at.w * 0.2, at.y - 1.6 * unit, at.w * 0.6, 1.8 * unit).rect(x, at.y - height, 0.35 * unit, height)
    walls.rect(x - unit, at.y - height * 0.8, 2.35 * unit, 0.3 * unit)


def _spire(walls: Layer, at: Rect, unit: float, stream: Stream) -> None:
    x = at.x + stream.uniform(0.25, 0.75) * at.w
    walls.polygon((x + dx * unit, at.y - dy * unit) for dx, dy in [(-2, -1), (-2, 4), (0, 12), (2, 4), (2, -1)])


def _gable(walls: Layer, at: Rect, unit: float, stream: Stream) -> None:
    walls.polygon([(at.x, at.y + 0.5), (at.centre[0], at.y - at.w * 0.3), (at.right, at.y + 0.5)])
    walls.rect(at.x + at.w * stream.choice((0.15, 0.72)), at.y - at.w * 0.3, 1.2 * unit, at.w * 0.3)


def _stepped(walls: Layer, at: Rect, unit: float, stream: Stream) -> None:
    for n in range(1, stream.between(2, 3) + 1):
        walls.rect(at.x + at.w * 0.13 * n, at.y - 2.2 * unit * n, at.w * (1 - 0.26 * n), 2.4 * unit)


_ROOFS = (_broken, _broken, _broken, _water_tank, _water_tank, _aerial, _aerial, _gable, _stepped, _spire)
_WHOLE_ROOFS = (_gable, _gable, _gable, _gable, _stepped, _spire)


def _ridge(
    canvas: Canvas, stream: Stream, span: Rect, unit: float, colour: str, profile: Callable[[float], float]
) -> None:
    """Hills, with pines along them."""
    ground, level = canvas.mass(colour), 0.6
    crest = []
    for x in steps(span.x - 9 * unit, span.right + 9 * unit, 7 * unit):
        level = min(1, max(0.25, level + stream.uniform(-0.25, 0.25)))
        height = (span.h - 7 * unit) * level * profile(min(1, max(0, (x - span.x) / span.w)))
        crest.append((x, span.bottom - max(unit / 2, height)))
    ground.polygon([(crest[0][0], span.bottom + 1), *crest, (crest[-1][0], span.bottom + 1)])
    for (x, y), (next_x, next_y) in pairwise(crest):
        for along in (0.2, 0.5, 0.8) if stream.chance(45) else ():
            foot, tall = (x + (next_x - x) * along, y + (next_y - y) * along + unit), stream.uniform(3.5, 6) * unit
            ground.polygon([(foot[0] - tall / 4, foot[1]), (foot[0], foot[1] - tall), (foot[0] + tall / 4, foot[1])])


def skyline(
    canvas: Canvas,
    stream: Stream,
    span: Rect,
    unit: float,
    colour: str,
    windows: str = "",
    profile: Callable[[float], float] = lambda along: 1,
    scenery: str = "ruins",
) -> None:
    """Fills the foot of `span`. `unit` is about a metre, and `profile` scales heights from left (0) to right (1)."""
    if scenery == "wilds":
        return _ridge(canvas, stream, span, unit, colour, profile)
    roofs, storeys = (_ROOFS, 1) if scenery == "ruins" else (_WHOLE_ROOFS, 0.62)
    walls, lit = canvas.mass(colour), canvas.mass(windows or "none")
    x = span.x - stream.uniform(0, 5) * unit
    while x < span.right:
        width = stream.uniform(7, 15) * unit
        height = max(unit, (span.h - 9 * unit) * stream.uniform(0.35, 1) * profile((x - span.x) / span.w) * storeys)
        building = Rect(x, span.bottom - height, width, height)
        x += width - 0.3
        roof, own = stream.choice(roofs), Stream(stream.below(10**9))
        if not building.grown(3 * unit).hits([canvas.frame]):
            continue
        walls.rect(building.x, building.y, building.w, building.h + 1)
        if own.chance(80 if scenery == "ruins" else 100) and (height > 5 * unit or roof in (_broken, _gable)):
            roof(walls, building, unit, own)
        share = own.choice((8, 25, 45)) if windows else 0
        for top in steps(building.y + 2 * unit, building.bottom - 3 * unit, 3.2 * unit) if share else ():
            for left in steps(building.x + 1.4 * unit, building.right - 2.4 * unit, 2.2 * unit):
                if own.chance(share):
                    lit.rect(left, top, unit, 1.6 * unit)
