"""The emblem is unveiled on a plinth in the town square."""

from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import add_rays, draw_bunting, draw_houses, draw_party
from generator.drawing.covers.seaside import stand
from generator.drawing.geometry import Rect

_TOP = 300


def draw(stage: Stage) -> None:
    view = stage.view
    add_rays(stage.fill("tint"), (300, _TOP), 18, 1200)
    stage.fill("accent").rect(view.x, 330, view.w, 130)
    draw_houses(stage, Rect(view.x, 268, view.w, 190), 70, "accent", "paper")
    draw_bunting(stage, [((view.x, 20), (300, 236)), ((300, 236), (view.right, 20))], sag=34, flag=26)
    stage.fill("paper").circle(300, 175, 150)
    stage.emblem(Rect(150, 6, 300, _TOP - 5))
    plinth = stage.fill("ink").rect(178, _TOP, 244, 14).rect(190, _TOP, 220, 24).rect(204, _TOP, 192, 150)
    plinth.rect(186, 418, 228, 34).rect(166, 434, 268, 18)
    stage.fill("paper").rect(250, 346, 100, 48)
    stage.fill("ink").rect(264, 358, 72, 4).rect(272, 368, 56, 3).rect(282, 377, 36, 3)
    if stage.subject.scenery == "resort":
        stand(stage, "gentleman", 100, 451, 165)
        stand(stage, "lady", 500, 451, 165, is_flipped=True)
    else:
        draw_party(stage, 85, 450, 95, widest=150)
