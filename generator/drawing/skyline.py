"""One row of a skyline: ruined buildings, whole ones, or hills. `unit` is always about a metre, in points."""

from collections.abc import Callable
from itertools import pairwise

from generator.drawing.canvas import Canvas, Layer
from generator.drawing.geometry import Rect, steps
from generator.seeds import Stream

# How tall things are, as a share of their full height, at each place from the left (0) to the right (1).
Profile = Callable[[float], float]

# Outlines, in units across and up from a point on the roof.
_WATER_TANK = [(-0.3, 2), (-0.3, 5), (1.6, 6.4), (3.5, 5), (3.5, 2)]
_SPIRE = [(-2, -1), (-2, 4), (0, 12), (2, 4), (2, -1)]
_TOWN_HEIGHT = 0.62  # as a share of a ruined city's
_PERCENTS_OF_WINDOWS_LIT = (8, 25, 45)  # each building has one of these


def draw_skyline(
    canvas: Canvas,
    stream: Stream,
    span: Rect,
    unit: float,
    colour: str,
    windows: str = "",
    profile: Profile = lambda along: 1,
    scenery: str = "ruins",
) -> None:
    """Fill `span` from its foot upwards. `windows` is their colour, or "" for none."""
    if scenery == "wilds":
        _draw_hills(canvas, stream, span, unit, colour, profile)
        return
    is_ruined = scenery == "ruins"
    roofs = _RUINED_ROOFS if is_ruined else _WHOLE_ROOFS
    height_scale = 1 if is_ruined else _TOWN_HEIGHT
    percent_with_roofs = 80 if is_ruined else 100
    tallest = span.h - 9 * unit  # which leaves room for what stands on the roof
    walls = canvas.mass(colour)
    lit_windows = canvas.mass(windows or "none")

    x = span.x - stream.uniform(0, 5) * unit
    while x < span.right:
        width = stream.uniform(7, 15) * unit
        along = (x - span.x) / span.w
        height = max(unit, tallest * stream.uniform(0.35, 1) * profile(along) * height_scale)
        building = Rect(x, span.bottom - height, width, height)
        x += width - 0.3  # neighbours overlap, so that no seam shows
        draw_roof = stream.choice(roofs)
        # Each building has its own stream, so that skipping those off the canvas does not change the others.
        details = Stream(stream.below(10**9))
        if not building.grown(3 * unit).hits([canvas.frame]):
            continue

        walls.rect(building.x, building.y, building.w, building.h + 1)
        suits_its_roof = height > 5 * unit or draw_roof in _ROOFS_FOR_LOW_BUILDINGS
        if details.chance(percent_with_roofs) and suits_its_roof:
            draw_roof(walls, building, unit, details)
        if windows:
            _draw_windows(lit_windows, building, unit, details)


def _draw_windows(layer: Layer, building: Rect, unit: float, stream: Stream) -> None:
    percent_lit = stream.choice(_PERCENTS_OF_WINDOWS_LIT)
    for top in steps(building.y + 2 * unit, building.bottom - 3 * unit, 3.2 * unit):
        for left in steps(building.x + 1.4 * unit, building.right - 2.4 * unit, 2.2 * unit):
            if stream.chance(percent_lit):
                layer.rect(left, top, unit, 1.6 * unit)


def _draw_hills(canvas: Canvas, stream: Stream, span: Rect, unit: float, colour: str, profile: Profile) -> None:
    """A ridge that wanders up and down, with clumps of pines along it."""
    ground = canvas.mass(colour)
    tallest = span.h - 7 * unit  # which leaves room for the pines
    xs = steps(span.x - 9 * unit, span.right + 9 * unit, 7 * unit)
    level = 0.6
    crest = []
    for x in xs:
        level = _clamp(level + stream.uniform(-0.25, 0.25), 0.25, 1)
        along = _clamp((x - span.x) / span.w, 0, 1)
        height = max(unit / 2, tallest * level * profile(along))
        crest.append((x, span.bottom - height))
    ground.polygon([(xs[0], span.bottom + 1), *crest, (xs[-1], span.bottom + 1)])

    for (x, y), (next_x, next_y) in pairwise(crest):
        if stream.chance(45):
            for along in (0.2, 0.5, 0.8):
                trunk = x + (next_x - x) * along
                foot = y + (next_y - y) * along + unit
                height = stream.uniform(3.5, 6) * unit
                ground.polygon([(trunk - height / 4, foot), (trunk, foot - height), (trunk + height / 4, foot)])


def _clamp(value: float, lowest: float, highest: float) -> float:
    return min(highest, max(lowest, value))


def _draw_broken_top(walls: Layer, building: Rect, unit: float, stream: Stream) -> None:
    """Walls that crumble in steps from one side to the other, with steel rods sticking out."""
    cuts = [0, *sorted(stream.uniform(0.1, 0.9) for _ in range(5)), 1]
    is_highest_at_left = stream.chance(50)
    heights = sorted([stream.uniform(0, 7) * unit for _ in cuts], reverse=is_highest_at_left)
    peaks = [(building.x + building.w * cut, building.y - height) for cut, height in zip(cuts, heights, strict=True)]
    edge = []
    for (x, y), (next_x, _) in pairwise(peaks):
        edge += [(x, y), ((x + next_x) / 2, y)]
    walls.polygon([(building.x, building.y + 1), *edge, peaks[-1], (building.right, building.y + 1)])
    for x, y in peaks[1:-1:2]:
        rod_tip = (x + stream.uniform(-1, 1) * unit, y - 3 * unit)
        walls.polygon([(x, y + unit), rod_tip, (x + 0.4 * unit, y + unit)])


def _draw_water_tank(walls: Layer, building: Rect, unit: float, stream: Stream) -> None:
    left = building.x + stream.uniform(0.1, 0.5) * building.w
    for leg in (left, left + 2.8 * unit):
        walls.rect(leg, building.y - 2.2 * unit, 0.4 * unit, 2.4 * unit)
    walls.polygon((left + across * unit, building.y - up * unit) for across, up in _WATER_TANK)


def _draw_aerial(walls: Layer, building: Rect, unit: float, stream: Stream) -> None:
    x = building.x + stream.uniform(0.3, 0.7) * building.w
    height = stream.uniform(5, 9) * unit
    plinth = Rect(building.x + building.w * 0.2, building.y - 1.6 * unit, building.w * 0.6, 1.8 * unit)
    pole = Rect(x, building.y - height, 0.35 * unit, height)
    crossbar = Rect(x - unit, building.y - height * 0.8, 2.35 * unit, 0.3 * unit)
    walls.rect(*plinth).rect(*pole).rect(*crossbar)


def _draw_spire(walls: Layer, building: Rect, unit: float, stream: Stream) -> None:
    x = building.x + stream.uniform(0.25, 0.75) * building.w
    walls.polygon((x + across * unit, building.y - up * unit) for across, up in _SPIRE)


def _draw_gable(walls: Layer, building: Rect, unit: float, stream: Stream) -> None:
    middle, _ = building.centre
    rise = building.w * 0.3
    eaves = building.y + 0.5
    walls.polygon([(building.x, eaves), (middle, building.y - rise), (building.right, eaves)])
    chimney = building.x + building.w * stream.choice((0.15, 0.72))
    walls.rect(chimney, building.y - rise, 1.2 * unit, rise)


def _draw_stepped_top(walls: Layer, building: Rect, unit: float, stream: Stream) -> None:
    for storey in range(1, stream.between(2, 3) + 1):
        left = building.x + building.w * 0.13 * storey
        walls.rect(left, building.y - 2.2 * unit * storey, building.w * (1 - 0.26 * storey), 2.4 * unit)


# A roof that is listed more often is chosen more often.
_RUINED_ROOFS = (
    *[_draw_broken_top] * 3,
    *[_draw_water_tank] * 2,
    *[_draw_aerial] * 2,
    _draw_gable,
    _draw_stepped_top,
    _draw_spire,
)
_WHOLE_ROOFS = (*[_draw_gable] * 4, _draw_stepped_top, _draw_spire)
_ROOFS_FOR_LOW_BUILDINGS = (_draw_broken_top, _draw_gable)
