"""Rolls which areas of a site open into which: inside each zone, between the outer zones, and past each barrier."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from generator.game.plans import Box
from generator.hack.sites import System
from generator.rolling.maps.graphs import Graph
from generator.rolling.sites.ground import Ground, Pair, ZoneBrief
from generator.rolling.sites.wiring import can_bar
from generator.seeds import Stream

_PERCENT_OF_PAIRS_THAT_LOOP = 75
# What counts against joining two areas.
_IMPOSSIBLE = 1000  # no passage can be drawn, or the barrier does not suit
_BESIDE_ITS_CONTROL = 30
_SHARES_AN_AREA = 12
_AT_THE_FRONT_DOOR = 10
_AT_THE_WAY_OUT, _IN_THE_WAY_OUTS_ZONE = 25, 2
_SKIPS_A_FLOOR = 6
_SHARES_A_ZONE = 5
_STAIRS_OUT_OF_DOORS = 4
_IN_ITS_CONTROLS_ZONE = 22
_GOOD_ENOUGH = 44


def join_zone(graph: Graph, main: int, others: Sequence[int], stream: Stream) -> None:
    """The other areas open off the main one, singly or in pairs. A pair usually makes a loop."""
    waiting = stream.shuffled(others)
    while waiting:
        # Most shells put their first two rooms on opposite sides, where no door could join them.
        is_pair = len(others) > 2 and len(waiting) > 1 and (len(waiting) == len(others) or stream.chance(50))
        run = [waiting.pop() for _ in range(2 if is_pair else 1)]
        graph.join(main, *run)
        if is_pair and stream.chance(_PERCENT_OF_PAIRS_THAT_LOOP):
            graph.join(main, run[-1])


class Barring(NamedTuple):
    """A system whose barrier is to stand on a way into the last zone."""

    system: System
    controls: list[int]  # the areas from which it can be opened


class Joins:
    """The exits between zones, for one way of laying them out. `cost` says how much about them is wrong."""

    def __init__(self, ground: Ground, goal: int, barring: Mapping[str, Barring], stream: Stream) -> None:
        self.ground, self._stream = ground, stream
        self.pairs: list[Pair] = []
        self.barriers: dict[str, Pair] = {}
        self.cost = 0
        self._passages: list[Box] = []
        self._ends: Counter[int] = Counter()
        *outer, self._inner = ground.zones
        self._join_outer_zones(outer)
        ways = [pair for zone in outer for pair in self._pairs_between(zone, self._inner) if pair[1] != goal]
        for key, each in sorted(barring.items(), key=lambda entry: _is_easy_to_place(entry[1].system)):
            self.barriers[key] = self._take({pair: self._cost_of_barrier(pair, each) for pair in ways})

    def _pairs_between(self, one: ZoneBrief, other: ZoneBrief) -> list[Pair]:
        return self._stream.shuffled(product(one.brief.graph.exits, other.brief.graph.exits))

    def _cost_of(self, pair: Pair) -> int:
        zones = [self.ground.zone_of(number) for number in pair]
        cost = _SHARES_AN_AREA * self._ends[pair[0]] + _SHARES_A_ZONE * self._ends[pair[1]]
        if pair in self.pairs:
            return _IMPOSSIBLE * _IMPOSSIBLE
        if zones[0].level == zones[1].level:
            return cost if self.ground.passage(*pair, self._passages) else cost + _IMPOSSIBLE
        outdoors = sum(number in zone.brief.yards for number, zone in zip(pair, zones, strict=True))
        in_side_rooms = sum(number != zone.brief.main for number, zone in zip(pair, zones, strict=True))
        if abs(zones[0].level - zones[1].level) > 1:
            cost += _SKIPS_A_FLOOR
        return cost + _STAIRS_OUT_OF_DOORS * outdoors + in_side_rooms

    def _cost_of_barrier(self, pair: Pair, barring: Barring) -> int:
        outside, zone = pair[0], self.ground.zone_of(pair[0])
        cost = self._cost_of(pair)
        cost += _SHARES_A_ZONE * sum(self.ground.zone_of(other) is zone for other, _ in self.barriers.values())
        if not can_bar(barring.system, zone.level, self._inner.level):
            cost += _IMPOSSIBLE
        if outside in barring.controls:
            cost += _BESIDE_ITS_CONTROL
        if zone.brief.has_way_out:
            cost += _AT_THE_WAY_OUT if outside == zone.brief.graph.goal else _IN_THE_WAY_OUTS_ZONE
        if outside in zone.brief.graph.entries:
            cost += _AT_THE_FRONT_DOOR
        if any(self.ground.zone_of(number) is zone for number in barring.controls):
            cost += _IN_ITS_CONTROLS_ZONE
        return cost

    def _take(self, costs: Mapping[Pair, int]) -> Pair:
        pair = min(costs, key=costs.__getitem__)
        self.cost += costs[pair]
        self.pairs.append(pair)
        self._ends.update(pair)
        self._passages += filter(None, [self.ground.passage(*pair, self._passages)])
        return pair

    def _join_outer_zones(self, outer: Sequence[ZoneBrief]) -> None:
        """Each is joined to an earlier one. One more exit then makes a loop, so that the horde can be gone round."""
        unjoined = list(combinations(outer, 2))
        for index, zone in enumerate(outer[1:], 1):
            pair = self._take(self._costs_between((earlier, zone) for earlier in outer[:index]))
            unjoined.remove((self.ground.zone_of(pair[0]), zone))
        for zones in (unjoined, list(combinations(outer, 2))):
            costs = self._costs_between(zones)
            if costs and min(costs.values()) < _IMPOSSIBLE:
                self._take(costs)
                return
        self.cost += _GOOD_ENOUGH

    def _costs_between(self, zones: Iterable[tuple[ZoneBrief, ZoneBrief]]) -> dict[Pair, int]:
        return {pair: self._cost_of(pair) for one, other in zones for pair in self._pairs_between(one, other)}


def _is_easy_to_place(system: System) -> bool:
    return system.barrier is None or system.barrier.where == "anywhere"


def best_joins(grounds: Iterable[Ground], goal: int, barring: Mapping[str, Barring], stream: Stream) -> Joins:
    tried = []
    for ground in grounds:
        tried.append(Joins(ground, goal, barring, stream))
        if tried[-1].cost <= _GOOD_ENOUGH:
            break
    return min(tried, key=lambda joins: joins.cost)
