"""Keeps a saved game sound when its party or its length changes."""

from generator.errors import refusal
from generator.game.records import Character, Mission, Scene
from generator.rolling.characters import give_ids, neighbours
from generator.rolling.plots import beats_in_play
from generator.rolling.roller import Roller
from generator.saves.file import Save
from generator.saves.parts import Steps, parts_of
from generator.tables.model import folded


def edited_paths(save: Save, within: Steps) -> list[str]:
    return [part.path for part in parts_of(save.game.data()) if part.is_within(within) and save.is_edited(part)]


def seat(save: Save, count: int) -> None:
    """Adds characters up to this many. A file's characters are never dropped."""
    have = len(save.game.characters)
    if count < have:
        raise refusal(f"the file has {have} characters, not {count}", "delete some from it, or leave the number out")
    save.game.characters = [*save.game.characters, *(Character() for _ in range(count - have))]


def forget_the_absent(save: Save) -> None:
    """Drops rolled bonds to those who no longer sit alongside, and the moments of those who have left."""
    party, mission = save.game.characters, save.game.mission
    give_ids(party, "pc")
    for n, character in enumerate(party):
        stale = [
            bond
            for place, bond in enumerate(character.bonds, 1)
            if bond.other not in neighbours(party, n) and not edited_paths(save, ("characters", n + 1, "bonds", place))
        ]
        if stale:
            character.bonds = [bond for bond in character.bonds if bond not in stale]
            if not character.bonds:
                character.forget("bonds")
    if mission and mission.moments:
        ids = {character.id for character in party}
        mission.moments = [
            moment
            for n, moment in enumerate(mission.moments, 1)
            if moment.who in ids or edited_paths(save, ("mission", "moments", n))
        ]
        if not mission.moments:
            mission.forget("moments")


def retime(save: Save, mission: Mission, hours: int, roller: Roller, force: bool) -> None:
    """Gives a saved adventure the scenes and schedule of a game this long."""
    if mission.scenes and hours != mission.hours:
        if plot := roller.hack.plots.get(folded(mission.plot)):
            wanted = beats_in_play(plot, hours, roller)
            dropped = [n for n, scene in enumerate(mission.scenes, 1) if scene.id in plot.scenes.keys() - wanted.keys()]
            lost = [path for n in dropped for path in edited_paths(save, ("mission", "scenes", n))]
            if lost and not force:
                raise refusal(f"a {hours}-hour game drops a scene that you edited: {lost[0]}", "add --force to drop it")
            scenes = [scene for n, scene in enumerate(mission.scenes, 1) if n not in dropped]
            for n, key in enumerate(wanted):
                if all(scene.id != key for scene in scenes):
                    scenes.insert(min(n, len(scenes) - 1), Scene(id=key))
            mission.scenes = scenes
        for scene in mission.every_scene:
            scene.forget("minutes")
        mission.forget("schedule")
    mission.hours = hours
