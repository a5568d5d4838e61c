"""Writes a chapter's words as HTML. What the author typed is always text, but for a few harmless tags."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode
from markupsafe import escape

from generator.errors import InputError, Report, Where, refusal, suggest
from generator.files import is_file_in
from generator.game.wording import Wording
from generator.press.images import read_image
from generator.zine.manuscript.chapters import ChapterFile

_KEPT = {"b", "i", "u", "s", "em", "strong", "sub", "sup", "small", "kbd", "mark"}
_DROPPED = {"p", "div", "span", "a", "center", "details", "font", "section", "figure", "figcaption", "hr"}
_CELLS = {"table", "thead", "tbody", "tr", "td", "th", "ul", "ol", "li", "blockquote", "h1", "h2", "h3", "h4"}
LINK = re.compile(r'<a data-to="([^"]*)" data-line="(\d+)">(.*?)</a>', re.S)


def slug(text: str) -> str:
    """As GitHub makes a heading's anchor."""
    return re.sub(r"[^\w-]", "", "-".join(text.lower().split()))


@dataclass
class Words:
    file: ChapterFile
    wording: Wording
    report: Report
    notes: dict[int, SyntaxTreeNode] = field(default_factory=dict)
    anchors: list[str] = field(default_factory=list)  # that <a name> sets
    line: int = 1

    @property
    def where(self) -> Where:
        return Where(self.file.source, self.line, 1)

    def picture(self, address: str) -> Path | None:
        """Beside the chapter, or from the top of its hack."""
        paths = [folder / unquote(address) for folder in (self.file.path.parent, self.file.hack_folder)]
        if not (found := [path.resolve() for path in paths if is_file_in(path, self.file.hack_folder)]):
            self.report.warn(
                f"there is no picture `{unquote(address)[:80]}` in the hack",
                "copy it into the hack's art/ folder",
                self.where,
            )
            return None
        try:
            read_image(found[0])
        except InputError as error:
            raise refusal(error.problems[0].cause, error.problems[0].fix, self.where) from None
        return found[0]

    def image(self, address: str, alt: str, kind: str = "inline") -> str:
        if not (path := self.picture(address)):
            return f"<i>{escape(alt)}</i>"
        return f'<img class="{kind}" src="{path.as_uri()}" alt="{escape(alt or path.stem)}">'

    def _reference(self, text: str) -> str:
        labels = self.wording.hack.settings.labels
        try:
            if text.startswith("${label."):
                if (key := text[8:-1]) not in labels:
                    raise refusal(f"there is no label `{key}`", suggest(key, labels))
                return str(self.wording.html(labels[key], game=self.wording.hack.settings.name))
            return str(self.wording.html(f"… {text}", game=self.wording.hack.settings.name))[2:]
        except InputError as error:
            self.report.error(
                error.problems[0].cause, f"{error.problems[0].fix}; to print it as it is, write ${text}", self.where
            )
            return ""

    def _tag(self, markup: str) -> str:
        if not (match := re.match(r"<(/?)([A-Za-z]\w*)", markup)):
            return "" if markup.startswith("<!--") else str(escape(markup))
        closes, name = match[1], match[2].lower()
        attributes = {key.lower(): value for key, _, value in re.findall(r"""(\w+)\s*=\s*(["'])(.*?)\2""", markup)}
        if name == "img":
            return self.image(attributes.get("src", ""), attributes.get("alt", ""))
        if name == "br" or (name in ("tr", "li") and closes):
            return "<br>"
        if name == "summary":
            return "</b> " if closes else "<b>"
        if name in _KEPT:
            return f"<{closes}{name}>"
        if name not in (*_DROPPED, *_CELLS):
            return str(escape(markup))
        if anchor := slug(attributes.get("id") or attributes.get("name") or ""):
            self.anchors.append(anchor)
            return f'<span id="{self.file.name}--{anchor}"></span>'
        return " " * (name != "span")

    def _link(self, node: SyntaxTreeNode) -> str:
        address, text = unquote(str(node.attrs["href"])), self.html(node.children)
        if match := re.fullmatch(r"(?:\./)?(?:(?:[\d.]+[-_ ])?([^/:#]+)\.md)?(?:#(.*))?", address):
            return f'<a data-to="{slug(match[2] or match[1] or "")}" data-line="{self.line}">{text}</a>'
        return f'<a href="{escape(node.attrs["href"])}">{text}</a>' if re.match(r"https?:|mailto:", address) else text

    def _footnote(self, node: SyntaxTreeNode) -> str:
        # Taking it out keeps a note that cites itself from going round for ever.
        if not (note := self.notes.pop(node.meta["id"], None)):
            return ""
        try:
            inlines = (each for each in note.walk() if each.type in ("inline", "fence", "code_block"))
            return f'<span class="footnote">{" ".join(self.html([each]) for each in inlines)}</span>'
        finally:
            self.notes[node.meta["id"]] = note

    def _node(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "softbreak" | "hardbreak":
                self.line += 1
                return "<br>" if node.type == "hardbreak" else " "
            case "reference":
                return self._reference(node.content)
            case "html_inline":
                return self._tag(node.content)
            case "image":
                return self.image(str(node.attrs["src"]), node.content)
            case "link":
                return self._link(node)
            case "footnote_ref":
                return self._footnote(node)
            case "code_inline":
                return f"<code>{escape(node.content)}</code>"
            case "em" | "strong" | "s":
                return f"<{node.tag}>{self.html(node.children)}</{node.tag}>"
        return self.html(node.children) if node.type == "inline" else str(escape(node.content))

    def html(self, nodes: Iterable[SyntaxTreeNode]) -> str:
        return "".join(map(self._node, nodes))
