"""Finds an area for something in a site that is already laid out."""

from collections import Counter
from collections.abc import Collection, Sequence

from generator.game.drafts import AreaDraft, MissionDraft, SceneDraft
from generator.seeds import Stream
from generator.tables.model import folded


def zone_holding(number: int | None, mission: MissionDraft) -> SceneDraft | None:
    return next((zone for zone in mission.scenes or [] for area in zone.areas or [] if area.number == number), None)


def goal_of(mission: MissionDraft) -> int | None:
    return next((zone.goal_area for zone in mission.scenes or [] if zone.goal_area), None)


def outer_areas(mission: MissionDraft) -> list[AreaDraft]:
    """Those that no barrier shuts off."""
    outer = [area for zone in mission.scenes or [] if not zone.goal_area for area in zone.areas or []]
    return outer or mission.every_area


def count_contents(mission: MissionDraft) -> Counter[int | None]:
    """By area number, how many things of note are there."""
    site = mission.site
    assert site
    parts = [part for system in site.systems or [] for part in (system.control, system.outlet, system.barrier) if part]
    numbers = [number for part in parts for number in (part.area, part.beyond)]
    numbers += [each.area for each in (site.horde, site.way_out) if each] + [goal_of(mission)]
    numbers += [npc.area for npc in mission.npcs] + [each.area for each in (mission.handouts or {}).values()]
    numbers += [trace.area for trace in (site.objective and site.objective.traces) or []]
    numbers += [area.number for area in mission.every_area if area.entry or area.find]
    return Counter(numbers)


def suits(area: AreaDraft, at: Sequence[str]) -> bool:
    return not at or folded(area.name or "") in map(folded, at)


def choose_area(
    areas: Sequence[AreaDraft],
    at: Sequence[str],
    unwanted: Collection[int | None],
    mission: MissionDraft,
    stream: Stream,
) -> int | None:
    """One of those that it was written for, if there is any, and of those the emptiest."""
    contents = count_contents(mission)

    def unfitness(area: AreaDraft) -> tuple[bool, bool, int]:
        return area.number in unwanted, not suits(area, at), contents[area.number]

    return min(stream.shuffled(areas), key=unfitness).number
