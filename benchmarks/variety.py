"""How many of their adventure sentences two packets share."""

import re
import statistics
from collections.abc import Callable, Sequence
from itertools import combinations

from generator.actions.games import WHOLE_GAME, open_game
from generator.actions.request import Choices, Request
from generator.bundled import DEFAULT_GAME, GAMES
from generator.errors import Report
from generator.game.finishing import texts_of
from generator.game.records import Mission
from generator.hack.load import load_hack
from generator.hack.model import Hack
from generator.rolling.roller import gist

PACKETS = 240
SITES_OF_ONE_KIND = 12  # for each of twenty pairs of a mission and a location


def sentences_of(mission: Mission) -> set[str]:
    """With people and places blanked, so that a new name does not make a new sentence."""
    pieces = (piece for text in texts_of(mission) for piece in re.split(r"(?<=[.!?”]) ", gist(text)))
    return {piece for piece in pieces if piece[-1:] in ".!?”" and " " in piece}


def roll(hack: Hack, seed: str, **settings: str) -> Mission:
    request = Request(Choices(seed=seed), settings=tuple(settings.items()))
    mission = open_game(request, WHOLE_GAME, hack).game.mission
    assert mission
    return mission


def show(name: str, missions: Sequence[Mission], is_a_pair: Callable[[Mission, Mission], bool]) -> None:
    shares = [
        len(its & theirs) / min(len(its), len(theirs))
        for (one, its), (other, theirs) in combinations([(each, sentences_of(each)) for each in missions], 2)
        if is_a_pair(one, other)
    ]
    print(f"| {name} | {len(shares):,} | {statistics.median(shares):.1%} | {statistics.mean(shares):.1%} |")


def _place(mission: Mission) -> tuple[int, str]:
    return mission.mission, mission.site.location if mission.site else ""


def main() -> None:
    hack = load_hack(GAMES / DEFAULT_GAME, Report())
    print("\n| Two packets | Pairs | Median shared | Mean |\n|---|---|---|---|")
    stories = [roll(hack, f"variety-{n}", shape="story") for n in range(PACKETS)]
    show("Stories of different missions", stories, lambda one, other: one.mission != other.mission)
    show("Stories of one mission", stories, lambda one, other: one.mission == other.mission)
    show("Stories of one plot", stories, lambda one, other: one.plot == other.plot)
    sites = [roll(hack, f"variety-{n}", shape="site") for n in range(PACKETS)]
    show("Sites of different missions", sites, lambda one, other: one.mission != other.mission)
    show("Sites of one mission", sites, lambda one, other: one.mission == other.mission)
    missions = hack.table("missions").rows
    alike = [
        roll(hack, f"variety-{row.key}-{n}", shape="site", location=row.text, mission=str(index % len(missions) + 1))
        for index, row in enumerate(hack.table("locations").rows)
        for n in range(SITES_OF_ONE_KIND)
    ]
    show("Sites of one mission and location", alike, lambda one, other: _place(one) == _place(other))


if __name__ == "__main__":
    main()
