"""Which page goes where on a printed sheet, so that it reads in order once it is folded. Pages count from 0.

`duplex` is how the backs get printed: by a printer that flips the sheet on its "short" or its "long" edge, or
"manual", with all the fronts first and then all the backs.
"""

from typing import NamedTuple

PAGES_A_SHEET = 4  # of a booklet: two on each side


class Place(NamedTuple):
    """Where one page goes on one side of a sheet."""

    page: int
    column: int
    row: int = 0  # from the top
    is_turned: bool = False  # upside down
    shift: float = 0  # points to the right


Side = list[Place]


def padding(pages: int, multiple: int = PAGES_A_SHEET) -> int:
    """How many pages must be added to fill whole sheets: 2 for 10 pages."""
    return -pages % multiple


def booklet(pages: int, duplex: str = "short", creep: float = 0) -> list[Side]:
    """The sides of sheets that are stacked and folded in half, outermost first.

    Inner sheets stick out of a folded stack. `creep` is how far the innermost one's pages move towards the fold.
    """
    assert not padding(pages)
    sheet_count = pages // PAGES_A_SHEET
    sheets = []
    for sheet in range(sheet_count):
        shift = creep * sheet / max(1, sheet_count - 1)
        first = 2 * sheet
        last = pages - 1 - first
        front = [Place(last, column=0, shift=shift), Place(first, column=1, shift=-shift)]
        back = [Place(first + 1, column=0, shift=shift), Place(last - 1, column=1, shift=-shift)]
        sheets.append((front, back))
    return _in_printing_order(sheets, duplex)


def trifold(duplex: str = "short") -> list[Side]:
    """Six panels on one sheet. The cover is on the right of the outside, and the flap that folds in is on its left."""
    outside = _row_of_pages(4, 5, 0)
    inside = _row_of_pages(1, 2, 3)
    return _in_printing_order([(outside, inside)], duplex)


def mini() -> list[Side]:
    """Eight pages on one side of a sheet, which is slit along the middle and folded into a book."""
    top = _row_of_pages(4, 3, 2, 1, is_turned=True)
    bottom = _row_of_pages(5, 6, 7, 0, row=1)
    return [top + bottom]


def _row_of_pages(*pages: int, row: int = 0, is_turned: bool = False) -> list[Place]:
    return [Place(page, column, row, is_turned) for column, page in enumerate(pages)]


def _in_printing_order(sheets: list[tuple[Side, Side]], duplex: str) -> list[Side]:
    """The sides of sheets, each given as its front and back, as the printer must receive them."""
    if duplex == "manual":
        return [front for front, _ in sheets] + [back for _, back in sheets]
    sides = []
    for front, back in sheets:
        sides += [front, _upside_down(back) if duplex == "long" else back]
    return sides


def _upside_down(side: Side) -> Side:
    last_column = max(place.column for place in side)
    return [place._replace(column=last_column - place.column, is_turned=True, shift=-place.shift) for place in side]
