"""Keeps the odds of a table whose die a hack cannot roll, such as "d6!" or "d4×d4", or else leaves the table out."""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from generator.dice import MAX_TABLE_DICE
from generator.errors import Report
from generator.exchange.choosing_dice import outcomes_of
from generator.exchange.drafts import WEIGHT_PATTERN, DraftRow, DraftTable
from generator.exchange.titles import MAY_EXPLODE
from generator.tables.ranges import NO_CEILING, written_ends

_Odds = dict[int, Fraction]  # the chance of each total
_MOST_TOTALS = 400  # of any one step, so that working out the odds stays quick
_PAST_EVERY_ROW = 100_000  # stands for all the totals of an exploding die that are higher than the table's numbers
# Some dice, which may explode, or a number: "2d6", "d6!", Foundry's "1d6x", "10".
_FACTOR = re.compile(r"(?P<count>\d{0,2})d(?P<sides>[1-9]\d{0,2})(?P<explodes>!!?|x)?|(?P<number>\d{1,4})")
_SIGNED_TERM = re.compile(r"([+-]?)([^+-]+)")
_TIMES = re.compile(r"[×*]|(?<=\d)x(?=\d*d\d|\d)")


def with_usable_die(table: DraftTable, report: Report) -> DraftTable | None:
    """The table, with a die or with weights that a hack can use. If those would change its odds, says so instead."""
    highest = max((end for row in table.rows for span in row.ranges for end in written_ends(span)), default=0)
    table.die = _without_doubt(table.die, highest)
    table.nearby_dice = tuple(_without_doubt(die, highest) for die in table.nearby_dice)
    formula = table.unusual_die or _unusual_die(table, highest)
    if not formula:
        return table
    weights = _weights(table.rows, _odds_of(formula, highest))
    if not weights:
        cause = f"left out “{table.title}”: it rolls `{formula}`, and its odds cannot be kept"
        report.warn(cause, "give it plain dice such as 2d6, or a `weight` column in place of its rolls", table.where)
        return None
    table.warn(report, f"rolls `{formula}`, which a hack cannot; its rows are renumbered, with the same odds")
    table.die, table.nearby_dice = "", ()
    for row, weight in zip(table.rows, weights, strict=True):
        row.ranges, row.cells["weight"] = [], str(weight)
    return table


def _without_doubt(die: str, highest: int) -> str:
    """The d6 of "Roll a d6!" explodes only if the table goes on past 6."""
    plain_die = die.removesuffix(MAY_EXPLODE)
    totals = outcomes_of(plain_die)
    return f"{plain_die}!" if die != plain_die and totals and highest > totals[-1] else plain_die


def _is_unusual(die: str) -> bool:
    return bool(die) and not outcomes_of(die)


def _unusual_die(table: DraftTable, highest: int) -> str:
    """The die that the table is rolled with, if a hack cannot roll it. It may be named in the text above."""
    if _is_unusual(table.die):
        return table.die
    if not highest:
        return ""
    for die in filter(_is_unusual, table.nearby_dice):
        if table.die and re.fullmatch(rf"1?{re.escape(table.die.removeprefix('1'))}[!r].*", die):
            return die  # "Roll 2d6, and reroll doubles", over a column that is headed "2d6"
        # Beside a plain die, or where it cannot give the rows, it is likely to be an amount: "d6×10 coins".
        is_only_die = not table.die and len(table.nearby_dice) == 1
        odds = _odds_of(die, highest)
        if is_only_die and (not odds or _weights(table.rows, odds)):
            return die
    return ""


def _weights(rows: list[DraftRow], odds: _Odds) -> list[int]:
    """The smallest whole numbers that give the rows those odds; none if a row is unreachable or shares a total."""
    if len(rows) == len(odds) and not any(row.ranges for row in rows):
        totals_by_row = [[total] for total in sorted(odds)]
    else:
        totals_by_row = [[total for total in odds if _holds(row, total)] for row in rows]
    claimed = [total for totals in totals_by_row for total in totals]
    if not all(totals_by_row) or len(claimed) != len(set(claimed)):
        return []
    chances = [sum((odds[total] for total in totals), Fraction()) for totals in totals_by_row]
    denominator = math.lcm(*(chance.denominator for chance in chances))
    ways = [int(chance * denominator) for chance in chances]
    weights = [each // math.gcd(*ways) for each in ways]
    return weights if re.fullmatch(WEIGHT_PATTERN, str(max(weights))) else []


def _holds(row: DraftRow, total: int) -> bool:
    return any(low <= total <= (NO_CEILING if high is None else high) for low, high in row.ranges)


def _odds_of(formula: str, highest: int) -> _Odds:
    """For sums and products of dice; empty for anything else. `highest` is the last number that the table names."""
    terms = _SIGNED_TERM.findall(formula)
    penalty = sum(int(term) for sign, term in terms if sign == "-" and _FACTOR.fullmatch(term) and term.isdecimal())
    subtracts_dice = any(sign == "-" and not term.isdecimal() for sign, term in terms)
    odds = _certain(0)
    for sign, term in terms:
        product = _certain(1)
        for written in _TIMES.split(term):
            factor = _FACTOR.fullmatch(written)
            if not factor or (factor["explodes"] and subtracts_dice):
                return {}
            product = _combined(product, _odds_of_factor(factor, highest + penalty), operator.mul)
        odds = _combined(odds, product, operator.sub if sign == "-" else operator.add)
    return odds


def _odds_of_factor(factor: re.Match[str], highest: int) -> _Odds:
    if factor["number"]:
        return _certain(int(factor["number"]))
    count, sides = int(factor["count"] or 1), int(factor["sides"])
    if count > MAX_TABLE_DICE or (factor["explodes"] and highest > _MOST_TOTALS):
        return {}
    die = _exploding(sides, highest) if factor["explodes"] else dict.fromkeys(range(1, sides + 1), Fraction(1, sides))
    odds = _certain(0)
    for _ in range(count):
        odds = _combined(odds, die, operator.add)
    return odds


def _exploding(sides: int, highest: int) -> _Odds:
    """A die that is thrown again, and added, whenever it shows its top face. So a d6 never totals 6 or 12."""
    odds = {total: Fraction(1, sides ** (total // sides + 1)) for total in range(1, highest + 1) if total % sides}
    return odds | {_PAST_EVERY_ROW: 1 - sum(odds.values(), Fraction())}


def _certain(total: int) -> _Odds:
    return {total: Fraction(1)}


def _combined(first: _Odds, second: _Odds, operation: Callable[[int, int], int]) -> _Odds:
    """The odds of one throw added to another, or the like; empty if there are too many totals."""
    if max(len(first), len(second)) > _MOST_TOTALS:
        return {}
    odds: _Odds = defaultdict(Fraction)
    for total, chance in first.items():
        for other_total, other_chance in second.items():
            odds[operation(total, other_total)] += chance * other_chance
    return dict(odds)
