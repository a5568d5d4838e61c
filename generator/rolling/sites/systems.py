"""A site's systems: which kind each is, where its parts stand, and the words for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.errors import refusal, suggest
from generator.game.drafts import PartDraft, SystemDraft
from generator.game.text import GameText, Id
from generator.hack.sites import Outlet, System
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.written import WRITTEN
from generator.rolling.fields import Scope, rolled
from generator.rolling.sites import placing
from generator.rolling.sites.material import SiteMaterial, Worded, names_of_parts
from generator.rolling.sites.scopes import InSite, material_for, site_in, worded_fields
from generator.rolling.sites.wiring import UNSOUND, can_bar, weigh
from generator.rolling.slots import Traits
from generator.tables.grammar import capitalised

SystemScope = InSite[SystemDraft]
_MISPLACED = 4  # against a kind whose control or outlet has no area here that suits it


def wording_of(system: SystemDraft | None, adventure: AdventureScope) -> Worded | None:
    material = material_for(adventure)
    written = material.written("systems", system.kind) if system else None
    if system is None or written is None:
        return None
    return Worded(written, material.site_origin("systems", system.kind or "", written), names_of_parts(system.own_id))


def _weigh_kind(key: str, system: SystemScope) -> int:
    """How poorly that kind would take this system's place."""
    mission, material = system.adventure.record, material_for(system.adventure)
    written, barrier = material.systems[key], system.record.barrier
    if barrier:
        outer, inner = (placing.zone_holding(number, mission) for number in (barrier.area, barrier.beyond))
        if not can_bar(written, (outer and outer.level) or 0, (inner and inner.level) or 0):
            return 2 * UNSOUND
    elif written.barrier and written.barrier.where == "shaft":
        return 2 * UNSOUND
    others = [each for each in site_in(system.adventure).systems or [] if each.kind in material.systems]
    keys = [key, *(str(each.kind) for each in others)]
    barring = [*([key] if barrier else []), *(str(each.kind) for each in others if each.barrier)]
    has_control = any(placing.suits(area, written.control.at) for area in placing.outer_areas(mission))
    has_outlet = any(placing.suits(area, written.outlet.at) for area in mission.every_area)
    return weigh(keys, barring, material) + _MISPLACED * (2 - has_control - has_outlet)


def sound_kinds(system: SystemScope) -> list[str]:
    """Those that could take the place of a system whose own kind has been cleared."""
    material, taken = material_for(system.adventure), {each.kind for each in site_in(system.adventure).systems or []}
    return [key for key in material.systems if key not in taken and _weigh_kind(key, system) < UNSOUND]


@rolled(SystemScope, Traits(is_headline=True, only_again=True))
def kind(system: SystemScope) -> None:
    """Another that leaves the site sound. Each time that it is asked again, it settles for a poorer one."""
    material, taken = material_for(system.adventure), {each.kind for each in site_in(system.adventure).systems or []}
    free = system.stream("kind").shuffled(key for key in material.systems if key not in taken)
    weights = {key: _weigh_kind(key, system) for key in free}
    usable = [key for key in free if weights[key] < UNSOUND] or [key for key in free if weights[key] == UNSOUND]
    if not usable:
        raise refusal(f"no other system could take the place of `{system.record.id}`", "reroll `site`, or avoid less")
    best = sorted(usable, key=weights.__getitem__)[:2]
    system.record.kind = Id(system.stream("kind").choice(best))


def check_kind(system: SystemScope) -> None:
    """For a `kind` that someone has typed. A saved system whose kind the hack has lost stays as it is written."""
    record, material = system.record, material_for(system.adventure)
    written = material.written("systems", record.kind)
    if record.kind and record.name is None and written is None:
        raise refusal(f"there is no system `{record.kind}`", suggest(record.kind, material.every_system), record.kind)
    if isinstance(written, System) and record.name is None and record.barrier and not written.barrier:
        cause = f"`{record.id}` bars a way to the objective, and `{record.kind}` has no barrier"
        raise refusal(cause, "choose another kind, or delete its `barrier:`", record.kind)
    record.control = record.control or PartDraft()
    record.outlet = record.outlet or PartDraft()


@rolled(SystemScope, WRITTEN, depends_on=[kind])
def name(system: SystemScope) -> None:
    worded = wording_of(system.record, system.adventure)
    if worded and isinstance(worded.model, System):
        written = worded.model.name or capitalised((system.record.kind or "").replace("-", " "))
        system.record.name = material_for(system.adventure).write(written, worded, system.stream("name"))
    system.record.name = system.record.name or GameText(capitalised(system.record.own_id))


def _system_wording(system: SystemScope) -> tuple[Worded, SiteMaterial] | None:
    worded = wording_of(system.record, system.adventure)
    return (worded, material_for(system.adventure)) if worded else None


TEXT = worded_fields(SystemScope, ("alone", "after"), _system_wording, [kind])


@dataclass(frozen=True)
class PartScope(Scope[PartDraft]):
    system: SystemScope
    key: str  # control, outlet or barrier


def parts_called(key: str, system: SystemScope) -> Iterator[PartScope]:
    if part := getattr(system.record, key):
        yield PartScope(part, system.position.at(key), system.roller, system, key)


def _its_kind(part: PartScope) -> list[str]:
    return kind(part.system)


def _part_wording(part: PartScope) -> tuple[Worded, SiteMaterial] | None:
    worded = wording_of(part.system.record, part.system.adventure)
    written = getattr(worded.model, part.key) if worded else None
    return (worded._replace(model=written), material_for(part.system.adventure)) if worded and written else None


@rolled(PartScope, depends_on=[_its_kind])
def area(part: PartScope) -> None:
    """A control stands outside the sealed zone, and an outlet somewhere else."""
    mission, found = part.system.adventure.record, _part_wording(part)
    at = found[0].model.at if found and isinstance(found[0].model, Outlet) else []
    areas = placing.outer_areas(mission) if part.key == "control" else mission.every_area
    own = [each.area for each in (part.system.record.control, part.system.record.outlet) if each]
    part.record.area = placing.choose_area(areas, at, [*own, placing.goal_of(mission)], mission, part.stream("area"))


CONTROL = [area, *worded_fields(PartScope, ("name", "text", "works", "loud"), _part_wording, [_its_kind])]
OUTLET = [area, *worded_fields(PartScope, ("name", "text", "works"), _part_wording, [_its_kind])]
BARRIER = worded_fields(PartScope, ("name", "text", "works", "force", "after"), _part_wording, [_its_kind])
