"""The panels of a folded zine end at about the same height, and strand no item of a list."""

import shutil
from itertools import accumulate, pairwise
from pathlib import Path

import pypdfium2
import pytest

from generator.zine.one_sheet import FOLDINGS
from generator.zine.panel_breaks import Slice, even_panels
from tests.support import run, thorough, write_hack

# Where each panel is, in reading order, as its side, column and row.
PLACES = {
    "bifold": [(0, 1, 0), (1, 0, 0), (1, 1, 0), (0, 0, 0)],
    "trifold": [(0, 2, 0), (1, 0, 0), (1, 1, 0), (1, 2, 0), (0, 0, 0), (0, 1, 0)],
    "mini": [(0, 3, 1), (0, 3, 0), (0, 2, 0), (0, 1, 0), (0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 2, 1)],
}
GAMES = ("core", "breathless", "classic", "breath-pool", "below-stairs")


def text_panels(layout, *arguments):
    """The words of each panel that has running text, with the share of its height that they cover."""
    run("zine", *arguments, "--layout", layout, "-o", "z.pdf")
    folding, panels = FOLDINGS[layout], []
    with pypdfium2.PdfDocument("z.pdf") as pdf:
        for side, column, row in PLACES[layout]:
            text = pdf[side].get_textpage()
            width, height = pdf[side].get_width() / folding.across, pdf[side].get_height() / folding.down
            left, bottom = column * width, (folding.down - 1 - row) * height
            boxes = [text.get_rect(index) for index in range(text.count_rects())]
            own = [box for box in boxes if left < box[0] < left + width and bottom < box[1] < bottom + height]
            words = text.get_text_bounded(left, bottom, left + width, bottom + height)
            if own:
                panels.append((words, (max(box[3] for box in own) - min(box[1] for box in own)) / height))
    panels = [panel for panel in panels if "Pronouns" not in panel[0] and "PRONOUNS" not in panel[0]]
    return panels if layout == "bifold" else panels[1:]  # a narrow front is a cover


def slices(*heights, kept=()):
    edges = pairwise(accumulate(heights, initial=0))
    return [Slice(top, bottom, None if index in kept else 0) for index, (top, bottom) in enumerate(edges)]


def test_slices_are_dealt_evenly_and_only_where_a_break_is_allowed():
    assert [len(panel) for panel in even_panels(slices(*[10] * 12), 3, 100)] == [4, 4, 4]
    assert [len(panel) for panel in even_panels(slices(*[10] * 12, kept=(5, 6, 7, 8)), 2, 100)] == [4, 8]
    assert even_panels(slices(60, 60, 60), 2, 100) == []


@pytest.mark.parametrize("paper", ["letter", *thorough("a4")])
@pytest.mark.parametrize("layout", ["trifold", *thorough("bifold", "mini")])
def test_a_short_manuscript_covers_the_open_sheet_with_whole_lists(layout, paper):
    shutil.copy(Path(__file__).parent / "short-manuscript.md", "salt.md")
    words, fills = zip(*text_panels(layout, "salt.md", "--paper", paper), strict=True)
    assert len(fills) >= 3 and max(fills) - min(fills) < (0.35 if layout == "mini" else 0.15)
    assert ["Choose a name" in each for each in words] == ["Take six" in each for each in words]
    assert "".join(words).count("THE SALT ROAD") == (1 if layout == "bifold" else 0)


def test_a_front_with_a_long_title_and_blurb_keeps_to_its_panel():
    blurb = "The sea has gone, and the wagons cross its bed. " * 8
    write_hack(f"name: Second Wind\nsetting: {blurb}", **{"zine__pamphlet.md": "::title\n\nRoll a die."})
    ((words, _),) = text_panels("trifold", "--hack", "hack", "--paper", "a4")[:1]
    assert words.startswith("Roll a die.") and "creativecommons" in words


def test_a_list_that_must_be_cut_leaves_no_item_alone():
    items = "".join(f"{number}. Item\n" for number in range(1, 34))
    Path("list.md").write_text(f"# Items\n\n{items}\n::page\n\n" + "Words.\n\n::page\n\n" * 2 + "End.")
    counts = [words.count("Item") for words, _ in text_panels("trifold", "list.md")]
    assert sum(counts) == 33 and 1 not in counts


@pytest.mark.thorough
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("layout", PLACES)
@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_game_has_even_panels(game, layout, paper):
    fills = [fill for _, fill in text_panels(layout, "--hack", game, "--paper", paper)]
    assert max(fills) - min(fills) < 0.3
