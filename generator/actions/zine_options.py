"""Which of a zine's options go together, and how a spine is typed. This imports little, so that `--help` may use it."""

import re

POINTS_A_MILLIMETRE = 72 / 25.4
MOST_CREEP = 5  # millimetres
# The layouts that each option goes with.
ONLY_WITH = {
    "creep": ("booklet",),
    "marks": ("shop",),
    "cover_spread": ("shop",),
    "size": ("screen", "booklet", "shop"),
    "duplex": ("booklet", "bifold", "trifold"),
    "printer": ("shop",),
}
_POINTS_IN = {"in": 72, "mm": POINTS_A_MILLIMETRE}
_WIDEST_SPINE = 3  # inches
HOW_TO_TYPE_A_SPINE = f"write it like 0.125in or 3.2mm, up to {_WIDEST_SPINE}in"


def spine_in(typed: str) -> float | None:
    """Its width in points, if it is one. Printers quote inches or millimetres, so a bare number could be either."""
    match = re.fullmatch(r"([0-9]*[.,]?[0-9]+) *(in|mm)", typed.strip().lower().replace('"', "in"))
    points = float(match[1].replace(",", ".")) * _POINTS_IN[match[2]] if match else 0
    return points if 0 < points <= _WIDEST_SPINE * _POINTS_IN["in"] else None
