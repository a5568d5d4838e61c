"""Finds rolling tables in a grid of cells, whether it came from Markdown, CSV or a workbook."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from generator.dice import is_dice
from generator.errors import Report, Where
from generator.exchange.found import Found, FoundRow, dice_in, without_dice
from generator.exchange.grids import GridRow
from generator.tables.model import folded
from generator.tables.ranges import Span, parse_spans

_ROLL_HEADING = re.compile(r"|#|n|no|nr|num(ber)?|rolls?|range|dice|die|total|result|score|.*\b(roll|dice|die)\b.*")
_TEXT_HEADING = re.compile(
    r"text|results?|names?|items?|entry|entries|description|options?|rows?|value|effects?|outcome"
)
_WEIGHTS = ("weight", "weights", "frequency")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


@dataclass
class Context:
    """What the page says around a grid."""

    title: str
    where: Where | None
    die: str = ""
    hints: tuple[str, ...] = ()
    takes_plain_lists: bool = False


def _undated(cell: str) -> str:
    """The range that a spreadsheet took for a date: 1-3 becomes 3-Jan, 1-Mar or 2026-01-03."""
    if match := re.fullmatch(r"\d{4}-(\d\d)-(\d\d)", cell):
        return "-".join(map(str, sorted(map(int, match.groups()))))
    words = sorted(cell.lower().split("-"))
    if len(words) == 2 and words[0].isdecimal() and words[1] in _MONTHS:
        return "-".join(map(str, sorted((int(words[0]), _MONTHS.index(words[1]) + 1))))
    return cell


def claims_in(cell: str) -> list[Span] | None:
    if match := re.fullmatch(r"(\d+) *or (more|higher|above)|[≥>]=? *(\d+)", cell):
        return [(int(match[1] or match[3]) + (cell[0] == ">" and "=" not in cell), None)]
    return parse_spans(_undated(cell).strip("().:")) if len(cell) < 200 else None


def _low(cell: str) -> int:
    return (claims_in(cell) or [(0, 0)])[0][0]


def _high(cell: str) -> int:
    low, high = (claims_in(cell) or [(0, 0)])[-1]
    return high or low


def _is_a_run(cells: Sequence[str], heading: str, context: Context) -> bool:
    """Whether a column counts off rolls, as a column of prices or levels does not."""
    numbers = [cell for cell in cells if cell and claims_in(cell)]
    if dice_in(heading) and not without_dice(heading):
        return bool(numbers)
    if len(numbers) < 2 or not (
        _ROLL_HEADING.fullmatch(folded(heading).replace("-", " ")) or dice_in(heading) or context.die
    ):
        return False
    steps = [_low(after) - _high(before) for before, after in pairwise(numbers)]
    is_ranged = any(_high(cell) > _low(cell) for cell in numbers)
    return sum(step == 1 or (is_ranged and step > 0) for step in steps) >= 0.7 * len(steps) and (
        bool(heading or context.die) or _low(numbers[0]) in (0, 1, 2, 3, 11, 111)
    )


@dataclass
class _Block:
    header: list[str]
    rows: list[GridRow]
    context: Context
    report: Report
    found: list[Found] = field(default_factory=list)

    def column(self, n: int) -> list[str]:
        return [row.cells[n] for row in self.rows]

    def _names(self, columns: Sequence[int]) -> dict[int, str]:
        """A key for each column. The first that is plain text is the row's own."""
        names: dict[int, str] = {}
        marked = next((n for n in columns if folded(self.header[n]) == "text"), None)
        for n in columns:
            name = folded(re.sub(r"[^\w\s-]", "", self.header[n])) or "detail"
            name = (
                "weight"
                if name in _WEIGHTS and all(re.fullmatch(r"|[1-9]\d{0,3}", c) for c in self.column(n))
                else name
            )
            if n == marked or (marked is None and "" not in names.values() and name not in ("id", "tags", "weight")):
                name = ""
            elif name in (*names.values(), "text", "rows") or (
                name == "weight" and not all(map(str.isdecimal, filter(None, self.column(n))))
            ):
                name = f"{name}-{n + 1}"
            names[n] = name
        return names

    def _rows(self, roll: int | None, columns: Sequence[int]) -> Iterator[FoundRow]:
        names, last = self._names(columns), None
        for row in self.rows:
            number, cells = (
                row.cells[roll] if roll is not None else "",
                {names[n]: row.cells[n] for n in columns if row.cells[n]},
            )
            claims = claims_in(number)
            if claims and _undated(number) != number:
                self.report.warn(
                    f"“{number}” is read as {_undated(number)}, which a spreadsheet took for a date", at=row.where
                )
            if roll is not None and not number and last and cells:
                last.text = f"{last.text} {cells.pop('', '')}".strip()
                last.cells |= {key: f"{last.cells.get(key, '')} {cell}".strip() for key, cell in cells.items()}
                self.report.warn(f"this row has no roll, so it is joined to “{last.text[:40]}”", at=row.where)
            elif cells and (claims or roll is None):
                yield (last := FoundRow(cells.pop("", "–"), claims or [], cells))
            elif cells or number:
                self.report.warn(
                    f"left out a row with no {'text' if claims else 'roll'}: {' | '.join(row.cells)[:60]}", at=row.where
                )

    def _add(self, rows: list[FoundRow], heading: str, die: str, is_one_of_several: bool) -> None:
        context, is_telling = self.context, not _TEXT_HEADING.fullmatch(folded(heading)) or folded(heading) == "name"
        title = heading if heading and (is_one_of_several or (is_telling and not context.title)) else context.title
        # The 0 on a ten-sided die is its highest face.
        if len(rows) > 1 and rows[-1].claims and rows[-1].claims[-1][1] == 0 and rows[0].claims[0][0] == 1:
            rows[-1].claims[-1] = (rows[-1].claims[-1][0] or 10, 10)
        if rows:
            self.found.append(Found(title, rows, context.where, die or context.die, context.hints))

    def _six_by_six(self) -> bool:
        digits = list("123456")
        if self.header[1:] != digits or self.column(0) != digits:
            return False
        cells = [(10 * int(row.cells[0]) + n, cell) for row in self.rows for n, cell in enumerate(row.cells[1:], 1)]
        self._add([FoundRow(cell, [(roll, roll)]) for roll, cell in cells if cell], "", "d66", False)
        return True

    def _roll_columns(self) -> list[int]:
        width = len(self.header)
        starts = [n for n in range(width) if _is_a_run(self.column(n), self.header[n], self.context)]
        first = next((n for n in starts if n < width - 1 or dice_in(self.header[n]) or self.header[n]), None)
        if first is None:
            return []
        rolls = [first]
        # A table folded in two goes on counting in a later column.
        for n in range(first + 2, width - 1):
            cells, before = list(filter(None, self.column(n))), list(filter(claims_in, self.column(rolls[-1])))
            goes_on = cells and all(map(claims_in, cells)) and 0 < _low(cells[0]) - _high(before[-1]) <= 5
            if n > rolls[-1] + 1 and (
                (goes_on and self.header[n] in ("", self.header[first]))
                or (n in starts and dice_in(self.header[n]))
                or (n in starts and self.header[n] == self.header[first])
            ):
                rolls.append(n)
        return rolls

    def read(self) -> list[Found]:
        width = len(self.header)
        if self._six_by_six():
            return self.found
        if rolls := self._roll_columns():
            groups: list[tuple[int, list[FoundRow]]] = []
            for roll, stop in pairwise([*rolls, width]):
                columns = [
                    n for n in [*range(roll + 1, stop), *range(roll if roll == rolls[0] else 0)] if any(self.column(n))
                ]
                rows = list(self._rows(roll, columns))
                if groups and rows and groups[-1][1] and rows[0].claims[0][0] > groups[-1][1][-1].claims[0][0]:
                    groups[-1][1].extend(rows)
                else:
                    groups.append((roll, rows))
            for roll, rows in groups:
                heading = self.header[roll + 1] if roll + 1 < width else self.header[0]
                self._add(rows, heading, next(iter(dice_in(self.header[roll])), ""), len(groups) > 1)
        elif self.context.takes_plain_lists or any(folded(name) in _WEIGHTS for name in self.header):
            self._plain([n for n in range(width) if any(self.column(n))])
        return self.found

    def _plain(self, columns: list[int]) -> None:
        lengths = {n: len(list(filter(None, self.column(n)))) for n in columns}
        is_listed = all(not any(self.column(n)[lengths[n] :]) for n in columns) and len(set(lengths.values())) > 1
        if is_listed and not {folded(self.header[n]) for n in columns} & {"tags", "id", "text", *_WEIGHTS}:
            for n in columns:
                self._add(list(self._rows(None, [n])), self.header[n] or f"{self.context.title} {n + 1}", "", True)
        elif columns:
            self._add(list(self._rows(None, columns)), self.header[columns[0]], "", False)


def _turned(rows: list[GridRow]) -> list[GridRow]:
    """A table with its rolls across the top, stood on end."""
    top = [cell for cell in rows[0].cells[1:] if cell]
    is_down = len(rows) > 2 and all(claims_in(row.cells[0]) for row in rows[1:])
    if len(rows) < 2 or is_down or len(top) < (1 if claims_in(rows[0].cells[0]) else 2) or not all(map(claims_in, top)):
        return rows
    return [
        rows[0]._replace(cells=list(cells)) for cells in zip(*(row.cells for row in rows), strict=True) if any(cells)
    ]


def tables_in_block(rows: list[GridRow], context: Context, report: Report, has_header: bool = False) -> list[Found]:
    """One table's rows, or several side by side."""
    width = max((len(row.cells) for row in rows), default=0)
    rows = [row._replace(cells=[*row.cells, *[""] * (width - len(row.cells))]) for row in rows if any(row.cells)]
    if not rows:
        return []
    first, *rest = rows = _turned(rows)
    leading = next(cell for cell in first.cells if cell)
    is_six = first.cells[1:] == list("123456")
    has_numbers = any(claims_in(cell) for row in rest for cell in row.cells)
    is_header = is_six or (not any(map(claims_in, first.cells)) and (has_header or has_numbers or len(first.cells) > 1))
    is_header |= not has_numbers and (
        is_dice(leading) or bool(_TEXT_HEADING.fullmatch(folded(leading))) or folded(leading) == folded(context.title)
    )
    if not is_header:
        return _Block([""] * len(first.cells), rows, context, report).read()
    return _Block(first.cells, [row for row in rest if row.cells != first.cells], context, report).read()
