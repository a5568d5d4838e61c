"""Checks YAML against pydantic models, and reports each mismatch at its line."""

import typing
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticKnownError

from generator.dice import LADDER
from generator.errors import Report, suggest, where_of
from generator.yamlio.hints import quoted
from generator.yamlio.values import Map, Seq


def _keep_place(value: object) -> str:
    if not isinstance(value, str):
        raise PydanticKnownError("string_type")
    return value


def _rating(value: object) -> str:
    die = "d" + _keep_place(value).strip().lower().removeprefix("1d").removeprefix("d")
    if die not in LADDER:
        raise ValueError(f"`{value}` is not a rating|use one of: {', '.join(reversed(LADDER))}")
    return die


Prose = Annotated[str, PlainValidator(_keep_place, json_schema_input_type=str)]
Rating = Annotated[str, PlainValidator(_rating, json_schema_input_type=str)]


def spelled(key: str) -> str:
    """A key as the schema spells it, whatever its letter case and separator."""
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def _is_list(annotation: Any) -> bool:
    return typing.get_origin(annotation) is list


class Shape(BaseModel):
    """A mapping in a YAML file. A key left blank counts as absent, and a blank row as no row."""

    model_config = ConfigDict(extra="forbid", defer_build=True, validate_by_name=True)
    shorthand: typing.ClassVar[str] = ""  # the key that a bare value stands for

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if isinstance(data, str) and cls.shorthand:
            return {cls.shorthand: data}
        if not isinstance(data, dict):
            return data
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        tidy: dict[str, Any] = {}
        for key, value in data.items():
            name = spelled(key) if spelled(key) in fields else key
            if name in tidy:
                raise ValueError(f"`{name}` is given twice, in different letter case|keep one")
            if value == "":
                continue
            if name in fields and _is_list(fields[name].annotation):
                value = [value] if isinstance(value, str) else value
                value = [item for item in value if item != ""] if isinstance(value, Seq) else value
            tidy[name] = value
        return tidy


S = TypeVar("S", bound=Shape)


def _follow(data: Any, steps: tuple[int | str, ...]) -> tuple[Any, Any]:
    """The value that an error's path reaches in the file, and the key just above it."""
    key = None
    for step in steps:
        if isinstance(data, dict):
            keys = [name for name in data if name == step] or [name for name in data if spelled(name) == step]
            if not keys:
                break
            key, data = keys[0], data[keys[0]]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            key, data = None, [item for item in data if item != ""][step]
    return data, key


def _known_keys(annotation: Any, steps: tuple[int | str, ...]) -> list[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {field.alias or name: field for name, field in annotation.model_fields.items()}
        return _known_keys(fields[str(steps[0])].annotation, steps[1:]) if steps else list(fields)
    inner = [arg for arg in typing.get_args(annotation) if arg is not type(None)]
    is_container = typing.get_origin(annotation) in (list, dict)
    return _known_keys(inner[-1], steps[1:] if is_container else steps) if inner else []


def as_typed(value: Map | Seq) -> str:
    return value.where.source.text[value.where.start : value.where.end]


def _explain(error: ErrorDetails, model: type[Shape], data: Any, report: Report) -> None:
    value, key = _follow(data, error["loc"])
    kind, name = error["type"], next((step for step in reversed(error["loc"]) if isinstance(step, str)), "this")
    at = value if where_of(value) else key
    if kind == "extra_forbidden":
        known = _known_keys(model, error["loc"][:-1])
        if isinstance(value, str) and "text" in known and suggest(name, known).startswith("use"):
            fix = f"if this is text, put it in quotes: {quoted(f'{name}: {value}')}; or {suggest(name, known)}"
        else:
            fix = suggest(name, known)
        report.error(f"unknown key `{name}`", fix, key)
    elif kind == "missing":
        report.error(f"`{name}` is missing", f"add `{name}:` with a value", key or value)
    elif kind == "string_type" and isinstance(value, Map | Seq) and "\n" not in as_typed(value):
        report.error("YAML does not read this as text", f"put it in quotes: {quoted(as_typed(value))}", at)
    elif kind == "value_error":
        cause, _, fix = str(error["ctx"]["error"]).rpartition("|")
        report.error(cause, fix, at)
    elif kind in ("dict_type", "model_type"):
        report.error(f"`{name}` should hold `key: value` entries", "write them one a line, indented under it", at)
    elif kind == "list_type":
        report.error(f"`{name}` should be a list", "write one entry a line, each starting with `- `", at)
    else:
        wanted = {"int_parsing": "should be a whole number", "bool_parsing": "should be true or false"}
        cause = wanted.get(kind, error["msg"].replace("Input ", "").replace("List ", ""))
        report.error(f"`{name}` {cause}", "change the value", at)


def conform(model: type[S], data: Any, report: Report) -> S | None:
    """The data as a model, or None once its problems are in the report."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        for error in invalid.errors():
            _explain(error, model, data, report)
        return None
