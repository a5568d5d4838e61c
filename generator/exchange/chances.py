"""Turns the chances that people write beside rows, such as 25%, 0.25 and 1/4, into whole weights."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction

from generator.errors import Report, Where, refusal
from generator.tables.model import folded
from generator.tables.rows import MAX_WEIGHT

_CHANCE_HEADING = re.compile(
    r"(%-?)?(weights?|frequency|chances?|odds|probability|likelihood|percent(age)?)(-?\(?%\)?)?|%"
)
_DECIMAL = re.compile(r"(?P<number>[0-9]{1,7}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20})\s?(?P<percent>%)?")
_ONE_IN_SO_MANY = re.compile(r"(?P<upper>[0-9]{1,4})(?: ?/ ?|[ -]in[ -])(?P<lower>[1-9][0-9]{0,3})")


def is_chance_heading(heading: str) -> bool:
    return _CHANCE_HEADING.fullmatch(folded(heading)) is not None


def chance_in(text: str) -> Fraction | None:
    """A quarter for "25%", "0.25", "1/4" or "1 in 4"; three for "3"; and None for "rare"."""
    if match := _ONE_IN_SO_MANY.fullmatch(text):
        return Fraction(int(match["upper"]), int(match["lower"]))
    if match := _DECIMAL.fullmatch(text):
        number = Fraction(match["number"].replace(",", "."))
        return number / 100 if match["percent"] else number
    return None


def whole_weights(texts: Sequence[str], title: str, where: Where | None, report: Report) -> list[int]:
    """Weights in the same proportions: "75%" and "25%" give 3 and 1. Text that is no chance gives 0."""
    chances = [chance_in(text) or Fraction(0) for text in texts]
    _warn_unless_whole(texts, sum(chances, Fraction(0)), title, where, report)
    scale = math.lcm(*(chance.denominator for chance in chances))
    weights = [int(chance * scale) for chance in chances]
    if scale > 1:
        common_factor = math.gcd(*weights)
        weights = [weight // common_factor for weight in weights]
    if max(weights) >= MAX_WEIGHT:
        raise refusal(f"table `{title}`: its chances are too fine for any die", "round them to whole percents", where)
    return weights


def _warn_unless_whole(texts: Sequence[str], total: Fraction, title: str, where: Where | None, report: Report) -> None:
    """Shares that make no whole may have lost a row, or be no chances at all: a weight of 0.5 may be in pounds."""
    has_percent_signs = any("%" in text for text in texts)
    are_whole_numbers = all(text.isdecimal() for text in texts)
    if are_whole_numbers or total == 1 or (total == 100 and not has_percent_signs):
        return
    shown_total = f"{float(total * 100):g}%" if has_percent_signs else f"{float(total):g}"
    cause = f"table `{title}`: its chances add up to {shown_total}; they are kept in proportion"
    report.warn(cause, "add any missing row; or if they are not chances, rename their column", where)
