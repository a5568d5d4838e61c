"""The things that a sketch map or a child's drawing can show. Each is a few strokes, in a box one unit high."""

from typing import NamedTuple

from generator.drawing.geometry import Point
from generator.drawing.props.outlines import along, arc


class Doodle(NamedTuple):
    strokes: list[list[Point]]  # from its middle, so each runs from -0.5 to 0.5
    coloured: list[list[Point]]  # the shapes that are outlined, and then scribbled in


def _lines(text: str) -> list[list[Point]]:
    """ "0,0 10,20; 5,5 9,9" is two strokes, in hundredths."""
    strokes = [[pair.split(",") for pair in stroke.split()] for stroke in text.split(";")]
    return [[(int(x) / 100, int(y) / 100) for x, y in stroke] for stroke in strokes]


def _ring(x: int, y: int, radius: int, start: int = -60, end: int = 320) -> list[Point]:
    """It overshoots, as a pen does."""
    return arc((x / 100, y / 100), radius / 100, start, end, 12)


_RAYS = [[along((0, 0), tip, 0.66), tip] for tip in arc((0, 0), 0.5, count=11)[1:]]

DOODLES = {
    "person": Doodle(
        [
            _ring(0, -36, 14),
            _ring(0, -35, 8, 30, 150),
            *_lines("-5,-41 -5,-38; 5,-41 5,-38; -10,-16 -34,2; 10,-16 34,2; -7,16 -9,49 -19,49; 7,16 9,49 19,49"),
            *_lines("-39,0 -34,2 -36,8; 39,0 34,2 36,8; -15,-46 22,-47; -12,-47 -10,-56 10,-56 12,-47"),
        ],
        _lines("-11,-21 11,-21 14,16 -14,16"),
    ),
    "child": Doodle(
        [
            _ring(0, -31, 19),
            _ring(0, -31, 12, 20, 160),
            *_lines("-7,-38 -7,-34; 7,-38 7,-34; -9,-6 -42,-22; 9,-6 42,-22; -9,28 -10,49 -20,49; 9,28 10,49 20,49"),
            *_lines(
                "-10,-47 -15,-58; -3,-50 -4,-61; 4,-50 6,-61; 11,-47 17,-57; -48,-21 -42,-22 -44,-29; "
                "48,-21 42,-22 44,-29"
            ),
        ],
        _lines("-7,-12 7,-12 25,28 -25,28"),
    ),
    "dead": Doodle(
        [
            _ring(8, -35, 14),
            *_lines("0,-42 6,-36; 6,-42 0,-36; 11,-42 17,-36; 17,-42 11,-36; 3,-27 7,-30 10,-26 14,-29"),
            *_lines("4,-21 -4,14 10,30 6,49; -4,14 -14,32 -26,46; 3,-14 36,-15 40,-8; 1,-6 32,-4 35,3"),
        ],
        [],
    ),
    "dog": Doodle(
        [
            _ring(52, -24, 20),
            *_lines(
                "-36,16 -38,49; -22,16 -20,49; 20,16 18,49; 34,16 36,49; -42,-10 -62,-38; 40,-40 "
                "34,-56 50,-44; 56,-30 57,-27"
            ),
        ],
        _lines("-42,-12 36,-12 38,16 -42,16"),
    ),
    "house": Doodle(
        _lines(
            "-38,-8 -38,49 38,49 38,-8; -8,49 -8,18 10,18 10,49; -30,4 -16,4 -16,20 -30,20 -30,4; "
            "17,4 31,4 31,20 17,20 17,4; 20,-32 20,-48 30,-48 30,-24"
        ),
        _lines("-48,-8 0,-49 48,-8"),
    ),
    "block": Doodle(
        _lines("-32,49 -32,-49 32,-49 32,49 -32,49; -8,49 -8,26 8,26 8,49")
        + [[(x, y), (x, y + 0.12)] for x in (-0.17, 0, 0.17) for y in (-0.36, -0.12)],
        [],
    ),
    "tree": Doodle(
        _lines("-6,14 -7,42 -14,49; 6,14 7,42 14,49"),
        _lines("-8,14 -30,12 -40,-4 -30,-16 -34,-34 -16,-40 -4,-52 14,-44 32,-38 30,-20 41,-6 30,12 8,14"),
    ),
    "sun": Doodle(_RAYS, [_ring(0, 0, 26)]),
    "fire": Doodle([], _lines("-22,49 -40,22 -36,-12 -22,6 -18,-28 -2,-50 4,-16 18,-34 24,0 36,-14 40,22 22,49")),
    "van": Doodle(
        [
            _ring(-48, 33, 16),
            _ring(50, 33, 16),
            *_lines("22,-48 50,-48 66,-12 88,-6 88,28 66,28; 34,28 22,28; 32,-38 46,-38 56,-12 32,-12 32,-38"),
        ],
        _lines("-86,-48 22,-48 22,28 -30,28 -36,14 -60,14 -66,28 -86,28"),
    ),
    "boat": Doodle(_lines("0,20 0,-49 40,10 0,10"), _lines("-56,20 56,20 36,48 -38,48")),
    "bridge": Doodle(
        _lines("-70,-46 -50,-22 50,-22 70,-46; -70,46 -50,22 50,22 70,46; -30,-22 -30,22; 0,-22 0,22; 30,-22 30,22"), []
    ),
    "gate": Doodle(_lines("-55,49 -55,-49; 55,49 55,-49; -55,-30 55,-30 -55,34 55,34; -55,2 55,2"), []),
    "heart": Doodle([], _lines("0,48 -40,4 -50,-22 -40,-44 -18,-46 0,-22 18,-46 40,-44 50,-22 40,4")),
    "skull": Doodle(
        [
            _ring(0, -12, 38, 125, 415),
            _ring(-15, -12, 9),
            _ring(15, -12, 9),
            *_lines("-22,19 -20,46 20,46 22,19; -7,32 -7,46; 7,32 7,46; -4,14 0,6 4,14"),
        ],
        [],
    ),
    "cross": Doodle(_lines("-45,-48 46,47; 44,-46 -47,48"), []),
    "ring": Doodle([_ring(0, 0, 50, -60, 335)], []),
    "words": Doodle([], []),
}
