"""One convention table's PDF: every part in the order that it is handed out, each page tagged with table and seat."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pikepdf

from generator.convention.kit_pages import TENTS_A_PAGE, KitPages, print_safety_cards, seats_at
from generator.convention.records import EventPlan, Sitting
from generator.documents.packet import PLAYERS_PAGES, bind_packet
from generator.documents.printer import Printer
from generator.documents.screen import print_party_panel, print_screen
from generator.documents.sheet import Sheets, SheetStyle
from generator.game.records import Game, Person
from generator.press.pdfs import opened, overlay, saved, set_bookmarks, set_pages

# The paper that each part is printed on.
STOCKS = {
    "divider": "packets",
    "packet": "packets",
    "sheets": "sheets",
    "screen": "card",
    "tents": "card",
    "safety": "card",
}
_MANIFEST_KEY = "/BreathlessKit"


@dataclass
class TableOrder:
    """All that is needed to print one table's kit, in a form that can be sent to another process."""

    plan: EventPlan
    sitting: Sitting  # its labels and spares
    game: Game
    names: tuple[Person, ...]  # for the screen
    logo: str  # a data: URL
    start: int | None  # the time of day, in minutes
    mark: str = ""  # a fingerprint of all that its pages depend on


class Manifest(NamedTuple):
    """What a table's PDF says of itself, so that a later run can use it again and sort its pages by stock."""

    mark: str  # its order's
    stocks: list[str]  # for each page


def manifest_of(pdf: pikepdf.Pdf) -> Manifest | None:
    """None for a PDF that is not a table's kit."""
    if _MANIFEST_KEY not in pdf.docinfo:
        return None
    return Manifest(*json.loads(str(pdf.docinfo[_MANIFEST_KEY])))


class _Bundle(NamedTuple):
    """Pages that go to one person, and so start on a new leaf."""

    part: str
    pages: Sequence[pikepdf.Page]
    seat_name: str
    bookmark: str = ""  # without one, the first bundle of a part is bookmarked with the part's name


@lru_cache(maxsize=1)
def _safety_cards(printer: Printer) -> bytes:
    return print_safety_cards(printer)


@lru_cache(maxsize=1)
def _common_panels(printer: Printer, panels: int) -> bytes:
    """Every table's screen is the same but for one panel, so the rest is printed once."""
    game = printer.game
    printer.turn_to(Game())
    try:
        return print_screen(printer, None, panels)
    finally:
        printer.turn_to(game)


class _TableKit:
    """Prints each part that the event asks for, and gathers their pages."""

    def __init__(self, printer: Printer, order: TableOrder) -> None:
        self._printer, self._order = printer, order
        self._label = printer.wording.label
        self._own_pages = KitPages(printer, order.plan, order.sitting, order.logo)
        self._seats = seats_at(order.game.characters, order.sitting.spares, printer.wording)
        self._is_duplex = order.plan.sides == 2
        self._open_pdfs: list[pikepdf.Pdf] = []  # their pages live only as long as they do
        self._packet_pdf: pikepdf.Pdf | None = None

    def pdf(self) -> bytes:
        bundles = self._bundles()
        seat_names = list(dict.fromkeys(bundle.seat_name for bundle in bundles))
        *tag_pages, ruled_back, plain_back = self._pages_of(self._own_pages.tags_and_backs(seat_names))
        tag_of_seat = dict(zip(seat_names, tag_pages, strict=True))

        pages: list[pikepdf.Page] = []
        tags, stocks, bookmarks = [], [], []
        previous_part = ""
        for bundle in bundles:
            if bundle.bookmark or bundle.part != previous_part:
                bookmarks.append((len(pages), bundle.bookmark or self._label(f"part_{bundle.part}")))
            previous_part = bundle.part
            whole_leaves = list(bundle.pages)
            if self._is_duplex and len(whole_leaves) % 2 == 1:
                whole_leaves.append(ruled_back if bundle.part == "sheets" else plain_back)
            for page in whole_leaves:
                pages.append(page)
                tags.append(tag_of_seat[bundle.seat_name])
                stocks.append(STOCKS[bundle.part])

        # The packet's own PDF is the one to build on, because its links must stay live.
        pdf = self._packet_pdf or self._open_pdfs[0]
        set_pages(pdf, pages)
        overlay(pdf, tags)
        set_bookmarks(pdf, bookmarks, nest_old_under=self._label("part_packet") if self._packet_pdf else "")
        pdf.docinfo.Title = self._title()
        pdf.docinfo[_MANIFEST_KEY] = json.dumps(Manifest(self._order.mark, stocks))
        return saved(pdf)

    def _title(self) -> str:
        sitting = self._order.sitting
        words = [self._order.plan.name, self._label("table", n=sitting.table), sitting.slot]
        return " · ".join(filter(None, words))

    def _pages_of(self, data: bytes) -> list[pikepdf.Page]:
        pdf = opened(data)
        self._open_pdfs.append(pdf)
        return list(pdf.pages)

    def _bundles(self) -> list[_Bundle]:
        makers = {
            "divider": self._divider,
            "packet": self._packet,
            "screen": self._screen,
            "sheets": self._sheets,
            "tents": self._tents,
            "safety": self._safety,
        }
        return [bundle for part, make in makers.items() if part in self._order.plan.parts for bundle in make()]

    def _divider(self) -> Iterator[_Bundle]:
        mission = self._order.game.mission
        assert mission
        yield _Bundle("divider", self._pages_of(self._own_pages.divider(mission, self._seats)), seat_name="")

    def _packet(self) -> Iterator[_Bundle]:
        book = bind_packet(self._printer, self._order.start, keep=self._order.plan.same_mission)
        pages = self._pages_of(book.data)
        self._packet_pdf = self._open_pdfs[-1]
        gm_page_count = min(number for key, number in book.page_of.items() if key in PLAYERS_PAGES) - 1
        yield _Bundle("packet", pages[:gm_page_count], self._label("seat_gm"))
        # What is cut up and handed over must have nothing on its back.
        for page in pages[gm_page_count:]:
            yield _Bundle("packet", [page], self._label("seat_all"))

    def _screen(self) -> Iterator[_Bundle]:
        panels = self._order.plan.panels
        names = self._order.names
        common = self._pages_of(_common_panels(self._printer, panels))
        party_panel = self._pages_of(print_party_panel(self._printer, names))
        # The party's is the last of the GM's panels. Those that face the players follow.
        pages = [*common[: panels - 1], *party_panel, *common[panels - 1 :]]
        if self._is_duplex and len(pages) >= 2 * panels:
            gm_side, players_side, rest = pages[:panels], pages[panels : 2 * panels], pages[2 * panels :]
            # Seen from the other side, the GM's leftmost panel is the rightmost.
            leaves = zip(gm_side, reversed(players_side), strict=True)
            pages = [page for leaf in leaves for page in leaf] + rest
        yield _Bundle("screen", pages, self._label("seat_gm"))

    def _sheets(self) -> Iterator[_Bundle]:
        sheets = Sheets(self._printer, SheetStyle()).pdf([seat.character for seat in self._seats])
        pages = self._pages_of(sheets.data)
        starts = [index for index, bookmark in enumerate(sheets.bookmarks) if bookmark]
        for seat, (start, stop) in zip(self._seats, pairwise([*starts, len(pages)]), strict=True):
            yield _Bundle("sheets", pages[start:stop], seat.name, f"{seat.name}: {sheets.bookmarks[start]}")

    def _tents(self) -> Iterator[_Bundle]:
        starts = range(0, len(self._seats), TENTS_A_PAGE)
        seats_by_page = [self._seats[start : start + TENTS_A_PAGE] for start in starts]
        pages = self._pages_of(self._own_pages.tents(seats_by_page))
        for seats, page in zip(seats_by_page, pages, strict=True):
            yield _Bundle("tents", [page], ", ".join(seat.name for seat in seats))

    def _safety(self) -> Iterator[_Bundle]:
        yield _Bundle("safety", self._pages_of(_safety_cards(self._printer)), self._label("seat_all"))


def print_table(printer: Printer, order: TableOrder) -> bytes:
    """The whole kit for one table. It leaves the printer turned to that table's game."""
    printer.turn_to(order.game)
    return _TableKit(printer, order).pdf()
