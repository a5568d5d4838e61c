"""What hangs over the city on a cover. A mission's `art` names one of the `SKIES`."""

import math
from collections.abc import Callable
from typing import NamedTuple

from generator.drawing.canvas import Canvas
from generator.drawing.cutting import Spot, points, rounded
from generator.drawing.geometry import Rect
from generator.press.theme import Palette
from generator.seeds import Stream

# One side of a plane, from above, from its nose round a wing to its tail.
_HALF_A_PLANE = [(20, 0), (16, 2), (6, 2.2), (-6, 22), (-10, 22), (-4, 2.2), (-14, 1.6), (-19, 8), (-22, 8), (-20, 0)]
_SIDES_OF_A_CANOPY = 12
_PUFFS_IN_A_PLUME = 56
_FLAME = points(
    "-20,0! -27,-24 -17,-42 -19,-60! -9,-44! -12,-66 4,-82 2,-102! 17,-78 9,-58 12,-46! 22,-62! 26,-30 20,0!"
)
_SECTIONS_OF_A_MAST = 16


class _Spot(NamedTuple):
    x: float
    y: float
    scale: float


def _scatter(sky: Rect, stream: Stream, count: int) -> list[_Spot]:
    """Places spread across the upper sky, from left to right."""
    return [
        _Spot(
            x=sky.x + sky.w * (index + stream.uniform(0.3, 0.7)) / count,
            y=sky.y + sky.h * stream.uniform(0.06, 0.3),
            scale=stream.uniform(0.6, 1.2),
        )
        for index in range(count)
    ]


def draw_birds(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    birds = canvas.layer(palette.ink)
    for x, y, scale in _scatter(sky, stream, count=13):
        lift = stream.uniform(1, 6)  # of the wings
        tilt = stream.uniform(-0.4, 0.4)
        upper_edge = [(-10, -lift), (-4, -lift - 0.5), (0, -1), (4, -lift - 0.5), (10, -lift)]
        lower_edge = [(4, 1.4 - lift), (0, 2), (-4, 1.4 - lift)]
        birds.polygon((x + dx * scale, y + (dy + dx * tilt) * scale) for dx, dy in [*upper_edge, *lower_edge])


def draw_planes(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    trails = canvas.layer(stroke=palette.line, width=1.2)
    planes = canvas.layer(palette.ink)
    other_half = [(dx, -dy) for dx, dy in reversed(_HALF_A_PLANE)]
    climbing = [(dx + dy * 0.3, dy * 0.7 - dx * 0.25) for dx, dy in [*_HALF_A_PLANE, *other_half]]
    for x, y, scale in _scatter(sky, stream, count=4):
        planes.polygon((x + dx * scale, y + dy * scale) for dx, dy in climbing)
        trails.line((x - 26 * scale, y + 6.5 * scale), (x - 130 * scale, y + 32.5 * scale))


def draw_parachutes(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    cords = canvas.layer(stroke=palette.ink, width=0.5)
    canopies_and_crates = canvas.layer(palette.ink)
    angles = [corner * math.pi / _SIDES_OF_A_CANOPY for corner in range(_SIDES_OF_A_CANOPY + 1)]
    for x, y, scale in _scatter(sky, stream, count=5):
        radius = 19 * scale
        crate_x = x + stream.uniform(-6, 6)
        crate_top = y + radius * 1.5
        canopy = [(x + math.cos(angle) * radius, y - math.sin(angle) * radius * 0.75) for angle in angles]
        canopies_and_crates.polygon(canopy)
        canopies_and_crates.rect(crate_x - radius * 0.22, crate_top, radius * 0.44, radius * 0.4)
        for across in (-1, -0.4, 0.4, 1):
            cords.line((x + across * radius, y), (crate_x, crate_top))


def draw_searchlights(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    beams, top = canvas.mass(palette.tint), canvas.frame.y - 5
    for index, lamp in enumerate(_scatter(sky, stream, count=3)):
        length = sky.bottom - top
        aim = lamp.x + (-1) ** index * stream.uniform(0.15, 0.4) * length
        half = length * 0.07
        beams.polygon([(lamp.x - 2, sky.bottom), (aim - half, top), (aim + half, top), (lamp.x + 2, sky.bottom)])


def draw_smoke(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    """Columns that billow as they rise, until the wind lays them over."""
    plumes = canvas.mass(palette.line)
    for fire in _scatter(sky, stream, count=2 if sky.w > sky.h else 1):
        height = sky.h * min(0.92, 0.5 * fire.scale + 0.4)
        for puff in range(_PUFFS_IN_A_PLUME):
            age = puff / _PUFFS_IN_A_PLUME
            radius = height * (0.02 + 0.075 * math.sin(math.pi * age**1.4)) * stream.uniform(0.6, 1.15)
            x = fire.x + height * (0.62 * age**2.6 - 0.2) + stream.uniform(-0.7, 0.7) * radius
            y = sky.bottom - height * 0.92 * math.sin(age * math.pi / 2) + stream.uniform(-0.6, 0.6) * radius
            plumes.circle(x, y, radius)


def draw_flames(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    draw_smoke(canvas, sky, stream, palette)
    tongues = canvas.mass(palette.accent)
    for x, _, scale in _scatter(sky, stream, count=max(3, round(sky.w / 62))):
        spot = Spot(x, sky.bottom, sky.h * 0.0062 * scale, facing=stream.choice((1, 1, -1)))
        rounded(tongues, spot.place(_FLAME))


def draw_mast(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    """A lattice radio mast, to one side, with rings spreading from its lamp."""
    x = sky.x + sky.w * stream.choice((0.14, 0.86))
    top = sky.y + sky.h * 0.16
    waves = canvas.layer(stroke=palette.line, width=1.4)
    steel = canvas.layer(stroke=palette.ink, width=1.3)
    for radius in (14, 26, 40):
        waves.circle(x, top, radius)

    depths = [joint / _SECTIONS_OF_A_MAST for joint in range(_SECTIONS_OF_A_MAST + 1)]
    joints = [(top + (sky.bottom - top) * depth, 1 + 20 * depth**1.5) for depth in depths]
    for side in (-1, 1):
        leg = [(x + side * half_width, y) for y, half_width in joints]
        zigzag = [(x + side * (-1) ** index * half_width, y) for index, (y, half_width) in enumerate(joints)]
        steel.line(*leg).line(*zigzag)
    canvas.layer(palette.accent).circle(x, top, 4)


SKIES: dict[str, Callable[[Canvas, Rect, Stream, Palette], None]] = {
    "birds": draw_birds,
    "planes": draw_planes,
    "parachutes": draw_parachutes,
    "searchlights": draw_searchlights,
    "smoke": draw_smoke,
    "flames": draw_flames,
    "mast": draw_mast,
}
