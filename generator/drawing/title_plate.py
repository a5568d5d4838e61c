"""The place in a pattern where a title stands, for the template `title_plate.html`. Lengths are in points."""

from typing import NamedTuple

from generator.drawing.geometry import Rect
from generator.press.fonts import DisplayFace

_SIZES = range(124, 11, -2)
_LINE_HEIGHT = 1.04  # as in title_plate.html
_KICKER_HEIGHT = 32  # two lines
_SLACK = 0.95  # for kerning, and for a theme's spacing of letters


class TitlePlate(NamedTuple):
    box: Rect
    turn: float
    face: DisplayFace

    def size_for(self, title: str) -> float:
        """The largest at which it fits, with no word broken."""
        return next((size for size in _SIZES if self._fits(title, size)), _SIZES[-1])

    def _fits(self, title: str, size: float) -> bool:
        room, lines = self.box.w * _SLACK / size, [""]
        for word in title.split():
            if self.face.ems(word) > room:
                return False
            longer = f"{lines[-1]} {word}".strip()
            lines[-1:] = [longer] if self.face.ems(longer) <= room else [lines[-1], word]
        return len(lines) * size * _LINE_HEIGHT * self.face.scale + _KICKER_HEIGHT <= self.box.h
