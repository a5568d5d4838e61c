"""Fits a theme's display face to the room that the pages leave for headings."""

import base64
import io
from functools import lru_cache
from pathlib import Path

from generator.errors import refusal

_SAMPLE = "THE QUICK SURVIVORS CATCH BREATH AND LOOT"
_WIDEST = 0.45  # ems a letter, on average


@lru_cache(maxsize=8)
def _narrowed(data: bytes) -> str:
    from fontTools.ttLib import TTFont

    with TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False) as font:
        names, head = font.getBestCmap() or {}, font["head"]
        widths = [font["hmtx"][names[ord(letter)]][0] for letter in _SAMPLE if ord(letter) in names]
        if not widths or (excess := sum(widths) / len(widths) / head.unitsPerEm / _WIDEST) <= 1:
            return ""
        # WeasyPrint has no `size-adjust`. A larger em does the same.
        head.unitsPerEm = min(16_384, round(head.unitsPerEm * excess))
        font.save(scaled := io.BytesIO())
    return f"data:font/ttf;base64,{base64.b64encode(scaled.getvalue()).decode()}"


def display_url(path: Path, name: str) -> str:
    """A wide face is set smaller, so that no template need know of it."""
    from fontTools.ttLib import TTLibError

    try:
        return _narrowed(path.read_bytes()) or path.as_uri()
    except (TTLibError, KeyError, AssertionError, ImportError) as error:
        raise refusal(f"`{name}` is not a font", "use a TTF or OTF file", name) from error
