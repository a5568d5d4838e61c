"""Each shipped game, document, theme and paper, with the longest rows. `--thorough` runs every combination."""

import re
from itertools import product
from pathlib import Path

import pypdfium2
import pytest

from generator.bundled import game_names, theme_names
from generator.hack.model import texts_in
from generator.rolling.adventures.material import Material
from generator.tables.model import Row, Table
from tests.support import json_of, run, text_of

DOCUMENTS = {
    "packet": "packet game.yaml",
    "compact": "packet game.yaml --compact",
    "sheet": "sheet game.yaml",
    "half": "sheet game.yaml --half",
    "fillable": "sheet game.yaml --fillable",
    "blank": "sheet --blank",
    "screen": "screen game.yaml",
    "wide-screen": "screen game.yaml --panels 3 --orientation landscape",
    "cards": "cards",
    "kit": "convention --tables 1 --players 5 --parts divider,tents,safety",
    "odds": "odds",
    "zine": "zine",
    "trifold": "zine --layout trifold",
    "mini": "zine --layout mini",
}
LOOKS = list(product(game_names(), theme_names(), ("letter", "a4")))


def pytest_generate_tests(metafunc):
    cases = [(document, *look) for look in LOOKS for document in DOCUMENTS]
    if not metafunc.config.getoption("thorough"):
        # Each document, game, theme and paper comes up, because 7 shares no factor with the number of looks.
        cases = [(document, *LOOKS[n * 7 % len(LOOKS)]) for n, document in enumerate(DOCUMENTS)]
    metafunc.parametrize(("document", "game", "theme", "paper"), cases)


@pytest.fixture(autouse=True)
def with_the_longest_rows(monkeypatch):
    def length(row):
        return sum(map(len, row.texts if isinstance(row, Row) else texts_in(row)))

    def draw(table, stream, allowed=lambda row: True):
        rows = sorted(filter(allowed, table.rows), key=length)
        # An event needs more than one full name.
        return stream.choice(rows[-8 if "names" in table.name else -1 :]) if rows else None

    def longest_first(material, candidates, key, used, usual=Material.in_random_order):
        return sorted(usual(material, candidates, key, used), key=lambda each: length(each.row), reverse=True)

    monkeypatch.setattr(Table, "draw", draw)
    monkeypatch.setattr(Material, "in_random_order", longest_first)


def letters(text):
    return re.sub(r"[\W_]", "", text).casefold()


def assert_nothing_is_off_the_page(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        for page in pdf:
            text, (width, height) = page.get_textpage(), page.get_size()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                assert min(left, bottom, width - right, height - top) > 8


def test_it_prints_with_no_warning_and_no_text_lost(document, game, theme, paper):
    rolling = ("--hack", game, "--seed", f"{theme}-{paper}")
    command = DOCUMENTS[document].split()
    party = json_of("roll", "party", "--players", 5, "--save", "game.yaml", *rolling) if "game.yaml" in command else []
    printing = ("--theme", theme, "--paper", paper, "--strict", "-o", "." if document == "kit" else "d.pdf")
    # A seed that would change nothing is a warning.
    is_rolled = document not in ("odds", "blank")
    run(*command, *(rolling if is_rolled else ("--hack", game)), *printing)
    paths = list(Path().rglob("*.pdf"))
    assert paths
    for path in paths:
        assert_nothing_is_off_the_page(path)
    if document in ("sheet", "half", "packet"):
        printed = letters(text_of("d.pdf"))
        lines = [line for each in party for line in (each["name"], each["items"][0]["name"], each["story"]["secret"])]
        assert [line for line in lines if letters(line) not in printed] == []
