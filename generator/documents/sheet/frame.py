"""Plans a sheet's frame: what `sheet/frame.html` draws, and where."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from generator.documents.character import Shape
from generator.documents.placement import Placement
from generator.documents.printer import Printer
from generator.documents.sheet.elements import Column, Footnote, Heading, Slot, TextArea
from generator.documents.sheet.gauges import Gauges, add_gauges
from generator.documents.sheet.header import Header, plan_header
from generator.documents.sheet.item_rows import ItemList, add_item_list
from generator.documents.sheet.rows import SkillRow, add_skills
from generator.documents.sheet.sizes import Sizes
from generator.documents.sheet.space import lists_labelled_above, share_height
from generator.game.wording import Wording

RULES_SLOT = "rules"

_BOTTOM_MARGIN = 20
_FOOT_LINE_HEIGHT = 8
_FOOT_LETTER = 3.1  # the width of an average letter
_SEED_LABEL_LETTERS = 8
_GAP_ABOVE_FOOT = 4
_GAP_ABOVE_RULES = 7
_GAP_ABOVE_LEFT_PROSE = 7
_GAP_BETWEEN_RIGHT_PROSE = 3
_LEAST_STORY_SHARE = 0.75  # of its usual height, which tracks in tiers must leave it


@dataclass(frozen=True)
class FramePlan:
    """Everything on a frame, in reading order."""

    header: Header
    skills_heading: Heading
    skills: tuple[SkillRow, ...]
    item_lists: tuple[ItemList, ...]
    left_prose: tuple[TextArea, ...]
    gauges: Gauges
    right_prose: tuple[TextArea, ...]
    rules: Slot | None
    foot: Placement
    footnotes: tuple[Footnote, ...]
    is_crowded: bool  # its columns need the room that the rules have


def plan_frame(
    shape: Shape, printer: Printer, sizes: Sizes, page: tuple[float, float], rules_height: float, is_fillable: bool
) -> FramePlan:
    """`page` is the sheet's width and height. With a `rules_height` of 0, no room is left for the rules."""
    wording = printer.wording
    page_width, page_height = page
    width = page_width - 2 * sizes.margin

    # The foot and the rules are stacked from the bottom, and the columns have what they leave.
    foot = Placement(sizes.margin, page_height - _foot_height(printer, width), width)
    bottom = foot.y - _GAP_ABOVE_FOOT
    rules = None
    if rules_height:
        rules = Slot(RULES_SLOT, Placement(sizes.margin, bottom - rules_height, width, rules_height))
        bottom -= rules_height + _GAP_ABOVE_RULES

    left = Column(sizes.margin, sizes.columns_top, width * sizes.left_share, sizes.heading_height, sizes.is_half)
    right_width = width - left.width - sizes.gutter
    right = Column(left.right + sizes.gutter, left.y, right_width, sizes.heading_height, sizes.is_half)
    story_height = sizes.heading_height + shape.story_rows * sizes.story_row_height
    # A sheet whose rules are on a further page can send its story there too, and keep its tiers.
    least_for_story = story_height * _LEAST_STORY_SHARE if rules else sizes.heading_height + sizes.least_row_height
    gauges = add_gauges(right, shape, bottom - least_for_story, wording.label("spent"))
    # Turning tiers into footnotes is worth it only if the story then has all the room that it needs.
    has_every_tier = len(gauges.tiered_tracks) == len([track for track in shape.tracks if track.tiers])
    is_right_crowded = bottom - right.y < (sizes.heading_height if has_every_tier else story_height)
    labelled_above = lists_labelled_above(shape, sizes, left.width, height=foot.y - _GAP_ABOVE_FOOT - left.y)
    heights = share_height(shape, sizes, labelled_above, left.width, bottom - left.y, bottom - right.y)

    skills_heading = left.add_heading(wording.label("skills"), _skills_note(shape, wording))
    skills = add_skills(left, shape.skills, heights.skill_row, sizes, is_fillable)
    item_lists = [
        add_item_list(left, items, n, heights.item_row, sizes, has_labels_above=items in labelled_above)
        for n, items in enumerate(shape.slots)
    ]
    is_crowded = is_right_crowded or left.y > bottom + _GAP_ABOVE_RULES
    return FramePlan(
        header=plan_header(shape, sizes, width, wording),
        skills_heading=skills_heading,
        skills=tuple(skills),
        item_lists=tuple(item_lists),
        left_prose=_add_left_prose(left, heights.left_prose, wording),
        gauges=gauges,
        right_prose=_add_right_prose(right, heights.right_prose, wording),
        rules=rules,
        foot=foot,
        footnotes=(*left.footnotes, *right.footnotes),
        is_crowded=is_crowded,
    )


def _foot_height(printer: Printer, width: float) -> float:
    """From the top of the seed and the credits to the edge of the page."""
    letters = _SEED_LABEL_LETTERS + len(printer.order.seed) + len(printer.credit)
    return _BOTTOM_MARGIN + _FOOT_LINE_HEIGHT * math.ceil(letters * _FOOT_LETTER / width)


def _skills_note(shape: Shape, wording: Wording) -> str:
    if shape.spread:
        return wording.label("spread", spread=", ".join(shape.spread), base=wording.hack.settings.base_die)
    return wording.label("skills_note")


def _add_left_prose(column: Column, heights: Mapping[str, float], wording: Wording) -> tuple[TextArea, ...]:
    areas = []
    for slot, height in heights.items():
        column.take(_GAP_ABOVE_LEFT_PROSE)
        areas.append(column.add_text_area(slot, wording.label(slot), height - _GAP_ABOVE_LEFT_PROSE))
    return tuple(areas)


def _add_right_prose(column: Column, heights: Mapping[str, float], wording: Wording) -> tuple[TextArea, ...]:
    areas = []
    for count, (slot, height) in enumerate(heights.items(), 1):
        gap = _GAP_BETWEEN_RIGHT_PROSE if count < len(heights) else 0
        areas.append(column.add_text_area(slot, wording.label(slot), height - gap))
        column.take(gap)
    return tuple(areas)
