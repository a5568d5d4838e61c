"""Reads the tables in a CSV file or a workbook's sheet: one, several down the page, or several named in a column."""

from collections.abc import Iterator
from dataclasses import replace

from generator.errors import Report
from generator.exchange.found import Found, dice_in
from generator.exchange.from_grid import Context, claims_in, tables_in_block
from generator.exchange.grids import Grid, GridRow
from generator.tables.model import folded


def _filled(row: GridRow) -> list[str]:
    return [cell for cell in row.cells if cell]


def _named_in_a_column(rows: list[GridRow], context: Context, report: Report) -> Iterator[Found]:
    header, *body = rows
    names = list(map(folded, header.cells))
    groups: dict[str, list[GridRow]] = {}
    name = context.title
    for row in (each._replace(cells=[*each.cells, *[""] * len(names)]) for each in body if each.cells != header.cells):
        groups.setdefault(name := row.cells[names.index("table")] or name, []).append(row)
    kept = [n for n, each in enumerate(names) if each not in ("table", "die")]
    for name, group in groups.items():
        die = group[0].cells[names.index("die")] if "die" in names else ""
        own = [row._replace(cells=[row.cells[n] for n in kept]) for row in (header, *group)]
        if "roll" in names and dice_in(die):
            own[0].cells[kept.index(names.index("roll"))] = die
        yield from tables_in_block(own, replace(context, title=name, where=group[0].where, die=die), report, True)


def _blocks(rows: list[GridRow]) -> Iterator[list[GridRow]]:
    """Empty rows mean nothing. A table ends where the counting starts again."""
    block: list[GridRow] = []
    waiting: list[GridRow] = []  # rows without a number, which may head the next table
    last = None
    for row in rows:
        if not (claims := claims_in(_filled(row)[0])):
            waiting.append(row)
            continue
        is_across = bool(block) and len(_filled(block[-1])) > 1 and all(map(claims_in, _filled(block[-1])))
        if last is not None and claims[0][0] <= min(last, 11) and (waiting or claims[0][0] == 1 < last):
            yield [*block, *waiting[:is_across]]
            block, waiting = [], waiting[is_across:]
        block, waiting, last = [*block, *waiting, row], [], claims[0][0]
    yield [*block, *waiting]


def _is_priced(rows: list[GridRow]) -> bool:
    """Whether a list has a column of plain numbers, as prices are."""
    columns = zip(*(row.cells for row in rows[1:]), strict=False)
    return len(rows[0].cells) > 1 and any(
        any(column) and all(cell[-1:].isdigit() for cell in column if cell) for column in columns
    )


def tables_in_sheet(grid: Grid, title: str, takes_all: bool, report: Report) -> Iterator[Found]:
    rows = [row for row in grid.rows if any(row.cells) and not row.cells[0].startswith("```")]
    for block in (
        _blocks(rows)
        if rows and not any("table" in map(folded, row.cells) and len(_filled(row)) > 1 for row in rows[:6])
        else [rows] * bool(rows)
    ):
        width = max(len(_filled(row)) for row in block)
        start = next(n for n, row in enumerate(block) if len(_filled(row)) > 1 or width == 1)
        # A title may itself hold the separator, but then a fuller header follows it.
        while (
            start + 2 < len(block)
            and len(_filled(block[start])) < len(_filled(block[start + 1]))
            and not any(map(claims_in, [*block[start].cells, *block[start + 1].cells]))
            and folded(block[start].cells[0]) != "table"
            and any(claims_in(row.cells[0]) for row in block)
        ):
            start += 1
        above = [" ".join(_filled(row)) for row in block[:start]]
        dice = tuple(die for line in above for die in dice_in(line))
        context = Context(above[0] if above else title, block[0].where, "", (*dice, *dice_in(title)))
        context.takes_plain_lists = takes_all or not _is_priced(block[start:])
        if "table" in map(folded, block[start].cells) and width > 1:
            found = list(_named_in_a_column(block[start:], context, report))
        else:
            found = tables_in_block(block[start:], context, report)
        if not found:
            report.warn(f"skipped “{context.title}”: it has no column of rolls", "add --all to take it", context.where)
        yield from found
