"""Writes YAML for people to edit: a new file, or changes to one that they already have."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from generator.yaml.formatting import PlainDumper, TidyDumper, block_lines, yaml_text
from generator.yaml.source_text import LINE_BREAK
from generator.yaml.splicing import Splicer
from generator.yaml.values import Map, plain


def dump(data: object, tidy: bool = True) -> str:
    """With `tidy`, a short list or mapping goes on one line."""
    return yaml_text(data, TidyDumper if tidy else PlainDumper)


def dump_in_parts(key: str, parts: Iterator[Sequence[object]], indent: str = "") -> Iterator[str]:
    """One entry of a mapping, whose value is a list too long to hold in memory at once. No part may be empty."""
    for index, part in enumerate(parts):
        heading = [] if index else [f"{key}:"]
        yield textwrap.indent("\n".join([*heading, *block_lines(part), ""]), indent)


def _without_none(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _without_none(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_without_none(item) for item in value if item is not None]
    return value


def splice(old: Map, new: Mapping[str, object]) -> str:
    """The text that `old` was read from, changed only where `new` differs. Every comment survives.

    A change to a value that has an anchor (`&name`) reaches its aliases too, so read the result back to be sure of it.
    """
    original = old.where.source.text
    data = _without_none(dict(new))
    if old == plain(data):
        return original
    first_break = LINE_BREAK.search(original)
    newline = first_break[0] if first_break else "\n"
    lacks_last_break = bool(original) and not original.endswith(("\n", "\r"))
    text = original + newline if lacks_last_break else original
    if not old and not old.flow:
        return text + dump(data).replace("\n", newline)
    edit = Splicer(text, newline).edit_document(old, data)
    spliced = text[: edit.start] + edit.text + text[edit.end :]
    return spliced.removesuffix(newline) if lacks_last_break else spliced
