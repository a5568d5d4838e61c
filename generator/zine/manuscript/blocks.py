"""Turns a chapter's Markdown into blocks: HTML, headings, pictures and live parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from generator.errors import InputError, Report, Source, Where, refusal, suggest
from generator.yaml.read import parse
from generator.zine.manuscript.chapters import ChapterFile
from generator.zine.manuscript.inline import Words, slug
from generator.zine.manuscript.live import Directives, Live
from generator.zine.manuscript.syntax import parser

BOXES = {"sidebar": "sidebar", "aloud": "aloud", "read-aloud": "aloud", "readaloud": "aloud"}
FLOWS = ("columns", "wide")
_IMAGE_SIZES = re.compile(r"\s*\{\s*\.?(wide|full|full-bleed|bleed|left|right)\s*\}\s*")
_NARROW_TABLE = 34  # letters across, at most, for one of two columns


class Heading(NamedTuple):
    level: int
    html: str
    anchor: str


class FullPage(NamedTuple):
    path: Path
    alt: str


class Block(NamedTuple):
    content: str | Heading | Live | FullPage
    is_narrow: bool = False  # it runs in two columns


@dataclass
class Chapter:
    file: ChapterFile
    blocks: list[Block] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)


class _Writer:
    def __init__(self, file: ChapterFile, directives: Directives, report: Report) -> None:
        self.directives, self.report, self.chapter = directives, report, Chapter(file)
        self.words = Words(file, directives.wording, report)
        self.open: list[tuple[str, Where]] = []
        self.columns, self.title, self.follows_a_part = 1, "", False

    def _at(self, node: SyntaxTreeNode) -> None:
        self.words.line = node.map[0] + 1 if node.map else self.words.line

    def _front_matter(self, node: SyntaxTreeNode) -> None:
        try:
            keys = {key.lower(): value for key, value in parse(Source("", node.content), Report()).items()}
        except InputError:
            self.report.warn(
                "the lines between the first two `---` are not settings, and are left out", at=self.words.where
            )
            return
        self.title = keys["title"] if isinstance(keys.get("title"), str) else ""
        if (columns := keys.get("columns", "1")) not in ("1", "2"):
            self.report.error(f"a chapter cannot have `{columns}` columns", "use 1 or 2", self.words.where)
        self.columns = 2 if columns == "2" else 1

    def _table(self, node: SyntaxTreeNode) -> tuple[str, bool]:
        """Its HTML, and whether it needs the page's whole width."""
        rows = [
            [(self.words.html(cell.children), cell) for cell in row.children] for row in node.walk() if row.type == "tr"
        ]
        lengths = [max(len(Markup(text).striptags()) for text, _ in column) for column in zip(*rows, strict=True)]

        def line(cells: list[tuple[str, SyntaxTreeNode]], tag: str) -> str:
            styles = (
                f"{cell.attrs.get('style', '')};{'white-space:nowrap' * (most < 8)}"
                for (_, cell), most in zip(cells, lengths, strict=True)
            )
            return (
                "<tr>"
                + "".join(f'<{tag} style="{s}">{text}</{tag}>' for (text, _), s in zip(cells, styles, strict=True))
                + "</tr>"
            )

        head = f"<thead>{line(rows[0], 'th')}</thead>" if any(text for text, _ in rows[0]) else ""
        across = sum(min(most, 16) + 2 for most in lengths)
        kind = f"{'dense' * (across > 64)} {'short' * (len(rows) < 13 and max(lengths) < 60)}"
        return (
            f'<table class="{kind}">{head}<tbody>{"".join(line(row, "td") for row in rows[1:])}</tbody></table>',
            across > _NARROW_TABLE,
        )

    def _html(self, node: SyntaxTreeNode) -> str:
        self._at(node)
        inner = "" if node.type in ("table", "inline") else "".join(map(self._html, node.children))
        match node.type:
            case "inline":
                return self.words.html(node.children)
            case "table":
                return self._table(node)[0]
            case "fence" | "code_block":
                return f"<pre>{escape(node.content.rstrip())}</pre>"
            case "hr":
                return "<hr>"
            case "paragraph":
                return inner if node.hidden else f"<p>{inner}</p>" * bool(inner.strip())
            case "ordered_list":
                start = int(node.attrs.get("start", 1))
                return f'<ol style="counter-reset:list-item {start - 1}" start="{start}">{inner}</ol>'
            case "directive":
                self.report.error(
                    "a directive cannot stand inside a list or a quote", "start it at the left margin", self.words.where
                )
                return ""
        return f"<{node.tag}>{inner}</{node.tag}>"

    def _figure(self, node: SyntaxTreeNode) -> tuple[str | FullPage, bool] | None:
        """A picture that is a paragraph of its own."""
        image, *rest = node.children[0].children or [node]
        size = _IMAGE_SIZES.fullmatch("".join(each.content or " " for each in rest))
        if image.type != "image" or (rest and not size):
            return None
        kind, address = size[1] if size else "figure", str(image.attrs["src"])
        if kind in ("full", "full-bleed", "bleed") and not self._is_boxed and (path := self.words.picture(address)):
            return FullPage(path, image.content or path.stem), True
        caption = f"<figcaption>{escape(title)}</figcaption>" if (title := image.attrs.get("title")) else ""
        return (
            f'<figure class="{kind}">{self.words.image(address, image.content, "")}{caption}</figure>',
            kind == "wide",
        )

    @property
    def _is_boxed(self) -> bool:
        return any(name in BOXES for name, _ in self.open)

    def _directive(self, node: SyntaxTreeNode) -> str | Live:
        name, where = node.info, self.words.where
        if name in (*BOXES, *FLOWS):
            self.open.append((name, where))
            title = self.words.html(SyntaxTreeNode(parser().parseInline(node.content)).children[0].children)
            return (
                f'<aside class="{BOXES[name]}">' + f'<p class="title">{title}</p>' * bool(title)
                if name in BOXES
                else ""
            )
        if not name:
            if self.open:
                return "</aside>" * (self.open.pop()[0] in BOXES)
            if not self.follows_a_part:
                self.report.error("this closes nothing", "delete it, or open a box above, as in `::: sidebar`", where)
            return ""
        if name not in self.directives.known:
            raise refusal(
                f"there is no directive `{name}`", suggest(name, [*self.directives.known, *BOXES, *FLOWS], 30), where
            )
        live = self.directives.place(name, node.content, where)
        if self._is_boxed and live.kind in ("sheets", "adventure", "notes", "contents", "page"):
            raise refusal(
                f"`{name}` takes whole pages, so it cannot stand in a box", "close the box above with `:::`", where
            )
        return live

    def _add(self, node: SyntaxTreeNode) -> None:
        self._at(node)
        content: str | Heading | Live | FullPage
        is_wide, flow = False, next((name for name, _ in reversed(self.open) if name in FLOWS), "")
        was_boxed = self._is_boxed
        if node.type == "directive":
            content = self._directive(node)
            is_wide = isinstance(content, Live) and content.kind not in ("rules", "briefs", "kits", "creation", "page")
        elif node.type == "heading":
            html = self.words.html(node.children)
            content, is_wide = Heading(int(node.tag[1]), html, slug(Markup(html).striptags())), node.tag == "h1"
        elif node.type == "paragraph" and (figure := self._figure(node)):
            content, is_wide = figure
        elif node.type == "table":
            content, is_wide = self._table(node)
        else:
            content = self._html(node)
        self.follows_a_part = isinstance(content, Live)
        is_narrow = (flow == "columns" or (self.columns == 2 and flow != "wide")) and not is_wide
        if content:
            self.chapter.blocks.append(Block(content, self.chapter.blocks[-1].is_narrow if was_boxed else is_narrow))

    def write(self) -> Chapter:
        root = SyntaxTreeNode(parser().parse(self.chapter.file.source.text))
        self.words.notes = {node.meta["id"]: node for node in root.walk() if node.type == "footnote"}
        for node in root.children:
            try:
                if node.type == "front_matter":
                    self._front_matter(node)
                elif node.type != "footnote_block":
                    self._add(node)
            except InputError as error:
                self.report.errors += error.problems
        for name, where in self.open:
            self.report.error(f"this `{name}` is never closed", "end it with a line that says `:::`", where)
        self.chapter.anchors = self.words.anchors
        return self._titled(self.chapter)

    def _titled(self, chapter: Chapter) -> Chapter:
        contents = [block.content for block in chapter.blocks]
        has_title = any(isinstance(each, Heading) and each.level == 1 for each in contents)
        if not has_title and (self.title or any(isinstance(each, str | Heading) for each in contents[:1])):
            title = self.title or self.directives.hack.grammar.apply("cap", chapter.file.name.replace("-", " "))
            chapter.blocks.insert(0, Block(Heading(1, escape(title), slug(title))))
        # A chapter that only places what this game does not have, such as Kits, is left out.
        parts = [each for each in contents if not isinstance(each, Heading)]
        if parts and all(
            isinstance(each, Live) and each.kind in ("kits", "tables") and not each.parts for each in parts
        ):
            chapter.blocks.clear()
        return chapter


def read_chapters(files: list[ChapterFile], directives: Directives, report: Report) -> Iterator[Chapter]:
    for file in files:
        if (chapter := _Writer(file, directives, report).write()).blocks:
            yield chapter
