"""Dice expressions: d20, 2d6+1, d%, d66, d666, 4dF, 2d20kh1 and sums of them."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, product

from generator.errors import refusal
from generator.seeds import Stream

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_TABLE_DICE = 10
MAX_TABLE_OUTCOMES = 10_000
LADDER = ("d12", "d10", "d8", "d6", "d4")  # the dice that a rating steps down through
DIGIT_DICE = {66: 2, 666: 3}  # a d66 is two d6s, read as tens and units; a d666 is three
_FATE_FACES = (-1, 0, 1)
_MAX_HANDS = 50_000  # different sets of faces to go through, for the odds of dice of which only some are kept
# Some dice or a plain number: "2d6", "d%", "4dF", "2d20kh1", "3".
_TERM = r"(?:[0-9]*d(?:[0-9]+|%|f)(?:k[hl][0-9]*)?|[0-9]+)"
_GROUP = re.compile(r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|f)(?:k(?P<end>[hl])(?P<kept>[0-9]*))?")
# Terms joined by + and -, with a die in at least one: "2d6 + 1" and "7-d6", but not "3+4".
_EXPRESSION = re.compile(rf"(?=.*d){_TERM}(?: *[+-] *{_TERM})*", re.IGNORECASE)
_SIGNED_TERM = re.compile(rf"(-?) *({_TERM})")
_HUGE_NUMBER = re.compile(r"[0-9]{10}")  # refused as text, since `int` fails on thousands of digits


def is_dice(text: str) -> bool:
    """Whether text is written as a dice expression. It may still be past the limits that `Dice.parse` sets."""
    return _EXPRESSION.fullmatch(text.strip()) is not None


@dataclass(frozen=True)
class Group:
    """Some dice of one kind. "-2d6" is `Group(2, 6, sign=-1)`, and "4d6kh3" is `Group(4, 6, kept=3)`."""

    count: int
    sides: int
    sign: int = 1
    is_fate: bool = False  # a Fate die has three sides: -1, 0 and 1
    kept: int | None = None  # how many count towards the total, if not all
    keeps_lowest: bool = False

    @classmethod
    def parse(cls, term: str, sign: int) -> "Group":
        """Reads one lower-case term of an expression that `is_dice` accepts."""
        (written,) = _GROUP.finditer(term.replace("%", "100"))
        is_fate = written["sides"] == "f"
        sides = len(_FATE_FACES) if is_fate else int(written["sides"])
        kept = int(written["kept"] or 1) if written["end"] else None
        return cls(int(written["count"] or 1), sides, sign, is_fate, kept, keeps_lowest=written["end"] == "l")

    def __str__(self) -> str:
        """With its sign: "+2d6", "-d4"."""
        sign = "-" if self.sign < 0 else "+"
        number = str(self.count) if self.count > 1 else ""
        text = f"{sign}{number}d{'F' if self.is_fate else self.sides}"
        if self.kept:
            text += f"k{'l' if self.keeps_lowest else 'h'}{self.kept}"
        return text

    @property
    def faces(self) -> Sequence[int]:
        if self.is_fate:
            return _FATE_FACES
        if self.sides in DIGIT_DICE:
            return [int("".join(digits)) for digits in product("123456", repeat=DIGIT_DICE[self.sides])]
        return range(1, self.sides + 1)

    @property
    def is_too_slow_to_count(self) -> bool:
        return self.kept is not None and math.comb(len(self.faces) + self.count - 1, self.count) > _MAX_HANDS

    def scoring(self, hand: Sequence[int]) -> list[int]:
        """What the thrown faces add to the total: those that are kept, each with the group's sign."""
        if self.kept:
            hand = sorted(hand, reverse=not self.keeps_lowest)[: self.kept]
        return [self.sign * face for face in hand]

    def ways(self) -> Counter[int]:
        """How many equally likely throws give each total."""
        ways_by_total: Counter[int] = Counter()
        if self.kept:
            for hand in combinations_with_replacement(self.faces, self.count):
                repeats = math.prod(map(math.factorial, Counter(hand).values()))
                ways_by_total[sum(self.scoring(hand))] += math.factorial(self.count) // repeats
            return ways_by_total
        ways_by_total[0] = 1
        for _ in range(self.count):
            ways_by_total = _added(ways_by_total, Counter(self.scoring(self.faces)))
        return ways_by_total


@dataclass(frozen=True)
class Dice:
    """A parsed expression. "2d6-d4+1" has two groups, and a bonus of 1."""

    groups: tuple[Group, ...]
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
                groups.append(Group.parse(term, sign))
            else:
                bonus += sign * int(term)
        if sum(group.count for group in groups) > MAX_DICE:
            raise refusal(f"`{text[:30]}` is past the limit of {MAX_DICE:,} dice a throw", "throw fewer", at)
        if not all(group.count and 1 <= group.sides <= MAX_SIDES for group in groups):
            raise refusal(f"`{text}` cannot be thrown", f"use at least one die, of 1 to {MAX_SIDES:,} sides", at)
        if any(group.kept is not None and not 1 <= group.kept <= group.count for group in groups):
            raise refusal(f"`{text}` cannot be thrown", "keep at least one die, and no more than are thrown", at)
        return cls(tuple(groups), bonus)

    @property
    def count(self) -> int:
        """How many dice are thrown."""
        return sum(group.count for group in self.groups)

    @property
    def plain_sides(self) -> int | None:
        """The sides of a lone numbered die, such as 8 for "d8"; None for anything else, such as "2d6" or "d8+1"."""
        sides = self.groups[0].sides
        return sides if self == Dice((Group(1, sides),)) else None

    def __str__(self) -> str:
        """The usual spelling, which `parse` reads back: "1D6 + 1" becomes "d6+1"."""
        dice = "".join(map(str, self.groups))
        if dice.startswith("-"):
            # An expression cannot start with a minus, so the bonus leads: "7-d6", "0-2-d6".
            lead = f"0{self.bonus}" if self.bonus < 0 else str(self.bonus)
            return lead + dice
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return dice.removeprefix("+") + bonus

    def throw(self, stream: Stream) -> list[int]:
        """Throws the dice, and returns each face that is kept, negative where it is subtracted, without the bonus."""
        thrown = []
        for group in self.groups:
            faces = group.faces
            thrown += group.scoring([stream.choice(faces) for _ in range(group.count)])
        return thrown

    def roll(self, stream: Stream) -> int:
        """Throws the dice, and returns their total with the bonus."""
        return sum(self.throw(stream)) + self.bonus

    def ways(self, at: object = None) -> dict[int, int]:
        """How many equally likely throws give each total, lowest first: `{2: 1, 3: 2, 4: 1}` for 2d2.

        Dice with too many totals for a table raise an `InputError` placed at `at`.
        """
        total_sides = sum(group.count * group.sides for group in self.groups)
        is_too_big = self.count > MAX_TABLE_DICE or total_sides * self.count > MAX_TABLE_OUTCOMES
        if is_too_big or any(group.is_too_slow_to_count for group in self.groups):
            raise refusal(f"{self} has too many outcomes for a table", "use fewer or smaller dice", at)
        ways_by_total = Counter({self.bonus: 1})
        for group in self.groups:
            ways_by_total = _added(ways_by_total, group.ways())
        return dict(sorted(ways_by_total.items()))


def _added(first: Mapping[int, int], second: Mapping[int, int]) -> Counter[int]:
    """The ways to each sum of two throws, from the ways to each total of either."""
    ways_by_sum: Counter[int] = Counter()
    for total, ways in first.items():
        for other_total, other_ways in second.items():
            ways_by_sum[total + other_total] += ways * other_ways
    return ways_by_sum
