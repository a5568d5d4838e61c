"""A zine folded from a single sheet of paper. Its type is as large as still lets the text fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.documents.printer import Printer
from generator.errors import InputError, Where, refusal
from generator.game.records import Game, blank_character
from generator.press.layout import boxes
from generator.zine.book import Book
from generator.zine.manuscript.blocks import Chapter
from generator.zine.page_setter import END_OF_TEXT, LaidOut, PageFormat, PageSetter
from generator.zine.parts import Format, Segment, SheetPages, TextPages

_MARGIN = 19  # points
_LINE_SPACING = 1.15  # as in `zine/zine.css`
_LEAST_EXCESS = 0.01  # of a panel, so that a message never says that nothing is over


@dataclass(frozen=True)
class Folding:
    """How a sheet, held sideways, is divided into panels."""

    across: int
    down: int
    panels: int
    format: Format
    type_sizes: tuple[float, ...]  # to try, in points
    has_room_for_a_sheet: bool = False  # a character sheet needs half a page


FOLDINGS = {
    "bifold": Folding(2, 1, 4, "pamphlet", (10, 9.5, 9, 8.4, 7.8, 7.2), has_room_for_a_sheet=True),
    "trifold": Folding(3, 1, 6, "pamphlet", (11, 10.5, 10, 9.5, 9, 8.4, 7.8)),
    "mini": Folding(4, 2, 8, "mini", (10, 9.5, 9, 8.5, 8, 7.4, 6.8)),
}


def set_one_sheet(printer: Printer, chapters: Sequence[Chapter], layout: str) -> Book:
    """A page for each panel of the layout, in reading order. Panels that the text leaves empty are ruled for notes."""
    folding = FOLDINGS[layout]
    size = (printer.press.height / folding.across, printer.press.width / folding.down)
    setter = PageSetter(printer, PageFormat(size, _MARGIN, _MARGIN), folding.format)
    segments = setter.writer.segments(chapters)
    if not segments:
        raise refusal(f"there is nothing to print in the {layout}", "write something in its Markdown file")
    if isinstance(segments[-1], TextPages):
        segments[-1] = replace(segments[-1], html=segments[-1].html + setter.writer.render("end"))

    # The back is a blank character sheet, which gives way if the text needs its panel.
    endings: list[list[Segment]] = [[]]
    if folding.has_room_for_a_sheet:
        blank_game = Game(characters=(blank_character(printer.hack),))
        endings.insert(0, [SheetPages(blank_game, setter.writer.anchors.add("", name="sheet"))])

    for ending in endings:
        for type_size in folding.type_sizes:
            text, back = _panels(setter, segments, type_size), _panels(setter, ending, type_size)
            spare_panels = folding.panels - Book(setter, [*text, *back]).page_count
            if spare_panels >= 0:
                notes = [setter.notes()._replace(is_numbered=False) for _ in range(spare_panels)]
                return Book(setter, [*text, *notes, *back])
    raise _too_long(layout, text, setter.page, chapters[0])


def _panels(setter: PageSetter, segments: Sequence[Segment], type_size: float) -> list[LaidOut]:
    laid_out = [each for segment in segments for each in setter.lay_out(segment, type_size=type_size)]
    return [each._replace(is_numbered=False) for each in laid_out]


def _too_long(layout: str, text: Sequence[LaidOut], page: PageFormat, chapter: Chapter) -> InputError:
    """Says how much to cut from `text`, which is set in the smallest type."""
    folding = FOLDINGS[layout]
    type_size = folding.type_sizes[-1]
    *full_panels, last_panel = [panel for each in text for panel in each.document.pages]
    end = boxes(last_panel).get(END_OF_TEXT)
    share_of_last = (end.y - page.end_margin) / page.text_height if end else 1
    excess = len(full_panels) + max(_LEAST_EXCESS, share_of_last) - folding.panels
    lines = math.ceil(excess * page.text_height / type_size / _LINE_SPACING)
    cause = f"the {layout} is too long by about {lines} lines ({excess:.0%} of a panel), even in {type_size} pt type"
    fix = f"write a shorter zine/{chapter.file.name}.md, such as one with `::rules brief` and fewer tables"
    return refusal(cause, fix, Where(chapter.file.source, 1, 1))
