"""Lays each hack's tables over its parent's: replacing, adding to and removing from them."""

import math
from dataclasses import replace
from typing import NamedTuple

from generator.errors import InputError, Report, refusal, suggest
from generator.hack.layers import Layer
from generator.tables.lint import references_in
from generator.tables.model import Row, Table, folded
from generator.tables.parse import numbered, parse_table
from generator.yaml.kinds import spelled, text_of, truth
from generator.yaml.values import Map

_ROW_CHANGES = ("replace", "add", "remove")
_CHANGE_KEYS = (*_ROW_CHANGES, "title", "screen")
_KEYS_THAT_MAKE_NO_TABLE = {"title", "screen", "gaps"}
_WORDS_FOR_EVERY_ROW = ("all", "true", "yes")


class MergedTables(NamedTuple):
    by_name: dict[str, Table]
    added: list[str]  # the names of those that no shipped game has
    removed: dict[str, str]  # for each, the name in the hack's file at which it was removed
    in_core: dict[str, Table]
    replaced: dict[str, list[Table]]  # by name, the versions that later layers have replaced


def _is_a_change(written: Map) -> bool:
    """Whether it alters the parent's table, as against being a whole table."""
    keys = set(map(spelled, written))
    return bool(keys) and (not keys.isdisjoint(_ROW_CHANGES) or keys <= _KEYS_THAT_MAKE_NO_TABLE)


def _renumbered(table: Table, rows: list[Row]) -> Table:
    """Rows keep their odds against each other, on a die of as many sides as that takes."""
    rows = [replace(row, weight=row.weight or 1) for row in rows]  # a new die must reach every row
    unit = math.gcd(*(row.weight for row in rows))
    new = numbered(table.name, [replace(row, weight=row.weight // unit) for row in rows])
    return replace(new, title=table.title, on_screen=table.on_screen)


def _replacement(name: str, written: object, old: Table | None, report: Report) -> Table:
    """A whole table. A row copied from the parent's keeps its id, and so stays tied to its plots or its place."""
    table = parse_table(name, written, report)
    if old is None:
        return table
    for row in table.rows:
        if not row.id and not row.text.isdecimal() and (original := old.find(row.text)):
            row.id = original.id
            row.columns = original.columns | row.columns
    return table


def _rows_after_removing(table: Table, unwanted: object, earlier: list[Table]) -> list[Row]:
    """A row that only an `earlier` version of the table had is gone already, which is no mistake."""
    if unwanted == "all":
        return []
    removed_texts = set()
    for name in map(text_of, unwanted if isinstance(unwanted, list) else [unwanted]):
        row = table.find(name)
        if row:
            removed_texts.add(row.text)
        elif not any(each.find(name) for each in earlier):
            fix = suggest(name, [each.text for each in table.rows])
            raise refusal(f"table `{table.name}` has no row `{name}`", fix, name)
    return [row for row in table.rows if row.text not in removed_texts]


def _with_rows_changed(
    name: str, table: Table, change: dict[str, object], earlier: list[Table], report: Report
) -> Table:
    rows = _rows_after_removing(table, change.get("remove") or [], earlier)
    if added := change.get("add"):
        # An added row comes up as often as the rarest that is there.
        unit = min((row.weight or 1 for row in rows), default=1)
        more = parse_table(name, [added] if isinstance(added, str) else added, report).rows
        rows += [replace(row, weight=row.weight * unit) for row in more]
    if not rows:
        raise refusal(f"this leaves table `{name}` with no rows", "add some, or write `remove: all`", name)
    if not all(row.weight for row in rows):
        cause = f"this renumbers table `{name}`, so rows that only a modifier reached are now rolled like any other"
        report.warn(cause, "to keep their odds, write the whole table out", name)
    return _renumbered(table, rows)


def _changed(name: str, written: Map, merged: MergedTables, report: Report) -> Table | None:
    """The parent's table with the change made; or None if the change removes it."""
    for key in written:
        if spelled(key) not in _CHANGE_KEYS:
            raise refusal(f"`{key}` cannot go with a change to a table", suggest(key, _CHANGE_KEYS), key)
    tables = merged.by_name
    old = tables.get(folded(name))
    if old is None:
        raise refusal(f"the parent has no table `{name}` to change", suggest(name, tables), name)
    change = {spelled(key): item for key, item in written.items()}
    unwanted = change.get("remove")
    if isinstance(unwanted, str) and unwanted.lower() in _WORDS_FOR_EVERY_ROW and "add" not in change:
        return None
    table = _replacement(name, change["replace"], old, report) if "replace" in change else replace(old)
    if "add" in change or "remove" in change:
        table = _with_rows_changed(name, table, change, merged.replaced.get(folded(name), []), report)
    table.title = text_of(change.get("title", table.title))
    if "screen" in change:
        table.on_screen = truth(change["screen"], "screen")
    return table


def _refers_to(row: Row, table_names: set[str]) -> bool:
    return any(folded(reference.name) in table_names for text in row.texts for reference in references_in(text))


def _drop_rows_that_use(removed: str, merged: MergedTables, own_names: set[str]) -> None:
    """Only from the parent's tables. In the hack's own, such a row is a mistake to report.

    A table that is left with no rows goes back to core's. If core has none, it is removed in its turn.
    """
    tables = merged.by_name
    emptied = []
    for name, table in tables.items():
        kept = [row for row in table.rows if not _refers_to(row, {folded(removed)})]
        if name in own_names or len(kept) == len(table.rows):
            continue
        stand_in = merged.in_core.get(name)
        if kept:
            tables[name] = _renumbered(table, kept)
        elif stand_in and not any(_refers_to(row, merged.removed.keys() - tables.keys()) for row in stand_in.rows):
            tables[name] = stand_in
        else:
            emptied.append(name)
    for name in emptied:
        del tables[name]
        merged.removed[name] = merged.removed[folded(removed)]
    for name in emptied:
        _drop_rows_that_use(name, merged, own_names)


def _lay_over(merged: MergedTables, layer: Layer, report: Report) -> list[str]:
    """Returns the names of the tables that the layer gives or changes, in its own order."""
    tables = merged.by_name
    section = layer.section("tables", report)
    removed_here = []
    for name, written in section.items():
        key = folded(name)
        try:
            if not (isinstance(written, Map) and _is_a_change(written)):
                if key not in tables and not layer.is_bundled:
                    merged.added.append(key)
                elif key in tables:
                    merged.replaced.setdefault(key, []).append(tables[key])
                tables[key] = _replacement(name, written, tables.get(key), report)
            elif changed := _changed(name, written, merged, report):
                tables[key] = changed
            else:
                removed_here.append(key)
                merged.removed[key] = name
                del tables[key]
        except InputError as error:
            report.errors += error.problems
    for key in removed_here:
        _drop_rows_that_use(key, merged, set(map(folded, section)))
    return [key for key in map(folded, section) if key in tables]


def merge_tables(layers: list[Layer], report: Report) -> MergedTables:
    merged = MergedTables({}, [], {}, {}, {})
    core, *children = layers
    _lay_over(merged, core, report)
    merged.in_core.update(merged.by_name)
    # Core's tables only stand in for a game's own, so they follow the game's and have no say in the order.
    order = [name for layer in children for name in _lay_over(merged, layer, report)]
    tables = {name: merged.by_name[name] for name in [*order, *merged.by_name] if name in merged.by_name}
    for name in tables.keys() & merged.in_core.keys():
        # Core's titles hold terms, so they suit whatever rows a game gives the table.
        tables[name].title = tables[name].title or merged.in_core[name].title
    # A later layer may have removed what an earlier one added, or the other way round.
    added = [name for name in merged.added if name in tables]
    removed = {key: name for key, name in merged.removed.items() if key not in tables}
    return MergedTables(tables, added, removed, merged.in_core, merged.replaced)
