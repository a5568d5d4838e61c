"""A house in section. The gentry admire the emblem, on a floor that the servants hold up."""

from generator.drawing.covers.seaside import BEARERS, cutout, stand
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import Rect, steps

_FLOOR = 272
_STEPS = 7


def _draw_painting(stage: Stage, frame: Rect) -> None:
    stage.stroke("ink", 1.5).line((frame.x + 50, frame.y), (frame.centre[0], 18), (frame.right - 50, frame.y))
    stage.fill("ink").rect(*frame)
    stage.fill("accent").rect(*frame.grown(-3))
    stage.fill("paper").rect(*frame.grown(-12))
    stage.put(stage.subject.place or cutout("yacht"), frame.grown(-18))


def draw(stage: Stage) -> None:
    view = stage.view
    stage.ground("ink")
    stage.fill("paper").rect(view.x, 4, view.w, _FLOOR)
    wallpaper = stage.fill("tint")
    for x in steps(view.x, view.right, 44):
        wallpaper.rect(x, 4, 22, _FLOOR)
    cornice = stage.fill("ink").rect(view.x, 0, view.w, 7)
    for x in steps(view.x, view.right, 16):
        cornice.rect(x, 6, 8, 7)
    stand(stage, "gentleman", 90, _FLOOR, 215)
    stand(stage, "lady", 522, _FLOOR, 215, is_flipped=True)
    if stage.subject.emblem:
        stage.emblem(Rect(162, 26, 304, _FLOOR - 25))
    else:
        _draw_painting(stage, Rect(190, 50, 230, 160))

    stage.fill("accent").rect(view.x, _FLOOR, view.w, view.bottom - _FLOOR)
    stairs = stage.fill("ink").rect(view.x, _FLOOR, view.w, 16)
    rise = (450 - _FLOOR) / _STEPS
    for step in range(_STEPS):
        stairs.rect(view.x, _FLOOR + rise * step, 12 + 24 * step - view.x, view.bottom - _FLOOR)
    for number, x in enumerate((215, 320, 425, 530)):
        stand(stage, BEARERS[number % 2], x, 451, 451 - _FLOOR - 15)
