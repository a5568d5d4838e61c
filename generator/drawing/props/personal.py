"""The papers that people write on by hand. Each function draws one kind, blank, on a sheet."""

import math

from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.props.outlines import arc, corners, rounded, scalloped, shaky, star, toothed, torn, wave
from generator.drawing.props.sheet import Sheet, mixed

STRING_ROOM = 30  # above a label
_BRICK_WIDTH, _BRICK_HEIGHT = 46, 19


def note(sheet: Sheet) -> None:
    """Pulled from a wire binding, which has left some holes whole and torn the others open."""
    w, h, stream = sheet.w, sheet.h, sheet.stream
    top: list[Point] = [(0, stream.uniform(0, 3))]
    whole = []
    for x in steps(12, w - 12, 13):
        if stream.chance(18):
            top += [(x - 4, stream.uniform(0, 2)), (x + 4, stream.uniform(0, 2))]
            whole.append((x, 9.0))
        else:
            left, right = stream.uniform(0, 5), stream.uniform(0, 5)
            top += [(x - 6, left), (x - 1.6, left + 1), *arc((x, 9), 3.2, 230, -50, 7), (x + 1.8, right)]
    foot = torn((w, h), (0, h), stream, 8) if stream.chance(60) else rounded(sheet.box, 7, 7)[14:]
    sheet.cut([*top, (w, 2), *foot])
    sheet.holes(whole, 3.1)
    sheet.rule(1, w - 1, h - 14)
    margin = sheet.places.body.x - 6
    sheet.pen(sheet.palette.accent, 0.6).line((margin, 16), (margin, h - 10))


def letter(sheet: Sheet) -> None:
    """Good paper with a deckled edge, once folded in three."""
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    sheet.cut(shaky([*corners(sheet.box), (0, 0)], sheet.stream, 0.55, 3.5))
    shade, creases = sheet.under.layer(mixed(palette.line, palette.paper, 0.8)), sheet.pen(palette.line, 0.6)
    for y in map(sheet.clear_of_words, (h / 3, 2 * h / 3)):
        if not palette.line_art:
            shade.polygon([(1.2, y), (w - 1.2, y), (w - 1.2, y + 3), (1.2, y + 9)])
        creases.line((1, y), (w - 1, y))
    y = head.bottom + 7
    sheet.pen(palette.accent, 0.7).line((w / 2 - 52, y), (w / 2 - 9, y)).line((w / 2 + 9, y), (w / 2 + 52, y))
    sheet.fill(palette.accent).polygon(star((w / 2, y), 5.5, 2, 4))


def envelope(sheet: Sheet) -> None:
    """Its back, slit open along the top."""
    w, h, palette = sheet.w, sheet.h, sheet.palette
    sheet.cut([*torn((0, 0), (w, 0), sheet.stream, 7), (w, h), (0, h)], sheet.buff)
    tip = min(h * 0.5, w * 0.36)
    seams = sheet.pen(sheet.faint, 0.9)
    seams.line((1, h - 1), (w * 0.38, tip * 0.8)).line((w - 1, h - 1), (w * 0.62, tip * 0.8))
    flap = [(1.5, 9), (w / 2 - 14, tip - 3), (w / 2, tip), (w / 2 + 14, tip - 3), (w - 1.5, 9)]
    sheet.pen(mixed(sheet.faint, sheet.ground, 0.5), 3).line(*((x, y + 2) for x, y in flap))
    sheet.pen(palette.line, 0.7).line(*flap)
    for colour, offset in ((palette.accent, 0), (palette.ink, 1)):
        stripes = sheet.fill(colour)
        for x in steps(4, w - 20, 21)[offset::2]:
            stripes.polygon([(x + 5, h - 7), (x + 17, h - 7), (x + 12, h - 0.5), (x, h - 0.5)])
        for y in steps(14, h - 26, 21)[offset::2]:
            for x in (0.5, w - 6.5):
                stripes.polygon([(x, y + 5), (x + 6, y), (x + 6, y + 12), (x, y + 17)])


def bag(sheet: Sheet) -> None:
    """Flattened, with its gussets and the fold of its base."""
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    sides = shaky([(w, 0), (w - 2, h / 2), (w, h), (0, h), (2, h / 2), (0, 0)], sheet.stream, 0.7, 30)
    sheet.cut([*toothed((0, 0), (w, 0), 7, 3.5), *sides], sheet.buff)
    notch = arc((w / 2, 10), 13, 180, 0)
    sheet.pen(palette.ink, 0.6).line(*toothed((1, 10), (w / 2 - 13, 10), 7, 2.5), *notch).line(
        *toothed((w / 2 + 13, 10), (w - 1, 10), 7, 2.5)
    )
    folds = sheet.pen(palette.muted, 0.5).line((1, h - 26), (w - 1, h - 26))
    for edge, inner in ((1, 14), (w - 1, w - 14)):
        folds.line((inner, 13), (inner, h - 40), (edge, h - 26), (inner + (inner - edge), h - 1))
    brand = Rect(head.x, head.y - 6, head.w, head.h + 12)
    sheet.pen(palette.accent, 1.8).polygon(rounded(brand, 12, 12))
    sheet.pen(palette.accent, 0.6).polygon(rounded(brand.grown(-3), 9, 9))


def label(sheet: Sheet) -> None:
    w, h, palette, stream = sheet.w, sheet.h, sheet.palette, sheet.stream
    top, slope = STRING_ROOM, 44
    sheet.cut([(slope, top), (w - slope, top), (w, top + slope), (w, h), (0, h), (0, top + slope)], sheet.buff)
    x, y = w / 2, top + 22
    sheet.fill(palette.accent).circle(x, y, 12.5)
    sheet.holes([(x, y)], 5.5)
    sheet.rule(12, w - 12, h - 16, dash="0.1 2.2")
    if sheet.places.head.h:
        sheet.double_rule(12, w - 12, sheet.places.head.bottom + 3, palette.ink)
    side = stream.choice((-1, 1)) * w / 230
    knot = (x + 3 * side, top - 7)
    for colour, width, dash in ((palette.ink, 3.2, ""), (palette.paper, 1.8, ""), (palette.ink, 1.8, "0.6 2.6")):
        string = sheet.under.layer(stroke=colour, width=width * sheet.weight, dash=dash, round=not dash)
        string.curve((x - 1, y - 2), (x - 8, y - 12), (x - 6, top), knot)
        string.curve((x + 1, y - 2), (x + 8, y - 12), (x + 8, top), knot)
        loop = [(22, -6), (74, -2), (66, 14), (58, 26), (34, 12), (56, 4), (76, -2), (96, 10), (104, 34)]
        string.curve(knot, *((x + across * side, down) for across, down in loop))
        string.curve(knot, (x - 20 * side, 2), (x - 44 * side, 26), (x - 78 * side, 8))
    sheet.under.layer(palette.paper, stroke=palette.ink, width=0.8).circle(*knot, 3.2)


def card(sheet: Sheet) -> None:
    """From an index: it has a tab, and a hole for the drawer's rod."""
    w, h, palette = sheet.w, sheet.h, sheet.palette
    x = sheet.stream.uniform(14, w - 100)
    outline = rounded(Rect(0, 11, w, h - 11), 6, 6)
    outline[7:7] = [(x, 11), (x + 6, 1.5), (x + 9, 0), (x + 67, 0), (x + 70, 1.5), (x + 76, 11)]
    sheet.cut(outline, sheet.buff)
    sheet.serial((x + 38, 7.5), 8, digits=3)
    sheet.double_rule(0.8, w - 0.8, sheet.places.head.bottom + 3, palette.accent)
    sheet.rule(0.8, w - 0.8, h - 26)
    sheet.holes([(w / 2, h - 12)], 5)


def postcard(sheet: Sheet) -> None:
    w, h, palette, stream = sheet.w, sheet.h, sheet.palette, sheet.stream
    sheet.cut(rounded(sheet.box, 3, 3), sheet.buff)
    divider = sheet.places.body.right + 7
    address = sheet.pen(palette.muted, 0.7, "0.1 2.2")
    if divider < w - 40:
        sheet.pen(palette.ink, 0.7).line((divider, 14), (divider, h - 14))
        for y in (h - 46, h - 31, h - 16):
            address.line((divider + 8, y), (w - 10, y))
    else:  # the writing has taken the whole card
        address.line((14, 30), (w - 76, 30)).line((14, 46), (w - 76, 46))
    stamp = Rect(w - 46, 9, 36, 43)
    a, b, c, d = corners(stamp)
    edge = [point for side in ((a, b), (b, c), (c, d), (d, a)) for point in scalloped(*side, 5, 1.4, 0.35)]
    sheet.under.layer(palette.paper, stroke=palette.ink, width=0.4).polygon(edge)
    sheet.fill(palette.accent).rect(*stamp.grown(-4))
    x, y = stamp.centre
    boat = sheet.under.layer(palette.paper, stroke=palette.accent, width=0.4)
    boat.polygon([(x + 1, y - 14), (x + 10, y + 4), (x + 1, y + 4)])
    boat.polygon([(x - 1, y - 9), (x - 1, y + 4), (x - 9, y + 4)])
    boat.polygon([(x - 10, y + 6), (x + 11, y + 6), (x + 7, y + 11), (x - 7, y + 11)])
    x, y = stamp.x - stream.uniform(0, 4), stamp.bottom - stream.uniform(2, 12)
    postmark = sheet.pen(palette.ink, 0.6).circle(x, y, 12).circle(x, y, 8.5)
    for down in (-5, 0, 5):
        postmark.line(*wave((x + 13, y + down), (w - 3, y + down - 3), 15, 1.3))


def _bound_page(sheet: Sheet, colour: str) -> None:
    """Torn from a book, with the spine's thread and the edges of the leaves beneath."""
    w, h, palette = sheet.w, sheet.h, sheet.palette
    leaves = [rounded(Rect(0, n, w - 5 + n * 2.5, h - 4 + n), 0.1, 11 + n) for n in (2, 1, 0)]
    sheet.cut(leaves[-1], colour, leaves[:-1])
    sheet.fill(palette.ink).rect(0, 0, 10, h - 1)
    thread = sheet.pen(palette.ink if palette.line_art else palette.paper, 1)
    for y in steps(18, h - 30, 34):
        thread.line((5, y), (5, y + 13))


def log(sheet: Sheet) -> None:
    w, h, palette = sheet.w, sheet.h, sheet.palette
    _bound_page(sheet, palette.paper)
    sheet.double_rule(10, w - 5, sheet.places.head.bottom + 3, palette.ink)
    sheet.rule(10, w - 5, h - 14)
    x, end = w - 27, sheet.places.head.bottom + 2
    sheet.fill(palette.accent).polygon([(x, -3), (x + 11, -3), (x + 11, end), (x + 5.5, end - 6), (x, end)])


def ledger(sheet: Sheet) -> None:
    w, h, places, palette = sheet.w, sheet.h, sheet.places, sheet.palette
    _bound_page(sheet, sheet.buff)
    top = places.head.bottom + 3
    sheet.rule(10, w - 5, h - 14)
    sheet.double_rule(10, w - 5, top, palette.accent)
    uprights = sheet.pen(palette.accent, 0.5)
    for x in (places.body.x - 7, places.body.x - 5, places.body.right + 4, places.body.right + 6):
        uprights.line((x, top), (x, h - 5))
    sheet.serial((w - 21, 13), 10, digits=2)


def radio(sheet: Sheet) -> None:
    """An operator's pad, headed with a mast and a tuning dial."""
    w, h, head, palette = sheet.w, sheet.h, sheet.places.head, sheet.palette
    sheet.cut([*torn((0, 0), (w, 0), sheet.stream, 3), (w, h), (0, h)])
    sheet.band(Rect(46, head.y - 5, w - 56, head.h + 10), palette.ink)
    x, top, foot = 25, head.y + 3, head.bottom + 24
    mast = sheet.pen(palette.ink, 1.1).line((x - 8, foot), (x, top), (x + 8, foot))
    rungs = [
        (x + side * 8 * n / 5, top + (foot - top) * n / 5) for n, side in zip(range(2, 6), (1, -1) * 2, strict=True)
    ]
    mast.line(*rungs).circle(x, top, 1.6)
    signal = sheet.pen(palette.accent, 1.2)
    for radius in (6, 10.5, 15):
        signal.line(*arc((x, top), radius, -38, 38)).line(*arc((x, top), radius, 142, 218))
    dial = sheet.pen(palette.ink, 0.6).line((46, foot), (w - 10, foot))
    for n, tick in enumerate(steps(46, w - 10, 4)):
        dial.line((tick, foot), (tick, foot - (4 if n % 5 else 9)))
    needle = sheet.stream.uniform(60, w - 24)
    sheet.fill(palette.accent).polygon([(needle - 3.5, foot - 16), (needle + 3.5, foot - 16), (needle, foot + 2)])
    sheet.pen(palette.ink, 1).rect(10, foot + 5, w - 20, h - foot - 15)
    sheet.rule(10, w - 10, h - 20)


def drawing(sheet: Sheet) -> None:
    w, h = sheet.w, sheet.h
    sheet.cut([(w, 1), (w - 2, h), *torn((0, h - 1), (0, 0), sheet.stream, 8)])


def sketch(sheet: Sheet) -> None:
    """Squared paper."""
    w, h, stream = sheet.w, sheet.h, sheet.stream
    sheet.cut([(0, 0), *torn((w, 0), (w, h), stream, 6)[:-2], *torn((w - 8, h), (0, h), stream, 7)])
    squares = sheet.pen(sheet.faint, 0.3)
    gap = 22 if sheet.palette.line_art else 11
    for x in steps(6, w - 10, gap):
        squares.line((x, 1), (x, h - 8))
    for y in steps(6, h - 10, gap):
        squares.line((1, y), (w - 7, y))


def chalk(sheet: Sheet) -> None:
    """A piece of wall, broken along its joints. Where ink is to be saved, it is whitewashed."""
    w, h, palette, stream = sheet.w, sheet.h, sheet.palette, sheet.stream
    courses = math.ceil(h / _BRICK_HEIGHT)
    tall = h / courses
    left: list[Point] = []
    right: list[Point] = []
    joints: list[list[Point]] = []
    for n in range(courses):
        top, inset = n * tall, 9 * (n % 2)
        start, end = inset + stream.uniform(0, 4), w - 9 + inset - stream.uniform(0, 4)
        left += [(start, top), (start, top + tall)]
        right += [(end, top), (end, top + tall)]
        joints += [[(13, top), (w - 13, top)]] if n else []
        uprights = range(28 + n % 2 * _BRICK_WIDTH // 2, int(w) - 18, _BRICK_WIDTH)
        joints += [[(x, top), (x, top + tall)] for x in uprights]
    sheet.cut(shaky([*right, *reversed(left), right[0]], stream, 0.6, 12), palette.solid)
    mortar = sheet.pen(palette.line if palette.line_art else mixed(palette.ink, palette.paper, 0.22), 1)
    for joint in joints:
        mortar.line(*shaky(joint, stream, 0.45, 24))
    body = sheet.places.body
    # Someone's count of the days.
    tally = sheet.pen(palette.on_solid, 1.3)
    for group in range(stream.between(2, 4)):
        x, y = body.x + group * 29, h - 29
        for n in range(4):
            tally.line(*shaky([(x + n * 5, y), (x + n * 5 - 1, y + 16)], stream, 1))
        tally.line(*shaky([(x - 4, y + 12), (x + 19, y + 3)], stream, 1, 12))
    if not palette.line_art:
        grain = sheet.over.layer(stroke=palette.ink, width=0.35, dash="0.5 3.1 0.3 2.2 0.7 4")
        for y in steps(8, h - 8, 2.1):
            grain.line((16 + stream.uniform(0, 6), y), (w - 16, y + stream.uniform(-2, 2)))
    if sheet.places.head.h:
        y = sheet.places.head.bottom + 2
        tally.line(*shaky([(body.x, y + 1), (body.right - 8, y - 1), (body.x + 30, y + 5)], stream, 0.8, 25))
