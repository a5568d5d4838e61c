"""Makes an imported table's die and rows agree, and warns of whatever does not add up."""

from generator.dice import Dice
from generator.errors import Report
from generator.exchange.choosing_dice import choose_die, outcomes_of
from generator.exchange.drafts import DraftRow, DraftTable
from generator.tables.model import runs_in, spans
from generator.tables.ranges import NO_FLOOR, Span, is_open, span_text, written_ends

_PERCENTILE_ZERO = 100  # what "00" is read as


def assign_rolls(table: DraftTable, report: Report) -> None:
    """Sets the table's `die`, `gaps` and `is_modified`, and each row's `rolls`."""
    if any(row.ranges for row in table.rows):
        _assign_by_range(table, report)
    else:
        _assign_in_order(table, report)


def _assign_in_order(table: DraftTable, report: Report) -> None:
    """Deals the die's outcomes to unnumbered rows, to each as many as its weight. A die that does not fit is lost."""
    weights = [int(row.cells.pop("weight", "") or 1) for row in table.rows]
    total = sum(weights)
    outcomes = outcomes_of(table.die)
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
    _read_double_zero_as_nought(table.rows)
    table.die = choose_die(table, report)
    outcomes = list(Dice.parse(table.die).ways(table.where))
    for row in table.rows:
        row.cells.pop("weight", None)
    ranges = [span for row in table.rows for span in row.ranges]
    out_of_reach = {end for span in ranges for end in written_ends(span)}.difference(outcomes)
    totals = sorted([*outcomes, *out_of_reach])
    rows_by_roll = _rows_by_roll(table.rows, totals)
    table.rows = _join_overlaps(rows_by_roll)
    if out_of_reach:
        _keep_rolls_past_the_die(table, ranges, totals)
        open_ranges = [span for span in ranges if is_open(span) and written_ends(span)[0] in out_of_reach]
        others = sorted(out_of_reach.difference(*map(written_ends, open_ranges)))
        past = ", ".join(filter(None, [spans(others), *map(span_text, open_ranges)]))
        cause = f"has rows for {past}, past what {table.die} rolls without a modifier; the die is kept"
        table.warn(report, cause, "if the die is a slip, change its `die:`")

    shared = [roll for roll, rows in rows_by_roll.items() if len(rows) > 1]
    if shared:
        cause = f"has several results for {spans(shared)}; they are joined with “ / ”"
        table.warn(report, cause, "keep one, if that is a slip")
    table.gaps = [roll for roll in outcomes if roll not in rows_by_roll]
    if table.gaps:
        cause = f"has no row for {spans(table.gaps)} on {table.die}; those are rolled again"
        table.warn(report, cause, "add the missing rows")


def _read_double_zero_as_nought(rows: list[DraftRow]) -> None:
    """Mends a percentile table that starts "00-09", where 00 is the lowest roll and not the highest."""
    for row in rows[:1]:
        for n, (low, high) in enumerate(row.ranges):
            if low == _PERCENTILE_ZERO and high is not None and high < low and rows[-1].last_roll < low:
                row.ranges[n] = (0, high)


def _keep_rolls_past_the_die(table: DraftTable, source_ranges: list[Span], totals: list[int]) -> None:
    """Gives the finished rows ranges that go as far as the source's did, such as `11+` on a d10."""
    table.is_modified = True
    lowest = NO_FLOOR if any(low == NO_FLOOR for low, _ in source_ranges) else totals[0]
    highest = None if any(high is None for _, high in source_ranges) else totals[-1]
    position = {total: index for index, total in enumerate(totals)}
    for row in table.rows:
        row.ranges = []
        for first, last in runs_in([position[roll] for roll in row.rolls], die=""):
            low = lowest if first == 0 else totals[first]
            high = highest if last == len(totals) - 1 else totals[last]
            row.ranges.append((low, high))


def _rows_by_roll(rows: list[DraftRow], outcomes: list[int]) -> dict[int, list[DraftRow]]:
    """The rows whose ranges hold each roll, lowest roll first. A roll that has no row is left out."""
    position = {roll: index for index, roll in enumerate(outcomes)}
    rows_by_roll: dict[int, list[DraftRow]] = {}
    for row in rows:
        for start, end in row.ranges:
            first = outcomes[0] if start == NO_FLOOR else start
            last = outcomes[-1] if end is None else end
            low, high = sorted((first, last))
            for roll in outcomes[position[low] : position[high] + 1]:
                rows_by_roll.setdefault(roll, []).append(row)
    return {roll: rows_by_roll[roll] for roll in sorted(rows_by_roll)}


def _join_overlaps(rows_by_roll: dict[int, list[DraftRow]]) -> list[DraftRow]:
    """Rows that share no roll: "1-3 Rain" and "3-4 Fog" give "Rain" on 1-2, "Rain / Fog" on 3 and "Fog" on 4."""
    joined: dict[tuple[int, ...], DraftRow] = {}
    for roll, rows in rows_by_roll.items():
        identities = tuple(id(row) for row in rows)
        if identities not in joined:
            joined[identities] = DraftRow(" / ".join(row.text for row in rows), cells=_joined_cells(rows))
        joined[identities].rolls.append(roll)
    return list(joined.values())


def _joined_cells(rows: list[DraftRow]) -> dict[str, str]:
    """The other cells of rows that share a roll, with nothing said twice."""
    joined = {}
    for key in dict.fromkeys(key for row in rows for key in row.cells):
        cells = dict.fromkeys(row.cells[key] for row in rows if key in row.cells)
        joined[key] = (", " if key == "tags" else " / ").join(cells)
    return joined
