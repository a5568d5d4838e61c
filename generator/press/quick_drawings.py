"""A shortcut through WeasyPrint's SVG code for our own drawings, whose elements are marked `data-quick`.

WeasyPrint parses an outline one number at a time, and lays out a label one letter at a time. Our outlines are so
simple that they can be rewritten as PDF commands directly, and our labels can be set as one run of text. It also
parses each colour every time it meets it, and we have only a few.

`svg` and `node` are WeasyPrint's own untyped objects: the picture being drawn, and one element of it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from typing import Any

from generator.press.pango import import_weasyprint
from generator.press.process_wide import Patch

_POINT = r"-?\d{1,6}(?:\.\d)? -?\d{1,6}(?:\.\d)?"
_STEP = re.compile(rf" ?([ML]{_POINT}|C{_POINT} {_POINT} {_POINT}|Z)")
_PDF_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}  # move, line, curve, close

_patch = Patch()


@contextmanager
def drawing_quickly() -> Iterator[None]:
    """Take the shortcut in any PDF that this thread writes meanwhile. Other threads' PDFs are drawn as usual."""
    with _patch.applied(_patching_weasyprint()):
        yield


def as_operators(outline: str) -> bytes | None:
    """An SVG outline as PDF commands: `M0 0 L5 9` becomes `0 0 m` and `5 9 l`.

    Returns None unless it is written as `Canvas` writes it, with absolute points and a letter before every step.
    """
    if not outline.startswith("M") or _STEP.sub("", outline):
        return None
    commands = [f"{step[1:]} {_PDF_OPERATORS[step[0]]}" for step in _STEP.findall(outline)]
    return "\n".join(commands).encode()


def _is_quick(node: Any) -> bool:
    return _patch.is_wanted and node.get("data-quick") is not None


@contextmanager
def _patching_weasyprint() -> Iterator[None]:
    svg_module = import_weasyprint().svg
    usual_draw_path = svg_module.TAGS["path"]
    usual_draw_node = svg_module.SVG.draw_node
    usual_color = svg_module.color
    known_colour = lru_cache(usual_color)

    def draw_path(svg: Any, node: Any, font_size: float) -> None:
        commands = as_operators(node.get("d", "")) if _is_quick(node) else None
        if commands:
            svg.stream.stream.append(commands)
        else:
            usual_draw_path(svg, node, font_size)

    def draw_node(svg: Any, node: Any, *arguments: object, **named: object) -> None:
        if node.tag == "text" and _is_quick(node):
            _draw_label(svg, node)
        else:
            usual_draw_node(svg, node, *arguments, **named)

    svg_module.TAGS["path"] = draw_path
    svg_module.SVG.draw_node = draw_node
    svg_module.color = lambda text: copy(known_colour(text))  # WeasyPrint changes the opacity of what it is given
    try:
        yield
    finally:
        svg_module.TAGS["path"] = usual_draw_path
        svg_module.SVG.draw_node = usual_draw_node
        svg_module.color = usual_color


def _draw_label(svg: Any, node: Any) -> None:
    from weasyprint.css.properties import INITIAL_VALUES
    from weasyprint.draw.text import draw_emojis, draw_first_line
    from weasyprint.matrix import Matrix
    from weasyprint.svg.text import Style, TextBox
    from weasyprint.text.line_break import create_layout

    size, x, y = (float(node.get(name)) for name in ("font-size", "x", "y"))
    style = Style(INITIAL_VALUES)
    style.update(font_family=[node.get("font-family")], font_weight=int(node.get("font-weight")), font_size=size)
    style.font_config = svg.font_config
    label = TextBox(create_layout(node.text or "", style, svg.context, None, 0), style)
    label.baseline = 0
    with svg.stream.stacked():
        svg.set_graphical_state(node, size)
        svg.stream.begin_text()
        emojis = draw_first_line(svg.stream, label, "none", "none", Matrix(d=-1, e=x, f=y))
        svg.stream.end_text()
    draw_emojis(svg.stream, style, x, y, emojis)
