"""Problems in a user's input, each with its place, cause and fix."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

EXCERPT_WIDTH = 110
_LONGEST_LINE = 1_000  # a message may quote the input, which can be any length


class Source(NamedTuple):
    name: str
    text: str


class Where(NamedTuple):
    """A place in a file. Lines and columns count from 1; `start` and `end` index its text."""

    source: Source
    line: int
    column: int
    start: int = 0
    end: int = 0

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    @property
    def line_text(self) -> str:
        lines = self.source.text.split("\n", self.line)
        return lines[self.line - 1].rstrip() if self.line <= len(lines) else ""

    def excerpt(self) -> str:
        skip = max(0, self.column - EXCERPT_WIDTH + 30)
        shown = self.line_text[skip : skip + EXCERPT_WIDTH].replace("\t", "→")
        return f"    {shown}\n    {' ' * (self.column - 1 - skip)}^"


def where_of(value: object) -> Where | None:
    """The place that a value was read from, if it was read from a file."""
    return getattr(value, "where", None)


@dataclass(frozen=True)
class Problem:
    cause: str
    fix: str = ""
    where: Where | None = None

    def describe(self, level: str = "error") -> str:
        lines = [f"{self.where}: {level}: {self.cause}" if self.where else f"{level}: {self.cause}"]
        if self.where and self.where.line_text:
            lines.append(self.where.excerpt())
        if self.fix:
            lines.append(f"  fix: {self.fix}")
        return "\n".join(line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…" for line in lines)


class InputError(Exception):
    """One or more problems that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(problem.describe() for problem in self.problems)


def refusal(cause: str, fix: str = "", at: object = None) -> InputError:
    """An error with one problem, placed at a `Where` or at any value read from a file."""
    return InputError(Problem(cause, fix, at if isinstance(at, Where) else where_of(at)))


@dataclass
class Report:
    """Gathers problems, so that a run shows all of them at once."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, cause: str, fix: str = "", at: object = None) -> None:
        self.errors += refusal(cause, fix, at).problems

    def warn(self, cause: str, fix: str = "", at: object = None) -> None:
        problem = refusal(cause, fix, at).problems[0]
        if problem not in self.warnings:
            self.warnings.append(problem)

    def stop_on_errors(self) -> None:
        errors, self.errors = self.errors, []
        if errors:
            raise InputError(*sorted(errors, key=lambda p: (p.where.source.name, p.where.line) if p.where else ("", 0)))


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str], most: int = 14) -> str:
    """A fix for an unknown name: the likely one, or else the choices."""
    names = list(dict.fromkeys(choices))
    if match := nearest(word, names):
        return f"did you mean `{match}`?"
    if not names:
        return "remove it"
    return "use one of: " + ", ".join(names[:most]) + (", …" if len(names) > most else "")
