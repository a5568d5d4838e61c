"""Each scene's graph of areas, and the floor plan that is saved with it."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import pytest

from generator.game.plans import HEIGHT, OUTSIDE, WIDTH, read_plan, write_plan
from generator.rolling.maps.fitting import Brief
from generator.rolling.maps.graphs import Graph
from generator.rolling.maps.plans import roll_plan
from generator.rolling.maps.shells import STYLES
from generator.seeds import Stream
from tests.support import game_of, many_games, shipped

pytestmark = pytest.mark.xdist_group("missions")


@cache
def few_games():
    hacks = [shipped(), shipped(), shipped("below-stairs")]
    return [game_of(seed, players=1, hours=5, hack=hacks[seed % 3]) for seed in range(60)]


@pytest.fixture
def games(pytestconfig):
    return few_games() + many_games() if pytestconfig.getoption("thorough") else few_games()


@pytest.fixture
def scenes(games):
    return [scene for game in games for scene in game.mission.every_scene]


def ways_on_paper(plan):
    """What lies on the two sides of each door or gap, going only by where things are."""

    def area_at(x, y):
        holders = [n for n, room in plan.rooms.items() if room.left < x < room.right and room.top < y < room.bottom]
        return holders[0] if holders else OUTSIDE

    ways = []
    for opening in plan.openings:
        left, top, right, bottom = opening.box
        if right - left < bottom - top:
            sides = {(area_at(left - 1, y), area_at(right + 1, y)) for y in (top, bottom)}
        else:
            sides = {(area_at(x, top - 1), area_at(x, bottom + 1)) for x in (left, right)}
        if opening.kind != "stairs":
            (pair,) = sides
            ways.append((opening.kind, *sorted(pair)))
    return ways


def test_each_exit_and_way_in_is_one_opening_and_there_is_no_other(scenes):
    for scene in scenes:
        ways = ways_on_paper(read_plan(scene.plan))
        exits = [(area.number, other) for area in scene.areas for other in area.exits if area.number < other]
        entries = [(OUTSIDE, area.number) for area in scene.areas if area.entry]
        assert sorted(way[1:] for way in ways if way[0] in ("door", "gap")) == sorted(exits + entries)
        assert [way[1:] for way in ways if way[0] == "exit"] == ([(OUTSIDE, scene.goal_area)] if scene.through else [])
        assert all(way[1] == OUTSIDE for way in ways if way[0] == "window")


def test_a_front_holds_one_way_that_is_there_already(scenes):
    kinds = set()
    for scene in scenes:
        plan = read_plan(scene.plan)
        for front in plan.fronts:
            kinds.add(front.kind)
            (way,) = [each for each in plan.openings if each.box.touches(front.box)]
            assert front.kind == scene.areas[front.area - 1].front and front.box.holds(way.box)
            assert way.kind in ("gap", "exit") or (way.kind == "door" and front.kind != "open")
            # The whole stretch has the same two areas on its sides as the way has.
            widened = replace(plan, openings=[way._replace(box=front.box)])
            assert ways_on_paper(widened) == [(way.kind, *sorted((front.area, front.beyond)))]
    assert kinds == {"open", "glass", "shutter", "fence", "bars"}


def test_every_room_is_keyed_and_on_the_sheet(scenes):
    for scene in scenes:
        plan = read_plan(scene.plan)
        assert list(plan.rooms) == [area.number for area in scene.areas] == list(range(1, len(scene.areas) + 1))
        assert all(
            0 < box.left < box.right < WIDTH and 0 < box.top < box.bottom < HEIGHT for box in plan.rooms.values()
        )
        assert not any(one.box.touches(other.box) for one, other in combinations(plan.openings, 2))
        assert tuple(write_plan(plan)) == scene.plan and len(scene.plan) <= 10


def test_a_place_keeps_its_own_look(scenes):
    fixtures = {"nave": "apse", "platform": "track", "tunnels": "channel", "court": "walkway"}
    marked = [scene for scene in scenes if scene.layout in fixtures]
    assert {scene.layout for scene in marked} == set(fixtures)
    assert all(scene.plan[-1].startswith(fixtures[scene.layout]) for scene in marked)


def test_the_goal_is_last_and_two_steps_from_every_way_in(scenes):
    for scene in scenes:
        goal = scene.areas[-1]
        assert scene.goal_area == scene.spot == goal.number and not goal.find
        assert not any(area.entry for area in scene.areas if area is goal or area.number in goal.exits)


def test_each_route_can_be_walked_and_has_an_area_of_its_own(scenes):
    for scene in scenes:
        first, second = scene.routes
        assert (first.name, second.name) == ("A", "B")
        for route, other in ((first.areas, second.areas), (second.areas, first.areas)):
            assert scene.areas[route[0] - 1].entry and route[-1] == scene.goal_area
            assert all(there in scene.areas[here - 1].exits for here, there in pairwise(route))
            assert set(route[1:-1]) - set(other)
        aside = [area for area in scene.areas if area.number not in first.areas + second.areas]
        assert len(aside) <= 1 and all(area.find for area in aside)


def test_most_maps_have_a_loop_and_none_has_a_hub(scenes):
    with_loops = [scene for scene in scenes if sum(len(area.exits) for area in scene.areas) >= 2 * len(scene.areas)]
    assert 0.78 < len(with_loops) / len(scenes) < 0.93
    assert all(len(area.exits) < len(scene.areas) - 1 for scene in scenes for area in scene.areas)


def test_maps_differ_in_size_graph_and_outline(scenes):
    first_visits = [scene for scene in scenes if not scene.returns_to]
    assert set(Counter(len(scene.areas) for scene in first_visits)) == {5, 6, 7, 8}
    assert {sum(area.entry for area in scene.areas) for scene in first_visits} == {1, 2}
    assert len({tuple(area.exits for area in scene.areas) for scene in first_visits}) > 60

    def outline(scene):
        """The squares of a coarse grid that are built on."""
        rooms = read_plan(scene.plan).rooms.values()
        squares = [(x, y) for x in range(15, WIDTH, 20) for y in range(15, HEIGHT, 20)]
        return tuple(any(r.left <= x < r.right and r.top <= y < r.bottom for r in rooms) for x, y in squares)

    assert len({outline(scene) for scene in first_visits[:200]}) > 170


def test_a_scene_that_goes_back_has_the_same_map(games):
    returns = 0
    for game in games:
        by_id = {scene.id: scene for scene in game.mission.every_scene}
        for scene in by_id.values():
            if first := by_id.get(scene.returns_to):
                returns += 1
                assert [(a.entry, a.exits) for a in scene.areas] == [(a.entry, a.exits) for a in first.areas]
                plan, first_plan = read_plan(scene.plan), read_plan(first.plan)
                assert plan.rooms == first_plan.rooms and set(first_plan.openings) <= set(plan.openings)
    assert returns


@pytest.mark.parametrize("layout", STYLES)
def test_any_graph_at_all_gets_a_plan(layout, pytestconfig):
    for seed in range(90 if pytestconfig.getoption("thorough") else 9):
        stream, count = Stream(layout, seed), seed % 9 + 1
        numbers = range(1, count + 1)
        graph = Graph.unjoined(count, [n for n in numbers if stream.chance(30)], stream.choice(numbers))
        percent_joined = stream.choice((25, 40, 100))
        for pair in combinations(numbers, 2):
            if stream.chance(percent_joined):
                graph.join(*pair)
        brief = Brief(graph, STYLES[layout], 1, frozenset(), frozenset(), has_way_out=True)
        plan = read_plan(write_plan(roll_plan(brief, stream)))
        doors = {way[1:] for way in ways_on_paper(plan) if way[0] in ("door", "gap")}
        stairs = {tuple(sorted(each[1:3])) for each in plan.openings if each.kind == "stairs"}
        assert sorted([*doors, *stairs]) == sorted([*graph.links, *((OUTSIDE, n) for n in graph.entries)])
