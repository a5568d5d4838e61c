"""Gives a table its GM and its players, with what each has asked for."""

from generator.convention.bookings import PERSONAL, SignUp, person_key
from generator.convention.roster import cells
from generator.convention.roster.choices import ColumnFix
from generator.convention.roster.columns import Column
from generator.convention.roster.entries import Entry
from generator.convention.roster.roles import SLOT_PARTS, is_of_the_character
from generator.convention.roster.tables import Gathered
from generator.errors import Report
from generator.game.limits import MAX_PARTY


def _with_a_hint_of_slots(fix: str, entry: Entry) -> str:
    """Games that seem to share a table may be in different slots, given in a column that was not understood."""
    columns = entry.sheet.columns
    unread = [each for each in columns.unsettled if not each.may_be("never") and 1 < len(set(each.values)) <= 20]
    if columns.having(*SLOT_PARTS) or not unread:
        return f"{fix}, or give the games different slots"
    return ColumnFix.of([("slot", each.name) for each in unread[:3]], fix, "if a column gives the slot, add")


def book_gm(table: Gathered, report: Report) -> None:
    booking = table.booking
    # A row that is left out, and has no player, was the GM's own.
    for entry in (each for each in table.entries if not each.is_left_out or any(each.people)):
        named = [entry.text("gm"), *(entry.people if entry.standing == "gm" else ())]
        for gm in (each for each in named if not cells.is_placeholder(each)):
            if cells.tick_in(gm) is not None and gm != "Si":  # a name, as well as a yes
                cause = f"{entry.row_name} has “{gm}” where other rows name the GM"
                report.error(cause, "write the GM's name", entry.row.where)
            elif table.gm is None:
                booking.gm, table.gm = gm, entry
            elif person_key(gm).rstrip(".") != person_key(booking.gm).rstrip(".") and not entry.is_left_out:
                earlier = f"{table.gm.row_name} gives it to {booking.gm}"
                cause = f"{entry.row_name} gives table {booking.table} to {gm}, and {earlier}"
                report.error(cause, _with_a_hint_of_slots("keep one GM", entry), entry.row.where)


def _wish_in(column: Column, entry: Entry, report: Report) -> str:
    text = column.text(entry.row)
    if column.role == "large_print":
        if cells.tick_in(text) is None:
            report.error(entry.not_understood(column), "write Yes or No", entry.row.where)
        return "true" if cells.tick_in(text) else ""
    # "Any" is an answer when it is about one's own pronouns.
    no_answers = ("private",) if column.role == "player_pronouns" else ("private", "no wish")
    return "" if cells.is_any_of(text, *no_answers) else text


def _wishes_in(entry: Entry, report: Report) -> dict[str, str]:
    columns = [each for each in entry.sheet.columns.used if each.role in PERSONAL or is_of_the_character(each.role)]
    return {column.role: wish for column in columns if (wish := _wish_in(column, entry, report))}


def book_players(table: Gathered, report: Report) -> None:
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
                report.error(cause, _with_a_hint_of_slots("move a player", entry), entry.row.where)
