"""The emblem against a setting sun, with the party small beside it."""

from generator.drawing.covers.stage import Stage
from generator.drawing.figures import draw_figures
from generator.drawing.geometry import Rect
from generator.drawing.skyline import draw_skyline


def draw(stage: Stage) -> None:
    subject, view, palette = stage.subject, stage.view, stage.palette
    stage.fill("accent").circle(330, 220, 200)
    stage.sky(Rect(view.x, 0, view.w, 430))
    city = Rect(view.x, 250, view.w, 200)
    draw_skyline(stage.canvas, stage.stream, city, 2.6, palette.line, scenery=subject.scenery)
    if hero := subject.emblem or subject.place:
        stage.put(hero, Rect(170, 110, 380, 340), keyline="paper")
    feet = [(30 + 22 * person, 451) for person in range(subject.party)]
    draw_figures(stage.canvas, stage.stream, feet, 70, palette.ink, dead=False, armed=subject.scenery == "ruins")
