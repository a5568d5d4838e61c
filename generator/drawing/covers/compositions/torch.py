"""Night. A torch finds the emblem, and just outside its beam stand the dead."""

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.props import backdrop, hero
from generator.drawing.covers.stage import Stage, flat
from generator.drawing.cutting import Spot, points, rounded
from generator.drawing.geometry import Rect

_CENTRE, _RADIUS = (385, 205), 196
_TORCH = points("-70,-9 -12,-9 0,-17 14,-17 14,17 0,17 -12,9 -70,9")
_FIST = points("-160,16! -84,2 -66,-14 -34,-19 -20,-13 -34,-7 -24,6 -24,20 -50,26 -76,32 -150,62!")


def draw(stage: Stage) -> None:
    stage.ground("ink")
    if stage.subject.threat:
        stage.put(stage.subject.threat, Rect(-10, 20, 230, 270), {**flat("muted", "ink"), "accent": "accent"})
    else:
        stand_dead(stage.fill("muted"), stage.stream, [Spot(30, 290, 2.3), Spot(115, 270, 2.1)])
    hand = Spot(84, 392, 0.95, turn=-32)
    lens = hand.place([(14, -15), (14, 15)])
    stage.fill("accent").polygon([lens[0], (222, 96), (417, 398), lens[1]])
    stage.fill("paper").circle(*_CENTRE, _RADIUS)
    if stage.subject.place:
        backdrop(stage, Rect(235, 70, 300, 220), "tint", "paper")
    hero(stage, Rect(232, 58, 306, 278))

    rounded(stage.fill("line"), hand.place(_FIST))
    stage.fill("paper").polygon(hand.place(_TORCH[1:-1]))
    creases = stage.stroke("ink", 2).line(*hand.place([(2, -17), (2, 17)])).line(*hand.place([(-60, -5), (-30, -6)]))
    for x in (-36, -47, -58):
        creases.line(*hand.place([(x, 4), (x - 2, 21)]))
    stage.fill("muted").polygon(hand.place(points("-92,-2 -80,38 -260,120 -260,50")))
