"""Holds what preflight found against one printer's rules. Each miss names its rule and its page."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.press.pdfs import opened
from generator.zine.finishing import BLEED
from generator.zine.shop import pdfx
from generator.zine.shop.preflight import (
    MARGIN_TOLERANCE,
    SAFE_MARGIN,
    WANTED_DPI,
    Edges,
    Page,
    Picture,
    Preflight,
    clearances,
)
from generator.zine.shop.shops import INCH, Binding, Shop

LEAST_DPI = 200  # under which a picture is plainly blurred on paper
_EDGE_NAMES = ("left", "bottom", "right", "top")
_LEFT, _RIGHT = 0, 2
_INK_TOLERANCE = 0.05  # per cent, for rounding
_FROM_A_STYLE = "look for what puts it there in the hack's templates/ or custom.css"


Rule = Literal[
    "Pages", "Bleed", "Margins", "Pictures", "Fonts", "Colours", "Ink", "File format", "Transparency", "Links",
    "Last page", "Barcode",
]  # fmt: skip


class Miss(NamedTuple):
    rule: Rule
    cause: str
    fix: str = ""
    is_error: bool = True  # or it is only a warning


def misses_at_any_shop(found: Preflight) -> Iterator[Miss]:
    """Pictures that will print coarsely, and text that the trimming may cut. These only warn."""
    for picture in found.pictures:
        if picture.dpi < WANTED_DPI:
            yield Miss("Pictures", f"page {picture.page}: {picture.coarseness}", picture.fix, is_error=False)
    page = found.tightest_page
    if page.margin < SAFE_MARGIN - MARGIN_TOLERANCE:
        distance, wanted = page.margin / INCH, SAFE_MARGIN / INCH
        cause = f"page {page.number}: text is {distance:.2f} in from the trim, where {wanted} is wanted"
        yield Miss("Margins", cause, f"shorten it, or {_FROM_A_STYLE}", is_error=False)


def picture_misses(pictures: Sequence[Picture], interior_pages: int) -> Iterator[Miss]:
    """Page 0 is the front cover here, and the one after the interior is the back."""
    for picture in pictures:
        is_inside = 0 < picture.page <= interior_pages
        place = f"page {picture.page}" if is_inside else "the cover"
        if picture.dpi < WANTED_DPI:
            yield Miss("Pictures", f"{place}: {picture.coarseness}", picture.fix, is_error=picture.dpi < LEAST_DPI)


def interior_misses(found: Preflight, shop: Shop, binding: Binding) -> Iterator[Miss]:
    count = len(found.pages)
    if count != binding.page_count(count) or count > binding.most_pages:
        limits = f"{binding.fewest_pages} to {binding.most_pages}, in multiples of {binding.page_multiple}"
        yield Miss("Pages", f"the book has {count} pages, where {shop.name} takes {limits}")
    if shop.needs_blank_last_page and not found.pages[-1].is_blank:
        yield Miss("Last page", f"page {count}: {shop.name} needs the last page blank", _FROM_A_STYLE)
    for page in found.pages:
        spine = _LEFT if page.number % 2 == 1 else _RIGHT
        margins = _at_each_edge(shop.text_margin, spine, shop.spine_margin(count))
        bleeds = _at_each_edge(BLEED, spine, BLEED if shop.has_bleed_at_spine else 0)
        yield from _page_misses(page, f"page {page.number}", shop, margins, bleeds)


def cover_misses(found: Preflight, shop: Shop, barcode: Edges | None) -> Iterator[Miss]:
    """`barcode` is the place that must be left for one."""
    for page in found.pages:
        yield from _page_misses(page, "the cover", shop, [shop.text_margin] * 4, [BLEED] * 4)
    for words in found.pages[0].words:
        if barcode and _overlap(words.edges, barcode):
            yield Miss("Barcode", f"the cover: “{words.text}” is where the barcode goes", _FROM_A_STYLE)


def file_misses(data: bytes, found: Preflight, shop: Shop) -> Iterator[Miss]:
    """What must hold of an interior or a cover as a whole."""
    for name, is_embedded in found.fonts.items():
        if not is_embedded:
            yield Miss("Fonts", f"the font {name} is not embedded", "use another font")
    if not shop.ink_limit:
        return
    with opened(data) as pdf:
        wanted_keys = {"/Title", "/CreationDate", "/ModDate", "/Trapped", "/GTS_PDFXVersion"}
        is_labelled = wanted_keys <= pdf.docinfo.keys() and "/OutputIntents" in pdf.Root and "/ID" in pdf.trailer
        if pdf.pdf_version != pdfx.PDF_VERSION or not is_labelled:
            yield Miss("File format", f"the file is not labelled as {pdfx.STANDARD} requires")
        if pdfx.opentype_fonts(pdf):
            cause = f"one of the fonts is of a kind that {pdfx.STANDARD} cannot hold"
            yield Miss("Fonts", cause, "use its .ttf version")


def _at_each_edge(usual: float, spine: int, at_spine: float) -> list[float]:
    return [at_spine if edge == spine else usual for edge in range(len(_EDGE_NAMES))]


def _overlap(one: Edges, other: Edges) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _page_misses(
    page: Page, place: str, shop: Shop, margins: Sequence[float], bleeds: Sequence[float]
) -> Iterator[Miss]:
    for index, edge in enumerate(_EDGE_NAMES):
        if abs(page.bleeds[index] - bleeds[index]) > MARGIN_TOLERANCE:
            cause = f"{place}: the bleed at the {edge} is not the {bleeds[index] / INCH:g} in that is needed"
            yield Miss("Bleed", cause)
        distances = [(clearances(each.edges, page.trim)[index], each.text) for each in page.words]
        distance, text = min(distances, default=(margins[index], ""))
        if distance < margins[index] - MARGIN_TOLERANCE:
            needed = f"where {shop.name} needs {margins[index] / INCH:g}"
            cause = f"{place}: “{text}” is {distance / INCH:.2f} in from the {edge} edge, {needed}"
            yield Miss("Margins", cause, f"shorten it, or {_FROM_A_STYLE}")
    allowed_spaces = {"DeviceGray", "DeviceCMYK"} if shop.ink_limit else {"DeviceGray", "DeviceRGB", "ICCBased"}
    for space in sorted(page.colour_spaces - allowed_spaces):
        yield Miss("Colours", f"{place}: it has {space} colour, which {shop.name} does not take", _FROM_A_STYLE)
    if shop.ink_limit and page.ink > shop.ink_limit + _INK_TOLERANCE:
        yield Miss("Ink", f"{place}: it takes {page.ink:.0f}% ink, where {shop.name} allows {shop.ink_limit}%")
    if not page.is_flat:
        yield Miss("Transparency", f"{place}: it has transparency, which {shop.name} does not take", _FROM_A_STYLE)
    if page.has_links:
        yield Miss("Links", f"{place}: it has links, which {shop.name} does not take")
