"""Hands our drawings' outlines and labels straight to the PDF. WeasyPrint's way takes a sixth of a packet's time."""

import importlib
import re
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


def _draw_label(svg: Any, node: Any) -> None:
    """As one run of text, where WeasyPrint lays out each letter alone."""
    css, drawing, lines, matrices, texts = (
        importlib.import_module(f"weasyprint.{name}")
        for name in ("css.properties", "draw.text", "text.line_break", "matrix", "svg.text")
    )
    size, x, y = (float(node.get(name)) for name in ("font-size", "x", "y"))
    style = texts.Style(css.INITIAL_VALUES)
    style.update(font_family=[node.get("font-family")], font_weight=int(node.get("font-weight")), font_size=size)
    style.font_config = svg.font_config
    label = texts.TextBox(lines.create_layout(node.text or "", style, svg.context, None, 0), style)
    label.baseline = 0
    with svg.stream.stacked():
        svg.set_graphical_state(node, size)
        svg.stream.begin_text()
        emojis = drawing.draw_first_line(svg.stream, label, "none", "none", matrices.Matrix(d=-1, e=x, f=y))
        svg.stream.end_text()
    drawing.draw_emojis(svg.stream, style, x, y, emojis)


def install() -> None:
    module = importlib.import_module("weasyprint.svg")
    general_path, general_node = module.TAGS["path"], module.SVG.draw_node

    def path(svg: Any, node: Any, font_size: float) -> None:
        if node.get("data-quick") is not None and (operators := as_operators(node.get("d", ""))):
            svg.stream.stream.append(operators)
        else:
            general_path(svg, node, font_size)

    def draw_node(svg: Any, node: Any, *more: Any, **named: Any) -> None:
        if node.tag == "text" and node.get("data-quick") is not None:
            _draw_label(svg, node)
        else:
            general_node(svg, node, *more, **named)

    module.TAGS["path"], module.SVG.draw_node = path, draw_node
