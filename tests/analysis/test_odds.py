from fractions import Fraction

import pytest

from tests.support import json_of, pages_of, run, text_of, write_hack


def triples(table):
    return {name: tuple(odds.values()) for name, odds in table.items()}


def test_the_known_answers():
    odds = json_of("odds")
    assert triples(odds["check"]) == {
        "d4": ("1/2", "1/2", "0"),
        "d6": ("1/3", "1/3", "1/3"),
        "d8": ("1/4", "1/4", "1/2"),
        "d10": ("1/5", "1/5", "3/5"),
        "d12": ("1/6", "1/6", "2/3"),
    }
    assert odds["item_uses"] == {"d4": "2", "d6": "4", "d8": "6", "d10": "8", "d12": "10"}
    helped = triples(odds["help"])
    assert [helped[pair] for pair in ("d10+d6", "d8+d8", "d12+d4")] == [
        ("1/15", "1/5", "11/15"),
        ("1/16", "3/16", "3/4"),
        ("1/12", "1/4", "2/3"),
    ]
    assert odds["position"]["good"]["d12"] == odds["position"]["good"]["d10"] == odds["grit"]["Grit"]
    assert [each["success"] for each in odds["decay"]["d10"]] == ["3/5", "1/2", "1/3", "0", "0", "0"]
    assert odds["loot"]["d6"]["a d6"] == "1/3" and "push" not in odds


@pytest.mark.parametrize(
    ("success", "means"), [(4, [2.6170, 3.2341, 3.7023, 4.0648, 4.3553]), (5, [5.7285, 7.0927, 7.9801, 8.6225, 9.1255])]
)
def test_the_breath_pool_runs_out_as_known(success, means):
    write_hack(f"extends: breath-pool\nmechanics: {{pool: {{success: {success}}}}}", ".")
    pool = json_of("odds")["pool"]
    assert list(pool["rolls_until_out"].values()) == means
    assert pool["after_each_roll"][0]["sizes"]["0"] == round(((7 - success) / 6) ** 3, 4)


def test_classic_items_and_pushing():
    classic = json_of("odds", "--hack", "classic")
    assert classic["item_uses"]["d10"] == "3" and "position" not in classic
    pushing = json_of("odds", "--hack", "below-stairs")
    assert pushing["push"]["d8"] == pushing["help"]["d8+d8"]
    # Half the time the d8 was not pushed, and is still a d8.
    assert Fraction(pushing["decay"]["d8"][1]["success"]) == (Fraction(3, 4) + Fraction(5, 9)) / 2


def test_the_printed_rules_and_the_screens_odds_follow_the_mechanics():
    write_hack("mechanics: {partial: 4, success: 7}", ".")
    assert tuple(json_of("odds")["check"]["d8"].values()) == ("3/8", "3/8", "1/4")
    run("screen", "-o", "s.pdf", "--strict")
    text = text_of("s.pdf")
    assert "1–3" in text and "7+" in text and "5+" not in text and "1–2 Trouble" not in text
    assert "Succeed 0% 0% 25% 40% 50%" in pages_of("s.pdf")[0]


@pytest.mark.parametrize("command", [("odds",), ("playtest", "-n", 50, "--against", "classic")])
def test_a_report_prints_what_the_terminal_shows(command):
    said = run(*command, "--hack", "below-stairs", "-o", "r.pdf", "--strict").stdout
    assert all(word in text_of("r.pdf") for word in said.splitlines()[5].split())
