"""The living and the dead, whole or in part, for wherever they appear on a cover."""

from collections.abc import Sequence

from generator.drawing.bodies import Figure, Piece, cut, living, the_dead
from generator.drawing.canvas import Layer
from generator.drawing.covers.stage import Stage
from generator.drawing.cutting import Spot, points, tapered, towards
from generator.drawing.geometry import Point
from generator.seeds import Stream

# A hand has (0, 0) at its wrist, and is about 100 long.
_PALM = points("-13,12! -13,-4 -23,-24 -22,-50 -2,-56 20,-49 21,-24 13,-2 13,12!")
_FINGERS = ((-16, -46, -17, 46), (-5, -50, -5, 52), (6, -49, 7, 49), (15, -43, 23, 38))  # x, y, bearing and length
_CUFF = points("-21,46 -14,56 -9,42 -1,54 6,40 13,52 22,43 34,420 -34,420")
# A head and shoulders from behind, with (0, 0) at the nape.
_BACK_OF_A_HEAD = points(
    "-14,14! -13,-4 -21,-16 -27,-22 -27,-35 -22,-33 -25,-52 -12,-68 "
    "12,-68 25,-52 22,-33 27,-35 27,-22 21,-16 13,-4 14,14!"
)
_HAIR: tuple[list[Point], ...] = (
    points("-25,-50 -18,-70 14,-72 27,-50 27,-14 33,20! 21,4! 17,26! 6,8! -8,28! -16,6! -30,22! -26,-14"),
    points("-24,-36 -31,-44! -27,-50 -27,-64 -10,-72 -4,-78! 0,-72 20,-72 26,-58 32,-52! 27,-48 24,-36"),
    points("-36,-44! -25,-52! -22,-76 22,-76 25,-52! 36,-44!"),
    points("-10,-62 -14,-82 12,-84 12,-62"),
    [],
    [],
)
_BACK = points("-13,2! -24,12 -56,20 -66,60 -70,260! 70,260! 66,68 54,28 24,14 13,2!")


def stand_party(stage: Stage, count: int, middle: Spot, gap: float = 42) -> None:
    """In a row, `gap` hundredths of their height apart. Only among ruins do they go armed."""
    layer, stream = stage.fill("ink"), stage.stream
    for index, figure in zip(range(count), living(stream, stage.subject.scenery == "ruins"), strict=False):
        x = middle.x + (index - (count - 1) / 2) * gap * middle.scale
        cut(layer, figure, middle._replace(x=x, scale=middle.scale * stream.uniform(0.92, 1.04)))


def stand_dead(layer: Layer, stream: Stream, spots: Sequence[Spot]) -> None:
    for figure, spot in zip(the_dead(stream), spots, strict=False):
        cut(layer, figure, spot._replace(scale=spot.scale * stream.uniform(0.92, 1.06)))


def finger(root: Point, heading: float, length: float, curl: float, width: float) -> Piece:
    """Three bones, with a knuckle between each."""
    first = towards(root, heading, length * 0.46)
    second = towards(first, heading + curl, length * 0.31)
    tip = towards(second, heading + curl * 2, length * 0.27)
    joints = [towards(root, heading, -18), root, towards(root, heading, length * 0.25), first, second, tip]
    return Piece(tapered(joints, [width * share for share in (1.3, 1.3, 0.92, 1.1, 0.9, 0.66)]), is_round=True)


def grasping_hand(stream: Stream, has_arm: bool = True) -> Figure:
    """One of the dead's, on a long arm in a torn sleeve."""
    spread, curl = stream.uniform(0.9, 1.5), stream.uniform(8, 26)
    fingers = [
        finger((x, y), heading * spread + 6, length, -curl * stream.uniform(0.6, 1.4), 9.6)
        for x, y, heading, length in _FINGERS
    ]
    thumb = finger((-15, -16), -58, 46, stream.uniform(10, 24), 12)
    hand = [Piece(_PALM, is_round=True), *fingers, thumb]
    arm = Piece(tapered([(0, 0), (0, 22), (0, 120), (0, 420)], [26, 25, 42, 46]))
    sleeve = [Piece(Spot(0, stream.uniform(-10, 50)).place(_CUFF))] if stream.chance(65) else []
    return [*hand, arm, *sleeve] if has_arm else hand


def from_behind(stream: Stream) -> Figure:
    """One of the dead, from the waist up, with a lolling head."""
    head = Spot(stream.uniform(-5, 5), 4, turn=stream.uniform(-26, 26))
    back = Spot(0, 0, turn=stream.uniform(-7, 7), facing=stream.choice((1, -1)))
    outlines = [back.place(_BACK), head.place(_BACK_OF_A_HEAD), head.place(stream.choice(_HAIR))]
    return [Piece(outline, is_round=True) for outline in outlines if outline]
