"""Exact odds, found by counting every throw through the rules. A die is given as its number of sides."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb
from typing import NamedTuple, TypedDict

from generator.game.rules import (
    DICE,
    FAIL,
    LARGEST,
    OUTCOMES,
    PARTIAL,
    SMALLEST,
    SUCCESS,
    Item,
    Rules,
    pool_after,
    sides,
    stepped,
)
from generator.game.wording import Wording
from generator.hack.mechanics import Pool
from generator.hack.model import Hack

DECAY_CHECKS = 6  # how many Checks in a row a Skill is followed for
POOL_ROLLS = 8  # how many rolls a pool is followed for
POOL_STARTS = 5  # pools of up to this many dice are always shown
_POSITION_STEPS = {"good": 1, "standard": 0, "bad": -1}
_LARGEST_POOL = 70  # a pool this large fails to shrink too rarely to show in four decimals
_DECIMALS = 4
_WORKING_DIGITS = 80

Odds = dict[str, Fraction]  # the chance of "fail", "partial" and "success", in that order


class PoolAfterRoll(TypedDict):
    mean: float
    sizes: dict[str, float]  # the chance of each number of dice


class PoolOdds(TypedDict):
    start: int
    rolls_until_out: dict[str, float]  # the mean, by the number of dice to begin with
    after_each_roll: list[PoolAfterRoll]


class GameOdds(TypedDict, total=False):
    """What `odds --json` prints. Most entries are keyed by die, such as "d8".

    Every game has `check`, `help`, `item_uses` and `decay`. The others are there only if it has the rule.
    """

    check: dict[str, Odds]
    position: dict[str, dict[str, Odds]]  # by Position, then by die
    help: dict[str, Odds]  # by pair of dice, such as "d8+d6"
    grit: dict[str, Odds]  # by the printed name of a die that is spent once
    push: dict[str, Odds]  # for a player who pushes anything but a success
    push_on_fail: dict[str, Odds]
    item_uses: dict[str, Fraction]
    loot: dict[str, dict[str, Fraction]]  # by die, then by what is found
    decay: dict[str, list[Odds]]
    pool: PoolOdds


def all_odds(hack: Hack) -> GameOdds:
    """The odds of every rule that a game has."""
    rules = Rules.of(hack)
    odds: GameOdds = {"check": {f"d{die}": check_odds(rules, die) for die in DICE}}
    if rules.has_position:
        odds["position"] = {
            position: {f"d{die}": check_odds(rules, stepped(die, steps)) for die in DICE}
            for position, steps in _POSITION_STEPS.items()
        }
    pairs = combinations_with_replacement(reversed(DICE), 2)
    odds["help"] = {f"d{one}+d{other}": check_odds(rules, one, other) for one, other in pairs}
    spent_dice = {hack.printed(key): rating.die for key, rating in hack.settings.dice.items() if rating.wear == "spent"}
    spent_dice.pop(rules.loot, None)  # a search is no Check
    if spent_dice:
        odds["grit"] = {name: check_odds(rules, sides(die)) for name, die in spent_dice.items()}
    if rules.has_push:
        odds["push"] = {f"d{die}": decay(rules, die, push_on=PARTIAL)[0] for die in DICE}
        odds["push_on_fail"] = {f"d{die}": decay(rules, die, push_on=FAIL)[0] for die in DICE}
    odds["item_uses"] = {f"d{die}": item_uses(rules, die) for die in DICE} if rules.items else {}
    if rules.loot:
        odds["loot"] = {f"d{die}": _loot_odds(hack, die) for die in DICE}
    odds["decay"] = {f"d{die}": decay(rules, die) for die in DICE}
    if rules.pool:
        odds["pool"] = _pool_odds(hack, rules.pool)
    return odds


def success_of(odds: Odds) -> Fraction:
    return odds[OUTCOMES[SUCCESS]]


def _faces(die: int) -> range:
    return range(1, die + 1)


def check_odds(rules: Rules, *dice: int) -> Odds:
    """The odds of a Check in which the highest of these dice counts: `check_odds(rules, 8, 6)` is a d8 with help."""
    throws = product(*map(_faces, dice))
    counts = Counter(rules.outcome(max(throw)) for throw in throws)
    return {name: Fraction(counts[outcome], counts.total()) for outcome, name in enumerate(OUTCOMES)}


def decay(rules: Rules, die: int, push_on: int = PARTIAL) -> list[Odds]:
    """The odds of each Check in a run with one Skill, which starts at `die` and wears down as it is used.

    In a game that allows it, an outcome of `push_on` or worse is pushed: rolled again, with the better roll kept.
    """
    rating_chances = {die: Fraction(1)}
    run = []
    for _ in range(DECAY_CHECKS):
        odds = dict.fromkeys(OUTCOMES, Fraction(0))
        next_chances: dict[int, Fraction] = defaultdict(Fraction)
        for rating, rating_chance in rating_chances.items():
            chance = rating_chance / rating**2
            # The second roll is counted even where it is not made, so that every pair is as likely.
            for first, second in product(_faces(rating), repeat=2):
                is_pushed = rules.has_push and rules.outcome(first) <= push_on
                roll = max(first, second) if is_pushed else first
                odds[OUTCOMES[rules.outcome(roll)]] += chance
                next_chances[rules.after_check(rating, is_pushed)] += chance
        run.append(odds)
        rating_chances = next_chances
    return run


def item_uses(rules: Rules, die: int) -> Fraction:
    """How many times a new Item of this die can be used on average, counting the use that ends it."""
    if rules.items == "instead" and die == SMALLEST:
        return Fraction(0)  # it is no better than the Skill that it would stand in for

    @cache
    def mean_uses(item: Item) -> Fraction:
        rolls_by_result = Counter(rules.after_use(item, roll) for roll in _faces(item.die))
        # Rolls that leave the Item as it was put this same mean on both sides of the equation, so they divide out.
        rolls_that_wear_it = item.die - rolls_by_result.pop(item, 0)
        later_uses = sum(rolls * mean_uses(worn) for worn, rolls in rolls_by_result.items() if worn)
        return Fraction(item.die + later_uses, rolls_that_wear_it)

    return mean_uses(Item(die))


def _loot_odds(hack: Hack, die: int) -> dict[str, Fraction]:
    """The chance of each find on this die. Those that only a larger die reaches are listed too, at 0."""
    wording = Wording(hack)
    finds = [wording.mid_sentence(hack.settings.mechanics.loot_for(roll)) for roll in _faces(LARGEST)]
    return {find: Fraction(finds[:die].count(find), die) for find in finds}


def _next_pool_sizes(pool: Pool, size: int) -> Iterator[tuple[int, Decimal]]:
    """Each size that one roll can leave a pool at, with its chance."""
    hit = Decimal(sides(pool.die) - pool.success + 1) / sides(pool.die)
    for successes in range(size + 1):
        chance = comb(size, successes) * hit**successes * (1 - hit) ** (size - successes)
        yield min(_LARGEST_POOL, pool_after(size, successes)), chance


class _MeanRolls(NamedTuple):
    """A mean that is not known yet: `constant + factor × unknown`, where the unknown is a larger pool's mean."""

    constant: Decimal
    factor: Decimal

    def substitute(self, unknown: "_MeanRolls") -> "_MeanRolls":
        """This mean in terms of the next unknown, given its own unknown in those terms."""
        return _MeanRolls(self.constant + self.factor * unknown.constant, self.factor * unknown.factor)


def rolls_until_empty(pool: Pool) -> dict[int, float]:
    """How many rolls a pool lasts on average, from each size.

    Each size's mean is 1 plus the means of the sizes that it can move to, weighted by their chances. A pool grows by
    only one die at a time, so the equations are solved from the smallest up, with one unknown left at each step.
    """
    with localcontext(prec=_WORKING_DIGITS):
        means = {0: _MeanRolls(Decimal(0), Decimal(0))}
        for size in range(1, _LARGEST_POOL + 1):
            constant = Decimal(1)
            returns = Decimal(0)  # the chance of being at this size again, now or after shrinking
            grows = Decimal(0)
            for next_size, chance in _next_pool_sizes(pool, size):
                if next_size < size:
                    constant += chance * means[next_size].constant
                    returns += chance * means[next_size].factor
                elif next_size == size:
                    returns += chance
                else:
                    grows += chance
            own_mean = _MeanRolls(constant / (1 - returns), grows / (1 - returns))
            means = {smaller: mean.substitute(own_mean) for smaller, mean in means.items()}
            means[size] = own_mean
        # The largest pool cannot grow, so every factor is now 0.
        return {size: float(mean.constant) for size, mean in means.items()}


def _pool_sizes_by_roll(pool: Pool, start: int) -> Iterator[dict[int, float]]:
    """The chance of each size after the first roll, after the second, and so on."""
    size_chances = {min(start, _LARGEST_POOL): Decimal(1)}
    for _ in range(POOL_ROLLS):
        next_chances: dict[int, Decimal] = defaultdict(Decimal)
        for size, size_chance in size_chances.items():
            if size == 0:
                next_chances[0] += size_chance  # an empty pool stays empty
                continue
            for next_size, chance in _next_pool_sizes(pool, size):
                next_chances[next_size] += size_chance * chance
        size_chances = next_chances
        yield {size: float(size_chances[size]) for size in sorted(size_chances)}


def _starting_pool_size(hack: Hack, pool: Pool) -> int:
    """The dice that a pool starts with; or its second wind, in a game that does not start it at a plain number."""
    start = hack.settings.counters[hack.terms.key_as_typed(pool.counter)].start
    return max(0, int(start)) if start.lstrip("+-").isdecimal() else pool.second_wind


def _pool_odds(hack: Hack, pool: Pool) -> PoolOdds:
    start = _starting_pool_size(hack, pool)
    means = rolls_until_empty(pool)
    largest_shown = min(_LARGEST_POOL, max(POOL_STARTS, start))
    after_each_roll = [
        PoolAfterRoll(
            mean=round(sum(size * chance for size, chance in chances.items()), _DECIMALS),
            sizes={str(size): round(chance, _DECIMALS) for size, chance in chances.items()},
        )
        for chances in _pool_sizes_by_roll(pool, start)
    ]
    return PoolOdds(
        start=start,
        rolls_until_out={str(size): round(means[size], _DECIMALS) for size in range(1, largest_shown + 1)},
        after_each_roll=after_each_roll,
    )
