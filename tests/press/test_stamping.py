"""A stamped page must look and read as it would if WeasyPrint had laid the whole of it out."""

import re
from pathlib import Path

import pytest
from PIL import ImageChops

from generator.documents.sheet import Sheets, SheetStyle
from generator.press.pango import import_weasyprint
from generator.press.pieces import Typesetter
from tests.support import game_of, picture_of, printer_for, text_of

STYLESHEETS = ("base.css", "sheet/sheet.css", "theme.css", "custom.css")
PIXELS_A_POINT = 3
# Shades of 255, in any one pixel. A stamp's place is rounded to a hundredth of a point, which can tint an edge.
TOLERANCE = 16


def write_stamped(printer, sheet, path):
    press = printer.press
    typesetter = Typesetter(press, "sheet/sheet.css", "the sheet")
    Path(path).write_bytes(typesetter.write([sheet], "Stamped", (press.width, press.height)))


def write_whole(printer, sheet, path):
    """Places each piece with CSS, and gives the page to WeasyPrint with none of the press in between."""
    press, weasyprint = printer.press, import_weasyprint()
    body = ""
    for stamp in sheet.stamps:
        place = f"position: absolute; left: {stamp.x}pt; top: {stamp.y}pt; width: {stamp.piece.width}pt"
        turn = "transform: rotate(180deg)" if stamp.is_turned else ""
        # Without its mark, a drawing takes WeasyPrint's own route.
        body += f'<div style="{place}; {turn}">{stamp.piece.html.replace("data-quick", "")}</div>'
    # The press sets a space in the face of the bold or italic words after it, whether it stamps them or not.
    body = re.sub(r"\s+(<(?:b|i|span)\b[^>]*>)", r"\1 ", body)
    page = f"@page {{ size: {press.width}pt {press.height}pt !important; margin: 0 !important }}"
    html = f'<!doctype html><html lang="en"><meta charset="utf-8"><style>{page}</style><body>{body}'
    fonts = weasyprint.text.fonts.FontConfiguration()
    styles = [weasyprint.CSS(string=press.templates.render(name), font_config=fonts) for name in STYLESHEETS]
    weasyprint.HTML(string=html).write_pdf(path, stylesheets=styles, font_config=fonts)


def largest_difference(path, other_path):
    """Between the two PDFs' first pages, in shades of grey."""
    one, other = picture_of(path, scale=PIXELS_A_POINT), picture_of(other_path, scale=PIXELS_A_POINT)
    assert one.size == other.size
    _, largest = ImageChops.difference(one, other).getextrema()
    return largest


def with_stamp_changed(sheet, holding, change):
    """The sheet with `change` applied to the first stamp that holds this text."""
    stamps = list(sheet.stamps)
    index = next(index for index, stamp in enumerate(stamps) if holding in stamp.piece.html)
    stamps[index] = change(stamps[index])
    return sheet._replace(stamps=stamps)


@pytest.fixture(scope="module")
def printer():
    return printer_for(game_of("s"))


@pytest.fixture(scope="module")
def sheet(printer):
    [[page]] = Sheets(printer, SheetStyle()).prints(printer.game.characters[:1])
    return page


@pytest.fixture(scope="module")
def whole(printer, sheet, tmp_path_factory):
    path = tmp_path_factory.mktemp("stamping") / "whole.pdf"
    write_whole(printer, sheet, path)
    return path


def test_a_stamped_sheet_looks_and_reads_like_one_laid_out_whole(printer, sheet, whole):
    write_stamped(printer, sheet, "stamped.pdf")
    assert largest_difference("stamped.pdf", whole) <= TOLERANCE
    assert printer.game.characters[0].name.upper() in text_of(whole)
    assert text_of("stamped.pdf") == text_of(whole)


def test_a_stamp_that_is_turned_lies_where_css_would_turn_it(printer, sheet):
    turned = with_stamp_changed(sheet, 'class="name', lambda stamp: stamp._replace(is_turned=True))
    write_stamped(printer, turned, "stamped.pdf")
    write_whole(printer, turned, "whole.pdf")
    assert largest_difference("stamped.pdf", "whole.pdf") <= TOLERANCE


@pytest.mark.parametrize(
    ("holding", "right", "down"),
    [('class="name', 1, 0), ('class="prose size', 0, 1), ('class="item', -2, 0), ("sheet-frame", 0, -1)],
)
def test_the_comparison_notices_one_stamp_that_is_a_point_or_two_out(printer, sheet, whole, holding, right, down):
    moved = with_stamp_changed(sheet, holding, lambda stamp: stamp._replace(x=stamp.x + right, y=stamp.y + down))
    write_stamped(printer, moved, "moved.pdf")
    assert largest_difference("moved.pdf", whole) > TOLERANCE
