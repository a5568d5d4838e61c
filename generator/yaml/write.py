"""Writes YAML for people to edit, and splices changes into a file without disturbing the rest."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from generator.yaml.values import Map, Seq, Text, plain

_ONE_LINE = 1_000_000


class _FlowDumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_FlowDumper.add_representer(Text, lambda dumper, text: dumper.represent_str(str(text)))


class _Dumper(_FlowDumper):
    """Puts a list or a mapping on one line only where it is short."""


def _is_short(values: Any) -> bool:
    return all(isinstance(value, int | str) and re.fullmatch(r"[\w -]{1,12}", str(value)) for value in values)


_Dumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, _is_short(items))
)
_Dumper.add_representer(
    dict,
    lambda dumper, entries: dumper.represent_mapping(
        "tag:yaml.org,2002:map", entries, all(re.fullmatch(r"d?\d+", str(value)) for value in entries.values())
    ),
)


def dump(data: Any, tidy: bool = True) -> str:
    """With `tidy`, a short list or mapping goes on one line."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": _ONE_LINE}
    return str(yaml.dump(data, Dumper=_Dumper if tidy else _FlowDumper, default_flow_style=False, **options))


def _inline(value: Any, in_flow: bool) -> str:
    if not in_flow and not isinstance(value, dict | list) and "\n" not in str(value):
        return dump({"key": value, "other": "keeps block style"}).split("\n")[0].removeprefix("key: ")
    style = '"' if "\\n" in repr(value) else None
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": _ONE_LINE, "default_style": style}
    return str(yaml.dump([value], Dumper=_FlowDumper, default_flow_style=True, **options)).strip()[1:-1]


def _block(value: dict[str, Any] | list[Any], column: int) -> str:
    text = dump(value).rstrip("\n")
    if text[0] in "[{" and value:
        entries = [f"{_inline(k, False)}: " for k in value] if isinstance(value, dict) else ["- "] * len(value)
        items = value.values() if isinstance(value, dict) else value
        text = "\n".join(lead + _inline(item, False) for lead, item in zip(entries, items, strict=True))
    return text.replace("\n", "\n" + " " * (column - 1))


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def _scalars(value: Any) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    else:
        for item in [*value, *value.values()] if isinstance(value, Map) else value:
            yield from _scalars(item)


def _comments(value: Map | Seq) -> list[str]:
    start, end = value.where.start, value.where.end
    letters = list(value.where.source.text[start:end])
    for scalar in _scalars(value):
        for index in range(max(start, scalar.where.start), min(end, scalar.where.end)):
            letters[index - start] = " "
    return re.findall(r"#[^\r\n]*", "".join(letters))


def _replacement(old: Text | Map | Seq, new: Any, in_flow: bool) -> _Edit:
    where = old.where
    if isinstance(old, Text):
        # A block scalar's span takes in the line ends after it, and an empty value's follows its colon directly.
        end = where.start + len(where.source.text[where.start : where.end].rstrip())
        return _Edit(where.start, end, " " * (where.start == where.end) + _inline(new, in_flow))
    indent = "\n" + " " * (where.column - 1)
    kept = "".join(comment + indent for comment in _comments(old))
    if old.flow:
        return _Edit(where.start, where.end, kept + _inline(new, True))
    if new and isinstance(new, type(plain(old))):
        return _Edit(where.start, where.end, kept + _block(new, where.column))
    # Only a list may start in its key's own column.
    return _Edit(where.start, where.end, f"{kept}  {_inline(new, True)}")


def _appended(old: Map | Seq, more: dict[str, Any] | list[Any]) -> _Edit:
    where, text = old.where, old.where.source.text
    end = len(text[: where.end].rstrip())
    line_end = end + len(re.split(r"[\r\n]", text[end:], maxsplit=1)[0])
    return _Edit(line_end, line_end, "\n" + " " * (where.column - 1) + _block(more, where.column))


def _edits(old: Any, new: Any, in_flow: bool = False) -> Iterator[_Edit]:
    if plain(old) == plain(new):
        return
    more: dict[str, Any] | list[Any]
    if isinstance(old, Map) and isinstance(new, dict) and old.keys() <= new.keys():
        pairs = [(old[key], new[key]) for key in old]
        more = {key: value for key, value in new.items() if key not in old}
    elif isinstance(old, Seq) and isinstance(new, list) and len(old) <= len(new):
        pairs, more = list(zip(old, new, strict=False)), new[len(old) :]
    else:
        yield _replacement(old, new, in_flow)
        return
    if more and old.flow:
        yield _replacement(old, new, in_flow)
        return
    for old_item, new_item in pairs:
        yield from _edits(old_item, new_item, old.flow)
    if more:
        yield _appended(old, more)


def splice(old: Map, new: dict[str, Any]) -> str:
    """The text that `old` was read from, changed only where `new` differs. Comments always survive."""
    text = old.where.source.text
    if not old:
        return text + "\n" * bool(text) + dump(new)
    newline = "\r\n" if "\r\n" in text else "\n"
    pieces, done = [], 0
    for edit in sorted(_edits(old, new), key=lambda edit: edit.start):
        pieces += [text[done : edit.start], edit.text.replace("\n", newline)]
        done = edit.end
    return "".join(pieces) + text[done:]
