"""Checks and measures a theme's fonts, and fits its display face to the room that the pages leave for headings."""

import base64
import io
import struct
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import refusal
from generator.files import read_bytes

MAX_MEGABYTES = 50
_SAMPLE = "THE QUICK SURVIVORS CATCH BREATH AND LOOT"
_WIDEST = 0.45  # ems a letter, on average


class DisplayFace(NamedTuple):
    url: str
    scale: float  # a wide face is set smaller, so that few templates need know of it
    advances: dict[str, float]

    def ems(self, text: str) -> float:
        """Its width in capitals."""
        return sum(self.advances.get(letter, 0.7) for letter in text.upper()) * self.scale


def _opened(source: Path | io.BytesIO) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(source, recalcTimestamp=False, recalcBBoxes=False, lazy=isinstance(source, Path) or None)


def advances_of(font: Any) -> dict[str, float]:
    """Each letter's width, in ems."""
    widths, em = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): widths[name][0] / em for code, name in (font.getBestCmap() or {}).items()}


def _as_url(font: Any) -> str:
    font.save(data := io.BytesIO())
    return f"data:font/ttf;base64,{base64.b64encode(data.getvalue()).decode()}"


def check_font(path: Path, name: str) -> None:
    from fontTools.ttLib import TTLibError

    try:
        with _opened(path) as font:
            advances_of(font)
    except (TTLibError, KeyError, AssertionError, struct.error) as error:
        raise refusal(f"`{name}` is not a font", "use a TTF or OTF file", name) from error


@lru_cache(maxsize=8)
def _display_face(data: bytes, url: str) -> DisplayFace:
    with _opened(io.BytesIO(data)) as font:
        face = DisplayFace(url, 1, advances_of(font))
        if (excess := face.ems(_SAMPLE) / len(_SAMPLE) / _WIDEST) <= 1:
            return face
        # WeasyPrint has no `size-adjust`. A larger em does the same.
        font["head"].unitsPerEm = min(16_384, round(font["head"].unitsPerEm * excess))
        return face._replace(url=_as_url(font), scale=1 / excess)


def display_face(path: Path) -> DisplayFace:
    return _display_face(read_bytes(path, MAX_MEGABYTES), path.as_uri())


def subset_url(path: Path, text: str) -> str:
    """The font with only these letters, for a web page to carry."""
    from fontTools.subset import Options, Subsetter

    with _opened(io.BytesIO(path.read_bytes())) as font:
        options = Options(hinting=False)
        options.drop_tables += ["GPOS", "GSUB"]  # reading them takes a second, and a map's labels do without
        subsetter = Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        return _as_url(font)
