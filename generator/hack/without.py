"""Takes out of a game the terms, parts and rules that its `without:` names."""

from collections.abc import Collection

from generator.errors import Report, suggest
from generator.hack.mechanics import PUSH
from generator.hack.schema import Settings
from generator.hack.terms import Terms
from generator.tables.model import folded

_OTHER_OPTIONAL_PARTS = ("bonds", "occupation")


def _key_meant(name: str, known: Collection[str], terms: Terms) -> str | None:
    """People write `Items` for the term Item, and `Secrets` for the field `secret`."""
    guesses = (
        terms.key_as_typed(name),
        terms.key_as_typed(name.removesuffix("s")),
        folded(name).removesuffix("s"),
        folded(name),
    )
    return next((key for key in guesses if key in known), None)


def drop_what_is_lacking(settings: Settings, terms: Terms, report: Report) -> None:
    """Notes each in `terms.lacking`, and removes it from the settings."""
    if not settings.mechanics.push_yourself:
        terms.lacking.add(PUSH)
    groups = (
        settings.dice,
        settings.tracks,
        settings.counters,
        settings.slots,
        settings.picks,
        settings.fields,
        settings.rules,
    )
    known = [*terms.names, *_OTHER_OPTIONAL_PARTS, *(key for group in groups for key in group)]
    for name in settings.without:
        key = _key_meant(name, known, terms)
        if not key:
            report.error(f"there is no `{name}` to do without", suggest(name, known), name)
        elif key in settings.skills:
            report.error(f"`{name}` is a skill", "list the ones to keep under `skills:`", name)
        else:
            terms.lacking.add(key)
    for group in groups:
        for key in terms.lacking & group.keys():
            del group[key]
