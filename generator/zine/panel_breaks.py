"""Chooses where the panels of a folded zine end, so that they are about equally full and no list is left ragged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from generator.press.layout import Page

_Box = Any  # one of WeasyPrint's
_POINTS_A_PIXEL = 0.75
_UNBROKEN_BOXES = ("LineBox", "BlockReplacedBox", "TableRowBox")
_HEADINGS = ("h1", "h2", "h3", "h4")
_FEWEST_LINES = 2  # of a paragraph, on each side of a break
_FOOTNOTE_RULE = 11  # points, as in `zine/zine.css`
_SAFETY = 1  # points
# What a break costs, by what it cuts. A panel that is a tenth off the average height costs 0.01.
_BETWEEN_BLOCKS = 0.006
_INSIDE = {"p": 0.025, "li": 0.2, "ol": 0.15, "ul": 0.15, "table": 0.15}


@dataclass
class Slice:
    """Something that is never cut, such as a line, a row or a picture. It is measured in points."""

    top: float
    bottom: float
    cost: float | None  # of starting a panel with it; None where that is not allowed
    starts_panel: bool = False  # always, as after `::page`
    header: float = 0  # the height of its table's header, which a new panel repeats
    footnotes: float = 0  # the height of those that it cites


def slices_of(pages: Sequence[Page]) -> list[Slice]:
    """For text that was laid out on pages so tall that it breaks only where its writer asked."""
    slices = []
    for page in pages:
        text, *others = page._page_box.children
        notes = [note for area in others if type(area).__name__ == "FootnoteAreaBox" for note in area.children]
        lineages = list(_unbroken_boxes((text,)))
        lowest = 0.0
        for before, lineage in pairwise([(), *lineages]):
            box = lineage[-1]
            top = (box.position_y if _kind(box) == "LineBox" else box.border_box_y()) * _POINTS_A_PIXEL
            is_beside_another = top < lowest - _SAFETY
            lowest = max(lowest, top + box.border_height() * _POINTS_A_PIXEL)
            cost = _cost_of_break(before, lineage) if before else 0
            piece = Slice(top, lowest, None if is_beside_another else cost, starts_panel=not before)
            piece.header = _header_height(lineage)
            cited = sum(1 for inner in box.descendants() if getattr(inner, "footnote", None))
            piece.footnotes = sum(note.margin_height() for note in notes[:cited]) * _POINTS_A_PIXEL
            notes = notes[cited:]
            slices.append(piece)
    return slices


def _kind(box: _Box) -> str:
    return type(box).__name__


def _unbroken_boxes(lineage: tuple[_Box, ...]) -> Iterator[tuple[_Box, ...]]:
    """Each comes last in a tuple of the boxes that hold it."""
    box = lineage[-1]
    if _kind(box) in _UNBROKEN_BOXES or box.is_floated() or box.style["break_inside"] == "avoid":
        yield lineage
        return
    for child in box.children:
        if not child.is_absolutely_positioned():
            yield from _unbroken_boxes((*lineage, child))


def _header_height(lineage: Sequence[_Box]) -> float:
    groups = [group for box in lineage if _kind(box) == "TableBox" for group in box.children]
    return float(sum(group.height for group in groups if group.is_header and group not in lineage)) * _POINTS_A_PIXEL


def _cost_of_break(before: Sequence[_Box], after: Sequence[_Box]) -> float | None:
    shared = [box for box, other in zip(before, after, strict=False) if box is other]
    ending, beginning = before[len(shared) :], after[len(shared) :]
    if _kind(after[-1]) == "LineBox" and len(beginning) == 1:
        lines = list(shared[-1].children)
        if not _FEWEST_LINES <= lines.index(after[-1]) <= len(lines) - _FEWEST_LINES:
            return None
    is_kept_with_next = any(box.style["break_after"] == "avoid" or box.element_tag == "thead" for box in ending)
    if is_kept_with_next or any(box.style["break_before"] == "avoid" for box in beginning):
        return None
    starts_with_a_heading = any(box.element_tag in _HEADINGS for box in after[-1].descendants())
    cut = [_INSIDE.get(box.element_tag, _BETWEEN_BLOCKS) for box in shared]
    return 0 if starts_with_a_heading else max(cut)


def height_of(slices: Sequence[Slice]) -> float:
    """On a panel of their own."""
    footnotes = sum(each.footnotes for each in slices)
    return slices[-1].bottom - slices[0].top + slices[0].header + (footnotes + _FOOTNOTE_RULE if footnotes else 0)


def even_panels(slices: Sequence[Slice], count: int, full_height: float) -> list[Sequence[Slice]]:
    """The slices dealt in order to that many panels; or none, if that cannot be done."""

    @cache
    def best(start: int, panels_left: int) -> tuple[float, tuple[int, ...]] | None:
        """The least cost of the slices from `start` on, and where each of their panels ends."""
        if start == len(slices) or not panels_left:
            return (0, ()) if start == len(slices) and not panels_left else None
        cost_of_break = slices[start].cost
        if cost_of_break is None:
            return None
        options = []
        for end in range(start + 1, len(slices) + 1):
            height = height_of(slices[start:end])
            if height > full_height + _SAFETY and end > start + 1:
                break
            if rest := best(end, panels_left - 1):
                cost_of_rest, ends = rest
                # For a fixed total, the sum of the squares is least when the heights are equal.
                options.append((cost_of_break + (height / full_height) ** 2 + cost_of_rest, (end, *ends)))
            if end < len(slices) and slices[end].starts_panel:
                break
        return min(options, default=None)

    _, ends = best(0, count) or (0, ())
    return [slices[start:end] for start, end in pairwise((0, *ends))]


def shortenings(panels: Sequence[Sequence[Slice]], full_height: float) -> tuple[float, ...]:
    """How much to take off the foot of each panel but the last, so that the next slice just fails to fit."""
    amounts = []
    for panel, (following, *_) in pairwise(panels):
        halfway_down_the_next = (following.bottom - panel[-1].bottom) / 2
        spare = full_height - height_of(panel) - halfway_down_the_next
        amounts.append(0 if following.starts_panel else max(0, round(spare, 1)))
    return tuple(amounts)
