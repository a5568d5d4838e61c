"""Changes the words of one thing."""

import unicodedata

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.actions.rolling import edit_game
from generator.errors import InputError
from generator.game.leaves import as_data
from generator.saves.sites import LOCATION
from generator.studio.things.leaving import ready_to_replace
from generator.studio.things.losses import carefully, reworded
from generator.studio.things.reader import Reader, spelled_out
from generator.studio.things.relinking import relinked
from generator.studio.things.tree import ABOUT_THE_PLAYER, Node, parts_of

MAX_LETTERS = 5_000
_UNPRINTABLE = ("Cc", "Cs")  # control characters, and halves of a character


def why_no_edit(node: Node, reader: Reader, has_options: bool) -> str:
    if node.is_text:
        return ""
    if node.is_picture or (node.field == "face" and not node.is_entry):
        return reader.reason("drawn")
    if node.is_group and parts_of(node):
        return reader.reason("made_of_parts")
    return reader.reason("not_text" if has_options else "worked_out")


def _check(typed: str, node: Node, reader: Reader) -> None:
    if not typed and node.field not in ABOUT_THE_PLAYER:
        raise reader.refusal("empty")
    if len(typed) > MAX_LETTERS:
        raise reader.refusal("too_long", n=f"{len(typed):,}", most=f"{MAX_LETTERS:,}")
    if any(unicodedata.category(letter) in _UNPRINTABLE and letter not in "\n\t" for letter in typed):
        raise reader.refusal("unprintable")


def _check_subjects(text: str, reader: Reader) -> None:
    if clashes := sorted(set(reader.hack.subjects.mentions(text)) & set(reader.opened.saved.rolled.avoid)):
        raise reader.refusal("avoided", subjects=reader.listed([spelled_out(each).lower() for each in clashes]))


def _edit(request: Request, opened: OpenGame, node: Node, text: str) -> OpenGame:
    mapping = as_data(node.parent.value) if node.parent and node.is_entry else None
    if node.parent and isinstance(mapping, dict):  # whose keys, such as “St. Anne’s”, may not do as steps of a path
        return edit_game(request, opened, node.parent.path, mapping | {node.key: text})
    return edit_game(request, opened, node.path, text or None)


def retype(request: Request, opened: OpenGame, path: str, typed: str) -> OpenGame:
    """`typed` is the text as it reads. If that is how it reads already, the game is given back as it is."""
    reader = Reader(opened)
    node = reader.node(path)
    if not node.is_text:
        raise reader.refusal("made_of_parts" if node.is_group else "not_text")
    typed = typed.replace("\r\n", "\n").replace("\r", "\n").strip()
    if typed == reader.reads(node).strip():
        return opened
    _check(typed, node, reader)
    text = typed
    if not node.prints_as_typed:
        text = relinked(str(node.value), typed, reader.wording)
        _check_subjects(text, reader)
    if node.path == LOCATION:
        opened = ready_to_replace(node, reader)
    try:
        return carefully(lambda attempt: _edit(attempt, opened, node, text), request, reader, given_up=[node.path])
    except InputError as error:
        raise reworded(error, reader, node) from None
