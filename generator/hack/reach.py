"""Finds which of a hack's tables and content can reach a page. A plot whose mission is gone, for one, cannot."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.hack.content import ANY
from generator.hack.model import Hack, texts_in
from generator.hack.sites import Objective
from generator.tables.lint import references_in
from generator.tables.model import Row, Table, folded
from generator.yaml.models import given_fields

_SPARE_AREAS_TABLE = "site-areas"  # sites draw on it by this name, with no reference
ROLLED_DIRECTIVES = ("character", "party", "adventure", "map")  # what they place depends on a seed
_TABLE_DIRECTIVE = re.compile(r"^::tables? +(.+)", re.MULTILINE)


class Entry(NamedTuple):
    """A plot, a place or the like, with the row that it was written for. A general one has no row."""

    section: str
    name: str
    content: object
    table: Table | None = None
    row: Row | None = None
    part: str = ""  # one key of the general site, each of which may come from a different parent


def _plots_and_objectives(hack: Hack) -> Iterable[Entry]:
    missions = hack.table(hack.settings.sources.missions)
    for row in missions.rows:
        for name, plot in (hack.plots_for(row) | hack.objectives_for(row)).items():
            section = "objectives" if isinstance(plot, Objective) else "plots"
            is_general = folded(plot.mission) == ANY
            yield Entry(section, name, plot) if is_general else Entry(section, name, plot, missions, row)


def _places_and_sites(hack: Hack) -> Iterable[Entry]:
    locations = hack.table(hack.settings.sources.locations)
    general_place = hack.places[ANY]
    is_general_place_needed = False
    for row in locations.rows:
        place, site = hack.places.get(row.key), hack.sites.own(row.key)
        if place:
            yield Entry("places", row.key, place, locations, row)
        if not place or given_fields(general_place).keys() - given_fields(place).keys():
            is_general_place_needed = True
        if given_fields(site):
            yield Entry("sites", row.key, site, locations, row)
    if is_general_place_needed:
        yield Entry("places", ANY, general_place)
    for part, content in given_fields(hack.sites.general).items():
        yield Entry("sites", ANY, content, part=part)


def _backgrounds(hack: Hack) -> Iterable[Entry]:
    occupations = hack.tables.get(folded(hack.settings.sources.occupations))
    if occupations and "occupation" not in hack.terms.lacking:
        for row in occupations.rows:
            if row.key in hack.backgrounds:
                yield Entry("backgrounds", row.key, hack.backgrounds[row.key], occupations, row)


def content_in_reach(hack: Hack) -> list[Entry]:
    """Each plot, objective, place, site, system and background that a roll can lead to."""
    systems = [Entry("systems", name, system) for name, system in hack.systems.items()]
    entries = [*_plots_and_objectives(hack), *_places_and_sites(hack), *systems, *_backgrounds(hack)]
    return list({(entry.section, entry.name, entry.part): entry for entry in entries}.values())


def _names_in(value: object) -> set[str]:
    """What its references name."""
    texts = [text for text in texts_in(value) if "${" in text]
    return {folded(reference.name) for text in texts for reference in references_in(text)}


def _names_in_chapter(text: str) -> set[str]:
    names = _names_in(text)
    for words in _TABLE_DIRECTIVE.findall(text):
        names |= {folded(name.strip('",')) for name in (words, *words.split())}
    return names


def tables_in_reach(hack: Hack, content: list[Entry], chapter_texts: list[str]) -> dict[str, Table]:
    """Those that are printed or drawn on, and those that their rows lead to. The screen's come first."""
    settings, sources = hack.settings, hack.settings.sources
    unrolled = {"bonds": sources.bonds, "occupation": sources.occupations}
    lacking = [table for part, table in unrolled.items() if part in hack.terms.lacking]
    names = [name for name in settings.source_tables if name not in lacking]
    names += [*settings.sheet_tables, *settings.item_cards, _SPARE_AREAS_TABLE]
    names += [table.name for table in hack.screen_tables]
    names += _names_in([settings.picks, [entry.content for entry in content]])
    names += [name for text in chapter_texts for name in _names_in_chapter(text)]
    reached: set[Table] = set()
    while names:
        table = hack.tables.get(folded(names.pop()))
        if table and table not in reached:
            reached.add(table)
            names += _names_in(table)
    return {folded(table.name): table for table in hack.tables_in_order if table in reached}


def tables_needed(hack: Hack, content: list[Entry], chapter_texts: list[str]) -> set[str]:
    """The names of those that cannot be removed, because a setting or some text names them, in reach or not."""
    settings = hack.settings
    optional = [name for name in settings.sources.optional if hack.layers[0].holds(name)]
    names = {folded(name) for name in (*settings.source_tables, *settings.sheet_tables) if name not in optional}
    all_content = [*hack.plots.values(), *hack.places.values(), *hack.backgrounds.values()]
    names |= _names_in([settings.picks, hack.tables, hack.users_content, all_content])
    names |= _names_in([entry.content for entry in content if entry.section in ("sites", "systems")])
    return names.union([_SPARE_AREAS_TABLE], *map(_names_in_chapter, chapter_texts))
