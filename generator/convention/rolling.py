"""Rolls an event a table at a time. A table depends only on those before it, so adding one changes no other."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from generator.convention.file import SHARED, SavedEvent, address_of
from generator.convention.records import EventDraft, EventPlan, SittingDraft
from generator.convention.seating import check_size
from generator.errors import InputError, refusal
from generator.game.drafts import CharacterDraft, GameDraft, MissionDraft, NamedDraft
from generator.game.leaves import Position
from generator.game.limits import MAX_PARTY
from generator.game.records import Person
from generator.game.text import Id, Seed
from generator.rolling.adventures import moments
from generator.rolling.adventures.plots import usable_plots
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.characters.recipe import CHARACTER
from generator.rolling.characters.seat import Seat
from generator.rolling.fields import ForEach, Prepare, Recipe, slots_of
from generator.rolling.games import CHARACTER_STEM, GameScope, adventure_of, game_scope, seat_for
from generator.rolling.names import has_given_name
from generator.rolling.people import give_ids, roll_spare_names
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.rolling.settings import Settings, apply_settings, is_about_the_mission
from generator.rolling.slots import Slot
from generator.saves.origins import OriginFinder
from generator.saves.settle import Wishes, settle, warn_of_no_alternative

SHARED_LABEL = "the shared adventure"
_ADVICE_TO_REROLL = re.compile(
    r"(?:choose another; in a saved game, )?run: breathless reroll FILE (?P<path>[^\s;]+)[^;]*"
)


@dataclass(frozen=True, kw_only=True)
class _TableScope(GameScope):
    """A game with spare characters, and perhaps with moments of its own in an adventure that it shares."""

    record: SittingDraft
    shared: MissionDraft | None

    def _named(self) -> list[NamedDraft]:
        return [*self.record.named, *(self.record.spares or []), *GameDraft(mission=self.shared).named]

    def _own_slots(self, is_rolling: bool) -> Iterator[Slot]:
        yield from super()._own_slots(is_rolling)
        yield from slots_of(_BESIDES_THE_GAME, self, is_rolling)

    def shared_adventure(self) -> AdventureScope | None:
        if self.shared is None:
            return None
        return AdventureScope(self.shared, Position().at("mission"), self.roller, self.record.party, [])


def _add_moments(table: _TableScope) -> None:
    if adventure := table.shared_adventure():
        table.record.moments = moments.moments_for_party(table.record.moments, adventure)


def _moments_of(table: _TableScope) -> Iterator[moments.MomentScope]:
    if adventure := table.shared_adventure():
        yield from moments.moment_scopes(table.record.moments, Position("mission.moments", "moments"), adventure)


def _spares_of(table: _TableScope) -> Iterator[Seat]:
    """They are unlike the party and each other, and are bonded to nobody."""
    spares = table.record.spares or []
    for n, spare in enumerate(spares, 1):
        yield seat_for(spare, Position().at("spares").at(n, spare.own_id), [*table.record.party, *spares], table.roller)


_BESIDES_THE_GAME: Recipe[_TableScope] = [
    Prepare(_add_moments),
    ForEach(_moments_of, [moments.text]),
    ForEach(_spares_of, CHARACTER),
]


def _choose_least_played(adventure: AdventureScope, earlier: Sequence[MissionDraft]) -> None:
    """Chooses the mission, and then the plot, that the fewest earlier tables have."""
    mission, roller = adventure.record, adventure.roller
    stream, table = roller.stream("spread"), roller.hack.table(roller.sources.missions)
    numbers = [row.rolls[0] for row in table.rows if roller.allows_row(row) and usable_plots(row, adventure)]
    if mission.mission is None and numbers:
        times_played = Counter(each.mission for each in earlier)
        mission.mission = min(stream.shuffled(numbers), key=times_played.__getitem__)
    if usable := usable_plots(table.find(str(mission.mission)), adventure):
        plots_played = Counter(str(each.plot) for each in earlier)
        mission.plot = Id(min(stream.shuffled(usable), key=plots_played.__getitem__))


def _set_new_characters(sitting: SittingDraft, settings: Settings, roller: Roller) -> None:
    """--set is for characters still to be rolled, and gives way to what a player asked for."""
    for character in sitting.party:
        if character.skills is None:
            wanted = [pair for pair in settings if getattr(character, pair[0].lower(), None) is None]
            apply_settings(game_scope(GameDraft(characters=[character]), roller), wanted)


def _plan_adventure(table: _TableScope, plan: EventPlan, settings: Settings, earlier: list[MissionDraft]) -> Settings:
    """Starts the table's own adventure. Returns the settings that are still to be applied to it."""
    mission = table.record.mission = table.record.mission or MissionDraft()
    mission.hours = mission.hours or plan.hours
    if mission.truth:
        return []
    mission.danger = mission.danger or plan.danger
    apply_settings(table, [pair for pair in settings if pair[0].lower() in ("mission", "plot", "shape")])
    places = [path.lower() for path, _ in settings if path.lower().endswith("location")]
    if mission.shape is None and mission.plot is None and places not in ([], ["location"]):
        mission.shape = "story"  # a site has one location, and no scenes to place
    if mission.plot is None:
        _choose_least_played(next(adventure_of(table)), earlier)
    return settings


def _settle_table(
    sitting: SittingDraft,
    event: EventDraft,
    revision: Revision,
    earlier: list[MissionDraft],
    roller: Roller,
    force: bool,
) -> None:
    plan, shared = event.event, None if sitting.mission else event.mission
    about_mission = [pair for pair in plan.set.items() if is_about_the_mission(pair[0])]
    give_ids(sitting.party, CHARACTER_STEM)
    _set_new_characters(sitting, [pair for pair in plan.set.items() if pair not in about_mission], roller)
    missing = plan.spares - len(sitting.spares or [])
    if missing > 0:
        sitting.spares = [*(sitting.spares or []), *(CharacterDraft() for _ in range(missing))]
    give_ids(sitting.spares or [], "spare")
    table = _TableScope(record=sitting, position=Position(), roller=roller, shared=shared)
    settings: Settings = []
    if shared:
        revision.history = revision.history.without("mission")
    elif sitting.mission or not revision.history.has("mission"):
        settings = _plan_adventure(table, plan, about_mission, earlier)
    settle(table, revision, Wishes(settings=settings, force=force))
    warn_of_no_alternative(revision, roller)
    if sitting.mission:
        earlier.append(sitting.mission)


def _settle_shared_adventure(event: EventDraft, revision: Revision, roller: Roller, force: bool) -> None:
    plan, game = event.event, GameDraft(mission=event.mission)
    if plan.same_mission and not game.mission and not revision.history.has("mission"):
        game.mission = MissionDraft()
    if not (game.mission or plan.same_mission):
        return
    if game.mission:
        game.mission.hours = game.mission.hours or plan.hours
        game.mission.danger = game.mission.danger or plan.danger
    is_new = not (game.mission and game.mission.truth)
    settings = [pair for pair in plan.set.items() if is_about_the_mission(pair[0]) and is_new]
    settle(game_scope(game, roller), revision, Wishes(settings=settings, force=force))
    event.mission = game.mission


def _fill_seats(event: EventDraft) -> None:
    plan = event.event
    for sitting in event.tables:
        if sitting.characters is None:
            sitting.characters = [CharacterDraft() for _ in range(plan.players)]
        if len(sitting.party) > MAX_PARTY:
            raise refusal(f"table {sitting.table} seats more than {MAX_PARTY}", "move a player", sitting.table)
    check_size(sum(len(each.party) + max(plan.spares, len(each.spares or [])) for each in event.tables))


def _reserve_names(event: EventDraft, roller: Roller) -> None:
    everyone = [each for sitting in event.tables for each in (*sitting.named, *(sitting.spares or []))]
    everyone += GameDraft(mission=event.mission).named
    names = Counter(str(each.name) for each in everyone if each.name and has_given_name(each, roller))
    for name, count in names.items():
        if count > 1 and roller.has_family_names:  # single names come round again, once all have been used
            roller.report.warn(f"{count} people at the event are called {name}")
        roller.full_names.add(name.casefold())


def notice_edits(saved: SavedEvent, roller: Roller) -> dict[str, Revision]:
    """Gives every value its origin, before a roster changes any. Returns a revision for each table, by its address."""
    finder, games = OriginFinder(roller.hack), {SHARED: GameDraft(mission=saved.draft.mission)}
    for n, sitting in enumerate(saved.draft.tables, 1):
        sitting.table = sitting.table or str(n)
        give_ids(sitting.party, CHARACTER_STEM)
        give_ids(sitting.spares or [], "spare")
        games[address_of(sitting)] = sitting
    revisions = {}
    for address, game in games.items():
        history = saved.history_of(game, address)
        revisions[address] = Revision(history, finder.restore(game, history).addresses)
    return revisions


@contextmanager
def _saying_where(place: str) -> Iterator[None]:
    """Rewords a game's errors for an event. They name the table, and do not advise `reroll`, which reads no event."""
    advice = r"delete `\g<path>` there, and run this again"
    try:
        yield
    except InputError as error:
        problems = [
            replace(each, cause=f"{place}: {each.cause}", fix=_ADVICE_TO_REROLL.sub(advice, each.fix))
            for each in error.problems
        ]
        raise InputError(*problems) from None


def fill_event(
    event: EventDraft, roller: Roller, screen_names: int, revisions: Mapping[str, Revision] = {}, force: bool = False
) -> list[Person]:
    """Returns the names for the GM screens. People at the event get those only when no others are left."""
    _fill_seats(event)
    names = roll_spare_names(roller, screen_names)
    _reserve_names(event, roller)
    with _saying_where(SHARED_LABEL):
        _settle_shared_adventure(event, revisions.get(SHARED) or Revision(), roller, force)
    earlier: list[MissionDraft] = []
    for sitting in event.tables:
        own = replace(
            roller, seed=Seed("/".join((roller.seed, *sitting.key))), rerolls={}, passers_by=list(roller.passers_by)
        )
        with _saying_where(sitting.label):
            _settle_table(sitting, event, revisions.get(address_of(sitting)) or Revision(), earlier, own, force)
    return names
