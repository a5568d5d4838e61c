"""Puts pydantic's complaints into words for someone who is not a programmer."""

import re

from pydantic_core import ErrorDetails

from generator.errors import InputError, Problem, refusal, suggest
from generator.yaml.kinds import Misfit, text_of

_CHOICES_SHOWN = 50
_LENGTH_LIMITS = ("too_short", "too_long")
_NUMBER_LIMITS = ("greater_than_equal", "less_than_equal")
# By the first word of pydantic's name for the error, such as `int_parsing`.
_WANTED = {"bool": "true or false", "int": "a whole number", "float": "a number", "finite": "a number"}


def _past_a_limit(error: ErrorDetails, name: str) -> tuple[str, str]:
    limits = error["ctx"]
    if error["type"] in _LENGTH_LIMITS:
        least, most = limits.get("min_length"), limits.get("max_length")
        size = limits.get("actual_length")
        unit = " entries"
        found = f"{len(error['input']) if size is None else size:,}{unit}"
    else:
        least, most = limits.get("ge"), limits.get("le")
        unit = ""
        found = str(error["input"])
    bound = f"at least {least:,.0f}" if most is None else f"at most {most:,.0f}"
    return f"`{name}` is {found}, past its limit", f"make it {bound}{unit}"


def _cause_and_fix(error: ErrorDetails, name: str) -> tuple[str, str]:
    """Raises an InputError of its own if the trouble is that the value is not text."""
    kind = error["type"]
    if kind == "missing":
        return f"`{name}` is missing", f"add `{name}:` with a value"
    if kind == "list_type":
        return f"`{name}` should be a list", "write one entry a line, each starting with `- `"
    if kind in ("dict_type", "model_type"):
        return f"`{name}` should hold `key: value` entries", "write them one a line, indented under it"
    if kind in (*_LENGTH_LIMITS, *_NUMBER_LIMITS):
        return _past_a_limit(error, name)
    typed = text_of(error["input"], name)
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return f"`{name}` cannot be `{typed}`", suggest(typed, choices, _CHOICES_SHOWN)
    wanted = _WANTED.get(kind.partition("_")[0], "it as the manual shows")
    return f"`{name}` cannot be `{typed}`", f"write {wanted}"


def problems_in(error: ErrorDetails, outermost: str) -> list[Problem]:
    """Placed at the value that is at fault. `outermost` is the key above all that was being read."""
    reason = error.get("ctx", {}).get("error")
    if isinstance(reason, Misfit):
        return reason.problems
    keys = [step for step in error["loc"] if isinstance(step, str)]
    try:
        cause, fix = _cause_and_fix(error, keys[-1] if keys else outermost)
    except InputError as not_text:
        return not_text.problems
    return refusal(cause, fix, error["input"]).problems
