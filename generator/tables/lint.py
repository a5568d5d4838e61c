"""Finds references that could never be rolled, before any roll is made."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain

from generator.dice import Dice, is_dice
from generator.errors import InputError, Report, suggest
from generator.tables.expand import PERSON, TAG_FILTER, UNIQUE_FILTER
from generator.tables.grammar import FILTERS
from generator.tables.model import Row, Table, folded
from generator.tables.references import Reference, place_of, references

Fault = tuple[str, str]  # cause and fix


def references_in(text: str, report: Report) -> list[Reference]:
    try:
        return references(text) if "${" in text else []
    except InputError as error:
        report.errors += error.problems
        return []


def _table_fault(reference: Reference, table: Table) -> Fault | None:
    columns = {column: None for row in table.rows for column in row.columns}
    if reference.part and folded(reference.part) not in columns:
        return f"table `{table.name}` has no column `{reference.part}`", suggest(reference.part, columns)
    tags = sorted({tag for row in table.rows for tag in row.tags})
    for name in reference.filters:
        if name.startswith(TAG_FILTER) and (tag := folded(name.removeprefix(TAG_FILTER))) not in tags:
            return f"no row of table `{table.name}` has the tag `{tag}`", suggest(tag, tags)
    return None


def _filter_fault(reference: Reference) -> Fault | None:
    known = (*FILTERS, UNIQUE_FILTER)
    unknown = [name for name in reference.filters if name not in known and not name.startswith(TAG_FILTER)]
    return (f"unknown filter `{unknown[0]}`", suggest(unknown[0], known)) if unknown else None


def check_references(
    texts: Iterable[str],
    tables: Mapping[str, Table],
    is_live: Callable[[str], bool],
    suggestions: Iterable[str],
    report: Report,
) -> None:
    """A name given with `as` in any of the texts counts as known in all of them."""
    found = [(reference, text) for text in texts for reference in references_in(text, report)]
    named = {reference.alias for reference, _ in found if reference.alias} | {PERSON}
    for reference, text in found:
        fault = _filter_fault(reference)
        if reference.name in named or is_live(reference.name):
            pass
        elif table := tables.get(folded(reference.name)):
            fault = fault or _table_fault(reference, table)
        elif is_dice(reference.name):
            try:
                Dice.parse(reference.name, text)
            except InputError as error:
                report.errors += error.problems
        else:
            names = [*(table.name for table in tables.values()), *suggestions, *sorted(named)]
            fault = f"nothing is called `{reference.name}`", suggest(reference.name, names)
        if fault:
            report.error(*fault, place_of(reference, text))


def check_loops(tables: Mapping[str, Table], is_live: Callable[[str], bool], report: Report) -> None:
    """Reports each ring of tables in which every row leads on to another."""

    def needs(row: Row) -> list[str]:
        found = references_in(row.text, Report())
        return [folded(r.name) for r in found if folded(r.name) in tables and not r.part and not is_live(r.name)]

    endless = {name: [needs(row) for row in table.rows] for name, table in tables.items()}
    # Each table is looked at again only when one that it needs is found to end.
    users: dict[str, set[str]] = {name: set() for name in tables}
    for name, rows in endless.items():
        for needed in chain.from_iterable(rows):
            users[needed].add(name)
    unsure = list(endless)
    while unsure:
        name = unsure.pop()
        if any(endless.keys().isdisjoint(row) for row in endless.get(name, ())):
            del endless[name]
            unsure += users[name]
    reported: set[str] = set()
    for name in endless:
        ring, last = dict[str, None](), name
        while last not in ring and last not in reported:
            ring[last], last = None, next(other for other in endless[last][0] if other in endless)
        if last in ring:
            cause = f"table `{name}` can never finish a roll: {' → '.join([*ring, last])}"
            report.error(cause, "add a row that refers to none of these tables", tables[name].rows[0].text)
        reported.update(ring)
