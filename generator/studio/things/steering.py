"""Finds all that one field could be, by rolling it again and again with its one real choice made for it.

A field chooses by `Roller.draw`, or by shuffling or choosing from a list on its own stream. So no field has to say what
its table is, and a row that is picked brings just what rolling it would have brought.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from generator.game.leaves import is_within
from generator.game.text import GameText, Origin
from generator.rolling.roller import Drawn, Roller
from generator.rolling.slots import Slot
from generator.seeds import Stream
from generator.tables.expand import Expander, Value, tags_asked_for
from generator.tables.model import Row, Table
from generator.tables.references import Reference, parse

T = TypeVar("T")
Means = Literal["draw", "shuffle", "choice"]
MOST_ROWS = 500


class Course(NamedTuple):
    """The way that one roll is made to go."""

    means: Means | None = None  # the kind of choice that is steered; any other is left to chance
    place: int = 0  # among what there is to choose from
    leans: bool = True  # to an occupation's own version of the table, where there is one
    rerolls: int = 1  # how many it counts as


@dataclass
class Helm:
    """Steers the streams of one field, and notes what there was to choose from."""

    path: str = ""
    course: Course = field(default_factory=Course)
    counts: dict[Means, int] = field(default_factory=dict)
    table: Table | None = None
    could_lean: bool = False

    def place_among(self, count: int, means: Means) -> int | None:
        self.counts[means] = max(count, self.counts.get(means, 0))
        return self.course.place % count if count and means == self.course.means else None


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
        place = self.helm.place_among(len(options), "choice")
        return self.free.choice(options) if place is None else options[place]

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        return self.choice(options)

    def shuffled(self, options: Iterable[T]) -> list[T]:
        given = list(options)
        place = self.helm.place_among(len(given), "shuffle") or 0
        return [*given[place:], *given[:place]]


@dataclass
class SteeredRoller(Roller):
    helm: Helm = field(default_factory=Helm)
    left_to_chance: set[str] = field(default_factory=set)  # texts that had dice or tables in them
    _inner_rows: dict[str, Value] = field(default_factory=dict)  # by the name of their table

    def stream(self, path: str) -> Stream:
        free = super().stream(path)
        return _SteeredStream(self.helm, free) if self.helm.path and is_within(path, self.helm.path) else free

    def expander(self, renames: Mapping[str, str] | None = None) -> Expander:
        expander = super().expander(renames)
        expander.named |= self._inner_rows
        return expander

    def write_out(self, written: str, origin: Origin, expander: Expander, stream: Stream) -> GameText:
        """The references inside a row are not steered."""
        watched = _WatchedStream(stream.free if isinstance(stream, _WatchedStream) else stream)
        text = super().write_out(written, origin, expander, watched)
        if watched.is_used:
            self.left_to_chance.add(text)
        return text

    def _opened_out(self, row: Row) -> list[tuple[Row, dict[str, Row]]]:
        """A row that only names another table, as `${weapons}` does, stands for each row of that."""
        first, *rest = parse(row.text)
        if rest or not isinstance(first, Reference) or not self.hack.has_table(first.name):
            return [(row, {})]
        tags, inner = set(tags_asked_for(first.filters)), self.hack.table(first.name)
        return [(row, {first.name: each}) for each in inner.rows if tags <= each.tags and self.allows_row(each)]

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
        if not isinstance(stream, _SteeredStream):
            return super().draw(table, stream, taken, suits, renames, owner)
        self.helm.table = table = self.hack.table(table) if isinstance(table, str) else table
        allowed = [row for row in table.rows if self.allows_row(row)]
        rows = [each for row in list(filter(suits, allowed)) or allowed for each in self._opened_out(row)]
        place = self.helm.place_among(len(rows), "draw")
        if place is None:
            return super().draw(table, stream, taken, suits, renames, owner)
        row, inner = rows[place]
        self._inner_rows = {name: Value(row=each, is_name=each.is_name) for name, each in inner.items()}
        # A stream for each row, or every row that names a place would name the same one.
        drawn = self.write_out_row(table, row, Stream(self.seed, self.helm.path, place), renames, owner)
        self._inner_rows = {}
        return drawn

    def steer(self, slot: Slot, course: Course, with_edits: bool = False) -> None:
        self.helm = Helm(slot.path, course)
        self.rerolls[slot.path] = course.rerolls
        self.passers_by.clear()
        slot.clear(with_edits)
        slot.roll()

    def every_course(self, slot: Slot, rerolls: int) -> Iterator[Course]:
        """As each is given, the slot holds what it led to."""
        for leans in (True, False):
            self.steer(slot, Course(None, 0, leans, rerolls))
            found = self.helm
            if found.could_lean and not found.counts:
                yield found.course
            for means, count in found.counts.items():
                for place in range(min(count, MOST_ROWS)):
                    self.steer(slot, Course(means, place, leans, rerolls))
                    yield self.helm.course
            if not found.could_lean:
                return
