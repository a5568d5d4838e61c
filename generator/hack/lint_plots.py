"""Checks the keys by which a plot's people, things, scenes and handouts refer to each other."""

import re

from generator.errors import Report, suggest
from generator.hack.content import PC, Plot, PlotScene
from generator.hack.model import Hack, texts_in
from generator.tables.grammar import PARTS_FIX
from generator.tables.lint import references_in
from generator.tables.references import Reference, place_of

_ONE_WORD = re.compile(r"[\w-]+")


def _check_ids(plot: Plot, report: Report) -> None:
    ids = plot.ids
    for key in ids:
        if ids.count(key) > 1 or not _ONE_WORD.fullmatch(key):
            report.error(f"`{key}` cannot name this", "use one word that nothing else in the plot has", plot.mission)


def _check_who_and_handout(scene: PlotScene, plot: Plot, report: Report) -> None:
    for name, known in ((scene.who, plot.cast), (scene.handout, plot.handouts)):
        if name and name not in known:
            report.error(f"this plot has no `{name}`", suggest(name, known), name)
    if scene.fork:
        _check_who_and_handout(scene.fork, plot, report)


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
    approaches = hack.settings.approaches
    for scene in plot.scenes.values():
        _check_who_and_handout(scene, plot, report)
        for approach in scene.spotlights:
            if approach not in approaches:
                report.error(f"there is no approach `{approach}`", suggest(approach, approaches), approach)
    _check_parts(plot, hack, report)
