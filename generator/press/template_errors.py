"""Works out which of a user's templates made a page fail, and tells them how to mend it.

A user changes a page by copying one of our templates and editing it. When a later release changes what templates
are given, or what they expect of each other, that copy goes stale. The failure may then surface in one of ours: for
example, ours imports a macro that their copy of `parts.html` does not have yet.
"""

import re
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import jinja2
from jinja2 import meta, nodes

from generator.bundled import TEMPLATES
from generator.errors import Problem, Source, Where
from generator.files import is_file_in, read_source, shown
from generator.press.theme import Theme

# How Jinja names a macro that was called wrongly, or that an imported template lacks.
_MACRO_IN_MESSAGE = re.compile(r"(?:^macro|the requested name|TemplateModule object' has no attribute) '(\w+)'")


class LoadedTemplate(NamedTuple):
    name: str  # as templates call it, such as "packet/parts.html"
    path: Path
    source: Source

    @property
    def is_users(self) -> bool:
        return not self.path.is_relative_to(TEMPLATES)


class _Line(NamedTuple):
    template: LoadedTemplate
    number: int = 1

    @property
    def where(self) -> Where:
        return Where(self.template.source, self.number, 1)


def locate_failure(error: Exception, cause: str, loaded: Mapping[str, LoadedTemplate], theme: Theme) -> Problem:
    """The problem to show for an error raised while rendering. `loaded` is every template read so far, by name."""
    running = _lines_running(error, loaded)
    if not running:
        return Problem(cause, "compare it with the default theme's")
    failing = running[-1]
    used = _users_templates_used_by(failing.template, loaded)

    # The likeliest culprit comes first.
    suspects = [
        *_stale_macros(error, used, theme),
        *(line for line in reversed(running) if line.template.is_users),
        *map(_Line, used),
        *map(_Line, _users_templates_beside(failing.template, loaded)),
    ]
    if not suspects:
        return Problem(cause, "compare it with the default theme's", failing.where)
    if suspects[0] != failing:
        cause += f" (at line {failing.number} of {failing.template.name}, which relies on this file)"
    return Problem(cause, _advise([line.template for line in suspects], theme), suspects[0].where)


def _lines_running(error: Exception, loaded: Mapping[str, LoadedTemplate]) -> list[_Line]:
    """The template lines in the error's traceback, outermost first."""
    by_file = {template.source.name: template for template in loaded.values()}
    frames = traceback.extract_tb(error.__traceback__)
    return [_Line(by_file[frame.filename], frame.lineno or 1) for frame in frames if frame.filename in by_file]


def _users_templates_used_by(template: LoadedTemplate, loaded: Mapping[str, LoadedTemplate]) -> list[LoadedTemplate]:
    """Those that it imports, includes or extends, directly or through others, nearest first."""
    found = [template]
    for each in found:  # which grows as we go
        for name in meta.find_referenced_templates(_parse(each.source)):
            if name and name in loaded and loaded[name] not in found:
                found.append(loaded[name])
    return [each for each in found[1:] if each.is_users]


def _users_templates_beside(template: LoadedTemplate, loaded: Mapping[str, LoadedTemplate]) -> list[LoadedTemplate]:
    """One template can rely on another without naming it, as a sheet's fill does on the slots in its frame."""
    pattern = PurePosixPath(template.name).with_stem("*")
    return [each for each in loaded.values() if each.is_users and PurePosixPath(each.name).with_stem("*") == pattern]


def _stale_macros(error: Exception, copies: Sequence[LoadedTemplate], theme: Theme) -> list[_Line]:
    """Where a copy lacks the macro that the error names, or gives it other parameters than our original does."""
    named = _MACRO_IN_MESSAGE.search(str(error))
    if not named:
        return []
    lines = []
    for copy in copies:
        original = _find_original(copy, theme)
        ours = _find_macro(read_source(original), named[1]) if original else None
        theirs = _find_macro(copy.source, named[1])
        if ours and not theirs:
            lines.append(_Line(copy))
        elif ours and theirs and ours.args != theirs.args:
            lines.append(_Line(copy, theirs.lineno))
    return lines


def _find_macro(source: Source, name: str) -> nodes.Macro | None:
    return next((macro for macro in _parse(source).find_all(nodes.Macro) if macro.name == name), None)


def _parse(source: Source) -> nodes.Template:
    """The template's syntax tree, which is empty if it cannot be parsed."""
    environment = jinja2.Environment()
    try:
        return environment.parse(source.text)
    except (jinja2.TemplateSyntaxError, RecursionError):
        return environment.parse("")


def _find_original(copy: LoadedTemplate, theme: Theme) -> Path | None:
    """Our own template of the same name, if this release has one."""
    paths = (folder / copy.name for folder in theme.folders)
    return next((path for path in paths if is_file_in(path, TEMPLATES)), None)


def _advise(suspects: Sequence[LoadedTemplate], theme: Theme) -> str:
    """How to refresh the first suspect that is a copy of one of ours."""
    for copy in suspects:
        original = _find_original(copy, theme)
        if not original:
            continue
        is_in_a_hack = any(copy.path == folder / "templates" / copy.name for folder in theme.readable)
        if is_in_a_hack:
            refresh = f"copy it afresh with `breathless theme {copy.name} --force`"
        else:  # that command copies only into a hack, and this is in a theme's own folder
            refresh = f"copy it afresh from {shown(original)}"
        return (
            f"if {copy.name} was copied from an earlier release, keep a note of your change, {refresh}, "
            "and redo the change; otherwise correct this line"
        )
    return "correct this line"
