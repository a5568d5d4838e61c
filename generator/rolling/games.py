"""Completes a game: its characters, then its adventure."""

from collections.abc import Sequence

from generator.game.records import Game
from generator.rolling.characters import fill_characters
from generator.rolling.fixing import apply_settings
from generator.rolling.missions import fill_mission
from generator.rolling.roller import Roller


def fill_game(game: Game, roller: Roller, settings: Sequence[tuple[str, str]] = (), as_party: bool = True) -> Game:
    locations = apply_settings(game, settings, roller)
    fill_characters(game.characters, roller, as_party)
    if game.mission:
        fill_mission(game.mission, game.characters, roller, locations)
    return game
