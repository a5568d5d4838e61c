"""A slice through the street: the emblem above, and what is waiting under it."""

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.props import backdrop, city, hero, litter
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, torn
from generator.drawing.geometry import Rect, steps

TITLE_AT_FOOT = True
_STREET, _ROOF, _FLOOR = 312, 340, 448
_SHAFT = Rect(508, _STREET + 5, 40, 40)


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.fill("tint").rect(*view)
    stage.sky(stage.taller(Rect(view.x, 0, view.w, _STREET)))
    city(stage, Rect(view.x, 190, view.w, 125), "line", 2)
    backdrop(stage, stage.taller(Rect(300, 60, 310, _STREET - 58)), "line", "paper")
    hero(stage, stage.taller(Rect(30, 22, 400, _STREET - 21)), keyline="tint")

    stage.fill("ink").rect(view.x, _STREET, view.w, view.bottom - _STREET)
    roof = torn([(view.x, _ROOF + 22), (120, _ROOF + 2), (420, _ROOF - 4), (view.right, _ROOF + 6)], stream, 4)
    stage.fill("accent").polygon([*roof, (view.right, _FLOOR), (view.x, _FLOOR)]).rect(*_SHAFT)
    litter(stage, Rect(view.x, _STREET + 9, 500 - view.x, 12), "muted", 26, size=5)
    ladder = stage.stroke("ink", 2.2).line((519, _STREET), (519, _FLOOR)).line((537, _STREET), (537, _FLOOR))
    for y in steps(_STREET, _FLOOR, 12):
        ladder.line((519, y), (537, y))
    queue = [Spot(x + stream.uniform(-9, 9), _FLOOR + 1, 0.88) for x in steps(view.x, 490, 40)]
    stand_dead(stage.fill("ink"), stream, [*queue, Spot(580, _FLOOR + 1, 0.88, facing=-1)])
