"""Lays out a plot's scenes, and gives each a location of its own."""

from collections.abc import Iterator, Sequence

from generator.game.records import MAX_HOURS, Mission, Scene
from generator.hack.content import Beat, Plot
from generator.rolling.characters import give_ids
from generator.rolling.plots import FORK, beats_in_play
from generator.rolling.roller import Roller
from generator.tables.model import folded


def with_paths(mission: Mission) -> Iterator[tuple[Scene, str]]:
    for n, scene in enumerate(mission.scenes, 1):
        yield scene, f"mission.scenes.{n}"
        if scene.fork:
            yield scene.fork, f"mission.scenes.{n}.or"


def _match_to_beats(mission: Mission, plot: Plot, roller: Roller) -> None:
    """Scenes typed without ids are the plot's scenes in order, ending on its finale."""
    lengths = (beats_in_play(plot, hours, roller) for hours in range(1, MAX_HOURS + 1))
    *keys, last = next((beats for beats in lengths if len(beats) >= len(mission.scenes)), plot.scenes)
    for scene, key in zip(mission.scenes[:-1], keys, strict=False):
        scene.fill(id=key)
    mission.scenes[-1].fill(id=last)


def outline(mission: Mission, plot: Plot | None, roller: Roller) -> dict[str, Beat]:
    """Settles which scenes there are, and returns each one's beat by id."""
    beats = dict(plot.scenes) if plot else {}
    if plot and not mission.scenes:
        mission.scenes = [Scene(id=key) for key in beats_in_play(plot, mission.hours, roller)]
    elif plot and not any(scene.id for scene in mission.scenes):
        _match_to_beats(mission, plot, roller)
    for scene in mission.scenes:
        fork = beats[scene.id].fork if scene.id in beats else None
        if fork and roller.allows(fork.tags):
            beats[scene.id + FORK] = fork
            # A fork that the user has deleted from a written scene stays deleted.
            if scene.lacks("goal"):
                scene.fill(fork=Scene(id=scene.id + FORK))
    give_ids(mission.every_scene, "scene")
    for scene in mission.every_scene:
        if beat := beats.get(scene.id):
            scene.fill(returns_to=next((key for key in beat.at if key in beats), ""))
    return beats


def _distinct(options: list[list[str]], taken: set[str]) -> list[str]:
    """One option from each list, as early in it as can be, and all different if that is possible."""
    owners: dict[str, int] = {}

    def claim(index: int, tried: set[str]) -> bool:
        for option in sorted(options[index], key=lambda option: option in owners):
            if option not in tried:
                tried.add(option)
                if option not in owners or claim(owners[option], tried):
                    owners[option] = index
                    return True
        return False

    for index in range(len(options)):
        claim(index, set(taken))
    chosen = {index: option for option, index in owners.items()}
    return [chosen.get(index, each[0]) for index, each in enumerate(options)]


def fill_locations(mission: Mission, beats: dict[str, Beat], roller: Roller, wished: Sequence[str]) -> None:
    table = roller.source("locations")
    anywhere = list(dict.fromkeys(row.text for row in table.rows if roller.allows(row.tags))) or [table.rows[0].text]

    def suited(scene: Scene) -> list[str]:
        rows = [table.find(name) for name in beats[scene.id].at] if scene.id in beats else []
        return [row.text for row in rows if row and row.text in anywhere]

    def unplaced() -> list[tuple[Scene, str]]:
        return [(scene, path) for scene, path in with_paths(mission) if not (scene.location or scene.returns_to)]

    for location in wished:
        # The first scene that suits it; failing that, one from the middle, which asks least of its place.
        if free := [scene for scene, _ in unplaced()]:
            next((scene for scene in free if location in suited(scene)), free[len(free) // 2]).location = location
    todo = unplaced()
    options = [roller.stream(f"{path}.location").shuffled(suited(scene) or anywhere[:200]) for scene, path in todo]
    taken = {row.text for scene in mission.every_scene if (row := table.find(scene.location))}
    for (scene, path), location in zip(todo, _distinct(options, taken), strict=True):
        scene.location = roller.expander().expand(location, roller.stream(f"{path}.location"))
    by_id = {folded(scene.id): scene for scene in mission.every_scene}
    for scene in mission.every_scene:
        scene.fill(location=by_id[folded(scene.returns_to)].location if folded(scene.returns_to) in by_id else "")
