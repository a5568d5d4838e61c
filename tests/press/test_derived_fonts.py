"""A family of one file still has a bold and an italic."""

import base64
import io
import string
from pathlib import Path

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import ImageOps

from generator.errors import Report
from generator.press.derived_fonts import derived_font_url
from generator.press.pango import import_weasyprint
from tests.support import hack_of


def write_font_of_posts(path):
    """An OTF in which every letter is an upright post, 100 wide and 700 high."""
    pen = T2CharStringPen(500, None)
    pen.moveTo((100, 0))
    for point in ((200, 0), (200, 700), (100, 700)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "post"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, string.ascii_letters), "post"))
    builder.setupCFF("Posts", {}, {name: pen.getCharString() for name in (".notdef", "post")}, {})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "post"), (500, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Posts", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


@pytest.mark.parametrize(("cut", "right_edge", "width"), [("bold", 240, 540), ("italic", 349, 500)])
def test_a_derived_cut_is_thicker_or_slanted(cut, right_edge, width):
    write_font_of_posts("posts.otf")
    url = derived_font_url(Path("posts.otf").read_bytes(), cut)
    font = TTFont(io.BytesIO(base64.b64decode(url.partition(",")[2])))
    name = font.getBestCmap()[ord("a")]
    assert (font["glyf"][name].xMax, font["hmtx"][name]) == (right_edge, (width, 100))


def test_bold_and_italic_print_differently_from_plain():
    Path("hack").mkdir()
    write_font_of_posts("hack/posts.otf")
    hack = hack_of("name: Mine\nextends: core\nlook: {fonts: {text: posts.otf}}")
    faces = [face for face in hack.load_theme(None, Report()).faces if face.role == "Text"]
    css = "".join(
        f'@font-face {{font-family: T; src: url("{face.url}"); font-weight: {face.weight}; font-style: {face.style}}}'
        for face in faces
    )
    pages = "".join(f"<p style='break-after: page; font: 100pt T'><{tag}>l</{tag}></p>" for tag in ("span", "b", "i"))
    pdf = import_weasyprint().HTML(string=f"<style>{css}</style>{pages}").write_pdf()
    with pypdfium2.PdfDocument(pdf) as document:
        boxes = [ImageOps.invert(page.render().to_pil().convert("L")).getbbox() for page in document]
    plain, bold, italic = (right - left for left, _, right, _ in boxes)
    assert plain + 3 <= bold < italic
