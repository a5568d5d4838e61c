"""The cover as one sheet that wraps round the book: the back, the spine, then the front. Lengths are in points."""

from dataclasses import dataclass

import pikepdf

from generator.press.fonts import DisplayFace
from generator.zine import finishing
from generator.zine.finishing import BLEED, Size
from generator.zine.shop.shops import Shop

_LEAST_TYPE = 6.5
_LARGEST_TYPE = 20
_LETTER_HEIGHT = 1.15  # times the type size, with room for accents
_CLEAR_AT_THE_ENDS = 54
_GAP_BEFORE_AUTHOR = 3  # ems


@dataclass(frozen=True)
class Spine:
    """For `zine/spine.html`. A spine with no room for words has a `type_size` of 0."""

    width: float
    length: float
    type_size: float
    names_author: bool

    @property
    def is_drawn(self) -> bool:
        """A thin spine is covered by the bleed of the two covers, so that a fold which wanders shows no stripe."""
        return bool(self.type_size) or self.width > 2 * BLEED


def plan_spine(width: float, size: Size, pages: int, shop: Shop, words: tuple[str, str], face: DisplayFace) -> Spine:
    """`words` are the title, and the author, who is left off if both do not fit."""
    _, length = size
    title, author = words
    room = length - 2 * _CLEAR_AT_THE_ENDS
    across = (width - 2 * shop.spine_text_margin) / _LETTER_HEIGHT
    type_size = min(across, _LARGEST_TYPE, room / face.ems(title))
    if pages < shop.spine_text_from or type_size < _LEAST_TYPE:
        return Spine(width, length, type_size=0, names_author=False)
    both = face.ems(title) + _GAP_BEFORE_AUTHOR + face.ems(author)
    return Spine(width, length, type_size, names_author=both * type_size <= room)


def wrap_round(pdf: pikepdf.Pdf, size: Size, spine: Spine, has_inside: bool) -> None:
    """Replaces a PDF's pages, which are the front, any spine and the back, with the whole cover.

    With `has_inside`, a blank page follows, for the inside of the cover.
    """
    front, *drawn_spine, back = pdf.Root.Pages.Kids
    width, height = size
    middle, whole_width = width + spine.width / 2, 2 * width + spine.width
    outside = [
        finishing.Panel(back, left=0, shown_from=-BLEED, shown_to=middle),
        finishing.Panel(front, left=width + spine.width, shown_from=middle, shown_to=whole_width + BLEED),
        *(finishing.Panel(page, width, width, width + spine.width) for page in drawn_spine),
    ]
    finishing.set_side_by_side(pdf, [outside, []] if has_inside else [outside], size)
    finishing.give_bleed(pdf, (whole_width, height), has_marks=False)
