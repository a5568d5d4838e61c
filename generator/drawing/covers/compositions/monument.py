"""The emblem as large as it looms in the story, with the party tiny at its foot."""

from generator.drawing.covers.people import stand_dead, stand_party
from generator.drawing.covers.props import backdrop, city
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect, steps

_HORIZON = 372


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.sky(stage.taller(Rect(view.x, 0, 230 - view.x, _HORIZON)))
    stage.fill("accent").polygon(
        [(250, 22 - stage.spare), (view.right, 8 - stage.spare), (view.right, _HORIZON), (150, _HORIZON)]
    )
    city(stage, Rect(view.x, _HORIZON - 60, view.w, 60), "ink", 1.1)
    backdrop(stage, Rect(0, _HORIZON - 105, 150, 106), "ink", "paper")
    stage.fill("tint").rect(view.x, _HORIZON, view.w, view.bottom - _HORIZON)
    at = stage.emblem(stage.taller(Rect(130, 0, 440, 402)), keyline="paper")
    stage.fill("line").polygon([(at.x + 10, 403), (at.right - 10, 403), (at.right - 110, 460), (at.x - 190, 460)])

    stand_party(stage, stage.subject.party, Spot(110, 440, 0.52), gap=46)
    coming = [Spot(x, stream.uniform(418, 446), 0.44, facing=-1) for x in steps(440, view.right, 21)]
    stand_dead(stage.fill("ink"), stream, coming)
