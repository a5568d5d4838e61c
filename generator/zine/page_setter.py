"""Lays a zine's segments out on pages of one size."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.documents import sheet
from generator.documents.printer import Printer
from generator.files import shown
from generator.press.layout import Document
from generator.press.pieces import as_html
from generator.zine.finishing import BLEED, Size
from generator.zine.margins import SafeArea
from generator.zine.page_fill import count_stray_pages
from generator.zine.parts import COLUMNS_CLASS, ChapterWriter, Format, PicturePage, Segment, SheetPages, TextPages
from generator.zine.proofreading import is_faithful
from generator.zine.references import References

STYLESHEET = "zine/book.css"
END_OF_TEXT = "end"  # the id of the empty element that `zine/page.html` puts after the text
_CAPTION_HEIGHT = 30  # points, kept free under the tallest picture
_NOTES_HEADING_HEIGHT = 40
_TIGHTER_SCALE = 0.965  # of the type size, which is too little to notice from one chapter to the next
_CARRIED_OVER = 70  # points of text to push on to a page that has too little
_LINE_HEIGHT = 14


class PageFormat(NamedTuple):
    """A page and its margins, in points."""

    size: Size
    side_margin: float
    end_margin: float  # at the top and at the bottom
    gutter: float = 0  # how far text is then moved away from the spine
    safe: SafeArea = SafeArea()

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


class Fit(NamedTuple):
    """Changes to how much text a page holds."""

    type_size: float = 0  # in points, in place of the theme's
    scale: float = 1  # of the type
    shortening: float = 0  # points added to the bottom margin
    page_shortenings: tuple[float, ...] = ()  # the same, for each page in turn
    extra_height: float = 0  # points added to the page, so that text can be measured without breaks


AS_THEMED = Fit()


class LaidOut(NamedTuple):
    """Some pages, and what a book may add to them."""

    document: Document
    is_numbered: bool = False
    running_head: str = ""
    opens_chapter: bool = True  # so its first page needs no running head
    may_have_tailpiece: bool = False  # whether room at its end may be filled
    is_sheet: bool = False


class PageSetter:
    """Its `writer` turns chapters into segments that suit these pages."""

    def __init__(self, printer: Printer, page: PageFormat, zine_format: Format) -> None:
        self.printer, self.page = printer, page
        self.writer = ChapterWriter(printer, page.text_width, zine_format)

    def lay_out(
        self, segment: Segment, page_of: Mapping[str, int] | None = None, fit: Fit | None = None
    ) -> list[LaidOut]:
        """Text gives page numbers in its cross-references only with `page_of`. With no `fit`, it finds its own."""
        if isinstance(segment, TextPages):
            document = self._text(segment, page_of, fit)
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

    def spare_page(self) -> LaidOut:
        """A page that only makes up the number. It is blank if the hack wants no notes."""
        return self.notes() if self.printer.hack.settings.zine.notes else self.blank_page()

    def blank_page(self) -> LaidOut:
        return LaidOut(self._within_margins("", "a blank page"))

    def panel(self, template: str, fit: Fit, **context: object) -> LaidOut:
        """An unnumbered page within the margins, from `zine/TEMPLATE.html`."""
        return LaidOut(self._within_margins(self.writer.render(template, **context), f"the zine's {template}", fit))

    def _text(self, segment: TextPages, page_of: Mapping[str, int] | None, fit: Fit | None) -> Document:
        html = References(self.writer, page_of).fill_in(segment.html, segment.chapter)
        place = shown(segment.chapter.file.path)
        document = self._within_margins(html, place, fit or AS_THEMED)
        if COLUMNS_CLASS in html and not is_faithful(document):
            cause = f"{place}: two columns would lose or repeat some of this text, so it is set in one"
            self.printer.report.warn(cause, "put its long tables and boxes inside `::: wide`")
            html = html.replace(COLUMNS_CLASS, "")
            document = self._within_margins(html, place, fit or AS_THEMED)
        return document if fit else self._without_stray_pages(document, html, place)

    def _without_stray_pages(self, document: Document, html: str, place: str) -> Document:
        """If a few lines have a page to themselves, draws them back with tighter text, or else sends more over."""
        strays = count_stray_pages(document)
        if not strays:
            return document
        shortening = max(_LINE_HEIGHT, _CARRIED_OVER / (len(document.pages) - 1))
        for fit in (Fit(scale=_TIGHTER_SCALE), Fit(shortening=shortening)):
            refitted = self._within_margins(html, place, fit)
            if count_stray_pages(refitted) < strays and (COLUMNS_CLASS not in html or is_faithful(refitted)):
                return refitted
        return document

    def _sheets(self, segment: SheetPages) -> list[LaidOut]:
        """A zine's sheets are laid out whole, not stamped, so that they are tagged and linked like its other pages."""
        self.printer.turn_to(segment.game)
        across, down = self.page.safe.sheet_inset
        size = (self.page.width - 2 * across, self.page.height - 2 * down)
        # A printer's margins leave a small page room for the character or the rules, and the book has the rules.
        style = sheet.SheetStyle(half=not self.page.is_large, has_briefs=self.page.is_large or not down)
        sheets = sheet.Sheets(self.printer, style, size)
        bookmark = self.writer.render("mark", id=segment.anchor, title=self.writer.anchors.titles[segment.anchor])
        laid_out = []
        for front, *further_pages in sheets.prints(segment.game.characters):
            html = bookmark + as_html(front.stamps)
            bookmark = ""  # only the first sheet has it
            document = self._without_margins(html, "the sheets", sheet.STYLESHEET, PageFormat(size, 0, 0))
            laid_out.append(LaidOut(document, is_sheet=True))
            # All of a sheet's further pages are in one document.
            if further_pages and further_pages[0].document:
                laid_out.append(LaidOut(further_pages[0].document, is_sheet=True))
        return laid_out

    def _within_margins(self, body: str, place: str, fit: Fit = AS_THEMED) -> Document:
        """`place` names these pages in warnings."""
        html = self.writer.render("page", body=body, page=self.page, bleed=BLEED, has_margins=True, fit=fit)
        return self.printer.press.lay_out(html, STYLESHEET, place, keep=True)

    def _without_margins(
        self, body: str, place: str, stylesheet: str = STYLESHEET, page: PageFormat | None = None
    ) -> Document:
        html = self.writer.render(
            "page", body=body, page=page or self.page, bleed=BLEED, has_margins=False, fit=AS_THEMED
        )
        return self.printer.press.lay_out(html, stylesheet, place, keep=True)
