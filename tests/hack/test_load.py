import json
import re
from pathlib import Path

import pytest

from tests.support import SALT_LUNG, json_of, process, refused, run, text_of, write_hack


def test_salt_lung_makes_a_oneshot_for_five_in_its_own_words():
    run("oneshot", "--hack", write_hack(SALT_LUNG), "--players", 5, "--seed", "salt", "-o", "game", "--strict")
    for name in ("packet", "sheets", "screen"):
        text = text_of(f"game/{name}.pdf")
        assert not re.findall(r"(?i)\b(?:grit|harm|bash|dash|sneak|shoot|think|sway)\b", text)
        assert "pressure" in text.lower() and "haul" in text.lower()


def test_salt_lung_characters():
    for each in json_of("roll", "party", "--hack", write_hack(SALT_LUNG), "--players", 5):
        assert list(each["skills"]) == ["Haul", "Swim", "Patch"]
        assert sorted(each["skills"].values()) == ["d4", "d6", "d8"]
        assert (each["dice"], each["tracks"]) == ({"Loot": "d12", "Nerve": "d12"}, {"Pressure": 4})
        assert each["occupation"] in ("Diver", "Welder", "Cook", "Pilot")


def test_a_track_may_go_by_its_new_name():
    (character,) = json_of("roll", "character", "--hack", write_hack(SALT_LUNG.replace("{Harm: 4}", "{pressure: 3}")))
    assert character["tracks"] == {"Pressure": 3}


def test_the_nearest_hack_above_the_working_folder_is_the_default(monkeypatch):
    (write_hack(SALT_LUNG) / "deep").mkdir()
    monkeypatch.chdir("hack/deep")
    assert "Haul" in json_of("roll", "character")[0]["skills"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_rolls_the_same(encoding):
    clean = json_of("roll", "party", "--hack", write_hack(SALT_LUNG), "--seed", "s")
    Path("hack/hack.yaml").write_text(SALT_LUNG, encoding=encoding, newline="\r\n")
    assert json_of("roll", "party", "--hack", "hack", "--seed", "s") == clean


def test_a_legacy_encoding_names_the_option():
    (write_hack("") / "hack.yaml").write_bytes("tables: {occupations: [Söldner]}".encode("windows-1252"))
    assert "--encoding" in refused("roll", "character", "--hack", "hack")
    assert json_of("roll", "character", "--hack", "hack", "--encoding", "windows-1252")[0]["occupation"] == "Söldner"


def test_every_problem_is_reported_at_once_with_its_place_and_fix():
    text = "name: Faulty\nskils: [A]\ntables:\n  loot:\n    - ${wepons|a}\n  odd:\n    die: d4\n    rows: [a]\n"
    said = refused("roll", "character", "--hack", write_hack(text))
    assert "hack.yaml:2:1" in said and "did you mean `skills`?" in said
    assert "hack.yaml:5:7" in said and "- ${wepons|a}" in said and "did you mean `weapons`?" in said
    assert "hack.yaml:7:10" in said


def test_hacks_that_extend_each_other_are_refused():
    write_hack("extends: ../b", "a")
    write_hack("extends: ../a", "b")
    assert "a → b → a" in refused("tables", "--hack", "a")


def test_a_later_format_asks_for_an_upgrade():
    assert "upgrade" in refused("tables", "--hack", write_hack("format: 3"))


@pytest.mark.parametrize("line", ["", "format: 1", "format: 2"])
def test_each_format_so_far_is_read(line):
    assert "no errors" in run("check", write_hack(f"name: Mine\n{line}")).stdout


@pytest.mark.parametrize("path", ["~nouser/x", "x" * 5_000, "loop/x", "a\0b"], ids=["user", "long", "loop", "null"])
def test_a_path_that_leads_nowhere_gets_a_plain_error(path):
    Path("loop").symlink_to("loop")
    assert path[:9] in refused("roll", "character", "--hack", path)
    assert path[:9] in refused("check", path)
    assert "hack.yaml:1:10: error" in refused("check", write_hack(f"extends: {json.dumps(path)}"))
    assert "there is no theme" in refused("check", write_hack(f"theme: {json.dumps(path)}"))


def test_loading_a_shipped_game_builds_only_the_model_of_its_settings():
    script = """
from generator.bundled import GAMES
from generator.errors import Report
from generator.hack.load import load_hack
from generator.yaml.models import Model

def built(model):
    own = [model.__name__] if model.__pydantic_complete__ else []
    return own + [name for child in model.__subclasses__() for name in built(child)]

load_hack(GAMES / "below-stairs", Report())
print(*built(Model))
"""
    assert process("-c", script).stdout.split() == ["Settings"]


def test_a_file_past_the_size_limit_is_refused():
    assert "5 MB" in refused("tables", "--hack", write_hack("#" * 5_000_001))


def test_replaced_locations_and_missions_get_a_site():
    write_hack("tables:\n  locations: [Reef, Wreck, Trench]\n  missions: [The pump has stopped.]\n", ".")
    run("packet", "--seed", "s", "-o", "p.pdf", "--strict")
    text = text_of("p.pdf")
    (mission,) = json_of("roll", "mission", "--seed", "s")
    (location,) = {scene["location"] for scene in mission["scenes"]}
    assert mission["shape"] == "site" and location in ("Reef", "Wreck", "Trench")
    assert "The pump has stopped." in text and location.lower() in text.lower()


def test_a_rule_that_the_hack_lacks_is_never_mentioned():
    write_hack("without: [Grit, Position, Loot, Stressed]", ".")
    run("oneshot", "--seed", "s", "-o", "game", "--strict")
    for name in ("packet", "sheets", "screen"):
        assert not re.findall(r"(?i)\b(?:grit|position|loot|stressed)\b", text_of(f"game/{name}.pdf"))
