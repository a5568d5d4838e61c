"""Each line that a site can print, with the tags that would keep it off the page."""

from collections.abc import Iterable, Iterator

from generator.hack.content import Line
from generator.hack.model import Hack, texts_in
from generator.hack.sites import Site, SiteArea, Zone
from generator.hack.tagged_lines import TaggedLine, tags_of_row
from generator.tables.model import folded
from generator.yaml.models import Model, given_fields

_NOT_PRINTED = ("tags", "at", "who", "where", "gives", "furniture", "front", "layout", "role")


def printed_lines(value: object, tags: Iterable[str] = ()) -> Iterator[TaggedLine]:
    """The lines in any part of a site. Each has the tags of everything that holds it."""
    if isinstance(value, Model):
        fields = given_fields(value)
        own_tags = [*tags, *texts_in(fields.get("tags"))]
        keeps_role = not isinstance(value, SiteArea)  # a person's is a line of text
        for name, inner in fields.items():
            if name not in _NOT_PRINTED or (name == "role" and keeps_role):
                yield from printed_lines(inner, own_tags)
        for name, area in value.areas.items() if isinstance(value, Zone) else ():
            yield from printed_lines(Line(text=name, tags=area.tags), own_tags)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from printed_lines(inner, tags)
    elif isinstance(value, str):
        yield TaggedLine(value, frozenset(map(folded, tags)))


def sites_to_check(hack: Hack) -> list[tuple[str, Site]]:
    """A user's own; or for a shipped game, that game's."""
    if hack.own_layer.is_bundled:
        return list(hack.sites.written_in(hack.own_layer).items())
    return hack.sites.users_own


def site_lines(hack: Hack) -> Iterator[TaggedLine]:
    yield from printed_lines(hack.systems)
    for location, site in sites_to_check(hack):
        tags = tags_of_row(hack, hack.settings.sources.locations, location)
        yield from printed_lines(site.model_copy(update={"systems": {}}), tags)
        for key, system in site.systems.items():
            plain = hack.systems.get(folded(key), system)
            yield from printed_lines(system, [*tags, *plain.tags])
