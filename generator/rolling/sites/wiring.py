"""Wires systems together by what they give, need and meet, and chooses a set of them that makes a good toy."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, islice
from typing import NamedTuple

from generator.game.solver import WAYS
from generator.hack.sites import Crossing, Objective, System, Wired
from generator.rolling.roller import Roller
from generator.rolling.sites.material import SiteMaterial
from generator.seeds import Stream
from generator.tables.model import folded

_MOST_SETS_TO_WEIGH = 80
# What counts against a set of systems. The first is worse than all the rest together.
UNSOUND, _PLAIN, _LONG_WAY_ROUND, _UNLINKED = 1000, 10, 5, 3


class Wire(NamedTuple):
    source: str  # the key of the system that acts
    crossing: Crossing
    is_needed: bool = False


def _giver_of(wanted: str, systems: Mapping[str, System]) -> str | None:
    givers = (key for key, system in systems.items() if folded(wanted) in map(folded, system.gives or [key]))
    return next(givers, None)


def wires_into(target: Wired | Objective, others: Mapping[str, System], roller: Roller) -> list[Wire]:
    """What these systems do to the target. It needs at most one of them."""
    wires: list[Wire] = []
    for wanted, text in target.needs.items() if isinstance(target, Wired) else ():
        if not wires and (source := _giver_of(wanted, others)):
            wires.append(Wire(source, Crossing(text=text), is_needed=True))
    for wanted, crossing in target.meets.items():
        source = _giver_of(wanted, others)
        if source and roller.allows((), crossing.text, crossing.does):
            wires.append(Wire(source, crossing))
    return wires


def can_bar(system: System, outer_level: int, inner_level: int) -> bool:
    """Whether its barrier could stand between a zone on one level and the objective's zone on another."""
    if system.barrier is None:
        return False
    if system.barrier.where == "shaft":
        return outer_level != inner_level
    return system.barrier.where == "anywhere" or inner_level <= outer_level <= 0


def weigh(keys: Collection[str], barring: Collection[str], material: SiteMaterial) -> int:
    """How poor a toy these systems make, with barriers for those in `barring`. 0 is best."""
    arrows, needs = set(), {}
    for key in keys:
        others = {other: material.systems[other] for other in keys if other != key}
        wires = wires_into(material.systems[key], others, material.scope.roller)
        arrows |= {(wire.source, key) for wire in wires if key in barring or not wire.crossing.opens}
        needs[key] = [wire.source for wire in wires if wire.is_needed]
    try:
        TopologicalSorter(needs).prepare()
    except CycleError:
        return UNSOUND
    if not any((target, source) in arrows for source, target in arrows):
        return UNSOUND
    linked = {key for arrow in arrows for key in arrow}
    plain = set(keys) - material.worded_systems if material.worded_systems else ()
    # Nobody would choose a way that first needs a control which opens another way by itself.
    long_ways = [key for key in barring if not set(needs[key]).isdisjoint(barring)]
    has_one_key = all(needs[key] and needs[key] == needs[other] for key in barring for other in barring)
    return (
        _LONG_WAY_ROUND * (len(long_ways) + has_one_key) + _PLAIN * len(plain) + _UNLINKED * (len(keys) - len(linked))
    )


class SystemSet(NamedTuple):
    keys: tuple[str, ...]
    barring: tuple[str, ...]  # those whose barriers are used
    weight: int


def _sets_of(keys: Sequence[str], count: int) -> Iterator[tuple[str, ...]]:
    """Those that keep to the front of the list come first."""
    for last in range(count - 1, len(keys)):
        for rest in combinations(keys[:last], count - 1):
            yield (*rest, keys[last])


def choose_systems(
    usable: Collection[str], count: int, levels: Sequence[int], material: SiteMaterial, stream: Stream
) -> SystemSet | None:
    """`levels` are the zones', ending with the objective's. The location's own systems are tried first."""
    *outer_levels, inner_level = levels
    keys = sorted(stream.shuffled(usable), key=lambda key: key not in material.worded_systems)
    able = {key for key in keys if any(can_bar(material.systems[key], level, inner_level) for level in outer_levels)}
    # A lift with nowhere to go is no use, even as a spare.
    keys = [key for key in keys if key in able or not _is_a_lift(material.systems[key])]
    best = None
    for chosen in islice(_sets_of(keys, count), _MOST_SETS_TO_WEIGH):
        lifts = {key for key in chosen if _is_a_lift(material.systems[key])}
        for barring in combinations([key for key in chosen if key in able], WAYS):
            found = SystemSet(chosen, barring, weigh(chosen, barring, material) + _UNLINKED * len(lifts - set(barring)))
            if found.weight == 0:
                return found
            best = found if best is None or found.weight < best.weight else best
    return best


def _is_a_lift(system: System) -> bool:
    return system.barrier is not None and system.barrier.where == "shaft"
