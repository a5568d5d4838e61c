"""What an adventure's cover shows: its emblem, the place behind that, and the composition."""

from collections.abc import Collection

from generator.errors import suggest
from generator.game.compositions import NONE, compositions_for, drawable
from generator.game.text import Id, Origin
from generator.hack.drawings import key_of
from generator.rolling.adventures.plots import cover
from generator.rolling.adventures.scopes import AdventureScope, SceneScope, scenes_of
from generator.rolling.fields import rolled
from generator.rolling.slots import Traits
from generator.tables.references import references


def _is_settled(adventure: AdventureScope, name: str, known: Collection[str]) -> bool:
    """Whether the field has a value to keep. One that was typed stays, even if nothing can be drawn for it."""
    value = getattr(adventure.record, name)
    if value is None or key_of(value) in known:
        return value is not None
    if adventure.record.origins.get(name, Origin()).is_edited:
        adventure.roller.report.warn(f"the cover cannot have `{value}` as its {name}", suggest(value, known), value)
        return True
    adventure.record.origins.pop(name, None)
    return False


@rolled(AdventureScope, Traits(tops_up=True, is_written=True))
def emblem(adventure: AdventureScope) -> None:
    drawn = adventure.hack.drawings.names("emblems")
    if not _is_settled(adventure, "emblem", [*drawn, NONE]):
        key = key_of(adventure.plot.emblem) if adventure.plot else ""
        adventure.record.emblem = Id(key) if key in drawn else None


def _scene_on_the_cover(adventure: AdventureScope) -> SceneScope | None:
    """The last that the pitch names, or else the first to be played. Any other might give the story away."""
    by_id = {scene.record.id: scene for scene in scenes_of(adventure)}
    named = [each.name.partition(".")[0] for each in references(adventure.record.pitch or "")]
    pitched = [by_id[Id(name)] for name in named if name in by_id]
    return pitched[-1] if pitched else next(scenes_of(adventure), None)


def _its_location(adventure: AdventureScope) -> list[str]:
    if adventure.is_site:
        return [adventure.position.at("site").at("location").address, adventure.position.at("scenes").address]
    scene = _scene_on_the_cover(adventure)
    return [scene.position.at("location").address] if scene else []


@rolled(AdventureScope, Traits(tops_up=True), depends_on=[_its_location])
def backdrop(adventure: AdventureScope) -> None:
    """Unless someone has typed another, it follows its scene, wherever that has gone."""
    record, drawn = adventure.record, adventure.hack.drawings.names("places")
    if record.origins.get("backdrop", Origin()).is_edited and _is_settled(adventure, "backdrop", [*drawn, NONE]):
        return
    scene = _scene_on_the_cover(adventure)
    location = record.site.location if record.site else scene.record.location if scene else None
    row = adventure.hack.table(adventure.roller.sources.locations).find(location or "")
    key = key_of(row.key if row else location or "")
    record.backdrop = Id(key) if key in drawn else None


@rolled(AdventureScope, Traits(tops_up=True, always_changes=True), depends_on=[cover, emblem])
def composition(adventure: AdventureScope) -> None:
    record, hack = adventure.record, adventure.hack
    scenery, its_emblem = hack.settings.scenery, hack.emblem(record.emblem or "")
    has_place = hack.drawings.has("places", record.backdrop or "")
    possible = drawable(scenery, its_emblem, has_place)
    if not possible or _is_settled(adventure, "composition", possible):
        return
    suited, used = compositions_for(scenery, its_emblem, has_place), adventure.roller.compositions
    record.composition = Id(min(adventure.stream("composition").shuffled(suited), key=used.__getitem__))
    used[record.composition] += 1
