"""The screen's pages of tables to roll on, for screen/tables.html."""

from collections.abc import Sequence
from dataclasses import replace

from generator.documents.measuring import ROOMY, USUAL_FITS, PageSize
from generator.documents.screen.table_columns import GUTTER, Column, pack_tables
from generator.game.wording import Wording
from generator.press.book import Leaf

_ABOVE_AND_BELOW = 122  # points: the margins and the title bar


def tables_leaves(wording: Wording, page: PageSize) -> list[Leaf]:
    """The screen's own panel of tables, then a loose page for each pageful that is left over."""
    hack = wording.hack
    panel, *left_over = pack_tables(hack.screen_tables, wording, page.text_width, page.height - _ABOVE_AND_BELOW)
    leaves = [_tables_leaf("tables", "the tables panel", panel)]
    for number, columns in enumerate(left_over):
        leaves.append(_tables_leaf(f"insert-{number}", "a page of tables", columns))
    return leaves


def _tables_leaf(key: str, name: str, columns: Sequence[Column]) -> Leaf:
    unpadded = [replace(column, padding=0) for column in columns]
    layouts = {fit: columns if fit == ROOMY else unpadded for fit in USUAL_FITS}
    return Leaf(key, name, "screen/tables.html", {"layouts": layouts, "gutter": GUTTER}, USUAL_FITS)
