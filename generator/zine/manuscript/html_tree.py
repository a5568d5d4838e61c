"""Finds the block elements in some HTML. Words and inline tags are left as typed, since they may be Markdown."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from generator.zine.manuscript.attributes import TAG_ATTRIBUTES, Attributes, tag_attributes

WRAPPERS = ("div", "aside", "center", "details", "section", "article", "figure", "blockquote")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
ROW_GROUPS = ("thead", "tbody", "tfoot")
_OTHERS = ("p", "pre", "hr", "ul", "ol", "li", "dl", "dt", "dd", "summary", "figcaption")
_TABLE_PARTS = ("table", "caption", "colgroup", "col", "tr", "td", "th", *ROW_GROUPS)
BLOCK_NAMES = (*WRAPPERS, *HEADINGS, *_OTHERS, *_TABLE_PARTS)
BLOCK_TAG = re.compile(rf"<(?P<slash>/?)(?P<name>{'|'.join(BLOCK_NAMES)}){TAG_ATTRIBUTES}>", re.IGNORECASE)
# HTML lets some end tags be left out. A tag on the left ends any open elements on the right.
_ENDED_BY = {
    "p": {"p"},
    "li": {"p", "li"},
    **{name: {"p", "dt", "dd"} for name in ("dt", "dd")},
    **{name: {"p", "td", "th"} for name in ("td", "th")},
    "tr": {"p", "td", "th", "tr", "colgroup"},
    **{name: {"p", "td", "th", "tr", "colgroup", *ROW_GROUPS} for name in ROW_GROUPS},
}
_DEEPEST = 30


@dataclass
class Element:
    """An element, or with no name a stretch of text between block tags."""

    name: str
    line: int
    attributes: Attributes = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    inside: str = ""  # all that is typed between its tags


def _stands_alone(tag: re.Match[str]) -> bool:
    return tag["name"].lower() in ("hr", "col") or tag[0].endswith("/>")


def element_ends(html: str) -> dict[int, int]:
    """Where each block element that is closed ends, by where it starts."""
    ends = {}
    open_starts: dict[str, list[int]] = defaultdict(list)
    for tag in BLOCK_TAG.finditer(html):
        starts = open_starts[tag["name"].lower()]
        if _stands_alone(tag):
            ends[tag.start()] = tag.end()
        elif not tag["slash"]:
            starts.append(tag.start())
        elif starts:
            ends[starts.pop()] = tag.end()
    return ends


def read_elements(html: str, line: int) -> list[Element]:
    """The outermost elements of some HTML that starts on this line."""
    root = Element("", line)
    open_elements = [(root, 0)]  # each with where its inside starts
    position = 0

    def add_text(end: int) -> None:
        if html[position:end].strip():
            open_elements[-1][0].children.append(Element("", line, inside=html[position:end]))

    def close_innermost(end: int) -> str:
        element, start = open_elements.pop()
        element.inside = html[start:end]
        return element.name

    for tag in BLOCK_TAG.finditer(html):
        name = tag["name"].lower()
        add_text(tag.start())
        line += html.count("\n", position, tag.end())
        position = tag.end()
        if tag["slash"]:
            is_open = any(element.name == name for element, _ in open_elements)
            while is_open:
                is_open = close_innermost(tag.start()) != name
            continue
        while open_elements[-1][0].name in _ENDED_BY.get(name, ()):
            close_innermost(tag.start())
        element = Element(name, line, tag_attributes(tag[0]))
        open_elements[-1][0].children.append(element)
        if not _stands_alone(tag) and len(open_elements) < _DEEPEST:
            open_elements.append((element, position))
    add_text(len(html))
    while open_elements:
        close_innermost(len(html))
    return root.children
