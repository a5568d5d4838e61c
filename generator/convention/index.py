"""For the organiser: a PDF for each paper stock, and an index of the event as PDF and CSV."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pikepdf

from generator.convention.kit_pages import STYLESHEET
from generator.convention.records import Sitting
from generator.convention.table_pdf import STOCKS, TableOrder, manifest_of
from generator.documents.adventure import Adventure
from generator.documents.printer import Printer
from generator.exchange.grids import csv_bytes
from generator.game.records import Character, Mission
from generator.press.pdfs import joined, opened, saved, set_bookmarks, set_pages, share_contents

TABLES_A_VOLUME = 100  # which bounds the memory that a stock's PDF takes

_SLIPS_A_PAGE = 4
_SLIPS_A_LAYOUT = 12 * _SLIPS_A_PAGE
_MARGINS_HEIGHT = 72  # points, at the top and the bottom of a page together
_SIGN_UP_HEIGHT = 140  # for all the lines that players sign on
_SIGN_UP_TEXT_HEIGHT = 13
_MOST_SIGN_UP_PADDING = 14

_TABLE_COLUMNS = ("slot", "table", "gm", "adventure")
_SEAT_COLUMNS = ("seat", "player", "character", "pronouns", "occupation")
_LAST_COLUMNS = ("file", "blurb", "warnings")


@dataclass(frozen=True)
class TableSummary:
    """What the index and a sign-up slip say about one table. Its own text has every reference resolved."""

    order: TableOrder
    mission: Mission
    file: str
    title: str
    pitch: str  # as it was rolled
    blurb: str  # the pitch, as it is printed
    warnings: str

    @property
    def sitting(self) -> Sitting:
        return self.order.sitting

    @property
    def party(self) -> Sequence[Character]:
        return self.order.game.characters

    @property
    def seat_padding(self) -> float:
        """Above each line that a player signs on. The more seats there are, the closer the lines."""
        return min(_SIGN_UP_HEIGHT / len(self.party) - _SIGN_UP_TEXT_HEIGHT, _MOST_SIGN_UP_PADDING)


class StockFile(NamedTuple):
    """A PDF of all that is printed on one kind of paper."""

    stock: str
    file: str
    pages: int


def entry_for(printer: Printer, order: TableOrder, file: str) -> TableSummary:
    """A table's entry in the index. `file` is the path of its PDF."""
    printer.turn_to(order.game)
    mission, wording = order.game.mission, printer.wording
    assert mission
    adventure = Adventure(printer, mission)
    subjects = "; ".join([wording.label("warnings_always"), *adventure.warnings])
    warnings = wording.grammar.apply("sentence", subjects)
    # The pitch is what the players hear first, so it spoils nothing.
    pitch = mission.pitch or mission.premise
    return TableSummary(order, mission, file, adventure.title, pitch, wording.plain(pitch), warnings)


def stock_pdfs(printer: Printer, tables: Sequence[bytes]) -> Iterator[tuple[str, int, bytes]]:
    """Sorts the pages of tables' PDFs by stock. Yields each stock that has any, its number of pages and its PDF."""
    table_pdfs = [opened(data) for data in tables]
    for stock in dict.fromkeys(STOCKS.values()):
        pages: list[pikepdf.Page] = []
        bookmarks = []
        for table_pdf in table_pdfs:
            bookmarks.append((len(pages), str(table_pdf.docinfo.Title)))
            pages += _pages_on(stock, table_pdf)
        if not pages:
            continue
        for page in pages:
            if pikepdf.Name.Annots in page.obj:
                del page.obj.Annots  # links to pages that a table's own PDF holds
        pdf = pikepdf.new()
        pdf.Root.Lang = printer.press.language
        pdf.docinfo.Title = printer.wording.label(f"stock_{stock}")
        set_pages(pdf, pages)
        share_contents(pdf)
        set_bookmarks(pdf, bookmarks)
        yield stock, len(pages), saved(pdf)


def _pages_on(stock: str, table_pdf: pikepdf.Pdf) -> list[pikepdf.Page]:
    manifest = manifest_of(table_pdf)
    assert manifest
    return [page for page, its_stock in zip(table_pdf.pages, manifest.stocks, strict=True) if its_stock == stock]


def index_pdf(printer: Printer, entries: Sequence[TableSummary], stocks: Sequence[StockFile]) -> bytes:
    """The print order and the list of tables, and then a sign-up slip for each table."""
    press, label = printer.press, printer.wording.label
    event, logo = entries[0].order.plan, entries[0].order.logo

    def print_template(template: str, **context: object) -> bytes:
        html = press.templates.render(template, event=event, logo=logo, **context)
        return press.write([press.lay_out(html, STYLESHEET, "the index")], event.name or label("index"))

    total_pages = sum(stock.pages for stock in stocks)
    index = print_template("kit/index.html", summaries=entries, stocks=stocks, total_pages=total_pages)
    slip_height = (press.height - _MARGINS_HEIGHT) / _SLIPS_A_PAGE
    slips = [
        print_template("kit/blurbs.html", slips=entries[start : start + _SLIPS_A_LAYOUT], slip_height=slip_height)
        for start in range(0, len(entries), _SLIPS_A_LAYOUT)
    ]
    unmarked_pages = ["" for _ in range(len(opened(index).pages) - 1)]
    return joined([index, *slips], [label("index"), *unmarked_pages, label("blurbs")])


def index_csv(printer: Printer, entries: Sequence[TableSummary]) -> bytes:
    """A spreadsheet with a row for each seat at each table."""
    wording = printer.wording
    rows: list[Sequence[object]] = [(*_TABLE_COLUMNS, *_SEAT_COLUMNS, *_LAST_COLUMNS)]
    for entry in entries:
        printer.turn_to(entry.order.game)
        sitting = entry.sitting
        table_cells = (sitting.slot, sitting.table, sitting.gm, entry.title)
        seats = [(str(number), character) for number, character in enumerate(entry.party, 1)]
        seats += [(wording.label("seat_spare", n=number), spare) for number, spare in enumerate(sitting.spares, 1)]
        for seat, character in seats:
            occupation = wording.plain(character.occupation)
            seat_cells = (seat, character.player, character.name, character.pronouns, occupation)
            rows.append((*table_cells, *seat_cells, entry.file, entry.blurb, entry.warnings))
    return csv_bytes(rows)
