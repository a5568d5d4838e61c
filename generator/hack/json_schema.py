"""The JSON Schema of a hack, made from the same shapes that read one."""

import typing
from types import NoneType, UnionType
from typing import Annotated, Any, Literal

from generator.bundled import game_names
from generator.dice import LADDER
from generator.hack.content import Background, Place, Plot
from generator.hack.picks import Option
from generator.hack.schema import FORMAT, Settings
from generator.press.theme import Look
from generator.yaml.shapes import OneOf, Shape, Within, fields_of

Schema = dict[str, Any]
# Every scalar is read as it is typed, though an editor's YAML may take it for something else.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_HELP = {
    "name": "The game's name, as it is printed.",
    "extends": "The game that this one changes: a shipped one, or a folder.",
    "terms": "Old term: new term, or [singular, plural].",
    "skills": "Each Skill, and a few words for what it covers. These replace the parent's.",
    "spread": "The dice that a new character gives out. The other Skills get base_die.",
    "approaches": "The Skill that each approach in an adventure rolls.",
    "dice": "Dice besides Skills: ones that step down, and ones that are spent once.",
    "tracks": "Rows of boxes. One box is a thing to use once.",
    "counters": "Numbers that go up and down.",
    "slots": "What characters carry.",
    "fields": "Lines of story, each rolled on a table.",
    "kits": "Playbooks. Each character has one.",
    "picks": "Other choices, whose options work as Kits do.",
    "mechanics": "The numbers that the rules, odds and playtest share.",
    "without": "Terms, parts or rules of the parent's to leave out.",
    "tables": "Rolling tables. One with a parent's name replaces it, unless it says add or remove.",
}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _by_name(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _any(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _table() -> Schema:
    words = _any(_TEXT, _list(_TEXT))
    row = _any(
        _TEXT,
        _list(_TEXT),
        {
            "type": "object",
            "properties": {"text": _TEXT, "weight": {"type": "integer", "minimum": 1}, "tags": words, "id": _TEXT},
        },
    )
    ranged = {"type": "object", "propertyNames": {"pattern": r"^-?\d"}, "additionalProperties": row}
    rows = _any(_list(row), ranged, {"type": "string"})
    keys = {"rows": rows, "die": _TEXT, "title": _TEXT, "columns": words, "screen": {"type": "boolean"}, "gaps": _TEXT}
    keys |= {"add": rows, "remove": words, "replace": {"$ref": "#/$defs/table"}}
    return _any(
        _list(row),
        ranged,
        {"type": "string", "pattern": r"\n"},
        {"type": "object", "properties": keys, "additionalProperties": False},
    )


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {"table": _table(), "tables": _by_name({"$ref": "#/$defs/table"})}

    def fields(self, shape: type[Shape]) -> Schema:
        tables = {"$ref": "#/$defs/tables"}
        return {key: tables if key == "tables" else self.of(field.kind) for key, field in fields_of(shape).items()}

    def _shape(self, shape: type[Shape]) -> Schema:
        if shape.__name__ not in self.definitions:
            self.definitions[shape.__name__] = {}  # a fork holds a scene
            full: Schema = {"type": "object", "properties": self.fields(shape), "additionalProperties": False}
            # Settings are merged with the parent's, so only content must be complete.
            if shape.__module__ == Plot.__module__:
                full["required"] = [key for key, field in fields_of(shape).items() if field.is_required]
            short = [full["properties"][shape.shorthand]] if shape.shorthand else [{"type": "null"}]
            self.definitions[shape.__name__] = _any(full, *short)
        return {"$ref": f"#/$defs/{shape.__name__}"}

    def _marked(self, schema: Schema, mark: object) -> Schema:
        if mark == "rating":
            return _any({"enum": list(LADDER)}, {"type": "string", "pattern": r"^1?[dD](4|6|8|10|12)$"})
        if isinstance(mark, OneOf):
            return {"type": "string", "pattern": f"^(?:{mark.pattern})$"}
        if isinstance(mark, Within) and schema.get("type") in ("integer", "number"):
            return schema | {"minimum": mark.low} | ({"maximum": mark.high} if mark.high < float("inf") else {})
        return schema

    def of(self, kind: Any) -> Schema:
        origin, inner = typing.get_origin(kind), typing.get_args(kind)
        if origin is Annotated:
            schema = self.of(inner[0])
            for mark in inner[1:]:
                schema = self._marked(schema, mark)
            return schema
        if origin in (UnionType, typing.Union):
            return self.of(next(each for each in inner if each is not NoneType))
        if origin is Literal:
            return {"enum": list(inner)}
        if origin is list:
            return _any(_list(self.of(inner[0])), {"type": "string"})
        if origin is dict:
            return _by_name(self.of(inner[1]))
        if isinstance(kind, type) and issubclass(kind, Shape):
            return self._shape(kind)
        return {bool: {"type": "boolean"}, int: {"type": "integer"}, float: {"type": "number"}}.get(kind, _TEXT)


def json_schema() -> Schema:
    writer = _Writer()
    keys: Schema = {"format": {"const": FORMAT}, "extends": _any({"enum": game_names()}, {"type": "string"})}
    keys |= writer.fields(Settings)
    words = _any(_TEXT, _list(_TEXT))
    keys |= {"terms": _by_name(words), "skills": _any(_by_name(words), _list(_any(_TEXT, _by_name(words))), _TEXT)}
    keys["look"] = writer.of(Look)
    sections = {"kits": Option, "backgrounds": Background, "places": Place, "plots": Plot}
    writer.definitions |= {name: _by_name(writer.of(shape)) for name, shape in sections.items()}
    keys |= {name: {"$ref": f"#/$defs/{name}"} for name in (*sections, "tables")}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Breathless Press hack",
        "type": "object",
        "properties": {key: each | ({"description": _HELP[key]} if key in _HELP else {}) for key, each in keys.items()},
        "additionalProperties": False,
        "$defs": writer.definitions,
    }
