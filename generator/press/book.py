"""Makes a PDF from parts, called leaves, that each have their own page or pages.

Each leaf is laid out alone, so that it can be set again more tightly until it fits.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.press.layout import Document, Press

FLOW = "flow"  # the last resort: one column, on as many pages as it takes
_MOST_RENUMBERINGS = 6
_MARKUP = re.compile(r"<svg.*?</svg>|<[^>]*>", re.DOTALL)


@dataclass
class Leaf:
    """One part of a book, such as a scene. Its template is given `context`, and each of `fits` in turn as `fit`."""

    key: str  # by which other leaves ask for its page number
    name: str  # as a warning calls it
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    fits: tuple[str, ...] = ("roomy", "tight", FLOW)
    pages: int = 1  # that it should fit on
    is_open_ended: bool = False  # it takes any number of pages, so each id in it has a page number too
    other_keys: tuple[str, ...] = ()  # of other things on its first page, which are asked for likewise
    most_letters: Mapping[str, int] = field(default_factory=dict)  # by fit; with more, trying it is a waste of time

    def is_too_long_for(self, fit: str, html: str) -> bool:
        return fit in self.most_letters and len(" ".join(_MARKUP.sub("", html).split())) > self.most_letters[fit]


class Book(NamedTuple):
    data: bytes  # the PDF
    page_of: dict[str, int]  # each leaf's first page, by its key; and the page of each id in an open-ended leaf


def bind(
    press: Press,
    leaves: Sequence[Leaf],
    style: str,
    title: str,
    landscape: bool = False,
    keep: bool = False,
    /,
    *,
    is_tagged: bool = False,
    **shared: object,
) -> Book:
    """Lay out the leaves with the stylesheet `style`, and join them. Every template is given the `shared` values.

    With `keep`, the press remembers the pages, for other books that have some of the same ones. Tags are for screen
    readers, and suit only a book whose pages will not be moved to another PDF.
    """
    documents_by_html: dict[str, Document] = {}

    def lay_out_to_fit(leaf: Leaf, page_of: dict[str, int]) -> Document:
        for fit in leaf.fits:
            context = {**shared, **leaf.context, "key": leaf.key, "fit": fit, "page_of": page_of}
            html = press.templates.render(leaf.template, **context)
            if leaf.is_too_long_for(fit, html):
                continue
            if html not in documents_by_html:
                documents_by_html[html] = press.lay_out(html, style, leaf.name, landscape, keep)
            document = documents_by_html[html]
            if len(document.pages) <= leaf.pages:
                break
        return document

    # A leaf that runs over moves the page numbers after it, and the leaves that print those must be set again.
    found = _number_pages(leaves, [leaf.pages for leaf in leaves])
    for _ in range(_MOST_RENUMBERINGS):
        page_of = found
        documents = [lay_out_to_fit(leaf, page_of) for leaf in leaves]
        lengths = [len(document.pages) for document in documents]
        starts = _number_pages(leaves, lengths)
        found = _pages_of_ids(leaves, documents, starts) | starts
        if found == page_of:
            break

    for leaf, length in zip(leaves, lengths, strict=True):
        if length > leaf.pages and not leaf.is_open_ended:
            cause = f"{title}: {leaf.name} does not fit, and continues on page {page_of[leaf.key] + leaf.pages}"
            press.report.warn(cause, "shorten its text to keep it together")
    return Book(press.write(documents, title, is_tagged=is_tagged), page_of)


def _pages_of_ids(leaves: Sequence[Leaf], documents: Sequence[Document], starts: Mapping[str, int]) -> dict[str, int]:
    """The page that each element with an id starts on, in the open-ended leaves."""
    page_of: dict[str, int] = {}
    for leaf, document in zip(leaves, documents, strict=True):
        for number, page in enumerate(document.pages if leaf.is_open_ended else (), starts[leaf.key]):
            for name in page.anchors:
                page_of.setdefault(name, number)
    return page_of


def _number_pages(leaves: Sequence[Leaf], lengths: Sequence[int]) -> dict[str, int]:
    """Each leaf's first page, by its key, if the leaves are this many pages long."""
    page_of: dict[str, int] = {}
    page = 1
    for leaf, length in zip(leaves, lengths, strict=True):
        page_of |= dict.fromkeys((leaf.key, *leaf.other_keys), page)
        page += length
    return page_of
