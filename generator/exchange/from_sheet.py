"""Reads the tables in a CSV file or a workbook's sheet: one, several down the page, or several named in a column."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from generator.errors import Report
from generator.exchange.chances import chance_in, is_chance_heading, whole_weights
from generator.exchange.drafts import WEIGHT_PATTERN, DraftTable, Surroundings
from generator.exchange.from_grid import tables_in_grid
from generator.exchange.grids import Grid, GridRow, filled_cells
from generator.exchange.roll_columns import find_roll_columns, first_roll_in, is_roll
from generator.exchange.titles import dice_in
from generator.tables.model import folded

CREDIT_HEADING = "table credit"  # over the column in which `export` says whose each row is
# A whole number that a cell's format has dressed up: "7.00", "1,000".
_FORMATTED_WHOLE_NUMBER = re.compile(r"(?P<whole>-?[0-9]{1,7}|[0-9]{1,3},[0-9]{3})(?:\.0+)?")
_HEADER_ROWS = 6  # how far down to look for a column headed "Table"
_HIGHEST_FIRST_ROLL = 11  # of a d66


def tables_in_sheet(grid: Grid, title: str, takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables in one sheet. `title` is for those that have none above them; `takes_all` takes price lists too."""
    # CSV that was copied from a web page may still be inside its code fence.
    rows = [row for row in grid.rows if any(row.cells) and not row.cells[0].startswith("```")]
    if not rows:
        return []
    rows = _with_plain_rolls(rows)
    names_its_tables = any(_has_table_heading(row) and len(filled_cells(row)) > 1 for row in rows[:_HEADER_ROWS])
    blocks = [rows] if names_its_tables else _split_into_blocks(rows)
    return [table for block in blocks for table in _tables_in_block(block, title, takes_all, report)]


def _with_plain_rolls(rows: list[GridRow]) -> list[GridRow]:
    """Writes "1.00", "2.00" as "1", "2" in a column that counts rows, where a column of prices is left as shown."""
    rows = [row._replace(cells=list(row.cells)) for row in rows]
    numbers_by_column: dict[int, list[tuple[GridRow, str]]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if match := _FORMATTED_WHOLE_NUMBER.fullmatch(cell):
                numbers_by_column.setdefault(column, []).append((row, match["whole"].replace(",", "")))
    for column, numbers in numbers_by_column.items():
        steps = [int(after) - int(before) for (_, before), (_, after) in pairwise(numbers)]
        is_among_ranges = any(is_roll(cell) and "-" in cell for row in rows for cell in row.cells[column : column + 1])
        if steps.count(1) > len(steps) / 2 or is_among_ranges:
            for row, plain in numbers:
                row.cells[column] = plain
    return rows


def _with_chances_as_weights(rows: list[GridRow], title: str, report: Report) -> list[GridRow]:
    """Rewrites a column such as `Chance, 75%, 25%` as `weight, 3, 1`, unless the table has rolls to go by."""
    header, *body = rows
    body = [row.padded_to(len(header.cells)) for row in body if row.cells != header.cells]
    column = next((n for n, heading in enumerate(header.cells) if is_chance_heading(heading)), None)
    columns = [[row.cells[n] for row in body] for n in range(len(header.cells))]
    if column is None or not body or find_roll_columns(header.cells, columns, has_stated_die=False):
        return rows
    heading, chances = header.cells[column], columns[column]
    if folded(heading) == "weight" and all(re.fullmatch(WEIGHT_PATTERN, cell) for cell in chances if cell):
        return rows
    if unreadable := [row for row in body if chance_in(row.cells[column]) is None]:
        cause = f"table `{title}`: this row has no number under “{heading}”, so that column does not set the odds"
        report.warn(cause, "if it should, give each row a number or a percentage", unreadable[0].where)
        return rows

    def with_cell(row: GridRow, cell: str) -> GridRow:
        return row._replace(cells=[*row.cells[:column], cell, *row.cells[column + 1 :]])

    weighted = [with_cell(header, "weight")]
    for row, weight in zip(body, whole_weights(chances, title, header.where, report), strict=True):
        if weight:
            weighted.append(with_cell(row, str(weight)))
        else:
            report.warn(f"table `{title}`: this row can never be rolled, and is left out", at=row.where)
    return weighted


def _has_table_heading(row: GridRow) -> bool:
    return any(folded(cell) == "table" for cell in row.cells)


def _is_all_rolls(row: GridRow) -> bool:
    """Whether a row is the top of a table that lies on its side: `1, 2, 3, 4`."""
    cells = filled_cells(row)
    return len(cells) > 1 and all(map(is_roll, cells))


def _split_into_blocks(rows: list[GridRow]) -> Iterator[list[GridRow]]:
    """The rows of each table down a sheet, with its title and header. A table ends where the counting starts again."""
    block: list[GridRow] = []
    waiting: list[GridRow] = []  # rows without a roll, which may head the next table
    last_roll: int | None = None
    for row in rows:
        leading = filled_cells(row)[0]
        if not is_roll(leading):
            waiting.append(row)
            continue
        roll = first_roll_in(leading)
        if last_roll is not None and _counting_restarts(roll, last_roll, follows_a_heading=bool(waiting)):
            if waiting and _is_all_rolls(block[-1]):
                block.append(waiting.pop(0))  # the results under those rolls
            yield block
            block = []
        block += [*waiting, row]
        waiting = []
        last_roll = roll
    yield [*block, *waiting]


def _counting_restarts(roll: int, last_roll: int, follows_a_heading: bool) -> bool:
    if follows_a_heading:
        return roll <= min(last_roll, _HIGHEST_FIRST_ROLL)
    return roll == 1 and last_roll > 1


def _tables_in_block(block: list[GridRow], sheet_title: str, takes_all: bool, report: Report) -> list[DraftTable]:
    has_columns = any(len(filled_cells(row)) > 1 for row in block)
    title_rows = _count_title_rows(block) if has_columns else 0
    title_lines = [" ".join(filled_cells(row)) for row in block[:title_rows]]
    rows = block[title_rows:]
    surroundings = Surroundings(
        title=title_lines[0] if title_lines else sheet_title,
        where=block[0].where,
        nearby_dice=tuple(die for line in [*title_lines, sheet_title] for die in dice_in(line)),
        takes_unnumbered=takes_all or not _is_price_list(rows),
    )
    if has_columns and _has_table_heading(rows[0]):
        tables = _tables_named_in_a_column(rows, surroundings, report)
    else:
        rows = _with_chances_as_weights(rows, surroundings.title, report)
        tables = tables_in_grid(rows, surroundings, report)
    if not tables:
        cause = f"skipped “{surroundings.title}”: it has no column of rolls"
        report.warn(cause, "add --all to take it", surroundings.where)
    return tables


def _count_title_rows(block: list[GridRow]) -> int:
    """How many rows stand above the header, in a block that has several columns."""
    count = next(n for n, row in enumerate(block) if len(filled_cells(row)) > 1)
    if not any(is_roll(row.cells[0]) for row in block):
        return count
    # A title may itself hold the separator, as "Arms, rare" does, but then a fuller header follows it.
    for row, below in zip(block[count:-2], block[count + 1 :], strict=False):
        is_shorter = len(filled_cells(row)) < len(filled_cells(below))
        has_rolls = any(map(is_roll, [*row.cells, *below.cells]))
        if not is_shorter or has_rolls or folded(row.cells[0]) == "table":
            break
        count += 1
    return count


def _is_price_list(rows: list[GridRow]) -> bool:
    """Whether a list has, among others, a column in which every cell ends in a digit, as prices do."""
    header, *body = rows
    if len(header.cells) <= 1:
        return False
    columns = zip(*(row.cells for row in body), strict=False)
    return any(any(column) and all(cell[-1].isdigit() for cell in column if cell) for column in columns)


def _tables_named_in_a_column(rows: list[GridRow], surroundings: Surroundings, report: Report) -> list[DraftTable]:
    """Reads a sheet such as `export` writes, headed `table, die, roll, text`, in which each row names its table."""
    header, *body = rows
    headings = [folded(cell) for cell in header.cells]
    rows_by_table: dict[str, list[GridRow]] = {}
    name = surroundings.title
    for row in body:
        if row.cells != header.cells:
            padded = row.padded_to(len(headings))
            name = padded.cells[headings.index("table")] or name  # an empty cell means the same table as above
            rows_by_table.setdefault(name, []).append(padded)

    kept_columns = [n for n, heading in enumerate(headings) if heading not in ("table", "die", folded(CREDIT_HEADING))]
    tables = []
    for name, own_rows in rows_by_table.items():
        die = own_rows[0].cells[headings.index("die")] if "die" in headings else ""
        own_header = header._replace(cells=list(header.cells))
        if "roll" in headings and dice_in(die):
            # Under a die, even a single row is sure to be read as a roll.
            own_header.cells[headings.index("roll")] = die
        grid = [row._replace(cells=[row.cells[n] for n in kept_columns]) for row in (own_header, *own_rows)]
        own_surroundings = replace(surroundings, title=name, where=own_rows[0].where, die=die)
        grid = _with_chances_as_weights(grid, name, report)
        tables += tables_in_grid(grid, own_surroundings, report, has_header=True)
    return tables
