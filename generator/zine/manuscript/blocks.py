"""Turns a chapter's Markdown into blocks: HTML, headings, pictures and live parts of the hack."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from generator.errors import InputError, Report, Source, Where, refusal, suggest
from generator.yaml.read import parse
from generator.zine.manuscript.block_html import block_html, table_html
from generator.zine.manuscript.chapters import ChapterFile
from generator.zine.manuscript.directives import Directives, Live
from generator.zine.manuscript.inline import InlineWriter, slug
from generator.zine.manuscript.syntax import parser

# Two kinds of directive enclose text, up to a line that says `:::`. A box frames it, and has this CSS class.
BOXES = {"sidebar": "sidebar", "aloud": "aloud", "read-aloud": "aloud", "readaloud": "aloud"}
# A flow sets it in two columns, or across the page.
FLOWS = ("columns", "wide")
# The size that may follow a picture: the "{wide}" or "{ .wide }" of "![A map](map.png){wide}".
_PICTURE_SIZE = re.compile(r"\s*\{\s*\.?(?P<size>wide|full|full-bleed|bleed|left|right)\s*\}\s*")
_FULL_PAGE_SIZES = ("full", "full-bleed", "bleed")
_KINDS_THAT_TAKE_PAGES = ("sheets", "adventure", "notes", "contents", "page")
_KINDS_THAT_FIT_A_COLUMN = ("rules", "briefs", "kits", "creation", "page")
_KINDS_THAT_A_GAME_MAY_LACK = ("kits", "tables")


class Heading(NamedTuple):
    level: int  # 1 for a chapter's title
    html: str
    anchor: str


class FullPage(NamedTuple):
    """A picture that fills a page."""

    path: Path
    alt: str


Content = str | Heading | Live | FullPage  # a string is HTML


class Block(NamedTuple):
    """One thing at the top level of a chapter, such as a paragraph, a table or a directive."""

    content: Content
    is_narrow: bool = False  # it runs in two columns


@dataclass
class Chapter:
    file: ChapterFile
    blocks: list[Block] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)  # that the author set with <a name="…">


class _OpenDirective(NamedTuple):
    """A box or a flow whose closing line has not been reached."""

    name: str
    where: Where


def read_chapters(files: list[ChapterFile], directives: Directives, report: Report) -> Iterator[Chapter]:
    """The chapter in each file, but for those with nothing to print. Faults go in the report."""
    for file in files:
        chapter = _ChapterReader(file, directives, report).read()
        if chapter.blocks:
            yield chapter


def _places_only_what_the_game_lacks(blocks: list[Block]) -> bool:
    """Whether there is nothing under a chapter's headings but, say, the Kits of a game that has none."""
    body = [block.content for block in blocks if not isinstance(block.content, Heading)]
    return bool(body) and all(
        isinstance(content, Live) and content.kind in _KINDS_THAT_A_GAME_MAY_LACK and not content.parts
        for content in body
    )


class _ChapterReader:
    """Goes down one file, and keeps track of the boxes and flows that are open."""

    def __init__(self, file: ChapterFile, directives: Directives, report: Report) -> None:
        self.file = file
        self.directives = directives
        self.report = report
        self.inline = InlineWriter(file, directives.wording, report)
        self.blocks: list[Block] = []
        self.open_directives: list[_OpenDirective] = []
        self.follows_a_live_part = False
        # The front matter may set these two.
        self.title = ""
        self.has_two_columns = False

    def read(self) -> Chapter:
        root = SyntaxTreeNode(parser().parse(self.file.source.text))
        self.inline.footnotes = {node.meta["id"]: node for node in root.walk() if node.type == "footnote"}
        for node in root.children:
            try:
                if node.type == "front_matter":
                    self._read_front_matter(node)
                elif node.type != "footnote_block":  # each note is written where it is cited
                    self._add_block(node)
            except InputError as error:
                self.report.errors += error.problems
        for name, where in self.open_directives:
            self.report.error(f"this `{name}` is never closed", "end it with a line that says `:::`", where)
        self._add_missing_title()
        if _places_only_what_the_game_lacks(self.blocks):
            self.blocks.clear()
        return Chapter(self.file, self.blocks, self.inline.anchors)

    def _read_front_matter(self, node: SyntaxTreeNode) -> None:
        try:
            typed = parse(Source("", node.content), Report())
        except InputError:
            cause = "the lines between the first two `---` are not settings, and are left out"
            self.report.warn(cause, at=self.inline.where)
            return
        settings = {key.lower(): value for key, value in typed.items()}
        title = settings.get("title")
        self.title = title if isinstance(title, str) else ""
        columns = settings.get("columns", "1")
        if columns not in ("1", "2"):
            self.report.error(f"a chapter cannot have `{columns}` columns", "use 1 or 2", self.inline.where)
        self.has_two_columns = columns == "2"

    def _add_missing_title(self) -> None:
        """Heads a chapter that has no title with the front matter's, or with its file's name if it starts with text."""
        contents = [block.content for block in self.blocks]
        if any(isinstance(content, Heading) and content.level == 1 for content in contents):
            return
        title = self.title
        if not title:
            if not contents or not isinstance(contents[0], str | Heading):
                return
            title = self.directives.hack.grammar.apply("cap", self.file.name.replace("-", " "))
        self.blocks.insert(0, Block(Heading(1, escape(title), slug(title))))

    @property
    def _is_in_a_box(self) -> bool:
        return any(directive.name in BOXES for directive in self.open_directives)

    @property
    def _is_in_columns(self) -> bool:
        """The innermost open flow decides, or else the front matter."""
        flows = [directive.name for directive in self.open_directives if directive.name in FLOWS]
        return flows[-1] == "columns" if flows else self.has_two_columns

    def _add_block(self, node: SyntaxTreeNode) -> None:
        self.inline.move_to(node)
        # These are asked first, because the block may itself open or close a box or a flow.
        was_in_a_box, was_in_columns = self._is_in_a_box, self._is_in_columns
        content, needs_full_width = self._read_content(node)
        self.follows_a_live_part = isinstance(content, Live)
        if not content:
            return
        # All of a box stays in the columns that it opened in.
        is_narrow = self.blocks[-1].is_narrow if was_in_a_box else was_in_columns and not needs_full_width
        self.blocks.append(Block(content, is_narrow))

    def _read_content(self, node: SyntaxTreeNode) -> tuple[Content, bool]:
        """What a block holds, and whether that needs the page's whole width."""
        if node.type == "directive":
            content = self._read_directive(node)
            return content, isinstance(content, Live) and content.kind not in _KINDS_THAT_FIT_A_COLUMN
        if node.type == "heading":
            level = int(node.tag.removeprefix("h"))
            html = self.inline.html(node.children)
            return Heading(level, html, slug(Markup(html).striptags())), level == 1
        if node.type == "table":
            return table_html(node, self.inline)
        if node.type == "paragraph" and (figure := self._read_figure(node)):
            return figure
        return block_html(node, self.inline), False

    def _read_figure(self, paragraph: SyntaxTreeNode) -> tuple[str | FullPage, bool] | None:
        """As `_read_content`, for a paragraph that holds only a picture and its size. Any other gives None."""
        nodes = paragraph.children[0].children
        if not nodes or nodes[0].type != "image":
            return None
        image, *rest = nodes
        size = "figure"
        if rest:
            match = _PICTURE_SIZE.fullmatch("".join(node.content or " " for node in rest))
            if not match:
                return None
            size = match["size"]
        address, alt = str(image.attrs["src"]), image.content
        if size in _FULL_PAGE_SIZES and not self._is_in_a_box:
            path = self.inline.find_picture(address)
            if path:
                return FullPage(path, alt or path.stem), True
        title = image.attrs.get("title")
        caption = f"<figcaption>{escape(title)}</figcaption>" if title else ""
        picture = self.inline.image_html(address, alt, css_class="")
        return f'<figure class="{size}">{picture}{caption}</figure>', size == "wide"

    def _read_directive(self, node: SyntaxTreeNode) -> str | Live:
        """The live part that a directive places, or the HTML (if any) that opens or closes a box."""
        name, arguments, where = node.info, node.content, self.inline.where
        if not name:
            return self._close_directive(where)
        if name in BOXES or name in FLOWS:
            return self._open_directive(name, arguments, where)
        if name not in self.directives.known:
            fix = suggest(name, [*self.directives.known, *BOXES, *FLOWS], most=30)
            raise refusal(f"there is no directive `{name}`", fix, where)
        live = self.directives.place(name, arguments, where)
        if self._is_in_a_box and live.kind in _KINDS_THAT_TAKE_PAGES:
            cause = f"`{name}` takes whole pages, so it cannot stand in a box"
            raise refusal(cause, "close the box above with `:::`", where)
        return live

    def _open_directive(self, name: str, title_markdown: str, where: Where) -> str:
        self.open_directives.append(_OpenDirective(name, where))
        title = self.inline.html(SyntaxTreeNode(parser().parseInline(title_markdown)).children)
        if name in FLOWS:
            return ""
        title_html = f'<p class="title">{title}</p>' if title else ""
        return f'<aside class="{BOXES[name]}">{title_html}'

    def _close_directive(self, where: Where) -> str:
        if self.open_directives:
            closed = self.open_directives.pop()
            return "</aside>" if closed.name in BOXES else ""
        # A live part needs no closing line, but one does no harm.
        if not self.follows_a_live_part:
            self.report.error("this closes nothing", "delete it, or open a box above, as in `::: sidebar`", where)
        return ""
