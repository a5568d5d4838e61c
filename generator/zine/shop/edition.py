"""A book's interior and its cover, made to one printer's rules and then checked against them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pikepdf

from generator.documents.printer import Printer
from generator.errors import refusal
from generator.press.pdfs import opened, saved
from generator.zine import finishing
from generator.zine.book import Book, set_book
from generator.zine.colour.contents import keep_used_resources
from generator.zine.colour.flattening import flatten
from generator.zine.colour.inks import Profile, separate
from generator.zine.colour.recolouring import Scheme, recolour, to_grey, to_rgb
from generator.zine.covers import barcode_edges
from generator.zine.finishing import Size
from generator.zine.imposition import PAGES_A_SHEET
from generator.zine.manuscript.blocks import Chapter, kinds_placed
from generator.zine.margins import SafeArea
from generator.zine.shop import misses, pdfx
from generator.zine.shop.checks import Check, checks_for
from generator.zine.shop.preflight import Preflight, pictures_in, preflight
from generator.zine.shop.shops import INCH, Binding, Shop
from generator.zine.shop.wrap_cover import Spine, plan_spine, wrap_round

_MILLIMETRES_AN_INCH = 25.4
_COVERS = 2  # pages: the front and the back


class Order(NamedTuple):
    """What a designer asks of a printer."""

    shop: Shop
    binding: str = ""  # "stapled" or "glued"; otherwise the length decides
    spine: float | None = None  # in points; otherwise it is worked out
    profile: Profile | None = None


class Edition(NamedTuple):
    interior: bytes
    cover: bytes
    found: Preflight  # in the interior
    findings: list[str]
    checks: list[Check]
    how: str  # to order it


def print_edition(printer: Printer, chapters: Sequence[Chapter], size: Size, order: Order, is_grey: bool) -> Edition:
    """The files are fit to send only if none of the `checks` has an error."""
    shop = order.shop
    book = _set_book(printer, chapters, size, shop)
    binding = _binding(book, order)
    page_count = _pad(book, shop, binding)
    spine = _add_spine(book, order, binding, page_count)

    whole = saved(book.pdf())
    # A coarse picture would be hidden inside a fine one by flattening, so pictures are measured first.
    pictures = pictures_in(whole, first_number=0)
    scheme = _scheme(order, is_grey, printer.palette.ink)

    inside = range(1, page_count + 1)
    with _pages_of(whole, inside, scheme) as pdf:
        finishing.give_bleed(pdf, size, has_marks=False)
        if not shop.has_bleed_at_spine:
            finishing.cut_bleed_at_spine(pdf)
        interior = _saved_for(pdf, order)
    outside = [index for index in range(book.page_count) if index not in inside]
    with _pages_of(whole, outside, scheme) as pdf:
        wrap_round(pdf, size, spine, shop.prints_inside_cover)
        cover = _saved_for(pdf, order)

    found = preflight(interior)._replace(pictures=[each for each in pictures if each.page in inside])
    found_on_cover = preflight(cover)
    barcode = barcode_edges(size, book.setter.page.safe) if shop.needs_barcode_space else None
    missed = [
        *misses.picture_misses(pictures, page_count),
        *misses.interior_misses(found, shop, binding),
        *misses.cover_misses(found_on_cover, shop, barcode),
        *misses.file_misses(interior, found, shop),
        *misses.file_misses(cover, found_on_cover, shop),
    ]
    checks = checks_for(shop, binding, found, missed)
    findings = [*found.lines(), _describe_cover(found_on_cover, spine), _describe_checks(order)]
    return Edition(interior, cover, found, findings, checks, _how_to_order(order, binding, page_count, is_grey))


def _set_book(printer: Printer, chapters: Sequence[Chapter], size: Size, shop: Shop) -> Book:
    """A thick book needs more room at the spine, so it may be laid out again."""
    has_title_page = printer.hack.settings.zine.title_page and "title" not in kinds_placed(chapters)
    needed = shop.spine_margin(0)
    while True:
        safe = SafeArea(shop.text_margin, needed, shop.needs_barcode_space)
        book = set_book(printer, chapters, size, safe, first_number=1, has_title_page=has_title_page)
        needed = shop.spine_margin(book.page_count + PAGES_A_SHEET)  # which covers any padding
        if needed <= safe.spine:
            return book


def _binding(book: Book, order: Order) -> Binding:
    shop, pages = order.shop, book.page_count - _COVERS
    if order.binding and order.binding not in shop.bindings:
        raise refusal(f"{shop.name} has no {order.binding} binding", "leave out --binding")
    binding = shop.binding_for(pages, order.binding or ("glued" if order.spine else ""))
    if pages > binding.most_pages:
        cause = f"the book has {pages} pages, and {shop.name}'s {binding.name} holds at most {binding.most_pages}"
        raise refusal(cause, "use --binding glued")
    if order.spine and not binding.spine(pages):
        raise refusal("a stapled book has no spine", "leave out --spine, or use --binding glued")
    return binding


def _pad(book: Book, shop: Shop, binding: Binding) -> int:
    """Adds the pages that the binding needs. Returns how many there are inside the cover."""
    written = book.page_count - _COVERS
    page_count = binding.page_count(written + 1 if shop.needs_blank_last_page else written)
    added = page_count - written
    book.pad(added, ends_blank=shop.needs_blank_last_page)
    if added > PAGES_A_SHEET:
        cause = f"{shop.name}'s {binding.name} takes {page_count} pages or more, so {added} spare ones end the book"
        book.setter.printer.report.warn(cause, "write more, or choose a printer that staples")
    return page_count


def _add_spine(book: Book, order: Order, binding: Binding, page_count: int) -> Spine:
    printer = book.setter.printer
    words = (printer.hack.settings.name, printer.hack.settings.author)
    width = order.spine or binding.spine(page_count)
    spine = plan_spine(width, book.setter.page.size, page_count, order.shop, words, printer.press.theme.display)
    if spine.is_drawn:
        book.add_before_back_cover([book.setter.cover("spine", spine)])
    return spine


def _scheme(order: Order, is_grey: bool, body_colour: str) -> Scheme:
    if is_grey or not order.shop.ink_limit:
        return Scheme(to_grey if is_grey else to_rgb, (0,), body_colour)
    return Scheme(partial(separate, ink_limit=order.shop.ink_limit, profile=order.profile), (0, 0, 0, 1), body_colour)


def _pages_of(whole: bytes, indexes: Sequence[int], scheme: Scheme) -> pikepdf.Pdf:
    """Some pages of the book, flat and in the printer's colours."""
    pdf = opened(whole)
    finishing.keep_pages(pdf, indexes)
    keep_used_resources(pdf)
    flatten(pdf)
    recolour(pdf, scheme)
    return pdf


def _saved_for(pdf: pikepdf.Pdf, order: Order) -> bytes:
    if order.shop.ink_limit:
        return pdfx.saved_as_pdfx(pdf, order.profile)
    pdfx.declare_srgb(pdf)
    return saved(pdf)


def _describe_cover(found: Preflight, spine: Spine) -> str:
    width, height = (inches + 2 * found.bleed / INCH for inches in found.trim)
    inches = spine.width / INCH
    spine_words = f"a spine of {inches:.3f} in ({inches * _MILLIMETRES_AN_INCH:.1f} mm)" if inches else "no spine"
    return f"Cover: {width:.3f} × {height:.3f} in with its bleed, and {spine_words}"


def _describe_checks(order: Order) -> str:
    passed = f"Both files pass our check of {order.shop.name}'s rules"
    if not order.shop.ink_limit:
        return f"{passed}. They are sRGB and have no transparency, and are not PDF/X"
    press = order.profile.name if order.profile else "a SWOP press"
    return f"{passed}, and of {pdfx.STANDARD}'s colours, transparency, links, fonts, boxes and labels, for {press}"


def _how_to_order(order: Order, binding: Binding, page_count: int, is_grey: bool) -> str:
    shop, ink = order.shop, "black and white" if is_grey else "colour"
    how = f"At {shop.name}, order {binding.name}, in {ink}, with {page_count} pages inside the cover."
    if shop.gives_spine_width and binding.spine(page_count) and not order.spine:
        how += f" The spine's width is an estimate: if {shop.gives_spine_width} gives another, run again with --spine."
    return f"{how} Order a proof first."
