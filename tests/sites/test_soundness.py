"""What is claimed of every site, proved here from its JSON and without the product's own solver."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from generator.analysis.adventure_playtest import expected_figures, mean_figures
from generator.analysis.bands import BANDS, outside
from generator.game.plans import OUTSIDE, SITE_HEIGHT, SITE_WIDTH, read_plan
from generator.game.solver import Solver
from tests.support import SAMPLE, game_of, json_of, many_sites, shipped, thorough

pytestmark = pytest.mark.xdist_group("sites")


def walk(mission, open_barriers):
    areas = mission.site_areas
    shut = [{s.barrier.area, s.barrier.beyond} for s in mission.site.systems if s.barrier and s.id not in open_barriers]
    reached = [number for number, area in areas.items() if area.entry]
    for here in reached:
        reached += [there for there in areas[here].exits if there not in reached and {here, there} not in shut]
    return set(reached)


def can_work(system, mission):
    """Whether some order of controls, all outside every barrier, ends with this one."""
    outside_them = walk(mission, ())

    def is_possible(order):
        needs = [{link.source for link in each.links if link.needed} for each in order]
        before = [{each.id for each in order[:n]} for n in range(len(order))]
        return all(each.control.area in outside_them for each in order) and all(map(set.issubset, needs, before))

    orders = permutations(mission.site.systems)
    return any(is_possible(order[: order.index(system) + 1]) for order in orders)


def check_sound(mission):
    site, goal = mission.site, mission.goal_zone.goal_area
    barred = [system for system in site.systems if system.barrier]
    assert goal not in walk(mission, ())
    assert len({(each.barrier.area, each.barrier.beyond) for each in barred}) >= 3
    assert all(goal in walk(mission, [each.id]) for each in barred)
    assert all(can_work(system, mission) for system in site.systems)
    assert site.way_out.area in walk(mission, ()) and not mission.site_areas[site.way_out.area].entry
    assert walk(mission, [each.id for each in barred]) == mission.site_areas.keys()
    arrows = {(link.source, system.id) for system in site.systems for link in system.links}
    assert arrows & {(target, source) for source, target in arrows}
    assert not list(Solver(mission).faults()) and not Solver(mission).unused_areas


def test_every_site_is_sound():
    for game in many_sites():
        check_sound(game.mission)


@pytest.mark.parametrize("hack", ["core", "below-stairs", "classic"])
def test_so_is_every_site_of_another_game(hack):
    for seed in range(SAMPLE["sites"] // 16):
        check_sound(game_of(seed, hours=seed % 6 + 1, hack=shipped(hack), shape="site").mission)


def test_so_is_a_site_that_avoids_every_subject():
    everything = shipped().settings.warnings
    for seed in range(SAMPLE["sites"] // 16):
        check_sound(game_of(seed, hours=seed % 6 + 1, avoid=everything, shape="site").mission)


def test_the_solver_finds_a_key_behind_its_own_lock_and_a_way_that_is_gone():
    mission = game_of("a", hours=4, shape="site").mission
    first, *rest = sorted(mission.site.systems, key=lambda system: system.barrier is None)
    hidden = replace(first, control=replace(first.control, area=first.barrier.beyond), links=())
    unlinked = [replace(each, links=()) for each in rest]
    spoiled = Solver(replace(mission, site=replace(mission.site, systems=(hidden, *unlinked))))
    assert first.id not in [system.id for system in spoiled.ways]
    causes = " ".join(fault.cause for fault in spoiled.faults())
    assert "has 2 of the 3 ways" in causes and "affect each other" in causes and "behind a barrier" in causes


def test_the_plan_has_just_the_areas_and_exits_of_the_key():
    for game in many_sites():
        areas, plan = game.mission.site_areas, read_plan(game.mission.site.plan, SITE_WIDTH, SITE_HEIGHT)
        assert list(areas) == list(range(1, len(areas) + 1)) == list(plan.rooms)
        doors = {(number, other) for number, area in areas.items() for other in area.exits if number < other}
        assert plan.links == doors | {(OUTSIDE, number) for number, area in areas.items() if area.entry}
        assert len({area.name for area in areas.values()}) == len(areas)


def test_a_short_game_has_a_smaller_site():
    for game in many_sites():
        mission, count = game.mission, len(game.mission.site_areas)
        assert 12 <= count <= 18 if mission.hours > 2 else count < 12
        assert len(mission.scenes) == (4 if mission.hours > 3 else 3)
        around = mission.schedule.setup + mission.schedule.pause + mission.schedule.epilogue
        assert around + sum(zone.minutes for zone in mission.scenes) == 60 * mission.hours


def test_every_character_has_a_tie_of_their_own_to_the_place():
    for game in many_sites():
        moments = game.mission.moments
        assert [each.who for each in moments] == [character.id for character in game.characters]
        assert all(f"${{{each.who}" in each.text for each in moments)


@pytest.mark.parametrize("players", [4, *thorough(3, 6)])
def test_sites_play_inside_the_bands(players):
    games = [game_of(seed, players, hours=4, shape="site") for seed in range(SAMPLE["sites"] // 3)]
    figures = mean_figures(expected_figures(game, shipped(), str(n), 20) for n, game in enumerate(games))
    assert list(outside(figures, BANDS)) == []


def test_the_json_gives_zones_as_scenes():
    (mission,) = json_of("roll", "mission", "--seed", "j", "--set", "shape=site", "--set", "location=Mall")
    areas = [area for zone in mission["scenes"] for area in zone["areas"]]
    assert mission["shape"] == "site" and {zone["location"] for zone in mission["scenes"]} == {"Mall"}
    assert ["goal_area" in zone for zone in mission["scenes"]] == [False, False, False, True]
    assert [area["number"] for area in areas] == list(range(1, len(areas) + 1))
    first_zone = mission["scenes"][0]["areas"]
    assert any(number > len(first_zone) for area in first_zone for number in area["exits"])
    assert all(beat["ways"] and beat["area"] for zone in mission["scenes"] for beat in zone["beats"])
    assert "${" not in str(mission)


def test_one_roll_in_three_is_a_site_and_any_shape_can_be_asked_for():
    shapes = Counter(mission["shape"] for mission in json_of("roll", "mission", "-n", 60, "--seed", "n", "--hours", 1))
    assert 12 <= shapes["site"] <= 28
    for shape in ("route", "hub", "siege", "chase"):
        assert game_of("a", hours=2, shape=shape).mission.shape == shape


def test_every_mission_and_location_has_what_a_site_needs():
    hack = shipped()
    assert len(hack.systems) >= 10
    for row in hack.table("missions").rows:
        assert sum(each.mission == row.id for each in hack.objectives_for(row).values()) >= 2
    for row in hack.table("locations").rows:
        site = hack.sites.own(row.key)
        assert sum(len(zone.areas) for zone in site.zones.values()) >= 18 and len(site.zones) >= 4
        assert sum(bool(system.control.text and system.outlet.works) for system in site.systems.values()) >= 4
