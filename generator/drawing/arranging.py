"""Finds places for furniture on the clear floor of a room."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.drawing.clearings import Clearings
from generator.drawing.furniture import Placed
from generator.drawing.geometry import Rect, steps
from generator.drawing.trails import Threshold
from generator.hack.furniture import Arrangement, Piece
from generator.seeds import Stream

_SCALES = (1, 0.85, 0.72, 0.6)  # a piece is tried at each in turn, until it fits
_LARGER = ((12_000, 1.7), (5_000, 1.4), (2_400, 1.15))  # by floor area, for the one piece that a room is known by
_INSIDE_THE_DOOR, _DOOR_AND_JAMBS = 2.2, 14
_CLEARANCE = 2  # between one kind and the next
_ORDINARY_FLOOR, _SMALLEST_HALL = 2_600, 5_000  # in square points
_ROOMIEST = {"rows": 4, "heap": 1.4, "middle": 1}  # how many times the usual number the largest room may have
_SHARE_AFTER_THE_FIRST = 0.6  # of the usual number, so that a room's first piece stands out
_AISLE_ROUND_A_HALL = 7
_MOST_GROWTH, _MOST_STRETCH = 2.2, 1.45  # of a piece that fills its room: in all, and one way more than the other
_TOP, _RIGHT, _BOTTOM, _LEFT = range(4)  # the turns that put a piece's back to each wall


def is_hall(floor: Rect) -> bool:
    return floor.w * floor.h > _SMALLEST_HALL


def room_wanted(piece: Piece) -> tuple[float, float]:
    """The clear floor that would show it well: its length, and then its depth."""
    width, depth = piece.w, piece.h
    if piece.arranged == "fill":
        width, depth = width * _MOST_STRETCH, depth * piece.most * _MOST_STRETCH
    elif piece.arranged == "wall":
        width += (min(piece.most, 3) - 1) * (piece.w + piece.gap)
    elif piece.most > 1:
        width, depth = max(36, width), max(18, depth)
    return max(width, depth), min(width, depth)


class _Try(NamedTuple):
    """One try at placing a piece, at one size."""

    piece: Piece
    w: float
    h: float
    most: int
    clear: Clearings
    stream: Stream

    def sides(self, turns: int) -> tuple[float, float]:
        return (self.h, self.w) if turns % 2 else (self.w, self.h)

    def fitting(self) -> Iterator[tuple[Rect, int]]:
        """Each clearing that one would fit in, and how it would be turned: along the clearing, if it can be."""
        for rect in self.clear.rects:
            along = int((rect.w < rect.h) != (self.w < self.h))
            for turns in (along, 1 - along):
                across, down = self.sides(turns)
                if across <= rect.w and down <= rect.h:
                    yield rect, turns
                    break


def _facing_the_room(box: Rect, turns: int, floor: Rect) -> int:
    """The turn, or its opposite, that puts the back towards the nearer wall."""
    (x, y), (middle_x, middle_y) = box.centre, floor.centre
    if turns % 2:
        return _LEFT if x < middle_x else _RIGHT
    return _TOP if y <= middle_y else _BOTTOM


def _strips_by_walls(clear: Clearings, depth: float) -> Iterator[tuple[Rect, int]]:
    floor = clear.floor
    for rect in clear.rects:
        if rect.h >= depth and math.isclose(rect.y, floor.y):
            yield rect._replace(h=depth), _TOP
        if rect.h >= depth and math.isclose(rect.bottom, floor.bottom):
            yield rect._replace(y=rect.bottom - depth, h=depth), _BOTTOM
        if rect.w >= depth and math.isclose(rect.x, floor.x):
            yield rect._replace(w=depth), _LEFT
        if rect.w >= depth and math.isclose(rect.right, floor.right):
            yield rect._replace(x=rect.right - depth, w=depth), _RIGHT


def _along_walls(one: _Try) -> list[Placed]:
    """In a few even runs, the longest first."""
    placed: list[Placed] = []
    stride = one.w + one.piece.gap
    strips = sorted(_strips_by_walls(one.clear, one.h), key=lambda each: -(each[0].h if each[1] % 2 else each[0].w))
    runs, most_runs = 0, 4 if is_hall(one.clear.floor) else 2
    for strip, turns in strips:
        start, length = (strip.y, strip.h) if turns % 2 else (strip.x, strip.w)
        count = min(one.most - len(placed), int((length + one.piece.gap) // stride))
        if count < 1 or runs == most_runs or strip.grown(_CLEARANCE).hits(each.box for each in placed):
            continue
        spare = length - count * stride + one.piece.gap
        start += spare * (0.5 if spare < stride / 2 else one.stream.choice((0.05, 0.5, 0.95)))
        for at in (start + n * stride for n in range(count)):
            box = strip._replace(y=at, h=one.w) if turns % 2 else strip._replace(x=at, w=one.w)
            placed.append(Placed(one.piece, box, turns))
        runs += 1
    return placed


def _grid(one: _Try, within: Rect, turns: int, spread: float = 1) -> list[list[Placed]]:
    """Row by row. `spread` moves them apart, so that there are that many times fewer."""
    along, between = one.w + one.piece.gap, one.h + one.piece.aisle
    if one.piece.gap > _CLEARANCE:
        along, between = along * math.sqrt(spread), between * math.sqrt(spread)
    else:
        between *= spread
    across, down = one.sides(turns)
    lefts = steps(within.x, within.right - across, between if turns else along)
    tops = steps(within.y, within.bottom - down, along if turns else between)
    corners = [[(x, y) for y in tops] for x in lefts] if turns else [[(x, y) for x in lefts] for y in tops]
    return [[Placed(one.piece, Rect(x, y, across, down), turns) for x, y in row] for row in corners]


def _rows_in_a_hall(one: _Try) -> list[Placed]:
    """One grid from end to end, with gaps for whatever is in its way."""
    floor = one.clear.floor
    turns = int(floor.w < floor.h)
    within = floor.grown(-min(_AISLE_ROUND_A_HALL, min(floor.w, floor.h) / 12))
    spread = max(1, sum(map(len, _grid(one, within, turns))) / (1.3 * one.most))
    spots = [spot for row in _grid(one, within, turns, spread) for spot in row]
    return [spot for spot in spots if one.clear.is_clear(spot.box)]


def _in_rows(one: _Try) -> list[Placed]:
    if is_hall(one.clear.floor) and len(placed := _rows_in_a_hall(one)) > min(3, one.most // 3):
        return placed
    placed = []
    for rect, _ in one.fitting():
        along = int(rect.w < rect.h)
        grids = [[spot for row in _grid(one, rect, turns) for spot in row] for turns in (along, 1 - along)]
        block = max(grids, key=lambda grid: min(len(grid), one.most))[: one.most - len(placed)]
        is_worth_it = not placed or len(block) > 1
        if is_worth_it and not rect.grown(_CLEARANCE).hits(each.box for each in placed):
            placed += block
    return placed


def _in_the_middle(one: _Try) -> list[Placed]:
    """Of the largest clearings."""
    placed: list[Placed] = []
    for rect, turns in one.fitting():
        box = Rect.around(rect.centre, *one.sides(turns))
        if len(placed) < one.most and not box.grown(_CLEARANCE).hits(each.box for each in placed):
            placed.append(Placed(one.piece, box, _facing_the_room(box, turns, one.clear.floor)))
    return placed


def _filling(one: _Try) -> list[Placed]:
    """Stretched over the largest clearing. Several lie side by side."""
    piece = one.piece
    for rect, turns in one.fitting():
        length, breadth = (rect.h, rect.w) if turns else (rect.w, rect.h)
        count = max(1, min(one.most, int(breadth // (0.85 * piece.h))))
        along, across = min(length / piece.w, _MOST_GROWTH), min(breadth / count / piece.h, _MOST_GROWTH)
        along, across = min(along, across * _MOST_STRETCH), min(across, along * _MOST_STRETCH)
        length, breadth, (x, y) = piece.w * along, piece.h * across, rect.centre
        offsets = [(n - (count - 1) / 2) * breadth for n in range(count)]
        if turns:
            return [Placed(piece, Rect.around((x + aside, y), breadth, length), turns) for aside in offsets]
        return [Placed(piece, Rect.around((x, y + aside), length, breadth)) for aside in offsets]
    return []


def _in_a_heap(one: _Try) -> list[Placed]:
    """Outwards from the corner of a clearing that is furthest from the middle, and none of them quite square."""
    for rect, turns in one.fitting():
        corners = [(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
        corner = max(one.stream.shuffled(corners), key=lambda each: round(math.dist(each, one.clear.floor.centre)))
        across, down = one.sides(turns)
        stride_across, stride_down = across + one.piece.gap, down + one.piece.gap
        boxes = [
            Rect(x, y, across, down)
            for x in _from_one_end(rect.x, rect.right - across, stride_across, corner[0] == rect.x)
            for y in _from_one_end(rect.y, rect.bottom - down, stride_down, corner[1] == rect.y)
        ]
        nearest = sorted(boxes, key=lambda box: math.dist(box.centre, corner))[: one.most]
        return [Placed(one.piece, box, turns, one.stream.choice((0, 0, 5, -6, 9))) for box in nearest]
    return []


def _from_one_end(low: float, high: float, stride: float, is_from_low: bool) -> list[float]:
    offsets = [n * stride for n in range(min(5, int((high - low) // stride) + 1))]
    return [low + offset if is_from_low else high - offset for offset in offsets]


def _scattered(one: _Try) -> list[Placed]:
    placed: list[Placed] = []
    taken: list[Rect] = []
    clearings, stream = list(one.fitting())[:5], one.stream
    for _ in range(4 * one.most if clearings else 0):
        rect, turns = stream.choice(clearings)
        askew, (across, down) = stream.uniform(-28, 28), one.sides(turns)
        cosine, sine = math.cos(math.radians(askew)), abs(math.sin(math.radians(askew)))
        wide, tall = across * cosine + down * sine, down * cosine + across * sine
        if wide > rect.w or tall > rect.h:
            askew, wide, tall = 0, across, down
        reach = Rect(stream.uniform(rect.x, rect.right - wide), stream.uniform(rect.y, rect.bottom - tall), wide, tall)
        if len(placed) < one.most and not reach.hits(taken):
            placed.append(Placed(one.piece, Rect.around(reach.centre, across, down), turns, askew))
            taken.append(reach.grown(one.piece.gap))
    return placed


_WAYS: dict[Arrangement, Callable[[_Try], list[Placed]]] = {
    "wall": _along_walls,
    "rows": _in_rows,
    "middle": _in_the_middle,
    "fill": _filling,
    "heap": _in_a_heap,
    "scattered": _scattered,
    "doorway": _along_walls,  # where no door has room for it
}


def arrange(piece: Piece, clear: Clearings, stream: Stream, is_first: bool = True) -> list[Placed]:
    """As many as suit the room, whose floor they then take. If none fits, smaller ones are tried."""
    floor, most, scales = clear.floor, piece.most, _SCALES
    if most > 1:
        roominess = min(_ROOMIEST.get(piece.arranged, 2), max(1, floor.w * floor.h / _ORDINARY_FLOOR))
        most = max(1, round(most * roominess * (1 if is_first else _SHARE_AFTER_THE_FIRST)))
    tries = [_Try(piece, piece.w * scale, piece.h * scale, most, clear, stream) for scale in scales]
    if piece.most == 1 and is_first:
        larger = [scale for least_floor, scale in _LARGER if floor.w * floor.h > least_floor]
        tries[:0] = [tries[0]._replace(w=piece.w * scale, h=piece.h * scale) for scale in larger]
    for way in dict.fromkeys((_WAYS[piece.arranged], _in_the_middle)):
        for one in tries:
            if placed := way(one):
                for each in placed:
                    clear.take(each.box.grown(_CLEARANCE))
                return placed
    return []


def at_the_door(piece: Piece, door: Threshold, clear: Clearings) -> Iterator[Placed]:
    """At each size that fits, largest first: just inside the door, with its back to it, so that people pass through."""
    turns = {(0, 1): _TOP, (-1, 0): _RIGHT, (0, -1): _BOTTOM, (1, 0): _LEFT}[int(door.inward[0]), int(door.inward[1])]
    across, down = (piece.h, piece.w) if turns % 2 else (piece.w, piece.h)
    for scale in _SCALES:
        slack = max(0, piece.w * scale - _DOOR_AND_JAMBS) / 2  # a wide one may stand to one side, near a corner
        for aside in (0, slack, -slack):
            box = Rect.around(door.point(piece.h * scale / 2 + _INSIDE_THE_DOOR, aside), across * scale, down * scale)
            if clear.is_clear(box):
                yield Placed(piece, box, turns)
                break
