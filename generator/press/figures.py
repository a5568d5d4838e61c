"""A picture of plain shapes, which can be written as SVG or straight into a PDF, with no need to lay it out."""

import zlib
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from generator.press.quick_drawings import as_operators

_KEPT = 2_000  # parts and outlines, for a long run of sheets


class Shape(NamedTuple):
    """Outlines are written as `Canvas` writes them, and colours as `#rrggbb`."""

    outline: str
    fill: str = ""
    stroke: str = ""
    width: float = 0
    dot_gap: float = 0  # with this, the stroke is a row of dots
    clips: tuple[str, ...] = ()  # it shows only inside all of these outlines


Part = tuple[Shape, ...]  # back to front. A PDF stores each once, however many figures have it


class Figure(NamedTuple):
    parts: tuple[Part, ...]
    across: float  # its size in the units of its outlines
    down: float
    width: float  # in points
    description: str = ""
    path: str = ""  # the part of the game that it shows, if that is to be marked

    @property
    def height(self) -> float:
        return self.width * self.down / self.across

    @property
    def html(self) -> Markup:
        size = f'width="{self.width:.2f}pt" height="{self.height:.2f}pt" viewBox="0 0 {self.across:g} {self.down:g}"'
        said = f' role="img" aria-label="{escape(self.description)}"' if self.description else ""
        mark = f' data-path="{escape(self.path)}"' if self.path else ""
        shapes = [shape for part in self.parts for shape in part]
        clips = dict.fromkeys(clip for shape in shapes for clip in shape.clips)
        body = [f'<clipPath id="{_id_of(clip)}"><path data-quick d="{clip}"/></clipPath>' for clip in clips]
        for own_clips, alike in groupby(shapes, lambda shape: shape.clips):
            body += [f'<g clip-path="url(#{_id_of(clip)})">' for clip in own_clips]
            body += [*map(_element_for, alike), "</g>" * len(own_clips)]
        ends = 'stroke-linecap="round" stroke-linejoin="round"'
        return Markup(f'<svg class="portrait" {size} {ends}{said}{mark}>{"".join(body)}</svg>')


def _id_of(outline: str) -> str:
    """An id holds for a whole HTML page, so only equal outlines may share one."""
    return f"clip-{zlib.crc32(outline.encode()):x}"


def _element_for(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"'
    if shape.dot_gap:
        paint += f' stroke-dasharray="0 {shape.dot_gap:g}"'
    return f'<path data-quick {paint} d="{shape.outline}"/>'


@lru_cache(_KEPT)
def _path(outline: str) -> bytes:
    commands = as_operators(outline)
    assert commands
    return commands


def _colour(colour: str) -> str:
    return " ".join(f"{level / 255:.4g}" for level in bytes.fromhex(colour[1:]))


@lru_cache(_KEPT)
def commands_for(part: Part) -> bytes:
    """PDF commands that draw a part, in its figure's units."""
    lines = [b"1 J 1 j"]  # round ends and corners
    for clips, alike in groupby(part, lambda shape: shape.clips):
        lines += [b"q", *(_path(clip) + b"\nW n" for clip in clips)]
        for shape in alike:
            if shape.fill:
                lines.append(f"{_colour(shape.fill)} rg".encode())
            if shape.stroke:
                dashes = f"0 {shape.dot_gap:g}" if shape.dot_gap else ""
                lines.append(f"{_colour(shape.stroke)} RG {shape.width:g} w [{dashes}] 0 d".encode())
            paint = b"B" if shape.fill and shape.stroke else b"f" if shape.fill else b"S"
            lines += [_path(shape.outline), paint]
        lines.append(b"Q")
    return b"\n".join(lines)
