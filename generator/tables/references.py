"""The `${…}` syntax: text split into literal runs and references."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.errors import InputError, Where, refusal, where_of

MAX_DEPTH = 30
_OPEN = "${"
_ESCAPED_OPEN = "$${"
_LONGEST_REFERENCE = 200
_LETTERS_QUOTED = 40
_TOKEN = re.compile(r"\$\$\{|\$\{|\}")
_BODY = re.compile(r"(?P<name>[^.|]+?)(?:\.(?P<part>[^|]+?))?(?: +as +(?P<alias>[\w-]+))? *(?P<filters>\|.*)?", re.S)
_GUARD = re.compile(r"(?P<negated>!?)(?P<term>[^?|${}]+)\?(?P<text>.*)", re.S)


@dataclass(frozen=True)
class Reference:
    """`${name.part as alias|filter|filter}`, such as `${weapons|a}` or `${pc.their}`."""

    name: str
    part: str = ""  # a table's column, or something about a person
    alias: str = ""  # a name by which later references get the same result
    filters: tuple[str, ...] = ()

    def __str__(self) -> str:
        head = self.name
        if self.part:
            head += f".{self.part}"
        if self.alias:
            head += f" as {self.alias}"
        return _OPEN + "|".join((head, *self.filters)) + "}"

    def filtered(self, name: str) -> "Reference":
        """The same reference with one more filter."""
        return replace(self, filters=(*self.filters, name))


@dataclass(frozen=True)
class Guard:
    """`${Term?text}` prints only in a game that has the term, and `${!Term?text}` only in one that lacks it."""

    term: str
    wanted: bool
    parts: tuple["TextPart", ...]


TextPart = str | Reference | Guard


def literal(text: str) -> str:
    """Text escaped so that it prints as typed."""
    return text.replace(_OPEN, _ESCAPED_OPEN)


def _unescaped(text: str) -> str:
    return text.replace(_ESCAPED_OPEN, _OPEN)


def _as_written(part: TextPart) -> str:
    if isinstance(part, Guard):
        negation = "" if part.wanted else "!"
        return f"{_OPEN}{negation}{part.term}?{unparse(part.parts)}}}"
    return literal(part) if isinstance(part, str) else str(part)


def unparse(parts: Iterable[TextPart]) -> str:
    """The text that would parse into these parts."""
    return "".join(map(_as_written, parts))


def _parse_body(body: str) -> Reference | Guard:
    """Reads what stands between `${` and `}`."""
    if guard := _GUARD.fullmatch(body):
        return Guard(guard["term"].strip(), wanted=not guard["negated"], parts=_split(guard["text"]))
    is_plausible = len(body) <= _LONGEST_REFERENCE and _OPEN not in body
    match = _BODY.fullmatch(body.strip()) if is_plausible else None
    if not match:
        raise refusal(f"`${{{body[:_LETTERS_QUOTED]}}}` is not a reference", "name one thing in it, as in ${weapons|a}")
    found = match.groupdict(default="")
    filters = tuple(name.strip().lower() for name in found["filters"].split("|")[1:])
    return Reference(found["name"].strip(), found["part"].strip(), found["alias"], filters)


@lru_cache(maxsize=20_000)
def _split(text: str) -> tuple[TextPart, ...]:
    parts: list[TextPart] = []
    depth = 0  # a guard may hold references of its own
    start = 0  # of the part that is being read
    for token in _TOKEN.finditer(text):
        if token[0] == _OPEN:
            if depth == 0:
                parts.append(_unescaped(text[start : token.start()]))
                start = token.end()
            depth += 1
            if depth > MAX_DEPTH:
                raise refusal(f"references are nested past the limit of {MAX_DEPTH}", "nest fewer")
        elif token[0] == "}" and depth > 0:
            depth -= 1
            if depth == 0:
                parts.append(_parse_body(text[start : token.start()]))
                start = token.end()
    if depth > 0:
        raise refusal("a `${` is never closed", "add the `}`, or write `$${` to print it as it is")
    parts.append(_unescaped(text[start:]))
    return tuple(part for part in parts if part)


def parse(text: str) -> tuple[TextPart, ...]:
    """`Take ${weapons|a}.` gives `"Take "`, a Reference and `"."`."""
    if _OPEN not in text:
        return (text,)
    try:
        return _split(str(text))
    except InputError as error:
        # The cache goes by the words alone, so the place in the file is added here.
        problem = error.problems[0]
        raise refusal(problem.cause, problem.fix, text) from None


def references(text: str | tuple[TextPart, ...]) -> list[Reference]:
    """Every reference in a text, guarded ones and the guards' terms included."""
    found = []
    for part in parse(text) if isinstance(text, str) else text:
        if isinstance(part, Guard):
            found += [Reference(part.term), *references(part.parts)]
        elif isinstance(part, Reference):
            found.append(part)
    return found


def place_of(reference: Reference, text: str) -> Where | None:
    """The text's place, moved along its line to the reference."""
    where = where_of(text)
    if where is None:
        return None
    index = where.line_text.find(_OPEN + reference.name, where.column - 1)
    return where._replace(column=index + 1) if index >= 0 else where
