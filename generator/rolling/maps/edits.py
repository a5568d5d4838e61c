"""Reads the graph that a scene's areas already have, and mends it after someone has added, moved or deleted one."""

from collections.abc import Sequence

from generator.errors import Report
from generator.game.drafts import AreaDraft, BeatDraft, Draft, HazardDraft, SceneDraft, ThreatDraft
from generator.game.plans import Plan
from generator.game.text import Origin
from generator.rolling.maps.graphs import Graph
from generator.rolling.maps.shapes import parts_of, usual_goal


def is_edited(record: Draft, name: str) -> bool:
    return record.origins.get(name, Origin()).is_edited


def new_numbers(areas: Sequence[AreaDraft]) -> dict[int, int]:
    """Each area's place in the list, by the number that it has had until now: {1: 1, 3: 2} once 2 is deleted."""
    numbers: dict[int, int] = {}
    for place, area in enumerate(areas, 1):
        if area.number is not None:
            numbers.setdefault(area.number, place)
    for place in range(1, len(areas) + 1):
        if place not in numbers.values():
            numbers.setdefault(place, place)
    return numbers


def read_goal(scene: SceneDraft, report: Report) -> int:
    areas = scene.areas or []
    numbers = new_numbers(areas)
    if scene.goal_area is None or not is_edited(scene, "goal_area"):
        is_still_there = scene.goal_area and any(area.number == scene.goal_area for area in areas)
        return numbers[scene.goal_area or 0] if is_still_there else usual_goal(areas)
    if scene.goal_area not in numbers:
        cause = f"this scene's `goal_area` is {scene.goal_area}, and it has no such area"
        report.error(cause, "give the number of one of its areas, or delete the line", scene.title or scene.id)
    return numbers.get(scene.goal_area) or usual_goal(areas)


def _closed_doors(areas: Sequence[AreaDraft], plan: Plan | None) -> list[set[int]]:
    """The pairs of areas that the saved plan joins, and of which one no longer lists the other."""
    exits = {area.number: area.exits for area in reversed(areas) if area.exits is not None}

    def has_dropped(one: int, other: int) -> bool:
        return one in exits and other not in exits[one]

    links = plan.links if plan else ()
    return [{one, other} for one, other in links if has_dropped(one, other) or has_dropped(other, one)]


def _join_listed_exits(graph: Graph, areas: Sequence[AreaDraft], plan: Plan | None, report: Report) -> list[int]:
    """An exit that is added or taken away on one side is so on both. Returns the neighbours of any deleted area."""
    numbers, closed = new_numbers(areas), _closed_doors(areas, plan)
    bereft = []
    for place, area in enumerate(areas, 1):
        for listed in area.exits or []:
            if listed in numbers:
                if numbers[listed] != place and {area.number, listed} not in closed:
                    graph.join(place, numbers[listed])
            elif (plan and listed in plan.rooms) or not is_edited(area, "exits"):
                bereft.append(place)
            else:
                cause = f"this area has an exit to area {listed}, and its scene has no such area"
                report.error(cause, f"take {listed} out of its `exits:`", area.name)
    return bereft


def _close_gap(graph: Graph, bereft: list[int]) -> None:
    """Whatever was reached only through a deleted area now opens off one of its other neighbours."""
    if bereft and not graph.entries:
        graph.entries.add(bereft[0])
    for number in bereft:
        reached = graph.reached_from(graph.entries)
        if number not in reached:
            neighbours = [each for each in bereft if each in reached]
            graph.join((neighbours or reached)[0], number)


def read_graph(areas: Sequence[AreaDraft], goal: int, plan: Plan | None, report: Report) -> Graph:
    """The graph that the areas' own `exits` give. A new area that has none opens off the main one."""
    parts = parts_of(areas, goal)
    entries = [n for n, area in enumerate(areas, 1) if area.entry or (area.entry is None and area.role == "entry")]
    if not entries and any(area.entry is None for area in areas):
        entries = parts.entries
    graph = Graph.unjoined(len(areas), entries, goal)
    _close_gap(graph, _join_listed_exits(graph, areas, plan, report))
    for number, area in enumerate(areas, 1):
        hosts = [host for host in (parts.main, *parts.entries, goal) if host not in (0, number)]
        if area.exits is None and not graph.exits[number] and hosts:
            graph.join(hosts[0], number)
    return graph


def move_dangers(scene: SceneDraft) -> None:
    """Each keeps to its area when that gets another number. A hazard goes with a deleted area; the rest move."""
    numbers = new_numbers(scene.areas or [])

    def has_lost_its_area(danger: BeatDraft | HazardDraft | ThreatDraft) -> bool:
        return bool(danger.area) and danger.area not in numbers and not is_edited(danger, "area")

    if scene.hazard and has_lost_its_area(scene.hazard):
        scene.hazard = None
    if scene.beats:
        scene.beats = [beat for beat in scene.beats if not (beat.kind == "hazard" and has_lost_its_area(beat))]
    for danger in (scene.hazard, scene.threat, *(scene.beats or [])):
        if danger and has_lost_its_area(danger):
            danger.area = None
        elif danger and danger.area:
            danger.area = numbers.get(danger.area, danger.area)


def warn_of_cut_off_areas(graph: Graph, areas: Sequence[AreaDraft], report: Report) -> None:
    if not graph.entries:
        report.warn("this scene has no way in", "give one of its areas `entry: true`", areas[0].name)
        return
    for number in graph.cut_off():
        cause = f"area {number} cannot be reached from any way in"
        report.warn(cause, "add to its `exits:`, or give it `entry: true`", areas[number - 1].name)
