"""Rolls an event a table at a time. A table depends only on those before it, so adding one changes no other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.convention.seating import check_size
from generator.errors import refusal
from generator.game.records import MAX_PARTY, Character, Event, Game, Mission, Person, Sitting, table_key
from generator.rolling.characters import fill_spares, give_ids
from generator.rolling.fixing import apply_settings, is_about_the_mission
from generator.rolling.games import fill_game
from generator.rolling.loose import spare_people
from generator.rolling.moments import fill_moments
from generator.rolling.plots import usable_plots
from generator.rolling.roller import Roller
from generator.saves.file import Save
from generator.saves.resize import forget_the_absent

Settings = Sequence[tuple[str, str]]


def _spread(mission: Mission, earlier: Sequence[Mission], roller: Roller) -> None:
    """Chooses the mission, and then the plot, that the fewest earlier tables have."""
    if not mission.lacks("plot") or mission.truth:
        return
    stream, table = roller.stream("spread"), roller.source("missions")
    rows = [row for row in table.rows if roller.allows(row.tags) and usable_plots(row, roller)]
    missions = Counter(each.mission for each in earlier)
    if mission.lacks("mission") and rows:
        mission.mission = min(stream.shuffled(row.rolls[0] for row in rows), key=missions.__getitem__)
    plots = Counter(each.plot for each in earlier)
    if usable := usable_plots(table.find(str(mission.mission)), roller):
        mission.plot = min(stream.shuffled(usable), key=plots.__getitem__)


def _fill_sitting(sitting: Sitting, event: Event, earlier: list[Mission], roller: Roller, settings: Settings) -> None:
    plan = event.event
    # --set is for what is still to be rolled, and gives way to what a player asked for.
    for character in sitting.characters:
        if character.lacks("skills"):
            own = [pair for pair in settings if not is_about_the_mission(pair[0]) and character.lacks(pair[0].lower())]
            apply_settings(Game(characters=[character]), own, roller)
    forget_the_absent(Save(sitting))
    if event.mission and not sitting.mission:
        roller.absent = [*event.mission.cast, *event.mission.bystanders]
        fill_game(sitting, roller)
        ids = {character.id for character in sitting.characters}
        shared = Mission(**event.mission.given())
        shared.fill(moments=[moment for moment in sitting.moments if moment.who in ids])
        fill_moments(shared, sitting.characters, roller)
        sitting.moments = shared.moments
    else:
        mission = sitting.mission = sitting.mission or Mission()
        own = [pair for pair in settings if is_about_the_mission(pair[0]) and mission.lacks("truth")]
        mission.fill(hours=plan.hours)
        apply_settings(sitting, [pair for pair in own if pair[0].lower() in ("mission", "plot")], roller)
        _spread(mission, earlier, roller)
        fill_game(sitting, roller, own)
        earlier.append(mission)
    if len(sitting.spares) < plan.spares:
        sitting.spares = [*sitting.spares, *(Character() for _ in range(plan.spares - len(sitting.spares)))]
    give_ids(sitting.spares, "spare")
    fill_spares(sitting.spares, sitting.characters, roller)


def fill_event(event: Event, roller: Roller, screen_names: int) -> list[Person]:
    """Returns the names for the GM screens, which nobody at the event has."""
    plan = event.event
    settings = list(plan.set.items())
    for n, sitting in enumerate(event.tables, 1):
        sitting.fill(table=str(n), characters=[Character() for _ in range(plan.players)])
        if len(sitting.characters) > MAX_PARTY:
            raise refusal(f"table {sitting.table} seats more than {MAX_PARTY}", "move a player", sitting.table)
    check_size(sum(len(each.characters) + max(plan.spares, len(each.spares)) for each in event.tables))
    names = spare_people(roller, screen_names, [])
    people = [person for each in event.tables for person in (*each.named, *each.spares) if isinstance(person, Person)]
    asked = Counter(person.name for person in people if person.name)
    for name in (name for name, count in asked.items() if count > 1):
        roller.report.warn(f"{asked[name]} people at the event are called {name}")
    roller.full_names.update(name.casefold() for name in asked)
    if plan.same_mission:
        event.mission = event.mission or Mission()
        event.mission.fill(hours=plan.hours)
    if event.mission:
        own = [pair for pair in settings if is_about_the_mission(pair[0]) and event.mission.lacks("truth")]
        fill_game(Game(mission=event.mission), roller, own)
    earlier: list[Mission] = []
    for sitting in event.tables:
        seed = "/".join((roller.seed, *table_key(sitting.table, sitting.slot)))
        _fill_sitting(sitting, event, earlier, replace(roller, seed=seed), settings)
    return names
