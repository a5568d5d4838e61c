"""Rolls the graph of a place: two routes to a distant goal, usually a loop, and no area that adjoins all the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from generator.game.drafts import AreaDraft
from generator.hack.content import Layout
from generator.rolling.maps.graphs import Graph, best_routes, own_areas
from generator.seeds import Stream

_TRIES = 60
_LARGE_SPINE, _LARGE_ROOM = 6, 7  # with this many areas, the main one has at least three exits
_PERCENT_WITH_A_DEAD_END = 45
_PERCENT_WITH_A_CROSS_DOOR = 56
_SPINES: tuple[Layout, ...] = ("corridor", "concourse", "platform", "tunnels")


class Shape(NamedTuple):
    """Two routes, with a letter for each area: E and F are ways in, M is the main area and G the goal.

    Small letters are any other areas. The weights say how likely it is, by what the main area is like.
    """

    routes: tuple[str, str]
    weight_in_a_room: int
    weight_on_a_spine: int

    @property
    def letters(self) -> list[str]:
        return sorted(set("".join(self.routes)))


SHAPES = (
    Shape(("EMG", "EaG"), 4, 2),  # across the main area, or round it
    Shape(("EMaG", "EMbG"), 2, 4),  # the way divides beyond the main area
    Shape(("EMbG", "EabG"), 2, 2),  # both ways end in an anteroom
    Shape(("EMG", "FaG"), 4, 3),  # a front way and a back way, which meet at the goal
    Shape(("EMbG", "FabG"), 2, 2),  # the same, meeting in an anteroom
    Shape(("EMaG", "FMbG"), 1, 3),  # two ways in that cross in the main area
)


@dataclass(frozen=True)
class Parts:
    """The part that each area of a place plays, by its number."""

    count: int
    entries: list[int]
    main: int  # 0 if there are too few areas to have one
    others: list[int]
    goal: int
    with_finds: list[int]


def usual_goal(areas: Sequence[AreaDraft]) -> int:
    """The inner room, or else the last."""
    return next((n for n, area in enumerate(areas, 1) if area.role == "inner"), len(areas))


def parts_of(areas: Sequence[AreaDraft], goal: int) -> Parts:
    """Goes by the areas' roles. Where they have none, the first is the way in and the next is the main area."""
    roles = {n: area.role for n, area in enumerate(areas, 1) if n != goal}
    typed = [n for n, area in enumerate(areas, 1) if area.entry]
    may_be_entry = [n for n in roles if areas[n - 1].entry is None]
    by_role = [n for n in may_be_entry if roles[n] == "entry"][:2]
    first_free = sorted(may_be_entry, key=lambda n: roles[n] == "main")[:1]
    entries = typed or by_role or first_free or [goal]
    inside = sorted((n for n in roles if n not in entries), key=lambda n: roles[n] != "main")
    with_finds = [n for n, area in enumerate(areas, 1) if area.find]
    return Parts(len(areas), entries, inside[0] if inside else 0, inside[1:], goal, with_finds)


def _fits(shape: Shape, parts: Parts) -> bool:
    has_its_entries = ("F" in shape.letters) == (len(parts.entries) > 1)
    return has_its_entries and sum(letter.islower() for letter in shape.letters) <= len(parts.others)


def _lengthen(routes: list[list[int]], number: int, main: int, stream: Stream) -> None:
    """Puts an area between two that follow each other on a route, seldom at the cost of a door to the main area."""
    steps = [step for route in routes for step in pairwise(route)]
    chosen = stream.weighted(steps, [1 if main in step else 2 for step in steps])
    for route in routes:
        if chosen in pairwise(route):
            route.insert(route.index(chosen[1]), number)


def _add_dead_end(graph: Graph, number: int, main: int, stream: Stream) -> None:
    """Off the main area, or off one that has a wall to spare."""
    joined = [n for n, exits in graph.exits.items() if exits and n != graph.goal]
    hosts = [n for n in joined if n == main or len(graph.exits[n] - {main}) == 1]
    graph.join(stream.choice(hosts), number)


def _build(shape: Shape, parts: Parts, stream: Stream) -> Graph:
    others = stream.shuffled(parts.others)
    small_letters = [letter for letter in shape.letters if letter.islower()]
    may_be_dead_end = [n for n in others if n in parts.with_finds and len(others) > len(small_letters)]
    dead_ends = may_be_dead_end[:1] if stream.chance(_PERCENT_WITH_A_DEAD_END) else []
    on_routes = [n for n in others if n not in dead_ends]

    numbers = {"E": parts.entries[0], "F": parts.entries[-1], "M": parts.main, "G": parts.goal}
    numbers |= {letter: on_routes.pop() for letter in small_letters}
    routes = [[numbers[letter] for letter in route] for route in shape.routes]
    for number in on_routes:
        _lengthen(routes, number, parts.main, stream)

    graph = Graph.unjoined(parts.count, parts.entries, parts.goal)
    for route in routes:
        graph.join(*route)
    for entry in parts.entries[1:-1]:
        graph.join(entry, parts.main)
    for number in dead_ends:
        _add_dead_end(graph, number, parts.main, stream)
    apart = sorted(graph.exits.keys() - graph.exits[parts.main] - {parts.main, parts.goal})
    if apart and stream.chance(_PERCENT_WITH_A_CROSS_DOOR):
        graph.join(parts.main, stream.choice(apart))
    return graph


def _plays_well(graph: Graph, parts: Parts) -> bool:
    first, second = best_routes(graph)
    unvisited = graph.exits.keys() - {*first, *second}
    is_all_used = len(unvisited) <= 1 and unvisited <= set(parts.with_finds) and parts.main not in unvisited
    return bool(own_areas(first, second) and own_areas(second, first)) and is_all_used and not graph.has_hub


def _is_like_a_building(graph: Graph, main: int, layout: Layout) -> bool:
    """The other areas can stand side by side round the main one, and that has doors enough for its size."""
    has_one_each_side = all(len(exits - {main}) <= 2 for number, exits in graph.exits.items() if number != main)
    is_large = len(graph.exits) >= (_LARGE_SPINE if layout in _SPINES else _LARGE_ROOM)
    return has_one_each_side and (len(graph.exits[main]) > 2 or not is_large)


def _one_way_through(parts: Parts) -> Graph:
    """For a place too small to have two routes."""
    graph = Graph.unjoined(parts.count, parts.entries, parts.goal)
    inside = [number for number in (parts.main, *parts.others) if number]
    for entry in parts.entries:
        graph.join(*dict.fromkeys([entry, *inside, parts.goal]))
    return graph


def roll_graph(parts: Parts, layout: Layout, stream: Stream) -> Graph:
    shapes = [shape for shape in SHAPES if _fits(shape, parts)]
    if not shapes or parts.goal in parts.entries:
        return _one_way_through(parts)
    weights = [shape.weight_on_a_spine if layout in _SPINES else shape.weight_in_a_room for shape in shapes]
    for _ in range(_TRIES):
        graph = _build(stream.weighted(shapes, weights), parts, stream)
        if _is_like_a_building(graph, parts.main, layout) and _plays_well(graph, parts):
            break
    return graph
