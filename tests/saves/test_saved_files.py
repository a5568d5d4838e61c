from pathlib import Path

import pytest
import yaml

from tests.saves.support import FILE, packet, replace_text, saved
from tests.support import json_of, refused, run, text_of


@pytest.fixture
def game():
    """A whole saved game, made without printing."""
    run("roll", "mission", "--seed", "s", "--set", "shape=story", "--save", FILE)
    replace_text("mission:\n", "characters: [{}, {}, {}, {}]\nmission:\n")
    run("reroll", FILE, "cover")
    FILE.write_text(yaml.safe_dump(saved(), allow_unicode=True, sort_keys=False, width=999), encoding="utf-8")
    return saved()


def test_an_edited_name_prints_wherever_the_old_one_stood():
    said = run("oneshot", "--seed", "rename", "--hours", 1, "--players", 2, "--start", "7pm", "-o", "game").stderr
    assert said.endswith("run: breathless oneshot game/oneshot.yaml\n")
    path, documents = Path("game/oneshot.yaml"), [f"game/{name}.pdf" for name in ("packet", "sheets", "screen")]
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    renames = {data["characters"][0]["name"]: "Zenobia Quill", data["mission"]["cast"][0]["name"]: "Ozymandias Vane"}
    before = [text_of(each).lower() for each in documents]
    for old, new in renames.items():
        replace_text(f"name: {old}", f"name: {new}", path)
    edited = path.read_bytes()
    run("oneshot", path, "-o", "game")
    for old_text, new_text in zip(before, (text_of(each).lower() for each in documents), strict=True):
        for old, new in ((old.split()[0].lower(), new.split()[0].lower()) for old, new in renames.items()):
            assert new_text.count(new) == old_text.count(old) - new_text.count(old)
            assert f" {old} " not in new_text
    assert "zenobia" in text_of("game/packet.pdf").lower()
    assert path.read_bytes() == edited
    assert run("reroll", path, "characters.1.habit").stderr.endswith("oneshot game/oneshot.yaml\n")


def test_a_saved_file_prints_the_same_after_the_tables_change(game):
    before = packet()
    Path("other").mkdir()
    Path("other/hack.yaml").write_text("name: Breathless\ntables: {locations: [Reef], missions: [Swim]}")
    assert packet("--hack", "other") == before


def test_a_hand_typed_party_is_completed():
    FILE.write_text("Characters:\n  - Ada Obi\n  - {Name: Bo, occupation: nurse, skills: {sway: D10}}\n")
    text = packet()
    assert "Ada Obi" in text and "Sway d10" in text


@pytest.mark.parametrize(
    ("path", "changed"),
    [
        ("characters.2.occupation", ("characters.2.", "mission.moments.2.")),
        ("characters.2.name", ("characters.2.name",)),
        ("characters.2.skills", ("characters.2.skills", "mission.moments.2.")),
        ("moments.1", ("mission.moments.1.",)),
        ("cast.1", ("mission.cast.1.",)),
        ("scenes.2", ("mission.scenes.2.",)),
        ("scenes.2.map", ("mission.scenes.2.map", "mission.scenes.2.plan")),
        ("mission.plot", ("mission.",)),
    ],
)
def test_reroll_changes_a_part_and_what_depends_on_it_and_nothing_else(game, path, changed):
    for _ in range(2):
        changes = json_of("reroll", FILE, path)
        assert changes and all(change["path"].startswith(changed) for change in changes)
    assert "${" not in packet()


def test_a_rerolled_place_is_renamed_wherever_it_is_mentioned(game):
    old = game["mission"]["scenes"][0]["name"].removeprefix("the ")
    assert old in packet()
    run("reroll", FILE, "scenes.1.location")
    assert old not in packet()


def test_reroll_keeps_edits_and_comments(game):
    replace_text(f"name: {game['characters'][0]['name']}", "name: Mine  # Sam asked for this")
    result = run("reroll", FILE, "characters.1")
    assert "name: Mine  # Sam asked for this" in FILE.read_text(encoding="utf-8")
    assert saved()["characters"][0]["occupation"] != game["characters"][0]["occupation"]
    assert "Kept your edits to characters.1.name" in result.stderr


def test_a_new_adventure_needs_force_to_lose_an_edit(game):
    replace_text(f"title: {game['mission']['title']}", "title: Mine")
    before = FILE.read_bytes()
    assert "--force" in refused("reroll", FILE, "mission")
    assert FILE.read_bytes() == before


def test_a_path_that_is_not_there_gets_a_suggestion(game):
    assert "did you mean `occupation`?" in refused("reroll", FILE, "characters.1.ocupation")
    assert "count from 1 to 4" in refused("reroll", FILE, "characters.0")


def test_hours_and_players_resize_a_saved_game(game):
    text = packet("--hours", 2, "--players", 6)
    assert "Players: 6 · Hours: 2" in text and "| 2:00 | End |" in text
    assert all(each["name"] in text for each in game["characters"])
    assert "has 6 characters" in refused("packet", FILE, "--players", 3)


def test_a_deleted_character_leaves_no_trace(game):
    gone = game["characters"].pop(1)
    FILE.write_text(yaml.safe_dump(game, allow_unicode=True), encoding="utf-8")
    assert gone["name"].split()[0] not in packet()


def test_saving_never_replaces_another_file_without_force():
    FILE.write_text("mine")
    assert "--force" in refused("roll", "party", "--save", FILE)
    assert FILE.read_text() == "mine"
    run("roll", "party", "--save", FILE, "--force")
    assert saved()["format"] == 2
