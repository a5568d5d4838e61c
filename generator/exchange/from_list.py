"""Reads numbered lists as they come when pasted from a PDF or a web page, with their rows wrapped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.errors import Report, Source, Where
from generator.exchange.drafts import DraftRow, DraftTable, Surroundings
from generator.exchange.roll_columns import USUAL_FIRST_ROLLS
from generator.exchange.titles import dice_in, first_die_in
from generator.tables.ranges import Span, parse_spans

# A line that starts with a roll: "1. Axe", "• (2-3) Bow", "4, 6 – Club", or a bare "5".
_NUMBERED_LINE = re.compile(
    r"""
    [•*-]? \s* \(?
    (?P<roll>
        \d{1,4} (?:[ ]?(?:[-–—]|to)[ ]?\d{1,4} | \+)?    # 2, 2-3, 2 to 3 or 2+
        (?:,[ ]?\d{1,4} (?:[ ]?[-–][ ]?\d{1,4})?)*       # and any more after commas
    )
    (?:
        (?P<mark> \.(?!\d) | [):\t] | [ ][-–—](?=[ ])) \s*   # the stop in "1.5 miles" is no mark
        | \s+
        | $
    )
    (?P<rest>.*)
    """,
    re.VERBOSE,
)
_LEADING_BULLET = re.compile(r"^[•*–-]\s+")
_ENDS_IN_A_HYPHEN = re.compile(r"\w-$")
_LINES_AHEAD = 8  # how far to look for a list's second row
_LINES_AHEAD_IN_A_LIST = 4  # and for the row after a doubtful one
_HEADING_LINES = 3  # a list's title is among this many lines above it
_LONGEST_TITLE = 50


class _Line(NamedTuple):
    """A line that is not blank. In "2-3. Bow", the ranges are `[(2, 3)]`, the mark is "." and the rest is "Bow"."""

    text: str
    where: Where
    follows_a_blank: bool
    ranges: list[Span]
    mark: str = ""
    rest: str = ""

    @property
    def low(self) -> int:
        """The first roll, on a line that has ranges."""
        low, _ = self.ranges[0]
        return low

    @property
    def high(self) -> int:
        """The last roll, on a line that has ranges."""
        low, high = self.ranges[-1]
        return high or low


def numbered_lists(
    texts: Sequence[str], source: Source, first_line: int, surroundings: Surroundings, report: Report
) -> list[DraftTable]:
    """A table for each numbered list in `texts`, which are the source's lines from number `first_line` on."""
    lines = list(_parse_lines(texts, source, first_line))
    tables: list[DraftTable] = []
    last_row: _Line | None = None
    # Lines since the last row. They may end that row or head the next list, and only the next row shows which.
    waiting: list[_Line] = []
    for n, line in enumerate(lines):
        ahead = lines[n + 1 : n + 1 + _LINES_AHEAD]
        if last_row and _is_next_row(line, last_row, ahead):
            _add_to_last_row(waiting, tables, report)
        elif _starts_a_list(line, last_row, ahead):
            heading_start = _find_heading(waiting) if tables else 0
            _add_to_last_row(waiting[:heading_start], tables, report)
            tables.append(_empty_table(waiting[heading_start:], line.where, surroundings))
        else:
            waiting.append(line)
            continue
        is_ten = last_row and _is_zero_after_nine(last_row, line)
        tables[-1].rows.append(DraftRow(line.rest, [(10, 10)] if is_ten else line.ranges))
        waiting = []
        last_row = line

    end = next((n for n, line in enumerate(waiting) if line.follows_a_blank), len(waiting))
    _add_to_last_row(waiting[:end], tables, report)
    if tables and end < len(waiting):
        report.warn(f"left out the text after the last row, from “{waiting[end].text[:40]}”", at=waiting[end].where)
    for table in tables:
        rows_with_text = [row for row in table.rows if row.text]
        table.rows = _split_columns(rows_with_text or table.rows)
    return tables


def plain_list(source: Source, surroundings: Surroundings) -> list[DraftTable]:
    """One table with a row for each line, without its bullet; or no table, if the source is blank."""
    lines = [line.strip() for line in source.text.splitlines()]
    rows = [DraftRow(_LEADING_BULLET.sub("", line)) for line in lines if line]
    return [DraftTable(surroundings.title, rows, surroundings.where)] if rows else []


def _parse_lines(texts: Sequence[str], source: Source, first_line: int) -> Iterator[_Line]:
    stripped = [text.strip() for text in texts]
    for n, text in enumerate(stripped):
        if not text:
            continue
        where = Where(source, first_line + n, 1)
        follows_a_blank = n > 0 and not stripped[n - 1]
        if match := _NUMBERED_LINE.fullmatch(text):
            ranges = parse_spans(match["roll"]) or []
            yield _Line(text, where, follows_a_blank, ranges, match["mark"] or "", match["rest"])
        else:
            yield _Line(text, where, follows_a_blank, [])


def _is_zero_after_nine(before: _Line, after: _Line) -> bool:
    """The 0 on a ten-sided die is its highest face."""
    return before.high == 9 and after.low == 0


def _are_consecutive(before: _Line, after: _Line) -> bool:
    """Whether one line's rolls follow straight on from another's, on any die."""
    if not after.ranges:
        return False
    step = after.low - before.high
    # Each digit of a d66 or a d666 stops at 6, so 21 follows 16, and 211 follows 166.
    carries_a_digit = before.high > 10 and before.high % 10 == 6 and step in (21 - 16, 211 - 166)
    return step == 1 or carries_a_digit or _is_zero_after_nine(before, after)


def _is_next_row(line: _Line, last_row: _Line, ahead: Sequence[_Line]) -> bool:
    """Whether a line is a row of the same list. A wrapped line may start with a number too: "20 feet of rope"."""
    if not line.ranges or (last_row.mark and not line.mark):
        return False
    if _are_consecutive(last_row, line):
        return True
    # The number is out of order, so either the list skips some rolls or this is not a row.
    following = next((each for each in ahead[:_LINES_AHEAD_IN_A_LIST] if each.ranges and each.rest), None)
    if following and _are_consecutive(last_row, following):
        return False
    if not line.rest or line.low < last_row.low or line.low <= 1:
        return False
    return bool(line.mark) or (following is not None and _are_consecutive(line, following))


def _starts_a_list(line: _Line, last_row: _Line | None, ahead: Sequence[_Line]) -> bool:
    """Whether the counting starts, or starts again, at this line."""
    if not line.ranges or line.low not in USUAL_FIRST_ROLLS:
        return False
    if last_row:
        old_list_goes_on = ahead and _are_consecutive(last_row, ahead[0])
        if line.low > last_row.low or old_list_goes_on:
            return False
    numbered = [each for each in ahead if each.ranges]
    # The first of them may be a wrapped line.
    return any(_are_consecutive(line, each) for each in numbered[:2])


def _find_heading(between_lists: list[_Line]) -> int:
    """The index at which the lines between two lists stop ending the row above, and start heading the list below."""
    for n, line in enumerate(between_lists):
        both_ends = f"{line.text[:6]} {line.text[-7:]}"  # room for "d100 …" and "… (d100)"
        if line.follows_a_blank or line.text.endswith(":") or line.text.isupper() or dice_in(both_ends):
            return n
    if between_lists:
        last = between_lists[-1].text
        if last[0].isupper() and last[-1] not in ".!?":
            return len(between_lists) - 1
    return len(between_lists)


def _choose_title(heading: list[_Line]) -> str:
    """The first of a heading's last few lines that is not a sentence; or the first of them, if all are."""
    texts = [line.text for line in heading[-_HEADING_LINES:]]
    titles = [text for text in texts if len(text) <= _LONGEST_TITLE and not text.endswith(".")]
    return next(iter(titles or texts), "")


def _empty_table(heading: list[_Line], where: Where, surroundings: Surroundings) -> DraftTable:
    title = _choose_title(heading)
    dice = [die for line in heading for die in dice_in(line.text)]
    return DraftTable(
        title=title or surroundings.title,
        rows=[],
        where=where,
        die=first_die_in(title) or surroundings.die,
        nearby_dice=(*dice, *surroundings.nearby_dice),
    )


def _add_to_last_row(wrapped: list[_Line], tables: list[DraftTable], report: Report) -> None:
    for line in wrapped:
        if line.text.isdecimal():
            report.warn(f"left out “{line.text}”, which looks like a page number", at=line.where)
        elif tables:
            row = tables[-1].rows[-1]
            row.text = _join_wrapped(row.text, line.text)


def _join_wrapped(text: str, more: str) -> str:
    """Two lines as one, with no space after a hyphen: "water-" and "logged" give "water-logged"."""
    if text.endswith("\N{SOFT HYPHEN}"):
        return text[:-1] + more
    if _ENDS_IN_A_HYPHEN.search(text):
        return text + more
    return f"{text} {more}".strip()


def _split_columns(rows: list[DraftRow]) -> list[DraftRow]:
    """Parts the columns of a list that was copied across them: "1 Axe 3 Club" and "2 Bow 4 Dart" are four rows."""
    height = len(rows)
    left, right = [], []
    for n, row in enumerate(rows):
        roll_beside = row.first_roll + height
        halves = re.fullmatch(rf"(?P<left>.+?)\s+{roll_beside}[.):]?\s+(?P<right>.+)", row.text)
        if not halves:
            return rows
        roll = rows[0].first_roll + height + n
        left.append(DraftRow(halves["left"], row.ranges))
        right.append(DraftRow(halves["right"], [(roll, roll)]))
    return left + _split_columns(right)
