"""A saved site follows what someone does to it, and loses nothing that they typed."""

import pytest

from tests.saves.support import FILE, editing, packet, save_game, saved
from tests.support import json_of, refused, run


@pytest.fixture
def mission():
    return save_game("a", fixed={"shape": "site", "location": "Hospital"})["mission"]


def areas_of(mission):
    return [area for zone in mission["scenes"] for area in zone["areas"]]


def now():
    return saved()["mission"]


def settled():
    """The packet, from a run that has nothing to warn of."""
    return packet("--strict")


def test_opening_a_saved_site_changes_nothing(mission):
    before = FILE.read_bytes()
    assert "${" not in settled() and FILE.read_bytes() == before


@pytest.mark.parametrize("number", [1, 7, 14])
def test_one_area_is_rerolled_by_its_number_and_the_rest_stay(mission, number):
    run("reroll", FILE, f"areas.{number}", "--strict")
    before, after = areas_of(mission), areas_of(now())
    assert [old["name"] != new["name"] for old, new in zip(before, after, strict=True)].count(True) == 1
    assert after[number - 1]["exits"] == before[number - 1]["exits"]
    assert now()["site"]["systems"] == mission["site"]["systems"]
    assert f"### {number}. {after[number - 1]['name']}" in settled()


@pytest.mark.parametrize("index", range(4))
def test_one_system_is_rerolled_and_no_word_of_the_old_one_is_left(mission, index):
    old = mission["site"]["systems"][index]
    run("reroll", FILE, f"systems.{old['kind']}", "--strict")
    text, systems = settled(), now()["site"]["systems"]
    assert systems[index]["kind"] != old["kind"]
    assert all(old[part]["text"] not in text and old[part]["name"] not in text for part in ("control", "outlet"))
    assert systems[index]["control"]["text"] in text
    for n, other in enumerate(mission["site"]["systems"]):
        assert n == index or (systems[n]["control"], systems[n]["outlet"]) == (other["control"], other["outlet"])
    assert [area["name"] for area in areas_of(now())] == [area["name"] for area in areas_of(mission)]


@pytest.mark.parametrize("path", ["horde", "way_out", "site.map", "scenes.2", "site", "scenes.1.location", "cast.2"])
def test_any_other_part_is_rerolled(mission, path):
    before = settled()
    assert json_of("reroll", FILE, path, "--strict")
    assert settled() != before or path == "site.map"
    assert now()["plot"] == mission["plot"]


def test_a_renamed_control_is_renamed_everywhere(mission):
    old = mission["site"]["systems"][0]["control"]["name"]
    with editing() as game:
        game["mission"]["site"]["systems"][0]["control"]["name"] = "the big red wheel"
    text = settled()
    assert text.count("big red wheel (") > 3 and f"{old} (" not in text


def test_deleting_an_area_renumbers_the_site_and_what_stands_in_it(mission):
    names = {area["number"]: area["name"] for area in areas_of(mission)}
    controls = [system["control"]["area"] for system in mission["site"]["systems"]]
    doomed = next(area for area in mission["scenes"][0]["areas"] if area["role"] == "side")
    with editing() as game:
        game["mission"]["scenes"][0]["areas"].remove(doomed)
    packet()
    after = {area["number"]: area["name"] for area in areas_of(now())}
    assert list(after) == list(range(1, len(names)))
    for before, system in zip(controls, now()["site"]["systems"], strict=True):
        assert before == doomed["number"] or after[system["control"]["area"]] == names[before]


def test_an_added_area_and_an_added_exit_are_on_the_map(mission):
    with editing() as game:
        zones = game["mission"]["scenes"]
        zones[0]["areas"].append({"name": "Bat roost", "text": "It is full of wings."})
        zones[0]["areas"][0]["exits"].append(zones[2]["areas"][0]["number"])
    assert "It is full of wings." in settled()
    far = now()["scenes"][2]["areas"][0]
    assert 1 in far["exits"] and f"to {far['number']} at" in now()["site"]["plan"][0]
    run("packet", FILE, "-o", "p.pdf", "--compact")


def test_deleting_a_system_takes_all_that_named_it_and_says_what_is_lost(mission):
    doomed = next(system for system in mission["site"]["systems"] if "barrier" in system)
    with editing() as game:
        game["mission"]["site"]["systems"].remove(doomed)
    assert "2 of the 3 ways" in run("packet", FILE, "-o", "p.md").stderr
    assert doomed["control"]["name"] not in packet()


def test_a_shorter_game_gets_a_smaller_site_unless_an_edit_would_be_lost(mission):
    packet("--hours", 2)
    assert len(areas_of(now())) < 12 and now()["site"]["name"] == mission["site"]["name"]
    with editing() as game:
        game["mission"]["scenes"][0]["areas"][0]["text"] = "My own words."
    result = run("packet", FILE, "-o", "p.md", "--hours", 4)
    assert "keeps its" in result.stderr and "--force" in result.stderr
    assert "My own words." in packet() and "| 4:00 | End |" in packet()


@pytest.mark.parametrize("holder", [lambda mission: mission["site"], lambda mission: mission["scenes"][1]])
def test_another_location_is_another_site_for_the_same_objective(mission, holder):
    with editing() as game:
        holder(game["mission"])["location"] = "Sewers"
    settled()
    assert now()["site"]["location"] == "Sewers" and now()["pitch"] == mission["pitch"]
    assert {area["name"] for area in areas_of(now())}.isdisjoint(area["name"] for area in areas_of(mission))


def test_a_new_site_never_takes_an_edit_unasked(mission):
    with editing() as game:
        game["mission"]["site"]["horde"]["text"] = "My own words."
    assert "mission.site.horde.text" in refused("reroll", FILE, "site")
    run("reroll", FILE, "site", "--force")
    assert "My own words." not in settled()


def test_editing_the_shape_turns_a_site_into_a_story_and_back(mission):
    for shape, has_site in (("story", False), ("site", True)):
        with editing() as game:
            game["mission"]["shape"] = shape
        settled()
        assert ("site" in now()) == has_site and now()["mission"] == mission["mission"]


def test_avoiding_a_subject_later_replaces_the_system_that_has_it():
    game = next(
        game
        for seed in "abcdefgh"
        if (game := save_game(seed, fixed={"plot": "the-relief-pallet", "location": "Factory"}))
        and "fire" in [system["kind"] for system in game["mission"]["site"]["systems"]]
    )
    assert "fire and burns" in packet()
    assert "fire and burns" not in packet("--avoid", "fire", "--strict")
    assert "fire" not in [system["kind"] for system in now()["site"]["systems"]]
    assert now()["site"]["name"] == game["mission"]["site"]["name"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (["shape=site", "scenes.2.location=Mall"], "one location"),
        (["shape=site", "location=Mall", "location=Hotel"], "one location"),
        (["shape=site", "plot=one-bowl-over"], "leave out the shape"),
        (["shape=dungeon"], "there is no shape"),
    ],
)
def test_settings_that_cannot_all_hold_are_refused(settings, words):
    assert words in refused("roll", "mission", *(part for each in settings for part in ("--set", each)))
