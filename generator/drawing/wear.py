"""Draws the wear of a ruin on a plan. No two marks are alike."""

import math
from collections.abc import Callable, Iterator, Sequence

from generator.drawing.clearings import Clearings
from generator.drawing.furniture import Painted, painted_as_is
from generator.drawing.geometry import Point, Rect
from generator.drawing.trails import Threshold
from generator.hack.drawings import Outline, Shape, Tone
from generator.hack.shapes import FINE, blob, box, curve, line, moved, oval, polygon, turned
from generator.hack.wear import WearKind
from generator.seeds import Stream

_SMALLEST = 9, 6  # of a mark: its length and its breadth
_BAG = 4.6, 2.7


def _filled(outlines: Sequence[Outline], tone: Tone, width: float = FINE) -> Shape:
    return Shape(tuple(outlines), tone, "muted", width)


def _lines(outlines: Sequence[Outline]) -> Shape:
    return Shape(tuple(outlines), None, "muted", FINE)


def _ring(centre: Point, across: float, down: float, count: int, least: float, stream: Stream) -> list[Point]:
    """Points round an oval, each drawn in to as little as `least` of the way out."""
    start, points = stream.uniform(0, math.tau), []
    for n in range(count):
        angle, reach = start + math.tau * n / count, stream.uniform(least, 1)
        points.append((centre[0] + across * reach * math.cos(angle), centre[1] + down * reach * math.sin(angle)))
    return points


# Each of these draws in a patch that is `w` long and `h` broad, and whose left end is towards the nearer wall.


def _debris(w: float, h: float, stream: Stream) -> list[Shape]:
    """Slabs by the wall, and ever smaller bits further out."""
    slabs: list[Outline] = []
    chips: list[Outline] = []
    for n in range(int(w * 0.7)):
        far = (n / int(w * 0.7)) ** 1.3
        size = min(h / 3, 3.1 - 2.6 * far**0.5) * stream.uniform(0.75, 1.1)
        centre = size + far * (w - 2 * size), stream.uniform(size, h - size)
        (slabs if size > 1.2 else chips).append(polygon(_ring(centre, size, size, 3 + (size > 1), 0.7, stream)))
    return [_filled(slabs[1::2], "line"), _filled(slabs[::2], "tint"), _filled(chips, "muted", 0)]


def _water(w: float, h: float, stream: Stream) -> list[Shape]:
    x, y = w * 0.42, h / 2
    pools = [blob(_ring((x, y), x * 1.1, y * 1.15, 13, 0.55, stream)), oval(w * 0.87, h * 0.2, w * 0.12, h * 0.2)]
    ripples = [
        curve([(x + dx + (n - 2) * w * 0.06, y + dy + 0.8 * (-1) ** n) for n in range(5)])
        for dx, dy in ((-w * 0.08, -h * 0.12), (w * 0.07, h * 0.12))
    ]
    return [_filled(pools, "tint"), _lines(ripples)]


def _spill(w: float, h: float, stream: Stream) -> list[Shape]:
    blots = [blob(_ring((w * 0.36, h / 2), w * 0.42, h * 0.58, 12, 0.35, stream))]
    for n in range(4):
        size = 2.4 - n * 0.45
        blots.append(oval(w * (0.66 + 0.09 * n), stream.uniform(0, h - size), size, size * 0.8))
    return [_filled(blots, "line", 0)]


def _scorch(w: float, h: float, stream: Stream) -> list[Shape]:
    """Tongues of soot that reach out from the wall. A round burst would look like the mark for a goal."""

    def tongues(length: float, breadth: float, count: int) -> Outline:
        top, edge = (h - breadth) / 2, []
        for n in range(count):
            reach = length * math.sin(math.pi * (n + 0.7) / (count + 0.4)) * stream.uniform(0.6, 1)
            y, step = top + breadth * n / count, breadth / count
            tip = reach, y + step * stream.uniform(0.1, 0.9)
            edge += [(reach * 0.5, y), tip, tip, (reach * 0.5, y + step)]
        return blob([(0, top + breadth * 0.85), (0, top + breadth * 0.15), *edge])

    ash = [oval(stream.uniform(w * 0.6, w - 1), stream.uniform(0, h - 1), 0.8, 0.8) for _ in range(7)]
    return [_filled([tongues(w, h, 6)], "line", 0), _filled([tongues(w * 0.5, h * 0.6, 4), *ash], "muted", 0)]


def _drag(w: float, h: float, stream: Stream) -> list[Shape]:
    """Two heels' streaks, which thin out."""
    bend, lean = (stream.uniform(0.12, 0.25) * h * stream.choice((1, -1)) for _ in range(2))

    def at(share: float, aside: float) -> Point:
        return share * w, h / 2 + aside + bend * math.sin(share * math.tau * 0.7) + lean * (share - 0.5)

    streaks, scuffs = [], []
    for aside in (-1.5, 1.5):
        end = stream.uniform(0.6, 0.8)
        shares = [end * n / 6 for n in range(7)]
        edge = [(share, 0.9 * (1 - share / end) + 0.15) for share in shares]
        streaks.append(polygon([*(at(s, aside - t) for s, t in edge), *(at(s, aside + t) for s, t in edge[::-1])]))
        scuffs.append(curve([at(share, aside) for share in (0.05, 0.25, 0.45, end)]))
        scuffs.append(line([at(end + 0.07, aside), at(end + 0.19, aside)]))
    return [_filled(streaks, "line", 0), _lines(scuffs)]


def _crack(start: Point, heading: float, length: float, h: float, stream: Stream) -> list[Point]:
    """Long runs, with a short jog after each."""
    points, side = [start], stream.choice((1, -1))
    while length > 0:
        is_jog = len(points) % 2 == 0
        side = side if is_jog else -side
        step = stream.uniform(1.2, 2) if is_jog else min(length, stream.uniform(3, 5.5))
        angle, (x, y) = heading + side * (stream.uniform(0.9, 1.4) if is_jog else stream.uniform(-0.4, 0)), points[-1]
        points.append((x + step * math.cos(angle), min(h, max(0, y + step * math.sin(angle)))))
        length -= step
    return points


def _tapered(points: list[Point], width: float) -> Outline:
    halves = [(x, y, 0.12 + width / 2 * (1 - n / (len(points) - 1))) for n, (x, y) in enumerate(points)]
    return polygon(
        [
            *((x + half / 2, y - half) for x, y, half in halves),
            *((x - half / 2, y + half) for x, y, half in halves[::-1]),
        ]
    )


def _cracks(w: float, h: float, stream: Stream) -> list[Shape]:
    """One that narrows as it leaves the wall, and forks once."""
    long = _crack((-1.2, h * stream.uniform(0.35, 0.65)), stream.uniform(-0.2, 0.2), w, h, stream)
    x, y = long[min(len(long) - 1, stream.between(1, 3))]
    fork = _crack((x, y), 1.1 if y < h / 2 else -1.1, min(w - x, h) * 0.7, h, stream)
    return [_filled([_tapered(each, width) for each, width in ((long, 1.1), (fork, 0.4)) if each[1:]], "muted", 0)]


def _litter(w: float, h: float, stream: Stream) -> list[Shape]:
    """Sheets of paper, blown about."""
    sheets, scraps = [], []
    for n in range(count := max(2, int(w // 4.5))):
        x, y = 2 + (w - 4) * (n / (count - 1)) ** 1.5, stream.uniform(2, h - 2)
        sheets.append(turned(box(x - 1.2, y - 1.6, 2.4, 3.2), stream.uniform(0, 180), (x, y)))
        scraps.append(polygon(_ring((stream.uniform(1, w - 1), stream.uniform(1, h - 1)), 0.7, 0.7, 3, 0.6, stream)))
    return [_filled(sheets, "tint"), _filled(scraps, "muted", 0)]


def _weeds(w: float, h: float, stream: Stream) -> list[Shape]:
    blades = []
    for n in range(count := max(2, int(w // 5))):
        x, y = 2 + (w - 4) * n / (count - 1), stream.uniform(3, h)
        for lean, height in ((-1.8, 1.8), (-0.5, 3), (0.8, 2.6), (1.9, 1.4)):
            blades.append(line([(x + lean / 4, y), (x + lean, y - height)]))
    return [_lines(blades)]


def _barricade(w: float, h: float, stream: Stream) -> list[Shape]:
    """Planks, nailed across each other."""
    slant = math.degrees(math.atan2(h - 3, w))
    plank = box(0.5, h / 2 - 1, w - 1, 2)
    angles = (slant * stream.uniform(0.7, 1), -slant * stream.uniform(0.7, 1))
    first, second = (turned(plank, angle, (w * stream.uniform(0.4, 0.6), h / 2)) for angle in angles)
    return [_filled([first], "line"), _filled([second], "tint")]


# Each kind's drawing, and its greatest length and breadth.
_MARKS: dict[WearKind, tuple[Callable[[float, float, Stream], list[Shape]], float, float]] = {
    "debris": (_debris, 26, 13),
    "litter": (_litter, 24, 12),
    "water": (_water, 30, 16),
    "spill": (_spill, 24, 14),
    "scorch": (_scorch, 24, 16),
    "drag": (_drag, 38, 11),
    "cracks": (_cracks, 24, 14),
    "weeds": (_weeds, 20, 9),
    "barricade": (_barricade, 17, 9),
}


def _ends_at_a_wall(rect: Rect, floor: Rect) -> bool:
    gaps = (
        (rect.y - floor.y, floor.bottom - rect.bottom)
        if rect.w < rect.h
        else (rect.x - floor.x, floor.right - rect.right)
    )
    return min(gaps) < 1


def wear_on(kind: WearKind, clear: Clearings, stream: Stream, scale: float = 1) -> Painted:
    """One mark, which takes its floor. It is nothing if no clearing has room."""
    draw, length, breadth = _MARKS[kind]
    roomy = [rect for rect in clear.rects if max(rect[2:]) >= _SMALLEST[0] and min(rect[2:]) >= _SMALLEST[1]]
    if kind == "cracks":
        roomy = [rect for rect in roomy if _ends_at_a_wall(rect, clear.floor)]
    if not roomy:
        return []
    rect = max(roomy, key=lambda each: min(max(each[2:]), length) * min(min(each[2:]), breadth))
    is_upright = rect.w < rect.h
    length, breadth = min(length * scale, max(rect[2:])), min(breadth * scale, min(rect[2:]))
    along, aside = (rect.y, rect.x) if is_upright else (rect.x, rect.y)
    aside += stream.uniform(0.1, 0.9) * (min(rect[2:]) - breadth)
    is_from_the_far_end = rect.centre[is_upright] > clear.floor.centre[is_upright]
    if is_from_the_far_end:
        along += max(rect[2:]) - length

    def on_plan(point: Point) -> Point:
        x, y = (length - point[0], breadth - point[1]) if is_from_the_far_end else point
        return (aside + breadth - y, along + x) if is_upright else (along + x, aside + y)

    clear.take((Rect(aside, along, breadth, length) if is_upright else Rect(along, aside, length, breadth)).grown(1))
    shapes = [shape for shape in draw(length, breadth, stream) if shape.outlines]
    return painted_as_is(each._replace(outlines=tuple(moved(o, on_plan) for o in each.outlines)) for each in shapes)


def _sandbags(door: Threshold) -> Iterator[Rect]:
    across, down = _BAG if door.inward[1] else _BAG[::-1]
    for out, first, count in ((3.6, 8.6, 3), (6.3, 10.9, 2)):
        for along in (side * (first + n * _BAG[0]) for side in (1, -1) for n in range(count)):
            yield Rect.around(door.point(-out, along), across, down)


def _is_level(bag: Rect, room: Rect, door: Threshold) -> bool:
    """Whether it is in front of the room's wall, and not past its end."""
    x, y = bag.centre
    return room.x < x < room.right if door.inward[1] else room.y < y < room.bottom


def defences_at(door: Threshold, room: Rect, built: Sequence[Rect]) -> Painted:
    """Sandbags outside a way in, on each side of its arrow."""
    bags = [bag for bag in _sandbags(door) if not bag.grown(1).hits(built) and _is_level(bag, room, door)]
    return painted_as_is([_filled([box(*bag, 1.1) for bag in bags], "line")] if bags else [])
