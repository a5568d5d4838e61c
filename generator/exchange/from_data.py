"""Reads the tables in YAML and JSON: Foundry's, a hack's, or plain lists under any nesting of names."""

import json
import re
from collections.abc import Iterator

from generator.errors import Report, Source, Where, refusal, where_of
from generator.exchange.drafts import DraftRow, DraftTable, id_and_tags, other_columns, without_empty_cells
from generator.exchange.foundry import from_foundry, is_roll_table
from generator.exchange.titles import first_die_in, name_for
from generator.tables.parse import TABLE_KEYS, parse_table
from generator.tables.ranges import parse_spans
from generator.yaml.kinds import spelled
from generator.yaml.read import parse_any
from generator.yaml.write import dump

_NOT_SPACE = re.compile(r"\S")


def tables_in_yaml(source: Source, title: str, report: Report) -> list[DraftTable]:
    """The tables in a YAML file. `title` is for a list that stands under no name."""
    return list(_tables_in_value(parse_any(source, report), title, Where(source, 1, 1), report))


def tables_in_json(source: Source, title: str, report: Report) -> list[DraftTable]:
    """The tables in a JSON file. `title` is for a list that stands under no name."""
    tables: list[DraftTable] = []
    for value, where in _json_values(source):
        items = value if isinstance(value, list) else [value]
        if not any(map(is_roll_table, items)):
            # The table parser takes what the YAML reader gives, in which every number is text.
            value = parse_any(Source(source.name, dump(value)), report)
        tables += _tables_in_value(value, title, where, report)
    return tables


def _json_values(source: Source) -> Iterator[tuple[object, Where]]:
    """Each value in a file, with its place. Most files hold one, but Foundry's older packs hold one a line."""
    decoder = json.JSONDecoder(strict=False)
    position = 0
    while start := _NOT_SPACE.search(source.text, position):
        where = Where(source, source.text.count("\n", 0, start.start()) + 1, 1)
        try:
            value, position = decoder.raw_decode(source.text, start.start())
        except json.JSONDecodeError as error:
            place = Where(source, error.lineno, error.colno)
            raise refusal(f"this is not valid JSON: {error.msg}", "export it again", place) from None
        except (RecursionError, ValueError):
            raise refusal("this JSON is nested too deeply, or holds a huge number", "export it again", where) from None
        yield value, where


def _tables_in_value(value: object, title: str, where: Where | None, report: Report) -> Iterator[DraftTable]:
    """The tables in a value, at any depth. `title` is the key that the value stands under."""
    where = where_of(value) or where
    if is_roll_table(value):
        yield from_foundry(value, where, report)
    elif isinstance(value, list) and value and all(map(is_roll_table, value)):
        for roll_table in value:
            yield from_foundry(roll_table, where_of(roll_table) or where, report)
    elif _is_written_as_in_a_hack(value):
        yield _from_hack_table(title, value, where, report)
    elif isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from _tables_in_value(inner, key, where_of(key) or where, report)
    else:
        report.warn(f"skipped `{title}`: it is not a list", at=where)


def _is_written_as_in_a_hack(value: object) -> bool:
    """Whether a value is a list of rows, a mapping with `rows:`, or a mapping from rolls to rows."""
    if isinstance(value, list):
        return bool(value)
    if not isinstance(value, dict) or not value:
        return False
    keys = {spelled(key) for key in value}
    return ("rows" in keys and keys <= set(TABLE_KEYS)) or all(map(parse_spans, value))


def _from_hack_table(title: str, value: object, where: Where | None, report: Report) -> DraftTable:
    table = parse_table(title, value, report)
    has_own_die = bool(table.ways)
    rows = []
    for row in table.rows:
        draft = DraftRow(row.text)
        weight = "" if has_own_die else str(row.weight)
        draft.cells = without_empty_cells(other_columns(row) | id_and_tags(row) | {"weight": weight})
        if has_own_die:
            draft.ranges = [(roll, roll) for roll in row.rolls]
        rows.append(draft)
    die = table.die if has_own_die else first_die_in(title)
    return DraftTable(table.title or title, rows, where, die, name=name_for(title))
