"""Decides which tables play the same adventure: a GM prepares one, and no player meets one twice.

In the file, one table holds an adventure, and the others name that table in `same_adventure_as`.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from generator.convention.records import EventDraft, SittingDraft
from generator.convention.rollers import Rollers
from generator.errors import suggest
from generator.game.drafts import MissionDraft, MomentDraft
from generator.game.leaves import is_edited, is_within, leaves_of
from generator.rolling.history import History
from generator.rolling.revision import Revision
from generator.saves.origins import history_to_save

_SETTINGS = ("hours", "players", "danger")


def has_edits(mission: MissionDraft) -> bool:
    """Besides those that belong to its table, and not to the story."""
    own = (leaf for leaf in leaves_of(mission) if leaf.path not in _SETTINGS and not is_within(leaf.path, "moments"))
    return any(leaf.origin.may_be_edited for leaf in own)


def typed_moments(moments: list[MomentDraft] | None) -> list[MomentDraft] | None:
    """Those that stay when a party's adventure changes."""
    return moments if moments == [] else [each for each in moments or [] if is_edited(each)] or None


def _keep_typed_settings(mission: MissionDraft, sitting: SittingDraft) -> None:
    """A length or a danger that was typed into a table's adventure outlives that adventure."""
    for name in ("hours", "danger") if mission is sitting.mission else ():
        origin = mission.origins.get(name)
        if origin and origin.is_edited and getattr(sitting, name) is None:
            setattr(sitting, name, getattr(mission, name))
            sitting.origins[name] = origin


@dataclass
class Adventures:
    """Who plays what, whichever table holds it. Change that with `give`, and then `store` it in the tables."""

    event: EventDraft
    revisions: Mapping[str, Revision]
    rollers: Rollers

    def __post_init__(self) -> None:
        self._tables = {each.own_id: each for each in self.event.every_table}
        self.given: set[str] = set()  # the ids of tables whose adventure has changed
        self._played: dict[str, MissionDraft] = {}  # by table
        self._players: dict[int, list[SittingDraft]] = defaultdict(list)  # by the adventure's identity
        self._moments = {key: (each.mission or each).moments for key, each in self._tables.items()}
        for sitting in self._tables.values():
            if mission := self._look_up(sitting):
                self._link(sitting, mission)

    def _look_up(self, sitting: SittingDraft) -> MissionDraft | None:
        holder, seen = sitting, {sitting.id}
        while holder.mission is None and holder.same_adventure_as:
            named = holder.same_adventure_as
            if named not in self._tables or named in seen:
                cause = f"{sitting.label} shared the adventure of `{named}`, which has none, so it gets another"
                self.rollers.event.report.warn(cause, suggest(named, self._tables.keys() - seen), named)
                self._moments[sitting.own_id] = typed_moments(sitting.moments)
                return None
            holder = self._tables[named]
            seen.add(named)
        is_in_the_events_game = self.rollers.hack_at(holder) is self.rollers.event.hack
        had_another = self.revisions[holder.own_id].history.has("same_adventure_as")
        return holder.mission or (self.event.mission if is_in_the_events_game and not had_another else None)

    def _link(self, sitting: SittingDraft, mission: MissionDraft) -> None:
        self._played[sitting.own_id] = mission
        self._players[id(mission)].append(sitting)

    def of(self, sitting: SittingDraft) -> MissionDraft | None:
        return self._played.get(sitting.own_id)

    def tables_of(self, mission: MissionDraft) -> list[SittingDraft]:
        """Retired ones too."""
        return self._players[id(mission)]

    def can_give_up(self, sitting: SittingDraft) -> bool:
        """Whether nothing typed would be lost if it played something else."""
        mission = self.of(sitting)
        return (
            not mission or mission is self.event.mission or len(self.tables_of(mission)) > 1 or not has_edits(mission)
        )

    def give(self, sitting: SittingDraft, mission: MissionDraft | None, is_a_copy: bool = False) -> None:
        if old := self._played.pop(sitting.own_id, None):
            self._players[id(old)] = [each for each in self.tables_of(old) if each is not sitting]
            _keep_typed_settings(old, sitting)
        if not is_a_copy:
            self.given.add(sitting.own_id)
            self._moments[sitting.own_id] = typed_moments(self._moments[sitting.own_id])
        if mission:
            self._link(sitting, mission)

    def _holder(self, mission: MissionDraft, live: set[str]) -> SittingDraft:
        """It stays where it is if it can, since that keeps any comments on it."""
        return min(self.tables_of(mission), key=lambda each: (each.own_id not in live, each.mission is not mission))

    def store(self) -> None:
        live = {each.own_id for each in self.event.tables}
        holders = {
            key: self._holder(mission, live)
            for key, mission in self._played.items()
            if mission is not self.event.mission
        }
        for key, sitting in self._tables.items():
            holder, moments = holders.get(key), self._moments[key]
            held = self._played[key] if holder is sitting else None
            shared_with = holder.id if holder and holder is not sitting else None
            has_changed = held is not sitting.mission or shared_with != sitting.same_adventure_as
            sitting.mission, sitting.same_adventure_as = held, shared_with
            sitting.moments = None if held else moments
            if held:
                held.moments = moments
            if has_changed:
                self._forget_its_old_adventure(sitting)

    def _forget_its_old_adventure(self, sitting: SittingDraft) -> None:
        """What is gone was not deleted, and what has come was not typed."""
        revision = self.revisions[sitting.own_id]
        history = revision.history.without("mission").without("moments")
        is_rolled = sitting.mission is not None and sitting.mission.title is not None
        now = history_to_save(sitting).leaves if is_rolled else {}
        revision.history = History({**history.leaves, **{key: now[key] for key in now if is_within(key, "mission")}})
