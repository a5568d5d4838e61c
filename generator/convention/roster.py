"""Reads a sign-up sheet: a row for each player, or a row for each table with a column for each seat."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from generator.errors import Report, refusal
from generator.exchange.grids import Grid, GridRow, read_grids
from generator.files import shown
from generator.game.records import MAX_PARTY, table_key

WISHES = ("name", "pronouns", "occupation")
# Tried in order on each heading, so "Character name" is not a player and "Player pronouns" are not a character's.
_HEADINGS = {
    "": r"e ?mail|phone|mobile|timestamp|\bid\b|notes?\b|comment|count|number of|max|(gm|player)s? pronoun",
    "pronouns": r"pronouns?",
    "occupation": r"occupation|profession|\bjob\b|\bclass\b",
    "name": r"character|\b(char|pc)\b",
    "gm": r"\b(g ?m|dm|game ?master|referee|facilitator|host)\b",
    "table": r"\b(table|tbl)\b",
    "slot": r"slot|session|\b(time|day|date|start|block|round|when)\b",
    "first": r"(first|given) ?name|forename",
    "last": r"(last|family) ?name|surname",
    "player": r"player|attendee|participant|^(full |your |badge )?name$|^seat \d+$",
}
_NOTHING = re.compile(
    r"[-–—?.]*|n/?a|none|any|tb[acd]|open|null|no preference|nan|#(n/a|ref!|value!|name\?|div/0!)", re.IGNORECASE
)
_TOTAL = re.compile(r"(sub|grand )?totals?\b.*", re.IGNORECASE)


@dataclass
class SignUp:
    player: str
    wishes: dict[str, str]
    row: GridRow


@dataclass
class Booking:
    table: str
    slot: str
    row: GridRow
    gm: str = ""
    seats: list[SignUp] = field(default_factory=list)


def _kind(heading: str) -> str:
    words = " ".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])|['’]s", " ", heading))).lower()
    words = unicodedata.normalize("NFKC", words)
    return next((kind for kind, pattern in _HEADINGS.items() if re.search(pattern, words)), "")


def _header(grid: Grid) -> int | None:
    for n, row in enumerate(grid.rows):
        kinds = set(map(_kind, row.cells))
        if "table" in kinds and kinds & {"player", "first", "gm"}:
            return n
    return None


class _Sheet:
    def __init__(self, header: GridRow, slot: str, report: Report) -> None:
        self.header, self.slot, self.report = header, slot, report
        self.columns: dict[str, list[int]] = {}
        for n, heading in enumerate(header.cells):
            self.columns.setdefault(_kind(heading), []).append(n)
        players = [header.cells[n] for n in self.columns.get("player", [])]
        twice = [kind for kind in ("table", "gm", *WISHES) if len(self.columns.get(kind, [])) > 1]
        if len(players) > 1 and not all(re.search(r"\d", heading) for heading in players):
            twice.append("player")
        for kind in twice:
            names = " and ".join(f"“{header.cells[n]}”" for n in self.columns[kind])
            raise refusal(f"row {header.number}: {names} could each be the {kind}", "rename one", header.where)

    def cells(self, row: GridRow, kind: str) -> list[str]:
        found = (" ".join(row.cells[n].split()) for n in self.columns.get(kind, []) if n < len(row.cells))
        return [unicodedata.normalize("NFC", cell) for cell in found if not _NOTHING.fullmatch(cell)]

    def text(self, row: GridRow, kind: str) -> str:
        return " ".join(self.cells(row, kind))

    def is_data(self, row: GridRow) -> bool:
        filled = [cell for cell in row.cells if cell]
        if not filled or row.cells == self.header.cells or _TOTAL.fullmatch(filled[0]):
            return False
        if any(row.cells[len(self.header.cells) :]):
            fix = "put quotes round any text that holds the separator"
            self.report.error(f"row {row.number} has more cells than the header", fix, row.where)
        elif len(filled) == 1 and not self.players(row) and not re.fullmatch(r"\D{0,12}\d+\w?", filled[0]):
            self.report.warn(f"row {row.number} names no player, and is left out", at=row.where)
        else:
            return True
        return False

    def players(self, row: GridRow) -> list[str]:
        return self.cells(row, "player") or [
            *filter(None, [f"{self.text(row, 'first')} {self.text(row, 'last')}".strip()])
        ]

    def carried_down(self, rows: list[GridRow], kind: str) -> list[str]:
        """A sheet may name each table or slot once, and leave the cells under it empty. Other gaps are unclear."""
        values = [self.text(row, kind) for row in rows]
        if kind not in self.columns or all(values) or (kind == "slot" and not any(values)):
            return values
        heads = [n for n, row in enumerate(rows) if self.text(row, "table")]
        if kind == "table":
            named = [(values[n], self.text(rows[n], "slot")) for n in heads]
            is_grouped = all(len(list(run)) == 1 for _, run in groupby(named))
        else:
            given = Counter(filter(None, values))
            is_grouped = max(given.values()) == 1 or [n for n, value in enumerate(values) if value] == heads
        for n, row in enumerate(rows):
            if not values[n] and is_grouped and n and values[n - 1]:
                values[n] = values[n - 1]
            elif not values[n]:
                self.report.error(f"row {row.number} has no {kind}", "fill it in, or delete the row", row.where)
        return values


def _book(booking: Booking, row: GridRow, sheet: _Sheet, report: Report) -> None:
    gm = sheet.text(row, "gm")
    if gm and booking.gm and gm.casefold() != booking.gm.casefold():
        cause = f"row {row.number} gives table {booking.table} to {gm}, and an earlier row gives it to {booking.gm}"
        report.error(cause, "keep one GM, or give the games different slots", row.where)
    booking.gm = booking.gm or gm
    wishes = {kind: text for kind in WISHES if (text := sheet.text(row, kind))}
    players = sheet.players(row) or [""] * bool(wishes)
    if wishes and len(players) > 1:
        report.error(f"row {row.number} has one character for several players", "give each player a row", row.where)
    for player in players:
        if same := next((seat for seat in booking.seats if player and seat.player == player), None):
            cause = f"rows {same.row.number} and {row.number} both seat {player} at table {booking.table}"
            report.error(cause, "delete one, or tell the two apart with an initial", row.where)
        booking.seats.append(SignUp(player, wishes, row))
        if len(booking.seats) == MAX_PARTY + 1:
            cause = f"row {row.number} seats more than {MAX_PARTY} at table {booking.table}"
            report.error(cause, "move a player, or add a slot column if the table has several games", row.where)


def read_roster(path: Path, encoding: str, report: Report) -> list[Booking]:
    """Tables in the order of their slots, then of their numbers."""
    grids = read_grids(path, encoding)
    headers = [(grid, start) for grid in grids if (start := _header(grid)) is not None]
    if not headers:
        fix = "add a row of headings, such as: Table, Slot, GM, Player"
        raise refusal(f"{shown(path)} has no row that heads a table column and a player column", fix)
    for grid in grids:
        if _header(grid) is None and any(any(row.cells) for row in grid.rows):
            report.warn(f"sheet {grid.name} has no table and player columns, and is left out")
    bookings: dict[tuple[str, str], Booking] = {}
    for grid, start in headers:
        # A workbook may keep a sheet for each slot.
        sheet = _Sheet(grid.rows[start], grid.name if len(headers) > 1 else "", report)
        rows = [row for row in grid.rows[start + 1 :] if sheet.is_data(row)]
        for row, table, slot in zip(rows, *(sheet.carried_down(rows, k) for k in ("table", "slot")), strict=True):
            number = re.sub(
                r"(?i)^(?:table|tbl)?[\s#.]*(?:0+(?=\d))?(?=.)|(?<=\d)[.,]0+$", "", unicodedata.normalize("NFKC", table)
            )
            slot = slot or sheet.slot
            if number:
                _book(bookings.setdefault(table_key(number, slot), Booking(number, slot, row)), row, sheet, report)
    if not bookings and not report.errors:
        report.error(f"{shown(path)} lists no tables", "add a row for each player, under the headings")
    report.stop_on_errors()
    slots = list(dict.fromkeys(slot for _, slot in bookings))
    order = sorted(bookings, key=lambda key: (slots.index(key[1]), re.sub(r"\d+", lambda n: n[0].zfill(9), key[0])))
    return [bookings[key] for key in order]
