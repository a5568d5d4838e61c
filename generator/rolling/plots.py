"""Chooses the truth behind a mission, and writes its text for one game."""

from collections.abc import Sequence
from typing import Any

from generator.errors import refusal, suggest
from generator.game.records import Mission
from generator.hack.content import ANY, Beat, Plot
from generator.hack.lint import PREMISE
from generator.hack.model import texts_in
from generator.rolling.roller import Roller
from generator.seeds import Stream
from generator.tables.expand import Expander, Value
from generator.tables.model import Row, folded
from generator.tables.references import parse, references
from generator.yaml.conform import shaped

FORK = "-or"  # ends the id of a fork's other way


def beats_in_play(plot: Plot, hours: int, roller: Roller) -> dict[str, Beat]:
    """The scenes of a game this long. One that is ruled out gives its time to the next spare scene."""
    optional = sorted((key for key, beat in plot.scenes.items() if beat.hours > 1), key=lambda k: plot.scenes[k].hours)
    room = sum(plot.scenes[key].hours <= hours for key in optional)
    chosen = [key for key in optional if roller.allows(plot.scenes[key].tags)][:room]
    return {key: beat for key, beat in plot.scenes.items() if beat.hours == 1 or key in chosen}


def fixed_tags(plot: Plot) -> list[str]:
    return [*plot.tags, *(tag for beat in plot.scenes.values() if beat.hours == 1 for tag in beat.tags)]


def usable_plots(row: Row | None, roller: Roller) -> dict[str, Plot]:
    return {key: plot for key, plot in roller.hack.plots_for(row).items() if roller.allows(fixed_tags(plot))}


def _choose_mission(mission: Mission, roller: Roller) -> Row | None:
    table = roller.source("missions")
    if not mission.lacks("mission"):
        if not (row := table.find(str(mission.mission))) and mission.lacks("scenes"):
            raise refusal(f"there is no mission {mission.mission}", f"give a roll of {table.die}")
        return row
    plot = roller.hack.plots.get(folded(mission.plot))
    if plot and folded(plot.mission) != ANY:
        return table.find(plot.mission)
    return roller.draw(table, roller.stream("mission.mission"), (), lambda row: bool(usable_plots(row, roller))).row


def _is_written_by_hand(mission: Mission) -> bool:
    return bool(mission.truth or any(scene.goal for scene in mission.scenes))


def choose_plot(mission: Mission, roller: Roller, locations: Sequence[str]) -> Plot | None:
    """Settles the mission and its plot. An adventure that the hack knows nothing of has no plot to draw on."""
    plots = roller.hack.plots
    if folded(mission.plot) not in plots and _is_written_by_hand(mission):
        return None
    if mission.plot and folded(mission.plot) not in plots:
        raise refusal(f"there is no plot `{mission.plot}`", suggest(mission.plot, plots), mission.plot)
    row = _choose_mission(mission, roller)
    if row:
        premise = roller.expander().expand(row.text, roller.stream("mission.premise"))
        mission.fill(mission=row.rolls[0], premise=premise, art=row.columns.get("art"))
    if mission.lacks("plot"):
        if not (usable := usable_plots(row, roller)):
            clash = sorted(roller.avoid & {t for plot in roller.hack.plots_for(row).values() for t in fixed_tags(plot)})
            cause = f"every plot for mission {mission.mission} has something you avoid: {', '.join(clash)}"
            raise refusal(cause, "choose another mission, or avoid less")

        def fit(key: str) -> int:
            beats = beats_in_play(usable[key], mission.hours, roller).values()
            return sum(any(folded(name) in map(folded, beat.at) for beat in beats) for name in locations)

        mission.plot = max(roller.stream("mission.plot").shuffled(usable), key=fit)
    return plots[folded(mission.plot)]


def _expanded(value: Any, expander: Expander, stream: Stream) -> Any:
    if isinstance(value, dict):
        return {key: _expanded(item, expander, stream) for key, item in value.items()}
    if isinstance(value, list):
        return [_expanded(item, expander, stream) for item in value]
    return expander.expand(value, stream) if isinstance(value, str) else value


def written_out(plot: Plot, mission: Mission, roller: Roller) -> Plot:
    """The plot with its dice and tables rolled. Its people, things and places stay references."""
    ids = set(plot.ids)
    expander, stream = roller.expander(), roller.stream("mission.text")
    expander.is_live = lambda name: name in ids or roller.hack.is_game_word(name)
    expander.named[PREMISE] = Value({"": list(parse(mission.premise))})
    # A value may be used before the line that names it.
    for reference in [each for text in texts_in(plot) if " as " in text for each in references(text) if each.alias]:
        expander.expand(str(reference), stream)
    data = plot.data()
    scenes = data.pop("scenes")
    data = _expanded(data, expander, stream)

    def scene(key: str, beat: dict[str, Any]) -> dict[str, Any]:
        beat.pop("spotlights", None)  # written out when it is known whose they are
        fork = {"or": scene(key + FORK, beat.pop("or"))} if beat.get("or") else {}
        expander.renames = {"here": key, "spot": f"{key}.spot"}
        return {**_expanded(beat, expander, stream), **fork}

    return shaped(Plot, {**data, "scenes": {key: scene(key, beat) for key, beat in scenes.items()}})
