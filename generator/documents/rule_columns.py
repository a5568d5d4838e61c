"""Shares rules out among columns. Lengths are in letters: a heading or a picture counts as the text it displaces."""

from collections.abc import Callable, Sequence

from generator.hack.schema import Rule

_HEADING = 70
_RUN_IN_HEADING = 30  # with the part of a line that a short rule leaves empty
_ROW = 25  # the name that stands before an option or a result
_DICE_LADDER = 70
_ODDS_TABLE = 170
_SKILL_LIST = 340
_RESULT_WEIGHT = 2  # results are set in boxes, which take twice the room


def full_length(rule: Rule | None) -> int:
    """The room that a rule takes when printed whole. None stands for the list of Skills."""
    if rule is None:
        return _SKILL_LIST
    length = _HEADING + len(rule.text) + len(rule.suggestion)
    length += sum(_ROW + len(option.text) for option in rule.options)
    length += sum(_ROW + len(result.text) for result in rule.results) * _RESULT_WEIGHT
    if rule.ladder:
        length += _DICE_LADDER
    if rule.odds:
        length += _ODDS_TABLE
    return length


def brief_length(rule: Rule | None, in_words: Callable[[str], str]) -> int:
    """The room that a rule takes in its short form, as on a character sheet."""
    return _RUN_IN_HEADING + len(in_words(rule.title)) + len(in_words(rule.brief)) if rule else 0


def total_length(rules: Sequence[Rule | None], length: Callable[[Rule | None], int] = full_length) -> int:
    """The room that the rules take together. It is never 0, so it is safe to divide by."""
    return sum(length(rule) for rule in rules) + 1


def balanced(
    rules: Sequence[Rule | None], count: int, length: Callable[[Rule | None], int] = full_length
) -> list[list[Rule | None]]:
    """The rules in order, cut into `count` columns of about equal length. Each goes where its middle falls."""
    columns: list[list[Rule | None]] = [[] for _ in range(count)]
    total = total_length(rules, length)
    placed = 0
    for rule in rules:
        middle = placed + length(rule) / 2
        columns[int(middle / total * count)].append(rule)
        placed += length(rule)
    return columns
