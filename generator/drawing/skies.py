"""What hangs over the city on a cover. A mission's `art` names one."""

import math
from collections.abc import Callable

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Rect
from generator.press.theme import Palette
from generator.seeds import Stream


def _flock(sky: Rect, stream: Stream, count: int) -> list[tuple[float, float, float]]:
    """Places and sizes spread across the upper sky."""
    return [
        (
            sky.x + sky.w * (n + stream.uniform(0.3, 0.7)) / count,
            sky.y + sky.h * stream.uniform(0.06, 0.3),
            stream.uniform(0.6, 1.2),
        )
        for n in range(count)
    ]


def birds(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    wings = canvas.layer(palette.ink)
    for x, y, size in _flock(sky, stream, 13):
        lift, tilt = stream.uniform(1, 6), stream.uniform(-0.4, 0.4)
        shape = [
            (-10, -lift),
            (-4, -lift - 0.5),
            (0, -1),
            (4, -lift - 0.5),
            (10, -lift),
            (4, 1.4 - lift),
            (0, 2),
            (-4, 1.4 - lift),
        ]
        wings.polygon((x + dx * size, y + (dy + dx * tilt) * size) for dx, dy in shape)


def planes(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    half = [(20, 0), (16, 2), (6, 2.2), (-6, 22), (-10, 22), (-4, 2.2), (-14, 1.6), (-19, 8), (-22, 8), (-20, 0)]
    trails, bodies = canvas.layer(stroke=palette.line, width=1.2), canvas.layer(palette.ink)
    for x, y, size in _flock(sky, stream, 4):
        outline = [*half, *((dx, -dy) for dx, dy in reversed(half))]
        bodies.polygon((x + (dx + dy * 0.3) * size, y + (dy * 0.7 - dx * 0.25) * size) for dx, dy in outline)
        trails.line((x - 26 * size, y + 6.5 * size), (x - 130 * size, y + 32.5 * size))


def parachutes(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    cords, solid = canvas.layer(stroke=palette.ink, width=0.5), canvas.layer(palette.ink)
    for x, y, size in _flock(sky, stream, 5):
        r, drift = 19 * size, stream.uniform(-6, 6)
        solid.polygon(
            (x + math.cos(n * math.pi / 12) * r, y - math.sin(n * math.pi / 12) * r * 0.75) for n in range(13)
        )
        solid.rect(x + drift - r * 0.22, y + r * 1.5, r * 0.44, r * 0.4)
        for side in (-1, -0.4, 0.4, 1):
            cords.line((x + side * r, y), (x + drift, y + r * 1.5))


def searchlights(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    beams = canvas.mass(palette.tint)
    for x, _, _ in _flock(sky, stream, 3):
        aim = x + stream.uniform(-160, 160)
        beams.polygon([(x - 2, sky.bottom), (aim - 26, 0), (aim + 26, 0), (x + 2, sky.bottom)])


def smoke(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    for x, _, _ in _flock(sky, stream, 3):
        puffs = canvas.mass(stream.choice((palette.line, palette.tint)))
        for n in range(34):
            rise = n / 34
            puffs.circle(
                x + rise**2 * 90 + stream.uniform(-8, 8),
                sky.bottom - rise * sky.h * 0.92,
                5 + rise * stream.uniform(12, 30),
            )


def flames(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    smoke(canvas, sky, stream, palette)
    tongues = canvas.mass(palette.accent)
    for x, _, size in _flock(sky, stream, 22):
        foot, tip = sky.bottom, sky.bottom - sky.h * 0.62 * size
        waist = (foot + tip) / 2
        tongues.curve(
            (x - 22, foot),
            (x - 34, waist),
            (x + 14, waist),
            (x + 8, tip),
            (x + 34, waist),
            (x + 16, waist),
            (x + 26, foot),
        )


def mast(canvas: Canvas, sky: Rect, stream: Stream, palette: Palette) -> None:
    x, top = sky.x + sky.w * stream.choice((0.14, 0.86)), sky.y + sky.h * 0.16
    waves, steel = canvas.layer(stroke=palette.line, width=1.4), canvas.layer(stroke=palette.ink, width=1.3)
    for radius in (14, 26, 40):
        waves.circle(x, top, radius)
    rungs = [(top + (sky.bottom - top) * n / 16, 1 + 20 * (n / 16) ** 1.5) for n in range(17)]
    for side in (-1, 1):
        steel.line(*((x + side * spread, y) for y, spread in rungs))
        steel.line(*((x + side * (-1) ** n * spread, y) for n, (y, spread) in enumerate(rungs)))
    canvas.layer(palette.accent).circle(x, top, 4)


SKIES: dict[str, Callable[[Canvas, Rect, Stream, Palette], None]] = {
    sky.__name__: sky for sky in (birds, planes, parachutes, searchlights, smoke, flames, mast)
}
BEHIND_THE_SUN = ("searchlights", "smoke")
