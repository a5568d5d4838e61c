"""Fills in what can only be written once the whole zine is known: cross-references, the contents and the index."""

import math
import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup, escape

from generator.errors import Where, suggest
from generator.zine.anchors import Listing
from generator.zine.manuscript.blocks import Chapter
from generator.zine.manuscript.links import LINK
from generator.zine.parts import PLACEHOLDERS, ChapterWriter

_UNKNOWN_PAGE = "00"  # as wide as most page numbers, so that lines break as they will at last
_MOST_WITH_SECTIONS = 59  # lines of contents; a longer list has only chapters
_MOST_IN_ONE_COLUMN = 28
_TWO_COLUMN_INDEX = range(7, 50)  # its columns are floats, which cannot run on to another page
_MOST_SUGGESTIONS = 8


class References:
    """`page_of` gives each anchor's page. A zine with no page numbers, such as a web page, passes None."""

    def __init__(self, writer: ChapterWriter, page_of: Mapping[str, int] | None) -> None:
        self._printer, self._writer, self._anchors, self._page_of = writer.printer, writer, writer.anchors, page_of

    def fill_in(self, html: str, chapter: Chapter) -> str:
        """Some of a chapter's HTML, finished. Warns of links that lead nowhere, and prints only their words."""
        broken: list[tuple[str, int]] = []

        def finish_link(match: re.Match[str]) -> str:
            target, line, words = match.groups()
            if anchor := self._anchors.find(target, chapter.file.name):
                return self._link(anchor, words)
            if line:
                named_chapter, _, name = target.partition("#")
                broken.append((name or named_chapter, int(line)))
            return words

        html = LINK.sub(finish_link, html)
        if broken:
            self._warn_of(broken, chapter)
        if PLACEHOLDERS["contents"] in html:
            html = html.replace(PLACEHOLDERS["contents"], self._contents())
        if PLACEHOLDERS["index"] in html:
            html = html.replace(PLACEHOLDERS["index"], self._index())
        return html

    def page_number(self, anchor: str) -> str:
        """Empty in a zine that has no page numbers."""
        return "" if self._page_of is None else str(self._page_of.get(anchor, _UNKNOWN_PAGE))

    def _link(self, anchor: str, words: str) -> str:
        """A link with no words of its own takes its heading's."""
        words = words or escape(self._anchors.titles.get(anchor, ""))
        number = self.page_number(anchor)
        see_page = self._printer.wording.label("zine_see", n=number) if number else ""
        small_print = Markup("<small> {}</small>").format(see_page) if see_page else ""
        return f'<a class="see" href="#{anchor}">{words}{small_print}</a>'

    def _contents(self) -> str:
        listings = self._anchors.contents
        if len(listings) > _MOST_WITH_SECTIONS:
            listings = [listing for listing in listings if listing.level == 1]
        return self._render("contents", listings=listings, in_columns=len(listings) > _MOST_IN_ONE_COLUMN)

    def _index(self) -> str:
        listings = self._anchors.index
        columns: Sequence[Sequence[Listing]] = [listings] if listings else []
        if len(listings) in _TWO_COLUMN_INDEX:
            half = math.ceil(len(listings) / 2)
            columns = [listings[:half], listings[half:]]
        return self._render("index", columns=columns)

    def _render(self, template: str, **context: object) -> str:
        return self._writer.render(template, page_number=self.page_number, **context)

    def _warn_of(self, broken: Sequence[tuple[str, int]], chapter: Chapter) -> None:
        (name, line), *others = broken
        cause = f"there is no heading for `#{name}`"
        if others:
            cause += f", nor for {len(others)} more links in this chapter"
        fix = suggest(name, self._anchors.names, _MOST_SUGGESTIONS)
        self._printer.report.warn(cause, fix, Where(chapter.file.source, line, 1))
