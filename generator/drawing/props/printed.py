"""The papers that come from an office or a press. Each function draws one kind, blank, on a sheet."""

from itertools import pairwise

from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.props.outlines import arc, corners, rounded, scalloped, shaky, star, toothed, torn, turned, wave
from generator.drawing.props.sheet import Sheet, mixed

STUB_WIDTH = 40  # of a ticket


def _sides(box: Rect) -> list[tuple[Point, Point]]:
    return list(pairwise([*corners(box), (box.x, box.y)]))


def report(sheet: Sheet) -> None:
    """The top sheet of two, punched for a file and stapled."""
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    page = [(0, 0), (w - 19, 0), (w - 2, 17), (w - 2, h - 3), (0, h - 3)]
    sheet.cut(page, beneath=[turned(corners(sheet.box.grown(-1)), (8, 8), min(1.2, 230 / max(w, h)))])
    ear = [(w - 19, 0), (w - 2, 17), (w - 19, 17)]
    sheet.under.layer(sheet.faint, stroke=palette.ink, width=0.6).polygon(ear)
    sheet.holes([(12, h * 0.3), (12, h * 0.7)], 4.6)
    sheet.pen(palette.ink, 1.7).line((7, 19), (19, 7))
    y = head.bottom + 3
    sheet.pen(palette.ink, 0.7, "3.6 2").line((head.x, y), (head.right, y)).line((head.x, y + 2), (head.right, y + 2))


def form(sheet: Sheet) -> None:
    """Torn off along its perforations, with a box for each answer."""
    w, h, places, palette = sheet.w, sheet.h, sheet.places, sheet.palette
    sheet.cut(
        [*scalloped((0, 0), (w, 0), 6, 1.7, 0.4), (w, h), (0, h)], sheet.stream.choice((sheet.buff, palette.paper))
    )
    left, right, top = places.body.x - 6, places.body.right + 6, places.head.bottom + 6
    sheet.pen(palette.ink, 1.3).rect(left, top, right - left, h - 12 - top)
    sheet.fill(palette.ink).rect(left, top, right - left, 3)
    boxes = sheet.pen(palette.ink, 0.5)
    for y in places.breaks:
        boxes.line((left, y), (right, y))
    sheet.pen(palette.accent, 0.9).rect(right - 46, top - 22, 46, 16)
    sheet.serial((right - 23, top - 14), 10.5)


def printout(sheet: Sheet) -> None:
    """Continuous paper, with the holes that fed it through the machine."""
    w, h, palette, stream = sheet.w, sheet.h, sheet.palette, sheet.stream
    sheet.cut([*toothed((0, 0), (w, 0), 4, 1.4), *torn((w, h), (0, h), stream, 11)])
    bars = sheet.under.layer(palette.tint)
    edges = [sheet.places.body.y - 4, *sheet.places.breaks, sheet.places.body.bottom + 4]
    for top, bottom in list(pairwise(edges))[::2]:
        bars.rect(19, top, w - 38, bottom - top)
    sheet.pen(palette.muted, 0.5, "1.5 2").line((19, 3), (19, h - 12)).line((w - 19, 3), (w - 19, h - 12))
    sheet.holes([(x, y) for x in (9.5, w - 9.5) for y in steps(10, h - 17, 19)], 3.6)


def receipt(sheet: Sheet) -> None:
    w, h, body, palette = sheet.w, sheet.h, sheet.places.body, sheet.palette
    sheet.cut([*toothed((0, 0), (w, 0), 8, 4), *toothed((w, h), (0, h), 8, 4)])
    dashes = sheet.pen(palette.ink, 0.7, "3 2.5")
    for y in (sheet.places.head.bottom + 5, h - 34):
        dashes.line((body.x, y), (body.right, y))
    stars = sheet.fill(palette.ink)
    for across in (-52, -38, 38, 52):
        stars.polygon(star((w / 2 + across, h - 21), 4, 1.6))
    sheet.serial((w / 2, h - 21), 11, digits=6)
    sheet.fill(mixed(palette.accent, palette.paper, 0.45)).rect(w - 8, 5, 3.5, h - 10)  # the roll is running out


def ticket(sheet: Sheet) -> None:
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    stub, notch = STUB_WIDTH, 7
    outline = [
        *arc((0, 0), notch, 90, 0),
        *arc((stub, 0), 4, 180, 0),
        *arc((w, 0), notch, 180, 90),
        *scalloped((w, notch), (w, h - notch), 7, 1.8, 0.4),
        *arc((w, h), notch, 270, 180),
        *arc((stub, h), 4, 0, -180),
        *arc((0, h), notch, 0, -90),
    ]
    sheet.cut(outline, sheet.buff)
    sheet.pen(palette.ink, 1.3, "0.1 3.6").line((stub, 7), (stub, h - 7))
    frame = Rect(stub + 7, 8, w - stub - 17, h - 16)
    sheet.pen(palette.accent, 1).rect(*frame)
    if head.h:
        sheet.band(Rect(frame.x, frame.y, frame.w, head.bottom + 4 - frame.y), palette.accent)
    sheet.serial((stub / 2, 20), 11, digits=4)
    chevrons = sheet.fill(palette.accent)
    for y in steps(36, h - 44, 11):
        chevrons.polygon([(9, y), (20, y + 6), (31, y), (31, y + 5), (20, y + 11), (9, y + 5)])
    sheet.holes([(stub / 2, h - 18)], 4.5)


def _crest(sheet: Sheet, x: float, y: float) -> None:
    """A shield between laurels, which could be any authority's."""
    palette = sheet.palette
    leaves = sheet.fill(palette.ink)
    for side in (-1, 1):
        for n, (across, down) in enumerate(arc((0, 0), 19, 72, -32, 5)):
            at = (x + side * across, y + down)
            leaf = [(at[0], at[1] - 5), (at[0] + 2.2, at[1]), (at[0], at[1] + 3.4), (at[0] - 2.2, at[1])]
            leaves.polygon(turned(leaf, at, side * (100 - n * 21)))
    shield = [(x - 11, y - 13), (x, y - 16), (x + 11, y - 13), (x + 11, y + 2), (x + 7, y + 10), (x, y + 15)]
    sheet.fill(palette.accent).polygon([*shield, (x - 7, y + 10), (x - 11, y + 2)])
    charge = sheet.under.layer(sheet.ground, stroke=palette.accent, width=0.4)
    if sheet.stream.chance(50):
        charge.polygon(star((x, y - 1), 8.5, 3.4))
    else:
        for top in (y - 10, y - 1):
            charge.polygon(
                [(x, top), (x + 8, top + 6), (x + 8, top + 10), (x, top + 4), (x - 8, top + 10), (x - 8, top + 6)]
            )


def _roundel(sheet: Sheet, x: float, y: float) -> None:
    """A town's seal, with a tower on it."""
    palette = sheet.palette
    sheet.pen(palette.ink, 1.4).circle(x, y, 19)
    sheet.pen(palette.ink, 1.6, "0.1 3.2").circle(x, y, 15.8)
    sheet.fill(palette.ink).circle(x, y, 13)
    half = [
        (1.3, -8),
        (1.3, -5.5),
        (3.6, -5.5),
        (3.6, -8),
        (6.5, -8),
        (6.5, -3),
        (5, -1.5),
        (6, 8),
        (2, 8),
        (2, 3),
        (0, 1.5),
    ]
    tower = [*half, *((-across, down) for across, down in reversed(half))]
    sheet.under.layer(sheet.ground, stroke=palette.ink, width=0.4).polygon(
        (x + across, y + down) for across, down in tower
    )


def notice(sheet: Sheet) -> None:
    """In one of three house styles: a ministry's, a town's, or a warning."""
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    sheet.cut(corners(sheet.box))
    frame = [(w / 2 - 32, 26), (8, 26), (8, h - 8), (w - 8, h - 8), (w - 8, 26), (w / 2 + 32, 26)]
    band, colour = Rect(8, head.y - 6, w - 16, head.h + 12), palette.accent
    match sheet.stream.choice(("ministry", "town", "warning")):
        case "ministry":
            sheet.pen(palette.ink, 2.2).line(*frame)
            _crest(sheet, w / 2, 26)
            colour = palette.ink
        case "town":
            for left, right in ((8, w / 2 - 26), (w / 2 + 26, w - 8)):
                sheet.double_rule(left, right, 25, palette.ink)
            sheet.double_rule(8, w - 8, h - 13, palette.ink)
            _roundel(sheet, w / 2, 26)
        case _:
            stripes = sheet.fill(palette.ink)
            for x in steps(8, w - 26, 17):
                stripes.polygon([(x + 9, h - 16), (x + 18, h - 16), (x + 9, h - 7), (x, h - 7)])
                if abs(x + 9 - w / 2) > 36:
                    stripes.polygon([(x + 9, 32), (x + 18, 32), (x + 9, 44), (x, 44)])
            sheet.pen(palette.ink, 3).polygon([(w / 2, 9), (w / 2 + 20, 43), (w / 2 - 20, 43)])
            mark = [(w / 2 - 2.4, 20), (w / 2 + 2.4, 20), (w / 2 + 1.2, 33), (w / 2 - 1.2, 33)]
            sheet.fill(palette.accent).polygon(mark).circle(w / 2, 37.3, 2)
    if head.h:
        sheet.band(band, colour)
    dividers = sheet.pen(palette.accent, 0.8)
    for y in sheet.places.breaks:
        dividers.line((w / 2 - 9, y), (w / 2 + 9, y))


def poster(sheet: Sheet) -> None:
    """Pulled off a wall, which kept its foot."""
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    sheet.cut([(0, 0), (w, 0), *torn((w, h), (0, h), sheet.stream, 10)], sheet.buff)
    sheet.fill(palette.ink).rect(8, 8, w - 16, 13)
    lozenges = sheet.under.layer(sheet.ground, stroke=palette.ink, width=0.3)
    for n, x in enumerate(steps(17, w - 17, 10)):
        lozenges.polygon(star((x, 14.5), 2 if n % 2 else 4.8, 1.4 if n % 2 else 3.4, 4))
    y = head.bottom + 8
    sheet.double_rule(10, w / 2 - 26, y - 1, palette.ink)
    sheet.double_rule(w / 2 + 26, w - 10, y - 1, palette.ink)
    stars = sheet.fill(palette.ink)
    for across, size in ((-15, 4.5), (0, 7), (15, 4.5)):
        stars.polygon(star((w / 2 + across, y), size, size * 0.42))
    sheet.double_rule(10, w - 10, h - 19, palette.accent)


def cutting(sheet: Sheet) -> None:
    """Cut out with scissors, through the columns on either side."""
    w, h, places, palette, stream = sheet.w, sheet.h, sheet.places, sheet.palette, sheet.stream
    edge = shaky([*corners(sheet.box.grown(-2))[:3]], stream, 2, 70)
    sheet.cut([*edge, *torn((w - 2, h), (2, h), stream, 9), *shaky([(2, h - 14), (2, 20)], stream, 2, 70)], sheet.buff)
    top, body = places.head.bottom + 4, places.body
    sheet.double_rule(6, w - 6, top, palette.ink)
    gutters = sheet.pen(palette.ink, 0.5)
    for x in (body.x - 6, body.right + 6):
        gutters.line((x, top + 7), (x, h - 12))
    gutters.line((body.x, h - 30), (body.right, h - 30))
    words = sheet.under.layer(stroke=mixed(palette.muted, palette.line, 0.6), width=2.6 * sheet.weight**2)
    neighbours = [(6, body.x - 11, top + 12), (body.right + 11, w - 6, top + 12), (body.x, body.right, h - 22)]
    for left, right, first in neighbours:
        for y in range(round(first), round(h - 13), 7):
            x = left
            while x < right - 2:
                end = min(right, x + stream.uniform(4, 15))
                words.line((x, y), (end, y))
                x = end + 2.5


def certificate(sheet: Sheet) -> None:
    """With an engine-turned border and a seal."""
    h, palette = sheet.h, sheet.palette
    sheet.cut(corners(sheet.box))
    lace = sheet.pen(palette.accent, 0.5)
    for start, end in _sides(sheet.box.grown(-12)):
        for phase in (0, 0.33, 0.67):
            lace.line(*wave(start, end, 17, 4.5, phase))
    sheet.pen(palette.ink, 0.9).rect(*sheet.box.grown(-5.5)).rect(*sheet.box.grown(-18.5))
    blocks, flowers = sheet.fill(palette.ink), sheet.under.layer(palette.paper, stroke=palette.ink, width=0.3)
    for corner in corners(sheet.box.grown(-12)):
        blocks.rect(*Rect.around(corner, 13, 13))
        flowers.polygon(star(corner, 5.5, 1.8, 4))
    x, y = 50, h - 46
    tails = sheet.fill(palette.ink)
    for turn in (-24, 24):
        tails.polygon(turned([(x - 5, y), (x + 5, y), (x + 5, y + 31), (x, y + 26), (x - 5, y + 31)], (x, y), turn))
    sheet.fill(palette.accent).polygon(star((x, y), 19, 16, 20))
    sheet.pen(palette.accent if palette.line_art else palette.paper, 0.7).circle(x, y, 12).polygon(star((x, y), 9, 4))


def invitation(sheet: Sheet) -> None:
    w, h, palette = sheet.w, sheet.h, sheet.palette
    sheet.cut([point for side in _sides(sheet.box.grown(-4)) for point in scalloped(*side, 12, -4)])
    frame = sheet.box.grown(-12)
    turns = ((90, 0), (180, 90), (270, 180), (0, -90))
    border = [point for corner, turn in zip(corners(frame), turns, strict=True) for point in arc(corner, 10, *turn)]
    sheet.pen(palette.accent, 1.1).polygon(border)
    for y in (30, h - 28):
        stems, leaves = sheet.pen(palette.ink, 0.6), sheet.fill(palette.ink)
        for side in (-1, 1):
            stems.line((w / 2 + side * 8, y), (w / 2 + side * 54, y))
            for n in range(5):
                x = w / 2 + side * (12 + n * 9)
                for up in (-1, 1):
                    size = 1 - n * 0.1
                    leaf = [(0, 0), (2, 4), (9, 6), (6, 1.2)]
                    leaves.polygon((x + side * across * size, y + up * down * size) for across, down in leaf)
        petals = sheet.fill(palette.accent)
        for petal in arc((w / 2, y), 3.8, -90, 198, 4):
            petals.circle(*petal, 2.5)


def plan(sheet: Sheet) -> None:
    """An enamel sign, screwed to the wall and chipped."""
    palette, stream = sheet.palette, sheet.stream
    sheet.cut(rounded(sheet.box, 12, 12))
    sheet.pen(palette.accent, 4).polygon(rounded(sheet.box.grown(-5), 8, 8))
    head = sheet.places.head
    if head.h:
        sheet.band(Rect(head.x - 5, head.y - 5, head.w + 10, head.h + 10), palette.accent)
    screws = corners(sheet.box.grown(-14))
    sheet.holes(screws, 3.6)
    slots = sheet.pen(palette.ink, 0.9)
    for x, y in screws:
        slots.line(*turned([(x - 3, y), (x + 3, y)], (x, y), stream.uniform(0, 180)))
    chips = sheet.fill(palette.ink)
    for x, y in ((stream.uniform(40, 160), sheet.h - 4.5), (4.5, stream.uniform(0.4, 0.8) * sheet.h)):
        chips.polygon(shaky(arc((x, y), 3.6, count=7), stream, 1.4))
