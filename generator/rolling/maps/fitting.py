"""Finds a shell that a graph fits, and gives each area its room in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice

from generator.game.plans import OUTSIDE, Box, Fixture
from generator.rolling.maps.graphs import Graph
from generator.rolling.maps.shells import Shell, Style, put_on_sheet, roll_block, roll_shell
from generator.rolling.maps.walls import outer_walls, shared_wall
from generator.seeds import Stream

_SHELLS_TO_TRY, _BLOCKS_TO_TRY = 400, 150
_SHELLS_TO_TRY_FOR_A_PORCH = 80
_FITS_TO_COMPARE = 24
_FLOOR_WORTH_A_STEP = 25  # in square points, against one point of distance to the goal

Fit = dict[int, int]  # by area number, the index of its box in a shell


@dataclass(frozen=True)
class Brief:
    """All that a plan is made from."""

    graph: Graph
    style: Style
    main: int
    yards: frozenset[int]  # the areas that are out of doors
    bulky: frozenset[int]  # those that hold something large, such as a truck
    has_way_out: bool  # the goal has one of its own

    @property
    def at_the_edge(self) -> set[int]:
        """The areas that need a wall to the outside."""
        return self.graph.entries | ({self.graph.goal} if self.has_way_out else set())

    def is_gap(self, one: int, other: int) -> bool:
        """Whether the way between two areas is open, and has no door. The goal's always has one."""
        ends = {one, other} - {OUTSIDE}
        if self.graph.goal in ends:
            return False
        is_shop = self.style.has_open_fronts and self.main in ends
        return is_shop or bool(self.style.rock) or ends <= self.yards


class _Fitter:
    def __init__(self, brief: Brief, shell: Shell) -> None:
        self.brief, self.shell = brief, shell
        self.touching: list[set[int]] = [set() for _ in shell.boxes]
        for (one, box), (other, other_box) in combinations(enumerate(shell.boxes), 2):
            if shared_wall(box, other_box, brief.style.rock):
                self.touching[one].add(other)
                self.touching[other].add(one)

    def fits(self, fit: Fit, waiting: list[int]) -> Iterator[Fit]:
        """Each way to give the waiting areas rooms, so that any two with an exit between them share a wall."""
        if not waiting:
            if all(self.is_at_the_edge(fit[number]) for number in self.brief.at_the_edge):
                yield fit
            return
        number, *rest = waiting
        exits = self.brief.graph.exits[number]
        must_touch = {fit[other] for other in exits if other in fit}
        for index, touching in enumerate(self.touching):
            if must_touch <= touching and len(touching) >= len(exits) and index not in fit.values():
                yield from self.fits(fit | {number: index}, rest)

    def is_at_the_edge(self, index: int) -> bool:
        built = [*self.shell.boxes, *(fixture.box for fixture in self.shell.fixtures)]
        return bool(outer_walls(self.shell.boxes[index], built, self.brief.style.rock))

    def merit(self, fit: Fit) -> float:
        """The goal should be far from the first way in, and bulky things should have large rooms."""
        graph, boxes = self.brief.graph, self.shell.boxes
        start = boxes[fit[min(graph.entries, default=graph.goal)]]
        floor = sum(boxes[fit[number]].width * boxes[fit[number]].height for number in self.brief.bulky)
        return math.dist(start.centre, boxes[fit[graph.goal]].centre) + floor / _FLOOR_WORTH_A_STEP

    def _count_misses(self, fit: Fit) -> int:
        apart = sum(fit[other] not in self.touching[fit[one]] for one, other in self.brief.graph.links)
        return apart + sum(not self.is_at_the_edge(fit[number]) for number in self.brief.at_the_edge)

    def nearest_fit(self) -> Fit:
        """Swaps areas for as long as that lets more exits be doors."""
        fit = {number: index for index, number in enumerate(self.brief.graph.exits)}
        while True:
            swaps = [fit | {one: fit[other], other: fit[one]} for one, other in combinations(fit, 2)]
            best = min([fit, *swaps], key=self._count_misses)
            if best is fit:
                return fit
            fit = best


def _fitting_order(graph: Graph, main: int) -> list[int]:
    """The main area, and then whichever has most neighbours already placed, so that a bad start shows early."""
    order = [main]
    while waiting := [number for number in graph.exits if number not in order]:
        order.append(max(waiting, key=lambda n: (len(graph.exits[n].intersection(order)), len(graph.exits[n]))))
    return order


def _find_fit(brief: Brief, stream: Stream) -> tuple[Shell, Fit]:
    """A rolled graph fits a shell of its place's own style. An edited one may need a plain block."""
    count = len(brief.graph.exits)
    order = _fitting_order(brief.graph, brief.main)
    porch = min(brief.graph.entries - {brief.main}, default=None) if brief.style.has_porch else None
    for tries in range(_SHELLS_TO_TRY):
        shell = roll_shell(brief.style, count, stream)
        if shell is None:
            continue
        fitter = _Fitter(brief, shell)
        fits = list(islice(fitter.fits({brief.main: 0}, order[1:]), _FITS_TO_COMPARE))
        if porch and tries < _SHELLS_TO_TRY_FOR_A_PORCH:
            fits = [fit for fit in fits if shell.is_at_west_end(fit[porch])]
        if fits:
            return shell, max(fits, key=fitter.merit)
    for _ in range(_BLOCKS_TO_TRY):
        fitter = _Fitter(brief, roll_block(count, stream))
        if fit := next(fitter.fits({}, order), None):
            return fitter.shell, fit
    return fitter.shell, fitter.nearest_fit()


def fit_rooms(brief: Brief, stream: Stream) -> tuple[dict[int, Box], list[Fixture]]:
    """Each area's box on the sheet, and the fixtures."""
    shell, fit = _find_fit(brief, stream)
    shell = put_on_sheet(shell, brief.style, stream)
    return {number: shell.boxes[index] for number, index in sorted(fit.items())}, shell.fixtures
