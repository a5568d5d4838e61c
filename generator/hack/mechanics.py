"""The numbers behind a game's rules. The printed rules, the odds and the playtest all read them from here."""

import re
from typing import Annotated, Literal

from pydantic import Field

from generator.errors import Report
from generator.tables.ranges import parse_spans
from generator.yaml.kinds import AnyCase, Prose, Rating
from generator.yaml.models import Model

RULE = "rule"
PUSH = "Push Yourself"


class Pool(Model):
    counter: Prose  # which holds its size
    die: Rating = "d6"
    success: Annotated[int, Field(ge=1, le=12)] = 4
    second_wind: Annotated[int, Field(ge=0, le=20)] = 3
    short_rest: Annotated[int, Field(ge=0, le=20)] = 1
    long_rest: Annotated[int, Field(ge=0, le=20)] = 2


class Mechanics(Model):
    partial: Annotated[int, Field(ge=2, le=12)] = 3  # the lowest roll that does not fail
    success: Annotated[int, Field(ge=2, le=12)] = 5
    push_yourself: bool = False
    items: AnyCase[Literal["aid", "instead"]] = "aid"  # rolled after helping a Skill, or rolled in its place
    loot: dict[Prose, Prose] = {}  # by roll; a die in the text is the find's rating
    pool: Pool | None = None

    def loot_for(self, roll: int) -> str:
        spans = ((span, text) for key, text in self.loot.items() for span in parse_spans(key) or [])
        return next((text for (low, high), text in spans if low <= roll <= (high or roll)), "")

    def facts(self) -> dict[str, str]:
        """What `${rule.NAME}` prints."""

        def span(low: int, high: int) -> str:
            return f"{low}–{high}" if high > low else str(low)

        facts = {
            "fail": span(1, self.partial - 1),
            "partial": span(self.partial, self.success - 1),
            "success": f"{self.success}+",
            "loot": "; ".join(f"{key.replace('-', '–')} {text}" for key, text in self.loot.items()),
        }
        if pool := self.pool:
            facts |= {"pool_die": pool.die, "pool_success": f"{pool.success}+"}
            facts |= {name: str(getattr(pool, name)) for name in ("second_wind", "short_rest", "long_rest")}
        return facts


def die_in(text: str) -> str:
    return match[0] if (match := re.search(r"\bd(4|6|8|10|12)\b", text.lower())) else ""


def check_mechanics(mechanics: Mechanics, at: object, report: Report) -> None:
    if mechanics.success <= mechanics.partial:
        report.error("`success` must be higher than `partial`", "write the lowest roll for each, such as 3 and 5", at)
    if mechanics.pool and not 1 < mechanics.pool.success <= int(mechanics.pool.die[1:]):
        report.error(f"a {mechanics.pool.die} would always or never succeed", "change the pool's `success`", at)
    for key in mechanics.loot:
        if not parse_spans(key):
            report.error(f"`{key}` is not a roll", "write a roll like 7, 3-4 or 11+", key)
    if mechanics.loot and (gaps := [str(roll) for roll in range(1, 13) if not mechanics.loot_for(roll)]):
        report.error(f"`loot` has nothing for {', '.join(gaps)}", "cover 1 to 12", next(iter(mechanics.loot)))
