import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from tests.support import json_of, pages_of, picture_of, run, text_of, write_hack


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_cards_are_poker_size_and_their_backs_line_up_whichever_way_the_leaf_is_flipped(paper):
    run("cards", "--paper", paper, "-o", "c.pdf", "--strict")
    pages = pages_of("c.pdf")
    assert len(pages) == 14 and pages[0].count("STRESSED") == 8 and "FIRE AXE" in text_of("c.pdf")
    assert all(
        ("COMPLICATION" in back) == ("STRESSED" not in front)
        for front, back in zip(pages[::2], pages[1::2], strict=True)
    )
    width, height = pypdfium2.PdfDocument("c.pdf")[0].get_size()
    front, back = (ImageChops.invert(picture_of("c.pdf", n, 2)) for n in (0, 1))
    assert ImageStat.Stat(ImageChops.difference(back, back.rotate(180))).mean[0] < 4
    left, top = width - 720, height - 504  # in half points, as the pictures are
    assert back.getbbox() == pytest.approx((left + 24, top + 24, left + 1440 - 24, top + 1008 - 24), abs=2)
    for n in range(5):
        assert front.crop((left + n * 360 - 2, top - 20, left + n * 360 + 2, top - 10)).getbbox()


def test_a_saved_game_gives_its_own_items():
    party = json_of("roll", "party", "--save", "p.yaml")
    run("cards", "p.yaml", "-o", "c.pdf")
    assert all(each["items"][0]["name"].upper() in pages_of("c.pdf")[0] for each in party)


def test_a_long_row_shrinks_to_fit():
    write_hack("tables: {complications: [%s]}" % " ".join(f"w{n}x" for n in range(120)), ".")  # noqa: UP031
    run("cards", "-o", "c.pdf", "--strict")
    assert "w119x" in text_of("c.pdf")
