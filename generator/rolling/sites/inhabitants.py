"""The rest of what a site holds: its objective, its horde, its way out and its people."""

from collections.abc import Iterator

from generator.errors import refusal, suggest
from generator.game.drafts import HordeDraft, ObjectiveDraft, TraceDraft, WayOutDraft
from generator.game.leaves import is_edited
from generator.game.text import Id
from generator.hack.content import CastPart, Plot
from generator.hack.sites import HORDE, Horde, Objective, Occupant, System, WayOut
from generator.rolling.adventures.cast import NpcScope
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.script import as_text
from generator.rolling.adventures.written import WRITTEN, written_fields
from generator.rolling.fields import rolled
from generator.rolling.sites import placing
from generator.rolling.sites.material import SiteMaterial, Worded
from generator.rolling.sites.scopes import (
    WAY_OUT,
    InSite,
    kind_of_system,
    material_for,
    site_in,
    site_position,
    system_called,
    worded_fields,
)
from generator.rolling.sites.systems import wording_of
from generator.rolling.slots import Traits

ObjectiveScope = InSite[ObjectiveDraft]
HordeScope = InSite[HordeDraft]
WayOutScope = InSite[WayOutDraft]


def add_inhabitants(adventure: AdventureScope) -> None:
    """Makes a blank record for any that is missing, and lets go of anyone whose system has gone."""
    site, mission = site_in(adventure), adventure.record
    site.objective = site.objective or ObjectiveDraft()
    site.horde, site.way_out = site.horde or HordeDraft(), site.way_out or WayOutDraft()
    site.horde.id, site.way_out.id = Id(HORDE), Id(WAY_OUT)
    mission.cast = [
        npc for npc in mission.cast or [] if not npc.source or system_called(npc.source, adventure) or is_edited(npc)
    ]


def objective_of(adventure: AdventureScope) -> Iterator[ObjectiveScope]:
    if adventure.record.site and (objective := adventure.record.site.objective):
        yield InSite(objective, site_position(adventure).at("objective"), adventure.roller, adventure)


def _script_for(objective: ObjectiveScope, name: str) -> Plot | None:
    return objective.adventure.script(objective.path_of(name))


OBJECTIVE = written_fields(ObjectiveScope, ("goal", "read", "situation", "win", "fail", "burden", "asks"), _script_for)


@rolled(ObjectiveScope, WRITTEN)
def traces(objective: ObjectiveScope) -> None:
    script = _script_for(objective, "traces")
    if isinstance(script, Objective) and script.traces:
        objective.record.traces = [TraceDraft(text=as_text(text)) for text in script.traces]


def lay_traces(adventure: AdventureScope) -> None:
    """In the outer zones, in order, so that the story comes out a piece at a time."""
    mission, objective = adventure.record, site_in(adventure).objective
    zones = [zone for zone in mission.scenes or [] if not zone.goal_area] or mission.scenes or []
    written = (objective and objective.traces) or []
    for index, trace in enumerate(written):
        if trace.area is None:
            areas = zones[index * len(zones) // len(written)].areas or []
            horde = site_in(adventure).horde
            stream = adventure.stream(f"site.objective.traces.{index + 1}")
            trace.area = placing.choose_area(areas, (), [horde.area if horde else None], mission, stream)


def worded_as(section: str, record: HordeDraft | WayOutDraft | None, adventure: AdventureScope) -> Worded | None:
    """`section` is `hordes` or `ways_out`."""
    material = material_for(adventure)
    written = material.written(section, record.kind) if record else None
    if record and record.kind and record.name is None and written is None:
        known = material.hordes if section == "hordes" else material.ways_out
        raise refusal(f"this location has no `{record.kind}`", suggest(record.kind, known), record.kind)
    return Worded(written, material.site_origin(section, record.kind or "", written)) if record and written else None


def horde_of(adventure: AdventureScope) -> Iterator[HordeScope]:
    if adventure.record.site and (horde := adventure.record.site.horde):
        yield InSite(horde, site_position(adventure).at("horde"), adventure.roller, adventure)


@rolled(HordeScope, Traits(is_headline=True), named="kind")
def horde_kind(horde: HordeScope) -> None:
    kinds = list(material_for(horde.adventure).hordes)
    if not kinds:
        raise refusal("no horde can be used here", "avoid less, or add to the site's `hordes:`")
    horde.record.kind = Id(horde.stream("kind").choice(kinds))


def _horde_wording(horde: HordeScope) -> tuple[Worded, SiteMaterial] | None:
    worded = worded_as("hordes", horde.record, horde.adventure)
    return (worded, material_for(horde.adventure)) if worded else None


@rolled(HordeScope, named="area")
def horde_area(horde: HordeScope) -> None:
    """Well away from where the party comes in."""
    mission, found = horde.adventure.record, _horde_wording(horde)
    at = found[0].model.at if found and isinstance(found[0].model, Horde) else []
    entries = [area for area in mission.every_area if area.entry]
    too_near = [number for area in entries for number in (area.number, *(area.exits or []))]
    parts = [
        part for system in site_in(horde.adventure).systems or [] for part in (system.control, system.outlet) if part
    ]
    too_near += [part.area for part in parts]  # where someone may be living
    outer = placing.outer_areas(mission)
    far = [area for area in outer if placing.zone_holding(area.number, mission) is not (mission.scenes or [])[0]]
    horde.record.area = placing.choose_area(far or outer, at, too_near, mission, horde.stream("area"))


HORDE_TEXT = worded_fields(HordeScope, ("name", "text", "sign", "quirk", "closing"), _horde_wording, [horde_kind])


def way_out_of(adventure: AdventureScope) -> Iterator[WayOutScope]:
    if adventure.record.site and (way_out := adventure.record.site.way_out):
        yield InSite(way_out, site_position(adventure).at("way_out"), adventure.roller, adventure)


@rolled(WayOutScope, Traits(is_headline=True), named="kind")
def way_out_kind(way_out: WayOutScope) -> None:
    """One that suits an area here, unless someone has asked for another."""
    kinds, areas = material_for(way_out.adventure).ways_out, placing.outer_areas(way_out.adventure.record)
    suited = [key for key, each in kinds.items() if any(placing.suits(area, each.at) for area in areas)]
    way_out.record.kind = Id(way_out.stream("kind").choice(suited if len(suited) > 1 else list(kinds)))


def _way_out_wording(way_out: WayOutScope) -> tuple[Worded, SiteMaterial] | None:
    worded = worded_as("ways_out", way_out.record, way_out.adventure)
    return (worded, material_for(way_out.adventure)) if worded else None


@rolled(WayOutScope, named="area", depends_on=[way_out_kind])
def way_out_area(way_out: WayOutScope) -> None:
    mission, found = way_out.adventure.record, _way_out_wording(way_out)
    at = found[0].model.at if found and isinstance(found[0].model, WayOut) else []
    entries = [area.number for area in mission.every_area if area.entry]
    way_out.record.area = placing.choose_area(
        placing.outer_areas(mission), at, entries, mission, way_out.stream("area")
    )


WAY_OUT_TEXT = worded_fields(WayOutScope, ("name", "text", "alone"), _way_out_wording, [way_out_kind])


def _occupant_wording(npc: NpcScope) -> tuple[Worded, SiteMaterial] | None:
    worded = wording_of(system_called(npc.record.source, npc.adventure), npc.adventure)
    person = worded.model.person if worded and isinstance(worded.model, System) else None
    if worded is None or person is None:
        return None
    return Worded(person, worded.origin, {**worded.renames, "npc": npc.record.own_id}), material_for(npc.adventure)


def _their_system(npc: NpcScope) -> list[str]:
    return [kind_of_system(npc.record.source, npc.adventure)]


def _their_part(npc: NpcScope) -> list[str]:
    system = site_position(npc.adventure).at("systems").at(npc.record.source or "")
    return [system.at(part).at("area").address for part in ("control", "outlet")]


@rolled(NpcScope, named="area", depends_on=[_their_system, _their_part])
def occupant_area(npc: NpcScope) -> None:
    mission, found = npc.adventure.record, _occupant_wording(npc)
    system, horde = system_called(npc.record.source, npc.adventure), site_in(npc.adventure).horde
    at = found[0].model.at if found and isinstance(found[0].model, Occupant) else "elsewhere"
    if part := getattr(system, at, None):
        npc.record.area = part.area
        return
    unwanted = [horde.area if horde else None, *(other.area for other in mission.npcs)]
    npc.record.area = placing.choose_area(placing.outer_areas(mission), (), unwanted, mission, npc.stream("area"))


_OCCUPANT_FIELDS = [name for name in (*CastPart.model_fields, "doing") if name != "manner"]
OCCUPANT_TEXT = worded_fields(NpcScope, _OCCUPANT_FIELDS, _occupant_wording, [_their_system])


@rolled(NpcScope, WRITTEN)
def stake(npc: NpcScope) -> None:
    """The first of the objective's `witnesses` that nobody else has."""
    script = npc.adventure.script(npc.path_of("stake"))
    taken = [other.stake for other in npc.adventure.record.npcs]
    lines = script.witnesses if isinstance(script, Objective) else []
    npc.record.stake = next((as_text(line) for line in lines if line not in taken), None)


def drop_empty_occupants(adventure: AdventureScope) -> None:
    """A system that has replaced theirs may have nobody."""
    adventure.record.cast = [npc for npc in adventure.record.cast or [] if npc.role or not npc.source or is_edited(npc)]
