"""Reads a table as it is written in YAML, and checks its rows against its die."""

from dataclasses import replace

from generator.dice import Dice
from generator.errors import InputError, Report, refusal, suggest, where_of
from generator.tables.model import Row, Table, spans
from generator.tables.ranges import Span, parse_spans, written_ends
from generator.tables.rows import read_names, read_row, read_rows
from generator.yaml.kinds import spelled, text_of, truth
from generator.yaml.values import Map, placed

TABLE_KEYS = ("rows", "die", "title", "columns", "screen", "gaps", "modified")
_DIGIT_DICE_RANGES = ((11, 66), (111, 666))


def numbered(name: str, rows: list[Row], die: object = "") -> Table:
    """Gives rows that have no ranges the die's outcomes in order, to each as many as its weight."""
    total = sum(row.weight for row in rows)
    dice = Dice.parse(text_of(die)) if die else None
    ways = dice.ways(die) if dice else {}
    if dice and len(ways) != total:
        cause = f"table `{name}`: {dice} has {len(ways)} outcomes, and its rows fill {total}"
        raise refusal(cause, "change the die, remove it to roll evenly, or give the rows ranges", die)
    outcomes = list(ways) if dice else range(1, total + 1)
    taken = 0
    for row in rows:
        row.rolls = outcomes[taken : taken + row.weight]
        row.written_ranges = ()
        taken += row.weight
        if dice:
            row.weight = sum(ways[roll] for roll in row.rolls)
    return Table(name, str(dice or f"d{total}"), rows, ways=ways)


def _read_claims(name: str, entries: Map) -> dict[str, list[Span]]:
    """The rolls that each row's key claims."""
    claims = {}
    for key in entries:
        claimed = parse_spans(key)
        if not claimed:
            raise refusal(f"table `{name}`: `{key}` is not a roll", "write a roll like 7, 2-5, 11,12 or 10+", key)
        claims[key] = claimed
    return claims


def _implied_die(name: str, claims: dict[str, list[Span]]) -> str:
    """Rows from 1 to 8 imply a d8, and rows from 11 to 66 a d66."""
    all_spans = [span for claimed in claims.values() for span in claimed]
    lowest = min(low for low, _ in all_spans)
    highest = max(end for span in all_spans for end in written_ends(span))
    has_an_end = all(high for _, high in all_spans)
    if (lowest, highest) in _DIGIT_DICE_RANGES or (lowest == 1 and has_an_end):
        return f"d{highest}"
    raise refusal(f"table `{name}` does not say what to roll", "add a die, such as `die: 2d6`, above `rows:`", name)


def _is_claimed(roll: int, claimed: list[Span]) -> bool:
    return any(low <= roll and (high is None or roll <= high) for low, high in claimed)


def _lines_of(*keys: str) -> str:
    return " and ".join(f"line {where.line}" for where in map(where_of, keys) if where)


def _ranged(name: str, entries: Map, settings: dict[str, object], columns: list[str], report: Report) -> Table:
    """A table whose rows are keyed by their rolls, such as `2-5:`."""
    claims = _read_claims(name, entries)
    die = settings.get("die", "")
    is_modified = "modified" in settings and truth(settings["modified"], "modified")
    dice = Dice.parse(text_of(die) or _implied_die(name, claims), name)
    ways = dice.ways(die or name)
    ends_by_key = {key: {end for span in claimed for end in written_ends(span)} for key, claimed in claims.items()}
    totals = sorted(set(ways).union(*ends_by_key.values()) if is_modified else ways)
    keys_by_roll: dict[int, str] = {}
    rows = []
    for key, claimed in claims.items():
        rolls = [roll for roll in totals if _is_claimed(roll, claimed)]
        impossible = ends_by_key[key].difference(ways)
        if impossible and not is_modified:
            fix = "change the range, or add `modified: true` if a bonus or a penalty reaches it"
            report.error(f"table `{name}`: {dice} never rolls {spans(sorted(impossible))}", fix, key)
        elif not rolls:
            report.error(f"table `{name}`: `{key}` runs backwards", "put the lower number first", key)
        if shared := [roll for roll in rolls if roll in keys_by_roll]:
            lines = _lines_of(keys_by_roll[shared[0]], key)
            report.error(f"table `{name}`: {lines} both claim {spans(shared)}", "give each roll to one row", key)
        keys_by_roll.update(dict.fromkeys(rolls, key))
        if entries[key] == "":
            report.error(f"table `{name}`: row {key} is empty", "write its text", key)
        row = replace(read_row(entries[key], columns), rolls=rolls, weight=sum(ways.get(roll, 0) for roll in rolls))
        row.written_ranges = claimed if is_modified else ()
        rows.append(row)
    if is_modified and not any(row.weight for row in rows):
        raise refusal(f"table `{name}`: {dice} reaches none of its rows", "change the die", die or name)
    gaps = [roll for roll in ways if roll not in keys_by_roll]
    if gaps and not settings.get("gaps"):
        report.error(f"table `{name}`: no row for {spans(gaps)} on {dice}", "add a row, or widen a range", name)
    return Table(name, str(dice), sorted(rows, key=lambda row: list(row.rolls)), ways=ways, gaps=gaps)


def _in_long_form(name: str, value: object) -> dict[str, object]:
    """A table may be written as its rows alone. Its long form has them under `rows:`, beside any other TABLE_KEYS."""
    if not isinstance(value, Map) or all(map(parse_spans, value)):
        return {"rows": value}
    for key in value:
        if spelled(key) not in TABLE_KEYS:
            fix = "put the rows under `rows:`" if parse_spans(key) else suggest(key, TABLE_KEYS)
            raise refusal(f"table `{name}`: unknown key `{key}`", fix, key)
    return {spelled(key): item for key, item in value.items()}


def _read_table(name: str, value: object, report: Report) -> Table:
    written = _in_long_form(name, value)
    rows = written.get("rows")
    die = written.get("die", "")
    columns = read_names(written.get("columns", ""))
    if isinstance(rows, str) and "\n" in rows:
        rows = [placed(line.strip(), rows) for line in rows.splitlines()]
    if isinstance(rows, Map) and rows:
        table = _ranged(name, rows, written, columns, report)
    elif isinstance(rows, list) and (listed := list(read_rows(rows, columns, report))):
        table = numbered(name, listed, die)
    else:
        raise refusal(f"table `{name}` has no list of rows", "write one row a line, each starting with `- `", name)
    table.title = text_of(written.get("title", ""))
    if "screen" in written:
        table.on_screen = truth(written["screen"], "screen")
    return table


def parse_table(name: str, value: object, report: Report) -> Table:
    """The table; or, once its problems are in the report, a stand-in that keeps references to it from failing too."""
    try:
        return _read_table(name, value, report)
    except InputError as error:
        report.errors += error.problems
        return Table(name, "d1", [Row("", (1,))])
