"""From the bottom of a street, looking straight up between the towers at the emblem."""

from generator.drawing.covers.people import cut, grasping_hand
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, between, towards
from generator.drawing.geometry import Point, Rect

_ZENITH = (300, 150)
# Each tower's bearing from there, half its width in degrees, and how near its roof comes.
_TOWERS = ((90, 11, 215), (117, 12, 245), (150, 13, 232), (182, 11, 215), (213, 13, 240), (244, 12, 235), (271, 11, 220))  # fmt: skip
_FOOT = 640


def _draw_tower(stage: Stage, heading: float, half: float, roof: float) -> None:
    def on_its_face(across: float, distance: float) -> Point:
        return between(*(towards(_ZENITH, heading + side * half, distance) for side in (-1, 1)), across)

    flank = 1.3 if heading < 180 else -0.3
    edge = round(flank)
    side = [
        on_its_face(edge, roof),
        on_its_face(flank, roof * 1.1),
        on_its_face(flank, _FOOT),
        on_its_face(edge, _FOOT),
    ]
    stage.fill("muted").polygon(side)
    stage.fill("ink").polygon(
        [on_its_face(0, roof), on_its_face(1, roof), on_its_face(1, _FOOT), on_its_face(0, _FOOT)]
    )
    dim, lit = stage.fill("paper"), stage.fill("accent")
    for storey in range(11):
        top = roof * 1.05 * 1.085**storey
        for left in (0.1, 0.32, 0.54, 0.76):
            if stage.stream.chance(66):
                corners = [(left, top), (left + 0.14, top), (left + 0.14, top * 1.05), (left, top * 1.05)]
                (lit if stage.stream.chance(25) else dim).polygon(on_its_face(*corner) for corner in corners)


def draw(stage: Stage) -> None:
    stream = stage.stream
    for tone, radius in (("tint", 330), ("paper", 250), ("tint", 170)):
        stage.fill("tint" if tone == "tint" else "paper").circle(*_ZENITH, radius)
    for heading, half, roof in _TOWERS:
        _draw_tower(stage, heading, half, roof + stream.uniform(-14, 14))
    stage.emblem(Rect(125, 8, 350, 305), turn=stream.uniform(-9, 9), keyline="paper")
    arms = stage.fill("accent")
    for x, y, turn in ((110, 425, -32), (235, 462, -12), (385, 455, -14), (505, 420, -34)):
        cut(arms, grasping_hand(stream), Spot(x, y, 1, turn, 1 if x > 300 else -1))
