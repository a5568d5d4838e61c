"""What each printer asks of a book. Lengths are in points. docs/printing.md says where the figures come from."""

import math
from typing import NamedTuple

INCH = 72


class Binding(NamedTuple):
    name: str  # as the printer's order form has it
    fewest_pages: int  # inside the cover
    most_pages: int
    page_multiple: int
    pages_an_inch: float = math.inf  # of the spine; a stapled book has none
    spine_allowance: float = 0  # for the glue and the cover

    def page_count(self, needed: int) -> int:
        """The fewest pages that it can hold with `needed` among them."""
        return math.ceil(max(needed, self.fewest_pages) / self.page_multiple) * self.page_multiple

    def spine(self, pages: int) -> float:
        return INCH * pages / self.pages_an_inch + self.spine_allowance


class Shop(NamedTuple):
    """One printer's rules."""

    name: str
    bindings: dict[str, Binding]  # by the word that --binding takes
    glued_from: int  # pages; a shorter book is stapled unless asked otherwise
    text_margin: float  # from the trim
    spine_margins: dict[float, float]  # for text, by the most pages that each is enough for
    spine_text_from: int  # pages
    spine_text_margin: float  # from each fold
    ink_limit: int | None = None  # per cent. A printer with none takes sRGB, and one with a limit takes CMYK
    has_bleed_at_spine: bool = True
    needs_blank_last_page: bool = False  # on which it prints a code
    needs_barcode_space: bool = False  # on the back cover
    prints_inside_cover: bool = False
    gives_spine_width: str = ""  # where, if it publishes no formula

    def spine_margin(self, pages: int) -> float:
        return next(margin for most, margin in self.spine_margins.items() if pages <= most)

    def binding_for(self, pages: int, asked: str = "") -> Binding:
        return self.bindings[asked or ("glued" if pages >= self.glued_from else "stapled")]


SHOPS = {
    "drivethru": Shop(
        name="DriveThruRPG",
        bindings={"glued": Binding("softcover", 18, 800, page_multiple=4, pages_an_inch=377)},
        glued_from=0,
        text_margin=INCH / 2,
        spine_margins={math.inf: INCH / 2},
        spine_text_from=48,
        spine_text_margin=INCH / 16,
        ink_limit=240,
        has_bleed_at_spine=False,
        needs_blank_last_page=True,
        needs_barcode_space=True,
        gives_spine_width="its cover template",
    ),
    "lulu": Shop(
        name="Lulu",
        bindings={
            "stapled": Binding("saddle stitch", 4, 48, page_multiple=4),
            "glued": Binding("perfect bound", 32, 800, page_multiple=2, pages_an_inch=444, spine_allowance=0.06 * INCH),
        },
        glued_from=32,
        text_margin=INCH / 2,
        spine_margins={60: INCH / 2, 150: 0.625 * INCH, 400: INCH, math.inf: 1.125 * INCH},
        spine_text_from=81,
        spine_text_margin=INCH / 8,
    ),
    "mixam": Shop(
        name="Mixam",
        bindings={
            "stapled": Binding("staple bound", 4, 64, page_multiple=4),
            "glued": Binding("perfect bound", 32, 800, page_multiple=2, pages_an_inch=444),
        },
        glued_from=65,
        text_margin=INCH / 4,
        spine_margins={math.inf: INCH / 2},
        spine_text_from=48,
        spine_text_margin=INCH / 16,
        ink_limit=300,
        prints_inside_cover=True,
        gives_spine_width="your order",
    ),
}
