"""A document as parts that can be laid out one at a time: a scene, a character's sheet, or a whole zine.

A part that has been laid out is known by its *mark*, a digest of all that went into it. The server tells the worker
which marks it has, so only what has changed is laid out again.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pydantic_core import to_json

from generator.documents.printer import Printer
from generator.press.book import Binding, Extent, extent_of
from generator.press.pdfs import opened
from generator.press.text_layer import TextLayer, layer_of
from generator.studio.problems import Notice, Refused, notices
from generator.studio.watching import digest


@dataclass(frozen=True)
class Part:
    key: str
    name: str
    pages: int = 1  # as far as can be told before it is laid out


@dataclass(frozen=True)
class LaidOut:
    """What the server stores under a mark. A fit that was too loose has only its extent."""

    extent: Extent
    pdf: bytes = b""
    sizes: Sequence[tuple[float, float]] = ()  # of each page, in points
    layers: Sequence[bytes] = ()  # as JSON, which is smaller. With none, the text is read from the PDF
    warnings: Sequence[Notice] = ()


class Wanted(NamedTuple):
    key: str
    known: Mapping[str, Extent]  # by mark: all that the server has
    extents: Mapping[str, Extent]  # by key: those of the other parts, so far
    fit: int = 0  # to start from. The one that did last time is quickest, though a looser one may do now


@dataclass
class SetPart:
    mark: str = ""
    fit: int = 0
    new: dict[str, LaidOut] = field(default_factory=dict)  # by mark
    warnings: list[Notice] = field(default_factory=list)  # that depend on where it falls


class Parts(Protocol):
    @property
    def parts(self) -> list[Part]: ...

    def set(self, wanted: Wanted) -> SetPart: ...


def laid_out(pdf: bytes, layers: Sequence[TextLayer], warnings: Sequence[Notice], ids: Extent | None = None) -> LaidOut:
    with opened(pdf) as document:
        sizes = [
            _size_of([float(edge) for edge in page.mediabox], int(page.obj.get("/Rotate", 0)))
            for page in document.pages
        ]
    as_json = [to_json(layer) for layer in layers] if len(layers) == len(sizes) else []
    return LaidOut(ids or Extent(len(sizes), {}), pdf, sizes, as_json, warnings)


def _size_of(edges: Sequence[float], turn: int) -> tuple[float, float]:
    left, bottom, right, top = edges
    return (top - bottom, right - left) if turn % 180 else (right - left, top - bottom)


def _take_warnings(printer: Printer) -> list[Notice]:
    taken, printer.report.warnings = printer.report.warnings, []
    return notices(taken, "warning")


def _gone() -> Refused:
    return Refused.because("that page is no longer part of the game", is_clash=True)


class Leaves:
    """A book that `press.book.bind` would lay out. `looks` stands for its paper, theme and pictures."""

    def __init__(self, printer: Printer, binding: Binding, looks: str) -> None:
        self._printer, self._binding, self._looks = printer, binding, looks

    @property
    def parts(self) -> list[Part]:
        return [Part(leaf.key, leaf.name, leaf.pages) for leaf in self._binding.leaves]

    def set(self, wanted: Wanted) -> SetPart:
        press, binding = self._printer.press, self._binding
        leaf = next((leaf for leaf in binding.leaves if leaf.key == wanted.key), None)
        if leaf is None:
            raise _gone()
        page_of = binding.page_numbers(wanted.extents)
        result, last_fit = SetPart(), len(leaf.fits) - 1
        for result.fit, html in binding.tries(press, leaf, page_of, min(wanted.fit, last_fit)):
            is_last = result.fit == last_fit
            result.mark = digest(self._looks, binding.style, html, is_last)
            extent = wanted.known.get(result.mark)
            if extent is None:
                document = press.lay_out(html, binding.style, leaf.name, binding.is_landscape)
                extent = extent_of(leaf, document)
                result.new[result.mark] = LaidOut(extent)
                if is_last or extent.pages <= leaf.pages:
                    layers = [layer_of(page._page_box) for page in document.pages]
                    for page in document.pages:
                        page.links = []  # they lead to other parts, which this PDF lacks
                    pdf = press.write([document], binding.title)
                    result.new[result.mark] = laid_out(pdf, layers, _take_warnings(self._printer), extent)
            if is_last or extent.pages <= leaf.pages:
                binding.warn_of_overflow(press, leaf, extent, page_of)
                break
        result.warnings = _take_warnings(self._printer)
        return result


class Stamped(NamedTuple):
    part: Part
    content: Callable[[], object]  # all that its pages show of the game
    print: Callable[[], bytes]


class StampedParts:
    """Sheets or cards, each part of which is a PDF of its own."""

    def __init__(self, printer: Printer, stamped: Sequence[Stamped], looks: str) -> None:
        self._printer, self._stamped, self._looks = printer, stamped, looks

    @property
    def parts(self) -> list[Part]:
        return [each.part for each in self._stamped]

    def set(self, wanted: Wanted) -> SetPart:
        stamped = next((each for each in self._stamped if each.part.key == wanted.key), None)
        if stamped is None:
            raise _gone()
        result = SetPart(digest(self._looks, wanted.key, stamped.content()))
        if result.mark not in wanted.known:
            layers = self._printer.press.text_layers = []
            result.new[result.mark] = laid_out(stamped.print(), layers, _take_warnings(self._printer))
        return result
