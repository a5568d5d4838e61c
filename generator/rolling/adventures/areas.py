"""The rooms of a scene's place, and what can be found in them."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.drafts import AreaDraft, ItemDraft, SceneDraft
from generator.game.text import GameText, Origin
from generator.hack.content import Find, PlaceArea, Room
from generator.rolling.adventures.locations import location, on_first_visit
from generator.rolling.adventures.material import Candidate, Material, SceneMaterial
from generator.rolling.adventures.outline import held
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.adventures.script import as_text
from generator.rolling.fields import Dependency, Scope, rolled
from generator.rolling.slots import Traits
from generator.tables.model import folded

FINDS = 2
# How likely each number of areas is. A scene's page must hold their key, and a finale has more room.
_WEIGHTS_OF_COUNTS = {5: 4, 6: 5, 7: 1}
_WEIGHTS_OF_COUNTS_IN_A_FINALE = {6: 4, 7: 4, 8: 2}
_PERCENT_WITH_TWO_WAYS_IN = 45
NamedArea = tuple[str, PlaceArea]


def _plot_room(scene: SceneScope) -> Room | None:
    """The room that the plot needs, which takes the place of the location's own inner one."""
    written = scene.written()
    return written.room if written else None


def _allowed_areas(material: SceneMaterial, key: str) -> list[NamedArea]:
    """In random order. A plan cannot do without its main area."""
    roller = material.scene.roller
    shuffled = material.scene.stream(key).shuffled(material.place.areas.items())
    return [
        (name, area)
        for name, area in shuffled
        if area.role == "main" or roller.allows(area.tags, name, area.ruined, area.held)
    ]


def _count_areas(scene: SceneScope) -> int:
    is_finale = scene.record is (scene.adventure.record.scenes or [])[-1]
    weights = _WEIGHTS_OF_COUNTS_IN_A_FINALE if is_finale else _WEIGHTS_OF_COUNTS
    return scene.stream("areas.count").weighted(list(weights), weights.values())


def _choose_areas(material: SceneMaterial, room: Room | None) -> list[NamedArea]:
    """The first way in that the place lists, its main area, perhaps a back way, side rooms, and last an inner room."""
    allowed = _allowed_areas(material, "areas")
    if room:
        allowed = [each for each in allowed if folded(each[0]) != folded(room.name)]
    ways_in = [each for each in material.place.areas.items() if each[1].role == "entry" and each in allowed]
    main = [each for each in allowed if each[1].role == "main"][:1]
    inner = [] if room else [each for each in allowed if each[1].role == "inner"][:1]
    first = ways_in[:1] + main
    if material.scene.stream("areas.entries").chance(_PERCENT_WITH_TWO_WAYS_IN):
        first += [each for each in allowed if each in ways_in[1:]][:1]
    rest = [each for each in allowed if each not in first + inner]
    rest.sort(key=lambda each: (each[1].role == "inner", each[1].role == "entry"))
    space = _count_areas(material.scene) - len(first) - len(inner) - bool(room)
    return first + rest[:space] + inner


def _describe(area: AreaDraft, material: SceneMaterial) -> None:
    """As it is in this scene: ruined, or held by the living."""
    for name, written in material.place.areas.items():
        origin = material.origin("areas", folded(name), written.tags)
        if material.write_out(name, origin, "areas") == area.name:
            text = written.held if material.scene.record.held else written.ruined
            area.text = area.text or material.write_out(text, origin, "areas") or None


def _furnish(area: AreaDraft, name: str, written: PlaceArea, material: SceneMaterial) -> None:
    area.name = material.write_out(name, material.origin("areas", folded(name), written.tags), "areas")
    area.outdoor = written.outdoor or None
    area.furniture = list(map(str, written.furniture)) or None
    area.front = written.front
    _describe(area, material)


def _furnish_plot_room(area: AreaDraft, room: Room) -> None:
    area.name = as_text(room.name)
    area.outdoor = room.outdoor or None
    area.furniture = list(map(str, room.furniture)) or None
    area.front = room.front
    area.text = area.text or as_text(room.text) or None


def found_item(find: Candidate[Find], material: Material, key: str = "areas") -> ItemDraft:
    # An Item that is rolled in place of a Skill is gone at d4.
    is_useless = find.row.die == "d4" and material.scope.hack.settings.mechanics.items == "instead"
    return ItemDraft(name=material.write_out(find.row.name, find.origin, key), die="d6" if is_useless else find.row.die)


def _finds_in(scenes: list[SceneDraft]) -> list[str | None]:
    return [area.find.name for scene in scenes for area in scene.areas or [] if area.find]


def _hide_finds(hiding_places: list[AreaDraft], material: SceneMaterial) -> None:
    scene = material.scene
    candidates = material.candidates("finds", material.place.finds)
    finds = material.in_random_order(candidates, "areas.finds", _finds_in(scene.others))
    count = FINDS if scene.hack.settings.slots else 0
    for area, find in zip(scene.stream("areas.holders").shuffled(hiding_places), finds[:count], strict=False):
        area.find = found_item(find, material)


def _new_areas(material: SceneMaterial, room: Room | None) -> list[AreaDraft]:
    chosen, areas = _choose_areas(material, room), []
    for n, (name, written) in enumerate(chosen, 1):
        is_spare_inner = written.role == "inner" and (room or n < len(chosen))
        areas.append(AreaDraft(role=None if is_spare_inner else written.role))
        _furnish(areas[-1], name, written, material)
    if room:
        areas.append(AreaDraft(role="inner"))
        _furnish_plot_room(areas[-1], room)
    _hide_finds([area for area in areas[:-1] if area.role != "main"], material)
    return areas


def _copied_text(text: GameText | None, first: SceneScope) -> GameText | None:
    """A copy is no edit, even if the original is one."""
    return GameText.of(text, Origin(f"scenes/{folded(first.record.own_id)}", text.origin.tags)) if text else None


def _copied_find(before: AreaDraft, first: SceneScope) -> ItemDraft | None:
    return ItemDraft(name=_copied_text(before.find.name, first), die=before.find.die) if before.find else None


def _see_again(area: AreaDraft, before: AreaDraft, scene: SceneScope, first: SceneScope) -> None:
    area.name = _copied_text(before.name, first)
    area.outdoor = bool(before.outdoor)
    area.furniture = list(before.furniture or [])
    area.front = before.front
    # A place seen again in the same state is described once, on its first page.
    if bool(first.record.held) != bool(scene.record.held):
        _describe(area, SceneMaterial(scene))


def _areas_seen_again(scene: SceneScope, first: SceneScope) -> list[AreaDraft]:
    areas = []
    for before in first.record.areas or []:
        areas.append(AreaDraft(role=before.role or "side", find=_copied_find(before, first)))
        _see_again(areas[-1], before, scene, first)
    room = _plot_room(scene)
    if room and areas:
        areas[-1].text = as_text(room.text) or None
    return areas


@rolled(SceneScope, depends_on=[location, held], copies=on_first_visit("areas"))
def areas(scene: SceneScope) -> None:
    first = scene.first_visit
    scene.record.areas = (
        _areas_seen_again(scene, first) if first else _new_areas(SceneMaterial(scene), _plot_room(scene))
    )


@dataclass(frozen=True)
class AreaScope(Scope[AreaDraft]):
    scene: SceneScope
    number: int

    @property
    def on_first_visit(self) -> AreaDraft | None:
        first = self.scene.first_visit
        before = (first.record.areas or []) if first else []
        return before[self.number - 1] if self.number <= len(before) else None


def areas_of(scene: SceneScope) -> Iterator[AreaScope]:
    for n, area in enumerate(scene.record.areas or [], 1):
        yield AreaScope(area, scene.position.at("areas").at(n), scene.roller, scene, n)


def _same_area_on_first_visit(key: str) -> Dependency[AreaScope]:
    return lambda area: [f"{address}.{area.number}.{key}" for address in on_first_visit("areas")(area.scene)]


def _its_location(area: AreaScope) -> list[str]:
    return location(area.scene)


@rolled(
    AreaScope,
    Traits(brings=("outdoor", "furniture", "front", "text"), is_headline=True, only_again=True),
    depends_on=[_its_location],
    copies=_same_area_on_first_visit("name"),
)
def name(area: AreaScope) -> None:
    """Another of the place's areas that can play the same part in the plan."""
    scene, first, room = area.scene, area.scene.first_visit, _plot_room(area.scene)
    if first and area.on_first_visit:
        return _see_again(area.record, area.on_first_visit, scene, first)
    if room and area.record.role == "inner":
        return _furnish_plot_room(area.record, room)
    material = SceneMaterial(scene)
    taken = {folded(other.name or "") for other in scene.record.areas or []}
    free = [each for each in _allowed_areas(material, f"areas.{area.number}.name") if folded(each[0]) not in taken]
    alike = [each for each in free if each[1].role == (area.record.role or "side")]
    # A place may have no other side room, or no other way in, that is not avoided.
    for chosen, written in (alike or free)[:1]:
        _furnish(area.record, chosen, written, material)


@rolled(AreaScope, Traits(only_again=True), depends_on=[_its_location], copies=_same_area_on_first_visit("find"))
def find(area: AreaScope) -> None:
    scene, first = area.scene, area.scene.first_visit
    if first and area.on_first_visit:
        area.record.find = _copied_find(area.on_first_visit, first)
        return
    material, here = SceneMaterial(scene), _finds_in([scene.record])
    candidates = material.candidates("finds", material.place.finds, lambda row: row.name not in here)
    for chosen in material.in_random_order(candidates, f"areas.{area.number}.find", _finds_in(scene.others))[:1]:
        area.record.find = found_item(chosen, material)
