"""Writes a manuscript's chapters as runs of HTML, each of which starts a page and is laid out alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from generator.documents.adventure import Adventure
from generator.documents.printer import Printer
from generator.errors import Where, suggest
from generator.game.records import Game, blank_character
from generator.game.wording import Wording
from generator.tables.model import Table
from generator.zine.manuscript.blocks import Block, Chapter, FullPage, Heading
from generator.zine.manuscript.inline import LINK, slug
from generator.zine.manuscript.live import Live
from generator.zine.tables import FoldedTable, folded_table

_LATER = re.compile(r"<!--(contents|index)-->")


class Entry(NamedTuple):
    """A line of the contents, or of the index."""

    level: int
    title: str
    anchor: str


@dataclass
class Run:
    kind: str  # flow, picture, sheets or notes
    chapter: Chapter
    title: str = ""  # for the running head
    html: str = ""
    game: Game | None = None
    anchor: str = ""
    opens: bool = False  # it starts with a chapter's title


@dataclass
class Parts:
    printer: Printer
    width: float  # of the text, in points
    style: str = "book"  # or pamphlet, mini or web
    contents: list[Entry] = field(default_factory=list)
    index: list[Entry] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)  # by anchor
    _targets: dict[tuple[str, str], str] = field(default_factory=dict)  # by chapter and slug

    def __post_init__(self) -> None:
        self._chapter, self._title = "", ""

    def render(self, template: str, **context: Any) -> str:
        shared = {"anchor": self.anchor, "fold": self._fold, "style": self.style, "inner": self.width}
        return self.printer.press.templates.render(f"zine/{template}.html", **shared | context)

    def anchor(self, title: str, level: int = 0, name: str = "") -> str:
        """Gives a heading an id of its own, and with a level of 1 or 2, a line in the contents."""
        title = Markup(title).striptags() if isinstance(title, Markup) else title
        stem = name or slug(title) or "part"
        names = (stem if n == 0 else f"{stem}-{n}" for n in range(len(self._targets) + 1))
        free = next(each for each in names if (self._chapter, each) not in self._targets)
        anchor = self._targets[self._chapter, free] = f"{slug(self._chapter)}--{free}"
        self.titles[anchor] = title
        self._targets.setdefault(("", free), anchor)
        self._targets.setdefault(("", slug(self._chapter)), anchor)
        self.contents += [Entry(level, title, anchor)] * (level in (1, 2))
        self._title = title if level == 1 else self._title
        return anchor

    def _fold(self, table: Table, width: float) -> tuple[FoldedTable, str]:
        made = folded_table(table, Wording(self.printer.hack, unrolled=True), width, self.style != "web")
        self.index.append(Entry(2, made.title, anchor := self.anchor(made.title, name=slug(table.name))))
        return made, anchor

    def _live(self, live: Live, width: float) -> str:
        if live.kind in ("contents", "index"):
            return f"<!--{live.kind}-->"
        printer, hack = self.printer, self.printer.hack
        printer.turn_to(live.game or Game())
        adventure = Adventure(printer, live.game.mission) if live.game and live.game.mission else None
        return self.render(
            "page-break" if live.kind == "page" else live.kind,
            parts=live.parts,
            a=adventure,
            inner=width,
            blank=blank_character(hack),
            unrolled=Wording(hack, unrolled=True).html,
            term=hack.printed,
            table_of=lambda option, name: hack.table(hack.option_table(option, name)),
        )

    def _block(self, block: Block) -> str:
        content = block.content
        if isinstance(content, Heading):
            html = Markup(content.html)
            anchor = self.anchor(Markup(re.sub(r'<span class="footnote">.*', "", html)), content.level, content.anchor)
            return self.render("heading", level=content.level, html=html, id=anchor, title=self.titles[anchor])
        if isinstance(content, Live):
            return self._live(content, self.width / 2 - 7 if block.is_narrow else self.width)
        return str(content)

    def _flow(self, blocks: Sequence[Block], chapter: Chapter) -> Run:
        # A picture or table that spans is set between two runs of columns, because `column-span` is unreliable.
        htmls = (
            (is_narrow, "".join(map(self._block, group))) for is_narrow, group in groupby(blocks, lambda b: b.is_narrow)
        )
        html = "".join(f'<div class="columns">{html}</div>' if is_narrow else html for is_narrow, html in htmls)
        return Run("flow", chapter, self._title, html, opens='<h1 id="' in html)

    def _whole_page(self, content: Live | FullPage, chapter: Chapter) -> Run:
        if isinstance(content, FullPage):
            return Run("picture", chapter, html=self.render("picture", src=content.path.as_uri(), alt=content.alt))
        if not content.game:
            return Run("notes", chapter)
        label = "zine_pregens" if content.game.characters[0].name else "zine_sheet"
        is_alone = len(chapter.blocks) == 1
        return Run(
            "sheets", chapter, game=content.game, anchor=self.anchor(self.printer.wording.label(label), int(is_alone))
        )

    def runs(self, chapter: Chapter) -> Iterator[Run]:
        self._chapter, self._title, blocks = chapter.file.name, "", list[Block]()
        for name in chapter.anchors:
            self._targets.setdefault(("", name), f"{chapter.file.name}--{name}")
        for block in chapter.blocks:
            content = block.content
            is_whole = isinstance(content, FullPage) or (
                isinstance(content, Live) and content.kind in ("sheets", "notes")
            )
            starts_a_chapter = isinstance(content, Heading) and content.level == 1 and self.style == "book"
            if blocks and (is_whole or starts_a_chapter):
                yield self._flow(blocks, chapter)
                blocks = []
            if is_whole and isinstance(content, Live | FullPage):
                yield self._whole_page(content, chapter)
            else:
                blocks.append(block)
        if blocks:
            yield self._flow(blocks, chapter)

    def finished(self, run: Run, page_of: dict[str, int] | None) -> str:
        """The run's HTML with its cross-references, contents and index. With no `page_of`, they have no numbers."""
        lost: list[tuple[str, int]] = []

        def link(match: re.Match[str]) -> str:
            anchor = self._targets.get((run.chapter.file.name, match[1])) or self._targets.get(("", match[1]))
            if not anchor:
                lost.append((match[1], int(match[2])))
                return match[3]
            number = self.printer.wording.label("zine_see", n=page_of.get(anchor, "00")) if page_of is not None else ""
            words = match[3] or escape(self.titles.get(anchor, ""))
            return f'<a class="see" href="#{anchor}">{words}{f"<small> {escape(number)}</small>" * bool(number)}</a>'

        def listing(match: re.Match[str]) -> str:
            entries = (
                self.contents if match[1] == "contents" else sorted(self.index, key=lambda each: each.title.casefold())
            )
            return self.render(match[1], entries=entries, page_of=page_of)

        html = _LATER.sub(listing, LINK.sub(link, run.html))
        for name, line in lost[:1]:
            more = f", nor for {len(lost) - 1} more links in this chapter" * (len(lost) > 1)
            fix = suggest(name, [each for _, each in self._targets], 8)
            self.printer.report.warn(
                f"there is no heading for `#{name}`{more}", fix, Where(run.chapter.file.source, line, 1)
            )
        return html
