"""Night. A torch finds the emblem, and just outside its beam stand the dead."""

import math

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.stage import Stage, flat
from generator.drawing.cutting import Spot, bearing, points, rounded, towards
from generator.drawing.geometry import Point, Rect

IS_CENTRED = True
_CENTRE, _RADIUS = (398, 198), 190
_TORCH = points("-70,-9 -12,-9 0,-17 14,-17 14,17 0,17 -12,9 -70,9")
_FIST = points("-160,16! -84,2 -66,-14 -34,-19 -20,-13 -34,-7 -24,6 -24,20 -50,26 -76,32 -150,62!")


def _touching(start: Point, side: int) -> Point:
    """Where a line from there just touches the pool of light."""
    distance = math.dist(start, _CENTRE)
    heading = bearing(start, _CENTRE) + side * math.degrees(math.asin(_RADIUS / distance))
    return towards(start, heading, math.sqrt(distance**2 - _RADIUS**2))


def draw(stage: Stage) -> None:
    stage.ground("ink")
    if stage.subject.threat:
        stage.put(stage.subject.threat, Rect(0, 20, 205, 280), {**flat("muted", "ink"), "accent": "accent"})
    else:
        stand_dead(stage.fill("muted"), stage.stream, [Spot(30, 290, 2.3), Spot(115, 270, 2.1)])
    hand = Spot(122, 388 + stage.spare * 0.7, 1.15, turn=-32)
    lens = hand.place([(14, -15), (14, 15)])
    edges = [_touching(start, side) for start, side in zip(lens, (-1, 1), strict=True)]
    stage.fill("accent").polygon([lens[0], *edges, lens[1]])
    stage.fill("paper").circle(*_CENTRE, _RADIUS)
    if stage.subject.emblem:
        stage.emblem_within(Rect.around(_CENTRE, 2 * _RADIUS, 2 * _RADIUS), keyline="paper")
    elif stage.subject.place:
        stage.put(stage.subject.place, Rect(241, 54, 314, 250))
    else:
        stand_dead(stage.fill("ink"), stage.stream, [Spot(x, 340, 2.5, facing=-1) for x in (350, 450)])

    rounded(stage.fill("line"), hand.place(_FIST))
    stage.fill("paper").polygon(hand.place(_TORCH[1:-1]))
    creases = stage.stroke("ink", 2).line(*hand.place([(2, -17), (2, 17)])).line(*hand.place([(-60, -5), (-30, -6)]))
    for x in (-36, -47, -58):
        creases.line(*hand.place([(x, 4), (x - 2, 21)]))
    stage.fill("muted").polygon(hand.place(points("-92,-2 -80,38 -260,120 -260,50")))
