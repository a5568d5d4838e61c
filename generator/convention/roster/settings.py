"""Gives a table its game, length, danger and subjects to avoid."""

from collections.abc import Callable
from typing import TypeVar

from generator.bundled import game_names
from generator.convention.languages import plain
from generator.convention.roster import cells
from generator.convention.roster.choices import ColumnFix
from generator.convention.roster.entries import Entry
from generator.convention.roster.games import Games
from generator.convention.roster.roles import IGNORE, called
from generator.convention.roster.tables import Gathered
from generator.errors import Report, suggest

T = TypeVar("T")


def _one_for_the_table(
    table: Gathered, role: str, read: Callable[[str], T | None], fix: Callable[[str], str], report: Report
) -> T | None:
    """What its rows say of its game, length or danger. One row is enough, and several must agree."""
    first: tuple[T, Entry] | None = None
    for entry in table.entries:
        if cells.is_any_of(text := entry.text(role), "no wish"):
            continue
        value, (column,) = read(text), entry.sheet.columns.having(role)
        if value is not None and first is None:
            first = value, entry
        elif entry.is_left_out:
            continue
        elif value is None:
            mend = ColumnFix.of([(IGNORE, column.name)], fix(text))
            report.error(entry.not_understood(column), mend, entry.row.where)
        elif first and value != first[0]:
            cause = f"{first[1].row_name} and {entry.row_name} differ on {called(role)} at table {table.booking.table}"
            report.error(cause, "make them agree, or leave one empty", entry.row.where)
    return first[0] if first else None


def book_settings(table: Gathered, games: Games, report: Report) -> None:
    def name_a_game(text: str) -> str:
        return f"name a hack's folder or a game ({suggest(text, game_names())})"

    booking = table.booking
    folder = _one_for_the_table(table, "hack", games.folder_of, name_a_game, report)
    booking.hack = games.as_booked(folder) if folder else None
    booking.hours = _one_for_the_table(table, "hours", cells.hours_in, lambda _: "write a number of hours", report)
    dangers = "write gentle, standard or deadly"
    booking.danger = _one_for_the_table(table, "danger", cells.danger_in, lambda _: dangers, report)
    subjects: dict[str, str] = {}
    for entry in table.entries:
        for column in entry.sheet.columns.having("avoid"):
            for subject in cells.subjects_in(column.raw(entry.row)):
                subjects.setdefault(plain(subject), subject)
    booking.avoid = list(subjects.values())
