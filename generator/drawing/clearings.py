"""Keeps track of the floor of a room that nothing stands on yet."""

from collections.abc import Iterable, Iterator

from generator.drawing.geometry import Rect

_NARROWEST = 3


def parts_beside(rect: Rect, box: Rect) -> Iterator[Rect]:
    """What is left of a rectangle on each side of a box. The parts overlap, so that each is as large as it can be."""
    x, y, w, h = rect
    left, top, right, bottom = box.x, box.y, box.x + box.w, box.y + box.h
    if right <= x or x + w <= left or bottom <= y or y + h <= top:
        yield rect
        return
    if left - x >= _NARROWEST:
        yield Rect(x, y, left - x, h)
    if x + w - right >= _NARROWEST:
        yield Rect(right, y, x + w - right, h)
    if top - y >= _NARROWEST:
        yield Rect(x, y, w, top - y)
    if y + h - bottom >= _NARROWEST:
        yield Rect(x, bottom, w, y + h - bottom)


def _is_inside(part: Rect, others: list[Rect]) -> bool:
    left, top, right, bottom = part.x + 0.01, part.y + 0.01, part.x + part.w - 0.01, part.y + part.h - 0.01
    return any(x <= left and y <= top and right <= x + w and bottom <= y + h for x, y, w, h in others)


class Clearings:
    """`rects` are the largest clear rectangles of the `floor`, largest first. They may overlap."""

    def __init__(self, floor: Rect, taken: Iterable[Rect] = ()) -> None:
        self.floor, self.rects = floor, [floor]
        for box in taken:
            self.take(box)

    def take(self, box: Rect) -> None:
        if not box.hits((self.floor,)):
            return
        parts = [part for rect in self.rects for part in parts_beside(rect, box)]
        self.rects = []
        for part in sorted(parts, key=lambda part: -part.w * part.h):
            if not _is_inside(part, self.rects):
                self.rects.append(part)

    def is_clear(self, box: Rect) -> bool:
        return _is_inside(box, self.rects)
