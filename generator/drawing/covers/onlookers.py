"""The party in a world at peace. Their hands are empty, and in the wilds they have packs."""

from collections.abc import Sequence

from generator.drawing.bodies import Pose, cut, pieces_of
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot

_POSES = (
    Pose("0,-49 0,-83", 0, "-13,-63 -13,-49 13,-64 14,-50", "-5,-27 -7,-4 6,-27 8,-4"),
    Pose("0,-49 -1,-83", -10, "-18,-65 -9,-55 20,-78 34,-85", "-4,-27 -7,-4 8,-28 11,-4"),
    Pose("0,-49 -1,-83", -8, "-19,-66 -9,-54 19,-66 9,-54", "-7,-27 -11,-4 7,-27 10,-4"),
    Pose("0,-48 3,-82", 2, "-12,-64 -17,-51 13,-64 23,-57", "-4,-26 -15,-6 10,-28 13,-4"),
    Pose("0,-49 0,-83", -12, "-12,-63 -11,-49 21,-80 11,-93", "-4,-27 -6,-4 6,-27 7,-4"),
)


def draw_onlookers(stage: Stage, spots: Sequence[Spot]) -> None:
    layer, stream = stage.fill("ink"), stage.stream
    poses = stream.shuffled(_POSES)
    for number, spot in enumerate(spots):
        figure = pieces_of(poses[number % len(poses)], stream, is_dead=False, is_laden=stage.subject.scenery == "wilds")
        cut(layer, list(figure), spot._replace(scale=spot.scale * stream.uniform(0.9, 1.04)))


def draw_party(stage: Stage, x: float, ground: float, height: float, widest: float = 220) -> None:
    """In a row about `x`."""
    count = stage.subject.party
    gap = min(height * 0.46, widest / count)
    draw_onlookers(stage, [Spot(x + (each - (count - 1) / 2) * gap, ground + 1, height / 100) for each in range(count)])
