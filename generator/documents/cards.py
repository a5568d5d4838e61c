"""Prints Items and complications as cards, eight to a leaf.

A card's front is three stamps: its face, its text and its note. Each leaf holds one kind of card, and the backs look
the same upside down, so any way of printing on both sides works.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.documents.card_deck import Card, item_cards, table_cards
from generator.documents.card_grid import CARD_HEIGHT, CARD_WIDTH, CARDS_A_LEAF, CardGrid
from generator.documents.cast_cards import cast_cards, print_cast_cards
from generator.documents.character import shape_of
from generator.documents.printer import Printer
from generator.game.records import blank_character
from generator.press.pdfs import joined
from generator.press.pieces import Piece, Print, Stamp, Typesetter

# These follow `cards/cards.css`.
_TEXT_SIZES = 5  # the classes `size0` to `size4`
_DISPLAY_SIZES = 2  # the first of those, in which an Item's name is in the display face
_TEXT_WIDTH = CARD_WIDTH - 28
_OWNER_HEIGHT = 29  # of the face under an Item's name
_BACK_WIDTH = CARD_WIDTH - 26

# A word in the display face fits a card if its letters times its size in points come to no more than this.
_ITEM_LETTER_POINTS = 280
_BACK_LETTER_POINTS = 250
_LARGEST_ITEM_SIZE = 23
_LARGEST_BACK_SIZE = 28
_LETTERS_IN_A_WARNING = 40


@dataclass(frozen=True)
class _Kind:
    """A kind of card, and the room that its face leaves for text."""

    name: str  # of its template, and a class of its text
    text_top: float
    text_height: float

    def room_on(self, card: Card) -> float:
        return self.text_height - (_OWNER_HEIGHT if card.owner else 0)


_ITEM = _Kind("item", text_top=31, text_height=82)
_COMPLICATION = _Kind("complication", text_top=40, text_height=140)


class _CardSetter:
    """Makes pages of cards, on the printer's paper turned sideways."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer
        self._grid = CardGrid(page_width=printer.press.height, page_height=printer.press.width)
        self._typesetter = Typesetter(printer.press, "cards/cards.css", "the cards")

    def pages(self, kind: _Kind, cards: Sequence[Card], back_title: str, **face_context: object) -> Iterator[Print]:
        """A page of fronts and then one of backs, for each leaf. Blanks fill up the last."""
        missing = -len(cards) % CARDS_A_LEAF
        cards = [*cards, *(Card() for _ in range(missing))]
        texts = self._fitted_texts(kind, cards)
        marks = self._piece(
            "marks", self._grid.page_width, grid=self._grid, how=self._printer.wording.label("cards_how")
        )
        title_size = _size_to_fit(back_title, _BACK_LETTER_POINTS, _LARGEST_BACK_SIZE)
        back = self._piece("back", kind=kind.name, title=back_title, title_size=title_size, back_width=_BACK_WIDTH)
        corners = self._grid.corners
        for first in range(0, len(cards), CARDS_A_LEAF):
            stamps = [Stamp(marks)]
            for number, (x, y) in enumerate(corners, first):
                card = cards[number]
                stamps.append(Stamp(self._piece(kind.name, card=card, **face_context), x, y))
                if card.text:
                    stamps.append(Stamp(texts[number], x + (CARD_WIDTH - _TEXT_WIDTH) / 2, y + kind.text_top))
                    stamps.append(Stamp(self._piece("note", card=card), x, y))
            yield Print(stamps)
            yield Print([Stamp(back, x, y) for x, y in corners])

    def write(self, pages: Sequence[Print], title: str) -> bytes:
        return self._typesetter.write(pages, title, (self._grid.page_width, self._grid.page_height))

    def _piece(self, template: str, width: float = CARD_WIDTH, /, **context: object) -> Piece:
        templates = self._printer.press.templates
        html = templates.render(f"cards/{template}.html", card_height=CARD_HEIGHT, text_width=_TEXT_WIDTH, **context)
        return Piece(html, width)

    def _fitted_texts(self, kind: _Kind, cards: Sequence[Card]) -> dict[int, Piece]:
        """Each card's text at the largest size that fits, by the card's index."""
        pieces: dict[int, Piece] = {}
        unfitted = [number for number, card in enumerate(cards) if card.text]
        for size in range(_TEXT_SIZES):
            for number in unfitted:
                pieces[number] = self._text(kind, cards[number], size)
            self._typesetter.set(pieces.values())
            unfitted = [
                number for number in unfitted if self._typesetter.height(pieces[number]) > kind.room_on(cards[number])
            ]
        for text in dict.fromkeys(cards[number].text for number in unfitted):
            cause = f"“{text[:_LETTERS_IN_A_WARNING]}…” is too long for a card, and runs over its picture"
            self._printer.report.warn(cause, "shorten it")
        return pieces

    def _text(self, kind: _Kind, card: Card, size: int) -> Piece:
        font_size = None
        if kind is _ITEM and size < _DISPLAY_SIZES:
            longest_word = max(card.text.split(), key=len, default="")
            font_size = _size_to_fit(longest_word, _ITEM_LETTER_POINTS, _LARGEST_ITEM_SIZE)
        return self._piece("text", _TEXT_WIDTH, kind=kind.name, card=card, size=size, font_size=font_size)


def _size_to_fit(text: str, letter_points: float, largest: float) -> float:
    """The size in points at which the text stays on one line."""
    return round(min(letter_points / max(1, len(text)), largest), 1)


def print_cards(printer: Printer, blanks: int) -> bytes:
    """One PDF of Item cards, if the game has Items, and complication cards. Each kind gets at least `blanks` blanks.

    An adventure's cards to hold up come last.
    """
    hack, setter = printer.hack, _CardSetter(printer)
    blank_cards = [Card() for _ in range(blanks)]
    sections: list[tuple[str, list[Print]]] = []

    item_lists = shape_of(blank_character(hack), printer).slots
    if item_lists:
        items = item_lists[0]
        wear_rule = next((rule for rule in printer.rules if rule.on_cards), None)
        cards = [*item_cards(printer), *blank_cards]
        sections.append((items.name, list(setter.pages(_ITEM, cards, items.singular, slot=items, wear=wear_rule))))

    name = printer.wording.label("card_complication")
    cards = [*table_cards(printer.table_wording, hack.settings.sources.complications), *blank_cards]
    sections.append((name, list(setter.pages(_COMPLICATION, cards, name))))

    pages = [page for _, section in sections for page in section]
    bookmarks = [title if index == 0 else "" for title, section in sections for index in range(len(section))]
    data = setter.write(pages, printer.wording.label("cards_title", game=hack.settings.name))
    if not cast_cards(printer):
        return joined([data], bookmarks)
    return joined([data, print_cast_cards(printer)], [*bookmarks, printer.wording.label("cast_cards")])
