"""The emblem is unveiled on a plinth in the town square, as the curtains part."""

from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.seaside import stand
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import draw_houses
from generator.drawing.geometry import Rect, steps

_TOP = 325


def _draw_curtains(stage: Stage) -> None:
    view, cloth, folds = stage.view, stage.fill("accent"), stage.stroke("ink", 2.5)
    for side, edge in ((-1, view.x), (1, view.right)):
        tie = (300 + side * 272, 270)
        hem = [(300 + side * x, y) for x, y in ((85, 0), (110, 120), (190, 235), (262, 270), (240, 460))]
        cloth.path(hem[0], [hem[1:4], [hem[4]], [(edge, 460)], [(edge, 0)]], is_closed=True)
        for top in (135, 185, 235, 280):
            folds.curve((300 + side * top, 0), (300 + side * (top + 8), 120), (tie[0] - side * 20, 235), tie)
        folds.line(tie, (300 + side * 264, 450))
    stage.tone = "ink"
    pelmet = stage.fill("ink").rect(view.x, view.y, view.w, 6 - view.y)
    for x in steps(view.x, view.right + 50, 50):
        pelmet.circle(x, 2, 26)


def draw(stage: Stage) -> None:
    view = stage.view
    draw_houses(stage, Rect(view.x, 318, view.w, 140), 56, "line", "paper")
    _draw_curtains(stage)
    stage.emblem(Rect(150, 40, 300, _TOP - 39), keyline="paper")
    plinth = stage.fill("ink").rect(178, _TOP, 244, 14).rect(190, _TOP, 220, 24).rect(204, _TOP, 192, 150)
    plinth.rect(186, 418, 228, 34).rect(166, 434, 268, 18)
    stage.fill("paper").rect(250, 360, 100, 48)
    stage.fill("ink").rect(264, 372, 72, 4).rect(272, 382, 56, 3).rect(282, 391, 36, 3)
    if stage.subject.scenery == "resort":
        stand(stage, "gentleman", 115, 451, 165)
        stand(stage, "lady", 485, 451, 165, is_flipped=True)
    else:
        draw_party(stage, 115, 450, 90, widest=110)
