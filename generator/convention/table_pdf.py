"""One convention table's PDF: every part in the order that it is handed out, each page marked with table and seat."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import pikepdf

from generator.documents.adventure import Adventure
from generator.documents.packet import PLAYERS_PAGES, bind_packet
from generator.documents.printer import Printer
from generator.documents.screen import print_party_panel, print_screen
from generator.documents.sheet import Sheets, SheetStyle
from generator.game.records import Character, EventPlan, Game, Person, Sitting
from generator.press.pdfs import opened, overlay, saved, set_bookmarks, set_pages
from generator.press.pieces import Piece, Print, Stamp, Typesetter

STYLE = "kit/kit.css"
MANIFEST = "/BreathlessKit"
STOCKS = {
    "divider": "packets",
    "packet": "packets",
    "sheets": "sheets",
    "screen": "card",
    "tents": "card",
    "safety": "card",
}
TENTS_A_PAGE = 2


@dataclass
class TableOrder:
    plan: EventPlan
    sitting: Sitting  # its labels and spares
    game: Game
    names: tuple[tuple[str, str], ...]  # for the screen, with pronouns
    logo: str  # a data: URL
    start: int | None
    mark: str = ""  # a fingerprint of all that its pages depend on


class Manifest(NamedTuple):
    mark: str
    stocks: list[str]  # for each page


def manifest_of(pdf: pikepdf.Pdf) -> Manifest | None:
    return Manifest(*json.loads(str(pdf.docinfo[MANIFEST]))) if MANIFEST in pdf.docinfo else None


class _Run(NamedTuple):
    """Pages for one person, which start on a new leaf."""

    part: str
    pages: Sequence[pikepdf.Page]
    seat: str
    bookmark: str = ""


def _piece(printer: Printer, template: str, **context: Any) -> Piece:
    press = printer.press
    return Piece(press.templates.render(template, width=press.width, height=press.height, **context), press.width)


def _typeset(printer: Printer, pages: Sequence[Sequence[Stamp]]) -> bytes:
    press = printer.press
    return Typesetter(press, STYLE, "the kit").write([Print(each) for each in pages], "", (press.width, press.height))


@lru_cache(maxsize=1)
def _safety_cards(printer: Printer) -> bytes:
    return _typeset(printer, [[Stamp(_piece(printer, "kit/safety.html"))]])


@lru_cache(maxsize=1)
def _common_panels(printer: Printer, panels: int) -> bytes:
    """Every table's screen is the same but for its party."""
    game = printer.game
    printer.turn_to(Game())
    try:
        return print_screen(printer, None, panels)
    finally:
        printer.turn_to(game)


class _Table:
    def __init__(self, printer: Printer, order: TableOrder) -> None:
        self.printer, self.order, self.label = printer, order, printer.wording.label
        self.is_duplex = order.plan.sides == 2
        self.pdfs: list[pikepdf.Pdf] = []  # their pages live only as long as they do
        self.packet: pikepdf.Pdf | None = None

    def _pages(self, data: bytes) -> list[pikepdf.Page]:
        self.pdfs.append(opened(data))
        return list(self.pdfs[-1].pages)

    def _piece(self, template: str, **context: Any) -> Piece:
        order = self.order
        shared = {"event": order.plan, "table": order.sitting, "logo": order.logo, "party": order.game.characters}
        return _piece(self.printer, template, **shared, **context)

    def _own(self, template: str, contexts: Sequence[dict[str, Any]]) -> list[pikepdf.Page]:
        return self._pages(_typeset(self.printer, [[Stamp(self._piece(template, **each))] for each in contexts]))

    def divider(self) -> Iterator[_Run]:
        assert self.order.game.mission
        adventure = Adventure(self.printer, self.order.game.mission, self.order.start)
        yield _Run("divider", self._own("kit/divider.html", [{"a": adventure}]), "")

    def adventure(self) -> Iterator[_Run]:
        book = bind_packet(self.printer, self.order.start, keep=self.order.plan.same_mission)
        pages, seat = self._pages(book.data), self.label("seat_gm")
        self.packet = self.pdfs[-1]
        # What is cut up and handed over must have nothing on its back.
        handed = min(number for key, number in book.page_of.items() if key in PLAYERS_PAGES) - 1
        yield _Run("packet", pages[:handed], seat)
        yield from (_Run("packet", [page], self.label("seat_all")) for page in pages[handed:])

    def screen(self) -> Iterator[_Run]:
        panels, seat = self.order.plan.panels, self.label("seat_gm")
        names = [Person(name=name, pronouns=pronouns) for name, pronouns in self.order.names]
        common = self._pages(_common_panels(self.printer, panels))
        pages = [*common[: panels - 1], *self._pages(print_party_panel(self.printer, names)), *common[panels - 1 :]]
        if self.is_duplex and len(pages) >= 2 * panels:
            # Seen from the other side, the GM's leftmost panel is the rightmost.
            pairs = zip(pages[:panels], reversed(pages[panels : 2 * panels]), strict=True)
            pages[: 2 * panels] = [page for pair in pairs for page in pair]
        yield _Run("screen", pages, seat)

    def sheets(self) -> Iterator[_Run]:
        party, spares = self.order.game.characters, self.order.sitting.spares
        seats = [self.label("seat", n=n) for n in range(1, len(party) + 1)]
        seats += [self.label("seat_spare", n=n) for n in range(1, len(spares) + 1)]
        data, bookmarks = Sheets(self.printer, SheetStyle()).pdf([*party, *spares])
        pages, starts = self._pages(data), [n for n, name in enumerate(bookmarks) if name]
        for seat, (start, stop) in zip(seats, pairwise([*starts, len(pages)]), strict=True):
            yield _Run("sheets", pages[start:stop], seat, f"{seat}: {bookmarks[start]}")

    def tents(self) -> Iterator[_Run]:
        party, spares = self.order.game.characters, self.order.sitting.spares
        seated: list[tuple[str, Character]] = [(self.label("seat", n=n), each) for n, each in enumerate(party, 1)]
        seated += [(self.label("seat_spare", n=n), each) for n, each in enumerate(spares, 1)]
        groups = [seated[n : n + TENTS_A_PAGE] for n in range(0, len(seated), TENTS_A_PAGE)]
        face, art, folds = self.printer.press.height / 4, self._piece("kit/tent.html"), self._piece("kit/folds.html")
        pages = [[Stamp(folds)] for _ in groups]
        for stamps, group in zip(pages, groups, strict=True):
            for n, (seat, character) in enumerate([*group, ("", None)][:TENTS_A_PAGE]):
                for piece in (art, self._piece("kit/tent.html", seat=seat, character=character)):
                    stamps += [Stamp(piece, 0, 2 * n * face + 30, True), Stamp(piece, 0, (2 * n + 1) * face + 12)]
        for group, page in zip(groups, self._pages(_typeset(self.printer, pages)), strict=True):
            yield _Run("tents", [page], ", ".join(seat for seat, _ in group))

    def safety(self) -> Iterator[_Run]:
        yield _Run("safety", self._pages(_safety_cards(self.printer)), self.label("seat_all"))

    def pdf(self) -> bytes:
        makers = {"divider": self.divider, "packet": self.adventure, "screen": self.screen}
        makers |= {"sheets": self.sheets, "tents": self.tents, "safety": self.safety}
        runs = [run for part, make in makers.items() if part in self.order.plan.parts for run in make()]
        seats = list(dict.fromkeys(run.seat for run in runs))
        backs = {part: {"lined": part == "sheets"} for part in ("sheets", "")}
        *tags, lined, plain = self._own("kit/tag.html", [{"seat": seat} for seat in seats] + list(backs.values()))
        # The packet's own PDF is the one to build on, because its links must stay live.
        pdf = self.packet or self.pdfs[0]
        pages, marks, stocks, bookmarks = list[pikepdf.Page](), [], [], []
        for n, run in enumerate(runs):
            if run.bookmark or not n or runs[n - 1].part != run.part:
                bookmarks.append((len(pages), run.bookmark or self.label(f"part_{run.part}")))
            back = [lined if run.part == "sheets" else plain] * (self.is_duplex and len(run.pages) % 2)
            for page in (*run.pages, *back):
                pages.append(page)
                marks.append(tags[seats.index(run.seat)])
                stocks.append(STOCKS[run.part])
        set_pages(pdf, pages)
        overlay(pdf, marks)
        set_bookmarks(pdf, bookmarks, nest_old_under=self.label("part_packet") if self.packet else "")
        title = [self.order.plan.name, self.label("table", n=self.order.sitting.table), self.order.sitting.slot]
        pdf.docinfo.Title = " · ".join(filter(None, title))
        pdf.docinfo[MANIFEST] = json.dumps(Manifest(self.order.mark, stocks))
        return saved(pdf)


def print_table(printer: Printer, order: TableOrder) -> bytes:
    printer.turn_to(order.game)
    return _Table(printer, order).pdf()
