"""A mistake in a hack's site or objective is named, with its line."""

import pytest

from tests.support import json_of, refused, write_hack

BEAT = "{name: The lid, text: It is stuck., ways: ['Prise it ${check force standard 1}']}"
OBJECTIVE = "objectives: {mine: {mission: 1, titles: [Mine], truth: Lost., goal: Reach it., beats: [" + BEAT + "], %s}}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sites: {Hospital: {systems: {power: {needs: {watter: It needs it.}}}}}", "did you mean `water`?"),
        ("sites: {Hospital: {systems: {tides: {name: Tides}}}}", "the system `tides` has no `control`"),
        ("sites: {Hospital: {systems: {power: {control: {at: [Nowhere]}}}}}", "this site has no area `Nowhere`"),
        ("sites: {Hospital: {systems: {power: {after: 'It shuts ${barrier}.'}}}}", "`barrier`"),
        ("sites: {Hospital: {arrivals: [Dark.]}}", "did you mean `arrival`?"),
        ("systems: {tides: {control: the gate, outlet: the race, meets: {fyre: It hisses.}}}", "did you mean `fire`?"),
        (OBJECTIVE % "meets: {powre: It hums.}", "did you mean `power`?"),
        ("sites: {'1': {arrival: [Dark.]}}", "`1` is never used under that name"),
        (OBJECTIVE % "at: [Hospitl]", "did you mean `Hospital`?"),
    ],
)
def test_it_stops_a_roll(text, words):
    write_hack(f"name: Mine\n{text}", ".")
    said = refused("roll", "mission", "--set", "shape=site", "--strict")
    assert words in said
    assert "hack.yaml:2" in said


def test_a_system_of_two_names_is_enough():
    write_hack("sites: {Hospital: {systems: {power: {control: the treadmill, outlet: the dynamo}}}}", ".")
    (mission,) = json_of("roll", "mission", "--set", "shape=site", "--set", "location=Hospital", "--seed", "s")
    assert "the treadmill" in [system["control"]["name"] for system in mission["site"]["systems"]]


def test_an_objective_may_give_its_missions_number():
    write_hack(OBJECTIVE % "witnesses: [Saw it fall.], choice: 'Win ${problem}.'", ".")
    (mission,) = json_of("roll", "mission", "--set", "plot=mine", "--seed", "s", "--strict")
    assert (mission["mission"], mission["choice"]) == (1, "Win The lid.")
    assert [npc["stake"] for npc in mission["cast"] if "stake" in npc] == ["Saw it fall."]
