"""Shares rules out among columns."""

from collections.abc import Callable, Sequence

from generator.hack.schema import Rule


def full_length(rule: Rule | None) -> int:
    """Roughly in letters. None stands for the list of Skills."""
    if rule is None:
        return 340
    rows = sum(25 + len(row.text) for row in (*rule.options, *rule.results, *rule.results))
    return 70 + len(rule.text) + len(rule.suggestion) + 70 * rule.ladder + 170 * rule.odds + rows


def brief_length(rule: Rule | None) -> int:
    return 30 + len(rule.title) + len(rule.brief) if rule else 0


def total_length(rules: Sequence[Rule | None]) -> int:
    return sum(map(full_length, rules)) + 1


def balanced(
    rules: Sequence[Rule | None], count: int, length: Callable[[Rule | None], int] = full_length
) -> list[list[Rule | None]]:
    """The rules in order, cut into columns of about equal length."""
    columns: list[list[Rule | None]] = [[] for _ in range(count)]
    total, done = sum(map(length, rules)) + 1, 0
    for rule in rules:
        columns[int((done + length(rule) / 2) / total * count)].append(rule)
        done += length(rule)
    return columns
