"""A site's floor plan. It is looked at whenever a game is opened, so that it follows any edit."""

from generator.game.drafts import MissionDraft, SceneDraft, SiteDraft
from generator.game.plans import OUTSIDE, SITE_HEIGHT, SITE_WIDTH, Plan, SpoiledPlanError, read_plan, write_plan
from generator.rolling.adventures.scopes import scenes_of
from generator.rolling.fields import rolled
from generator.rolling.maps.fields import check_furniture
from generator.rolling.maps.fitting import Brief
from generator.rolling.maps.fronts import fit_fronts
from generator.rolling.maps.graphs import Graph
from generator.rolling.maps.shells import STYLES
from generator.rolling.sites.ground import Ground, Pair, ZoneBrief, cut_plan, roll_grounds
from generator.rolling.sites.scopes import InSite
from generator.rolling.slots import Traits

SiteScope = InSite[SiteDraft]


def _brief_for(zone: SceneDraft, way_out: int | None) -> ZoneBrief:
    areas = {area.number or 0: area for area in zone.areas or []}
    exits = {number: set(area.exits or []) & areas.keys() for number, area in areas.items()}
    main = max(areas, key=lambda number: (areas[number].role == "main", len(exits[number])))
    style = STYLES[zone.layout or "hall"]
    yards = {number for number, area in areas.items() if area.outdoor or (number == main and style.is_outdoors)}
    # A brief's goal is the area that may need a door of its own to the outside.
    goal = way_out if way_out in areas else zone.goal_area
    graph = Graph(exits, {number for number, area in areas.items() if area.entry}, goal or max(areas))
    brief = Brief(graph, style, main, frozenset(yards), frozenset(), has_way_out=way_out in areas)
    return ZoneBrief(zone.own_id, zone.level or 0, brief)


def zone_briefs(mission: MissionDraft) -> list[ZoneBrief]:
    """The objective's zone is last."""
    way_out = mission.site.way_out.area if mission.site and mission.site.way_out else None
    zones = sorted(mission.scenes or [], key=lambda zone: bool(zone.goal_area))
    return [_brief_for(zone, way_out) for zone in zones]


def saved_plan(site: SiteDraft) -> Plan | None:
    """None if there is none, or it is spoiled."""
    try:
        return read_plan(site.plan or [], SITE_WIDTH, SITE_HEIGHT)
    except SpoiledPlanError:
        return None


def _links_of(mission: MissionDraft) -> set[Pair]:
    pairs = ((area.number or 0, other) for area in mission.every_area for other in area.exits or [])
    return {(one, other) for one, other in pairs if one < other}


def _agrees(saved: Plan, zones: list[ZoneBrief], links: set[Pair]) -> bool:
    briefs = [zone.brief for zone in zones]
    ways_in = {(OUTSIDE, entry) for brief in briefs for entry in brief.graph.entries}
    ways_out = {brief.graph.goal for brief in briefs if brief.has_way_out}
    has_same_areas = saved.rooms.keys() == {number for brief in briefs for number in brief.graph.exits}
    has_same_yards = saved.yards == {number for brief in briefs for number in brief.yards}
    has_same_way_out = {each.area for each in saved.openings if each.kind == "exit"} == ways_out
    return has_same_areas and has_same_yards and has_same_way_out and saved.links == links | ways_in


def _make_plan(zones: list[ZoneBrief], links: set[Pair], seed: str) -> Plan:
    """Of the ways to lay the zones out, the first in which most exits on one floor can be passages."""
    between = links - {link for zone in zones for link in zone.brief.graph.links}

    def count_misses(ground: Ground) -> int:
        on_one_floor = [pair for pair in between if len({ground.zone_of(number).level for number in pair}) == 1]
        return sum(ground.passage(*pair) is None for pair in on_one_floor)

    return cut_plan(min(roll_grounds(zones, seed), key=count_misses), between, seed)


@rolled(SiteScope, named="map")
def plan_seed(site: SiteScope) -> None:
    site.record.map = site.roller.drawing_seed(site.path_of("map"))


def _how_zones_are_built(site: SiteScope) -> list[str]:
    return [zone.position.at(key).address for zone in scenes_of(site.adventure) for key in ("layout", "level")]


@rolled(SiteScope, Traits(tops_up=True), depends_on=[_how_zones_are_built], copies=plan_seed)
def plan(site: SiteScope) -> None:
    """A saved plan stays for as long as it agrees with the areas."""
    record, mission = site.record, site.adventure.record
    saved, zones, links = saved_plan(record), zone_briefs(mission), _links_of(mission)
    if record.plan and not saved:
        cause = "this site's `plan` cannot be read, so it is made again"
        site.roller.report.warn(cause, "to change a map, edit its areas' `exits:`", record.plan[0])
    check_furniture(mission.every_area, site.roller)
    fitted = saved if saved and _agrees(saved, zones, links) else _make_plan(zones, links, record.map or "")
    for zone in zones:
        areas = {area.number or 0: area for area in mission.every_area if area.number in zone.brief.graph.exits}
        fitted = fit_fronts(fitted, zone.brief, areas)
    if fitted != saved:
        record.plan = write_plan(fitted)
        record.origins.pop("plan", None)
