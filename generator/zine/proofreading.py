"""Checks that a layout holds its source's words once each, because WeasyPrint's columns can drop or double some."""

import re
from collections import Counter
from typing import Any

from generator.press.layout import Document

_REPEATED = ("thead", "style", "title", "head")


def _letters(text: str) -> int:
    return len(re.findall(r"[^\W_]", text))


def is_faithful(document: Document) -> bool:
    printed: Counter[Any] = Counter()
    for page in document.pages:
        for box in page._page_box.descendants(placeholders=True):
            if hasattr(box, "text") and ("::" not in box.element_tag or box.element_tag.endswith("::first-letter")):
                printed[box.element] += _letters(box.text)
    waiting = [document.pages[0]._page_box.children[0].element]
    while waiting:
        element = waiting.pop()
        if isinstance(element.tag, str) and element.tag not in _REPEATED and not element.tag.endswith("svg"):
            own = "".join([element.text or "", *(child.tail or "" for child in element)])
            # A heading in capitals may gain letters, as ß does.
            if not _letters(own) <= printed[element] <= _letters(own.upper()):
                return False
            waiting += list(element)
    return True
