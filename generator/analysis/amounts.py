"""Reads as numbers the amounts of Harm that a hack gives in words, under `mechanics`."""

import re
from dataclasses import dataclass

from generator.dice import Dice, is_dice
from generator.game.rules import LARGEST
from generator.game.wording import Wording
from generator.hack.model import Hack
from generator.tables.model import folded

_ALL = 1_000  # more than any character has
_NUMBER_OR_DICE = re.compile(r"\d*d\d+(?: ?[+-] ?\d+)?|\d+")
_MED_KIT = "Med kit"


@dataclass(frozen=True)
class Amounts:
    """The Harm that is dealt and cleared. The defaults are those of `core`."""

    least_harm: int = 1
    most_harm: int = 3
    rest: int = 2
    med_kit: int = 0  # in a game with none
    med_kit_rolls: frozenset[int] = frozenset()  # the searches that can find one

    @classmethod
    def of(cls, hack: Hack) -> "Amounts":
        """Warns of an amount that is no number, for which the default stands in."""
        mechanics, usual, wording = hack.settings.mechanics, cls(), Wording(hack, unrolled=True)

        def limits(key: str, written: str, least: int, most: int) -> tuple[int, int]:
            found = _limits_in(wording.plain(written), hack.grammar.numbers)
            if written and not found:
                cause = f"`{key}: {written}` is no amount that a playtest can use, so it is played as in `core`"
                hack.report.warn(cause, "write it like 2, 1 to 3, d4 or all", written)
            return found or (least, most)

        least_harm, most_harm = limits("harm", mechanics.harm, usual.least_harm, usual.most_harm)
        rest = _middle(*limits("rest", mechanics.rest, usual.rest, usual.rest))
        key = hack.terms.key(_MED_KIT)
        if key in hack.terms.lacking or not mechanics.med_kit:
            return cls(least_harm, most_harm, rest)
        med_kit = _middle(*limits("med_kit", mechanics.med_kit, usual.med_kit, usual.med_kit))
        name = folded(hack.printed(key) if key else _MED_KIT)
        rolls = [roll for roll in range(1, LARGEST + 1) if name in folded(wording.plain(mechanics.loot_for(roll)))]
        return cls(least_harm, most_harm, rest, med_kit, frozenset(rolls))


def _middle(least: int, most: int) -> int:
    """Rounded up, so that 1 to 3 and 1 to 2 both give 2."""
    return (least + most + 1) // 2


def _limits_in(words: str, number_words: list[str]) -> tuple[int, int] | None:
    """The least and the most that the words allow: "1 to 3", "one or two", "d4", "up to 2", "all"."""
    words = words.lower()
    if "half" in words.split():
        return None
    numbers = [number_words.index(word) for word in re.findall(r"\w+", words) if word in number_words]
    for amount in _NUMBER_OR_DICE.findall(words):
        numbers += Dice.parse(amount).ways() if is_dice(amount) else [int(amount)]
    if words.startswith("up to"):
        numbers.append(1)
    if not numbers and "all" in words.split():
        numbers.append(_ALL)
    return (max(0, min(numbers)), max(0, *numbers)) if numbers else None
