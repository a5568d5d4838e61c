"""Large print, as it lands on the paper."""

import math
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw
import pytest

import generator
from generator.documents.packet import PLAYERS_PAGES, bind_packet
from generator.documents.printer import Order, Printer
from generator.documents.sheet import print_sheets
from generator.errors import Report
from generator.game.records import Game
from generator.game.wording import Wording
from generator.press.book import Book
from tests.convention.events import EVENT, update
from tests.support import game_of, hack_of, letters, pages_of, refused, run, shipped, thorough

LEAST = 16
OWN_RULES = """\
name: Deep
extends: breathless
slots: {Item: {size: 4, names: [Left hand, Belt]}}
tracks:
  Harm: {tiers: {Grazed: {size: 2, effect: It stings.}, Broken: {size: 1, effect: You crawl.}}}
"""


def smallest_letters(pdf):
    """For each page, in points: the font's size, scaled by the matrix that the letter is drawn with."""
    sizes = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text, matrix, on_page = page.get_textpage(), pypdfium2.raw.FS_MATRIX(), []
            for index in range(text.count_chars()):
                if not chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).isspace():
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    on_page.append(pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d))
            sizes.append(round(min(on_page), 2))
    return sizes


def texts(pdf):
    Path("pages.pdf").write_bytes(pdf)
    return pages_of("pages.pdf")


def words(pages):
    """Single letters are left out, because spaced capitals can come apart into them."""
    return set(re.findall(r"d\d+|[^\W\d_]{2,}", " ".join(pages).replace("\ufffe", "-").casefold()))


def bookmarks(pdf):
    """Each one's page, from 1, by its title."""
    with pypdfium2.PdfDocument(pdf) as document:
        return {each.get_title(): each.get_dest().get_index() + 1 for each in document.get_toc()}


def printer(game, hack=None, **order):
    hack = hack or shipped()
    return Printer(hack, Order(hack.layers[-1].folder, game, "seed", **order), Report())


class Packets(NamedTuple):
    ordinary: Book
    large: Book
    ordinary_wording: Wording
    large_wording: Wording
    game: Game


@cache
def packets(shape, hours, theme, paper):
    game = game_of(7, players=3, hours=hours, shape=shape)
    ordinary, large = (printer(game, theme=theme, paper=paper, large_print=each) for each in (False, True))
    book = bind_packet(large)
    assert not large.report.warnings
    return Packets(bind_packet(ordinary), book, ordinary.wording, large.wording, game)


@pytest.fixture(
    params=[
        ("story", 1, None, "a4"),
        *thorough(("site", 1, None, "letter"), ("story", 5, "old-book", "letter"), ("site", 5, "punk", "a4")),
    ],
    ids=str,
)
def packet(request):
    return packets(*request.param)


@pytest.mark.xdist_group("large")
class TestPacket:
    def test_no_letter_is_small(self, packet):
        ordinary, large, *_ = packet
        assert min(smallest_letters(ordinary.data)) < 8  # so the measure can tell
        assert min(smallest_letters(large.data)) >= LEAST

    def test_it_has_every_word_of_the_ordinary_one(self, packet):
        ordinary, large, *_ = packet
        # These belong to a layout: a second column's heading, and an empty cell of a table.
        assert words(texts(ordinary.data)) - words(texts(large.data)) <= {"continued", "no", "change"}

    def test_it_has_every_line_of_the_adventure_that_the_ordinary_one_has(self, packet):
        assert set() < packet.ordinary_wording.paths_used <= packet.large_wording.paths_used

    def test_the_contents_and_the_feet_agree_with_the_pages(self, packet):
        large = packet.large
        pages = texts(large.data)
        listed = re.findall(r"(.+?), page (\d+) ?", pages[1].removeprefix("Contents "))
        assert [int(number) for _, number in listed] == list(bookmarks(large.data).values())[2:]
        for title, number in listed:
            assert letters(re.sub(r"^\w+\. ", "", title)) in letters(pages[int(number) - 1])
        assert all(page.endswith(f" {number}") for number, page in enumerate(pages[1:], 2))

    def test_a_handout_is_on_the_page_that_the_gm_is_sent_to(self, packet):
        large = packet.large
        pages = texts(large.data)
        sent_to = re.findall(r"(Handout [A-Z]),? \(?page (\d+)", " ".join(pages))
        assert sent_to
        for handout, number in sent_to:
            assert re.findall(r"Handout [A-Z]", pages[int(number) - 1]) == [handout]

    def test_the_players_pages_say_no_more_than_their_ordinary_ones(self, packet):
        ordinary, large, *_ = packet

        def players_words(book):
            first = min(book.page_of[key] for key in PLAYERS_PAGES if key in book.page_of)
            last = book.page_of.get("spare-sheet", 0) - 1 if book is large else None
            return words(texts(book.data)[first - 1 : last])

        in_a_key = {"way", "in", "out", "control", "upstairs", "downstairs", "players", "maps"}
        # A small map leaves off the names that it has no room for.
        areas = [area.name for scene in packet.game.mission.scenes for area in scene.areas]
        names = words(map(packet.large_wording.plain, areas))
        # What the eye sees of a prop is put into words.
        labels = packet.large_wording.hack.settings.labels
        looks = [text for key, text in labels.items() if key.startswith(("prop_", "by_"))]
        looks += [packet.large_wording.plain(handout.looks) for handout in packet.game.mission.handouts.values()]
        assert players_words(large) - players_words(ordinary) <= in_a_key | names | words(looks)


@pytest.mark.parametrize("name", ["breathless", "own", *thorough("below-stairs", "breath-pool", "classic")])
def test_a_sheet_is_large_and_says_all_that_the_ordinary_one_does(name):
    hack = hack_of(OWN_RULES) if name == "own" else shipped(name)
    game = game_of(3, players=2, hack=hack)
    large = print_sheets(printer(game, hack, large_print=True))
    assert min(smallest_letters(large)) >= LEAST
    ordinary = texts(print_sheets(printer(game, hack)))
    assert words(ordinary) - words(texts(large)) <= {"notes"}
    character, first_page = game.characters[0], letters(texts(large)[0])
    wording = printer(game, hack).wording
    for in_play in (*character.skills, *character.tracks, *(wording.plain(item.name) for item in character.items)):
        assert letters(in_play) in first_page


@pytest.mark.parametrize("more", [(), ("--half",), *thorough(("--fillable",))])
def test_one_seat_has_large_print_among_ordinary_sheets(more):
    seats = [f"--set=characters.{n}.name={name}" for n, name in enumerate(("Ann", "Bo", "Cy"), 1)]
    result = run("sheet", "-n", 3, "--seed", 1, *seats, "--set=characters.2.large_print=yes", *more, "-o", "s.pdf")
    pdf = Path("s.pdf").read_bytes()
    is_large = [size >= LEAST for size in smallest_letters(pdf)]
    if "--half" in more:
        assert (is_large, bookmarks(pdf)) == ([False, True, True], {"Ann, Cy": 1, "Bo": 2})
    else:
        assert (is_large, bookmarks(pdf)) == ([False, True, True, False], {"Ann": 1, "Bo": 2, "Cy": 4})
    assert ("no form fields" in result.stderr) == ("--fillable" in more)
    with pikepdf.open("s.pdf") as opened:
        assert "/StructTreeRoot" in opened.Root


def test_a_saved_game_remembers_it_until_told_otherwise():
    run("roll", "character", "--seed", 1, "--save", "game.yaml")
    run("sheet", "game.yaml", "--large-print", "-o", "asked.pdf")
    assert "large_print: true" in Path("game.yaml").read_text(encoding="utf-8")
    run("sheet", "game.yaml", "-o", "remembered.pdf")
    assert Path("remembered.pdf").read_bytes() == Path("asked.pdf").read_bytes()
    run("sheet", "game.yaml", "--no-large-print", "-o", "ordinary.pdf")
    assert len(pages_of("ordinary.pdf")) == 1 < len(pages_of("asked.pdf"))


@pytest.mark.thorough
def test_a_oneshot_is_large_but_for_its_screen_and_can_be_undone():
    def large_files():
        return {path.stem for path in Path("game").glob("*.pdf") if min(smallest_letters(path.read_bytes())) >= LEAST}

    run("oneshot", "--seed", 1, "--players", 1, "--hours", 1, "--large-print", "-o", "game")
    assert large_files() == {"packet", "sheets"}
    run("oneshot", "game/oneshot.yaml", "--no-large-print")
    assert not large_files()
    assert "large_print" not in Path("game/oneshot.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("document", ["sheet", *thorough("packet")])
def test_one_table_of_a_large_print_event_is_large(document):
    update(["1,,Gil,Ann,,"], plan={"large_print": True})
    run(document, EVENT, "--table", 1, "-o", "table.pdf")
    assert min(smallest_letters(Path("table.pdf").read_bytes())) >= LEAST


def test_a_script_can_ask_for_a_large_blank_sheet():
    hack = generator.load_hack()
    assert min(smallest_letters(generator.render(hack, "blank", large_print=True))) >= LEAST
    with pytest.raises(generator.InputError, match="no large print"):
        generator.render(hack, "screen", large_print=True)


@pytest.mark.parametrize("command", [("sheet", "--half"), ("sheet", "--fillable"), ("packet", "--compact")])
def test_a_layout_that_cannot_be_large_says_so(command):
    assert f"leave out {command[1]}, or add --no-large-print" in refused(*command, "--large-print")


def test_a_text_edition_says_that_it_has_no_size():
    assert "--large-print changes nothing" in run("sheet", "--large-print", "--format", "html").stderr
