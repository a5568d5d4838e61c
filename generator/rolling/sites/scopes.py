"""A site and the things in it, each with what its fields need to know."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from generator.game.drafts import Draft, SiteDraft, SystemDraft
from generator.game.leaves import Position
from generator.game.limits import MAX_SYSTEMS
from generator.hack.sites import SITE
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.written import WRITTEN
from generator.rolling.fields import Dependency, Field, S, Scope, declare
from generator.rolling.sites.material import SiteMaterial, Worded
from generator.rolling.slots import Entry

D_co = TypeVar("D_co", bound=Draft, covariant=True)

SYSTEM_STEM = "system"
WAY_OUT, OBJECTIVE = "way-out", "objective"  # as ids, and as the sources of beats


@dataclass(frozen=True)
class InSite(Scope[D_co]):
    adventure: AdventureScope


def site_in(adventure: AdventureScope) -> SiteDraft:
    assert adventure.record.site
    return adventure.record.site


def material_for(adventure: AdventureScope) -> SiteMaterial:
    location = site_in(adventure).location or ""
    material = adventure.kept.get(location)
    if not isinstance(material, SiteMaterial):
        material = adventure.kept[location] = SiteMaterial(adventure, location)
    return material


def site_position(adventure: AdventureScope) -> Position:
    return adventure.position.at(SITE)


def site_of(adventure: AdventureScope) -> Iterator[InSite[SiteDraft]]:
    if adventure.record.site:
        yield InSite(adventure.record.site, site_position(adventure), adventure.roller, adventure)


def systems_of(adventure: AdventureScope) -> Iterator[InSite[SystemDraft]]:
    systems = adventure.record.site.systems if adventure.record.site else None
    for n, system in enumerate(systems or [], 1):
        yield InSite(system, site_position(adventure).at("systems").at(n, system.own_id), adventure.roller, adventure)


def system_called(system_id: str | None, adventure: AdventureScope) -> SystemDraft | None:
    return next((system for system in site_in(adventure).systems or [] if system.id == system_id), None)


def kind_of_system(system_id: str | None, adventure: AdventureScope) -> str:
    """The address of that system's `kind`."""
    return site_position(adventure).at("systems").at(system_id or "").at("kind").address


def kinds_of_all_systems(adventure: AdventureScope) -> list[str]:
    """Those of deleted ones too."""
    return [kind_of_system(f"{SYSTEM_STEM}{n}", adventure) for n in range(1, MAX_SYSTEMS + 1)]


def worded_fields(
    scope_type: type[S],
    names: Iterable[str],
    wording_of: Callable[[S], tuple[Worded, SiteMaterial] | None],
    depends_on: Sequence[Dependency[S]],
) -> list[Field[S]]:
    """Declares fields that are copied from a hack's words for the thing, such as the `text` of a horde."""

    def copy(name: str, scope: S, entry: Entry | None) -> None:
        found = wording_of(scope)
        if found is None:
            return
        worded, material = found
        value = getattr(worded.model, name)
        written = material.write(value, worded, scope.stream(name)) if isinstance(value, str) else value
        setattr(scope.record, name, written or None)

    return [declare(scope_type, name, partial(copy, name), WRITTEN, depends_on) for name in names]
