"""Writes a hack's tables for other programs, in forms that `import` reads back."""

import json
import re
from collections.abc import Sequence

from generator.dice import is_dice
from generator.exchange.found import Found, FoundRow, name_for
from generator.exchange.foundry import to_foundry
from generator.exchange.grids import csv_bytes
from generator.game.wording import Wording
from generator.tables.model import Table, folded, runs_in
from generator.tables.references import Guard, Reference, literal, parse, unparse

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]")


def _portable(text: str, wording: Wording) -> str:
    """With the game's own words written out, and rolls on dice and tables left as references."""
    parts = parse(text)

    def is_rolled(part: object) -> bool:
        return isinstance(part, Reference) and not wording.hack.is_game_word(part.name)

    if not any(map(is_rolled, parts)):
        return literal(wording.plain(text))
    said = (
        wording.plain(f"… {unparse([part])}")[2:]
        if isinstance(part, Reference | Guard) and not is_rolled(part)
        else part
        for part in parts
    )
    return unparse(list(said))


def _found(table: Table, wording: Wording) -> Found:
    rows = []
    for row in table.rows:
        cells = {key: _portable(cell, wording) for key, cell in row.columns.items() if cell is not row.text}
        cells |= {"id": row.id, "tags": ", ".join(sorted(row.tags))}
        filled = {key: cell for key, cell in cells.items() if cell}
        rows.append(
            FoundRow(_portable(row.text, wording) or "–", list(runs_in(row.rolls, table.die)), filled, list(row.rolls))
        )
    title = wording.table_title(table)
    return Found(title if name_for(title) == folded(table.name) else table.name, rows, die=table.die, name=table.name)


def _rolls(row: FoundRow) -> str:
    """With an en dash, which no spreadsheet takes for a date."""
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in row.claims)


def _columns(tables: Sequence[Found]) -> list[str]:
    return list(dict.fromkeys(key for table in tables for row in table.rows for key in row.cells))


def to_markdown(tables: Sequence[Table], wording: Wording) -> bytes:
    def escaped(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text).replace("\n", "<br>")

    lines = []
    for table in (_found(each, wording) for each in tables):
        columns = _columns([table])
        rows = [
            [table.die, "Text", *columns],
            *([_rolls(r), r.text, *(r.cells.get(c, "") for c in columns)] for r in table.rows),
        ]
        header, *body = (f"| {' | '.join(map(escaped, row))} |" for row in rows)
        lines += [f"## {escaped(table.title)}", "", header, "|" + "---|" * len(rows[0]), *body, ""]
    return "\n".join(lines).encode()


def to_csv(tables: Sequence[Table], wording: Wording) -> bytes:
    found = [_found(each, wording) for each in tables]
    columns = _columns(found)
    rows = [[t.name, t.die, _rolls(r), r.text, *(r.cells.get(c, "") for c in columns)] for t in found for r in t.rows]
    return csv_bytes([["table", "die", "roll", "text", *columns], *rows])


def foundry_table(table: Table, wording: Wording) -> dict[str, object]:
    def shown(text: str) -> str:
        inline = [f"[[{p.name}]]" if isinstance(p, Reference) and is_dice(p.name) else p for p in parse(text)]
        return wording.plain(unparse(inline))

    found = _found(table, wording)
    texts = ([row.text, *(c for key, c in row.cells.items() if key not in ("id", "tags", "art"))] for row in found.rows)
    return to_foundry(found, [" · ".join(map(shown, each)) for each in texts])


def as_json(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
