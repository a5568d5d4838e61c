"""A sheet's row for each Skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.character import Line
from generator.documents.placement import Placement
from generator.documents.sheet.elements import Column, Footnote, Slot
from generator.documents.sheet.sizes import Sizes

NARROWEST_DICE = 70  # five of them, side by side
RULE_WIDTH = 0.5  # of the line under a row

# The width of an average letter, in points.
_LARGE_NAME_LETTER = 7
_SMALL_NAME_LETTER = 5.6
_NOTE_LETTER = 4
_TINY_NOTE_LETTER = 3.3

_STACKED_OVERLAP = 4  # how far stacked words may run into the clear space before the dice
_TWO_TINY_LINES = 19
_TWO_TINY_LINES_ON_A_HALF = 17
_USABLE_WORDS_WIDTH = 80
_USABLE_OF_TWO_LINES = 1.7  # because words do not break evenly
_DICE_ASPECT = 5.4  # the width of five dice over their height
_LEAST_DICE_HEIGHT = 15
_RATING_HEIGHT = 18


@dataclass(frozen=True)
class SkillWords:
    """A Skill's name and note. With room they are stacked; without, they run on in tiny type."""

    name: str
    note: str
    width: float
    padding_top: float  # of stacked words; the others are centred in the row
    is_stacked: bool
    is_note_tiny: bool


@dataclass(frozen=True)
class SkillRow:
    at: Placement
    words: SkillWords
    dice: Slot
    rating: Slot | None  # on a fillable sheet, to type a rating in


def skill_slot(number: int) -> str:
    return f"skill-{number}"


def rating_slot(number: int) -> str:
    return f"rating-{number}"


def add_skills(
    column: Column, skills: Sequence[Line], height: float, sizes: Sizes, is_fillable: bool
) -> list[SkillRow]:
    """Puts each Skill's row next in the column. If one has no room for its note, all the notes become footnotes."""
    dice_width = sizes.dice_width
    if sizes.is_half:
        # Low rows draw small dice, which can stand closer and leave more room for words.
        beside_words = max(column.width - _USABLE_WORDS_WIDTH, NARROWEST_DICE)
        dice_width = min(dice_width, max(height, _LEAST_DICE_HEIGHT) * _DICE_ASPECT, beside_words)
    words_width = column.width - dice_width
    words = [_words(skill, words_width, height, sizes) for skill in skills]
    if any(skill.note != each.note for skill, each in zip(skills, words, strict=True)):
        column.footnotes += [Footnote(skill.name, skill.note) for skill in skills if skill.note]
        words = [_words(Line(skill.name), words_width, height, sizes) for skill in skills]
    dice_left = column.right - dice_width
    rows = []
    for number, each in enumerate(words):
        top = column.take(height)
        rating = None
        if is_fillable and sizes.rating_width:
            rating_top = top + (height - _RATING_HEIGHT) / 2
            rating = Slot(rating_slot(number), Placement(dice_left, rating_top, sizes.rating_width, _RATING_HEIGHT))
        dice = Slot(skill_slot(number), Placement(dice_left, top, dice_width, height))
        rows.append(SkillRow(Placement(column.x, top, column.width, height - RULE_WIDTH), each, dice, rating))
    return rows


def _words(skill: Line, width: float, height: float, sizes: Sizes) -> SkillWords:
    return _stacked_words(skill, width, height, sizes) or _run_on_words(skill, width, height, sizes)


def _stacked_words(skill: Line, width: float, height: float, sizes: Sizes) -> SkillWords | None:
    """The name in large type with the note under it, or None if they would not fit."""
    width += _STACKED_OVERLAP
    widest = max(len(skill.name) * _LARGE_NAME_LETTER, len(skill.note) * sizes.stacked_note_letter)
    if height < sizes.least_stacked_height or widest >= width:
        return None
    padding_top = (height - sizes.stacked_text_height) / 2
    is_note_tiny = len(skill.note) * _NOTE_LETTER > width
    return SkillWords(skill.name, skill.note, width, padding_top, is_stacked=True, is_note_tiny=is_note_tiny)


def _run_on_words(skill: Line, width: float, height: float, sizes: Sizes) -> SkillWords:
    """The name and the note on one line or two. A note that still does not fit is left for a footnote."""
    length = len(skill.name) * _SMALL_NAME_LETTER + len(skill.note) * _TINY_NOTE_LETTER
    two_lines = _TWO_TINY_LINES_ON_A_HALF if sizes.is_half else _TWO_TINY_LINES
    wraps = length >= width and height >= two_lines
    room = width * _USABLE_OF_TWO_LINES if wraps else width
    has_a_line_each = wraps and max(len(skill.name) * _SMALL_NAME_LETTER, len(skill.note) * _TINY_NOTE_LETTER) < width
    note = skill.note if length < room or has_a_line_each else ""
    return SkillWords(skill.name, note, width, padding_top=0, is_stacked=False, is_note_tiny=True)
