"""Says what was made of a sign-up sheet, so that its organiser can catch a misreading before anything is printed."""

from collections import defaultdict
from collections.abc import Sequence

from generator.convention.bookings import Booking, person_key
from generator.convention.roster.columns import Column, Columns
from generator.convention.roster.entries import Entry
from generator.convention.roster.roles import called
from generator.convention.roster.sheets import Sheet
from generator.convention.slots import slot_key
from generator.tables.model import spans


def _counted(number: int, what: str) -> str:
    return f"{number:,} {what}{'' if number == 1 else 's'}"


def why_unfit(column: Column) -> str:
    """Empty unless its heading names a role that it was not given."""
    if not column.is_unfit:
        return ""
    return "its values are not games" if column.may_be("hack") else "its values do not fit its heading"


def _why_ignored(column: Column) -> str:
    return f"{column.quoted} ({why_unfit(column)})" if column.is_unfit else column.quoted


def _of_one_layout(columns: Columns) -> list[str]:
    roles = []
    for role in dict.fromkeys(each.role for each in columns.used):
        headings = [each.quoted for each in columns.having(role)]
        what = "the players" if role == "player" and len(headings) > 1 else called(role)
        roles.append(f"{' and '.join(headings)} {'gives' if len(headings) == 1 else 'give'} {what}")
    ignored = [_why_ignored(each) for each in columns if each not in columns.used and (each.heading or each.values)]
    said = [f"Columns: {'; '.join(roles)}."] if roles else []
    return said + ([f"Ignored: {', '.join(ignored)}."] if ignored else [])


def of_columns(sheets: Sequence[Sheet]) -> list[str]:
    """Sheets that are laid out alike are described once."""
    names = defaultdict(list)
    for sheet in sheets:
        names[tuple(_of_one_layout(sheet.columns))].append(sheet.name)
    said = []
    for sentences, alike in names.items():
        said += [f"{'Sheet' if len(alike) == 1 else 'Sheets'} read: {', '.join(alike)}."] if any(alike) else []
        said += sentences
    return said


def of_bookings(bookings: Sequence[Booking]) -> str:
    seats = [seat.player for booking in bookings for seat in booking.seats]
    players, taken = len({person_key(each) for each in seats if each}), len(list(filter(None, seats)))
    slots = len({slot_key(each.slot) for each in bookings if each.slot})
    said = f"Found {_counted(len(bookings), 'table')}"
    said += f" in {_counted(slots, 'slot')}" if slots else ""
    said += f", with {_counted(players, 'player')}"
    said += f" in {taken:,} seats" if taken != players else ""
    said += f" and {_counted(len(seats) - taken, 'open seat')}" if len(seats) > taken else ""
    return f"{said}."


def of_empty_cells(entries: Sequence[Entry]) -> list[str]:
    numbers = defaultdict(list)
    for entry in (each for each in entries if each.takes_from_above and not each.is_left_out):
        numbers[entry.sheet.name].append(entry.row.number)
    rows = [f"{sheet} {'row' if len(each) == 1 else 'rows'} {spans(each)}".strip() for sheet, each in numbers.items()]
    return [f"An empty table or slot is taken from the row above, in {'; '.join(rows)}."] if rows else []


def of_those_left_out(entries: Sequence[Entry]) -> list[str]:
    by_reason = defaultdict(list)
    for entry in (each for each in entries if each.is_left_out):
        who = " and ".join(filter(None, entry.people))
        by_reason[entry.standing].append(f"{who} ({entry.row_name})" if who else entry.row_name)
    return [f"Left out as {reason}: {', '.join(people)}." for reason, people in by_reason.items()]
