"""Shares out the height of a sheet's two columns among its rows and its prose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.character import Line, Shape
from generator.documents.measuring import clamp
from generator.documents.sheet.item_rows import GAP_ABOVE_ITEMS, LABEL_ABOVE_HEIGHT, needs_labels_above
from generator.documents.sheet.sizes import Sizes

_ABILITIES_PADDING = 6
_SKILL_TO_ITEM = 1.3  # a Skill's row is this much taller than an Item's
_TALLEST_SKILL = 44
_TALLEST_ITEM = 30
_SLACK = 12  # how far the estimates of prose may be out
_LEAST_NOTES_ON_THE_LEFT = 55
_LEAST_NOTES_ON_THE_RIGHT = 110


@dataclass(frozen=True)
class Heights:
    """Prose is listed from the top, by slot, as in `{"story": 210, "bonds": 130}`. Each height includes a heading."""

    skill_row: float
    item_row: float
    left_prose: dict[str, float]
    right_prose: dict[str, float]


def _headings_height(shape: Shape, sizes: Sizes, labelled_above: Sequence[Line]) -> float:
    """Of the left column's headings, and of the slots' names that stand over their Items."""
    labels = sum(item_list.size for item_list in labelled_above) * LABEL_ABOVE_HEIGHT
    return sizes.heading_height + len(shape.slots) * (sizes.heading_height + GAP_ABOVE_ITEMS) + labels


def lists_labelled_above(shape: Shape, sizes: Sizes, width: float, height: float) -> list[Line]:
    """The lists whose slots' names stand over their Items. None do, if the rows would then be more than `height`."""
    lists = [item_list for item_list in shape.slots if needs_labels_above(item_list, width, sizes)]
    rows = len(shape.skills) + sum(item_list.size for item_list in shape.slots)
    return lists if _headings_height(shape, sizes, lists) + rows * sizes.least_row_height <= height else []


def share_height(
    shape: Shape,
    sizes: Sizes,
    labelled_above: Sequence[Line],
    left_width: float,
    left_height: float,
    right_height: float,
) -> Heights:
    """`left_height` is the whole of that column's, and `right_height` is what its tracks and counters leave.

    Abilities go on the left and the story on the right. Bonds go under the story, unless they fit better on the left.
    Notes take any large space that is left over.
    """
    left_prose, right_prose = _prose_needs(shape, sizes, left_width)
    skills, items = len(shape.skills), sum(item_list.size for item_list in shape.slots)
    headings = _headings_height(shape, sizes, labelled_above)

    if "bonds" in right_prose:
        comfortable_rows = skills * sizes.comfortable_skill_height + items * sizes.comfortable_item_height
        spare_if_left = left_height - headings - comfortable_rows - sum(left_prose.values()) - right_prose["bonds"]
        spare_if_right = right_height - sum(right_prose.values())
        if spare_if_right < -_SLACK and spare_if_left > spare_if_right:
            left_prose["bonds"] = right_prose.pop("bonds")

    for_rows = left_height - headings - sum(left_prose.values())
    item_row = clamp(for_rows / (skills * _SKILL_TO_ITEM + items), sizes.least_row_height, _TALLEST_ITEM)
    skill_row = clamp((for_rows - items * item_row) / skills, sizes.least_row_height, _TALLEST_SKILL)

    left_spare = for_rows - skills * skill_row - items * item_row
    if left_spare > _LEAST_NOTES_ON_THE_LEFT:
        left_prose["notes"] = left_spare
    else:
        left_prose = {slot: need + left_spare / len(left_prose) for slot, need in left_prose.items()}
        after_story = right_height - right_prose.get("story", 0)
        if after_story > _LEAST_NOTES_ON_THE_RIGHT and len(right_prose) <= 1:
            right_prose["notes"] = after_story - _SLACK

    right_needs = sum(right_prose.values())
    right_prose = {slot: right_height * need / right_needs for slot, need in right_prose.items()}
    return Heights(skill_row, item_row, left_prose, right_prose)


def _prose_needs(shape: Shape, sizes: Sizes, left_width: float) -> tuple[dict[str, float], dict[str, float]]:
    """An estimate of the height that each kind of prose needs, in the left column and in the right."""
    left, right = {}, {}
    if shape.ability_letters:
        lines = math.ceil(shape.ability_letters * sizes.ability_letter / left_width)
        left["abilities"] = sizes.heading_height + _ABILITIES_PADDING + lines * sizes.ability_line_height
    if shape.story_rows:
        right["story"] = sizes.heading_height + shape.story_rows * sizes.story_row_height
    if shape.has_bonds:
        right["bonds"] = sizes.heading_height + sizes.bonds_height
    return left, right
