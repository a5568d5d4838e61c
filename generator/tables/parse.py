"""Reads a table as it is written in YAML, and checks its rows against its die."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.dice import Dice
from generator.errors import InputError, Report, refusal, suggest, where_of
from generator.tables.model import Row, Table, folded, spans
from generator.tables.ranges import Span, parse_spans
from generator.yaml.hints import quoted
from generator.yaml.kinds import spelled, text_of, truth
from generator.yaml.values import Map, Seq, as_typed, placed

TABLE_KEYS = ("rows", "die", "title", "columns", "screen", "gaps")
MAX_WEIGHT = 10_000


def _words(value: Any) -> list[str]:
    words = value.split(",") if isinstance(value, str) else [text_of(word) for word in value]
    return [folded(word) for word in words if word.strip()]


def _weight(value: Any) -> int:
    if not (text_of(value).isdecimal() and len(value) < 9 and 1 <= int(value) <= MAX_WEIGHT):
        raise refusal(f"`{value}` is not a weight", f"use a whole number from 1 to {MAX_WEIGHT:,}", value)
    return int(value)


def _row(value: Any, columns: list[str]) -> Row:
    if isinstance(value, Seq) and columns:
        if len(value) != len(columns):
            cause = f"this row has {len(value)} cells, and the table has {len(columns)} columns"
            raise refusal(cause, "give every column a cell, and quote a cell that holds a comma", value)
        cells = dict(zip(columns, map(text_of, value), strict=True))
        return Row(value[0], columns=cells)
    if not isinstance(value, Map):
        return Row(text_of(value))
    entries = {folded(key): item for key, item in value.items()}
    main = next((key for key in ("text", *columns[:1]) if key in entries), None)
    if main is None:
        if len(value) == 1 and not value.flow and "\n" not in as_typed(value):
            return Row(placed(as_typed(value), value))  # `- Trap: pit` is text with a colon in it
        fix = f"add `text:`, or if it is all text, put it in quotes: {quoted(as_typed(value).splitlines()[0])}"
        raise refusal("this row has no text", fix, value)
    for key, item in value.items():
        if value.flow and item == "" and not as_typed(value).count(f"{key}:"):
            raise refusal(f"YAML cuts this row at the comma before “{key}”", "put the whole text in quotes", key)
    return Row(
        text=text_of(entries[main]),
        weight=_weight(entries.pop("weight", "1")),
        tags=frozenset(_words(entries.pop("tags", ""))),
        id=text_of(entries.pop("id", "")),
        columns={key: text_of(item) for key, item in entries.items() if key != "text"},
    )


def _listed_rows(values: list[Any], columns: list[str], report: Report) -> Iterator[Row]:
    for value in values:
        try:
            if isinstance(value, Map) and isinstance(value.get("rows"), Seq):
                tags = frozenset(_words(value.get("tags", "")))
                yield from (replace(row, tags=row.tags | tags) for row in _listed_rows(value["rows"], columns, report))
            elif value != "":
                yield _row(value, columns)
        except InputError as error:
            report.errors += error.problems


def numbered(name: str, rows: list[Row], die: Any) -> Table:
    """Rows without ranges take the die's outcomes in order, as many as their weight."""
    total = sum(row.weight for row in rows)
    dice = Dice.parse(text_of(die)) if die else None
    ways = dice.ways(die) if dice else {}
    if dice and len(ways) != total:
        cause = f"table `{name}`: {dice} has {len(ways)} outcomes, and its rows fill {total}"
        raise refusal(cause, "change the die, remove it to roll evenly, or give the rows ranges", die)
    outcomes = list(ways) if dice else range(1, total + 1)
    first = 0
    for row in rows:
        row.rolls, first = outcomes[first : first + row.weight], first + row.weight
        row.weight = sum(ways[roll] for roll in row.rolls) if dice else row.weight
    return Table(name, str(dice or f"d{total}"), rows, ways=ways)


def _implied_die(name: str, claims: list[Span]) -> str:
    low, high = min(low for low, _ in claims), max(high or low for low, high in claims)
    if (low, high) in ((11, 66), (111, 666)) or (low == 1 and all(high for _, high in claims)):
        return f"d{high}"
    raise refusal(f"table `{name}` does not say what to roll", "add a die, such as `die: 2d6`, above `rows:`", name)


def _ranged(name: str, entries: Map, die: Any, columns: list[str], may_skip: bool, report: Report) -> Table:
    claims: dict[str, list[Span]] = {}
    for key in entries:
        if not (claimed := parse_spans(key)):
            raise refusal(f"table `{name}`: `{key}` is not a roll", "write a roll like 7, 2-5, 11,12 or 10+", key)
        claims[key] = claimed
    dice = Dice.parse(text_of(die) or _implied_die(name, [span for found in claims.values() for span in found]), name)
    ways = dice.ways(die or name)
    owners: dict[int, str] = {}
    rows = []
    for key, claimed in claims.items():
        rolls = [n for n in ways if any(low <= n <= (n if high is None else high) for low, high in claimed)]
        if strays := [end for span in claimed for end in span if end is not None and end not in ways]:
            report.error(f"table `{name}`: {dice} never rolls {spans(sorted(set(strays)))}", "change the range", key)
        elif not rolls:
            report.error(f"table `{name}`: `{key}` runs backwards", "put the lower number first", key)
        if shared := [roll for roll in rolls if roll in owners]:
            lines = " and ".join(f"line {at.line}" for row in (owners[shared[0]], key) if (at := where_of(row)))
            report.error(f"table `{name}`: {lines} both claim {spans(shared)}", "give each roll to one row", key)
        owners.update(dict.fromkeys(rolls, key))
        if entries[key] == "":
            report.error(f"table `{name}`: row {key} is empty", "write its text", key)
        rows.append(replace(_row(entries[key], columns), rolls=rolls, weight=sum(ways[roll] for roll in rolls)))
    if (gaps := [roll for roll in ways if roll not in owners]) and not may_skip:
        report.error(f"table `{name}`: no row for {spans(gaps)} on {dice}", "add a row, or widen a range", name)
    return Table(name, str(dice), sorted(rows, key=lambda row: list(row.rolls)), ways=ways, gaps=gaps)


def _table(name: str, value: Any, report: Report) -> Table:
    settings: dict[str, Any] = {"rows": value}
    if isinstance(value, Map) and not all(map(parse_spans, value)):
        settings = {spelled(key): item for key, item in value.items()}
        if unknown := [key for key in value if spelled(key) not in TABLE_KEYS]:
            fix = "put the rows under `rows:`" if parse_spans(unknown[0]) else suggest(unknown[0], TABLE_KEYS)
            raise refusal(f"table `{name}`: unknown key `{unknown[0]}`", fix, unknown[0])
    rows, die, columns = settings.get("rows"), settings.get("die", ""), _words(settings.get("columns", ""))
    if isinstance(rows, str) and "\n" in rows:
        rows = [placed(line.strip(), rows) for line in rows.splitlines()]
    if isinstance(rows, Map) and rows:
        table = _ranged(name, rows, die, columns, bool(settings.get("gaps")), report)
    elif isinstance(rows, list) and (listed := list(_listed_rows(rows, columns, report))):
        table = numbered(name, listed, die)
    else:
        raise refusal(f"table `{name}` has no list of rows", "write one row a line, each starting with `- `", name)
    table.title = text_of(settings.get("title", ""))
    table.on_screen = truth(settings["screen"], "screen") if "screen" in settings else None
    return table


def parse_table(name: str, value: Any, report: Report) -> Table:
    """The table; or, once its problems are in the report, a stand-in that keeps references to it from failing too."""
    try:
        return _table(name, value, report)
    except InputError as error:
        report.errors += error.problems
        return Table(name, "d1", [Row("", (1,))])
