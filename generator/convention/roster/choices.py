"""`--column ROLE=HEADING`: what the organiser has said of a sheet's columns, on this run or an earlier one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from generator.convention.languages import plain
from generator.convention.roster.roles import CALLED, IGNORE, TAKE_SEVERAL_COLUMNS, picks_of, role_as_typed
from generator.errors import refusal, suggest
from generator.hack.model import Hack

BETWEEN_HEADINGS = " | "  # as event.yaml lists several for one role
_LETTERS = 26


class Choice(NamedTuple):
    role: str
    heading: str
    is_new: bool  # given on this run, so the sheet must have it

    def indexes_in(self, headings: Sequence[str]) -> list[int]:
        """The columns that it names: by their very heading, or else loosely, or else as "column C"."""
        for spelled in (_as_typed, plain):
            if found := [n for n, each in enumerate(headings) if each and spelled(each) == spelled(self.heading)]:
                return found
        # A letter is no use on the next sheet, whose columns may have moved.
        letters = range(len(headings)) if self.is_new else ()
        return [n for n in letters if plain(by_letter(n)) == plain(self.heading)]


def _as_typed(heading: str) -> str:
    return " ".join(heading.casefold().split())


def by_letter(index: int) -> str:
    """What a spreadsheet calls a column: "column A" for 0, and "column AA" for 26."""
    letters = ""
    while index >= 0:
        index, letter = divmod(index, _LETTERS)
        index, letters = index - 1, chr(ord("A") + letter) + letters
    return f"column {letters}"


def option(role: str, heading: str) -> str:
    """What to type, in quotes that a shell will leave alone."""
    heading = " ".join(heading.split())
    if re.search(r'["$`\\!]', heading):
        return f"--column {role}='" + heading.replace("'", "'\\''") + "'"
    return f'--column {role}="{heading}"'


Answer = tuple[str, str]  # a role, and the name of the column to give it to


class ColumnFix(str):
    """A problem's fix that offers roles for columns. It reads as what to type, and the studio makes buttons of it."""

    answers: Sequence[Answer] = ()
    otherwise: str = ""  # how to mend the sheet instead

    @classmethod
    def of(cls, answers: Sequence[Answer], otherwise: str = "", opening: str = "add") -> Self:
        to_type = f"{opening} {' or '.join(option(*each) for each in answers)}"
        fix = cls(f"{otherwise}, or {to_type}" if otherwise else to_type)
        fix.answers, fix.otherwise = answers, otherwise
        return fix


def _pairs(columns: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    pairs = []
    for typed, headings in columns:
        role = role_as_typed(typed)
        several = headings.split(BETWEEN_HEADINGS) if role in TAKE_SEVERAL_COLUMNS else [headings]
        pairs += [(role, heading) for heading in several]
    return pairs


def merged_columns(remembered: Mapping[str, str], given: Iterable[tuple[str, str]]) -> dict[str, str]:
    """What to remember from now on. A role or a heading that is given again loses what was said of it before."""
    new = _pairs(given)
    roles, headings = {role for role, _ in new} - {IGNORE}, {_as_typed(heading) for _, heading in new}
    # Players are named either in whole or in parts.
    roles |= {"first_name", "last_name"} if "player" in roles else {"player"} if "first_name" in roles else set()
    old = [(role, each) for role, each in _pairs(remembered.items()) if role not in roles]
    merged: dict[str, str] = {}
    for role, heading in dict.fromkeys([*((r, each) for r, each in old if _as_typed(each) not in headings), *new]):
        if role in merged and role not in TAKE_SEVERAL_COLUMNS:
            raise refusal(f"--column gives `{role}` to both “{merged[role]}” and “{heading}”", "keep one")
        merged[role] = f"{merged[role]}{BETWEEN_HEADINGS}{heading}" if role in merged else heading
    return merged


def read_choices(columns: Mapping[str, str], given: Iterable[tuple[str, str]] | None, hack: Hack) -> list[Choice]:
    pairs, picks = _pairs(columns.items()), picks_of(hack)
    new = pairs if given is None else _pairs(given)
    choices = []
    for role, heading in pairs:
        known = role if role in (*CALLED, IGNORE) else picks.get(role)
        if not known:
            roles = ["game" if each == "hack" else each for each in (*CALLED, *picks.values(), IGNORE)]
            raise refusal(f"--column knows no role `{role}`", suggest(role, roles, len(roles)), heading)
        choices.append(Choice(known, heading, (role, heading) in new))
    return choices
