"""Measures the page about running the game, for packet/run.html. Lengths are in points."""

from generator.documents.adventure import Adventure
from generator.documents.measuring import ROOMY, TIGHT, TIGHTEST, PageSize
from generator.press.book import FLOW, Leaf

_SMALL_MAP_WIDTH = 360  # which leaves room for text beside it
_MOST_SCENES_WHEN_ROOMY = 3  # with more it would not fit, and trying takes time


def run_leaf(adventure: Adventure, page: PageSize) -> Leaf:
    widths = {ROOMY: page.text_width, TIGHT: page.text_width, TIGHTEST: _SMALL_MAP_WIDTH, FLOW: page.text_width}
    if len(adventure.stages) > _MOST_SCENES_WHEN_ROOMY:
        del widths[ROOMY]
    return Leaf("run", "the schedule", "packet/run.html", {"map_widths": widths}, tuple(widths))
