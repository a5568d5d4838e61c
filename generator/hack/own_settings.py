"""Gathers the settings that one layer gives, with their short forms spelled out so that they can be merged."""

from generator.errors import Report, suggest
from generator.hack.layers import Layer
from generator.hack.picks import KIT, MAX_SLOTS
from generator.hack.schema import Approach, Counter, ExtraDie, Rule, Settings, Slots, StoryField, Subject, Track
from generator.yaml.kinds import spelled
from generator.yaml.models import Model, keys_of, read_model
from generator.yaml.values import placed, placed_map, split_at_commas

_READ_ELSEWHERE = (
    "format",
    "extends",
    "terms",
    "kits",
    "look",
    "tables",
    "backgrounds",
    "places",
    "plots",
    "objectives",
    "systems",
    "sites",
    "portraits",
    "emblems",
    "furniture",
    "wear",
)
_MAY_HAVE_OWN_FILES = ("picks", "rules", "labels", "grammar", "warnings")
_MAY_BE_COMMA_LISTS = ("skills", "without")
_OTHER_SPELLINGS = {"license": "licence"}
ENTRY_MODELS: dict[str, type[Model]] = {
    "approaches": Approach,
    "dice": ExtraDie,
    "tracks": Track,
    "counters": Counter,
    "slots": Slots,
    "fields": StoryField,
    "rules": Rule,
    "warnings": Subject,
}


def _from_hack_file(layer: Layer, report: Report) -> dict[str, object]:
    known = [*keys_of(Settings), *_READ_ELSEWHERE]
    settings = {}
    for key, value in layer.top.items():
        name = _OTHER_SPELLINGS.get(spelled(key), spelled(key))
        if name not in known:
            report.error(f"unknown key `{key}`", suggest(key, known), key)
        elif name not in _READ_ELSEWHERE and value != "":
            is_comma_list = name in _MAY_BE_COMMA_LISTS
            settings[name] = split_at_commas(value) if is_comma_list and isinstance(value, str) else value
    return settings


def _skills_by_name(skills: object, layer: Layer) -> object:
    """A list of Skills holds bare names, or one `name: words` entry a row."""
    if not isinstance(skills, list):
        return skills
    by_name: dict[str, object] = {}
    for row in filter(None, skills):
        if isinstance(row, str):
            by_name[row] = ""
        elif isinstance(row, dict):
            by_name |= row
        else:
            return skills  # reading it into the model will say what is wrong
    return placed_map(by_name, layer.top)


def _words_as_text(words: object) -> object:
    """`[lift, drag]` means `lift, drag`."""
    if isinstance(words, list) and all(isinstance(word, str) for word in words):
        return placed(", ".join(words), words)
    return words


def _in_long_form(entry: object, model: type[Model]) -> object:
    """`Harm: 4` becomes `Harm: {size: 4}`, which leaves the parent's note on Harm standing."""
    return placed_map({model.shorthand: entry}, entry) if isinstance(entry, str) else entry


def _with_size_implied(entry: object, model: type[Model]) -> object:
    """With no `size` beside them, tiers give a track its size and names give slots theirs, over the parent's."""
    if model not in (Track, Slots) or not isinstance(entry, dict) or "size" in map(spelled, entry):
        return entry
    # Any fault in the entry is reported when all the settings are read.
    part = read_model(model, placed_map({**entry, "size": "1"}, entry), Report())
    if isinstance(part, Track) and part.tiers:
        size = sum(tier.size for tier in part.tiers.values())
    elif isinstance(part, Slots) and part.names:
        size = min(len(part.names), MAX_SLOTS)
    else:
        return entry
    return placed_map({**entry, "size": placed(str(size), entry)}, entry)


def own_settings(layer: Layer, report: Report) -> dict[str, object]:
    """By their keys in `Settings`. They are not yet checked against it."""
    settings = _from_hack_file(layer, report)
    settings.setdefault("name", layer.folder.name)
    sections = {name: layer.section(name, report) for name in _MAY_HAVE_OWN_FILES}
    settings |= sections
    if kits := layer.section("kits", report):
        settings["picks"] = placed_map({KIT: kits, **sections["picks"]}, kits)
    skills = _skills_by_name(settings.get("skills"), layer)
    if isinstance(skills, dict):
        settings["skills"] = placed_map({name: _words_as_text(words) for name, words in skills.items()}, skills)
    for name, model in ENTRY_MODELS.items():
        entries = settings.get(name)
        if isinstance(entries, dict):
            in_full = {key: _with_size_implied(_in_long_form(entry, model), model) for key, entry in entries.items()}
            settings[name] = placed_map(in_full, entries)
    return settings
