"""Spreadsheets, CSV or xlsx, as grids of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import Source, Where, refusal
from generator.files import MEGABYTE, read_bytes, read_source, shown

MAX_CELLS = 1_000_000
MAX_UNPACKED_MEGABYTES = 50
WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")
SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS, *_OTHER_WORKBOOKS)
_SEPARATORS = ",;\t|"
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class GridRow(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[str]
    where: Where


class Grid(NamedTuple):
    name: str
    rows: list[GridRow]  # empty ones too


def _tidy(cell: str) -> str:
    """Without the quote that keeps a cell from being a formula, or the formula that keeps it from being a date."""
    if cell.startswith("'") and _FORMULA.match(cell):
        cell = cell[1:]
    elif wrapped := re.fullmatch(r'="(.*)"', cell):
        cell = wrapped[1]
    return _INVISIBLE.sub("", cell).strip()


def _rows(source: Source, separator: str, skipped: int) -> Iterator[GridRow]:
    lines = io.StringIO(source.text, newline="")
    reader = csv.reader(lines.readlines()[skipped:], delimiter=separator, skipinitialspace=True, strict=True)
    line = 1 + skipped
    try:
        for number, cells in enumerate(reader, 1):
            yield GridRow(number, list(map(_tidy, cells)), Where(source, line, 1))
            line = reader.line_num + 1 + skipped
    except csv.Error as error:
        fix = 'close the quote, or write a quote inside quoted text twice, as in "a 6"" nail"'
        raise refusal(f"this row cannot be read: {error}", fix, Where(source, line, 1)) from None


def _separator(text: str) -> str:
    """The one that splits the most lines into one same number of cells."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in text.splitlines()[:200]]

    def agreement(separator: str) -> tuple[int, bool]:
        counts = [count for line in lines if (count := line.count(separator))]
        return max(map(counts.count, counts), default=0), bool(counts) and separator != ","

    best = max(_SEPARATORS, key=agreement)
    return best if best == "," or 2 * agreement(best)[0] > len(list(filter(str.strip, lines))) - 4 > -3 else ","


def csv_grid(source: Source) -> Grid:
    csv.field_size_limit(len(source.text) + 1_000)
    declared = re.match(r'"?sep=(.)"?\s*\n', source.text)
    return Grid("", list(_rows(source, declared[1] if declared else _separator(source.text), bool(declared))))


def _shown_as(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        if re.fullmatch(r"[dm]+[-/ ][dm]+", cell.number_format.lower()):
            return f"{value:%Y-%m-%d}"
        return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else _tidy(str(value))


def _sheet_grid(sheet: Any, file_name: str) -> Grid:
    filled = [cell for cell in sheet._cells.values() if cell.value is not None]
    height, width = (max((getattr(cell, side) for cell in filled), default=0) for side in ("row", "column"))
    if height * width > MAX_CELLS:
        raise refusal(f"sheet {sheet.title} is past the limit of {MAX_CELLS:,} cells", "delete stray cells far out")
    cells = [[""] * width for _ in range(height)]
    for cell in filled:
        cells[cell.row - 1][cell.column - 1] = _shown_as(cell)
    # A cell merged down the page belongs to each of its rows.
    for merged in sheet.merged_cells.ranges:
        for row in range(merged.min_row, min(merged.max_row, height) if merged.min_col <= width else 0):
            cells[row][merged.min_col - 1] = cells[merged.min_row - 1][merged.min_col - 1]
    source = Source(f"{file_name} ({sheet.title})", "\n".join(" ".join(" | ".join(row).split()) for row in cells))
    return Grid(sheet.title, [GridRow(n, row, Where(source, n, 1)) for n, row in enumerate(cells, 1)])


def _workbook_grids(path: Path) -> list[Grid]:
    import openpyxl

    data = io.BytesIO(read_bytes(path))
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(data).infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise refusal(f"{shown(path)} is past the limit of {MAX_UNPACKED_MEGABYTES} MB unpacked", "save it as CSV")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(data, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, OSError, SyntaxError) as error:
        raise refusal(f"{shown(path)} is not an xlsx workbook", "save it again as xlsx or CSV") from error
    return [_sheet_grid(sheet, shown(path)) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def read_grids(path: Path, encoding: str) -> list[Grid]:
    """A workbook's visible sheets, or a CSV file's one grid."""
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        raise refusal(f"{shown(path)} is a kind of spreadsheet that cannot be read", "save it as xlsx or CSV")
    return _workbook_grids(path) if path.suffix.lower() in WORKBOOKS else [csv_grid(read_source(path, encoding))]


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark that Excel needs, and no cell that a spreadsheet would run as a formula."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows([f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
