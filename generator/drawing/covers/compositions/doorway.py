"""From a dark room, through a door that someone has opened. The emblem is on the threshold."""

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.props import backdrop, hero, litter
from generator.drawing.covers.stage import Stage, Tones, flat
from generator.drawing.cutting import Spot, points
from generator.drawing.geometry import Rect
from generator.drawing.placing import standing_in

_OPENING = Rect(130, 12, 350, 358)


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    opening = stage.taller(_OPENING)
    top = opening.y
    stage.fill("paper").rect(*opening)
    backdrop(stage, stage.taller(Rect(120, 60, 370, 240)), "line", "paper")
    stand_dead(stage.fill("muted"), stream, [Spot(x, 318, 0.6, facing=-1) for x in (150, 176, 432, 462)])

    # The walls are painted last, to hide whatever strays past the frame.
    stage.wall("ink", around=[(130, top), (480, top), (480, 370), (130, 370)])
    stage.fill("accent").polygon([(130, 370), (480, 370), (640, view.bottom), (-40, view.bottom)])
    litter(stage, Rect(110, 385, 400, 60), "ink", 9)
    stage.fill("muted").polygon([(130, top), (44, top - 12), (44, 418), (130, 370)]).rect(480, top, 9, opening.h)
    panels = stage.stroke("ink", 3)
    panels.polygon([(60, top + 18), (116, top + 24), (116, 170), (60, 174)]).polygon(
        points("60,226 116,216 116,352 60,380")
    )
    stage.fill("paper").circle(56, 200, 6)

    # Someone has been waiting inside, against the wall.
    if stage.subject.threat:
        tones: Tones = {**flat("muted", "ink"), "accent": "accent"}
        at = standing_in(Rect(0, 110, 270, 345), stage.subject.threat)
        stage.put(stage.subject.threat, at._replace(x=max(410, 630 - at.w)), tones, is_flipped=True, keyline="ink")
    else:
        stand_dead(stage.fill("muted"), stream, [Spot(575, 455, 3.2, facing=-1)])

    at = hero(stage, stage.taller(Rect(150, 96, 310, 306)), keyline="paper")
    stage.fill("ink").polygon([(at.x + 14, 401), (at.right - 14, 401), (at.right + 30, 460), (at.x - 40, 460)])
