"""The screen's `breathless check`, `breathless theme FILE` and `breathless new`."""

import textwrap
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from generator.actions.hacks import check_hack, copy_into_hack, copyable_files, inherited_by, start_hack
from generator.actions.request import OUTPUT
from generator.errors import refusal
from generator.files import slug_of
from generator.game.wording import Wording
from generator.hack.inherited import Inherited
from generator.studio.desk import desk
from generator.studio.problems import Notice, notices
from generator.studio.view import View
from generator.studio.zine.advice import for_the_screen

_MOST_LETTERS_QUOTED = 160


@dataclass
class Heirloom:
    """One thing that is still inherited."""

    name: str
    text: str
    replace: str
    drop: str
    is_untranslated: bool
    file: str  # that can be copied into the hack, if there is one


@dataclass
class Checked:
    problems: list[Notice]
    is_sound: bool = False  # it has no errors, so the rest is known
    inherited: dict[str, list[Heirloom]] = field(default_factory=dict)  # by kind, the most noticeable first
    templates: list[str] = field(default_factory=list)  # that can be copied into the hack


def _quote(thing: Inherited, wording: Wording) -> str:
    if thing.kind == "chapters":  # which only place other things
        return ""
    if thing.untranslated:  # so all of it is wanted, as it is written
        return thing.text
    return textwrap.shorten(wording.plain(thing.text), _MOST_LETTERS_QUOTED, placeholder="…")


def check(view: View) -> Checked:
    request = desk.request(view)
    hack, report = check_hack(request), request.report
    checked = Checked(for_the_screen([*notices(report.errors, "error"), *notices(report.warnings, "warning")]))
    if hack is None or report.errors:
        return checked
    checked.is_sound = True
    uncopied = {name: file for name, file in copyable_files(request, hack).items() if not file.copy.exists()}
    checked.templates = [name for name in uncopied if name.endswith((".html", ".css"))]
    names = {file.original: name for name, file in uncopied.items()}
    wording = Wording(hack, unrolled=True)

    def describe(thing: Inherited) -> Heirloom:
        file = names.get(Path(thing.file).resolve(), "") if thing.kind == "chapters" else ""
        return Heirloom(thing.name, _quote(thing, wording), thing.replace, thing.drop, thing.untranslated, file)

    by_kind = groupby(inherited_by(hack), key=lambda thing: thing.kind)
    checked.inherited = {kind: list(map(describe, things)) for kind, things in by_kind}
    return checked


def copy_file(view: View, name: str) -> str:
    """Returns where the copy is."""
    request = desk.request(view)
    hack = desk.hack(request, {})
    file = copyable_files(request, hack).get(name)
    if file and file.copy.exists():
        raise refusal(f"your hack has {desk.opening.name_of(file.copy)} already", "edit that one")
    [copy] = copy_into_hack(request, hack, [name])
    return desk.opening.name_of(copy)


def new_hack(name: str, base: str) -> str:
    """Returns the hack, as an address gives it."""
    name = " ".join(name.split())
    if not slug_of(name):
        raise refusal("a hack needs a name", "give it one with a letter in it")
    folder = desk.opening.locate(slug_of(name).lower())
    if folder.exists() or folder.name == OUTPUT.name:
        raise refusal(f"the name “{folder.name}” is taken in this folder", "choose another")
    start_hack(desk.request(View(hack=base)), folder, name)
    return desk.opening.name_of_own(folder)
