"""The kinds of value that a model's field can hold, each read in the ways that people type it."""

from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from generator.dice import LADDER
from generator.errors import InputError, refusal
from generator.yaml.hints import quoted
from generator.yaml.values import Map, Seq, as_typed, placed

T = TypeVar("T")
_LARGEST_WHOLE = 999_999_999
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Misfit(ValueError):
    """Carries a located error through pydantic, which gathers only ValueErrors."""

    def __init__(self, error: InputError) -> None:
        super().__init__(str(error))
        self.problems = error.problems


def spelled(key: str) -> str:
    """A key as the models spell it, whatever its letter case and separator: `Base die` is `base_die`."""
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def text_of(value: object, name: str = "this") -> str:
    """The value if it is text. YAML takes some text for a list or a mapping, and the error shows how to quote it."""
    if isinstance(value, str):
        return value
    if isinstance(value, Map | Seq) and "\n" not in as_typed(value):
        raise refusal("YAML does not read this as text", f"put it in quotes: {quoted(as_typed(value))}", value)
    raise refusal(f"`{name}` should be one piece of text", "write it on one line, after the colon", value)


def rating(typed: str) -> str:
    """A die on the ladder, from `d8`, `D8`, `1d8` or `8`."""
    sides = typed.strip().lower().removeprefix("1d").removeprefix("d")
    if f"d{sides}" not in LADDER:
        raise refusal(f"`{typed}` is not a rating", f"use one of: {', '.join(reversed(LADDER))}", typed)
    return f"d{sides}"


def truth(value: object, name: str) -> bool:
    typed = text_of(value, name).strip().lower()
    if typed not in _TRUTHS:
        raise refusal(f"`{name}` cannot be `{value}`", "write true or false", value)
    return _TRUTHS[typed]


def read_text(value: object, info: ValidationInfo) -> str:
    """Stands in for pydantic's own check, which would copy the text and so lose its place in the file."""
    try:
        return text_of(value, info.field_name or "this")
    except InputError as error:
        raise Misfit(error) from None


def _read_rating(value: object, info: ValidationInfo) -> str:
    try:
        return rating(read_text(value, info))
    except InputError as error:
        raise Misfit(error) from None


def _in_lower_case(value: object) -> object:
    return placed(value.strip().lower(), value) if isinstance(value, str) else value


def _located_list(items: list[object], beside: object) -> list[object]:
    filled = [item for item in items if item != ""]
    if not hasattr(beside, "where"):
        return filled
    rows = Seq(filled)
    rows.where = beside.where
    return rows


def _as_rows(value: object) -> object:
    if isinstance(value, str):
        return _located_list([value], value)
    return _located_list(value, value) if isinstance(value, list) else value


def _as_words(value: object) -> object:
    if isinstance(value, str):
        return _located_list([placed(word.strip(), value) for word in value.split(",")], value)
    return _as_rows(value)


Prose = Annotated[str, PlainValidator(read_text)]  # text as it was typed, which may hold references
Rating = Annotated[str, PlainValidator(_read_rating)]
Whole = Annotated[int, Field(ge=-_LARGEST_WHOLE, le=_LARGEST_WHOLE)]
AnyCase = Annotated[T, BeforeValidator(_in_lower_case)]  # for a Literal
Rows = Annotated[list[T], BeforeValidator(_as_rows)]  # one value is a list of one, and a blank row is no row
Words = Annotated[list[T], BeforeValidator(_as_words)]  # as Rows; and `d8, d6` is `[d8, d6]`
