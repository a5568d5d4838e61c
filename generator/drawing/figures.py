"""People in silhouette: the living upright and laden, the dead slack and reaching."""

from collections.abc import Sequence

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point
from generator.seeds import Stream


def figures(
    canvas: Canvas, stream: Stream, feet: Sequence[Point], height: float, colour: str, dead: bool, armed: bool = True
) -> None:
    solid = canvas.layer(colour)
    legs = canvas.layer(stroke=colour, width=round(height * 0.085, 2), round=True)
    arms = canvas.layer(stroke=colour, width=round(height * 0.058, 2), round=True)
    gear = canvas.layer(stroke=colour, width=round(height * 0.028, 2), round=True)
    for x, y in feet:
        size, facing = height * stream.uniform(0.88, 1.05), stream.choice((1, 1, -1))
        lean = stream.uniform(0.08, 0.24) if dead else stream.uniform(-0.02, 0.04)

        def at(
            across: float, up: float, x: float = x, y: float = y, s: float = size, f: int = facing, k: float = lean
        ) -> Point:
            return x + f * s * (across + k * max(0, up - 0.45)), y - s * up

        stride = stream.uniform(0.06, 0.15)
        legs.line(at(0.03, 0.48), at(stride * 0.9, 0.27), at(stride, 0.03))
        legs.line(at(-0.03, 0.48), at(-stride * (0.2 if dead else 0.6), 0.26), at(-stride * (1.4 if dead else 1), 0.03))
        hem = stream.choice((0.44, 0.44, 0.33))
        body = [
            (-0.1, hem),
            (-0.085, 0.6),
            (-0.115, 0.79),
            (-0.03, 0.85),
            (0.03, 0.85),
            (0.115, 0.79),
            (0.08, 0.6),
            (0.1, hem),
        ]
        solid.polygon(at(*corner) for corner in body)
        solid.circle(*(at(stream.uniform(0.03, 0.08), 0.875) if dead else at(0.005, 0.915)), size * 0.068)
        if dead:
            reach = stream.uniform(0.5, 0.8)
            arms.line(at(0.08, 0.77), at(0.2, (0.72 + reach) / 2 - 0.03), at(0.17 + (reach - 0.45) * 0.6, reach))
            arms.line(at(-0.09, 0.77), at(-0.11, 0.6), at(-0.05, 0.42))
            continue
        if not armed:
            arms.line(at(-0.09, 0.77), at(-0.16, 0.62), at(-0.1, 0.5))
            arms.line(
                at(0.09, 0.77), *stream.choice(((at(0.2, 0.68), at(0.27, 0.84)), (at(0.14, 0.62), at(0.15, 0.46))))
            )
            gear.line(at(-0.1, 0.955), at(0.11, 0.955))
            continue
        solid.polygon(
            at(*corner) for corner in [(-0.1, 0.8), (-0.2, 0.78), (-0.23, 0.58), (-0.19, 0.54), (-0.08, 0.55)]
        )
        hand, tip = stream.choice((((0.2, 0.5), (0.36, 0.16)), ((0.22, 0.7), (-0.12, 1.02)), ((0.24, 0.62), (0.27, 0))))
        arms.line(at(0.09, 0.77), at(0.15, 0.62), at(*hand))
        gear.line(at(hand[0] + (hand[0] - tip[0]) * 0.25, hand[1] + (hand[1] - tip[1]) * 0.25), at(*tip))
