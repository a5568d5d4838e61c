"""A sheet's lists of Items: a row for each that can be carried, with room for its name."""

import textwrap
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.character import Line
from generator.documents.measuring import clamp
from generator.documents.placement import Placement
from generator.documents.sheet.elements import Column, Heading, Slot, TickBox
from generator.documents.sheet.rows import NARROWEST_DICE, RULE_WIDTH
from generator.documents.sheet.sizes import Sizes

GAP_ABOVE_ITEMS = 8
LABEL_ABOVE_HEIGHT = 7  # what a row grows by, when the slot's name stands over the Item's

_USABLE_NAME_WIDTH = 80  # about 20 letters of small type
_NAME_HEIGHT = 20
_MARK_COLUMN_WIDTH = 16
_MARK_SIDE = 12
_MARK_INSET = 1
_LABEL_LETTER = 4.6  # as `.slot-name` in sheet.css
_LABEL_LINE_HEIGHT = 6.8
_LABEL_DROP = 1.2  # below the line over its row
_GAP_AFTER_LABEL = 4
_LETTERS_ON_ONE_LINE = 6  # a longer label of several words takes two lines, to leave room for the Item's name
_DICE_SHARE_WITH_LABELS = 0.85


@dataclass(frozen=True)
class ItemRow:
    at: Placement
    label: tuple[str, ...]  # the slot's own name, if it has one, in lines
    label_at: Placement
    name: Slot
    dice: Slot
    mark: TickBox | None


@dataclass(frozen=True)
class ItemList:
    heading: Heading
    rows: tuple[ItemRow, ...]


class _Widths(NamedTuple):
    """The parts of a row, from the left."""

    label: float
    name: float
    dice: float


def item_slot(list_number: int, row: int) -> str:
    return f"item-{list_number}-{row}"


def item_dice_slot(list_number: int, row: int) -> str:
    return f"dice-{item_slot(list_number, row)}"


def _in_lines(row_name: str) -> tuple[str, ...]:
    """A slot's name on one line, or on the two shortest that it will go on."""
    width = _LETTERS_ON_ONE_LINE
    while len(lines := textwrap.wrap(row_name, width, break_long_words=False)) > 2:
        width += 1
    return tuple(lines)


def _share_width(items: Line, width: float, sizes: Sizes, has_labels_above: bool) -> _Widths:
    """The dice close up, as far as they can, to leave the name a usable width."""
    label, usual_dice = 0.0, sizes.dice_width * sizes.item_dice_share
    if items.row_names:
        usual_dice *= _DICE_SHARE_WITH_LABELS
    if items.row_names and not has_labels_above:
        longest = max((len(line) for name in items.row_names for line in _in_lines(name)), default=0)
        label = longest * _LABEL_LETTER + _GAP_AFTER_LABEL
    rest = width - label - (_MARK_COLUMN_WIDTH if items.mark else 0)
    dice = clamp(rest - _USABLE_NAME_WIDTH, NARROWEST_DICE, usual_dice)
    return _Widths(label, rest - dice, dice)


def needs_labels_above(items: Line, width: float, sizes: Sizes) -> bool:
    """Whether the slots' names, if they stood at the left, would leave too little room for the Items' own."""
    beside = _share_width(items, width, sizes, has_labels_above=False)
    return bool(items.row_names) and round(beside.name) < _USABLE_NAME_WIDTH


def add_item_list(
    column: Column, items: Line, number: int, row_height: float, sizes: Sizes, has_labels_above: bool
) -> ItemList:
    """Puts a heading next in the column, and under it a row for each Item: its name, its dice and its tick box."""
    column.take(GAP_ABOVE_ITEMS)
    heading = column.add_heading(items.name, items.note, items.mark)
    widths = _share_width(items, column.width, sizes, has_labels_above)
    name_left = column.x + widths.label
    name_height = min(_NAME_HEIGHT, row_height)
    above = LABEL_ABOVE_HEIGHT if has_labels_above else 0
    # The dice have the whole height of a row, unless a label reaches over them.
    has_long_label = any(len(name) * _LABEL_LETTER > widths.name for name in items.row_names)
    above_dice = above if has_long_label else 0
    dice_height = above + row_height - above_dice
    rows = []
    for row in range(items.size):
        top = column.take(above + row_height)
        row_name = items.row_names[row] if row < len(items.row_names) else ""
        label = _in_lines(row_name)
        label_at = Placement(column.x, top + (row_height - len(label) * _LABEL_LINE_HEIGHT) / 2, widths.label)
        if has_labels_above and row_name:
            label, label_at = (row_name,), Placement(column.x, top + _LABEL_DROP, column.width)
        name_at = Placement(name_left, top + above + (row_height - name_height) / 2, widths.name, name_height)
        dice_at = Placement(name_left + widths.name, top + above_dice, widths.dice, dice_height)
        mark_top = dice_at.y + (dice_height - _MARK_SIDE) / 2
        mark_at = Placement(column.right - _MARK_INSET - _MARK_SIDE, mark_top, _MARK_SIDE, _MARK_SIDE)
        rows.append(
            ItemRow(
                at=Placement(column.x, top, column.width, above + row_height - RULE_WIDTH),
                label=label,
                label_at=label_at,
                name=Slot(item_slot(number, row), name_at),
                dice=Slot(item_dice_slot(number, row), dice_at),
                mark=TickBox(f"mark-{number}-{row}", mark_at) if items.mark else None,
            )
        )
    return ItemList(heading, tuple(rows))
