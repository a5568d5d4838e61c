"""The zine as a book.

Each run is laid out alone, with even margins and no page furniture, so that it need not be laid out again when the
pages before it change. Mirrored margins, running heads and page numbers are added to the finished PDF.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pikepdf

from generator.documents.printer import Printer
from generator.documents.sheet import Sheets, SheetStyle
from generator.files import shown
from generator.game.records import Game
from generator.press.layout import Document, boxes, has_footnotes
from generator.press.pdfs import opened, overlay
from generator.press.pieces import Piece, Print, Stamp, Typesetter, as_html
from generator.zine.finishing import BLEED, Size, move
from generator.zine.imposition import padding
from generator.zine.manuscript.blocks import Chapter
from generator.zine.manuscript.length import MAX_PAGES, too_long
from generator.zine.parts import Parts, Run
from generator.zine.proofreading import is_faithful

STYLE = "zine/zine.css"
SIZES = {"half-letter": (396.0, 612.0), "a5": (419.528, 595.276), "letter": (612.0, 792.0), "a4": (595.276, 841.89)}
_PASSES = 4
_LEAST_TAIL = 110  # points


class Laid(NamedTuple):
    document: Document
    title: str | None = None  # None for a page with no running head or number
    has_tail: bool = False  # whether room at its end may be filled
    opens: bool = True  # a chapter, whose first page needs no running head


class Setter:
    """Lays runs out on pages of one size."""

    def __init__(self, printer: Printer, size: Size, margin: float, style: str = "book", ends: float = 46) -> None:
        self.printer, self.press, self.size = printer, printer.press, size
        self.margin, self.ends = margin, ends
        self.parts = Parts(printer, size[0] - 2 * margin, style)

    def page(self, html: str, place: str, kind: str = "", style: str = STYLE, type_size: float = 0) -> Document:
        width, height = self.size
        box = {"width": width, "height": height, "margin": self.margin, "ends": self.ends, "bleed": BLEED}
        whole = self.parts.render("page", body=html, kind=kind, type_size=type_size, **box)
        return self.press.lay_out(whole, style, place, keep=True)

    def whole_page(self, template: str, kind: str = "whole", **context: Any) -> Document:
        html = self.parts.render(template, width=self.size[0], height=self.size[1], bleed=BLEED, **context)
        return self.page(html, f"the zine's {template}", kind)

    def flow(self, run: Run, page_of: dict[str, int] | None, type_size: float = 0) -> Document:
        html, place = self.parts.finished(run, page_of), shown(run.chapter.file.path)
        document = self.page(html, place, type_size=type_size)
        if 'class="columns"' in html and not is_faithful(document):
            cause = f"{place}: two columns would lose or repeat some of this text, so it is set in one"
            self.printer.report.warn(cause, "put its long tables and boxes inside `::: wide`")
            return self.page(html.replace('class="columns"', ""), place, type_size=type_size)
        return document

    def sheets(self, run: Run) -> list[Laid]:
        assert run.game
        self.printer.turn_to(run.game)
        maker = Sheets(self.printer, SheetStyle(half=self.size[0] < 500), self.size)
        prints = [page for sheet in maker.prints(run.game.characters) for page in sheet]
        laid = []
        for n, each in enumerate(prints):
            mark = self.parts.render("mark", id=run.anchor, title=self.parts.titles[run.anchor]) * (n == 0)
            laid.append(
                Laid(each.document or self.page(mark + as_html(each.stamps), "the sheets", "whole", "sheet/sheet.css"))
            )
        return list(dict.fromkeys(laid))

    def lay_out(self, run: Run, page_of: dict[str, int] | None) -> list[Laid]:
        if run.kind == "flow":
            return [Laid(self.flow(run, page_of), run.title, True, run.opens)]
        if run.kind == "sheets":
            return self.sheets(run)
        if run.kind == "notes":
            return [self.notes()]
        return [Laid(self.page(run.html, shown(run.chapter.file.path), "whole"))]

    def notes(self) -> Laid:
        return Laid(self.whole_page("notes", "", room=self.size[1] - 2 * self.ends), "")


@dataclass
class Book:
    setter: Setter
    laid: list[Laid]

    @property
    def pages(self) -> int:
        return sum(len(each.document.pages) for each in self.laid)

    def pad(self) -> None:
        """To a multiple of four, with pages for notes before the back cover."""
        self.laid[-1:-1] = [self.setter.notes()] * padding(self.pages)

    def _furniture(self, laid: Laid, index: int, number: int, shift: float) -> Print:
        """The running head, the page number, and whatever fills the end of a chapter."""
        setter, (width, height), page = self.setter, self.setter.size, laid.document.pages[index]
        parts: list[tuple[float, dict[str, Any]]] = [(height - setter.ends + 12, {"part": "folio", "number": number})]
        if index or not laid.opens:
            parts.append((setter.ends - 24, {"part": "head", "title": laid.title}))
        end = boxes(page).get("end") if laid.has_tail and not has_footnotes(page) else None
        top = end.y + 16 if end else height
        if (room := height - setter.ends - top) > _LEAST_TAIL:
            parts.append((top, {"part": "tail", "title": laid.title, "room": round(room)}))
        htmls = ((y, setter.parts.render("furniture", is_right=number % 2 == 1, **context)) for y, context in parts)
        return Print([Stamp(Piece(html, width - 2 * setter.margin), setter.margin + shift, y) for y, html in htmls])

    def pdf(self, is_tagged: bool = False, gutter: float = 0) -> pikepdf.Pdf:
        """Each text page moves `gutter` points away from the spine."""
        press, settings = self.setter.press, self.setter.printer.hack.settings
        documents = [each.document for each in self.laid]
        pdf = opened(press.write(documents, settings.name, is_tagged=is_tagged, author=settings.author))
        pages, prints = [(each, n) for each in self.laid for n in range(len(each.document.pages))], []
        for number, (page, (laid, index)) in enumerate(zip(pdf.Root.Pages.Kids, pages, strict=True), 1):
            shift = gutter if number % 2 else -gutter
            prints.append(Print() if laid.title is None else self._furniture(laid, index, number, shift))
            if laid.title is not None and gutter:
                move(pdf, page, shift)
        if any(each.stamps for each in prints):
            self._marks = opened(Typesetter(press, STYLE, "the running heads").write(prints, "", self.setter.size))
            overlay(pdf, list(self._marks.pages))
        pdf.Root.PageLayout = pikepdf.Name.TwoPageRight
        return pdf


def set_book(printer: Printer, chapters: Sequence[Chapter], size: Size) -> Book:
    setter = Setter(printer, size, 37 if size[0] < 500 else 62, ends=46 if size[0] < 500 else 60)
    runs = [run for chapter in chapters for run in setter.parts.runs(chapter)]
    memory = printer.press.memory
    memory.most_documents = 2 * MAX_PAGES
    printer.turn_to(Game())
    front, back = (Laid(setter.whole_page(name)) for name in ("cover", "back"))
    unnumbered: dict[int, list[Laid]] = {}
    # Numbers can change where lines break, and so change other numbers.
    for _ in range(_PASSES):
        laid, number, found = [front], 2, dict[str, int]()
        for n, run in enumerate(runs):
            if run.kind != "flow" and n not in unnumbered:
                unnumbered[n] = setter.lay_out(run, None)
            laid += (own := unnumbered.get(n) or setter.lay_out(run, memory.page_of))
            for page in (page for each in own for page in each.document.pages):
                found.update((anchor, number) for anchor in page.anchors if anchor not in found)
                number += 1
            if number > MAX_PAGES:
                raise too_long()
        if found == memory.page_of:
            break
        memory.page_of = found
    return Book(setter, [*laid, back])
