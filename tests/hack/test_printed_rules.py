"""The printed rules take every number and term from the hack, and say the same to the GM and to the players."""

import itertools
import json
import re

import pytest

from generator.bundled import game_names
from generator.documents.screen import print_screen
from generator.game.records import Game
from generator.game.wording import Wording
from generator.hack.model import texts_in
from tests.support import hack_of, json_of, letters, pages_of, printer_for, shipped, text_of, thorough

OWN_LOOT = "mechanics: {loot: {1-5: rats, 6-11: a d6 trinket, 12: a d12 relic}}"
LONG_RULES = "rules:\n" + "".join(
    f"  {key}: {f'Before the {key}, weigh the light, the weather and the footing. ' * 4}\n"
    for key in ("check", "position", "breath", "items")
)


def sides_of(hack, key):
    """What one rule says to the GM, and what to the players."""
    rule, plain = hack.settings.rules[key], Wording(hack).plain
    lines = [f"{plain(option.name)} {plain(option.text)}" for option in rule.options]
    return " ".join(filter(None, [plain(rule.text), *lines, plain(rule.suggestion)])), plain(rule.brief)


def printed_rules(hack):
    """The rules, and the notes beside the parts of a sheet."""
    settings, printer = hack.settings, printer_for(Game(), hack)
    parts = [*settings.dice.values(), *settings.tracks.values(), *settings.counters.values(), *settings.slots.values()]
    texts = [text for rule in printer.rules for text in texts_in(rule) if text not in (rule.topic, rule.after)]
    return " ".join(printer.wording.plain(text) for text in [*texts, *(part.note for part in parts)])


def screen_of(hack, tmp_path, landscape=False):
    path = tmp_path / "screen.pdf"
    path.write_bytes(print_screen(printer_for(Game(), hack), names=None, landscape=landscape))
    return path


def with_everything_changed(game):
    """Each term gets a nonsense name, and each number a value that no shipped game uses for anything."""
    parent = shipped(game)
    settings = parent.settings
    terms = {key: f"Zq{chr(ord('a') + n % 26)}{chr(ord('a') + n // 26)}" for n, key in enumerate(parent.terms.names)}
    mechanics = {"partial": 8, "success": 10, "harm": "21 to 22", "rest": 23, "med_kit": 24}
    mechanics["loot"] = {"1-7": "dust", "8+": "a d8"}
    if settings.mechanics.pool:
        mechanics["pool"] = {"die": "d10", "success": 9, "second_wind": 17, "short_rest": 18, "long_rest": 19}
    changes = {
        "extends": game,
        "terms": terms,
        "mechanics": mechanics,
        "dice": dict.fromkeys(settings.dice, "d8"),
        "tracks": dict.fromkeys(settings.tracks, 14),
        "counters": dict.fromkeys(settings.counters, 16),
        "slots": dict.fromkeys(settings.slots, 7),
    }
    return hack_of(json.dumps(changes))


@pytest.mark.parametrize("game", game_names())
def test_no_term_or_number_of_the_parent_is_left_in_the_rules(game):
    text = printed_rules(with_everything_changed(game))
    old_names = set(shipped(game).terms.names.values())
    # Some terms are everyday words too. In lower case, they are not the terms.
    everyday = {"Good", "Bad", "Character", "Servant", "Hurry"}
    left = [name for name in old_names - everyday if re.search(rf"\b{name}s?\b", text, re.IGNORECASE)]
    left += [name for name in old_names & everyday if re.search(rf"\b{name}s?\b", text)]
    assert left == []

    # The ends of the ladder of dice are no setting, and nor is the one box that a servant marks.
    text = re.sub(r"above d12|d4 to d12|\bd4\b|[Mm]ark 1\b", "", text)
    numbers = set(re.findall(r"d?\d+(?:–\d+|\+)?", text))
    changed = {"1–7", "8–9", "10+", "8+", "9+", "d8", "d10", "7", "14", "16", "17", "18", "19", "21", "22", "23", "24"}
    assert {"1–7", "8–9", "10+", "d8"} <= numbers <= changed
    assert not re.search(r"\b(two|three|four|five|six)\b", text)


@pytest.mark.parametrize("game", game_names())
def test_no_term_of_the_parent_is_left_in_a_label(game):
    hack = with_everything_changed(game)
    # These name the real Breathless or a licence.
    own_sense = ("credit_", "licence", "zine_colophon")
    labels = [text for key, text in hack.settings.labels.items() if not key.startswith(own_sense)]
    text = re.sub(r"\$\{[^}?]*[}?]", "", " ".join(labels))
    old_names = set(shipped(game).terms.names.values()) - {"Character"}
    assert [name for name in old_names if re.search(rf"\b{name}s?\b", text)] == []


@pytest.mark.parametrize("game", game_names())
def test_a_shipped_game_words_both_sides_of_each_rule_that_it_changes(game):
    hack = shipped(game)
    briefs = [rule.brief for rule in hack.settings.rules.values() if rule.brief]
    assert [brief for brief in briefs if not any(layer.holds(brief) for layer in hack.layers)] == []


def test_both_sides_of_a_screen_on_classic_have_the_hack_s_own_numbers(tmp_path):
    hack = hack_of(f"extends: classic\nterms: {{Med kit: Elixir}}\nslots: {{Item: 4}}\n{OWN_LOOT}")
    _, survival, _, *front = pages_of(screen_of(hack, tmp_path))
    players = " ".join(front)
    assert "1–5 Rats. 6–11 A d6 trinket. 12 A d12 relic." in survival
    assert "1–5: Rats. 6–11: A d6 trinket. 12: A d12 relic." in players
    assert "carries up to 4" in survival and "An elixir clears 2" in survival
    assert not re.search("med kit|trouble", survival + players, re.IGNORECASE)


@pytest.mark.parametrize("game", thorough(*game_names()))
def test_a_screen_with_everything_changed_has_none_of_the_parent_s_rolls(game, tmp_path):
    text = text_of(screen_of(with_everything_changed(game), tmp_path))
    assert text.count("8–9") >= 2
    assert not re.search(r"3–4|5\+|1–3", text)


@pytest.mark.parametrize(
    ("game", "landscape"),
    [("long", False)]
    + [
        pytest.param(game, landscape, marks=pytest.mark.thorough)
        for game, landscape in [("long", True), *itertools.product(game_names(), (False, True))]
    ],
)
def test_the_players_side_has_room_for_every_rule(game, landscape, tmp_path):
    hack = hack_of(LONG_RULES) if game == "long" else shipped(game)
    players = letters(" ".join(pages_of(screen_of(hack, tmp_path, landscape))[3:7]))
    printer = printer_for(Game(), hack)
    texts = [text for rule in printer.rules for text in (rule.brief, *(result.text for result in rule.results))]
    assert [text for text in texts if letters(printer.wording.plain(text)) not in players] == []


@pytest.mark.parametrize("game", ["core", "classic"])
def test_a_hack_s_own_loot_is_its_rule_and_no_suggestion(game):
    full, brief = sides_of(hack_of(f"extends: {game}\n{OWN_LOOT}"), "loot")
    assert full.endswith("step it down. 1–5 Rats. 6–11 A d6 trinket. 12 A d12 relic.")
    assert brief.endswith("step it down. 1–5: Rats. 6–11: A d6 trinket. 12: A d12 relic.")


@pytest.mark.parametrize(("partial", "start"), [(2, "1 nothing; 2–4 a d4; 5–6"), (6, "1–5 nothing; 6 a d6; 7–8")])
def test_the_suggested_finds_begin_where_failure_ends(partial, start):
    full, _ = sides_of(hack_of(f"mechanics: {{partial: {partial}, success: 8}}"), "loot")
    assert start in full


def test_the_rule_for_items_is_the_one_that_the_mechanics_play():
    instead = hack_of("extends: core\nmechanics: {items: instead}")
    assert all("in place of a Skill" in side for side in sides_of(instead, "items"))
    assert "Stressed" not in printed_rules(instead)
    aid = hack_of("extends: classic\nmechanics: {items: aid}")
    assert all("lessen a Complication" in side for side in sides_of(aid, "items"))
    assert not re.search("Skill or (an )?Item|one in place of", printed_rules(aid))


@pytest.mark.parametrize("side", ["text", "brief"])
def test_a_rule_that_is_rewritten_on_one_side_says_the_same_on_the_other(side):
    hack = hack_of(f"rules: {{breath: {{{side}: Only by a fire.}}}}")
    assert sides_of(hack, "breath") == ("Only by a fire.", "Only by a fire.")


def test_a_rule_that_is_rewritten_on_both_sides_keeps_both():
    hack = hack_of("rules: {breath: {text: Only by a lit fire., brief: By a fire.}}")
    assert sides_of(hack, "breath") == ("Only by a lit fire.", "By a fire.")


def test_a_rewritten_rule_does_not_keep_our_suggestion():
    assert sides_of(hack_of("rules: {bite: Bites only hurt.}"), "bite")[0] == "Bites only hurt."


@pytest.mark.parametrize(
    ("game", "term", "words"),
    [("core", "Absolute", "simply works"), ("breath-pool", "Second wind", "Once,"), ("classic", "Med kit", "med kit")],
)
def test_what_a_hack_does_without_leaves_no_line_behind(game, term, words):
    assert words in printed_rules(shipped(game))
    hack = hack_of(f"extends: {game}\nwithout: [{term}]")
    assert words not in printed_rules(hack)
    assert sides_of(hack, "loot")[1].startswith("Roll it to search")


def test_classic_has_the_earlier_edition_s_rules():
    hack = shipped("classic")
    assert not re.search(r"1–3|\bday\b|twist|fortune|any failed", printed_rules(hack))
    assert "as much Stress as you see fit" in sides_of(hack, "rest")[0]
    assert "9–10 A d10 Item or a med kit." in sides_of(hack, "loot")[0]
    assert not hack.settings.rules["bite"].text
    assert "a d6 Item" in json_of("odds", "--hack", "classic")["loot"]["d12"]


def test_classic_has_the_earlier_edition_s_tables_and_our_material_for_each_row():
    hack = shipped("classic")
    locations = hack.table("locations")
    assert (locations.die, locations.find("7").text, locations.find("12").text) == ("d12", "Sewers", "Factory")
    assert hack.table("weapons").find("5").text == "Frying pan"
    assert all(row.key in hack.places for row in locations.rows)
    assert all(row.key in hack.backgrounds for row in hack.table("occupations").rows)
    assert [row.key for row in hack.table("missions").rows] == [row.key for row in shipped().table("missions").rows]


def test_what_the_essay_leaves_open_is_only_suggested():
    hack = shipped("breath-pool")
    plain = Wording(hack).plain
    ours = re.compile(r"d6|4\+|Vulnerable|adds one|Check")
    for rule in (hack.settings.rules["pool"], hack.settings.rules["winded"]):
        assert not ours.search(plain(rule.text) + plain(rule.brief).partition("Suggestion")[0])
        assert ours.search(plain(rule.suggestion))
