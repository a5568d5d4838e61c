"""The dice rules as pure functions of a hack's numbers. Dice are their numbers of sides."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.dice import LADDER
from generator.hack.mechanics import Pool, die_in
from generator.hack.model import Hack

DICE = tuple(int(die[1:]) for die in reversed(LADDER))
SMALLEST, LARGEST = DICE[0], DICE[-1]
FAIL, PARTIAL, SUCCESS = range(3)
OUTCOMES = ("fail", "partial", "success")


def sides(die: str) -> int:
    return int(die[1:])


def stepped(die: int, steps: int) -> int:
    return min(LARGEST, max(SMALLEST, die + 2 * steps))


class Item(NamedTuple):
    die: int
    is_stressed: bool = False


@dataclass(frozen=True)
class Rules:
    partial: int
    success: int
    has_push: bool
    has_position: bool
    has_stress: bool
    items: str  # aid, instead, or empty in a game with none
    grit: str  # the printed name of the die that is spent once, if there is one
    loot: str  # and of the die that is rolled to search
    finds: tuple[int, ...]  # the die found on each roll from 1, or 0
    pool: Pool | None

    @classmethod
    def of(cls, hack: Hack) -> "Rules":
        settings, mechanics, lacking = hack.settings, hack.settings.mechanics, hack.terms.lacking
        dice = {part.steps: hack.printed(key) for key, part in reversed(settings.dice.items())}
        marks = [slots.mark for slots in settings.slots.values()]
        return cls(
            partial=mechanics.partial,
            success=mechanics.success,
            has_push=mechanics.push_yourself,
            has_position="Position" not in lacking,
            has_stress=any(marks) and "Stressed" not in lacking,
            items=mechanics.items if settings.slots else "",
            grit=dice.get(False, ""),
            loot=dice.get(True, "") if mechanics.loot else "",
            finds=tuple(sides(die_in(mechanics.loot_for(roll)) or "d0") for roll in range(1, LARGEST + 1)),
            pool=mechanics.pool,
        )

    def outcome(self, roll: int) -> int:
        return SUCCESS if roll >= self.success else PARTIAL if roll >= self.partial else FAIL

    def after_check(self, die: int, pushed: bool) -> int:
        """A Skill's rating once it has been rolled."""
        return stepped(die, -1) if pushed or not self.has_push else die

    def after_use(self, item: Item, roll: int) -> Item | None:
        """What is left of an Item that has been used and has rolled this."""
        if self.items == "instead":
            return Item(item.die - 2) if item.die - 2 > SMALLEST else None
        if (outcome := self.outcome(roll)) == FAIL:
            return None if item.die == SMALLEST or item.is_stressed else Item(item.die - 2)
        return Item(item.die, True) if outcome == PARTIAL and self.has_stress else item


def pool_after(size: int, successes: int) -> int:
    return size - successes if successes else size + 1
