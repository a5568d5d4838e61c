"""How many of their adventure sentences two packets share."""

import re
import statistics
from itertools import combinations

from generator.actions.games import WHOLE_GAME, open_game
from generator.actions.request import Choices, Request
from generator.bundled import DEFAULT_GAME, GAMES
from generator.errors import Report
from generator.game.finishing import texts_of
from generator.game.records import Mission
from generator.hack.load import load_hack
from generator.rolling.roller import gist

PACKETS = 240


def sentences_of(mission: Mission) -> set[str]:
    """With people and places blanked, so that a new name does not make a new sentence."""
    pieces = (piece for text in texts_of(mission) for piece in re.split(r"(?<=[.!?”]) ", gist(text)))
    return {piece for piece in pieces if piece[-1:] in ".!?”" and " " in piece}


def main() -> None:
    hack = load_hack(GAMES / DEFAULT_GAME, Report())
    games = [open_game(Request(Choices(seed=f"variety-{n}")), WHOLE_GAME, hack).game for n in range(PACKETS)]
    missions = [game.mission for game in games if game.mission]
    shares: dict[str, list[float]] = {"Different missions": [], "The same mission": [], "The same plot": []}
    for (one, its), (other, theirs) in combinations([(each, sentences_of(each)) for each in missions], 2):
        share = len(its & theirs) / min(len(its), len(theirs))
        shares["The same mission" if one.mission == other.mission else "Different missions"].append(share)
        shares["The same plot"] += [share] * (one.plot == other.plot)
    print("\n| Two packets of | Pairs | Median shared | Mean |\n|---|---|---|---|")
    for name, found in shares.items():
        print(f"| {name} | {len(found):,} | {statistics.median(found):.1%} | {statistics.mean(found):.1%} |")


if __name__ == "__main__":
    main()
