"""The numbers behind a game's rules. The printed rules, the odds and the playtest all read them from here."""

import re
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from generator.tables.ranges import parse_spans
from generator.yaml.kinds import IN_DIGITS, AnyCase, Flag, Prose, Rating
from generator.yaml.models import Model

RULE = "rule"
PUSH = "Push Yourself"
HIGHEST_ROLL = 12
_RATING = re.compile(r"\bd(4|6|8|10|12)\b")
_PoolDice = Annotated[int, Field(ge=0, le=20), IN_DIGITS]


class Pool(Model):
    """A pool of breath dice, which exertion drains and rests refill."""

    model_config = ConfigDict(frozen=True)  # so that a forecast can be remembered under the rules that it follows

    counter: Prose  # which holds its size
    die: Rating = "d6"
    success: Annotated[int, Field(ge=1, le=HIGHEST_ROLL), IN_DIGITS] = 4
    second_wind: _PoolDice = 3
    short_rest: _PoolDice = 1
    long_rest: _PoolDice = 2


class Mechanics(Model):
    """What a roll means, and which optional rules are in play."""

    partial: Annotated[int, Field(ge=2, le=HIGHEST_ROLL), IN_DIGITS] = 3  # the lowest roll that does not fail
    success: Annotated[int, Field(ge=2, le=HIGHEST_ROLL), IN_DIGITS] = 5
    push_yourself: Flag = False
    items: AnyCase[Literal["aid", "instead"]] = "aid"  # rolled after helping a Skill, or rolled in its place
    loot: dict[Prose, Prose] = {}  # by roll; a die in the text is the find's rating
    pool: Pool | None = None
    # Each of these three may be words, such as "1 to 3" or "all".
    harm: Prose = ""  # that a Consequence deals
    rest: Prose = ""  # the Harm that a Safe Rest clears
    med_kit: Prose = ""  # and that a med kit does

    def conditions(self) -> dict[str, bool]:
        """What a guard may ask about the mechanics, by the name that it uses."""
        return {f"{RULE}.{way}": self.items == way for way in ("aid", "instead")}

    def loot_for(self, roll: int) -> str:
        """What that roll finds, or "" if no line covers it."""
        for key, text in self.loot.items():
            if any(low <= roll <= (high or roll) for low, high in parse_spans(key) or []):
                return text
        return ""

    def facts(self) -> dict[str, str]:
        """What `${rule.NAME}` prints, by NAME."""
        facts = {
            "fail": as_range(1, self.partial - 1),
            "partial": as_range(self.partial, self.success - 1),
            "success": f"{self.success}+",
            "loot": "; ".join(f"{key.replace('-', '–')} {text}" for key, text in self.loot.items()),
        }
        amounts = {"harm": self.harm, "rest": self.rest, "med_kit": self.med_kit}
        facts |= {name: amount for name, amount in amounts.items() if amount}
        if self.pool:
            facts |= {
                "pool_die": self.pool.die,
                "pool_success": f"{self.pool.success}+",
                "second_wind": str(self.pool.second_wind),
                "short_rest": str(self.pool.short_rest),
                "long_rest": str(self.pool.long_rest),
            }
        return facts


def as_range(low: int, high: int) -> str:
    """Such as `3–4`, or `3` alone."""
    return f"{low}–{high}" if high > low else str(low)


def die_in(text: str) -> str:
    """The first rating that the text names, such as `d8`; or ""."""
    match = _RATING.search(text.lower())
    return match[0] if match else ""
