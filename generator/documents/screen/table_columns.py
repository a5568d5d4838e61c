"""Packs rolling tables into columns, and columns into pages. Lengths are in points, estimated by counting letters."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from generator.documents.measuring import clamp
from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from generator.tables.model import Table

GUTTER = 14
_LETTER_WIDTH = 4.5  # on average, in a row's text
_TITLE_LETTER_WIDTH = 6.4
_DIGIT_WIDTH = 5.4
_DIE_WIDTH = 26  # after a title
_AROUND_ROLLS = 7
_AFTER_ROLLS = 5  # as `.tables p b` in screen.css
_DEEPEST_INDENT = 70
_WIDEST_BLOCK = 255
_LINE_HEIGHT = 12.6
_HEADING_HEIGHT = 34
_MOST_PADDING = 7
_SLACK = 0.1  # so that rounding cannot push the last column under the others
_MOST_COLUMNS = 6
_MOST_BLOCKS = 10  # on a page, which keeps the search for the best columns short


@dataclass(frozen=True)
class Block:
    """A table under its heading, or as much of a long one as a column can hold."""

    title: str
    die: str
    rows: Sequence[tuple[str, str]]  # the rolls, such as "2–5", and the text
    indent: float  # of the text, which leaves room for the rolls

    @property
    def rolls_width(self) -> float:
        return self.indent - _AFTER_ROLLS

    @property
    def width(self) -> float:
        """Enough for its longest line, up to a limit past which rows wrap."""
        heading = len(self.title) * _TITLE_LETTER_WIDTH + _DIE_WIDTH
        longest_row = self.indent + max(len(text) for _, text in self.rows) * _LETTER_WIDTH
        return min(_WIDEST_BLOCK, max(heading, longest_row))

    def count_lines(self, width: float) -> list[int]:
        """How many lines each row takes in a column of this width."""
        text_width = width - self.indent
        return [max(1, math.ceil(len(text) * _LETTER_WIDTH / text_width)) for _, text in self.rows]


@dataclass(frozen=True)
class Column:
    width: float
    blocks: Sequence[Block]
    padding: float = 0  # above and below each row, to fill the page

    @classmethod
    def holding(cls, blocks: Sequence[Block]) -> "Column":
        return cls(max(block.width for block in blocks), blocks)

    @property
    def height(self) -> float:
        """Without the padding."""
        return sum(_HEADING_HEIGHT + sum(block.count_lines(self.width)) * _LINE_HEIGHT for block in self.blocks)


def pack_tables(tables: Sequence[Table], wording: Wording, width: float, height: float) -> list[list[Column]]:
    """The tables in order, as pages of columns. There is always a first page, though it may be empty."""
    pages: list[list[Column]] = []
    for table in tables:
        for block in _split_table(table, wording, height):
            rearranged = _fit_block_on_page(block, pages[-1], width, height) if pages else None
            if rearranged:
                pages[-1] = rearranged
            else:
                pages.append([Column.holding([block])])
    return [_stretch_to_fill(columns, width, height) for columns in pages] or [[]]


def _split_table(table: Table, wording: Wording, height: float) -> list[Block]:
    """A table in blocks no taller than a column."""
    rows = printed_rows(table, wording)
    widest_rolls = max(len(rolls) for rolls, _ in rows) * _DIGIT_WIDTH
    indent = min(_DEEPEST_INDENT, widest_rolls + _AROUND_ROLLS)
    whole = Block(wording.table_title(table), way_to_roll(table, wording), rows, indent)

    pieces: list[list[tuple[str, str]]] = [[]]
    used: float = _HEADING_HEIGHT
    for row, lines in zip(rows, whole.count_lines(whole.width), strict=True):
        row_height = lines * _LINE_HEIGHT
        if pieces[-1] and used + row_height > height:
            pieces.append([])
            used = _HEADING_HEIGHT
        pieces[-1].append(row)
        used += row_height
    return [replace(whole, rows=piece) for piece in pieces]


def _fit_block_on_page(block: Block, page: Sequence[Column], width: float, height: float) -> list[Column] | None:
    """The page with one more block, in the columns that fill it most evenly. None if there is no room."""
    blocks = [placed for column in page for placed in column.blocks]
    blocks.append(block)
    if len(blocks) > _MOST_BLOCKS:
        return None
    fitting = [
        columns
        for columns in _every_arrangement(blocks)
        if _total_width(columns) <= width and all(column.height <= height for column in columns)
    ]
    return min(fitting, key=_unevenness, default=None)


def _every_arrangement(blocks: Sequence[Block]) -> Iterator[list[Column]]:
    """Each way to cut the blocks into columns without changing their order."""
    places_to_cut = range(1, len(blocks))
    for cut_count in range(min(len(blocks), _MOST_COLUMNS)):
        for cuts in combinations(places_to_cut, cut_count):
            edges = (0, *cuts, len(blocks))
            yield [Column.holding(blocks[start:stop]) for start, stop in pairwise(edges)]


def _unevenness(columns: Sequence[Column]) -> float:
    """Heights are squared, so that one tall column costs more than two short ones."""
    return sum(column.height**2 * column.width for column in columns)


def _total_width(columns: Sequence[Column]) -> float:
    return sum(column.width for column in columns) + GUTTER * (len(columns) - 1)


def _stretch_to_fill(columns: Sequence[Column], width: float, height: float) -> list[Column]:
    """Shares the spare width among the columns, and each column's spare height among its rows."""
    extra_width = (width - _total_width(columns)) / len(columns) - _SLACK
    stretched = []
    for column in columns:
        widened = replace(column, width=column.width + extra_width)
        row_count = sum(len(block.rows) for block in column.blocks)
        spare_for_each_row = (height - widened.height) / row_count
        stretched.append(replace(widened, padding=clamp(spare_for_each_row / 2, 0, _MOST_PADDING)))
    return stretched
