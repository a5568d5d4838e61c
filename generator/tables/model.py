"""A table and its rows."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby

from generator.seeds import Stream

_TRIES_BEFORE_FILTERING = 8


def folded(name: str) -> str:
    """A name as it is looked up: letter case and width, separators and a closing full stop do not matter."""
    return "-".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split()).removesuffix(".")


def spans(numbers: Iterable[int]) -> str:
    """Numbers as a book prints them: 1–3, 7."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def runs_in(rolls: Sequence[int], die: str) -> list[tuple[int, int]]:
    """Rolls as ranges. On a d66, 21 follows 16."""
    if isinstance(rolls, range):
        return [(rolls[0], rolls[-1])]
    digits, runs = die in ("d66", "d666"), list[tuple[int, int]]()
    for roll in rolls:
        if runs and (
            roll == runs[-1][1] + 1
            or (digits and not any(set(str(n)) <= set("123456") for n in range(runs[-1][1] + 1, roll)))
        ):
            runs[-1] = (runs[-1][0], roll)
        else:
            runs.append((roll, roll))
    return runs


@dataclass(eq=False)
class Row:
    text: str
    rolls: Sequence[int] = ()
    weight: int = 1
    tags: frozenset[str] = frozenset()
    id: str = ""
    columns: dict[str, str] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """What backgrounds, places and plots call this row."""
        return folded(self.id or self.text)

    @property
    def texts(self) -> list[str]:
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
    def _totals(self) -> list[int]:
        return list(accumulate(row.weight for row in self.rows))

    @cached_property
    def _by_name(self) -> dict[str, Row]:
        return {name: row for row in reversed(self.rows) for name in (folded(row.text), row.key)}

    def draw(self, stream: Stream, allowed: Callable[[Row], bool] = lambda row: True) -> Row | None:
        # Rolling first and filtering late means that ruling a row out moves only the rolls that landed on it.
        for _ in range(_TRIES_BEFORE_FILTERING):
            if allowed(row := stream.cumulative(self.rows, self._totals)):
                return row
        rows = [row for row in self.rows if allowed(row)]
        return stream.weighted(rows, (row.weight for row in rows)) if rows else None

    def roll_for(self, row: Row, stream: Stream) -> int:
        """A throw of the die that gives this row."""
        return stream.weighted(row.rolls, (self.ways.get(roll, 1) for roll in row.rolls))

    def find(self, wanted: str) -> Row | None:
        """The row with this text, id or number."""
        if (row := self._by_name.get(folded(wanted))) or not (wanted.isdecimal() and len(wanted) < 10):
            return row
        return next((row for row in self.rows if int(wanted) in row.rolls), None)
