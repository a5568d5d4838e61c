"""Writes a manuscript's chapters as segments: stretches of the zine that each start a page and are laid out alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import Literal

from markupsafe import Markup, escape

from generator.documents.adventure import Adventure
from generator.documents.printer import Printer
from generator.documents.shared import shared_parts
from generator.documents.site.guide import SiteGuide
from generator.game.records import Game
from generator.tables.model import Table
from generator.zine.anchors import Anchors
from generator.zine.covers import FrontPanel, plan_front_panel
from generator.zine.game_facts import item_steps, licence_kind, shared_numbers, starting_numbers
from generator.zine.manuscript.blocks import OPTIONAL_PAGE_BREAK, Block, Chapter, FullPage, Heading
from generator.zine.manuscript.directives import Live
from generator.zine.manuscript.table_html import RollingTable
from generator.zine.tables import FoldedTable, fold_table, fold_typed_table

Format = Literal["book", "pamphlet", "mini", "web"]

# What stands in a chapter's HTML until the whole zine is known, by the name of the directive.
PLACEHOLDERS = {"contents": "<!--contents-->", "index": "<!--index-->"}
COLUMNS_CLASS = 'class="columns"'
_COLUMN_GAP = 14  # points, as in `zine/zine.css`
_FOOTNOTE_START = '<span class="footnote">'


@dataclass(frozen=True)
class TextPages:
    """Text that flows over as many pages as it takes."""

    chapter: Chapter
    html: str
    running_head: str
    opens_chapter: bool  # it starts with a chapter's title


@dataclass(frozen=True)
class PicturePage:
    chapter: Chapter
    html: str


@dataclass(frozen=True)
class SheetPages:
    """A character sheet for each character of a game."""

    game: Game
    anchor: str


@dataclass(frozen=True)
class NotesPage:
    """A page of ruled lines."""


Segment = TextPages | PicturePage | SheetPages | NotesPage


class ChapterWriter:
    """Renders the zine's templates for one format, and collects the anchors of all that it has written."""

    def __init__(self, printer: Printer, text_width: float, zine_format: Format) -> None:
        self.printer = printer
        self.anchors = Anchors()
        self.front_excess = 0.0  # points to take off the picture on the front of a one-sheet zine
        self._text_width, self._format = text_width, zine_format
        self._unrolled = printer.table_wording
        self._last_heading = ""
        self._has_just_headed = False  # the last block was a heading

    def render(self, template: str, /, **context: object) -> str:
        """Renders `zine/TEMPLATE.html`."""
        settings = self.printer.hack.settings
        shared = {
            "anchor": self.anchors.add,
            "fold": self._fold,
            "format": self._format,
            "has_cover_art": settings.zine.art.lower() != "none",
            "has_ornaments": settings.scenery != "none",
            "is_full_length": self._format in ("book", "web"),
            "text_width": self._text_width,
        }
        return self.printer.press.templates.render(f"zine/{template}.html", **(shared | context))

    def segments(self, chapters: Sequence[Chapter]) -> list[Segment]:
        """The whole zine, in order. Its links and listings are still to be filled in by `References`."""
        return [segment for chapter in chapters for segment in self._segments_of(chapter)]

    def _segments_of(self, chapter: Chapter) -> Iterator[Segment]:
        self.anchors.start_chapter(chapter.file.name, chapter.anchors)
        waiting: list[Block] = []
        for block in chapter.blocks:
            whole_page = _whole_page_content(block)
            if waiting and (whole_page or self._starts_a_page(block)):
                yield self._text_pages(waiting, chapter)
                waiting = []
            if whole_page:
                yield self._whole_pages(whole_page, chapter)
            else:
                waiting.append(block)
        if waiting:
            yield self._text_pages(waiting, chapter)

    def _starts_a_page(self, block: Block) -> bool:
        return self._format == "book" and isinstance(block.content, Heading) and block.content.level == 1

    def _text_pages(self, blocks: Sequence[Block], chapter: Chapter) -> TextPages:
        if blocks[-1] is OPTIONAL_PAGE_BREAK:
            blocks = blocks[:-1]
        html = ""
        # A picture or table that spans is set between two runs of columns, because `column-span` is unreliable.
        for is_narrow, run in groupby(blocks, lambda block: block.is_narrow):
            run_html = "".join(self._block_html(block) for block in run)
            html += f"<div {COLUMNS_CLASS}>{run_html}</div>" if is_narrow else run_html
        return TextPages(chapter, html, self.anchors.chapter_title, opens_chapter='<h1 id="' in html)

    def _whole_pages(self, content: Live | FullPage, chapter: Chapter) -> Segment:
        if isinstance(content, FullPage):
            return PicturePage(chapter, self.render("picture", src=content.address, alt=content.alt))
        if not content.game:
            return NotesPage()
        title = self.printer.wording.label("zine_pregens" if content.game.characters[0].name else "zine_sheet")
        # Sheets that are a chapter to themselves have no heading, but are still listed in the contents.
        level = 1 if len(chapter.blocks) == 1 else 0
        return SheetPages(content.game, self.anchors.add(title, level))

    def _block_html(self, block: Block) -> str:
        content = block.content
        follows_a_heading, self._has_just_headed = self._has_just_headed, isinstance(content, Heading)
        if isinstance(content, Heading):
            words, _, _ = content.html.partition(_FOOTNOTE_START)
            anchor = self.anchors.add(Markup(words), content.level, content.anchor)
            title = self._last_heading = self.anchors.titles[anchor]
            return self.render("heading", level=content.level, html=Markup(content.html), id=anchor, title=title)
        width = (self._text_width - _COLUMN_GAP) / 2 if block.is_narrow else self._text_width
        if isinstance(content, RollingTable):
            return self._typed_table_html(content, width, follows_a_heading)
        if isinstance(content, Live):
            return PLACEHOLDERS.get(content.kind) or self._directive_html(content, width)
        return str(content)

    def _typed_table_html(self, table: RollingTable, width: float, follows_a_heading: bool) -> str:
        """The index calls it by a heading just above it, or else by its results' title, or else by its section."""
        words, _, _ = str(table.title).partition(_FOOTNOTE_START)
        title = "" if follows_a_heading else Markup(words).striptags()
        anchor = self.anchors.add_typed_table(title, self._last_heading)
        folded = [] if self._format == "web" else fold_typed_table(table, width)
        html = self.render("typed-table", table=table, blocks=folded) if folded else table.unfolded_html
        return html.replace("<table", f'<table id="{escape(anchor)}"', 1)

    def _directive_html(self, live: Live, width: float) -> str:
        """Each directive has a template of its own name."""
        self.printer.turn_to(live.game or Game())
        template = "page-break" if live.kind == "page" else live.kind
        if template == "adventure" and live.game and live.game.mission and live.game.mission.site:
            template = "site"
        context = {"parts": live.parts, "text_width": width, "at_most": partial(min, width)}
        return self.render(template, term=self.printer.hack.printed, **context, **self._own_context(live, width))

    def _own_context(self, live: Live, width: float) -> dict[str, object]:
        """What only this directive's template needs."""
        hack = self.printer.hack
        if live.game and live.game.mission:
            adventure = Adventure(self.printer, live.game.mission)
            return {"a": adventure, "guide": SiteGuide(adventure, self.printer) if live.game.mission.site else None}
        match live.kind:
            case "kits":
                return {"unrolled": self._unrolled.html, "table_of": self._option_table}
            case "creation":
                return {
                    "starting_numbers": starting_numbers(self._unrolled),
                    "item_steps": item_steps(self._unrolled),
                    "shared_numbers": shared_numbers(self._unrolled),
                    "shared": shared_parts(self._unrolled),
                }
            case "credits":
                return {"licence": licence_kind(hack.settings.licence)}
            case "title":
                face = self.printer.press.theme.display
                front = plan_front_panel(hack.settings, face, width, is_mini=self._format == "mini")
                return {"front": _shortened(front, self.front_excess)}
        return {}

    def _option_table(self, option_name: str, table_name: str) -> Table:
        hack = self.printer.hack
        return hack.table(hack.option_table(option_name, table_name))

    def _fold(self, table: Table, width: float) -> tuple[FoldedTable, str]:
        """For templates: a table as it is printed, and its anchor."""
        folded = fold_table(table, self._unrolled, width, may_fold=self._format != "web")
        return folded, self.anchors.add_table(folded.title, table.name)


def _whole_page_content(block: Block) -> Live | FullPage | None:
    """What the block holds, if that takes pages of its own."""
    content = block.content
    if isinstance(content, FullPage) or (isinstance(content, Live) and content.kind in ("sheets", "notes")):
        return content
    return None


def _shortened(front: FrontPanel, excess: float) -> FrontPanel:
    """A picture gives up half of its height at most."""

    def less(height: float) -> float:
        return max(height / 2, height - excess)

    return replace(
        front,
        picture_height=less(front.picture_height),
        own_picture_height=less(front.own_picture_height),
        whole_picture_height=less(front.whole_picture_height),
    )
