"""Gives each table an adventure to play, before any is rolled."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from generator.convention.records import EventDraft, SittingDraft
from generator.convention.rollers import Rollers
from generator.convention.rounds import has_another_game, has_changed
from generator.convention.sharing import Adventures
from generator.convention.slots import slot_minutes
from generator.convention.spreading import Choice, Spread, stories_for
from generator.game.drafts import GameDraft, MissionDraft
from generator.game.leaves import fingerprint_of
from generator.game.text import Id
from generator.hack.sites import Objective
from generator.rolling.adventures.plots import avoided_in
from generator.rolling.games import adventure_of, game_scope
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.rolling.settings import apply_settings
from generator.tables.grammar import capitalised
from generator.tables.model import folded


def is_about_what_is_avoided(mission: MissionDraft, roller: Roller) -> bool:
    """Whether the story itself is, so that no change of scenes or lines could help."""
    plot = roller.hack.plots.get(folded(mission.plot or ""))
    return bool(roller.avoid & {*map(folded, mission.warnings or [])} or (plot and avoided_in(plot, roller)))


@dataclass
class Planner:
    event: EventDraft
    revisions: Mapping[str, Revision]
    rollers: Rollers
    said: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._not_again: dict[int, int | None] = {}  # for an adventure that replaces a deleted one, that one's mission
        for sitting in self.event.tables:
            self._start_again_if_deleted(sitting)
        self._adventures = Adventures(self.event, self.revisions, self.rollers)
        self._tables_of_player: dict[str, list[SittingDraft]] = defaultdict(list)
        self._tables_of_gm: dict[str, list[SittingDraft]] = defaultdict(list)
        for sitting in self.event.tables:
            self._tables_of_gm[sitting.gm_key].append(sitting)
            for player in sitting.player_names:
                self._tables_of_player[player].append(sitting)

    @property
    def given(self) -> set[str]:
        """The ids of the tables that have an adventure which they did not have before."""
        return self._adventures.given

    def plan(self) -> None:
        for sitting in self.event.tables:
            self._give_up_what_no_longer_suits(sitting)
        self._follow_gms()
        for sitting in self.event.tables:
            if self._adventures.of(sitting) is None:
                self._adventures.give(sitting, self._one_that_its_gm_has(sitting) or MissionDraft())
        self._choose_plots()
        self._adventures.store()

    def _start_again_if_deleted(self, sitting: SittingDraft) -> None:
        """Deleting a table's `mission`, or the line by which it shares one, asks for another of its own."""
        revision = self.revisions[sitting.own_id]
        history = revision.history
        if sitting.mission or sitting.same_adventure_as or not any(map(history.has, ("mission", "same_adventure_as"))):
            return
        if self.event.mission and history.has("mission"):
            return  # it goes back to the one that all share
        sitting.mission, sitting.moments = MissionDraft(hours=history.number_at("mission.hours")), None
        self._not_again[id(sitting.mission)] = history.number_at("mission.mission")
        revision.history = history.without("mission").without("moments").without("same_adventure_as")
        revision.rolled_again.append("mission")
        self.rollers.at(sitting).count_reroll("mission")

    def _give_up_what_no_longer_suits(self, sitting: SittingDraft) -> None:
        mission = self._adventures.of(sitting)
        if mission is None:
            return
        if has_another_game(sitting, self.revisions[sitting.own_id], self.rollers):
            self._adventures.give(sitting, None)
            return
        offends = sitting.avoid and is_about_what_is_avoided(mission, self.rollers.at(sitting))
        if offends and self._adventures.can_give_up(sitting):
            self._adventures.give(sitting, None)
            self._say_it_has_another(sitting, "for what it avoids")

    def _say_it_has_another(self, sitting: SittingDraft, why: str) -> None:
        if self.revisions[sitting.own_id].history.leaves:
            self.said.append(f"{capitalised(sitting.label)} has another adventure, {why}.")

    def _follow_gms(self) -> None:
        """A GM who takes over a table brings the adventure that they have prepared."""
        prepared = defaultdict(list)
        for sitting in self.event.every_table:
            former_gm = self.revisions[sitting.own_id].history.leaves.get("gm")
            if former_gm and (mission := self._adventures.of(sitting)) and mission is not self.event.mission:
                prepared[former_gm.fingerprint].append((mission, self.rollers.hack_at(sitting)))
        for sitting in self.event.tables:
            if not (
                sitting.gm
                and has_changed(sitting, "gm", self.revisions[sitting.own_id])
                and self._adventures.can_give_up(sitting)
            ):
                continue
            theirs = [
                each for each, hack in prepared[fingerprint_of(sitting.gm)] if hack is self.rollers.hack_at(sitting)
            ]
            if any(each is self._adventures.of(sitting) for each in theirs):
                continue
            if mission := next((each for each in theirs if self._suits(each, sitting)), None):
                self._adventures.give(sitting, mission)
                self._say_it_has_another(sitting, f"which {sitting.gm} has prepared")

    def _suits(self, mission: MissionDraft, sitting: SittingDraft) -> bool:
        others = (each for player in sitting.player_names for each in self._tables_of_player[player])
        played = [self._adventures.of(each) for each in others if each is not sitting]
        is_played = any(each is mission or (each and mission.plot and each.plot == mission.plot) for each in played)
        return not is_played and not is_about_what_is_avoided(mission, self.rollers.at(sitting))

    def _one_that_its_gm_has(self, sitting: SittingDraft) -> MissionDraft | None:
        hack = self.rollers.hack_at(sitting)
        tables = [
            each for each in self._tables_of_gm[sitting.gm_key] if sitting.gm and self.rollers.hack_at(each) is hack
        ]
        # One of the same length needs no second packet.
        tables.sort(key=lambda each: (each.hours, each.danger) != (sitting.hours, sitting.danger))
        missions = filter(None, map(self._adventures.of, tables))
        return next((mission for mission in missions if self._suits(mission, sitting)), None)

    # Plots

    def _choice_for(self, mission: MissionDraft) -> Choice | None:
        """None if it has its plot, or is written by hand."""
        tables = self._adventures.tables_of(mission)
        avoid = frozenset().union(*map(self.rollers.avoid_at, tables))
        roller = replace(self.rollers.at(tables[0]), avoid=avoid)
        scope = game_scope(GameDraft(mission=mission), roller)
        if not mission.truth and roller.hack is self.rollers.event.hack:
            settings = self.event.event.set.items()
            apply_settings(scope, [pair for pair in settings if pair[0].lower() in ("mission", "plot", "shape")])
            places = [path.lower() for path, _ in settings if path.lower().endswith("location")]
            if mission.shape is None and mission.plot is None and places not in ([], ["location"]):
                mission.shape = "story"  # a site has one location, and no scenes to place
        adventure = next(adventure_of(scope))
        if mission.plot or mission.truth or adventure.is_written_by_hand:
            return None
        stories = stories_for(adventure)
        if len({(each.hours, slot_minutes(each.slot or "")) for each in tables}) > 1:
            # A story is cut to fit a shorter slot, but a site is laid out afresh, and would be a second to prepare.
            sites = {each.plot for each in stories if isinstance(roller.hack.plots[each.plot], Objective)}
            stories = [each._replace(is_out_of_turn=each.plot in sites) for each in stories]
        fresh = [each for each in stories if each.mission != self._not_again.get(id(mission))]
        return Choice({player for each in tables for player in each.player_names}, fresh or stories)

    def _choose_plots(self) -> None:
        by_game = defaultdict(list)
        for sitting in self.event.tables:
            by_game[self.rollers.hack_at(sitting).layers[-1].folder].append(sitting)
        for tables in by_game.values():
            self._choose_plots_of_one_game(tables)

    def _choose_plots_of_one_game(self, tables: list[SittingDraft]) -> None:
        spread = Spread(self.rollers.event.stream("spread"))
        missions = {id(mission): mission for mission in filter(None, map(self._adventures.of, tables))}
        choices: list[tuple[MissionDraft, Choice]] = []
        for mission in missions.values():
            if mission is not self.event.mission and (choice := self._choice_for(mission)):
                choices.append((mission, choice))
            else:
                playing = self._adventures.tables_of(mission)
                spread.count(mission, {player for each in playing for player in each.player_names})
        while spread.choose([choice for _, choice in choices]) and self._split_one(choices, spread):
            pass
        for mission, choice in choices:
            if choice.chosen:
                mission.mission, mission.plot = choice.chosen.mission, Id(choice.chosen.plot)

    def _split_one(self, choices: list[tuple[MissionDraft, Choice]], spread: Spread) -> bool:
        """Sooner than have a player meet a plot twice, a GM prepares two. Says whether there was one to ask."""
        for mission, choice in sorted(choices, key=lambda pair: -spread.repeats(pair[1])):
            *others, last = self._adventures.tables_of(mission)
            if others and spread.repeats(choice) and len({story.plot for story in choice.stories}) > 1:
                spread.withdraw(choice)
                choice.players = {player for each in others for player in each.player_names}
                own = mission.duplicate()
                self._adventures.give(last, own)
                choices.append((own, Choice(set(last.player_names), choice.stories)))
                return True
        return False
