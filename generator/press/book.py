"""Binds leaves into a book. Each leaf is laid out alone, so that it can be tightened until it fits its page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from generator.press.layout import Document, Press

FLOW = "flow"  # the last resort: one column, on as many pages as it takes


@dataclass
class Leaf:
    key: str
    name: str  # as a warning calls it
    template: str
    context: dict[str, Any] = field(default_factory=dict)
    fits: tuple[str, ...] = ("roomy", "tight", FLOW)
    pages: int = 1


class Book(NamedTuple):
    data: bytes
    page_of: dict[str, int]  # each leaf's first, by its key


def bind(
    press: Press,
    leaves: Sequence[Leaf],
    style: str,
    title: str,
    landscape: bool = False,
    keep: bool = False,
    /,
    **shared: Any,
) -> Book:
    """With `keep`, the press remembers the pages, for other books that share some."""
    laid: dict[str, Document] = {}

    def fitted(leaf: Leaf, numbers: dict[str, int]) -> Document:
        for fit in leaf.fits:
            context = {**shared, **leaf.context, "key": leaf.key, "fit": fit, "page_of": numbers}
            html = press.templates.render(leaf.template, **context)
            if html not in laid:
                laid[html] = press.lay_out(html, style, leaf.name, landscape, keep)
            if len(laid[html].pages) <= leaf.pages:
                break
        return laid[html]

    # A leaf that runs over moves the page numbers after it, which are then set again.
    lengths = [leaf.pages for leaf in leaves]
    for _ in range(3):
        numbers = dict(zip((leaf.key for leaf in leaves), accumulate(lengths, initial=1), strict=False))
        documents = [fitted(leaf, numbers) for leaf in leaves]
        before, lengths = lengths, [len(document.pages) for document in documents]
        if lengths[:-1] == before[:-1]:
            break
    for leaf, length in zip(leaves, lengths, strict=True):
        if length > leaf.pages:
            cause = f"{title}: {leaf.name} does not fit, and continues on page {numbers[leaf.key] + leaf.pages}"
            press.report.warn(cause, "shorten its text to keep it together")
    return Book(press.write(documents, title), numbers)
