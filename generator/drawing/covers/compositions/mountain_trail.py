"""A trail winds up to the mountains. The party stands at its foot."""

import math

from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.wilderness import add_pine, draw_peak
from generator.drawing.geometry import Rect, steps


def draw(stage: Stage) -> None:
    view, subject, stream = stage.view, stage.subject, stage.stream
    stage.ground("accent")
    draw_peak(stage, (70, 130), 330, "line", "muted")
    draw_peak(stage, (550, 105), 330, "line", "muted")
    draw_peak(stage, (stream.uniform(280, 330), 5), 330, "paper", "ink")
    stage.fill("line").rect(view.x, 322, view.w, 140)
    forest = stage.fill("ink")
    for x in steps(view.x, view.right, 17):
        add_pine(forest, x, 338, stream.uniform(30, 58))

    bends = [
        (290 - 110 * down * math.sin(down * 7.5 + 0.4), 322 + 136 * down**1.5, 3 + 105 * down**2)
        for down in steps(0, 1, 0.04)
    ]
    stage.fill("paper").polygon(
        [*((x - half, y) for x, y, half in bends), *((x + half, y) for x, y, half in reversed(bends))]
    )
    near = stage.fill("ink")
    for x, height in ((10, 290), (62, 170), (590, 230)):
        add_pine(near, x, 462, height)
    if hero := subject.emblem or subject.place:
        stage.put(hero, Rect(315, 205, 260, 246), keyline="paper")
    draw_party(stage, 190, 450, 76, widest=150)
