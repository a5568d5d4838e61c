"""Lays each hack's tables over its parent's: replacing, adding to and removing from them."""

import math
from dataclasses import replace
from typing import Any

from generator.errors import InputError, Report, refusal, suggest
from generator.hack.layers import Layer
from generator.tables.lint import references_in
from generator.tables.model import Row, Table, folded
from generator.tables.parse import TABLE_KEYS, numbered, parse_table
from generator.yaml.kinds import spelled, text_of, truth
from generator.yaml.values import Map

CHANGES = ("replace", "add", "remove")


def _renumbered(table: Table, rows: list[Row]) -> Table:
    """Rows keep their odds against each other, on a die of as many sides as that takes."""
    unit = math.gcd(*(row.weight for row in rows))
    new = numbered(table.name, [replace(row, weight=row.weight // unit) for row in rows], "")
    return replace(new, title=table.title, on_screen=table.on_screen)


def _without(table: Table, wanted: Any) -> list[Row]:
    gone = set()
    for name in map(text_of, wanted if isinstance(wanted, list) else [wanted]):
        if not (row := table.find(name)):
            raise refusal(
                f"table `{table.name}` has no row `{name}`", suggest(name, [r.text for r in table.rows]), name
            )
        gone.add(row.text)
    return [row for row in table.rows if row.text not in gone]


def _changed(name: str, old: Table | None, value: Map, known: dict[str, Table], report: Report) -> Table | None:
    keys = {spelled(key): item for key, item in value.items()}
    for key in value:
        if spelled(key) not in (*CHANGES, "title", "screen"):
            raise refusal(
                f"`{key}` cannot go with a change to a table", suggest(key, (*CHANGES, "title", "screen")), key
            )
    if old is None:
        raise refusal(f"the parent has no table `{name}` to change", suggest(name, known), name)
    if isinstance(keys.get("remove"), str) and keys["remove"].lower() in ("all", "true", "yes") and "add" not in keys:
        return None
    table = _tied(parse_table(name, keys["replace"], report), old) if "replace" in keys else replace(old)
    if "add" in keys or "remove" in keys:
        rows = [] if keys.get("remove") == "all" else _without(table, keys.get("remove") or [])
        if added := keys.get("add"):
            # An added row comes up as often as the rarest that is there.
            unit = min((row.weight for row in rows), default=1)
            more = parse_table(name, [added] if isinstance(added, str) else added, report).rows
            rows += [replace(row, weight=row.weight * unit) for row in more]
        if not rows:
            raise refusal(f"this leaves table `{name}` with no rows", "add some, or write `remove: all`", name)
        table = _renumbered(table, rows)
    table.title = text_of(keys.get("title", table.title))
    table.on_screen = truth(keys["screen"], "screen") if "screen" in keys else table.on_screen
    return table


def _tied(table: Table, old: Table | None) -> Table:
    """A row copied from the parent's table stays tied to its plots or its place."""
    for row in table.rows if old else []:
        if old and not row.id and not row.text.isdecimal() and (same := old.find(row.text)):
            row.id, row.columns = same.id, same.columns | row.columns
    return table


def _is_a_change(value: Any) -> bool:
    keys = set(map(spelled, value)) if isinstance(value, Map) else set()
    return bool(keys & set(CHANGES)) or (bool(keys) and keys <= set(TABLE_KEYS) - {"rows", "die", "columns"})


def _drop_rows_that_use(gone: set[str], tables: dict[str, Table], own: set[str]) -> None:
    for name, table in tables.items():
        kept = [
            row
            for row in table.rows
            if not any(folded(each.name) in gone for text in row.texts for each in references_in(text, Report()))
        ]
        if name not in own and kept and len(kept) < len(table.rows):
            tables[name] = _renumbered(table, kept)


def merge_tables(layers: list[Layer], report: Report) -> tuple[dict[str, Table], list[str], set[str]]:
    """The tables; the names of those that no shipped game has; and the names of those that were removed."""
    tables: dict[str, Table] = {}
    added, removed = list[str](), set[str]()
    for layer in layers:
        section, gone = layer.section("tables", report), set()
        for name, value in section.items():
            key, old = folded(name), tables.get(folded(name))
            try:
                if not _is_a_change(value):
                    tables[key] = _tied(parse_table(name, value, report), old)
                    added += [key] * (not old and not layer.is_bundled)
                elif table := _changed(name, old, value, tables, report):
                    tables[key] = table
                else:
                    gone.add(key)
                    del tables[key]
            except InputError as error:
                report.errors += error.problems
        if gone:
            _drop_rows_that_use(gone, tables, set(map(folded, section)))
        removed |= gone
    return tables, [name for name in added if name in tables], removed - tables.keys()
