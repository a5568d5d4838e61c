"""Lays HTML out as pages and writes them as a PDF. What WeasyPrint only logs becomes a warning."""

import logging
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from generator.errors import Report
from generator.files import shown
from generator.press import quick_paths
from generator.press.pango import import_weasyprint
from generator.press.templates import Templates
from generator.press.theme import PAPERS, Theme, font_folder

_POINTS_A_PIXEL = 0.75
_MOST_KEPT = 36
Document = Any  # WeasyPrint's, which has no type hints
Page = Any


def _without_trailing_spaces(html: str) -> str:
    """WeasyPrint 70 can strand a word on a line of its own when a run of text ends in a space."""
    html = re.sub(r"[ \n]+(<(?:b|i|a|span)(?: [^>]*)?>)", r"\1 ", html)
    return re.sub(r"[ \n]+(?=</p>|<br>)", "", html)


class Box(NamedTuple):
    """In points from the page's top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.y + self.height


def boxes(page: Page) -> dict[str, Box]:
    """The box of each element on a page that has an id."""
    corners = {name: [round(n * _POINTS_A_PIXEL, 2) for n in box] for name, box in page.anchors.items()}
    return {name: Box(x1, y1, x2 - x1, y2 - y1) for name, (x1, y1, x2, y2) in corners.items()}


class _Collector(logging.Handler):
    def __init__(self, report: Report, place: str) -> None:
        super().__init__(logging.WARNING)
        self.report, self.place = report, place

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if glyph := re.search(r"\.notdef.*U\+([0-9A-F]+)", message):
            letter = chr(int(glyph[1], 16))
            cause = f"{self.place}: no font has “{letter}” ({unicodedata.name(letter, 'U+' + glyph[1])})"
            self.report.warn(cause, "use another character, or install a font that has it")
        elif "HarfBuzz-Subset" not in message:  # fontTools does the same job, more slowly
            self.report.warn(f"{self.place}: {message}")


class Press:
    def __init__(self, theme: Theme, paper: str, language: str, report: Report, **shared: Any) -> None:
        self.theme, self.language, self.report = theme, language, report
        self.width, self.height = PAPERS[paper]
        self.templates = Templates(
            theme, colour=theme.palette, faces=theme.faces, font=_font_url, asset=self._asset_url, **shared
        )
        self._styles: dict[str, Any] = {}
        self._fonts: Any = None
        self._kept = lru_cache(maxsize=_MOST_KEPT)(self._lay_out)

    def _asset_url(self, name: str) -> str:
        paths = [folder / name for folder in (*self.theme.folders, *self.theme.readable)]
        return next((path for path in paths if path.is_file()), paths[0]).as_uri()

    @contextmanager
    def _reporting(self, place: str) -> Iterator[None]:
        logger, collector = logging.getLogger("weasyprint"), _Collector(self.report, place)
        logger.addHandler(collector)
        try:
            yield
        finally:
            logger.removeHandler(collector)

    def _fetcher(self) -> Any:
        theme = self.theme

        class Fetcher(import_weasyprint().URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: Any = None) -> Any:
                parts = urlsplit(url)
                is_local = parts.scheme == "file" and not parts.netloc
                if parts.scheme != "data" and not (is_local and theme.may_read(Path(url2pathname(parts.path)))):
                    raise PermissionError("only files in the hack and its theme can be used")
                return super().fetch(url, headers)

        return Fetcher()

    def _style(self, name: str) -> Any:
        if name not in self._styles:
            path = self.theme.find(name)
            with self._reporting(shown(path) if path else name):
                self._styles[name] = import_weasyprint().CSS(
                    string=self.templates.render(name),
                    base_url=path and path.as_uri(),
                    url_fetcher=self._fetcher(),
                    font_config=self._fonts,
                )
        return self._styles[name]

    def lay_out(self, html: str, style: str, place: str, landscape: bool = False, keep: bool = False) -> Document:
        """`style` is the stylesheet to use over the theme's base, and `place` names these pages in warnings.

        With `keep`, the same HTML is not laid out again while it is among the most recently used.
        """
        return (self._kept if keep else self._lay_out)(html, style, place, landscape)

    def _lay_out(self, html: str, style: str, place: str, landscape: bool) -> Document:
        weasyprint = import_weasyprint()
        if self._fonts is None:
            self._fonts = weasyprint.text.fonts.FontConfiguration()
            quick_paths.install()
        width, height = (self.height, self.width) if landscape else (self.width, self.height)
        size = weasyprint.CSS(string=f"@page {{ size: {width}pt {height}pt }}")
        styles = [size, *map(self._style, ("base.css", style, "theme.css", "custom.css"))]
        base = next(folder for folder in self.theme.folders if folder.is_dir())
        html = _without_trailing_spaces(html)
        with self._reporting(place):
            source = weasyprint.HTML(string=html, base_url=f"{base.as_uri()}/", url_fetcher=self._fetcher())
            return source.render(font_config=self._fonts, stylesheets=styles)

    def write(self, documents: Sequence[Document], title: str, pages: Sequence[Page] | None = None) -> bytes:
        """One PDF of the documents' pages, or of those chosen from them."""
        whole = documents[0].copy(pages or [page for document in documents for page in document.pages])
        whole.metadata.title, whole.metadata.generator = title, "Breathless Press"
        with self._reporting(title):
            return bytes(whole.write_pdf())


def _font_url(package: str, file: str) -> str:
    return (font_folder(package) / file).as_uri()
