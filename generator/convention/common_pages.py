"""The pages that are the same at every table of a game. Each process lays them out only once."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from generator.convention.kit_pages import STYLESHEET, TEXT_MARGIN, page_piece, write_stamps
from generator.convention.printers import MOST_PRINTERS
from generator.documents.measuring import PageSize
from generator.documents.placement import Placement
from generator.documents.printer import Printer
from generator.documents.rule_columns import balanced
from generator.documents.screen import print_screen
from generator.game.records import Game
from generator.hack.schema import Rule
from generator.press.book import Binding, Leaf, bind
from generator.press.page_changes import quick_fingerprints
from generator.press.pieces import Stamp

# Lengths are in points, and follow the stylesheet.
_SAFETY_SIGNS = ("x", "pause", "rewind", "door")
_SAFETY_LISTS = ("line", "veil")
_SAFETY_ACROSS, _SAFETY_DOWN = 2, 3
_SAFETY_TOP, _SAFETY_BOTTOM = 32, 44
_SAFETY_PADDING = 20
_SAFETY_WORDS_HEIGHT = 110
_SIGN_SHARE = 0.44  # of a card's height

# These are not the packet's fits, which a theme may set at sizes of its own.
_SIZES = ("largest", "larger", "usual", "smaller")
_RULES_FITS = (*_SIZES, "bare")  # the last leaves out what the sheet itself has
_LETTERS_A_LINE = 50
_HEADING_LINES, _LADDER_LINES, _ODDS_LINES = 2, 2, 4
_LABELS_ACROSS, _LABELS_DOWN = 3, 9  # on the back of a page of handouts, so that every slip has a whole one
_KINDS_OF_PAGE = 8


class Printed(NamedTuple):
    data: bytes
    fingerprints: list[str]  # for each page


class SafetyCard(NamedTuple):
    """It has a sign to point at, or else lines to write on."""

    name: str
    at: Placement
    has_sign: bool
    sign_size: float
    lines_width: float
    lines_height: float


def fingerprinted(printer: Printer, data: bytes) -> Printed:
    fonts = " ".join(PurePosixPath(face.url).name for face in printer.press.theme.faces)
    return Printed(data, quick_fingerprints(data, fonts))


@lru_cache(maxsize=MOST_PRINTERS * _KINDS_OF_PAGE)
def once(make: Callable[..., bytes], printer: Printer, *more: object) -> Printed:
    """What `make` prints for no table in particular."""
    game = printer.game
    printer.turn_to(Game())
    try:
        return fingerprinted(printer, make(printer, *more))
    finally:
        printer.turn_to(game)


def screen_panels(printer: Printer, panels: int) -> bytes:
    """All but the party's."""
    return print_screen(printer, None, panels)


def safety_cards(printer: Printer) -> bytes:
    """A page of them, and then its mirror image, so that each card reads the same whichever side is up."""
    width = (printer.press.width - 2 * TEXT_MARGIN) / _SAFETY_ACROSS
    height = (printer.press.height - _SAFETY_TOP - _SAFETY_BOTTOM) / _SAFETY_DOWN

    def card(index: int, name: str, is_back: bool) -> SafetyCard:
        row, column = divmod(index, _SAFETY_ACROSS)
        column = _SAFETY_ACROSS - 1 - column if is_back else column
        return SafetyCard(
            name=name,
            at=Placement(TEXT_MARGIN + column * width, _SAFETY_TOP + row * height, width, height),
            has_sign=name in _SAFETY_SIGNS,
            sign_size=height * _SIGN_SHARE,
            lines_width=width - 2 * _SAFETY_PADDING,
            lines_height=height - _SAFETY_WORDS_HEIGHT,
        )

    pages = []
    for is_back in (False, True):
        cards = [card(index, name, is_back) for index, name in enumerate((*_SAFETY_SIGNS, *_SAFETY_LISTS))]
        pages.append([Stamp(page_piece(printer, "kit/safety.html", cards=cards, is_back=is_back))])
    return write_stamps(printer, pages)


def _length_for_a_player(rule: Rule | None, plain: Callable[[str], str]) -> int:
    """In letters. A heading, an option or a picture counts as the lines that it fills."""
    assert rule
    lines = _HEADING_LINES + _LADDER_LINES * rule.ladder + _ODDS_LINES * rule.odds
    lines += 0 if rule.brief else len(rule.options)
    return len(plain(rule.brief or rule.text)) + lines * _LETTERS_A_LINE


def rules_back(printer: Printer) -> bytes:
    """How to play, for the back of a sheet. It has none of the GM's suggestions."""
    plain = printer.wording.plain
    rules = [rule for rule in printer.rules if not rule.results and (plain(rule.brief or rule.text) or rule.odds)]
    context = {
        "checks": [rule for rule in printer.rules if rule.results],
        "columns": balanced(rules, 2, lambda rule: _length_for_a_player(rule, plain)),
        "signs": _SAFETY_SIGNS,
    }
    return _one_page(printer, Leaf("rules", "the back of a sheet", "kit/rules.html", context, _RULES_FITS))


def large_back(printer: Printer) -> bytes:
    """The safety cards' words, for whoever cannot read the cards themselves."""
    context = {"signs": _SAFETY_SIGNS, "lists": _SAFETY_LISTS}
    return _one_page(printer, Leaf("large", "the back of a large sheet", "kit/large_back.html", context, ("usual",)))


def guide_back(printer: Printer) -> bytes:
    """How to run a table of strangers to time, for the back of the divider."""
    return _one_page(printer, Leaf("guide", "the back of the divider", "kit/guide.html", fits=_SIZES))


def handout_back(printer: Printer) -> bytes:
    width = (printer.press.width - 2 * TEXT_MARGIN) / _LABELS_ACROSS
    height = (printer.press.height - _SAFETY_TOP - _SAFETY_BOTTOM) / _LABELS_DOWN
    label = page_piece(printer, "kit/handout_back.html", label_height=height)._replace(width=width)
    places = [(column, row) for row in range(_LABELS_DOWN) for column in range(_LABELS_ACROSS)]
    return write_stamps(printer, [[Stamp(label, TEXT_MARGIN + x * width, _SAFETY_TOP + y * height) for x, y in places]])


def _one_page(printer: Printer, leaf: Leaf) -> bytes:
    binding = Binding([leaf], STYLESHEET, printer.hack.settings.name, {"page": PageSize.of(printer.press)})
    return bind(printer.press, binding).data
