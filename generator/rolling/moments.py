"""Gives each character a moment in the adventure."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.dice import LADDER
from generator.game.records import Character, Mission, Moment, Scene
from generator.hack.content import Plot
from generator.rolling.characters import draw_leaning
from generator.rolling.roller import Roller, gist
from generator.tables.model import folded

MOMENTS_A_SCENE = 2
_PLOT_LEAN = 80  # times in a hundred that the plot's moment is taken, which leaves a reroll something else to find
_OCCUPATION_LEAN = 75


def _best_skills(character: Character) -> list[str]:
    rated = {name: LADDER.index(die) for name, die in character.skills.items() if die in LADDER}
    return [name for name, rank in rated.items() if rank == min(rated.values())]


def _written_for(who: Character, scene: Scene, plot: Plot, path: str, roller: Roller) -> Iterator[str]:
    """What the plot has in this scene for the character's best Skill."""
    expander = roller.expander(pc=who.id, here=scene.id, spot=f"{scene.id}.spot")
    expander.is_live = lambda name: name in plot.ids or roller.hack.is_game_word(name)
    for approach, line in plot.scenes[scene.id].spotlights.items() if scene.id in plot.scenes else ():
        if roller.hack.skill_for(approach) in _best_skills(who) and roller.allows(line.tags):
            yield expander.expand(line.text, roller.stream(f"{path}.text"))


def _place(moment: Moment, who: Character, path: str, mission: Mission, roller: Roller) -> None:
    """In a scene that is sure to be played, or in none."""
    load = Counter(other.scene for other in mission.moments)
    sure = [scene for scene in mission.scenes if not scene.fork and scene.id != mission.schedule.cut]
    free = [scene for scene in sure if load[scene.id] < MOMENTS_A_SCENE and "spotlight" not in scene.without]
    plot = roller.hack.plots.get(folded(mission.plot))
    if not (plot and any(beat.spotlights for beat in plot.scenes.values())):
        early = [scene.id for scene in reversed(free) if scene is not mission.scenes[-1]]
        moment.fill(scene=min(early, key=lambda key: load[key], default=""))
    # A rolled moment knows nothing of its scene, so beside written ones it is left for the GM to place.
    elif roller.stream(f"{path}.text").chance(_PLOT_LEAN):
        taken = {gist(other.text) for other in mission.moments}
        for scene in free:
            for text in _written_for(who, scene, plot, path, roller):
                if moment.lacks("text") and gist(text) not in taken:
                    moment.fill(scene=scene.id, text=text)


def fill_moments(mission: Mission, party: Sequence[Character], roller: Roller) -> None:
    if not party or not (mission.moments or mission.lacks("moments")):
        return
    have, by_id = {moment.who for moment in mission.moments}, {character.id: character for character in party}
    mission.moments = [*mission.moments, *(Moment(who=key) for key in by_id if key not in have)]
    for n, moment in enumerate(mission.moments, 1):
        who, path = by_id.get(moment.who), f"mission.moments.{n}"
        if who and moment.lacks("text") and moment.lacks("scene"):
            _place(moment, who, path, mission, roller)
        if who and moment.lacks("text"):
            table, taken = roller.source("moments"), [other.text for other in mission.moments]
            drawn = draw_leaning(roller, who, table, _OCCUPATION_LEAN, f"{path}.text", taken, pc=who.id)
            moment.fill(text=drawn.text, shows=drawn.column("shows"))
