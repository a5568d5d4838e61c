"""Draws what an area has in place of a wall: glass, a shutter, a fence, bars, or nothing."""

from collections.abc import Sequence

from generator.drawing.canvas import Canvas
from generator.drawing.geometry import Point, steps
from generator.drawing.trails import Threshold
from generator.hack.content import FrontKind
from generator.press.theme import Palette

_PANE, _SLAT, _BETWEEN_BARS, _BETWEEN_CROSSES = 11, 1.5, 2.8, 5

Stretch = tuple[FrontKind, Threshold, float]  # with its middle, and its length


def draw_fronts(canvas: Canvas, stretches: Sequence[Stretch], palette: Palette) -> None:
    """The walls must have been cut away."""
    ink = palette.muted if palette.line_art else palette.ink
    edges = canvas.layer(stroke=palette.muted, width=0.4, dash="1.6 2")
    lines, solids = canvas.layer(stroke=ink, width=0.55), canvas.layer(ink)
    for kind, middle, length in stretches:
        start, stop, at = -length / 2, length / 2, middle.point
        if kind == "open":
            edges.line(at(0, start), at(0, stop))
        elif kind == "glass":
            lines.line(at(-0.9, start), at(-0.9, stop)).line(at(0.9, start), at(0.9, stop))
            for along in steps(start + 3, stop - 3, _PANE):
                lines.line(at(-1.5, along), at(1.5, along))
        elif kind == "shutter":
            lines.line(*(at(1.1 * (-1) ** n, along) for n, along in enumerate(steps(start, stop, _SLAT))))
        elif kind == "bars":
            lines.line(at(0, start), at(0, stop))
            for along in steps(start + 1, stop - 1, _BETWEEN_BARS):
                solids.circle(*at(0, along), 0.9)
        else:
            lines.line(at(0, start), at(0, stop))
            for along in steps(start + 2, stop - 2, _BETWEEN_CROSSES):
                lines.line(at(-1.2, along - 1.2), at(1.2, along + 1.2)).line(
                    at(1.2, along - 1.2), at(-1.2, along + 1.2)
                )


def draw_sample(canvas: Canvas, kind: FrontKind, centre: Point, length: float, palette: Palette) -> None:
    """For a legend."""
    draw_fronts(canvas, [(kind, Threshold(centre, (0, 1)), length)], palette)
