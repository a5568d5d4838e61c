"""Checks that a layout holds its source's words once each, because WeasyPrint's columns can drop or double some."""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.press.layout import Document

# A table's head is printed again on each page, and the others are never printed.
_UNCOUNTED_TAGS = ("thead", "style", "title", "head")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


def is_faithful(document: Document) -> bool:
    """Whether each element of a laid-out document has as many letters on the pages as it has in the HTML."""
    printed_letters = _count_printed_letters(document)
    root = document.pages[0]._page_box.children[0].element
    for element in _elements_printed_once(root):
        text = _own_text(element)
        # A heading in capitals may gain letters, as ß does.
        if not _count_letters(text) <= printed_letters[element] <= _count_letters(text.upper()):
            return False
    return True


def _count_letters(text: str) -> int:
    return len(_LETTER_OR_DIGIT.findall(text))


def _count_printed_letters(document: Document) -> Counter[Element]:
    letters: Counter[Element] = Counter()
    for page in document.pages:
        for box in page._page_box.descendants(placeholders=True):
            if hasattr(box, "text") and not _is_added_by_css(box.element_tag):
                letters[box.element] += _count_letters(box.text)
    return letters


def _is_added_by_css(box_tag: str) -> bool:
    """Whether a box's text is not in the HTML, as that of "li::marker" is not. A drop capital's is."""
    return "::" in box_tag and not box_tag.endswith("::first-letter")


def _elements_printed_once(root: Element) -> Iterator[Element]:
    waiting = [root]
    while waiting:
        element = waiting.pop()
        is_comment = not isinstance(element.tag, str)
        if is_comment or element.tag in _UNCOUNTED_TAGS or element.tag.endswith("svg"):
            continue
        yield element
        waiting.extend(element)


def _own_text(element: Element) -> str:
    """An element's text without its children's: "<p>a <b>b</b> c</p>" gives "a  c"."""
    return "".join([element.text or "", *(child.tail or "" for child in element)])
