"""The people, factions and things of an adventure."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from generator.game.records import Character, Faction, Mission, Named, Npc, Thing
from generator.hack.content import Part, Plot, PlotFaction
from generator.rolling.characters import give_ids
from generator.rolling.places import number_in
from generator.rolling.roller import Roller
from generator.tables.model import folded
from generator.yaml.shapes import field_names

BYSTANDERS = 2
N = TypeVar("N", bound=Named)


def _completed(given: list[N], ids: Iterable[str], kind: type[N], stem: str) -> list[N]:
    """The records given, then one for each id not among them. Records typed without ids take the first ids free."""
    free = [key for key in ids if key not in {record.id for record in given}]
    for record in given:
        if record.lacks("id") and free:
            record.id = free.pop(0)
    records = [*given, *(kind(id=key) for key in free)]
    give_ids(records, stem)
    return records


def _fill_people(mission: Mission, plot: Plot | None, party: Sequence[Character], roller: Roller) -> None:
    mission.fill(bystanders=[Npc() for _ in range(BYSTANDERS)])
    give_ids(mission.bystanders, "stranger")
    npcs = [*mission.cast, *mission.bystanders]
    for group, people in (("cast", mission.cast), ("bystanders", mission.bystanders)):
        for n, npc in enumerate(people, 1):
            path = f"mission.{group}.{n}"
            roller.name(npc, path, [*party, *npcs])
            if plot and npc.id in plot.cast:
                npc.fill(**plot.cast[npc.id].given())
            if npc.lacks("manner"):
                taken = [other.manner for other in npcs]
                npc.manner = roller.draw(roller.source("manners"), roller.stream(f"{path}.manner"), taken).text
            if group == "bystanders" and npc.lacks("role"):
                stream, taken = roller.stream(f"{path}.role"), [other.role for other in npcs]
                drawn = roller.draw(roller.source("bystanders"), stream, taken, npc=npc.id)
                npc.fill(**{name: drawn.column(name) for name in field_names(Part)} | {"role": drawn.text})


def _fill_faction(faction: Faction, path: str, part: PlotFaction, taken: list[str], roller: Roller) -> None:
    """What the plot says of a faction comes before what the table does."""
    faction.fill(role=part.role, look=part.look, tactic=part.tactic)
    if part.harm is not None and faction.lacks("harm"):
        faction.harm = part.harm
    stream = roller.stream(f"{path}.name")
    if part.names:
        faction.fill(name=stream.choice(part.names))
    elif faction.lacks("name"):
        kind = folded(part.kind)
        drawn = roller.draw(roller.source("factions"), stream, taken, lambda row: not kind or kind in row.tags)
        faction.fill(name=drawn.text, look=drawn.column("look"), tactic=drawn.column("tactic"))
        faction.fill(harm=int(number_in(drawn, "harm", 0)))


def fill_cast(mission: Mission, plot: Plot | None, party: Sequence[Character], roller: Roller) -> None:
    mission.cast = _completed(mission.cast, plot.cast if plot else (), Npc, "npc")
    mission.factions = _completed(mission.factions, plot.factions if plot else (), Faction, "faction")
    mission.things = _completed(mission.things, plot.things if plot else (), Thing, "thing")
    _fill_people(mission, plot, party, roller)
    for n, faction in enumerate(mission.factions, 1):
        part = plot.factions.get(faction.id, PlotFaction()) if plot else PlotFaction()
        _fill_faction(faction, f"mission.factions.{n}", part, [other.name for other in mission.factions], roller)
    for n, thing in enumerate(mission.things, 1):
        if plot and (written := plot.things.get(thing.id)):
            thing.fill(name=roller.stream(f"mission.things.{n}.name").choice(written.names), about=written.about)
