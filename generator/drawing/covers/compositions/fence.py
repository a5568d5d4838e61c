"""Through a hole that has been cut in a chain-link fence."""

import math
from itertools import pairwise

from generator.drawing.bodies import cut
from generator.drawing.covers.people import grasping_hand, stand_dead
from generator.drawing.covers.props import backdrop, hero
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, oval, towards
from generator.drawing.geometry import Point, Rect, steps

_MESH = 19  # half a link's width
_TOP = 44


def _draw_mesh(stage: Stage) -> None:
    view, wires = stage.view, stage.stroke("ink", 2.4)

    def is_cut_away(point: Point) -> bool:
        return math.hypot((point[0] - 300) / 222, (point[1] - 285) / (212 + stage.spare * 0.8)) < 1

    for column, x in enumerate(steps(view.x - _MESH, view.right + _MESH, _MESH)):
        knots = [(x + _MESH * ((row + column) % 2), _TOP - stage.spare + row * _MESH * 1.2) for row in range(25)]
        for start, end in pairwise(knots):
            if not (is_cut_away(start) or is_cut_away(end)):
                wires.line(start, end)
            elif not (is_cut_away(start) and is_cut_away(end)):
                held = end if is_cut_away(start) else start
                bent = towards(held, stage.stream.uniform(0, 360), 13)
                wires.line(held, bent, towards(bent, stage.stream.uniform(0, 360), 8))


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.fill("accent").rect(*stage.taller(Rect(view.x, _TOP, view.w, 340)))
    stage.sky(stage.taller(Rect(view.x, _TOP + 10, view.w, 320)), over="accent")
    backdrop(stage, stage.taller(Rect(70, 80, 460, 282)), "line", "paper")
    stage.fill("paper").rect(view.x, 360, view.w, view.bottom - 360)
    stand_dead(stage.fill("ink"), stream, [Spot(x, 372, 0.8, facing=1 if x < 300 else -1) for x in (60, 105, 500, 550)])
    hero(stage, stage.taller(Rect(120, 140, 360, 295)), keyline="paper")

    _draw_mesh(stage)
    coils = stage.stroke("ink", 1.8)
    for x in steps(view.x, view.right, 31):
        coils.polygon(oval(Rect.around((x, 22 - stage.spare + stream.uniform(-3, 3)), 50, 42), corners=18))
    near = stage.fill("ink").rect(view.x, _TOP - stage.spare - 4, view.w, 8)
    cut(near, grasping_hand(stream), Spot(22, 330, 1.15, turn=-24, facing=-1))
    cut(near, grasping_hand(stream), Spot(585, 250, 1.1, turn=-20))
