"""Straightens a grid out: fills in its merged cells, and makes one header of however many rows it has."""

from collections.abc import Sequence

from generator.exchange.grids import GridRow, filled_cells
from generator.exchange.roll_columns import is_roll, is_roll_heading
from generator.exchange.titles import dice_in

# What people and Markdown editors put in a cell that is merged with the one above, or with one beside it.
_SAME_AS_ABOVE = ("^", "^^", '"', "”", "″", "〃", "''", "ditto", "↑", ":::")
_SAME_AS_BESIDE = ("<", "<<", ">")


def with_merged_cells_filled(rows: Sequence[GridRow]) -> list[GridRow]:
    """A cell merged down the page belongs to each of its rows. One merged across is said once."""
    filled: list[GridRow] = []
    for row in rows:
        cells = ["" if cell in _SAME_AS_BESIDE else cell for cell in row.cells]
        for n, cell in enumerate(cells):
            if filled and cell.lower() in _SAME_AS_ABOVE:
                cells[n] = filled[-1].cells[n]
            elif filled and cell.endswith(" ^"):  # Homebrewery's mark, after words that go on from the cell above
                cells[n] = f"{filled[-1].cells[n]} {cell.removesuffix(' ^')}"
                filled[-1].cells[n] = cells[n]
        filled.append(row._replace(cells=cells))
    return filled


def title_across_the_top(rows: Sequence[GridRow]) -> str:
    """The words of a first row that is one cell as wide as a table of rolls, or "" if it is an ordinary row."""
    first, *rest = rows
    words = set(filled_cells(first))
    title = first.cells[0]
    if words != {title} or len(first.cells) == 1 or is_roll(title):
        return ""
    if not any(is_roll(row.cells[0]) for row in rest):
        return ""
    has_a_header_below = bool(rest[0].cells[0]) and not is_roll(rest[0].cells[0])
    heads_only_the_rolls = is_roll_heading(title) and len(title.split()) == 1
    return title if has_a_header_below or not heads_only_the_rolls else ""


def is_more_header(header: Sequence[str], row: GridRow) -> bool:
    """Whether a row goes on with the header above it, as `| | Place | Thing |` does under `| d6 | Find | |`."""
    if is_roll(row.cells[0]) or len(header) == 1:
        return False
    if row.cells[0]:
        has_rolls = any(map(is_roll, row.cells))
        return not has_rolls and is_roll_heading(row.cells[0]) and is_roll_heading(header[0])
    has_a_merged_heading = "" in header[1:] or len(set(header)) < len(header)
    return bool(header[0]) and is_roll_heading(header[0]) and has_a_merged_heading


def joined_header(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """One heading for each column: the lower, which is the more exact, unless only the upper names the die."""
    return [
        above if not below or (dice_in(above) and not dice_in(below) and is_roll_heading(below)) else below
        for above, below in zip(upper, lower, strict=True)
    ]


def is_repeat(row: GridRow, header_rows: Sequence[GridRow]) -> bool:
    """Whether a row is a header printed again, as a long table's is on each page."""
    words = [cell.casefold() for cell in row.cells]
    return any(words == [cell.casefold() for cell in header.cells] for header in header_rows)
