"""Finds the rolling tables among a page's blocks, and names each by the heading or the caption above it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.errors import Report, Where
from generator.exchange.blocks import Block, Cells, Heading, Text, TextLine
from generator.exchange.choosing_dice import outcomes_of
from generator.exchange.continuations import with_continuations_joined
from generator.exchange.drafts import DraftRow, DraftTable, Surroundings
from generator.exchange.from_grid import tables_in_grid
from generator.exchange.from_list import lists_in, rolls_at_the_start
from generator.exchange.titles import dice_in, first_die_in, modified_die_in, name_for, without_dice

_USUAL_ROW_COUNTS = (6, 8, 10, 12, 20, 36, 100)
_PROSE_LENGTH = 70  # a list whose items average this many letters is more likely steps than results
_LONGEST_CAPTION = 59
# The "Table 3.1: " of "Table 3.1: Arms".
_TABLE_NUMBER = re.compile(r"^table\b[\s\d.:–—-]*", re.IGNORECASE)
_TITLE_OF_STEPS = re.compile(r"\b(steps?|order of|procedure|sequence|how to|set-?up|contents)\b", re.IGNORECASE)
_ROWS_ON_ONE_LINE = re.compile(r"\b1[.):] .*\b2[.):] ")
_ADD_ALL = "(--all takes it anyway)"


def tables_in_blocks(blocks: Sequence[Block], takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables on a page. With `takes_all`, lists and grids that have no rolls count too."""
    reader = _PageReader(takes_all, _names_rolled_on(blocks), report)
    for block in with_continuations_joined(blocks, report):
        reader.read(block)
    tables = reader.tables
    if not tables:
        # A file that holds nothing else was surely imported for its lists, unless they are plainly steps.
        tables = [table for table in reader.doubtful_lists if not _reads_as_steps(table)]
    for table in reader.doubtful_lists:
        if table not in tables:
            under = f" under “{table.title}”" if table.title else ""
            report.warn(f"skipped a numbered list{under}: no die is named for it {_ADD_ALL}", at=table.where)
    return tables


def _names_rolled_on(blocks: Sequence[Block]) -> set[str]:
    """The names in the page's `${…}` references."""
    texts = [block.words for block in blocks if isinstance(block, Text)]
    texts += [cell for block in blocks if isinstance(block, Cells) for row in block.rows for cell in row.cells]
    return set(re.findall(r"\$\{([\w-]+)", " ".join(texts)))


def _caption_in(paragraph: str) -> str:
    """The title that a paragraph gives to the table below it, or "" if it reads as a sentence."""
    is_sentence = paragraph.endswith((".", "!", "?")) or paragraph.lower().startswith("roll")
    if is_sentence or len(paragraph) > _LONGEST_CAPTION:
        return ""
    return _TABLE_NUMBER.sub("", paragraph)


def _items_of(text: Text) -> list[str]:
    """A list's items, or a paragraph's lines."""
    return [item for item in text.items if item] or [line.text for line in text.lines]


def _reads_as_steps(table: DraftTable) -> bool:
    return bool(_TITLE_OF_STEPS.search(table.title)) or all(row.text.endswith(".") for row in table.rows)


def _is_rolled_on(table: DraftTable) -> bool:
    """Whether a numbered list has a die named for it, ranges, or a die's number of short items."""
    rows = table.rows
    has_ranges = any(row.first_roll != row.last_roll or row.ranges[-1][1] is None for row in rows)
    if table.die or has_ranges:
        return True
    for outcomes in filter(None, map(outcomes_of, table.nearby_dice)):
        if outcomes[-1] == rows[-1].last_roll or outcomes[0] == rows[0].first_roll != 1:
            return True
    has_short_items = sum(len(row.text) for row in rows) < _PROSE_LENGTH * len(rows)
    return len(rows) in _USUAL_ROW_COUNTS and has_short_items and not _TITLE_OF_STEPS.search(table.title)


class _PageReader:
    """Goes down a page block by block, and remembers the heading and the paragraph that may name the next table."""

    def __init__(self, takes_all: bool, names_rolled_on: set[str], report: Report) -> None:
        self.takes_all = takes_all
        self.names_rolled_on = names_rolled_on
        self.report = report
        self.heading = ""
        self.heading_names_next_table = False
        self.paragraph_above = ""
        self.follows_a_list = False
        self.tables: list[DraftTable] = []
        self.doubtful_lists: list[DraftTable] = []  # numbered, but with no sign of being rolled on

    def read(self, block: Block) -> None:
        """Takes in one block, and adds any tables in it to `tables`."""
        tables = []
        if isinstance(block, Heading):
            self._read_heading(block)
        else:
            tables = self._tables_in_grid(block) if isinstance(block, Cells) else self._tables_in_text(block)
        self.follows_a_list = bool(tables) and isinstance(block, Text)
        for table in tables:
            table.title = table.title or self.heading
            self.tables.append(table)
            self.heading_names_next_table = False
            self.paragraph_above = ""

    def _read_heading(self, heading: Heading) -> None:
        rolls = rolls_at_the_start(TextLine(heading.text, heading.where))
        awaits_rows = self.heading_names_next_table and dice_in(f"{self.heading} {self.paragraph_above}")
        if rolls and awaits_rows and not dice_in(heading.text):
            cause = f"skipped “{self.heading}”: its rows seem to be headings"
            self.report.warn(cause, "write them as a numbered list", heading.where)
        self.heading = heading.text
        # The page's own title names a table only when nothing else does.
        self.heading_names_next_table = not heading.is_page_title
        self.paragraph_above = ""

    def _surroundings(self, where: Where) -> Surroundings:
        caption = _caption_in(self.paragraph_above)
        heading = self.heading if self.heading_names_next_table else ""
        return Surroundings(
            title=caption if without_dice(caption) else heading,
            where=where,
            die=first_die_in(caption) or first_die_in(self.heading),
            nearby_dice=tuple(dice_in(self.paragraph_above)),
            takes_unnumbered=self.takes_all,
            modified_die=modified_die_in(self.paragraph_above),
        )

    def _tables_in_grid(self, grid: Cells) -> list[DraftTable]:
        around = self._surroundings(grid.rows[0].where)
        name = name_for(grid.block_id)
        is_rolled_on = name in self.names_rolled_on
        around.takes_unnumbered = self.takes_all or is_rolled_on
        tables = tables_in_grid(grid.rows, around, self.report, grid.has_header)
        if not tables:
            first_row = next((row.cells for row in grid.rows if any(row.cells)), [])
            title = around.title or self.heading or " | ".join(first_row)[:_LONGEST_CAPTION]
            self.report.warn(f"skipped “{title}”: it has no column of rolls {_ADD_ALL}", at=around.where)
        elif is_rolled_on:
            tables[0].name = name
        return tables

    def _tables_in_text(self, text: Text) -> list[DraftTable]:
        around = self._surroundings(text.lines[0].where)
        if self._is_a_row_an_item(text, around):
            return self._tables_in_bullets(text, around)
        lists = lists_in(text.lines, replace(around, modified_die=""), self.report)
        if not lists and text.kind == "bullets":
            return self._tables_in_bullets(text, around)
        if not lists and text.kind == "numbers":
            cause = f"skipped the list that starts “{text.words[:40]}”"
            self.report.warn(cause, "put each row on a line of its own, and number them in order", around.where)
        if not lists and text.kind == "paragraph" and _ROWS_ON_ONE_LINE.search(text.words) and around.die:
            self.report.warn(f"skipped “{text.words[:40]}”", "put each row on a line of its own", around.where)
        if text.kind == "paragraph":
            self.paragraph_above = "" if lists else text.words
        tables = []
        for table in lists:
            table.title = table.title or self.heading
            # Steps may follow "Roll d20 and add your level" too, but they stop short of the die.
            totals = outcomes_of(around.modified_die)
            if totals and table.rows[-1].last_roll >= totals[-1]:
                table.die = table.die or around.modified_die
            if self.takes_all or _is_rolled_on(table):
                tables.append(table)
            else:
                self.doubtful_lists.append(table)
        return tables

    def _is_a_row_an_item(self, text: Text, around: Surroundings) -> bool:
        """Whether there is a bullet or a line for each total of the die, and any numbers are amounts: "2 cats"."""
        items = _items_of(text)
        if text.kind == "numbers" or len(outcomes_of(around.die)) != len(items):
            return False
        numbered = [item for item in items if rolls_at_the_start(TextLine(item, text.lines[0].where))]
        if text.kind == "paragraph":  # whose lines may only be wrapped
            return not numbered and not any(item[0].islower() for item in items)
        has_ranges = any(low != high for line in text.lines for low, high in rolls_at_the_start(line))
        return len(numbered) < len(items) and not has_ranges

    def _tables_in_bullets(self, bullets: Text, around: Surroundings) -> list[DraftTable]:
        """Bullets with no rolls are a table if there is one for each total of a die that is named above."""
        rows = [DraftRow(text) for text in _items_of(bullets)]
        dice = [die for die in (around.die, *around.nearby_dice) if die]
        fitting = next((die for die in dice if len(outcomes_of(die)) == len(rows)), "")
        if fitting or self.takes_all:
            return [DraftTable(around.title, rows, around.where, fitting or around.die)]
        if self.follows_a_list:
            self.report.warn(f"left out the bullets after the last row, from “{rows[0].text[:40]}”", at=around.where)
        elif dice:
            title = around.title or self.heading or rows[0].text[:40]
            cause = f"skipped the list “{title}”: its {len(rows)} bullets do not fit {dice[0]} {_ADD_ALL}"
            self.report.warn(cause, at=around.where)
        return []
