"""The people, factions and things of an adventure, and the party's moments in it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from generator.hack.content import Part, Plot, PlotFaction
from generator.records import Character, Faction, Mission, Moment, Named, Npc, Thing
from generator.rolling.characters import draw_leaning, give_ids
from generator.rolling.places import number_in
from generator.rolling.roller import Roller
from generator.tables.model import folded
from generator.yamlio.shapes import field_names

BYSTANDERS = 2
MOMENTS_A_SCENE = 2
_MOMENT_LEAN = 75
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


def fill_moments(mission: Mission, party: Sequence[Character], roller: Roller) -> None:
    """A moment for each character, spread over the scenes that are sure to be played. The rest fit anywhere."""
    if not party or not (mission.moments or mission.lacks("moments")):
        return
    suited = [scene for scene in mission.scenes[:-1] if "spotlight" not in scene.without]
    sure = [scene.id for scene in suited if not scene.fork and scene.id != mission.schedule.cut]
    have = {moment.who for moment in mission.moments}
    moments = list(mission.moments)
    for character in party:
        if character.id not in have:
            load = Counter(moment.scene for moment in moments)
            free = [key for key in reversed(sure) if load[key] < MOMENTS_A_SCENE]
            moments.append(Moment(who=character.id))
            moments[-1].fill(scene=min(free, key=lambda key: load[key], default=""))
    mission.moments = moments
    by_id = {character.id: character for character in party}
    for n, moment in enumerate(moments, 1):
        if moment.lacks("text") and (who := by_id.get(moment.who)):
            path, taken = f"mission.moments.{n}.text", [other.text for other in moments]
            drawn = draw_leaning(roller, who, roller.source("moments"), _MOMENT_LEAN, path, taken, pc=who.id)
            moment.fill(text=drawn.text, shows=drawn.column("shows"))
