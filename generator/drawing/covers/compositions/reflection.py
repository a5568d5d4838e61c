"""The emblem over still water. The dead show only in the reflection."""

from generator.drawing.bodies import cut, the_dead
from generator.drawing.covers.props import backdrop, city, hero
from generator.drawing.covers.stage import Stage, flat
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect, steps
from generator.drawing.placing import place

_SHORE = 282
_SQUASH = 0.62


def draw(stage: Stage) -> None:
    view, stream, subject = stage.view, stage.stream, stage.subject
    stage.sky(stage.taller(Rect(view.x, -10, view.w, _SHORE)))
    city(stage, Rect(view.x, 190, view.w, _SHORE - 190), "line", 2)
    backdrop(stage, stage.taller(Rect(-10, 70, 280, _SHORE - 70)), "line", "paper")
    stage.fill("accent").rect(view.x, _SHORE, view.w, view.bottom - _SHORE)
    at = hero(stage, stage.taller(Rect(130, 0, 400, _SHORE + 2)), keyline="paper")

    if subject.emblem:
        upside_down = Rect(at.x, at.bottom + at.h * _SQUASH, at.w, -at.h * _SQUASH)
        place(stage.canvas, subject.emblem, upside_down, stage.coloured(flat("ink", "accent")))
    drowned = stage.fill("ink")
    places = [
        x for x in steps(view.x + 20, view.right - 20, 56) if not (subject.emblem and at.x - 25 < x < at.right + 25)
    ]
    for figure, x in zip(the_dead(stream), places, strict=False):
        cut(drowned, figure, Spot(x, _SHORE, stream.uniform(1.3, 1.55), turn=180, facing=-1 if x < at.x else 1))

    ripples = stage.fill("accent")
    glints = stage.fill("paper")
    for layer, count, longest in ((ripples, 20, 90), (glints, 12, 50)):
        for _ in range(count):
            x, y = stream.uniform(view.x, view.right), stream.uniform(_SHORE + 8, view.bottom - 12)
            half, depth = stream.uniform(0.3, 1) * longest, 0.7 + (y - _SHORE) / 110
            layer.polygon([(x - half, y), (x, y - depth), (x + half, y), (x, y + depth)])
    if subject.real.rests != "water":
        stage.fill("ink").rect(view.x, _SHORE - 2, view.w, 6)
