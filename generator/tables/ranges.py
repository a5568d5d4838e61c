"""The rolls that a row claims: 7, 1–3, 01-05, 11,12, 10+, 96-00."""

import re

_PART = re.compile(r"(-?[0-9]{1,7})(?: *(?:[-–—−]|\.\.|to) *(-?[0-9]{1,7})| *(\+))?")

Span = tuple[int, int | None]  # an open end is None


def _number(digits: str) -> int:
    """On percentile dice, 00 is 100."""
    return 10 ** len(digits) if len(digits) > 1 and not digits.strip("0") else int(digits)


def parse_spans(text: str) -> list[Span] | None:
    found: list[Span] = []
    for part in re.split(r"[,;]", text):
        if not (match := _PART.fullmatch(part.strip().removesuffix("."))):
            return None
        found.append((_number(match[1]), None if match[3] else _number(match[2] or match[1])))
    return found
