"""Reads YAML into shapes, and reports every mismatch at its line. A blank value is absent, and a blank row no row."""

import re
import typing
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar

from generator.dice import LADDER
from generator.errors import InputError, Report, nearest, refusal, suggest, where_of
from generator.yaml.hints import quoted
from generator.yaml.shapes import OneOf, Shape, Within, fields_of, spelled
from generator.yaml.values import Map, Seq, as_typed, placed

S = TypeVar("S", bound=Shape)
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def text_of(value: Any, name: str = "this") -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Map | Seq) and "\n" not in as_typed(value):
        raise refusal("YAML does not read this as text", f"put it in quotes: {quoted(as_typed(value))}", value)
    raise refusal(f"`{name}` should be one piece of text", "write it on one line, after the colon", value)


def rating(typed: str) -> str:
    if (die := "d" + typed.strip().lower().removeprefix("1d").removeprefix("d")) not in LADDER:
        raise refusal(f"`{typed}` is not a rating", f"use one of: {', '.join(reversed(LADDER))}", typed)
    return die


def _scalar(kind: Any, value: Any, name: str) -> Any:
    if kind is str or isinstance(value, int | float):
        return text_of(value, name) if kind is str else value
    typed = text_of(value, name).strip().lower()
    if kind is bool and typed in _TRUTHS:
        return _TRUTHS[typed]
    if (kind is int and re.fullmatch(r"[+-]?[0-9]{1,9}", typed)) or (
        kind is float and re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,9}", typed)
    ):
        return kind(typed)
    if typed in (words := typing.get_args(kind)):
        return typed
    wanted = {bool: "true or false", int: "a whole number", float: "a number"}.get(kind)
    raise refusal(f"`{name}` cannot be `{value}`", f"write {wanted}" if wanted else suggest(typed, words, 50), value)


def truth(value: Any, name: str) -> bool:
    return bool(_scalar(bool, value, name))


def _marked(result: Any, mark: object, value: Any, name: str) -> Any:
    if mark == "rating":
        return rating(result)
    if isinstance(mark, OneOf) and not re.fullmatch(mark.pattern, result):
        raise refusal(f"`{name}` cannot be `{value}`", f"write it like {mark.example}", value)
    if isinstance(mark, Within):
        size, unit = (len(result), " entries") if isinstance(result, list | dict) else (result, "")
        if not mark.low <= size <= mark.high:
            limit = f"at least {mark.low:,}" if size < mark.low else f"at most {mark.high:,}"
            raise refusal(f"`{name}` is {size:,}{unit}, past its limit", f"make it {limit}{unit}", value)
    return result


class _Reader:
    def __init__(self, report: Report) -> None:
        self.report = report

    def read(self, kind: Any, value: Any, name: str) -> Any:
        try:
            return self._read(kind, value, name)
        except InputError as error:
            self.report.errors += error.problems
            return None

    def _read(self, kind: Any, value: Any, name: str) -> Any:
        origin, inner = typing.get_origin(kind), typing.get_args(kind)
        if origin is Annotated:
            result = self._read(inner[0], value, name)
            for mark in inner[1:]:
                result = _marked(result, mark, value, name)
            return result
        if origin in (UnionType, typing.Union):
            return self._read(next(each for each in inner if each is not NoneType), value, name)
        if origin is list:
            if isinstance(value, dict):
                raise refusal(f"`{name}` should be a list", "write one entry a line, each starting with `- `", value)
            return [self.read(inner[0], item, name) for item in self._rows(inner[0], value) if item != ""]
        if origin is dict:
            return {key: self.read(inner[1], item, key) for key, item in self._entries(value, name).items()}
        if origin is not Literal and isinstance(kind, type) and issubclass(kind, Shape):
            return self._shape(kind, value, name)
        return value if kind is Any else _scalar(kind, value, name)

    @staticmethod
    def _rows(kind: Any, value: Any) -> list[Any]:
        """One value is a list of one; and where no entry can hold a comma, `d8, d6` is `[d8, d6]`."""
        if isinstance(value, str) and typing.get_origin(kind) in (Annotated, Literal):
            return [placed(word.strip(), value) for word in value.split(",")]
        return value if isinstance(value, list) else [value]

    @staticmethod
    def _entries(value: Any, name: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise refusal(
                f"`{name}` should hold `key: value` entries", "write them one a line, indented under it", value
            )
        return value

    def _shape(self, shape: type[Shape], value: Any, name: str) -> Shape:
        if isinstance(value, str) and (shape.shorthand or not value):
            value = {shape.shorthand: value} if value else {}
        fields, values, seen = fields_of(shape), dict[str, Any](), set[str]()
        for key, item in self._entries(value, name).items():
            if (known := spelled(key)) in seen:
                self.report.error(f"`{key}` is given twice, in different letter case", "keep one", key)
            elif known in fields and item != "":
                values[fields[known].name] = self.read(fields[known].kind, item, known)
            elif known not in fields and shape.keeps_other_keys and not nearest(known, fields, 0.8):
                values.setdefault("_other_keys", {})[key] = item
            elif known not in fields:
                fix = suggest(key, fields, 30)
                if isinstance(item, str) and shape.shorthand and len(value) == 1 and not nearest(key, fields):
                    fix = f"if this is text, put it in quotes: {quoted(f'{key}: {item}')}; or {fix}"
                elif item == "" and isinstance(value, Map) and value.flow:
                    fix = f"inside {{ }}, text with a comma needs quotes round it; or {fix}"
                self.report.error(f"unknown key `{key}`", fix, key)
            seen.add(known)
        for key, field in fields.items():
            if field.is_required and field.name not in values:
                self.report.error(
                    f"`{key}` is missing", f"add `{key}:` with a value", name if where_of(name) else value
                )
        return shape(**values)


def conform(shape: type[S], data: Any, report: Report, name: str = "this") -> S | None:
    """The data in that shape, or None once its problems are in the report."""
    before = len(report.errors)
    result: S | None = _Reader(report).read(shape, data, name)
    return result if len(report.errors) == before else None


def shaped(shape: type[S], data: Any) -> S:
    """For data that came from a shape."""
    report = Report()
    result = conform(shape, data, report)
    report.stop_on_errors()
    assert result
    return result


def fits(kind: Any, value: Any, name: str, report: Report) -> bool:
    """Whether the value can be read as that kind. If not, the report says why."""
    before = len(report.errors)
    _Reader(report).read(kind, value, name)
    return len(report.errors) == before
