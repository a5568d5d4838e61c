"""What the pictures of `scenery: wilds` share: pines and peaks."""

from generator.drawing.canvas import Layer
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Point
from generator.hack.drawings import Tone

_TIERS = 6


def add_pine(layer: Layer, x: float, ground: float, height: float) -> None:
    half = []
    for tier in range(1, _TIERS + 1):
        down, reach = 0.9 * tier / _TIERS, 0.03 + 0.17 * tier / _TIERS
        half += [(reach, down), (reach * 0.5 if tier < _TIERS else 0.02, down - 0.015)]
    half.append((0.02, 1))
    outline = [(0, 0), *half, *((-across, down) for across, down in reversed(half))]
    layer.polygon((x + across * height, ground - height + down * height) for across, down in outline)


def draw_peak(stage: Stage, top: Point, ground: float, lit: Tone, shaded: Tone) -> None:
    """A mountain with a jagged ridge between its lit face and its shaded one."""
    (x, y), stream = top, stage.stream
    height = ground - y

    def slope(spread: float, roughness: float) -> list[Point]:
        shares = (0.16, 0.3, 0.48, 0.66, 0.84, 1)
        swings = [(-1) ** step * stream.uniform(0.4, 1) * roughness for step in range(len(shares))]
        return [
            (x + height * (spread * down + swing), y + height * down)
            for down, swing in zip(shares, swings, strict=True)
        ]

    left, ridge, right = slope(-0.95, 0.04), slope(0.1, 0.09), slope(0.95, 0.04)
    stage.stroke("ink", 3).line(*reversed(left), top, *right)
    stage.fill(lit).polygon([top, *left, *reversed(right)])
    stage.fill(shaded).polygon([top, *ridge, *reversed(right)])
