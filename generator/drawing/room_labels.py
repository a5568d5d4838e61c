"""Finds the place in each room of a floor plan for its number, its marks and its name."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.canvas import text_width
from generator.drawing.geometry import Point, Rect, steps

NAME_SIZE = 6.8
BADGE = 11.5  # the room that a number or a mark takes, each way
_LEADING = 7.2
_BESIDE_THE_BADGES = 1.5
_FROM_THE_WALL = 2.5
_LETTERS_A_LINE = (40, 16, 12, 8)
_MOST_LINES = 3
_STRIDE = 3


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


def _nearest_clear_place(label: RoomLabel, floor: Rect, keep_clear: Sequence[Rect]) -> RoomLabel | None:
    box = label.box
    lefts, tops = steps(floor.x, floor.right - box.w, _STRIDE), steps(floor.y, floor.bottom - box.h, _STRIDE / 2)
    corners = sorted(((x, y) for x in lefts for y in tops), key=lambda corner: math.dist(corner, (box.x, box.y)))
    for x, y in corners:
        moved = Rect(x, y, box.w, box.h)
        if not moved.hits(keep_clear):
            return label._replace(box=moved)
    return None


def place_label(name: str, badges: int, room: Rect, wishes: Sequence[Sequence[Rect]]) -> RoomLabel:
    """`wishes` are lists of what to keep clear of, the most demanding first.

    A name that cannot fit in the room at all is left to the key.
    """
    floor = room.grown(-_FROM_THE_WALL)
    forms = list(_forms(name, badges, floor))
    for wish in [*wishes, []]:
        keep_clear = [each for each in wish if each.hits([floor])]
        for form in forms:
            if label := _nearest_clear_place(form, floor, keep_clear):
                return label
    return RoomLabel(Rect.around(floor.centre, BADGE * badges, BADGE), [], is_beside=False)
