"""Finds Kits and other options that could not make a legal character."""

from collections import Counter

from generator.errors import InputError, Report, nearest, suggest
from generator.hack.model import Hack
from generator.hack.picks import Option, changed_die, steps_in
from generator.hack.terms import LIKELY_SLIP


def _check_skills(name: str, option: Option, hack: Hack, report: Report) -> None:
    """Raises an InputError at a die that is no rating."""
    settings = hack.settings
    known = [hack.printed(key) for key in settings.skills]
    dice_taken: Counter[str] = Counter()
    for skill, change in option.skills.items():
        die = changed_die(settings.base_die, change.die)
        is_a_step = steps_in(change.die) is not None
        if hack.terms.key_as_typed(skill) in settings.skills:
            if not is_a_step and die != settings.base_die:
                dice_taken[die] += 1
        elif is_a_step or (nearest(skill, known, LIKELY_SLIP) and not change.words):
            fix = f"{suggest(skill, known)} For a new one, write `{skill}: {{die: d10, words: …}}`"
            report.error(f"{name}: there is no skill `{skill}`", fix, skill)
    spread = option.spread or settings.spread
    if len(spread) > len(known):
        report.error(f"{name}: its spread has {len(spread)} dice for {len(known)} skills", "shorten it", name)
    if overdrawn := next(iter(dice_taken - Counter(spread)), None):
        cause = f"{name} gives out {dice_taken[overdrawn]} {overdrawn}, and the spread is {', '.join(spread)}"
        report.error(cause, "use the spread's dice, or give it a `spread:` of its own", name)


def _check_names(name: str, option: Option, hack: Hack, report: Report) -> None:
    settings = hack.settings
    groups = (
        ("dice", option.dice, list(settings.dice)),
        ("tracks", option.tracks, list(settings.tracks)),
        ("counters", option.counters, list(settings.counters)),
    )
    for group, changes, known in groups:
        for key in changes:
            if hack.terms.key_as_typed(key) not in known:
                fix = suggest(key, map(hack.printed, known))
                report.error(f"{name}: `{key}` is not one of the game's {group}", fix, key)


def check_option(name: str, option: Option, hack: Hack, report: Report) -> None:
    try:
        _check_skills(name, option, hack, report)
        for change in option.dice.values():
            changed_die(hack.settings.base_die, change)  # refuses what is neither a rating nor a step
    except InputError as error:
        report.errors += error.problems
    _check_names(name, option, hack, report)
