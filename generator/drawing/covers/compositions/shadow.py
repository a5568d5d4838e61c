"""A low light on a brick wall. Whatever throws that shadow is just behind us."""

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.props import litter
from generator.drawing.covers.stage import Stage, flat
from generator.drawing.cutting import Spot
from generator.drawing.geometry import Rect, steps
from generator.drawing.placing import standing_in

_FLOOR = 385
_BRICK = Rect(0, 0, 46, 19)


def _draw_bricks(stage: Stage) -> None:
    """In patches, where the plaster has come away."""
    bricks, stream = stage.fill("line"), stage.stream
    for x, y in ((70, 60), (40, 250), (290, 90), (190, 330)):
        for row in range(-2, 3):
            for left in steps(x - 70 + abs(row) * 18, x + 70 - abs(row) * 18, _BRICK.w):
                if stream.chance(72):
                    bricks.rect(left + row % 2 * 10, y + row * _BRICK.h, _BRICK.w - 4, _BRICK.h - 4)


def draw(stage: Stage) -> None:
    view, threat = stage.view, stage.subject.threat
    _draw_bricks(stage)
    if threat:
        at = standing_in(Rect(0, 0, 520, 600), threat)
        at = at._replace(x=max(200, 450 - at.w / 2), y=max(28, _FLOOR + 10 - at.h))
        stage.put(threat, at, {**flat("accent", "paper"), "muted": "line", "accent": "accent"}, is_flipped=True, turn=-5)
    else:
        stand_dead(stage.fill("accent"), stage.stream, [Spot(500, 560, 5.6, facing=-1)])
    light = [(-30, 50), (640, -12), (660, _FLOOR), (-60, _FLOOR)]
    stage.wall("ink", around=light)
    stage.fill("muted").rect(view.x, _FLOOR, view.w, view.bottom - _FLOOR)
    litter(stage, Rect(view.x, _FLOOR + 14, view.w, 50), "ink", 18)
    stage.emblem(Rect(24, 120, 330, 308), keyline="paper")
