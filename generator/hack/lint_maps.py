"""Checks a hack's furniture and wear, and that its areas name pieces that exist."""

from collections.abc import Iterator

from generator.errors import Report, suggest
from generator.hack.content import PlaceArea, Room
from generator.hack.model import Hack
from generator.hack.site_lines import sites_to_check
from generator.hack.sites import SiteArea
from generator.hack.wear import WEAR_KINDS
from generator.tables.model import folded


def _areas_of(hack: Hack) -> Iterator[PlaceArea | SiteArea | Room]:
    for place in hack.places.values():
        yield from place.areas.values()
    for _, site in sites_to_check(hack):
        for zone in site.zones.values():
            yield from zone.areas.values()
    for plot in hack.plots.values():
        for scene in plot.scenes.values():
            yield from (each.room for each in (scene, scene.fork) if each and each.room)


def check_maps(hack: Hack, report: Report) -> None:
    hack.furniture.check(report)
    for area in _areas_of(hack):
        hack.furniture.check_names(area.furniture, report)
    for kind in hack.own_layer.section("wear", report):
        if folded(kind) not in WEAR_KINDS:
            report.error(f"there is no kind of wear `{kind}`", suggest(kind, WEAR_KINDS), kind)
    hack.wear.wear_in("")  # reading it reports its faults
