"""Warns of a name under a hack's `terms:` that changes nothing on any page."""

from collections.abc import Iterable

from generator.errors import Report, suggest
from generator.hack.merge import merge_settings
from generator.hack.model import Hack, texts_in
from generator.tables.lint import references_in


def _keys_in_use(hack: Hack, chapters: Iterable[str]) -> set[str]:
    """Core's terms, the parts of a sheet, and whatever the hack's own text refers to."""
    settings = hack.settings
    parts = (settings.skills, settings.dice, settings.tracks, settings.counters, settings.slots, settings.picks)
    keys = {*hack.layers[0].section("terms", Report()), *hack.terms.lacking, *(key for part in parts for key in part)}
    # Line by line, so that one stray `${` in a chapter does not hide the rest of it.
    lines = [line for chapter in chapters for line in chapter.splitlines()]
    titles = [table.title for table in hack.tables.values()]
    for text in texts_in([settings, hack.tables, titles, hack.users_content, lines]):
        keys |= {hack.terms.key(reference.name) or "" for reference in references_in(text)}
    return keys


def check_terms(hack: Hack, chapters: Iterable[str], report: Report) -> None:
    """`chapters` holds the text of each of the zine's files."""
    renamed = hack.own_layer.section("terms", Report())
    if not renamed or hack.own_layer.is_bundled:
        return
    terms, used = hack.terms, _keys_in_use(hack, chapters)
    _, inherited = merge_settings(hack.layers[:-1], Report())
    choices = [name for key, name in inherited.names.items() if key in used - terms.lacking]
    for name in renamed:
        if terms.key_as_typed(name) not in used:
            fix = f"refer to it as ${{{name}}} in text of your own, or {suggest(name, choices, most=len(choices))}"
            report.warn(f"the term `{name}` is unused: no page has it", fix, name)
