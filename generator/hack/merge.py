"""Lays each hack's settings over its parent's. Mappings merge key by key, and anything else replaces."""

from typing import get_args

from generator.errors import Report, suggest
from generator.hack.layers import Layer
from generator.hack.own_settings import own_settings
from generator.hack.schema import Rule, Settings, Wear
from generator.hack.terms import Terms
from generator.hack.without import drop_what_is_lacking
from generator.tables.model import folded
from generator.yaml.models import read_model
from generator.yaml.values import placed_list, placed_map

_Path = tuple[str, ...]  # the keys that lead to a setting
_NAMED_BY_TERMS = ("skills", "dice", "tracks", "counters", "slots", "picks")
# Only a game's own designer can say who wrote it, and what others may do with it.
_NEVER_INHERITED = ("author", "blurb", "copyright", "licence", "reserved", "designated")
_OTHER_NAMES_FOR_ENGLISH = ("eng", "english")


def _is_replaced_whole(path: _Path) -> bool:
    match path:
        case ("skills",) | ("picks", _) | ("mechanics", "loot") | ("tracks", _, "tiers"):
            return True
    return False


def _adds_up(path: _Path) -> bool:
    match path:
        case ("credits",) | ("without",):
            return True
        case ("warnings", _, key):
            return folded(key) in ("words", "innocent")
    return False


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _laid_over(parent: object, child: object, path: _Path = ()) -> object:
    if _adds_up(path):
        return placed_list([*_as_list(parent), *_as_list(child)], child)
    if isinstance(parent, dict) and isinstance(child, dict) and not _is_replaced_whole(path):
        return _merged_entries(parent, child, path)
    return child


def _merged_entries(parent: dict[str, object], child: dict[str, object], path: _Path) -> dict[str, object]:
    """The child may spell a key in another letter case."""
    parents_keys = {folded(key): key for key in parent}
    merged = placed_map(parent, child)
    for key, value in child.items():
        known = key if key in parent else parents_keys.get(folded(key), key)
        if path == ("picks",):
            merged.pop(known, None)  # the child's picks are made after those that it inherits
        merged[known] = _laid_over(parent[known], value, (*path, key)) if known in parent else value
    return merged


def _key_by_terms(settings: dict[str, object], terms: Terms) -> None:
    """A hack that renames Harm to Chill may then write `tracks: {Chill: 4}`. A name that is new becomes a term."""
    for name in _NAMED_BY_TERMS:
        entries = settings.get(name)
        if isinstance(entries, dict):
            by_key = {terms.key_as_typed(typed): value for typed, value in entries.items()}
            settings[name] = placed_map(by_key, entries)
            for key in by_key:
                terms.add(key)


def _language_of(settings: dict[str, object]) -> str:
    """Without its region, so that `en-US` and `en-GB` share a grammar."""
    language = str(settings.get("language", "")).lower().replace("_", "-").partition("-")[0]
    return "en" if language in _OTHER_NAMES_FOR_ENGLISH else language


def _without_faults(merged: dict[str, object], inherited: dict[str, object]) -> dict[str, object]:
    """The parent's settings, with each of the child's that can be read."""
    sound = placed_map(inherited, merged)
    for key, value in merged.items():
        if read_model(Settings, {**inherited, key: value}, Report()):
            sound[key] = value
    return sound


def _in_printed_order(rules: dict[str, Rule], report: Report) -> dict[str, Rule]:
    """A hack's new rules come after its parent's, except one that names the rule to follow, as in `after: rest`."""
    order = list(rules)
    for key, rule in rules.items():
        others = [other for other in order if other != key]
        if rule.after in others:
            others.insert(others.index(rule.after) + 1, key)
            order = others
        elif rule.after:
            report.error(f"there is no other rule `{rule.after}` to follow", suggest(rule.after, others), rule.after)
    return {key: rules[key] for key in order}


def _dice_conditions(settings: Settings, terms: Terms) -> dict[str, bool]:
    """What a guard may ask about each die, by any of its names, as in `${Loot.steps?…}`."""
    keys_by_name = terms.former | {key: key for key in settings.dice}
    dice = {name: settings.dice[key] for name, key in keys_by_name.items() if key in settings.dice}
    return {f"{name}.{wear}": die.wear == wear for name, die in dice.items() for wear in get_args(Wear)}


def merge_settings(layers: list[Layer], report: Report) -> tuple[Settings, Terms]:
    """A setting that is at fault is reported, and its parent's stands in, so that the rest can still be checked."""
    terms = Terms()
    merged: dict[str, object] = {}
    grammars: dict[str, object] = {}  # by language: a hack inherits only that of its own
    for layer in layers:
        own = own_settings(layer, report)
        terms.rename(layer.section("terms", report), is_child=bool(merged), report=report)
        if layer.is_bundled:
            terms.forget_former_names()  # a hack on breathless never saw core's Foe, and may have a Foe of its own
        _key_by_terms(own, terms)
        inherited = {key: value for key, value in merged.items() if key not in _NEVER_INHERITED}
        inherited["grammar"] = grammars.get(_language_of(inherited | own), placed_map({}, layer.top))
        merged = _merged_entries(inherited, placed_map(own, layer.top), path=())
        if not layer.is_bundled and not read_model(Settings, merged, report):
            merged = _without_faults(merged, inherited)
        grammars[_language_of(merged)] = merged["grammar"]
    faults = Report()
    settings = read_model(Settings, merged, faults)
    faults.stop_on_errors()
    assert settings
    settings.rules = _in_printed_order(settings.rules, report)
    # A die that the game does without may still be asked about, and the answer is always no.
    about_any_die = dict.fromkeys(_dice_conditions(settings, terms), False)
    drop_what_is_lacking(settings, terms, report)
    terms.conditions = settings.mechanics.conditions() | about_any_die | _dice_conditions(settings, terms)
    return settings, terms
