"""No note or rule is left off a sheet for want of room."""

from pathlib import Path

import pypdfium2
import pytest

from tests.support import letters, run, text_of, thorough, write_hack

EIGHTY = "When the last box is full you fall asleep where you stand, and wake up elsewhere"


def words(owner, count):
    return " ".join(f"{owner}{n}" for n in range(count))


def print_sheet(settings, options):
    write_hack(f"name: Mine\nextends: core\n{settings}")
    run("sheet", "--hack", "hack", "--seed", "s", "-o", "s.pdf", *options.split())
    with pypdfium2.PdfDocument(Path("s.pdf").read_bytes()) as pdf:
        for page in pdf:
            text = page.get_textpage()
            assert max(text.get_rect(n)[2] for n in range(text.count_rects())) < page.get_width()
        return len(pdf), letters(text_of("s.pdf"))


@pytest.mark.thorough
def test_a_tracks_long_note_is_on_the_sheet():
    pages, text = print_sheet(f"tracks: {{Harm: {{note: '{EIGHTY}'}}}}", "--strict")
    assert pages == 1 and text.count(letters(EIGHTY)) == 1


@pytest.mark.parametrize(
    "case", [("--half", 40), *thorough(("", 14), ("--blank", 40), ("--fillable", 14), ("--half", 8))]
)
def test_every_note_and_brief_is_printed(case):
    options, count = case
    notes = {
        owner: words(owner, count)
        for owner in ["skill", "spent", "loot", "track", "once", "counter", "slot", "check", "other"]
    }
    notes["sleep"] = EIGHTY
    settings = """\
skills: {{Bash: {skill}, Dash: run, Sneak: hide}}
dice: {{Grit: {{note: {spent}}}, Loot: {{note: {loot}}}}}
tracks: {{Sleep: {{size: 3, note: "{sleep}"}}, Harm: {{note: {track}}}, Flask: {{size: 1, note: {once}}}}}
counters: {{Coin: {{note: {counter}}}, Fame: 1}}
slots: {{Item: {{note: {slot}}}}}
rules:
  check: {{brief: {check}}}
  duel: {{title: Duel, brief: {other}, results: [{{roll: 1, name: Hit}}]}}
""".format(**notes)
    _, text = print_sheet(settings, options)
    assert [owner for owner, note in notes.items() if letters(note) not in text] == []
