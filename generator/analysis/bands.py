"""What a good four-hour evening measures, and a check of a designer's plots against that."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from generator.analysis.adventure_playtest import Figures, expected_figures, mean_figures
from generator.errors import InputError, Report, where_of
from generator.game.drafts import CharacterDraft, GameDraft, MissionDraft
from generator.game.finishing import finish
from generator.game.limits import DEFAULT_HOURS, DEFAULT_PLAYERS
from generator.game.records import Game
from generator.game.text import Id, Seed
from generator.hack.model import Hack
from generator.rolling.games import game_scope
from generator.rolling.roller import Roller
from generator.rolling.settings import fill_game


class Band(NamedTuple):
    low: float
    high: float
    what: str
    too_low: str = ""  # how to mend that
    too_high: str = ""


_MORE_ROLLS = "give its scenes more beats, or more that say `who: all`"
_FEWER_ROLLS = "give its scenes fewer beats that say `who: all`"
_MORE_HARM, _LESS_HARM = "raise the Harm of some ways", "lower the Harm of some ways"
_NO_LIMIT = float("inf")

# By the name of a figure, at standard danger, for three to six players.
BANDS = {
    "checks": Band(9, 16, "Checks a character"),
    "fewest_checks": Band(7, _NO_LIMIT, "Checks for whoever rolls least"),
    "breaths": Band(2, 4, "stops for breath"),
    "someone_vulnerable": Band(0.35, 0.7, "of games end with someone Vulnerable"),
    "everyone_vulnerable": Band(0, 0.15, "of games end with everyone Vulnerable"),
    "countdown_half_way": Band(0.8, 1, "of countdowns reach half way"),
    "countdown_runs_out": Band(0.1, 0.35, "of countdowns run out"),
}
# One plot may well be gentler or harder than the rest. Past these, it is far outside.
WIDE_BANDS = {
    "checks": Band(7, 19, BANDS["checks"].what, _MORE_ROLLS, _FEWER_ROLLS),
    "breaths": Band(1, 5, BANDS["breaths"].what, _MORE_ROLLS, _FEWER_ROLLS),
    "someone_vulnerable": Band(0.15, 0.88, BANDS["someone_vulnerable"].what, _MORE_HARM, _LESS_HARM),
    "everyone_vulnerable": Band(0, 0.3, BANDS["everyone_vulnerable"].what, too_high=_LESS_HARM),
    "countdown_runs_out": Band(0, 0.6, BANDS["countdown_runs_out"].what, too_high="make its problems easier to win"),
}
_GAMES_A_PLOT = 4
_EVENINGS_A_GAME = 40


def outside(figures: Figures, bands: Mapping[str, Band]) -> Iterator[tuple[str, float, Band]]:
    for name, band in bands.items():
        value = getattr(figures, name)
        if not band.low <= value <= band.high:
            yield name, value, band


def roll_plot(
    hack: Hack,
    plot: str | None,
    seed: str,
    players: int,
    hours: int = DEFAULT_HOURS,
    shape: Literal["story", "site"] | None = None,
) -> Game:
    """With no `plot`, whichever the seed gives."""
    mission = MissionDraft(hours=hours, plot=Id(plot) if plot else None, shape=shape)
    draft = GameDraft(characters=[CharacterDraft() for _ in range(players)], mission=mission)
    fill_game(game_scope(draft, Roller(hack, Seed(seed))))
    return finish(draft)


def _figures_of_plot(hack: Hack, plot: str) -> Figures:
    games = {str(n): roll_plot(hack, plot, str(n), DEFAULT_PLAYERS) for n in range(_GAMES_A_PLOT)}
    return mean_figures(expected_figures(game, hack, seed, _EVENINGS_A_GAME) for seed, game in games.items())


def _worded(value: float, band: Band) -> str:
    return f"{value:.0%}" if band.what.startswith("of ") else f"{value:.2g}"


def check_plots(hack: Hack, report: Report) -> None:
    """Warns of each of the hack's own plots that plays far outside the bands."""
    has_harm = bool(hack.settings.own_tracks)
    for key, plot in hack.plots.items():
        where = where_of(plot.mission)
        if not where or where.source.name not in hack.layers[-1].files:
            continue
        try:
            figures = _figures_of_plot(hack, key)
        except InputError as error:
            report.errors += error.problems
            continue
        for name, value, band in outside(figures, WIDE_BANDS):
            if has_harm or not name.endswith("vulnerable"):
                usual = f"{_worded(BANDS[name].low, band)} to {_worded(BANDS[name].high, band)}"
                cause = f"in four hours of `{key}`, {_worded(value, band)} {band.what}, where {usual} plays well"
                report.warn(cause, band.too_low if value < band.low else band.too_high, plot.mission)
