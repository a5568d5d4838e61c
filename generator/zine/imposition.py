"""Which page goes where on a printed sheet. Pages count from 0."""

from typing import NamedTuple


class Place(NamedTuple):
    page: int
    column: int
    row: int = 0  # from the top
    is_turned: bool = False
    shift: float = 0  # points to the right


Side = list[Place]


def padding(pages: int, multiple: int = 4) -> int:
    return -pages % multiple


def _turned(side: Side) -> Side:
    """The same side, for a printer that flips the sheet on its long edge."""
    last = max(each.column for each in side)
    return [each._replace(column=last - each.column, is_turned=True, shift=-each.shift) for each in side]


def _for_duplex(sheets: list[tuple[Side, Side]], duplex: str) -> list[Side]:
    if duplex == "manual":
        return [front for front, _ in sheets] + [back for _, back in sheets]
    return [side for front, back in sheets for side in (front, _turned(back) if duplex == "long" else back)]


def booklet(pages: int, duplex: str = "short", creep: float = 0) -> list[Side]:
    """`creep` is how far the innermost sheet's pages move towards the fold."""
    assert not padding(pages)
    count, sheets = pages // 4, []
    for n in range(count):
        shift = creep * n / max(1, count - 1)
        pairs = ((pages - 1 - 2 * n, 2 * n), (2 * n + 1, pages - 2 - 2 * n))
        front, back = ([Place(left, 0, shift=shift), Place(right, 1, shift=-shift)] for left, right in pairs)
        sheets.append((front, back))
    return _for_duplex(sheets, duplex)


def trifold(duplex: str = "short") -> list[Side]:
    """The cover is on the right of the outside, and the flap that folds in is on its left."""
    outside, inside = ([Place(page, column) for column, page in enumerate(side)] for side in ((4, 5, 0), (1, 2, 3)))
    return _for_duplex([(outside, inside)], duplex)


def mini() -> list[Side]:
    top = [Place(page, column, 0, True) for column, page in enumerate((4, 3, 2, 1))]
    return [top + [Place(page, column, 1) for column, page in enumerate((5, 6, 7, 0))]]
