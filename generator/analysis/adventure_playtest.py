"""Plays an adventure many times, and says how hard it is."""

import random
from collections.abc import Iterable, Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple, TypedDict

from generator.analysis.stakes import Stakes
from generator.analysis.table_policy import Evening, Player
from generator.game.records import Game
from generator.hack.model import Hack
from generator.seeds import Stream

_PLACES = 3
_FIGURES_KEPT = 16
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


def play_evenings(stakes: Stakes, seed: str, count: int) -> Iterator[Evening]:
    dice = random.Random(Stream(seed, "evenings").below(2**62))
    for _ in range(count):
        evening = Evening(stakes.rules, [Player(member) for member in stakes.party], dice.random)
        evening.play(stakes.scenes)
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


def expected_figures(game: Game, hack: Hack, seed: str, evenings: int) -> Figures:
    """The game must have a party and an adventure."""
    return _figures_for(Stakes.of(game, hack), seed, evenings)


@lru_cache(_FIGURES_KEPT)  # most edits change only words
def _figures_for(stakes: Stakes, seed: str, evenings: int) -> Figures:
    return mean_figures(figures_of_one(each, stakes.countdown) for each in play_evenings(stakes, seed, evenings))


def playtest_adventure(game: Game, hack: Hack, seed: str, evenings: int) -> tuple[Figures, list[SceneFigures]]:
    """The whole evening's figures, and each scene's. A fork's two ways count as one scene."""
    stakes = Stakes.of(game, hack)
    scenes, size = game.mission.scenes if game.mission else (), len(stakes.party)
    whole, totals = [], [[0, 0, 0, 0] for _ in scenes]
    for evening in play_evenings(stakes, seed, evenings):
        whole.append(figures_of_one(evening, stakes.countdown))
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
