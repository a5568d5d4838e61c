"""What each zone of a site says for itself, and the areas in it."""

from generator.game.drafts import AreaDraft, PartDraft
from generator.game.text import GameText
from generator.hack.content import Line
from generator.hack.sites import Outlet, Zone
from generator.rolling.adventures.areas import AreaScope, found_item
from generator.rolling.adventures.material import Candidate
from generator.rolling.adventures.places import COMPLICATIONS
from generator.rolling.adventures.scopes import AdventureScope, SceneScope
from generator.rolling.adventures.written import WRITTEN
from generator.rolling.fields import rolled, rolled_entries
from generator.rolling.sites import placing
from generator.rolling.sites.layout import furnish
from generator.rolling.sites.material import Stocked
from generator.rolling.sites.scopes import material_for, site_in
from generator.rolling.slots import Traits
from generator.tables.model import folded


def _written(zone: SceneScope) -> tuple[str, Zone]:
    """A zone that someone has added has nothing written for it."""
    return material_for(zone.adventure).zone_named(zone.record.zone) or ("", Zone())


def _key(scope: SceneScope | AreaScope, field: str) -> str:
    """What the adventure calls the stream of that field."""
    return scope.path_of(field).removeprefix("mission.")


def _write(text: str, zone: SceneScope, field: str) -> GameText | None:
    material = material_for(zone.adventure)
    return material.write_out(text, material.site_origin("zones", zone.record.zone or ""), _key(zone, field)) or None


@rolled(SceneScope, WRITTEN)
def title(zone: SceneScope) -> None:
    zone.record.title = _write(_written(zone)[0], zone, "title")


@rolled(SceneScope, WRITTEN)
def floor(zone: SceneScope) -> None:
    zone.record.floor = _write(_written(zone)[1].floor, zone, "floor")


@rolled(SceneScope, Traits(may_be_empty=True))
def read(zone: SceneScope) -> None:
    material, (name, written) = material_for(zone.adventure), _written(zone)
    lines = material.lines(f"zones/{folded(name)}/read", written.read, [])
    zone.record.read = material.draw_line(lines, _key(zone, "read"), ())


def _draw_complications(zone: SceneScope, field: str, count: int) -> list[GameText]:
    """The zone's own come first, unless someone has asked for others."""
    material, (name, written) = material_for(zone.adventure), _written(zone)
    used = [text for other in zone.adventure.record.every_scene for text in other.complications or []]
    own = material.lines(f"zones/{folded(name)}/complications", written.complications, [])
    of_the_place: list[Candidate[Line]] = material.candidates("complications", list(material.place.complications))
    lines = [] if zone.was_rerolled(field) else material.draw_lines(own, _key(zone, field), count, used)
    for attempt in range(COMPLICATIONS):
        drawn = material.draw_lines(of_the_place, _key(zone, f"{field}.{attempt}"), count, used)
        lines += [line for line in drawn if line not in lines]
    fresh_first = sorted(lines, key=lambda line: line in used)
    return [line for line in fresh_first if line not in (zone.record.complications or [])][:count]


@rolled(SceneScope)
def complications(zone: SceneScope) -> None:
    zone.record.complications = [*_draw_complications(zone, "complications", COMPLICATIONS)]


@rolled_entries(complications, lambda zone: range(1, len(zone.record.complications or []) + 1))
def one_complication(zone: SceneScope, n: int) -> None:
    lines = zone.record.complications or []
    lines[n - 1] = next(iter(_draw_complications(zone, f"complications.{n}", 1)), None)


def _areas_wanted_by_parts(area: AreaDraft, adventure: AdventureScope) -> list[list[str]]:
    """For each control or outlet that stands here, the areas that it was written for."""
    material, wanted = material_for(adventure), []
    for system in site_in(adventure).systems or []:
        for key in ("control", "outlet"):
            part: PartDraft | None = getattr(system, key)
            written = getattr(material.written("systems", system.kind), key, None)
            if part and part.area == area.number and isinstance(written, Outlet):
                wanted.append(list(map(folded, written.at)))
    return wanted


@rolled(
    AreaScope, Traits(brings=("outdoor", "furniture", "front", "text"), is_headline=True, only_again=True), named="name"
)
def area_name(area: AreaScope) -> None:
    """Another of the location's areas. Its exits and all that stands in it stay."""
    zone, adventure, record = area.scene, area.scene.adventure, area.record
    material, (zone_name, _) = material_for(adventure), _written(zone)
    taken = {folded(other.name or "") for other in adventure.record.every_area}
    own = material.areas_in(zone_name) if zone_name else []
    elsewhere = [each for name in material.own.zones if name != zone_name for each in material.areas_in(name)]
    wanted = _areas_wanted_by_parts(record, adventure)

    def unfitness(stocked: Stocked) -> tuple[bool, bool, bool, int]:
        has_wrong_role = stocked.area.role != record.role and "entry" in (stocked.area.role, record.role)
        is_plain = stocked in material.plain_areas and bool(material.own.zones)
        is_out_of_place = stocked not in own and stocked.area.outdoor
        misfits = sum(bool(at) and folded(stocked.name) not in at for at in wanted)
        return (
            has_wrong_role,
            is_plain,
            is_out_of_place,
            2 * misfits + (stocked not in own) + (stocked.area.role != record.role),
        )

    stock = area.stream("name").shuffled([*own, *material.unzoned_areas, *elsewhere, *material.plain_areas])
    free = sorted((each for each in stock if folded(each.name) not in taken), key=unfitness)
    # The best may be the one that was here, so a second time of asking takes the next.
    asked = area.roller.rerolls.get(area.path_of("name"), 1)
    if free:
        furnish(record, free[(asked - 1) % min(len(free), 3)], material)


def _hide_find(area: AreaDraft, key: str, adventure: AdventureScope) -> None:
    material = material_for(adventure)
    used = [other.find.name for other in adventure.record.every_area if other.find]
    for attempt, find in enumerate(material.in_random_order(material.finds, key, used)):
        area.find = found_item(find, material, f"{key}.{attempt}")
        if area.find.name not in used:
            break


@rolled(AreaScope, Traits(only_again=True))
def find(area: AreaScope) -> None:
    _hide_find(area.record, _key(area, "find"), area.scene.adventure)


def give_every_area_a_use(adventure: AdventureScope) -> None:
    """One that holds nothing else gets a find, unless it is someone's own. So does a new zone that has none."""
    mission = adventure.record
    for n, zone in enumerate(mission.scenes or [], 1):
        contents = placing.count_contents(mission)
        rolled_areas = [area for area in zone.areas or [] if area.name and not area.name.origin.is_edited]
        bare = [area for area in rolled_areas if not contents[area.number]]
        if not bare and zone.minutes is None:
            bare = sorted(rolled_areas, key=lambda area: (area.role != "side", contents[area.number]))[:1]
        for area in bare:
            _hide_find(area, f"scenes.{n}.finds.{area.number}", adventure)
