"""Works out what each column of a sign-up sheet holds, and reads its rows as organisers type them."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from generator.errors import Report, refusal
from generator.exchange.grids import Grid, GridRow, filled_cells

WISHES = ("name", "pronouns", "occupation")  # what a player may ask for in their character
_IGNORED = ""
# Each kind of column, and the words in a heading that mark it.
# They are tried in order, so "Character name" is not a player and "Player pronouns" are not a character's.
_HEADING_PATTERNS = {
    _IGNORED: r"e ?mail|phone|mobile|timestamp|\bid\b|notes?\b|comment|count|number of|max|(gm|player)s? pronoun",
    "pronouns": r"pronouns?",
    "occupation": r"occupation|profession|\bjob\b|\bclass\b",
    "name": r"character|\b(char|pc)\b",
    "gm": r"\b(g ?m|dm|game ?master|referee|facilitator|host)\b",
    "table": r"\b(table|tbl)\b",
    "slot": r"slot|session|\b(time|day|date|start|block|round|when)\b",
    "first_name": r"(first|given) ?name|forename",
    "last_name": r"(last|family) ?name|surname",
    "player": r"player|attendee|participant|^(full |your |badge )?name$|^seat \d+$",
}
# The join in "TableNumber", or the "'s" of "Player's name".
_HIDDEN_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|['’]s")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")
# A cell that stands for nothing: "", "–", "n/a", "TBD", or a spreadsheet's error such as "#REF!".
_PLACEHOLDER = re.compile(
    r"[-–—?.]*|n/?a|none|any|tb[acd]|open|null|no preference|nan|#(n/a|ref!|value!|name\?|div/0!)", re.IGNORECASE
)
_TOTAL = re.compile(r"(sub|grand )?totals?\b.*", re.IGNORECASE)
# A table's number, perhaps after a word or two: "7", "Table 12b".
_TABLE_LABEL = re.compile(r"\D{0,12}\d+\w?")


def _kind_of_column(heading: str) -> str:
    """The key of `_HEADING_PATTERNS` for a heading: "Game Master" gives "gm", and "time_slot" gives "slot"."""
    spaced = _HIDDEN_WORD_BREAK.sub(" ", heading)
    words = unicodedata.normalize("NFKC", " ".join(_WORD_OR_NUMBER.findall(spaced)).lower())
    return next((kind for kind, pattern in _HEADING_PATTERNS.items() if re.search(pattern, words)), _IGNORED)


def find_header(grid: Grid) -> int | None:
    """The index of the first row that heads a column of tables and one of people, if any does."""
    for index, row in enumerate(grid.rows):
        kinds = {_kind_of_column(cell) for cell in row.cells}
        if "table" in kinds and kinds & {"player", "first_name", "gm"}:
            return index
    return None


class RosterSheet:
    """Reads the rows under one header by kind of column, such as "table", "slot", "gm" or one of `WISHES`."""

    def __init__(self, header: GridRow, report: Report) -> None:
        self.header = header
        self.report = report
        self.columns: dict[str, list[int]] = {}
        for index, heading in enumerate(header.cells):
            self.columns.setdefault(_kind_of_column(heading), []).append(index)
        self._refuse_rival_columns()

    def _refuse_rival_columns(self) -> None:
        for kind in ("table", "gm", *WISHES, "player"):
            headings = [self.header.cells[index] for index in self.columns.get(kind, [])]
            # "Player 1" and "Player 2" are seats, not rivals.
            are_seats = kind == "player" and all(re.search(r"\d", heading) for heading in headings)
            if len(headings) > 1 and not are_seats:
                rivals = " and ".join(f"“{heading}”" for heading in headings)
                cause = f"row {self.header.number}: {rivals} could each be the {kind}"
                raise refusal(cause, "rename one", self.header.where)

    def _cells(self, row: GridRow, kind: str) -> list[str]:
        cells = [row.cells[index] for index in self.columns.get(kind, []) if index < len(row.cells)]
        cells = [" ".join(cell.split()) for cell in cells]
        return [unicodedata.normalize("NFC", cell) for cell in cells if not _PLACEHOLDER.fullmatch(cell)]

    def text(self, row: GridRow, kind: str) -> str:
        """What a row says in its columns of one kind. A day and a time make one slot: "Sat 10:00"."""
        return " ".join(self._cells(row, kind))

    def players(self, row: GridRow) -> list[str]:
        """The names in a row's player columns, or else its first and last name as one."""
        if players := self._cells(row, "player"):
            return players
        full_name = f"{self.text(row, 'first_name')} {self.text(row, 'last_name')}".strip()
        return [full_name] if full_name else []

    def sign_up_rows(self, rows: list[GridRow]) -> list[GridRow]:
        """The rows that are not blank, a repeated header, a total or a note. Notes and ragged rows are reported."""
        kept = []
        for row in rows:
            filled = filled_cells(row)
            if not filled or row.cells == self.header.cells or _TOTAL.fullmatch(filled[0]):
                continue
            if any(row.cells[len(self.header.cells) :]):
                fix = "put quotes round any text that holds the separator"
                self.report.error(f"row {row.number} has more cells than the header", fix, row.where)
            elif len(filled) == 1 and not self.players(row) and not _TABLE_LABEL.fullmatch(filled[0]):
                self.report.warn(f"row {row.number} names no player, and is left out", at=row.where)
            else:
                kept.append(row)
        return kept

    def table_of_each(self, rows: list[GridRow]) -> list[str]:
        """Each row's table. A sheet may name a table once, and leave the cells under it empty."""
        tables = [self.text(row, "table") for row in rows]
        named = [(table, self.text(row, "slot")) for table, row in zip(tables, rows, strict=True) if table]
        # A sheet that names a table twice running does not leave repeats out, so its empty cells are slips.
        leaves_out_repeats = all(above != below for above, below in pairwise(named))
        return self._fill_gaps(tables, rows, "table", leaves_out_repeats)

    def slot_of_each(self, rows: list[GridRow]) -> list[str]:
        """Each row's time slot, or "" in a sheet that has none. A sheet may name a slot once, or once a table."""
        slots = [self.text(row, "slot") for row in rows]
        if not any(slots):
            return slots
        times_named = Counter(slot for slot in slots if slot)
        is_named_once = max(times_named.values()) == 1
        is_named_with_each_table = [bool(slot) for slot in slots] == [bool(self.text(row, "table")) for row in rows]
        return self._fill_gaps(slots, rows, "slot", is_named_once or is_named_with_each_table)

    def _fill_gaps(self, values: list[str], rows: list[GridRow], kind: str, leaves_out_repeats: bool) -> list[str]:
        """Fills each empty value from the row above if the sheet leaves out repeats. Any other is an error."""
        filled: list[str] = []
        for value, row in zip(values, rows, strict=True):
            if not value and leaves_out_repeats and filled:
                value = filled[-1]
            if not value:
                self.report.error(f"row {row.number} has no {kind}", "fill it in, or delete the row", row.where)
            filled.append(value)
        return filled
