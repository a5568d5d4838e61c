"""Says in a page's HTML which part of the game each thing is, for the studio. No mark changes how a page looks."""

from typing import NamedTuple

from markupsafe import Markup, escape

from generator.game.text import GameText
from generator.game.wording import MARKED_WORDS


def path_of(text: str) -> str:
    """Empty for words that are no part of a game, such as a label."""
    return text.path if isinstance(text, GameText) else ""


class Marks(NamedTuple):
    """Unless they are wanted, or where a path is empty, each method leaves things unmarked."""

    are_wanted: bool

    def path(self, path: str) -> str:
        return path if self.are_wanted else ""

    def attribute(self, path: str) -> Markup:
        """For an element that is there anyway. It starts with a space."""
        return Markup(' data-path="{}"').format(path) if self.path(path) else Markup()

    def words(self, words: object, path: str) -> Markup:
        """For words that do not know their own path, such as a die."""
        html = escape(words)
        return MARKED_WORDS.format(path, html) if html and self.path(path) else html

    def picture(self, picture: Markup, path: str) -> Markup:
        """An `<svg>` or an `<img>`, which has a box of its own on the page."""
        tag, space, rest = picture.partition(" ")
        return tag + self.attribute(path) + space + rest if picture else picture
