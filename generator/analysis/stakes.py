"""All of a game that bears on its dice, without its words. Two games with equal stakes play alike."""

from typing import NamedTuple, Self

from generator.game.records import Beat, Character, Game, Scene
from generator.game.rules import Rules, sides
from generator.hack.model import Hack

_STEPS_FOR_POSITION = {"good": 1, "standard": 0, "bad": -1}


class Member(NamedTuple):
    """One of the party. A die is its number of sides, and 0 is no die."""

    skills: tuple[tuple[str, int], ...]
    grit_die: int
    boxes: int


class Check(NamedTuple):
    """One way through a beat."""

    skill: str
    steps: int  # by which Position changes the die
    harm: int


class BeatStakes(NamedTuple):
    checks: tuple[Check, ...]
    route: str  # empty if every party meets it
    is_problem: bool
    is_for_everyone: bool
    successes: int
    most_tries: int


class SceneStakes(NamedTuple):
    routes: tuple[str, ...]
    beats: tuple[BeatStakes, ...]
    fork: "SceneStakes | None"


class Stakes(NamedTuple):
    rules: Rules
    party: tuple[Member, ...]
    scenes: tuple[SceneStakes, ...]
    countdown: int  # how many boxes it has

    @classmethod
    def of(cls, game: Game, hack: Hack) -> Self:
        rules, mission = Rules.of(hack), game.mission
        party = tuple(_member(character, rules) for character in _party_of(game))
        scenes = tuple(_scene(scene, rules) for scene in mission.scenes) if mission else ()
        return cls(rules, party, scenes, mission.countdown.length if mission else 0)


def _party_of(game: Game) -> tuple[Character, ...]:
    """Someone who plays alone has the replacement for company."""
    company = game.mission.replacement if game.mission and len(game.characters) == 1 else None
    return (*game.characters, company) if company else game.characters


def _member(character: Character, rules: Rules) -> Member:
    return Member(
        skills=tuple((name, sides(die)) for name, die in character.skills.items()),
        grit_die=sides(character.dice[rules.grit]) if rules.grit in character.dice else 0,
        boxes=next(iter(character.tracks.values()), 0),
    )


def _scene(scene: Scene, rules: Rules) -> SceneStakes:
    beats = tuple(_beat(beat, rules) for beat in scene.beats if beat.ways)
    return SceneStakes(tuple(scene.route_names), beats, _scene(scene.fork, rules) if scene.fork else None)


def _beat(beat: Beat, rules: Rules) -> BeatStakes:
    checks = tuple(
        Check(way.skill, _STEPS_FOR_POSITION[way.position] if rules.has_position else 0, way.harm) for way in beat.ways
    )
    return BeatStakes(checks, beat.route, beat.kind == "problem", beat.who == "all", beat.successes, beat.most_tries)
