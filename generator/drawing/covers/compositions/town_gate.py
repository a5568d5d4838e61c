"""The town, seen through the arch of its gate."""

import math

from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import add_arch, add_spire, draw_houses
from generator.drawing.geometry import Rect

_ARCH = Rect(85, 48, 430, 420)
_STONES = 15


def draw(stage: Stage) -> None:
    view, subject = stage.view, stage.subject
    stage.tone = "ink"
    add_arch(stage.fill("accent"), _ARCH.grown(4))
    if subject.emblem or not subject.place:
        add_spire(stage.fill("ink"), 165 if subject.emblem else 345, 400, 310)
        draw_houses(stage, Rect(60, 285, 480, 130), 58, "line", "paper")
    stage.fill("paper").rect(_ARCH.x, 405, _ARCH.w, 60)
    if hero := subject.emblem or subject.place:
        stage.put(hero, Rect(235, 150, 265, 285) if subject.emblem else Rect(110, 130, 380, 278), keyline="paper")
    draw_party(stage, 160 if hero else 270, 450, 92 if hero else 115, widest=130 if hero else 260)

    radius = _ARCH.w / 2
    spring = _ARCH.y + radius

    def on_the_arch(stone: float, out: float) -> tuple[float, float]:
        angle = math.pi * stone / _STONES
        return 300 - (radius + out) * math.cos(angle), spring - (radius + out) * math.sin(angle)

    curve = [on_the_arch(third / 3, 0) for third in range(3 * _STONES + 1)]
    left, right = [(view.x, view.y), (view.x, 470), (_ARCH.x, 470)], [(_ARCH.right, 470), (view.right, 470)]
    stage.fill("ink").polygon([*left, *curve, *right, (view.right, view.y)])
    stones = stage.fill("line")
    for stone in range(_STONES):
        first, last, out = stone + 0.06, stone + 0.94, 34 if stone % 2 == 0 else 48
        stones.polygon([on_the_arch(first, 7), on_the_arch(first, out), on_the_arch(last, out), on_the_arch(last, 7)])
    for course in range(4):
        width, top = 58 if course % 2 == 0 else 34, spring + 3 + course * 46
        stones.rect(_ARCH.x - 7 - width, top, width, 40).rect(_ARCH.right + 7, top, width, 40)
