"""The emblem, served on a salver by a gloved hand, against a paper doily."""

from generator.drawing.covers.seaside import cutout
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import towards
from generator.drawing.geometry import Rect


def draw(stage: Stage) -> None:
    stage.ground("accent")
    middle = (300, 275)
    edge = stage.stroke("ink", 4)
    doily, holes = stage.fill("paper").circle(*middle, 250), stage.fill("accent")
    for degrees in range(0, 360, 12):
        edge.circle(*towards(middle, degrees, 246), 27)
        doily.circle(*towards(middle, degrees, 246), 27)
        holes.circle(*towards(middle, degrees, 252), 8).circle(*towards(middle, degrees + 6, 232), 4)
    at = stage.put(cutout("salver"), Rect(85, 300, 440, 253))
    stage.emblem(Rect(130, 48, 340, at.y - 47))
