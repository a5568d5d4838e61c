"""Puts back together a table or a list that a page break, a remark or a picture has cut in two."""

import re
from collections.abc import Sequence

from generator.errors import Report
from generator.exchange.blocks import Block, Cells, Heading, Text, TextLine
from generator.exchange.choosing_dice import outcomes_of
from generator.exchange.from_list import goes_on_counting, rolls_at_the_start
from generator.exchange.headers import is_repeat
from generator.exchange.roll_columns import USUAL_FIRST_ROLLS, first_roll_in, is_roll, last_roll_in
from generator.exchange.titles import dice_in

_CONTINUED = re.compile(r"\bcont(inued|['’]?d|\.)(\W*$| (on|from|over))", re.IGNORECASE)
_LONGEST_NOTE = 60
_LONGEST_INTERRUPTION = 4  # in blocks
_LINES_LOOKED_BACK = 50
_BLOCKS_THAT_NAME_A_DIE = 2  # a heading and a sentence


def with_continuations_joined(blocks: Sequence[Block], report: Report) -> list[Block]:
    """The same blocks, but with each one that goes on counting from an earlier one made part of it."""
    joined: list[Block] = []
    for block in blocks:
        if isinstance(block, Cells) and _join_grid(block, joined):
            continue
        if isinstance(block, Text) and _join_list(block, joined, report):
            continue
        joined.append(block)
    return joined


def _words_of(block: Block) -> str:
    if isinstance(block, Cells):
        return ""
    return block.text if isinstance(block, Heading) else block.words


def _says_continued(block: Block) -> bool:
    """Whether a block is only a note such as "Arms (continued)"."""
    words = _words_of(block)
    return len(words) <= _LONGEST_NOTE and _CONTINUED.search(words) is not None


def _join_grid(grid: Cells, earlier: list[Block]) -> bool:
    """Adds a grid's rows to the last grid, if they go on from it. Returns whether they did."""
    for index in reversed(range(len(earlier))[-1 - _LONGEST_INTERRUPTION :]):
        above, between = earlier[index], earlier[index + 1 :]
        if isinstance(above, Cells):
            if not _continues_grid(grid, above, between):
                return False
            above.rows += grid.rows
            above.block_id = above.block_id or grid.block_id
            earlier[index + 1 :] = [block for block in between if not _says_continued(block)]
            return True
    return False


def _continues_grid(grid: Cells, above: Cells, between: Sequence[Block]) -> bool:
    rows = [row for row in grid.rows if any(row.cells)]
    if not rows or above.block_id:
        return False
    repeats_header = is_repeat(rows[0], [row for row in above.rows[:2] if not is_roll(row.cells[0])])
    rolls_above = [row.cells[0] for row in above.rows if is_roll(row.cells[0])]
    rolls = [row.cells[0] for row in rows if is_roll(row.cells[0])]
    if not rolls or not rolls_above:
        return repeats_header and not rolls and not rolls_above and all(map(_says_continued, between))
    first_roll = first_roll_in(rolls[0])
    has_new_heading = any(isinstance(block, Heading) and not _says_continued(block) for block in between)
    step = first_roll - last_roll_in(rolls_above[-1])
    if step < 1:
        return False
    if repeats_header:
        could_start_a_table = has_new_heading and first_roll in USUAL_FIRST_ROLLS
        return step == 1 or not could_start_a_table
    return is_roll(rows[0].cells[0]) and len(rows[0].cells) == len(above.rows[-1].cells) and not has_new_heading


def _join_list(text: Text, earlier: list[Block], report: Report) -> bool:
    """Adds some rows to the list that they go on from, if any, and what stood between to the row above it."""
    if not rolls_at_the_start(text.lines[0]):
        return False
    for index in reversed(range(len(earlier))[-1 - _LONGEST_INTERRUPTION :]):
        above, between = earlier[index], earlier[index + 1 :]
        if not isinstance(above, Text):
            if _says_continued(above):
                continue
            return False
        if _make_up_a_die(above, text, earlier[max(index - _BLOCKS_THAT_NAME_A_DIE, 0) : index]):
            _renumber(text, first=len(above.items) + 1)
        if goes_on_counting(above.lines[-_LINES_LOOKED_BACK:], text.lines[0], may_skip=not between):
            above.lines += [*_interrupting_lines(between, report), *text.lines]
            above.items += text.items
            above.kind = "numbers"
            del earlier[index + 1 :]
            return True
    return False


def _make_up_a_die(above: Text, below: Text, introduction: Sequence[Block]) -> bool:
    """Whether two lists that both count from 1 have, between them, a row for each side of the die that is named.

    The HTML of a Word document starts its numbers again after anything that interrupts a list.
    """
    if not all(text.kind == "numbers" and text.lines[0].text.startswith("1. ") for text in (above, below)):
        return False
    rolls = list(range(1, len(above.items) + len(below.items) + 1))
    return any(outcomes_of(die) == rolls for block in introduction for die in dice_in(_words_of(block)))


def _renumber(text: Text, first: int) -> None:
    number = first
    for n, line in enumerate(text.lines):
        old_number = f"{number - first + 1}. "
        if not line.is_nested and line.text.startswith(old_number):
            text.lines[n] = line._replace(text=f"{number}. {line.text.removeprefix(old_number)}")
            number += 1


def _interrupting_lines(between: Sequence[Block], report: Report) -> list[TextLine]:
    lines = []
    for block in between:
        if isinstance(block, Text) and not _says_continued(block):
            lines += [line._replace(is_nested=True) for line in block.lines]
            if block.kind == "paragraph":
                cause = f"“{block.words[:40]}” stands between two rows, and is read as part of the one above"
                report.warn(cause, at=block.lines[0].where)
    return lines
