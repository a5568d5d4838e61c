"""Finds the place on a site's map for each zone's name and floor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.canvas import REGULAR, text_width
from generator.drawing.geometry import Rect, steps

_ABOVE_THE_ZONE = 10.5
_PAST_THE_ZONE = 10
_STRIDE = 4
_LEADING = 1.1


class Heading(NamedTuple):
    box: Rect
    lines: Sequence[tuple[str, str]]  # each has part of the name in bold, or the floor, or both


class Obstacles(NamedTuple):
    marks: Sequence[Rect]  # and other headings
    rooms: Sequence[Rect]
    passages: Sequence[Rect]


def floor_indent(name: str, size: float) -> float:
    """How far along its line the floor starts."""
    return text_width(name, size) + size / 2 if name else 0


def _forms(name: str, floor: str, size: float) -> Iterator[Heading]:
    """On one line, then with the floor below, and then with the name on two lines."""
    below = [("", floor)] if floor else []
    words = name.split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    forms = [[(name, floor)], *([[(name, ""), *below]] if floor else [])]
    if halves:
        first, second = min(halves, key=lambda pair: max(map(len, pair)))
        forms.append([(first, ""), (second, ""), *below])
    for lines in forms:
        widths = [
            floor_indent(bold, size) + text_width(plain, size, REGULAR) if plain else text_width(bold, size)
            for bold, plain in lines
        ]
        yield Heading(Rect(0, 0, max(widths), size + (len(lines) - 1) * size * _LEADING), lines)


def _places(form: Heading, zone: Rect, frame: Rect) -> Iterator[Heading]:
    """Above the zone's left corner, and then across and down it, always within the frame."""
    width, height = form.box.w, form.box.h
    top = zone.y - _ABOVE_THE_ZONE - height
    first, last = zone.x - _PAST_THE_ZONE, zone.right + _PAST_THE_ZONE - width
    lefts = [zone.x, *steps(min(first, last), max(first, last), _STRIDE)]
    for y in (top, *steps(top, zone.bottom + _STRIDE, _STRIDE)):
        for x in lefts:
            left = max(frame.x + 1, min(x, frame.right - 1 - width))
            upper = max(frame.y + 1, min(y, frame.bottom - 1 - height))
            yield form._replace(box=Rect(left, upper, width, height))


def _area_covered(box: Rect, others: Sequence[Rect]) -> float:
    return sum(
        max(0, min(box.right, other.right) - max(box.x, other.x))
        * max(0, min(box.bottom, other.bottom) - max(box.y, other.y))
        for other in others
    )


def _least_covering(headings: Sequence[Heading], others: Sequence[Rect]) -> list[Heading]:
    return [min(headings, key=lambda heading: _area_covered(heading.box, others))]


def place_heading(name: str, floor: str, size: float, zone: Rect, frame: Rect, obstacles: Obstacles) -> Heading:
    """Clear of everything if there is room. If not, it crosses a passage sooner than a room, and a mark last of all."""
    everything = [rect for kind in obstacles for rect in kind]
    tried = []
    for form in _forms(name, floor, size):
        for heading in _places(form, zone, frame):
            if not heading.box.hits(everything):
                return heading
            tried.append(heading)
    for kind in obstacles:
        tried = [heading for heading in tried if not heading.box.hits(kind)] or _least_covering(tried, kind)
    return tried[0]


def line_middles(heading: Heading, size: float) -> list[float]:
    return [heading.box.y + size / 2 + n * size * _LEADING for n in range(len(heading.lines))]
