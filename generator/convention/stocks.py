"""Gathers tables' pages by the paper that they are printed on: for the copy shop, and for a reprint."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pikepdf

from generator.convention.manifest import STOCKS
from generator.convention.print_run import OpenRun, TableRun
from generator.documents.printer import Printer
from generator.press.pdfs import saved, set_bookmarks, set_pages, share_contents

TABLES_A_VOLUME = 50  # which bounds the memory that a stock's PDF takes
STOCK_NAMES = tuple(dict.fromkeys(STOCKS.values()))


class StockFile(NamedTuple):
    """A PDF of all that is printed on one kind of paper."""

    stock: str
    file: str
    pages: int


def _pages_on(stock: str, run: TableRun, source: OpenRun) -> list[pikepdf.Page]:
    return [source.pages[index] for index, page in run.pages.items() if page.stock == stock]


def _gathered(printer: Printer, title: str, groups: Sequence[tuple[str, list[pikepdf.Page]]]) -> bytes:
    """Each group of pages has a bookmark."""
    pages: list[pikepdf.Page] = []
    bookmarks = []
    for bookmark, its_pages in groups:
        if its_pages:
            bookmarks.append((len(pages), bookmark))
            pages += its_pages
    for page in pages:
        if pikepdf.Name.Annots in page.obj:
            del page.obj.Annots  # links to pages that a table's own PDF holds
    pdf = pikepdf.new()
    pdf.Root.Lang = printer.press.language
    pdf.docinfo.Title = title
    set_pages(pdf, pages)
    share_contents(pdf)
    set_bookmarks(pdf, bookmarks)
    return saved(pdf)


def count_stock_pdfs(runs: Sequence[TableRun]) -> int:
    return len({(n // TABLES_A_VOLUME, page.stock) for n, run in enumerate(runs) for page in run.pages.values()})


def stock_pdfs(printer: Printer, runs: Sequence[TableRun]) -> Iterator[tuple[StockFile, bytes]]:
    """One for each stock that has any pages, in each volume."""
    for start in range(0, len(runs), TABLES_A_VOLUME):
        volume = f"-{start // TABLES_A_VOLUME + 1}" if len(runs) > TABLES_A_VOLUME else ""
        yield from _one_volume(printer, runs[start : start + TABLES_A_VOLUME], volume)


def _one_volume(printer: Printer, runs: Sequence[TableRun], volume: str) -> Iterator[tuple[StockFile, bytes]]:
    sources = [(run, OpenRun(run)) for run in runs]
    for stock in STOCK_NAMES:
        groups = [(str(source.pdf.docinfo.Title), _pages_on(stock, run, source)) for run, source in sources]
        if count := sum(len(pages) for _, pages in groups):
            data = _gathered(printer, printer.wording.label(f"stock_{stock}"), groups)
            yield StockFile(stock, f"by-stock/{stock}{volume}.pdf", count), data


def reprint_pdf(printer: Printer, runs: Sequence[TableRun]) -> tuple[bytes, dict[str, range]]:
    """One stock after another, and the numbers of the pages that are for each."""
    sources = [(run, OpenRun(run)) for run in runs]
    groups, numbers, count = [], {}, 0
    for stock in STOCK_NAMES:
        first = count + 1
        for run, source in sources:
            groups.append((f"{source.pdf.docinfo.Title} ({stock})", _pages_on(stock, run, source)))
            count += len(groups[-1][1])
        if count >= first:
            numbers[stock] = range(first, count + 1)
    return _gathered(printer, printer.wording.label("reprint"), groups), numbers
