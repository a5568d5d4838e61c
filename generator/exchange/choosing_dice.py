"""Decides what an imported table is rolled with, and says so wherever that is a guess."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.dice import DIGIT_DICE, Dice
from generator.errors import InputError, Report
from generator.exchange.drafts import DraftTable
from generator.exchange.titles import MAY_EXPLODE
from generator.tables.ranges import NO_FLOOR, Span, is_open, written_ends

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_MOST_STRETCH = 3  # modifiers may spread a table over this many times the totals of its die
_DIGIT_DICE = tuple(f"d{sides}" for sides in DIGIT_DICE)


def outcomes_of(die: str) -> list[int]:
    """Every total that a die can give without exploding, lowest first; none if a table cannot use that die."""
    try:
        return list(Dice.parse(die.removesuffix(MAY_EXPLODE)).ways())
    except InputError:
        return []


@dataclass
class _Rolls:
    """All of a table's ranges, to try dice against."""

    ranges: list[Span]

    def __post_init__(self) -> None:
        self.numbers = {number for span in self.ranges for number in written_ends(span)}
        self.low, self.high = min(self.numbers), max(self.numbers)
        self.has_no_floor = any(low == NO_FLOOR for low, _ in self.ranges)
        self.has_no_ceiling = any(high is None for _, high in self.ranges)

    def are_all_on(self, die: str) -> bool:
        return self.numbers <= set(outcomes_of(die))

    def could_be_on(self, die: str) -> bool:
        """Whether a modifier could explain those that the die lacks. It could not for a d4 above twenty rows."""
        outcomes = set(outcomes_of(die))
        is_near = self.high - self.low < _MOST_STRETCH * len(outcomes) or any(map(is_open, self.ranges))
        return is_near and not outcomes.isdisjoint(self.numbers)

    def fit_exactly(self, die: str) -> bool:
        if not self.are_all_on(die):
            return False
        outcomes = outcomes_of(die)
        return (self.has_no_floor or outcomes[0] == self.low) and (self.has_no_ceiling or outcomes[-1] == self.high)


def choose_die(table: DraftTable, report: Report) -> str:
    """The die that the table names, or else one that the text around it names, or else one that fits its rows."""
    rolls = _Rolls([span for row in table.rows for span in row.ranges])
    die = _named_die(table, rolls)
    if die:
        return str(Dice.parse(die))
    die = _guessed_die(rolls)
    rows_run = f"its rows run from {rolls.low} to {rolls.high}; it is written with {die}"
    is_obvious = die in _DIGIT_DICE or (die == f"d{rolls.high}" and not any(map(is_open, rolls.ranges)))
    if table.die:
        table.warn(report, f"says {table.die}, and {rows_run}")
    elif table.nearby_dice:
        table.warn(report, f"comes after a mention of {table.nearby_dice[0]}, and {rows_run}", "check its `die:`")
    elif not is_obvious:
        table.warn(report, f"names no die, and {rows_run}", "check its `die:`")
    return die


def _named_die(table: DraftTable, rolls: _Rolls) -> str:
    """The die that the source names for these rolls, or "" if none that it names can be meant."""
    if table.die and rolls.are_all_on(table.die):
        return table.die
    all_together = "+".join(table.nearby_dice)  # "Roll a d6 and a d8, and add them."
    if fitting := next(filter(rolls.fit_exactly, (*table.nearby_dice, all_together)), ""):
        return fitting
    if any(map(rolls.fit_exactly, _DIGIT_DICE)):
        return ""  # books head these "2d6" too
    if table.die:
        counts_from_nought = rolls.low == 0 and rolls.fit_exactly(f"{table.die}-1") and not rolls.has_no_floor
        is_lone_die = Dice.parse(table.die).plain_sides is not None
        return table.die if rolls.could_be_on(table.die) and not (counts_from_nought and is_lone_die) else ""
    for die in filter(rolls.could_be_on, table.nearby_dice):
        if any(map(is_open, rolls.ranges)) or (Dice.parse(die).count > 1 and rolls.low > 1):
            return die
    return ""


def _guessed_die(rolls: _Rolls) -> str:
    die = next(filter(rolls.fit_exactly, _usual_dice(rolls)), "") or _even_die(rolls.low, rolls.high)
    # d66 and d666 mean other things than a die of that many sides.
    return die if rolls.are_all_on(die) else _even_die(rolls.low, rolls.high + 1)


def _usual_dice(rolls: _Rolls) -> Iterator[str]:
    """The dice that a book might mean by these rolls, in the order to try them."""
    if not rolls.has_no_floor:
        yield from _DIGIT_DICE
    if rolls.low > 1 and not rolls.has_no_floor:
        yield from (f"{rolls.low}d{sides}" for sides in _USUAL_SIDES)
    yield from (f"d{sides}" for sides in _USUAL_SIDES)


def _even_die(low: int, high: int) -> str:
    """One die on which each number from `low` to `high` is as likely: 3 to 7 gives "d5+2"."""
    sides, bonus = high - low + 1, low - 1
    return f"d{sides}{bonus:+}" if bonus else f"d{sides}"
