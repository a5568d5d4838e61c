"""Says how to replace or drop each thing that a hack inherits. Each piece of advice is an order, in lower case."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from generator.errors import Report, where_of
from generator.hack.content import Plot
from generator.hack.model import Hack
from generator.hack.own_settings import ENTRY_MODELS
from generator.hack.picks import KIT
from generator.hack.reach import Entry
from generator.tables.model import Row, Table, folded

YOUR_WORDS = "Your words"
_SECTIONS_KEPT = 4
_NEEDS_NO_QUOTES = re.compile(r"\w[\w -]*")


def _on_one_line(value: object) -> str:
    """As YAML: `{title: Rest, options: []}`."""
    if isinstance(value, Mapping):
        entries = [f"{_on_one_line(key)}: {_on_one_line(item)}" for key, item in value.items()]
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_on_one_line, value)) + "]"
    return str(value) if _NEEDS_NO_QUOTES.fullmatch(str(value)) else json.dumps(value, ensure_ascii=False)


@lru_cache(maxsize=_SECTIONS_KEPT)
def _own_entries(hack: Hack, section: str) -> dict[str, tuple[str, object]]:
    """Remembered, since reading a section opens its files and a translation asks about every label."""
    entries = hack.own_layer.section(section, Report())
    return {folded(hack.terms.key_as_typed(key)): (key, value) for key, value in entries.items()}


def _own_entry(hack: Hack, section: str, name: str) -> tuple[str, object] | None:
    """The key and value that the hack already gives for that name, however it spells the key."""
    return _own_entries(hack, section).get(folded(hack.terms.key_as_typed(name)))


def _in_file(hack: Hack, key: object) -> str:
    """A key may be given only once, so advice about one that is outside hack.yaml says which file has it."""
    where = where_of(key)
    if where is None or where.source.name == hack.own_layer.top.where.source.name:
        return ""
    return f"in {where.source.name}, "


def _under(hack: Hack, keys: Sequence[str], own_key: object) -> str:
    """Such as "under `tables:` then `missions:`, ". A section's own file has no heading for the section."""
    file = _in_file(hack, own_key)
    headings = " then ".join(f"`{_on_one_line(key)}:`" for key in (keys[1:] if file else keys))
    return f"{file}under {headings}, " if headings else file


def write(hack: Hack, keys: Sequence[str], value: object = YOUR_WORDS) -> str:
    """The keys `["terms", "Grit"]` and the value "Nerve" give "under `terms:`, write `Grit: Nerve`"."""
    section, *inner_keys = keys
    own_key, own_value = (_own_entry(hack, section, inner_keys[0]) if inner_keys else None) or (None, None)
    if own_key:
        inner_keys[0] = own_key
    if own_key and isinstance(own_value, str) and section in ENTRY_MODELS:
        # `Harm: 5` has nowhere to put a note until it is spelled out as `Harm: {size: 5}`.
        fields = value if isinstance(value, dict) else {inner_keys[-1]: value}
        inner_keys, value = [own_key], {ENTRY_MODELS[section].shorthand: own_value, **fields}
    *outer_keys, key = [section, *inner_keys]
    return f"{_under(hack, outer_keys, own_key)}write `{_on_one_line(key)}: {_on_one_line(value)}`"


def do_without(hack: Hack, key: str) -> str:
    """For a rule, a pick or a part of the sheet. One that a Kit changes or a pool counts with has to stay."""
    pool = hack.settings.mechanics.pool
    usual_slot = next(iter(hack.settings.slots), "")
    needed = [pool.counter] if pool else []
    for _, _, option in hack.options:
        needed += [*option.dice, *option.tracks, *option.counters, *(item.slot or usual_slot for item in option.items)]
    if key in map(hack.terms.key_as_typed, needed):
        return ""
    return f"add `{key}` to `without:`"


def copy_entry(hack: Hack, entry: Entry, file: str) -> str:
    """A parent's plot may name threats that the hack has replaced, which is an error once the plot is its own."""
    if entry.part:
        return f"copy `{entry.part}:` from {file} to `{entry.name}` in your `{entry.section}/` folder, and rewrite it"
    order = f"copy `{entry.name}` from {file} to a file in your `{entry.section}/` folder, and rewrite it"
    threats = hack.table(hack.settings.sources.threats)
    if isinstance(entry.content, Plot) and not all(map(threats.find, entry.content.threats)):
        return f"{order}, leaving out its `threats:`"
    return order


def remove_row(hack: Hack, table: Table, row: Row) -> str:
    """Which drops all that was written for that row. A table's only row cannot go, so that gives ""."""
    if len(table.rows) == 1:
        return ""
    if hack.own_layer.holds(row.text):
        return f"delete or reword the row “{row.text}” in your table `{table.name}`, and give it no `id`"
    own_key, _ = _own_entry(hack, "tables", table.name) or (None, None)
    place = _under(hack, ["tables", own_key or table.name], own_key)
    return f"{place}add `{_on_one_line(row.id or row.text)}` to `remove:`"


def drop_rule(hack: Hack, key: str) -> str:
    """`without:` takes a rule's key to mean the term of that name, if there is one, and not every term can go."""
    settings, terms = hack.settings, hack.terms
    guesses = (terms.key_as_typed(key), terms.key_as_typed(key.removesuffix("s")))
    term = next((guess for guess in guesses if guess in terms.names), None)
    if term is None:
        return do_without(hack, key)
    is_on_the_sheet = term in (*settings.dice, *settings.tracks, *settings.counters, *settings.slots)
    if is_on_the_sheet and (order := do_without(hack, term)):
        return f"{order}, which takes {hack.printed(term)} out of the whole game"
    return ""


def replace_pick(hack: Hack, key: str) -> str:
    keys = ["kits"] if key == KIT else ["picks", key]
    return write(hack, keys, {"Your first": YOUR_WORDS, "Your second": YOUR_WORDS})
