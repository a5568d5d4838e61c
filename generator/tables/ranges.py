"""The rolls that a row claims: 7, 1–3, 01-05, 11,12, 10+, 96-00, -5 to -2, 0 or less."""

import re

# Where `3 or less` starts and `10+` ends, wherever a range needs two numbers. No others that can be written go further.
NO_FLOOR = -9_999_999
NO_CEILING = 9_999_999
_NUMBER = r"[-–−+]?[0-9]{1,7}"
_SPAN = re.compile(
    rf"""
    (?P<low>{_NUMBER})
    (?: [ ]*(?:[-–—−‑‒]|\.\.|to)[ ]*(?P<high>{_NUMBER}) | [ ]*(?P<or_more>\+) | [ ]+(?P<or_less>or[ ]less) )?
    """,
    re.VERBOSE,
)

Span = tuple[int, int | None]  # the lowest roll and the highest, which is None in `10+`


def _number(digits: str) -> int:
    """On percentile dice, 00 is 100."""
    is_all_zeros = len(digits) > 1 and not digits.strip("0")
    return 10 ** len(digits) if is_all_zeros else int(re.sub("[–−]", "-", digits))


def parse_spans(text: str) -> list[Span] | None:
    """`1-3, 10+` gives `[(1, 3), (10, None)]`. Text that is not a roll gives None."""
    found: list[Span] = []
    for piece in re.split(r"[,;]", text):
        match = _SPAN.fullmatch(piece.strip().removesuffix("."))
        if not match:
            return None
        low = NO_FLOOR if match["or_less"] else _number(match["low"])
        high = None if match["or_more"] else _number(match["high"] or match["low"])
        found.append((low, None if high == NO_CEILING else high))
    return found


def written_ends(span: Span) -> list[int]:
    """The numbers that a range names: both of `2-5`, and the only one of `10+` or `3 or less`."""
    return [end for end in span if end is not None and end not in (NO_FLOOR, NO_CEILING)]


def is_open(span: Span) -> bool:
    """Whether a range goes on for ever, upwards or downwards."""
    return len(written_ends(span)) == 1


def span_text(span: Span, dash: str = "–") -> str:
    """A range as a book prints it, which `parse_spans` reads back. A dash beside a minus would be hard to read."""
    low, high = span
    if high in (None, NO_CEILING):
        return f"{low}+"
    if low == NO_FLOOR:
        return f"{high} or less"
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}{dash}{high}"
