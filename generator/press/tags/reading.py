"""Makes tags from WeasyPrint's boxes, going by the HTML element that each box is for.

A template can say more than its elements do, without changing their looks:

    aria-hidden="true"            ornament, which is not read; so is a picture with no description
    role="img" aria-label="…"     a picture, and the words to read in its place
    role="heading" aria-level="2", role="rowheader", role="columnheader"

`box` is always one of WeasyPrint's own untyped objects.
"""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from generator.press.tags.tree import CELLS, GROUP, HEADINGS, Annotation, Mark, Tag
from generator.press.text_layer import JOINING_MARKS

_ROLE_OF_ELEMENT = {
    "p": "P",
    "figcaption": "P",
    "caption": "Caption",
    "blockquote": "BlockQuote",
    "ul": "L",
    "ol": "L",
    "li": "LI",
    "table": "Table",
    "tr": "TR",
    "th": "TH",
    "td": "TD",
    **{role.lower(): role for role in HEADINGS},
}
_SCOPE_OF_ROLE = {"rowheader": "Row", "columnheader": "Column"}
_ORNAMENTS = ("::before", "::after")  # what a stylesheet adds, such as the dots that lead to a page number


class Reader:
    """Reads pages in order. An element that runs over several of them gets one tag."""

    def __init__(self) -> None:
        self.root = Tag(GROUP)
        self._tags: dict[Element, Tag] = {}
        self._pages_read: set[object] = set()
        self._first_page_of: dict[Element, int] = {}  # of each table's header
        # Of the page being read:
        self._page = 0
        self._marks: dict[object, Mark] = {}
        self._links: dict[object, int] = {}
        self._last_text: tuple[Mark, str] | None = None

    def read(self, page_box: Any, page: int, links: Mapping[object, int]) -> dict[object, Mark]:
        """Add a page's tags to `root`, and return the mark for each box that is read. All other boxes are ornament.

        `links` gives the index of each link's annotation, by its box.
        """
        if page_box in self._pages_read:  # a second copy, such as of a page for notes
            self._tags, self._first_page_of, self._pages_read = {}, {}, set()
        self._pages_read.add(page_box)
        self._page, self._marks, self._links = page, {}, dict(links)
        for box in page_box.children:
            if type(box).__name__ != "MarginBox":  # the running foot and the page's number
                self._read_box(box, self.root, None)
        for index in self._links.values():  # even a link in ornament must have a tag
            self.root.children.append(Tag("Link", [Annotation(page, index)]))
        return self._marks

    def _read_box(self, box: Any, tag: Tag, outer_element: Element | None) -> None:
        box = getattr(box, "_box", box)  # a box with `position: absolute` is inside a placeholder
        kind, element = type(box).__name__, box.element
        if kind == "TextBox":
            self._read_text(box, tag)
            return
        name = box.element_tag or ""
        if name.endswith(_ORNAMENTS) or name == "br":
            self._end_word()
            return
        if name == "li::marker" and tag.role == "LI":
            tag = _add(tag, Tag("Lbl"))
        elif element is not None and element is not outer_element:
            if self._is_ornament(element):
                return
            tag = self._tag_for(box, tag)

        if box in self._links:
            link = tag if tag.role == "Link" else _add(tag, Tag("Link"))
            link.children.append(Annotation(self._page, self._links.pop(box)))
        if kind.endswith("ReplacedBox") and tag.role == "Figure":
            self._add_mark(box, tag)
        for child in box.children:
            self._read_box(child, tag, element)
        if kind == "LineBox":
            self._end_word()

    def _is_ornament(self, element: Element) -> bool:
        if element.tag == "thead":  # it is read once, however many pages repeat it
            return self._first_page_of.setdefault(element, self._page) != self._page
        return element.get("aria-hidden") == "true"

    def _tag_for(self, box: Any, parent: Tag) -> Tag:
        """The tag that an element's content goes in. For one such as <b>, that is its parent's."""
        element = box.element
        if element not in self._tags:
            tag = None if parent.role == "Figure" else _make_tag(box)
            if tag is None:
                return parent
            self._tags[element] = _add(parent, tag)
        return self._tags[element]

    def _read_text(self, box: Any, tag: Tag) -> None:
        if box.style["visibility"] != "visible":
            return
        if box.text.isspace() and not (tag.children and isinstance(tag.children[-1], Mark)):
            self._end_word()
        elif box.text:
            self._last_text = self._add_mark(box, tag), box.text

    def _add_mark(self, box: Any, tag: Tag) -> Mark:
        before = tag.children[-1] if tag.children else None
        mark = self._marks[box] = Mark(self._page, follows=before if isinstance(before, Mark) else None)
        tag.children.append(mark)
        return mark

    def _end_word(self) -> None:
        if self._last_text:
            mark, text = self._last_text
            mark.needs_space = not text.endswith(JOINING_MARKS)
            self._last_text = None


def _add(parent: Tag, child: Tag) -> Tag:
    parent.children.append(child)
    return child


def _make_tag(box: Any) -> Tag | None:
    element, kind = box.element, type(box).__name__
    html = element.attrib
    aria_role = html.get("role", "")
    description = html.get("aria-label") or html.get("alt", "")
    if aria_role == "img" or kind.endswith("ReplacedBox"):
        return Tag("Figure", [], description, html) if description.strip() else None
    if element.tag == "a" and "href" in html:
        return Tag("Link", [], " ".join("".join(element.itertext()).split()), html)
    if aria_role == "heading":
        role = f"H{html.get('aria-level')}"
        return Tag(role if role in HEADINGS else "H2", html=html)

    role = _ROLE_OF_ELEMENT.get(element.tag, GROUP)
    if role in CELLS:
        scope = _SCOPE_OF_ROLE.get(aria_role, "")
        columns, rows = getattr(box, "colspan", 1), getattr(box, "rowspan", 1)
        return Tag("TH" if scope else role, html=html, columns=columns, rows=rows, scope=scope)
    if role == GROUP and kind.startswith("Inline"):
        return None
    if element.tag == "ol":
        html = {"start": "1", **html}  # which is how a numbered list is known later
    return Tag(role, [], description, html)
