"""Measures the pages that are cut up for the players: packet/handouts.html and packet/maps.html.

A page holds two *slips*, each inside a dashed line to cut along. Lengths are in points.
"""

from dataclasses import dataclass

from generator.documents.adventure import Adventure
from generator.documents.measuring import ROOMY, USUAL_FITS, PageSize
from generator.press.book import FLOW, Leaf

HANDOUTS_KEY = "handouts"
MAPS_KEY = "maps"

_SLIPS_A_PAGE = 2
_AROUND_SLIPS = 108  # of the page's height: its margins, its heading and the gaps
_SLIP_SIDES = 26  # the padding and border of `.map` in packet.css, left and right together
_SLIP_HEADING = 44  # with the padding above and below
_UNDER_DISTRICT = 8
_PLAN_WIDTH_TO_HEIGHT = 1.725
_DISTRICT_HEIGHT_TO_WIDTH = 0.395
_TIGHT_PLAN_SCALE = 0.8


@dataclass(frozen=True)
class HandoutsLayout:
    slip_height: float  # the least; a long handout takes more


@dataclass(frozen=True)
class MapsLayout:
    slip_height: float
    inner_width: float
    plan_width: float
    district_notes_height: float  # the ruled lines under the district's map
    notes_height: float  # the ruled lines on a slip that has no map


def handouts_leaf(page: PageSize) -> Leaf:
    layouts = {fit: HandoutsLayout(slip_height=0 if fit == FLOW else _slip_height(page)) for fit in USUAL_FITS}
    return Leaf(HANDOUTS_KEY, "the handouts", "packet/handouts.html", {"layouts": layouts}, USUAL_FITS)


def map_leaves(adventure: Adventure, page: PageSize) -> list[Leaf]:
    """The district's map and then each place's floor plan, two to a page."""
    layouts = {fit: _measure_maps(page, fit) for fit in USUAL_FITS}
    slips = [None, *adventure.places]  # None is the district
    leaves = []
    for start in range(0, len(slips), _SLIPS_A_PAGE):
        on_page = slips[start : start + _SLIPS_A_PAGE]
        is_first = start == 0
        context = {
            "layouts": layouts,
            "is_first": is_first,
            "stages": [stage for stage in on_page if stage],
            "has_spare_slip": len(on_page) < _SLIPS_A_PAGE,
        }
        key = MAPS_KEY if is_first else f"{MAPS_KEY}-{start}"
        leaves.append(Leaf(key, "the players' maps", "packet/maps.html", context, USUAL_FITS))
    return leaves


def _slip_height(page: PageSize) -> float:
    return (page.height - _AROUND_SLIPS) / _SLIPS_A_PAGE


def _measure_maps(page: PageSize, fit: str) -> MapsLayout:
    inner_width = page.text_width - _SLIP_SIDES
    inner_height = _slip_height(page) - _SLIP_HEADING
    widest_plan = min(inner_width, inner_height * _PLAN_WIDTH_TO_HEIGHT)
    district_height = inner_width * _DISTRICT_HEIGHT_TO_WIDTH
    return MapsLayout(
        slip_height=_slip_height(page),
        inner_width=inner_width,
        plan_width=widest_plan if fit == ROOMY else widest_plan * _TIGHT_PLAN_SCALE,
        district_notes_height=inner_height - _UNDER_DISTRICT - district_height,
        notes_height=inner_height,
    )
