"""The streets that an adventure's places lie among. A game may lack any of their tables, and then has no such names."""

from collections.abc import Iterator

from generator.game.drafts import DistrictDraft
from generator.game.text import GameText, Origin
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.fields import Scope, rolled, rolled_entries
from generator.rolling.slots import Traits

STREETS = 6
LANDMARKS = 4
_UNNAMED = "unnamed_district"  # the label that heads the map in place of a name
District = Scope[DistrictDraft]


def add_district(adventure: AdventureScope) -> None:
    adventure.record.district = adventure.record.district or DistrictDraft()


def district_of(adventure: AdventureScope) -> Iterator[District]:
    if adventure.record.district:
        yield Scope(adventure.record.district, adventure.position.at("district"), adventure.roller)


@rolled(District, Traits(is_headline=True))
def name(district: District) -> None:
    roller, hack = district.roller, district.hack
    if hack.has_table(roller.sources.districts):
        district.record.name = roller.draw(roller.sources.districts, district.stream("name")).text
    else:
        district.record.name = GameText.of(hack.settings.labels[_UNNAMED], Origin(f"labels/{_UNNAMED}"))


@rolled(District, named="map")
def street_plan(district: District) -> None:
    district.record.map = district.roller.drawing_seed(district.path_of("map"))


def _draw_several(district: District, table: str, key: str, count: int) -> list[GameText | None]:
    if not district.hack.has_table(table):
        return []
    stream = district.stream(key)
    texts: list[GameText | None] = []
    for _ in range(count):
        texts.append(district.roller.draw(table, stream, texts).text)
    return list(dict.fromkeys(texts))


def _draw_one(district: District, table: str, key: str, texts: list[GameText | None] | None, n: int) -> None:
    if texts and district.hack.has_table(table):
        texts[n - 1] = district.roller.draw(table, district.stream(f"{key}.{n}"), texts).text


@rolled(District)
def streets(district: District) -> None:
    district.record.streets = _draw_several(district, district.roller.sources.streets, "streets", STREETS)


@rolled_entries(streets, lambda district: range(1, len(district.record.streets or []) + 1))
def one_street(district: District, n: int) -> None:
    _draw_one(district, district.roller.sources.streets, "streets", district.record.streets, n)


@rolled(District)
def landmarks(district: District) -> None:
    district.record.landmarks = _draw_several(district, district.roller.sources.landmarks, "landmarks", LANDMARKS)


@rolled_entries(landmarks, lambda district: range(1, len(district.record.landmarks or []) + 1))
def one_landmark(district: District, n: int) -> None:
    _draw_one(district, district.roller.sources.landmarks, "landmarks", district.record.landmarks, n)


@rolled(District, Traits(may_be_empty=True), depends_on=[landmarks])
def sights(district: District) -> None:
    """What a party risks by passing each landmark, where its row says."""
    roller = district.roller
    if not district.hack.has_table(roller.sources.landmarks):
        return
    table = district.hack.table(roller.sources.landmarks)
    lines = {}
    for landmark in district.record.landmarks or []:
        row = table.find(landmark or "")
        line = roller.write_out_row(table, row, district.stream("sights")).column("line") if row else None
        if landmark and line:
            lines[str(landmark)] = line
    district.record.sights = lines or None
