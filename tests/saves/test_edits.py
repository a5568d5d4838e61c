"""Every edit to a saved game takes effect, or the run says why not."""

import re
from pathlib import Path

import pytest

from tests.saves.support import FILE, editing, packet, replace_text, save_game, saved, sheets
from tests.support import json_of, refused, run, shipped


def scene_ids(game):
    return [scene["id"] for scene in game["mission"]["scenes"]]


def at(game, path):
    for step in path.split("."):
        game = game[int(step) - 1] if isinstance(game, list) else game[step]
    return game


@pytest.mark.parametrize(
    "path",
    [
        "characters.2.name",
        "characters.1.story.secret",
        "characters.3.items.1.name",
        "characters.1.bonds.1.text",
        "mission.title",
        "mission.cast.1.name",
        "mission.district.name",
        "mission.scenes.2.threat",
    ],
)
def test_a_deleted_line_comes_back_different_and_is_saved(path):
    before = at(save_game(), path)
    with editing() as game:
        holder, key = path.rsplit(".", 1)
        del at(game, holder)[key]
    first = packet()
    assert at(saved(), path) != before
    sheets()
    assert packet() == first


def test_a_deleted_line_that_has_no_alternative_says_so():
    twist = save_game()["mission"]["twist"]
    with editing() as game:
        del game["mission"]["twist"]
    assert "nothing else that the deleted mission.twist could be" in run("packet", FILE, "-o", "p.md").stderr
    assert "nothing else that `twist` could be" in refused("reroll", FILE, "twist")
    assert json_of("reroll", FILE, "cover") and saved()["mission"]["twist"] == twist


def test_more_players_in_the_packet_are_on_the_sheets():
    save_game()
    text = packet("--players", 6)
    names = [each["name"] for each in saved()["characters"]]
    assert len(names) == 6 and all(name in text and name in sheets() for name in names)


def test_edited_hours_make_a_game_that_long():
    before = save_game()
    replace_text("  hours: 4\n", "  hours: 2\n")
    text = packet()
    assert "Hours: 2" in text and "| 2:00 | End |" in text
    assert len(scene_ids(saved())) < len(scene_ids(before))


def test_a_change_of_length_keeps_edited_minutes_and_deleted_scenes():
    plot = shipped().plots[save_game()["mission"]["plot"]]
    with editing() as game:
        scenes = game["mission"]["scenes"]
        scenes[0]["minutes"] = 55
        (gone,) = [scene for scene in scenes if plot.scenes[scene["id"]].hours == 3]
        scenes.remove(gone)
    for hours in (5, 3, 2, 6):
        assert f"| {hours}:00 | End |" in packet("--hours", hours)
        assert saved()["mission"]["scenes"][0]["minutes"] == 55 and gone["id"] not in scene_ids(saved())


def test_a_shorter_game_needs_force_to_drop_an_edited_scene():
    save_game(hours=6)
    with editing() as game:
        for scene in game["mission"]["scenes"]:
            scene["goal"] = "Mine."
    assert "--force" in refused("packet", FILE, "-o", "p.md", "--hours", 1)
    assert "| 1:00 | End |" in packet("--hours", 1, "--force")


def test_a_deleted_adventure_is_replaced_by_another_of_the_same_length():
    before = save_game(hours=3)
    with editing() as game:
        del game["mission"]
    assert "Hours: 3" in packet()
    assert saved()["mission"]["mission"] != before["mission"]["mission"]
    assert saved()["characters"] == before["characters"]


@pytest.mark.parametrize(("key", "value"), [("plot", "red-watch"), ("mission", 11)])
def test_an_edited_plot_or_mission_is_played(key, value):
    save_game()
    with editing() as game:
        game["mission"][key] = value
    assert "The district is going up in flames" in packet()
    assert saved()["mission"][key] == value


@pytest.mark.parametrize(
    ("holder", "key", "value", "fix"),
    [
        ("characters.1", "secret", "I did it.", "under `story:`"),
        ("characters.1", "harm", 2, "under `tracks:`"),
        ("characters.1.bonds.1", "with", "pc9", "pc1"),
        ("mission.scenes.1", "who", "curier", "there is no cast member"),
        ("mission.scenes.1", "handout", "nothing", "there is no handout"),
        ("mission.scenes.1", "weather", "Rain", "under `notes:`"),
    ],
)
def test_what_cannot_print_is_a_located_problem(holder, key, value, fix):
    save_game()
    with editing() as game:
        at(game, holder)[key] = value
    said = refused("packet", FILE, "-o", "p.md", "--strict")
    line = int(re.search(r"game\.yaml:(\d+):", said)[1])
    assert f"{key}: {value}" in FILE.read_text(encoding="utf-8").splitlines()[line - 1] and fix in said


def test_a_line_that_no_page_has_a_place_for_is_a_located_problem():
    save_game(hours=1, players=1)
    with editing() as game:
        game["mission"]["scenes"][-1]["cut"] = "Say this instead."
    assert re.search(r"yaml:\d+.*place for mission.scenes.\d.cut", refused("packet", FILE, "--strict"))


def test_a_typed_warning_prints_and_notes_stay_free():
    save_game()
    with editing() as game:
        game["mission"]["scenes"][0]["warnings"] = ["clowns"]
        game["characters"][0]["notes"] = {"diet": "No nuts"}
    assert "; clowns." in packet("--strict")
    run("reroll", FILE, "characters.1")
    assert saved()["characters"][0]["notes"] == {"diet": "No nuts"}


def test_what_depended_on_an_edited_location_follows_unless_it_is_edited_too():
    old = save_game()["mission"]["scenes"][1]
    with editing() as game:
        game["mission"]["scenes"][1] |= {"location": "Sewers", "shelter": "Behind my own door."}
    text = packet()
    new, sewers = saved()["mission"]["scenes"][1], shipped().places["sewers"]
    assert new["name"] in sewers.names and new["areas"][0]["name"] in sewers.areas
    assert old["name"].removeprefix("the ") not in text and "Behind my own door." in text
    assert packet() == text


def test_one_edited_area_stays_when_its_scene_moves():
    save_game()
    with editing() as game:
        game["mission"]["scenes"][1]["location"] = "Sewers"
        game["mission"]["scenes"][1]["areas"][2]["text"] = "My room."
    assert "My room." in packet()
    assert saved()["mission"]["scenes"][1]["areas"][0]["name"] in shipped().places["sewers"].areas


def test_edited_pronouns_keep_the_name():
    before = save_game()["characters"][0]
    with editing() as game:
        game["characters"][0]["pronouns"] = "xe/xem/xyr/xyrs/xemself"
    assert f"{before['name']} (xe/xem" in packet()


@pytest.mark.parametrize("seed", "abcdef")
def test_a_typed_character_gets_a_moment_that_suits_them(seed):
    before = save_game(seed)
    best = next(skill for skill, die in before["characters"][1]["skills"].items() if die == "d10")
    with editing() as game:
        game["characters"][1] = {"name": "Bo Okoro", "skills": {best: "d4"}}
    packet()
    after = saved()
    moment = next(each for each in after["mission"]["moments"] if each["who"] == "pc2")
    assert moment["text"] != before["mission"]["moments"][1]["text"] or "scene" not in moment
    assert after["characters"][1]["skills"][best] == "d4"


def test_a_newcomer_takes_the_empty_seat_and_only_neighbours_are_reprinted():
    save_game(players=6)
    run("sheet", FILE, "-o", "sheets.pdf")
    with editing() as game:
        gone = game["characters"].pop(2)
    result = json_of("sheet", FILE, "-n", 6, "-o", "sheets.pdf")
    assert result["changed_pages"] == {"sheets.pdf": [2, 3, 4]}
    assert saved()["characters"][2]["name"] != gone["name"]
    assert "sheets.pdf: no page has changed" in run("sheet", FILE, "-o", "sheets.pdf").stderr


@pytest.mark.parametrize(
    "path",
    [
        "scenes.1.complications.1",
        "scenes.2.complications.1",
        "scenes.2.complications",
        "scenes.2.areas.3",
        "scenes.2.threat.weakness",
        "scenes.2.name",
        "district.streets.2",
        "district.landmarks.1",
        "cast.1.manner",
        "things.1.name",
        "replacement.story.habit",
        "characters.1.bonds.1.question",
        "characters.1.items.1",
        "characters.1.pronouns",
        "title",
    ],
)
def test_any_line_from_a_pool_can_be_rerolled(path):
    full = path if path.startswith("characters") else f"mission.{path}"
    before = save_game()
    changes = json_of("reroll", FILE, path)
    assert changes and at(saved(), full) != at(before, full)
    if path.endswith("complications.1"):
        assert at(saved(), full[:-2])[1:] == at(before, full[:-2])[1:]


def test_a_party_file_stays_a_party_and_a_typed_file_stays_as_typed():
    run("roll", "party", "--seed", "s", "--save", FILE)
    before = FILE.read_bytes()
    assert "this adventure is not saved" in run("packet", FILE, "-o", "p.md").stderr
    assert FILE.read_bytes() == before
    Path("typed.yaml").write_text("characters: [Ada Obi]")
    assert "left as you typed it" in run("sheet", "typed.yaml", "-o", "s.md").stderr
    assert Path("typed.yaml").read_text() == "characters: [Ada Obi]"


def test_strangers_are_rolled_for_a_file_that_asks_for_them():
    save_game()
    with editing() as game:
        game["mission"]["bystanders"] = [{}]
    text = packet()
    (before,) = saved()["mission"]["bystanders"]
    run("reroll", FILE, "bystanders.1")
    assert before["name"] in text and saved()["mission"]["bystanders"][0]["name"] != before["name"]


@pytest.mark.parametrize("seed", "abcdef")
def test_beats_stay_on_their_routes_when_an_exit_is_added(seed):
    save_game(seed)
    with editing() as game:
        for scene in game["mission"]["scenes"]:
            scene["areas"][0]["exits"] = sorted({*scene["areas"][0]["exits"], len(scene["areas"]) - 1})
    packet()
    for scene in saved()["mission"]["scenes"]:
        for route in scene["routes"]:
            met = [beat for beat in scene["beats"] if beat.get("route", route["name"]) == route["name"]]
            assert {beat["area"] for beat in met} <= set(route["areas"])
