"""Reads spreadsheets, CSV or xlsx, as grids of text, and writes CSV."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.errors import Source, Where, refusal
from generator.files import MEGABYTE, read_bytes, read_source, shown

if TYPE_CHECKING:
    from openpyxl.cell import Cell

MAX_CELLS = 1_000_000
MAX_UNPACKED_MEGABYTES = 50
WORKBOOKS = (".xlsx", ".xlsm")
_UNREADABLE_WORKBOOKS = (".xls", ".ods", ".numbers")
SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS, *_UNREADABLE_WORKBOOKS)
_SEPARATORS = ",;\t|"
_LINES_SAMPLED = 200  # to find the separator
_TITLE_LINES = 4  # that may lack the separator, and not count against it
# A first line such as "sep=;", which Excel takes as naming the separator.
_SEPARATOR_LINE = re.compile(r'"?sep=(?P<separator>.)"?\s*\n')
_QUOTED = re.compile(r'"[^"]*"')
# A terminal's colour code, a control character, a zero-width space or a byte-order mark.
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
# The start of a cell that a spreadsheet would run, such as "=1+1" or "@x", after any quotes that guard it.
_FORMULA_START = re.compile(r"'*[=+\-@\t\r]")
# ="1-3", which is how people keep a range from becoming a date.
_TEXT_AS_FORMULA = re.compile(r'="(?P<text>.*)"')
# A number format that shows no year or time: "d-mmm", "mm/dd".
_DAY_AND_MONTH_FORMAT = re.compile(r"[dm]+[-/ ][dm]+")

# openpyxl's type hints leave out `_cells`, the only way to visit a sheet's cells without creating the empty ones.
_Worksheet = Any


class GridRow(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[str]
    where: Where

    def padded_to(self, width: int) -> "GridRow":
        """This row, with empty cells added until it has at least `width`."""
        missing = width - len(self.cells)
        return self._replace(cells=self.cells + [""] * missing)


class Grid(NamedTuple):
    """One sheet of a workbook, or a whole CSV file."""

    name: str  # the sheet's; a CSV file's grid has none
    rows: list[GridRow]  # empty ones too


def filled_cells(row: GridRow) -> list[str]:
    return [cell for cell in row.cells if cell]


def read_grids(path: Path, encoding: str) -> list[Grid]:
    """A workbook's visible sheets, or a CSV file's one grid."""
    suffix = path.suffix.lower()
    if suffix in _UNREADABLE_WORKBOOKS:
        raise refusal(f"{shown(path)} is a kind of spreadsheet that cannot be read", "save it as xlsx or CSV")
    if suffix in WORKBOOKS:
        return _workbook_grids(path)
    return [csv_grid(read_source(path, encoding))]


def csv_grid(source: Source) -> Grid:
    """The cells of a text that is separated by commas, semicolons, tabs or pipes."""
    csv.field_size_limit(len(source.text) + 1_000)  # no cell is too long in a file that was small enough to read
    if declared := _SEPARATOR_LINE.match(source.text):
        rows = _csv_rows(source, declared["separator"], skipped_lines=1)
    else:
        rows = _csv_rows(source, _find_separator(source.text), skipped_lines=0)
    return Grid("", list(rows))


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file, with the byte-order mark that Excel needs, and no cell that a spreadsheet would run as a formula."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    for row in rows:
        writer.writerow([f"'{cell}" if _FORMULA_START.match(str(cell)) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig")


def _clean_cell(cell: str) -> str:
    """What a cell says, without the quote that keeps it from being a formula, or the formula that keeps it as text."""
    if cell.startswith("'") and _FORMULA_START.match(cell):
        cell = cell[1:]
    elif formula := _TEXT_AS_FORMULA.fullmatch(cell):
        cell = formula["text"]
    return _INVISIBLE.sub("", cell).strip()


def _csv_rows(source: Source, separator: str, skipped_lines: int) -> Iterator[GridRow]:
    lines = io.StringIO(source.text, newline="").readlines()
    reader = csv.reader(lines[skipped_lines:], delimiter=separator, skipinitialspace=True, strict=True)
    line = skipped_lines + 1  # where the next row starts; a quoted cell may run over several lines
    try:
        for number, cells in enumerate(reader, 1):
            yield GridRow(number, [_clean_cell(cell) for cell in cells], Where(source, line, 1))
            line = skipped_lines + reader.line_num + 1
    except csv.Error as error:
        fix = 'close the quote, or write a quote inside quoted text twice, as in "a 6"" nail"'
        raise refusal(f"this row cannot be read: {error}", fix, Where(source, line, 1)) from None


def _find_separator(text: str) -> str:
    """The separator that splits the most lines into the same number of cells; a comma, unless another is clear."""
    lines = [_QUOTED.sub("", line) for line in text.splitlines()[:_LINES_SAMPLED]]

    def lines_that_agree(separator: str) -> int:
        lines_by_count = Counter(line.count(separator) for line in lines if separator in line)
        return max(lines_by_count.values(), default=0)

    agreement = {separator: lines_that_agree(separator) for separator in _SEPARATORS}
    # A comma loses a tie, because it is also common inside text.
    best = max(_SEPARATORS, key=lambda separator: (agreement[separator], separator != ","))
    filled_lines = sum(1 for line in lines if line.strip())
    splits_most_lines = agreement[best] > max(0, filled_lines - _TITLE_LINES) / 2
    return best if filled_lines > 1 and splits_most_lines else ","


def _workbook_grids(path: Path) -> list[Grid]:
    import openpyxl  # slow to import, and most runs read no workbook

    data = io.BytesIO(read_bytes(path))
    try:
        unpacked_size = sum(member.file_size for member in zipfile.ZipFile(data).infolist())
        if unpacked_size > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise refusal(f"{shown(path)} is past the limit of {MAX_UNPACKED_MEGABYTES} MB unpacked", "save it as CSV")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(data, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, OSError, SyntaxError) as error:
        raise refusal(f"{shown(path)} is not an xlsx workbook", "save it again as xlsx or CSV") from error
    return [_sheet_grid(sheet, shown(path)) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _sheet_grid(sheet: _Worksheet, file_name: str) -> Grid:
    filled = [cell for cell in sheet._cells.values() if cell.value is not None]
    height = max((cell.row for cell in filled), default=0)
    width = max((cell.column for cell in filled), default=0)
    if height * width > MAX_CELLS:
        raise refusal(f"sheet {sheet.title} is past the limit of {MAX_CELLS:,} cells", "delete stray cells far out")
    rows = [[""] * width for _ in range(height)]
    for cell in filled:
        rows[cell.row - 1][cell.column - 1] = _cell_text(cell)
    # A cell merged down the page belongs to each of its rows.
    for merged in sheet.merged_cells.ranges:
        top, column = merged.min_row - 1, merged.min_col - 1
        if column < width:
            for row in rows[top + 1 : merged.max_row]:
                row[column] = rows[top][column]
    # A workbook has no lines for an error to quote, so each row is written out as one.
    lines = [" ".join(" | ".join(row).split()) for row in rows]
    source = Source(f"{file_name} ({sheet.title})", "\n".join(lines))
    return Grid(sheet.title, [GridRow(number, row, Where(source, number, 1)) for number, row in enumerate(rows, 1)])


def _cell_text(cell: "Cell") -> str:
    """A workbook's value much as its author sees it: 4.0 gives "4", and ten o'clock "10:00"."""
    value = cell.value
    if isinstance(value, datetime.datetime):
        if _DAY_AND_MONTH_FORMAT.fullmatch(cell.number_format.lower()):
            return f"{value:%Y-%m-%d}"
        return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as Excel keeps
    return _clean_cell(str(value))
