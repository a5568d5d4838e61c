"""The top of a sheet's right column, where a player keeps count: tracks, things spent once, and counters."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.documents.character import Line, Shape
from generator.documents.placement import Placement
from generator.documents.sheet.elements import Column, Footnote, Heading, Slot, TickBox, fits_on_one_line
from generator.documents.sheet.tiers import TieredTrack, add_tiered_track
from generator.drawing.symbols import Symbols
from generator.hack.sentences import as_sentence

_MOST_AT_FULL_SIZE = 3
_GAP_UNDER_HEADING = 2

_TRACK_OVERHANG = 1.5  # each box has clear space round it, which the outer ones need not keep inside the column
_GAP_UNDER_TRACK = 4
_MOST_LINES_OVER_TRACK = 3

_DIE_WIDTH = 30
_DIE_PADDING = 6
_GAP_AFTER_DIE = 4
_SPENT_SIDE = 17
_SPENT_INSET = 1
_SPENT_RISE = 10  # from the middle of the row to the top of the box
_GAP_BEFORE_SPENT = 4
_NOTE_SLACK = 2
_NOTE_LETTER = 4.2  # the width of an average letter
_NOTE_LINE_HEIGHT = 12
_TINY_NOTE_LETTER = 3.4
_TINY_LINE_HEIGHT = 8.5
_TINY_HALF_SHEET_LINE_HEIGHT = 7.8

_COUNTERS_ACROSS = 2
_COUNTER_GUTTER = 8
_GAP_OVER_COUNTER = 3
_GAP_UNDER_COUNTER = 5
_VALUE_INDENT = 5
_VALUE_HEIGHT = 21
_VALUE_RISE = 9  # from the middle of the row to the top of the value


@dataclass(frozen=True)
class _Heights:
    track: float
    single_use: float
    gap_over_note: float
    counter: float


_ROOMY = _Heights(track=40, single_use=38, gap_over_note=6, counter=36)
_CROWDED = _Heights(track=21, single_use=26, gap_over_note=2, counter=26)


@dataclass(frozen=True)
class Track:
    """A row of boxes that fills up, such as Harm."""

    heading: Heading
    note: str  # under the heading, if it is too long to stand beside it
    note_at: Placement
    boxes: tuple[TickBox, ...]


@dataclass(frozen=True)
class SingleUse:
    """Something with one box to tick when it is spent: a die such as Grit, or a track of one box.

    A lasting die is drawn in the same way, with no box.
    """

    heading: Heading
    die: str
    die_at: Placement
    die_size: float
    note: str
    note_at: Placement
    is_note_tiny: bool
    box: TickBox | None


@dataclass(frozen=True)
class Counter:
    """A box for a number that goes up and down."""

    heading: Heading
    box: Placement
    value: Slot


@dataclass(frozen=True)
class Gauges:
    tiered_tracks: tuple[TieredTrack, ...]
    tracks: tuple[Track, ...]
    single_uses: tuple[SingleUse, ...]
    counters: tuple[Counter, ...]


def counter_slot(number: int) -> str:
    return f"counter-{number}"


def add_gauges(column: Column, shape: Shape, bottom: float, spent_label: str) -> Gauges:
    """Puts them next in the column, ending above `bottom` if they can.

    To that end, tracks in tiers are drawn as plain ones, from the last up, and their tiers become footnotes.
    """
    in_tiers = [track for track in shape.tracks if track.tiers]
    while in_tiers:
        trial = replace(column, footnotes=[])
        _add_all(trial, shape, in_tiers, spent_label)
        if trial.y <= bottom:
            break
        in_tiers.pop()
    column.footnotes += [_tiers_in_words(track) for track in shape.tracks if track.tiers and track not in in_tiers]
    return _add_all(column, shape, in_tiers, spent_label)


def _tiers_in_words(track: Line) -> Footnote:
    """Such as “Grazed (2): no effect. Broken (1): you cannot run.”"""
    tiers = [f"{tier.name} ({tier.size}){': ' if tier.note else ''}{tier.note}" for tier in track.tiers]
    return Footnote(track.name, " ".join(map(as_sentence, tiers)))


def _add_all(column: Column, shape: Shape, in_tiers: Sequence[Line], spent_label: str) -> Gauges:
    """They are drawn smaller when there are many."""
    plain = [track for track in shape.tracks if track not in in_tiers]
    tracks = [track for track in plain if track.size != 1]
    single_uses = [*shape.spent_dice, *(track for track in plain if track.size == 1)]
    count = len(shape.tracks) + len(shape.spent_dice) + len(shape.lasting_dice) + len(shape.counters)
    heights = _CROWDED if column.is_half or count > _MOST_AT_FULL_SIZE else _ROOMY

    placed_tiers = [add_tiered_track(column, track, number) for number, track in enumerate(in_tiers)]
    placed_tracks = [
        _add_track(column, track, number, heights.track) for number, track in enumerate(tracks, len(in_tiers))
    ]
    placed_uses = [
        _add_single_use(column, line, number, heights, spent_label) for number, line in enumerate(single_uses)
    ]
    placed_uses += [replace(_add_single_use(column, die, 0, heights, ""), box=None) for die in shape.lasting_dice]
    placed_counters = []
    for first in range(0, len(shape.counters), _COUNTERS_ACROSS):
        row = shape.counters[first : first + _COUNTERS_ACROSS]
        placed_counters += _add_counters(column, row, first, heights.counter)
    return Gauges(tuple(placed_tiers), tuple(placed_tracks), tuple(placed_uses), tuple(placed_counters))


def _tiny_height(note: str, width: float, is_half: bool) -> float:
    """An estimate, for the smallest type."""
    lines = textwrap.wrap(note, max(1, int(width / _TINY_NOTE_LETTER)))
    return len(lines) * (_TINY_HALF_SHEET_LINE_HEIGHT if is_half else _TINY_LINE_HEIGHT)


def _add_track(column: Column, track: Line, number: int, height: float) -> Track:
    """Its note stands beside its name, or under it, or among the footnotes: the first of those that has room."""
    note_height = _tiny_height(track.note, column.width, column.is_half)
    fits_beside = fits_on_one_line(column.width, column.is_half, track.name, track.note)
    goes_under = not fits_beside and note_height <= _MOST_LINES_OVER_TRACK * _TINY_LINE_HEIGHT
    heading = column.add_heading(track.name, "" if goes_under else track.note)
    column.take(_GAP_UNDER_HEADING)
    note_at = Placement(column.x, column.take(note_height if goes_under else 0), column.width)
    left, top = column.x - _TRACK_OVERHANG, column.take(height + _GAP_UNDER_TRACK)
    squares = Symbols.box_places(track.size, column.width + 2 * _TRACK_OVERHANG, height)
    boxes = []
    for count, (x, y, side, _) in enumerate(squares, 1):
        at = Placement(left + x, top + y, side, side)
        boxes.append(TickBox(f"track-{number}-{count}", at, is_last=count == track.size))
    return Track(heading, track.note if goes_under else "", note_at, tuple(boxes))


def _add_single_use(column: Column, line: Line, number: int, heights: _Heights, spent_label: str) -> SingleUse:
    heading = column.add_heading(line.name, line.die, spent_label)
    height = heights.single_use
    top = column.take(height)
    die_size = height - _DIE_PADDING
    box_left = column.right - _SPENT_INSET - _SPENT_SIDE
    note_left = column.x + die_size + _GAP_AFTER_DIE if line.die else column.x
    note_width = box_left - _GAP_BEFORE_SPENT - note_left
    note_room = (note_width - _NOTE_SLACK) * (height // _NOTE_LINE_HEIGHT)
    fits = _tiny_height(line.note, note_width, column.is_half) <= height - heights.gap_over_note
    if not fits:
        column.footnotes.append(Footnote(line.name, line.note))
    return SingleUse(
        heading=heading,
        die=line.die,
        die_at=Placement(column.x, top + _GAP_UNDER_HEADING, _DIE_WIDTH),
        die_size=die_size,
        note=line.note if fits else "",
        note_at=Placement(note_left, top + heights.gap_over_note, note_width),
        is_note_tiny=len(line.note) * _NOTE_LETTER > note_room,
        box=TickBox(f"spent-{number}", Placement(box_left, top + height / 2 - _SPENT_RISE, _SPENT_SIDE, _SPENT_SIDE)),
    )


def _add_counters(column: Column, row: Sequence[Line], first_number: int, height: float) -> list[Counter]:
    """One row of counters, which share the column's width."""
    width = (column.width + _COUNTER_GUTTER) / len(row) - _COUNTER_GUTTER
    heading_top = column.take(column.heading_height)
    top = column.take(height + _GAP_UNDER_COUNTER)
    value_top = top + height / 2 - _VALUE_RISE
    counters = []
    for index, line in enumerate(row):
        x = column.x + index * (width + _COUNTER_GUTTER)
        heading = column.heading_at(x, heading_top, width, line.name, line.note)
        box = Placement(x, top + _GAP_OVER_COUNTER, width, height - _GAP_OVER_COUNTER)
        value_at = Placement(x + _VALUE_INDENT, value_top, width - 2 * _VALUE_INDENT, _VALUE_HEIGHT)
        counters.append(Counter(heading, box, Slot(counter_slot(first_number + index), value_at)))
    return counters
