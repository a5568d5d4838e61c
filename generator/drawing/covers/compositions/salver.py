"""The emblem, served on a salver by a gloved hand, against a burst of rays."""

from generator.drawing.covers.seaside import cutout
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.townscape import add_rays
from generator.drawing.geometry import Rect


def draw(stage: Stage) -> None:
    stage.ground("ink")
    stage.fill("accent").circle(300, 275, 285)
    add_rays(stage.fill("paper"), (300, 275), 22, 272)
    stage.fill("paper").circle(300, 205, 185)
    at = stage.put(cutout("salver"), Rect(85, 300, 440, 253))
    stage.emblem(Rect(130, 20, 340, at.y - 19))
