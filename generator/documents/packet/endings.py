"""Measures the page of endings, for packet/endings.html. Lengths are in points."""

from dataclasses import dataclass

from generator.documents.measuring import ROOMY, USUAL_FITS
from generator.press.book import Leaf

_PICTURE_HEIGHT = 178
_ABOVE_PICTURE = 12
_ANSWER_HEIGHT = 22  # one ruled line
_RULED_HEIGHT = 300


@dataclass(frozen=True)
class EndingsLayout:
    """A tight page gives up the picture at its foot and the line under each question. Their heights are then 0."""

    picture_height: float = 0
    foot_height: float = 0  # kept clear of text and ruled lines, for the picture
    answer_height: float = 0
    ruled_height: float = _RULED_HEIGHT


def endings_leaf() -> Leaf:
    layouts = {fit: _measure_endings(fit) for fit in USUAL_FITS}
    return Leaf("endings", "the endings", "packet/endings.html", {"layouts": layouts}, USUAL_FITS)


def _measure_endings(fit: str) -> EndingsLayout:
    if fit != ROOMY:
        return EndingsLayout()
    return EndingsLayout(
        picture_height=_PICTURE_HEIGHT, foot_height=_PICTURE_HEIGHT + _ABOVE_PICTURE, answer_height=_ANSWER_HEIGHT
    )
