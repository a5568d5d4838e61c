"""Tells the GM in a line how hard the evening should be, by playing the adventure with this party."""

from generator.analysis.adventure_playtest import expected_figures
from generator.game.records import Game
from generator.game.wording import Wording

_EVENINGS = 200
_SEED = "forecast"  # the same game always prints the same line
_OUT_OF = 10


def describe_difficulty(game: Game, wording: Wording) -> str:
    """Without a party whose Skills all have dice, it says only whether the danger is unusual."""
    assert game.mission
    sentences = []
    if game.mission.danger != "standard":
        sentences.append(wording.label(f"danger_{game.mission.danger}"))
    if game.characters and all(member.skills and all(member.skills.values()) for member in game.characters):
        figures = expected_figures(game, wording.hack, _SEED, _EVENINGS)
        sentences.append(wording.label("forecast_checks", n=round(figures.checks)))
        sentences.append(_describe_breaths(round(figures.breaths), wording))
        sentences.append(_describe_chance("forecast_vulnerable", figures.someone_vulnerable, wording))
        if game.mission.countdown.length:
            label = "forecast_noise" if game.mission.site else "forecast_countdown"
            sentences.append(_describe_chance(label, figures.countdown_runs_out, wording))
    return " ".join(filter(None, sentences))


def _describe_breaths(breaths: int, wording: Wording) -> str:
    return wording.label("forecast_breaths" if breaths > 1 else "forecast_few_breaths", n=breaths)


def _describe_chance(label: str, share: float, wording: Wording) -> str:
    games = round(share * _OUT_OF)
    return wording.label(label, often=wording.label("forecast_often" if games else "forecast_seldom", n=games))
