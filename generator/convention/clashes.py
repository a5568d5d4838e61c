"""Finds where an event falls short of its promises: one seat a slot, one adventure a GM, and none played twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.convention.bookings import person_key
from generator.convention.records import Labels, SignedTable, SittingDraft, Table
from generator.convention.slots import are_at_once
from generator.errors import Report


class Clash(NamedTuple):
    name: str
    tables: list[Labels]  # a table is here twice if they have two places at it
    cause: str


def _listed(tables: Sequence[Labels]) -> str:
    return " and ".join(each.label for each in tables)


def double_seats(tables: Sequence[SittingDraft] | Sequence[SignedTable]) -> list[Clash]:
    """Players and GMs who are in two places at once."""
    places: dict[str, list[tuple[Labels, str]]] = defaultdict(list)
    for each in tables:
        for name in filter(None, [each.gm, *each.seated]):
            places[person_key(name)].append((each, name))
    clashes = []
    for own in places.values():
        for n, (table, name) in enumerate(own):
            for other, _ in own[:n]:
                if are_at_once(other.slot or "", other.hours, table.slot or "", table.hours):
                    both = f"both at {table.label}" if other is table else _listed([other, table])
                    clashes.append(Clash(name, [other, table], f"{name} is in two places at once: {both}"))
    return clashes


def warn_of_double_seats(tables: Sequence[SittingDraft], report: Report) -> None:
    for clash in double_seats(tables):
        report.warn(clash.cause, "take one out; or if they are two people, tell them apart with an initial", clash.name)


def warn_of_shared_names(tables: Sequence[SittingDraft], report: Report) -> None:
    names = Counter(str(each.name) for sitting in tables for each in (*sitting.party, *(sitting.spares or [])))
    for name, count in names.items():
        if count > 1 and " " in name:  # single names need differ only within a table
            report.warn(f"{count} people at the event are called {name}")


def _story(table: Table) -> tuple[str, str]:
    return table.hack.settings.name, table.plot


def repeats(drafts: Sequence[SittingDraft], tables: Sequence[Table]) -> list[Clash]:
    """Players who meet one adventure twice."""
    met = defaultdict(list)
    for draft, table in zip(drafts, tables, strict=True):
        story = _story(table)
        for key in draft.player_names:
            met[key, story].append(draft)
    clashes = []
    for (key, _), where in met.items():
        if len(where) > 1:
            name = where[0].player_names[key]
            clashes.append(Clash(name, [*where], f"{name} meets the same adventure at {_listed(where)}"))
    return clashes


def warn_of_repeats(drafts: Sequence[SittingDraft], tables: Sequence[Table], report: Report) -> None:
    by_id = {each.id: each for each in drafts}
    for clash in repeats(drafts, tables):
        last = max((by_id[each.id] for each in clash.tables), key=lambda each: each.mission is None)
        line = "its `mission:`" if last.mission else "its `same_adventure_as:` line"
        fix = f"delete {line}" if last.mission or last.same_adventure_as else "write `mission: {}` under it"
        report.warn(clash.cause, f"to give {last.label} another, if the game has one, {fix} in event.yaml")


def notes_on_gms(drafts: Sequence[SittingDraft], tables: Sequence[Table]) -> list[str]:
    """For each GM who has more than one adventure to prepare in one game."""
    stories: dict[tuple[str, str], dict[object, SittingDraft]] = defaultdict(dict)
    for draft, table in zip(drafts, tables, strict=True):
        if draft.gm:
            game, plot = _story(table)
            stories[draft.gm_key, game].setdefault((plot, table.site_plan), draft)
    notes = []
    for by_plot in stories.values():
        if len(where := list(by_plot.values())) > 1:
            why = "A GM gets a second when a player would meet the first twice, or it does not suit the table."
            notes.append(f"{where[0].gm} has {len(where)} adventures to prepare, for {_listed(where)}. {why}")
    return notes
