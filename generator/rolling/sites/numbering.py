"""Numbers a site's areas afresh after someone has added, moved or deleted one. All that stands in them follows."""

from generator.errors import refusal
from generator.game.drafts import (
    BeatDraft,
    HandoutDraft,
    HordeDraft,
    MissionDraft,
    NpcDraft,
    PartDraft,
    SceneDraft,
    SiteDraft,
    ThreatDraft,
    TraceDraft,
    WayOutDraft,
)
from generator.game.leaves import is_edited
from generator.game.limits import MAX_ZONES
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.maps import edits
from generator.rolling.people import give_ids
from generator.rolling.sites.plan import saved_plan
from generator.rolling.sites.scopes import SYSTEM_STEM, site_in

Placed = BeatDraft | HandoutDraft | HordeDraft | NpcDraft | PartDraft | ThreatDraft | TraceDraft | WayOutDraft


def _check_zones(zones: list[SceneDraft]) -> None:
    if len(zones) > MAX_ZONES:
        raise refusal(f"a site has at most {MAX_ZONES} zones", "put some of their areas together", zones[-1].title)
    for zone in zones:
        if not zone.areas:
            raise refusal("this zone has no areas", "give it some, or delete the zone", zone.title or zone.id)


def _everything_placed(mission: MissionDraft, site: SiteDraft) -> list[Placed]:
    placed: list[Placed | None] = [site.horde, site.way_out, *mission.npcs, *(mission.handouts or {}).values()]
    placed += (site.objective and site.objective.traces) or []
    for system in site.systems or []:
        placed += [system.control, system.outlet, system.barrier]
    for zone in mission.scenes or []:
        placed += [zone.threat, *(zone.beats or [])]
    return [each for each in placed if each]


def _moved(number: int | None, holder: Placed | SceneDraft, key: str, numbers: dict[int, int]) -> int | None:
    """None if that area has been deleted."""
    if number and number not in numbers and edits.is_edited(holder, key):
        at = next((text for _, text in holder if isinstance(text, str)), None)
        raise refusal(f"this has `{key}: {number}`, and the site has no such area", "give an area's number", at)
    return numbers.get(number or 0)


def _read_goal(zones: list[SceneDraft], numbers: dict[int, int], last: int) -> int:
    """The one that someone has typed counts before the one that was rolled."""
    for zone in sorted(zones, key=lambda zone: not edits.is_edited(zone, "goal_area")):
        if goal := _moved(zone.goal_area, zone, "goal_area", numbers):
            return goal
    return last


def _drop_what_has_no_area(mission: MissionDraft, site: SiteDraft) -> None:
    """A hazard or a barrier goes with a deleted area. Everything else finds another."""
    for zone in mission.scenes or []:
        if zone.beats:
            zone.beats = [beat for beat in zone.beats if beat.area or beat.kind != "hazard" or is_edited(beat)]
    for system in site.systems or []:
        barrier = system.barrier
        if barrier and not (barrier.area and barrier.beyond):
            if is_edited(barrier):
                cause = "this barrier does not stand between two areas"
                raise refusal(cause, "give it an `area:` and a `beyond:`, or delete it", barrier.name)
            system.barrier = None


def number_areas(adventure: AdventureScope) -> None:
    mission, site, report = adventure.record, site_in(adventure), adventure.roller.report
    zones, areas = mission.scenes or [], mission.every_area
    _check_zones(zones)
    give_ids(zones, "zone")
    give_ids(site.systems or [], SYSTEM_STEM)
    for zone in zones:
        hosts = sorted((area for area in zone.areas or [] if area.number), key=lambda area: area.role != "main")
        for area in zone.areas or []:
            if area.exits is None and area.number is None:
                area.exits = [host.number or 0 for host in hosts[:1]] or None
    numbers = edits.new_numbers(areas)
    kept = {old: new for old, new in numbers.items() if areas[new - 1].number in (old, None)}
    graph = edits.read_graph(areas, _read_goal(zones, kept, len(areas)), saved_plan(site), report)
    report.stop_on_errors()
    edits.warn_of_cut_off_areas(graph, areas, report)
    for placed in _everything_placed(mission, site):
        placed.area = _moved(placed.area, placed, "area", kept)
        if isinstance(placed, PartDraft):
            placed.beyond = _moved(placed.beyond, placed, "beyond", kept)
    for number, area in enumerate(areas, 1):
        area.number, area.entry, area.exits = number, number in graph.entries, sorted(graph.exits[number])
    for zone in zones:
        zone.goal_area = graph.goal if any(area.number == graph.goal for area in zone.areas or []) else None
    _drop_what_has_no_area(mission, site)
