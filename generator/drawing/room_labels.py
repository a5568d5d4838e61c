"""Finds the place in each room of a floor plan for its number, its marks and its name."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.canvas import text_width
from generator.drawing.clearings import Clearings, parts_beside
from generator.drawing.geometry import Point, Rect

NAME_SIZE = 6.8
BADGE = 11.5  # the room that a number or a mark takes, each way
_LEADING = 7.2
_BESIDE_THE_BADGES = 1.5
_FROM_THE_WALL = 2.5
_LETTERS_A_LINE = (40, 16, 12, 8)
_MOST_LINES = 3
_WORTH_A_MOVE = 0.12  # of the floor that furniture wants

Size = tuple[float, float]  # length and depth


class RoomLabel(NamedTuple):
    box: Rect
    lines: list[str]
    is_beside: bool  # the name follows the badges, and does not hang under them

    def badges(self, count: int) -> list[Point]:
        """The centres of the number and of the marks after it."""
        row = BADGE * count
        if self.is_beside:
            left, y = self._name_left - _BESIDE_THE_BADGES - row, self.box.centre[1]
        else:
            left, y = self.box.centre[0] - row / 2, self.box.y + BADGE / 2
        return [(left + (n + 0.5) * BADGE, y) for n in range(count)]

    @property
    def _name_left(self) -> float:
        return self.box.right - _widest(self.lines)

    def line_boxes(self) -> Iterator[tuple[str, Rect]]:
        height = _LEADING * len(self.lines)
        top = self.box.centre[1] - height / 2 if self.is_beside else self.box.bottom - height
        for n, line in enumerate(self.lines):
            width = text_width(line, NAME_SIZE)
            left = self._name_left if self.is_beside else self.box.centre[0] - width / 2
            yield line, Rect(left, top + n * _LEADING, width, _LEADING)


def _widest(lines: Sequence[str]) -> float:
    return max((text_width(line, NAME_SIZE) for line in lines), default=0)


def _forms(name: str, badges: int, floor: Rect) -> Iterator[RoomLabel]:
    """Each way to set the label that the floor has room for, in the middle of it, with fewest lines first."""
    row = BADGE * badges
    wrappings = dict.fromkeys(tuple(textwrap.wrap(name, most, break_long_words=False)) for most in _LETTERS_A_LINE)
    for lines in wrappings:
        width, height = _widest(lines), _LEADING * len(lines)
        under = Rect.around(floor.centre, max(row, width), BADGE + height)
        beside = Rect.around(floor.centre, row + _BESIDE_THE_BADGES + width, max(BADGE, height))
        for box in (under, beside):
            if len(lines) <= _MOST_LINES and floor.holds(box):
                yield RoomLabel(box, list(lines), is_beside=box is beside)


def _places(label: RoomLabel, clear: Clearings) -> list[Rect]:
    """In each clearing that it fits: as near to the middle of the room as it can be, and against each side."""
    box, places = label.box, set()
    for rect in clear.rects:
        if box.w <= rect.w and box.h <= rect.h:
            last_left, last_top = rect.right - box.w, rect.bottom - box.h
            lefts = (rect.x, min(max(box.x, rect.x), last_left), last_left)
            tops = (rect.y, min(max(box.y, rect.y), last_top), last_top)
            places |= {Rect(x, y, box.w, box.h) for x in lefts for y in tops}
    return sorted(places, key=lambda place: (round(math.dist(place[:2], box[:2])), place))


def _share_left(place: Rect, clear: Clearings, wanted: Size) -> float:
    """How much of the wanted floor would be left in one piece, up to all of it."""
    (length, depth), best = wanted, 0.0
    for rect in clear.rects:
        for _, _, w, h in parts_beside(rect, place.grown(2)):
            best = max(best, min(1, max(w, h) / length) * min(1, min(w, h) / depth))
    return best


def _best_label(forms: Sequence[RoomLabel], clear: Clearings, wanted: Size | None) -> RoomLabel | None:
    best, most = None, -1.0
    for form in forms:
        for place in _places(form, clear):
            share = _share_left(place, clear, wanted) if wanted else 1
            if share > most + _WORTH_A_MOVE:
                best, most = form._replace(box=place), share
            if most + _WORTH_A_MOVE >= 1:
                return best
    return best


def clear_label(
    name: str, badges: int, room: Rect, keep_clear: Sequence[Rect], wanted: Size | None = None
) -> RoomLabel | None:
    """None if it cannot be clear of them all. `wanted` is floor to leave for furniture."""
    floor = room.grown(-_FROM_THE_WALL)
    return _best_label(list(_forms(name, badges, floor)), Clearings(floor, keep_clear), wanted)


def place_label(name: str, badges: int, room: Rect, keep_clear: Sequence[Rect]) -> RoomLabel:
    """Clear of them if it can be. A name that cannot fit in the room at all is left to the key."""
    label = clear_label(name, badges, room, keep_clear) or clear_label(name, badges, room, [])
    return label or RoomLabel(Rect.around(room.centre, BADGE * badges, BADGE), [], is_beside=False)
