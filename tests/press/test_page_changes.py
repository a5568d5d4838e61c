"""The pages to print again are those whose pixels differ."""

import io
import re
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from generator.errors import Report
from generator.hack.load import load_hack
from generator.press.page_changes import changed_pages
from tests.support import game_of, printer_for, run, write_hack, write_picture


def pixels_of(data):
    with pypdfium2.PdfDocument(data) as pdf:
        pdf.init_forms()
        return [page.render().to_pil().tobytes() for page in pdf]


def changed_by_pixels(old, new):
    old_pages = pixels_of(old)
    return [number for number, page in enumerate(pixels_of(new), 1) if page not in old_pages]


def printed(*arguments):
    Path("out.pdf").unlink(missing_ok=True)
    run(*arguments, "-o", "out.pdf")
    return Path("out.pdf").read_bytes()


def edit_game(pattern, replacement):
    text, count = re.subn(pattern, replacement, Path("game.yaml").read_text(encoding="utf-8"), count=1)
    assert count == 1
    Path("game.yaml").write_text(text, encoding="utf-8")


def pdf_of(*pages):
    press = printer_for(game_of("s", players=1)).press
    html = "<style>@page { @bottom-right { content: none !important } }</style>"  # no page numbers
    html += "".join(f'<div style="break-before: page">{page}</div>' for page in pages)
    return press.write([press.lay_out(html, "theme.css", "the test")], "Test")


@pytest.mark.parametrize("options", [(), ("--half",), ("--fillable",)], ids=["whole", "half", "fillable"])
def test_an_edited_line_changes_one_sheet(options):
    run("roll", "party", "--players", 4, "--seed", "s", "--save", "game.yaml")
    old = printed("sheet", "game.yaml", *options)
    edit_game(r"habit: .*", "habit: You quiz Zoë on the price of jam, in £.")  # letters that are new to the font
    new = printed("sheet", "game.yaml", *options)
    assert changed_pages(old, new) == changed_by_pixels(old, new) == [1]


def test_an_edited_line_changes_a_few_pages_of_a_packet():
    run("roll", "mission", "--hours", 2, "--set", "shape=story", "--seed", "s", "--save", "game.yaml")
    old = printed("packet", "game.yaml")
    edit_game(r"twist: .*", "twist: Zoë has the jam, and wants £9 for it.")
    new = printed("packet", "game.yaml")
    assert changed_pages(old, new) == changed_by_pixels(old, new)
    assert 1 <= len(changed_pages(old, new)) <= 2


def test_a_moved_page_is_kept_and_a_further_copy_is_printed():
    assert changed_pages(pdf_of("A", "B", "C"), pdf_of("New", "C", "A")) == [1]
    assert changed_pages(pdf_of("A", "B"), pdf_of("B", "B", "A", "A")) == [1, 4]


def test_pictures_and_gradients_are_compared_by_what_they_show():
    def gradient(colour):
        return f'<div style="height: 9pt; opacity: 0.5; background: linear-gradient({colour}, white)"></div>'

    old, new = pdf_of(gradient("red"), gradient("blue")), pdf_of(gradient("green"), gradient("red"))
    assert changed_pages(old, new) == changed_by_pixels(old, new) == [1]

    write_hack("name: Mine\nlook: {logo: logo.png}", ".")
    write_picture("logo.png", 60, 30)
    red = printed("sheet", "--blank")
    write_picture("logo.png", 60, 30, mode="L")
    assert changed_pages(red, printed("sheet", "--blank")) == [1]


def test_another_font_under_the_same_name_is_a_change():
    def with_font(file):
        write_hack(f"name: Mine\nlook: {{fonts: {{mono: ibm_plex_mono/{file}}}}}", ".")
        press = printer_for(game_of("s", players=1), load_hack(Path.cwd(), Report())).press
        return press.write([press.lay_out('<p style="font-family: Press Mono">HELLO', "theme.css", "the test")], "Test")

    old, new = with_font("IBMPlexMono-Regular.ttf"), with_font("IBMPlexMono-Medium.ttf")
    assert changed_pages(old, new) == changed_by_pixels(old, new) == [1]


def test_an_unreadable_old_file_means_every_page():
    new = pdf_of("A", "B")
    with pikepdf.open(io.BytesIO(new)) as pdf:
        pdf.save(locked := io.BytesIO(), encryption=pikepdf.Encryption(user="secret", owner="secret"))
    for old in (b"", b"my notes", new[:200], locked.getvalue()):
        assert changed_pages(old, new) == [1, 2]
