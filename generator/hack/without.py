"""Takes out of a game the terms, parts and rules that its `without:` names."""

from collections.abc import Collection

from generator.errors import Report, suggest
from generator.hack.mechanics import PUSH
from generator.hack.schema import Settings
from generator.hack.terms import OCCUPATION, Terms
from generator.tables.lint import references_in
from generator.tables.model import folded

_OTHER_OPTIONAL_PARTS = ("bonds", "occupation")


def _keys_meant(name: str, known: Collection[str], terms: Terms) -> list[str]:
    """The likeliest first. People write `Items` for the term Item, and `Secrets` for the field `secret`."""
    guesses = (
        terms.key_as_typed(name),
        terms.key_as_typed(name.removesuffix("s")),
        folded(name).removesuffix("s"),
        folded(name),
    )
    # A game without occupations keeps the word, which also heads a character's Kit.
    return [folded(key) if key == OCCUPATION else key for key in guesses if key in known]


def _is_rule_with_a_namesake(name: str, settings: Settings, terms: Terms) -> bool:
    """The rule `bite` has nothing to do with a track called Bite. The rule `grit`, titled `${Grit}`, is that term's."""
    rule, term = settings.rules.get(name), terms.key_as_typed(name)
    if rule is None or term not in terms.names:
        return False
    is_about_the_term = any(terms.key(reference.name) == term for reference in references_in(rule.title))
    return not is_about_the_term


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
    rules_alone = {name for name in settings.without if _is_rule_with_a_namesake(name, settings, terms)}
    for name in settings.without:
        keys = _keys_meant(name, known, terms)
        optional_keys = [key for key in keys if key not in settings.skills]
        if name in rules_alone:
            settings.rules.pop(name, None)
        elif optional_keys:
            terms.lacking.add(optional_keys[0])
        elif keys:
            report.error(f"`{name}` is a skill", "list the ones to keep under `skills:`", name)
        else:
            report.error(f"there is no `{name}` to do without", suggest(name, known), name)
    for group in groups:
        for key in terms.lacking & group.keys():
            del group[key]
