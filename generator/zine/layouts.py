"""Each way of printing a zine, with the line that says how."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.printer import Printer
from generator.errors import Where, refusal
from generator.game.records import Game, blank_character
from generator.press.layout import boxes
from generator.press.pdfs import opened, saved
from generator.zine import finishing, imposition
from generator.zine.book import SIZES, Book, Laid, Setter, set_book
from generator.zine.manuscript.blocks import Chapter
from generator.zine.parts import Run
from generator.zine.preflight import Preflight, preflight

_GUTTER = 7
_TYPE_SIZES = {
    "bifold": (10, 9.5, 9, 8.4, 7.8, 7.2),
    "trifold": (11, 10.5, 10, 9.5, 9, 8.4, 7.8),
    "mini": (10, 9.5, 9, 8.5, 8, 7.4, 6.8),
}
_SHEETS = {"Letter": (792, 612), "A4": (842, 595), "Tabloid": (1224, 792), "A3": (1191, 842)}
_FOLDS = {
    "booklet": "keep the sheets in order, fold the stack in half, and staple the fold",
    "bifold": "fold it in half, with the title outside",
    "trifold": "lay it title down, fold the right third in, then the left third over it",
    "mini": "crease it into eighths, cut the dashed line, fold it lengthways, and push the ends together",
}


class ZineStyle(NamedTuple):
    layout: str = "screen"
    size: str = "half-letter"
    duplex: str = "short"
    creep: float = 0  # points
    marks: bool = False
    cover_spread: bool = False
    greyscale: bool = False


class Zine(NamedTuple):
    data: bytes
    how: str
    cover: bytes = b""
    preflight: Preflight | None = None


def _how(style: ZineStyle, sheets: int, size: finishing.Size) -> str:
    paper = min(_SHEETS, key=lambda name: math.dist(_SHEETS[name], size))
    start = f"Print at actual size on {sheets} sheet{'s' * (sheets > 1)} of {paper} paper"
    fold = _FOLDS[style.layout]
    if style.layout == "mini":
        return f"{start}, one-sided. Then {fold}."
    if style.duplex == "manual":
        turn = "put them back in the same order, turned over left to right"
        return f"{start}: print PDF pages 1–{sheets}, {turn}, and print {sheets + 1}–{2 * sheets}. Then {fold}."
    return f"{start}, double-sided, flipped on the {style.duplex} edge. Then {fold}."


def _imposed(book: Book, sides: list[imposition.Side], style: ZineStyle, gutter: float = 0) -> Zine:
    pdf = book.pdf(gutter=gutter)
    if style.greyscale:
        finishing.make_grey(pdf)
    if style.layout == "mini":
        width, height = book.setter.size
        size = finishing.impose(pdf, sides, book.setter.size)
        finishing.wrap(
            pdf, pdf.Root.Pages.Kids[0], "q", f"Q 0.5 G 0.5 w [3 3] 0 d {width} {height} m {3 * width} {height} l S"
        )
    else:
        size = finishing.impose(pdf, sides, book.setter.size)
    return Zine(saved(pdf), _how(style, math.ceil(len(sides) / 2), size))


def _for_the_shop(book: Book, style: ZineStyle) -> Zine:
    book.pad()
    pdf, size, cover = book.pdf(gutter=_GUTTER), book.setter.size, b""
    if style.greyscale:
        finishing.make_grey(pdf)
    if style.cover_spread:
        if book.pages <= 4:
            raise refusal("this zine is all cover: it has only 4 pages", "leave out --cover-spread")
        pdf = opened(data := saved(pdf))
        with opened(data) as outside:
            sides = imposition.booklet(book.pages)[:2]
            finishing.give_bleed(outside, finishing.impose(outside, sides, size, finishing.BLEED), style.marks)
            cover = saved(outside)
        finishing.keep_pages(pdf, slice(2, -2))
    finishing.give_bleed(pdf, size, style.marks)
    checked = preflight(data := saved(pdf))
    checked.warn(book.setter.printer.report)
    if cover:
        preflight(cover).warn(book.setter.printer.report)
    how = "Ask the shop for a saddle-stitched booklet. The pages are single, and in reading order."
    return Zine(data, how + " The cover's file holds its outside, then its inside." * bool(cover), cover, checked)


def _overflow(run: Run, laid: list[Laid], panels: int, setter: Setter, type_size: float, layout: str) -> Exception:
    pages = [page for each in laid for page in each.document.pages]
    room = setter.size[1] - 2 * setter.ends
    used = (boxes(pages[-1])["end"].y - setter.ends) / room if "end" in pages[-1].anchors else 1
    over = len(pages) - 1 + max(0.01, used) - panels
    amount = f"{math.ceil(over * room / type_size / 1.15)} lines ({over:.0%} of a panel)"
    cause = f"the {layout} is too long by about {amount}, even in {type_size} pt type"
    fix = f"write a shorter zine/{run.chapter.file.name}.md, such as one with `::rules brief` and fewer tables"
    return refusal(cause, fix, Where(run.chapter.file.source, 1, 1))


def _one_sheet(printer: Printer, chapters: Sequence[Chapter], style: ZineStyle) -> Zine:
    across, down = {"bifold": (2, 1), "trifold": (3, 1), "mini": (4, 2)}[style.layout]
    size = (printer.press.height / across, printer.press.width / down)
    setter, panels = Setter(printer, size, 19, "mini" if down > 1 else "pamphlet", 19), 8 if down > 1 else 2 * across
    runs = [run for chapter in chapters for run in setter.parts.runs(chapter)]
    if not runs:
        raise refusal(f"there is nothing to print in the {style.layout}", "write something in its Markdown file")
    runs[-1].html += setter.parts.render("end") * (runs[-1].kind == "flow")
    # A half page is the only panel with room for a character sheet, which gives way if the text needs it.
    sheet = Run(
        "sheets",
        chapters[0],
        game=Game(characters=[blank_character(printer.hack)]),
        anchor=setter.parts.anchor("", name="sheet"),
    )
    tries = [(each, extra) for extra in [[sheet], []][style.layout != "bifold" :] for each in _TYPE_SIZES[style.layout]]
    for type_size, extra in tries:
        laid = [
            each
            for run in [*runs, *extra]
            for each in ([Laid(setter.flow(run, None, type_size))] if run.kind == "flow" else setter.lay_out(run, None))
        ]
        book = Book(setter, [each._replace(title=None) for each in laid])
        if book.pages <= panels:
            at = len(book.laid) - len(extra)
            book.laid[at:at] = [setter.notes()._replace(title=None)] * (panels - book.pages)
            sides = {"bifold": imposition.booklet(4, style.duplex), "trifold": imposition.trifold(style.duplex)}
            return _imposed(book, sides.get(style.layout) or imposition.mini(), style)
    raise _overflow(runs[0], laid, panels, setter, type_size, style.layout)


def print_zine(printer: Printer, chapters: Sequence[Chapter], style: ZineStyle) -> Zine:
    if style.layout in _TYPE_SIZES:
        return _one_sheet(printer, chapters, style)
    book = set_book(printer, chapters, SIZES[style.size])
    if style.layout == "shop":
        return _for_the_shop(book, style)
    if style.layout == "booklet":
        book.pad()
        zine = _imposed(book, imposition.booklet(book.pages, style.duplex, style.creep), style, _GUTTER)
        preflight(zine.data)._replace(margin=1).warn(printer.report)
        return zine
    pdf = book.pdf(is_tagged=True, gutter=_GUTTER)
    finishing.trim(pdf, book.setter.size)
    if style.greyscale:
        finishing.make_grey(pdf)
    return Zine(saved(pdf), "This is for reading on screen. To print it, add --layout booklet, or --layout shop.")
