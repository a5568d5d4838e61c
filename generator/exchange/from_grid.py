"""Finds rolling tables in a grid of cells, whether it came from Markdown, CSV or a workbook."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from generator.dice import is_dice
from generator.errors import Report
from generator.exchange.drafts import WEIGHT_PATTERN, DraftRow, DraftTable, Surroundings
from generator.exchange.grids import GridRow, filled_cells
from generator.exchange.headers import (
    is_more_header,
    is_repeat,
    joined_header,
    title_across_the_top,
    with_merged_cells_filled,
)
from generator.exchange.roll_columns import date_as_range, find_roll_columns, is_roll, ranges_in
from generator.exchange.titles import first_die_in, without_dice
from generator.tables.model import folded

# A heading that says only "the results are here", and so makes a poor title.
_GENERIC_HEADING = re.compile(
    r"text|results?|names?|items?|entry|entries|description|options?|rows?|value|effects?|outcome"
)
_MORE_THAN_A_THROW = re.compile(r"\b(twice|again|re-?roll|highest|lowest)", re.IGNORECASE)
_WEIGHT_HEADINGS = ("weight", "weights", "frequency")
_D6_FACES = list("123456")
_TEXT_KEY = ""  # marks the column that holds a row's own text


def tables_in_grid(
    rows: list[GridRow], surroundings: Surroundings, report: Report, has_header: bool = False
) -> list[DraftTable]:
    """The table that these rows hold, or several if they stand side by side.

    `has_header` says that the file's format marks the first row as a header. Without it, that is judged by its cells.
    """
    width = max((len(row.cells) for row in rows), default=0)
    rows = with_merged_cells_filled([row.padded_to(width) for row in rows if any(row.cells)])
    rows = [row for row in rows if any(row.cells)]
    if not rows:
        return []
    header_rows = []
    if title := title_across_the_top(rows):
        header_rows.append(rows.pop(0))
        die = first_die_in(title) or surroundings.die
        surroundings = replace(surroundings, title=title if without_dice(title) else surroundings.title, die=die)
    if _has_rolls_across_the_top(rows):
        rows = _transposed(rows)
    header = [""] * len(rows[0].cells)
    if _is_header(rows[0], rows[1:], surroundings.title, has_header):
        header_rows.append(rows.pop(0))
        header = header_rows[-1].cells
        while len(rows) > 1 and is_more_header(header, rows[0]):
            header_rows.append(rows.pop(0))
            header = joined_header(header, header_rows[-1].cells)
    body = [row for row in rows if not is_repeat(row, header_rows)]
    return _GridReader(header, body, surroundings, report).read()


def _has_rolls_across_the_top(rows: list[GridRow]) -> bool:
    """Whether a table lies on its side, with `1 | 2 | 3` above `Axe | Bow | Club`."""
    first, *rest = rows
    has_rolls_down_the_side = len(rest) > 1 and all(is_roll(row.cells[0]) for row in rest)
    if not rest or has_rolls_down_the_side:
        return False
    corner = first.cells[0]  # a label, or the first roll
    top = [cell for cell in first.cells[1:] if cell]
    fewest = 1 if is_roll(corner) else 2
    return len(top) >= fewest and all(map(is_roll, top))


def _transposed(rows: list[GridRow]) -> list[GridRow]:
    """Each column as a row. Warnings about any of them point to the first line."""
    columns = zip(*(row.cells for row in rows), strict=True)
    return [rows[0]._replace(cells=list(column)) for column in columns if any(column)]


def _is_header(first: GridRow, rest: list[GridRow], title: str, has_header: bool) -> bool:
    """Whether a grid's first row names its columns, and is not a result."""
    if first.cells[1:] == _D6_FACES or (len(first.cells) > 1 and is_dice(first.cells[0])):
        return True
    has_rolls_below = any(is_roll(cell) for row in rest for cell in row.cells)
    is_all_words = not any(map(is_roll, first.cells))
    if is_all_words and (has_header or has_rolls_below or len(first.cells) > 1):
        return True
    if has_rolls_below:
        return False
    leading = filled_cells(first)[0]
    return is_dice(leading) or _is_generic(leading) or folded(leading) == folded(title)


def _is_generic(heading: str) -> bool:
    return _GENERIC_HEADING.fullmatch(folded(heading)) is not None


def _read_zero_as_ten(rows: list[DraftRow]) -> None:
    """Mends a table that runs 1, 2, … 9, 0, because the 0 on a ten-sided die is its highest face."""
    if len(rows) < 2 or not rows[-1].ranges:
        return
    low, high = rows[-1].ranges[-1]
    if high == 0 and low >= 0 and rows[0].first_roll == 1:
        rows[-1].ranges[-1] = (low or 10, 10)


def _extend_row(row: DraftRow, cells: dict[str, str]) -> None:
    """Adds the cells of a line that ran over to the row that they belong to."""
    for key, cell in cells.items():
        if key == _TEXT_KEY:
            row.text = f"{row.text} {cell}".strip()
        else:
            row.cells[key] = f"{row.cells.get(key, '')} {cell}".strip()


class _GridReader:
    """Reads the rows under a header. Every row is as wide as the header, and columns go by their indexes."""

    def __init__(self, header: list[str], rows: list[GridRow], surroundings: Surroundings, report: Report) -> None:
        self.header = header
        self.rows = rows
        self.columns = [[row.cells[n] for row in rows] for n in range(len(header))]
        self.surroundings = surroundings
        self.report = report

    def read(self) -> list[DraftTable]:
        has_weights = any(folded(heading) in _WEIGHT_HEADINGS for heading in self.header)
        if self.header[1:] == _D6_FACES and self.columns[0] == _D6_FACES:
            tables = [self._six_by_six_table()]
        elif roll_columns := find_roll_columns(self.header, self.columns, bool(self.surroundings.die)):
            tables = self._numbered_tables(roll_columns)
        elif is_dice(self.header[0]) and not any(self.columns[0]):
            # A word processor numbers such a column itself, and the numbers are not in the file.
            self.surroundings = replace(self.surroundings, die=self.header[0])
            tables = self._unnumbered_tables()
        elif self.surroundings.takes_unnumbered or has_weights:
            tables = self._unnumbered_tables()
        else:
            tables = []
        return [table for table in tables if table.rows]

    def _six_by_six_table(self) -> DraftTable:
        """A d66 table printed as a square: the first die picks the row, and the second the column."""
        rows = []
        for tens, row in enumerate(self.rows, 1):
            for units, cell in enumerate(row.cells[1:], 1):
                roll = 10 * tens + units
                if cell:
                    rows.append(DraftRow(cell, [(roll, roll)]))
        return self._table(rows, heading="", die="d66")

    def _numbered_tables(self, roll_columns: list[int]) -> list[DraftTable]:
        """A table for each column of rolls, but for those that go on counting from the column before."""
        width = len(self.header)
        rows_by_roll_column: dict[int, list[DraftRow]] = {}
        current: list[DraftRow] = []
        for roll_column, next_roll_column in pairwise([*roll_columns, width]):
            columns = list(range(roll_column + 1, next_roll_column))
            if roll_column == roll_columns[0]:
                columns += range(roll_column)  # whatever stands left of all the rolls
            rows = self._read_rows(roll_column, self._not_empty(columns))
            if current and rows and rows[0].first_roll > current[-1].first_roll:
                current.extend(rows)
            else:
                current = rows_by_roll_column[roll_column] = rows

        tables = []
        for roll_column, rows in rows_by_roll_column.items():
            text_column = roll_column + 1 if roll_column + 1 < width else 0
            die = first_die_in(self.header[roll_column])
            _read_zero_as_ten(rows)
            self._warn_of_other_rolls(roll_column)
            tables.append(self._table(rows, self.header[text_column], die, len(rows_by_roll_column) > 1))
        return tables

    def _warn_of_other_rolls(self, roll_column: int) -> None:
        """Says where a header asks for more than one throw, as `d6 | 1-3 | 4-6` does, since a hack's table has one."""
        heading, *headings = self.header[roll_column:]
        has_second_die = headings and is_dice(headings[0]) and any(map(is_roll, self.columns[roll_column + 1]))
        has_plain_die = not first_die_in(heading) or is_dice(first_die_in(heading))  # others are dealt with later
        if has_second_die or (has_plain_die and _MORE_THAN_A_THROW.search(without_dice(heading))):
            asked = f"{heading} | {headings[0]}" if has_second_die else heading
            cause = f"“{asked}” asks for more than one throw, and only the first is made, so the odds may differ"
            self.report.warn(cause, "check the table's `die:` and rows", self.surroundings.where)
        if len(headings) > 1 and all(map(is_roll, headings)):
            cause = f"a second roll seems to pick among the columns {', '.join(headings)}; each row keeps them all"
            self.report.warn(cause, "make a table of each column, to roll for it", self.surroundings.where)

    def _unnumbered_tables(self) -> list[DraftTable]:
        """One table with several columns, or a table for each column if they are lists of their own."""
        columns = self._not_empty(range(len(self.header)))
        if not columns:
            return []
        if not self._are_separate_lists(columns):
            return [self._table(self._read_rows(None, columns), self.header[columns[0]])]
        tables = []
        for n in columns:
            heading = self.header[n] or f"{self.surroundings.title} {n + 1}"
            tables.append(self._table(self._read_rows(None, [n]), heading, is_one_of_several=True))
        return tables

    def _are_separate_lists(self, columns: list[int]) -> bool:
        """Whether the columns are each filled from the top, to different lengths, and none describes another."""
        lengths = set()
        for n in columns:
            length = sum(1 for cell in self.columns[n] if cell)
            has_holes = any(self.columns[n][length:])
            if has_holes or folded(self.header[n]) in ("tags", "id", "text", *_WEIGHT_HEADINGS):
                return False
            lengths.add(length)
        return len(lengths) > 1

    def _not_empty(self, columns: Sequence[int]) -> list[int]:
        return [n for n in columns if any(self.columns[n])]

    def _table(self, rows: list[DraftRow], heading: str, die: str = "", is_one_of_several: bool = False) -> DraftTable:
        """A table of these rows. `heading` is that of their text, and is the title where the page has none to give."""
        around = self.surroundings
        makes_a_title = not _is_generic(heading) or folded(heading) == "name"
        uses_heading = heading and (is_one_of_several or (makes_a_title and not around.title))
        title = heading if uses_heading else around.title
        return DraftTable(title, rows, around.where, die or around.die or around.modified_die, around.nearby_dice)

    def _column_keys(self, columns: Sequence[int]) -> dict[int, str]:
        """A key in the hack's YAML for each column. The row's text is the column headed "Text", or else the first."""
        text_column = next((n for n in columns if folded(self.header[n]) == "text"), None)
        keys: dict[int, str] = {}
        for n in columns:
            key = self._key_from_heading(n)
            if text_column is None and key not in ("id", "tags", "weight"):
                text_column = n
            is_taken = key in (*keys.values(), "text", "rows")
            # A column such as "Weight: 2 kg" must not change the odds.
            is_false_weight = key == "weight" and not all(cell.isdecimal() for cell in self.columns[n] if cell)
            if n == text_column:
                keys[n] = _TEXT_KEY
            elif is_taken or is_false_weight:
                keys[n] = f"{key}-{n + 1}"
            else:
                keys[n] = key
        return keys

    def _key_from_heading(self, column: int) -> str:
        without_punctuation = re.sub(r"[^\w\s-]", "", self.header[column])
        key = folded(without_punctuation) or "detail"
        if key in _WEIGHT_HEADINGS and all(re.fullmatch(WEIGHT_PATTERN, cell) for cell in self.columns[column] if cell):
            return "weight"
        return key

    def _read_rows(self, roll_column: int | None, columns: Sequence[int]) -> list[DraftRow]:
        """The results in these columns, with a warning for each line that is mended or left out."""
        keys = self._column_keys(columns)
        is_numbered = roll_column is not None
        results: list[DraftRow] = []
        for row in self.rows:
            roll = "" if roll_column is None else row.cells[roll_column]
            ranges = ranges_in(roll)
            cells = {keys[n]: row.cells[n] for n in columns if row.cells[n]}
            if ranges and date_as_range(roll) != roll:
                cause = f"“{roll}” is read as {date_as_range(roll)}, which a spreadsheet took for a date"
                self.report.warn(cause, at=row.where)
            if cells and (ranges or not is_numbered):
                text = cells.pop(_TEXT_KEY, "–")
                results.append(DraftRow(text, ranges, cells))
            elif cells and not roll and results:
                _extend_row(results[-1], cells)
                self.report.warn(f"this row has no roll, so it is joined to “{results[-1].text[:40]}”", at=row.where)
            elif cells or roll:
                missing = "text" if ranges else "roll"
                self.report.warn(f"left out a row with no {missing}: {' | '.join(row.cells)[:60]}", at=row.where)
        return results
