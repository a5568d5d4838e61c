"""Lays out an event's tables and seats, from a number or a sign-up sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from generator.convention.roster import Booking
from generator.errors import InputError, Report, refusal, suggest
from generator.game.records import MAX_PREGENS, Character, Event, Game, Sitting, table_key
from generator.rolling.fixing import apply_settings
from generator.rolling.roller import Roller


def check_size(pregens: int) -> None:
    if pregens > MAX_PREGENS:
        raise refusal(f"{pregens:,} is past the limit of {MAX_PREGENS:,} pregens a run", "make a kit for each slot")


def add_tables(event: Event, tables: int, slots: Sequence[str]) -> None:
    """Brings each slot up to this many tables. Those that are there stay as they are."""
    slots = slots or list(dict.fromkeys(each.slot for each in event.tables)) or [""]
    check_size(tables * len(slots) * event.event.players)
    sittings = list(event.tables)
    for slot in slots:
        have = {
            table_key(each.table, each.slot) for each in sittings if table_key("", each.slot) == table_key("", slot)
        }
        if tables < len(have):
            raise refusal(f"the file has {len(have)} tables, not {tables}", "to print one of them, use --only")
        free = (str(n) for n in count(1) if table_key(str(n), slot) not in have)
        for _ in range(tables - len(have)):
            sittings.append(Sitting(table=next(free)))
            sittings[-1].fill(slot=slot)
    event.tables = sittings


def _grant(character: Character, wishes: dict[str, str], booking_row: object, roller: Roller) -> None:
    """Fixes what a player asked for, and reports any trouble at their row."""
    report = Report()
    try:
        apply_settings(Game(characters=[character]), list(wishes.items()), replace(roller, report=report))
    except InputError as error:
        for problem in error.problems:
            roller.report.error(problem.cause.removeprefix("--set "), problem.fix, booking_row)
    for problem in report.warnings:
        roller.report.warn(problem.cause, problem.fix, booking_row)


def seat_roster(event: Event, bookings: list[Booking], least: int, roller: Roller) -> None:
    """Those who are already seated keep their characters. A newcomer takes one that has no player, or a new one."""
    sittings = {table_key(each.table, each.slot): each for each in event.tables}
    for booking in bookings:
        sitting = sittings.setdefault(table_key(booking.table, booking.slot), Sitting(table=booking.table))
        sitting.fill(slot=booking.slot)
        if booking.gm:
            sitting.gm = booking.gm
        party, listed = list(sitting.characters), [seat.player for seat in booking.seats]
        for character in party:
            if character.player not in listed:
                character.forget("player")
        free = [character for character in party if not character.player]
        for seat in booking.seats:
            if seat.player and any(character.player == seat.player for character in party):
                continue
            if free:
                character = free.pop(0)
                if any(getattr(character, kind).casefold() != wish.casefold() for kind, wish in seat.wishes.items()):
                    party[party.index(character)] = character = Character(id=character.id)
            else:
                party.append(character := Character())
            character.fill(player=seat.player)
            _grant(character, seat.wishes, seat.row.where, roller)
        sitting.fill(characters=party)
        if party:
            sitting.characters = [*party, *(Character() for _ in range(least - len(party)))]
    event.tables = list(sittings.values())
    roller.report.stop_on_errors()


def find_table(event: Event, wanted: str, slots: Sequence[str]) -> Sitting:
    """By its number, with its slot before or after where several slots have that number."""

    def words(text: str) -> list[str]:
        return sorted(word.lstrip("0") for word in re.findall(r"[^\W_]+", text.casefold()) if word != "table")

    def is_it(sitting: Sitting) -> bool:
        in_slot = not slots or any(set(words(slot)) <= set(words(sitting.slot)) for slot in slots)
        return in_slot and words(wanted) in (words(sitting.table), words(f"{sitting.table} {sitting.slot}"))

    found = list(filter(is_it, event.tables))
    if not found:
        has_slots = len({each.slot for each in event.tables}) > 1
        names = [f"{each.table} ({each.slot})" if has_slots else each.table for each in event.tables]
        raise refusal(f"the event has no table `{' '.join([wanted, *slots])}`", suggest(wanted, names))
    if len(found) > 1:
        fix = "add " + " or ".join(f'--slot "{each.slot}"' for each in found)
        raise refusal(f"table {wanted} plays in {len(found)} slots", fix)
    return found[0]
