"""A hack can do without a parent's rule, table or language, and lose nothing else by it."""

import pytest

from generator.game.wording import Wording
from tests.support import hack_of, json_of, refused, run, shipped, write_hack

ITALIAN = """\
language: it
grammar: {definite: il, indefinite: {un: [a], uno: [z, st]}}
tables: {posti: [Ospedale], frase: ["${posti|a}"]}
"""


@pytest.mark.parametrize(
    "settings",
    [
        "skills: [Bite, Claw, Howl]\nwithout: [bite]",
        "skills: [Bite, Claw, Howl]\nwithout: [Bite]",
        "skills: [bite, claw, howl]\nwithout: [bite]",
        "terms: {Bash: Bite}\nwithout: [bite]",
        "tracks: {Bite: 3}\nwithout: [bite]",
        "extends: below-stairs\ncounters: {Bite: 3}",
    ],
)
def test_a_rule_goes_and_its_namesake_stays(settings):
    hack = hack_of(settings)
    assert "bite" not in hack.settings.rules
    parts = [*hack.settings.skills, *hack.settings.tracks, *hack.settings.counters]
    assert "bite" in [Wording(hack).plain("${" + key + "}").lower() for key in parts]


def test_a_term_in_lower_case_still_goes_with_its_rule():
    hack = hack_of("without: [grit, Items]")
    assert "Grit" not in hack.settings.dice and not hack.settings.slots


def test_a_skill_alone_is_still_refused():
    write_hack("without: [bash]")
    assert "`bash` is a skill" in refused("check", "hack")


def test_with_no_weapons_characters_start_with_core_s_gear():
    hack = hack_of("tables: {weapons: {remove: all}, long-range-weapons: {remove: all}}")
    gear = [row.text for row in shipped("core").table("starting-items").rows]
    assert [row.text for row in hack.table("starting-items").rows] == gear
    assert json_of("roll", "character", "--hack", "hack")[0]["items"][0]["name"]


def test_a_table_that_only_leads_to_a_removed_one_goes_too():
    write_hack("tables: {pets: [Cat], gifts: ['${pets}'], finds: ['${gifts}', Coin]}", "parent")
    hack = hack_of("extends: ../parent\ntables: {pets: {remove: all}}")
    assert not hack.has_table("gifts")
    assert [row.text for row in hack.table("finds").rows] == ["Coin"]


@pytest.mark.parametrize("table", ["starting-items", "habits"])
def test_removing_a_table_that_is_needed_is_reported_at_the_hack_s_own_line(table):
    write_hack(f"name: Mine\ntables:\n  {table}: {{remove: all}}")
    said = refused("roll", "character", "--hack", "hack")
    assert "hack.yaml:3:3" in said and f"give `{table}` rows of your own" in said
    assert "core" not in said


def test_another_language_inherits_no_english_grammar():
    grammar = hack_of(ITALIAN).grammar
    assert [grammar.apply("a", word) for word in ("Ospedale", "Zaino", "SUV")] == ["un ospedale", "uno zaino", "un SUV"]
    assert (grammar.plural("città"), grammar.number(3)) == ("città", "3")
    assert grammar.about("Ada", "lei", "they") == "Ada"
    assert json_of("roll", "character", "--hack", "hack")[0]["name"]


@pytest.mark.parametrize(
    ("language", "phrase"), [("", "un ospedale"), ("it-CH", "un ospedale"), ("en-US", "an ospedale")]
)
def test_a_hack_inherits_the_grammar_of_its_own_language(language, phrase):
    write_hack(ITALIAN, "parent")
    assert hack_of(f"extends: ../parent\nlanguage: {language}").grammar.apply("a", "Ospedale") == phrase


def test_changing_a_modified_table_warns_that_its_odds_change():
    write_hack("tables: {camp: {die: d4, modified: true, rows: {1-4: Quiet, 5+: A raid}}}", "parent")
    write_hack("extends: ../parent\ntables: {camp: {add: [Rain]}}", "child")
    assert "only a modifier reached" in run("tables", "camp", "--hack", "child").stderr
