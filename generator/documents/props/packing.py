"""Packs a story's handouts into two columns, on as few pages as will hold them. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.documents.props import Props
from generator.documents.props.making import Prop
from generator.documents.stage import Paper
from generator.drawing.geometry import Rect

_ABOVE_CAPTION, _CAPTION_ROW = 7.5, 7.5  # the GM's letter and title above each, as in props/props.css


class Placed(NamedTuple):
    paper: Paper
    prop: Prop
    x: float
    y: float
    is_first: bool  # of its handout's pieces


@dataclass
class Spread:
    """The handouts on one page."""

    widths: tuple[float, float]
    depths: list[float] = field(default_factory=lambda: [0, 0])  # how far down each column is filled
    placed: list[Placed] = field(default_factory=list)

    @property
    def height(self) -> float:
        return max(self.depths)

    @property
    def shorter(self) -> int:
        return self.depths.index(min(self.depths))

    @property
    def gap(self) -> Rect:
        """The room at the foot of the shorter column."""
        column = self.shorter
        return Rect(self.widths[0] * column, min(self.depths), self.widths[column], self.height - min(self.depths))

    def add(self, paper: Paper, prop: Prop, column: int, is_first: bool, height: float) -> None:
        x = self.widths[0] * column + (self.widths[column] - prop.width) / 2
        self.placed.append(Placed(paper, prop, x, self.depths[column], is_first))
        self.depths[column] += height


def _column_widths(papers: Sequence[Paper], props: Props, width: float) -> tuple[float, float]:
    """In proportion to the first two handouts. They are equal if one has several pieces, for either column."""
    if len(papers) < 2 or any(props.count_pieces(paper) > 1 for paper in papers):
        return width / 2, width / 2
    left, right = (props.natural_width(paper) for paper in papers[:2])
    return width * left / (left + right), width * right / (left + right)


def pack(papers: Sequence[Paper], props: Props, width: float, height: float) -> list[Spread]:
    widths = _column_widths(papers, props, width)
    spreads = [Spread(widths)] if papers else []
    for paper in papers:
        column = spreads[-1].shorter
        caption = _ABOVE_CAPTION + _CAPTION_ROW * props.count_caption_rows(paper, widths[column])
        pieces = props.within(paper, widths[column], height - caption)
        for n, prop in enumerate(pieces):
            if prop.width <= widths[spreads[-1].shorter]:
                column = spreads[-1].shorter
            if spreads[-1].depths[column] + caption + prop.height > height and spreads[-1].placed:
                spreads.append(Spread(widths))
                column = 0 if prop.width <= widths[0] else 1
            spreads[-1].add(paper, prop, column, n == 0, caption + prop.height)
    return spreads
