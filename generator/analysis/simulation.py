"""One simulated game. The dice follow the rules; every choice follows a policy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.game.records import Character
from generator.game.rules import FAIL, LARGEST, PARTIAL, SMALLEST, SUCCESS, Item, Rules, pool_after, sides, stepped
from generator.hack.model import Hack

# How often a Consequence hurts, and the most Harm that a failure deals. A partial success hurts half as often, for 1.
HARSHNESS = {"none": (0.0, 1), "gentle": (0.25, 1), "standard": (0.4, 2), "brutal": (0.6, 3)}
REST_CLEARS = 2


@dataclass(frozen=True)
class Policy:
    rounds: int = 12  # in each, every character makes one Check
    breath_at: int = 4  # Catch Your Breath when the Skill that is needed has worn down to this die; 0 for never
    grit_at: int = 4  # spend Grit in place of this die or a smaller one; 0 for never
    push_on: int = FAIL  # push this outcome or a worse one; -1 for never
    harshness: str = "standard"
    best_skill: float = 0.4  # the share of Checks in which a player finds a use for their best die
    good: float = 0.2
    bad: float = 0.2
    helped: float = 0.1
    loot_every: int = 4  # rounds
    rests: int = 0
    exertion: float = 0.3  # the share of Checks that roll the pool


class Pregen(NamedTuple):
    skills: list[int]
    grit: int
    loot: int
    boxes: int
    items: list[Item]
    lasting: int  # the best die among Items that never wear
    pool: int
    picks: tuple[str, ...]

    @classmethod
    def of(cls, character: Character, hack: Hack, rules: Rules) -> "Pregen":
        pool = hack.printed(hack.terms.key_as_typed(rules.pool.counter)) if rules.pool else ""
        return cls(
            list(map(sides, character.skills.values())),
            sides(character.dice.get(rules.grit, "d0")),
            sides(character.dice.get(rules.loot, "d0")),
            next(iter(character.tracks.values()), 0),
            [Item(sides(item.die)) for item in character.items if not item.lasting],
            max((sides(item.die) for item in character.items if item.lasting), default=0),
            character.counters.get(pool, 0),
            tuple(character.picks.values()),
        )


class Player:
    __slots__ = ("breaths", "grit", "harm", "has_wind", "items", "loot", "outcomes", "pool", "pregen", "skills")

    def __init__(self, pregen: Pregen) -> None:
        self.pregen, self.items, self.pool, self.has_wind = pregen, pregen.items[:], pregen.pool, True
        self.harm = self.breaths = 0
        self.outcomes = [0, 0, 0]
        self.reset()

    def reset(self) -> None:
        self.skills, self.grit, self.loot = self.pregen.skills[:], self.pregen.grit, self.pregen.loot


@dataclass
class Table:
    rules: Rules
    policy: Policy
    random: Callable[[], float]
    slots: int  # for Items
    _outcomes: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self._outcomes = [self.rules.outcome(roll) for roll in range(LARGEST + 1)]
        self._hurts, self._most = HARSHNESS[self.policy.harshness]

    def is_vulnerable(self, player: Player) -> bool:
        return 0 < player.pregen.boxes <= player.harm or (self.rules.pool is not None and not player.pool)

    def _use(self, player: Player, item: Item, roll: int) -> None:
        player.items.remove(item)
        if left := self.rules.after_use(item, roll):
            player.items.append(left)

    def _suffer(self, player: Player, outcome: int) -> None:
        random = self.random
        if random() >= (self._hurts if outcome == FAIL else self._hurts / 2):
            return
        harm = 1 + int(random() * self._most) if outcome == FAIL else 1
        if harm > 1 and player.pool:
            self._resize_pool(player, player.pool - 1)
        if self.rules.items == "aid" and outcome == FAIL and (player.items or player.pregen.lasting):
            harm -= 1
            if not player.pregen.lasting:
                self._use(player, item := max(player.items), 1 + int(random() * item.die))
        player.harm = min(player.pregen.boxes, player.harm + harm)

    def _resize_pool(self, player: Player, size: int) -> None:
        if not size and player.has_wind and self.rules.pool:
            size, player.has_wind = self.rules.pool.second_wind, False
        player.pool = size

    def exert(self, player: Player) -> int:
        """Rolls the pool, and gives what it adds to the Check."""
        assert self.rules.pool
        die, needed = sides(self.rules.pool.die), self.rules.pool.success
        successes = sum(1 + int(self.random() * die) >= needed for _ in range(player.pool))
        self._resize_pool(player, pool_after(player.pool, successes))
        return successes

    def _catch_breath(self, player: Player) -> None:
        player.reset()
        player.breaths += 1
        player.pool += self.rules.pool.short_rest if self.rules.pool else 0
        self._suffer(player, PARTIAL)

    def check(self, player: Player, party: Sequence[Player]) -> int:
        rules, policy, random, skills = self.rules, self.policy, self.random, player.skills
        skill = skills.index(max(skills)) if random() < policy.best_skill else int(random() * len(skills))
        if skills[skill] <= policy.breath_at and skills[skill] < player.pregen.skills[skill]:
            self._catch_breath(player)
            skills = player.skills
        die, item, wears = skills[skill], None, True
        if die <= policy.grit_at and player.grit > die:
            die, player.grit, wears = player.grit, 0, False
        elif rules.items == "instead" and die == SMALLEST and (player.items or player.pregen.lasting):
            item = max(player.items) if not player.pregen.lasting else None
            die, wears = item.die if item else player.pregen.lasting, False
        shift = 0
        if rules.has_position:
            luck = random()
            shift = 1 if luck < policy.good else -1 if luck >= 1 - policy.bad else 0
            die = stepped(die, shift) if shift else die
        roll = 1 + int(random() * die)
        pushed = rules.has_push and wears and self._outcomes[roll] <= policy.push_on
        if pushed:
            roll = max(roll, 1 + int(random() * die))
        if wears:
            skills[skill] = rules.after_check(skills[skill], pushed)
        elif item:
            self._use(player, item, roll)
        helper = party[party.index(player) - 1] if random() < policy.helped and len(party) > 1 else None
        if helper and skill < len(helper.skills):
            roll = max(roll, 1 + int(random() * stepped(helper.skills[skill], shift)))
            helper.skills[skill] = rules.after_check(helper.skills[skill], False)
        if player.pool and random() < policy.exertion:
            roll = min(LARGEST, roll + self.exert(player))
        outcome = self._outcomes[roll]
        player.outcomes[outcome] += 1
        if outcome != SUCCESS:
            self._suffer(player, outcome)
            if helper:
                self._suffer(helper, outcome)
        return outcome

    def _search(self, player: Player) -> None:
        roll = 1 + int(self.random() * player.loot)
        player.loot, found = stepped(player.loot, -1), self.rules.finds[roll - 1]
        if found and len(player.items) < self.slots:
            player.items.append(Item(found))
        elif self._outcomes[roll] == FAIL:
            self._suffer(player, PARTIAL)

    def _rest(self, player: Player) -> None:
        player.reset()
        player.harm = max(0, player.harm - REST_CLEARS)
        player.pool += self.rules.pool.long_rest if self.rules.pool else 0

    def play(self, party: Sequence[Player]) -> list[int]:
        """Returns the party's Harm after each round."""
        policy, harm = self.policy, []
        rests = {policy.rounds * n // (policy.rests + 1) for n in range(1, policy.rests + 1)}
        for number in range(1, policy.rounds + 1):
            searches = policy.loot_every and number % policy.loot_every == 0
            for player in party:
                self.check(player, party)
                if searches and player.loot:
                    self._search(player)
            for player in party if number in rests else ():
                self._rest(player)
            harm.append(sum([player.harm for player in party]))
        return harm
