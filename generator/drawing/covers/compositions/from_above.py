"""Straight down on a pavement. The emblem lies where it fell, and a ring of the dead is closing on it."""

from functools import partial

from generator.drawing.bodies import Figure, Piece, cut, the_dead
from generator.drawing.covers.people import grasping_hand
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, bearing, points, rounded, tapered, torn
from generator.drawing.geometry import Point, Rect, steps
from generator.seeds import Stream

TITLE_AT_FOOT = True
_CENTRE = (300, 212)
_SLAB = 112
_RING = points(
    "128,36 40,158 52,300 148,404 300,440 452,402 550,298 562,156 474,34 "
    "-60,40 660,40 -70,390 670,390 300,-70 70,-100 540,-105"
)
# Someone from above, who faces up the page.
_SHOULDERS = points("-46,-8 -22,-14 22,-14 46,-8 44,16 20,28 -20,28 -44,16")
_SCALP = points(
    "0,-37! 5,-30 15,-24 17,-10 21,-12 20,-2 16,-2 10,10 -10,10 -16,-2 -20,-2 -21,-12 -17,-10 -15,-24 -5,-30"
)


def _from_above(stream: Stream) -> Figure:
    figure = [Piece(_SHOULDERS, is_round=True)]
    for side in (-1, 1):
        reach = stream.uniform(42, 70)
        elbow, wrist = (side * stream.uniform(40, 52), -reach * 0.5), (side * stream.uniform(26, 44), -reach)
        figure.append(Piece(tapered([(side * 34, 4), elbow, wrist], (21, 15, 9))))
        hand = Spot(*wrist, scale=0.31, turn=side * bearing(elbow, wrist), facing=side)
        figure += [Piece(hand.place(corners)) for corners, _ in grasping_hand(stream, has_arm=False)]
    return figure


def _in_a_low_sun(feet: Point, point: Point) -> Point:
    return Spot(*feet, turn=128).place([(point[0] * 1.7, point[1] * 2.3)])[0]


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    joints, pavement = stage.stroke("line", 1.4), Spot(*_CENTRE, turn=-14)
    for row, y in enumerate(steps(-560, 340, _SLAB)):
        joints.line(*pavement.place([(-600, y), (600, y)]))
        for x in steps(-600 + row % 2 * _SLAB * 0.7, 600, _SLAB * 1.4):
            joints.line(*pavement.place([(x, y), (x, y + _SLAB)]))
    shadows = stage.fill("line")
    for figure, feet in zip(the_dead(stream), _RING, strict=False):
        cut(shadows, figure, Spot(0, 0), partial(_in_a_low_sun, feet))
    stage.emblem_within(Rect.around(_CENTRE, 370, 330), turn=stream.uniform(-18, -8), keyline="paper")

    kerb = torn([(view.x, 446), (view.right, 446)], stream, 2)
    bodies = stage.fill("ink").polygon([*kerb, (view.right, view.bottom), (view.x, view.bottom)])
    heads = stage.layer("accent", edge="ink", width=2.5)
    for feet in _RING:
        spot = Spot(*feet, scale=0.92, turn=bearing(feet, _CENTRE) + stream.uniform(-12, 12))
        cut(bodies, _from_above(stream), spot)
        rounded(heads, spot._replace(turn=spot.turn + stream.uniform(-25, 25)).place(_SCALP))
