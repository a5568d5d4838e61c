"""The servants run along the sea wall with the emblem overhead, and the threat comes after them."""

from generator.drawing.covers.seaside import BEARERS, add_waves, draw_gulls, stand
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Rect

_HANDS = 262


def draw(stage: Stage) -> None:
    view = stage.view
    stage.ground("accent")
    clouds = stage.fill("paper").rect(view.x, 330, view.w, 130).rect(215, 260, 345, 80)
    for x, y, radius in ((390, 170, 165), (215, 265, 105), (560, 270, 110), (85, 320, 80), (-30, 330, 70)):
        clouds.circle(x, y, radius)
    add_waves(stage.fill("line"), Rect(view.x, 385, view.w, 80), 40)
    draw_gulls(stage, [(95, 70, 105), (175, 135, 62), (48, 168, 48)])

    stage.emblem(Rect(235, 4, 320, _HANDS - 10), turn=-2)
    stage.fill("ink").polygon([(238, _HANDS - 4), (556, _HANDS - 12), (556, _HANDS - 2), (238, _HANDS + 6)])
    for name, x, top in zip(stage.stream.shuffled(BEARERS), (310, 482), (_HANDS + 2, _HANDS - 2), strict=True):
        stand(stage, name, x, 451, 451 - top)
    if stage.subject.threat:
        stage.put(stage.subject.threat, Rect(8, 281, 215, 170))
    else:
        stand(stage, "boot-boy", 130, 451, 140)
