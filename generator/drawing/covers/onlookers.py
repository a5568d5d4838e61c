"""The party in a world at peace, kept within a width however many they are."""

from generator.drawing.covers.people import stand_party
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot


def draw_party(stage: Stage, x: float, ground: float, height: float, widest: float = 220) -> None:
    """In a row about `x`."""
    count, scale = stage.subject.party, height / 100
    stand_party(stage, count, Spot(x, ground + 1, scale), gap=min(46, widest / count / scale))
