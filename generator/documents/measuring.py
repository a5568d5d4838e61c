"""What the pages of the packet, the screen and the report are measured with. Lengths are in points.

A *fit* says how tightly a page is set. A page is laid out at each of its fits in turn, until one does not run over.
So a page whose measurements depend on the fit gives its template `layouts`, which holds one layout for each.
"""

from dataclasses import dataclass

from generator.press.book import FLOW
from generator.press.layout import Press

ROOMY = "roomy"
TIGHT = "tight"
TIGHTEST = "tightest"
PACKED = "packed"  # as tightest, and with its lists run together
USUAL_FITS = (ROOMY, TIGHT, FLOW)
EVERY_FIT = (ROOMY, TIGHT, TIGHTEST, FLOW)

_SIDE_MARGIN = 30  # as in base.css
_NEVER_RULED = 200  # of a page's height, which the margins, the heading and the first lines always take


@dataclass(frozen=True)
class PageSize:
    """The paper, the way up that it is printed. Templates know it as `page`."""

    width: float
    height: float

    @classmethod
    def of(cls, press: Press, landscape: bool = False) -> "PageSize":
        return cls(press.height, press.width) if landscape else cls(press.width, press.height)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def text_width(self) -> float:
        """The width between the margins."""
        return self.width - 2 * _SIDE_MARGIN

    @property
    def ruled_height(self) -> float:
        """How far up the page the lines for notes reach. The text covers those that it needs the room of."""
        return self.height - _NEVER_RULED


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
