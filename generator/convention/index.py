"""For the organiser: a PDF for each paper stock, and an index of the event as PDF and CSV."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pikepdf

from generator.convention.table_pdf import STOCKS, STYLE, TableOrder, manifest_of
from generator.documents.adventure import Adventure
from generator.documents.printer import Printer
from generator.exchange.grids import csv_bytes
from generator.press.pdfs import joined, opened, saved, set_bookmarks, set_pages, share_contents

TABLES_A_VOLUME = 100  # which bounds the memory that a stock's PDF takes
_BLURBS_A_BATCH = 48
_COLUMNS = ("slot", "table", "gm", "adventure", "seat", "player", "character", "pronouns", "occupation")


class Entry(NamedTuple):
    order: TableOrder
    file: str
    title: str
    blurb: str
    warnings: str


class StockFile(NamedTuple):
    stock: str
    file: str
    pages: int


def entry_for(printer: Printer, order: TableOrder, file: str) -> Entry:
    printer.turn_to(order.game)
    mission, wording = order.game.mission, printer.wording
    assert mission
    adventure = Adventure(printer, mission)
    warnings = wording.grammar.apply("sentence", "; ".join([wording.label("warnings_always"), *adventure.warnings]))
    # The pitch is what the players hear first, so it spoils nothing.
    return Entry(order, file, adventure.title, wording.plain(mission.pitch or mission.premise), warnings)


def stock_pdfs(printer: Printer, tables: Sequence[bytes]) -> Iterator[tuple[str, int, bytes]]:
    """Each stock, with its number of pages and its PDF."""
    pdfs = list(map(opened, tables))
    for stock in dict.fromkeys(STOCKS.values()):
        pages, bookmarks = list[pikepdf.Page](), []
        for pdf in pdfs:
            manifest = manifest_of(pdf)
            assert manifest
            bookmarks.append((len(pages), str(pdf.docinfo.Title)))
            pages += [page for page, its in zip(pdf.pages, manifest.stocks, strict=True) if its == stock]
        if pages:
            for page in pages:
                if pikepdf.Name.Annots in page.obj:
                    del page.obj.Annots  # links to pages that a table's own PDF holds
            whole = pikepdf.new()
            whole.Root.Lang, whole.docinfo.Title = printer.press.language, printer.wording.label(f"stock_{stock}")
            set_pages(whole, pages)
            share_contents(whole)
            set_bookmarks(whole, bookmarks)
            yield stock, len(pages), saved(whole)


def index_pdf(printer: Printer, entries: Sequence[Entry], stocks: Sequence[StockFile]) -> bytes:
    press, plan = printer.press, entries[0].order.plan
    title = plan.name or printer.wording.label("index")
    shared = {"event": plan, "logo": entries[0].order.logo, "width": press.width, "height": press.height}

    def printed(template: str, **context: object) -> bytes:
        html = press.templates.render(template, **shared, **context)
        return press.write([press.lay_out(html, STYLE, "the index")], title)

    parts = [printed("kit/index.html", entries=entries, stocks=stocks)]
    bookmarks = [printer.wording.label("index"), *[""] * (len(opened(parts[0]).pages) - 1)]
    for start in range(0, len(entries), _BLURBS_A_BATCH):
        parts.append(printed("kit/blurbs.html", entries=entries[start : start + _BLURBS_A_BATCH]))
    return joined(parts, [*bookmarks, printer.wording.label("blurbs")])


def index_csv(printer: Printer, entries: Sequence[Entry]) -> bytes:
    """A row a seat."""
    rows: list[Sequence[object]] = [(*_COLUMNS, "file", "blurb", "warnings")]
    for entry in entries:
        sitting = entry.order.sitting
        printer.turn_to(entry.order.game)
        seats = [(str(n), each) for n, each in enumerate(entry.order.game.characters, 1)]
        seats += [(printer.wording.label("seat_spare", n=n), each) for n, each in enumerate(sitting.spares, 1)]
        for seat, each in seats:
            who = (each.player, each.name, each.pronouns, printer.wording.plain(each.occupation))
            where = (sitting.slot, sitting.table, sitting.gm, entry.title, seat)
            rows.append((*where, *who, entry.file, entry.blurb, entry.warnings))
    return csv_bytes(rows)
