"""A licence is its designer's to give, so no hack has one that it does not state."""

from pathlib import Path

import pytest

from generator.bundled import game_names
from tests.support import hack_of, letters, pages_of, run, shipped, text_of, thorough, write_hack, write_zine

GRANT = "You may share and adapt"
PARENTS_CREDIT = (
    "This work is based on Breathless, product of Fari RPGs (https://farirpgs.com), developed and authored by "
    "René-Pier Deshaies-Gélinas, and licensed for our use under the Creative Commons Attribution 4.0 License"
)


@pytest.mark.parametrize("game", game_names())
def test_each_shipped_game_states_its_licence(game):
    assert shipped(game).settings.licence == "CC BY 4.0"


def test_nothing_of_a_parent_s_licence_is_inherited():
    write_hack("author: Ahab\nlicence: ORC\nreserved: The whale.\ndesignated: The sea.", "parent")
    settings = hack_of("extends: ../parent").settings
    assert (settings.author, settings.licence, settings.reserved, settings.designated) == ("", "", "", "")


@pytest.mark.parametrize(("settings", "holder"), [("author: Ishmael", "Ishmael"), ("", "Mine")])
def test_the_credits_and_the_back_cover_carry_the_copyright(settings, holder):
    write_zine("::credits", settings=settings)
    run("zine", "-o", "z.pdf")
    _, credits, back = pages_of("z.pdf")
    for page in (credits, back):
        assert letters(f"Copyright © {holder}. {PARENTS_CREDIT}") in letters(page)
        assert GRANT not in page


@pytest.mark.parametrize("layout", ["mini", *thorough("bifold", "trifold")])
def test_a_one_sheet_zine_carries_the_copyright(layout):
    write_hack("author: Ishmael", ".")
    run("zine", "--layout", layout, "--seed", "s", "-o", "z.pdf")
    assert letters(f"Copyright © Ishmael. {PARENTS_CREDIT}") in letters(text_of("z.pdf"))


def test_the_web_edition_carries_the_copyright():
    write_zine("::credits", settings="author: Ishmael & <Co>")
    run("zine", "-o", "z.html")
    page = Path("z.html").read_text(encoding="utf-8")
    assert "Copyright © Ishmael &amp; &lt;Co&gt;." in page and PARENTS_CREDIT in page
    assert GRANT not in page


def test_a_chosen_licence_prints_in_place_of_the_copyright():
    write_zine("::credits", settings="license: CC BY 4.0")
    run("zine", "-o", "z.pdf")
    text = text_of("z.pdf")
    assert GRANT in text and letters(PARENTS_CREDIT) in letters(text)
    assert "Copyright" not in text


def test_a_new_hack_has_no_licence_until_its_comment_is_taken_up():
    run("new", "mine")
    starter = Path("mine/hack.yaml").read_text(encoding="utf-8")
    assert hack_of(starter).settings.licence == ""
    assert hack_of(starter.replace("# licence:", "licence:")).settings.licence == "CC BY 4.0"


def test_the_orc_notices_are_in_the_words_of_the_licence_and_the_publisher():
    write_zine("::credits", settings="author: Ishmael\nlicence: ORC\nreserved: The whale.\ndesignated: The sea.")
    run("zine", "-o", "z.html")
    page = " ".join(Path("z.html").read_text(encoding="utf-8").split())
    for words in (
        "This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and "
        "available online at various locations including www.azoralaw.com/orclicense and others. All warranties are "
        "disclaimed as set forth therein.",
        "This product is based on the following Licensed Material:",
        "This work is based on Breathless and the Breathless Creator Kit, product of Fari RPGs",
        "in your own published works, please credit us as follows: Mine, Ishmael.",
        "Reserved Material elements in this product include, but may not be limited to: The whale.",
        "are hereby designated as Licensed Material: The sea.",
    ):
        assert words in page
    assert GRANT not in page
