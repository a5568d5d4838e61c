"""The people, factions and things of an adventure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from generator.game.drafts import FactionDraft, NamedDraft, NpcDraft, ThingDraft
from generator.game.text import Id
from generator.hack.content import CastPart, PlotFaction, PlotThing
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.script import as_text
from generator.rolling.adventures.written import copy_written, written_fields
from generator.rolling.fields import Scope, rolled
from generator.rolling.names import NamePool
from generator.rolling.people import PersonScope, give_ids
from generator.rolling.slots import Traits
from generator.tables.model import folded

N = TypeVar("N", bound=NamedDraft)


def _with_all_of(given: list[N] | None, ids: Iterable[str], kind: type[N], stem: str) -> list[N]:
    """The records given, then one for each id not among them. Records typed without ids take the first ids free."""
    records = list(given or [])
    free = [Id(key) for key in ids if all(record.id != key for record in records)]
    for record in records:
        if record.id is None and free:
            record.id = free.pop(0)
    records += [kind(id=key) for key in free]
    give_ids(records, stem)
    return records


def gather_cast(adventure: AdventureScope) -> None:
    """Makes a blank record for everyone and everything that the plot names."""
    mission, plot = adventure.record, adventure.plot
    mission.cast = _with_all_of(mission.cast, plot.cast if plot else (), NpcDraft, "npc")
    mission.factions = _with_all_of(mission.factions, plot.factions if plot else (), FactionDraft, "faction")
    mission.things = _with_all_of(mission.things, plot.things if plot else (), ThingDraft, "thing")
    give_ids(mission.bystanders or [], "stranger")  # who are rolled only where a file asks for them


@dataclass(frozen=True)
class NpcScope(PersonScope[NpcDraft]):
    adventure: AdventureScope


def _npcs(adventure: AdventureScope, key: str, npcs: list[NpcDraft] | None) -> Iterator[NpcScope]:
    company = [*adventure.party, *filter(None, [adventure.record.replacement]), *adventure.record.npcs]
    for n, npc in enumerate(npcs or [], 1):
        yield NpcScope(npc, adventure.position.at(key).at(n, npc.own_id), adventure.roller, company, adventure)


def cast_of(adventure: AdventureScope) -> Iterator[NpcScope]:
    """Those whom the plot writes."""
    return (npc for npc in _npcs(adventure, "cast", adventure.record.cast) if not npc.record.source)


def occupants_of(adventure: AdventureScope) -> Iterator[NpcScope]:
    """Those who come with one of a site's systems."""
    return (npc for npc in _npcs(adventure, "cast", adventure.record.cast) if npc.record.source)


def bystanders_of(adventure: AdventureScope) -> Iterator[NpcScope]:
    return _npcs(adventure, "bystanders", adventure.record.bystanders)


def _part_for(npc: NpcScope, name: str) -> CastPart | None:
    script = npc.adventure.script(npc.path_of(name))
    return script.cast.get(npc.record.id or "") if script else None


PART = written_fields(NpcScope, [name for name in CastPart.model_fields if name != "manner"], _part_for)


@rolled(NpcScope)
def manner(npc: NpcScope) -> None:
    """The plot gives one only where a rolled one might clash with the story."""
    if not npc.was_rerolled("manner"):
        copy_written(_part_for(npc, "manner"), npc.record, "manner")
    if npc.record.manner is None:
        taken = [other.manner for other in npc.adventure.record.npcs]
        npc.record.manner = npc.roller.draw(npc.roller.sources.manners, npc.stream("manner"), taken).text


@rolled(NpcScope, Traits(brings=("wants", "offers", "hides", "knows")))
def role(bystander: NpcScope) -> None:
    npc, roller = bystander.record, bystander.roller
    taken = [other.role for other in bystander.adventure.record.npcs]
    drawn = roller.draw(roller.sources.bystanders, bystander.stream("role"), taken, renames={"npc": npc.id or ""})
    npc.role = drawn.text
    npc.wants = npc.wants or drawn.column("wants")
    npc.offers = npc.offers or drawn.column("offers")
    npc.hides = npc.hides or drawn.column("hides")
    npc.knows = npc.knows or drawn.column("knows")


@dataclass(frozen=True)
class FactionScope(Scope[FactionDraft]):
    adventure: AdventureScope


def factions_of(adventure: AdventureScope) -> Iterator[FactionScope]:
    for n, faction in enumerate(adventure.record.factions or [], 1):
        yield FactionScope(
            faction, adventure.position.at("factions").at(n, faction.own_id), adventure.roller, adventure
        )


def _plot_faction(faction: FactionScope, name: str) -> PlotFaction | None:
    script = faction.adventure.script(faction.path_of(name))
    return script.factions.get(faction.record.id or "") if script else None


_WITH_ITS_NAME = ("look", "tactic", "harm")
FACTION_PART = written_fields(FactionScope, ("role", *_WITH_ITS_NAME), _plot_faction)


@rolled(FactionScope, Traits(brings=_WITH_ITS_NAME, is_headline=True), named="name")
def faction_name(faction: FactionScope) -> None:
    """What the plot says of a faction comes before what the table does."""
    record, roller, stream = faction.record, faction.roller, faction.stream("name")
    written = _plot_faction(faction, "") or PlotFaction()
    for name in _WITH_ITS_NAME:
        if getattr(record, name) is None:
            copy_written(written, record, name)
    if written.names:
        record.name = as_text(stream.choice(written.names))
        return
    kind = folded(written.kind)
    taken = [other.name for other in faction.adventure.record.factions or []]
    drawn = roller.draw(roller.sources.factions, stream, taken, lambda row: not kind or kind in row.tags)
    record.name = drawn.text
    record.look = record.look or drawn.column("look")
    record.tactic = record.tactic or drawn.column("tactic")
    if record.harm is None:
        record.harm = int(drawn.number("harm", 0))


@dataclass(frozen=True)
class ThingScope(Scope[ThingDraft]):
    adventure: AdventureScope


def things_of(adventure: AdventureScope) -> Iterator[ThingScope]:
    for n, thing in enumerate(adventure.record.things or [], 1):
        yield ThingScope(thing, adventure.position.at("things").at(n, thing.own_id), adventure.roller, adventure)


def _plot_thing(thing: ThingScope, name: str) -> PlotThing | None:
    script = thing.adventure.script(thing.path_of(name))
    return script.things.get(thing.record.id or "") if script else None


THING_PART = written_fields(ThingScope, ["about"], _plot_thing)


@rolled(ThingScope, Traits(is_headline=True), named="name")
def thing_name(thing: ThingScope) -> None:
    """One that the plot draws from the given names is somebody, and must have nobody else's name."""
    roller, stream, plot = thing.roller, thing.stream("name"), thing.adventure.plot
    written = _plot_thing(thing, "")
    if not (plot and written):
        return
    as_in_the_hack = plot.things[thing.record.id or ""].names
    chosen, rolled_from = stream.choice(list(zip(written.names, as_in_the_hack, strict=True)))
    name = as_text(chosen)
    if folded(rolled_from) == folded(f"${{{roller.sources.given_names}}}"):
        name = NamePool(roller, roller.names_in_game()).given_name("", stream) or name
        roller.full_names.add(name.casefold())
    thing.record.name = name
