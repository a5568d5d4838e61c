"""A street hung with bunting, which runs away from us to a spire, or to the place."""

from itertools import pairwise

from generator.drawing.covers.onlookers import draw_party
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import add_spire, draw_bunting, draw_houses
from generator.drawing.geometry import Point, Rect

_EYE = (300, 375)
_DEPTHS = (0.8, 1.12, 1.45, 1.85, 2.3)  # of the party walls; at 1, the street is as wide as the room
_HALF_STREET = 300


def _seen(side: int, depth: float, up: float) -> Point:
    return _EYE[0] + side * _HALF_STREET / depth, _EYE[1] + (85 - up) / depth


def draw(stage: Stage) -> None:
    view, subject, stream = stage.view, stage.subject, stage.stream
    stage.ground("accent")
    stage.fill("paper").rect(view.x, 410, view.w, 60)
    if subject.place and not subject.emblem:
        stage.put(subject.place, Rect(160, 170, 280, 241))
    else:
        draw_houses(stage, Rect(160, 345, 280, 66), 36, "line")
        add_spire(stage.fill("paper"), 300, 411, 370)
        stage.stroke("ink", 2.5).circle(300, 245, 19).line((300, 232), (300, 245), (309, 250))

    walls, panes = stage.fill("ink"), stage.fill("paper")
    for side in (-1, 1):
        edge = view.x if side < 0 else view.right
        walls.polygon([(edge, 40), _seen(side, 0.8, 350), _seen(side, 0.8, 0), (edge, 480)])
        for near, far in pairwise(_DEPTHS):
            eaves, middle = stream.uniform(330, 380), (near + far) / 2
            front = [(near, 0), (near, eaves), (middle, eaves + 75), (far, eaves), (far, 0)]
            walls.polygon(_seen(side, depth - 0.002 * (depth == near), up) for depth, up in front)
            for sill in (30, 135, 235):
                for start in (0.16, 0.58):
                    first, last = (near + (far - near) * share for share in (start, start + 0.24))
                    corners = ((first, sill), (first, sill + 62), (last, sill + 62), (last, sill))
                    panes.polygon(_seen(side, depth, up) for depth, up in corners)
    draw_bunting(stage, [(_seen(-1, 1.05, 400), _seen(1, 1.3, 400))], sag=30, flag=30)
    if subject.emblem:
        stage.emblem(Rect(175, 185, 250, 266), keyline="paper")
    else:
        draw_party(stage, 300, 450, 90)
