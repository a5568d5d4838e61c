"""`--avoid` is a promise, so these search the text that is printed, and not our own record of its tags."""

import re
from pathlib import Path

import pytest

from generator.actions.games import WHOLE_GAME, open_game
from generator.actions.printing import open_printer
from generator.actions.request import Choices, Request
from generator.documents.text import packet_text, sheets_text
from tests.saves.support import FILE, editing, packet, replace_text, save_game, saved, sheets
from tests.support import refused, run, shipped, text_of, write_hack

SUBJECTS = shipped().settings.warnings


def pattern_of(phrases):
    return re.compile(rf"\b(?:{'|'.join(each.replace('*', '[a-z]*') for each in phrases) or '(?!)'})\b", re.I)


def mentions(text, tag):
    subject = SUBJECTS[tag]
    return pattern_of(subject.words).findall(pattern_of(subject.innocent).sub("", text))


def whole_text(seed, hack="breathless", avoid=()):
    """A long game's packet and sheets, without the line of warnings; and that line."""
    request = Request(Choices(seed=str(seed), players=6, hours=6), avoid=avoid)
    printer = open_printer(request, open_game(request, WHOLE_GAME, shipped(hack)))
    text = (packet_text(printer, None, False) + sheets_text(printer, False)).decode()
    (warnings,) = re.findall(r"^### Content warnings\n\n(.*)", text, re.M)
    return text.replace(warnings, ""), warnings


@pytest.mark.parametrize("tag", SUBJECTS)
def test_an_avoided_subject_is_not_printed(tag, request):
    for seed in range(100 if request.config.getoption("thorough") else 3):
        text, warnings = whole_text(f"{tag}{seed}", "below-stairs" if seed % 3 == 2 else "breathless", (tag,))
        assert mentions(text, tag) == [] and SUBJECTS[tag].text not in warnings


def test_whatever_is_printed_is_warned_of(request):
    seen = set()
    for seed in range(400 if request.config.getoption("thorough") else 24):
        text, warnings = whole_text(seed)
        found = {tag for tag in SUBJECTS if mentions(text, tag)}
        assert [tag for tag in found if SUBJECTS[tag].text not in warnings] == [], seed
        seen |= found
    assert len(seen) > len(SUBJECTS) / 2  # or the games would have tested little


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--set mission=8 --avoid animals --seed broom-brick-46", "pigeon"),
        ("--seed s31 --avoid vermin", r"\brats?\b"),
        ("--seed s0 --avoid execution", "firing squad"),
        ("--seed s0 --avoid fire", "flamethrower"),
        ("--seed s11 --avoid captivity", "gagged|chained"),
    ],
)
def test_seeds_that_once_broke_the_promise(options, words):
    run("packet", *options.split(), "-o", "p.md")
    assert not re.search(words, Path("p.md").read_text(encoding="utf-8"), re.I)


def test_a_saved_game_loses_only_the_lines_that_offend():
    cleaned = 0
    for seed in range(4):
        before, text = save_game(str(seed), players=6, hours=5, fixed={"plot": "gift-horse"}), packet()
        tags = [tag for tag in ("fire", "vermin", "animals", "grief") if mentions(text, tag)]
        if tags:
            text = packet("--avoid", ",".join(tags), "--strict") + sheets()
            assert [tag for tag in tags if mentions(text, tag)] == []
            assert [each["name"] for each in saved()["characters"]] == [each["name"] for each in before["characters"]]
            assert saved()["mission"]["truth"] == before["mission"]["truth"]
            cleaned += 1
    assert cleaned > 1


def test_a_plot_that_offends_is_named_and_can_be_rerolled_away():
    assert "`red-watch` has something you avoid: fire" in refused(
        "packet", "--set", "plot=red-watch", "--avoid", "fire"
    )
    save_game(fixed={"plot": "red-watch"})
    assert "`red-watch` has something you avoid: fire" in refused("packet", FILE, "--avoid", "fire")
    run("reroll", FILE, "mission", "--avoid", "fire")
    assert mentions(packet(), "fire") == []


def test_an_edited_line_that_offends_is_named_and_can_be_marked_innocent():
    save_game(fixed={"plot": "gift-horse"})
    with editing() as game:
        game["characters"][0]["story"]["habit"] = "You smell a rat in everything."
    assert SUBJECTS["vermin"].text in packet()
    said = refused("packet", FILE, "--avoid", "vermin")
    assert re.search(r"game.yaml:\d+:\d+: error: characters.1.story.habit has something you avoid", said)
    replace_text("in everything.", "in everything.  # innocent: vermin")
    assert "smell a rat" in packet("--avoid", "vermin")


def test_a_chosen_value_that_offends_is_named():
    assert "Flamethrower" in refused("sheet", "--set", "item=Flamethrower", "--avoid", "fire")


def test_an_untagged_mention_in_a_hack_is_still_kept_out():
    write_hack("tables: {starting-items: [A pet rat, Spoon]}\nslots: {Item: {lean: 0}}", ".")
    assert "rat" not in re.findall(r"\w+", run("roll", "character", "-n", 20, "--avoid", "vermin").stdout)


def test_the_screen_and_the_cards_mark_avoided_rows():
    run("screen", "--avoid", "fire", "-o", "screen.pdf")
    run("cards", "--avoid", "fire", "-o", "cards.pdf")
    assert "5 Bow 6 Roll again 7 Sniper rifle" in text_of("screen.pdf")
    for name in ("screen.pdf", "cards.pdf"):
        assert not re.search("flamethrower|molotov|in flames", text_of(name), re.I)
