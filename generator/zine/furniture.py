"""What a book adds round its text: page numbers, running heads, and a tailpiece where a chapter ends early."""

from dataclasses import dataclass

from generator.hack.schema import Settings
from generator.press.layout import Page, boxes, has_footnotes
from generator.press.pieces import Piece, Print, Stamp
from generator.zine.margins import FOLIO_DROP, HEAD_RISE
from generator.zine.page_setter import END_OF_TEXT, LaidOut, PageFormat, PageSetter

# Points.
_GAP_OVER_TAILPIECE = 16
_LEAST_TAILPIECE = 110
_PICTURE_ASPECT = 0.3
_LEAST_ROOM_TO_WRITE = 75
_GAP_OVER_PICTURE = 14
_MOST_FIGURES = 4


@dataclass(frozen=True)
class Tailpiece:
    """A picture at the foot of a chapter's last page and, if there is room above it, lines to write on."""

    lines_height: float
    gap: float
    picture_height: float
    figures: int  # in the picture


def furniture_for(setter: PageSetter, laid_out: LaidOut, index: int, number: int, shift: float) -> Print:
    """The stamps for one page of `laid_out`, which is page `number` of the book and lies `shift` points right."""
    page, title = setter.page, laid_out.running_head
    text_bottom = page.height - page.end_margin
    side = "right" if number % 2 == 1 else "left"

    def stamp(top: float, part: str, **context: object) -> Stamp:
        html = setter.writer.render("furniture", part=part, side=side, **context)
        return Stamp(Piece(html, page.text_width), page.side_margin + shift, top)

    stamps = [stamp(text_bottom + FOLIO_DROP, "folio", number=number)]
    if index > 0 or not laid_out.opens_chapter:
        stamps.append(stamp(page.end_margin - HEAD_RISE, "head", title=title))
    if laid_out.may_have_tailpiece:
        room = _room_after_text(laid_out.document.pages[index], page)
        tailpiece = _plan_tailpiece(page.text_width, round(room), title, setter.printer.hack.settings)
        if room > _LEAST_TAILPIECE and (tailpiece.lines_height or tailpiece.picture_height):
            stamps.append(stamp(text_bottom - room, "tail", title=title, tailpiece=tailpiece))
    return Print(stamps)


def _room_after_text(page: Page, page_format: PageFormat) -> float:
    """None is left if the text goes on, or if footnotes stand at the bottom."""
    end = boxes(page).get(END_OF_TEXT)
    if not end or has_footnotes(page):
        return 0
    return page_format.height - page_format.end_margin - end.y - _GAP_OVER_TAILPIECE


def _plan_tailpiece(width: float, height: float, title: str, settings: Settings) -> Tailpiece:
    picture_height = 0 if settings.scenery == "none" else min(width * _PICTURE_ASPECT, height)
    above = height - picture_height
    gap = _GAP_OVER_PICTURE if settings.zine.notes and above > _LEAST_ROOM_TO_WRITE else above
    figures = 1 + len(title) % _MOST_FIGURES  # so that chapters differ, and each is the same every time
    return Tailpiece(above - gap, gap, picture_height, figures)
