"""A picture postcard on a deckchair's stripes. It shows the place, and the emblem has got out in front."""

import math

from generator.drawing.covers.seaside import add_waves, cutout, draw_gulls
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Point, Rect, steps

_CARD = Rect(26, 34, 500, 345)
_TURN = -6


def _turned(x: float, y: float) -> Point:
    middle_x, middle_y = _CARD.centre
    cosine, sine = math.cos(math.radians(_TURN)), math.sin(math.radians(_TURN))
    x, y = x - middle_x, y - middle_y
    return middle_x + x * cosine - y * sine, middle_y + x * sine + y * cosine


def _corners(box: Rect) -> list[Point]:
    return [
        _turned(x, y) for x, y in ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
    ]


def draw(stage: Stage) -> None:
    view = stage.view
    stripes = stage.fill("accent")
    for x in steps(view.x - 80, view.right, 80):
        stripes.rect(x, 20, 44, view.bottom)
    add_waves(stage.fill("ink"), Rect(view.x, 425, view.w, 50), 40)
    stage.fill("ink").rect(view.x, 12, view.w, 10).polygon(_corners(Rect(_CARD.x - 3, _CARD.y - 3, 516, 362)))
    stage.fill("paper").polygon(_corners(_CARD))
    picture = _CARD.grown(-16)
    stage.fill("line").polygon(_corners(picture))
    cloud = stage.fill("paper").polygon(_corners(Rect(picture.x, 290, picture.w, 60)))
    for x, y, radius in ((110, 270, 62), (215, 225, 112), (330, 255, 85), (440, 285, 62)):
        cloud.circle(*_turned(x, y), radius)
    stage.fill("ink").polygon(_corners(Rect(picture.x, picture.bottom - 16, picture.w, 16)))
    stage.stroke("ink", 1.5).polygon(_corners(picture))
    if place := stage.subject.place:
        scale = min(340 / place.width, 275 / place.height)
        width, height = place.width * scale, place.height * scale
        middle = _turned(picture.x + 180, picture.bottom - 15 - height / 2)
        stage.put(place, Rect.around(middle, width, height), turn=_TURN)
    draw_gulls(stage, [(105, 105, 58)])
    _draw_stamp(stage, Rect(picture.right - 80, picture.y + 12, 66, 80))
    stage.put(stage.subject.emblem or cutout("butler"), Rect(345, 175, 250, 276), keyline="paper")


def _draw_stamp(stage: Stage, stamp: Rect) -> None:
    stage.fill("ink").polygon(_corners(stamp))
    holes = stage.fill("paper")
    for x in steps(stamp.x, stamp.right, 9):
        holes.circle(*_turned(x, stamp.y), 2.8).circle(*_turned(x, stamp.bottom), 2.8)
    for y in steps(stamp.y, stamp.bottom, 9):
        holes.circle(*_turned(stamp.x, y), 2.8).circle(*_turned(stamp.right, y), 2.8)
    stage.fill("paper").polygon(_corners(stamp.grown(-7)))
    stage.put(cutout("yacht"), Rect.around(_turned(*stamp.centre), 44, 54), turn=_TURN)
    postmark = stage.stroke("ink", 1.3).circle(*_turned(stamp.x - 12, stamp.y + 34), 25)
    for y in (stamp.y + 22, stamp.y + 34, stamp.y + 46):
        postmark.line(*(_turned(x, y + 3 * math.sin(x / 6)) for x in steps(stamp.x - 105, stamp.x - 40, 3)))
