"""What stands at the front of a cover: the party's perch, and the street below it."""

import math
from itertools import pairwise

from generator.drawing.canvas import Canvas
from generator.drawing.figures import draw_figures
from generator.drawing.geometry import Rect, steps
from generator.press.theme import Palette
from generator.seeds import Stream

_LEDGES_ON_A_CRAG = 6
_FLAGS_BETWEEN_LAMPS = 12


def draw_crag(canvas: Canvas, stream: Stream, perch: Rect, unit: float, palette: Palette) -> None:
    """A rock whose flat top is the top of `perch`, and which spreads as it goes down."""
    left_side = []
    for ledge in range(_LEDGES_ON_A_CRAG + 1):
        spread = perch.h * ledge * ledge / 40
        x = perch.x - spread - stream.uniform(0, 4) * unit
        left_side.append((x, perch.y + perch.h * ledge / _LEDGES_ON_A_CRAG))
    middle, _ = perch.centre
    right_side = [(2 * middle - x + stream.uniform(-3, 3) * unit, y) for x, y in reversed(left_side)]
    canvas.mass(palette.ink).polygon([*left_side, *right_side])


def draw_tower(canvas: Canvas, stream: Stream, perch: Rect, unit: float, palette: Palette, is_ruined: bool) -> None:
    """A flat-roofed building that fills `perch`. In a ruin most windows are dark, and some are chipped."""
    walls = canvas.mass(palette.ink)
    windows = canvas.mass(palette.paper)
    cornice = Rect(perch.x - 1.5 * unit, perch.y, perch.w + 3 * unit, 2 * unit)
    walls.rect(*perch).rect(*cornice)
    width, height = 4 * unit, 6 * unit
    for top in steps(perch.y + 7 * unit, perch.bottom - 26 * unit, 10 * unit):
        for left in steps(perch.x + 4 * unit, perch.right - 8 * unit, 7.5 * unit):
            is_lit = stream.chance(38) or not is_ruined
            if not is_lit:
                continue
            damage = stream.choice((0, 0, 2, 3))
            chip = damage * unit if is_ruined else 0
            corners = [(0, 0), (width - chip, 0), (width, chip * 1.4), (width, height), (0, height)]
            windows.polygon((left + dx, top + dy) for dx, dy in corners)


def draw_street_of_the_dead(canvas: Canvas, stream: Stream, span: Rect, height: float, palette: Palette) -> None:
    """Leaning poles, sagging wires and the dead, along the foot of `span`. `height` is a person's."""
    poles = canvas.layer(stroke=palette.ink, width=height / 14)
    wires = canvas.layer(stroke=palette.ink, width=0.6)
    crossbar_y = span.bottom - height * 2.3
    pole_tops = []
    for foot_x in steps(span.x - 60, span.right + 60, height * 4.6):
        top_x = foot_x + stream.uniform(-0.3, 0.3) * height
        tilt = stream.uniform(-3, 3)
        poles.line((foot_x, span.bottom), (top_x, crossbar_y - height * 0.2))
        poles.line((top_x - height * 0.3, crossbar_y), (top_x + height * 0.3, crossbar_y + tilt))
        pole_tops.append(top_x)
    for x, next_x in pairwise(pole_tops):
        for sag in (0.4, 0.75):
            low = crossbar_y + height * sag
            wires.curve((x, crossbar_y), (x + height, low), (next_x - height, low), (next_x, crossbar_y))

    feet = []
    for x in steps(span.x, span.right, height * 0.5):
        if stream.chance(62):
            feet.append((x + stream.uniform(-0.2, 0.2) * height, span.bottom + 2))
    draw_figures(canvas, stream, feet, height, palette.ink, dead=True)


def draw_promenade(canvas: Canvas, span: Rect, height: float, palette: Palette) -> None:
    """Railings, lamps and bunting, along the foot of `span`. `height` is a person's."""
    iron = canvas.layer(stroke=palette.ink, width=height / 22)
    flags = canvas.layer(palette.accent)
    lamps = canvas.layer(palette.paper, palette.ink, 1.6)
    foot = span.bottom
    iron.line((span.x, foot - height * 0.45), (span.right, foot - height * 0.45))
    for x in steps(span.x, span.right, height * 0.2):
        iron.line((x, foot), (x, foot - height * 0.55))

    lamp_gap = height * 3.4
    top = foot - height * 1.7
    for x in steps(span.x - lamp_gap, span.right + lamp_gap, lamp_gap):
        iron.line((x, foot), (x, top))
        lamps.circle(x, top - height * 0.12, height * 0.13)
        string = []
        for knot in range(_FLAGS_BETWEEN_LAMPS + 1):
            sag = height * 0.45 * math.sin(math.pi * knot / _FLAGS_BETWEEN_LAMPS)
            string.append((x + lamp_gap * knot / _FLAGS_BETWEEN_LAMPS, top + height * 0.15 + sag))
        for (left, left_y), (right, right_y) in pairwise(string):
            tip = ((left + right) / 2, (left_y + right_y) / 2 + height * 0.26)
            flags.polygon([(left + 1, left_y), (right - 1, right_y), tip])
