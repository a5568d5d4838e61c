"""Plays one evening of an adventure by a fixed policy, which docs/numbers.md sets out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.analysis.stakes import BeatStakes, Member, SceneStakes
from generator.game.rules import FAIL, PARTIAL, SMALLEST, SUCCESS, Rules, stepped

STEPS_DOWN_BEFORE_A_BREATH = 3  # for each character, on average
HARM_WORTH_GRIT = 2
Random = Callable[[], float]  # from 0 up to 1


class _Option(NamedTuple):
    """One character taking one way through a beat."""

    die: int  # after Position
    player: "Player"
    skill: str
    steps: int
    harm: int


class Player:
    def __init__(self, member: Member) -> None:
        self.fresh = dict(member.skills)
        self.grit_die = member.grit_die
        self.boxes = member.boxes
        self.checks = 0
        self.harm = 0
        self.catch_breath()

    def catch_breath(self) -> None:
        self.skills = dict(self.fresh)
        self.has_grit = self.grit_die > 0

    def skill_for(self, name: str) -> str:
        """Where the game has no such Skill, the table settles on one of those that it has."""
        if name in self.skills:
            return name
        return list(self.skills)[sum(map(ord, name)) % len(self.skills)]

    @property
    def is_vulnerable(self) -> bool:
        return 0 < self.boxes <= self.harm


class Tally(NamedTuple):
    """How things stand at the end of a scene. Checks and Harm are the whole party's."""

    checks: int
    breaths: int
    harm: int
    countdown: int


@dataclass
class Evening:
    rules: Rules
    players: list[Player]
    random: Random
    breaths: int = 0
    countdown: int = 0
    tallies: list[Tally] = field(default_factory=list)
    _steps_down: int = 0
    _has_casualty: bool = False

    def play(self, scenes: Sequence[SceneStakes]) -> None:
        for scene in scenes:
            way = scene.fork if scene.fork and self.random() < 0.5 else scene
            problems_lost = self._play_scene(way)
            if scene is not scenes[-1]:
                self.countdown += problems_lost
            checks, harm = sum(each.checks for each in self.players), sum(each.harm for each in self.players)
            self.tallies.append(Tally(checks, self.breaths, harm, self.countdown))

    def _play_scene(self, scene: SceneStakes) -> int:
        """Returns how many of its problems were lost. A story's scene has one, and a zone one for each control."""
        routes = scene.routes
        route = routes[int(self.random() * len(routes))] if routes else ""
        problems_lost = 0
        for beat in scene.beats:
            if beat.route in ("", route):
                self._breathe_if_worn()
                is_passed = self._everyone_rolls(beat) if beat.is_for_everyone else self._the_best_rolls(beat)
                if beat.is_problem and not is_passed:
                    problems_lost += 1
        return problems_lost

    def _breathe_if_worn(self) -> None:
        if self._steps_down >= STEPS_DOWN_BEFORE_A_BREATH * len(self.players):
            for player in self.players:
                player.catch_breath()
            self._steps_down = 0
            self.breaths += 1
            self.countdown += 1

    def _best_option(self, player: Player, beat: BeatStakes) -> _Option:
        """The way with the largest die, and then the least Harm."""
        best = None
        for name, steps, harm in beat.checks:
            skill = player.skill_for(name)
            die = stepped(player.skills[skill], steps)
            if best is None or (die, -harm) > (best.die, -best.harm):
                best = _Option(die, player, skill, steps, harm)
        assert best
        return best

    def _everyone_rolls(self, beat: BeatStakes) -> bool:
        """It is passed if at least half of them do not fail."""
        passes = sum(self._check(self._best_option(player, beat)) != FAIL for player in self.players)
        return 2 * passes >= len(self.players)

    def _the_best_rolls(self, beat: BeatStakes) -> bool:
        successes = 0
        for _ in range(beat.most_tries):
            options = (self._best_option(player, beat) for player in self.players)
            successes += self._check(max(options, key=lambda each: (each.die, -each.player.checks))) != FAIL
            if successes >= beat.successes:
                return True
        return False

    def _throw(self, die: int) -> int:
        return self.rules.outcome(1 + int(self.random() * die))

    def _check(self, option: _Option) -> int:
        player = option.player
        player.checks += 1
        if option.die == SMALLEST and option.harm >= HARM_WORTH_GRIT and player.has_grit:
            player.has_grit = False
            outcome = self._throw(stepped(player.grit_die, option.steps))
        else:
            outcome = self._roll_skill(option)
        if outcome != SUCCESS:
            player.harm += max(0, option.harm - (outcome == PARTIAL))
        if player.is_vulnerable and not self._has_casualty:
            self._has_casualty = True
            self.countdown += 1
        return outcome

    def _roll_skill(self, option: _Option) -> int:
        outcome = self._throw(option.die)
        is_pushed = self.rules.has_push and outcome != SUCCESS
        if is_pushed:
            outcome = max(outcome, self._throw(option.die))
        before = option.player.skills[option.skill]
        option.player.skills[option.skill] = after = self.rules.after_check(before, is_pushed)
        self._steps_down += after < before
        return outcome
