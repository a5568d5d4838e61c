"""Through binoculars, from a safe distance."""

import math

from generator.drawing.covers.people import stand_dead
from generator.drawing.covers.props import backdrop, city, hero
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, towards
from generator.drawing.geometry import Point, Rect, steps

TITLE_AT_FOOT = True
IS_CENTRED = True
_LEFT, _RIGHT, _MIDDLE = 208, 392, 236
_GROUND = 362


def _lenses(radius: float) -> list[Point]:
    """Two circles that overlap, as one outline."""
    meeting = math.degrees(math.asin((_RIGHT - _LEFT) / 2 / radius))
    angles = [-meeting + (180 + 2 * meeting) * step / 60 for step in range(61)]
    right = [towards((_RIGHT, _MIDDLE), angle, radius) for angle in angles]
    return right + [(600 - x, y) for x, y in reversed(right)]


def draw(stage: Stage) -> None:
    stage.sky(Rect(30, 50, 540, _GROUND - 50))
    city(stage, Rect(0, 260, 600, _GROUND - 260), "line", 2)
    backdrop(stage, Rect(330, 130, 260, _GROUND - 129), "line", "paper")
    stage.fill("accent").rect(0, _GROUND, 600, 90)
    walkers = [Spot(x, _GROUND + 6, 0.8, facing=1 if x < 300 else -1) for x in (70, 104, 490, 528)]
    stand_dead(stage.fill("muted"), stage.stream, walkers)
    is_flying = stage.subject.real.rests == "air"
    hero(stage, Rect(110, 88, 380, 250 if is_flying else 292), keyline="paper")

    scale = stage.stroke("ink", 1.4)
    for index, y in enumerate(steps(_MIDDLE - 70, _MIDDLE + 70, 14)):
        length = 8 if index % 5 else 18
        scale.line((44, y), (44 + length, y)).line((556, y), (556 - length, y))
    stage.wall("muted", around=_lenses(188))
    stage.wall("ink", around=_lenses(197))
