"""Reads YAML into pydantic models, and reports every mismatch at its line."""

import re
from functools import cache
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from generator.errors import InputError, Problem, Report, nearest, refusal, suggest, where_of
from generator.yaml.hints import quoted
from generator.yaml.kinds import Misfit, spelled, text_of
from generator.yaml.values import Map

M = TypeVar("M", bound="Model")
_WANTED = {"bool": "true or false", "int": "a whole number", "float": "a number", "finite": "a number"}


class Model(BaseModel):
    """A mapping in a YAML file. Its keys may be typed in any letter case, and a blank value counts as absent."""

    # Building a model's validator takes a while, and most commands need only a few.
    model_config = ConfigDict(extra="forbid", defer_build=True, validate_by_name=True, allow_inf_nan=False)

    shorthand: ClassVar[str] = ""  # the key that a bare value stands for: `Grit: d12` is `Grit: {die: d12}`

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, value: object, info: ValidationInfo) -> object:
        report = info.context
        if not isinstance(report, Report):
            return value  # made by our own code, not read from a file
        if isinstance(value, str) and (cls.shorthand or not value):
            return _entries_beside({cls.shorthand: value} if value else {}, value)
        if not isinstance(value, dict):
            return value
        known, unknown = _sort_keys(cls, value, report)
        return _entries_beside(known | cls.take_unknown_keys(unknown, value, report), value)

    @classmethod
    def take_unknown_keys(
        cls, unknown: dict[str, object], whole: dict[str, object], report: Report
    ) -> dict[str, object]:
        """Reports each as an error. A model that keeps such keys returns the field that holds them."""
        for key, item in unknown.items():
            report.error(f"unknown key `{key}`", _fix_for_unknown(cls, key, item, whole), key)
        return {}


@cache
def _names_by_key(model: type[Model]) -> dict[str, str]:
    fields = model.model_fields.items()
    return {str(field.validation_alias or name): name for name, field in fields if not field.exclude}


def keys_of(model: type[Model]) -> dict[str, str]:
    """Each key as it is written in YAML, with its field's name. The two differ where Python reserves the word."""
    return _names_by_key(model)


def _entries_beside(entries: dict[str, object], beside: object) -> dict[str, object]:
    if not hasattr(beside, "where"):
        return entries
    located = Map(entries)
    located.where = beside.where
    return located


def _sort_keys(
    model: type[Model], entries: dict[str, object], report: Report
) -> tuple[dict[str, object], dict[str, object]]:
    """The entries that the model knows, under its own spelling of their keys; and the others."""
    keys = keys_of(model)
    known: dict[str, object] = {}
    unknown: dict[str, object] = {}
    seen = set()
    for key, item in entries.items():
        spelling = spelled(key)
        if spelling in seen:
            report.error(f"`{key}` is given twice, in different letter case", "keep one", key)
        elif spelling not in keys:
            unknown[key] = item
        elif item != "":
            known[spelling] = item
        seen.add(spelling)
    return known, unknown


def _fix_for_unknown(model: type[Model], key: str, item: object, whole: dict[str, object]) -> str:
    keys = keys_of(model)
    fix = suggest(key, keys, 30)
    if isinstance(item, str) and model.shorthand and len(whole) == 1 and not nearest(key, keys):
        return f"if this is text, put it in quotes: {quoted(f'{key}: {item}')}; or {fix}"
    if item == "" and isinstance(whole, Map) and whole.flow:
        return f"inside {{ }}, text with a comma needs quotes round it; or {fix}"
    return fix


def _past_a_limit(error: ErrorDetails, name: str) -> tuple[str, str]:
    limits = error.get("ctx", {})
    if error["type"] in ("too_short", "too_long"):
        size = f"{len(error['input']):,} entries"
        least, most = limits.get("min_length"), limits.get("max_length")
        unit = " entries"
    else:
        size = str(error["input"])
        least, most = limits.get("ge"), limits.get("le")
        unit = ""
    bound = f"at least {least:,.0f}" if most is None else f"at most {most:,.0f}"
    return f"`{name}` is {size}, past its limit", f"make it {bound}{unit}"


def _cause_and_fix(error: ErrorDetails, name: str) -> tuple[str, str]:
    """One of pydantic's complaints, in words for someone who is not a programmer."""
    kind, value = error["type"], error["input"]
    if kind == "missing":
        return f"`{name}` is missing", f"add `{name}:` with a value"
    if kind == "list_type":
        return f"`{name}` should be a list", "write one entry a line, each starting with `- `"
    if kind in ("dict_type", "model_type"):
        return f"`{name}` should hold `key: value` entries", "write them one a line, indented under it"
    if kind in ("too_short", "too_long", "greater_than_equal", "less_than_equal"):
        return _past_a_limit(error, name)
    typed = text_of(value, name)
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return f"`{name}` cannot be `{typed}`", suggest(typed, choices, 50)
    wanted = _WANTED.get(kind.split("_")[0], "it as the manual shows")
    return f"`{name}` cannot be `{typed}`", f"write {wanted}"


def _located(error: ErrorDetails, outermost: str) -> list[Problem]:
    reason = error.get("ctx", {}).get("error")
    if isinstance(reason, Misfit):
        return reason.problems
    name = next((step for step in reversed(error["loc"]) if isinstance(step, str)), outermost)
    try:
        cause, fix = _cause_and_fix(error, name)
    except InputError as not_text:
        return not_text.problems
    # A key that is missing from a whole plot or place is best shown at that plot's name.
    is_at_top = error["type"] == "missing" and len(error["loc"]) == 1 and where_of(outermost)
    return refusal(cause, fix, outermost if is_at_top else error["input"]).problems


def read_model(model: type[M], data: object, report: Report, name: str = "this") -> M | None:
    """The data as that model, or None once all of its problems are in the report. `name` is the key above the data."""
    errors_before = len(report.errors)
    try:
        result = model.model_validate(data, context=report)
    except ValidationError as invalid:
        for error in invalid.errors(include_url=False):
            report.errors += _located(error, name)
        return None
    return result if len(report.errors) == errors_before else None


def given_fields(model: Model) -> dict[str, object]:
    """The values that the file gave, by field name, without those that are only defaults."""
    return {name: getattr(model, name) for name in type(model).model_fields if name in model.model_fields_set}
