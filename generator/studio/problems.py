"""Errors and warnings, as the page shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.errors import InputError, Problem


@dataclass(frozen=True)
class Notice:
    level: str  # error or warning
    cause: str
    fix: str = ""
    place: str = ""  # as in hack.yaml:3:6
    excerpt: str = ""  # that line, above a caret


def notices(problems: Iterable[Problem], level: str) -> list[Notice]:
    return [Notice(level, each.cause, each.fix, str(each.where or ""), _excerpt(each)) for each in problems]


def _excerpt(problem: Problem) -> str:
    return problem.where.excerpt() if problem.where and problem.where.line_text else ""


class Refused(Exception):
    """What a worker's InputError becomes. The page may offer to go on `anyway`, which is the command line's --force."""

    def __init__(self, problems: list[Notice], anyway: bool = False, is_clash: bool = False) -> None:
        super().__init__(problems, anyway, is_clash)
        self.problems = problems
        self.anyway = anyway
        self.is_clash = is_clash  # with a change that was made elsewhere

    @classmethod
    def because(cls, cause: str, fix: str = "", is_clash: bool = False) -> "Refused":
        return cls([Notice("error", cause, fix)], is_clash=is_clash)

    @classmethod
    def of(cls, error: Exception) -> "Refused":
        if isinstance(error, Refused):
            return error
        if isinstance(error, InputError):
            return cls(notices(error.problems, "error"))
        if isinstance(error, MemoryError):
            return cls.because("the computer ran out of memory", "use smaller pictures")
        return cls.because(f"an unexpected fault: {error!r}", "try it in the terminal with --debug, and report it")
