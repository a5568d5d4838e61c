"""Hands our drawings' outlines straight to the PDF. WeasyPrint's path reader takes a tenth of a packet's time."""

import importlib
import re
from functools import cache
from typing import Any

_POINT = r"-?\d{1,6}(?:\.\d)? -?\d{1,6}(?:\.\d)?"
_STEP = re.compile(rf" ?(?:([ML])({_POINT})|(C)({_POINT} {_POINT} {_POINT})|(Z)())")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def as_operators(outline: str) -> bytes | None:
    """None unless it is written as `Canvas` writes: absolute lines and curves, a step to a letter."""
    if _STEP.sub("", outline) or not outline.startswith("M"):
        return None
    steps = _STEP.findall(outline)
    return "\n".join(f"{xy}{curve} {_OPERATORS[line or c or z]}" for line, xy, c, curve, z, _ in steps).encode()


@cache
def install() -> None:
    handlers = importlib.import_module("weasyprint.svg").TAGS
    general = handlers["path"]

    def path(svg: Any, node: Any, font_size: float) -> None:
        if node.get("data-quick") is not None and (operators := as_operators(node.get("d", ""))):
            svg.stream.stream.append(operators)
        else:
            general(svg, node, font_size)

    handlers["path"] = path
