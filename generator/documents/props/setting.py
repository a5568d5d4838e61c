"""Breaks a handout's words into rows. Its paper is then drawn to fit them, so nothing is ever clipped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.documents.props.faces import Face
from generator.documents.props.kinds import Align
from generator.game.text import NO_TEXT, GameText

_WORD = re.compile(r"[ \t\n]+|[^ \t\n]+")
_MOST_STRETCH = 5  # points added to a space, to justify a row


class Span(NamedTuple):
    """Words in one face."""

    text: str
    face: Face
    size: float  # before the face's own scale
    colour: str
    crossed_out: str = ""  # if they are, what a screen reader says of them

    @property
    def width(self) -> float:
        return self.face.width(self.text, self.size)


class Row(NamedTuple):
    spans: list[Span]
    stretch: float = 0  # of each space

    @property
    def width(self) -> float:
        return sum(span.width for span in self.spans)


@dataclass(frozen=True)
class Block:
    """A paragraph, in its place on the paper."""

    x: float
    y: float
    width: float
    leading: float
    rows: list[Row]
    align: Align = "left"
    indent: float = 0
    turn: float = 0  # in degrees
    source: GameText = NO_TEXT
    aside: str = ""  # what a screen reader says first

    @property
    def height(self) -> float:
        return self.leading * len(self.rows)

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def drop(self) -> float:
        """How far below the middle of its row the letters stand."""
        return self.leading * 0.24

    @property
    def baselines(self) -> list[float]:
        return [self.y + self.leading * (n + 0.5) + self.drop for n in range(len(self.rows))]

    @property
    def widest(self) -> float:
        return max((row.width for row in self.rows), default=0)


def _words(spans: Sequence[Span], room: float) -> Iterator[list[Span]]:
    """Each word with the space before it. A word may change face midway, and one wider than a row comes by letters."""
    words: list[list[Span]] = [[]]
    for span in spans:
        for text in _WORD.findall(span.text):
            if text[0] in " \t\n":
                words.append([span._replace(text=" ")])
            else:
                words[-1].append(span._replace(text=text))
    for word in words:
        if Row(word).width > room:
            yield from ([span._replace(text=letter)] for span in word for letter in span.text)
        elif any(span.text != " " for span in word):
            yield word


def _joined(spans: list[Span]) -> Row:
    """With neighbours that are alike as one span, and no space at its start."""
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1][1:] == span[1:]:
            joined[-1] = span._replace(text=joined[-1].text + span.text)
        elif joined or span.text != " ":
            joined.append(span)
    return Row(joined)


def break_rows(spans: Sequence[Span], width: float, indent: float = 0) -> list[Row]:
    """`indent` moves the first row in. If it is negative, it moves the others in."""
    rows: list[list[Span]] = [[]]
    room = width - max(indent, 0)
    for word in _words(spans, width - abs(indent)):
        needed = Row(word).width
        if rows[-1] and needed > room:
            rows.append([])
            room, needed = width + min(indent, 0), _joined(word).width
        rows[-1] += word
        room -= needed
    return [_joined(row) for row in rows if row]


def justified(block: Block) -> Block:
    rows = []
    for n, row in enumerate(block.rows[:-1]):
        spare = block.width - row.width - (0 if n else block.indent)
        spaces = sum(span.text.count(" ") for span in row.spans)
        rows.append(row._replace(stretch=min(_MOST_STRETCH, spare / spaces) if spaces else 0))
    return replace(block, rows=rows + block.rows[-1:], align="left")


def column_widths(columns: Sequence[Sequence[Sequence[Span]]], width: float) -> list[float]:
    """Each column is a list of cells. It has room for its longest word, and wordy ones share what is left."""
    wanted = [max(Row(list(cell)).width for cell in cells) + 1 for cells in columns]
    least = [
        max((Row(word).width for cell in cells for word in _words(cell, width)), default=0) + 1 for cells in columns
    ]
    # A short entry, such as a date, stays on one row.
    least = [whole if whole < width / 4 else word for word, whole in zip(least, wanted, strict=True)]
    if sum(least) >= width:
        return [width * each / sum(least) for each in least]
    more = [max(0, whole - word) + 0.01 for word, whole in zip(least, wanted, strict=True)]
    return [word + (width - sum(least)) * extra / sum(more) for word, extra in zip(least, more, strict=True)]
