"""One character's values, each matched with the slot that shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.character import Shape, sided_bonds
from generator.documents.printer import Printer
from generator.documents.sheet.gauges import counter_slot
from generator.documents.sheet.rows import item_dice_slot, item_slot, rating_slot, skill_slot
from generator.game.records import Bond, Character, Item

# The most letters of a name that fit at each of its first sizes. Starting lower saves laying it out in vain.
_NAME_LENGTHS = (21, 34)


class RatedSkill(NamedTuple):
    name: str
    rating: str  # empty if the player is to choose
    dice_slot: str
    rating_slot: str


class ItemPlace(NamedTuple):
    """A row in a list of Items, which may be empty."""

    item: Item | None
    list_name: str
    name_slot: str
    dice_slot: str


class CounterValue(NamedTuple):
    name: str
    value: int
    slot: str


@dataclass(frozen=True)
class SheetContent:
    """What `sheet/fill.html` puts in a frame."""

    character: Character
    shape: Shape
    name_size: int  # the first to try
    skills: Sequence[RatedSkill]
    item_places: Sequence[ItemPlace]
    extra_items: Sequence[Item]  # that the lists have no row for
    counters: Sequence[CounterValue]
    bonds: Sequence[tuple[str, Bond]]


def content_of(character: Character, shape: Shape, printer: Printer) -> SheetContent:
    """`shape` is the character's own, from `shape_of`."""
    ratings = {**character.dice, **character.skills}
    skills = [
        RatedSkill(skill.name, ratings[skill.name], skill_slot(n), rating_slot(n))
        for n, skill in enumerate(shape.skills)
    ]
    counters = [
        CounterValue(name, value, counter_slot(n)) for n, (name, value) in enumerate(character.counters.items())
    ]
    item_places, extra_items = _place_items(character.items, shape, list(printer.hack.settings.slots))
    return SheetContent(
        character=character,
        shape=shape,
        name_size=len([most for most in _NAME_LENGTHS if len(character.name) > most]),
        skills=skills,
        item_places=item_places,
        extra_items=extra_items,
        counters=counters,
        bonds=sided_bonds(character, printer.game.characters),
    )


def _place_items(items: Sequence[Item], shape: Shape, list_keys: Sequence[str]) -> tuple[list[ItemPlace], list[Item]]:
    """Every row of every list, and the Items left over. An Item goes in the list that it names, or in the first."""
    if not shape.slots:
        return [], list(items)
    carried: list[list[Item]] = [[] for _ in shape.slots]
    extra = []
    for item in items:
        number = list_keys.index(item.slot) if item.slot in list_keys else 0
        if len(carried[number]) < shape.slots[number].size:
            carried[number].append(item)
        else:
            extra.append(item)
    places = []
    for number, item_list in enumerate(shape.slots):
        for row in range(item_list.size):
            held = carried[number][row] if row < len(carried[number]) else None
            places.append(ItemPlace(held, item_list.name, item_slot(number, row), item_dice_slot(number, row)))
    return places, extra
