"""What a hack has written for a site at one location, with plain words for whatever it left unsaid."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

from generator.game.text import GameText, Origin
from generator.hack.content import ANY, BeatText, Find, Line, Place, PlaceArea, PlaceHazard
from generator.hack.site_lines import printed_lines
from generator.hack.sites import HORDE, SITE, Horde, Site, SiteArea, System, WayOut, Wired, Zone, laid_over
from generator.rolling.adventures.material import Candidate, Material
from generator.rolling.adventures.scopes import AdventureScope
from generator.seeds import Stream
from generator.tables.expand import Expander
from generator.tables.model import folded
from generator.yaml.models import Model, given_fields

M = TypeVar("M", bound=Model)

AREAS_TABLE = "site-areas"
_NAMES = {"here": SITE, HORDE: HORDE}


class Stocked(NamedTuple):
    """An area that a site could have."""

    name: str
    area: SiteArea
    origin: Origin


class Worded(NamedTuple):
    """A hack's words for one thing, with what is needed to write them out."""

    model: Model
    origin: Origin
    renames: Mapping[str, str] = {}  # such as {"control": "system2.control"}


def names_of_parts(system_id: str) -> dict[str, str]:
    """What `${control}`, `${outlet}` and `${barrier}` stand for in a system's own text."""
    return {part: f"{system_id}.{part}" for part in ("control", "outlet", "barrier")}


def _as_site_area(area: PlaceArea) -> SiteArea:
    return SiteArea(
        text=area.ruined,
        role=area.role,
        furniture=area.furniture,
        front=area.front,
        outdoor=area.outdoor,
        tags=area.tags,
    )


class SiteMaterial(Material):
    def __init__(self, adventure: AdventureScope, location: str) -> None:
        super().__init__(adventure, location)
        self.own: Site = adventure.hack.sites.own(self._key)
        self.general: Site = adventure.hack.sites.general

    def site_origin(self, section: str, key: str | int, model: Model | None = None) -> Origin:
        tags = getattr(model, "tags", ())
        return Origin(f"sites/{self._key}/{section}/{folded(str(key))}", frozenset(tags))

    def _expander(self) -> Expander:
        expander = super()._expander()
        expander.renames = dict(_NAMES)
        return expander

    def write(self, text: str, worded: Worded, stream: Stream) -> GameText:
        expander = self._expander()
        expander.renames |= worded.renames
        return self.scope.roller.write_out(text, worded.origin, expander, stream)

    def write_beat_text(self, beat: BeatText, worded: Worded, stream: Stream) -> BeatText:
        names = ("name", "sign", "text", "things", "fail", "partial")
        texts = {name: self.write(getattr(beat, name), worded, stream) for name in names}
        return beat.model_copy(update={**texts, "ways": [self.write(way, worded, stream) for way in beat.ways]})

    def allows(self, value: Model) -> bool:
        """Whether it is free of avoided subjects. What it `meets` is left out a line at a time, and does not count."""
        roller = self.scope.roller
        if not roller.avoid:
            return True
        whole = value.model_copy(update={"meets": {}}) if isinstance(value, Wired) else value
        return all(roller.allows(tags, text) for text, tags in printed_lines(whole))

    def _allowed(self, own: Mapping[str, M], general: Mapping[str, M]) -> dict[str, M]:
        """The location's own, or if none of those will do, the general ones."""
        for entries in (own, general):
            if allowed := {folded(key): each for key, each in entries.items() if self.allows(each)}:
                return allowed
        return {}

    # Zones and areas

    @cached_property
    def _own_place(self) -> Place:
        """The location's place, or the hack's general one. The plainest game's says no more than plain zones do."""
        hack = self.scope.hack
        place = hack.places.get(self._key, hack.places[ANY])
        is_plainest = hack.layers[0].holds(next(iter(place.areas), ""))
        return Place() if is_plainest else place

    @cached_property
    def zones(self) -> dict[str, Zone]:
        """Every zone that a saved site might name, by that name."""
        return {**self.general.zones, **self.own.zones}

    def zone_named(self, key: str | None) -> tuple[str, Zone] | None:
        return next((entry for entry in self.zones.items() if folded(entry[0]) == folded(key or "")), None)

    def allows_zone(self, name: str) -> bool:
        """A zone cannot do without its main area."""
        has_main = any(each.area.role == "main" for each in self._written_in(name))
        keeps_main = any(each.area.role == "main" for each in self.areas_in(name))
        return self.scope.roller.allows((), name, self.zones[name].floor) and keeps_main == has_main

    @property
    def is_sketch(self) -> bool:
        """Walls and doors are drawn only for a place whose designer has said how it is built."""
        zones = self.own.zones or self.general.zones
        return "layout" not in given_fields(self._own_place) and not any(zone.layout for zone in zones.values())

    def _written_in(self, zone_name: str) -> Iterator[Stocked]:
        of_the_place = {folded(name): area for name, area in self.place.areas.items()}
        for name, area in self.zones[zone_name].areas.items():
            whole = area
            if not area.text and folded(name) in of_the_place:
                whole = laid_over(_as_site_area(of_the_place[folded(name)]), area)
            yield Stocked(name, whole, self.site_origin("areas", name, whole))

    def _allows_area(self, stocked: Stocked) -> bool:
        return self.scope.roller.allows(stocked.area.tags, stocked.name, stocked.area.text)

    def areas_in(self, zone_name: str) -> list[Stocked]:
        return list(filter(self._allows_area, self._written_in(zone_name)))

    @cached_property
    def unzoned_areas(self) -> list[Stocked]:
        """The place's own areas that none of its zones lists."""
        zoned = {folded(name) for zone in self.own.zones.values() for name in zone.areas}
        areas = [
            Stocked(name, _as_site_area(area), self.origin("areas", folded(name), area.tags))
            for name, area in self._own_place.areas.items()
            if folded(name) not in zoned
        ]
        return list(filter(self._allows_area, areas))

    @cached_property
    def plain_areas(self) -> list[Stocked]:
        """Side areas that could be anywhere."""
        table = self.scope.hack.tables.get(AREAS_TABLE)
        areas = []
        for row in table.rows if table else ():
            area = SiteArea(text=row.columns.get("about", ""), tags=list(row.tags))
            areas.append(Stocked(row.text, area, Origin(f"{AREAS_TABLE}/{row.rolls[0]}", row.tags)))
        return list(filter(self._allows_area, areas))

    @property
    def has_own_area_table(self) -> bool:
        hack = self.scope.hack
        table = hack.tables.get(AREAS_TABLE)
        return table is not None and not any(
            layer.is_bundled and layer.holds(table.rows[0].text) for layer in hack.layers
        )

    # What is in them

    @cached_property
    def every_system(self) -> dict[str, System]:
        """By key. A location's words are laid over the general site's, and those over the plain ones."""
        systems = dict(self.scope.hack.systems)
        for site in (self.general, self.own):
            for key, worded in site.systems.items():
                plain = systems.get(folded(key))
                if plain and worded.control.text:
                    # It is another machine altogether, and does not need what the plain one does.
                    plain = plain.model_copy(update={"needs": {}, "alone": ""})
                systems[folded(key)] = laid_over(plain, worded) if plain else worded
        return systems

    @cached_property
    def systems(self) -> dict[str, System]:
        """Those that can be used."""
        return {key: system for key, system in self.every_system.items() if self.allows(system)}

    @cached_property
    def worded_systems(self) -> set[str]:
        """The keys of those that this location, or else this hack, has put in its own words."""
        return set(map(folded, self.own.systems or self.general.systems))

    @cached_property
    def hordes(self) -> dict[str, Horde]:
        return self._allowed(self.own.hordes, self.general.hordes)

    @cached_property
    def ways_out(self) -> dict[str, WayOut]:
        return self._allowed(self.own.ways_out, self.general.ways_out)

    def written(self, section: str, kind: str | None) -> Model | None:
        """One of the `systems`, `hordes` or `ways_out`, whether or not it is avoided."""
        if section == "systems":
            return self.every_system.get(folded(kind or ""))
        entries: dict[str, Model] = {**getattr(self.general, section), **getattr(self.own, section)}
        return next((each for key, each in entries.items() if folded(key) == folded(kind or "")), None)

    def lines(self, section: str, own: list[Line], general: list[Line]) -> list[Candidate[Line]]:
        """The location's own lines, or if all of those are avoided, the general ones."""
        rows = own if any(map(self.allows, own)) else general
        return [Candidate(row, self.site_origin(section, n, row)) for n, row in enumerate(rows, 1)]

    @property
    def own_hazards(self) -> list[Candidate[PlaceHazard]]:
        rows = enumerate(self.own.hazards, 1)
        of_the_site = [Candidate(row, self.site_origin("hazards", n, row)) for n, row in rows]
        return of_the_site + self.candidates("hazards", self._own_place.hazards)

    @property
    def general_hazards(self) -> list[Candidate[PlaceHazard]]:
        return self.candidates(ANY, self.general.hazards or self.scope.hack.places[ANY].hazards)

    @property
    def finds(self) -> list[Candidate[Find]]:
        own = [*self.own.finds, *self._own_place.finds]
        return self.candidates("finds", own or self.general.finds or self.place.finds)
