"""Makes an imported table's die and rows agree, and warns of whatever does not add up."""

from collections.abc import Iterator

from generator.dice import Dice, is_dice
from generator.errors import InputError, Report
from generator.exchange.drafts import DraftRow, DraftTable
from generator.tables.model import spans

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


def assign_rolls(table: DraftTable, report: Report) -> None:
    """Sets the table's `die` and `gaps`, and each row's `rolls`."""
    if any(row.ranges for row in table.rows):
        _assign_by_range(table, report)
    else:
        _assign_in_order(table, report)


def _outcomes(die: str) -> list[int]:
    """Every total that a die can give, lowest first; none if a table cannot use that die."""
    try:
        return list(Dice.parse(die).ways())
    except InputError:
        return []


def _assign_in_order(table: DraftTable, report: Report) -> None:
    """Deals the die's outcomes to unnumbered rows, to each as many as its weight. A die that does not fit is lost."""
    weights = [int(row.cells.pop("weight", "") or 1) for row in table.rows]
    total = sum(weights)
    outcomes = _outcomes(table.die) if is_dice(table.die) else []
    if len(outcomes) != total:
        if outcomes:
            table.warn(report, f"says {table.die}, and has {total} rows; it is written to roll evenly")
        table.die = ""
        outcomes = list(range(1, total + 1))
    dealt = 0
    for row, weight in zip(table.rows, weights, strict=True):
        row.rolls = outcomes[dealt : dealt + weight]
        dealt += weight
        # With a die, the row's range will be written, and says the same as its weight.
        if weight > 1 and not table.die:
            row.cells["weight"] = str(weight)


def _assign_by_range(table: DraftTable, report: Report) -> None:
    """Gives each row the rolls in its ranges. Rows that overlap are joined for the rolls that they share."""
    table.die = _choose_die(table, report)
    outcomes = list(Dice.parse(table.die).ways(table.where))
    for row in table.rows:
        row.cells.pop("weight", None)
    rows_by_roll = _rows_by_roll(table.rows, outcomes)
    table.rows = _join_overlaps(rows_by_roll)

    shared = [roll for roll, rows in rows_by_roll.items() if len(rows) > 1]
    if shared:
        cause = f"has several results for {spans(shared)}; they are joined with “ / ”"
        table.warn(report, cause, "keep one, if that is a slip")
    table.gaps = [roll for roll in outcomes if roll not in rows_by_roll]
    if table.gaps:
        cause = f"has no row for {spans(table.gaps)} on {table.die}; those are rolled again"
        table.warn(report, cause, "add the missing rows")


def _rows_by_roll(rows: list[DraftRow], outcomes: list[int]) -> dict[int, list[DraftRow]]:
    """The rows whose ranges hold each roll, lowest roll first. A roll that has no row is left out."""
    position = {roll: index for index, roll in enumerate(outcomes)}
    rows_by_roll: dict[int, list[DraftRow]] = {}
    for row in rows:
        for start, end in row.ranges:
            low, high = (start, outcomes[-1]) if end is None else sorted((start, end))
            for roll in outcomes[position[low] : position[high] + 1]:
                rows_by_roll.setdefault(roll, []).append(row)
    return {roll: rows_by_roll[roll] for roll in sorted(rows_by_roll)}


def _join_overlaps(rows_by_roll: dict[int, list[DraftRow]]) -> list[DraftRow]:
    """Rows that share no roll: "1-3 Rain" and "3-4 Fog" give "Rain" on 1-2, "Rain / Fog" on 3 and "Fog" on 4."""
    joined: dict[tuple[int, ...], DraftRow] = {}
    for roll, rows in rows_by_roll.items():
        identities = tuple(id(row) for row in rows)
        if identities not in joined:
            cells = {key: cell for row in rows for key, cell in row.cells.items()}
            joined[identities] = DraftRow(" / ".join(row.text for row in rows), cells=cells)
        joined[identities].rolls.append(roll)
    return list(joined.values())


def _choose_die(table: DraftTable, report: Report) -> str:
    """The stated die if it can roll every row; or else a usual die that fits the rows; or else one made to fit."""
    ranges = [span for row in table.rows for span in row.ranges]
    numbers = {number for span in ranges for number in span if number is not None}
    low, high = min(numbers), max(numbers)
    is_open_ended = any(end is None for _, end in ranges)  # as in "10+"

    def can_roll_every_row(die: str) -> bool:
        return numbers <= set(_outcomes(die))

    def fits_exactly(die: str) -> bool:
        if not can_roll_every_row(die):
            return False
        outcomes = _outcomes(die)
        return outcomes[0] == low and (is_open_ended or outcomes[-1] == high)

    if table.die and can_roll_every_row(table.die):
        return str(Dice.parse(table.die))
    candidates = [*table.nearby_dice, *_usual_dice(low, high, is_open_ended)]
    fitting = next(filter(fits_exactly, candidates), None)
    die = str(Dice.parse(fitting)) if fitting else _even_die(low, high)
    if not can_roll_every_row(die):
        # d66 and d666 mean other things than a die of that many sides.
        die = _even_die(low, high + 1)
    if table.die:
        table.warn(report, f"says {table.die}, and its rows run from {low} to {high}; it is written with {die}")
    return die


def _usual_dice(low: int, high: int, is_open_ended: bool) -> Iterator[str]:
    """The dice that a book might mean by rows from `low` to `high`, in the order to try them."""
    yield from ("d66", "d666")
    if low > 1:
        yield from (f"{low}d{sides}" for sides in _USUAL_SIDES)
    if is_open_ended:
        yield from (f"d{sides}" for sides in _USUAL_SIDES)
    elif low == 1 and high in _USUAL_SIDES:
        yield f"d{high}"


def _even_die(low: int, high: int) -> str:
    """One die on which each number from `low` to `high` is as likely: 3 to 7 gives "d5+2"."""
    sides, bonus = high - low + 1, low - 1
    return f"d{sides}{bonus:+}" if bonus else f"d{sides}"
