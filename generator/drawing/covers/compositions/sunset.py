"""The emblem against a setting sun, with the party on a ridge of rubble beside it."""

from generator.drawing.covers.people import stand_party
from generator.drawing.covers.props import backdrop, city
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, torn
from generator.drawing.geometry import Rect


def draw(stage: Stage) -> None:
    subject, view, stream = stage.subject, stage.view, stage.stream
    stage.sky(stage.taller(Rect(view.x, -10, 200 - view.x, 420)))
    stage.fill("accent").circle(385, 205 - stage.spare * 0.8, 200)
    city(stage, Rect(view.x, 290, view.w, 150), "line")
    if subject.emblem:
        backdrop(stage, Rect(-10, 170, 290, 250), "line", "paper")
        stage.emblem(stage.taller(Rect(190, 70, 395, 358)), keyline="paper")
    elif subject.place:
        stage.put(subject.place, stage.taller(Rect(170, 70, 420, 358)), keyline="paper")
    else:
        city(stage, Rect(200, 150, 400, 280), "ink", 5, windows="paper")
    ridge = torn([(view.x, 400), (10, 394), (170, 398), (205, 427), (view.right, 428)], stream, 2.5)
    stage.fill("ink").polygon([*ridge, (view.right, view.bottom), (view.x, view.bottom)])
    scale = min(1.05, 4.2 / subject.party)
    stand_party(stage, subject.party, Spot(92, 400, scale), gap=38)
