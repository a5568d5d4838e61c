"""Files that format 1 wrote or accepted. Never edit them: a later release must open them whole, as they are."""

import json
import shutil
from pathlib import Path

import pytest

import generator
from tests.support import FROZEN, json_of, run, text_of

AS_READ = json.loads((FROZEN / "as-read.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def copies(in_an_empty_folder):
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)


def cut_to(old, new):
    """The new value, less any keys that later releases have added."""
    if isinstance(old, dict):
        return {key: cut_to(value, new[key]) for key, value in old.items()}
    return [cut_to(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


@pytest.mark.parametrize("name", ["oneshot", "party", "mission"])
def test_a_saved_roll_opens_whole(name):
    game = generator.load_game(f"saved/{name}.yaml")
    assert cut_to(AS_READ[name], {"characters": game.characters, "mission": game.mission}) == AS_READ[name]


def test_a_saved_roll_still_rerolls_and_prints():
    changes = json_of("reroll", "saved/oneshot.yaml", "characters.1.habit")
    assert len(changes) == 1 and "# My own note" in Path("saved/oneshot.yaml").read_text(encoding="utf-8")
    run("packet", "saved/oneshot.yaml", "-o", "p.md", "--strict")
    assert AS_READ["oneshot"]["mission"]["title"] in Path("p.md").read_text(encoding="utf-8")


def test_a_saved_event_reprints():
    run("convention", "saved/event.yaml", "--only", 1, "--parts", "divider,sheets", "-o", "t.pdf")
    assert all(word in text_of("t.pdf").lower() for word in ("fogcon", "zoë", "amy", "pressure falling", "knives"))


@pytest.mark.parametrize("hack", AS_READ["tables"])
def test_a_hack_keeps_its_tables(hack):
    tables = {each["name"]: each for each in json_of("tables", "--hack", hack)}
    assert [cut_to(each, tables[each["name"]]) for each in AS_READ["tables"][hack]] == AS_READ["tables"][hack]


def test_a_hack_keeps_its_characters_rules_and_book():
    (one,) = json_of("roll", "character", "--hack", "relit", "--set", "kit=ladderman", "--set", "parish=west")
    assert (one["skills"]["Climb"], one["skills"]["Balance"], one["tracks"]["Gloom"]) == ("d10", "d8", 5)
    assert one["dice"] == {"Loot": "d12", "Flint": "d12", "Luck": "d8"} and 2 <= one["counters"]["Oil"] <= 12
    assert json_of("odds", "--hack", "relit")["check"]["d6"] == {"fail": "1/3", "partial": "1/2", "success": "1/6"}
    run("zine", "--hack", "lamplighters", "-o", "z.pdf", "--strict")
    for words in ("A. Wick", "Keep your Spark", "Walk in pairs", "And lamplighters", "clear all Soot", "Retort house"):
        assert words in text_of("z.pdf")
