import re
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from tests.support import json_of, pages_of, picture_of, refused, run, text_of, write_hack, write_picture, write_zine


def numbered_chapters(count):
    return [f"# Part\nmark{n}x" for n in range(2, count + 2)]


def marks(path):
    return [list(map(int, re.findall(r"mark(\d+)x", page))) for page in pages_of(path)]


def test_ten_pages_are_padded_before_the_back_cover_and_imposed():
    write_zine(*numbered_chapters(8))
    said = run("zine", "--layout", "booklet", "--duplex", "long", "--creep", 1, "-o", "b.pdf", "--strict").stderr
    assert "3 sheets of Letter paper, double-sided, flipped on the long edge" in said
    assert list(map(sorted, marks("b.pdf"))) == [[], [2], [3], [4, 9], [5, 8], [6, 7]]
    assert ["NOTES" in page for page in pages_of("b.pdf")] == [False, True, True, False, False, False]
    assert picture_of("b.pdf").size == (792, 612)


@pytest.mark.parametrize(
    ("size", "trim"), [("half-letter", (396, 612)), ("a5", (420, 595)), ("letter", (612, 792)), ("a4", (595, 842))]
)
def test_a_shop_gets_single_pages_with_bleed(size, trim):
    write_zine(*numbered_chapters(3))
    checked = json_of("zine", "--layout", "shop", "--size", size, "-o", "s.pdf", "--strict")["preflight"]
    assert marks("s.pdf") == [[], [2], [3], [4], [], [], [], []]
    assert checked["margin"] >= 0.25 and checked["bleed"] == 0.125 and all(checked["fonts"].values())
    with pikepdf.open("s.pdf") as pdf:
        for page in pdf.pages:
            assert [round(n) for n in page.MediaBox] == [0, 0, trim[0] + 18, trim[1] + 18]
            assert [round(n) for n in page.TrimBox] == [9, 9, trim[0] + 9, trim[1] + 9]
    cover = picture_of("s.pdf")
    assert all(cover.getpixel((x, y)) < 250 for x in (0, cover.width - 2) for y in (0, cover.height - 2))
    assert "not PDF/X" in Path("s-preflight.txt").read_text(encoding="utf-8")


def test_a_separate_cover_takes_the_outer_sheet_so_that_every_page_keeps_its_side():
    write_zine(*numbered_chapters(6))
    run("zine", "--layout", "shop", "--cover-spread", "--marks", "-o", "s.pdf", "--strict")
    assert marks("s.pdf") == [[3], [4], [5], [6]] and marks("s-cover.pdf") == [[], [2, 7]]
    cover = picture_of("s-cover.pdf")
    assert cover.size == (792 + 54, 612 + 54)
    assert (
        cover.getpixel((19, 19)) < 250 == min(250, cover.getpixel((5, 5)))
        and cover.crop((26, 0, 29, 9)).getextrema()[0] < 250
    )


def test_preflight_finds_a_coarse_picture():
    write_picture("art/p.png", 600, 200)
    write_zine("![p](art/p.png){wide}", **{"templates__custom.css": "figure.wide img { width: 5in }"})
    said = run("zine", "--layout", "shop", "--size", "letter", "-o", "s.pdf").stderr
    assert "120 dpi, where 300 is wanted" in said and "1,500 pixels wide" in said


def test_greyscale_leaves_no_colour():
    kinds = {"a.png": "RGBA", "b.jpg": "RGB", "c.jpg": "CMYK", "d.png": "P"}
    for name, mode in kinds.items():
        write_picture(f"art/{name}", 1500, 200, mode)
    write_zine("\n\n".join(f"![p](art/{name})" for name in kinds))
    checked = json_of("zine", "--layout", "shop", "--greyscale", "--theme", "punk", "-o", "s.pdf")["preflight"]
    assert checked["colour_spaces"] == ["DeviceGray"]
    with pypdfium2.PdfDocument("s.pdf") as pdf:
        page = pdf[1].render().to_pil().convert("RGB")
        middles = [each.get_bounds() for each in pdf[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
    tones = [page.getpixel((int(left + right) // 2, 630 - int(low + high) // 2)) for left, low, right, high in middles]
    assert len(tones) == 4 and all(len(set(tone)) == 1 and 60 < tone[0] < 110 for tone in tones)


@pytest.mark.parametrize(("layout", "sides"), [("bifold", 2), ("trifold", 2), ("mini", 1)])
def test_the_game_fits_one_sheet(layout, sides):
    assert "1 sheet of A4" in run("zine", "--layout", layout, "--paper", "a4", "-o", "z.pdf", "--strict").stderr
    assert len(pages_of("z.pdf")) == sides
    assert all(each in text_of("z.pdf") for each in ("CATCH YOUR BREATH", "Splintered plank", "Fari RPGs"))


@pytest.mark.thorough
def test_too_much_for_one_sheet_is_an_error_that_says_by_how_much():
    def attempt(lines):
        write_hack("name: Mine", ".", **{"zine__mini.md": "# A\n" + "line  \n" * lines})
        return "zine", "--layout", "mini", "-o", "z.pdf"

    over = int(re.search(r"mini.md:1:1: error: the mini is too long by about (\d+) lines", refused(*attempt(300)))[1])
    assert not Path("z.pdf").exists()
    run(*attempt(300 - over - 2))
    refused(*attempt(300 - over + 6))


def test_an_option_of_another_layout_is_wrong_usage():
    assert "--layout shop" in run("zine", "--marks", status=2).stderr
