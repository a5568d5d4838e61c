"""Lays HTML out as pages and writes them as a PDF. What WeasyPrint only logs becomes a warning."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from generator.errors import Problem, Report, refusal
from generator.files import MEGABYTE, shown
from generator.press.images import MAX_MEGABYTES, check_pixels
from generator.press.layout_warnings import collecting_warnings
from generator.press.limits import Private, time_limit
from generator.press.pango import import_weasyprint
from generator.press.quick_drawings import drawing_quickly
from generator.press.templates import CompiledTemplates, Templates
from generator.press.theme import PAPERS, Theme, font_folder

_POINTS_A_PIXEL = 0.75
SECONDS_A_LAYOUT = 60
_LETTERS_A_SECOND = 3_000  # a tenth of the usual pace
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


def has_footnotes(page: Page) -> bool:
    return any(type(box).__name__ == "FootnoteAreaBox" and box.children for box in page._page_box.children)


class Memory:
    """What a press may keep from one job to the next, each thing under all that it was made from."""

    def __init__(self) -> None:
        self.fonts: dict[str, Any] = {}  # by the stylesheet that declares them
        self.styles: dict[tuple[str, str], tuple[Any, list[Problem]]] = {}
        self.documents: dict[object, tuple[Document, list[Problem]]] = {}  # the most recently used last
        self.used: set[object] = set()
        self.most_documents = _MOST_KEPT
        self.templates = CompiledTemplates()
        self.page_of: dict[str, int] = {}  # where a book's anchors fell last time, which is a good first guess

    def forget_the_unused(self) -> None:
        self.documents = {key: each for key, each in self.documents.items() if key in self.used}
        self.used = set()


class Press(Private):
    def __init__(self, theme: Theme, paper: str, language: str, report: Report, memory: Memory, **shared: Any) -> None:
        self.theme, self.language, self.report, self.memory = theme, language, report, memory
        self.width, self.height = PAPERS[paper]
        helpers = {"colour": theme.palette, "faces": theme.faces, "font": _font_url, "asset": self._asset_url}
        helpers |= {"display_scale": theme.display.scale, "display_ems": theme.display.ems}
        self.templates = Templates(theme, memory.templates, **helpers, **shared)
        self._css = cache(self.templates.render)

    def _asset_url(self, name: str) -> str:
        paths = [folder / name for folder in (*self.theme.folders, *self.theme.readable)]
        return next((path for path in paths if self.theme.may_read(path)), paths[0]).as_uri()

    @contextmanager
    def _reporting(self, place: str, extra_seconds: float = 0) -> Iterator[list[Problem]]:
        with collecting_warnings(place) as warnings:
            try:
                with time_limit(SECONDS_A_LAYOUT + extra_seconds):
                    yield warnings
            except (TimeoutError, RecursionError) as error:
                cause = str(error)
                if isinstance(error, RecursionError):
                    cause = "something in it is nested too deeply, or includes itself"
                fix = "simplify the hack's styles and pictures"
                raise refusal(f"{place} cannot be laid out: {cause}", fix) from None
            finally:
                self._repeat(warnings)

    def _repeat(self, warnings: list[Problem]) -> None:
        self.report.warnings += [each for each in warnings if each not in self.report.warnings]

    def _fetcher(self) -> Any:
        theme, weasyprint = self.theme, import_weasyprint()

        class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc, name-defined]
            def fetch(self, url: str, headers: Any = None) -> Any:
                parts = urlsplit(url)
                is_local = parts.scheme == "file" and not parts.netloc
                if parts.scheme != "data" and not (is_local and theme.may_read(Path(url2pathname(parts.path)))):
                    raise PermissionError("only files in the hack and its theme can be used")
                with closing(super().fetch(url, headers)) as response:
                    data = response.read(MAX_MEGABYTES * MEGABYTE)
                check_pixels(data, "it")
                return weasyprint.urls.URLFetcherResponse(response.url, data, response.headers)

        return Fetcher()

    @property
    def _fonts(self) -> Any:
        if (base := self._css("base.css")) not in self.memory.fonts:
            self.memory.fonts[base] = import_weasyprint().text.fonts.FontConfiguration()
        return self.memory.fonts[base]

    def _style(self, name: str) -> Any:
        if (key := (self._css("base.css"), self._css(name))) not in self.memory.styles:
            path = self.theme.find(name)
            with self._reporting(shown(path) if path else name) as warnings:
                settings = {
                    "base_url": path and path.as_uri(),
                    "url_fetcher": self._fetcher(),
                    "font_config": self._fonts,
                }
                self.memory.styles[key] = import_weasyprint().CSS(string=self._css(name), **settings), warnings
        self._repeat(self.memory.styles[key][1])
        return self.memory.styles[key][0]

    def lay_out(self, html: str, style: str, place: str, landscape: bool = False, keep: bool = False) -> Document:
        """`style` is the stylesheet to use over the theme's base, and `place` names these pages in warnings.

        With `keep`, the same HTML is not laid out again while it is among the most recently used.
        """
        weasyprint, kept = import_weasyprint(), self.memory.documents
        names, size = (
            ("base.css", style, "theme.css", "custom.css"),
            (self.width, self.height)[:: -1 if landscape else 1],
        )
        styles, key = list(map(self._style, names)), (html, size, *map(self._css, names))
        if not (found := kept.pop(key, None)):
            styles.insert(0, weasyprint.CSS(string="@page {{ size: {}pt {}pt }}".format(*size)))
            base = next(folder for folder in self.theme.folders if folder.is_dir())
            with self._reporting(place, len(html) / _LETTERS_A_SECOND) as warnings:
                settings = {"base_url": f"{base.as_uri()}/", "url_fetcher": self._fetcher()}
                source = weasyprint.HTML(string=_without_trailing_spaces(html), **settings)
                found = source.render(font_config=self._fonts, stylesheets=styles), warnings
        self._repeat(found[1])
        if keep:
            kept[key] = found
            self.memory.used.add(key)
            if len(kept) > self.memory.most_documents:
                self.memory.used.discard(oldest := next(iter(kept)))
                del kept[oldest]
        return found[0]

    def write(
        self,
        documents: Sequence[Document],
        title: str,
        pages: Sequence[Page] | None = None,
        is_tagged: bool = False,
        author: str = "",
    ) -> bytes:
        """One PDF of the documents' pages, or of those chosen from them."""
        whole = documents[0].copy(pages or [page for document in documents for page in document.pages])
        whole.metadata.title, whole.metadata.generator = title, "Breathless Press"
        whole.metadata.authors = [author] * bool(author)
        with drawing_quickly(), self._reporting(title, sum(1 + len(page.anchors) / 20 for page in whole.pages)):
            return bytes(whole.write_pdf(pdf_tags=is_tagged))


def _font_url(package: str, file: str) -> str:
    return (font_folder(package) / file).as_uri()
