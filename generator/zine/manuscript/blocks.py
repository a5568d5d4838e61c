"""Turns a chapter's Markdown into blocks: HTML, headings, pictures and live parts of the hack."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from generator.errors import InputError, Report, Source, Where, refusal, suggest
from generator.files import read_own
from generator.yaml.read import parse
from generator.zine.manuscript.block_html import ANCHORS_START, block_html, is_blank, read_rows
from generator.zine.manuscript.chapters import ChapterFile
from generator.zine.manuscript.directives import Directives, Live
from generator.zine.manuscript.embeds import embedded_blocks
from generator.zine.manuscript.homebrewery import is_brew
from generator.zine.manuscript.inline import InlineWriter
from generator.zine.manuscript.links import OwnAnchor, slug
from generator.zine.manuscript.own_files import OwnFiles
from generator.zine.manuscript.pictures import FULL_PAGE_PLACES, img_html, read_request
from generator.zine.manuscript.remarks import without_remarks
from generator.zine.manuscript.syntax import parse_chapter, parse_line
from generator.zine.manuscript.table_html import RollingTable, as_rolling_table, table_html

# Two kinds of directive enclose text, up to a line that says `:::`. A box frames it, and has this CSS class.
BOXES = {"sidebar": "sidebar", "aloud": "aloud", "read-aloud": "aloud", "readaloud": "aloud"}
# A flow sets it in two columns, or across the page.
FLOWS = ("columns", "wide")
# In one chapter. Notes that embed each other could otherwise multiply without end.
_MOST_EMBEDS = 200
_MOST_EMBEDDED_LETTERS = 1_000_000
_DEEPEST_EMBED = 5
_KINDS_THAT_TAKE_PAGES = ("sheets", "adventure", "notes", "contents", "page")
_KINDS_THAT_FIT_A_COLUMN = ("rules", "briefs", "kits", "creation", "page")
_KINDS_THAT_A_GAME_MAY_LACK = ("kits", "tables")


class Heading(NamedTuple):
    level: int  # 1 for a chapter's title
    html: str
    anchor: str


class FullPage(NamedTuple):
    """A picture that fills a page."""

    address: str  # a file: or data: URL
    alt: str


Content = str | Heading | Live | FullPage | RollingTable  # a string is HTML


class Block(NamedTuple):
    """One thing at the top level of a chapter, such as a paragraph, a table or a directive."""

    content: Content
    is_narrow: bool = False  # it runs in two columns


# Another editor's page break. Unlike `::page`, it is left out where it would make an empty page.
OPTIONAL_PAGE_BREAK = Block(Live("page"))


@dataclass
class Chapter:
    file: ChapterFile
    blocks: list[Block] = field(default_factory=list)
    anchors: list[OwnAnchor] = field(default_factory=list)


class _OpenDirective(NamedTuple):
    """A box or a flow whose closing line has not been reached."""

    name: str
    where: Where
    has_a_closing_line: bool = True  # a callout, say, has none


def read_chapters(files: list[ChapterFile], directives: Directives, report: Report) -> Iterator[Chapter]:
    """The chapter in each file, but for those with nothing to print. Faults go in the report."""
    for file in files:
        chapter = _ChapterReader(file, directives, report).read()
        if chapter.blocks:
            yield chapter


def live_parts(chapters: Sequence[Chapter]) -> list[Live]:
    """All that the chapters' directives place."""
    return [block.content for chapter in chapters for block in chapter.blocks if isinstance(block.content, Live)]


def kinds_placed(chapters: Sequence[Chapter]) -> set[str]:
    return {live.kind for live in live_parts(chapters)}


def _places_only_what_the_game_lacks(blocks: list[Block]) -> bool:
    """Whether there is nothing under a chapter's headings but, say, the Kits of a game that has none."""
    body = [block.content for block in blocks if not isinstance(block.content, Heading)]
    return bool(body) and all(
        isinstance(content, Live) and content.kind in _KINDS_THAT_A_GAME_MAY_LACK and not content.parts
        for content in body
    )


def _takes_whole_pages(content: Content) -> bool:
    return isinstance(content, FullPage) or (isinstance(content, Live) and content.kind in ("sheets", "notes", "page"))


def _only_picture(block: SyntaxTreeNode) -> SyntaxTreeNode | None:
    """The picture that is all there is in a paragraph or a heading, though it may be in bold."""
    nodes = [node for node in block.children if node.type not in ("text", "softbreak") or node.content.strip()]
    if len(nodes) != 1 or nodes[0].type not in ("image", "inline", "strong", "em"):
        return None
    return nodes[0] if nodes[0].type == "image" else _only_picture(nodes[0])


def _is_a_list_of_headings(block: SyntaxTreeNode) -> bool:
    """Google Docs writes a numbered heading as an item of a list: "1. # The quay"."""
    return block.type == "ordered_list" and all(
        item.children and item.children[0].type == "heading" for item in block.children
    )


class _ChapterReader:
    """Goes down one file, and keeps track of the boxes and flows that are open."""

    def __init__(self, file: ChapterFile, directives: Directives, report: Report) -> None:
        self.file = file
        self.directives = directives
        self.report = report
        self.inline = InlineWriter(file, directives.wording, report, OwnFiles(file.hack_folder))
        self.is_brew = is_brew(file.source.text)
        self.blocks: list[Block] = []
        self.open_directives: list[_OpenDirective] = []
        self.follows_a_live_part = False
        self.wants_a_new_page = False
        self.waiting_anchors = ""
        self.embedding: list[tuple[Path, str]] = []  # the notes that are being read, each with the part asked for
        self.embed_count = self.embedded_letters = 0
        # The front matter may set these two.
        self.title = ""
        self.has_two_columns = False

    def read(self) -> Chapter:
        root, self.inline.line_numbers = self._parse(self.file.source)
        self._add_all(root.children)
        self._report_unclosed(self.open_directives)
        if self.waiting_anchors and self.blocks:
            self._place_waiting_anchors()
        self._add_missing_title()
        if _places_only_what_the_game_lacks(self.blocks):
            self.blocks.clear()
        return Chapter(self.file, self.blocks, list(self.inline.anchors.values()))

    def _parse(self, source: Source) -> tuple[SyntaxTreeNode, list[int]]:
        """A file's blocks and the numbers of its lines. Its footnotes go to the writer."""
        public = without_remarks(source.text)
        if public.unclosed_line:
            cause = "this remark is never closed, so the rest of the file is left out"
            self.report.warn(cause, "end it with `%%`, or a comment with `-->`", Where(source, public.unclosed_line, 1))
        root = parse_chapter(public.text, self.is_brew)
        self.inline.footnotes = {node.meta["id"]: node for node in root.walk() if node.type == "footnote"}
        return root, public.line_numbers

    def _add_all(self, nodes: Sequence[SyntaxTreeNode]) -> None:
        for node in nodes:
            self.inline.move_to(node)
            try:
                if node.type == "front_matter":
                    self._read_front_matter(node)
                elif node.type == "box":
                    self._add_box(node)
                elif node.type == "page_break":
                    self.wants_a_new_page = not self._is_in_a_box
                elif node.type == "paragraph" and any(each.type == "embed" for each in node.children[0].children):
                    self._add_paragraph_with_embeds(node)
                elif _is_a_list_of_headings(node):
                    self._add_numbered_headings(node)
                elif node.type != "footnote_block":  # each note is written where it is cited
                    self._add_block(node)
            except InputError as error:
                self.report.errors += error.problems

    def _report_unclosed(self, directives: Sequence[_OpenDirective]) -> None:
        for name, where, _ in directives:
            self.report.error(f"this `{name}` is never closed", "end it with a line that says `:::`", where)

    def _add_box(self, box: SyntaxTreeNode) -> None:
        """Adds a callout or another editor's box, as if it were between `::: sidebar` and `:::`."""
        is_framed, depth = box.info in BOXES, len(self.open_directives)
        if is_framed:
            self._append(f'<aside class="{BOXES[box.info]}">', self._would_be_narrow())
        self.open_directives.append(_OpenDirective(box.info, self.inline.where, has_a_closing_line=False))
        self._add_all(box.children)
        self._report_unclosed(self.open_directives[depth + 1 :])
        if is_framed:
            self._append("</aside>", self._would_be_narrow())
        del self.open_directives[depth:]

    def _add_numbered_headings(self, numbered_list: SyntaxTreeNode) -> None:
        for number, item in enumerate(numbered_list.children, int(numbered_list.attrs.get("start", 1))):
            item.children[0].meta["number"] = f"{number}. "
            self._add_all(item.children)

    def _add_paragraph_with_embeds(self, paragraph: SyntaxTreeNode) -> None:
        for is_embed, nodes in groupby(paragraph.children[0].children, lambda node: node.type == "embed"):
            if is_embed:
                for embed in nodes:
                    self._add_embed(embed)
            elif words := self.inline.html(list(nodes)).strip():
                self._append(f"<p>{words}</p>", self._would_be_narrow())

    def _add_embed(self, embed: SyntaxTreeNode) -> None:
        """Adds the note, or the part of one, that `![[Note#Heading]]` names. Faults in it are shown at the embed."""
        name, *parts = embed.info.split("#")
        part = parts[-1] if parts else ""
        outer, where = self.inline, self.inline.where
        path = outer.files.find(f"{name.removesuffix('.md')}.md", outer.file.path) if name else outer.file.path
        if path and path.suffix == ".md" and (path, part) not in self.embedding:
            source = read_own(path, self.file.hack_folder, self.directives.hack.layers[-1].encoding)
            self._count_embed(source)
            self.inline = replace(outer, file=replace(self.file, path=path), line_numbers=[where.line])
            self.embedding.append((path, part))
            root, _ = self._parse(source)
            blocks = embedded_blocks(root, part)
            self._add_all(blocks)
            self.embedding.pop()
            self.inline = outer
            if blocks:
                return
        self._append(f"<p>{outer.html([embed])}</p>", self._would_be_narrow())  # which warns, and makes a link

    def _count_embed(self, note: Source) -> None:
        self.embed_count += 1
        self.embedded_letters += len(note.text)
        is_too_much = self.embed_count > _MOST_EMBEDS or self.embedded_letters > _MOST_EMBEDDED_LETTERS
        if is_too_much or len(self.embedding) >= _DEEPEST_EMBED:
            raise refusal("this chapter embeds too much", "make some of the notes chapters", self.inline.where)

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
            if not contents or not isinstance(contents[0], str | Heading | RollingTable):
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

    def _would_be_narrow(self, needs_full_width: bool = False) -> bool:
        # All of a box stays in the columns that it opened in.
        return self.blocks[-1].is_narrow if self._is_in_a_box else self._is_in_columns and not needs_full_width

    def _add_block(self, node: SyntaxTreeNode) -> None:
        # These are asked first, because the block may itself open or close a box or a flow.
        narrow_if_it_fits, narrow_if_wide = self._would_be_narrow(), self._would_be_narrow(needs_full_width=True)
        content, needs_full_width = self._read_content(node)
        self.follows_a_live_part = isinstance(content, Live)
        if content:
            self._append(content, narrow_if_wide if needs_full_width else narrow_if_it_fits)

    def _append(self, content: Content, is_narrow: bool) -> None:
        """Another editor's page break is made only here, where it is known that it would leave no page empty."""
        if isinstance(content, str) and content.startswith(ANCHORS_START):
            self.waiting_anchors += content
            return
        if self.wants_a_new_page and self.blocks:
            is_title = isinstance(content, Heading) and content.level == 1
            if not (is_title or _takes_whole_pages(content) or _takes_whole_pages(self.blocks[-1].content)):
                self.blocks.append(OPTIONAL_PAGE_BREAK)
        self.wants_a_new_page = False
        self.blocks.append(Block(content, is_narrow))
        self._place_waiting_anchors()

    def _place_waiting_anchors(self) -> None:
        """An anchor on a line of its own goes into the block after it. Before a title, it would take a page."""
        if not self.waiting_anchors:
            return
        anchors = self.waiting_anchors.replace(ANCHORS_START, "").replace("</div>", "")
        self.waiting_anchors = ""
        content, is_narrow = self.blocks[-1]
        if isinstance(content, Heading):
            self.blocks[-1] = Block(content._replace(html=anchors + content.html), is_narrow)
        elif not _takes_whole_pages(content):
            self.blocks.insert(-1, Block(f"{ANCHORS_START}{anchors}</div>", is_narrow))

    def _read_content(self, node: SyntaxTreeNode) -> tuple[Content, bool]:
        """What a block holds, and whether that needs the page's whole width."""
        if node.type == "directive":
            content = self._read_directive(node)
            return content, isinstance(content, Live) and content.kind not in _KINDS_THAT_FIT_A_COLUMN
        if node.type in ("paragraph", "heading") and (image := _only_picture(node)):
            return self._read_figure(image)
        if node.type == "heading":
            return self._read_heading(node)
        if node.type == "table":
            rows = read_rows(node, self.inline)
            html, is_wide = table_html(rows)
            return as_rolling_table(rows, html) or html, is_wide
        return block_html(node, self.inline), False

    def _read_heading(self, node: SyntaxTreeNode) -> tuple[Content, bool]:
        html = self.inline.html(node.children).strip()
        if is_blank(html):
            return f"{ANCHORS_START}{html}</div>", False
        level = int(node.tag.removeprefix("h"))
        if self._is_in_a_box or self.embedding:
            level = max(level, 2)  # a title would start a page
        return Heading(level, node.meta.get("number", "") + html, slug(Markup(html).striptags())), level == 1

    def _read_figure(self, image: SyntaxTreeNode) -> tuple[str | FullPage, bool]:
        request = read_request(image)
        picture = self.inline.find_picture(request.address)
        if picture and request.place in FULL_PAGE_PLACES and not self._is_in_a_box:
            return FullPage(picture.address, request.alt or picture.name), True
        style = ""
        if request.place in ("left", "right") and request.size.startswith("width"):
            style, request = f' style="{request.size}"', request._replace(size="width:100%")
        html = img_html(picture, request, css_class="") if picture else f"<i>{escape(request.alt)}</i>"
        caption = f"<figcaption>{escape(request.caption)}</figcaption>" if request.caption else ""
        css_class = request.place if request.place in ("wide", "left", "right") else "figure"
        return f'<figure class="{css_class}"{style}>{html}{caption}</figure>', request.place == "wide"

    def _read_directive(self, node: SyntaxTreeNode) -> str | Live:
        """The live part that a directive places, or the HTML (if any) that opens or closes a box."""
        name, arguments, where = node.info, node.content, self.inline.where
        if not name:
            return self._close_directive(where)
        if name in BOXES or name in FLOWS:
            return self._open_directive(name, arguments, where)
        if name not in self.directives.known:
            if self.is_brew:  # where this is the definition of the term on the line above
                return f"<p>{self.inline.html(parse_line(node.markup.lstrip(': ')).children)}</p>"
            fix = suggest(name, [*self.directives.known, *BOXES, *FLOWS], most=30)
            raise refusal(f"there is no directive `{name}`", fix, where)
        live = self.directives.place(name, arguments, where)
        if self._is_in_a_box and live.kind in _KINDS_THAT_TAKE_PAGES:
            cause = f"`{name}` takes whole pages, so it cannot stand in a box"
            raise refusal(cause, "close the box above with `:::`", where)
        return live

    def _open_directive(self, name: str, title_markdown: str, where: Where) -> str:
        self.open_directives.append(_OpenDirective(name, where))
        title = self.inline.html(parse_line(title_markdown).children)
        if name in FLOWS:
            return ""
        title_html = f'<p class="title">{title}</p>' if title else ""
        return f'<aside class="{BOXES[name]}">{title_html}'

    def _close_directive(self, where: Where) -> str:
        if self.open_directives and self.open_directives[-1].has_a_closing_line:
            closed = self.open_directives.pop()
            return "</aside>" if closed.name in BOXES else ""
        # A live part needs no closing line, but one does no harm. In Homebrewery, colons are only a gap.
        if not self.follows_a_live_part and not self.is_brew:
            self.report.error("this closes nothing", "delete it, or open a box above, as in `::: sidebar`", where)
        return ""
