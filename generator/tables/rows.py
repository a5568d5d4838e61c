"""Reads a table's rows as they are written in YAML: as text, as a list of cells, or as a mapping."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.errors import InputError, Report, refusal
from generator.tables.model import Row, folded
from generator.yaml.hints import quoted
from generator.yaml.kinds import text_of
from generator.yaml.values import Map, Seq, as_typed, placed

MAX_WEIGHT = 10_000
_MOST_DIGITS = 8


def read_names(value: object) -> list[str]:
    """Tags or columns, from `[Fire, Deep water]` or from `Fire, Deep water`."""
    names = [text_of(name) for name in value] if isinstance(value, list | dict) else text_of(value).split(",")
    return [folded(name) for name in names if name.strip()]


def _read_weight(value: object) -> int:
    typed = text_of(value)
    if not (typed.isdecimal() and len(typed) <= _MOST_DIGITS and 1 <= int(typed) <= MAX_WEIGHT):
        raise refusal(f"`{typed}` is not a weight", f"use a whole number from 1 to {MAX_WEIGHT:,}", typed)
    return int(typed)


def _row_from_cells(cells: Seq, columns: list[str]) -> Row:
    if len(cells) != len(columns):
        cause = f"this row has {len(cells)} cells, and the table has {len(columns)} columns"
        raise refusal(cause, "give every column a cell, and quote a cell that holds a comma", cells)
    texts = [text_of(cell) for cell in cells]
    return Row(texts[0], columns=dict(zip(columns, texts, strict=True)))


def _row_with_a_colon(value: Map) -> Row:
    """YAML reads `- Trap: pit` as a mapping, though its writer means text."""
    typed = as_typed(value)
    if len(value) == 1 and not value.flow and "\n" not in typed:
        return Row(placed(typed, value))
    fix = f"add `text:`, or if it is all text, put it in quotes: {quoted(typed.splitlines()[0])}"
    raise refusal("this row has no text", fix, value)


def _refuse_if_cut_at_a_comma(value: Map) -> None:
    """In `{text: Run, now}`, YAML takes `now` for a key."""
    for key, item in value.items():
        if value.flow and item == "" and f"{key}:" not in as_typed(value):
            raise refusal(f"YAML cuts this row at the comma before “{key}”", "put the whole text in quotes", key)


def _row_from_mapping(value: Map, columns: list[str]) -> Row:
    entries = {folded(key): item for key, item in value.items()}
    text_key = next((key for key in ("text", *columns[:1]) if key in entries), None)
    if text_key is None:
        return _row_with_a_colon(value)
    _refuse_if_cut_at_a_comma(value)
    return Row(
        text=text_of(entries[text_key]),
        weight=_read_weight(entries.get("weight", "1")),
        tags=frozenset(read_names(entries.get("tags", ""))),
        id=text_of(entries.get("id", "")),
        columns={key: text_of(item) for key, item in entries.items() if key not in ("text", "weight", "tags", "id")},
    )


def read_row(value: object, columns: list[str]) -> Row:
    """A row that has no rolls yet."""
    if isinstance(value, Seq) and columns:
        return _row_from_cells(value, columns)
    if isinstance(value, Map):
        return _row_from_mapping(value, columns)
    return Row(text_of(value))


def read_rows(values: Iterable[object], columns: list[str], report: Report) -> Iterator[Row]:
    """Leaves out blank rows and faulty ones. An entry with `rows:` of its own is a group that shares its `tags:`."""
    for value in values:
        try:
            if isinstance(value, Map) and isinstance(group := value.get("rows"), Seq):
                shared_tags = frozenset(read_names(value.get("tags", "")))
                for row in read_rows(group, columns, report):
                    yield replace(row, tags=row.tags | shared_tags)
            elif value != "":
                yield read_row(value, columns)
        except InputError as error:
            report.errors += error.problems
