"""Lays a site's zones out on one sheet, and cuts its doors, passages and stairs.

Each zone has a shell of its own, in one cell of a grid that is two cells wide. Zones on one floor are side by side.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

from generator.game.plans import SITE_HEIGHT, SITE_WIDTH, Box, Fixture, Opening, Plan
from generator.rolling.maps.fitting import Brief, fit_rooms
from generator.rolling.maps.plans import Cutter
from generator.rolling.maps.shells import extent_of_boxes
from generator.rolling.maps.walls import JAMB
from generator.seeds import Stream

_COLUMNS = 2
_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 16, 26, 14  # a zone's name goes above it
_GUTTER_ACROSS, _GUTTER_DOWN = 32, 44
_MOST_STRETCH = 1.6
_SHELLS, _TURNS_A_SHELL = 3, 10
_PASSAGE_WIDTH, _LONGEST_PASSAGE = 12, 110
_STAIRS_WIDTH, _STAIRS_HEIGHT = 16, 9
_STAIRS_CAPTION = 30  # the room beside a flight, for where it leads and for a barrier's mark

Pair = tuple[int, int]  # of area numbers, lower first


class ZoneBrief(NamedTuple):
    id: str
    level: int
    brief: Brief  # with only the exits that stay inside the zone


@dataclass
class Ground:
    """Where every room is, before there are any openings."""

    zones: Sequence[ZoneBrief]
    rooms: dict[int, Box]
    fixtures: list[Fixture]

    def zone_of(self, number: int) -> ZoneBrief:
        return next(zone for zone in self.zones if number in zone.brief.graph.exits)

    def floor(self, number: int) -> Box:
        """A room without the rock round it."""
        rock = self.zone_of(number).brief.style.rock
        return self.rooms[number].grown(-rock, -rock)

    def passage(self, one: int, other: int, taken: Collection[Box] = ()) -> Box | None:
        """A straight one between two rooms on one floor that face each other, with nothing in its way."""
        if self.zone_of(one).level != self.zone_of(other).level:
            return None
        in_the_way = [box for number, box in self.rooms.items() if number not in (one, other)]
        in_the_way += [fixture.box for fixture in self.fixtures if fixture.kind in ("apse", "track")]
        for box in _passages(self.floor(one), self.floor(other)):
            if not any(box.grown(JAMB, JAMB).overlaps(each) for each in (*in_the_way, *taken)):
                return box
        return None


def _passages(one: Box, other: Box) -> Iterator[Box]:
    left, right = max(one.left, other.left), min(one.right, other.right)
    top, bottom = max(one.top, other.top), min(one.bottom, other.bottom)
    is_across = right < left
    start, stop = (top, bottom) if is_across else (left, right)
    first, last = start + JAMB + 1, stop - JAMB - 1 - _PASSAGE_WIDTH
    if first > last or (left - right if is_across else top - bottom) > _LONGEST_PASSAGE:
        return
    for at in ((first + last) // 2, first, last):
        yield Box(right, at, left, at + _PASSAGE_WIDTH) if is_across else Box(at, bottom, at + _PASSAGE_WIDTH, top)


def _cells(count: int) -> list[Box]:
    """A last cell that is alone in its row stands in the middle, where it can reach both of those above."""
    rows = max(2, math.ceil(count / _COLUMNS))
    width = (SITE_WIDTH - 2 * _SIDE_MARGIN - _GUTTER_ACROSS) // _COLUMNS
    height = (SITE_HEIGHT - _TOP_MARGIN - _BOTTOM_MARGIN - _GUTTER_DOWN * (rows - 1)) // rows
    cells = []
    for index in range(count):
        row, column = divmod(index, _COLUMNS)
        is_alone = index == count - 1 and column == 0
        left = (SITE_WIDTH - width) // 2 if is_alone else _SIDE_MARGIN + column * (width + _GUTTER_ACROSS)
        top = _TOP_MARGIN + row * (height + _GUTTER_DOWN)
        cells.append(Box(left, top, left + width, top + height))
    return cells


def _merit(order: Sequence[ZoneBrief], cells: Sequence[Box]) -> int:
    """Zones on one floor should be neighbours, best of all in one row, and higher floors should be higher."""
    merit = 0
    for (one, cell), (other, later_cell) in combinations(zip(order, cells, strict=True), 2):
        is_in_one_row = cell.top == later_cell.top
        is_above = not is_in_one_row and cell.left < later_cell.right and later_cell.left < cell.right
        if one.level == other.level:
            merit += 6 if is_in_one_row else 4 if is_above else 0
        elif not is_in_one_row and one.level > other.level:
            merit += 1
    return merit


def _put_in_cell(boxes: Sequence[Box], cell: Box, stream: Stream) -> list[Box]:
    """Stretched to fill it, and perhaps flipped. Edges that were one stay one."""
    extent = extent_of_boxes(list(boxes))
    across = min(_MOST_STRETCH, cell.width / extent.width) * stream.choice((1, -1))
    down = min(_MOST_STRETCH, cell.height / extent.height) * stream.choice((1, -1))
    (from_x, from_y), (to_x, to_y) = extent.centre, cell.centre
    moved = []
    for box in boxes:
        left, right = sorted(round(to_x + (x - from_x) * across) for x in (box.left, box.right))
        top, bottom = sorted(round(to_y + (y - from_y) * down) for y in (box.top, box.bottom))
        moved.append(Box(left, top, right, bottom))
    return moved


def _shell_for(zone: ZoneBrief, stream: Stream) -> tuple[dict[int, Box], list[Fixture]]:
    """A track is cut to the length of the rooms beside it."""
    rooms, fixtures = fit_rooms(zone.brief, stream)
    extent = extent_of_boxes(list(rooms.values()))
    cut = [
        Fixture(kind, box._replace(left=extent.left, right=extent.right) if kind == "track" else box)
        for kind, box in fixtures
    ]
    return rooms, cut


def roll_grounds(zones: Sequence[ZoneBrief], seed: str) -> Iterator[Ground]:
    """Several ways to lay the zones out. The same zones and seed always give the same ones, in the same order."""
    cells = _cells(len(zones))
    merits = {order: _merit([zones[n] for n in order], cells) for order in permutations(range(len(zones)))}
    orders = [order for order, merit in merits.items() if merit == max(merits.values())]
    for shell_number in range(_SHELLS):
        shells = [_shell_for(zone, Stream("shell", seed, zone.id, shell_number)) for zone in zones]
        stream = Stream("ground", seed, shell_number)
        for _ in range(_TURNS_A_SHELL):
            ground = Ground(zones, {}, [])
            for index, cell in zip(stream.choice(orders), cells, strict=True):
                rooms, fixtures = shells[index]
                moved = _put_in_cell([*rooms.values(), *(fixture.box for fixture in fixtures)], cell, stream)
                ground.rooms |= zip(rooms, moved, strict=False)
                ground.fixtures += [
                    Fixture(each.kind, box) for each, box in zip(fixtures, moved[len(rooms) :], strict=True)
                ]
            yield ground


def _stairs(area: int, beyond: int, floor: Box, openings: Sequence[Opening]) -> Opening:
    """In whichever corner is furthest from the room's doors and its other flights."""
    inside = floor.grown(-JAMB, -JAMB)
    taken = [each.box for each in openings if area in (each.area, each.beyond) and each.kind != "window"]

    def crowding(flight: Box) -> int:
        return sum(
            flight.grown(_STAIRS_CAPTION, JAMB).touches(box) + 3 * flight.grown(2 * JAMB, 2 * JAMB).touches(box)
            for box in taken
        )

    corners = [
        Box(left, top, left + _STAIRS_WIDTH, top + _STAIRS_HEIGHT)
        for top in (inside.bottom - _STAIRS_HEIGHT, inside.top)
        for left in (inside.left, inside.right - _STAIRS_WIDTH)
    ]
    return Opening("stairs", area, beyond, min(corners, key=crowding))


def cut_plan(ground: Ground, between_zones: Collection[Pair], seed: str) -> Plan:
    """Two zones are joined by a passage if their rooms face each other, and otherwise by stairs."""
    openings: list[Opening] = []
    by_stairs = []
    for one, other in sorted(between_zones):
        if passage := ground.passage(one, other, [each.box for each in openings]):
            openings.append(Opening("gap", one, other, passage))
        else:
            by_stairs += [(one, other), (other, one)]
    built = [*ground.rooms.values(), *(each.box for each in ground.fixtures), *(each.box for each in openings)]
    for zone in ground.zones:
        brief, stream = zone.brief, Stream("doors", seed, zone.id)
        cutter = Cutter(brief, ground.rooms, ())
        cutter.built, cutter.openings = built, openings
        for one, other in sorted(brief.graph.links, key=lambda link: brief.main in link):
            cutter.join(one, other, stream)
        for entry in sorted(brief.graph.entries):
            cutter.open_to_outside(entry, is_way_in=True)
        if brief.has_way_out:
            cutter.open_to_outside(brief.graph.goal, is_way_in=False)
        # The sealed zone has no windows, which would be further ways in.
        has_windows = zone is not ground.zones[-1] and zone.level >= 0 and not brief.style.rock
        for area in sorted(brief.graph.exits.keys() - brief.yards) if has_windows else ():
            cutter.add_windows(area)
    for area, beyond in by_stairs:
        openings.append(_stairs(area, beyond, ground.floor(area), openings))
    yards = frozenset(number for zone in ground.zones for number in zone.brief.yards)
    return Plan({number: ground.floor(number) for number in sorted(ground.rooms)}, yards, openings, ground.fixtures)
