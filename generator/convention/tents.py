"""Name tents: the player's name above, and the character's in the band below. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from generator.convention.kit_pages import (
    TEXT_MARGIN,
    Seat,
    SizedText,
    SizeRange,
    page_piece,
    sized,
    text_width,
    write_stamps,
)
from generator.documents.portraits import PORTRAIT_HEIGHT
from generator.documents.printer import Printer
from generator.game.records import Character
from generator.press.figures import Figure
from generator.press.pieces import Piece, Stamp

TENTS_A_PAGE = 2

_FOOT = 30  # clear at the edge that stands on the table
_RIDGE = 12  # clear at the fold
_GAP_AFTER_PORTRAIT = 12  # as `kit/kit.css` has it
_PLAYER_SHARE = 0.74  # of the width, which keeps the name clear of the picture
_CHARACTER_SHARE = 0.5
_ONE_LINE_SIZES = SizeRange(10, 72)
_TWO_LINE_SIZES = SizeRange(10, 46)
_WRAPPED_SIZES = SizeRange(10, 30)
_FILL_OF_TWO_LINES = 1.6  # in lines, since words do not break evenly
_CHARACTER_SIZES = SizeRange(10, 24)
_PRONOUN_LETTER_WIDTH = 11.5
_LONG_PRONOUNS = 12  # letters; longer ones are set at half the size
_LONG_ROLE = 36  # letters


@dataclass(frozen=True)
class Tent:
    character: Character
    player: SizedText
    name: SizedText  # the character's
    has_long_pronouns: bool
    is_role_long: bool
    indent: float  # of all but the portrait, which stands at the left


def print_tents(printer: Printer, seats_by_page: Sequence[Sequence[Seat]], logo: str) -> bytes:
    """They name no table or seat, outside the page's tag, so a tent is still right when its player moves."""
    return _write(printer, [[_measure(printer, seat.character) for seat in seats] for seats in seats_by_page], logo)


def tent_backs(printer: Printer) -> bytes:
    """Folded the other way, each tent is a blank one."""
    return _write(printer, [[]], logo="", is_back=True)


def _face_height(printer: Printer) -> float:
    return printer.press.height / TENTS_A_PAGE / 2 - _FOOT - _RIDGE


def _measure(printer: Printer, character: Character) -> Tent:
    indent = _face_height(printer) / PORTRAIT_HEIGHT if printer.portraits.has(character) else 0
    width, pronouns = text_width(printer) - indent, character.player_pronouns
    has_long_pronouns = len(pronouns) > _LONG_PRONOUNS
    pronouns_width = (len(pronouns) + 1) * _PRONOUN_LETTER_WIDTH / (2 if has_long_pronouns else 1) if pronouns else 0
    players_room = width * _PLAYER_SHARE - (_GAP_AFTER_PORTRAIT if indent else 0)
    return Tent(
        character=character,
        player=_sized_for_a_player(printer, character.player, players_room, pronouns_width),
        name=sized(printer, character.name, width * _CHARACTER_SHARE, _CHARACTER_SIZES),
        has_long_pronouns=has_long_pronouns,
        is_role_long=len(printer.role_of(character)) >= _LONG_ROLE * width / text_width(printer),
        indent=indent,
    )


def _sized_for_a_player(printer: Printer, name: str, room: float, pronouns_width: float) -> SizedText:
    """On one line or two, whichever is larger. A name that is small either way may take more."""
    words = name.split()
    sizes = [
        sized(printer, name, room - pronouns_width, _ONE_LINE_SIZES).size,
        sized(printer, name, room * _FILL_OF_TWO_LINES - pronouns_width, _WRAPPED_SIZES).size,
    ]
    for cut in range(1, len(words)):
        first = sized(printer, " ".join(words[:cut]), room, _TWO_LINE_SIZES)
        second = sized(printer, " ".join(words[cut:]), room - pronouns_width, _TWO_LINE_SIZES)
        sizes.append(min(first.size, second.size))
    return SizedText(name, max(sizes))


def _write(printer: Printer, tents_by_page: Sequence[Sequence[Tent]], logo: str, is_back: bool = False) -> bytes:
    """Each tent has two faces, the upper one upside down. A page that is short of tents gets blank ones."""
    tent_height = printer.press.height / TENTS_A_PAGE
    shared = {"face_height": _face_height(printer), "logo": logo, "is_back": is_back}
    picture = cache(partial(page_piece, printer, "kit/tent.html", **shared))
    folds = page_piece(printer, "kit/folds.html", has_faces=printer.portraits.draws_faces and not is_back)
    pages = []
    for tents in tents_by_page:
        stamps = [Stamp(folds)]
        for index in range(TENTS_A_PAGE):
            tent = tents[index] if index < len(tents) else None
            indent = tent.indent if tent else 0
            words = page_piece(printer, "kit/tent.html", tent=tent, indent=indent, **shared)
            layers: list[tuple[Piece | Figure, float]] = [(picture(indent=indent), 0), (words, 0)]
            if tent and indent:
                layers.append((printer.portraits.piece(tent.character, indent), TEXT_MARGIN))
            top = index * tent_height
            for layer, left in layers:
                stamps.append(Stamp(layer, printer.press.width - left - layer.width, top + _FOOT, is_turned=True))
                stamps.append(Stamp(layer, left, top + tent_height / 2 + _RIDGE))
        pages.append(stamps)
    return write_stamps(printer, pages)
