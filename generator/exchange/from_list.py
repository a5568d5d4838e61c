"""Reads numbered lists as they come when pasted from a PDF or a web page, with their rows wrapped."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.errors import Report, Source, Where
from generator.exchange.blocks import TextLine
from generator.exchange.choosing_dice import outcomes_of
from generator.exchange.drafts import DraftRow, DraftTable, Surroundings
from generator.exchange.roll_columns import USUAL_FIRST_ROLLS, ranges_in
from generator.exchange.titles import dice_in, first_die_in, modified_die_in, without_dice
from generator.tables.ranges import NO_FLOOR, Span, written_ends

# A line that starts with a roll: "1. Axe", "• (2-3) Bow", "4, 6 – Club", or a bare "5".
_NUMBERED_LINE = re.compile(
    r"""
    (?:[•*]|-(?!\d))? \s* [(\[]?
    (?P<roll>
        (?:[<>≤≥]=?[ ]?)? [-–−+]?\d{1,4}
        (?:[ ]?(?:[-–—]|to)[ ]?[-–−+]?\d{1,4} | \+ | [ ]or[ ](?:less|lower|more|higher))?  # 2-3, 2 to 3 or 2+
        (?:,[ ]?\d{1,4} (?:[ ]?[-–][ ]?\d{1,4})?)*       # and any more after commas
    )
    (?:
        (?P<mark> \.(?![\d)]) | \.?[)\]] | [:\t] | [ ][-–—|=](?=[ ])) \s*   # the stop in "1.5 miles" is no mark
        | \s+
        | $
    )
    (?P<rest>.*)
    """,
    re.VERBOSE,
)
_HYPHEN_BEFORE_A_NUMBER = re.compile(r"^[-–](?=\d)")
_LEADING_BULLET = re.compile(r"^[•*–-]\s+")
_ENDS_IN_A_HYPHEN = re.compile(r"\w-$")
_LINES_AHEAD = 8  # how far to look for a list's second row
_LINES_AHEAD_IN_A_LIST = 4  # and for the row after a doubtful one
_HEADING_LINES = 3  # a list's title is among this many lines above it
_LONGEST_TITLE = 50
_ROWS_THAT_PROVE_COLUMNS = 4  # in fewer, "has 3 legs" above "has 4 legs" may be chance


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
        return written_ends(self.ranges[-1])[-1]


def numbered_lists(
    texts: Sequence[str], source: Source, first_line: int, surroundings: Surroundings, report: Report
) -> list[DraftTable]:
    """A table for each numbered list in `texts`, which are the source's lines from number `first_line` on."""
    lines = [TextLine(text, Where(source, number, 1)) for number, text in enumerate(texts, first_line)]
    return lists_in(lines, surroundings, report)


def rolls_at_the_start(line: TextLine) -> list[Span]:
    """The rolls that a line starts with, if any: "2-3. Bow" gives `[(2, 3)]`."""
    return _parse_line(line, follows_a_blank=False).ranges


def goes_on_counting(above: Sequence[TextLine], line: TextLine, may_skip: bool) -> bool:
    """Whether a line is the next row of a list that ends among the lines above. With `may_skip`, any later row is."""
    after = _parse_line(line, follows_a_blank=False)
    rows = [_parse_line(each, follows_a_blank=False) for each in above]
    rows = [row for row in rows if row.ranges and bool(row.mark) == bool(after.mark)]
    if not rows or not after.ranges:
        return False
    return _are_consecutive(rows[-1], after) or (may_skip and bool(after.mark) and after.low > rows[-1].high)


def lists_in(texts: Sequence[TextLine], surroundings: Surroundings, report: Report) -> list[DraftTable]:
    """A table for each numbered list in some lines, which may be blank, wrapped, or a list's title."""
    lines = _parse_lines(texts)
    is_shuffled = _are_out_of_order(lines)
    first_lines: list[_Line] = []
    tables: list[DraftTable] = []
    last_row: _Line | None = None
    # Lines since the last row. They may end that row or head the next list, and only the next row shows which.
    waiting: list[_Line] = []
    for n, line in enumerate(lines):
        ahead = lines[n + 1 : n + 1 + _LINES_AHEAD]
        if last_row and (line.mark if is_shuffled else _is_next_row(line, last_row, ahead)):
            _add_to_last_row(waiting, tables, report)
        elif line.mark if is_shuffled else _starts_a_list(line, last_row, ahead):
            heading_start = _find_heading(waiting) if tables else 0
            _add_to_last_row(waiting[:heading_start], tables, report)
            if tables:
                _warn_of_text_above_title(waiting[heading_start:], report)
            tables.append(_empty_table(waiting[heading_start:], line.where, surroundings))
            first_lines.append(line)
        else:
            if last_row and _might_be_a_row(line, last_row):
                cause = f"“{line.text[:40]}” starts with a number, and is read as the rest of the row above"
                report.warn(cause, "if it is a row, number it like the others", line.where)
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
    for table, first_line in zip(tables, first_lines, strict=True):
        _drop_empty_rows(table, report)
        height = len(table.rows)
        if is_shuffled:
            table.rows.sort(key=lambda row: row.first_roll)
        table.rows = _split_columns(table.rows, first_line.mark)
        if height < len(table.rows) and height < _ROWS_THAT_PROVE_COLUMNS:
            report.warn("this list is read as columns side by side, since its lines hold more rolls", at=table.where)
    return tables


def plain_list(source: Source, surroundings: Surroundings) -> list[DraftTable]:
    """One table with a row for each line, without its bullet; or no table, if the source is blank.

    The first line is its title if it names a die that has a total for each of the others.
    """
    lines = [line.strip() for line in source.text.splitlines()]
    rows = [DraftRow(_LEADING_BULLET.sub("", line)) for line in lines if line]
    if not rows:
        return []
    title = rows[0].text
    die = first_die_in(title)
    if die and len(outcomes_of(die)) == len(rows) - 1:
        return [DraftTable(title if without_dice(title) else surroundings.title, rows[1:], surroundings.where, die)]
    return [DraftTable(surroundings.title, rows, surroundings.where)]


def _are_out_of_order(lines: Sequence[_Line]) -> bool:
    """Whether the lines are one whole list, but count downwards or have some rows swapped."""
    rows = [line for line in lines if line.mark and line.ranges]
    in_order = sorted(rows, key=lambda line: line.low)
    is_whole = all(after.low == before.high + 1 for before, after in pairwise(in_order))
    return is_whole and in_order != rows and in_order[0].low != 0  # a last 0 is a ten


def _warn_of_text_above_title(between_lists: list[_Line], report: Report) -> None:
    title = _choose_title(between_lists)
    if between_lists and between_lists[0].text != title:
        first = between_lists[0]
        report.warn(f"left out the text between two lists, from “{first.text[:40]}”", at=first.where)


def _drop_empty_rows(table: DraftTable, report: Report) -> None:
    rows_with_text = [row for row in table.rows if row.text]
    if not rows_with_text:
        return
    for row in table.rows:
        if not row.text:
            report.warn(f"left out row {row.last_roll} of this list, which has no text", at=table.where)
    table.rows = rows_with_text


def _parse_line(line: TextLine, follows_a_blank: bool) -> _Line:
    text = line.text.replace("\N{NO-BREAK SPACE}", " ").strip()
    match = None if line.is_nested else _NUMBERED_LINE.fullmatch(text)
    if not match:
        return _Line(text, line.where, follows_a_blank, [])
    return _Line(text, line.where, follows_a_blank, ranges_in(match["roll"]), match["mark"] or "", match["rest"])


def _parse_lines(texts: Sequence[TextLine]) -> list[_Line]:
    """The lines that are not blank. "-1 Axe" is a negative roll if the counting goes up from it, or else a bullet."""
    lines = []
    for n, line in enumerate(texts):
        if line.text.strip():
            lines.append(_parse_line(line, follows_a_blank=n > 0 and not texts[n - 1].text.strip()))
    numbered = [line for line in lines if line.ranges]
    if any(before.low < 0 and _are_consecutive(before, after) for before, after in pairwise(numbered)):
        return lines
    return [_without_hyphen_bullet(line) if line.ranges else line for line in lines]


def _without_hyphen_bullet(line: _Line) -> _Line:
    bare = TextLine(_HYPHEN_BEFORE_A_NUMBER.sub("", line.text), line.where)
    return _parse_line(bare, line.follows_a_blank)._replace(text=line.text)


def _might_be_a_row(line: _Line, last_row: _Line) -> bool:
    """Whether a line that is taken for a wrapped one has a row's punctuation, or the number that comes next."""
    if not line.ranges or not line.rest:
        return False
    is_numbered_twice = line.low == last_row.low and not line.rest[0].islower()
    return bool(line.mark) or is_numbered_twice or _are_consecutive(last_row, line)


def _only_seems_next(line: _Line, last_row: _Line, ahead: Sequence[_Line]) -> bool:
    """Whether a line with the next number is wrapped, as "2 candles" is between "1 A box of" and "2 Rope"."""
    following = next((each for each in ahead if each.ranges and each.rest), None)
    starts_small = line.rest[:1].islower() and not dice_in(line.rest.split()[0])
    if following and following.low == line.low:
        return starts_small and not following.rest[0].islower()
    if line.mark or line.follows_a_blank or (following and _are_consecutive(line, following)):
        return False
    return starts_small and last_row.rest[:1].isupper() and not last_row.rest.endswith((".", "!", "?"))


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


def _skips_one_total(before: _Line, after: _Line) -> bool:
    """As the ranges of an exploding d6 do: 1-5, 7-11, 13+."""
    are_ranges = all(line.ranges and line.ranges[0][0] != line.ranges[-1][1] for line in (before, after))
    return are_ranges and after.low - before.high == 2


def _is_next_row(line: _Line, last_row: _Line, ahead: Sequence[_Line]) -> bool:
    """Whether a line is a row of the same list. A wrapped line may start with a number too: "20 feet of rope"."""
    if not line.ranges or (last_row.mark and not line.mark):
        return False
    if _are_consecutive(last_row, line):
        return not _only_seems_next(line, last_row, ahead)
    # The number is out of order, so either the list skips some rolls or this is not a row.
    following = next((each for each in ahead[:_LINES_AHEAD_IN_A_LIST] if each.ranges and each.rest), None)
    if following and _are_consecutive(last_row, following):
        return False
    if not line.rest or line.low < last_row.low or line.low <= 1:
        return False
    if _skips_one_total(last_row, line):
        return True
    return bool(line.mark) or (following is not None and _are_consecutive(line, following))


def _starts_a_list(line: _Line, last_row: _Line | None, ahead: Sequence[_Line]) -> bool:
    """Whether the counting starts, or starts again, at this line."""
    if not line.ranges:
        return False
    is_usual_start = line.low in USUAL_FIRST_ROLLS or line.low < 0
    if not is_usual_start and (not line.rest or (last_row and not line.mark)):
        return False
    if last_row:
        old_list_goes_on = ahead and _are_consecutive(last_row, ahead[0])
        if line.low > last_row.low or old_list_goes_on:
            return False
    numbered = [each for each in ahead if each.ranges]
    if line.mark and not last_row and any(each.mark == line.mark and each.low > line.high for each in numbered[:1]):
        return True
    could_be_an_amount = line.low > 1 and line.low == line.high and line.rest and not line.mark
    if could_be_an_amount and line.rest[0].islower() and len(numbered) < 2:  # "2 dogs" and "3 hens"
        return False
    # The first of them may be a wrapped line.
    return any(_are_consecutive(line, each) or _skips_one_total(line, each) for each in numbered[:2])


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
    sentences = " ".join(line.text for line in heading[-_HEADING_LINES:])
    dice = [die for line in heading for die in dice_in(line.text)]
    return DraftTable(
        title=title or surroundings.title,
        rows=[],
        where=where,
        die=first_die_in(title) or surroundings.die or modified_die_in(sentences) or surroundings.modified_die,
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


def _split_columns(rows: list[DraftRow], mark: str) -> list[DraftRow]:
    """Parts the columns of a list that was copied across them: "1 Axe 3 Club" and "2 Bow 4 Dart" are four rows."""
    height = len(rows)
    if rows[0].first_roll == NO_FLOOR:
        return rows
    mark_beside = re.escape(mark) if mark.strip() else "[.):]?"
    left, right = [], []
    for n, row in enumerate(rows):
        roll_beside = row.first_roll + height
        halves = re.fullmatch(rf"(?P<left>.+?)\s+{roll_beside}{mark_beside}\s+(?P<right>.+)", row.text)
        if not halves:
            return rows
        roll = rows[0].first_roll + height + n
        left.append(DraftRow(halves["left"], row.ranges))
        right.append(DraftRow(halves["right"], [(roll, roll)]))
    return left + _split_columns(right, mark)
