"""The emblem takes the air on the promenade, under bunting, with the place across the bay."""

from generator.drawing.covers.seaside import add_waves, draw_gulls, stand
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import draw_bunting, draw_lamp
from generator.drawing.geometry import Rect, steps

_HORIZON = 285


def draw(stage: Stage) -> None:
    view, subject = stage.view, stage.subject
    stage.ground("tint")
    stage.fill("paper").circle(400, 250, 190)
    if subject.place:
        stage.put(subject.place, Rect(45, 110, 235, _HORIZON - 109))
    else:
        stand(stage, "yacht", 160, _HORIZON + 4, 130)
    stage.fill("accent").rect(view.x, _HORIZON, view.w, view.bottom - _HORIZON)
    add_waves(stage.fill("paper"), Rect(view.x, 352, view.w, 110), 46)

    railing = stage.fill("ink").rect(view.x, 384, view.w, 5).rect(view.x, 416, view.w, 3)
    for x in steps(view.x, view.right, 46):
        railing.rect(x - 2, 380, 4, 72).circle(x, 378, 5)
    draw_bunting(stage, [((view.x - 30, 0), (26, 70)), ((26, 70), (view.right + 20, -6))], sag=22, flag=28)
    draw_lamp(stage, 26, 451, 440)
    if subject.emblem:
        stage.emblem(Rect(275, 120, 315, 331), keyline="paper")
    else:
        draw_gulls(stage, [(420, 160, 110), (520, 215, 60)])
        stand(stage, "lady", 380, 451, 200)
        stand(stage, "gentleman", 490, 451, 200)
    stand(stage, "butler", 205, 451, 150)
    stand(stage, "boot-boy", 105, 451, 115)
