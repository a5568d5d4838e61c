"""Says where an event falls short of its promises: one seat a slot, one adventure a GM, and none played twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from generator.convention.bookings import person_key
from generator.convention.records import SittingDraft, Table
from generator.errors import Report


def _listed(tables: Sequence[SittingDraft]) -> str:
    return " and ".join(each.label for each in tables)


def warn_of_double_seats(tables: Sequence[SittingDraft], report: Report) -> None:
    """Only typing can cause one: a sign-up sheet that has one is refused."""
    seats = defaultdict(list)
    for sitting in tables:
        for name in filter(None, [sitting.gm, *(each.player for each in sitting.party)]):
            seats[sitting.key[1], person_key(name)].append((sitting, name))
    for places in seats.values():
        if len(places) > 1:
            name = places[-1][1]
            cause = f"{name} is in two places at once: {_listed([sitting for sitting, _ in places])}"
            report.warn(cause, "take one out; or if they are two people, tell them apart with an initial", name)


def warn_of_shared_names(tables: Sequence[SittingDraft], report: Report) -> None:
    names = Counter(str(each.name) for sitting in tables for each in (*sitting.party, *(sitting.spares or [])))
    for name, count in names.items():
        if count > 1 and " " in name:  # single names need differ only within a table
            report.warn(f"{count} people at the event are called {name}")


def _story(table: Table) -> tuple[str, str]:
    mission = table.game.mission
    assert mission
    return table.hack.settings.name, str(mission.plot or mission.title)


def warn_of_repeats(drafts: Sequence[SittingDraft], tables: Sequence[Table], report: Report) -> None:
    met = defaultdict(list)
    for draft, table in zip(drafts, tables, strict=True):
        for key in draft.player_names:
            met[key, _story(table)].append(draft)
    for (key, _), where in met.items():
        if len(where) > 1:
            last = max(where, key=lambda each: each.mission is None)
            line = "its `mission:`" if last.mission else "its `same_adventure_as:` line"
            fix = f"delete {line}" if last.mission or last.same_adventure_as else "write `mission: {}` under it"
            cause = f"{where[0].player_names[key]} meets the same adventure at {_listed(where)}"
            report.warn(cause, f"to give {last.label} another, if the game has one, {fix} in event.yaml")


def notes_on_gms(drafts: Sequence[SittingDraft], tables: Sequence[Table]) -> list[str]:
    """For each GM who has more than one adventure to prepare in one game."""
    stories: dict[tuple[str, str], dict[object, SittingDraft]] = defaultdict(dict)
    for draft, table in zip(drafts, tables, strict=True):
        if draft.gm:
            game, plot = _story(table)
            site = table.game.mission and table.game.mission.site
            stories[draft.gm_key, game].setdefault((plot, site.plan if site else ()), draft)
    notes = []
    for by_plot in stories.values():
        if len(where := list(by_plot.values())) > 1:
            why = "A GM gets a second when a player would meet the first twice, or it does not suit the table."
            notes.append(f"{where[0].gm} has {len(where)} adventures to prepare, for {_listed(where)}. {why}")
    return notes
