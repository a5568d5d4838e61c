"""One character's values, each matched with the slot that shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.character import Shape, sided_bonds
from generator.documents.printer import Printer
from generator.documents.sheet.gauges import counter_slot
from generator.documents.sheet.item_rows import item_dice_slot, item_slot
from generator.documents.sheet.rows import rating_slot, skill_slot
from generator.game.records import Bond, Character, Item
from generator.hack.model import Hack
from generator.hack.stowing import Berth, stow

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
    is_covered: bool  # by a bulky Item in a row above
    list_name: str  # or the row's own, if it has one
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

    @property
    def has_long_name(self) -> bool:
        return self.name_size == len(_NAME_LENGTHS)


def content_of(character: Character, shape: Shape, printer: Printer) -> SheetContent:
    """`shape` is the character's own, from `shape_of`."""
    ratings = {**character.dice, **character.skills}
    skills = [
        RatedSkill(skill.name, ratings[skill.name], skill_slot(n), rating_slot(n))
        for n, skill in enumerate(shape.skills)
    ]
    counters = [
        CounterValue(line.name, character.counters[line.name], counter_slot(n)) for n, line in enumerate(shape.counters)
    ]
    item_places, extra_items = _place_items(character.items, shape, printer.hack)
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


def _place_items(items: Sequence[Item], shape: Shape, hack: Hack) -> tuple[list[ItemPlace], list[Item]]:
    """Every row of every list, and the Items left over."""
    held: dict[Berth, Item] = {}
    covered: set[Berth] = set()
    extra = []
    for item, berth in zip(items, stow(items, hack), strict=True):
        if berth is None or berth.row is None:
            extra.append(item)
            continue
        held[berth] = item
        covered |= {Berth(berth.kind, berth.row + down) for down in range(1, item.takes)}
    places = []
    for number, (kind, item_list) in enumerate(zip(hack.settings.slots, shape.slots, strict=True)):
        for row in range(item_list.size):
            berth = Berth(kind, row)
            name = item_list.row_names[row] if row < len(item_list.row_names) else item_list.name
            slots = item_slot(number, row), item_dice_slot(number, row)
            places.append(ItemPlace(held.get(berth), berth in covered, name, *slots))
    return places, extra
