"""Each person's portrait, as pages ask for it."""

from collections.abc import Callable, Mapping
from functools import cached_property

from markupsafe import Markup

from generator.drawing.portraits.outlines import ACROSS, DOWN
from generator.drawing.portraits.painter import Painter
from generator.game.records import Person
from generator.hack.model import Hack
from generator.press.figures import Figure
from generator.press.limits import Private
from generator.press.theme import Palette

PORTRAIT_HEIGHT = DOWN / ACROSS  # for each point of its width


class Portraits(Private):
    def __init__(self, hack: Hack, palette: Palette, are_wanted: bool, describe: Callable[[Person], str]) -> None:
        self._hack = hack
        self._palette = palette
        self._are_wanted = are_wanted
        self._describe = describe

    @cached_property
    def _painter(self) -> Painter:
        return Painter(self._hack.drawings, self._palette)

    def is_drawn(self, person: Person) -> bool:
        """Whether they have a face that is made of parts."""
        return self._are_wanted and self._hack.settings.faces and isinstance(person.face, Mapping)

    def has(self, person: Person) -> bool:
        return self.is_drawn(person)

    def figure(self, person: Person, width: float) -> Figure:
        assert isinstance(person.face, Mapping)
        return self._painter.figure(person.face, width, self._describe(person))

    def html(self, person: Person, width: float) -> Markup:
        """A framed picture, `width` points wide and a quarter as tall again. Nothing, for someone with no face."""
        return self.figure(person, width).html if self.is_drawn(person) else Markup()
