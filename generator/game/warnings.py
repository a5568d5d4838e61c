"""Content warnings, worked out from the text that a game really holds."""

from generator.game.finishing import texts_of
from generator.game.records import Game
from generator.hack.model import Hack
from generator.tables.model import folded


def content_warnings(game: Game, hack: Hack) -> list[str]:
    """The hack's words for each subject in the game, then any warning that someone typed in words of their own."""
    listed: list[str] = []
    if game.mission:
        listed += game.mission.warnings
        listed += [warning for scene in game.mission.every_scene for warning in scene.warnings]
    subjects = {folded(tag): subject for tag, subject in hack.settings.warnings.items()}
    present = {*map(folded, listed), *(tag for text in texts_of(game) for tag in text.origin.tags)}
    known = [subject.text or tag for tag, subject in subjects.items() if tag in present]
    typed = [warning for warning in dict.fromkeys(listed) if folded(warning) not in subjects]
    return [*known, *typed]
