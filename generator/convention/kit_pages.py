"""The pages that only a convention kit has: the divider, name tents, safety cards, and the tags on every page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.convention.records import EventPlan, Sitting
from generator.documents.adventure import Adventure
from generator.documents.measuring import clamp
from generator.documents.placement import Placement
from generator.documents.printer import Printer
from generator.game.records import Character, Mission
from generator.game.wording import Wording
from generator.press.pieces import Piece, Print, Stamp, Typesetter

STYLESHEET = "kit/kit.css"
TENTS_A_PAGE = 2

# Lengths are in points, and follow the stylesheet.
_MARGIN = 30
_LETTER_SPACING = 1.05  # leaves room for what a theme adds between letters
_SPARE_EMS = 0.01  # so that empty text has a width to divide by
_UNRULED_HEIGHT = 96  # on a page for notes

_FACT_SHARE = 0.48  # of the divider's width, for the slot and for the GM
_BAR_PADDING = 10
_MOST_ROOMY_SEATS = 6
_MOST_CLOSE_SEATS = 10

_TENT_FOOT = 30  # clear at the edge that stands on the table
_TENT_RIDGE = 12  # clear at the fold
_TENT_NAME_SHARE = 0.8
_LONG_ROLE = 50  # letters

_SAFETY_SIGNS = ("x", "pause", "rewind", "door")
_SAFETY_LISTS = ("line", "veil")
_SAFETY_ACROSS, _SAFETY_DOWN = 2, 3
_SAFETY_TOP, _SAFETY_BOTTOM = 32, 44
_SAFETY_PADDING = 20
_SAFETY_WORDS_HEIGHT = 110
_SIGN_SHARE = 0.44  # of a card's height


class _SizeRange(NamedTuple):
    smallest: float
    largest: float


_TABLE_SIZES = _SizeRange(20, 128)
_FACT_SIZES = _SizeRange(11, 27)
_TITLE_SIZES = _SizeRange(11, 24)
_TENT_NAME_SIZES = _SizeRange(16, 62)


@dataclass(frozen=True)
class Seat:
    name: str  # such as "Seat 2" or "Spare 1"
    character: Character


@dataclass(frozen=True)
class SizedText:
    """Words in the display face, with the size in points at which they fit their line."""

    text: str
    size: float


@dataclass(frozen=True)
class Divider:
    table: SizedText
    slot: SizedText
    gm: SizedText
    title: SizedText
    seats: Sequence[Seat]

    @property
    def spacing(self) -> Literal["roomy", "close", "tight"]:
        """How the list of seats is set, so that it leaves room for what comes under it."""
        if len(self.seats) <= _MOST_ROOMY_SEATS:
            return "roomy"
        return "close" if len(self.seats) <= _MOST_CLOSE_SEATS else "tight"


@dataclass(frozen=True)
class Tent:
    seat: Seat
    name_size: float
    is_role_long: bool


@dataclass(frozen=True)
class SafetyCard:
    """It has a sign to point at, or else lines to write on."""

    name: str
    at: Placement
    has_sign: bool
    sign_size: float
    lines_width: float
    lines_height: float


def seats_at(party: Sequence[Character], spares: Sequence[Character], wording: Wording) -> list[Seat]:
    """A seat for each of the party, and then one for each spare character."""
    return [
        Seat(wording.label(label, n=number), character)
        for label, characters in (("seat", party), ("seat_spare", spares))
        for number, character in enumerate(characters, 1)
    ]


class KitPages:
    """Makes one table's own pages. Each public method returns a PDF."""

    def __init__(self, printer: Printer, event: EventPlan, sitting: Sitting, logo: str) -> None:
        self._printer, self._sitting = printer, sitting
        self._display_face = printer.press.theme.display
        self._text_width = printer.press.width - 2 * _MARGIN
        self._shared = {"event": event, "table": sitting, "logo": logo, "text_width": self._text_width}

    def divider(self, mission: Mission, seats: Sequence[Seat]) -> bytes:
        sitting, width = self._sitting, self._text_width
        title = Adventure(self._printer, mission).title
        divider = Divider(
            table=self._sized(self._printer.wording.label("table", n=sitting.table), width, _TABLE_SIZES),
            slot=self._sized(sitting.slot, width * _FACT_SHARE, _FACT_SIZES),
            gm=self._sized(sitting.gm, width * _FACT_SHARE, _FACT_SIZES),
            title=self._sized(title, width - 2 * _BAR_PADDING, _TITLE_SIZES),
            seats=seats,
        )
        return _write(self._printer, [[Stamp(self._piece("kit/divider.html", divider=divider, mission=mission))]])

    def tents(self, seats_by_page: Sequence[Sequence[Seat]]) -> bytes:
        """Each tent has two faces, the upper one upside down. A page that is short of seats gets a blank tent."""
        tent_height = self._printer.press.height / TENTS_A_PAGE
        face_height = tent_height / 2 - _TENT_FOOT - _TENT_RIDGE
        picture = self._piece("kit/tent.html", face_height=face_height)
        folds = self._piece("kit/folds.html")
        pages = []
        for seats in seats_by_page:
            stamps = [Stamp(folds)]
            for index in range(TENTS_A_PAGE):
                tent = self._tent(seats[index]) if index < len(seats) else None
                words = self._piece("kit/tent.html", face_height=face_height, tent=tent)
                top = index * tent_height
                for layer in (picture, words):
                    stamps.append(Stamp(layer, y=top + _TENT_FOOT, is_turned=True))
                    stamps.append(Stamp(layer, y=top + tent_height / 2 + _TENT_RIDGE))
            pages.append(stamps)
        return _write(self._printer, pages)

    def tags_and_backs(self, seat_names: Sequence[str]) -> bytes:
        """A page to lay over each seat's pages, then a page ruled for notes, and last an empty page."""
        pieces = [self._piece("kit/tag.html", seat=name) for name in seat_names]
        pieces.append(self._piece("kit/tag.html", lines_height=self._printer.press.height - _UNRULED_HEIGHT))
        pieces.append(self._piece("kit/tag.html", lines_height=0))
        return _write(self._printer, [[Stamp(piece)] for piece in pieces])

    def _piece(self, template: str, **context: object) -> Piece:
        return _page_piece(self._printer, template, **self._shared, **context)

    def _sized(self, text: str, width: float, sizes: _SizeRange) -> SizedText:
        ems = self._display_face.ems(text) * _LETTER_SPACING + _SPARE_EMS
        size = clamp(width / ems, sizes.smallest, sizes.largest)
        return SizedText(text, round(size, 1))

    def _tent(self, seat: Seat) -> Tent:
        character = seat.character
        name = self._sized(character.name, self._text_width * _TENT_NAME_SHARE, _TENT_NAME_SIZES)
        role_letters = len(self._printer.role_of(character)) + len(character.pronouns)
        return Tent(seat, name.size, is_role_long=role_letters >= _LONG_ROLE)


def print_safety_cards(printer: Printer) -> bytes:
    """One page, which is the same for every table."""
    width = (printer.press.width - 2 * _MARGIN) / _SAFETY_ACROSS
    height = (printer.press.height - _SAFETY_TOP - _SAFETY_BOTTOM) / _SAFETY_DOWN
    cards = []
    for index, name in enumerate((*_SAFETY_SIGNS, *_SAFETY_LISTS)):
        row, column = divmod(index, _SAFETY_ACROSS)
        cards.append(
            SafetyCard(
                name=name,
                at=Placement(_MARGIN + column * width, _SAFETY_TOP + row * height, width, height),
                has_sign=name in _SAFETY_SIGNS,
                sign_size=height * _SIGN_SHARE,
                lines_width=width - 2 * _SAFETY_PADDING,
                lines_height=height - _SAFETY_WORDS_HEIGHT,
            )
        )
    return _write(printer, [[Stamp(_page_piece(printer, "kit/safety.html", cards=cards))]])


def _page_piece(printer: Printer, template: str, **context: object) -> Piece:
    press = printer.press
    return Piece(press.templates.render(template, height=press.height, **context), press.width)


def _write(printer: Printer, pages: Sequence[Sequence[Stamp]]) -> bytes:
    press = printer.press
    typesetter = Typesetter(press, STYLESHEET, "the kit")
    return typesetter.write([Print(stamps) for stamps in pages], "", (press.width, press.height))
