"""Finds lines that mention a subject and do not carry its tag."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.errors import Report, where_of
from generator.hack.content import Beat, Place, Plot
from generator.hack.model import Hack, texts_in
from generator.tables.model import Table, folded

_NOT_PRINTED = ("tags", "at", "mission", "who", "handout", "furniture", "without", "kind", "layout", "role")


class TaggedLine(NamedTuple):
    text: str
    tags: frozenset[str]  # its own, and those of whatever it is only ever printed with


def _tagged(value: object, tags: Iterable[str]) -> Iterator[TaggedLine]:
    known = frozenset(map(folded, tags))
    return (TaggedLine(text, known) for text in texts_in(value))


def _table_lines(table: Table, tags: Iterable[str] = ()) -> Iterator[TaggedLine]:
    for row in table.rows:
        yield from _tagged(row.texts, [*tags, *row.tags])


def _tags_of_row(hack: Hack, table_name: str, key: str) -> frozenset[str]:
    table = hack.tables.get(folded(table_name))
    row = table.find(key) if table else None
    return row.tags if row else frozenset()


def _place_lines(place: Place, tags: frozenset[str]) -> Iterator[TaggedLine]:
    yield from _tagged(place.names, tags)
    for name, area in place.areas.items():
        # The main area is in every plan of the place, so its own tags cannot keep it out.
        own = area.tags if area.role != "main" else []
        yield from _tagged([name, area.ruined, area.held], [*tags, *own])
    for hazard in place.hazards:
        yield from _tagged([hazard.name, hazard.text], [*tags, *hazard.tags])
    for find in place.finds:
        yield from _tagged(find.name, [*tags, *find.tags])
    openings = [*place.openings.ruined, *place.openings.held]
    for line in (*openings, *place.complications, *place.held_complications, *place.rests, *place.held_rests):
        yield from _tagged(line.text, [*tags, *line.tags])


def _scene_lines(scene: Beat, plot_tags: list[str]) -> Iterator[TaggedLine]:
    tags = [*plot_tags, *scene.tags]
    for line in (*scene.complications, *scene.spotlights.values()):
        yield from _tagged(line.text, [*tags, *line.tags])
    apart = ("complications", "spotlights", "fork", "room", *_NOT_PRINTED)
    yield from _tagged([value for name, value in scene.given().items() if name not in apart], tags)
    if scene.room:
        yield from _tagged([scene.room.name, scene.room.text], tags)
    if scene.fork:
        yield from _scene_lines(scene.fork, tags)


def _plot_lines(plot: Plot, mission_tags: frozenset[str]) -> Iterator[TaggedLine]:
    tags = [*mission_tags, *plot.fixed_tags]
    apart = ("scenes", *_NOT_PRINTED)
    yield from _tagged([value for name, value in plot.given().items() if name not in apart], tags)
    for scene in plot.scenes.values():
        yield from _scene_lines(scene, tags)


def tagged_lines(hack: Hack) -> Iterator[TaggedLine]:
    """Every line that a roll can put on a page."""
    sources = hack.settings.sources
    for table in hack.tables.values():
        yield from _table_lines(table)
    for (occupation, _), table in hack.background_tables.items():
        yield from _table_lines(table, _tags_of_row(hack, sources.occupations, occupation))
    for location, place in hack.places.items():
        yield from _place_lines(place, _tags_of_row(hack, sources.locations, location))
    for plot in hack.plots.values():
        yield from _plot_lines(plot, _tags_of_row(hack, sources.missions, plot.mission))


def check_subjects(hack: Hack, report: Report) -> None:
    """Warns only of the hack's own lines, since its author cannot change a parent's."""
    for text, tags in tagged_lines(hack):
        where = where_of(text)
        if not where or where.source.name not in hack.layers[-1].files:
            continue
        for tag, words in hack.subjects.mentions(text).items():
            if tag not in tags:
                fix = f"add `tags: [{tag}]`; or if it is not about that, end the line with `# innocent: {tag}`"
                report.warn(f"this mentions “{words}”, and is not tagged `{tag}`", fix, text)
