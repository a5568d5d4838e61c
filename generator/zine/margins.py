"""A book's margins, widened where a printer needs text further from the edges. Lengths are in points."""

from typing import NamedTuple

from generator.documents.sheet import is_narrow
from generator.zine.finishing import Size

FOLIO_DROP = 12  # under the text
HEAD_RISE = 24  # above it
_GUTTER = 7  # how far text moves away from the spine
# At the sides and at the ends.
_SMALL_MARGINS = (37, 46)
_LARGE_MARGINS = (62, 60)
_OVERHANG = 3  # of an italic letter or a tilted heading
# How near the edges a cover and a character sheet put their words.
_COVER_MARGIN = 25
_SHEET_MARGIN = 18


class SafeArea(NamedTuple):
    """How far all text must be from the trimmed edges, and from the spine."""

    edge: float = 0
    spine: float = 0
    has_barcode: bool = False  # on the back cover

    @property
    def cover_inset(self) -> float:
        """How much further in a cover's words must go."""
        return max(0, self.edge - _COVER_MARGIN)

    @property
    def sheet_inset(self) -> tuple[float, float]:
        """How much smaller a character sheet must be, at each side and at each end."""
        return max(0, (self.edge + self.spine) / 2 - _SHEET_MARGIN), max(0, self.edge - _SHEET_MARGIN)

    @property
    def sheet_gutter(self) -> float:
        return (self.spine - self.edge) / 2


class Margins(NamedTuple):
    """Text is laid out between even margins, and is then moved `gutter` away from the spine."""

    side: float
    end: float
    gutter: float


def margins_for(size: Size, safe: SafeArea) -> Margins:
    width, _ = size
    side, end = _SMALL_MARGINS if is_narrow(width) else _LARGE_MARGINS
    outer = max(side - _GUTTER, safe.edge + _OVERHANG)
    inner = max(outer + 2 * _GUTTER, safe.spine + _OVERHANG)
    return Margins((inner + outer) / 2, max(end, safe.edge + HEAD_RISE), (inner - outer) / 2)
