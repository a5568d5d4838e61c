"""Each way of printing a zine, with the line that tells the user how."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pikepdf
from PIL import Image

from generator.documents.printer import Printer
from generator.errors import refusal
from generator.press.pdfs import opened, saved
from generator.zine import finishing, imposition
from generator.zine.book import SIZES, Book, set_book
from generator.zine.colour.contents import keep_used_resources
from generator.zine.colour.recolouring import Scheme, recolour, to_grey
from generator.zine.manuscript.blocks import Chapter
from generator.zine.one_sheet import FOLDINGS, set_one_sheet
from generator.zine.shop.checks import Check, checks_for_any_shop
from generator.zine.shop.edition import Order, print_edition
from generator.zine.shop.misses import misses_at_any_shop
from generator.zine.shop.preflight import Preflight, pictures_in, preflight, warn_of_coarse_pictures

_COVER_PAGES = 4  # outside and inside, front and back
_PAPERS = {"Letter": (792, 612), "A4": (842, 595), "Tabloid": (1224, 792), "A3": (1191, 842)}
_HOW_TO_FOLD = {
    "booklet": "keep the sheets in order, fold the stack in half, and staple the fold",
    "bifold": "fold it in half, with the title outside",
    "trifold": "lay it title down, fold the right third in, then the left third over it",
    "mini": "crease it into eighths, cut the dashed line, fold it lengthways, and push the ends together",
}
_NOT_FOR_ONE_PRINTER = "Text is solid black. Nothing else is converted to CMYK, and the file is not PDF/X"
_GREY_DASHES = "0.5 G 0.5 w [3 3] 0 d"  # in PDF's drawing commands


class ZineStyle(NamedTuple):
    """The options of `breathless zine` that decide how pages go on paper."""

    layout: str = "screen"
    size: str = "half-letter"
    duplex: str = "short"  # the edge that the printer flips on, or "manual"
    creep: float = 0  # points that a booklet's innermost pages move towards the fold
    marks: bool = False  # to trim by
    cover_spread: bool = False  # the cover goes in a file of its own
    greyscale: bool = False
    order: Order | None = None  # from a named printer
    is_tagged: bool = True  # for screen readers, in the screen layout. A picture of the pages has no use for that


class Zine(NamedTuple):
    """A finished PDF. Only one for a print shop has a separate `cover` or a `preflight` report."""

    data: bytes
    how: str  # to print it
    cover: bytes = b""
    preflight: Preflight | None = None
    findings: Sequence[str] = ()  # the report, in words
    checks: Sequence[Check] = ()  # with an error among them, the files are not fit to send


def print_zine(printer: Printer, chapters: Sequence[Chapter], style: ZineStyle, has_sheet: bool = True) -> Zine:
    """Lays the chapters out as the style's layout needs. With `has_sheet`, a folded zine gains a character sheet."""
    if style.layout in FOLDINGS:
        return _for_folding(set_one_sheet(printer, chapters, style.layout, has_sheet), style)
    if style.order:
        edition = print_edition(printer, chapters, SIZES[style.size], style.order, style.greyscale)
        return Zine(edition.interior, edition.how, edition.cover, edition.found, edition.findings, edition.checks)
    book = set_book(printer, chapters, SIZES[style.size])
    if style.layout == "shop":
        return _for_a_shop(book, style)
    if style.layout == "booklet":
        return _for_stapling(book, style)
    return _for_a_screen(book, style)


def _pdf_of(book: Book, style: ZineStyle, is_tagged: bool = False) -> pikepdf.Pdf:
    pdf = book.pdf(is_tagged)
    if style.greyscale:
        recolour(pdf, Scheme(to_grey))
    return pdf


def _for_a_screen(book: Book, style: ZineStyle) -> Zine:
    pdf = _pdf_of(book, style, style.is_tagged)
    finishing.trim(pdf, book.setter.page.size)
    return Zine(saved(pdf), "This is for reading on screen. To print it, add --layout booklet, or --layout shop.")


def _for_stapling(book: Book, style: ZineStyle) -> Zine:
    book.pad_to_whole_sheets()
    pdf = _pdf_of(book, style)
    sides = imposition.booklet(book.page_count, style.duplex, style.creep)
    sheet_size = finishing.impose(pdf, sides, book.setter.page.size)
    data = saved(pdf)
    warn_of_coarse_pictures(pictures_in(data), book.setter.printer.report)
    return Zine(data, _how_to_print(style, len(sides), sheet_size))


def _for_folding(book: Book, style: ZineStyle) -> Zine:
    if style.layout == "bifold":
        sides = imposition.booklet(book.page_count, style.duplex)
    elif style.layout == "trifold":
        sides = imposition.trifold(style.duplex)
    else:
        sides = imposition.mini()
    pdf = _pdf_of(book, style)
    sheet_size = finishing.impose(pdf, sides, book.setter.page.size)
    if style.layout == "mini":
        _draw_slit(pdf, book.setter.page.size)
    return Zine(saved(pdf), _how_to_print(style, len(sides), sheet_size))


def _draw_slit(pdf: pikepdf.Pdf, panel: finishing.Size) -> None:
    """The line to cut in a mini zine: between its two rows, along the middle two of its four columns."""
    width, height = panel
    line = f"{width} {height} m {3 * width} {height} l S"
    finishing.wrap(pdf, pdf.Root.Pages.Kids[0], "q", f"Q {_GREY_DASHES} {line}")


def _for_a_shop(book: Book, style: ZineStyle) -> Zine:
    book.pad_to_whole_sheets()
    pdf = book.pdf()
    finishing.keep_pages(pdf, range(book.page_count))
    keep_used_resources(pdf)
    convert = to_grey if style.greyscale else _as_it_is
    recolour(pdf, Scheme(convert, black=(0,), body_colour=book.setter.printer.palette.ink))
    how = "Ask the shop for a saddle-stitched booklet. The pages are single, and in reading order."
    cover = b""
    if style.cover_spread:
        if book.page_count <= _COVER_PAGES:
            raise refusal(f"this zine is all cover: it has only {_COVER_PAGES} pages", "leave out --cover-spread")
        whole_book = saved(pdf)
        cover = _cover_spread(whole_book, book, style)
        pdf = opened(whole_book)
        finishing.keep_pages(pdf, range(_COVER_PAGES // 2, book.page_count - _COVER_PAGES // 2))
        how += " The cover's file holds its outside, then its inside."
    finishing.give_bleed(pdf, book.setter.page.size, style.marks)
    data = saved(pdf)
    checked = preflight(data)
    misses = [*misses_at_any_shop(checked), *(misses_at_any_shop(preflight(cover)) if cover else ())]
    findings = [*checked.lines(), _NOT_FOR_ONE_PRINTER]
    return Zine(data, how, cover, checked, findings, checks_for_any_shop(checked, misses))


def _as_it_is(pixels: Image.Image) -> Image.Image:
    return pixels


def _cover_spread(whole_book: bytes, book: Book, style: ZineStyle) -> bytes:
    """Both sides of the book's outermost sheet."""
    outside, inside, *_ = imposition.booklet(book.page_count)
    with opened(whole_book) as pdf:
        spread_size = finishing.impose(pdf, [outside, inside], book.setter.page.size, finishing.BLEED)
        finishing.give_bleed(pdf, spread_size, style.marks)
        return saved(pdf)


def _how_to_print(style: ZineStyle, side_count: int, sheet_size: finishing.Size) -> str:
    paper = min(_PAPERS, key=lambda name: math.dist(_PAPERS[name], sheet_size))
    sheets = math.ceil(side_count / 2)
    start = f"Print at actual size on {sheets} {'sheet' if sheets == 1 else 'sheets'} of {paper} paper"
    fold = _HOW_TO_FOLD[style.layout]
    if style.layout == "mini":
        return f"{start}, one-sided. Then {fold}."
    if style.duplex == "manual":
        turn = "put them back in the same order, turned over left to right"
        return f"{start}: print PDF pages 1–{sheets}, {turn}, and print {sheets + 1}–{2 * sheets}. Then {fold}."
    return f"{start}, double-sided, flipped on the {style.duplex} edge. Then {fold}."
