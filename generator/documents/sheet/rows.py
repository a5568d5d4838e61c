"""The rows of a sheet's left column: one for each Skill, and one for each Item that can be carried."""

import textwrap
from dataclasses import dataclass

from generator.documents.character import Line
from generator.documents.placement import Placement
from generator.documents.sheet.elements import Column, Footnote, Heading, Slot, TickBox
from generator.documents.sheet.sizes import Sizes

GAP_ABOVE_ITEMS = 8
_RULE_WIDTH = 0.5  # of the line under a row

# The width of an average letter, in points.
_LARGE_NAME_LETTER = 7
_SMALL_NAME_LETTER = 5.6
_NOTE_LETTER = 4
_TINY_NOTE_LETTER = 3.3

_STACKED_OVERLAP = 4  # how far stacked words may run into the clear space before the dice
_TINY_LINE_HEIGHT = 9.5
_TINY_LINE_RISE = 1  # above the middle of the row, where it looks centred
_USABLE_OF_TWO_LINES = 1.7  # because words do not break evenly
_DICE_ASPECT = 5.4  # the width of five dice over their height
_LEAST_DICE_HEIGHT = 15
_RATING_HEIGHT = 18

_ITEM_NAME_HEIGHT = 20
_MARK_COLUMN_WIDTH = 18
_MARK_SIDE = 12
_MARK_INSET = 1
_ROW_NAME_LETTER = 4.6  # as `.slot-name` in sheet.css
_ROW_NAME_LINE_HEIGHT = 6.8
_GAP_AFTER_ROW_NAME = 4
_LETTERS_ON_ONE_LINE = 6  # a longer name of several words takes two lines, to leave room for the Item's
_DICE_SHARE_WITH_ROW_NAMES = 0.85


@dataclass(frozen=True)
class SkillWords:
    """A Skill's name and note. With room they are stacked; without, they run on in tiny type."""

    name: str
    note: str
    width: float
    padding_top: float
    is_stacked: bool
    is_note_tiny: bool


@dataclass(frozen=True)
class SkillRow:
    at: Placement
    words: SkillWords
    dice: Slot
    rating: Slot | None  # on a fillable sheet, to type a rating in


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


def skill_slot(number: int) -> str:
    return f"skill-{number}"


def rating_slot(number: int) -> str:
    return f"rating-{number}"


def item_slot(list_number: int, row: int) -> str:
    return f"item-{list_number}-{row}"


def item_dice_slot(list_number: int, row: int) -> str:
    return f"dice-{item_slot(list_number, row)}"


def add_skill(column: Column, skill: Line, number: int, height: float, sizes: Sizes, is_fillable: bool) -> SkillRow:
    """Puts a Skill's row next in the column: its words on the left, and its dice on the right."""
    top = column.take(height)
    dice_width = sizes.dice_width
    if sizes.is_half:
        # Low rows draw small dice, which can stand closer and leave more room for words.
        dice_width = min(dice_width, max(height, _LEAST_DICE_HEIGHT) * _DICE_ASPECT)
    dice_left = column.right - dice_width
    rating = None
    if is_fillable and sizes.rating_width:
        rating_top = top + (height - _RATING_HEIGHT) / 2
        rating = Slot(rating_slot(number), Placement(dice_left, rating_top, sizes.rating_width, _RATING_HEIGHT))
    words_width = column.width - dice_width
    words = _stacked_words(skill, words_width, height, sizes) or _run_on_words(skill, words_width, height)
    if skill.note and not words.note:
        column.footnotes.append(Footnote(skill.name, skill.note))
    return SkillRow(
        at=Placement(column.x, top, column.width, height - _RULE_WIDTH),
        words=words,
        dice=Slot(skill_slot(number), Placement(dice_left, top, dice_width, height)),
        rating=rating,
    )


def _stacked_words(skill: Line, width: float, height: float, sizes: Sizes) -> SkillWords | None:
    """The name in large type with the note under it, or None if they would not fit."""
    width += _STACKED_OVERLAP
    widest = max(len(skill.name) * _LARGE_NAME_LETTER, len(skill.note) * sizes.stacked_note_letter)
    if height < sizes.least_stacked_height or widest >= width:
        return None
    padding_top = (height - sizes.stacked_text_height) / 2
    is_note_tiny = len(skill.note) * _NOTE_LETTER > width
    return SkillWords(skill.name, skill.note, width, padding_top, is_stacked=True, is_note_tiny=is_note_tiny)


def _run_on_words(skill: Line, width: float, height: float) -> SkillWords:
    """The name and the note on one line or two. A note that still does not fit is left for a footnote."""
    length = len(skill.name) * _SMALL_NAME_LETTER + len(skill.note) * _TINY_NOTE_LETTER
    wraps = length >= width and height >= 2 * _TINY_LINE_HEIGHT
    room = width * _USABLE_OF_TWO_LINES if wraps else width
    text_height = 2 * _TINY_LINE_HEIGHT if wraps else _TINY_LINE_HEIGHT
    padding_top = max((height - text_height) / 2 - _TINY_LINE_RISE, 0)
    note = skill.note if length < room else ""
    return SkillWords(skill.name, note, width, padding_top, is_stacked=False, is_note_tiny=True)


def _in_lines(row_name: str) -> tuple[str, ...]:
    """A slot's name on one line, or on the two shortest that it will go on."""
    width = _LETTERS_ON_ONE_LINE
    while len(lines := textwrap.wrap(row_name, width, break_long_words=False)) > 2:
        width += 1
    return tuple(lines)


def add_item_list(column: Column, items: Line, number: int, row_height: float, sizes: Sizes) -> ItemList:
    """Puts a heading next in the column, and under it a row for each Item: its name, its dice and its tick box."""
    column.take(GAP_ABOVE_ITEMS)
    heading = column.add_heading(items.name, items.note, items.mark)
    dice_width = sizes.dice_width * sizes.item_dice_share
    labels = [_in_lines(name) for name in items.row_names]
    label_width = 0.0
    if labels:
        dice_width *= _DICE_SHARE_WITH_ROW_NAMES
        longest = max((len(line) for label in labels for line in label), default=0)
        label_width = longest * _ROW_NAME_LETTER + _GAP_AFTER_ROW_NAME
    name_left = column.x + label_width
    name_width = column.right - (_MARK_COLUMN_WIDTH if items.mark else 0) - dice_width - name_left
    rows = []
    for row in range(items.size):
        top = column.take(row_height)
        middle = top + row_height / 2
        label = labels[row] if row < len(labels) else ()
        name_at = Placement(name_left, middle - _ITEM_NAME_HEIGHT / 2, name_width, _ITEM_NAME_HEIGHT)
        dice_at = Placement(name_left + name_width, top, dice_width, row_height)
        mark_at = Placement(column.right - _MARK_INSET - _MARK_SIDE, middle - _MARK_SIDE / 2, _MARK_SIDE, _MARK_SIDE)
        rows.append(
            ItemRow(
                at=Placement(column.x, top, column.width, row_height - _RULE_WIDTH),
                label=label,
                label_at=Placement(column.x, middle - len(label) * _ROW_NAME_LINE_HEIGHT / 2, label_width),
                name=Slot(item_slot(number, row), name_at),
                dice=Slot(item_dice_slot(number, row), dice_at),
                mark=TickBox(f"mark-{number}-{row}", mark_at) if items.mark else None,
            )
        )
    return ItemList(heading, tuple(rows))
