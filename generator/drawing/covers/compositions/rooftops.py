"""Roofs and smoke, with a cat on a chimney. The emblem or the party is on the ridge."""

from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.seaside import cutout
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import add_spire, draw_houses
from generator.drawing.geometry import Rect, steps

_RIDGE = 335


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.ground("line")
    smoke = stage.fill("paper")
    for x, y, radius in (
        (568, 208, 13),
        (548, 178, 24),
        (500, 150, 46),
        (410, 130, 78),
        (290, 150, 95),
        (170, 105, 62),
    ):
        smoke.circle(x, y, radius)
    add_spire(stage.fill("accent"), 62, 450, 420)
    draw_houses(stage, Rect(view.x, 290, view.w, 165), 62, "accent", "paper")

    roof = stage.fill("ink").polygon([(90, 460), (175, _RIDGE), (view.right, _RIDGE), (view.right, 460)])
    roof.rect(520, 262, 62, 90).rect(514, 256, 74, 10).rect(564, 228, 15, 30)
    slates = stage.stroke("paper", 1.4)
    for row, top in enumerate(steps(_RIDGE + 22, 432, 22)):
        for left in steps(190 - row * 13, view.right, 26):
            if stream.chance(55):
                slates.curve((left, top), (left + 3, top + 14), (left + 23, top + 14), (left + 26, top))
    stage.put(cutout("cat"), Rect(512, 200, 48, 57), is_flipped=True)
    if stage.subject.emblem:
        stage.emblem(Rect(205, 55, 290, _RIDGE - 54), keyline="paper")
    else:
        draw_party(stage, 345, _RIDGE, 135, widest=290)
