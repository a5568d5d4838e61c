"""Poker-size cards, eight to a leaf.

Each leaf holds one kind of card, its grid is centred, and the backs look the same upside down. So the backs line up
whichever edge the printer flips on.
"""

from collections.abc import Iterator
from typing import NamedTuple

from generator.documents.character import shape_of
from generator.documents.printer import Printer
from generator.game.records import blank_character
from generator.game.table_text import printed_rows
from generator.game.wording import Wording
from generator.press.pdfs import joined
from generator.press.pieces import Piece, Print, Stamp, Typesetter

WIDTH, HEIGHT = 180, 252  # 2.5 by 3.5 inches
ACROSS, DOWN = 4, 2
_TEXT_SIZES = 5
_TEXT_TOP, _TEXT_HEIGHT, _TEXT_MARGIN = {"item": 31, "complication": 40}, {"item": 82, "complication": 140}, 14


class Card(NamedTuple):
    text: str = ""
    die: str = ""
    note: str = ""
    lasting: bool = False


def _items(printer: Printer) -> Iterator[Card]:
    game, wording = printer.game, printer.wording
    for character in game.characters:
        yield from (Card(wording.plain(each.name), each.die, character.name, each.lasting) for each in character.items)
    for scene in game.mission.every_scene if game.mission else []:
        found = wording.label("card_found", scene=wording.name(scene))
        yield from (Card(wording.plain(each.find.name), each.find.die, found) for each in scene.areas if each.find)
    if not game.characters:
        for name in printer.hack.settings.item_cards:
            yield from _rows(printer, name)


def _rows(printer: Printer, name: str) -> Iterator[Card]:
    table, wording = printer.hack.table(name), Wording(printer.hack, unrolled=True)
    return (Card(text, note=f"{wording.table_title(table)} {rolls}") for rolls, text in printed_rows(table, wording))


class _Deck:
    def __init__(self, printer: Printer) -> None:
        self.printer, self.size = printer, (printer.press.height, printer.press.width)
        self.typesetter = Typesetter(printer.press, "cards/cards.css", "the cards")
        self.slots = shape_of(blank_character(printer.hack), printer).slots
        left, top = (self.size[0] - ACROSS * WIDTH) / 2, (self.size[1] - DOWN * HEIGHT) / 2
        self.corners = [(left + n % ACROSS * WIDTH, top + n // ACROSS * HEIGHT) for n in range(ACROSS * DOWN)]

    def _piece(self, template: str, width: float = WIDTH, **context: object) -> Piece:
        shared = {"card_width": WIDTH, "card_height": HEIGHT, "width": self.size[0], "height": self.size[1]}
        html = self.printer.press.templates.render(f"cards/{template}.html", slots=self.slots, **shared, **context)
        return Piece(html, width)

    def _texts(self, kind: str, cards: list[Card]) -> dict[str, Piece]:
        """Each text at the largest size that fits."""
        pieces: dict[str, Piece] = {}
        todo = list(dict.fromkeys(card.text for card in cards if card.text))
        for size in range(_TEXT_SIZES):
            pieces |= {
                text: self._piece("text", WIDTH - 2 * _TEXT_MARGIN, kind=kind, text=text, size=size) for text in todo
            }
            self.typesetter.set(pieces.values())
            todo = [text for text in todo if self.typesetter.height(pieces[text]) > _TEXT_HEIGHT[kind]]
        for text in todo:
            self.printer.report.warn(f"“{text[:40]}…” is too long for a card, and runs over its picture", "shorten it")
        return pieces

    def leaves(self, kind: str, cards: list[Card]) -> Iterator[Print]:
        cards = [*cards, *[Card()] * (-len(cards) % len(self.corners))]
        texts = self._texts(kind, cards)
        marks = Stamp(self._piece("marks", self.size[0], across=ACROSS, down=DOWN))
        back = self._piece("back", kind=kind)
        for start in range(0, len(cards), len(self.corners)):
            stamps = [marks]
            for card, (x, y) in zip(cards[start:], self.corners, strict=False):
                stamps.append(Stamp(self._piece(kind, die=card.die, lasting=card.lasting, blank=not card.text), x, y))
                if card.text:
                    stamps.append(Stamp(texts[card.text], x + _TEXT_MARGIN, y + _TEXT_TOP[kind]))
                    stamps.append(Stamp(self._piece("note", note=card.note), x, y))
            yield Print(stamps)
            yield Print([Stamp(back, x, y) for x, y in self.corners])


def print_cards(printer: Printer, blanks: int) -> bytes:
    deck, settings = _Deck(printer), printer.hack.settings
    kinds = {"item": list(_items(printer))} if settings.slots else {}
    kinds["complication"] = list(_rows(printer, settings.sources.complications))
    leaves = {kind: list(deck.leaves(kind, [*cards, *[Card()] * blanks])) for kind, cards in kinds.items()}
    titles = {
        "item": deck.slots[0].name if deck.slots else "",
        "complication": printer.wording.label("card_complication"),
    }
    title = printer.wording.label("cards_title", game=settings.name)
    data = deck.typesetter.write([page for pages in leaves.values() for page in pages], title, deck.size)
    return joined([data], [titles[kind] * (n == 0) for kind, pages in leaves.items() for n in range(len(pages))])
