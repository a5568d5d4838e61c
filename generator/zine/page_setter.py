"""Lays a zine's segments out on pages of one size."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.documents import sheet
from generator.documents.printer import Printer
from generator.files import shown
from generator.press.layout import Document
from generator.press.pieces import as_html
from generator.zine.finishing import BLEED, Size
from generator.zine.parts import COLUMNS_CLASS, ChapterWriter, Format, PicturePage, Segment, SheetPages, TextPages
from generator.zine.proofreading import is_faithful
from generator.zine.references import References

STYLESHEET = "zine/zine.css"
END_OF_TEXT = "end"  # the id of the empty element that `zine/page.html` puts after the text
_CAPTION_HEIGHT = 30  # points, kept free under the tallest picture
_NOTES_HEADING_HEIGHT = 40


class PageFormat(NamedTuple):
    """A page and its margins, in points."""

    size: Size
    side_margin: float
    end_margin: float  # at the top and at the bottom

    @property
    def width(self) -> float:
        return self.size[0]

    @property
    def height(self) -> float:
        return self.size[1]

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side_margin

    @property
    def text_height(self) -> float:
        return self.height - 2 * self.end_margin

    @property
    def tallest_picture(self) -> float:
        return self.text_height - _CAPTION_HEIGHT

    @property
    def is_large(self) -> bool:
        """Whether it is a whole Letter or A4 leaf, which takes larger type."""
        return not sheet.is_narrow(self.width)


class LaidOut(NamedTuple):
    """Some pages, and what a book may add to them."""

    document: Document
    is_numbered: bool = False
    running_head: str = ""
    opens_chapter: bool = True  # so its first page needs no running head
    may_have_tailpiece: bool = False  # whether room at its end may be filled


class PageSetter:
    """Its `writer` turns chapters into segments that suit these pages."""

    def __init__(self, printer: Printer, page: PageFormat, zine_format: Format) -> None:
        self.printer, self.page = printer, page
        self.writer = ChapterWriter(printer, page.text_width, zine_format)

    def lay_out(
        self, segment: Segment, page_of: Mapping[str, int] | None = None, type_size: float = 0
    ) -> list[LaidOut]:
        """Text gives page numbers in its cross-references only with `page_of`. A `type_size` overrides the theme's."""
        if isinstance(segment, TextPages):
            document = self._text(segment, page_of, type_size)
            return [LaidOut(document, True, segment.running_head, segment.opens_chapter, may_have_tailpiece=True)]
        if isinstance(segment, PicturePage):
            return [LaidOut(self._without_margins(segment.html, shown(segment.chapter.file.path)))]
        if isinstance(segment, SheetPages):
            return self._sheets(segment)
        return [self.notes()]

    def cover(self, template: str, plan: object) -> LaidOut:
        """A page of its own from `zine/TEMPLATE.html`, which knows `plan` as `cover`."""
        return LaidOut(self._without_margins(self.writer.render(template, cover=plan), f"the zine's {template}"))

    def notes(self) -> LaidOut:
        """A page of ruled lines."""
        html = self.writer.render("notes", lines_height=self.page.text_height - _NOTES_HEADING_HEIGHT)
        return LaidOut(self._within_margins(html, "the zine's notes"), is_numbered=True)

    def _text(self, segment: TextPages, page_of: Mapping[str, int] | None, type_size: float) -> Document:
        html = References(self.writer, page_of).fill_in(segment.html, segment.chapter)
        place = shown(segment.chapter.file.path)
        document = self._within_margins(html, place, type_size)
        if COLUMNS_CLASS in html and not is_faithful(document):
            cause = f"{place}: two columns would lose or repeat some of this text, so it is set in one"
            self.printer.report.warn(cause, "put its long tables and boxes inside `::: wide`")
            return self._within_margins(html.replace(COLUMNS_CLASS, ""), place, type_size)
        return document

    def _sheets(self, segment: SheetPages) -> list[LaidOut]:
        """A zine's sheets are laid out whole, not stamped, so that they are tagged and linked like its other pages."""
        self.printer.turn_to(segment.game)
        sheets = sheet.Sheets(self.printer, sheet.SheetStyle(half=not self.page.is_large), self.page.size)
        bookmark = self.writer.render("mark", id=segment.anchor, title=self.writer.anchors.titles[segment.anchor])
        laid_out = []
        for front, *further_pages in sheets.prints(segment.game.characters):
            html = bookmark + as_html(front.stamps)
            bookmark = ""  # only the first sheet has it
            laid_out.append(LaidOut(self._without_margins(html, "the sheets", sheet.STYLESHEET)))
            # All of a sheet's further pages are in one document.
            if further_pages and further_pages[0].document:
                laid_out.append(LaidOut(further_pages[0].document))
        return laid_out

    def _within_margins(self, body: str, place: str, type_size: float = 0) -> Document:
        """`place` names these pages in warnings."""
        html = self.writer.render("page", body=body, page=self.page, bleed=BLEED, has_margins=True, type_size=type_size)
        return self.printer.press.lay_out(html, STYLESHEET, place, keep=True)

    def _without_margins(self, body: str, place: str, stylesheet: str = STYLESHEET) -> Document:
        html = self.writer.render("page", body=body, page=self.page, bleed=BLEED, has_margins=False, type_size=0)
        return self.printer.press.lay_out(html, stylesheet, place, keep=True)
