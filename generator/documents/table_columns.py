"""Packs rolling tables into columns, and columns into pages."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.table_text import printed_rows, way_to_roll
from generator.tables.model import Table
from generator.wording import Wording

_LETTER = 4.5  # points across, on average, in the tables' type
_LINE = 12.6
_HEADING = 34
_GUTTER = 14
_WIDEST = 255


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


def table_pages(tables: list[Table], wording: Wording, width: float, height: float) -> list[list[Column]]:
    pages: list[list[Column]] = [[]]
    for block in (block for table in tables for block in _blocks(table, wording, height)):
        page = pages[-1]
        # Under the last table if it is of like width, then in a new column, then under any.
        homes = [column for column in page if block.width <= column.width + 40]
        homes = [c for c in homes if Column(max(c.width, block.width), [*c.blocks, block]).height <= height]
        homes = [c for c in homes if _span(page) + max(0, block.width - c.width) <= width]
        if (
            not (
                homes
                and homes[-1] is page[-1]
                and sum(len(each.rows) for each in (*homes[-1].blocks, block)) <= 40
                and len(homes[-1].blocks) < 2
            )
            and _span([*page, Column(block.width)]) <= width
        ):
            page.append(Column(block.width, [block]))
        elif homes:
            homes[-1].blocks.append(block)
            homes[-1].width = max(homes[-1].width, block.width)
        else:
            pages.append([Column(block.width, [block])])
    for page in pages:
        spare = min(60, (width - _span(page)) / max(1, len(page)))
        for column in page:
            column.width += spare - 0.1
            rows = sum(len(block.rows) for block in column.blocks)
            column.padding = max(0, min(4.5, (height - column.height) / rows / 2))
    return pages
