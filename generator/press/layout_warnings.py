"""Turns what WeasyPrint only logs, such as a missing letter or a misspelt style, into warnings for the user."""

import logging
import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import url2pathname

from generator.errors import Problem, Report
from generator.files import shown

# Without HarfBuzz, fontTools does the same job; and a picture that is placed twice repeats its own ids.
_HARMLESS = re.compile("HarfBuzz-Subset|Anchor defined twice: 'clip-")
_FILE_URL = re.compile(r"file://(/[^\s']*)")
_MISSING_LETTER = re.compile(r"\.notdef.*U\+([0-9A-F]+)")


@contextmanager
def collecting_warnings(place: str) -> Iterator[list[Problem]]:
    """A list that fills with this thread's warnings. Each begins with `place`, such as "the cover"."""
    logger = logging.getLogger("weasyprint")
    collector = _Collector(place)
    logger.addHandler(collector)
    try:
        yield collector.report.warnings
    finally:
        logger.removeHandler(collector)


class _Collector(logging.Handler):
    def __init__(self, place: str) -> None:
        super().__init__(logging.WARNING)
        self.report = Report()
        self._place = place
        self._thread_id = threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if threading.get_ident() != self._thread_id:  # every thread's render logs to the same logger
            return
        message = _FILE_URL.sub(lambda url: shown(Path(url2pathname(url[1]))), record.getMessage())
        if missing := _MISSING_LETTER.search(message):
            letter = chr(int(missing[1], 16))
            letter_name = unicodedata.name(letter, f"U+{missing[1]}")
            fix = "use another character, or install a font that has it"
            self.report.warn(f"{self._place}: no font has “{letter}” ({letter_name})", fix)
        elif message.startswith("Failed to load image") and message.endswith(": "):  # it gives no reason
            fix = "save it again as a PNG, a JPEG, or an SVG with no @import"
            self.report.warn(f"{self._place}: {message}it cannot be read as a picture", fix)
        elif not _HARMLESS.search(message):
            self.report.warn(f"{self._place}: {message}")
