"""Measures the packet's cover, for packet/cover.html. Lengths are in points."""

from dataclasses import dataclass

from generator.documents.adventure import Adventure
from generator.documents.measuring import PageSize
from generator.game.wording import Wording
from generator.press.book import Leaf

_MARGIN = 20  # as `@page cover` in packet.css
_SLACK = 1  # so that rounding cannot push the picture onto a second page
_BAND_HEIGHT = 132
_TITLE_HEIGHT = 190
_TITLE_SIZES = ((26, 78), (36, 62), (75, 40))  # a title with fewer letters than the first is set at the second
_SMALLEST_TITLE = 20
_LETTERS_ACROSS_AT_ONE_POINT = 1000
_LONG_PREMISE = 110  # letters


@dataclass(frozen=True)
class CoverLayout:
    width: float
    height: float
    band_height: float  # the solid strip along the foot, which holds the premise
    title_height: float  # what the picture keeps clear for it
    title_size: float
    has_long_premise: bool

    @property
    def picture_height(self) -> float:
        return self.height - self.band_height


def cover_leaf(adventure: Adventure, wording: Wording, page: PageSize) -> Leaf:
    layout = CoverLayout(
        width=page.width - 2 * _MARGIN,
        height=page.height - 2 * _MARGIN - _SLACK,
        band_height=_BAND_HEIGHT,
        title_height=_TITLE_HEIGHT,
        title_size=_choose_title_size(adventure.title),
        has_long_premise=len(wording.plain(adventure.mission.premise)) >= _LONG_PREMISE,
    )
    return Leaf("cover", "the cover", "packet/cover.html", {"layout": layout})


def _choose_title_size(title: str) -> float:
    """As large as the title's length allows, and small enough that its longest word does not break."""
    for_whole_title = next((size for letters, size in _TITLE_SIZES if len(title) < letters), _SMALLEST_TITLE)
    longest_word = max((len(word) for word in title.split()), default=1)
    for_longest_word = _LETTERS_ACROSS_AT_ONE_POINT / longest_word
    return max(_SMALLEST_TITLE, min(for_whole_title, for_longest_word))
