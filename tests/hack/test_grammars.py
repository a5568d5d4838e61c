"""In a translation, each line is finished with the grammar of the language that it is in."""

import shutil
from pathlib import Path

import pytest

from generator.bundled import GAMES
from generator.game.wording import Wording
from tests.support import hack_of, run, thorough, write_hack

ITALIAN = "name: X\nlanguage: it\n"


def packet_of(*arguments):
    run("packet", *arguments, "-o", "p.md", "--force")
    return Path("p.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", ["a", *thorough(*"bcdefghijkl")])
def test_a_translation_that_has_not_begun_reads_as_its_parent_does(seed):
    write_hack("name: X", "english")
    write_hack(ITALIAN)
    assert packet_of("--hack", "hack", "--seed", seed) == packet_of("--hack", "english", "--seed", seed)


def test_a_saved_game_keeps_the_grammar_of_each_line():
    write_hack(ITALIAN)
    run("roll", "mission", "--hack", "hack", "--seed", "a", "--save", "game.yaml")
    assert "|in:en}" in Path("game.yaml").read_text(encoding="utf-8")
    text = packet_of("game.yaml", "--strict")
    assert "in:en" not in text and "${" not in text


def rolled(table):
    return run("roll", "table", table, "--hack", "hack").stdout


def test_a_row_takes_the_grammar_of_whoever_wrote_it():
    write_hack("tables: {thing: [Apple], theirs: ['Take ${thing|a}, or two ${thing|plural|lower}.']}", "parent")
    own = "tables: {mine: ['Prendi a ${thing|lower}, o ${thing|plural|lower}. ${theirs}']}"
    write_hack(f"{ITALIAN}extends: ../parent\n{own}")
    assert "Prendi a apple, o apple. Take an apple, or two apples." in rolled("mine")


def test_a_copied_line_is_english_until_it_is_changed_and_a_translated_term_takes_no_english_ending():
    write_hack("labels: {name: 'Your ${Item|plural}', notes: 'Your ${Skill|plural}', player: 'A ${Item}'}", "parent")
    labels = "labels: {name: 'Your ${Item|plural}', player: 'Porta a ${Item}'}\nterms: {Skill: Abilità}"
    wording = Wording(hack_of(f"{ITALIAN}extends: ../parent\n{labels}"))
    assert [wording.label(key) for key in ("name", "notes", "player")] == ["Your Items", "Your Abilità", "Porta a Item"]


def lists_grammar(folder="hack"):
    return "\nGrammar (" in run("check", "--hack", folder, "--inherited").output


def test_check_lists_a_grammar_until_the_hack_has_its_own():
    write_hack("name: X\nextends: core")
    assert not lists_grammar()
    write_hack(f"{ITALIAN}extends: core")
    assert lists_grammar()
    shutil.copy(GAMES / "core" / "grammar.yaml", "hack")
    assert lists_grammar()
    Path("hack/grammar.yaml").write_text("definite: il")
    assert not lists_grammar()
    write_hack("name: Y\nextends: ../hack", "child")
    assert lists_grammar("child")
