"""Keeps a Chinese, Japanese or Korean font from adding 100 kB to each PDF that has a few of its letters.

WeasyPrint empties the glyphs that are not used, but keeps a place for each, and such a font has 65,000. It also gives
every glyph a number of its own, its CID, by which a PDF can find it. So the empty places can go.

`document`, `pdf` and `font` are WeasyPrint's and pydyf's own untyped objects.
"""

import io
from typing import Any

_MANY_GLYPHS = 10_000


def trim_large_fonts(document: Any, pdf: Any) -> None:
    """What WeasyPrint calls a finisher: it is run on a PDF that is about to be saved."""
    for font in document.fonts.values():
        if font.glyph_count > _MANY_GLYPHS and "CFF " in font.tables and (outlines := _used_outlines(font)):
            for stream in pdf.objects:
                if getattr(stream, "stream", None) == [font.file_content]:
                    stream.stream = [outlines]
                    stream.extra["Subtype"] = "/CIDFontType0C"


def _used_outlines(font: Any) -> bytes | None:
    """The font's CFF table with only the glyphs in use; or None if their CIDs are not the numbers that pages use."""
    from fontTools.ttLib import TTFont

    used = sorted(font.to_unicode)
    subset = _subset(font, used)
    if not subset:
        return None
    with TTFont(io.BytesIO(subset), lazy=True) as small:
        outlines = bytes(small.reader["CFF "])
        has_same_numbers = {f"cid{number:05}" for number in used} <= set(small.getGlyphOrder())
    return outlines if has_same_numbers else None


def _subset(font: Any, glyphs: list[int]) -> bytes | None:
    """HarfBuzz does this in a moment, where fontTools takes seconds. Not every computer has that part of it."""
    from weasyprint.text.ffi import ffi, harfbuzz, harfbuzz_subset
    from weasyprint.text.fonts import get_hb_object_data

    if not harfbuzz_subset or not harfbuzz.hb_version_atleast(4, 1, 0):
        return None
    wanted = ffi.gc(harfbuzz_subset.hb_subset_input_create_or_fail(), harfbuzz_subset.hb_subset_input_destroy)
    harfbuzz.hb_set_add_sorted_array(harfbuzz_subset.hb_subset_input_glyph_set(wanted), glyphs, len(glyphs))
    flags = harfbuzz_subset.HB_SUBSET_FLAGS_DESUBROUTINIZE | harfbuzz_subset.HB_SUBSET_FLAGS_NO_HINTING
    harfbuzz_subset.hb_subset_input_set_flags(wanted, flags)
    # These tables would bring in each letter's other forms.
    dropped = harfbuzz_subset.hb_subset_input_set(wanted, harfbuzz_subset.HB_SUBSET_SETS_DROP_TABLE_TAG)
    tags = [harfbuzz.hb_tag_from_string(name, -1) for name in (b"GPOS", b"GSUB")]
    harfbuzz.hb_set_add_sorted_array(dropped, tags, len(tags))
    face = ffi.gc(harfbuzz_subset.hb_subset_or_fail(font.hb_face, wanted), harfbuzz.hb_face_destroy)
    return bytes(get_hb_object_data(face)) if face else None
