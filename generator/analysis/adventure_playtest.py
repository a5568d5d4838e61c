"""Plays an adventure many times, and says how hard it is."""

import random
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple, TypedDict

from generator.analysis.table_policy import Evening, Player, party_of
from generator.game.records import Game
from generator.game.rules import Rules
from generator.hack.model import Hack
from generator.seeds import Stream

_PLACES = 3
SHARES = ("someone_vulnerable", "everyone_vulnerable", "countdown_half_way", "countdown_runs_out")


class Figures(NamedTuple):
    """Means over many evenings. Those in SHARES are shares of the evenings."""

    checks: float  # a character
    fewest_checks: float  # by whoever rolls least
    breaths: float
    harm: float  # a character
    someone_vulnerable: float
    everyone_vulnerable: float
    countdown_half_way: float
    countdown_runs_out: float


class SceneFigures(TypedDict):
    """Checks and Harm are for one character, in this scene. The countdown is where it stands afterwards."""

    scene: str
    checks: float
    breaths: float
    harm: float
    countdown: float


def play_evenings(game: Game, hack: Hack, seed: str, count: int) -> Iterator[Evening]:
    rules, scenes = Rules.of(hack), game.mission.scenes if game.mission else ()
    dice = random.Random(Stream(seed, "evenings").below(2**62))
    for _ in range(count):
        evening = Evening(rules, [Player(character, rules) for character in party_of(game)], dice.random)
        evening.play(scenes)
        yield evening


def figures_of_one(evening: Evening, boxes: int) -> Figures:
    players = evening.players
    return Figures(
        checks=fmean(player.checks for player in players),
        fewest_checks=min(player.checks for player in players),
        breaths=evening.breaths,
        harm=fmean(player.harm for player in players),
        someone_vulnerable=any(player.is_vulnerable for player in players),
        everyone_vulnerable=all(player.is_vulnerable for player in players),
        countdown_half_way=0 < boxes <= 2 * evening.countdown,
        countdown_runs_out=0 < boxes <= evening.countdown,
    )


def mean_figures(figures: Iterable[Figures]) -> Figures:
    return Figures(*(round(fmean(column), _PLACES) for column in zip(*figures, strict=True)))


def _boxes(game: Game) -> int:
    return game.mission.countdown.length if game.mission else 0


def expected_figures(game: Game, hack: Hack, seed: str, evenings: int) -> Figures:
    """The game must have a party and an adventure."""
    return mean_figures(figures_of_one(each, _boxes(game)) for each in play_evenings(game, hack, seed, evenings))


def playtest_adventure(game: Game, hack: Hack, seed: str, evenings: int) -> tuple[Figures, list[SceneFigures]]:
    """The whole evening's figures, and each scene's. A fork's two ways count as one scene."""
    scenes, size = game.mission.scenes if game.mission else (), len(party_of(game))
    whole, totals = [], [[0, 0, 0, 0] for _ in scenes]
    for evening in play_evenings(game, hack, seed, evenings):
        whole.append(figures_of_one(evening, _boxes(game)))
        for total, tally in zip(totals, evening.tallies, strict=True):
            total[:] = [so_far + more for so_far, more in zip(total, tally, strict=True)]
    by_scene: list[SceneFigures] = []
    for scene, before, after in zip(scenes, [[0, 0, 0, 0], *totals], totals, strict=False):
        checks, breaths, harm, _ = ((end - start) / evenings for start, end in zip(before, after, strict=True))
        by_scene.append(
            SceneFigures(
                scene=scene.id,
                checks=round(checks / size, _PLACES),
                breaths=round(breaths, _PLACES),
                harm=round(harm / size, _PLACES),
                countdown=round(after[-1] / evenings, _PLACES),
            )
        )
    return mean_figures(whole), by_scene
