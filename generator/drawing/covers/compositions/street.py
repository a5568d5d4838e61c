"""Straight down a street. The emblem stands in the road, and the adventure's place is at the far end."""

from itertools import pairwise

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.props import backdrop, hero, litter
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, torn
from generator.drawing.geometry import Point, Rect

_HORIZON = 250
_HALF_WIDTH, _EYE_LEVEL = 330, 170  # of the street, at a depth of 1
_DEPTHS = (2.3, 1.85, 1.5, 1.2, 0.95, 0.6)  # where one building gives way to the next


def _on_the_wall(side: int, depth: float, height: float) -> Point:
    return 300 + side * _HALF_WIDTH / depth, _HORIZON + (_EYE_LEVEL - height) / depth


def _draw_terrace(stage: Stage, side: int) -> None:
    stream = stage.stream
    for block, (far, near) in enumerate(pairwise(_DEPTHS)):
        top = stream.uniform(370, 430) + (far - 1) * 110 + stage.spare * near * 0.8
        roof = torn([_on_the_wall(side, far, top), _on_the_wall(side, near, top)], stream, 5, gap=9)
        walls = stage.fill("ink" if block % 2 else "muted")
        walls.polygon([_on_the_wall(side, far, 0), *roof, _on_the_wall(side, near, 0)])
        windows, bay = stage.fill("paper"), (near - far) / 7
        for sill in range(40, int(top) - 60, 78):
            for start in (far + bay * column for column in (1, 3, 5) if stream.chance(62)):
                corners = [(start, sill), (start + bay, sill), (start + bay, sill + 44), (start, sill + 44)]
                windows.polygon(_on_the_wall(side, *corner) for corner in corners)


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.ground("accent")
    stage.sky(stage.taller(Rect(110, -5, 380, 330)))
    backdrop(stage, stage.taller(Rect(135, 50, 330, 275)), "line", "paper")
    stage.fill("paper").rect(view.x, 322, view.w, view.bottom - 322)
    kerbs = stage.fill("line")
    for side in (-1, 1):
        kerbs.polygon([(300 + side * x, y) for x, y in ((125, 322), (150, 322), (450, 470), (330, 470))])
        _draw_terrace(stage, side)
    litter(stage, Rect(60, 340, 480, 105), "line", 22)
    walkers = [Spot(178, 342, 0.55), Spot(420, 340, 0.5, facing=-1), Spot(66, 420, 1.2), Spot(545, 428, 1.3, facing=-1)]
    stand_dead(stage.fill("ink"), stream, walkers)
    hero(stage, stage.taller(Rect(105, 150, 390, 285)), keyline="paper")
