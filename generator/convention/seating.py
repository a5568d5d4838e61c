"""Lays out an event's tables and seats, from a number or a sign-up sheet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count, islice

from generator.convention.records import EventDraft, SittingDraft, table_key
from generator.convention.roster import Booking, SignUp
from generator.errors import InputError, Report, refusal, suggest
from generator.game.drafts import CharacterDraft, GameDraft
from generator.game.leaves import Position
from generator.game.limits import MAX_PREGENS
from generator.rolling.chosen import chosen_name
from generator.rolling.games import GameScope
from generator.rolling.roller import Roller
from generator.rolling.settings import apply_settings


def check_size(pregens: int) -> None:
    if pregens > MAX_PREGENS:
        raise refusal(f"{pregens:,} is past the limit of {MAX_PREGENS:,} pregens a run", "make a kit for each slot")


def add_tables(event: EventDraft, tables: int, slots: Sequence[str]) -> None:
    """Brings each slot up to this many tables. Those that are there stay as they are."""
    slots = slots or list(dict.fromkeys(each.slot or "" for each in event.tables)) or [""]
    check_size(tables * len(slots) * event.event.players)
    for slot in slots:
        _, slot_key = table_key("", slot)
        taken = {table for table, its_slot in (each.key for each in event.tables) if its_slot == slot_key}
        if tables < len(taken):
            raise refusal(f"the file has {len(taken)} tables, not {tables}", "to print one of them, use --only")
        free = (str(n) for n in count(1) if str(n) not in taken)
        event.tables += [SittingDraft(table=number, slot=slot or None) for number in islice(free, tables - len(taken))]


def _grant_wishes(character: CharacterDraft, sign_up: SignUp, roller: Roller) -> None:
    """Fixes what a player asked for, and reports any trouble at their row."""
    report, row = Report(), sign_up.row.where
    scope = GameScope(GameDraft(characters=[character]), Position(), replace(roller, report=report))
    try:
        apply_settings(scope, list(sign_up.wishes.items()))
    except InputError as error:
        for problem in error.problems:
            roller.report.error(problem.cause.removeprefix("--set "), problem.fix, row)
    for problem in report.warnings:
        roller.report.warn(problem.cause, problem.fix, row)


def _meets(character: CharacterDraft, wishes: Mapping[str, str]) -> bool:
    return all((getattr(character, name) or "").casefold() == wish.casefold() for name, wish in wishes.items())


def _seat_table(sitting: SittingDraft, booking: Booking, roller: Roller) -> None:
    """Those who are already seated keep their characters. A newcomer takes one that has no player, or a new one."""
    party, listed = list(sitting.party), [sign_up.player for sign_up in booking.seats]
    for character in party:
        if character.player not in listed:
            character.player = None
    free_seats = [seat for seat, character in enumerate(party) if not character.player]
    for sign_up in booking.seats:
        if sign_up.player and any(character.player == sign_up.player for character in party):
            continue
        if not free_seats:
            free_seats.append(len(party))
            party.append(CharacterDraft())
        seat = free_seats.pop(0)
        if not _meets(party[seat], sign_up.wishes):
            party[seat] = CharacterDraft(id=party[seat].id)
        party[seat].player = chosen_name(sign_up.player) or None
        _grant_wishes(party[seat], sign_up, roller)
    sitting.characters = party or sitting.characters


def seat_roster(event: EventDraft, bookings: list[Booking], fewest_seats: int, roller: Roller) -> None:
    sittings = {each.key: each for each in event.tables}
    for booking in bookings:
        sitting = sittings.setdefault(table_key(booking.table, booking.slot), SittingDraft(table=booking.table))
        sitting.slot = sitting.slot or booking.slot or None
        sitting.gm = booking.gm or sitting.gm
        _seat_table(sitting, booking, roller)
        if sitting.characters:
            sitting.characters += [CharacterDraft() for _ in range(fewest_seats - len(sitting.characters))]
    event.tables = list(sittings.values())
    roller.report.stop_on_errors()


def _words(text: str) -> list[str]:
    """In no order, and without the word “table” or a number's leading zeros."""
    return sorted(word.lstrip("0") for word in re.findall(r"[^\W_]+", text.casefold()) if word != "table")


def find_table(event: EventDraft, wanted: str, slots: Sequence[str]) -> SittingDraft:
    """By its number, with its slot before or after where several slots have that number."""

    def is_wanted(sitting: SittingDraft) -> bool:
        table, slot = sitting.table or "", sitting.slot or ""
        is_in_slot = not slots or any(set(_words(each)) <= set(_words(slot)) for each in slots)
        return is_in_slot and _words(wanted) in (_words(table), _words(f"{table} {slot}"))

    found = list(filter(is_wanted, event.tables))
    if not found:
        has_slots = len({each.slot for each in event.tables}) > 1
        names = [f"{each.table} ({each.slot})" if has_slots else str(each.table) for each in event.tables]
        raise refusal(f"the event has no table `{' '.join([wanted, *slots])}`", suggest(wanted, names))
    if len(found) > 1:
        fix = "add " + " or ".join(f'--slot "{each.slot}"' for each in found)
        raise refusal(f"table {wanted} plays in {len(found)} slots", fix)
    return found[0]
