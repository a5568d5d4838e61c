import gc
import weakref

import pytest

from generator.hack.schema import Subject
from generator.hack.subjects import SubjectFinder
from tests.support import hack_of, json_of, write_hack, yaml_of

FINDER = SubjectFinder(
    {
        "Fire": Subject(words=["fire", "burn*"], innocent=["fire axe*"]),
        "vermin": Subject(words=["rat", "rats", "black beetle*"]),
        "grief": Subject(text="It lists no words."),
    }
)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("RATS flee the fire.", {"fire": "fire", "vermin": "RATS"}),
        ("The roof is burning.", {"fire": "burning"}),
        ("Black beetles, black bread.", {"vermin": "Black beetles"}),
        ("A crate of rations, by the fireplace.", {}),
        ("Two fire axes.", {}),
        ("A fire axe, burnt black.", {"fire": "burnt"}),
        ("Ask ${rat.name}.", {}),
        ("${Grit?Spend it to pass the rats.}", {"vermin": "rats"}),
    ],
)
def test_a_mention_is_a_whole_word_outside_references_and_innocent_phrases(text, found):
    assert FINDER.mentions(text) == found


def test_a_finder_does_not_keep_the_file_that_a_line_was_read_from():
    line = yaml_of("line: Rats in the studio")["line"]
    assert FINDER.mentions(line) == {"vermin": "Rats"}
    held = weakref.ref(line)
    del line
    gc.collect()
    assert held() is None


def test_a_remark_clears_only_its_own_line_and_the_subjects_that_it_names():
    text = "rows:\n  - Rats on fire  # innocent: fire\n  - Rats on fire\n  - Rats on fire  # Innocent: Fire, vermin\n"
    assert [list(FINDER.mentions(row)) for row in yaml_of(text)["rows"]] == [["vermin"], ["fire", "vermin"], []]


def test_check_finds_a_mention_that_is_neither_tagged_nor_innocent():
    hack = """\
        tables:
          habits:
            - You watch the flames.
            - {text: You feed the flames., tags: fire}
            - You polish a fire axe.
            - You fire off questions.  # innocent: fire
        """
    (warning,) = json_of("check", write_hack(hack))
    assert (warning["line"], warning["cause"]) == (3, "this mentions “flames”, and is not tagged `fire`")
    assert "tags: [fire]" in warning["fix"] and "# innocent: fire" in warning["fix"]


def test_a_hack_adds_to_its_parent_s_words_and_innocent_phrases():
    hack = hack_of("warnings: {Fire: {Words: phlogiston, innocent: [fire opal*]}}")
    texts = ["phlogiston", "flames", "fire opals", "a fire axe"]
    assert [list(hack.subjects.mentions(text)) for text in texts] == [["fire"], ["fire"], [], []]
    assert hack.settings.warnings["fire"].text == "fire and burns"


def test_rewording_a_warning_keeps_its_words():
    hack = hack_of("warnings: {fire: things that burn}")
    assert hack.settings.warnings["fire"].text == "things that burn"
    assert hack.subjects.mentions("flames") == {"fire": "flames"}
