"""Reads a table that is drawn with `|`.

Unlike markdown-it's own rule, it keeps cells beyond the header's, and does not split `[[a|b]]` or `${a|b}`. It also
reads Homebrewery's merged cells: `||` widens a cell, and `^|` joins it to the one above.
"""

import re
from dataclasses import dataclass

from markdown_it.rules_block import StateBlock

from generator.zine.manuscript.tokens import enclosing, line_text, push_text

_DIVIDER_CELL = re.compile(r"(?P<left>:?)-+(?:\d+%-*)?(?P<right>:?)")  # "---", ":-:", ":--40%--"
_BAR_OR_WHAT_HIDES_ONE = re.compile(r"\\\||\[\[[^\[\]]{1,300}\]\]|\$\{[^{}]{1,300}\}|!\[[^\[\]|]{0,300}\|[\dx]+\]|\|")
_MOST_HEADER_LINES = 3


@dataclass
class _Cell:
    text: str
    first_column: int
    columns: int = 1
    rows: int = 1


def table_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    divider = _find_divider(state, line, end_line)
    if divider is None:
        return False
    if silent:
        return True
    next_line = _end_of_rows(state, divider + 1, end_line)
    alignments = dict(enumerate(_alignments(line_text(state, divider))))
    with enclosing(state, "table", "table", line):
        for tag, lines in (("th", range(line, divider)), ("td", range(divider + 1, next_line))):
            rows = _read_rows([line_text(state, each) for each in lines], may_merge=state.env.get("is_brew", False))
            for row_line, cells in zip(lines, rows, strict=True):
                with enclosing(state, "tr", "tr", row_line):
                    for cell in cells:
                        with enclosing(state, tag, tag, row_line) as opening:
                            alignment = alignments.get(cell.first_column, "")
                            opening.meta = {"alignment": alignment, "columns": cell.columns, "rows": cell.rows}
                            push_text(state, cell.text, row_line)
    state.line = next_line
    return True


def _find_divider(state: StateBlock, line: int, end_line: int) -> int | None:
    """The line of dashes under the header, if a table starts on this line."""
    if "|" not in line_text(state, line) or state.is_code_block(line):
        return None
    for below in range(line + 1, min(end_line, line + _MOST_HEADER_LINES + 1)):
        text = line_text(state, below)
        if state.sCount[below] < state.blkIndent or state.is_code_block(below) or text.startswith("- "):
            return None
        if alignments := _alignments(text):
            header = line_text(state, below - 1)
            has_bars_at_the_left = header.startswith("|") and text.startswith("|")
            return below if has_bars_at_the_left or len(alignments) == len(_split(header)) > 1 else None
        if not (text.startswith("|") and line_text(state, line).startswith("|")):
            return None
    return None


def _alignments(divider: str) -> list[str]:
    """Each column's alignment, or nothing if this line is not a divider."""
    alignments = []
    for cell in _split(divider):
        match = _DIVIDER_CELL.fullmatch(cell.strip())
        if not match:
            return []
        if match["right"]:
            alignments.append("center" if match["left"] else "right")
        else:
            alignments.append("")
    return alignments


def _end_of_rows(state: StateBlock, first_line: int, end_line: int) -> int:
    other_blocks = state.md.block.ruler.getRules("blockquote")
    for line in range(first_line, end_line):
        is_outside = state.isEmpty(line) or state.sCount[line] < state.blkIndent or state.is_code_block(line)
        is_block_id = re.fullmatch(r"\^[\w-]+", line_text(state, line))
        if is_outside or is_block_id or any(starts(state, line, end_line, True) for starts in other_blocks):
            return line
    return end_line


def _split(row: str) -> list[str]:
    """The text of each cell, with the spaces round it."""
    cells, start = [], 0
    for match in _BAR_OR_WHAT_HIDES_ONE.finditer(row):
        if match[0] == "|":
            cells.append(row[start : match.start()])
            start = match.end()
    if row[start:]:
        cells.append(row[start:])
    if row.startswith("|"):
        del cells[0]
    return [cell.replace("\\|", "|") for cell in cells]


def _read_rows(lines: list[str], may_merge: bool) -> list[list[_Cell]]:
    rows = []
    above: dict[int, _Cell] = {}  # by first column
    for line in lines:
        cells: list[_Cell] = []
        for column, text in enumerate(_split(line)):
            if may_merge and cells and not text:
                cells[-1].columns += 1
            else:
                cells.append(_Cell(text, column))
        row, reaching_this_row = [], {}
        for cell in cells:
            upper = above.get(cell.first_column)
            joins_upper = may_merge and cell.text.endswith("^")
            if joins_upper:
                cell.text = cell.text.removesuffix("^")
            if joins_upper and upper and upper.columns == cell.columns:
                upper.rows += 1
                upper.text = f"{upper.text.strip()} {cell.text.strip()}"
                reaching_this_row[cell.first_column] = upper
            else:
                row.append(cell)
                reaching_this_row[cell.first_column] = cell
        rows.append(row)
        above = reaching_this_row
    return rows
