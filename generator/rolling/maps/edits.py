"""Reads the graph that a scene's areas already have, and mends it after someone has added, moved or deleted one."""

from collections.abc import Sequence

from generator.errors import Report
from generator.game.drafts import AreaDraft, Draft, SceneDraft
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
    if scene.goal_area is not None and scene.goal_area not in numbers and is_edited(scene, "goal_area"):
        cause = f"this scene's `goal_area` is {scene.goal_area}, and it has no such area"
        report.error(cause, "give the number of one of its areas, or delete the line", scene.title or scene.id)
    return numbers.get(scene.goal_area or 0) or usual_goal(areas)


def _join_listed_exits(graph: Graph, areas: Sequence[AreaDraft], report: Report) -> list[int]:
    """Returns the areas that opened into one that has been deleted."""
    numbers = new_numbers(areas)
    bereft = []
    for place, area in enumerate(areas, 1):
        for listed in area.exits or []:
            if listed in numbers:
                if numbers[listed] != place:
                    graph.join(place, numbers[listed])
            elif is_edited(area, "exits"):
                cause = f"this area has an exit to area {listed}, and its scene has no such area"
                report.error(cause, f"take {listed} out of its `exits:`", area.name)
            else:
                bereft.append(place)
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


def read_graph(areas: Sequence[AreaDraft], goal: int, report: Report) -> Graph:
    """The graph that the areas' own `exits` give. A new area that has none opens off the main one."""
    parts = parts_of(areas, goal)
    entries = [n for n, area in enumerate(areas, 1) if area.entry or (area.entry is None and area.role == "entry")]
    if not entries and any(area.entry is None for area in areas):
        entries = parts.entries
    graph = Graph.unjoined(len(areas), entries, goal)
    _close_gap(graph, _join_listed_exits(graph, areas, report))
    for number, area in enumerate(areas, 1):
        hosts = [host for host in (parts.main, *parts.entries, goal) if host not in (0, number)]
        if area.exits is None and not graph.exits[number] and hosts:
            graph.join(hosts[0], number)
    return graph


def warn_of_cut_off_areas(graph: Graph, areas: Sequence[AreaDraft], report: Report) -> None:
    if not graph.entries:
        report.warn("this scene has no way in", "give one of its areas `entry: true`", areas[0].name)
        return
    for number in graph.cut_off():
        cause = f"area {number} cannot be reached from any way in"
        report.warn(cause, "add to its `exits:`, or give it `entry: true`", areas[number - 1].name)
