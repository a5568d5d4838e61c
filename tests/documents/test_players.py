"""A player's own pronouns go with the player's name, and the character's stay with the character."""

from pathlib import Path

import pikepdf
import pytest

from tests.support import run, text_of, thorough

PARTY = """characters:
  - {name: Rex Vane, pronouns: he/him, player: Ann <Lee>, player_pronouns: she/they}
  - {name: Kit Moss, pronouns: he/him, player: Bo}
  - {name: Jo Reed, pronouns: he/him, player_pronouns: xe/xem}
"""


def printed(command, name, *options):
    Path("c.yaml").write_text(PARTY, encoding="utf-8")
    run(command, "c.yaml", "--seed", "s", "-o", name, "--strict", *options)
    return text_of(name) if name.endswith(".pdf") else Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["sheet", "screen", *thorough("packet")])
def test_on_paper(command):
    text = printed(command, "out.pdf")
    assert text.count("she/they") == text.count("played by Ann <Lee> (she/they)") == 1
    assert "played by Bo" in text
    assert "played by Bo (" not in text
    assert "xe/xem" not in text


@pytest.mark.parametrize("command", ["sheet", "packet"])
def test_in_a_text_edition(command):
    text = printed(command, "out.html")
    assert text.count("she/they") == text.count("<strong>Player:</strong> Ann &lt;Lee&gt; (she/they)") == 1
    assert text.count("Player:") == 2


@pytest.mark.thorough
def test_on_a_form():
    printed("sheet", "out.pdf", "--fillable")
    with pikepdf.open("out.pdf") as pdf:
        values = {str(field.TU): str(field.V) for field in pdf.pages[0].Annots}
    assert (values["Pronouns"], values["Player"]) == ("he/him", "Ann <Lee> (she/they)")
