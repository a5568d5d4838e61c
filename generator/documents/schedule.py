"""The timetable of a session: setting up, the scenes, a break near the middle, and the epilogue."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from generator.documents.stage import Stage
from generator.game.records import Schedule

_MINUTES_AN_HOUR = 60
_HOURS_A_DAY = 24


class Slot(NamedTuple):
    """A row of the timetable."""

    kind: Literal["setup", "scene", "break", "epilogue", "end"]
    minutes: int
    stages: Sequence[Stage] = ()  # a scene's slot has one, or two for the players to choose between
    time: str = ""


def plan_slots(steps: Sequence[Sequence[Stage]], lengths: Schedule, start: int | None) -> list[Slot]:
    """Every row, in order and with its time. `start` is in minutes after midnight, if the time of day is known."""
    scenes = [Slot("scene", stages[0].scene.minutes, stages) for stages in steps]
    before_break = _count_scenes_before_break(scenes)
    untimed = [
        Slot("setup", lengths.setup),
        *scenes[:before_break],
        Slot("break", lengths.pause),
        *scenes[before_break:],
        Slot("epilogue", lengths.epilogue),
        Slot("end", 0),
    ]
    slots = []
    elapsed = 0
    for slot in untimed:
        slots.append(slot._replace(time=_format_time(elapsed, start)))
        elapsed += slot.minutes
    return slots


def _count_scenes_before_break(scenes: Sequence[Slot]) -> int:
    """The break goes between the two scenes that meet nearest to half time, or after the only one."""
    played_after = list(accumulate((scene.minutes for scene in scenes), initial=0))
    half_time = played_after[-1] / 2
    return min(range(1, len(scenes)), key=lambda count: abs(played_after[count] - half_time), default=len(scenes))


def _format_time(elapsed: int, start: int | None) -> str:
    """Ninety minutes in is "1:30", or "20:30" in a game that starts at 19:00."""
    if start is None:
        hours, minutes = divmod(elapsed, _MINUTES_AN_HOUR)
        return f"{hours}:{minutes:02}"
    hours, minutes = divmod(start + elapsed, _MINUTES_AN_HOUR)
    return f"{hours % _HOURS_A_DAY:02}:{minutes:02}"
