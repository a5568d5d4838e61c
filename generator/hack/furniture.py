"""A hack's furniture: what each piece looks like from above, and how it is arranged in a room."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import Field

from generator.errors import InputError, Report, refusal, suggest
from generator.hack.drawings import FOLDER, Drawing, DrawingShelf, key_of
from generator.hack.layers import Layer
from generator.hack.shapes import read_shape
from generator.press.limits import Private
from generator.yaml.kinds import IN_DIGITS, AnyCase, Flag, Prose, Words
from generator.yaml.models import Model, read_model

SECTION: Final = "furniture"
Arrangement = Literal["wall", "rows", "middle", "fill", "heap", "scattered", "doorway"]
_SMALLEST, _LARGEST = 2, 120  # points, either way
_USUAL_LENGTH = 16  # of a drawing that is given no size
_SIZE = re.compile(r"(\d+(?:\.\d+)?) *(?:x|×|by) *(\d+(?:\.\d+)?)", re.ASCII | re.IGNORECASE)
_Gap = Annotated[int, Field(ge=0, le=_LARGEST), IN_DIGITS]


class Furniture(Model):
    """A piece of furniture, seen from above with its back along the top. Lengths are points on the plan."""

    size: Prose = ""  # its width and depth, as in `20 x 8`
    arranged: AnyCase[Arrangement] = "wall"
    most: Annotated[int, Field(ge=1, le=60), IN_DIGITS] = 1  # in an ordinary room
    gap: _Gap = 2  # between one and the next
    aisle: _Gap = 5  # between rows
    upright: Flag = False  # it is drawn from the side, and so is never turned
    bulky: Flag = False  # an area that has it is given a large room
    shapes: Annotated[Words[Prose], Field(max_length=60)] = []  # with none, drawings/furniture/NAME.svg


@dataclass(frozen=True, eq=False)
class Piece:
    """Furniture that is ready to draw."""

    name: str
    w: float
    h: float
    arranged: Arrangement
    most: int
    gap: float
    aisle: float
    is_upright: bool
    drawing: Drawing


class _Entry(NamedTuple):
    name: str
    value: object
    layer: int  # counting from the eldest


def _read_size(text: str) -> tuple[float, float]:
    match = _SIZE.fullmatch(text.strip())
    if not match:
        raise refusal(f"`{text}` is not a size", "give width and depth in points, as in `20 x 8`", text)
    width, depth = map(float, match.groups())
    if not _SMALLEST <= min(width, depth) <= max(width, depth) <= _LARGEST:
        raise refusal(f"a piece cannot be {text}", f"keep each number from {_SMALLEST} to {_LARGEST}", text)
    return width, depth


class FurnitureShelf(Private):
    """Each piece is read when first asked for. A hack's piece, or its drawing alone, replaces its parent's."""

    def __init__(self, layers: Sequence[Layer], drawings: DrawingShelf, report: Report) -> None:
        self._layers, self._drawings, self._report = layers, drawings, report
        self._written: dict[str, Furniture] = {}
        self._pieces: dict[str, Piece] = {}

    @cached_property
    def _entries(self) -> dict[str, _Entry]:
        drawn = {name: _Entry(name, "", 0) for name in self._drawings.names(SECTION)}
        return drawn | {
            key_of(name): _Entry(name, value, n)
            for n, layer in enumerate(self._layers)
            for name, value in layer.section(SECTION, self._report).items()
        }

    @property
    def names(self) -> list[str]:
        return sorted(self._entries)

    def check_names(self, names: Iterable[str], report: Report) -> None:
        for name in names:
            if key_of(name) not in self._entries:
                fix = f"{suggest(name, self.names)} A hack can add pieces under `{SECTION}`"
                report.error(f"there is no furniture `{name}`", fix, name)

    def written(self, name: str) -> Furniture:
        key = key_of(name)
        if key not in self._written:
            entry, faults = self._entries[key], Report()
            written = read_model(Furniture, entry.value, faults, entry.name)
            faults.stop_on_errors()
            assert written
            self._written[key] = written
        return self._written[key]

    def _is_redrawn(self, key: str) -> bool:
        """Whether its drawing comes from a younger hack than its entry does."""
        path = self._drawings.paths.get((SECTION, key))
        younger = [layer.folder for layer in self._layers[self._entries[key].layer + 1 :]]
        return path is not None and path.parents[2] in younger

    def _read_piece(self, key: str) -> Piece:
        written, name = self.written(key), self._entries[key].name
        size = _read_size(written.size) if written.size else None
        if written.shapes and not self._is_redrawn(key):
            if size is None:
                raise refusal(f"`{name}` has no `size`", "give its width and depth, as in `size: 20 x 8`", name)
            drawing = Drawing(*size, tuple(read_shape(text, size) for text in written.shapes))
        elif drawn := self._drawings.get(SECTION, key):
            drawing = drawn
        else:
            raise refusal(f"`{name}` has no look", f"give it `shapes`, or draw {FOLDER}/{SECTION}/{key}.svg", name)
        width, depth = size or (_USUAL_LENGTH, _USUAL_LENGTH)
        scale = min(width / drawing.width, depth / drawing.height)
        width, depth = drawing.width * scale, drawing.height * scale
        if written.upright:  # a square takes the same floor against any wall
            width = depth = max(width, depth)
        arrangement = written.arranged, written.most, written.gap, written.aisle
        return Piece(key, width, depth, *arrangement, written.upright, drawing)

    def piece(self, name: str) -> Piece:
        key = key_of(name)
        if key not in self._pieces:
            self._pieces[key] = self._read_piece(key)
        return self._pieces[key]

    def check(self, report: Report) -> None:
        """Reads every piece that a user wrote."""
        for key, entry in self._entries.items():
            if not self._layers[entry.layer].is_bundled:
                try:
                    self.piece(key)
                except InputError as error:
                    report.errors += error.problems
