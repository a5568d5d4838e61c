"""Rolls an event a table at a time. What is rolled already stays, so adding a table changes no other."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from generator.convention.adventures import Planner, has_changed
from generator.convention.file import SHARED, SavedEvent, address_of
from generator.convention.moving import is_edited
from generator.convention.records import LABELS, EventDraft, SittingDraft
from generator.convention.rollers import Rollers
from generator.convention.scopes import TableScope
from generator.convention.seating import fill_seats, start_characters_again
from generator.convention.sharing import Adventures, has_edits, typed_moments
from generator.convention.slots import slot_minutes
from generator.errors import InputError, refusal
from generator.game.drafts import CharacterDraft, GameDraft, MissionDraft
from generator.game.leaves import Position
from generator.game.limits import MAX_HOURS
from generator.rolling.games import CHARACTER_STEM, game_scope
from generator.rolling.history import History
from generator.rolling.names import has_given_name
from generator.rolling.people import give_ids
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.rolling.settings import Settings, apply_settings, is_about_the_mission
from generator.saves.avoid import offending_leaves
from generator.saves.origins import OriginFinder, history_to_save
from generator.saves.settle import Wishes, settle, warn_of_no_alternative

SHARED_LABEL = "the shared adventure"
_ADVICE_TO_REROLL = re.compile(r"(?:choose another; in a saved game, )?run: breathless reroll FILE (?P<rest>[^;]+)")
_MINUTES_A_GAME_MAY_OVERRUN = 10  # so that a slot of 10:00 to 13:50 is a four-hour game

T = TypeVar("T")
Revisions = defaultdict[str, Revision]  # by a table's id, or SHARED


def notice_edits(saved: SavedEvent, rollers: Rollers) -> Revisions:
    """Gives every value its origin, before a roster changes any."""
    event, revisions = saved.draft, Revisions(Revision)
    finders: dict[int, OriginFinder] = {}
    games = [(SHARED, SHARED, GameDraft(mission=event.mission), rollers.event.hack)]
    for sitting in event.every_table:
        give_ids(sitting.party, CHARACTER_STEM)
        give_ids(sitting.spares or [], "spare")
        games.append((sitting.own_id, address_of(sitting), sitting, rollers.hack_at(sitting)))
    for key, address, game, hack in games:
        history = saved.history_of(game, address)
        edits = finders.setdefault(id(hack), OriginFinder(hack)).restore(game, history)
        revisions[key] = Revision(history, edits.addresses)
    return revisions


def labels_now(event: EventDraft) -> dict[str, History]:
    """By table. Against these, a later round can tell whose slot or GM has changed."""
    histories = {each.own_id: History.of(each).leaves for each in event.every_table}
    return {
        key: History({name: leaves[name] for name in LABELS if name in leaves}) for key, leaves in histories.items()
    }


def as_if_saved(event: EventDraft, labels: dict[str, History]) -> Revisions:
    """Starts another round, in which all that is rolled counts as having been seen."""
    revisions = Revisions(Revision, {SHARED: Revision(history_to_save(GameDraft(mission=event.mission)))})
    for sitting in (each for each in event.every_table if each.own_id in labels):
        rolled = sitting.model_copy(update={"characters": [each for each in sitting.party if each.skills]})
        leaves = {key: each for key, each in history_to_save(rolled).leaves.items() if key not in LABELS}
        revisions[sitting.own_id] = Revision(History({**leaves, **labels[sitting.own_id].leaves}))
    return revisions


@contextmanager
def _saying_where(sitting: SittingDraft, place: str) -> Iterator[None]:
    """Rewords a game's errors for an event: they name the table, and so does any command that they advise."""
    slot = f' --slot "{sitting.slot}"' if sitting.slot else ""

    def advice(found: re.Match[str]) -> str:
        return f"run: breathless reroll FILE {found['rest']} --table {sitting.table}{slot}"

    try:
        yield
    except InputError as error:
        problems = [
            replace(each, cause=f"{place}: {each.cause}", fix=_ADVICE_TO_REROLL.sub(advice, each.fix))
            for each in error.problems
        ]
        raise InputError(*problems) from None


def _set_new_characters(sitting: SittingDraft, settings: Settings, roller: Roller) -> None:
    """--set is for characters still to be rolled, and gives way to what a player asked for."""
    for character in sitting.party:
        if character.skills is None:
            wanted = [pair for pair in settings if getattr(character, pair[0].lower(), None) is None]
            apply_settings(game_scope(GameDraft(characters=[character]), roller), wanted)


@dataclass
class EventRoller:
    """One round, which leaves every table whole."""

    event: EventDraft
    rollers: Rollers
    revisions: Revisions = field(default_factory=lambda: Revisions(Revision))
    changed: Collection[str] = ()  # the fields of the plan that tables which are rolled already must follow
    force: bool = False
    said: list[str] = field(default_factory=list)
    _wishes: dict[str, Wishes] = field(default_factory=dict)  # by table
    _is_shared_settled: bool = False

    def roll(self) -> None:
        event = self.event
        for sitting in event.tables:
            self._follow_a_new_game(sitting)
        fill_seats(event, self.rollers, is_resized="players" in self.changed)
        self._reserve_names()
        self._start_the_shared_adventure()
        planner = Planner(event, self.revisions, self.rollers)
        planner.plan()
        self.said += planner.said
        self._wishes = {each.own_id: self._wishes_at(each, each.own_id in planner.given) for each in event.tables}
        self._copy_for_tables_that_differ()
        self._settle_the_shared_adventure()
        holders = {each.own_id for each in event.tables if each.mission}
        for sitting in event.tables:
            if sitting.own_id in holders:
                self._settle(sitting, None)
        adventures = self._copy_for_tables_that_differ()
        for sitting in event.tables:
            if sitting.own_id not in holders:
                self._settle(sitting, None if sitting.mission else adventures.of(sitting))

    def _follow_a_new_game(self, sitting: SittingDraft) -> None:
        revision = self.revisions[sitting.own_id]
        if not has_changed(sitting, "hack", revision):
            return
        characters = [each.model_copy(update={"player": None}) for each in (*sitting.party, *(sitting.spares or []))]
        if not self.force and (any(map(is_edited, characters)) or (sitting.mission and has_edits(sitting.mission))):
            cause = f"{sitting.label} changes its game, which would lose your edits to its characters or adventure"
            raise refusal(cause, "give it its old game back, or add --force to lose them", sitting.hack)
        start_characters_again(sitting)
        revision.history = revision.history.without("characters").without("spares")
        self.said.append(f"Rolled again for {sitting.label}: everything, in its new game.")

    def _reserve_names(self) -> None:
        shared = GameDraft(mission=self.event.mission).named
        for sitting in self.event.every_table:
            roller, everyone = self.rollers.at(sitting), (*sitting.named, *(sitting.spares or []), *shared)
            roller.full_names.update(
                each.name.casefold() for each in everyone if each.name and has_given_name(each, roller)
            )

    # Length and danger

    def _hours_by_the_plan(self, sitting: SittingDraft) -> int:
        """A slot's length sets the game's, unless the organiser asks for less."""
        plan, minutes = self.event.event, slot_minutes(sitting.slot or "")
        if not minutes:
            return plan.hours
        hours = min(max(1, (minutes + _MINUTES_A_GAME_MAY_OVERRUN) // 60), MAX_HOURS)
        return min(hours, plan.hours) if plan.chooses("hours") else hours

    def _wishes_at(self, sitting: SittingDraft, has_a_new_adventure: bool) -> Wishes:
        hours = self._wanted(sitting, "hours", self._hours_by_the_plan(sitting), has_a_new_adventure)
        danger = self._wanted(sitting, "danger", self.event.event.danger, has_a_new_adventure)
        return Wishes(hours=hours, danger=danger, force=self.force)

    def _wanted(self, sitting: SittingDraft, name: str, usual: T, has_a_new_adventure: bool) -> T | None:
        """The table's hours or its danger, or None to leave that as its adventure has it."""
        revision, mission = self.revisions[sitting.own_id], sitting.mission
        own: T | None = getattr(sitting, name)
        has_a_new_line = has_changed(sitting, name, revision)
        is_unrolled = mission is not None and not mission.title
        typed = getattr(mission, name, None) if is_unrolled or f"mission.{name}" in revision.edited else None
        if typed and own and not has_a_new_line:
            setattr(sitting, name, typed)  # an edit to the adventure is newer than the table's own line
            return None
        is_in_a_new_slot = has_changed(sitting, "slot", revision) or not revision.history.leaves
        follows_its_slot = name == "hours" and is_in_a_new_slot and slot_minutes(sitting.slot or "")
        is_open = not typed and (has_a_new_adventure or is_unrolled or follows_its_slot)
        return own or (usual if is_open or has_a_new_line or name in self.changed else None)

    def _copy_for_tables_that_differ(self) -> Adventures:
        """A table that needs its adventure shorter, gentler or without some line gets a copy of its own to change."""
        adventures = Adventures(self.event, self.revisions, self.rollers)
        holders = {id(each.mission): self._wishes[each.own_id] for each in self.event.tables if each.mission}
        for sitting in self.event.tables:
            mission = adventures.of(sitting)
            if sitting.mission or not (mission and mission.title):
                continue
            ours, theirs = self._wishes[sitting.own_id], holders.get(id(mission)) or self._shared_wishes()
            differs = any(
                (getattr(ours, name) or getattr(mission, name)) != (getattr(theirs, name) or getattr(mission, name))
                for name in ("hours", "danger")
            )
            story = mission.model_copy(update={"moments": None})
            if differs or (sitting.avoid and offending_leaves(story, self.rollers.at(sitting))):
                adventures.give(sitting, story.duplicate(), is_a_copy=True)
        adventures.store()
        return adventures

    # Settling

    def _settings(self, mission: MissionDraft | None, roller: Roller) -> Settings:
        """What --set says of an adventure, if this one is still to be rolled and is in the event's own game."""
        is_new = mission is not None and not mission.truth and roller.hack is self.rollers.event.hack
        return [pair for pair in self.event.event.set.items() if is_about_the_mission(pair[0]) and is_new]

    def _shared_wishes(self) -> Wishes:
        plan, mission = self.event.event, self.event.mission or MissionDraft()
        hours = plan.hours if "hours" in self.changed or not mission.hours else None
        danger = plan.danger if "danger" in self.changed or not mission.danger else None
        return Wishes(hours=hours, danger=danger, force=self.force)

    def _start_the_shared_adventure(self) -> None:
        """It is rolled first if it is new, so that each table can tell whether it suits."""
        event = self.event
        if event.mission is None and event.event.same_mission:
            was_deleted = self.revisions[SHARED].history.has("mission")
            event.mission = None if was_deleted else MissionDraft()
            self._settle_the_shared_adventure(is_wanted=True)

    def _settle_the_shared_adventure(self, is_wanted: bool = False) -> None:
        event, revision, roller = self.event, self.revisions[SHARED], self.rollers.for_the_shared_adventure()
        if not (event.mission or is_wanted) or self._is_shared_settled:
            return
        game = GameDraft(mission=event.mission)
        wishes = replace(self._shared_wishes(), settings=self._settings(event.mission, roller))
        with _saying_where(event.tables[0], SHARED_LABEL):
            settle(game_scope(game, roller), revision, wishes)
        event.mission, self._is_shared_settled = game.mission, True

    def _settle(self, sitting: SittingDraft, shared: MissionDraft | None) -> None:
        plan, revision, roller = self.event.event, self.revisions[sitting.own_id], self.rollers.at(sitting)
        missing = plan.spares - len(sitting.spares or [])
        if missing > 0:
            sitting.spares = [*(sitting.spares or []), *(CharacterDraft() for _ in range(missing))]
        give_ids(sitting.party, CHARACTER_STEM)
        give_ids(sitting.spares or [], "spare")
        if shared:
            revision.history = revision.history.without("mission")
            if "mission" in self.revisions[sitting.same_adventure_as or SHARED].rolled_again:
                sitting.moments = typed_moments(sitting.moments)
                revision.history = revision.history.without("moments")
        with _saying_where(sitting, sitting.label):
            if roller.hack is self.rollers.event.hack:
                _set_new_characters(
                    sitting, [each for each in plan.set.items() if not is_about_the_mission(each[0])], roller
                )
            scope = TableScope(record=sitting, position=Position(), roller=roller, shared=shared)
            settle(
                scope, revision, replace(self._wishes[sitting.own_id], settings=self._settings(sitting.mission, roller))
            )
        warn_of_no_alternative(revision, roller)
