"""Dice expressions: d20, 2d6+1, d%, d66, d666 and sums of them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from generator.errors import refusal
from generator.seeds import Stream

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_TABLE_DICE = 10
MAX_TABLE_OUTCOMES = 10_000
LADDER = ("d12", "d10", "d8", "d6", "d4")  # the dice that a rating steps down through
DIGIT_DICE = {66: 2, 666: 3}  # a d66 is two d6s, read as tens and units; a d666 is three
# Some dice or a plain number: "2d6", "d%", "3".
_TERM = r"(?:[0-9]*d(?:[0-9]+|%)|[0-9]+)"
# Terms joined by + and -, with a die in at least one: "2d6 + 1" and "7-d6", but not "3+4".
_EXPRESSION = re.compile(rf"(?=.*d){_TERM}(?: *[+-] *{_TERM})*", re.IGNORECASE)
_SIGNED_TERM = re.compile(rf"(-?) *({_TERM})")
_HUGE_NUMBER = re.compile(r"[0-9]{10}")  # refused as text, since `int` fails on thousands of digits


def is_dice(text: str) -> bool:
    """Whether text is written as a dice expression. It may still be past the limits that `Dice.parse` sets."""
    return _EXPRESSION.fullmatch(text.strip()) is not None


def _faces(sides: int) -> Sequence[int]:
    if sides in DIGIT_DICE:
        return [int("".join(digits)) for digits in product("123456", repeat=DIGIT_DICE[sides])]
    return range(1, sides + 1)


def _group_text(count: int, sides: int) -> str:
    """A group of dice with its sign: "+2d6", "-d4"."""
    sign = "-" if count < 0 else "+"
    number = str(abs(count)) if abs(count) > 1 else ""
    return f"{sign}{number}d{sides}"


@dataclass(frozen=True)
class Dice:
    """A parsed expression. "2d6-d4+1" is `Dice(groups=((2, 6), (-1, 4)), bonus=1)`."""

    groups: tuple[tuple[int, int], ...]  # (count, sides); a negative count subtracts
    bonus: int = 0

    @classmethod
    def parse(cls, text: str, at: object = None) -> "Dice":
        """Reads an expression, or raises an `InputError` placed at `at`, or else where `text` was read."""
        at = text if at is None else at
        if not is_dice(text):
            raise refusal(f"`{text}` is not a dice expression", "write it like d20, 2d6+1, d66 or d%", at)
        if _HUGE_NUMBER.search(text):
            raise refusal(f"`{text[:30]}` is past the limit of {MAX_DICE:,} dice of {MAX_SIDES:,} sides", at=at)
        groups = []
        bonus = 0
        for minus, term in _SIGNED_TERM.findall(text.lower()):
            sign = -1 if minus else 1
            if "d" in term:
                count, sides = term.replace("%", "100").split("d")
                groups.append((sign * int(count or 1), int(sides)))
            else:
                bonus += sign * int(term)
        if sum(abs(count) for count, _ in groups) > MAX_DICE:
            raise refusal(f"`{text[:30]}` is past the limit of {MAX_DICE:,} dice a throw", "throw fewer", at)
        if not all(count and 1 <= sides <= MAX_SIDES for count, sides in groups):
            raise refusal(f"`{text}` cannot be thrown", f"use at least one die, of 1 to {MAX_SIDES:,} sides", at)
        return cls(tuple(groups), bonus)

    def __str__(self) -> str:
        """The usual spelling, which `parse` reads back: "1D6 + 1" becomes "d6+1"."""
        dice = "".join(_group_text(count, sides) for count, sides in self.groups)
        if dice.startswith("-"):
            # An expression cannot start with a minus, so the bonus leads: "7-d6", "0-2-d6".
            lead = f"0{self.bonus}" if self.bonus < 0 else str(self.bonus)
            return lead + dice
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return dice.removeprefix("+") + bonus

    def throw(self, stream: Stream) -> list[int]:
        """Throws the dice, and returns each one's face, negative where it is subtracted. The bonus is left out."""
        thrown = []
        for count, sides in self.groups:
            sign = 1 if count > 0 else -1
            faces = _faces(sides)
            thrown += [sign * stream.choice(faces) for _ in range(abs(count))]
        return thrown

    def roll(self, stream: Stream) -> int:
        """Throws the dice, and returns their total with the bonus."""
        return sum(self.throw(stream)) + self.bonus

    def ways(self, at: object = None) -> dict[int, int]:
        """How many equally likely throws give each total, lowest first: `{2: 1, 3: 2, 4: 1}` for 2d2.

        Dice with too many totals for a table raise an `InputError` placed at `at`.
        """
        dice_count = sum(abs(count) for count, _ in self.groups)
        total_sides = sum(abs(count) * sides for count, sides in self.groups)
        if dice_count > MAX_TABLE_DICE or total_sides * dice_count > MAX_TABLE_OUTCOMES:
            raise refusal(f"{self} has too many outcomes for a table", "use fewer or smaller dice", at)
        ways_by_total = Counter({self.bonus: 1})
        for count, sides in self.groups:
            faces = [face if count > 0 else -face for face in _faces(sides)]
            for _ in range(abs(count)):
                ways_by_total = _with_another_die(ways_by_total, faces)
        return dict(sorted(ways_by_total.items()))


def _with_another_die(ways_by_total: Counter[int], faces: Sequence[int]) -> Counter[int]:
    after: Counter[int] = Counter()
    for total, ways in ways_by_total.items():
        for face in faces:
            after[total + face] += ways
    return after
