"""A site's fields in the order that they are rolled: its place, its bones, and then the words for all that it holds."""

from functools import partial

from generator.game.finishing import finish_mission
from generator.game.solver import Solver
from generator.rolling import people
from generator.rolling.adventures import areas, cast, places, ways
from generator.rolling.adventures.beats import drop_empty_beats
from generator.rolling.adventures.scopes import AdventureScope, SceneScope, scenes_of
from generator.rolling.faces import FACE
from generator.rolling.fields import ForEach, Prepare, Recipe
from generator.rolling.sites import beats, inhabitants, papers, place, plan, systems, zones
from generator.rolling.sites.layout import lay_out_site
from generator.rolling.sites.links import link_systems
from generator.rolling.sites.numbering import number_areas
from generator.rolling.sites.scopes import site_of, systems_of


def _prove_sound(adventure: AdventureScope) -> None:
    """A rolled site is. One that has been edited still prints, with a word of warning."""
    for fault in Solver(finish_mission(adventure.record)).faults():
        adventure.roller.report.warn(*fault)


_SYSTEM: Recipe[systems.SystemScope] = [
    systems.name,
    ForEach(partial(systems.parts_called, "control"), systems.CONTROL),
    ForEach(partial(systems.parts_called, "outlet"), systems.OUTLET),
    ForEach(partial(systems.parts_called, "barrier"), systems.BARRIER),
    *systems.TEXT,
]

_OCCUPANT: Recipe[cast.NpcScope] = [
    people.pronouns,
    people.name,
    *inhabitants.OCCUPANT_TEXT,
    inhabitants.stake,
    cast.manner,
    inhabitants.occupant_area,
    *FACE,
]

_ZONE: Recipe[SceneScope] = [
    zones.title,
    zones.floor,
    zones.read,
    zones.complications,
    zones.one_complication,
    Prepare(places.close_up_complications),
    beats.threat,
    beats.beats,
    ForEach(ways.beats_of, [beats.name]),
    Prepare(drop_empty_beats),
    ForEach(ways.beats_of, [ways.successes, ForEach(ways.ways_of, [ways.harm])]),
]

SITE: Recipe[AdventureScope] = [
    Prepare(place.add_site),
    ForEach(site_of, [place.location, place.name, place.arrival, plan.plan_seed]),
    Prepare(lay_out_site),
    Prepare(number_areas),
    Prepare(inhabitants.add_inhabitants),
    ForEach(scenes_of, [ForEach(areas.areas_of, [zones.area_name, zones.find])]),
    ForEach(systems_of, [systems.kind, Prepare(systems.check_kind)]),
    ForEach(inhabitants.way_out_of, [inhabitants.way_out_kind]),
    Prepare(link_systems),
    ForEach(systems_of, _SYSTEM),
    ForEach(inhabitants.objective_of, [*inhabitants.OBJECTIVE.values(), inhabitants.traces]),
    ForEach(inhabitants.way_out_of, [inhabitants.way_out_area, *inhabitants.WAY_OUT_TEXT]),
    ForEach(inhabitants.horde_of, [inhabitants.horde_kind, inhabitants.horde_area, *inhabitants.HORDE_TEXT]),
    ForEach(cast.occupants_of, _OCCUPANT),
    Prepare(inhabitants.drop_empty_occupants),
    Prepare(inhabitants.lay_traces),
    papers.countdown,
    papers.handouts,
    papers.log,
    Prepare(papers.house_handouts),
    ForEach(scenes_of, _ZONE),
    Prepare(beats.follow_parts),
    Prepare(zones.give_every_area_a_use),
    ForEach(scenes_of, [places.warnings]),
    ForEach(site_of, [plan.plan]),
    Prepare(_prove_sound),
]
