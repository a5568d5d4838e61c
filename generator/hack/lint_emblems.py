"""Checks that each emblem which a hack names has a drawing."""

from generator.errors import Report, suggest
from generator.hack.drawings import FOLDER, key_of
from generator.hack.model import Hack


def _advice(name: str, hack: Hack) -> str:
    add, drawn = f"add {FOLDER}/emblems/{key_of(name)}.svg", hack.drawings.names("emblems")
    return f"{add}, or {suggest(name, drawn)}" if drawn else add


def check_emblems(hack: Hack, report: Report) -> None:
    for plot in hack.plots.values():
        if plot.emblem and hack.own_layer.holds(plot.emblem) and not hack.drawings.has("emblems", plot.emblem):
            report.error(f"the emblem `{plot.emblem}` has no drawing", _advice(plot.emblem, hack), plot.emblem)
    described = hack.emblems
    for name in hack.own_layer.section("emblems", report):
        if key_of(name) in described and not hack.drawings.has("emblems", name):
            report.warn(f"`{name}` is never used: it has no drawing", _advice(name, hack), name)
