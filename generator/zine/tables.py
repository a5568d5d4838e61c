"""Folds a long table of short rows into columns."""

import math
from typing import NamedTuple

from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from generator.tables.model import Table

_LETTER, _NUMBER = 4.3, 24  # points across
_MOST_COLUMNS, _MOST_LINES = 4, 25
Cell = tuple[str, str]


class FoldedTable(NamedTuple):
    title: str
    die: str
    rows: list[Cell]
    blocks: list[list[list[Cell | None]]]  # each short enough for a page, and read down its columns


def folded_table(table: Table, wording: Wording, width: float, may_fold: bool) -> FoldedTable:
    rows = printed_rows(table, wording)
    lengths = sorted(len(text) for _, text in rows)
    # A few long rows may wrap.
    fits = int(width // (_NUMBER + _LETTER * lengths[len(lengths) * 9 // 10]))
    across = max(1, min(fits, _MOST_COLUMNS, len(rows) // 2)) if may_fold else 1
    parts = 1 if across == 1 else math.ceil(len(rows) / across / _MOST_LINES)
    size = across * math.ceil(len(rows) / parts / across)
    blocks = []
    for start in range(0, len(rows), size):
        part = rows[start : start + size]
        down = math.ceil(len(part) / across)
        blocks.append([[*part[n::down], *[None] * across][:across] for n in range(down)])
    return FoldedTable(wording.table_title(table), way_to_roll(table, wording), rows, blocks)
