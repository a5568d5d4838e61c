"""Plays many simulated games, and sums them up with 95% confidence intervals."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import TypedDict

from generator.analysis.amounts import Amounts
from generator.analysis.simulation import NEVER_PUSH, Player, Policy, Pregen, Simulator
from generator.game.drafts import CharacterDraft, GameDraft
from generator.game.finishing import finish
from generator.game.records import Character
from generator.game.rules import OUTCOMES, Rules
from generator.game.text import Seed
from generator.hack.model import Hack
from generator.rolling.games import game_scope
from generator.rolling.roller import Roller
from generator.rolling.settings import fill_game
from generator.seeds import Stream

PREGENS = 600  # how many characters are rolled for random parties to be drawn from
_STANDARD_ERRORS = 1.96  # either side of the mean, for a 95% interval
_DECIMALS = 4


class Estimate(TypedDict):
    """A mean, and the ends of its 95% confidence interval."""

    mean: float
    low: float
    high: float


class Summary(TypedDict):
    """How some characters fared. An estimate is None where there was nothing to count, such as no breath caught."""

    checks_between_breaths: Estimate | None
    final_harm: Estimate | None
    vulnerable: Estimate | None  # the share of characters who end the game so
    outcomes: dict[str, Estimate | None]  # the share of Checks that end in "fail", "partial" and "success"


class PlaytestResult(Summary):
    """What `playtest --json` prints for one hack."""

    hack: str
    games: int
    players: int
    policy: dict[str, object]
    anyone_vulnerable: Estimate | None  # the share of games
    harm_by_round: list[Estimate | None]
    kits: dict[str, Summary]  # by each Kit, or other pick, that a character had


class Ratio:
    """Estimates one total over another, such as Harm per character.

    Both are added a game at a time, because games are independent of each other and the characters in one are not.
    """

    def __init__(self) -> None:
        self.numerators: list[float] = []
        self.denominators: list[float] = []

    def add(self, numerator: float, denominator: float) -> None:
        """Counts one game."""
        self.numerators.append(numerator)
        self.denominators.append(denominator)

    def estimate(self, is_share: bool = False) -> Estimate | None:
        """The ratio so far, or None if it would divide by 0. A share's interval stops at 1."""
        total = sum(self.denominators)
        if not total:
            return None
        mean = sum(self.numerators) / total
        games = len(self.numerators)
        pairs = zip(self.numerators, self.denominators, strict=True)
        squared_error = sum([(numerator - mean * denominator) ** 2 for numerator, denominator in pairs])
        margin = _STANDARD_ERRORS * math.sqrt(squared_error * games / max(1, games - 1)) / total
        if is_share and not squared_error:
            margin = 3 / games  # the rule of three, for what never or always happened
        low = max(0, mean - margin)
        high = min(1, mean + margin) if is_share else mean + margin
        return _rounded(mean, low, high)


def difference(one: Estimate | None, other: Estimate | None) -> Estimate | None:
    """`one` minus `other`, for estimates from independent playtests."""
    if not one or not other:
        return None
    mean = one["mean"] - other["mean"]
    margin = math.hypot(_margin_of(one), _margin_of(other))
    return _rounded(mean, mean - margin, mean + margin)


def _margin_of(estimate: Estimate) -> float:
    """The longer side of an interval, since the other may have been cut off at 0 or 1."""
    return max(estimate["high"] - estimate["mean"], estimate["mean"] - estimate["low"])


def _rounded(mean: float, low: float, high: float) -> Estimate:
    return Estimate(mean=round(mean, _DECIMALS), low=round(low, _DECIMALS), high=round(high, _DECIMALS))


class _Tally:
    """The running totals behind a `Summary`."""

    def __init__(self) -> None:
        self.checks_between_breaths = Ratio()
        self.final_harm = Ratio()
        self.vulnerable = Ratio()
        self.outcomes = [Ratio() for _ in OUTCOMES]

    def add_game(self, players: Sequence[Player], simulator: Simulator) -> None:
        checks = len(players) * simulator.policy.rounds
        self.checks_between_breaths.add(checks, sum([player.breaths for player in players]))
        self.final_harm.add(sum([player.harm for player in players]), len(players))
        self.vulnerable.add(sum(map(simulator.is_vulnerable, players)), len(players))
        for outcome, ratio in enumerate(self.outcomes):
            ratio.add(sum([player.outcome_counts[outcome] for player in players]), checks)

    def summary(self) -> Summary:
        outcomes = zip(OUTCOMES, self.outcomes, strict=True)
        return Summary(
            checks_between_breaths=self.checks_between_breaths.estimate(),
            final_harm=self.final_harm.estimate(),
            vulnerable=self.vulnerable.estimate(is_share=True),
            outcomes={name: ratio.estimate(is_share=True) for name, ratio in outcomes},
        )


def _roll_pregens(hack: Hack, seed: str) -> Sequence[Character]:
    """The batch of characters that random parties are drawn from."""
    draft = GameDraft(characters=[CharacterDraft() for _ in range(PREGENS)])
    fill_game(game_scope(draft, Roller(hack, Seed(seed)), is_party=False))
    return finish(draft).characters


def playtest(hack: Hack, seed: str, games: int, party: Sequence[Character] | int, policy: Policy) -> PlaytestResult:
    """Simulates `games` games. `party` is the finished characters who play them all, or the size of a random party."""
    if isinstance(party, int):
        characters, party_size = _roll_pregens(hack, seed), party
    else:
        characters, party_size = party, len(party)
    rules = Rules.of(hack)
    pregens = [Pregen.of(character, hack, rules) for character in characters]
    # A Stream hashes for every draw, which is too slow for millions of them.
    draw = random.Random(Stream(seed, "playtest").below(2**64)).random
    item_slots = sum(slots.size for slots in hack.settings.slots.values())
    simulator = Simulator(rules, Amounts.of(hack), policy, draw, item_slots)

    everyone = _Tally()
    by_pick: dict[str, _Tally] = defaultdict(_Tally)
    anyone_vulnerable = Ratio()
    harm_by_round = [Ratio() for _ in range(policy.rounds)]
    for _ in range(games):
        seated = [pregens[int(draw() * PREGENS)] for _ in range(party_size)] if isinstance(party, int) else pregens
        players = [Player(pregen) for pregen in seated]
        for ratio, harm in zip(harm_by_round, simulator.play(players), strict=True):
            ratio.add(harm, party_size)
        everyone.add_game(players, simulator)
        anyone_vulnerable.add(any(map(simulator.is_vulnerable, players)), 1)
        for pick in {pick for pregen in seated for pick in pregen.picks}:
            players_with_pick = [player for player in players if pick in player.pregen.picks]
            by_pick[pick].add_game(players_with_pick, simulator)

    push_on = "never" if policy.push_on == NEVER_PUSH else OUTCOMES[policy.push_on]
    return {
        "hack": hack.settings.name,
        "games": games,
        "players": party_size,
        "policy": asdict(policy) | {"push_on": push_on},
        **everyone.summary(),
        "anyone_vulnerable": anyone_vulnerable.estimate(is_share=True),
        "harm_by_round": [ratio.estimate() for ratio in harm_by_round],
        "kits": {pick: by_pick[pick].summary() for pick in sorted(by_pick)},
    }
