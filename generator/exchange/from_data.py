"""Reads the tables in YAML and JSON: Foundry's, a hack's, or plain lists under any nesting of names."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from generator.dice import is_dice
from generator.errors import Report, Source, Where, refusal, where_of
from generator.exchange.drafts import DraftRow, DraftTable, id_and_tags, other_columns, without_empty_cells
from generator.exchange.foundry import from_foundry, is_roll_table
from generator.exchange.from_records import rows_in_list
from generator.exchange.titles import first_die_in, name_for
from generator.tables.model import folded
from generator.tables.parse import TABLE_KEYS, parse_table
from generator.tables.ranges import parse_spans
from generator.tables.rows import read_names, read_row
from generator.yaml.kinds import text_of
from generator.yaml.read import parse_any
from generator.yaml.values import Map, Text, placed_map
from generator.yaml.write import dump

_NOT_SPACE = re.compile(r"\S")
# What other programs call the parts of a table, by what a hack calls them.
_OTHER_NAMES = {
    "rows": ("entries", "results", "table", "items", "options", "values"),
    "title": ("name", "caption", "label"),
    "die": ("dice", "roll", "formula"),
    "columns": ("headers", "collabels"),
}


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
            value = parse_any(Source(f"{source.name} (as YAML)", dump(value, tidy=False)), report)
        tables += _tables_in_value(value, title, where, report)
    return tables


def _json_values(source: Source) -> Iterator[tuple[object, Where]]:
    """Each value in a file, with its place. Most files hold one, but Foundry's older packs hold one a line."""

    def without_repeats(entries: list[tuple[str, object]]) -> dict[str, object]:
        """Left to itself, `json` keeps only the last of two entries with one key."""
        counts = Counter(key for key, _ in entries)
        if repeated := [key for key, count in counts.items() if count > 1]:
            raise refusal(f"`{repeated[0]}` is given twice in {source.name}", "keep one, or rename the other")
        return {key: value for key, value in entries if value is not None}

    decoder = json.JSONDecoder(strict=False, object_pairs_hook=without_repeats, parse_float=_number_in)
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


def _number_in(digits: str) -> float:
    """Some programs write every number with a point, so "3.0" gives 3."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _tables_in_value(value: object, title: str, where: Where | None, report: Report) -> Iterator[DraftTable]:
    """The tables in a value, at any depth. `title` is the key that the value stands under."""
    where = where_of(value) or where
    if is_roll_table(value):
        yield from_foundry(value, where, report)
    elif isinstance(value, list) and any(map(_is_table_with_a_title, value)):
        for number, inner in enumerate(value, 1):
            yield from _tables_in_value(inner, f"{title} {number}", where, report)
    elif parts := _parts_of_table(value):
        yield _read_table(title, parts, where, report)
        yield from _tables_beside_rows(parts, title, report)
    elif isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from _tables_in_value(inner, key, where_of(key) or where, report)
    else:
        report.warn(f"skipped `{title}`: it is not a list", at=where)


def _is_keyed_by_rolls(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and all(map(parse_spans, value))


def _holds_rows(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and not any(map(_is_table_with_a_title, value))
    return _is_keyed_by_rolls(value)


def _is_table_with_a_title(value: object) -> bool:
    """Whether an entry of a list is a whole table, and not a row."""
    return is_roll_table(value) or "title" in _parts_of_table(value)


def _parts_of_table(value: object) -> dict[str, object]:
    """A table's parts by the names that a hack gives them, with whatever else it holds; nothing, if it is no table."""
    if _holds_rows(value):
        return {"rows": value}
    if not isinstance(value, dict):
        return {}
    parts = {folded(key): inner for key, inner in value.items()}
    rolls = {key: inner for key, inner in value.items() if parse_spans(key)}
    if "rows" not in parts and len(rolls) > 1 and all(isinstance(inner, str) for inner in value.values()):
        # Rows may stand beside their die, with no `rows:` over them.
        parts = {folded(key): inner for key, inner in value.items() if key not in rolls}
        parts["rows"] = placed_map(rolls, value)
    has_own_rows = "rows" in parts
    for name, other_names in _OTHER_NAMES.items():
        suits = _holds_rows if name in ("rows", "columns") else _is_text
        found = [other for other in other_names if suits(parts.get(other))]
        if found and name not in parts:
            parts[name] = parts.pop(found[0])
    rows = parts.get("rows")
    if has_own_rows:
        return parts if _holds_rows(rows) or parts.keys() <= set(TABLE_KEYS) else {}
    # `items:` may be a table in its own right, among others. It holds a table's rows where it is the only list.
    other_lists = [key for key, inner in parts.items() if _holds_rows(inner) and key not in ("rows", "columns", "tags")]
    is_described = _is_text(parts.get("title")) or _is_text(parts.get("die"))
    return parts if rows and is_described and not other_lists else {}


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _tables_beside_rows(parts: dict[str, object], title: str, report: Report) -> Iterator[DraftTable]:
    """The tables that a table holds besides its own rows. Its other entries are named in a warning."""
    others = {key: inner for key, inner in parts.items() if key not in TABLE_KEYS}
    left_out = [key for key, inner in others.items() if _is_text(inner) or key in ("tags", "source")]
    if left_out:
        names = ", ".join(f"`{key}`" for key in left_out)
        report.warn(f"table `{title}`: left out {names}, for which a table has no place", at=others[left_out[0]])
    for key, inner in others.items():
        if key not in left_out:
            yield from _tables_in_value(inner, key, where_of(inner), report)


def _read_table(key: str, parts: dict[str, object], where: Where | None, report: Report) -> DraftTable:
    """The draft of a table that stands under `key`. Its rows need not suit its die."""
    title = text_of(parts.get("title", ""), "title") or key
    written = parts["rows"]
    columns = read_names(parts.get("columns", ""))
    stated_die = text_of(parts.get("die", ""), "die")
    die = f"d{stated_die}" if stated_die.isdecimal() else stated_die
    if die and not is_dice(die):
        raise refusal(f"table `{key}`: `{die}` is not a dice expression", "write it like d20 or 2d6+1", stated_die)
    die = die or first_die_in(title) or first_die_in(key) or first_die_in(" ".join(columns[:1]))
    if isinstance(written, list):
        rows = rows_in_list(written, columns, key, report)
    elif isinstance(written, Map) and _is_keyed_by_rolls(written):
        rows = _rows_keyed_by_rolls(written, columns, key, report)
    else:  # a block of lines, or a slip that the hack's own reader can explain
        table = parse_table(key, placed_map({"rows": written}, written), report)
        rows = [DraftRow(row.text) for row in table.rows]
    is_named_in_the_file = isinstance(key, Text)  # and not after the file, or its place in a list
    return DraftTable(title, rows, where, die, name=name_for(key) if is_named_in_the_file else "")


def _rows_keyed_by_rolls(entries: Map, columns: list[str], title: str, report: Report) -> list[DraftRow]:
    rows = []
    for rolls, written in entries.items():
        if written == "":
            report.error(f"table `{title}`: row {rolls} is empty", "write its text", rolls)
            continue
        row = read_row(written, columns)
        cells = without_empty_cells(other_columns(row) | id_and_tags(row))
        rows.append(DraftRow(row.text, parse_spans(rolls) or [], cells))
    return rows
