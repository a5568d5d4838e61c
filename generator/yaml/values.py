"""Strings, lists and mappings that remember where they were read."""

from typing import Any

from generator.errors import Where


class Text(str):
    where: Where


class Seq(list[Any]):
    where: Where
    flow = False


class Map(dict[str, Any]):
    where: Where
    flow = False


def as_typed(value: Map | Seq) -> str:
    return value.where.source.text[value.where.start : value.where.end]


def placed(text: str, beside: object) -> str:
    """New text that errors will report at another value's place."""
    if not isinstance(beside, Text | Seq | Map):
        return text
    value = Text(text)
    value.where = beside.where
    return value


def plain(value: Any) -> Any:
    """A copy made of built-in types, with every scalar as the text that reading it back would give."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [plain(item) for item in value if item is not None]
    return str(value).lower() if isinstance(value, bool) else str(value)
