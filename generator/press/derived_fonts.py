"""Makes a bold or an italic from a family's regular file, as a word processor does. WeasyPrint would print it plain."""

import io
import math
from functools import lru_cache
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from generator.press.fonts import as_data_url

_SLANT = math.tan(math.radians(12))
_THICKENING = 0.04  # in ems
_WEIGHTS = {"italic": 400, "bold": 700}
_CURVE_ERROR = 0.001  # in ems, when an OTF's curves become a TTF's
_MOST_GLYPHS = 4_000  # a font with more, such as a Japanese one, would take a minute to redraw
_ALPHABETS = range(0x2E80)  # Unicode up to the first ideographs
_OUTLINE_TABLES = ("glyf", "CFF ", "CFF2")
# Hints and variations describe the old outlines.
_STALE_TABLES = (
    *_OUTLINE_TABLES,
    *("VORG", "fpgm", "prep", "cvt ", "hdmx", "LTSH", "VDMX", "DSIG"),
    *("fvar", "gvar", "avar", "cvar", "HVAR", "VVAR", "MVAR", "STAT"),
)


@lru_cache(maxsize=8)
def derived_font_url(regular: bytes, cut: str) -> str | None:
    """A `data:` URL of the font's "bold" or "italic"; or None if it has no outlines to make one from."""
    with TTFont(io.BytesIO(regular), recalcTimestamp=False) as font:
        if not any(table in font for table in _OUTLINE_TABLES):
            return None
        if len(font.getGlyphOrder()) > _MOST_GLYPHS:
            subsetter = Subsetter()
            subsetter.populate(unicodes=_ALPHABETS)
            subsetter.subset(font)
        _redraw(font, cut)
        return as_data_url(font)


def _redraw(font: TTFont, cut: str) -> None:
    em = font["head"].unitsPerEm
    has_weights = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
    originals = font.getGlyphSet(location={"wght": _WEIGHTS[cut]} if has_weights else None)
    thickening = round(_THICKENING * em) if cut == "bold" and not has_weights else 0
    glyphs, metrics = {}, {}
    for name in font.getGlyphOrder():
        original = originals[name]
        outline = DecomposingRecordingPen(originals)
        original.draw(outline)
        glyph = _thickened(outline, thickening, em)
        if cut == "italic":
            glyph.coordinates.transform(((1, 0), (_SLANT, 1)))
            glyph.coordinates.toInt()
        left_edge = min((x for x, _ in glyph.coordinates), default=0)
        width = round(original.width) + thickening if original.width else 0  # an accent has no width
        glyphs[name], metrics[name] = glyph, (width, left_edge)
    _replace_outlines(font, glyphs, metrics)


def _thickened(outline: Any, thickening: int, em: int) -> Glyph:
    """The outline, struck twice more a little to the right. The middle strike fills in a thin stroke."""
    pen = TTGlyphPen(None)
    outline.replay(Cu2QuPen(pen, _CURVE_ERROR * em))
    glyph = pen.glyph()
    if thickening:
        points, flags, ends = list(glyph.coordinates), glyph.flags[:], glyph.endPtsOfContours[:]
        for shift in (thickening // 2, thickening):
            glyph.endPtsOfContours += [end + len(glyph.coordinates) for end in ends]
            glyph.coordinates.extend([(x + shift, y) for x, y in points])
            glyph.flags += flags
        glyph.numberOfContours = len(glyph.endPtsOfContours)
    return glyph


def _replace_outlines(font: TTFont, glyphs: dict[str, Glyph], metrics: dict[str, tuple[int, int]]) -> None:
    """The font becomes a plain TTF, whatever it was, and keeps its kerning and ligatures."""
    for table in _STALE_TABLES:
        if table in font:
            del font[table]
    font.sfntVersion, font.flavor = "\0\1\0\0", None
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs, calcGlyphBounds=False)
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
