"""Gathers rows into bookings, one for each table in each slot."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from generator.bundled import game_names
from generator.convention.bookings import Booking, SignUp, person_key
from generator.convention.languages import plain
from generator.convention.records import table_key
from generator.convention.roster import cells
from generator.convention.roster.choices import option
from generator.convention.roster.entries import Entry
from generator.convention.roster.games import Games
from generator.convention.roster.roles import IGNORE, SLOT_PARTS, called, is_of_the_character
from generator.convention.slots import slot_key, slot_minutes
from generator.errors import Report, suggest
from generator.game.limits import MAX_PARTY

T = TypeVar("T")
_SORTED_DIGITS = 9  # numbers are padded to this many, so that table 10 sorts after table 9


@dataclass
class Gathered:
    """A booking, with the rows that it came from."""

    booking: Booking
    entries: list[Entry]  # those who are left out come last: one of them may have the only row that names the GM
    gm: Entry | None = None
    players: list[tuple[str, Entry]] = field(default_factory=list)

    @property
    def counted(self) -> list[Entry]:
        return [each for each in self.entries if not each.is_left_out]


def _hint_of_slots(entry: Entry) -> str:
    """Games that seem to share a table may be in different slots, given in a column that was not understood."""
    columns = entry.sheet.columns
    unread = [each for each in columns.unsettled if not each.may_be("never") and 1 < len(set(each.values)) <= 20]
    if columns.having(*SLOT_PARTS) or not unread:
        return "give the games different slots"
    return "if a column gives the slot, add " + " or ".join(option("slot", each.name) for each in unread[:3])


def _book_gm(table: Gathered, report: Report) -> None:
    booking = table.booking
    for entry in table.entries:
        named = [entry.text("gm"), *(entry.people if entry.standing == "gm" else ())]
        for gm in (each for each in named if not cells.is_placeholder(each)):
            if not cells.is_like_a_name(gm) and cells.tick_in(gm) is not None:
                cause = f"{entry.row_name} has “{gm}” where other rows name the GM"
                report.error(cause, "write the GM's name", entry.row.where)
            elif table.gm is None:
                booking.gm, table.gm = gm, entry
            elif person_key(gm) != person_key(booking.gm) and not entry.is_left_out:
                earlier = f"{table.gm.row_name} gives it to {booking.gm}"
                cause = f"{entry.row_name} gives table {booking.table} to {gm}, and {earlier}"
                report.error(cause, f"keep one GM, or {_hint_of_slots(entry)}", entry.row.where)


def _wishes_in(entry: Entry, report: Report) -> dict[str, str]:
    wishes = {}
    for column in entry.sheet.columns.used:
        role, text = column.role, column.text(entry.row)
        if (is_of_the_character(role) and not cells.is_any_of(text, "no wish", "private")) or (
            role == "player_pronouns" and not cells.is_any_of(text, "private")
        ):
            wishes[role] = text
        elif role == "large_print" and cells.tick_in(text):
            wishes[role] = "true"
        elif role == "large_print" and cells.tick_in(text) is None:
            cause = f"{entry.row_name} has “{text}” under {column.quoted}, which is not understood"
            report.error(cause, "write Yes or No", entry.row.where)
    return wishes


def _book_players(table: Gathered, report: Report) -> None:
    booking = table.booking
    for entry in (each for each in table.entries if each.standing == "player"):
        wishes = _wishes_in(entry, report)
        players = entry.people or ([""] if wishes else [])
        if wishes and len(players) > 1:
            cause = f"{entry.row_name} has one character for several players"
            report.error(cause, "give each player a row", entry.row.where)
        for player in players:
            booking.seats.append(SignUp(player, wishes, entry.row))
            table.players += [(player, entry)] if player else []
            if len(booking.seats) == MAX_PARTY + 1:  # said once, at the first seat too many
                cause = f"{entry.row_name} seats more than {MAX_PARTY} at table {booking.table}"
                report.error(cause, f"move a player, or {_hint_of_slots(entry)}", entry.row.where)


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
            cause = f"{entry.row_name} has “{text}” under {column.quoted}, which is not understood"
            report.error(cause, f"{fix(text)}, or add {option(IGNORE, column.name)}", entry.row.where)
        elif first and value != first[0]:
            cause = f"{first[1].row_name} and {entry.row_name} differ on {called(role)} at table {table.booking.table}"
            report.error(cause, "make them agree, or leave one empty", entry.row.where)
    return first[0] if first else None


def _book_the_game(table: Gathered, games: Games, report: Report) -> None:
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


def _ask_about_rooms(table: Gathered, report: Report) -> None:
    first, *others = table.counted
    for column in (each for each in first.sheet.columns.unsettled if each.may_be("room")):
        rooms = {plain(column.text(each.row)): each for each in [first, *others] if each.sheet is first.sheet}
        if len(apart := [entry for room, entry in rooms.items() if room]) > 1:
            cause = f"{apart[0].row_name} and {apart[1].row_name} have table {table.booking.table} in different rooms"
            fix = f"if they are two tables, add {option('room', column.name)}; if not, {option(IGNORE, column.name)}"
            report.error(cause, fix, apart[1].row.where)


def _spell_slots(tables: Sequence[Gathered], report: Report) -> None:
    """A slot is spelled as it first was. A table that gives no end has that of the others, if they agree on one."""
    spellings: dict[str, dict[int | None, str]] = defaultdict(dict)  # by the slot's key, then by its length
    for entry in (each for table in tables for each in table.counted):
        spellings[slot_key(entry.slot)].setdefault(slot_minutes(entry.slot), entry.slot)
    for table in tables:
        by_length = spellings[slot_key(table.booking.slot)]
        own = {minutes: each for each in table.counted if (minutes := slot_minutes(each.slot))}
        if len(own) > 1:
            one, other, *_ = own.values()
            cause = f"{one.row_name} and {other.row_name} differ on when table {table.booking.table} ends"
            report.error(cause, "make them agree", other.row.where)
        lengths = list(own) or [each for each in by_length if each]
        table.booking.slot = by_length[lengths[0] if own or len(lengths) == 1 else None]


def _in_order(tables: dict[tuple[str, str], Gathered]) -> list[Gathered]:
    """Slots keep the order in which the sheet first names them, since "Round 2" and "Finale" have no other."""
    slots = {slot: n for n, slot in enumerate(dict.fromkeys(slot for _, slot in tables))}

    def position(key: tuple[str, str]) -> tuple[int, str]:
        table, slot = key
        return slots[slot], re.sub(r"\d+", lambda digits: digits[0].zfill(_SORTED_DIGITS), table)

    return [tables[key] for key in sorted(tables, key=position)]


def gather_tables(entries: Sequence[Entry], games: Games, report: Report) -> list[Gathered]:
    """In the order of their slots, then of their numbers. A table where nobody is left is no table."""
    tables: dict[tuple[str, str], Gathered] = {}
    for entry in sorted((each for each in entries if each.table), key=lambda each: each.is_left_out):
        key = table_key(entry.table, entry.slot)
        if not entry.is_left_out:
            tables.setdefault(key, Gathered(Booking(entry.table, entry.slot, entry.row), []))
        if key in tables and not entry.sheet.standing:
            tables[key].entries.append(entry)
    _spell_slots(list(tables.values()), report)
    for table in tables.values():
        _ask_about_rooms(table, report)
        _book_gm(table, report)
        _book_players(table, report)
        _book_the_game(table, games, report)
    return _in_order(tables)
