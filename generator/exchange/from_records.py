"""Reads a list of rows in YAML or JSON, whichever of the usual keys give their rolls, chances and words.

A record is a row with keys: `{min: 1, max: 75, text: Rope}`, `{roll: 1-75, result: Rope}`, `{name: Rope, chance: 75%}`.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.errors import Report, Where, where_of
from generator.exchange.chances import chance_in, is_chance_heading, whole_weights
from generator.exchange.drafts import DraftRow, id_and_tags, other_columns, without_empty_cells
from generator.exchange.roll_columns import ranges_in
from generator.exchange.titles import dice_in, without_dice
from generator.tables.model import folded
from generator.tables.ranges import Span
from generator.tables.rows import read_rows
from generator.yaml.values import Map, Seq

_TEXT_KEYS = ("text", "result", "name", "title", "label", "item", "entry", "value", "description")
_ROLL_KEYS = ("roll", "rolls", "range", "die", "dice", "number", "#")
_END_KEYS = (
    ("min", "max"),
    ("minimum", "maximum"),
    ("low", "high"),
    ("lower", "upper"),
    ("from", "to"),
    ("start", "end"),
    ("floor", "ceiling"),
    ("min-roll", "max-roll"),
    ("roll-min", "roll-max"),
    ("minroll", "maxroll"),
)
_STEPS_TO_THE_NEXT_ROLL = (1, 5)  # on a d66, 21 follows 16
# A row that starts with its rolls: "1-3: Rope", "4. Lamp".
_NUMBERED_TEXT = re.compile(r"(?P<rolls>-?\d+(?: ?[-–—] ?-?\d+|\+)?)(?P<mark>[.:)]?) +(?P<text>\S.*)", re.DOTALL)
_NOTHING = ("", "null", "~")


def rows_in_list(items: list[object], columns: list[str], title: str, report: Report) -> list[DraftRow]:
    """The rows, each with its ranges or its weight. `columns` names the cells of rows that are themselves lists."""
    where = where_of(items)
    if any(item == "" for item in items):
        report.warn(f"table `{title}` has an empty row, which is left out", "write its text, or delete it", where)
    items = [item for item in items if item != ""]
    lists = [item for item in items if isinstance(item, Seq)]
    if lists and len(lists) == len(items):
        columns = columns or _columns_for(lists)
        if all(len(cells) == len(columns) for cells in lists):
            items = [_record_like(cells, dict(zip(columns, cells, strict=True))) for cells in lists]
    items = _with_pairs_as_records(items, title, report)
    items = [_with_folded_keys(item) if isinstance(item, Map) else item for item in items]
    records = [item for item in items if isinstance(item, Map)]
    ranges = _take_ranges(records, title, report) if len(records) == len(items) else []
    weights = [] if ranges else _take_weights(items, title, where, report)
    _name_the_text(records, columns)

    rows = []
    for n, item in enumerate(items):
        if (ranges and not ranges[n]) or (weights and not weights[n]):
            report.warn(f"table `{title}`: this row can never be rolled, and is left out", at=item)
            continue
        for row in _read_item(item, columns, title, report):
            row.ranges = ranges[n] if ranges else []
            if weights:
                row.cells["weight"] = str(weights[n])
            rows.append(row)
    if not ranges and not weights:
        _take_rolls_from_text(rows, title, where, report)
    return rows


def _record_like(original: Map | Seq, entries: dict[str, object]) -> Map:
    """A record that messages will place at the original."""
    record = Map(entries)
    record.where = original.where
    record.flow = original.flow
    return record


def _with_pairs_as_records(items: list[object], title: str, report: Report) -> list[object]:
    """Spells out rows of one entry each, if they are all like `1-3: Rope`. `Rope: 3` may mean anything, so is text."""
    records = [item for item in items if isinstance(item, Map) and len(item) == 1]
    pairs = [pair for record in records for pair in record.items()]
    if len(records) != len(items) or len(records) < 2:
        return items
    if all(ranges_in(key) and isinstance(words, str) for key, words in pairs):
        spelled_out = [{"roll": key, "text": words} for key, words in pairs]
        return list(map(_record_like, records, spelled_out))
    if all(folded(key) not in _TEXT_KEYS and chance_in(str(number)) is not None for key, number in pairs):
        cause = f"table `{title}`: the numbers after its rows are kept as text, and do not set the odds"
        report.warn(cause, "if they should, write each row like {text: Rope, weight: 3}", records[0])
    return items


def _with_folded_keys(record: Map) -> Map:
    # A key with no value keeps its spelling, by which the row reader tells `{cost: }` from a cut at a comma.
    return _record_like(record, {key if value == "" else folded(key): value for key, value in record.items()})


def _columns_for(lists: list[Seq]) -> list[str]:
    """Names for the cells of rows such as `[1-3, Rope]`, where the file gives none."""
    leading = ["roll", "text"] if all(cells and _ranges_of(cells[0]) for cells in lists) else ["text"]
    return leading + [f"detail-{number}" for number in range(len(leading) + 1, len(lists[0]) + 1)]


def _ranges_of(value: object) -> list[Span]:
    """The rolls in `1-3`, `[1, 3]`, `[1, 2, 3]` or `{min: 1, max: 3}`; none in anything else."""
    if isinstance(value, dict):
        ends = {folded(key): end for key, end in value.items()}
        return next(filter(None, (_ranges_under(ends, keys) for keys in _END_KEYS)), [])
    if isinstance(value, list):
        joiner = " to " if len(value) == 2 else ", "
        return ranges_in(joiner.join(map(str, value)))
    return ranges_in(str(value))


def _ranges_under(record: dict[str, object], keys: tuple[str, ...]) -> list[Span]:
    """The rolls under one key, or between those under two. With only its lower end, a row has one roll."""
    first, *others = (record.get(key, "") for key in keys)
    if others and others[0] not in _NOTHING:
        return _ranges_of([first, others[0]])
    return _ranges_of(first)


def _count_off_rolls(ranges: list[list[Span]]) -> bool:
    """Whether ranges follow one another as a die's do, and as weapons' ranges or the sizes of packs do not."""
    spans = sorted((low, low if high is None else high) for each in ranges for low, high in each)
    steps = [low - high for (_, high), (low, _) in pairwise(spans)]
    if not steps:
        return len(ranges) == 1 and bool(spans) and spans[0][0] == 1
    steps_in_order = [step for step in steps if step in _STEPS_TO_THE_NEXT_ROLL]
    return len(steps_in_order) > len(steps) / 2


def _take_ranges(records: list[Map], title: str, report: Report) -> list[list[Span]]:
    """Takes the keys that give rolls out of the records, and returns each record's; or nothing, if no keys do."""
    used = dict.fromkeys(key for record in records for key in record)
    single_keys = [(key,) for key in used if key in _ROLL_KEYS or (dice_in(key) and not without_dice(key))]
    doubtful = []
    for keys in [*single_keys, *_END_KEYS]:
        ranges = [_ranges_under(record, keys) for record in records]
        if _count_off_rolls(ranges) or (keys == ("roll",) and any(ranges)):
            for record in records:
                _remove_keys(record, keys)
            return ranges
        doubtful += [key for key in keys if any(_ranges_of(record.get(key, "")) for record in records)]
    if doubtful:
        names = " and ".join(f"`{key}`" for key in doubtful)
        cause = f"table `{title}`: the numbers under {names} are not read as rolls, as they do not follow on"
        report.warn(cause, "if they are rolls, write each like `roll: 1-3`", records[0])
    return []


def _remove_keys(record: Map, keys: tuple[str, ...]) -> None:
    for key in [key for key in record if folded(key) in keys]:
        del record[key]


def _take_weights(items: list[object], title: str, where: Where | None, report: Report) -> list[int]:
    """Takes the key that gives chances out of the records, and returns each row's weight; or nothing, if none does."""
    records = [item for item in items if isinstance(item, Map)]
    for key in dict.fromkeys(key for record in records if len(record) > 1 for key in record):
        if not is_chance_heading(key):
            continue
        # As in a hack, a row with no `weight` has a weight of 1.
        default = "1" if key == "weight" else ""
        texts = [str(item.get(key, default)) if isinstance(item, Map) else default for item in items]
        if all(chance_in(text) is not None for text in texts):
            for record in records:
                _remove_keys(record, (key,))
            return whole_weights(texts, title, where, report)
        if key != "weight":
            cause = f"table `{title}`: not every row has a number under `{key}`, so that does not set the odds"
            report.warn(cause, "give each row a number or a percentage", where)
    return []


def _name_the_text(records: list[Map], columns: list[str]) -> None:
    """Renames the key that holds the rows' words to `text`, unless they have a first column to serve as that."""
    if not records or all(columns and columns[0] in record for record in records):
        return
    keys = [key for key in (*_TEXT_KEYS, *columns) if all(key in record for record in records)]
    for record in records if keys else ():
        record["text"] = record.pop(keys[0])


def _read_item(item: object, columns: list[str], title: str, report: Report) -> Iterator[DraftRow]:
    """One row, or the rows of a group that shares its tags."""
    if isinstance(item, Map) and "text" in item:
        nested = [key for key, cell in item.items() if isinstance(cell, Map | Seq) and key not in ("text", "tags")]
        for key in nested:
            report.warn(f"table `{title}`: `{key}` is left out of this row, as it is not text", at=item.pop(key))
    for row in read_rows([item], columns, report):
        cells = other_columns(row) | id_and_tags(row) | {"weight": str(row.weight)}
        yield DraftRow(row.text, cells=without_empty_cells(cells))


def _take_rolls_from_text(rows: list[DraftRow], title: str, where: Where | None, report: Report) -> None:
    """Reads "1-3: Rope" and "4: Lamp" as rolls and words, but leaves "1 rat" and "2 rats" as they are."""
    matches = [match for row in rows if (match := _NUMBERED_TEXT.fullmatch(row.text))]
    ranges = [ranges_in(match["rolls"]) for match in matches]
    looks_numbered = all(match["mark"] for match in matches) or not all(match["rolls"].isdecimal() for match in matches)
    if len(matches) < 2 or not looks_numbered or not all(ranges):
        return
    if len(matches) == len(rows) and _count_off_rolls(ranges):
        for row, match, own_ranges in zip(rows, matches, ranges, strict=True):
            row.text, row.ranges = match["text"], own_ranges
    elif len(matches) > len(rows) / 2:
        cause = f"table `{title}`: the numbers that start its rows are not read as rolls, as they do not follow on"
        report.warn(cause, "if they are rolls, write each row like `1-3: Rope`, with no dash before it", where)
