"""The bare shape of each kind of place: a spine, and rooms around it. The way in is towards the left."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from generator.drawing.geometry import Rect
from generator.seeds import Stream

WIDTH, HEIGHT = 352, 204
SITE = Rect(13, 11, WIDTH - 26, HEIGHT - 22)


@dataclass
class Skeleton:
    main: Rect
    rooms: list[Rect]
    spares: list[Rect] = field(default_factory=list)  # never keyed
    passages: list[Rect] = field(default_factory=list)
    fixtures: list[tuple[str, Rect]] = field(default_factory=list)  # built into the spine: a channel, a track, an apse
    spare_furniture: tuple[str, ...] = ("rubble", "stairs", "crates", "shelves")
    doorway: float = 11  # wider than a door is an open front
    outdoor: bool = False
    underground: bool = False


def _cuts(start: float, stop: float, count: int, stream: Stream) -> list[tuple[float, float]]:
    shares = [stream.uniform(0.85, 1.25) for _ in range(count)]
    edges = [round(start + (stop - start) * sum(shares[:n]) / sum(shares)) for n in range(count + 1)]
    return [(left, right - left) for left, right in pairwise(edges)]


def _above(y: float, start: float, stop: float, count: int, stream: Stream, ragged: int = 0) -> list[Rect]:
    depths = [y - SITE.y - stream.choice((0, 0, ragged)) for _ in range(count)]
    return [Rect(x, y - h, w, h) for (x, w), h in zip(_cuts(start, stop, count, stream), depths, strict=True)]


def _below(y: float, start: float, stop: float, count: int, stream: Stream, ragged: int = 0) -> list[Rect]:
    return [
        Rect(x, y, w, SITE.bottom - y - stream.choice((0, 0, ragged))) for x, w in _cuts(start, stop, count, stream)
    ]


def corridor(stream: Stream) -> Skeleton:
    end = SITE.right - stream.between(66, 78)
    main = Rect(SITE.x, stream.between(80, 92), end - SITE.x, 32)
    wing = Rect(end, main.y - stream.between(26, 50), SITE.right - end, 0)
    wing = wing._replace(h=main.bottom + stream.between(26, 50) - wing.y)
    top, bottom = stream.choice(((2, 3), (3, 2), (3, 3)))
    rooms = [*_above(main.y, SITE.x, end, top, stream, 10), *_below(main.bottom, SITE.x, end, bottom, stream, 10)]
    return Skeleton(main, [*rooms, wing])


def concourse(stream: Stream) -> Skeleton:
    start, end = SITE.x + stream.between(58, 66), SITE.right - stream.between(60, 68)
    main = Rect(start, 70, end - start, 64)
    ends = [Rect(SITE.x, main.y - 8, start - SITE.x, main.h + 16), Rect(end, 40, SITE.right - end, 124)]
    shops = [*_above(main.y, start, end, 2, stream), *_below(main.bottom, start, end, 3, stream, 6)]
    return Skeleton(main, [*ends, *shops], spare_furniture=("racks", "shelves", "tables"), doorway=26)


def nave(stream: Stream) -> Skeleton:
    start, end = SITE.x + stream.between(56, 62), SITE.right - 34
    main = Rect(start, 66, end - start, 72)
    crossing = end - stream.between(84, 96)
    rooms = [Rect(SITE.x, 74, start - SITE.x, 56)]
    for y, h in ((SITE.y, main.y - SITE.y), (main.bottom, SITE.bottom - main.bottom)):
        rooms.append(Rect(crossing, y, end - 14 - crossing, h))
        aisle = stream.between(80, 110)
        rooms.append(Rect(crossing - aisle, y + 9 if y < main.y else y, aisle, h - 9))
    return Skeleton(main, rooms, fixtures=[("apse", Rect(end, main.y + 5, 32, main.h - 10))])


def hall(stream: Stream) -> Skeleton:
    start, end = SITE.x + stream.between(64, 74), SITE.right - stream.between(64, 74)
    if stream.chance(50):
        main = Rect(start, 72, SITE.right - start, SITE.bottom - 72)
        lobby = [Rect(SITE.x, y, start - SITE.x, h) for y, h in _cuts(46, SITE.bottom - 10, 2, stream)]
        return Skeleton(main, [*lobby, *_above(main.y, start, SITE.right, 3, stream, 6)])
    main = Rect(start, SITE.y, end - start, stream.between(118, 126))
    back = [Rect(end, y, SITE.right - end, h) for y, h in _cuts(SITE.y, main.bottom + 26, 2, stream)]
    lobby = [Rect(SITE.x, stream.between(30, 50), start - SITE.x, 96)]
    return Skeleton(main, [*lobby, *back, *_below(main.bottom, start, end, 2, stream, 5)])


def court(stream: Stream) -> Skeleton:
    start, end = SITE.x + 68, SITE.right - 68
    main = Rect(start, 58, end - start, SITE.bottom - 58)
    keyed = start + 32 * stream.between(0, 4)
    bedrooms = [Rect(x, SITE.y, 32, 47) for x in range(int(start), int(end) - 20, 32) if not keyed <= x < keyed + 64]
    row = [Rect(keyed, SITE.y, 64, 47), *bedrooms]
    row = [room._replace(w=min(room.right, end) - room.x) for room in row]
    wings = [
        Rect(x, y, 68, h) for x in (SITE.x, end) for y, h in _cuts(58, SITE.bottom - stream.between(0, 12), 2, stream)
    ]
    return Skeleton(main, [row[0], *wings], row[1:], spare_furniture=("beds",), outdoor=True)


def yard(stream: Stream) -> Skeleton:
    rooms = []
    top, bottom = stream.choice(((3, 2), (2, 3)))
    for count, upper in ((top, True), (bottom, False)):
        for n, (x, w) in enumerate(_cuts(SITE.x, SITE.right, count, stream)):
            width, depth = min(w - 16, stream.between(72, 104)), stream.between(52, 60)
            left = x if n == 0 else x + w - width if n == count - 1 else x + (w - width) // 2
            rooms.append(Rect(left, SITE.y if upper else SITE.bottom - depth, width, depth))
    return Skeleton(SITE, rooms, outdoor=True)


def platform(stream: Stream) -> Skeleton:
    main = Rect(4, 70, WIDTH - 8, 70)
    gap = stream.between(150, 190)
    rooms = [*_above(main.y, SITE.x, gap, 2, stream), *_above(main.y, gap + 22, SITE.right, 2, stream)]
    x = stream.between(20, 240)
    track = Rect(main.x, main.bottom - 30, main.w, 30)
    rooms.append(Rect(x, main.bottom, 92, SITE.bottom - main.bottom))
    return Skeleton(main, rooms, fixtures=[("railway", track)], underground=True)


def tunnels(stream: Stream) -> Skeleton:
    main = Rect(4, 82, WIDTH - 8, 42)
    rooms, passages = [], []
    for count, upper in zip(stream.choice(((3, 2), (2, 3))), (True, False), strict=True):
        row = []
        for x, w in _cuts(SITE.x, SITE.right, count, stream):
            width, depth = min(w - 22, stream.between(70, 92)), stream.between(48, 54)
            room = Rect(
                x + stream.between(6, int(w - width) - 6), SITE.y if upper else SITE.bottom - depth, width, depth
            )
            top, foot = (room.bottom, main.y) if upper else (main.bottom, room.y)
            passages.append(Rect(room.x + stream.between(6, int(width) - 22), top, 16, foot - top))
            row.append(room)
        passages.append(Rect(row[0].right, row[0].centre[1] // 1 - 8, row[1].x - row[0].right, 16))
        rooms += row
    channel = Rect(main.x, main.bottom - 17, main.w, 11)
    return Skeleton(main, rooms, passages=passages, fixtures=[("channel", channel)], underground=True)


LAYOUTS: dict[str, Callable[[Stream], Skeleton]] = {
    layout.__name__: layout for layout in (corridor, concourse, nave, hall, court, yard, platform, tunnels)
}
