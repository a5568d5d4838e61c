"""Errors and warnings as an organiser sees them, with nothing to type at a command line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.convention.roster.choices import ColumnFix
from generator.errors import Problem

_FOR_THE_COMMAND_LINE = re.compile(r"(?<!\w)--[a-z]|\bbreathless [a-z]+|\bthe command\b")
_QUOTED_LETTERS = 120


@dataclass(frozen=True)
class Answer:
    """A role for a column, which may mend a problem."""

    role: str
    column: str


@dataclass(frozen=True)
class Note:
    cause: str
    fix: str = ""
    quote: str = ""  # the row or the line that it is about
    answers: list[Answer] = field(default_factory=list)


def _note(problem: Problem) -> Note:
    fix, quote = problem.fix, problem.where.line_text.strip()[:_QUOTED_LETTERS] if problem.where else ""
    if isinstance(fix, ColumnFix):
        # The row of headings is not quoted: the columns are on show already.
        return Note(
            problem.cause, fix.otherwise, quote if fix.otherwise else "", [Answer(*each) for each in fix.answers]
        )
    clauses = [each for each in re.split(r"(?<=[;,]) ", fix) if not _FOR_THE_COMMAND_LINE.search(each)]
    return Note(problem.cause, " ".join(clauses).removeprefix("or ").rstrip(";,"), quote)


def notes_of(problems: Iterable[Problem]) -> list[Note]:
    return list(map(_note, problems))
