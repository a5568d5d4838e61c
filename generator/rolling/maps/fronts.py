"""Gives each area the front that it asks for, such as glass, in place of one of its walls.

A front goes where there is already a way through, so that an open one adds no exit and no way in.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.game.drafts import AreaDraft
from generator.game.plans import OUTSIDE, Box, Front, Opening, Plan
from generator.hack.content import FrontKind
from generator.rolling.maps.fitting import Brief
from generator.rolling.maps.walls import JAMB, Wall, outer_walls, shared_wall


def _ways_of(area: int, plan: Plan, brief: Brief, may_use_exit: bool) -> list[Opening]:
    """Best first: its way outside, its door to the main area, and any other that stays inside the zone."""
    known, kinds = {OUTSIDE, *brief.graph.exits}, ("door", "gap", "exit") if may_use_exit else ("door", "gap")
    doors = [each for each in plan.openings if each.kind in kinds and {each.area, each.beyond} <= known]
    own = [each for each in doors if area in (each.area, each.beyond)]
    return sorted(own, key=lambda each: (each.beyond != OUTSIDE, brief.main not in (each.area, each.beyond)))


def _up_to_other_doors(wall: Wall, way: Opening, plan: Plan) -> Box:
    start, stop = wall.start, wall.stop
    middle = way.box.centre[wall.is_upright]
    for other in plan.openings:
        if other != way and other.kind != "window" and other.box.touches(wall.part(wall.start, wall.length)):
            low, high = (other.box.top, other.box.bottom) if wall.is_upright else (other.box.left, other.box.right)
            start, stop = (max(start, high + JAMB), stop) if high < middle else (start, min(stop, low - JAMB))
    return wall.part(start, max(0, stop - start))


def _stretch_round(way: Opening, plan: Plan) -> Box:
    """As much of the wall as has the same two areas on its sides. In rock, that is the way alone."""
    if way.box.width and way.box.height:
        return way.box
    room = plan.rooms[way.area]
    built = [*plan.rooms.values(), *(each.box for each in plan.fixtures)]
    walls = [shared_wall(room, plan.rooms[way.beyond], 0)] if way.beyond else outer_walls(room, built, 0)
    stretches = (_up_to_other_doors(wall, way, plan) for wall in walls if wall)
    return next((each for each in stretches if each.holds(way.box)), way.box)


def _openings_behind(fronts: Sequence[Front], plan: Plan, brief: Brief) -> list[Opening]:
    """A front has no windows, and an open one has no door. The door comes back if the front goes."""
    openings = []
    for opening in plan.openings:
        kinds = [front.kind for front in fronts if front.box.holds(opening.box)]
        was_open = any(front.kind == "open" and front.box.holds(opening.box) for front in plan.fronts)
        if opening.kind == "window" and any(front.box.touches(opening.box) for front in fronts):
            continue
        if "open" in kinds and opening.kind == "door":
            opening = opening._replace(kind="gap")
        elif (
            was_open
            and "open" not in kinds
            and opening.kind == "gap"
            and not brief.is_gap(opening.area, opening.beyond)
        ):
            opening = opening._replace(kind="door")
        openings.append(opening)
    return openings


def fit_fronts(plan: Plan, brief: Brief, areas: Mapping[int, AreaDraft], may_use_exit: bool = False) -> Plan:
    """`areas` are the brief's, by number. Those of a site's other zones keep the fronts that they have.

    A story's room may open on to its own way out. A site's may not, because its rules keep that shut from outside.
    """
    wanted: dict[int, FrontKind] = {number: area.front for number, area in areas.items() if area.front}
    fronts = [each for each in plan.fronts if each.area not in areas]
    # The main area has most choice of walls, so it chooses last.
    for number in sorted(wanted, key=lambda number: number == brief.main):
        ways = [
            way
            for way in _ways_of(number, plan, brief, may_use_exit)
            if not any(each.box.holds(way.box) for each in fronts)
        ]
        for way in ways[:1]:
            beyond = way.beyond if way.area == number else way.area
            fronts.append(Front(wanted[number], number, beyond, _stretch_round(way, plan)))
    return replace(plan, openings=_openings_behind(fronts, plan, brief), fronts=sorted(fronts, key=lambda f: f.area))
