"""Hacks of our own, in the shapes that published ones take."""

import re
from pathlib import Path

import pytest
import yaml

from generator.bundled import GAMES
from tests.support import json_of, pages_of, refused, run, text_of, thorough, write_hack

SHAPES = {
    "seventh-skill": """
        without: [Items, Loot, Grit]
        tracks: {Spark: {size: 1, note: Use it once a breath.}}
        kits:
          Hacker: {skills: {Splice: d10}, rules: {Backdoor: Any door is yours once.}}
          Pilot: {skills: {Fly: {die: d10, words: "soar, land"}}}
    """,
    "counters": """
        skills: [Dig, Haggle, Endure]
        without: [Harm, Vulnerable]
        counters: {Health: 12, Coins: 2d6}
        kits:
          Delver:
            counters: {Health: +2}
            items: [Pick, {name: Lamp, die: d6}]
            rules: {Stonesense: You always know which way is down., Stubborn: "Ignore one ${Consequence} a day."}
            questions: [Who did you leave below?, What do you owe?]
    """,
    "rolled-track": """
        spread: [d8, d6, d4]
        tracks: {Harm: 1d4+2}
        kits: {Heir: {items: [{name: Old sword, die: d8, lasting: true}]}}
    """,
    "four-tracks": """
        skills: {Trek: walk far, Talk: make friends}
        spread: [d10]
        tracks:
          Harm: {size: 4, table: hurts}
          Hunger: {size: 3, table: hurts}
          Cold: {size: 6, table: hurts}
          Doubt: {size: 8, table: omens}
        fields: {beast: {table: beasts, label: Your beast}}
        tables:
          hurts: [Blisters, A cough]
          omens: ["${hurts}", "${beasts}"]
          part: [horned, blind, gentle, vast, quick]
          beasts:
            - A ${part|unique}, ${part|unique}, ${part|unique}, ${part|unique} and ${part|unique} thing
    """,
    "two-picks": """
        skills: [Alpha, Beta, Gamma, Delta, Epsilon, Zeta, Eta, Theta, Iota, Kappa]
        terms: {Grit: Will, Harm: Static, Loot: Scan, Item: App, Stressed: Buggy, Check: Ping, Skill: Routine,
                Consequence: Fault, Position: Signal, Vulnerable: Frozen, Catch Your Breath: Reboot,
                Safe Rest: Sleep Mode}
        picks:
          Model: {Tower: {tracks: {Harm: +1}}, Tablet: {skills: {Alpha: +1}, dice: {Loot: -1}}}
          Owner: {Student: {skills: {Beta: +1}}, Banker: {dice: {Scan: -1}}}
    """,
}


def characters(shape, *options):
    return json_of("roll", "character", "-n", 40, "--hack", write_hack(SHAPES[shape]), "--seed", "s", *options)


@pytest.mark.parametrize("shape", ["seventh-skill", "two-picks", *thorough("counters", "rolled-track", "four-tracks")])
def test_each_shape_prints_every_document_without_a_warning(shape):
    options = ("--hack", write_hack(SHAPES[shape]), "--seed", "s", "--strict")
    run("oneshot", "--hours", 1, "-o", ".", *options)
    run("cards", "oneshot.yaml", "-o", "cards.pdf", *options)
    run("sheet", "--blank", "-o", "blank.pdf", "--hack", "hack", "--strict")
    party = yaml.safe_load(Path("oneshot.yaml").read_text(encoding="utf-8"))["characters"]
    for character, page in zip(party, pages_of("sheets.pdf"), strict=True):
        for name in (*character["skills"], *character["tracks"], *character.get("counters", ())):
            assert name.upper() in page and name.lower() in text_of("screen.pdf").lower()
    gone = {
        "seventh-skill": "items?|loot|grit",
        "counters": "harm",
        "two-picks": "grit|harm|loot|stressed|checks?|skills?",
    }
    for name in ("sheets", "screen", "packet", "cards", "blank") if shape in gone else ():
        assert not re.findall(rf"(?i)\b(?:{gone[shape]})\b", text_of(f"{name}.pdf"))


def test_a_kit_adds_a_seventh_skill_and_leaves_the_spread():
    for each in characters("seventh-skill", "--set", "kit=pilot"):
        assert each["skills"].pop("Fly") == "d10" and not each["items"] and not each["dice"]
        assert sorted(each["skills"].values()) == ["d10", "d4", "d4", "d4", "d6", "d8"]


def test_rolled_tracks_and_counters():
    assert {each["tracks"]["Harm"] for each in characters("rolled-track")} == {3, 4, 5, 6}
    assert all(
        each["counters"]["Health"] == 14 and 2 <= each["counters"]["Coins"] <= 12 for each in characters("counters")
    )


def test_two_picks_add_up_and_are_applied_only_once():
    for each in characters("two-picks", "--set", "model=tablet", "--set", "owner=banker", "--save", "c.yaml"):
        assert each["dice"]["Scan"] == "d8" and each["skills"]["Alpha"] != "d4" and each["tracks"] == {"Static": 5}
    before = yaml.safe_load(Path("c.yaml").read_text(encoding="utf-8"))["characters"]
    run("reroll", "c.yaml", "characters.1.model")
    first, *rest = yaml.safe_load(Path("c.yaml").read_text(encoding="utf-8"))["characters"]
    assert rest == before[1:] and (first["picks"]["Model"], first["tracks"]) == ("Tower", {"Static": 6})


def test_a_party_has_different_kits_and_each_has_a_playbook():
    assert (
        len({each["picks"]["Post"] for each in json_of("roll", "party", "--hack", "below-stairs", "--players", 5)}) == 5
    )
    run("sheet", "--blank", "--hack", "below-stairs", "--set", "kit=cook", "-o", "b.pdf", "--strict")
    sheet, tables = pages_of("b.pdf")
    assert "Rolling pin" in sheet and "Something on a tray" in sheet and "Which dish" in sheet and "d8, d6" in sheet
    assert "A pie that ended a feud" in tables
    assert "did you mean `Cook`?" in refused("sheet", "--blank", "--hack", "below-stairs", "--set", "post=cok")


def test_extends_chains_replace_add_and_remove():
    write_hack("terms: {Grit: Nerve}\ntables: {pets: [Cat, Dog], weapons: {replace: [Axe]}}", "a")
    write_hack(
        "extends: ../a\nterms: {Nerve: Pluck}\ntables:\n"
        "  pets: {add: [Eel], remove: dog}\n  long-range-weapons: {remove: all}",
        "b",
    )
    tables = {each["name"]: [row["text"] for row in each["rows"]] for each in json_of("tables", "--hack", "b")}
    assert (tables["pets"], tables["starting-items"]) == (
        ["Cat", "Eel"],
        ["[Weapons]"],
    ) and "long-range-weapons" not in tables
    assert "Pluck" in json_of("roll", "character", "--hack", "b")[0]["dice"]


@pytest.mark.parametrize("game", ["below-stairs", *thorough("classic", "breath-pool")])
def test_each_shipped_game_prints_in_its_own_words(game):
    run("oneshot", "--hack", game, "--seed", "s", "--hours", 2, "--players", 5, "-o", ".", "--strict")
    sheets, screen, packet = (
        text_of(f"{name}.pdf").replace("Adapted from Breathless", "") for name in ("sheets", "screen", "packet")
    )
    wanted, unwanted = {
        "classic": (["Stunt", "Stress", "med kit"], "grit|harm|position|stressed"),
        "breath-pool": (["Second wind", "short rest", "pool"], "stunt"),
        "below-stairs": (
            ["Rise to It", "Suspicion"],
            "breathless|zombies?|the dead|infect\\w*|bites?|survivors?|harm|grit|corpses?",
        ),
    }[game]
    assert all(word.lower() in text.lower() for word in wanted for text in (sheets, screen))
    assert not re.findall(rf"(?i)\b(?:{unwanted})\b", sheets + screen + packet)


def cyrillic(value):
    """Every Latin letter outside a reference, turned into a Cyrillic one."""
    if isinstance(value, dict):
        return {key: item if key == "topic" or item is True else cyrillic(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(cyrillic, value))
    letters = str.maketrans(dict(zip("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопкрстувшжыз", strict=True)))
    return re.sub(
        r"\$\{[^}?]*[}?]|[A-Za-z]", lambda m: m[0] if "$" in m[0] else m[0].lower().translate(letters), str(value)
    )


def test_a_translation_leaves_no_english_on_the_page():
    source = {
        name: yaml.safe_load((GAMES / f"core/{name}.yaml").read_text(encoding="utf-8"))
        for name in ("hack", "rules", "labels")
    }
    base = source.pop("hack")
    terms = [*base["terms"], *base["skills"], "Loot", "Grit", "Harm", "Item"]
    hack = cyrillic(source | {key: base[key] for key in ("name", "tagline", "setting", "skills")})
    hack |= {"language": "ru", "terms": {term: [cyrillic(term), cyrillic(term) + "ы"] for term in terms}}
    for group, key in (("dice", "note"), ("tracks", "note"), ("slots", "note"), ("fields", "label")):
        hack[group] = {name: {key: cyrillic(part[key])} for name, part in base[group].items()}
    hack["checks"], hack["mechanics"] = {"harmless": "без ${Harm}"}, {"loot": {"1-12": "d6"}}
    names = [
        *base["screen_tables"],
        "starting-items",
        "habits",
        "memories",
        "drives",
        "secrets",
        "given-names",
        "family-names",
        "bonds",
        "pronouns",
    ]
    hack["extends"] = "core"
    hack["tables"] = {
        name: {
            "title": "Таблица",
            "rows": [f"{cyrillic(name)} {letter}" for letter in "абвгдежзиклмнопрстуфхцчшщэюя"[:20]],
        }
        for name in names
    }
    write_hack(yaml.safe_dump(hack, allow_unicode=True), ".")
    for command in ("sheet", "screen", "cards"):
        run(command, "--seed", "1", "-o", "d.pdf")
        text = re.sub(r"Unofficial\..*?4\.0\)\.", "", text_of("d.pdf"))
        assert set(re.findall(r"[A-Za-z]+", text)) <= {"d", "D"} and len(text) > 500
