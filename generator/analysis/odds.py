"""Exact odds, by counting every throw through the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb
from typing import Any

from generator.game.rules import (
    DICE,
    FAIL,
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
from generator.hack.mechanics import Pool
from generator.hack.model import Hack

Odds = dict[str, Fraction]
DECAY_CHECKS = 6
POOL_ROLLS = 8
POOL_STARTS = 5
_LARGEST_POOL = 70  # a pool this large fails to shrink too rarely to show in four decimals


def check_odds(rules: Rules, *dice: int) -> Odds:
    """The highest of these dice counts."""
    throws = Counter(rules.outcome(max(throw)) for throw in product(*(range(1, die + 1) for die in dice)))
    return {name: Fraction(throws[outcome], throws.total()) for outcome, name in enumerate(OUTCOMES)}


def _attempts(rules: Rules, die: int, push_on: int) -> Iterator[tuple[int, int, Fraction]]:
    """Each outcome, the rating afterwards, and their chance. A result of `push_on` or worse is pushed."""
    for first, second in product(range(1, die + 1), repeat=2):
        pushed = rules.has_push and rules.outcome(first) <= push_on
        yield (
            rules.outcome(max(first, second) if pushed else first),
            rules.after_check(die, pushed),
            Fraction(1, die**2),
        )


def decay(rules: Rules, die: int, push_on: int = PARTIAL) -> list[Odds]:
    """The odds of each of a run of Checks with one Skill."""
    ratings, run = {die: Fraction(1)}, []
    for _ in range(DECAY_CHECKS):
        odds, before, ratings = dict.fromkeys(OUTCOMES, Fraction(0)), ratings, defaultdict(Fraction)
        for rating, weight in before.items():
            for outcome, after, chance in _attempts(rules, rating, push_on):
                odds[OUTCOMES[outcome]] += weight * chance
                ratings[after] += weight * chance
        run.append(odds)
    return run


def item_uses(rules: Rules, die: int) -> Fraction:
    """The mean, counting the use that ends it."""

    @cache
    def uses(item: Item) -> Fraction:
        after = Counter(rules.after_use(item, roll) for roll in range(1, item.die + 1))
        changes = item.die - after.pop(item, 0)
        return Fraction(item.die + sum(count * uses(each) for each, count in after.items() if each), changes)

    return Fraction(0) if rules.items == "instead" and die == SMALLEST else uses(Item(die))


def _pool_moves(pool: Pool, size: int) -> Iterator[tuple[int, Decimal]]:
    hit = Decimal(sides(pool.die) - pool.success + 1) / sides(pool.die)
    for successes in range(size + 1):
        chance = comb(size, successes) * hit**successes * (1 - hit) ** (size - successes)
        yield min(_LARGEST_POOL, pool_after(size, successes)), chance


def rolls_until_empty(pool: Pool) -> dict[int, float]:
    """The mean from each size. A pool grows one die at a time, so each mean is `a + b × the next one's`."""
    with localcontext(prec=80):
        terms = {0: (Decimal(0), Decimal(0))}  # each size so far, in terms of the next one up from the latest
        for size in range(1, _LARGEST_POOL + 1):
            moves = list(_pool_moves(pool, size))
            fixed = 1 + sum(chance * terms[to][0] for to, chance in moves if to < size)
            own = 1 - sum(chance * (terms[to][1] if to < size else 1) for to, chance in moves if to <= size)
            a, b = Decimal(fixed) / own, sum((chance for to, chance in moves if to > size), Decimal(0)) / own
            terms = {each: (c + d * a, d * b) for each, (c, d) in terms.items()} | {size: (a, b)}
        return {size: float(a) for size, (a, _) in terms.items()}


def pool_sizes(pool: Pool, start: int) -> list[dict[int, float]]:
    """The chance of each size after each roll. An empty pool stays empty."""
    sizes, run = {min(start, _LARGEST_POOL): Decimal(1)}, []
    for _ in range(POOL_ROLLS):
        before, sizes = sizes, defaultdict(Decimal)
        for size, weight in before.items():
            for to, chance in _pool_moves(pool, size) if size else [(0, Decimal(1))]:
                sizes[to] += weight * chance
        run.append({size: float(sizes[size]) for size in sorted(sizes)})
    return run


def pool_start(hack: Hack, pool: Pool) -> int:
    start = hack.settings.counters[hack.terms.key_as_typed(pool.counter)].start
    return max(0, int(start)) if start.lstrip("+-").isdecimal() else pool.second_wind


def _pool_odds(hack: Hack, pool: Pool) -> dict[str, Any]:
    start, means = pool_start(hack, pool), rolls_until_empty(pool)
    after = [
        {
            "mean": round(sum(size * chance for size, chance in sizes.items()), 4),
            "sizes": {str(size): round(chance, 4) for size, chance in sizes.items()},
        }
        for sizes in pool_sizes(pool, start)
    ]
    shown = range(1, min(_LARGEST_POOL, max(POOL_STARTS, start)) + 1)
    return {"start": start, "rolls_until_out": {str(n): round(means[n], 4) for n in shown}, "after_each_roll": after}


def all_odds(hack: Hack) -> dict[str, Any]:
    """What `odds --json` prints, with fractions still to be written out. A rule that the hack lacks has no key."""
    rules, mechanics = Rules.of(hack), hack.settings.mechanics
    odds: dict[str, Any] = {"check": {f"d{die}": check_odds(rules, die) for die in DICE}}
    if rules.has_position:
        shifts = {"good": 1, "standard": 0, "bad": -1}
        odds["position"] = {k: {f"d{d}": check_odds(rules, stepped(d, n)) for d in DICE} for k, n in shifts.items()}
    pairs = combinations_with_replacement(reversed(DICE), 2)
    odds["help"] = {f"d{one}+d{other}": check_odds(rules, one, other) for one, other in pairs}
    if spent := {hack.printed(key): part.die for key, part in hack.settings.dice.items() if not part.steps}:
        odds["grit"] = {name: check_odds(rules, sides(die)) for name, die in spent.items()}
    if rules.has_push:
        odds["push"] = {f"d{die}": decay(rules, die)[0] for die in DICE}
        odds["push_on_fail"] = {f"d{die}": decay(rules, die, FAIL)[0] for die in DICE}
    odds["item_uses"] = {f"d{die}": item_uses(rules, die) for die in DICE if rules.items}
    if rules.loot:
        counts = {die: Counter(map(mechanics.loot_for, range(1, die + 1))) for die in DICE}
        odds["loot"] = {f"d{d}": {text: Fraction(counts[d][text], d) for text in counts[DICE[-1]]} for d in DICE}
    odds["decay"] = {f"d{die}": decay(rules, die) for die in DICE}
    if rules.pool:
        odds["pool"] = _pool_odds(hack, rules.pool)
    return odds


def success_of(odds: Odds) -> Fraction:
    return odds[OUTCOMES[SUCCESS]]
