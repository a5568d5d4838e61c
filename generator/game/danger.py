"""How much Harm an adventure deals. Plots and places are written for `standard`."""

import math
from typing import Literal

Danger = Literal["gentle", "standard", "deadly"]


def scaled_harm(harm: int, danger: Danger) -> int:
    """Gentle halves it, rounding up, and deadly adds one. What is harmless stays so."""
    if danger == "gentle":
        return math.ceil(harm / 2)
    return harm + 1 if danger == "deadly" and harm else harm
