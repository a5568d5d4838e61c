"""The page after a sheet, for text that did not fit and for the tables that a playbook rolls on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.sheet.content import SheetContent
from generator.documents.sheet.sizes import FULL
from generator.game.records import Character, Item
from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording

_UNRULED_HEIGHT = 130  # the margins and the heading


class PrintedTable(NamedTuple):
    title: str
    die: str
    rows: Sequence[tuple[str, str]]  # the rolls, and what they give


@dataclass(frozen=True)
class FurtherPage:
    """What `sheet/more.html` shows."""

    width: float
    height: float
    moved_slots: Sequence[str]
    items: Sequence[Item]
    tables: Sequence[PrintedTable]
    has_rules: bool

    @property
    def text_width(self) -> float:
        return self.width - 2 * FULL.margin

    @property
    def ruled_height(self) -> float:
        """Of the lines that lie under the text, and show where it ends."""
        return self.height - _UNRULED_HEIGHT


def items_left_over(content: SheetContent, moved_slots: Sequence[str]) -> list[Item]:
    """Those whose names were too long for their rows, and then those that had no row."""
    too_long = [place.item for place in content.item_places if place.item and place.name_slot in moved_slots]
    return [*too_long, *content.extra_items]


def playbook_tables(character: Character, wording: Wording) -> list[PrintedTable]:
    """The tables of each option picked, for a player who is still to roll on them. A finished character has none."""
    if character.name:
        return []
    hack = wording.hack
    tables = []
    for option_name, option in hack.chosen(character.picks).items():
        for table_name in option.tables:
            table = hack.table(hack.option_table(option_name, table_name))
            title = wording.table_title(table)
            tables.append(PrintedTable(title, way_to_roll(table, wording), printed_rows(table, wording)))
    return tables
