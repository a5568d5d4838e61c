"""What a character carries, and the special rules and questions that their picks give them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.game.drafts import ItemDraft
from generator.game.records import Item
from generator.game.text import GameText, Origin
from generator.hack.schema import Slots, StartingItem
from generator.hack.stowing import find_slot, most_slots_taken
from generator.rolling.characters.picks import occupation, picks
from generator.rolling.characters.seat import Seat
from generator.rolling.chosen import chosen_text
from generator.rolling.fields import Scope, rolled
from generator.rolling.slots import Traits

_FROM_PICKS = Origin("picks")


class KitGear(NamedTuple):
    items: list[ItemDraft]
    abilities: dict[str, GameText]
    questions: list[GameText]


def _if_several(slots: int) -> int | None:
    """A saved file does not mention the usual single slot."""
    return slots if slots > 1 else None


def _kit_gear(seat: Seat, wanted_for: str) -> KitGear:
    """All three are written out together, so that a value named with `as` in one reads the same in the others."""
    gear = KitGear([], {}, [])
    if not (options := seat.options):
        return gear
    expander = seat.roller.expander()
    stream = seat.stream(wanted_for if seat.was_rerolled(wanted_for) else "items")

    def written_out(text: str) -> GameText:
        return seat.roller.write_out(text, _FROM_PICKS, expander, stream)

    for item in (item for option in options for item in option.items):
        slot = GameText.of(item.slot, _FROM_PICKS) or None
        name, takes = written_out(item.name), _if_several(item.takes)
        gear.items.append(ItemDraft(name=name, die=item.die, slot=slot, lasting=item.lasting or None, takes=takes))
    gear.abilities.update({name: written_out(text) for option in options for name, text in option.rules.items()})
    gear.questions.extend(written_out(text) for option in options for text in option.questions)
    return gear


def _unnamed_items(seat: Seat) -> Iterator[ItemDraft]:
    for n, (key, slots) in enumerate(seat.hack.settings.slots.items()):
        for item in slots.rolled_items:
            slot = item.slot or (key if n else "")
            yield ItemDraft(die=item.die, slot=GameText(slot) or None)


@rolled(Seat, depends_on=[picks])
def items(seat: Seat) -> None:
    """A Kit's own; otherwise the game's starting dice, for `name` to put something to."""
    seat.record.items = _kit_gear(seat, "items").items or list(_unnamed_items(seat))


@items.set_with(lambda hack: {"items": "item", "item": "item"})
def _set_item(seat: Seat, key: str, value: str) -> bool:
    if seat.record.items is None:
        seat.record.items = [ItemDraft()]
    if not seat.record.items:
        return False
    first, wanted = seat.record.items[0], chosen_text(value, seat.roller)
    first.name = first.name or wanted
    return first.name == wanted


@rolled(Seat, Traits(may_be_empty=True), depends_on=[picks])
def abilities(seat: Seat) -> None:
    seat.record.abilities = _kit_gear(seat, "abilities").abilities or None


@rolled(Seat, Traits(may_be_empty=True), depends_on=[picks])
def questions(seat: Seat) -> None:
    seat.record.questions = _kit_gear(seat, "questions").questions or None


@dataclass(frozen=True)
class Carried(Scope[ItemDraft]):
    seat: Seat
    is_first: bool

    @property
    def slots(self) -> Slots | None:
        berth = find_slot(self.record.slot or "", self.hack)
        return self.hack.settings.slots[berth.kind] if berth else None

    @property
    def start(self) -> StartingItem | None:
        """The starting item that this one stands for. They are matched in order, among those for the same slots."""
        berth = find_slot(self.record.slot or "", self.hack)
        carried_there = [
            item for item in self.seat.record.items or [] if find_slot(item.slot or "", self.hack) == berth
        ]
        rolled_there = [
            item
            for key, slots in self.hack.settings.slots.items()
            for item in slots.rolled_items
            if find_slot(item.slot or key, self.hack) == berth
        ]
        pairs = zip(carried_there, rolled_there, strict=False)
        return next((start for item, start in pairs if item is self.record), None)


def carried(seat: Seat) -> Iterator[Carried]:
    for n, item in enumerate(seat.record.items or [], 1):
        yield Carried(item, seat.position.at("items").at(n), seat.roller, seat, is_first=n == 1)


@rolled(Carried, Traits(is_fixed=True))
def die(item: Carried) -> None:
    slots = item.slots
    item.record.die = slots.start[0].die if slots and slots.start and item.is_first else Item().die


def _owners_occupation(item: Carried) -> list[str]:
    """An Item that came with a Kit has nothing to do with the occupation."""
    is_from_kit = item.record.name and item.record.name.origin.source == _FROM_PICKS.source
    return [] if is_from_kit else occupation(item.seat)


@rolled(Carried, Traits(brings=("takes",), is_headline=True), depends_on=[_owners_occupation])
def name(item: Carried) -> None:
    seat, slots, start = item.seat, item.slots, item.start
    if slots and (start or slots.table):
        taken = [each.name for holder in (seat.record, *seat.company) for each in holder.items or []]
        drawn = seat.draw_leaning(start.table if start else slots.table, slots.lean, item.stream("name"), taken)
        item.record.name = drawn.text
        item.record.takes = item.record.takes or _if_several(most_slots_taken([drawn.row, *drawn.inner_rows]))
