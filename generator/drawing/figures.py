"""Small people in silhouette: the living upright and laden, the dead slack and reaching."""

from collections.abc import Sequence

from generator.drawing.bodies import cut, living, the_dead
from generator.drawing.canvas import Canvas
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Point
from generator.seeds import Stream


def draw_figures(
    canvas: Canvas, stream: Stream, feet: Sequence[Point], height: float, colour: str, dead: bool, armed: bool = True
) -> None:
    """Stand a figure, of about this height, on each of the points in `feet`."""
    layer = canvas.layer(colour)
    for figure, (x, y) in zip(the_dead(stream) if dead else living(stream, armed), feet, strict=False):
        cut(layer, figure, Spot(x, y, height / 100 * stream.uniform(0.9, 1.05), facing=stream.choice((1, 1, -1))))
