"""The rolls that a row claims: 7, 1–3, 01-05, 11,12, 10+, 96-00."""

import re

_NUMBER = r"-?[0-9]{1,7}"
_SPAN = re.compile(rf"(?P<low>{_NUMBER})(?: *(?:[-–—−]|\.\.|to) *(?P<high>{_NUMBER})| *(?P<or_more>\+))?")

Span = tuple[int, int | None]  # the lowest roll and the highest, which is None in `10+`


def _number(digits: str) -> int:
    """On percentile dice, 00 is 100."""
    is_all_zeros = len(digits) > 1 and not digits.strip("0")
    return 10 ** len(digits) if is_all_zeros else int(digits)


def parse_spans(text: str) -> list[Span] | None:
    """`1-3, 10+` gives `[(1, 3), (10, None)]`. Text that is not a roll gives None."""
    found: list[Span] = []
    for piece in re.split(r"[,;]", text):
        match = _SPAN.fullmatch(piece.strip().removesuffix("."))
        if not match:
            return None
        high = None if match["or_more"] else _number(match["high"] or match["low"])
        found.append((_number(match["low"]), high))
    return found
