"""A table's divider and the tags on its pages, and what all of a kit's own pages are made with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from generator.convention.orders import TableOrder
from generator.documents.adventure import Adventure
from generator.documents.measuring import clamp
from generator.documents.printer import Printer
from generator.game.records import Character
from generator.game.wording import Wording
from generator.press.pieces import Piece, Print, Stamp, Typesetter

STYLESHEET = "kit/kit.css"

# Lengths are in points, and follow the stylesheet.
TEXT_MARGIN = 30
_LETTER_SPACING = 1.05  # leaves room for what a theme adds between letters
_SPARE_EMS = 0.01  # so that empty text has a width to divide by

_FACT_SHARE = 0.48  # of the divider's width, for the slot and for the GM
_BAR_PADDING = 10
_FOOT_HEIGHT = 40

Spacing = Literal["roomy", "close", "tight"]  # of a divider, which tries each in turn


class SizeRange(NamedTuple):
    smallest: float
    largest: float


_TABLE_SIZES = SizeRange(20, 128)
_CROWDED_TABLE_SIZES = SizeRange(20, 64)
_FACT_SIZES = SizeRange(11, 27)
_TITLE_SIZES = SizeRange(11, 24)


@dataclass(frozen=True)
class Seat:
    name: str  # such as "Seat 2" or "Spare 1"
    character: Character


@dataclass(frozen=True)
class SizedText:
    """Words in the display face, with the size in points at which they fit their line."""

    text: str
    size: float


class Kept(NamedTuple):
    """A part that a GM has from an earlier table, and that is not printed again."""

    table: str  # its number
    slot: str
    new_pages: str = ""  # those of a packet that this table has its own of, such as "3, 5–7"


@dataclass(frozen=True)
class Divider:
    table: SizedText
    slot: SizedText
    gm: SizedText
    title: SizedText
    seats: Sequence[Seat]
    spacing: Spacing
    warnings: str
    to_avoid: str
    kept: Mapping[str, Kept]  # by part


def seats_at(order: TableOrder, wording: Wording) -> list[Seat]:
    """A seat for each of the party, and then one for each spare character."""
    return [
        Seat(wording.label(label, n=number), character)
        for label, characters in (("seat", order.game.characters), ("seat_spare", order.sitting.spares))
        for number, character in enumerate(characters, 1)
    ]


def warnings_in_words(adventure: Adventure, wording: Wording) -> str:
    return wording.grammar.apply("sentence", "; ".join([wording.label("warnings_always"), *adventure.warnings]))


def sized(printer: Printer, text: str, width: float, sizes: SizeRange) -> SizedText:
    ems = printer.press.theme.display.ems(text) * _LETTER_SPACING + _SPARE_EMS
    return SizedText(text, round(clamp(width / ems, sizes.smallest, sizes.largest), 1))


def text_width(printer: Printer) -> float:
    return printer.press.width - 2 * TEXT_MARGIN


def page_piece(printer: Printer, template: str, **context: object) -> Piece:
    press = printer.press
    html = press.templates.render(template, height=press.height, text_width=text_width(printer), **context)
    return Piece(html, press.width)


def write_stamps(printer: Printer, pages: Sequence[Sequence[Stamp]]) -> bytes:
    press = printer.press
    typesetter = Typesetter(press, STYLESHEET, "the kit")
    return typesetter.write([Print(stamps) for stamps in pages], "", (press.width, press.height))


class KitPages:
    """Makes one table's own pages. Each public method returns a PDF."""

    def __init__(self, printer: Printer, order: TableOrder) -> None:
        self._printer, self._order = printer, order

    def divider(self, kept: Mapping[str, Kept] | None = None) -> bytes:
        """With `kept`, it is for a table that shares parts with an earlier one, and comes with its tag."""
        press = self._printer.press
        typesetter = Typesetter(press, STYLESHEET, "the kit")
        for spacing in get_args(Spacing):
            stamp = self._divider(spacing, kept or {})
            assert isinstance(stamp.piece, Piece)
            if typesetter.set([stamp.piece])["divider"].bottom <= press.height - _FOOT_HEIGHT:
                break
        stamps = [stamp, self._tag("")] if kept else [stamp]
        return typesetter.write([Print(stamps)], "", (press.width, press.height))

    def tags(self, seat_names: Sequence[str]) -> bytes:
        """A page to lay over each seat's pages."""
        return write_stamps(self._printer, [[self._tag(name)] for name in seat_names])

    def _tag(self, seat_name: str) -> Stamp:
        return self._stamp("kit/tag.html", seat=seat_name)

    def _divider(self, spacing: Spacing, kept: Mapping[str, Kept]) -> Stamp:
        printer, sitting, width = self._printer, self._order.sitting, text_width(self._printer)
        adventure = Adventure(printer, self._order.mission)
        table = printer.wording.label("table", n=sitting.table)
        divider = Divider(
            table=sized(printer, table, width, _TABLE_SIZES if spacing == "roomy" else _CROWDED_TABLE_SIZES),
            slot=sized(printer, sitting.slot, width * _FACT_SHARE, _FACT_SIZES),
            gm=sized(printer, sitting.gm, width * _FACT_SHARE, _FACT_SIZES),
            title=sized(printer, adventure.title, width - 2 * _BAR_PADDING, _TITLE_SIZES),
            seats=seats_at(self._order, printer.wording),
            spacing=spacing,
            warnings=warnings_in_words(adventure, printer.wording),
            to_avoid=", ".join(sitting.asked_to_avoid),
            kept=kept,
        )
        return self._stamp("kit/divider.html", divider=divider, mission=self._order.mission)

    def _stamp(self, template: str, **context: object) -> Stamp:
        order = self._order
        shared = {"event": order.plan, "table": order.sitting, "logo": order.logo}
        return Stamp(page_piece(self._printer, template, **shared, **context))
