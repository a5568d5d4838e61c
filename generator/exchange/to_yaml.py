"""Writes imported tables as a hack's YAML, each in the shortest form that keeps its odds."""

from collections.abc import Sequence

from generator.exchange.drafts import DraftRow, DraftTable
from generator.exchange.titles import without_dice
from generator.tables.model import runs_in
from generator.tables.ranges import span_text
from generator.tables.references import literal
from generator.yaml.write import dump


def tables_as_yaml(tables: Sequence[DraftTable]) -> str:
    """The text of a file for a hack's tables/ folder. The tables must have their names and rolls."""
    return "\n".join(dump({table.name: _table_value(table)}, tidy=False) for table in tables)


def _table_value(table: DraftTable) -> object:
    """A bare list where that says everything, or else a mapping with `rows:`."""
    settings: dict[str, object] = {}
    title = without_dice(table.title)
    title_repeats_name = title.casefold().replace("-", " ") == table.name.replace("-", " ")
    if title and not title_repeats_name:
        settings["title"] = literal(title)
    if not table.die or _has_a_row_for_each_side(table):
        rows = [_row_value(row) for row in table.rows]
        return {**settings, "rows": rows} if settings else rows
    settings["die"] = table.die
    if table.gaps:
        settings["gaps"] = "roll again"
    if table.is_modified:
        settings["modified"] = True
    return {**settings, "rows": {_row_key(row, table): _row_value(row) for row in table.rows}}


def _has_a_row_for_each_side(table: DraftTable) -> bool:
    counts_from_one = all(row.rolls == [number] for number, row in enumerate(table.rows, 1))
    return counts_from_one and not table.gaps and table.die == f"d{len(table.rows)}"


def _row_key(row: DraftRow, table: DraftTable) -> int | str:
    """A row's rolls, such as "1-3,7". A single roll is a number, so that YAML writes it without quotes."""
    ranges = row.ranges if table.is_modified else runs_in(row.rolls, table.die)
    key = ",".join(span_text(span, dash="-") for span in ranges)
    return int(key) if key.isdecimal() else key


def _row_value(row: DraftRow) -> str | dict[str, str]:
    return {"text": row.text, **row.cells} if row.cells else row.text
