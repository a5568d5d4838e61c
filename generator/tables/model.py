"""A table and its rows."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate

from generator.seeds import Stream
from generator.tables.ranges import NO_CEILING, Span, span_text

PROPER_TAG = "proper"  # on a row that keeps its capital
_TRIES_BEFORE_FILTERING = 8
_DIGIT_DICE = ("d66", "d666")  # each d6 gives one digit of the roll
_FACES_OF_A_D6 = set("123456")
_MOST_DIGITS_IN_A_ROLL = 9
_NAMES_REMEMBERED = 4_096


@lru_cache(maxsize=_NAMES_REMEMBERED)
def folded(name: str) -> str:
    """A name as it is looked up: letter case and width, separators and a closing full stop do not matter."""
    words = unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split()
    return "-".join(words).removesuffix(".")


def spans(numbers: Iterable[int]) -> str:
    """Numbers as a book prints them: 1–3, 7."""
    runs = runs_in(list(numbers), die="")
    return ", ".join(map(span_text, runs))


def _is_next_roll(previous: int, roll: int, die: str) -> bool:
    if die in _DIGIT_DICE:
        return not any(set(str(between)) <= _FACES_OF_A_D6 for between in range(previous + 1, roll))
    return roll == previous + 1


def runs_in(rolls: Sequence[int], die: str) -> list[tuple[int, int]]:
    """Rolls as ranges: `[1, 2, 3, 7]` gives `[(1, 3), (7, 7)]`. On a d66, 21 follows 16."""
    if isinstance(rolls, range):
        return [(rolls[0], rolls[-1])]
    runs: list[tuple[int, int]] = []
    for roll in rolls:
        if runs and _is_next_roll(runs[-1][1], roll, die):
            low, _ = runs.pop()
            runs.append((low, roll))
        else:
            runs.append((roll, roll))
    return runs


@dataclass(eq=False)
class Row:
    text: str
    rolls: Sequence[int] = ()  # the results of the die that give it
    weight: int = 1  # how many throws of the die give it: none, if only a modifier reaches it
    tags: frozenset[str] = frozenset()
    id: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    written_ranges: Sequence[Span] = ()  # kept only where a modifier can take a roll past the die, as with `11+`
    is_name: bool = False  # such as Heatherhigh, which keeps its capital and takes no article

    def ranges(self, die: str) -> list[Span]:
        """Its rolls as they are printed or exported. Each range has two numbers."""
        written = [(low, NO_CEILING if high is None else high) for low, high in self.written_ranges]
        return list(written or runs_in(self.rolls, die))

    @property
    def key(self) -> str:
        """What backgrounds, places and plots call this row."""
        return folded(self.id or self.text)

    @property
    def texts(self) -> list[str]:
        """Its own text, and each of its cells."""
        return [self.text, *self.columns.values()]


@dataclass(eq=False)
class Table:
    name: str
    die: str
    rows: list[Row]
    title: str = ""
    ways: dict[int, int] = field(default_factory=dict)  # throws that give each roll; empty when all are equal
    on_screen: bool | None = None  # None leaves it to how the table is used
    gaps: Sequence[int] = ()  # rolls that have no row, and are rolled again

    @cached_property
    def _running_weights(self) -> list[int]:
        return list(accumulate(row.weight for row in self.rows))

    @cached_property
    def _by_name(self) -> dict[str, Row]:
        # In reverse, so that the first row with a name is the one that keeps it.
        return {name: row for row in reversed(self.rows) for name in (folded(row.text), row.key)}

    def draw(self, stream: Stream, allowed: Callable[[Row], bool] = lambda row: True) -> Row | None:
        """A row at random, by the table's odds; or None if no row is allowed."""
        # Rolling first and filtering late means that ruling a row out moves only the rolls that landed on it.
        for _ in range(_TRIES_BEFORE_FILTERING):
            row = stream.cumulative(self.rows, self._running_weights)
            if allowed(row):
                return row
        rows = [row for row in self.rows if row.weight and allowed(row)]
        return stream.weighted(rows, (row.weight for row in rows)) if rows else None

    def roll_for(self, row: Row, stream: Stream) -> int:
        """A throw of the die that gives this row."""
        rolls = [roll for roll in row.rolls if roll in self.ways] or row.rolls
        return stream.weighted(rolls, (self.ways.get(roll, 1) for roll in rolls))

    def find(self, wanted: str) -> Row | None:
        """The row with this text, id or number."""
        if named := self._by_name.get(folded(wanted)):
            return named
        if wanted.removeprefix("-").isdecimal() and len(wanted) <= _MOST_DIGITS_IN_A_ROLL:
            return next((row for row in self.rows if int(wanted) in row.rolls), None)
        return None
