"""Dice expressions: d20, 2d6+1, d%, d66, d666 and sums of them."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import product

from generator.errors import refusal
from generator.seeds import Stream

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_TABLE_OUTCOMES = 10_000
LADDER = ("d12", "d10", "d8", "d6", "d4")
DIGIT_DICE = {66: 2, 666: 3}  # read as one d6 a digit
_TERM = r"(?:[0-9]*d(?:[0-9]+|%)|[0-9]+)"
_EXPRESSION = re.compile(rf"(?=.*d){_TERM}(?: *[+-] *{_TERM})*", re.IGNORECASE)


def is_dice(text: str) -> bool:
    return _EXPRESSION.fullmatch(text.strip()) is not None


def _faces(sides: int) -> list[int] | range:
    if sides in DIGIT_DICE:
        return [int("".join(digits)) for digits in product("123456", repeat=DIGIT_DICE[sides])]
    return range(1, sides + 1)


@dataclass(frozen=True)
class Dice:
    groups: tuple[tuple[int, int], ...]  # (count, sides); a negative count subtracts
    bonus: int = 0

    @classmethod
    def parse(cls, text: str, at: object = None) -> "Dice":
        at = text if at is None else at
        if not is_dice(text):
            raise refusal(f"`{text}` is not a dice expression", "write it like d20, 2d6+1, d66 or d%", at)
        if re.search(r"[0-9]{10}", text):
            raise refusal(f"`{text[:30]}` is past the limit of {MAX_DICE:,} dice of {MAX_SIDES:,} sides", at=at)
        groups, bonus = [], 0
        for minus, term in re.findall(rf"(-?) *({_TERM})", text.lower()):
            sign = -1 if minus else 1
            count, is_die, sides = term.replace("%", "100").partition("d")
            if is_die:
                groups.append((sign * int(count or 1), int(sides)))
            else:
                bonus += sign * int(count)
        if sum(abs(count) for count, _ in groups) > MAX_DICE:
            raise refusal(f"`{text[:30]}` is past the limit of {MAX_DICE:,} dice a throw", "throw fewer", at)
        if not all(count and 1 <= sides <= MAX_SIDES for count, sides in groups):
            raise refusal(f"`{text}` cannot be thrown", f"use at least one die, of 1 to {MAX_SIDES:,} sides", at)
        return cls(tuple(groups), bonus)

    def __str__(self) -> str:
        terms = [f"{'-' if n < 0 else '+'}{abs(n) if abs(n) > 1 else ''}d{sides}" for n, sides in self.groups]
        if terms[0].startswith("-"):
            return "".join([f"{'0' * (self.bonus < 0)}{self.bonus}", *terms])
        return "".join(terms).lstrip("+") + (f"{self.bonus:+}" if self.bonus else "")

    def throw(self, stream: Stream) -> list[int]:
        """Each die's face, negative where it is subtracted."""
        return [
            stream.choice(_faces(sides)) * (1 if count > 0 else -1)
            for count, sides in self.groups
            for _ in range(abs(count))
        ]

    def roll(self, stream: Stream) -> int:
        return sum(self.throw(stream)) + self.bonus

    def ways(self, at: object = None) -> dict[int, int]:
        """How many equally likely throws give each total, lowest total first."""
        count = sum(abs(n) for n, _ in self.groups)
        if count > 10 or sum(abs(n) * sides for n, sides in self.groups) * count > MAX_TABLE_OUTCOMES:
            raise refusal(f"{self} has too many outcomes for a table", "use fewer or smaller dice", at)
        totals = Counter({self.bonus: 1})
        for n, sides in self.groups:
            faces = [face if n > 0 else -face for face in _faces(sides)]
            for _ in range(abs(n)):
                before, totals = totals, Counter()
                for (total, ways), face in product(before.items(), faces):
                    totals[total + face] += ways
        return dict(sorted(totals.items()))
