"""Keeps the time of day out of a PDF that uses a variable font, so that the same pages give the same bytes.

WeasyPrint makes an ordinary font from a variable one, and saves it with the time at which it did so.
`document`, `pdf` and `font` are WeasyPrint's and pydyf's own untyped objects.
"""

import io
from typing import Any


def undate_variable_fonts(document: Any, pdf: Any) -> None:
    """What WeasyPrint calls a finisher: it is run on a PDF that is about to be saved."""
    for font in document.fonts.values():
        if "fvar" in font.tables:
            undated = _undated(font.file_content)
            for stream in pdf.objects:
                if getattr(stream, "stream", None) == [font.file_content]:
                    stream.stream = [undated]
                    stream.extra["Length1"] = len(undated)


def _undated(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    file = io.BytesIO()
    with TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False) as font:
        font["head"].modified = font["head"].created
        font.save(file)
    return file.getvalue()
