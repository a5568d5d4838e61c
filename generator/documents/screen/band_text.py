"""Estimates how tall the text in a band of the players' side will be. Lengths are in points, and follow screen.css.

The band is placed at a fixed spot, where text that overflows is lost. So each estimate errs on the tall side.
"""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from generator.game.wording import Wording
from generator.hack.schema import Rule

# As shares of the type's size.
_CONDENSED_LETTER = 0.45
_TEXT_LETTER = 0.53
_LINE = 1.22
_HEADING_LETTER = 0.75
_HEADING_LINE = 2.03

_HALF = 0.48  # of the band's width
_RESULT_GAP = 0.031  # likewise
_UNDER_A_ROW_PORTRAIT = 9
_UNDER_A_ROW_LANDSCAPE = 3
_ROLL_PORTRAIT = 65.0  # the large roll above a result, with its margin
_ROLL_LANDSCAPE = 42.0
_ROLL_AND_NAME_LETTER = 13


def _count_lines(text: str, width: float, letter_width: float) -> int:
    return len(textwrap.wrap(text, max(1, int(width / letter_width))))


@dataclass(frozen=True)
class BandText:
    """The text of a band that is `width` wide, in type of one size."""

    wording: Wording
    width: float
    size: float
    is_landscape: bool

    def _heading_height(self, text: str, width: float) -> float:
        return _count_lines(self.wording.plain(text), width, self.size * _HEADING_LETTER) * self.size * _HEADING_LINE

    def _text_height(self, text: str, width: float, letter: float = _CONDENSED_LETTER) -> float:
        return _count_lines(self.wording.plain(text), width, self.size * letter) * self.size * _LINE

    def briefs_height(self, rules: Sequence[Rule]) -> float:
        """They stand two to a row."""
        width = self.width * _HALF
        heights = [self._heading_height(rule.title, width) + self._text_height(rule.brief, width) for rule in rules]
        rows = [max(heights[first : first + 2]) for first in range(0, len(heights), 2)]
        gap = _UNDER_A_ROW_LANDSCAPE if self.is_landscape else _UNDER_A_ROW_PORTRAIT
        return sum(rows) + gap * (len(rows) - 1)

    def check_height(self, check: Rule) -> float:
        """A heading and the brief, above the results side by side."""
        width = self.width * (1 / len(check.results) - _RESULT_GAP)
        results = []
        for result in check.results:
            if self.is_landscape:
                roll_and_name = self.wording.plain(f"{result.roll} {result.name}")
                heading = _ROLL_LANDSCAPE * _count_lines(roll_and_name, width, _ROLL_AND_NAME_LETTER)
            else:
                heading = _ROLL_PORTRAIT + self._heading_height(result.name, width)
            results.append(heading + self._text_height(result.text, width))
        title = self._heading_height(self.wording.label("sheet_rules"), self.width)
        return title + self._text_height(check.brief, self.width, _TEXT_LETTER) + max(results)
