"""Works out what a party can reach and work in a site, and proves that the site is sound."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.game.records import Link, Mission, System

WAYS = 3  # to the objective, at least


class Reach(NamedTuple):
    areas: set[int]
    worked: set[str]  # the ids of the systems


class Fault(NamedTuple):
    cause: str
    fix: str


def needs_of(links: Collection[Link]) -> set[str]:
    return {link.source for link in links if link.needed}


def openers_of(system: System) -> set[str]:
    """The ids of the systems that open its barrier, any one of which will do."""
    return {system.id, *(link.source for link in system.links if link.opens)}


class Solver:
    """It never forces a barrier, so whatever it finds can be done with the site's own systems."""

    def __init__(self, mission: Mission) -> None:
        assert mission.site
        self._mission, self._site, self._areas = mission, mission.site, mission.site_areas
        self._entries = {number for number, area in self._areas.items() if area.entry}
        self._goal = mission.goal_zone.goal_area
        self._barred = {
            frozenset((system.barrier.area, system.barrier.beyond)): system
            for system in self._site.systems
            if system.barrier
        }

    def explore(self, may_open: Collection[str]) -> Reach:
        """All that a party can do if it opens only these systems' barriers."""
        reach = Reach(set(self._entries), set())
        while True:
            areas = {onward for here in reach.areas for onward in self._onward(here, reach.worked, may_open)}
            worked = {
                system.id
                for system in self._site.systems
                if system.control.area in reach.areas and needs_of(system.links) <= reach.worked
            }
            if areas <= reach.areas and worked <= reach.worked:
                return reach
            reach = Reach(reach.areas | areas, reach.worked | worked)

    def _onward(self, here: int, worked: set[str], may_open: Collection[str]) -> Iterator[int]:
        for onward in self._areas[here].exits:
            barring = self._barred.get(frozenset((here, onward)))
            if barring is None or (barring.id in may_open and openers_of(barring) & worked):
                yield onward

    @property
    def ways(self) -> list[System]:
        """The systems whose barrier leads to the objective, even if every other stays shut."""
        return [
            system
            for doorway, system in self._barred.items()
            if self._is_a_doorway(doorway) and self._goal in self.explore([system.id]).areas
        ]

    def _is_a_doorway(self, ends: frozenset[int]) -> bool:
        return any(number in self._areas and ends - {number} <= set(self._areas[number].exits) for number in ends)

    @property
    def has_two_that_affect_each_other(self) -> bool:
        arrows = {(link.source, system.id) for system in self._site.systems for link in system.links}
        return any((target, source) in arrows for source, target in arrows)

    @property
    def unused_areas(self) -> list[int]:
        """Those that hold no way in or out, part of a system, person, horde, objective, trace, handout or find."""
        site, mission = self._site, self._mission
        parts = [part for system in site.systems for part in (system.control, system.outlet, system.barrier) if part]
        used = {*self._entries, self._goal, site.way_out.area, site.horde.area}
        used |= {number for part in parts for number in (part.area, part.beyond)}
        used |= {npc.area for npc in mission.cast} | {handout.area for handout in mission.handouts.values()}
        used |= {trace.area for trace in site.objective.traces}
        return [number for number, area in self._areas.items() if number not in used and not area.find]

    def faults(self) -> Iterator[Fault]:
        """What would stop a party, or narrow its choices. A site that was rolled has none."""
        systems, way_out = self._site.systems, self._site.way_out
        everything = self.explore([system.id for system in systems])
        if self._goal not in everything.areas:
            yield Fault("this site's objective cannot be reached", "check the areas' `exits:` and the controls' areas")
        elif len(self.ways) < WAYS:
            cause = f"this site has {len(self.ways)} of the {WAYS} ways to its objective that it should have"
            yield Fault(cause, "give it back a barrier, or the exit that one stood on")
        if way_out.area not in everything.areas or not needs_of(way_out.links) <= everything.worked:
            yield Fault("this site's way out cannot be used", "move it, or delete the link that it needs")
        for system in systems:
            # A barrier's key must not lie in the sealed zone, even though another way leads there.
            if system.id not in (self.explore(()) if system.barrier else everything).worked:
                cause = f"the control of `{system.id}` lies behind a barrier, or needs something that does"
                yield Fault(cause, "change the control's `area:`, or delete the link that it needs")
        if not self.has_two_that_affect_each_other:
            yield Fault("no two of this site's systems affect each other", "reroll one, or add to their `links:`")
