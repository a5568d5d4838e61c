"""Turns data into YAML text: as an indented block, or on one line."""

import re
from collections.abc import Iterable

import yaml

from generator.yaml.values import plain

_NEVER_WRAP = 1_000_000
_SEQUENCE_TAG = "tag:yaml.org,2002:seq"
_MAPPING_TAG = "tag:yaml.org,2002:map"
_SHORT_WORD = re.compile(r"[\w -]{1,12}")
_DIE_OR_NUMBER = re.compile(r"d?\d+")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # YAML counts all of these


class PlainDumper(yaml.CSafeDumper):
    """Writes a value out each time that it occurs, where PyYAML would use an alias."""

    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: PlainDumper, text: str) -> yaml.Node:
    return dumper.represent_str(str(text))


PlainDumper.add_multi_representer(str, _represent_text)


class TidyDumper(PlainDumper):
    """Puts a list of short words, or a mapping of dice or numbers, on one line."""


def _are_short_words(values: Iterable[object]) -> bool:
    return all(isinstance(value, int | str) and _SHORT_WORD.fullmatch(str(value)) for value in values)


def _are_dice_or_numbers(values: Iterable[object]) -> bool:
    return all(isinstance(value, int | str) and _DIE_OR_NUMBER.fullmatch(str(value)) for value in values)


def _represent_list(dumper: TidyDumper, items: list[object]) -> yaml.Node:
    return dumper.represent_sequence(_SEQUENCE_TAG, items, flow_style=_are_short_words(items))


def _represent_mapping(dumper: TidyDumper, entries: dict[str, object]) -> yaml.Node:
    return dumper.represent_mapping(_MAPPING_TAG, entries, flow_style=_are_dice_or_numbers(entries.values()))


TidyDumper.add_representer(list, _represent_list)
TidyDumper.add_representer(dict, _represent_mapping)


class _BlockDumper(TidyDumper):
    """Never puts the outermost list or mapping on one line, so that its entries can join others."""

    def serialize(self, node: yaml.Node) -> None:
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = False
        super().serialize(node)


def yaml_text(data: object, dumper: type[PlainDumper], *, flow: bool = False, quote: str | None = None) -> str:
    """With keys in the order given, letters unescaped, and no line wrapped."""
    return yaml.dump(
        data,
        Dumper=dumper,
        default_flow_style=flow,
        default_style=quote,
        allow_unicode=True,
        sort_keys=False,
        width=_NEVER_WRAP,
    )


def block_lines(entries: object) -> list[str]:
    """A list or a mapping with each entry on a line of its own: `["- axe", "- rope"]`."""
    return yaml_text(entries, _BlockDumper).removesuffix("\n").split("\n")


def _has_line_break(value: object) -> bool:
    if isinstance(value, dict):
        return _has_line_break([*value, *value.values()])
    if isinstance(value, list):
        return any(map(_has_line_break, value))
    return bool(_LINE_BREAK.search(str(value)))


def flow_text(value: object) -> str:
    """The value on one line, as it can stand inside [ ] or { }, where even a comma needs quotes."""
    if _has_line_break(value):
        # Only double quotes keep such text on one line. A number in them would get a `!` tag, so it is made text.
        in_a_list = yaml_text([plain(value)], PlainDumper, flow=True, quote='"')
    else:
        in_a_list = yaml_text([value], PlainDumper, flow=True)
    return in_a_list.strip().removeprefix("[").removesuffix("]")


def one_line(value: object) -> str:
    """The value on one line, as it can stand after a key's colon or a list's dash."""
    if isinstance(value, dict | list) or _has_line_break(value):
        return flow_text(value)
    return block_lines([value])[0].removeprefix("- ")
