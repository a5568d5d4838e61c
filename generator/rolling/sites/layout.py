"""Rolls the bones of a site all at once: its zones, areas, exits and plan, and where each thing in it stands."""

from generator.game.drafts import (
    AreaDraft,
    HordeDraft,
    NpcDraft,
    PartDraft,
    SceneDraft,
    SystemDraft,
    WayOutDraft,
)
from generator.game.plans import write_plan
from generator.game.text import GameText, Id
from generator.hack.sites import HORDE, SITE
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.maps.graphs import Graph
from generator.rolling.people import give_ids
from generator.rolling.sites.choosing import SIZES, Choice, ChosenZone, choose_site
from generator.rolling.sites.ground import cut_plan, roll_grounds
from generator.rolling.sites.joining import Barring, best_joins, join_zone
from generator.rolling.sites.material import SiteMaterial, Stocked
from generator.rolling.sites.plan import zone_briefs
from generator.rolling.sites.scopes import SYSTEM_STEM, WAY_OUT, material_for, site_in
from generator.rolling.sites.wiring import wires_into
from generator.seeds import Stream
from generator.tables.model import folded


def furnish(area: AreaDraft, stocked: Stocked, material: SiteMaterial) -> AreaDraft:
    key = f"areas.{folded(stocked.name)}"
    area.name = material.write_out(stocked.name, stocked.origin, key)
    area.outdoor = stocked.area.outdoor or None
    area.furniture = list(map(str, stocked.area.furniture)) or None
    area.front = stocked.area.front
    area.text = area.text or material.write_out(stocked.area.text, stocked.origin, key) or None
    return area


def _draft_zone(chosen: ChosenZone, material: SiteMaterial) -> SceneDraft:
    areas = [
        furnish(AreaDraft(role=spot.role, number=spot.number, entry=spot.role == "entry"), spot.stocked, material)
        for spot in chosen.spots
    ]
    return SceneDraft(
        name=GameText(f"${{{SITE}}}"),
        location=GameText(f"${{{SITE}.location}}"),
        zone=Id(folded(chosen.name)),
        level=chosen.level,
        layout=material.zones[chosen.name].layout or material.place.layout,
        areas=areas,
    )


def _draft_systems(choice: Choice) -> dict[str, SystemDraft]:
    """In the order that their controls are numbered."""
    systems = {}
    for key in sorted(choice.systems.keys, key=lambda key: choice.controls[key].number):
        control, outlet = PartDraft(area=choice.controls[key].number), PartDraft(area=choice.outlets[key].number)
        systems[key] = SystemDraft(kind=Id(key), control=control, outlet=outlet)
    give_ids(list(systems.values()), SYSTEM_STEM)
    return systems


def _barring(key: str, choice: Choice, material: SiteMaterial) -> Barring:
    system = material.systems[key]
    others = {other: material.systems[other] for other in choice.systems.keys if other != key}
    openers = [wire.source for wire in wires_into(system, others, material.scope.roller) if wire.crossing.opens]
    return Barring(system, [choice.controls[each].number for each in (key, *openers)])


def _join_areas(choice: Choice, systems: dict[str, SystemDraft], adventure: AdventureScope, stream: Stream) -> None:
    """The zones are laid out before they are joined to each other, so that each passage can be drawn."""
    site, areas, material = site_in(adventure), adventure.record.every_area, material_for(adventure)
    graph = Graph.unjoined(len(areas), (), choice.goal.number)

    def write_exits() -> None:
        for number, area in enumerate(areas, 1):
            area.exits = sorted(graph.exits[number])

    for zone in choice.zones:
        (main,) = zone.with_role("main")
        join_zone(graph, main.number, [spot.number for spot in zone.spots if spot is not main], stream)
    write_exits()
    barring = {key: _barring(key, choice, material) for key in choice.systems.barring}
    joins = best_joins(roll_grounds(zone_briefs(adventure.record), site.map or ""), graph.goal, barring, stream)
    for pair in joins.pairs:
        graph.join(*pair)
    write_exits()
    for key, (outside, inside) in joins.barriers.items():
        systems[key].barrier = PartDraft(area=outside, beyond=inside)
    site.plan = write_plan(cut_plan(joins.ground, joins.pairs, site.map or ""))


def _add_occupants(systems: dict[str, SystemDraft], count: int, adventure: AdventureScope, stream: Stream) -> None:
    mission, material = adventure.record, material_for(adventure)
    with_a_person = [system for key, system in stream.shuffled(systems.items()) if material.systems[key].person]
    # Anyone whom the objective brings is one of the few.
    wanted = max(1, count - len(mission.cast or []) // 2)
    occupants = [NpcDraft(source=system.id) for system in sorted(with_a_person[:wanted], key=lambda s: s.own_id)]
    mission.cast = [*(mission.cast or []), *occupants]
    give_ids(mission.cast, "occupant")


def lay_out_site(adventure: AdventureScope) -> None:
    """Does nothing to a site that has its zones."""
    mission, site = adventure.record, site_in(adventure)
    if mission.scenes:
        return
    material, stream, size = material_for(adventure), adventure.stream("site.layout"), SIZES[adventure.hours]
    choice = choose_site(material, size, stream)
    mission.scenes = [_draft_zone(zone, material) for zone in choice.zones]
    mission.scenes[-1].goal_area = choice.goal.number
    give_ids(mission.scenes, "zone")
    systems = _draft_systems(choice)
    site.systems = list(systems.values())
    site.way_out = WayOutDraft(id=Id(WAY_OUT), kind=Id(choice.way_out_kind), area=choice.way_out.number)
    site.horde = HordeDraft(id=Id(HORDE))
    site.sketch = material.is_sketch or None
    _join_areas(choice, systems, adventure, stream)
    _add_occupants(systems, size.people, adventure, stream)
