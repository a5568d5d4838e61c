"""Lets text in Thai, Devanagari and their kin be searched, copied and read aloud.

A PDF says what letter each glyph stands for. These scripts merge letters and change their order, so that is not
enough, and each stretch of them is also given its text as typed.

`stream` and `box` are WeasyPrint's own untyped objects.
"""

from codecs import BOM_UTF16_BE
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from generator.press.pango import import_weasyprint
from generator.press.process_wide import Patch
from generator.press.scripts import is_south_asian

# The last space of each keeps it from being taken for one of the marks that tags/stamping.py removes.
_START = "/Span <</ActualText ({})>> BDC "
_END = "EMC "

_patch = Patch()


@contextmanager
def giving_actual_text() -> Iterator[None]:
    """In any PDF that this thread writes meanwhile."""
    with _patch.applied(_patching_weasyprint()):
        yield


def _as_pdf_string(text: str) -> str:
    """In octal, since page_changes.py would take hexadecimal for glyphs."""
    return "".join(f"\\{byte:03o}" for byte in BOM_UTF16_BE + text.encode("utf-16-be"))


@contextmanager
def _patching_weasyprint() -> Iterator[None]:
    text_module = import_weasyprint().draw.text
    usual_draw = text_module.draw_first_line

    def draw(stream: Any, box: Any, *arguments: object) -> object:
        if not (_patch.is_wanted and is_south_asian(box.text[:1])):
            return usual_draw(stream, box, *arguments)
        stream.stream.append(_START.format(_as_pdf_string(box.text)))
        emojis = usual_draw(stream, box, *arguments)
        stream.stream.append(_END)
        return emojis

    text_module.draw_first_line = draw
    try:
        yield
    finally:
        text_module.draw_first_line = usual_draw
