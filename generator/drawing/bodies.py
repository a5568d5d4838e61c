"""A person's outline, built on a few joints. A body is 100 high, faces right, and has (0, 0) between its feet."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import NamedTuple

from generator.drawing.canvas import Layer
from generator.drawing.cutting import Spot, bearing, between, points, rounded, tapered, towards
from generator.drawing.geometry import Point
from generator.seeds import Stream


class Piece(NamedTuple):
    corners: list[Point]
    is_round: bool = False


Figure = list[Piece]
_SMALLEST_ROUNDED = 0.3  # a figure's scale; on a smaller one nobody could tell


class Pose(NamedTuple):
    spine: str  # the hips, then the neck
    nod: float  # degrees
    arms: str  # an elbow and a wrist, for the back arm and then the front
    legs: str  # likewise, knees and ankles
    tool: str = ""  # its outline


_CROWBAR = "16,-56 18,-57 31,-22 35,-19 38,-22 39,-20 35,-16 29,-20"
_AXE = "19,-60 21,-60 27,-96 34,-93 37,-98 36,-105 28,-102 28,-104 26,-104 25,-101 21,-101 25,-97"
_STAFF = "25,0 27,0 25,-104 23.5,-112 23,-104"
_LANTERN = "31,-72 32,-72 32,-66 36,-63 35,-62 35,-54 37,-52 26,-52 28,-54 28,-62 27,-63 31,-66"
_CAN = "-22,-45 -9,-45 -8,-42 -8,-27 -24,-27 -24,-41"
LIVING = (
    Pose("0,-49 0,-83", 0, "-13,-63 -13,-49 13,-64 18,-52", "-6,-27 -10,-4 7,-27 9,-4", _CROWBAR),
    Pose("0,-49 -1,-83", -10, "-18,-65 -9,-55 20,-78 34,-85", "-4,-27 -7,-4 8,-28 11,-4"),
    Pose("0,-49 1,-83", -4, "-12,-63 -11,-49 12,-63 21,-70", "-7,-27 -12,-4 6,-27 8,-4", _AXE),
    Pose("0,-48 4,-82", 6, "-10,-63 -13,-50 14,-65 24,-69", "-4,-26 -16,-7 11,-28 13,-4", _STAFF),
    Pose("0,-48 3,-82", 2, "-10,-63 -7,-49 18,-70 30,-74", "-5,-26 -13,-5 10,-27 11,-4", _LANTERN),
    Pose("0,-49 3,-83", 4, "-11,-64 -15,-50 15,-64 20,-53", "-2,-26 -9,-5 10,-28 14,-4", _CAN),
)
DEAD = (
    Pose("-2,-47 11,-77", 28, "17,-64 32,-63 27,-72 42,-75", "-5,-25 -21,-8 10,-27 8,-4"),
    Pose("0,-47 9,-78", 55, "3,-58 5,-42 19,-58 21,-41", "-1,-25 -14,-5 8,-26 4,-4"),
    Pose("3,-48 -2,-81", -38, "-13,-62 -15,-46 12,-63 25,-62", "1,-26 -11,-5 10,-26 13,-4"),
    Pose("-3,-45 15,-71", 12, "10,-51 14,-35 30,-64 44,-70", "-8,-24 -24,-9 11,-27 7,-4"),
    Pose("0,-48 5,-80", 40, "-7,-61 -8,-44 18,-64 30,-55", "1,-26 -8,-4 5,-26 12,-4"),
    Pose("-1,-47 8,-79", -20, "0,-59 -2,-43 23,-82 33,-95", "-4,-25 -17,-6 11,-27 10,-4"),
)

# A head has (0, 0) at the neck.
_HEAD = points("-3,3! -2.6,-3 -6,-7 -5.5,-14 1,-16 6,-13.5 6,-9.5 8,-7! 6,-6 6,-2 2.6,-2! 3,3!")
_SKULL = points(
    "-3,4! -2,-3 -6,-7 -5,-14 2,-16 7,-13 7,-10! 6,-9 8.2,-6.6! 6.5,-5! 3,-4.6! 6,-0.6! 4.4,1.4 1.8,-1! 2.4,4!"
)
_HEADGEAR = (
    points("-8,2! -10,-9 -7,-18 2,-18 8,-13! 4,-8 5,1!"),  # a hood
    points("-6,-10! -6,-17 5,-17.5 6,-13! 12.5,-11.5! 12,-10.4!"),  # a cap
    points("-3,-15 -9,-15 -11,-8 -10,0! -7,-5 -7,-10 -3,-10"),  # a ponytail
    points("-8,-5 -10,-14 -3,-20 6,-18 7,-12! 0,-8"),  # thick hair
    points("-6.5,-9! -7,-16 -4,-19.5 3,-18.5 7,-12!"),  # a wool hat
)
_LANK_HAIR = points("3,-16 -6,-16 -8,-6 -9,4! -6,-1! -5,6! -3,-2!")
# A trunk has (0, 0) at the hips, and its neck at (0, -34).
_SHOULDERS = points("-7.5,-10 -9.5,-22 -11.5,-31 -4,-34.5 0,-36 4,-34.5 11,-31 9,-21 7.5,-10")
_HUNCH = points("-6,-10 -8.5,-20 -11,-31 -4,-36.5 3,-34.5 8.5,-30 7,-19 5,-11")
_HEMS = (points("9.5,3! -9.5,4!"), points("9,2! -9,2!"), points("9,2 11,17! -2,16! -16,18! -10,2"))
_RAGS = (
    points("8,5! 5,2! 3,8! -1,3! -5,9! -6,4! -10,7!"),
    points("8,4 11,19! 6,14! 4,21! -1,15! -6,22! -8,15! -13,18! -8,2"),
    points("7.5,2! -4,3! -10,10! -8,0!"),
)
_PACK = points("-6,-32 -17,-33 -20,-24 -20,-9 -15,-6 -5,-8")
_BEDROLL = points("-9,-31 -9,-39 -19,-39 -19,-31")
_BOOT = points("-3,-3 3,-3 3.4,0 8.4,2 8.6,4.4 -3.4,4.4")
_FIST = points("-2.2,2 -3,-3 0,-6 3,-3.5 2.2,2")
_CLAW = points(
    "-1.6,1 -2.4,-3 -5,-6 -4,-6.6 -1.6,-4.4 -2,-10 -0.8,-10 "
    "0.2,-5.4 1.6,-10.4 2.6,-10 1.7,-5 4.6,-8 5.2,-7 2.4,-2.4 1.6,1"
)


def _limb(root: Point, joint: Point, end: Point, widths: tuple[float, float, float]) -> Piece:
    """It swells a little past its joint, as a calf does."""
    thick, middle, thin = widths
    joints = [root, between(root, joint), joint, between(joint, end, 0.3), end]
    return Piece(tapered(joints, [thick, (thick + middle) * 0.53, middle, middle * 1.02, thin]))


def pieces_of(pose: Pose, stream: Stream, is_dead: bool, is_laden: bool) -> Iterator[Piece]:
    """They overlap, to make one silhouette."""
    hips, neck = points(pose.spine)
    trunk = Spot(*hips, turn=bearing(hips, neck))
    arms, legs = points(pose.arms), points(pose.legs)
    bulk = 0.8 if is_dead else 1

    for side, knee, ankle in zip((-1, 1), legs[::2], legs[1::2], strict=True):
        yield _limb((hips[0] + side * 3, hips[1] - 3), knee, ankle, (10.5 * bulk, 7.4 * bulk, 5.4 * bulk))
        heel_lift = (-4 - ankle[1]) * 14
        yield Piece(Spot(*ankle, turn=heel_lift).place(_BOOT))
    for side, elbow, wrist in zip((-1, 1), arms[::2], arms[1::2], strict=True):
        shoulder = towards(between(neck, hips, 0.15), trunk.turn + 90, side * (4 if is_dead else 6.5))
        yield _limb(shoulder, elbow, wrist, (7.6 * bulk, 5.8 * bulk, 4.6 * bulk**2))
        hand = Spot(*wrist, turn=bearing(elbow, wrist) + (22 if is_dead else 0))
        yield Piece(hand.place(_CLAW if is_dead else _FIST), is_round=not is_dead)

    coat = _HUNCH + stream.choice(_RAGS) if is_dead else _SHOULDERS + stream.choice(_HEMS)
    yield Piece(trunk.place(coat), is_round=True)
    head = Spot(*neck, turn=pose.nod)
    yield Piece(head.place(_SKULL if is_dead else _HEAD), is_round=True)
    if not is_dead:
        yield Piece(head.place(stream.choice(_HEADGEAR)), is_round=True)
    elif stream.chance(35):
        yield Piece(head.place(_LANK_HAIR), is_round=True)
    if is_laden:
        yield Piece(trunk.place(_PACK), is_round=True)
        if stream.chance(40):
            yield Piece(trunk.place(_BEDROLL), is_round=True)
        if pose.tool:
            yield Piece(points(pose.tool))


def living(stream: Stream, is_laden: bool) -> Iterator[Figure]:
    """As many as are wanted, and no two in a row alike."""
    for pose in cycle(stream.shuffled(LIVING)):
        yield list(pieces_of(pose, stream, is_dead=False, is_laden=is_laden))


def the_dead(stream: Stream) -> Iterator[Figure]:
    for pose in cycle(stream.shuffled(DEAD)):
        yield list(pieces_of(pose, stream, is_dead=True, is_laden=False))


def cut(layer: Layer, figure: Figure, spot: Spot, bend: Callable[[Point], Point] | None = None) -> None:
    """`bend` then moves each point, as a low sun does to a shadow."""
    for corners, is_round in figure:
        placed = [bend(point) if bend else point for point in spot.place(corners)]
        if is_round and spot.scale >= _SMALLEST_ROUNDED:
            rounded(layer, placed)
        else:
            layer.polygon(placed)
