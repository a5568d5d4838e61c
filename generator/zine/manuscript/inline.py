"""Writes a chapter's words as HTML. What the author typed is always text, but for a few harmless tags."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode
from markupsafe import escape

from generator.errors import InputError, Report, Where, refusal, suggest
from generator.game.wording import Wording
from generator.zine.manuscript.attributes import tag_attributes
from generator.zine.manuscript.chapters import ChapterFile
from generator.zine.manuscript.html_tree import BLOCK_NAMES
from generator.zine.manuscript.links import OwnAnchor, is_internal, link_target, slug
from generator.zine.manuscript.own_files import OwnFiles
from generator.zine.manuscript.pictures import Picture, img_html, picture_in_address, picture_in_file, read_request

_KEPT_TAGS = {"b", "i", "u", "s", "em", "strong", "sub", "sup", "small", "kbd", "mark", "code"}
_SAME_AS = {"del": "s", "strike": "s", "ins": "u", "cite": "i", "tt": "code"}
# These are dropped, and the words inside them are kept.
_DROPPED_TAGS = {"span", "a", "font", "abbr", "big", "wbr", "nobr", "picture", "source"}
_TAG_START = re.compile(r"<(?P<slash>/?)(?P<name>[A-Za-z]\w*)")
_LINK_START = re.compile(r"<a\s[^>]*href", re.IGNORECASE)
_LINK_END = re.compile(r"</a\s*>", re.IGNORECASE)
# A line of the contents that Google Docs made ends in a tab and the page that it had there.
_OLD_PAGE_NUMBER = re.compile(r"\t\d+(?=(?:</\w+>)*$)")
_LINE_BREAKS = ("softbreak", "hardbreak")
_LABEL_START = "${label."
_MID_SENTENCE = "… "  # put before a reference, so that it does not get the capital that starts a sentence


@dataclass
class InlineWriter:
    """Writes the text inside one chapter's blocks, and keeps count of the line that it has reached, for messages."""

    file: ChapterFile
    wording: Wording
    report: Report
    files: OwnFiles
    line_numbers: Sequence[int] = (1,)  # in the file, of each line that the parser was given
    footnotes: dict[int | str, SyntaxTreeNode] = field(default_factory=dict)  # by the parser's id
    anchors: dict[str, OwnAnchor] = field(default_factory=dict)  # those set so far, by name
    line: int = 0  # as the parser counts

    @property
    def where(self) -> Where:
        return Where(self.file.source, self.line_numbers[min(self.line, len(self.line_numbers) - 1)], 1)

    def move_to(self, block: SyntaxTreeNode) -> None:
        """Points later messages at a block's first line."""
        if block.map:
            self.line = block.map[0]

    def html(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        """The tags of a typed link come as separate nodes, so its words are gathered here."""
        parts: list[str] = []
        href, first_of_link = None, 0

        def end_link() -> None:
            if href is not None:
                parts[first_of_link:] = [self._link_html(href, "".join(parts[first_of_link:]))]

        for node in nodes:
            tag = node.content if node.type == "html_inline" else ""
            if _LINK_START.match(tag) or _LINK_END.match(tag):
                end_link()
                href, first_of_link = tag_attributes(tag).get("href"), len(parts) + 1
            parts.append(self._node_html(node))
        end_link()
        return "".join(parts)

    def find_picture(self, address: str) -> Picture | None:
        """The picture that an address holds, or names in the hack. Warns if there is none."""
        is_inside = address.startswith("data:")
        try:
            if is_inside:
                return picture_in_address(address)
            if path := self.files.find(unquote(address), beside=self.file.path):
                return picture_in_file(path)
        except InputError as error:
            problem = error.problems[0]
            if not is_inside:
                raise refusal(problem.cause, problem.fix, self.where) from None
            self.report.warn(problem.cause, problem.fix, self.where)
            return None
        cause = f"there is no picture `{unquote(address)[:80]}` in the hack"
        self.report.warn(cause, "copy it into the hack's art/ folder", self.where)
        return None

    def _image_html(self, image: SyntaxTreeNode) -> str:
        """An <img>; or the picture's description in italics, if its file is missing."""
        request = read_request(image)
        picture = self.find_picture(request.address)
        if not picture:
            return f"<i>{escape(request.alt)}</i>"
        if request.place in ("left", "right"):
            css_class = f"picture {request.place}"
        elif request.size:
            css_class = "picture sized"
        elif picture.could_be_an_icon and not request.place and _is_among_words(image):
            css_class = "inline"
        else:
            css_class = "picture"
        caption = f'<span class="caption">{escape(request.caption)}</span>' if request.caption else ""
        return img_html(picture, request, css_class) + ("" if css_class == "inline" else caption)

    def _anchor_html(self, typed_name: str) -> str:
        name = slug(typed_name)
        if not name or name in self.anchors:
            return ""
        self.anchors[name] = OwnAnchor(name, f"{slug(self.file.name)}--{name}")
        return f'<span id="{self.anchors[name].html_id}"></span>'

    def _node_html(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "inline" | "span":
                return self.html(node.children)
            case "softbreak" | "hardbreak":
                self.line += 1
                return "<br>" if node.type == "hardbreak" else " "
            case "reference":
                return self._reference_html(node.content)
            case "html_inline":
                return self._tag_html(node.content)
            case "image":
                return self._image_html(node)
            case "link":
                return self._link_html(str(node.attrs["href"]), self.html(node.children))
            case "wikilink" | "embed":
                if node.type == "embed":
                    fix = "name a picture, or another note in the hack outside any list or table"
                    self.report.warn(f"`{node.info}` cannot be embedded here", fix, self.where)
                # A vault has many notes that are not in the book, so a link to one is no fault.
                return f'<a data-to="{link_target(node.info)}" data-line="">{escape(node.content)}</a>'
            case "anchor":
                return self._anchor_html(node.content)
            case "footnote_ref":
                return self._footnote_html(node.meta["id"])
            case "code_inline":
                return f"<code>{escape(node.content)}</code>"
            case "em" | "strong" | "s" | "mark":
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
        name = _SAME_AS.get(name, name)
        if name == "br" or (slash and name in ("tr", "li")):
            return "<br>"
        if name == "summary":
            return "</b> " if slash else "<b>"
        if name in _KEPT_TAGS:
            return f"<{slash}{name}>"
        if name not in _DROPPED_TAGS and name not in BLOCK_NAMES:
            return str(escape(typed))  # such as "<your name>"
        attributes = tag_attributes(typed)
        anchor = self._anchor_html(attributes.get("id") or attributes.get("name") or "")
        return anchor if name in _DROPPED_TAGS else f"{anchor} "

    def _link_html(self, href: str, words: str) -> str:
        """A link within the zine, or to the web or an e-mail address. Any other is only its words."""
        address = unquote(href)
        if is_internal(address):
            words = _OLD_PAGE_NUMBER.sub("", words)
            return f'<a data-to="{link_target(address)}" data-line="{self.where.line}">{words}</a>'
        if address.startswith(("http:", "https:", "mailto:")):
            return f'<a href="{escape(href)}">{words}</a>'
        return words

    def _footnote_html(self, note_id: int | str) -> str:
        # Taking it out keeps a note that cites itself from going round for ever.
        note = self.footnotes.pop(note_id, None)
        if note is None:
            return ""
        try:
            texts = [self._node_html(node) for node in note.walk() if node.type in ("inline", "fence", "code_block")]
        finally:
            self.footnotes[note_id] = note
        return f'<span class="footnote">{" ".join(texts).strip()}</span>'


def _is_among_words(image: SyntaxTreeNode) -> bool:
    """Whether a picture has text next to it on its line."""
    node = image
    while node.parent and node.parent.type != "inline" and len(node.siblings) == 1:
        node = node.parent  # a link or an emphasis that holds only the picture
    neighbours = [each for each in (node.previous_sibling, node.next_sibling) if each]
    return any(
        each.type not in (*_LINE_BREAKS, "image", "html_inline", "anchor") and (each.children or each.content.strip())
        for each in neighbours
    )
