"""Lays each hack's settings over its parent's."""

from typing import Any

from generator.errors import Report, suggest
from generator.hack.layers import Layer
from generator.hack.mechanics import PUSH
from generator.hack.picks import KIT
from generator.hack.schema import Approach, Counter, DiePart, Rule, Settings, Slots, StoryField, Subject, Track
from generator.hack.terms import Terms
from generator.tables.model import folded
from generator.yaml.kinds import spelled
from generator.yaml.models import Model, keys_of, read_model
from generator.yaml.values import Map, placed

CONTENT = ("tables", "backgrounds", "places", "plots")
_READ_ELSEWHERE = ("format", "extends", "terms", "kits", "look", *CONTENT)
_OWN_FILES = ("picks", "rules", "labels", "grammar", "warnings")
_NAMED_BY_TERMS = ("skills", "dice", "tracks", "counters", "slots", "picks")
_OPTIONAL = ("bonds", "occupation")
_ENTRIES: dict[str, type[Model]] = {
    "approaches": Approach,
    "dice": DiePart,
    "tracks": Track,
    "counters": Counter,
    "slots": Slots,
    "fields": StoryField,
    "rules": Rule,
    "warnings": Subject,
}


def _map(entries: dict[str, Any], beside: Any) -> Map:
    value = Map(entries)
    value.where = beside.where
    return value


def _over(old: Any, new: Any) -> Any:
    """Mappings merge key by key; anything else replaces."""
    if not (isinstance(old, Map) and isinstance(new, Map)):
        return new
    keys = {folded(key): key for key in old}
    merged = _map(old, new)
    for key, value in new.items():
        known = key if key in old else keys.get(folded(key), key)
        merged[known] = _over(old.get(known), value)
    return merged


def _listed(value: Any) -> Any:
    """`Haul, Swim` means the same as `[Haul, Swim]`."""
    return [placed(word.strip(), value) for word in value.split(",")] if isinstance(value, str) else value


def _own_settings(layer: Layer, report: Report) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for key, value in layer.top.items():
        name = "licence" if spelled(key) == "license" else spelled(key)
        if name not in (*keys_of(Settings), *_READ_ELSEWHERE):
            report.error(f"unknown key `{key}`", suggest(key, [*keys_of(Settings), *_READ_ELSEWHERE]), key)
        elif name not in _READ_ELSEWHERE and value != "":
            own[name] = _listed(value) if name in ("skills", "without") else value
    own |= {name: layer.section(name, report) for name in _OWN_FILES}
    if kits := layer.section("kits", report):
        own["picks"] = _map({KIT: kits, **own["picks"]}, kits)
    if isinstance(skills := own.get("skills"), list):
        # A list holds bare names, or one `name: words` entry a row.
        rows = [{row: ""} if isinstance(row, str) else row for row in skills if row]
        if all(isinstance(row, dict) for row in rows):
            own["skills"] = _map({name: words for row in rows for name, words in row.items()}, layer.top)
    if isinstance(skills := own.get("skills"), Map):
        for name, words in skills.items():
            if isinstance(words, list) and all(isinstance(word, str) for word in words):
                skills[name] = placed(", ".join(words), words)
    for name, shape in _ENTRIES.items():
        if isinstance(entries := own.get(name), Map):
            for key, value in entries.items():
                entries[key] = _map({shape.shorthand: value}, value) if isinstance(value, str) else value
    return own


def _lay_over(merged: Map, layer: Layer, terms: Terms, report: Report) -> Map:
    own = _own_settings(layer, report)
    own.setdefault("name", layer.folder.name)
    terms.rename(layer.section("terms", report), bool(merged), report)
    for name in _NAMED_BY_TERMS:
        if isinstance(entries := own.get(name), Map):
            own[name] = _map({terms.key_as_typed(key): value for key, value in entries.items()}, entries)
            for key in own[name]:
                terms.add(key)
    merged.pop("author", None)
    # These are replaced whole, where other mappings merge.
    merged = _map({key: value for key, value in merged.items() if key != "skills" or key not in own}, layer.top)
    for group, keys in (("picks", own["picks"]), ("mechanics", {"loot"} & {*(own.get("mechanics") or ())})):
        if group in merged:
            merged[group] = _map({k: v for k, v in merged[group].items() if k not in keys}, layer.top)
    for name in ("credits", "without"):
        added = own.get(name, [])
        own[name] = [*merged.get(name, []), *(added if isinstance(added, list) else [added])]
    result: Map = _over(merged, _map(own, layer.top))
    return result


def _without_faults(merged: Map, parent: Map) -> Map:
    """The parent's settings, with each of the child's that can be read."""
    sound = _map(parent, merged)
    for key, value in merged.items():
        if read_model(Settings, {**parent, key: value}, Report()):
            sound[key] = value
    return sound


def merge_settings(layers: list[Layer], report: Report) -> tuple[Settings, Terms]:
    """A setting that is at fault is reported, and its parent's stands in, so that the rest can still be checked."""
    terms, merged = Terms(), _map({}, layers[-1].top)
    for layer in layers:
        parent, merged = merged, _lay_over(merged, layer, terms, report)
        if not layer.is_bundled and not read_model(Settings, merged, report):
            merged = _without_faults(merged, parent)
    faults = Report()
    settings = read_model(Settings, merged, faults)
    faults.stop_on_errors()
    assert settings
    _drop_what_is_lacking(settings, terms, report)
    return settings, terms


def _drop_what_is_lacking(settings: Settings, terms: Terms, report: Report) -> None:
    terms.lacking |= {PUSH} if not settings.mechanics.push_yourself else set()
    parts: list[dict[str, Any]] = [settings.dice, settings.tracks, settings.counters, settings.slots]
    parts += [settings.picks, settings.fields, settings.rules]
    for name in settings.without:
        keys = [terms.key_as_typed(each) for each in (name, name.removesuffix("s"))] + [folded(name).removesuffix("s")]
        known = [*terms.names, *_OPTIONAL, *(key for part in parts for key in part)]
        if not (key := next((each for each in [*keys, folded(name)] if each in known), None)):
            report.error(f"there is no `{name}` to do without", suggest(name, known), name)
        elif key in settings.skills:
            report.error(f"`{name}` is a skill", "list the ones to keep under `skills:`", name)
        else:
            terms.lacking.add(key)
    for part in parts:
        for key in terms.lacking:
            part.pop(key, None)
