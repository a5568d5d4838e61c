"""The short rules at the foot of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.rule_columns import balanced, brief_length
from generator.hack.schema import Rule

_COLUMNS = 3
# These two gaps follow `sheet/sheet.css`.
_RESULT_GAP = 6
_COLUMN_GAP = 10
_ROUNDING = 0.1  # taken off each float, so that the last of a row never drops to the next


@dataclass(frozen=True)
class SheetRules:
    """What `sheet/rules.html` shows. A half sheet runs the `briefs` on, and a full one sets them in `columns`."""

    check: Rule | None  # the rule whose results stand side by side
    result_width: float
    briefs: Sequence[Rule]
    columns: Sequence[Sequence[Rule | None]]
    column_width: float


def plan_rules(rules: Sequence[Rule], width: float) -> SheetRules:
    """Picks the rules that have a brief form, and shares `width` among them."""
    check = next((rule for rule in rules if rule.results), None)
    briefs = [rule for rule in rules if rule.brief and not rule.results]
    return SheetRules(
        check=check,
        result_width=_float_width(width, len(check.results), _RESULT_GAP) if check else 0,
        briefs=briefs,
        columns=balanced(briefs, _COLUMNS, brief_length),
        column_width=_float_width(width, _COLUMNS, _COLUMN_GAP),
    )


def _float_width(row_width: float, count: int, gap: float) -> float:
    return (row_width + gap) / count - gap - _ROUNDING
