import re

import pytest

from tests.support import json_of, refused, write_hack


def rolled(tables, count=1):
    write_hack(f"tables:\n{tables}", ".")
    return [each["text"] for each in json_of("roll", "table", "t", "-n", count, "--seed", "s")]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("${tool}${tool}", "AxeAxe"),
        ("Take ${tool|a}. ${tool|plural} rust.", "Take an axe. Axes rust."),
        ("Just a ${tool|lower}", "Just an axe"),
        ("$20 for a Knife (d6)", "$20 for a Knife (d6)"),
        ("Type $${tool}", "Type ${tool}"),
        ("Spend ${Grit}", "Spend Grit"),
        ("${d1+2|words} tins", "three tins"),
    ],
)
def test_references_and_filters(row, said):
    assert rolled(f"  tool: [Axe]\n  t:\n    - {row}\n") == [said]


def test_a_named_value_is_rolled_once():
    for text in rolled("  t:\n    - ${weapons as w}/${w}/${d100 as n}/${n}\n", 30):
        weapon, same_weapon, number, same_number = text.split("/")
        assert (weapon, number) == (same_weapon, same_number)


def test_a_person_keeps_one_name_and_set_of_pronouns():
    texts = rolled("  t:\n    - ${person as p} says ${p.they know} ${p.their} way\n", 60)
    assert {re.sub(r".* says ", "", text) for text in texts} == {
        "she knows her way",
        "he knows his way",
        "they know their way",
    }


def test_unique_draws_and_tags():
    tables = "  c:\n    - {text: a, tags: x}\n    - {text: b, tags: x}\n    - c\n"
    assert set(rolled(tables + "  t:\n    - ${c|tag:x|unique}${c|tag:x|unique}\n", 30)) == {"ab", "ba"}


def test_four_unique_draws_from_three_rows_are_refused():
    write_hack("tables:\n  t: [a, b, c]\n", ".")
    assert "only 3 different rows" in refused("roll", "table", "t", "-n", 4, "--unique")


def test_a_loop_shows_its_chain():
    write_hack('tables:\n  t: ["${u}"]\n  u: ["${t}"]\n', ".")
    assert "t → u → t" in refused("roll", "table", "t")


def test_an_exploding_roll_stops_at_the_limit():
    levels = "".join(f"  t{n}:\n    - {f'${{t{n + 1}}}' * 10}\n" for n in range(8))
    write_hack(f"tables:\n{levels}  t8: [x]\n", ".")
    assert "10,000 expansions" in refused("roll", "table", "t0")
