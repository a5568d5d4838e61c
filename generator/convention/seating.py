"""Lays out an event's tables and seats by number, and finds the table that someone names."""

import re
from collections.abc import Sequence
from itertools import count, islice

from generator.convention.bookings import PERSONAL
from generator.convention.moving import Mover
from generator.convention.records import EventDraft, SittingDraft, table_key
from generator.convention.rollers import Rollers
from generator.convention.seats import is_plain_open_seat
from generator.convention.slots import slot_key
from generator.errors import refusal, suggest
from generator.game.drafts import CharacterDraft
from generator.game.limits import MAX_PARTY, MAX_PREGENS
from generator.game.text import Id
from generator.hack.model import Hack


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


def resize(sitting: SittingDraft, seats: int, hack: Hack) -> None:
    """Adds open seats, or takes away those that nobody has asked or typed anything about."""
    mover = Mover(sitting, hack)
    for character in [each for each in reversed(sitting.party) if is_plain_open_seat(each)]:
        if len(sitting.party) > seats:
            sitting.characters = [each for each in sitting.party if each is not character]
            mover.take(character, Id(character.own_id))
    sitting.characters = [*sitting.party, *(CharacterDraft() for _ in range(seats - len(sitting.party)))]


def fill_seats(event: EventDraft, rollers: Rollers, is_resized: bool) -> None:
    """`is_resized` brings every table to the plan's number of players, as nearly as it can."""
    plan = event.event
    for sitting in event.tables:
        if sitting.characters is None or is_resized:
            resize(sitting, plan.players, rollers.hack_at(sitting))
        if is_resized and len(sitting.party) > plan.players:
            cause = f"{sitting.label} keeps {len(sitting.party)} seats, since they have players, wishes or edits"
            rollers.event.report.warn(cause, "to have fewer, delete some of its characters in event.yaml")
        if len(sitting.party) > MAX_PARTY:
            raise refusal(f"{sitting.label} seats more than {MAX_PARTY}", "move a player", sitting.table)
    check_size(sum(len(each.party) + max(plan.spares, len(each.spares or [])) for each in event.tables))


def start_characters_again(sitting: SittingDraft) -> None:
    """For a table that changes its game. The players stay, and so does any name or pronouns that they asked for."""
    party = []
    for old in sitting.party:
        asked = {name: text for name in ("name", "pronouns") if (text := getattr(old, name)) and text.origin.is_chosen}
        personal = {name: getattr(old, name) for name in ("player", *PERSONAL)}
        party.append(CharacterDraft(id=old.id).model_copy(update=asked | personal))
    sitting.characters, sitting.spares = party or None, None


def _words(text: str) -> list[str]:
    """In no order, and without the word “table” or a number's leading zeros."""
    return sorted(word.lstrip("0") for word in re.findall(r"[^\W_]+", text.casefold()) if word != "table")


def _names_slot(typed: str, slot: str) -> bool:
    return slot_key(typed) == slot_key(slot) or set(_words(typed)) <= set(_words(slot))


def find_table(event: EventDraft, wanted: str, slots: Sequence[str]) -> SittingDraft:
    """By its number, with its slot before or after where several slots have that number."""

    def is_wanted(sitting: SittingDraft) -> bool:
        table, slot = sitting.table or "", sitting.slot or ""
        is_in_slot = not slots or any(_names_slot(each, slot) for each in slots)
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
