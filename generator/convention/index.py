"""For the organiser: an index of the event, as PDF and CSV."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from generator.convention.bookings import person_key
from generator.convention.kit_pages import STYLESHEET
from generator.convention.listing import a_to_z
from generator.convention.records import Sitting
from generator.convention.stocks import StockFile
from generator.convention.summaries import TableSummary
from generator.documents.printer import Printer
from generator.exchange.grids import csv_bytes
from generator.game.records import Character
from generator.press.pdfs import joined, opened

T = TypeVar("T")

# Long lists are laid out in parts, so that memory does not grow with the event.
_TABLES_A_LAYOUT = 100
_SEATS_A_LAYOUT = 250
_SLIPS_A_PAGE = 4
_SLIPS_A_LAYOUT = 12 * _SLIPS_A_PAGE
_MARGINS_HEIGHT = 72  # points, at the top and the bottom of a page together

_TABLE_COLUMNS = ("slot", "table", "gm", "adventure")
_SEAT_COLUMNS = ("seat", "player", "character", "pronouns", "occupation")
_LAST_COLUMNS = ("file", "blurb", "warnings")


class Booked(NamedTuple):
    """A line in the A to Z of players."""

    character: Character
    table: Sitting
    seat: str


def _in_parts(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _seats(printer: Printer, summary: TableSummary) -> list[tuple[str, Character]]:
    spares = [(printer.wording.label("seat_spare", n=n), each) for n, each in enumerate(summary.sitting.spares, 1)]
    return [*((str(n), each) for n, each in enumerate(summary.party, 1)), *spares]


def players_a_to_z(printer: Printer, summaries: Sequence[TableSummary]) -> list[Booked]:
    """One person's games stay in running order."""
    seats = [Booked(character, each.sitting, seat) for each in summaries for seat, character in _seats(printer, each)]
    booked = [seat for seat in seats if seat.character.player]
    return sorted(booked, key=lambda seat: (a_to_z(seat.character.player), person_key(seat.character.player)))


def index_pdf(printer: Printer, summaries: Sequence[TableSummary], stocks: Sequence[StockFile]) -> bytes:
    """The print order and the list of tables, the players from A to Z, and a sign-up slip for each table."""
    press, label = printer.press, printer.wording.label
    event, logo = summaries[0].order.plan, summaries[0].order.logo
    parts, bookmarks = [], []

    def add(name: str, items: Sequence[object], size: int, **context: object) -> None:
        for number, listed in enumerate(_in_parts(items, size)):
            shared = {"event": event, "logo": logo, "listed": listed, "is_first": number == 0}
            html = press.templates.render(f"kit/{name}.html", **shared, **context)
            parts.append(press.write([press.lay_out(html, STYLESHEET, "the index")], event.name or label("index")))
            bookmarks.extend([label(name) if number == 0 else "", *[""] * (len(opened(parts[-1]).pages) - 1)])

    has_gms = any(each.sitting.gm for each in summaries)
    total_pages = sum(stock.pages for stock in stocks)
    add("index", summaries, _TABLES_A_LAYOUT, stocks=stocks, total_pages=total_pages, has_gms=has_gms)
    add("players_a_to_z", players_a_to_z(printer, summaries), _SEATS_A_LAYOUT)
    add("blurbs", summaries, _SLIPS_A_LAYOUT, slip_height=(press.height - _MARGINS_HEIGHT) / _SLIPS_A_PAGE)
    return joined(parts, bookmarks)


def index_csv(printer: Printer, summaries: Sequence[TableSummary]) -> bytes:
    """A spreadsheet with a row for each seat at each table."""
    rows: list[Sequence[object]] = [(*_TABLE_COLUMNS, *_SEAT_COLUMNS, *_LAST_COLUMNS)]
    for summary in summaries:
        its_printer, sitting = summary.order.printer(printer), summary.sitting
        table_cells = (sitting.slot, sitting.table, sitting.gm, summary.title)
        for seat, character in _seats(its_printer, summary):
            occupation = its_printer.wording.plain(character.occupation)
            seat_cells = (seat, character.player, character.name, character.pronouns, occupation)
            rows.append((*table_cells, *seat_cells, summary.file, summary.blurb, summary.warnings))
    return csv_bytes(rows)
