import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from generator.drawing.canvas import Canvas
from generator.press.quick_drawings import as_operators
from tests.support import game_of, picture_of, printer_for, text_of


def print_both_ways(printer, drawing):
    for name, html in (("quick", drawing), ("general", drawing.replace("data-quick", ""))):
        Path(name).write_bytes(printer.press.write([printer.press.lay_out(html, "theme.css", name)], name))


def test_a_quick_drawing_looks_as_weasyprint_would_draw_it():
    printer = printer_for(game_of("s"))
    print_both_ways(printer, str(printer.art.scene("s", 500, 600, 100, "flames")))
    assert ImageStat.Stat(picture_of("quick")).mean[0] < 220
    assert ImageChops.difference(picture_of("quick"), picture_of("general")).getbbox() is None


@pytest.mark.parametrize("outline", ["M0 0 l5 5", "M0 0 L1 1 2 2", "M0 0 L1 1 Q /X Do", "L1 1", ""])
def test_any_other_outline_is_left_to_weasyprint(outline):
    assert as_operators(outline) is None


def test_a_quick_label_lies_where_weasyprint_would_put_it():
    printer = printer_for(game_of("s"))
    canvas = Canvas(300, 100)
    canvas.text("Mill & Dock 12", (150, 50), 20, "#000")
    print_both_ways(printer, str(canvas.svg()))
    quick, general = (ImageChops.invert(picture_of(name).convert("L")).getbbox() for name in ("quick", "general"))
    assert quick == pytest.approx(general, abs=2)  # a run of text is kerned
    assert "Mill & Dock 12" in text_of("quick")


def test_the_quick_lookups_change_no_byte():
    page = """<p style="text-indent: calc(5% + 1em); margin-inline-start: 20pt; text-decoration: underline">One
    <b dir=rtl style="padding-inline-end: 9pt; float: right">two</b> <i title='a&amp;b'>three</i>"""
    script = f"""
import weasyprint
from generator.press import quick_lookups
general = weasyprint.HTML(string={page!r}).write_pdf()
quick_lookups.install()
assert weasyprint.HTML(string={page!r}).write_pdf() == general"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
