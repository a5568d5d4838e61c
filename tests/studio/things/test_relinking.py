"""Text that is retyped as it reads keeps its people, places and terms live."""

import random
from dataclasses import replace

import pytest

from generator.game.finishing import texts_of
from generator.game.text import GameText
from generator.game.wording import Wording
from generator.studio.things.relinking import relinked

ODDITIES = [
    "${x}",
    "$",
    "$${",
    "{",
    "}",
    "<b>",
    "#",
    '"',
    "’s",
    "\n",
    "😀",
    "a",
    "an",
    "A",
    "2",
    ".",
    "Yumi",
    "she",
    "İß",
]


def wording_with(story, name, other="Bram Osei"):
    people = [replace(each, name=GameText(new)) for each, new in zip(story.game.characters, (name, other), strict=True)]
    return Wording(story.hack, replace(story.game, characters=tuple(people)))


@pytest.mark.parametrize(
    ("old", "typed", "expected"),
    [
        ("${pc1.They know} it.", "Of course she knows it.", "Of course ${pc1.they know} it."),
        ("${pc1} ran. Then ${pc1.they} hid.", "She hid. Yumi ran.", "${pc1.they} hid. ${pc1} ran."),
        ("Take an ${Item}.", "Drop an Item now.", "Drop an ${Item} now."),
        ("Take an ${Item}.", "Take a Item.", "Take a Item."),
        ("${pc1.They} left, and the cat? Off she went.", "The cat? Off she went.", "The cat? Off she went."),
        ("Nobody came.", "Yumi Endo met Bram’s dog.", "${pc1.name} met ${pc2}’s dog."),
        ("Ask ${pc1}.", "Ask Yumi Endo.", "Ask ${pc1.name}."),
        ("Ask ${pc1}.", "Ask Yumiko about Bram Stoker.", "Ask Yumiko about Bram Stoker."),
        ("Ask ${pc1}.", "Ask ${pc2} for $Yumi", "Ask $${pc2} for $Yumi"),
    ],
)
def test_what_stays_live(story, old, typed, expected):
    assert relinked(old, typed, wording_with(story, "Yumi Endo")) == expected


def test_a_name_that_is_a_word_is_live_only_in_the_middle_of_a_sentence(story):
    text = relinked("", "Will you ask Will? Will he go?", wording_with(story, "Will Endo"))
    assert text == "Will you ask ${pc1}? Will he go?"


def test_a_name_that_two_people_share_is_left_as_words(story):
    assert (
        relinked("", "Ask Ann, or Ann Lee.", wording_with(story, "Ann Endo", "Ann Lee")) == "Ask Ann, or ${pc2.name}."
    )


@pytest.mark.parametrize("game", ["story", pytest.param("site", marks=pytest.mark.thorough)])
def test_it_reads_as_typed_whatever_is_done_to_it(game, request):
    opened, chance = request.getfixturevalue(game), random.Random(game)
    wording = Wording(opened.hack, opened.game)
    for old in (text for text in texts_of(opened.game) if "${" in text):
        reads = wording.plain(old)
        added_to = relinked(old, f"First. {reads} Last.", wording)
        assert added_to.count("${") >= sum(not isinstance(piece, str) for piece, _ in wording.piece_by_piece(old))
        for _ in range(3):
            words = reads.split(" ")
            cut = chance.randrange(len(words))
            words = words[cut:] + words[: chance.randint(0, cut)]
            for oddity in chance.sample(ODDITIES, 4):
                words.insert(chance.randint(0, len(words)), oddity)
            typed = "".join(word + chance.choice(["", " ", " ", " "]) for word in words).strip()
            assert wording.plain(relinked(old, typed, wording)) == typed
