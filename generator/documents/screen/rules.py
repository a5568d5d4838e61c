"""Measures the screen's panels of rules, for screen/rules.html. Lengths are in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.character import shape_of
from generator.documents.measuring import ROOMY, TIGHT, PageSize, clamp
from generator.documents.printer import Printer
from generator.documents.rule_columns import balanced, total_length
from generator.game.records import blank_character
from generator.hack.schema import Rule
from generator.press.book import FLOW, Leaf

_LARGE = "large"
_TIGHT_AND_SMALL = "tight small"
_FITS = (_LARGE, ROOMY, TIGHT, _TIGHT_AND_SMALL, FLOW)
_PANELS_WITH_ONE_FOR_EACH_TOPIC = 4

_LARGEST_TYPE = 14.5
_USUAL_TYPE = 10
_SMALLEST_TYPE = 8.6
_CONDENSED_BELOW = 11
_ROOMY_TYPE_SCALE = 0.92
_ABOVE_AND_BELOW = 120  # the margins and the title bar
_SKILL_LIST_LETTERS = 300

_GUTTER = 18
_TIGHT_GUTTER = 12
_SLACK = 0.1  # so that rounding cannot push the last column under the others
_NARROW_COLUMN = 170
_LADDER_HEIGHT_TO_TYPE = 2.6
_RULED_HEIGHT = 200
_RESULT_GAP_PERCENT = 1.2  # as `.result + .result` in screen.css
_RESULT_SLACK_PERCENT = 0.01
_SHORT_FIRST_NAME = 4  # letters, as in "1–2"
_SHORT_LAST_NAME = 5  # as in "11–12"


@dataclass(frozen=True)
class WideRule:
    """A rule that spans the panel, with its results side by side."""

    rule: Rule
    result_percent: float  # each one's share of the width


@dataclass(frozen=True)
class RulesLayout:
    wide_rules: Sequence[WideRule]
    columns: Sequence[Sequence[Rule | None]]  # None is the list of Skills
    column_width: float
    gutter: float
    type_size: float
    is_condensed: bool
    ladder_height: float
    ruled_height: float = _RULED_HEIGHT

    @property
    def has_narrow_columns(self) -> bool:
        return self.column_width <= _NARROW_COLUMN


def rules_leaves(printer: Printer, page: PageSize, panels: int) -> list[Leaf]:
    """A panel for checks and one for survival, or one for both on a smaller screen."""
    if panels == _PANELS_WITH_ONE_FOR_EACH_TOPIC:
        return [_rules_leaf(printer, page, ["checks"]), _rules_leaf(printer, page, ["survival"])]
    return [_rules_leaf(printer, page, ["checks", "survival"])]


def _rules_leaf(printer: Printer, page: PageSize, topics: Sequence[str]) -> Leaf:
    rules = [rule for rule in printer.rules if rule.topic in topics]
    topic = topics[0] if len(topics) == 1 else "both"
    lists_skills = topic == "checks"

    def has_short_options(rule: Rule) -> bool:
        """Whether its options are named by rolls, which need less of an indent than words."""
        first = printer.wording.plain(rule.options[0].name)
        last = printer.wording.plain(rule.options[-1].name)
        return len(first) <= _SHORT_FIRST_NAME and len(last) <= _SHORT_LAST_NAME

    context = {
        "topic": topic,
        "skills": shape_of(blank_character(printer.hack), printer).skills,
        "has_short_options": has_short_options,
        "layouts": {fit: _measure_rules(rules, lists_skills, page, fit) for fit in _FITS},
    }
    return Leaf(topics[-1], "a rules panel", "screen/rules.html", context, _FITS)


def _measure_rules(rules: Sequence[Rule], lists_skills: bool, page: PageSize, fit: str) -> RulesLayout:
    column_count = 3 if page.is_landscape else 2
    gutter = _GUTTER
    if fit in (TIGHT, _TIGHT_AND_SMALL):
        column_count += 1
        gutter = _TIGHT_GUTTER

    in_columns: list[Rule | None] = [rule for rule in rules if not rule.results]
    letters = total_length(rules)
    if lists_skills:
        in_columns.append(None)
        letters += _SKILL_LIST_LETTERS

    type_size = _choose_type_size(letters, page, fit)
    return RulesLayout(
        wide_rules=[WideRule(rule, _result_percent(len(rule.results))) for rule in rules if rule.results],
        columns=balanced(in_columns, column_count),
        column_width=(page.text_width + gutter) / column_count - gutter - _SLACK,
        gutter=gutter,
        type_size=round(type_size, 1),
        is_condensed=type_size < _CONDENSED_BELOW,
        ladder_height=type_size * _LADDER_HEIGHT_TO_TYPE,
    )


def _choose_type_size(letters: int, page: PageSize, fit: str) -> float:
    """The first fit is as large as the amount of text allows, and each tighter one takes a little off."""
    if fit == _TIGHT_AND_SMALL:
        return _SMALLEST_TYPE
    if fit in (TIGHT, FLOW):
        return _USUAL_TYPE
    # With its share of the space between lines, a letter covers about the square of the type's size.
    area = page.text_width * (page.height - _ABOVE_AND_BELOW)
    size = math.sqrt(area / letters)
    if fit == ROOMY:
        size *= _ROOMY_TYPE_SCALE
    return clamp(size, _USUAL_TYPE, _LARGEST_TYPE)


def _result_percent(count: int) -> float:
    return (100 + _RESULT_GAP_PERCENT) / count - _RESULT_GAP_PERCENT - _RESULT_SLACK_PERCENT
