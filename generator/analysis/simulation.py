"""One simulated game. The dice follow the rules; every choice follows a policy.

A die is its number of sides, and 0 is no die. A roll is `1 + int(random() * die)`, because a playtest makes millions
of them and `randint` is several times slower.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from generator.analysis.amounts import Amounts
from generator.game.records import Character
from generator.game.rules import FAIL, LARGEST, PARTIAL, SMALLEST, SUCCESS, Item, Rules, pool_after, sides, stepped
from generator.hack.model import Hack


class Harshness(NamedTuple):
    """How a GM deals with a failure. A partial success hurts half as often, and for the least Harm."""

    chance_of_harm: float
    reach: float  # how far up the game's range of Harm a failure can go: 0.5 of "1–3" is 2


HARSHNESS = {
    "none": Harshness(0.0, 0),
    "gentle": Harshness(0.25, 0),
    "standard": Harshness(0.4, 0.5),
    "brutal": Harshness(0.6, 1),
}
NEVER_PUSH = FAIL - 1  # no outcome is this bad


@dataclass(frozen=True)
class Policy:
    """The choices that the players and the GM make, which the rules leave open."""

    rounds: int = 12  # in each, every character makes one Check
    breath_at: int = 4  # Catch Your Breath when the Skill that is needed has worn down to this die; 0 for never
    grit_at: int = 4  # spend Grit in place of this die or a smaller one; 0 for never
    push_on: int = FAIL  # push this outcome or a worse one; or NEVER_PUSH
    harshness: str = "standard"  # a key of HARSHNESS
    best_skill: float = 0.4  # the share of Checks in which a player finds a use for their best die
    good: float = 0.2  # the share of Checks made in Good Position
    bad: float = 0.2  # and in Bad Position
    helped: float = 0.1  # the share of Checks that have a helper
    loot_every: int = 4  # rounds between searches; 0 for none
    rests: int = 0  # Safe Rests in a game, evenly spaced
    exertion: float = 0.3  # the share of Checks that roll the pool


class Pregen(NamedTuple):
    """The numbers on a character's sheet at the start of a game."""

    skills: Sequence[int]
    grit: int
    loot: int
    harm_boxes: int
    items: Sequence[Item]  # those that wear out
    lasting_item: int  # the best die among those that never do
    pool: int  # how many dice
    picks: tuple[str, ...]  # such as the character's Kit
    lasting_slots: int = 0  # how many are filled by Items that never wear out

    @classmethod
    def of(cls, character: Character, hack: Hack, rules: Rules) -> "Pregen":
        pool_name = hack.printed(hack.terms.key_as_typed(rules.pool.counter)) if rules.pool else ""
        return cls(
            skills=[sides(die) for die in character.skills.values()],
            grit=sides(character.dice.get(rules.grit, "d0")),
            loot=sides(character.dice.get(rules.loot, "d0")),
            harm_boxes=next(iter(character.tracks.values()), 0),  # Harm is a game's first track
            items=[Item(sides(item.die), takes=item.takes) for item in character.items if not item.lasting],
            lasting_item=max((sides(item.die) for item in character.items if item.lasting), default=0),
            lasting_slots=sum(item.takes for item in character.items if item.lasting),
            pool=character.counters.get(pool_name, 0),
            picks=tuple(character.picks.values()),
        )


class Player:
    """A character in the course of one game."""

    __slots__ = (
        "breaths",
        "grit",
        "harm",
        "has_med_kit",
        "has_second_wind",
        "items",
        "loot",
        "outcome_counts",
        "pool",
        "pregen",
        "skills",
    )

    def __init__(self, pregen: Pregen) -> None:
        self.pregen = pregen
        self.items = list(pregen.items)
        self.pool = pregen.pool
        self.has_second_wind = True
        self.has_med_kit = False
        self.harm = 0
        self.breaths = 0  # how many times they have caught their breath
        self.outcome_counts = [0, 0, 0]  # indexed by FAIL, PARTIAL and SUCCESS
        self.restore_dice()

    def restore_dice(self) -> None:
        self.skills = list(self.pregen.skills)
        self.grit = self.pregen.grit
        self.loot = self.pregen.loot


class Simulator:
    """Plays games under one hack's rules and one policy. `random` gives numbers from 0 up to 1."""

    def __init__(
        self, rules: Rules, amounts: Amounts, policy: Policy, random: Callable[[], float], item_slots: int
    ) -> None:
        self.rules = rules
        self.amounts = amounts
        self.policy = policy
        self.random = random
        self.item_slots = item_slots
        self._chance_of_harm, reach = HARSHNESS[policy.harshness]
        self._sizes_of_harm = 1 + math.ceil((amounts.most_harm - amounts.least_harm) * reach)
        # The rules are asked the same few questions in every Check, so their answers are kept.
        self._outcome_by_roll = [rules.outcome(roll) for roll in range(LARGEST + 1)]
        self._after_check = cache(rules.after_check)
        self._stepped = cache(stepped)

    def play(self, party: Sequence[Player]) -> list[int]:
        """Plays a whole game, and returns the party's total Harm after each round."""
        policy = self.policy
        rest_rounds = {policy.rounds * rest // (policy.rests + 1) for rest in range(1, policy.rests + 1)}
        if self.amounts.med_kit and not self.amounts.med_kit_rolls:  # none can be found, so they must be carried in
            for player in party:
                player.has_med_kit = True
        harm_by_round = []
        for round_number in range(1, policy.rounds + 1):
            is_time_to_search = policy.loot_every and round_number % policy.loot_every == 0
            for player in party:
                self.check(player, party)
                if is_time_to_search and player.loot:
                    self._search(player)
            if round_number in rest_rounds:
                for player in party:
                    self._rest(player)
            harm_by_round.append(sum([player.harm for player in party]))
        return harm_by_round

    def is_vulnerable(self, player: Player) -> bool:
        """Whether a character has filled their Harm boxes, or has run out of dice in a game with a pool."""
        return 0 < player.pregen.harm_boxes <= player.harm or (self.rules.pool is not None and not player.pool)

    def check(self, player: Player, party: Sequence[Player]) -> int:
        """Makes one Check and deals out its Consequences. Returns FAIL, PARTIAL or SUCCESS."""
        policy, random = self.policy, self.random
        skill = self._choose_skill(player)
        position = self._choose_position() if self.rules.has_position else 0
        roll = self._roll_best_option(player, skill, position)

        helper = None
        if random() < policy.helped and len(party) > 1:
            helper = party[party.index(player) - 1]  # the player in the seat before
            if skill < len(helper.skills):
                roll = max(roll, self._roll_to_help(helper, skill, position))
        if player.pool and random() < policy.exertion:
            roll = min(LARGEST, roll + self.exert(player))

        outcome = self._outcome_by_roll[roll]
        player.outcome_counts[outcome] += 1
        if outcome != SUCCESS:
            self._suffer_consequence(player, outcome)
            if helper:
                self._suffer_consequence(helper, outcome)
        return outcome

    def _choose_skill(self, player: Player) -> int:
        """The index of the Skill that a Check needs. If it has worn too low, the player catches their breath first."""
        skills = player.skills
        if self.random() < self.policy.best_skill:
            skill = skills.index(max(skills))
        else:
            skill = int(self.random() * len(skills))
        if skills[skill] <= self.policy.breath_at and skills[skill] < player.pregen.skills[skill]:
            self._catch_breath(player)
        return skill

    def _choose_position(self) -> int:
        """The steps by which Position changes the die: 1 for Good, 0 for Standard and -1 for Bad."""
        luck = self.random()
        if luck < self.policy.good:
            return 1
        return -1 if luck >= 1 - self.policy.bad else 0

    def _roll_best_option(self, player: Player, skill: int, position: int) -> int:
        """Rolls the Skill, or Grit or an Item in place of a weak one, and wears down whichever was rolled."""
        rules = self.rules
        die = player.skills[skill]
        if die <= self.policy.grit_at and player.grit > die:
            roll = self._roll_in_position(player.grit, position)
            player.grit = 0
            return roll
        if die == SMALLEST and rules.items == "instead":
            if player.pregen.lasting_item:
                return self._roll_in_position(player.pregen.lasting_item, position)
            if player.items:
                item = max(player.items)
                roll = self._roll_in_position(item.die, position)
                self.wear_item(player, item, roll)
                return roll
        roll = self._roll_in_position(die, position)
        is_pushed = rules.has_push and self._outcome_by_roll[roll] <= self.policy.push_on
        if is_pushed:
            roll = max(roll, self._roll_in_position(die, position))
        player.skills[skill] = self._after_check(die, is_pushed)
        return roll

    def _roll_in_position(self, die: int, position: int) -> int:
        if position:
            die = self._stepped(die, position)
        return 1 + int(self.random() * die)

    def _roll_to_help(self, helper: Player, skill: int, position: int) -> int:
        die = helper.skills[skill]
        helper.skills[skill] = self._after_check(die, False)
        return self._roll_in_position(die, position)

    def wear_item(self, player: Player, item: Item, roll: int) -> None:
        """Replaces an Item with what is left of it, if anything, after it has rolled `roll`."""
        player.items.remove(item)
        if worn := self.rules.after_use(item, roll):
            player.items.append(worn)

    def exert(self, player: Player) -> int:
        """Rolls the player's pool, and returns what it adds to the Check."""
        assert self.rules.pool
        die, needed = sides(self.rules.pool.die), self.rules.pool.success
        successes = sum(1 + int(self.random() * die) >= needed for _ in range(player.pool))
        self._resize_pool(player, pool_after(player.pool, successes))
        return successes

    def _resize_pool(self, player: Player, size: int) -> None:
        """Sets the pool's size. The first time that it empties, a second wind refills it."""
        if size == 0 and player.has_second_wind and self.rules.pool:
            size = self.rules.pool.second_wind
            player.has_second_wind = False
        player.pool = size

    def _suffer_consequence(self, player: Player, outcome: int) -> None:
        """Deals the Harm, if any, that follows a failure or a partial success."""
        chance = self._chance_of_harm if outcome == FAIL else self._chance_of_harm / 2
        if self.random() >= chance:
            return
        harm = self._harm_from_failure(player) if outcome == FAIL else self.amounts.least_harm
        player.harm = min(player.pregen.harm_boxes, player.harm + harm)
        if player.has_med_kit:
            self._use_med_kit_if_needed(player)

    def _use_med_kit_if_needed(self, player: Player) -> None:
        """A player keeps it until none of it would be wasted, or their boxes are full."""
        if player.harm >= min(self.amounts.med_kit, player.pregen.harm_boxes):
            player.harm = max(0, player.harm - self.amounts.med_kit)
            player.has_med_kit = False

    def _harm_from_failure(self, player: Player) -> int:
        """Rolls a failure's Harm. A heavy blow also costs a die from the pool, and an Item may take 1 off it."""
        harm = self.amounts.least_harm + int(self.random() * self._sizes_of_harm)
        if harm > 1 and player.pool:
            self._resize_pool(player, player.pool - 1)
        if self.rules.items != "aid" or not harm:
            return harm
        if player.pregen.lasting_item:
            return harm - 1
        if player.items:
            item = max(player.items)
            self.wear_item(player, item, 1 + int(self.random() * item.die))
            return harm - 1
        return harm

    def _catch_breath(self, player: Player) -> None:
        player.restore_dice()
        player.breaths += 1
        if self.rules.pool:
            player.pool += self.rules.pool.short_rest
        self._suffer_consequence(player, PARTIAL)  # the trouble that a pause brings

    def _search(self, player: Player) -> None:
        """Rolls the Loot die, and keeps the find if a slot is free."""
        roll = 1 + int(self.random() * player.loot)
        player.loot = self.rules.after_search(player.loot)
        found_die = self.rules.finds[roll - 1]
        slots_filled = player.pregen.lasting_slots + sum(item.takes for item in player.items)
        has_room = slots_filled < self.item_slots
        wants_med_kit = not player.has_med_kit and (player.harm or not (found_die and has_room))
        if wants_med_kit and roll in self.amounts.med_kit_rolls:
            player.has_med_kit = True
            self._use_med_kit_if_needed(player)
        elif found_die and has_room:
            player.items.append(Item(found_die))
        elif self._outcome_by_roll[roll] == FAIL:
            self._suffer_consequence(player, PARTIAL)

    def _rest(self, player: Player) -> None:
        player.restore_dice()
        player.harm = max(0, player.harm - self.amounts.rest)
        if self.rules.pool:
            player.pool += self.rules.pool.long_rest
