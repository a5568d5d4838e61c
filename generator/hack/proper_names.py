"""Finds the locations, occupations and missions that are names, such as Heatherhigh, and so take no article."""

from collections.abc import Sequence

from generator.hack.model import Hack
from generator.tables.model import PROPER_TAG, Row, Table


def _ends_with_a_capitalised_word(text: str) -> bool:
    last = text.split()[-1]
    return last[0].isupper() and not last.isupper()


def _names_among(rows: Sequence[Row]) -> list[Row]:
    """Where most rows are in lower case, a capital is meant. One that ends in a plain word is a "Swiss chalet"."""
    in_lower_case = [row for row in rows if row.text[:1].islower()]
    if len(in_lower_case) * 2 <= len(rows):
        return []
    return [row for row in rows if row.text[:1].isupper() and _ends_with_a_capitalised_word(row.text)]


def _versions(name: str, hack: Hack) -> list[Table]:
    """The game's table and each Kit's. No occupation has these, so the backgrounds need not be read."""
    names = [name, *(hack.option_table(option, name) for _, option, _ in hack.options)]
    return [hack.table(each) for each in names if hack.has_table(each)]


def mark_proper_names(hack: Hack) -> None:
    sources = hack.settings.sources
    for name in (sources.locations, sources.occupations, sources.missions):
        for table in _versions(name, hack):
            for row in table.rows:
                row.is_name = PROPER_TAG in row.tags
    # Each game's rows are judged apart, or lower-case rows added to a parent's would make names of the parent's.
    for table in _versions(sources.locations, hack):
        for layer in hack.layers:
            for row in _names_among([row for row in table.rows if layer.holds(row.text)]):
                row.is_name = True
