"""A scene's floor plan as geometry: which room is which area, and where the ways between them are."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.layouts import HEIGHT, LAYOUTS, WIDTH, Skeleton
from generator.records import Area, Scene
from generator.seeds import Stream

DOOR = 11
_SAMPLE = 2
_BULKY = frozenset({"truck", "cars", "train", "stage", "conveyor", "tracks", "pews"})
OpeningKind = Literal["door", "open", "barricade", "secret", "window"]


@dataclass(eq=False)
class Cell:
    rect: Rect
    role: str = "spare"
    number: int = 0
    outdoor: bool = False
    furniture: Sequence[str] = ()


class Wall(NamedTuple):
    """A straight stretch between a cell and one neighbour, or the outside."""

    cell: Cell
    beyond: Cell | None
    start: Point
    length: float
    inward: Point  # a unit step into `cell`

    def point(self, along: float) -> Point:
        return self.start[0] + along * abs(self.inward[1]), self.start[1] + along * abs(self.inward[0])


class Opening(NamedTuple):
    kind: OpeningKind
    wall: Wall
    at: Point
    width: float

    def box(self, depth: float) -> Rect:
        """The gap, reaching this far to either side of the wall."""
        return Rect.around(self.at, *((2 * depth, self.width) if self.wall.inward[0] else (self.width, 2 * depth)))


@dataclass
class Plan:
    skeleton: Skeleton
    cells: list[Cell]
    fixtures: list[tuple[str, Rect]]
    openings: list[Opening] = field(default_factory=list)

    @property
    def main(self) -> Cell:
        return self.cells[0]

    def cell_at(self, x: float, y: float) -> Cell | None:
        """Rooms come after the spine, and may stand inside it."""
        for cell in reversed(self.cells):
            left, top, w, h = cell.rect
            if left < x < left + w and top < y < top + h:
                return cell
        return None

    def walls(self, cell: Cell) -> Iterator[Wall]:
        r = cell.rect
        sides = [
            ((r.x, r.y), r.w, (0, 1)),
            ((r.x, r.bottom), r.w, (0, -1)),
            ((r.x, r.y), r.h, (1, 0)),
            ((r.right, r.y), r.h, (-1, 0)),
        ]
        for start, length, (dx, dy) in sides:
            side = Wall(cell, None, start, length, (dx, dy))

            def both_sides(along: float, side: Wall = side) -> tuple[Cell | None, Cell | None]:
                (x, y), (dx, dy) = side.point(along + 0.1), side.inward
                return self.cell_at(x + dx, y + dy), self.cell_at(x - dx, y - dy)

            for (inside, beyond), run in groupby(range(1, int(length), _SAMPLE), both_sides):
                samples = list(run)
                if inside is cell:
                    yield side._replace(beyond=beyond, start=side.point(samples[0] - 1), length=len(samples) * _SAMPLE)

    def open(self, kind: OpeningKind, walls: Sequence[Wall], stream: Stream, width: float = DOOR) -> bool:
        """Makes an opening in the first of these walls that has room for one."""
        taken = [*(each.box(DOOR).grown(2) for each in self.openings), *(r for k, r in self.fixtures if k == "apse")]
        for wall in walls:
            places = steps(width / 2 + 2, wall.length - width / 2 - 2, 3)
            # Doors go towards the corners, which leaves the middle of a room for its label.
            aim = wall.length * (stream.choice((0.2, 0.8)) if kind == "door" else stream.uniform(0.3, 0.7))
            for along in sorted(places, key=lambda along: abs(along - aim)):
                opening = Opening(kind, wall, wall.point(along), width)
                if not opening.box(3).hits(taken):
                    self.openings.append(opening)
                    return True
        return False

    def exits(self, cell: Cell) -> list[Cell | None]:
        """Where plain doors and gaps lead from a cell, through any passages. None is the outside."""
        found: list[Cell | None] = []
        seen, edge = {cell}, [cell]
        while edge:
            here = edge.pop()
            for each in self.openings:
                ends = (each.wall.cell, each.wall.beyond)
                if each.kind in ("door", "open") and here in ends and (other := ends[ends[0] is here]) not in seen:
                    if other:
                        seen.add(other)
                    if other and other.role == "passage":
                        edge.append(other)
                    else:
                        found.append(other)
        return list(dict.fromkeys(found))


def _enough_rooms(skeleton: Skeleton, count: int) -> list[Rect]:
    rooms, main = list(skeleton.rooms), skeleton.main
    while len(rooms) < count:
        rooms.sort(key=lambda room: room.w * room.h)
        x, y, w, h = room = rooms.pop()
        beside = room.right <= main.x or room.x >= main.right
        rooms += (
            [Rect(x, y, w, h // 2), Rect(x, y + h // 2, w, h - h // 2)]
            if beside
            else [Rect(x, y, w // 2, h), Rect(x + w // 2, y, w - w // 2, h)]
        )
    return rooms


def _cells(skeleton: Skeleton, areas: Sequence[Area], spot: int, stream: Stream) -> list[Cell]:
    def keyed(number: int, rect: Rect, role: str) -> Cell:
        return Cell(rect, role, number, areas[number - 1].outdoor and role != "inner", areas[number - 1].furniture)

    left = list(range(1, len(areas) + 1))
    spine = next((n for n in left if areas[n - 1].role == "main"), 0)
    cells = [keyed(left.pop(spine - 1), skeleton.main, "main") if spine else Cell(skeleton.main, "main")]
    cells[0].outdoor |= skeleton.outdoor
    rooms = sorted(stream.shuffled(_enough_rooms(skeleton, len(left))), key=lambda room: room.x // 40)
    if spot in left:
        left.remove(spot)
        # Tunnels loop through the first two chambers of each row, and the inner room has only one door.
        ends = [room for room in rooms if sum(room.grown(1).hits([each]) for each in skeleton.passages) < 2]
        rooms.remove(inner := (ends or rooms)[-1])
        cells.append(keyed(spot, inner, "inner"))
    if left:
        cells.append(keyed(left.pop(0), rooms.pop(0), "entry"))
    rooms.sort(key=lambda room: -room.w * room.h)
    for number in sorted(left, key=lambda n: _BULKY.isdisjoint(areas[n - 1].furniture)):
        cells.append(keyed(number, rooms.pop(0), "entry" if areas[number - 1].role == "entry" else "side"))
    cells += [Cell(room, furniture=[stream.choice(skeleton.spare_furniture)]) for room in (*rooms, *skeleton.spares)]
    return [*cells, *(Cell(passage, "passage") for passage in skeleton.passages)]


def _connect(plan: Plan, stream: Stream) -> None:
    main, skeleton = plan.main, plan.skeleton
    walls: dict[tuple[Cell, Cell | None], list[Wall]] = defaultdict(list)
    for cell in plan.cells:
        for wall in sorted(plan.walls(cell), key=lambda wall: math.dist(wall.point(wall.length / 2), main.rect.centre)):
            walls[cell, wall.beyond].append(wall)

    def link(cell: Cell, other: Cell | None) -> bool:
        if cell.role == "inner" or not (cell.outdoor or (other is main and skeleton.doorway > DOOR)):
            return plan.open("door", walls[cell, other], stream)
        return plan.open("open", walls[cell, other], stream, 26) or plan.open("open", walls[cell, other], stream)

    rooms = [cell for cell in plan.cells[1:] if cell.role != "passage"]
    for (cell, other), between in list(walls.items()):
        if cell.role == "passage" and other:
            width = DOOR if other.role == "inner" else min(cell.rect.w, cell.rect.h, between[0].length) - 2
            wall = between[0]._replace(cell=other, beyond=cell, inward=(-between[0].inward[0], -between[0].inward[1]))
            plan.openings.append(
                Opening("door" if other.role == "inner" else "open", wall, wall.point(wall.length / 2), width)
            )
    for cell in rooms:
        if not plan.exits(cell):
            link(cell, main)
    while cut_off := [cell for cell in rooms if cell not in reachable(plan)]:
        ways_in = sorted(reachable(plan), key=lambda cell: (cell.role == "inner", plan.cells.index(cell)))
        if not any(link(cell, other) for other in ways_in for cell in cut_off):
            break
    outer = [cell for cell in rooms if cell.role == "entry"]
    ways_out = sum(link(cell, None) for cell in outer)
    if skeleton.underground:
        for wall in walls[main, None]:
            if wall.inward[0]:
                plan.openings.append(Opening("open", wall, wall.point(wall.length / 2), wall.length - 3))
    else:
        for cell in [main, *reversed([cell for cell in rooms if cell.role == "side"]), main]:
            walls[cell, None].sort(key=lambda wall: wall.length < 30)
            ways_out += (ways_out < 2 or (cell is main and cell.outdoor and ways_out < 3)) and link(cell, None)
    plain = [cell for cell in stream.shuffled(rooms) if cell.role != "inner"]
    pairs = [
        (a, b)
        for n, a in enumerate(plain)
        for b in plain[n + 1 :]
        if walls[a, b] and a.number + b.number and b not in plan.exits(a)
    ]
    if pairs:
        link(*pairs.pop())
    spare_walls = [walls[pair] for pair in pairs] + [
        walls[cell, None] for cell in plain if cell.number and not cell.outdoor
    ]
    kinds: list[OpeningKind] = ["secret", "barricade"]
    for between in spare_walls:
        if kinds and plan.open(kinds[-1], between, stream):
            kinds.pop()
    for cell in () if skeleton.underground else plan.cells:
        for wall in () if cell.outdoor or cell.role == "inner" else walls[cell, None]:
            for _ in range(int(wall.length // 44)):
                plan.open("window", [wall], stream, 13)


def reachable(plan: Plan) -> list[Cell]:
    """The cells that can be walked to from the spine without going outside."""
    found = [plan.main]
    for cell in found:
        found += [other for other in plan.exits(cell) if other and other not in found]
    return found


def plan_for(scene: Scene) -> Plan:
    stream = Stream("plan", scene.map, scene.layout)
    skeleton = LAYOUTS[scene.layout](stream)
    across, down = stream.chance(50), stream.chance(50)

    def mirrored(r: Rect) -> Rect:
        return Rect(WIDTH - r.right if across else r.x, HEIGHT - r.bottom if down else r.y, r.w, r.h)

    cells = _cells(skeleton, scene.areas, scene.spot, stream)
    for cell in cells:
        cell.rect = mirrored(cell.rect)
    plan = Plan(skeleton, cells, [(kind, mirrored(rect)) for kind, rect in skeleton.fixtures])
    _connect(plan, stream)
    return plan
