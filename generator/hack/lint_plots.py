"""Checks the keys by which a plot's people, things, scenes and handouts refer to each other."""

import re

from generator.errors import Report, suggest, where_of
from generator.hack.content import PC, BeatText, Plot, PlotScene
from generator.hack.lint_handouts import check_handouts
from generator.hack.model import Hack, texts_in
from generator.tables.grammar import PARTS_FIX
from generator.tables.lint import references_in
from generator.tables.model import folded
from generator.tables.references import Reference, place_of

_ONE_WORD = re.compile(r"[\w-]+")


def _check_ids(plot: Plot, report: Report) -> None:
    ids = plot.ids
    for key in ids:
        if ids.count(key) > 1 or not _ONE_WORD.fullmatch(key):
            report.error(f"`{key}` cannot name this", "use one word that nothing else in the plot has", plot.mission)


def check_ways(beat: BeatText, report: Report) -> None:
    for way in beat.ways:
        if not way.rstrip(". ").endswith("}") or "${check " not in way:
            report.error("a way must end in a check", "write it like: Force the door ${check force standard 1}", way)


def _check_story(plot: Plot, hack: Hack, report: Report) -> None:
    if plot.shape == "site" and plot.scenes:
        report.error("a site has no written scenes", "write what it is for under `objectives:`", plot.mission)
    if plot.reveal and plot.reveal not in plot.fixed_scenes:
        fix = f"name a scene with no `hours`: {', '.join(plot.fixed_scenes)}"
        report.error(f"`{plot.reveal}` is not a scene that every game has", fix, plot.reveal)
    steps = plot.countdown.steps
    for step in steps if any(step.effect for step in steps) else ():
        if not step.effect:
            report.error("other steps have an `effect`, and this has none", "give it one", step.text)
    threats = hack.tables.get(folded(hack.settings.sources.threats))
    for name in plot.threats:
        where = where_of(name)
        # A hack may replace the table that its parent's plots name.
        if threats and not threats.find(name) and where and where.source.name in hack.layers[-1].files:
            report.error(f"there is no threat `{name}`", suggest(name, [row.text for row in threats.rows]), name)


def _check_scene_keys(scene: PlotScene, plot: Plot, report: Report) -> None:
    for name, known in ((scene.who, plot.cast), (scene.handout, plot.handouts)):
        if name and name not in known:
            report.error(f"this plot has no `{name}`", suggest(name, known), name)
    scene_ids = [*plot.scenes, *(f"{key}-or" for key, each in plot.scenes.items() if each.fork)]
    named = [(each.scene, scene_ids) for each in scene.earlier]
    named += [(key, [*plot.cast, *plot.factions]) for key in scene.next]
    for name, ids in named:
        if name not in ids:
            report.error(f"this plot has no `{name}`", suggest(name, ids), name)
    for beat in (*scene.routes, *scene.beats):
        check_ways(beat, report)
    if scene.fork:
        _check_scene_keys(scene.fork, plot, report)


def _has_part(reference: Reference, plot: Plot, hack: Hack) -> bool:
    """Whether `${name.part}` asks for something that a person, a scene or a thing has."""
    name, part = reference.name, reference.part
    if name in plot.cast or name == PC:
        return hack.grammar.about("Name", "", part) is not None
    if name in plot.scenes or name == "here":
        return part in ("", "name", "spot")
    if name in plot.factions or name in plot.things:
        return part in ("", "name")
    return True


def _check_parts(plot: Plot, hack: Hack, report: Report) -> None:
    """A plot's references are resolved only in print, by when their lines are no longer known."""
    for text in texts_in(plot):
        for reference in references_in(text):
            if not _has_part(reference, plot, hack):
                report.error(f"`{reference.name}` has no `{reference.part}`", PARTS_FIX, place_of(reference, text))


def check_plot_keys(plot: Plot, hack: Hack, report: Report) -> None:
    _check_ids(plot, report)
    _check_story(plot, hack, report)
    check_handouts(plot, hack, report)
    approaches = hack.settings.approaches
    for scene in plot.scenes.values():
        _check_scene_keys(scene, plot, report)
        for approach in scene.spotlights:
            if approach not in approaches:
                report.error(f"there is no approach `{approach}`", suggest(approach, approaches), approach)
    _check_parts(plot, hack, report)
