"""Reads YAML into pydantic models, and reports every mismatch at its line."""

from functools import cache
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator

from generator.errors import Report, nearest, suggest
from generator.yaml.complaints import problems_in
from generator.yaml.hints import quoted
from generator.yaml.kinds import placed_at_key, spelled
from generator.yaml.values import Map, placed_map

M = TypeVar("M", bound="Model")
_KEYS_SHOWN = 30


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
        if value == "":
            return placed_map({}, value)
        if isinstance(value, str) and cls.shorthand:
            return placed_map({cls.shorthand: value}, value)
        if not isinstance(value, dict):
            return value
        known, unknown = _sort_keys(cls, value, report)
        return placed_map(known | cls.take_unknown_keys(unknown, value, report), value)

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
    fix = suggest(key, keys, _KEYS_SHOWN)
    may_be_text_with_a_colon = isinstance(item, str) and model.shorthand and len(whole) == 1
    if may_be_text_with_a_colon and not nearest(key, keys):
        return f"if this is text, put it in quotes: {quoted(f'{key}: {item}')}; or {fix}"
    if item == "" and isinstance(whole, Map) and whole.flow:
        return f"inside {{ }}, text with a comma needs quotes round it; or {fix}"
    return fix


def read_model(model: type[M], data: object, report: Report, name: str = "this") -> M | None:
    """The data as that model, or None once all of its problems are in the report. `name` is the key above the data."""
    errors_before = len(report.errors)
    try:
        result = model.model_validate(placed_at_key(name, data), context=report)
    except ValidationError as invalid:
        for error in invalid.errors(include_url=False):
            report.errors += problems_in(error, name)
        return None
    return result if len(report.errors) == errors_before else None


def given_fields(model: Model) -> dict[str, object]:
    """The values that the file gave, by field name, without those that are only defaults."""
    return {name: getattr(model, name) for name in type(model).model_fields if name in model.model_fields_set}
