"""A scene's floor plan as geometry: which room is which area, and where the ways between them are."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby
from typing import Literal, NamedTuple

from generator.drawing.geometry import Point, Rect, steps
from generator.drawing.layouts import HEIGHT, LAYOUTS, WIDTH, Skeleton
from generator.game.records import Area, Scene
from generator.seeds import Stream

DOOR = 11
_WIDE = 26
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


class _Builder:
    """Cuts a plan's doors, gaps and windows."""

    def __init__(self, plan: Plan, stream: Stream) -> None:
        self.plan, self.stream = plan, stream
        self.rooms = [cell for cell in plan.cells[1:] if cell.role != "passage"]
        self.walls: dict[tuple[Cell, Cell | None], list[Wall]] = defaultdict(list)
        centre = plan.main.rect.centre
        for cell in plan.cells:
            for wall in sorted(plan.walls(cell), key=lambda wall: math.dist(wall.point(wall.length / 2), centre)):
                # Below ground, only a wall at the edge of the map can lead anywhere but into rock.
                at_edge = not 22 < wall.start[1] < HEIGHT - 22 and wall.inward[1]
                if wall.beyond or not plan.skeleton.underground or at_edge or cell is plan.main:
                    self.walls[cell, wall.beyond].append(wall)

    def link(self, cell: Cell, other: Cell | None) -> bool:
        plan, walls = self.plan, self.walls[cell, other]
        if other is None:
            # A second way out goes in another wall, and as far as it can from the first.
            outs = [each.at for each in plan.openings if each.wall.beyond is None]
            walls = sorted(walls, key=lambda w: -min((math.dist(w.point(w.length / 2), at) for at in outs), default=0))
        if cell.role == "inner" or not (cell.outdoor or (other is plan.main and plan.skeleton.doorway > DOOR)):
            return plan.open("door", walls, self.stream)
        return plan.open("open", walls, self.stream, _WIDE) or plan.open("open", walls, self.stream)

    def join_passages(self) -> None:
        for (cell, other), (wall, *_) in ((pair, walls) for pair, walls in self.walls.items() if walls):
            if cell.role == "passage" and other:
                far_side = wall._replace(cell=other, beyond=cell, inward=(-wall.inward[0], -wall.inward[1]))
                width = DOOR if other.role == "inner" else wall.length - 2
                kind: OpeningKind = "door" if other.role == "inner" else "open"
                self.plan.openings.append(Opening(kind, far_side, wall.point(wall.length / 2), width))

    def join_rooms(self) -> None:
        plan = self.plan
        for cell in self.rooms:
            if not plan.exits(cell):
                self.link(cell, plan.main)
        while cut_off := [cell for cell in self.rooms if cell not in reachable(plan)]:
            ways_in = sorted(reachable(plan), key=lambda cell: (cell.role == "inner", plan.cells.index(cell)))
            if not any(self.link(cell, other) for other in ways_in for cell in cut_off):
                break

    def cut_ways_out(self, through: bool) -> None:
        plan, roles = self.plan, ("entry", "inner") if through else ("entry",)
        count = sum(self.link(cell, None) for cell in self.rooms if cell.role in roles)
        if plan.skeleton.underground:
            ends = [wall for wall in self.walls[plan.main, None] if wall.inward[0]]
            plan.openings += [Opening("open", wall, wall.point(wall.length / 2), wall.length - 3) for wall in ends]
            return
        for cell in [plan.main, *(cell for cell in self.rooms if cell.role == "side"), plan.main]:
            count += (count < 2 or (cell is plan.main and cell.outdoor and count < 3)) and self.link(cell, None)

    def add_other_ways(self) -> None:
        """A loop, a barricade and a hidden gap. None of them opens the inner room, whose door the plot may rely on."""
        plain = [cell for cell in self.stream.shuffled(self.rooms) if cell.role != "inner"]
        pairs = [(a, b) for a, b in combinations(plain, 2) if self.walls[a, b] and a.number + b.number]
        if pairs := [(a, b) for a, b in pairs if b not in self.plan.exits(a)]:
            self.link(*pairs.pop())
        outer = [(cell, None) for cell in plain if cell.number and not cell.outdoor]
        kinds: list[OpeningKind] = ["secret", "barricade"]
        for pair in [*pairs, *outer]:
            if kinds and self.plan.open(kinds[-1], self.walls[pair], self.stream):
                kinds.pop()

    def add_windows(self) -> None:
        for cell in () if self.plan.skeleton.underground else self.plan.cells:
            for wall in () if cell.outdoor or cell.role == "inner" else self.walls[cell, None]:
                for along in steps(18, wall.length - 18, 42):
                    self.plan.open("window", [wall._replace(start=wall.point(along - 9), length=18)], self.stream, 13)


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
    builder = _Builder(plan, stream)
    builder.join_passages()
    builder.join_rooms()
    builder.cut_ways_out(scene.through)
    builder.add_other_ways()
    builder.add_windows()
    return plan
