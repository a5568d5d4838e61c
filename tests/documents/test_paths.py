"""With `marks_paths`, a page says which part of the game each thing on it is, and looks just as it does without."""

import re
from dataclasses import fields, is_dataclass, replace
from html.parser import HTMLParser
from typing import NamedTuple

import pypdfium2
import pytest

from generator.documents.cards import print_cards
from generator.documents.packet import print_packet
from generator.documents.printer import Order, Printer
from generator.documents.screen import print_screen
from generator.documents.sheet import print_sheets
from generator.documents.sheet.printing import Sheets, SheetStyle
from generator.errors import Report
from generator.game.finishing import finish
from generator.game.leaves import record_data
from generator.game.text import GameText
from generator.press.figures import Figure
from generator.press.layout import Press
from generator.press.marked_words import stretches_of
from generator.saves.paths import dotted, locate, value_at
from tests.support import draft_of, game_of, printer_for, shipped, thorough

DOCUMENTS = {
    "packet": print_packet,
    "compact": lambda printer: print_packet(printer, compact=True),
    "large packet": print_packet,
    "sheets": print_sheets,
    "large sheets": print_sheets,
    "screen": lambda printer: print_screen(printer, names=[]),
    "cards": lambda printer: print_cards(printer, blanks=0),
}
THEMES = ("default", "ink-saver", "manual", "old-book", "punk")
LABEL = re.compile(r"zq\d+z")
DIE = re.compile(r"\bd(?:4|6|8|10|12)\b")
ROLLED_DIE = re.compile(r"\.(die|skills\.[^.]+|dice\.[^.]+)$")


def printer_of(document, hack, game, marks_paths=True, **options):
    is_large = document.startswith("large")
    order = Order(hack.layers[-1].folder, game, "seed", marks_paths=marks_paths, large_print=is_large, **options)
    return Printer(hack, order, Report())


def with_labels(value, paths):
    """The record with a made-up word at the end of each text, which `paths` then leads back from.

    Without one, "he/him" or "Market" on a page might have come from anywhere.
    """
    # Furniture and faces are drawn, not printed.
    if isinstance(value, GameText) and value and not re.search(r"\.(furniture|face)\b", value.path):
        label = f"zq{len(paths)}z"
        paths[label] = value.path
        return GameText.of(f"{value} {label}", value.origin, value.path)
    if isinstance(value, tuple):
        return tuple(with_labels(item, paths) for item in value)
    if isinstance(value, dict):
        return {key: with_labels(item, paths) for key, item in value.items()}
    if is_dataclass(value):
        return replace(value, **{each.name: with_labels(getattr(value, each.name), paths) for each in fields(value)})
    return value


class Printed(NamedTuple):
    words: str  # of a picture, its description
    marks: tuple[str, ...]  # that it is inside, the innermost last


class Marked(HTMLParser):
    """A page's words and pictures, each with its marks."""

    def __init__(self, html):
        super().__init__()
        self.words, self.pictures, self.paths = [], [], set()
        self._open = [("", ())]  # each open tag, and the marks that hold inside it
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes, (_, marks) = dict(attributes), self._open[-1]
        if "data-path" in attributes:
            marks += (attributes["data-path"],)
            self.paths.add(attributes["data-path"])
        if attributes.get("role") == "img":
            self.pictures.append(Printed(attributes["aria-label"], marks))
        if tag not in ("br", "img", "meta"):  # which are never closed
            self._open.append((tag, marks))

    def handle_endtag(self, tag):
        while self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        self.words.append(Printed(data.lower(), self._open[-1][1]))


class Sample(NamedTuple):
    game: object
    data: dict
    paths_by_label: dict
    page: Marked


def sample_of(document, hack_name, hours, shape):
    """All the HTML that is laid out for a document."""
    hack, paths, pieces = shipped(hack_name), {}, []
    draft = draft_of("s", players=3, hours=hours, hack=hack, shape=shape)
    game = with_labels(finish(draft), paths)
    lay_out = Press.lay_out

    def note(press, html, *arguments, **options):
        pieces.append(html)
        # Only stamped documents need a true layout. A book takes the first fit of each page, which says the most.
        is_stamped = 'class="pieces"' in html
        return lay_out(press, html if is_stamped else "<p>", *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Press, "lay_out", note)
        DOCUMENTS[document](printer_of(document, hack, game))
    return Sample(game, record_data(draft), paths, Marked("\n".join(pieces)))
