import pytest
from PIL import ImageChops, ImageStat

from generator.press.quick_paths import as_operators
from tests.support import game_of, picture_of, printer_for


def test_a_quick_drawing_looks_as_weasyprint_would_draw_it(tmp_path):
    printer = printer_for(game_of("s"))
    drawing = str(printer.art.scene("s", 500, 600, 100, "flames"))
    for name, html in (("quick", drawing), ("general", drawing.replace("data-quick", ""))):
        (tmp_path / name).write_bytes(printer.press.write([printer.press.lay_out(html, "theme.css", name)], name))
    assert ImageStat.Stat(picture_of("quick")).mean[0] < 220
    assert ImageChops.difference(picture_of("quick"), picture_of("general")).getbbox() is None


@pytest.mark.parametrize("outline", ["M0 0 l5 5", "M0 0 L1 1 2 2", "M0 0 L1 1 Q /X Do", "L1 1", ""])
def test_any_other_outline_is_left_to_weasyprint(outline):
    assert as_operators(outline) is None
