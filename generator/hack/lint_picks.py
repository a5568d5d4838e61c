"""Finds Kits and other options that could not make a legal character."""

from collections import Counter

from generator.errors import InputError, Report, nearest, suggest
from generator.hack.model import Hack
from generator.hack.picks import Option, changed_die, steps_in
from generator.yaml.kinds import rating


def _check_skills(name: str, option: Option, hack: Hack, report: Report) -> None:
    settings, presets = hack.settings, Counter[str]()
    known = [hack.printed(key) for key in settings.skills]
    for skill, change in option.skills.items():
        changed_die(settings.base_die, change.die)
        if hack.terms.key_as_typed(skill) in settings.skills:
            presets[rating(change.die) if steps_in(change.die) is None else settings.base_die] += 1
        elif steps_in(change.die) is not None or (nearest(skill, known, 0.75) and not change.words):
            fix = f"{suggest(skill, known)} For a new one, write `{skill}: {{die: d10, words: …}}`"
            report.error(f"{name}: there is no skill `{skill}`", fix, skill)
    spread = option.spread or settings.spread
    if len(spread) > len(known):
        report.error(f"{name}: its spread has {len(spread)} dice for {len(known)} skills", "shorten it", name)
    if extra := [die for die in presets - Counter(spread) if die != settings.base_die]:
        cause = f"{name} gives out {presets[extra[0]]} {extra[0]}, and the spread is {', '.join(spread)}"
        report.error(cause, "use the spread's dice, or give it a `spread:` of its own", name)


def check_option(name: str, option: Option, hack: Hack, report: Report) -> None:
    settings = hack.settings
    try:
        _check_skills(name, option, hack, report)
        for change in option.dice.values():
            changed_die(settings.base_die, change)
    except InputError as error:
        report.errors += error.problems
    for group in ("dice", "tracks", "counters"):
        for key in getattr(option, group):
            if hack.terms.key_as_typed(key) not in (known := getattr(settings, group)):
                report.error(
                    f"{name}: `{key}` is not one of the game's {group}", suggest(key, map(hack.printed, known)), key
                )
    first = next(iter(settings.slots), "")
    for slot, count in Counter(hack.terms.key_as_typed(item.slot or first) for item in option.items).items():
        if count > (size := settings.slots[slot].size if slot in settings.slots else 0):
            cause = f"{name} starts with {count} items, and a sheet has {size} slots for them"
            report.error(cause, "give it fewer, or raise the size under `slots:`", name)
