"""Folds a long table of short rows into columns, which are read downwards."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from generator.tables.model import Table
from generator.zine.manuscript.table_html import RollingTable

# Points across.
_LETTER_WIDTH = 4.3
_ROLLS_WIDTH = 24
_ROLLS_PERCENT = 3  # of the table's width, kept back from each column of text
_UNWRAPPED_PERCENT = 90  # of rows; a few long ones may wrap
_MOST_COLUMNS = 4
_LEAST_LINES = 2
_MOST_LINES = 25  # in a block, so that it fits a page
_MOST_KEPT_TOGETHER = 12  # lines of a table that is not folded


class Row(NamedTuple):
    rolls: str
    text: str


_GAP = Row("", "")


@dataclass(frozen=True)
class TableBlock:
    """One `<table>`. Each line has a row for each column, and the last column may end in empty ones."""

    lines: Sequence[Sequence[Row]]

    @property
    def may_break(self) -> bool:
        """Whether it may run on to another page."""
        return len(self.lines[0]) == 1 and len(self.lines) > _MOST_KEPT_TOGETHER

    @property
    def text_percent(self) -> float:
        """The width of each column of text."""
        return round(100 / len(self.lines[0]) - _ROLLS_PERCENT, 1)


@dataclass(frozen=True)
class FoldedTable:
    title: str
    die: str  # with any advice, as in "d8, rerolling above 7"
    rows: Sequence[Row]
    blocks: Sequence[TableBlock]


def fold_table(table: Table, wording: Wording, width: float, may_fold: bool) -> FoldedTable:
    """The table in as many columns as fit `width` points, cut into blocks of about equal length."""
    rows = [Row(rolls, text) for rolls, text in printed_rows(table, wording)]
    blocks = _blocks(rows, _columns_that_fit(rows, width) if may_fold else 1)
    return FoldedTable(wording.table_title(table), way_to_roll(table, wording), rows, blocks)


def fold_typed_table(table: RollingTable, width: float) -> list[TableBlock]:
    """A chapter's own table, folded in the same way; or nothing, if only one column fits."""
    if not table.rows:
        return []
    columns = _columns_that_fit([Row(rolls, result.striptags()) for rolls, result in table.rows], width)
    return _blocks([Row(*row) for row in table.rows], columns) if columns > 1 else []


def _blocks(rows: Sequence[Row], columns: int) -> list[TableBlock]:
    block_count = 1 if columns == 1 else math.ceil(len(rows) / columns / _MOST_LINES)
    rows_a_block = columns * math.ceil(len(rows) / block_count / columns)
    return [_block(rows[start : start + rows_a_block], columns) for start in range(0, len(rows), rows_a_block)]


def _columns_that_fit(rows: Sequence[Row], width: float) -> int:
    lengths = sorted(len(row.text) for row in rows)
    usual_length = lengths[len(lengths) * _UNWRAPPED_PERCENT // 100]
    fitting = int(width // (_ROLLS_WIDTH + _LETTER_WIDTH * usual_length))
    return max(1, min(fitting, _MOST_COLUMNS, len(rows) // _LEAST_LINES))


def _block(rows: Sequence[Row], columns: int) -> TableBlock:
    """Rows 1 to 5 in two columns make the lines (1, 4), (2, 5) and (3, a gap)."""
    line_count = math.ceil(len(rows) / columns)
    padded = [*rows, *(_GAP for _ in range(line_count * columns - len(rows)))]
    return TableBlock([padded[line::line_count] for line in range(line_count)])
