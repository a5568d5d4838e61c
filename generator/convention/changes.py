"""Brings an event up to date with a sign-up sheet.

The sheet is compared with the last one, and only the differences are made, so whatever was typed in between stays.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator.convention.bookings import Booking, Roster, person_key
from generator.convention.file import SavedEvent, check_tables_differ
from generator.convention.matching import match_tables
from generator.convention.players import Reseating, Update
from generator.convention.records import LABELS, Labels, SignedTable, SittingDraft
from generator.convention.rollers import Rollers
from generator.convention.seats import top_up
from generator.convention.slots import slot_key
from generator.convention.wishes import Wish
from generator.game.leaves import record_data
from generator.game.text import Origin
from generator.tables.grammar import capitalised

_CALLED = {"table": "number", "gm": "GM", "hack": "game", "avoid": "subjects to avoid"}


def as_signed(booking: Booking) -> SignedTable:
    named = [seat for seat in booking.seats if seat.player]
    unnamed = [seat for seat in booking.seats if not seat.player]
    table = SignedTable(
        signed_up=[seat.player for seat in named],
        wishes={seat.player: seat.wishes for seat in named if seat.wishes} or None,
        open_seats=len(unnamed) or None,
        wishes_for_open_seats=[seat.wishes for seat in unnamed if seat.wishes] or None,
    )
    return table.model_copy(update={name: getattr(booking, name) or None for name in LABELS})


def _with_what_it_has_no_column_for(booking: Booking, before: SignedTable, roles: frozenset[str]) -> Booking:
    """A sheet that leaves out a whole column says nothing of it. Above all, it lifts no subject to avoid."""
    unsaid = {name: getattr(before, name) for name in ("gm", "hack", "avoid", "hours", "danger") if name not in roles}
    wishes = {person_key(name): each for name, each in (before.wishes or {}).items()}
    seats = []
    for seat in booking.seats:
        earlier = {name: wish for name, wish in wishes.get(person_key(seat.player), {}).items() if name not in roles}
        seats.append(replace(seat, wishes=earlier | seat.wishes))
    return replace(booking, seats=seats, **{name: value for name, value in unsaid.items() if value})


def _shown(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else str(value or "none")


@dataclass
class RosterChanges:
    saved: SavedEvent
    rollers: Rollers
    # What came of it.
    said: list[str] = field(default_factory=list)
    wishes: list[Wish] = field(default_factory=list)  # still to be granted

    def take_in(self, roster: Roster) -> None:
        event = self.saved.draft
        is_first = not event.every_table
        updates, signed = self._pair_up(roster)
        self._follow_moved_slots(updates)
        for update in updates:
            self._relabel(update)
        self._retire([each.sitting for each in updates if each.booking is None])
        check_tables_differ(event, self.rollers.event.report)
        sizes = [len(each.sitting.party) for each in updates]
        reseating = Reseating(event, updates, self.rollers)
        reseating.run()
        for update, size in zip(updates, sizes, strict=True):
            if update.booking and (len(update.sitting.party) < size or not update.before.table):
                top_up(update.sitting, event.event)
        for update in updates:
            if not update.booking and (left := update.sitting.player_names):
                cause = f"{update.sitting.label} is retired, so {', '.join(left.values())} has no seat"
                self.rollers.event.report.warn(cause, "add them to the sheet, or type them in at another table")
        event.last_roster = signed
        self.said = [] if is_first else [*self.said, *reseating.said]
        self.wishes = reseating.wishes

    def _pair_up(self, roster: Roster) -> tuple[list[Update], list[SignedTable]]:
        """An update for each table of the sheet and each that has left it, and the sheet as it is to be remembered."""
        event, last = self.saved.draft, self.saved.draft.last_roster or []
        live = {each.id: each for each in event.tables}
        matches = match_tables(last, [as_signed(each) for each in roster.bookings])
        matched_ids = {each.id for each in matches.values()}
        last_ids = {each.id for each in last}
        on_no_sheet = [each for each in event.tables if each.id not in last_ids]
        updates, signed = [], []
        for n, as_read in enumerate(roster.bookings):
            before = matches.get(n) or SignedTable()
            booking = _with_what_it_has_no_column_for(as_read, before, roster.roles)
            table, sitting = as_signed(booking), live.get(before.id)
            signed.append(table)
            table.id = before.id
            if sitting is None:
                sitting = self._take_alike(table, on_no_sheet, is_retired=False)
                if sitting is None and before.id and record_data(table) == record_data(before):
                    self.said.append(f"The sheet still has {table.label}, but you took it out.")
                    continue
                sitting, before = sitting or self._revive(table) or self._add(table), SignedTable()
            updates.append((Update(sitting, before, booking), table))
        self.saved.name_tables()
        for update, table in updates:
            table.id = update.sitting.id
        unmatched = live.keys() - matched_ids
        gone = [Update(live[each.id], each, None) for each in last if each.id in unmatched]
        return [*(update for update, _ in updates), *gone], signed

    def _take_alike(self, table: SignedTable, among: list[SittingDraft], is_retired: bool) -> SittingDraft | None:
        """The one with its number and slot. A retired one may instead have its number and GM."""
        for n, sitting in enumerate(among):
            has_its_gm = bool(table.gm) and (sitting.key[0], sitting.gm_key) == (table.key[0], table.gm_key)
            if sitting.key == table.key or (is_retired and has_its_gm):
                return among.pop(n)
        return None

    def _revive(self, table: SignedTable) -> SittingDraft | None:
        event = self.saved.draft
        sitting = self._take_alike(table, event.retired or [], is_retired=True)
        if sitting:
            event.tables.append(sitting)
            event.retired = event.retired or None
            self.said.append(f"{capitalised(table.label)} is back.")
        return sitting

    def _add(self, table: SignedTable) -> SittingDraft:
        sitting = SittingDraft(**{name: getattr(table, name) for name in LABELS})
        self.saved.draft.tables.append(sitting)
        self.said.append(f"{capitalised(table.label)} is new.")
        return sitting

    def _follow_moved_slots(self, updates: Sequence[Update]) -> None:
        """Where all of a slot's tables have moved together, so do those in it that the sheet never had."""
        destinations: dict[str, dict[str, str]] = defaultdict(dict)
        for update in updates:
            if update.booking and update.before.table:
                destinations[update.before.key[1]][slot_key(update.booking.slot)] = update.booking.slot
        on_a_sheet = {each.sitting.id for each in updates}
        taken = {as_signed(each.booking).key for each in updates if each.booking}
        for sitting in self.saved.draft.every_table:
            number, old = sitting.key
            if sitting.id not in on_a_sheet and len(destinations[old]) == 1 and old not in destinations[old]:
                ((new, slot),) = destinations[old].items()
                if (number, new) not in taken:
                    self._set(sitting, "slot", slot or None)

    def _set(self, sitting: Labels, name: str, value: object) -> None:
        old = getattr(sitting, name)
        called = _CALLED.get(name, name)
        self.said.append(f"{capitalised(sitting.label)}: {called} changed from {_shown(old)} to {_shown(value)}.")
        setattr(sitting, name, value)

    def _relabel(self, update: Update) -> None:
        sitting, booking = update.sitting, update.booking
        if booking is None:
            return
        for name in LABELS:
            new, ours = getattr(booking, name) or None, getattr(sitting, name)
            is_typed = ours is not None and sitting.origins.get(name, Origin()).is_edited
            if ours == new:
                sitting.origins.pop(name, None)  # the sheet agrees, so it is the sheet's from here on
            elif getattr(update.before, name) == new:
                continue
            elif name == "avoid" and is_typed:
                if added := [each for each in new or [] if each not in ours]:
                    self._set(sitting, name, [*ours, *added])
            elif is_typed:
                self._keep_what_was_typed(sitting, name, booking, new)
            else:
                self._set(sitting, name, new)

    def _keep_what_was_typed(self, sitting: SittingDraft, name: str, booking: Booking, new: object) -> None:
        ours = _shown(getattr(sitting, name))
        cause = f"{sitting.label}: the sheet now gives its {_CALLED.get(name, name)} as {_shown(new)}; you typed {ours}"
        self.rollers.event.report.warn(
            cause, "yours stays; change it in event.yaml if it should not", booking.row.where
        )

    def _retire(self, gone: list[SittingDraft]) -> None:
        event = self.saved.draft
        ids = {each.id for each in gone}
        event.tables = [each for each in event.tables if each.id not in ids]
        event.retired = [*(event.retired or []), *gone] or None
        self.said += [f"{capitalised(each.label)} has gone, and is kept in case it returns." for each in gone]
