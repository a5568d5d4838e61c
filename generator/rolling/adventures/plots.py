"""The heart of an adventure: its mission, and the plot that is the truth behind it."""

from generator.errors import refusal, suggest
from generator.game.text import SET, Id, Origin
from generator.hack.content import ANY, Plot, PlotScene, PlotText
from generator.hack.tagged_lines import subjects_of_plot, subjects_of_scene
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.script import as_text
from generator.rolling.adventures.written import WRITTEN, written_fields
from generator.rolling.chosen import chosen_text
from generator.rolling.fields import rolled
from generator.rolling.roller import Roller
from generator.rolling.slots import Traits
from generator.tables.model import Row, folded


def allows_scene(scene: PlotScene, roller: Roller) -> bool:
    return not roller.avoid or roller.avoid.isdisjoint(subjects_of_scene(scene, roller.hack))


def avoided_in(plot: Plot, roller: Roller) -> frozenset[str]:
    """The avoided subjects that no game of this plot can do without."""
    return roller.avoid & subjects_of_plot(plot, roller.hack) if roller.avoid else frozenset()


def usable_plots(row: Row | None, roller: Roller) -> dict[str, Plot]:
    return {key: plot for key, plot in roller.hack.plots_for(row).items() if not avoided_in(plot, roller)}


def scenes_in_play(plot: Plot, hours: int, roller: Roller) -> dict[str, PlotScene]:
    """The scenes of a game this long. One that is ruled out gives its time to the next spare scene."""
    optional = sorted(
        (key for key, scene in plot.scenes.items() if scene.hours > 1), key=lambda k: plot.scenes[k].hours
    )
    room = sum(plot.scenes[key].hours <= hours for key in optional)
    chosen = [key for key in optional if allows_scene(plot.scenes[key], roller)][:room]
    return {key: scene for key, scene in plot.scenes.items() if scene.hours == 1 or key in chosen}


@rolled(AdventureScope, Traits(is_fixed=True))
def hours(adventure: AdventureScope) -> None:
    adventure.record.hours = adventure.hours


@rolled(AdventureScope, Traits(is_fixed=True))
def danger(adventure: AdventureScope) -> None:
    adventure.record.danger = "standard"


@rolled(AdventureScope)
def cover(adventure: AdventureScope) -> None:
    adventure.record.cover = adventure.roller.drawing_seed(adventure.path_of("cover"))


def _check_plot_name(adventure: AdventureScope) -> None:
    named = adventure.record.plot
    if named and not adventure.plot:
        raise refusal(f"there is no plot `{named}`", suggest(named, adventure.hack.plots), named)


@rolled(AdventureScope, Traits(is_headline=True))
def mission(adventure: AdventureScope) -> None:
    if adventure.is_written_by_hand:
        return
    _check_plot_name(adventure)
    roller, table = adventure.roller, adventure.hack.table(adventure.roller.sources.missions)
    if adventure.plot and folded(adventure.plot.mission) != ANY:
        row = table.find(adventure.plot.mission)
    else:
        row = roller.draw(table, adventure.stream("mission"), suits=lambda row: bool(usable_plots(row, roller))).row
    adventure.record.mission = row.rolls[0] if row else None


@mission.set_with()
def _set_mission(adventure: AdventureScope, key: str, value: str) -> bool:
    table = adventure.hack.table(adventure.roller.sources.missions)
    row = table.find(value)
    if not row:
        names = [row.id for row in table.rows if row.id]
        raise refusal(f"there is no mission `{value}`", f"give a roll of {table.die}, or {suggest(value, names)}")
    if adventure.record.mission is None:
        adventure.record.mission = row.rolls[0]
        adventure.record.origins["mission"] = Origin(SET)
    return adventure.record.mission in row.rolls


@rolled(AdventureScope, WRITTEN)
def premise(adventure: AdventureScope) -> None:
    roller = adventure.roller
    if row := adventure.mission_row:
        origin = Origin(f"{folded(roller.sources.missions)}/{row.rolls[0]}", row.tags)
        adventure.record.premise = roller.write_out(row.text, origin, roller.expander(), adventure.stream("premise"))


@rolled(AdventureScope, WRITTEN)
def art(adventure: AdventureScope) -> None:
    row = adventure.mission_row
    adventure.record.art = Id(row.columns["art"]) if row and row.columns.get("art") else None


def _count_wishes_met(plot: Plot, adventure: AdventureScope) -> int:
    scenes = scenes_in_play(plot, adventure.hours, adventure.roller).values()
    suited = {folded(location) for scene in scenes for location in scene.at}
    return sum(folded(location) in suited for location in adventure.wished_locations)


@rolled(AdventureScope, Traits(tops_up=True))
def plot(adventure: AdventureScope) -> None:
    record, roller, row = adventure.record, adventure.roller, adventure.mission_row
    if adventure.is_written_by_hand:
        return
    _check_plot_name(adventure)
    if row is None and record.mission is not None and record.scenes is None:
        die = adventure.hack.table(roller.sources.missions).die
        raise refusal(f"there is no mission {record.mission}", f"give a roll of {die}")
    if record.plot:
        return
    usable = usable_plots(row, roller)
    if not usable:
        clashes = {tag for each in adventure.hack.plots_for(row).values() for tag in avoided_in(each, roller)}
        cause = f"every plot for mission {record.mission} has something you avoid: {', '.join(sorted(clashes))}"
        raise refusal(cause, "choose another mission, or avoid less")
    keys = adventure.stream("plot").shuffled(usable)
    record.plot = Id(max(keys, key=lambda key: _count_wishes_met(usable[key], adventure)))


@plot.set_with()
def _set_plot(adventure: AdventureScope, key: str, value: str) -> bool:
    hack = adventure.hack
    keys = [key for row in hack.table(adventure.roller.sources.missions).rows for key in hack.plots_for(row)]
    if folded(value) not in keys:
        raise refusal(f"there is no plot `{value}`", suggest(value, keys, 40))
    if adventure.record.plot is None:
        adventure.record.plot = Id(folded(value))
        adventure.record.origins["plot"] = Origin(SET)
    return adventure.record.plot == folded(value)


def check_plot_fits_mission(adventure: AdventureScope) -> None:
    """For when both have been given, and the story is still to be written."""
    record = adventure.record
    if adventure.plot and record.mission and record.truth is None:
        plots = adventure.hack.plots_for(adventure.mission_row)
        if folded(record.plot or "") not in plots:
            cause = f"mission {record.mission} has no plot `{record.plot}`"
            adventure.roller.report.error(cause, suggest(record.plot or "", plots), record.plot)


@rolled(AdventureScope)
def title(adventure: AdventureScope) -> None:
    if script := adventure.script():
        adventure.record.title = as_text(adventure.stream("title").choice(script.titles))


@title.set_with()
def _set_title(adventure: AdventureScope, key: str, value: str) -> bool:
    wanted = chosen_text(value, adventure.roller)
    adventure.record.title = adventure.record.title or wanted
    return adventure.record.title == wanted


@rolled(AdventureScope, WRITTEN)
def warnings(adventure: AdventureScope) -> None:
    """The subjects of the story as a whole. Each line carries its own as well."""
    if adventure.plot:
        adventure.record.warnings = list(adventure.plot.tags) or None


def _script_for(adventure: AdventureScope, name: str) -> Plot | None:
    return adventure.script(adventure.path_of(name))


STORY = written_fields(AdventureScope, [name for name in PlotText.model_fields if name != "countdown"], _script_for)
