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

# A link within the zine, as it is written until every heading is known. Its groups are the target, line and words.
LINK = re.compile(r'<a data-to="([^"]*)" data-line="(\d+)">(.*?)</a>', re.DOTALL)
_KEPT_TAGS = {"b", "i", "u", "s", "em", "strong", "sub", "sup", "small", "kbd", "mark"}
# These are dropped, and the words inside them are kept.
_DROPPED_TAGS = {
    *("p", "div", "span", "a", "center", "details", "font", "section", "figure", "figcaption", "hr"),
    *("table", "thead", "tbody", "tr", "td", "th", "ul", "ol", "li", "blockquote", "h1", "h2", "h3", "h4"),
}
_TAG_START = re.compile(r"<(?P<slash>/?)(?P<name>[A-Za-z]\w*)")
# src="map.png", or the same in single quotes.
_ATTRIBUTE = re.compile(r"""(?P<name>\w+)\s*=\s*(?P<quote>["'])(?P<value>.*?)(?P=quote)""")
# An address within the zine: "#the-quay", "fog.md" or "./15-fog.md#the-quay".
_INTERNAL_ADDRESS = re.compile(
    r"""
    (?:\./)?
    (?: (?:[\d.]+[-_ ])? (?P<chapter>[^/:\#]+) \.md )?
    (?: \# (?P<heading>.*) )?
    """,
    re.VERBOSE,
)
_LABEL_START = "${label."
_MID_SENTENCE = "… "  # put before a reference, so that it does not get the capital that starts a sentence


def slug(text: str) -> str:
    """A heading's anchor, as GitHub makes it: "What's Next?" gives "whats-next"."""
    hyphenated = "-".join(text.lower().split())
    return re.sub(r"[^\w-]", "", hyphenated)


@dataclass
class InlineWriter:
    """Writes the text inside one chapter's blocks, and keeps count of the line that it has reached, for messages."""

    file: ChapterFile
    wording: Wording
    report: Report
    footnotes: dict[int, SyntaxTreeNode] = field(default_factory=dict)  # by the parser's id
    anchors: list[str] = field(default_factory=list)  # that <a name="…"> has set so far
    line: int = 1

    @property
    def where(self) -> Where:
        return Where(self.file.source, self.line, 1)

    def move_to(self, block: SyntaxTreeNode) -> None:
        """Points later messages at a block's first line."""
        if block.map:
            self.line = block.map[0] + 1

    def html(self, nodes: Iterable[SyntaxTreeNode]) -> str:
        return "".join(map(self._node_html, nodes))

    def find_picture(self, address: str) -> Path | None:
        """A picture's file, looked for beside the chapter and then from the top of its hack. Warns if there is none."""
        name = unquote(address)
        for folder in (self.file.path.parent, self.file.hack_folder):
            if is_file_in(folder / name, self.file.hack_folder):
                path = (folder / name).resolve()
                self._refuse_if_unreadable(path)
                return path
        cause = f"there is no picture `{name[:80]}` in the hack"
        self.report.warn(cause, "copy it into the hack's art/ folder", self.where)
        return None

    def _refuse_if_unreadable(self, picture: Path) -> None:
        try:
            read_image(picture)
        except InputError as error:
            problem = error.problems[0]
            raise refusal(problem.cause, problem.fix, self.where) from None

    def image_html(self, address: str, alt: str, css_class: str = "inline") -> str:
        """An <img>; or the picture's description in italics, if its file is missing."""
        path = self.find_picture(address)
        if not path:
            return f"<i>{escape(alt)}</i>"
        return f'<img class="{css_class}" src="{path.as_uri()}" alt="{escape(alt or path.stem)}">'

    def _node_html(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "inline":
                return self.html(node.children)
            case "softbreak" | "hardbreak":
                self.line += 1
                return "<br>" if node.type == "hardbreak" else " "
            case "reference":
                return self._reference_html(node.content)
            case "html_inline":
                return self._tag_html(node.content)
            case "image":
                return self.image_html(str(node.attrs["src"]), node.content)
            case "link":
                return self._link_html(node)
            case "footnote_ref":
                return self._footnote_html(node.meta["id"])
            case "code_inline":
                return f"<code>{escape(node.content)}</code>"
            case "em" | "strong" | "s":
                return f"<{node.tag}>{self.html(node.children)}</{node.tag}>"
        return str(escape(node.content))

    def _reference_html(self, reference: str) -> str:
        """What a `${…}` stands for: one of the game's words, or with `${label.key}` one of its labels."""
        settings = self.wording.hack.settings
        try:
            if reference.startswith(_LABEL_START):
                key = reference.removeprefix(_LABEL_START).removesuffix("}")
                if key not in settings.labels:
                    raise refusal(f"there is no label `{key}`", suggest(key, settings.labels))
                return str(self.wording.html(settings.labels[key], game=settings.name))
            html = str(self.wording.html(_MID_SENTENCE + reference, game=settings.name))
            return html[len(_MID_SENTENCE) :]
        except InputError as error:
            problem = error.problems[0]
            self.report.error(problem.cause, f"{problem.fix}; to print it as it is, write ${reference}", self.where)
            return ""

    def _tag_html(self, typed: str) -> str:
        """What stands in for a tag that the author typed. None of its attributes is passed on as it is."""
        tag = _TAG_START.match(typed)
        if not tag:
            is_comment = typed.startswith("<!--")
            return "" if is_comment else str(escape(typed))
        name, slash = tag["name"].lower(), tag["slash"]
        attributes = {each["name"].lower(): each["value"] for each in _ATTRIBUTE.finditer(typed)}
        if name == "img":
            return self.image_html(attributes.get("src", ""), attributes.get("alt", ""))
        if name == "br" or (slash and name in ("tr", "li")):
            return "<br>"
        if name == "summary":
            return "</b> " if slash else "<b>"
        if name in _KEPT_TAGS:
            return f"<{slash}{name}>"
        if name not in _DROPPED_TAGS:
            return str(escape(typed))  # such as "<your name>"
        anchor = slug(attributes.get("id") or attributes.get("name") or "")
        if anchor:
            self.anchors.append(anchor)
            return f'<span id="{self.file.name}--{anchor}"></span>'
        return "" if name == "span" else " "

    def _link_html(self, link: SyntaxTreeNode) -> str:
        """A link within the zine, or to the web or an e-mail address. Any other is only its words."""
        href = str(link.attrs["href"])
        address = unquote(href)
        words = self.html(link.children)
        if internal := _INTERNAL_ADDRESS.fullmatch(address):
            target = slug(internal["heading"] or internal["chapter"] or "")
            return f'<a data-to="{target}" data-line="{self.line}">{words}</a>'
        if address.startswith(("http:", "https:", "mailto:")):
            return f'<a href="{escape(href)}">{words}</a>'
        return words

    def _footnote_html(self, note_id: int) -> str:
        # Taking it out keeps a note that cites itself from going round for ever.
        note = self.footnotes.pop(note_id, None)
        if note is None:
            return ""
        try:
            texts = [self._node_html(node) for node in note.walk() if node.type in ("inline", "fence", "code_block")]
        finally:
            self.footnotes[note_id] = note
        return f'<span class="footnote">{" ".join(texts)}</span>'
