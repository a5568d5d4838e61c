"""Packs rolling tables into columns, and columns into pages."""

import math
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from generator.tables.model import Table

_LETTER = 4.5  # points across, on average, in the tables' type
_LINE = 12.6
_HEADING = 34
_GUTTER = 14
_WIDEST = 255
_MOST_COLUMNS = 6
_MOST_BLOCKS = 10  # a page, which keeps the search for the best columns short


class Block(NamedTuple):
    title: str
    die: str
    rows: list[tuple[str, str]]
    indent: float

    def lines(self, width: float) -> list[int]:
        return [math.ceil(len(text) * _LETTER / (width - self.indent)) or 1 for _, text in self.rows]

    @property
    def width(self) -> float:
        return min(
            _WIDEST, max(len(self.title) * 6.4 + 26, self.indent + max(len(text) for _, text in self.rows) * _LETTER)
        )


@dataclass
class Column:
    width: float
    blocks: list[Block] = field(default_factory=list)
    padding: float = 0  # above and below each row, to fill the page

    @property
    def height(self) -> float:
        return sum(_HEADING + sum(block.lines(self.width)) * _LINE for block in self.blocks)


def _blocks(table: Table, wording: Wording, height: float) -> list[Block]:
    """A table in pieces no taller than a column."""
    rows = printed_rows(table, wording)
    indent = min(70, max(len(rolls) for rolls, _ in rows) * 5.4 + 7)
    whole = Block(wording.table_title(table), way_to_roll(table, wording), rows, indent)
    pieces, used = [whole._replace(rows=[])], float(_HEADING)
    for row, lines in zip(rows, whole.lines(whole.width), strict=True):
        if used + lines * _LINE > height and pieces[-1].rows:
            pieces, used = [*pieces, whole._replace(rows=[])], _HEADING
        pieces[-1].rows.append(row)
        used += lines * _LINE
    return pieces


def _span(columns: list[Column]) -> float:
    return sum(column.width for column in columns) + _GUTTER * (len(columns) - 1)


def _column(blocks: list[Block]) -> Column:
    return Column(max(block.width for block in blocks), blocks)


def _page(blocks: list[Block], width: float, height: float) -> list[Column] | None:
    """The blocks in order, cut into the columns that fill the page most evenly; None if no way fits."""
    cuts = (
        cut for count in range(min(len(blocks), _MOST_COLUMNS)) for cut in combinations(range(1, len(blocks)), count)
    )
    ways = ([_column(blocks[start:stop]) for start, stop in pairwise((0, *cut, len(blocks)))] for cut in cuts)
    fitting = [way for way in ways if _span(way) <= width and all(c.height <= height for c in way)]
    return min(fitting, key=lambda way: sum(column.height**2 * column.width for column in way), default=None)


def table_pages(tables: list[Table], wording: Wording, width: float, height: float) -> list[list[Column]]:
    pages: list[list[Column]] = [[]]
    for block in (block for table in tables for block in _blocks(table, wording, height)):
        blocks = [each for column in pages[-1] for each in column.blocks]
        if len(blocks) < _MOST_BLOCKS and (page := _page([*blocks, block], width, height)):
            pages[-1] = page
        else:
            pages.append([_column([block])])
    pages = pages if pages[0] or len(pages) == 1 else pages[1:]
    for page in pages:
        spare = (width - _span(page)) / max(1, len(page))
        for column in page:
            column.width += spare - 0.1
            rows = sum(len(block.rows) for block in column.blocks)
            column.padding = max(0, min(7, (height - column.height) / rows / 2))
    return pages
