"""How adventures play by the table policy.

python -m benchmarks.play [--shape story|site]     every length and party size, and the range of the plots
python -m benchmarks.play [--hack NAME] PLOT...    only these plots, for someone who is writing them
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from generator.analysis.adventure_playtest import SHARES, Figures, expected_figures, mean_figures
from generator.analysis.bands import BANDS, outside, roll_plot
from generator.errors import Report
from generator.game.records import Game
from generator.hack.layers import find_folder
from generator.hack.load import load_hack
from generator.hack.model import Hack

SEEDS = 1_000
SEEDS_OTHERWISE = 200  # for other lengths and party sizes
SEEDS_A_PLOT = 12
EVENINGS = 10
PARTIES = (3, 4, 6)

Shape = Literal["story", "site"]


def _row(name: str, figures: Figures, flag: bool = True) -> str:
    missed = {name for name, _, _ in outside(figures, BANDS)} if flag else set()
    cells = []
    for field, value in figures._asdict().items():
        cells.append((f"{value:.0%}" if field in SHARES else f"{value:.1f}") + (" (!)" if field in missed else ""))
    return f"| {name} | {' | '.join(cells)} |"


def _heading(first: str) -> str:
    names = [name.replace("_", " ") for name in Figures._fields]
    return f"\n| {first} | {' | '.join(names)} |\n|{'---|' * (1 + len(names))}"


def _play(
    hack: Hack, plot: str | None, seeds: int, players: int, hours: int = 4, shape: Shape | None = None
) -> list[tuple[Game, Figures]]:
    games = {str(seed): roll_plot(hack, plot, str(seed), players, hours, shape) for seed in range(seeds)}
    evenings = EVENINGS * (3 if plot else 1)
    return [(game, expected_figures(game, hack, seed, evenings)) for seed, game in games.items()]


def _shares_of_ways(games: Sequence[Game]) -> str:
    scenes = [scene for game in games if game.mission for scene in game.mission.every_scene]
    skills = Counter(way.skill for scene in scenes for beat in scene.beats for way in beat.ways)
    return "Ways: " + ", ".join(f"{skill} {count / skills.total():.0%}" for skill, count in skills.most_common())


def show_plots(hack: Hack, plots: Sequence[str]) -> None:
    print(_heading("Plot, players"))
    for plot in plots:
        for players in PARTIES:
            played = _play(hack, plot, SEEDS_A_PLOT, players)
            print(_row(f"{plot}, {players}", mean_figures(figures for _, figures in played)))
        print(_shares_of_ways([game for game, _ in played]))


def show_all(hack: Hack, shape: Shape) -> None:
    by_plot: dict[str, list[Figures]] = defaultdict(list)
    print(_heading(f"Four hours of a {shape}"))
    for players in PARTIES:
        played = _play(hack, None, SEEDS, players, shape=shape)
        print(_row(f"{players} players", mean_figures(figures for _, figures in played)))
        for game, figures in played:
            by_plot[game.mission.plot if game.mission else ""].append(figures)
    means = {plot: mean_figures(figures) for plot, figures in by_plot.items()}
    for name, pick in (("Lowest plot", min), ("Highest plot", max)):
        print(_row(name, Figures(*map(pick, zip(*means.values(), strict=True))), flag=False))
    print(_heading("Otherwise"))
    for players, hours in [(1, 4), (2, 4), (8, 4), *((4, hours) for hours in (1, 2, 3, 5, 6))]:
        others = _play(hack, None, SEEDS_OTHERWISE, players, hours, shape)
        print(_row(f"{players} for {hours} h", mean_figures(figures for _, figures in others), flag=False))
    print(f"\n{_shares_of_ways([game for game, _ in played])}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("plots", nargs="*")
    parser.add_argument("--hack", default="breathless")
    parser.add_argument("--shape", choices=get_args(Shape))
    arguments = parser.parse_args()
    hack = load_hack(find_folder(arguments.hack, Path.cwd()), Report())
    if arguments.plots:
        show_plots(hack, arguments.plots)
    else:
        for shape in [arguments.shape] if arguments.shape else get_args(Shape):
            show_all(hack, shape)


if __name__ == "__main__":
    main()
