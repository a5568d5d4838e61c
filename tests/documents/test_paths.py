"""With `marks_paths`, a page's HTML says which part of the game each piece of text is, in a way that `reroll` reads."""

import re
from collections import defaultdict
from dataclasses import fields, is_dataclass, replace
from html.parser import HTMLParser

import pytest

from generator.documents.packet import print_packet
from generator.documents.printer import Order, Printer
from generator.documents.screen import print_screen
from generator.documents.sheet import print_sheets
from generator.errors import Report
from generator.game.finishing import finish, texts_of
from generator.game.leaves import record_data
from generator.game.text import GameText
from generator.press.layout import Press
from generator.saves.paths import locate, value_at
from tests.support import draft_of, shipped

DOCUMENTS = {
    "packet": print_packet,
    "compact": lambda printer: print_packet(printer, compact=True),
    "sheets": print_sheets,
    "screen": lambda printer: print_screen(printer, names=[]),
}
LABEL = re.compile(r"zq\d+z")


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


class WordsByPath(HTMLParser):
    """Sorts a page's words by the `data-path` that they are under. Those under none go by None."""

    def __init__(self, html):
        super().__init__()
        self.words = defaultdict(str)
        self._open = [("", None)]  # each open tag, and the path that holds inside it
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        _, outer_path = self._open[-1]
        self._open.append((tag, dict(attributes).get("data-path", outer_path)))

    def handle_endtag(self, tag):
        # A tag such as <br> is never closed, so it goes with the one around it.
        while self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        _, path = self._open[-1]
        self.words[path] += data.lower()


@pytest.fixture
def html_of(monkeypatch):
    """Prints a document, and gives all the HTML that was laid out for it."""
    pieces = []
    lay_out = Press.lay_out

    def lay_out_and_note(press, html, *arguments, **options):
        pieces.append(html)
        return lay_out(press, html, *arguments, **options)

    def print_document(document, hack, game, marks_paths):
        pieces.clear()
        order = Order(hack.layers[-1].folder, game, "seed", marks_paths=marks_paths)
        DOCUMENTS[document](Printer(hack, order, Report()))
        return "\n".join(pieces)

    monkeypatch.setattr(Press, "lay_out", lay_out_and_note)
    return print_document


@pytest.mark.parametrize("document", DOCUMENTS)
@pytest.mark.parametrize(("hack_name", "hours"), [("breathless", 4), ("below-stairs", 1)])
def test_all_printed_text_has_a_path_that_leads_to_it(html_of, document, hack_name, hours):
    hack, paths = shipped(hack_name), {}
    draft = draft_of("s", players=3, hours=hours, hack=hack)
    game = with_labels(finish(draft), paths)
    words = WordsByPath(html_of(document, hack, game, marks_paths=True)).words

    printed_bare = {paths[label] for label in LABEL.findall(words.pop(None))}
    assert words
    # A name may be repeated, as in a running head, so long as it is marked somewhere.
    assert sorted(printed_bare - words.keys()) == []

    data, texts = record_data(draft), {text.path: text for text in texts_of(finish(draft))}
    for path, its_words in words.items():
        assert value_at(data, locate(path, data)) == texts[path]
        assert path in [paths[label] for label in LABEL.findall(its_words)], its_words


def test_paths_are_left_out_unless_they_are_asked_for(html_of):
    game = finish(draft_of("s", players=1, hours=1))
    html = html_of("packet", shipped(), game, marks_paths=False)
    assert game.characters[0].name in html and "data-path" not in html
