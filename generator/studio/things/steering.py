"""Finds all that one field could be, by rolling it again and again with its one real choice made for it.

A field chooses a row by `Roller.draw`, or by shuffling or choosing from a list on its own stream. So no field has to
say what its table is, and a row that is picked brings just what rolling it would have brought.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from generator.game.text import GameText, Origin
from generator.rolling.roller import Drawn, Roller
from generator.rolling.slots import Slot
from generator.seeds import Stream
from generator.tables.expand import Expander
from generator.tables.model import Row, Table

T = TypeVar("T")
MOST_ROWS = 400


class Course(NamedTuple):
    """The way that one roll is made to go."""

    leans: bool = True  # to an occupation's own version of the table, where there is one
    place: int = 0  # among the rows


@dataclass
class Helm:
    """Steers the first choice on one stream, and notes what there was to choose from."""

    path: str = ""
    course: Course = field(default_factory=Course)
    count: int = 0  # 0 until the choice has been made
    table: Table | None = None
    could_lean: bool = False

    def choose(self, options: Sequence[T]) -> T:
        self.count = len(options)
        return options[self.course.place % len(options)]


class _WatchedStream(Stream):
    def __init__(self, free: Stream) -> None:
        self.free, self.is_used = free, False

    def below(self, limit: int) -> int:
        self.is_used = True
        return self.free.below(limit)


class _SteeredStream(_WatchedStream):
    def __init__(self, helm: Helm, free: Stream) -> None:
        super().__init__(free)
        self.helm = helm

    def chance(self, percent: int) -> bool:
        self.helm.could_lean = True
        return self.helm.course.leans

    def choice(self, options: Sequence[T]) -> T:
        return self.free.choice(options) if self.helm.count else self.helm.choose(options)

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        return self.free.weighted(options, weights) if self.helm.count else self.helm.choose(options)

    def shuffled(self, options: Iterable[T]) -> list[T]:
        given = list(options)
        if self.helm.count or not given:
            return self.free.shuffled(given)
        first = self.helm.choose(range(len(given)))
        return [*given[first:], *given[:first]]


@dataclass
class SteeredRoller(Roller):
    helm: Helm = field(default_factory=Helm)
    left_to_chance: set[str] = field(default_factory=set)  # texts that had dice or tables in them

    def stream(self, path: str) -> Stream:
        free = super().stream(path)
        return _SteeredStream(self.helm, free) if path == self.helm.path else free

    def write_out(self, written: str, origin: Origin, expander: Expander, stream: Stream) -> GameText:
        """The references inside a row are not steered."""
        watched = _WatchedStream(stream.free if isinstance(stream, _WatchedStream) else stream)
        text = super().write_out(written, origin, expander, watched)
        if watched.is_used:
            self.left_to_chance.add(text)
        return text

    def draw(
        self,
        table: Table | str,
        stream: Stream,
        taken: Iterable[str | None] = (),
        suits: Callable[[Row], bool] = lambda row: True,
        renames: Mapping[str, str] | None = None,
        owner: str = "",
    ) -> Drawn:
        """A row that is taken is offered too: someone may well want two nurses."""
        if self.helm.count or not isinstance(stream, _SteeredStream):
            return super().draw(table, stream, taken, suits, renames, owner)
        self.helm.table = table = self.hack.table(table) if isinstance(table, str) else table
        rows = [row for row in table.rows if self.allows_row(row)]
        row = self.helm.choose(list(filter(suits, rows)) or rows)
        # A stream for each row, or every row that names a place would name the same one.
        return self.write_out_row(table, row, self.stream(f"{self.helm.path}.{self.helm.course.place}"), renames, owner)

    def steer(self, slot: Slot, course: Course, with_edits: bool = False) -> None:
        self.helm = Helm(slot.path, course)
        self.passers_by.clear()
        slot.clear(with_edits)
        slot.roll()

    def every_course(self, slot: Slot) -> Iterator[Course]:
        """As each is given, the slot holds what it led to."""
        for leans in (True, False):
            for index in range(MOST_ROWS):
                self.steer(slot, Course(leans, index))
                if self.helm.count:
                    yield self.helm.course
                if index + 1 >= self.helm.count:
                    break
            if not self.helm.could_lean:
                return
