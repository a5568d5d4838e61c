"""A saved scene's routes and floor plan follow what someone does to its areas."""

import shutil
from itertools import pairwise

import pytest

import generator
from generator.game.plans import OUTSIDE, read_plan
from tests.saves.support import FILE, editing, packet, save_game, saved
from tests.support import FROZEN, refused, run


@pytest.fixture(autouse=True)
def game(in_an_empty_folder):
    return save_game("a", hours=4)


def second_scene(game):
    return game["mission"]["scenes"][1]


def opened():
    """The second scene as it now prints, which must agree with itself."""
    scene = generator.load_game(FILE).mission["scenes"][1]
    assert_agrees(scene)
    return scene


def assert_agrees(scene):
    areas = dict(enumerate(scene["areas"], 1))
    assert [area["number"] for area in areas.values()] == list(areas)
    exits = {(number, other) for number, area in areas.items() for other in area["exits"]}
    assert exits == {(other, number) for number, other in exits}
    entries = {(OUTSIDE, number) for number, area in areas.items() if area["entry"]}
    plan = read_plan(scene["plan"])
    assert plan.links == {(one, other) for one, other in exits if one < other} | entries
    assert list(plan.rooms) == list(areas)
    for route in scene["routes"]:
        assert set(pairwise(route["areas"])) <= exits and route["areas"][-1] == scene["goal_area"]


def test_rerolling_a_map_changes_only_the_plan(game):
    run("reroll", FILE, "scenes.2.map")
    before, after = second_scene(game), second_scene(saved())
    assert {key for key in before if before[key] != after[key]} == {"map", "plan"}
    assert_agrees(after)


def test_an_exit_typed_on_one_side_opens_both_ways():
    with editing() as game:
        scene = second_scene(game)
        scene["areas"][0]["exits"].append(scene["goal_area"])
    scene = opened()
    assert 1 in scene["areas"][-1]["exits"]
    assert (1, scene["goal_area"]) in read_plan(scene["plan"]).links


def test_an_exit_taken_from_one_side_closes_both_ways():
    with editing() as game:
        scene = second_scene(game)
        closed = scene["routes"][0]["areas"][-2]
        scene["areas"][-1]["exits"].remove(closed)
    scene = opened()
    assert scene["goal_area"] not in scene["areas"][closed - 1]["exits"]


def test_a_new_way_in_and_a_new_goal_are_honoured():
    with editing() as game:
        scene = second_scene(game)
        scene["areas"][-1]["entry"], scene["goal_area"] = True, 2
    scene = opened()
    assert scene["areas"][-1]["entry"] and scene["goal_area"] == 2


def test_an_exit_to_nowhere_is_refused_at_its_area():
    with editing() as game:
        area = second_scene(game)["areas"][0]
        area["exits"].append(12)
    problem = refused("packet", FILE, "-o", "packet.md")
    assert "game.yaml:" in problem and area["name"] in problem and "exit to area 12" in problem


def test_an_area_that_is_cut_off_prints_with_a_warning():
    with editing() as game:
        second_scene(game)["areas"][-1]["exits"] = []
    assert "cannot be reached" in run("packet", FILE, "-o", "packet.md").stderr


@pytest.mark.parametrize("place", [0, 1, 2, -1])
def test_deleting_an_area_leaves_the_rest_joined(place):
    with editing() as game:
        areas = second_scene(game)["areas"]
        del areas[place]
    assert "warning" not in run("packet", FILE, "-o", "packet.md").stderr
    scene = opened()
    assert [(area["name"], area.get("find")) for area in scene["areas"]] == [(a["name"], a.get("find")) for a in areas]
    assert all(1 <= beat["area"] <= len(areas) for beat in scene["beats"])


def test_an_added_area_gets_a_number_a_door_and_a_room():
    with editing() as game:
        areas = second_scene(game)["areas"]
        goal = areas[-1]["name"]
        areas.insert(2, {"name": "Coal hole", "text": "It is very dark."})
    scene = opened()
    assert scene["areas"][2]["exits"] == [2] and scene["areas"][scene["goal_area"] - 1]["name"] == goal
    assert "Coal hole" in packet()


@pytest.mark.parametrize("count", range(1, 10))
def test_areas_typed_as_bare_names_get_a_map(count):
    names = [f"Cellar {letter}" for letter in "abcdefghi"[:count]]
    with editing() as game:
        second_scene(game)["areas"] = names
    scene = opened()
    assert [area["name"] for area in scene["areas"]] == names and scene["goal_area"] == count
    first, second = (route["areas"] for route in scene["routes"])
    assert first[0] == 1 and (first != second) == (count >= 4)


@pytest.mark.parametrize(
    "spoiled", ["a big room", ["room 1 at 0 0 999 5"], ["room 1 at 9 9 60 60; door to 7 at 1 1 1 9"]]
)
def test_a_spoiled_plan_is_made_again(spoiled, game):
    with editing() as edited:
        second_scene(edited)["plan"] = spoiled
    assert "`plan` cannot be read" in run("packet", FILE, "-o", "packet.md").stderr
    assert opened()["plan"] == second_scene(game)["plan"]


def test_a_format_1_file_keeps_its_areas_and_gains_maps():
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    before = saved("saved/oneshot.yaml")["mission"]["scenes"]
    after = generator.load_game("saved/oneshot.yaml").mission["scenes"]
    for old, new in zip(before, after, strict=True):
        assert [area["name"] for area in new["areas"]] == [area["name"] for area in old["areas"]]
        assert_agrees(new)


def test_an_open_front_takes_a_door_away_and_gives_it_back(game):
    before = read_plan(second_scene(game)["plan"])
    indoors = [area for area in second_scene(game)["areas"][2:-1] if not (area["entry"] or area.get("outdoor"))]
    number = next(area["number"] for area in indoors if "front" not in area)
    with editing() as edited:
        second_scene(edited)["areas"][number - 1]["front"] = "open"
    scene = opened()
    plan = read_plan(scene["plan"])
    (front,) = [each for each in plan.fronts if each.area == number]
    assert front.kind == "open" and front.beyond in scene["areas"][number - 1]["exits"]
    assert [each.kind for each in before.openings if front.box.holds(each.box)] == ["door"]
    assert [each.kind for each in plan.openings if front.box.holds(each.box)] == ["gap"]
    assert plan.rooms == before.rooms

    with editing() as edited:
        second_scene(edited)["plan"] = scene["plan"]
        del second_scene(edited)["areas"][number - 1]["front"]
    assert opened()["plan"] == second_scene(game)["plan"]


def test_unknown_furniture_is_refused_at_its_line():
    with editing() as edited:
        second_scene(edited)["areas"][0]["furniture"] = ["Beds", "pianno"]
    line = FILE.read_text(encoding="utf-8").split("pianno")[0].count("\n") + 1
    said = refused("packet", FILE, "-o", "p.md")
    assert f"game.yaml:{line}:" in said and "did you mean `piano`?" in said
