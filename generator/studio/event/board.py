"""An event as its organiser sees it: slots, tables, who is at each, and what clashes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from generator.actions.event import OpenEvent
from generator.convention import clashes
from generator.convention.bookings import Booking, person_key
from generator.convention.changes import as_signed
from generator.convention.listing import in_running_order, running_order
from generator.convention.records import SittingDraft, Table
from generator.convention.seats import has_room
from generator.convention.slots import slot_key
from generator.game.text import Id
from generator.game.wording import Wording


@dataclass(frozen=True)
class Seat:
    player: str  # "" if it is open
    id: str = ""
    character: str = ""
    occupation: str = ""
    large_print: bool = False


@dataclass(frozen=True)
class BoardTable:
    """Before an event is made, it has only what the sheet says."""

    id: str
    number: str
    gm: str
    seats: list[Seat]
    game: str = ""  # its name, if it is not the event's own
    avoid: list[str] = field(default_factory=list)
    hours: int | None = None
    adventure: str = ""
    has_room: bool = True


@dataclass(frozen=True)
class Slot:
    name: str
    tables: list[BoardTable]


@dataclass(frozen=True)
class Place:
    table: str  # its id
    names: list[str]  # as they are spelled there


@dataclass(frozen=True)
class Clash:
    kind: str  # "at once" or "repeat"
    cause: str
    places: list[Place]


@dataclass(frozen=True)
class Board:
    slots: list[Slot]
    clashes: list[Clash]
    players: int  # however many tables each plays at


def _board(tables: Sequence[tuple[str, BoardTable]], found: Iterable[tuple[str, clashes.Clash]]) -> Board:
    """Each table comes with its slot, in running order."""
    groups = [list(group) for _, group in groupby(tables, key=lambda each: slot_key(each[0]))]
    slots = [Slot(group[0][0], [table for _, table in group]) for group in groups]
    by_id = {table.id: table for _, table in tables}

    def place(table: BoardTable, name: str) -> Place:
        names = [table.gm, *(seat.player for seat in table.seats)]
        return Place(table.id, [each for each in names if person_key(each) == person_key(name)])

    marked = [
        Clash(
            kind, clash.cause, [place(by_id[key], clash.name) for key in dict.fromkeys(t.own_id for t in clash.tables)]
        )
        for kind, clash in found
    ]
    players = {person_key(seat.player) for table in by_id.values() for seat in table.seats if seat.player}
    return Board(slots, marked, len(players))


def board_of_bookings(bookings: Sequence[Booking], name_of_game: dict[str, str]) -> Board:
    signed = list(map(as_signed, bookings))
    tables = []
    for n, booking in enumerate(bookings):
        signed[n].id = Id(f"row{n}")
        seats = [
            Seat(
                each.player,
                character=each.wishes.get("name", ""),
                occupation=each.wishes.get("occupation", ""),
                large_print="large_print" in each.wishes,
            )
            for each in booking.seats
        ]
        game = name_of_game.get(booking.hack or "", "")
        tables.append(
            BoardTable(signed[n].own_id, booking.table, booking.gm, seats, game, booking.avoid, booking.hours)
        )
    order = running_order([(each.slot, each.table) for each in bookings])
    found = [("at once", each) for each in clashes.double_seats(signed)]
    return _board([(bookings[n].slot, tables[n]) for n in order], found)


def _rolled_table(table: Table, draft: SittingDraft, event: OpenEvent) -> BoardTable:
    sitting, game = table.sitting, table.game
    wording = Wording(table.hack, game)
    seats = [
        Seat(str(each.player), str(each.id), str(each.name), wording.plain(each.occupation), each.large_print)
        for each in game.characters
    ]
    assert game.mission
    return BoardTable(
        id=str(sitting.id),
        number=sitting.table,
        gm=sitting.gm,
        seats=seats,
        game="" if table.hack is event.rollers.event.hack else str(table.hack.settings.name),
        avoid=list(sitting.asked_to_avoid),
        hours=game.mission.hours,
        adventure=wording.plain(game.mission.title),
        has_room=has_room(draft),
    )


def board_of_event(event: OpenEvent) -> Board:
    drafts = event.saved.draft.tables
    by_id = {each.own_id: each for each in drafts}
    tables = [
        (each.sitting.slot, _rolled_table(each, by_id[each.sitting.id], event))
        for each in in_running_order(event.tables)
    ]
    found = [("at once", each) for each in clashes.double_seats(drafts)]
    found += [("repeat", each) for each in clashes.repeats(drafts, event.tables)]
    return _board(tables, found)
