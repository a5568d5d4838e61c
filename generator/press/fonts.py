"""Checks a theme's fonts, and fits its display face to the room that the pages leave for headings."""

import base64
import io
import struct
from functools import lru_cache
from pathlib import Path

from generator.errors import refusal
from generator.files import read_bytes

MAX_MEGABYTES = 50
_SAMPLE = "THE QUICK SURVIVORS CATCH BREATH AND LOOT"
_WIDEST = 0.45  # ems a letter, on average


@lru_cache(maxsize=8)
def _narrowed(data: bytes) -> tuple[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False) as font:
        names, head = font.getBestCmap() or {}, font["head"]
        widths = [font["hmtx"][names[ord(letter)]][0] for letter in _SAMPLE if ord(letter) in names]
        if not widths or (excess := sum(widths) / len(widths) / head.unitsPerEm / _WIDEST) <= 1:
            return "", 1
        # WeasyPrint has no `size-adjust`. A larger em does the same.
        head.unitsPerEm = min(16_384, round(head.unitsPerEm * excess))
        font.save(scaled := io.BytesIO())
    return f"data:font/ttf;base64,{base64.b64encode(scaled.getvalue()).decode()}", 1 / excess


def load_face(path: Path, name: str, is_display: bool) -> tuple[str, float]:
    """Its address and its scale. A wide display face is set smaller, so that few templates need know of it."""
    from fontTools.ttLib import TTFont, TTLibError

    try:
        TTFont(path, lazy=True).close()
        url, scale = _narrowed(read_bytes(path, MAX_MEGABYTES)) if is_display else ("", 1)
    except (TTLibError, KeyError, AssertionError, ImportError, struct.error) as error:
        raise refusal(f"`{name}` is not a font", "use a TTF or OTF file", name) from error
    return url or path.as_uri(), scale
