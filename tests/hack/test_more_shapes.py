"""Lasting dice, named slots, bulky Items, tiers, shared clocks and built names, wherever a character prints."""

import re
from pathlib import Path

import jsonschema
import pypdfium2
import pytest
import yaml

from generator.analysis.amounts import Amounts
from generator.analysis.playtest import playtest
from generator.analysis.simulation import Player, Policy, Pregen, Simulator
from generator.documents.character import shape_of
from generator.documents.sheet.content import content_of
from generator.game.rules import Rules
from generator.game.table_text import printed_rows
from generator.hack.json_schema import json_schema
from generator.hack.schema import Tier, Track
from generator.zine.game_facts import item_steps, shared_numbers, starting_numbers
from generator.zine.small_sheet import plan_small_sheet
from tests.support import (
    game_of,
    hack_of,
    json_of,
    letters,
    pages_of,
    printer_for,
    refused,
    run,
    text_of,
    thorough,
    write_hack,
)

BARGE = """\
name: Night Barge
extends: core
dice:
  Loot: {die: d8, lasting: true}
tracks:
  Harm:
    tiers:
      Grazed: {size: 2}
      Hurt: {size: 2, effect: "You cannot help with a ${Check}."}
      Broken: Someone must carry you.
  Dawn: {size: 8, shared: true, note: "When it is full, the toll-keepers wake."}
counters:
  Lamp oil: {start: 6, shared: true, note: burn one to light a place}
slots:
  Item:
    names: [Left hand, Right hand, Belt, Back, Pocket]
    start:
      - {die: d10, table: tools}
      - {die: d6, table: keepsakes, slot: Pocket}
kits:
  Poler:
    tracks: {Harm: +1}
    items: [{name: Barge pole, die: d8, takes: 2}, {name: Tin whistle, die: d6, slot: Belt}]
  Stowaway: {text: Nobody knows that you are aboard.}
grammar: {whole_names: true}
tables:
  occupations: [Lock-keeper, Eel catcher, Cook, Smuggler]
  locations: [Mill, Weir, Toll house]
  missions: [Bring the cargo through]
  tools: [Boat hook, {text: Eel net, takes: 2}, "${heavy-things}", Mallet]
  heavy-things: [{text: Anchor, takes: 3}]
  keepsakes: [Brass button, Pressed flower, Old ticket, Milk tooth]
  given-names: ["${moods} ${birds}"]
  moods: [Quiet, Sudden, Grey, Late, Bold, Wet, Thin, Old, Merry, Lost]
  birds: [Heron, Coot, Grebe, Rail, Teal, Swan, Snipe, Crake]
"""
TOOLS = {"Boat hook": 1, "Eel net": 2, "Anchor": 3, "Mallet": 1}
KEEPSAKES = ("Brass button", "Pressed flower", "Old ticket", "Milk tooth")
CROWDED = """\
extends: classic
tracks:
  Stress:
    tiers:
      Uneasy: {size: 3, effect: "You hear the hull settle, and must say aloud what you think it was before you act."}
      Rattled: {size: 5, effect: "Whenever you help someone, roll one die smaller, and take the blame if it fails."}
  Air:
    note: mark one for each hour that you spend outside the hull, and two if you run
    tiers: {Fresh: {size: 2}, Stale: Headache., Thin: No running., Foul: No talking., Gone: You black out.}
  Cold:
    tiers: {Chilled: {size: 2, effect: Your hands shake.}, Numb: {size: 2, effect: You drop things.}}
  Hull:
    shared: true
    tiers: {Sound: {size: 4}, Leaking: {size: 3, effect: Someone must bail.}}
counters: {Pay: {start: 2d6, note: spend it ashore}, Fame: 1, Debt: 2}
"""


def rules_in_words(hack):
    """Each rule's two sides, by its key."""
    wording = printer_for(game_of(1, 1, hack=hack), hack).wording
    words = {}
    for key, rule in hack.settings.rules.items():
        options = [f"{option.name} {option.text}" for option in rule.options]
        words[key] = " ".join(map(wording.plain, [rule.title, rule.text, *options])), wording.plain(rule.brief)
    return words


@pytest.mark.parametrize("parent", ["core", "classic", "below-stairs"])
def test_no_rule_steps_down_or_resets_a_lasting_die(parent):
    hack = hack_of(
        f"extends: {parent}\nterms: {{Loot: Sift}}\ndice: {{Sift: {{lasting: true}}, Grit: {{lasting: true}}}}"
    )
    rules = rules_in_words(hack)
    assert "It never steps down" in rules["loot"][0] and "step it down" not in " ".join(rules["loot"])
    assert not re.search("Sift|regain", " ".join(rules["breath"]))
    assert not re.search("spend|another until", " ".join(rules["grit"]))


@pytest.mark.parametrize(
    ("die", "rule", "after_two_searches"),
    [
        ("{die: d12}", "roll the Loot die, then step it down.", 8),
        ("{lasting: true}", "roll the Loot die. It never steps down.", 12),
        ("{steps: false}", "roll the Loot die, which is then spent.", 0),
    ],
)
def test_the_loot_die_wears_in_a_playtest_as_its_rule_says(die, rule, after_two_searches):
    hack = hack_of(f"extends: core\ndice: {{Loot: {die}}}")
    assert rule in rules_in_words(hack)["loot"][0]
    rules = Rules.of(hack)
    player = Player(Pregen.of(game_of(1, 1, hack=hack).characters[0], hack, rules))
    Simulator(rules, Amounts.of(hack), Policy(rounds=2, loot_every=1, breath_at=0), lambda: 0.99, 5).play([player])
    assert (player.loot, rules.grit) == (after_two_searches, "Grit")


def test_odds_has_a_lasting_loot_dies_finds_and_does_not_take_it_for_grit():
    odds = json_of("odds", "--hack", write_hack(BARGE))
    assert list(odds["grit"]) == ["Grit"] and odds["loot"]["d8"]["a d8"] == "1/4"


def test_a_bulky_item_leaves_less_room_for_finds():
    hack = hack_of(BARGE)
    rules = Rules.of(hack)
    player = Player(Pregen.of(game_of(1, 1, hack=hack, kit="poler").characters[0], hack, rules))
    Simulator(rules, Amounts.of(hack), Policy(loot_every=1, harshness="none"), lambda: 0.99, 5).play([player])
    assert sorted(item.takes for item in player.items) == [1, 1, 1, 2]


def test_a_playtest_does_not_take_a_shared_clock_for_harm():
    hack = hack_of("extends: core\nwithout: [Harm]\ntracks: {Dawn: {size: 1, shared: true}}")
    without_it = hack_of("extends: core\nwithout: [Harm]")
    assert playtest(hack, "s", 5, 2, Policy()) == playtest(without_it, "s", 5, 2, Policy())


def test_rolled_characters_have_each_shape():
    party = json_of("roll", "character", "-n", 24, "--set", "kit=stowaway", "--hack", write_hack(BARGE), "--seed", "s")
    assert {each["items"][0]["name"] for each in party} == set(TOOLS)
    for each in party:
        tool, keepsake = each["items"]
        assert (tool["die"], tool.get("takes", 1)) == ("d10", TOOLS[tool["name"]])
        assert keepsake["name"] in KEEPSAKES and (keepsake["die"], keepsake["slot"]) == ("d6", "Pocket")
        assert each["tracks"] == {"Harm": 5} and not each.get("counters")
        assert len(each["name"].split()) == 2


def test_a_rerolled_item_keeps_its_table_and_takes_the_room_of_its_new_row():
    run("roll", "character", "--set", "kit=stowaway", "--hack", write_hack(BARGE), "--seed", "s", "--save", "c.yaml")
    seen = set()
    for _ in range(6):
        run("reroll", "c.yaml", "characters.1.items.1.name", "characters.1.items.2.name", "--strict")
        tool, keepsake = yaml.safe_load(Path("c.yaml").read_text(encoding="utf-8"))["characters"][0]["items"]
        assert tool.get("takes", 1) == TOOLS[tool["name"]] and keepsake["name"] in KEEPSAKES
        seen.add(tool.get("takes", 1))
    assert len(seen) > 1


def test_a_built_name_is_used_whole_and_only_once_in_a_party():
    hack = hack_of(BARGE)
    game = game_of("s", 8, hack=hack)
    assert len({each.name for each in game.characters}) == 8
    assert printer_for(game, hack).wording.plain("${pc1}") == game.characters[0].name


def test_a_game_with_family_names_can_do_without_them():
    hack = hack_of("tables: {family-names: {remove: all}, given-names: ['${a}${b}'], a: [Ka, Zo], b: [rn, th]}")
    assert {each.name for each in game_of(1, 4, hack=hack).characters} == {"Karn", "Kath", "Zorn", "Zoth"}


def test_items_fill_the_slots_that_they_name_and_those_under_them():
    hack = hack_of(BARGE)
    game = game_of(1, 1, hack=hack, kit="poler")
    printer, (poler,) = printer_for(game, hack), game.characters
    places = content_of(poler, shape_of(poler, printer), printer).item_places
    assert [(place.list_name, place.item.name if place.item else place.is_covered) for place in places] == [
        ("Left hand", "Barge pole"),
        ("Right hand", True),
        ("Belt", "Tin whistle"),
        ("Back", False),
        ("Pocket", False),
    ]


@pytest.mark.parametrize(("boxes", "sizes"), [(5, [2, 2, 1]), (7, [4, 2, 1]), (4, [1, 2, 1]), (2, [0, 1, 1])])
def test_more_or_fewer_boxes_change_the_first_tier(boxes, sizes):
    tiers = {"a": Tier(size=2), "b": Tier(size=2), "c": Tier()}
    assert Track(size="5", tiers=tiers).tier_sizes(boxes) == sizes


def test_a_childs_tiers_replace_its_parents():
    write_hack(BARGE, "barge")
    harm = hack_of("extends: ../barge\ntracks: {Harm: {tiers: {Wet: {size: 2}, Sunk: Goodbye.}}}").settings.tracks[
        "Harm"
    ]
    assert (list(harm.tiers), harm.size) == (["Wet", "Sunk"], "3")


def test_the_rules_and_the_zine_tell_of_each_shape():
    hack = hack_of(BARGE)
    rules, wording = rules_in_words(hack), printer_for(game_of(1, 1, hack=hack), hack).table_wording
    assert list(rules)[list(rules).index("harm") + 1] == "about-harm"
    assert "When full, you are Vulnerable. Grazed (2\xa0boxes) Hurt You cannot help" in rules["about-harm"][0]
    assert (
        rules["about-dawn"][1]
        == "The whole table has one, a clock of 8\xa0slices. When it is full, the toll-keepers wake."
    )
    assert "what fits in their slots" in rules["items"][0]
    assert starting_numbers(wording) == "Loot d8, Grit d12, Harm (5\xa0boxes, empty)"
    assert shared_numbers(wording) == "Dawn (a clock of 8\xa0slices, empty), Lamp oil 6"
    assert item_steps(wording) == [
        "Item: start with d10 from Tools; d6 from Keepsakes (Pocket). "
        "Items go in these slots: Left hand, Right hand, Belt, Back, Pocket."
    ]
    tables = [table.name for table in hack.screen_tables]
    assert {"tools", "keepsakes"} <= set(tables) and "starting-items" not in tables
    assert ("2", "Eel net · 2\xa0slots") in printed_rows(hack.table("tools"), wording)
    rows = {row.name: row for row in plan_small_sheet(hack, ["Name"], 160, 268).rows}
    assert (rows["Loot"].kind, rows["Harm: Hurt"].boxes) == ("line", 2) and "Belt" in rows and "Dawn" not in rows
    assert ("Harm", "boxes", 5, "") in plan_small_sheet(hack, ["Name"], 160, 200).rows


def test_markdown_has_each_shape():
    run("sheet", "-n", 2, "--set", "kit=poler", "--hack", write_hack(BARGE), "--seed", "s", "-o", "s.md", "--strict")
    text = Path("s.md").read_text(encoding="utf-8")
    for each in ("Grazed, 0/3", "Broken, 0/1: Someone must", "pole: d8 (2 slots)", "d6 (Belt)", "Loot:** d8. Search"):
        assert text.count(each) == 2, each
    assert text.count("toll-keepers") == 1


@pytest.mark.parametrize("options", ["", *thorough("--blank --fillable", "--half --paper a4", "--fillable")])
def test_a_sheet_has_each_shape(options):
    run("sheet", "--set", "kit=poler", "--hack", write_hack(BARGE), "-o", "s.pdf", "--strict", *options.split())
    (page,) = pages_of("s.pdf")
    for words in (
        "Right hand",
        "Search a place. It never steps down",
        "Hurt You cannot help with a Check",
        "Dawn (shared)",
    ):
        assert letters(page).count(letters(words)) == 1, words
    assert "step it down" not in page and ("fillable" in options or "takes this slot too" in page)


@pytest.mark.parametrize("options", ["--half", *thorough("", "--paper a4", "--blank", "--fillable")])
def test_a_crowded_sheet_drops_no_tier_and_overprints_nothing(options):
    run("sheet", "--hack", write_hack(CROWDED), "--seed", "s", "-o", "s.pdf", *options.split())
    text, tracks = letters(text_of("s.pdf")), yaml.safe_load(CROWDED)["tracks"]
    for name, tier in (each for track in tracks.values() for each in track["tiers"].items()):
        assert letters(name) in text and letters(tier if isinstance(tier, str) else tier.get("effect", "")) in text
    assert letters(tracks["Air"]["note"]) in text and "spenditashore" in text
    with pypdfium2.PdfDocument(Path("s.pdf").read_bytes()) as pdf:
        page = pdf[0].get_textpage()
        story, rules = (page.search(words).get_next() for words in ("WHO YOU ARE", "WHEN IT IS RISKY"))
        assert rules is None or page.get_charbox(story[0])[1] > page.get_charbox(rules[0])[3]


@pytest.mark.thorough
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_shared_clock_is_drawn_once_in_each_document_for_the_gm(paper):
    options = ("--hack", write_hack(BARGE), "--paper", paper, "--strict")
    run("oneshot", "--seed", "s", "--hours", 1, "-o", ".", *options)
    run("zine", "-o", "zine.pdf", *options)
    run("packet", "oneshot.yaml", "-o", "packet.md")
    for name in ("screen", "packet", "zine"):
        text = letters(text_of(f"{name}.pdf"))
        assert text.count("dawnoneforthewholetable") == 1 and "someonemustcarryyou" in text
    assert Path("packet.md").read_text(encoding="utf-8").count("**Dawn**, one for the whole table: 0/8") == 1


BULKY = "tables: {starting-items: [Cup, '${big}'], big: [{text: Oar, takes: 2}]}"
TIERS = "tiers: {Sore: {size: 2}, Down: Out.}"


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ("slots: {Item: {size: 1, start: [d10, d6]}}", "a character starts with 2 items, and a sheet has 1 slots"),
        (f"slots: {{Item: {{size: 2, start: [d10, d6]}}}}\n{BULKY}", "items that can take 4 slots, and a sheet has 2"),
        ("kits: {Ox: {items: [{name: Cart, takes: 6}]}}", "Ox starts with items that can take 6 slots"),
        ("picks: {A: {Ox: {items: [a, b, c]}}, B: {Elk: {items: [d, e, f]}}}", "Ox with Elk starts with 6 items"),
        ("kits: {Ox: {items: [{name: Oar, slot: Bak}]}}\nslots: {Item: {names: [Back]}}", "did you mean `Back`?"),
        ("kits: {Ox: {items: [{name: Oar, slot: B, takes: 2}]}}\nslots: {Item: {names: [A, B]}}", "from `B` down"),
        ("slots: {Item: {size: 1, names: [Hand, Belt]}}", "Item has 2 names for 1 slots"),
        ("slots: {Item: {names: [In the lining of your second coat]}}", "too long for the name of a slot"),
        ("slots: {Item: {start: [{die: d6, table: nowhere}]}}", "there is no table `nowhere`"),
        ("tables: {starting-items: [{text: Oar, takes: both}]}", "an item cannot take `both` slots"),
        (f"tracks: {{Harm: {{size: 4, {TIERS}}}}}", "the tiers of Harm add up to 3 boxes, and its size is 4"),
        (f"tracks: {{Harm: {{size: 1d4, {TIERS}}}}}", "and its size is 1d4"),
        (f"kits: {{Waif: {{tracks: {{Harm: -2}}}}}}\ntracks: {{Harm: {{{TIERS}}}}}", "no box in its first tier, Sore"),
        ("tracks: {Harm: {tiers: {Sore: 'No ${Gritt}.'}}}", "there is no term `Gritt`"),
        ("tracks: {Harm: {shared: true}}", "Harm cannot be shared"),
        ("tracks: {Dawn: {size: 2d4, shared: true}}", "Dawn is shared, so it is not rolled"),
        ("kits: {Owl: {tracks: {Dawn: +1}}}\ntracks: {Dawn: {size: 4, shared: true}}", "Owl cannot change Dawn"),
    ],
)
def test_a_shape_that_cannot_hold_is_an_error_at_its_line(settings, error):
    message = refused("roll", "character", "--hack", write_hack(f"extends: core\n{settings}"))
    assert error in message and re.search(r"hack\.yaml:2:\d+: error", message), message


def test_the_json_schema_knows_each_shape():
    validator = jsonschema.Draft202012Validator(json_schema())
    assert validator.is_valid(yaml.safe_load(BARGE)) and validator.is_valid(yaml.safe_load(CROWDED))
    assert not validator.is_valid({"tracks": {"Harm": {"tiers": {"Sore": {"boxes": 2}}}}})
    assert not validator.is_valid({"kits": {"Ox": {"items": [{"name": "Cart", "takes": 9}]}}})
