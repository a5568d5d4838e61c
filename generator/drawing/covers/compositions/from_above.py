"""Straight down on a road. The emblem lies where it fell, and long shadows close in on it."""

from generator.drawing.bodies import Piece
from generator.drawing.covers.people import cut, the_dead
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, bearing, oval, points, tapered, torn
from generator.drawing.geometry import Rect, steps

_CENTRE = (300, 205)
# Someone from above: shoulders, and two arms held out.
_FROM_ABOVE = [
    Piece(oval(Rect(-21, -9, 42, 18), corners=12), is_round=True),
    Piece(tapered(points("-17,2 -20,-14 -13,-32"), (9, 7, 4))),
    Piece(tapered(points("17,2 21,-10 18,-24"), (9, 7, 4))),
]
_STANDING = ((-30, 120), (6, 262), (40, 400), (150, 462), (455, 462), (565, 405), (600, 258), (632, 116))


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.ground("accent")
    stripes = stage.fill("paper")
    road = Spot(*_CENTRE, turn=-8)
    for x in steps(-700, 700, 112):
        corners = [(x - 36, -165), (x + 36, -165), (x + 36, 300), (x - 36, 300), (x - 36, -165)]
        stripes.polygon(road.place(torn(corners, stream, 1.6, gap=22)))
    shadows = stage.fill("ink")
    for figure, (x, y) in zip(the_dead(stream), _STANDING, strict=False):
        heading = bearing((x, y), _CENTRE)
        cut(shadows, figure, Spot(x, y, 1.75, heading))
    stage.emblem(Rect(155, 62, 290, 270), turn=stream.uniform(8, 16), keyline="paper")
