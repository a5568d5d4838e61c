"""How long and how dangerous each table's game should be.

The table's own line comes first, then the length of its slot, and then the plan. A game that is rolled already changes
only when one of those does.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from generator.convention.records import EventPlan, SittingDraft
from generator.convention.rounds import has_changed
from generator.convention.slots import hours_that_fit, slot_minutes
from generator.game.drafts import MissionDraft
from generator.rolling.revision import Revision
from generator.saves.settle import Wishes

T = TypeVar("T")


def _usual_hours(sitting: SittingDraft, plan: EventPlan) -> int:
    """A slot's length sets the game's, unless the organiser asks for less."""
    minutes = slot_minutes(sitting.slot or "")
    if not minutes:
        return plan.hours
    hours = hours_that_fit(minutes)
    return min(hours, plan.hours) if plan.chooses("hours") else hours


def would_differ(mission: MissionDraft, one: Wishes, other: Wishes) -> bool:
    """Whether two tables want one adventure in two forms."""
    forms = {(each.hours or mission.hours, each.danger or mission.danger) for each in (one, other)}
    return len(forms) > 1


@dataclass
class Lengths:
    """In the wishes that it gives, None leaves the adventure as it is."""

    plan: EventPlan
    changed: Collection[str]  # the fields of the plan that games which are rolled already must follow

    def of_the_shared_adventure(self, mission: MissionDraft | None) -> Wishes:
        hours = self.plan.hours if "hours" in self.changed or not (mission and mission.hours) else None
        danger = self.plan.danger if "danger" in self.changed or not (mission and mission.danger) else None
        return Wishes(hours=hours, danger=danger)

    def at(self, sitting: SittingDraft, revision: Revision, has_a_new_adventure: bool) -> Wishes:
        is_in_a_new_slot = has_changed(sitting, "slot", revision) or not revision.history.leaves
        follows_its_slot = is_in_a_new_slot and slot_minutes(sitting.slot or "") is not None
        usual_hours = _usual_hours(sitting, self.plan)
        hours = self._wanted(sitting, "hours", revision, usual_hours, has_a_new_adventure or follows_its_slot)
        danger = self._wanted(sitting, "danger", revision, self.plan.danger, has_a_new_adventure)
        return Wishes(hours=hours, danger=danger)

    def _wanted(self, sitting: SittingDraft, name: str, revision: Revision, usual: T, is_open: bool) -> T | None:
        own: T | None = getattr(sitting, name)
        has_a_new_line = has_changed(sitting, name, revision)
        is_unrolled = sitting.mission is not None and not sitting.mission.title
        is_just_typed = is_unrolled or f"mission.{name}" in revision.edited
        typed = getattr(sitting.mission, name, None) if is_just_typed else None
        if typed and own and not has_a_new_line:
            setattr(sitting, name, typed)  # an edit to the adventure is newer than the table's own line
            return None
        takes_the_usual = has_a_new_line or name in self.changed or (not typed and (is_open or is_unrolled))
        return own or (usual if takes_the_usual else None)
