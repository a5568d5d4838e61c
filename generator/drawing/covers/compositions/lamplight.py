"""A street at night. One lamp shows the emblem, or else the party."""

from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import draw_houses
from generator.drawing.geometry import Rect, steps


def draw(stage: Stage) -> None:
    view = stage.view
    stage.ground("ink")
    draw_houses(stage, Rect(view.x, 110, view.w, 350), 105, "muted", "ink")
    stage.fill("accent").polygon([(322, 70), (378, 70), (620, 460), (80, 460)])
    stage.fill("paper").polygon([(330, 70), (370, 70), (545, 460), (155, 460)]).circle(350, 62, 46)

    stage.stroke("paper", 2).line((view.x, 52), (350, 14), (view.right, 44))
    iron = stage.fill("ink").polygon([(350, 18), (386, 46), (376, 46), (368, 88), (332, 88), (324, 46), (314, 46)])
    iron.rect(348, 14, 4, 8)
    stage.fill("paper").polygon([(331, 50), (348, 50), (348, 82), (337, 82)]).polygon(
        [(352, 50), (369, 50), (363, 82), (352, 82)]
    )
    cobbles = stage.fill("ink")
    for row, y in enumerate((432, 442)):
        for x in steps(170 + row * 12, 520, 26):
            cobbles.rect(x, y, 17, 3)
    if stage.subject.emblem:
        stage.emblem(Rect(215, 165, 270, 262), keyline="paper")
    else:
        draw_party(stage, 350, 426, 140, widest=250)
