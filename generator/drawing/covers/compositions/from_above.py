"""Straight down on a pavement. The emblem lies where it fell, and long shadows are about to reach it."""

from functools import partial

from generator.drawing.bodies import cut
from generator.drawing.covers.people import from_behind, grasping_hand
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, torn
from generator.drawing.geometry import Point, Rect, steps

TITLE_AT_FOOT = True
_SLAB = 132
_KERB = 130  # from the middle of the picture
_SHADOWS = ((60, 470, 0.8), (225, 500, 0.9), (440, 360, 1.15), (590, 250, 1.05))  # each one's neck, and its size
_REACHING = ((345, 372, -22), (398, 215, -38))  # each hand's wrist, and its turn


def _stretched(neck: Point, point: Point) -> Point:
    """By a low sun."""
    across, down = point[0] * 0.72, point[1] * 1.45
    return neck[0] + across + down * 0.3, neck[1] + down


def _draw_pavement(stage: Stage) -> None:
    stream, road = stage.stream, Spot(300, 225, turn=-14)
    joints = stage.stroke("line", 2.5)
    for row, y in enumerate(steps(-700, 500, _SLAB)):
        joints.line(*road.place(torn([(-700, y), (_KERB, y)], stream, 1.2, gap=40)))
        for x in steps(-760 + row % 2 * _SLAB / 2, _KERB - 30, _SLAB * 1.3):
            joints.line(*road.place([(x, y), (x, y + _SLAB)]))
    stage.fill("accent").polygon(road.place([(_KERB, -900), (900, -900), (900, 600), (_KERB, 600)]))
    kerb = stage.fill("line")
    for y in steps(-800, 600, 92):
        kerb.polygon(road.place([(_KERB - 26, y), (_KERB, y), (_KERB, y + 88), (_KERB - 26, y + 88)]))
    drain = Spot(*road.place([(_KERB + 8, -190)])[0], turn=road.turn)
    stage.fill("ink").polygon(drain.place(points("0,0 62,0 62,96 0,96")))
    slots = stage.fill("accent")
    for y in range(9, 88, 14):
        slots.polygon(drain.place([(9, y), (53, y), (53, y + 7), (9, y + 7)]))


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    _draw_pavement(stage)
    edge = [(view.x, 452), (view.right, 432), (view.right, view.bottom), (view.x, view.bottom)]
    shadows = stage.fill("ink").polygon(edge)
    for x, y, size in _SHADOWS:
        cut(shadows, from_behind(stream), Spot(0, 0, size), partial(_stretched, (x, y)))
    for x, y, turn in _REACHING:
        cut(shadows, grasping_hand(stream), Spot(x, y, 0.8, turn))
    stage.emblem(Rect(44, 34, 300, 270), turn=stream.uniform(-20, -9), keyline="paper")
