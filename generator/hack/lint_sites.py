"""Checks the names by which the parts of a site refer to each other."""

from collections.abc import Collection, Iterator

from generator.errors import Report, suggest
from generator.hack.content import PC, BeatText
from generator.hack.lint_plots import check_ways
from generator.hack.model import Hack
from generator.hack.site_lines import sites_to_check
from generator.hack.sites import HORDE, Horde, Objective, Outlet, Site, System, WayOut, Wired
from generator.tables.model import folded
from generator.yaml.models import Model, given_fields

# Names that mean something only in certain texts.
IN_ANY_SITE = ("here", "location", HORDE)
OWN_PARTS = ("control", "outlet")
OTHERS_PARTS = ("other", "other-outlet")

Texts = tuple[object, tuple[str, ...]]  # anything that holds text, and the names that it may use


def _without(model: Model, *names: str) -> dict[str, object]:
    return {name: value for name, value in given_fields(model).items() if name not in names}


def _crossing_texts(wired: Wired, own_names: tuple[str, ...]) -> Iterator[Texts]:
    names = (*own_names, *OTHERS_PARTS)
    yield wired.needs, names
    for crossing in wired.meets.values():
        yield crossing, (*names, "barrier") if crossing.opens else names


def system_texts(system: System) -> Iterator[Texts]:
    """A site uses only three barriers, so no other text can count on one."""
    names = (*IN_ANY_SITE, *OWN_PARTS)
    yield _without(system, "needs", "meets", "barrier", "person"), names
    yield system.barrier, (*names, "barrier")
    yield system.person, (*names, "npc")
    yield from _crossing_texts(system, names)


def site_texts(site: Site) -> Iterator[Texts]:
    yield _without(site, "systems", "ways_out", "ties"), IN_ANY_SITE
    yield site.ties, (*IN_ANY_SITE, PC)
    for system in site.systems.values():
        yield from system_texts(system)
    for way_out in site.ways_out.values():
        yield _without(way_out, "needs", "meets"), IN_ANY_SITE
        yield from _crossing_texts(way_out, IN_ANY_SITE)


def _beats_in(value: object) -> Iterator[BeatText]:
    if isinstance(value, BeatText):
        yield value
    elif isinstance(value, Model):
        yield from _beats_in(given_fields(value))
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _beats_in(inner)


def _things_given(*systems_by_key: dict[str, System]) -> set[str]:
    return {
        folded(given) for systems in systems_by_key for key, each in systems.items() for given in each.gives or [key]
    }


def _check_wanted(wanted: Collection[str], given: set[str], report: Report) -> None:
    for name in wanted:
        if folded(name) not in given:
            report.error(f"no system gives `{name}`", suggest(name, sorted(given)), name)


def check_systems(systems: dict[str, System], hack: Hack, report: Report) -> None:
    given = _things_given(hack.systems, hack.sites.general.systems, systems)
    for key, system in systems.items():
        _check_wanted([*system.needs, *system.meets], given, report)
        plain = hack.systems.get(folded(key), system)
        for part in OWN_PARTS:
            if not (getattr(system, part).name or getattr(plain, part).name):
                fix = f"give it one, as in `{part}: the great wheel`; or {suggest(key, hack.systems)}"
                report.error(f"the system `{key}` has no `{part}`", fix, key)


def _check_areas_named(key: str, site: Site, hack: Hack, report: Report) -> None:
    place = hack.places.get(folded(key))
    known = [*(name for zone in site.zones.values() for name in zone.areas), *(place.areas if place else ())]
    parts = [part for system in site.systems.values() for part in (system.control, system.outlet)]
    placed: list[Outlet | Horde | WayOut] = [*parts, *site.hordes.values(), *site.ways_out.values()]
    named = [name for each in placed for name in each.at]
    named += [hazard.at for hazard in site.hazards if hazard.at]
    for name in named:
        if folded(name) not in map(folded, known):
            report.error(f"this site has no area `{name}`", suggest(name, known), name)


def check_site(key: str, site: Site, hack: Hack, report: Report) -> None:
    check_systems(site.systems, hack, report)
    given = _things_given(hack.systems, hack.sites.general.systems, site.systems)
    for way_out in site.ways_out.values():
        _check_wanted([*way_out.needs, *way_out.meets], given, report)
    _check_areas_named(key, site, hack, report)
    for beat in _beats_in(site):
        check_ways(beat, report)


def check_objective(objective: Objective, hack: Hack, report: Report) -> None:
    sites = [hack.sites.general, *(site for _, site in sites_to_check(hack))]
    _check_wanted(objective.meets, _things_given(hack.systems, *(site.systems for site in sites)), report)
    for beat in objective.beats:
        check_ways(beat, report)
