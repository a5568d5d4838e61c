"""Plays many simulated games, and sums them up with 95% confidence intervals."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from generator.analysis.simulation import Player, Policy, Pregen, Table
from generator.game.records import Character
from generator.game.rules import OUTCOMES, SUCCESS, Rules
from generator.hack.model import Hack
from generator.rolling.characters import fill_characters
from generator.rolling.roller import Roller
from generator.seeds import Stream

PREGENS = 600
_Z = 1.96
Estimate = dict[str, float] | None


class Ratio:
    """One total over another, each summed a game at a time, because the characters in a game are not independent."""

    def __init__(self) -> None:
        self.tops: list[float] = []
        self.bottoms: list[float] = []

    def add(self, top: float, bottom: float) -> None:
        self.tops.append(top)
        self.bottoms.append(bottom)

    def estimate(self, most: float = math.inf) -> Estimate:
        if not (total := sum(self.bottoms)):
            return None
        mean, games = sum(self.tops) / total, len(self.tops)
        spread = sum([(top - mean * bottom) ** 2 for top, bottom in zip(self.tops, self.bottoms, strict=True)])
        margin = _Z * math.sqrt(spread * games / max(1, games - 1)) / total
        if most == 1 and not spread:
            margin = 3 / games  # the rule of three, for what never or always happened
        return {
            "mean": round(mean, 4),
            "low": round(max(0, mean - margin), 4),
            "high": round(min(most, mean + margin), 4),
        }


class _Totals:
    def __init__(self) -> None:
        self.between, self.harm, self.vulnerable = Ratio(), Ratio(), Ratio()
        self.outcomes = [Ratio() for _ in OUTCOMES]

    def add(self, players: Sequence[Player], table: Table) -> None:
        checks = len(players) * table.policy.rounds
        self.between.add(checks, sum([player.breaths for player in players]))
        self.harm.add(sum([player.harm for player in players]), len(players))
        self.vulnerable.add(sum(map(table.is_vulnerable, players)), len(players))
        for outcome, ratio in enumerate(self.outcomes):
            ratio.add(sum([player.outcomes[outcome] for player in players]), checks)

    def data(self) -> dict[str, Any]:
        return {
            "checks_between_breaths": self.between.estimate(),
            "final_harm": self.harm.estimate(),
            "vulnerable": self.vulnerable.estimate(1),
            "outcomes": {name: ratio.estimate(1) for name, ratio in zip(OUTCOMES, self.outcomes, strict=True)},
        }


def playtest(hack: Hack, seed: str, games: int, party: Sequence[Character] | int, policy: Policy) -> dict[str, Any]:
    """With a number for `party`, each game seats that many, drawn from one batch of pregens."""
    rules, draw = Rules.of(hack), random.Random(Stream(seed, "playtest").below(2**64)).random
    characters = [Character() for _ in range(PREGENS)] if isinstance(party, int) else party
    fill_characters(characters, Roller(hack, seed), as_party=False)
    pregens = [Pregen.of(each, hack, rules) for each in characters]
    size = party if isinstance(party, int) else len(party)
    table = Table(rules, policy, draw, sum(slots.size for slots in hack.settings.slots.values()))
    everyone, anyone, by_round = _Totals(), Ratio(), [Ratio() for _ in range(policy.rounds)]
    by_pick: dict[str, _Totals] = defaultdict(_Totals)
    for _ in range(games):
        seated = [pregens[int(draw() * PREGENS)] for _ in range(size)] if isinstance(party, int) else pregens
        players = list(map(Player, seated))
        for ratio, harm in zip(by_round, table.play(players), strict=True):
            ratio.add(harm, size)
        everyone.add(players, table)
        anyone.add(any(map(table.is_vulnerable, players)), 1)
        for pick in {pick for pregen in seated for pick in pregen.picks}:
            by_pick[pick].add([player for player in players if pick in player.pregen.picks], table)
    return {
        "hack": hack.settings.name,
        "games": games,
        "players": size,
        "policy": asdict(policy) | {"push_on": (*OUTCOMES[:SUCCESS], "never")[policy.push_on]},
        **everyone.data(),
        "anyone_vulnerable": anyone.estimate(1),
        "harm_by_round": [ratio.estimate() for ratio in by_round],
        "kits": {pick: by_pick[pick].data() for pick in sorted(by_pick)},
    }


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Of two independent estimates."""
    if not one or not other:
        return None
    mean = one["mean"] - other["mean"]
    margin = math.hypot(*(max(each["high"] - each["mean"], each["mean"] - each["low"]) for each in (one, other)))
    return {"mean": round(mean, 4), "low": round(mean - margin, 4), "high": round(mean + margin, 4)}
