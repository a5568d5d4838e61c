"""Makes a floor plan from a graph: fits the areas into rooms, and cuts an opening for each exit and for no other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.game.plans import OUTSIDE, Box, Fixture, Opening, OpeningKind, Plan
from generator.rolling.maps.fitting import Brief, fit_rooms
from generator.rolling.maps.walls import DOOR, JAMB, Wall, outer_walls, shared_wall
from generator.seeds import Stream

_WIDE_GAP = 20
_WELL_APART, _COST_OF_NEARNESS = 36, 2
_WINDOW, _WALL_FOR_A_WINDOW = 12, 30
_STAIRS_WIDTH, _STAIRS_HEIGHT = 16, 9


class Cutter:
    """Its rooms touch each other. Any rock between them is taken out of their floors afterwards."""

    def __init__(self, brief: Brief, rooms: Mapping[int, Box], fixtures: Sequence[Fixture]) -> None:
        self.brief, self.rooms, self.rock = brief, rooms, brief.style.rock
        self.built = [*rooms.values(), *(fixture.box for fixture in fixtures)]
        self.openings: list[Opening] = []

    def _cut(self, kind: OpeningKind, area: int, beyond: int, box: Box) -> None:
        through_rock = box.grown(self.rock, 0) if box.width == 0 else box.grown(0, self.rock)
        self.openings.append(Opening(kind, area, beyond, through_rock))

    def _add_stairs(self, area: int, beyond: int) -> None:
        """The last resort. All of a room's stairs are one flight, in its corner."""
        floor = self.rooms[area].grown(-JAMB - self.rock, -JAMB - self.rock)
        box = floor._replace(right=floor.left + _STAIRS_WIDTH, top=floor.bottom - _STAIRS_HEIGHT)
        self.openings.append(Opening("stairs", area, beyond, box))

    def _width_of_gap(self, wall: Wall) -> int:
        return min(wall.length, DOOR + 2 if self.rock else _WIDE_GAP)

    def _awkwardness(self, box: Box, area: int) -> float:
        """Least if the box is in line with the room's other doors and well away from them.

        A route then runs straight through the room, and leaves the rest of it free for its name.
        """
        (x, y), total = box.centre, 0.0
        for opening in self.openings:
            if area in (opening.area, opening.beyond) and opening.kind != "window":
                other_x, other_y = opening.box.centre
                out_of_line, apart = sorted((abs(x - other_x), abs(y - other_y)))
                total += out_of_line + _COST_OF_NEARNESS * max(0, _WELL_APART - apart)
        return total

    def join(self, one: int, other: int, stream: Stream) -> None:
        wall = shared_wall(self.rooms[one], self.rooms[other], self.rock)
        if wall is None:
            self._add_stairs(one, other)
            self._add_stairs(other, one)
            return
        is_gap = self.brief.is_gap(one, other)
        width = self._width_of_gap(wall) if is_gap else DOOR
        places = stream.shuffled(wall.ends(width))
        if self.brief.main in (one, other):
            places.insert(0, wall.middle(width))
        rooms = [area for area in (one, other) if area != self.brief.main]
        box = min(places, key=lambda place: sum(self._awkwardness(place, area) for area in rooms))
        self._cut("gap" if is_gap else "door", one, other, box)

    def _is_free(self, box: Box) -> bool:
        return not any(box.grown(JAMB, JAMB).touches(each.box) for each in self.openings)

    def open_to_outside(self, area: int, is_way_in: bool) -> None:
        walls = outer_walls(self.rooms[area], self.built, self.rock)
        if not walls:
            if is_way_in:
                self._add_stairs(area, OUTSIDE)
            return
        is_gap = is_way_in and self.brief.is_gap(area, OUTSIDE)
        places = []
        for wall in walls:
            width = self._width_of_gap(wall) if is_gap else DOOR
            places += [wall.middle(width), *wall.ends(width)]
        box = min(places, key=lambda each: (not self._is_free(each), self._awkwardness(each, area)))
        kind: OpeningKind = "gap" if is_gap else "door"
        self._cut(kind if is_way_in else "exit", area, OUTSIDE, box)

    def add_windows(self, area: int) -> None:
        for wall in outer_walls(self.rooms[area], self.built, self.rock):
            count = wall.length // _WALL_FOR_A_WINDOW
            for n in range(count):
                centre = wall.start + wall.length * (2 * n + 1) // (2 * count)
                window = wall.part(centre - _WINDOW // 2, _WINDOW)
                if self._is_free(window):
                    self._cut("window", area, OUTSIDE, window)


def roll_plan(brief: Brief, stream: Stream) -> Plan:
    rooms, fixtures = fit_rooms(brief, stream)
    graph, cutter = brief.graph, Cutter(brief, rooms, fixtures)
    # The main area's walls have most choice, so its doors are cut last.
    for one, other in sorted(graph.links, key=lambda link: brief.main in link):
        cutter.join(one, other, stream)
    for entry in sorted(graph.entries):
        cutter.open_to_outside(entry, is_way_in=True)
    # The goal has no windows, because the plot may rely on its doors.
    for area in sorted(graph.exits.keys() - brief.yards - {graph.goal}):
        if not cutter.rock:
            cutter.add_windows(area)
    floors = {number: box.grown(-cutter.rock, -cutter.rock) for number, box in rooms.items()}
    return adapt_way_out(Plan(floors, brief.yards, cutter.openings, fixtures), brief)


def adapt_way_out(plan: Plan, brief: Brief) -> Plan:
    """The same plan, with or without the goal's own way out. A scene that goes back to a place may have gained one."""
    goal, rock = brief.graph.goal, brief.style.rock
    cutter = Cutter(brief, {number: box.grown(rock, rock) for number, box in plan.rooms.items()}, plan.fixtures)
    cutter.openings = [each for each in plan.openings if each.kind != "exit"]
    has_same_areas = plan.rooms.keys() == brief.graph.exits.keys()
    if brief.has_way_out and has_same_areas and goal not in brief.graph.entries:
        cutter.open_to_outside(goal, is_way_in=False)
    return replace(plan, openings=cutter.openings)


def follows_brief(plan: Plan, brief: Brief) -> bool:
    """Whether a plan has just the brief's areas, exits and ways in and out."""
    graph = brief.graph
    links = {*graph.links, *((OUTSIDE, entry) for entry in graph.entries)}
    ways_out = {each.area for each in plan.openings if each.kind == "exit"}
    has_same_areas = plan.rooms.keys() == graph.exits.keys() and plan.yards == brief.yards
    return has_same_areas and plan.links == links and ways_out == brief.at_the_edge - graph.entries
