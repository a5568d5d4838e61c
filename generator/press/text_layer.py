"""Says where a page's words and marked things are, so that a picture of it can be selected, read aloud and clicked.

`box` is always one of WeasyPrint's own untyped objects. Lengths are in points, from the page's top left corner.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator.press.marked_words import labels_of, stretches_of

POINTS_A_PIXEL = 0.75
_ROLES = ("h1", "h2", "h3", "h4", "h5", "h6")
JOINING_MARKS = ("-", "‐", "–", "—", "/", " ")  # a line that ends in one of these needs no space after it


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass
class Run:
    """Some words on one line."""

    text: str
    rect: Rect
    path: str = ""


@dataclass
class Block:
    """A paragraph or a heading. With the role `img`, its one run describes a picture."""

    role: str
    runs: list[Run] = field(default_factory=list)
    turn: int = 0  # degrees clockwise about the page's top left corner, after its runs are placed


@dataclass
class Spot:
    """Something with a `data-path` that is more than words, such as a die or a map."""

    path: str
    rect: Rect
    description: str = ""


@dataclass
class TextLayer:
    blocks: list[Block] = field(default_factory=list)  # in the order that they are read
    spots: list[Spot] = field(default_factory=list)


class Transform(NamedTuple):
    """From a box's pixels to the page's points, in the six numbers that CSS and PDF use."""

    a: float = POINTS_A_PIXEL
    b: float = 0
    c: float = 0
    d: float = POINTS_A_PIXEL
    e: float = 0
    f: float = 0

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def after(self, inner: "Transform") -> "Transform":
        turn = self._replace(e=0, f=0)
        return Transform(*turn.point(inner.a, inner.b), *turn.point(inner.c, inner.d), *self.point(inner.e, inner.f))

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        """The upright rectangle that holds this one."""
        corners = [self.point(x + across, y + down) for across in (0, width) for down in (0, height)]
        xs, ys = zip(*corners, strict=True)
        sides = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return Rect(*(round(side, 1) for side in sides))


class _Surroundings(NamedTuple):
    transform: Transform
    element: Element | None = None
    path: str = ""
    role: str = "p"
    is_ornament: bool = False


class LayerReader:
    """Gathers one page's layer. `on_id` maps an element's id to what should be read at that place."""

    def __init__(self) -> None:
        self.layer = TextLayer()
        self.on_id: dict[str, Callable[[], None]] = {}
        self._block: Block | None = None

    def read(self, box: Any, transform: Transform = Transform()) -> None:  # noqa: B008 (it is a tuple)
        self._read_box(box, _Surroundings(transform))

    def add_picture(self, rect: Rect, description: str, path: str = "") -> None:
        if description:
            self.layer.blocks.append(Block("img", [Run(description, rect)]))
            self._block = None
        if path:
            self.layer.spots.append(Spot(path, rect, description))

    def _read_box(self, box: Any, around: _Surroundings) -> None:
        box = getattr(box, "_box", box)  # a box with `position: absolute` is inside a placeholder
        kind = type(box).__name__
        if kind == "TextBox":
            self._read_text(box, around)
            return
        if matrix := getattr(box, "transformation_matrix", None):
            around = around._replace(transform=around.transform.after(Transform(*matrix.values)))
        is_new_element = box.element is not None and box.element is not around.element
        html: Mapping[str, str] = box.element.attrib if is_new_element else {}
        if is_new_element:
            around = self._enter(box, html, around)

        is_block = not kind.startswith(("Inline", "Line"))
        if is_block:
            self._block = None
        for child in box.children:
            self._read_box(child, around)
        if kind == "LineBox":
            self._end_line()
        if is_block:
            self._block = None
        if read_more := self.on_id.pop(html.get("id", ""), None):
            read_more()

    def _enter(self, box: Any, html: Mapping[str, str], around: _Surroundings) -> _Surroundings:
        kind, path = type(box).__name__, html.get("data-path", "")
        is_ornament = around.is_ornament or html.get("aria-hidden") == "true"
        is_picture = html.get("role") == "img" or kind.endswith("ReplacedBox")
        description = (html.get("aria-label") or html.get("alt", "")) if is_picture and not is_ornament else ""
        # Words inside a line are found by their runs. A picture inside one has only the mark around it.
        own_spot = path if kind != "InlineBox" else ""
        spot = own_spot or (around.path if kind == "InlineReplacedBox" else "")
        if description or spot:
            edges = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
            self.add_picture(around.transform.rect(*edges), description, spot)
        for label in labels_of(box) if kind.endswith("ReplacedBox") else ():
            rect = around.transform.rect(label.x, label.y, label.width, label.height)
            self.layer.spots.append(Spot(label.path, rect, label.text))
        role = f"h{html.get('aria-level')}" if html.get("role") == "heading" else box.element.tag
        return around._replace(
            element=box.element,
            path=path or around.path,
            role=role if role in _ROLES else around.role,
            is_ornament=is_ornament,
        )

    def _read_text(self, box: Any, around: _Surroundings) -> None:
        if not box.text or box.style["visibility"] != "visible":
            return
        rect = around.transform.rect(box.position_x, box.content_box_y(), box.width, box.height)
        if around.is_ornament:
            self.add_picture(rect, "", around.path)
            return
        if self._block is None:
            self._block = Block(around.role)
            self.layer.blocks.append(self._block)
        for text, path, x, width in stretches_of(box):
            rect = around.transform.rect(x, box.content_box_y(), width, box.height)
            self._block.runs.append(Run(text, rect, path or around.path))

    def _end_line(self) -> None:
        last = self._block.runs[-1] if self._block else None
        if last and not last.text.endswith(JOINING_MARKS):
            last.text += " "


def layer_of(page_box: Any) -> TextLayer:
    """Of a page that was laid out whole."""
    reader = LayerReader()
    reader.read(page_box)
    return reader.layer


def box_with_id(page_box: Any, wanted: str) -> Any:
    """The search is by depth, since what is wanted is usually near the top."""
    waiting = [page_box]
    for box in waiting:
        if box.element is not None and box.element.get("id") == wanted:
            return box
        waiting += getattr(box, "children", ())
    raise KeyError(wanted)
