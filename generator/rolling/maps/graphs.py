"""Which areas open into which, and the routes that this gives from the ways in to the goal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Self

Path = tuple[int, ...]  # area numbers, in the order that they are walked


@dataclass
class Graph:
    """Areas go by their numbers, which count from 1. Every exit leads both ways."""

    exits: dict[int, set[int]]
    entries: set[int]  # the areas that have a way in from outside
    goal: int

    @classmethod
    def unjoined(cls, count: int, entries: Iterable[int], goal: int) -> Self:
        return cls({number: set() for number in range(1, count + 1)}, set(entries), goal)

    def join(self, *path: int) -> None:
        """Opens each area into the next."""
        for one, other in pairwise(path):
            self.exits[one].add(other)
            self.exits[other].add(one)

    @property
    def links(self) -> list[tuple[int, int]]:
        """Each exit once, with the lower number first."""
        return sorted((one, other) for one, others in self.exits.items() for other in others if one < other)

    @property
    def has_hub(self) -> bool:
        """Whether one area adjoins all the others."""
        return any(len(others) == len(self.exits) - 1 for others in self.exits.values())

    def reached_from(self, starts: Iterable[int]) -> list[int]:
        """The areas that can be walked to, nearest first, beginning with the starts themselves."""
        reached = sorted(starts)
        for number in reached:
            reached += sorted(self.exits[number].difference(reached))
        return reached

    def cut_off(self) -> list[int]:
        """The areas that no way in leads to."""
        return sorted(self.exits.keys() - self.reached_from(self.entries))

    def leads_to_goal(self, path: Path) -> bool:
        """Whether the path can be walked from a way in, and ends at the goal."""
        has_ends = bool(path) and path[0] in self.entries and path[-1] == self.goal
        return has_ends and all(other in self.exits.get(one, ()) for one, other in pairwise(path))


def _direct_paths(graph: Graph, start: Path) -> Iterator[Path]:
    """Each way on to the goal that makes no detour: none goes round to an area that it has already passed a door to."""
    *passed, here = start
    if here == graph.goal:
        yield start
        return
    for onward in sorted(graph.exits[here].difference(start, graph.entries - {graph.goal})):
        if graph.exits[onward].isdisjoint(passed):
            yield from _direct_paths(graph, (*start, onward))


def own_areas(route: Path, other: Path) -> list[int]:
    """Where a danger can stand that only this route meets: not on the other route, nor at either end."""
    return [number for number in route[1:-1] if number not in other]


def _merit(routes: tuple[Path, Path]) -> tuple[int, int, int]:
    first, second = routes
    with_own_area = bool(own_areas(first, second)) + bool(own_areas(second, first))
    return with_own_area, len({*first, *second}), -len(first + second)


def best_routes(graph: Graph) -> tuple[Path, Path]:
    """The two that differ most, and between them see most of the place.

    Where there is only one way to the goal, both are that. Where there is none, both are the goal alone.
    """
    paths = [path for entry in sorted(graph.entries) for path in _direct_paths(graph, (entry,))]
    only = paths[0] if paths else (graph.goal,)
    return max(combinations(paths, 2), key=_merit, default=(only, only))
