"""What has happened to a paper since it was written. Stains lie under the words, and the rest keeps to the edges."""

from collections.abc import Callable

from generator.drawing.geometry import Point, Rect
from generator.drawing.props.outlines import arc, blob, corners, rounded, shaky, toothed, turned
from generator.drawing.props.sheet import BLEED, Sheet, mixed
from generator.hack.handouts import Wear

ROOM_AT_THE_FOOT: dict[Wear, float] = {"scorch": 22, "chewed": 14, "blot": 12, "thumb": 24, "seals": 32}


def _fold(sheet: Sheet) -> None:
    w, h, stream = sheet.w, sheet.h, sheet.stream
    x, y = w * stream.uniform(0.47, 0.53), sheet.clear_of_words(h / 2)
    creases = [[(x + 1, 8), (x, y), (x - 1.5, h - 8)], [(2, y - 0.6), (x, y), (w - 2, y + 0.4)]]
    shade, line = sheet.pen(mixed(sheet.faint, sheet.ground, 0.6), 2), sheet.pen(sheet.faint, 0.5)
    for crease in creases:
        shade.line(*((across + 1.1, down + 1.1) for across, down in crease))
        line.line(*shaky(crease, stream, 0.35, 14))


def _crumple(sheet: Sheet) -> None:
    w, h, stream = sheet.w, sheet.h, sheet.stream
    facets, creases = sheet.under.layer(mixed(sheet.faint, sheet.ground, 0.6)), sheet.pen(sheet.faint, 0.6)
    for _ in range(7):
        x, y = stream.uniform(48, w - 48), stream.uniform(min(70, h / 2), max(h - 48, h / 2))
        turn = stream.uniform(0, 360)
        tips = [turned([(x + stream.uniform(18, 40), y)], (x, y), turn + spoke)[0] for spoke in (0, 25, 140, 230)]
        if not sheet.palette.line_art:
            facets.polygon([(x, y), tips[0], tips[1]])
        for tip in tips[1:]:
            creases.line(*shaky([(x, y), tip], stream, 1.2, 14))


def _stain_colour(sheet: Sheet) -> str:
    return mixed(sheet.palette.accent, sheet.ground, 0.78)


def _ring(sheet: Sheet) -> None:
    """Where a mug stood: thick on one side, and broken on the other."""
    stream = sheet.stream
    radius = min(stream.uniform(30, 46), sheet.h / 4)
    x = sheet.w - radius - stream.uniform(10, sheet.w * 0.3)
    y = sheet.h - radius - stream.uniform(12, 12 + sheet.h * 0.3)
    turn = stream.uniform(0, 360)
    crescent = [*arc((x, y), radius, 20, 340, 32), *arc((x + 1.7, y), radius - 2.5, 340, 20, 32)]
    stain = sheet.fill(_stain_colour(sheet)).polygon(turned(shaky(crescent, stream, 0.3), (x, y), turn))
    stain.polygon(blob((x - radius - 7, y + radius * 0.6), 2.6, stream))
    sheet.pen(_stain_colour(sheet), 0.9).line(*arc((x - 5, y - 3), radius, turn + 120, turn + 290))


def _blot(sheet: Sheet) -> None:
    stream = sheet.stream
    x, y = sheet.w * stream.uniform(0.2, 0.45), sheet.h - 19
    drops = sheet.fill(sheet.palette.accent).polygon(blob((x, y), 7, stream, 0.3))
    for n in range(1, 7):
        drops.polygon(blob((x + 8 + n * stream.uniform(3, 8), y + stream.uniform(-6, 6)), 3 - n * 0.38, stream))


def _damp(sheet: Sheet) -> None:
    """Tide marks."""
    stream, radius = sheet.stream, min(44, sheet.h / 5)
    centre = (radius * 1.3 + stream.uniform(10, 50), sheet.h - radius * 1.3 - 8)
    fill = "none" if sheet.palette.line_art else mixed(sheet.faint, sheet.ground, 0.65)
    sheet.under.layer(fill, stroke=sheet.faint, width=1.2 * sheet.weight).polygon(blob(centre, radius, stream))
    sheet.pen(sheet.faint, 0.6).polygon(blob(centre, radius * 0.65, stream, 0.2))


def _thumb(sheet: Sheet) -> None:
    stream = sheet.stream
    x, y, turn = sheet.w * stream.uniform(0.14, 0.3), sheet.h - 26, stream.uniform(40, 80)
    ridges = sheet.pen(mixed(sheet.palette.accent, sheet.ground, 0.35), 0.8, "9 1.6 5 1.8 14 1.5")
    for n in range(1, 8):
        start = stream.uniform(80, 130)
        whorl = [(x + across, y + down * 1.35) for across, down in arc((0, 0), n * 1.6, start, start + 325)]
        ridges.line(*turned(whorl, (x, y), turn))


def _take_the_corner(sheet: Sheet, edge: list[Point]) -> None:
    """Covers the bottom right corner, beyond an edge that runs from the foot to the side."""
    right, foot = sheet.w + BLEED, sheet.h + BLEED
    sheet.under.layer(sheet.palette.paper).polygon([(edge[0][0], foot), *edge, (right, edge[-1][1]), (right, foot)])
    sheet.pen(sheet.palette.ink, 1).line(*edge)


def _scorch(sheet: Sheet) -> None:
    w, h, palette, stream = sheet.w, sheet.h, sheet.palette, sheet.stream
    course = [(w * 0.35, h), (w * 0.5, h - 13), (w * 0.66, h - 11), (w - 40, h - 24), (w - 12, h - 30), (w, h - 62)]
    edge = shaky(shaky(course, stream, 2.5, 14)[1:-1], stream, 1, 4)
    edge = [course[0], *edge, course[-1]]
    for colour, reach in ((_stain_colour(sheet), 12), (palette.muted, 6), (palette.ink, 3.5)):
        burnt = [(x - reach * stream.uniform(0.2, 0.6), y - reach * stream.uniform(0.7, 1.1)) for x, y in edge[1:-1]]
        sheet.fill(colour).polygon([edge[0], *burnt, *reversed(edge)])
    _take_the_corner(sheet, edge)


def _chewed(sheet: Sheet) -> None:
    w, h = sheet.w, sheet.h
    teeth = [(w - 47, h - 1), (w - 41, h - 13), (w - 31, h - 22), (w - 19, h - 27), (w - 6, h - 30)]
    edge = [point for n, tooth in enumerate(teeth) for point in arc(tooth, 7, 160 + n * 17, 255 + n * 17, 4)]
    _take_the_corner(sheet, [(w - 54, h), *shaky(edge, sheet.stream, 0.5), (w, h - 35)])
    dents = sheet.pen(sheet.palette.muted, 0.8)
    for n, tooth in enumerate(teeth[1:]):
        dents.line(*arc(tooth, 12, 200 + n * 17, 235 + n * 17))


def _snipped(sheet: Sheet) -> None:
    w, h, body = sheet.w, sheet.h, sheet.places.body
    _take_the_corner(sheet, [(w * 0.52, h), (w * 0.6, body.bottom + 3), (w, body.bottom + 1)])


def _tape(sheet: Sheet) -> None:
    palette = sheet.palette
    colour = palette.paper if palette.line_art else mixed(palette.line, palette.paper, 0.3)
    strips = sheet.over.layer(colour, stroke=palette.muted, width=0.4)
    for x, turn in ((11, -42), (sheet.w - 11, 42)):
        a, b, c, d = corners(Rect.around((x, 11), 38, 13))
        strips.polygon(
            turned([*toothed(b, c, 3.2, 1.6), *toothed(d, a, 3.2, 1.6)], (x, 11), turn + sheet.stream.uniform(-6, 6))
        )


def _nail(sheet: Sheet) -> None:
    palette = sheet.palette
    rust, heads = sheet.fill(_stain_colour(sheet)), sheet.over.layer(palette.solid, stroke=palette.ink, width=0.6)
    glints = sheet.over.layer(stroke=palette.on_solid, width=0.7, round=True)
    for x in (15, sheet.w - 15):
        y = sheet.stream.uniform(10, 14)
        rust.polygon(blob((x, y + 1), 6, sheet.stream)).polygon([(x - 3, y), (x + 3, y), (x + 0.5, y + 24)])
        heads.circle(x, y, 3.8)
        glints.line(*arc((x, y), 2.1, 180, 270))


def _clip(sheet: Sheet) -> None:
    x = sheet.w - sheet.stream.uniform(12, 14)
    wire = [
        (x - 2, 8),
        *arc((x + 0.5, 27), 2.5, 180, 0),
        *arc((x - 0.8, -1), 3.8, 0, -180),
        *arc((x + 0.6, 32), 5.2, 180, 0),
    ]
    wire = turned([*wire, (x + 5.8, 6)], (x, 12), sheet.stream.uniform(-7, 5))
    sheet.over.layer(stroke=sheet.palette.ink, width=2 * sheet.weight, round=True).line(*wire)
    sheet.over.layer(stroke=sheet.palette.line, width=0.6, round=True).line(*wire)


def _stitches(sheet: Sheet) -> None:
    w, h = sheet.w, sheet.h
    thread = sheet.pen(sheet.palette.accent, 1.3)
    places = [(x, y) for x in (2, w - 2) for y in range(84, round(h) - 10, 24)]
    for x, y in [*places, *((x, h - 2) for x in range(22, round(w) - 14, 24))]:
        for stitch in ([(x - 4, y - 4), (x + 4, y + 4)], [(x + 4, y - 4), (x - 4, y + 4)]):
            thread.line(*shaky(stitch, sheet.stream, 1.1, 20))


def _seals(sheet: Sheet) -> None:
    """Three, in wax."""
    palette = sheet.palette
    wax, dies = sheet.fill(palette.accent), sheet.pen(palette.accent if palette.line_art else palette.paper, 0.7)
    for n in range(3):
        x, y = sheet.places.body.x + 16 + n * 34, sheet.h - 34 + sheet.stream.uniform(-2, 2)
        wax.polygon(blob((x, y), 13, sheet.stream, 0.09))
        dies.circle(x, y, 8).line((x, y - 5), (x, y + 5)).line((x - 3.5, y - 1.5), (x + 3.5, y - 1.5))


STAINS: dict[Wear, Callable[[Sheet], None]] = {"damp": _damp, "crumple": _crumple, "fold": _fold, "ring": _ring}
ADDITIONS: dict[Wear, Callable[[Sheet], None]] = {
    "blot": _blot,
    "thumb": _thumb,
    "seals": _seals,
    "stitches": _stitches,
    "scorch": _scorch,
    "chewed": _chewed,
    "snipped": _snipped,
    "tape": _tape,
    "nail": _nail,
    "clip": _clip,
}  # from the bottom up


def rubber_stamp(sheet: Sheet, box: Rect, turn: float) -> None:
    """The frame round a stamp's words, and the specks where its ink did not take."""
    stream, accent = sheet.stream, sheet.palette.accent
    sheet.pen(accent, 2).polygon(turned(rounded(box, 4, 4), box.centre, turn))
    sheet.pen(accent, 0.6).polygon(turned(rounded(box.grown(-3), 2, 2), box.centre, turn))
    specks = sheet.over.layer(stroke=sheet.ground, width=0.6, round=True)
    for _ in range(round(box.w * box.h / 45)):
        x, y = stream.uniform(box.x, box.right), stream.uniform(box.y - 1, box.bottom + 1)
        specks.line(*turned([(x, y), (x + stream.uniform(0.2, 1.6), y - 0.4)], box.centre, turn))
