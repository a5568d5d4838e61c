"""Strings, lists and mappings that remember where they were read, so that an error can point at the line."""

from collections.abc import Iterable, Mapping

from generator.errors import Where, where_of


class Text(str):
    where: Where


class Seq(list[object]):
    where: Where
    flow = False  # written in brackets, as in [a, b]
    aliases: Mapping[int, Where] = {}  # where each `*name` stands, by its position in the list


class Map(dict[str, object]):
    where: Where
    flow = False  # written in braces, as in {a: b}
    aliases: Mapping[int, Where] = {}  # where each `*name` stands, by the position of its key
    has_merge = False  # some of its entries came from another mapping, by `<<`


Node = Text | Seq | Map


def as_typed(value: Map | Seq) -> str:
    """The stretch of the file that the value was read from."""
    return value.where.source.text[value.where.start : value.where.end]


def placed(text: str, beside: object) -> str:
    """New text that errors will report at another value's place."""
    where = where_of(beside)
    if where is None:
        return text
    value = Text(text)
    value.where = where
    return value


def placed_list(items: Iterable[object], beside: object) -> list[object]:
    """A new list that errors will report at another value's place."""
    where = where_of(beside)
    if where is None:
        return list(items)
    value = Seq(items)
    value.where = where
    return value


def placed_map(entries: Mapping[str, object], beside: object) -> dict[str, object]:
    """A new mapping that errors will report at another value's place."""
    where = where_of(beside)
    if where is None:
        return dict(entries)
    value = Map(entries)
    value.where = where
    return value


def split_at_commas(text: str) -> list[object]:
    """`d8, d6` as the list `[d8, d6]`."""
    return placed_list([placed(word.strip(), text) for word in text.split(",")], text)


def plain(value: object) -> object:
    """What writing the value and reading it back would give: `{"a": 1, "b": None}` becomes `{"a": "1"}`."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [plain(item) for item in value if item is not None]
    return str(value).lower() if isinstance(value, bool) else str(value)
