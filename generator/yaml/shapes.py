"""The shape of a mapping in a YAML file, declared like a dataclass.

pydantic would do, but importing it takes half the time that `roll character` is allowed.
"""

import copy
import typing
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, dataclass_transform


class Key(NamedTuple):
    """Marks a field whose name in YAML is a word that Python reserves."""

    name: str


class Within(NamedTuple):
    """Marks the limits of a number, or of a list's or a mapping's length."""

    low: float
    high: float = float("inf")


class OneOf(NamedTuple):
    """Marks text that must match a pattern."""

    pattern: str
    example: str


Prose = str  # text that is printed, and may hold references
Rating = Annotated[str, "rating"]


class Field(NamedTuple):
    name: str
    kind: Any
    is_required: bool


def spelled(key: str) -> str:
    """A key as the schema spells it, whatever its letter case and separator."""
    return key.strip().lower().replace("-", "_").replace(" ", "_")


class _Fresh:
    """A default that could be changed in place, and so is copied for each use."""

    def __init__(self, default: object) -> None:
        self.default = default

    def __get__(self, instance: object, owner: type) -> object:
        return copy.copy(self.default)


@dataclass_transform(kw_only_default=True)
class Shape:
    """An instance holds only the values that it was given. The rest read as their defaults."""

    shorthand: ClassVar[str] = ""  # the key that a bare value stands for
    keeps_other_keys: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        for name, default in list(vars(cls).items()):
            if isinstance(default, list | dict | Shape) and not name.startswith("_"):
                setattr(cls, name, _Fresh(default))

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.data()})"

    def lacks(self, name: str) -> bool:
        return name not in vars(self)

    def forget(self, name: str) -> None:
        vars(self).pop(name, None)

    def given(self) -> dict[str, Any]:
        """The values given, by field name."""
        return {each.name: vars(self)[each.name] for each in fields_of(type(self)).values() if each.name in vars(self)}

    def data(self) -> dict[str, Any]:
        """The values given, as they are written in YAML."""
        own = vars(self)
        known = {key: own.get(each.name) for key, each in fields_of(type(self)).items()}
        return {key: _data(value) for key, value in (known | own.get("_other_keys", {})).items() if value is not None}


def _data(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_data(item) for item in value]
    return value.data() if isinstance(value, Shape) else value


def fields_of(shape: type) -> dict[str, Field]:
    """By their keys in YAML."""
    return _fields(shape)


@cache
def _fields(shape: type) -> dict[str, Field]:
    fields = {}
    for name, kind in typing.get_type_hints(shape, include_extras=True).items():
        if typing.get_origin(kind) is not ClassVar:
            key = next((mark.name for mark in getattr(kind, "__metadata__", ()) if isinstance(mark, Key)), name)
            fields[key] = Field(name, kind, not hasattr(shape, name))
    return fields


def field_names(shape: type[Shape]) -> list[str]:
    return [each.name for each in fields_of(shape).values()]
