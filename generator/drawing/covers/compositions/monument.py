"""The emblem as large as it looms in the story, with the party tiny at its foot."""

from generator.drawing.covers.people import stand_dead, stand_party
from generator.drawing.covers.props import backdrop, city
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect, steps

_HORIZON = 372


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    slope = 0.36
    rise = [(x, 150 - (x - 300) * slope * 0.9) for x in (view.x, view.right)]
    stage.fill("accent").polygon([*((x, max(y, 8)) for x, y in rise), (view.right, _HORIZON), (view.x, _HORIZON)])
    stage.sky(Rect(view.x, 0, view.w / 2, _HORIZON))
    city(stage, Rect(view.x, _HORIZON - 60, view.w, 60), "ink", 1.1)
    backdrop(stage, Rect(0, _HORIZON - 105, 150, 106), "ink", "paper")
    stage.fill("tint").rect(view.x, _HORIZON, view.w, view.bottom - _HORIZON)
    at = stage.emblem(Rect(130, 0, 450, 402), keyline="paper")
    stage.fill("line").polygon([(at.x + 10, 403), (at.right - 10, 403), (at.right - 110, 460), (at.x - 190, 460)])

    people = stage.fill("ink")
    stand_party(people, stream, stage.subject.party, Spot(110, 440, 0.52), gap=46)
    coming = [Spot(x, stream.uniform(418, 446), 0.44, facing=-1) for x in steps(440, view.right, 21)]
    stand_dead(people, stream, coming)
