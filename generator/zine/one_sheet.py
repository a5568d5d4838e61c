"""A zine folded from a single sheet of paper. Its type is as large as still lets the text fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.documents.printer import Printer
from generator.errors import InputError, Where, refusal
from generator.game.records import Game, blank_character
from generator.game.rules import DICE
from generator.press.layout import boxes
from generator.zine.book import Book
from generator.zine.manuscript.blocks import Chapter
from generator.zine.manuscript.directives import Live
from generator.zine.page_fill import filled_height
from generator.zine.page_setter import END_OF_TEXT, Fit, LaidOut, PageFormat, PageSetter
from generator.zine.panel_breaks import even_panels, height_of, shortenings, slices_of
from generator.zine.parts import Format, Segment, SheetPages, TextPages
from generator.zine.small_sheet import plan_small_sheet

_MARGIN = 19  # points
_LINE_SPACING = 1.15  # as in `zine/zine.css`
_LEAST_EXCESS = 0.01  # of a panel, so that a message never says that nothing is over
# Shares of a panel's height. Text is spread no more thinly than the first, unless to cover the open sheet.
_LEAST_FILL, _LEAST_FILL_WHEN_OPEN = 0.5, 0.3
_UNDER_THE_FRONT = 4  # points, for the margin of its last paragraph
_SMALL_SHEET_TYPE = {"pamphlet": 10, "mini": 8}  # points


@dataclass(frozen=True)
class Folding:
    """How a sheet, held sideways, is divided into panels."""

    across: int
    down: int
    panels: int
    format: Format
    type_sizes: tuple[float, ...]  # to try, in points
    large_sizes: tuple[float, ...]  # for a text that would leave panels empty
    panels_when_open: int  # the front and all that are seen together inside it
    has_room_for_a_sheet: bool = False  # a full character sheet needs half a page; the others get a small one


FOLDINGS = {
    "bifold": Folding(2, 1, 4, "pamphlet", (10, 9.5, 9, 8.4, 7.8, 7.2), (13, 11.5), 3, has_room_for_a_sheet=True),
    "trifold": Folding(3, 1, 6, "pamphlet", (11, 10.5, 10, 9.5, 9, 8.4, 7.8), (13, 12), 4),
    "mini": Folding(4, 2, 8, "mini", (10, 9.5, 9, 8.5, 8, 7.4, 6.8), (11.5,), 3),
}


def set_one_sheet(printer: Printer, chapters: Sequence[Chapter], layout: str, has_sheet: bool) -> Book:
    """A page for each panel of the layout, in reading order. With `has_sheet`, the back is a character sheet."""
    folding = FOLDINGS[layout]
    size = (printer.press.height / folding.across, printer.press.width / folding.down)
    page = PageFormat(size, _MARGIN, _MARGIN)
    setter = PageSetter(printer, page, folding.format)
    setter.writer.front_excess = _front_excess(PageSetter(printer, page, folding.format), chapters, folding)
    segments = setter.writer.segments(chapters)
    if not segments:
        raise refusal(f"there is nothing to print in the {layout}", "write something in its Markdown file")
    if isinstance(segments[-1], TextPages):
        segments[-1] = replace(segments[-1], html=segments[-1].html + setter.writer.render("end"))

    # The character sheet gives way if the text needs its panel.
    backs: list[list[LaidOut]] = [[]]
    if has_sheet and not any(isinstance(segment, SheetPages) for segment in segments):
        backs.insert(0, _character_sheet(setter, folding))

    for back in backs:
        room = folding.panels - _count_panels(back)
        for type_size in folding.type_sizes:
            text = _panels(setter, segments, Fit(type_size))
            if _count_panels(text) <= room:
                if type_size == folding.type_sizes[0] and _count_panels(text) < room:
                    text, type_size = _enlarged(setter, segments, folding, room) or (text, type_size)
                text = _balanced(setter, segments, text, type_size, folding, room)
                spare = [setter.spare_page()._replace(is_numbered=False) for _ in range(room - _count_panels(text))]
                return Book(setter, [*text, *spare, *back])
    raise _too_long(layout, text, setter.page, chapters[0])


def _front_excess(setter: PageSetter, chapters: Sequence[Chapter], folding: Folding) -> float:
    """By how many points the title, picture and blurb that open the zine are too tall for their panel."""
    opening = [block for chapter in chapters for block in chapter.blocks][:1]
    if not opening or opening[0].content != Live("title"):
        return 0
    segments = setter.writer.segments([replace(chapters[0], blocks=opening)])
    (front,) = _panels(setter, segments, Fit(folding.large_sizes[0], extra_height=setter.page.height))
    return max(0, filled_height(front.document.pages[0]) + _UNDER_THE_FRONT - setter.page.text_height)


def _character_sheet(setter: PageSetter, folding: Folding) -> list[LaidOut]:
    hack, wording = setter.printer.hack, setter.printer.wording
    if folding.has_room_for_a_sheet:
        blank_game = Game(characters=(blank_character(hack),))
        return setter.lay_out(SheetPages(blank_game, setter.writer.anchors.add("", name="sheet")))
    who = [wording.label(key) for key in ("name", "pronouns", "occupation") if key not in hack.terms.lacking]
    sheet = plan_small_sheet(hack, who, setter.page.text_width, setter.page.text_height)
    if not sheet:
        return []
    fit = Fit(_SMALL_SHEET_TYPE[folding.format])
    return [setter.panel("small-sheet", fit, sheet=sheet, dice=sorted(DICE, reverse=True))]


def _enlarged(
    setter: PageSetter, segments: Sequence[Segment], folding: Folding, room: int
) -> tuple[list[LaidOut], float] | None:
    """The text in the largest type that fits, with that size."""
    for type_size in folding.large_sizes:
        text = _panels(setter, segments, Fit(type_size))
        if _count_panels(text) <= room:
            return text, type_size
    return None


def _balanced(
    setter: PageSetter, segments: Sequence[Segment], text: list[LaidOut], type_size: float, folding: Folding, room: int
) -> list[LaidOut]:
    """The `text` again, with each panel shortened so that all end at about the same height."""
    if len(segments) > 1:
        return text  # the writer has placed whole panels, such as pictures
    full_height = setter.page.text_height
    (unbroken,) = _panels(setter, segments, Fit(type_size, extra_height=full_height * room))
    slices = slices_of(unbroken.document.pages)
    starts = [position for position, each in enumerate(slices) if each.starts_panel]
    runs = [slices[start:end] for start, end in pairwise([*starts, len(slices)])]
    # A run that cannot be cut, such as the front, takes one panel however tall it is.
    heights = [height_of(run) if any(each.cost is not None for each in run[1:]) else 0 for run in runs]

    def panels_at(fill: float) -> int:
        return sum(max(1, int(height / (full_height * fill))) for height in heights)

    worth_using = max(panels_at(_LEAST_FILL), min(folding.panels_when_open, panels_at(_LEAST_FILL_WHEN_OPEN)))
    fewest = _count_panels(text)
    for count in range(max(fewest, min(room, worth_using)), fewest - 1, -1):
        if panels := even_panels(slices, count, full_height):
            even = _panels(setter, segments, Fit(type_size, page_shortenings=shortenings(panels, full_height)))
            if _count_panels(even) == count:
                return even
    return text


def _count_panels(laid_out: Sequence[LaidOut]) -> int:
    return sum(len(each.document.pages) for each in laid_out)


def _panels(setter: PageSetter, segments: Sequence[Segment], fit: Fit) -> list[LaidOut]:
    laid_out = [each for segment in segments for each in setter.lay_out(segment, fit=fit)]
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
    if chapter.file.path.parent.name != "zine":
        fix = "shorten it, or use --layout booklet"
    return refusal(cause, fix, Where(chapter.file.source, 1, 1))
