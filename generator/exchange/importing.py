"""Reads tables from a file of any kind, names them, and writes them as a hack's YAML."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from generator.dice import is_dice
from generator.errors import InputError, Report, Source, Where, refusal, where_of
from generator.exchange.found import Found, FoundRow, dice_in, name_for, settle, without_dice
from generator.exchange.foundry import from_foundry, is_roll_table
from generator.exchange.from_grid import Context
from generator.exchange.from_list import numbered_lists, plain_list
from generator.exchange.from_markdown import tables_in_markdown
from generator.exchange.from_sheet import tables_in_sheet
from generator.exchange.grids import SPREADSHEETS, csv_grid, read_grids
from generator.files import read_source
from generator.hack.lint import ROW_PEOPLE
from generator.hack.model import Hack
from generator.tables.lint import check_references
from generator.tables.model import Table, folded, runs_in
from generator.tables.parse import TABLE_KEYS, parse_table
from generator.tables.ranges import parse_spans
from generator.tables.references import literal
from generator.yaml.read import parse, parse_any
from generator.yaml.shapes import spelled
from generator.yaml.write import dump


def _from_table(title: str, value: Any, where: Where | None, report: Report) -> Found:
    table = parse_table(title, value, report)
    found = Found(
        table.title or title,
        [],
        where,
        table.die if table.ways else next(iter(dice_in(title)), ""),
        name=name_for(title),
    )
    for row in table.rows:
        cells = {key: cell for key, cell in row.columns.items() if cell is not row.text}
        cells |= {"id": row.id, "tags": ", ".join(sorted(row.tags)), "weight": "" if table.ways else str(row.weight)}
        claims = [(roll, roll) for roll in row.rolls] if table.ways else []
        found.rows.append(FoundRow(row.text, list(claims), {key: cell for key, cell in cells.items() if cell}))
    return found


def _in_data(value: Any, title: str, where: Where | None, report: Report) -> Iterator[Found]:
    """Foundry's tables, or lists under any nesting of names."""
    where = where_of(value) or where
    keys = set(map(spelled, value)) if isinstance(value, dict) else set()
    if is_roll_table(value):
        yield from_foundry(value, where, report)
    elif isinstance(value, list) and value and all(map(is_roll_table, value)):
        yield from (from_foundry(each, where_of(each) or where, report) for each in value)
    elif value and (
        isinstance(value, list)
        or ("rows" in keys and keys <= set(TABLE_KEYS))
        or (keys and all(map(parse_spans, value)))
    ):
        yield _from_table(title, value, where, report)
    elif keys:
        for key, inner in value.items():
            yield from _in_data(inner, key, where_of(key) or where, report)
    else:
        report.warn(f"skipped `{title}`: it is not a list", at=where)


def _from_json(source: Source, title: str, report: Report) -> Iterator[Found]:
    """One value, or one a line, as in Foundry's older packs."""
    text, decoder, at = source.text, json.JSONDecoder(strict=False), 0
    while at := (gap.end() if (gap := re.compile(r"\s*").match(text, at)) else at) + 1:
        if (at := at - 1) >= len(text):
            return
        where = Where(source, text.count("\n", 0, at) + 1, 1)
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            place = Where(source, error.lineno, error.colno)
            raise refusal(f"this is not valid JSON: {error.msg}", "export it again", place) from None
        except (RecursionError, ValueError):
            raise refusal("this JSON is nested too deeply, or holds a huge number", "export it again", where) from None
        is_foundry = any(map(is_roll_table, value if isinstance(value, list) else [value]))
        yield from _in_data(
            value if is_foundry else parse_any(Source(source.name, dump(value)), report), title, where, report
        )


def _from_text(source: Source, title: str, takes_all: bool, report: Report) -> list[Found]:
    lines = source.text.splitlines()
    if any(re.match(r"#+ |\s*\|.*\|", line) for line in lines) and (
        found := tables_in_markdown(source, takes_all, report)
    ):
        return found
    if any(line.count("\t") > 1 for line in lines):
        return list(tables_in_sheet(csv_grid(source), title, takes_all, report))
    context = Context(title, Where(source, 1, 1), hints=tuple(dice_in(title)))
    return numbered_lists(lines, source, 1, context, report) or plain_list(source, context)


def read_tables(path: Path, encoding: str, takes_all: bool, report: Report) -> list[Found]:
    suffix, title = path.suffix.lower(), path.stem.replace("_", " ")
    if suffix in SPREADSHEETS:
        grids = read_grids(path, encoding)
        titles = [title if re.fullmatch(r"(sheet ?\d*)?", grid.name.lower()) else grid.name for grid in grids]
        found = [
            t for grid, its in zip(grids, titles, strict=True) for t in tables_in_sheet(grid, its, takes_all, report)
        ]
    elif suffix in (".json", ".jsonl", ".db"):
        found = list(_from_json(read_source(path, encoding), title, report))
    elif suffix in (".yaml", ".yml"):
        source = read_source(path, encoding)
        found = list(_in_data(parse_any(source, report), title, Where(source, 1, 1), report))
    elif suffix in (".md", ".markdown"):
        found = tables_in_markdown(read_source(path, encoding), takes_all, report)
    else:
        found = _from_text(read_source(path, encoding), title, takes_all, report)
    for table in found:
        table.title = table.title or title
    return [table for table in found if table.rows]


def _name_tables(tables: Sequence[Found], taken: set[str], report: Report) -> None:
    for table in tables:
        stem = table.name or name_for(table.title) or "table"
        names = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
        table.name = next(name for name in names if name not in taken)
        if table.name != stem:
            report.warn(f"there is already a table `{stem}`, so this one is `{table.name}`", at=table.where)
        taken.add(table.name)


def _keep_as_text(tables: Sequence[Found], hack: Hack, report: Report) -> None:
    """A `${…}` stays a reference if it names something. Otherwise it is just what the row says."""
    known = {table.name for table in tables} | set(ROW_PEOPLE)

    def kept(text: str, table: Found) -> str:
        faults = Report()
        check_references([text], hack.tables, lambda name: folded(name) in known or hack.is_game_word(name), (), faults)
        if faults.errors:
            table.warn(report, f"has “{text[:40]}”, whose ${{ refers to nothing; it is kept as plain text")
        return literal(text) if faults.errors else text

    for table in tables:
        for row in table.rows:
            row.text, row.cells = kept(row.text, table), {key: kept(cell, table) for key, cell in row.cells.items()}


def _written(table: Found) -> Any:
    values = [{"text": row.text, **row.cells} if row.cells else row.text for row in table.rows]
    title = without_dice(table.title)
    data: dict[str, Any] = (
        {"title": literal(title)}
        if title.casefold().replace("-", " ") not in ("", table.name.replace("-", " "))
        else {}
    )
    is_counted = [row.rolls for row in table.rows] == [[n] for n in range(1, len(values) + 1)] and not table.gaps
    if not table.die or (is_counted and table.die == f"d{len(values)}"):
        return data | {"rows": values} if data else values
    keys = [",".join(str(a) if a == b else f"{a}-{b}" for a, b in runs_in(row.rolls, table.die)) for row in table.rows]
    rows = {int(key) if key.isdecimal() else key: value for key, value in zip(keys, values, strict=True)}
    return data | {"die": table.die} | ({"gaps": "roll again"} if table.gaps else {}) | {"rows": rows}


def as_yaml(tables: Sequence[Found], hack: Hack, taken: set[str], report: Report) -> tuple[str, list[Table]]:
    """The file's text, and the tables as a hack will read them from it."""
    _name_tables(tables, taken, report)
    for table in tables:
        try:
            settle(table, report)
        except InputError as error:
            report.errors += error.problems
        if table.name in hack.tables and not is_dice(table.name):
            table.warn(report, "has the name of one of the game's, and will replace it", "rename it to keep both")
    report.stop_on_errors()
    _keep_as_text(tables, hack, report)
    text = "\n".join(dump({table.name: _written(table)}, tidy=False) for table in tables)
    return text, [parse_table(name, value, report) for name, value in parse(Source("the import", text), report).items()]
