"""Which of a plot's scenes an adventure has, and what the plot writes for each."""

from generator.game.drafts import SceneDraft
from generator.game.limits import MAX_HOURS
from generator.game.text import Id
from generator.hack.content import Plot, PlotScene, SceneText
from generator.rolling.adventures.plots import allows_scene, scenes_in_play
from generator.rolling.adventures.scopes import AdventureScope, SceneScope
from generator.rolling.adventures.script import FORK
from generator.rolling.adventures.written import written_fields
from generator.rolling.people import give_ids


def _match_to_plot(scenes: list[SceneDraft], plot: Plot, adventure: AdventureScope) -> None:
    """Scenes typed without ids are the plot's scenes in order, ending on its finale."""
    lengths = (scenes_in_play(plot, hours, adventure.roller) for hours in range(1, MAX_HOURS + 1))
    *before, finale = next((each for each in lengths if len(each) >= len(scenes)), plot.scenes)
    for scene, key in zip(scenes[:-1], before, strict=False):
        scene.id = Id(key)
    scenes[-1].id = Id(finale)


def _add_fork(scene: SceneDraft, written: PlotScene | None, adventure: AdventureScope) -> None:
    # Only a scene that is still to be written gets one, so a fork that someone has deleted stays deleted.
    is_new = scene.goal is None and scene.minutes is None
    if written and written.fork and is_new and allows_scene(written.fork, adventure.roller):
        scene.fork = scene.fork or SceneDraft()
    if written and written.fork and scene.fork and scene.fork.id is None:
        scene.fork.id = Id(f"{scene.id}{FORK}")


def outline_scenes(adventure: AdventureScope) -> None:
    """Makes a blank record for each scene of a game this long."""
    mission, plot = adventure.record, adventure.plot
    if plot and not mission.scenes:
        mission.scenes = [SceneDraft(id=Id(key)) for key in scenes_in_play(plot, adventure.hours, adventure.roller)]
    elif plot and mission.scenes and not any(scene.id for scene in mission.scenes):
        _match_to_plot(mission.scenes, plot, adventure)
    for scene in mission.scenes or []:
        _add_fork(scene, plot.scenes.get(scene.id or "") if plot else None, adventure)
    give_ids(mission.every_scene, "scene")


# `through` may also come from the scene's place, so places.py declares it.
SCENE_TEXT = written_fields(
    SceneScope, [name for name in SceneText.model_fields if name != "through"], SceneScope.written
)
held = SCENE_TEXT["held"]
quiet = SCENE_TEXT["quiet"]
no_rest = SCENE_TEXT["no_rest"]
without = SCENE_TEXT["without"]
