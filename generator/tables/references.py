"""The `${…}` syntax: text split into literal runs and references."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.errors import InputError, Where, refusal, where_of

MAX_DEPTH = 30
_TOKEN = re.compile(r"\$\$\{|\$\{|\}")
_BODY = re.compile(r"(?P<name>[^.|]+?)(?:\.(?P<part>[^|]+?))?(?: +as +(?P<alias>[\w-]+))? *(?P<filters>\|.*)?", re.S)
_GUARD = re.compile(r"(!?)([^?|${}]+)\?(.*)", re.S)


@dataclass(frozen=True)
class Reference:
    """`${name.part as alias|filter|filter}`"""

    name: str
    part: str = ""
    alias: str = ""
    filters: tuple[str, ...] = ()

    def __str__(self) -> str:
        head = self.name + (f".{self.part}" if self.part else "") + (f" as {self.alias}" if self.alias else "")
        return "${" + "|".join((head, *self.filters)) + "}"

    def filtered(self, name: str) -> "Reference":
        return replace(self, filters=(*self.filters, name))


@dataclass(frozen=True)
class Guard:
    """`${Term?text}` prints only in a game that has the term, and `${!Term?text}` only in one that lacks it."""

    term: str
    wanted: bool
    parts: tuple["Part", ...]


Part = str | Reference | Guard


def literal(text: str) -> str:
    """Text escaped so that it prints as typed."""
    return text.replace("${", "$${")


def unparse(parts: list[Part] | tuple[Part, ...]) -> str:
    def written(part: Part) -> str:
        if isinstance(part, Guard):
            return f"${{{'' if part.wanted else '!'}{part.term}?{unparse(part.parts)}}}"
        return literal(part) if isinstance(part, str) else str(part)

    return "".join(map(written, parts))


def _reference(body: str) -> Reference | Guard:
    if guard := _GUARD.fullmatch(body):
        return Guard(guard[2].strip(), not guard[1], _split(guard[3]))
    if len(body) > 200 or "${" in body or not (match := _BODY.fullmatch(body.strip())):
        raise refusal(f"`${{{body[:40]}}}` is not a reference", "name one thing in it, as in ${weapons|a}")
    filters = tuple(name.strip().lower() for name in (match["filters"] or "").split("|")[1:])
    return Reference(match["name"].strip(), (match["part"] or "").strip(), match["alias"] or "", filters)


@lru_cache(maxsize=20_000)
def _split(text: str) -> tuple[Part, ...]:
    parts: list[Part] = []
    depth = start = 0
    for token in _TOKEN.finditer(text):
        if token[0] == "${":
            if not depth:
                parts.append(text[start : token.start()].replace("$${", "${"))
                start = token.end()
            if (depth := depth + 1) > MAX_DEPTH:
                raise refusal(f"references are nested past the limit of {MAX_DEPTH}", "nest fewer")
        elif token[0] == "}" and depth and not (depth := depth - 1):
            parts.append(_reference(text[start : token.start()]))
            start = token.end()
    if depth:
        raise refusal("a `${` is never closed", "add the `}`, or write `$${` to print it as it is")
    return tuple(part for part in [*parts, text[start:].replace("$${", "${")] if part)


def parse(text: str) -> tuple[Part, ...]:
    if "${" not in text:
        return (text,)
    try:
        return _split(str(text))
    except InputError as error:
        raise refusal(error.problems[0].cause, error.problems[0].fix, text) from None


def references(text: str | tuple[Part, ...]) -> list[Reference]:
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
    column = where.line_text.find("${" + reference.name, where.column - 1) if where else -1
    return where._replace(column=column + 1) if where and column >= 0 else where
