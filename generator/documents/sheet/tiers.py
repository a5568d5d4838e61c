"""A track in tiers on a sheet: a row for each tier, with its boxes, its name and its effect."""

import math
import textwrap
from dataclasses import dataclass

from generator.documents.character import Line
from generator.documents.placement import Placement
from generator.documents.sheet.elements import Column, Heading, TickBox

_MOST_BOXES_ACROSS = 4
_BOX_GAP = 3
_GAP_AFTER_BOXES = 3
_ROW_PADDING = 2.5  # above and below
_RULE_WIDTH = 0.5
_GAP_UNDER_TRACK = 5
_NAME_LETTER = 1.35  # a letter of a tier's name, in bold capitals, against one of its effect


@dataclass(frozen=True)
class _Type:
    """The size of the boxes, and of the `small` type in `sheet/sheet.css`."""

    box: float
    letter: float
    line: float


_FULL = _Type(box=17, letter=4.2, line=10.6)
_HALF = _Type(box=12, letter=3.65, line=8.9)


@dataclass(frozen=True)
class TierRow:
    at: Placement
    boxes: tuple[TickBox, ...]
    name: str
    effect: str
    words_at: Placement


@dataclass(frozen=True)
class TieredTrack:
    heading: Heading
    rows: tuple[TierRow, ...]


def _words_height(tier: Line, width: float, type_size: _Type) -> float:
    """An estimate that errs on the tall side."""
    name = "n" * math.ceil(len(tier.name) * _NAME_LETTER)
    return len(textwrap.wrap(f"{name} {tier.note}", max(1, int(width / type_size.letter)))) * type_size.line


def add_tiered_track(column: Column, track: Line, number: int) -> TieredTrack:
    """Puts it next in the column. Each row is as tall as its boxes or its words need."""
    type_size = _HALF if column.is_half else _FULL
    step = type_size.box + _BOX_GAP
    largest = max(tier.size for tier in track.tiers)
    across = math.ceil(largest / math.ceil(largest / _MOST_BOXES_ACROSS))  # five boxes go as three and two
    words_left = column.x + across * step + _GAP_AFTER_BOXES
    words_width = column.right - words_left
    heading = column.add_heading(track.name, track.note)
    rows, count = [], 0
    for tier in track.tiers:
        boxes_height = math.ceil(tier.size / across) * step - _BOX_GAP
        words_height = _words_height(tier, words_width, type_size)
        height = max(boxes_height, words_height) + 2 * _ROW_PADDING
        top = column.take(height)
        boxes = []
        for index in range(tier.size):
            down, along = divmod(index, across)
            count += 1
            box_top = top + (height - boxes_height) / 2 + down * step
            at = Placement(column.x + along * step, box_top, type_size.box, type_size.box)
            boxes.append(TickBox(f"track-{number}-{count}", at, is_last=count == track.size))
        row_at = Placement(column.x, top, column.width, height - _RULE_WIDTH)
        words_at = Placement(words_left, top, words_width, height)
        rows.append(TierRow(row_at, tuple(boxes), tier.name, tier.note, words_at))
    column.take(_GAP_UNDER_TRACK)
    return TieredTrack(heading, tuple(rows))
