"""Reads a sign-up sheet: a row for each player, or a row for each table with a column for each seat."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from generator.convention.bookings import Booking, Roster, SignUp
from generator.convention.records import table_key
from generator.convention.roster_sheet import WISHES, RosterSheet, find_header
from generator.errors import Report, refusal
from generator.exchange.grids import Grid, GridRow, read_grids
from generator.files import shown
from generator.game.limits import MAX_PARTY
from generator.hack.model import Hack

# What may stand round a table's number. "Table #07" and "7.0" are both table 7.
_AROUND_A_TABLE_NUMBER = re.compile(
    r"""
    ^ (?:table|tbl)? [\s\#.]* (?:0+(?=\d))? (?=.)   # a word, signs and zeros, as long as something is left
    | (?<=\d) [.,]0+ $                              # a spreadsheet's decimals
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SORTED_DIGITS = 9  # numbers are padded to this many, so that table 10 sorts after table 9


_Bookings = dict[tuple[str, str], Booking]  # by `table_key`: the table, then the slot


def read_roster(path: Path, encoding: str, report: Report, columns: Mapping[str, str], hack: Hack) -> Roster:
    """The games in a CSV file or a workbook, in the order of their slots, then of their tables' numbers."""
    grids = _find_sign_up_grids(path, encoding, report)
    bookings: _Bookings = {}
    for grid in grids:
        # A workbook may keep a sheet for each slot.
        default_slot = grid.name if len(grids) > 1 else ""
        _add_bookings(bookings, grid, default_slot, report)
    if not bookings and not report.errors:
        report.error(f"{shown(path)} lists no tables", "add a row for each player, under the headings")
    report.stop_on_errors()
    return Roster(_in_order(bookings), frozenset({"gm", *WISHES}))


def _find_sign_up_grids(path: Path, encoding: str, report: Report) -> list[Grid]:
    """The sheets that hold sign-ups, each from its header down. Warns of any other that is not empty."""
    sign_up_grids, other_grids = [], []
    for grid in read_grids(path, encoding, report):
        header = find_header(grid)
        if header is not None:
            sign_up_grids.append(Grid(grid.name, grid.rows[header:]))
        elif any(any(row.cells) for row in grid.rows):
            other_grids.append(grid)
    if not sign_up_grids:
        fix = "add a row of headings, such as: Table, Slot, GM, Player"
        raise refusal(f"{shown(path)} has no row that heads a table column and a player column", fix)
    for grid in other_grids:
        report.warn(f"sheet {grid.name} has no table and player columns, and is left out")
    return sign_up_grids


def _add_bookings(bookings: _Bookings, grid: Grid, default_slot: str, report: Report) -> None:
    header, *body = grid.rows
    sheet = RosterSheet(header, report)
    rows = sheet.sign_up_rows(body)
    tables = sheet.table_of_each(rows)
    slots = [slot or default_slot for slot in sheet.slot_of_each(rows)]
    for row, table, slot in zip(rows, tables, slots, strict=True):
        number = _AROUND_A_TABLE_NUMBER.sub("", unicodedata.normalize("NFKC", table))
        if number:
            booking = bookings.setdefault(table_key(number, slot), Booking(number, slot, row))
            _book_gm(booking, sheet.text(row, "gm"), row, report)
            _book_players(booking, sheet, row, report)


def _book_gm(booking: Booking, gm: str, row: GridRow, report: Report) -> None:
    if not booking.gm:
        booking.gm = gm
    elif gm and gm.casefold() != booking.gm.casefold():
        cause = f"row {row.number} gives table {booking.table} to {gm}, and an earlier row gives it to {booking.gm}"
        report.error(cause, "keep one GM, or give the games different slots", row.where)


def _book_players(booking: Booking, sheet: RosterSheet, row: GridRow, report: Report) -> None:
    wishes = {kind: sheet.text(row, kind) for kind in WISHES if sheet.text(row, kind)}
    players = sheet.players(row)
    if wishes and not players:
        players = [""]
    if wishes and len(players) > 1:
        report.error(f"row {row.number} has one character for several players", "give each player a row", row.where)
    for player in players:
        earlier = next((seat for seat in booking.seats if seat.player == player), None)
        if player and earlier:
            cause = f"rows {earlier.row.number} and {row.number} both seat {player} at table {booking.table}"
            report.error(cause, "delete one, or tell the two apart with an initial", row.where)
        booking.seats.append(SignUp(player, wishes, row))
        if len(booking.seats) == MAX_PARTY + 1:  # said once, at the first seat too many
            cause = f"row {row.number} seats more than {MAX_PARTY} at table {booking.table}"
            report.error(cause, "move a player, or add a slot column if the table has several games", row.where)


def _in_order(bookings: _Bookings) -> list[Booking]:
    """Slots keep the order in which the roster first names them, since "Sat" and "Fri" do not sort by their letters."""
    slots = list(dict.fromkeys(slot for _, slot in bookings))

    def position(key: tuple[str, str]) -> tuple[int, str]:
        table, slot = key
        padded_table = re.sub(r"\d+", lambda digits: digits[0].zfill(_SORTED_DIGITS), table)
        return slots.index(slot), padded_table

    return [bookings[key] for key in sorted(bookings, key=position)]
