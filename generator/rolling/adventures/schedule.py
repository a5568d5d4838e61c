"""Shares out a game's time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.game.drafts import SceneDraft, ScheduleDraft
from generator.rolling.adventures.plots import hours
from generator.rolling.adventures.scopes import AdventureScope, SceneScope, scene_in
from generator.rolling.fields import Scope, rolled
from generator.rolling.slots import Traits

STEP = 5  # minutes
_OPENING_SHARE, _MIDDLE_SHARE, _FINALE_SHARE = 4.5, 5, 7
_LAST_ZONE_SHARE = 9  # it has the way through, the objective and the escape
_STRETCH = {"short": 0.75, "usual": 1, "long": 1.25}
_FIXED = Traits(is_fixed=True)


class _Around(NamedTuple):
    setup: int
    pause: int
    epilogue: int


_AROUND_BY_HOURS = {
    1: _Around(5, 5, 5),
    2: _Around(10, 5, 10),
    3: _Around(15, 10, 10),
    4: _Around(15, 15, 15),
    5: _Around(15, 20, 15),
    6: _Around(20, 25, 15),
}


@dataclass(frozen=True)
class ScheduleScope(Scope[ScheduleDraft]):
    adventure: AdventureScope


def add_schedule(adventure: AdventureScope) -> None:
    adventure.record.schedule = adventure.record.schedule or ScheduleDraft()


def schedule_of(adventure: AdventureScope) -> Iterator[ScheduleScope]:
    if adventure.record.schedule:
        yield ScheduleScope(adventure.record.schedule, adventure.position.at("schedule"), adventure.roller, adventure)


def _length(scope: ScheduleScope | SceneScope) -> list[str]:
    return hours(scope.adventure)


@rolled(ScheduleScope, _FIXED, depends_on=[_length])
def setup(schedule: ScheduleScope) -> None:
    schedule.record.setup = _AROUND_BY_HOURS[schedule.adventure.hours].setup


@rolled(ScheduleScope, _FIXED, depends_on=[_length])
def pause(schedule: ScheduleScope) -> None:
    schedule.record.pause = _AROUND_BY_HOURS[schedule.adventure.hours].pause


@rolled(ScheduleScope, _FIXED, depends_on=[_length])
def epilogue(schedule: ScheduleScope) -> None:
    schedule.record.epilogue = _AROUND_BY_HOURS[schedule.adventure.hours].epilogue


@rolled(ScheduleScope, _FIXED, depends_on=[_length])
def cut(schedule: ScheduleScope) -> None:
    """The scene that only a longer game has goes first. A fork is kept if anything else can go."""
    plot = schedule.adventure.plot

    def how_spare(scene: SceneDraft) -> tuple[int, bool]:
        written = scene_in(plot, scene.id)
        return (written.hours if written and not scene.fork else 0, not scene.fork)

    mission = schedule.adventure.record
    spare = [scene for scene in (mission.scenes or [])[1:-1] if scene.cut and scene.id != mission.reveal]
    schedule.record.cut = max(spare, key=how_spare).id if spare else None


def _share_of(index: int, adventure: AdventureScope) -> float:
    scenes = adventure.record.scenes or []
    written = scene_in(adventure.plot, scenes[index].id)
    stretch = _STRETCH[written.length] if written else 1
    if index == len(scenes) - 1:
        return _LAST_ZONE_SHARE if adventure.is_site else _FINALE_SHARE * stretch
    return (_MIDDLE_SHARE if index else _OPENING_SHARE) * stretch


def _share_out_minutes(adventure: AdventureScope) -> None:
    """Gives the time that is left, a step at a time, to whichever untimed scene has least for its share."""
    scenes, around = adventure.record.scenes or [], adventure.record.schedule or ScheduleDraft()
    spoken_for = [around.setup, around.pause, around.epilogue, *(scene.minutes for scene in scenes)]
    left = adventure.hours * 60 - sum(minutes or 0 for minutes in spoken_for)
    steps = {index: 1 for index, scene in enumerate(scenes) if scene.minutes is None}
    for _ in range(left // STEP - len(steps) if steps else 0):
        shortest = min(steps, key=lambda index: (steps[index] + 0.5) / _share_of(index, adventure))
        steps[shortest] += 1
    for index, count in steps.items():
        scenes[index].minutes = count * STEP


def _first_way(scene: SceneScope) -> list[str]:
    """A fork's other way takes as long as its first."""
    first, _, last_step = scene.position.address.rpartition(".")
    return [f"{first}.minutes"] if last_step == "or" else []


@rolled(SceneScope, _FIXED, depends_on=[_length, _first_way])
def minutes(scene: SceneScope) -> None:
    _share_out_minutes(scene.adventure)
    for first_way in scene.others:
        if first_way.fork is scene.record:
            scene.record.minutes = first_way.minutes
