"""Measures the page of endings, for packet/endings.html. Lengths are in points."""

from generator.documents.measuring import ROOMY, TIGHT, TIGHTEST
from generator.press.book import FLOW, Leaf

# The picture at the foot of the page takes whatever room the text leaves.
_PICTURE_HEIGHTS = {ROOMY: 250, TIGHT: 178, TIGHTEST: 0, FLOW: 0}


def endings_leaf() -> Leaf:
    context = {"picture_heights": _PICTURE_HEIGHTS}
    return Leaf("endings", "the endings", "packet/endings.html", context, tuple(_PICTURE_HEIGHTS))
