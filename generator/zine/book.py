"""The zine as a book.

Each segment is laid out alone, with even margins and no page furniture, so that it need not be laid out again when the
pages before it change. Mirrored margins, running heads and page numbers are added to the finished PDF.
"""

from collections.abc import Mapping, Sequence

import pikepdf

from generator.documents.printer import Printer
from generator.game.records import Game
from generator.press.pdfs import opened, overlay
from generator.press.pieces import Print, Typesetter
from generator.zine.covers import plan_back_cover, plan_front_cover, plan_title_page
from generator.zine.finishing import Size, move
from generator.zine.furniture import furniture_for
from generator.zine.imposition import padding
from generator.zine.manuscript.blocks import Chapter
from generator.zine.manuscript.length import MAX_PAGES, too_long
from generator.zine.margins import SafeArea, margins_for
from generator.zine.page_setter import AS_THEMED, STYLESHEET, LaidOut, PageFormat, PageSetter
from generator.zine.parts import Segment, TextPages

SIZES = {"half-letter": (396.0, 612.0), "a5": (419.528, 595.276), "letter": (612.0, 792.0), "a4": (595.276, 841.89)}
_MOST_PASSES = 4
_AFTER_THE_COVER = 2  # the number of the first page of text, where the front cover is page 1
_NO_SAFE_AREA = SafeArea()


class Book:
    """Pages in reading order, covers included."""

    def __init__(self, setter: PageSetter, contents: Sequence[LaidOut], first_number: int = _AFTER_THE_COVER) -> None:
        self.setter = setter
        self._cover_number = first_number - 1
        self._contents = list(contents)
        self._furniture: pikepdf.Pdf | None = None  # a PDF that has been copied from must outlive the copy's saving

    @property
    def page_count(self) -> int:
        return sum(len(each.document.pages) for each in self._contents)

    def pad_to_whole_sheets(self) -> None:
        """A folded sheet holds four pages, so spare pages are added before the back cover."""
        self.pad(padding(self.page_count))

    def pad(self, count: int, ends_blank: bool = False) -> None:
        spare_pages = [self.setter.spare_page() for _ in range(count)]
        if ends_blank:
            spare_pages[-1] = self.setter.blank_page()
        self.add_before_back_cover(spare_pages)

    def add_before_back_cover(self, pages: Sequence[LaidOut]) -> None:
        *body, back_cover = self._contents
        self._contents = [*body, *pages, back_cover]

    def pdf(self, is_tagged: bool = False) -> pikepdf.Pdf:
        """Each numbered page gets its furniture, and moves away from the spine."""
        press, settings = self.setter.printer.press, self.setter.printer.hack.settings
        documents = [each.document for each in self._contents]
        pdf = opened(press.write(documents, settings.name, is_tagged=is_tagged, author=settings.author))
        sources = [(each, index) for each in self._contents for index in range(len(each.document.pages))]
        safe = self.setter.page.safe
        furniture = []
        pages = zip(pdf.Root.Pages.Kids, sources, strict=True)
        for number, (page, (laid_out, index)) in enumerate(pages, self._cover_number):
            if laid_out.is_sheet and any(safe.sheet_inset):
                across, up = safe.sheet_inset
                move(pdf, page, across + _away_from_spine(number, safe.sheet_gutter), up)
                page.MediaBox = pdf.Root.Pages.Kids[0].MediaBox
            if not laid_out.is_numbered:
                furniture.append(Print())
                continue
            shift = _away_from_spine(number, self.setter.page.gutter)
            furniture.append(furniture_for(self.setter, laid_out, index, number, shift))
            if shift:
                move(pdf, page, shift)
        if any(each.stamps for each in furniture):
            typesetter = Typesetter(press, STYLESHEET, "the running heads")
            self._furniture = opened(typesetter.write(furniture, "", self.setter.page.size))
            overlay(pdf, list(self._furniture.pages))
        pdf.Root.PageLayout = pikepdf.Name.TwoPageRight
        return pdf


def _away_from_spine(number: int, distance: float) -> float:
    """To the right on an odd page, and to the left on an even one."""
    return distance if number % 2 == 1 else -distance


def set_book(
    printer: Printer,
    chapters: Sequence[Chapter],
    size: Size,
    safe: SafeArea = _NO_SAFE_AREA,
    first_number: int = _AFTER_THE_COVER,
    has_title_page: bool = False,
) -> Book:
    """Lays the chapters out between two covers, with the right page number in every cross-reference."""
    setter = PageSetter(printer, PageFormat(size, *margins_for(size, safe), safe), "book")
    segments = setter.writer.segments(chapters)
    memory = printer.press.memory
    memory.most_documents = 2 * MAX_PAGES  # the last build's and this one's

    printer.turn_to(Game())
    front = setter.cover("cover", plan_front_cover(size, safe, printer.wording, printer.press.theme))
    back = setter.cover("back", plan_back_cover(size, safe, printer.wording))
    title_pages = [_title_page(setter)] if has_title_page else []
    first_of_text = first_number + sum(len(each.document.pages) for each in title_pages)

    # Page numbers can change where lines break, and so change other page numbers.
    settled: dict[int, list[LaidOut]] = {}
    for _ in range(_MOST_PASSES):
        body, page_of = _lay_out_body(setter, segments, first_of_text, memory.page_of, settled)
        if page_of == memory.page_of:
            break
        memory.page_of = page_of
    return Book(setter, [front, *title_pages, *body, back], first_number)


def _title_page(setter: PageSetter) -> LaidOut:
    page, printer = setter.page, setter.printer
    text_size = (page.text_width, page.text_height)
    plan = plan_title_page(printer.hack.settings.name, printer.press.theme.display, text_size, page.gutter)
    return setter.panel("title-page", AS_THEMED, plan=plan)


def _lay_out_body(
    setter: PageSetter,
    segments: Sequence[Segment],
    first_number: int,
    guess: Mapping[str, int],
    settled: dict[int, list[LaidOut]],
) -> tuple[list[LaidOut], dict[str, int]]:
    """Lays all out with a `guess` at each anchor's page. Returns the pages, and the page that each anchor fell on.

    Segments that print no page numbers go in `settled`, by their index, and are not laid out again.
    """
    body: list[LaidOut] = []
    page_of: dict[str, int] = {}
    number = first_number
    for index, segment in enumerate(segments):
        own = settled.get(index) or setter.lay_out(segment, guess)
        if not isinstance(segment, TextPages):
            settled[index] = own
        body += own
        for laid_out in own:
            for page in laid_out.document.pages:
                for anchor in page.anchors:
                    page_of.setdefault(anchor, number)
                number += 1
        if number > MAX_PAGES:
            raise too_long()
    return body, page_of
