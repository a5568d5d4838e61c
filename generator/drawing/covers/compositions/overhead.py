"""From the bottom of a street, looking straight up between the towers at the emblem."""

from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import between, torn, towards
from generator.drawing.geometry import Point, Rect

TITLE_AT_FOOT = True
_ZENITH = (300, 205)
# Each tower's bearing from there, half its width in degrees, and how near its roof comes.
_TOWERS = ((48, 9, 235), (88, 11, 205), (126, 10, 215), (180, 17, 182), (232, 10, 220), (271, 10, 200), (311, 8, 240))
_FOOT = 900
_PAVEMENT = 452


def _draw_tower(stage: Stage, heading: float, half: float, roof: float) -> None:
    def at(across: float, distance: float) -> Point:
        left, right = (towards(_ZENITH, heading + side * half, distance) for side in (-1, 1))
        return between(left, right, across)

    stream = stage.stream
    stage.fill("accent").polygon([at(0.9, roof + 2), at(1.45, roof * 1.14), at(1.45, _FOOT), at(0.9, _FOOT)])
    walls = stage.fill("ink").polygon([*torn([at(0, roof), at(1, roof)], stream, 3), at(1, _FOOT), at(0, _FOOT)])
    mast = stream.uniform(0.2, 0.7)
    walls.polygon([at(mast, roof + 6), at(mast, roof - 30), at(mast + 0.04, roof + 6)])
    windows = stage.fill("paper")
    for storey in range(15):
        top = roof * 1.06 * 1.062**storey
        for left in (0.1, 0.32, 0.54, 0.76):
            if stream.chance(58) and stage.view.grown(30).holds(Rect(*at(left, top), 0, 0)):
                corners = [(left, top), (left + 0.14, top), (left + 0.14, top * 1.025), (left, top * 1.025)]
                windows.polygon(at(*corner) for corner in corners)


def draw(stage: Stage) -> None:
    view, stream = stage.view, stage.stream
    stage.fill("line").rect(*view)
    stage.fill("tint").circle(*_ZENITH, 262)
    stage.fill("paper").circle(*_ZENITH, 190)
    for heading, half, roof in _TOWERS:
        _draw_tower(stage, heading, half, roof + stream.uniform(-10, 10))
    stage.fill("ink").rect(view.x, _PAVEMENT, view.w, view.bottom - _PAVEMENT)
    # What hangs is seen from the side, and what flies may bank.
    turn = stream.uniform(-12, 12) if stage.subject.real.rests == "air" else 0
    stage.emblem_within(Rect.around(_ZENITH, 400, 380), turn, keyline="paper")
