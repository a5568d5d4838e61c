"""Finds references that could never be rolled, before any roll is made."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain

from generator.dice import Dice, is_dice
from generator.errors import InputError, Report, suggest
from generator.tables.expand import PERSON, UNIQUE_FILTER, tags_asked_for, wording_filters
from generator.tables.grammar import FILTERS
from generator.tables.model import Row, Table, folded
from generator.tables.references import Reference, place_of, references

Fault = tuple[str, str]  # cause and fix
_Needs = dict[str, list[list[str]]]  # by table and then by row, the tables that the row rolls on


def references_in(text: str, report: Report | None = None) -> list[Reference]:
    """There are none in text that cannot be parsed. What is wrong with it goes in the report, if one is given."""
    try:
        return references(text) if "${" in text else []
    except InputError as error:
        if report is not None:
            report.errors += error.problems
        return []


def _table_fault(reference: Reference, table: Table) -> Fault | None:
    columns = dict.fromkeys(column for row in table.rows for column in row.columns)
    if reference.part and folded(reference.part) not in columns:
        return f"table `{table.name}` has no column `{reference.part}`", suggest(reference.part, columns)
    tags = sorted({tag for row in table.rows for tag in row.tags})
    for tag in tags_asked_for(reference.filters):
        if tag not in tags:
            return f"no row of table `{table.name}` has the tag `{tag}`", suggest(tag, tags)
    return None


def _filter_fault(reference: Reference) -> Fault | None:
    for name in wording_filters(reference.filters):
        if name not in FILTERS:
            return f"unknown filter `{name}`", suggest(name, (*FILTERS, UNIQUE_FILTER))
    return None


def _check_dice(formula: str, text: str, report: Report) -> None:
    try:
        Dice.parse(formula, text)
    except InputError as error:
        report.errors += error.problems


def check_references(
    texts: Iterable[str],
    tables: Mapping[str, Table],
    is_live: Callable[[str], bool],
    suggestions: Iterable[str],
    report: Report,
) -> None:
    """Reports unknown names, columns, tags and filters. A name given with `as` in any text counts in all of them."""
    found = [(reference, text) for text in texts for reference in references_in(text, report)]
    aliases = {reference.alias for reference, _ in found if reference.alias} | {PERSON}
    for reference, text in found:
        fault = _filter_fault(reference)
        if reference.name not in aliases and not is_live(reference.name):
            if table := tables.get(folded(reference.name)):
                fault = fault or _table_fault(reference, table)
            elif is_dice(reference.name):
                _check_dice(reference.name, text, report)
            else:
                names = [*(table.name for table in tables.values()), *suggestions, *sorted(aliases)]
                fault = f"nothing is called `{reference.name}`", suggest(reference.name, names)
        if fault:
            report.error(*fault, place_of(reference, text))


def _endless_tables(needs: _Needs) -> _Needs:
    """What is left after striking out, again and again, each table with a row that needs none of the others."""
    users: dict[str, set[str]] = {name: set() for name in needs}
    for name, rows in needs.items():
        for needed in chain.from_iterable(rows):
            users[needed].add(name)
    endless = dict(needs)
    # A table is looked at again only when one that it needs is found to end.
    to_look_at = list(needs)
    while to_look_at:
        name = to_look_at.pop()
        if any(endless.keys().isdisjoint(row) for row in endless.get(name, ())):
            del endless[name]
            to_look_at += users[name]
    return endless


def check_loops(tables: Mapping[str, Table], is_live: Callable[[str], bool], report: Report) -> None:
    """Reports each ring of tables in which every row leads on to another."""

    def tables_rolled_by(row: Row) -> list[str]:
        names = [reference.name for reference in references_in(row.text) if not reference.part]
        return [folded(name) for name in names if folded(name) in tables and not is_live(name)]

    def needs_of(table: Table) -> list[list[str]]:
        return [tables_rolled_by(row) for row in table.rows if row.weight]

    endless = _endless_tables({name: needs_of(table) for name, table in tables.items()})
    reported: set[str] = set()
    for name in endless:
        path: dict[str, None] = {}  # a set that keeps its order
        current = name
        while current not in path and current not in reported:
            path[current] = None
            first_row = endless[current][0]
            current = next(needed for needed in first_row if needed in endless)
        if current in path:
            cause = f"table `{name}` can never finish a roll: {' → '.join([*path, current])}"
            report.error(cause, "add a row that refers to none of these tables", tables[name].rows[0].text)
        reported.update(path)
