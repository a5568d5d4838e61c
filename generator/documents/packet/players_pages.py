"""Measures the pages that are cut up for the players: packet/handouts.html and packet/maps.html.

Each piece is a *slip*, inside a dashed line to cut along. Lengths are in points.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.adventure import HANDOUTS_KEY, MAPS_KEY, Adventure
from generator.documents.character import Shape
from generator.documents.measuring import EVERY_FIT, ROOMY, TIGHT, TIGHTEST, USUAL_FITS, PageSize
from generator.documents.stage import Stage
from generator.press.book import FLOW, Leaf

_HANDOUTS_A_PAGE = 2
_AROUND_SLIPS = 88  # of the page's height: its margins and its heading
_GAP = 10  # above each slip, and between two in a row, as in packet.css
_SLIP_SIDES = 10  # the padding and border of `.map` in packet.css, left and right together
_SLIP_HEADING = 34  # with the padding above and below
_PLAN_WIDTH_TO_HEIGHT = 1.55
_DISTRICT_HEIGHT_TO_WIDTH = 0.395
_PLANS_A_ROW = 2
_ROWS_A_PAGE = 3  # of plans; the district's map takes the room of one row, and the replacement's sheet of two
_ROWS_FOR_SHEET = 2
_SHEET_SHARES = {ROOMY: 0.48, TIGHT: 0.56, TIGHTEST: 0.66, FLOW: 0.66}  # of the page's height


@dataclass(frozen=True)
class HandoutsLayout:
    slip_height: float  # the least; a long handout takes more


@dataclass(frozen=True)
class MapsPage:
    """What one page holds, from the top."""

    has_district: bool
    rows: Sequence[Sequence[Stage]]  # the floor plans
    has_sheet: bool  # the replacement's


@dataclass(frozen=True)
class PlanRow:
    stages: Sequence[Stage]
    slip_width: float
    slip_height: float
    plan_width: float


@dataclass(frozen=True)
class MapsLayout:
    district_width: float
    rows: Sequence[PlanRow]
    sheet_height: float  # the least


def handouts_leaf(page: PageSize) -> Leaf:
    slip_height = (page.height - _AROUND_SLIPS) / _HANDOUTS_A_PAGE - _GAP
    layouts = {fit: HandoutsLayout(slip_height=0 if fit == FLOW else slip_height) for fit in USUAL_FITS}
    return Leaf(HANDOUTS_KEY, "the handouts", "packet/handouts.html", {"layouts": layouts}, USUAL_FITS)


def map_leaves(adventure: Adventure, sheet: Shape | None, page: PageSize) -> list[Leaf]:
    """The district's map, each place's floor plan, and the replacement's `sheet`, on as few pages as will hold them."""
    places = [stage for stage in adventure.places if stage.scene.areas]
    leaves = []
    for index, contents in enumerate(_share_out_slips(places, has_sheet=sheet is not None)):
        layouts = {fit: _measure_maps(contents, page, fit) for fit in EVERY_FIT}
        context = {"contents": contents, "layouts": layouts, "shape": sheet}
        key = f"{MAPS_KEY}-{index}" if index else MAPS_KEY
        leaves.append(Leaf(key, "the players' maps", "packet/maps.html", context, EVERY_FIT))
    return leaves


def _share_out_slips(places: Sequence[Stage], has_sheet: bool) -> list[MapsPage]:
    """Where there are rows to spare, the last plans have one each, and are drawn larger."""
    rows_for_sheet = _ROWS_FOR_SHEET if has_sheet else 0
    rows_needed = 1 + math.ceil(len(places) / _PLANS_A_ROW) + rows_for_sheet
    free_rows = [_ROWS_A_PAGE] * math.ceil(rows_needed / _ROWS_A_PAGE)
    free_rows[0] -= 1
    free_rows[-1] -= rows_for_sheet

    waiting = list(places)
    pages = []
    for index, row_count in enumerate(free_rows):
        rows = []
        for row in range(row_count):
            rows_left = sum(free_rows[index:]) - row
            count = _PLANS_A_ROW if len(waiting) > rows_left else 1
            rows.append(waiting[:count])
            del waiting[:count]
        is_last = index == len(free_rows) - 1
        pages.append(MapsPage(index == 0, [row for row in rows if row], has_sheet and is_last))
    return pages


def _measure_maps(contents: MapsPage, page: PageSize, fit: str) -> MapsLayout:
    district_width = page.text_width - _SLIP_SIDES
    free_height = page.height - _AROUND_SLIPS
    sheet_height = free_height * _SHEET_SHARES[fit]
    if contents.has_district:
        free_height -= _GAP + _SLIP_HEADING + district_width * _DISTRICT_HEIGHT_TO_WIDTH
    if contents.has_sheet:
        free_height -= _GAP + sheet_height
    rows = [_measure_row(stages, free_height / len(contents.rows) - _GAP, page) for stages in contents.rows]
    return MapsLayout(district_width, rows, sheet_height)


def _measure_row(stages: Sequence[Stage], height: float, page: PageSize) -> PlanRow:
    slip_width = (page.text_width - _GAP * (len(stages) - 1)) / len(stages)
    plan_width = min(slip_width - _SLIP_SIDES, (height - _SLIP_HEADING) * _PLAN_WIDTH_TO_HEIGHT)
    return PlanRow(stages, slip_width, height, plan_width)
