"""Finds slots that could not be printed, and starting Items that there is no room for."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.errors import Report, suggest
from generator.hack.model import Hack
from generator.hack.picks import MAX_SLOTS, Option
from generator.hack.schema import Slots
from generator.hack.stowing import (
    TAKES,
    find_slot,
    item_rows,
    most_slots_taken,
    slot_names,
    slots_taken,
    stow,
    tables_behind,
)

_LONGEST_SLOT_NAME = 20  # letters, which is two short lines at the start of a sheet's row


class _Start(NamedTuple):
    """A starting Item, at its bulkiest."""

    slot: str
    takes: int


def _check_names(key: str, slots: Slots, hack: Hack, report: Report) -> None:
    if len(slots.names) > slots.size:
        cause = f"{hack.printed(key)} has {len(slots.names)} names for {slots.size} slots"
        report.error(cause, f"give fewer names, or a larger `size`, up to {MAX_SLOTS}", slots.names[slots.size])
    for name in slots.names:
        if len(name) > _LONGEST_SLOT_NAME:
            fix = f"keep it to {_LONGEST_SLOT_NAME} letters, and say the rest in the `note`"
            report.error(f"`{name}` is too long for the name of a slot", fix, name)


def _check_room(who: str, items: Sequence[_Start], place: object, hack: Hack, report: Report) -> bool:
    """Returns whether they all fit. `who` begins the error's sentence, and `place` is the value that it points at."""
    for item, berth in zip(items, stow(items, hack), strict=True):
        wanted = find_slot(item.slot, hack)
        if wanted is None and item.slot:
            report.error(f"there is no slot `{item.slot}`", suggest(item.slot, slot_names(hack)), item.slot)
            return False
        if berth:
            continue
        size = hack.settings.slots[wanted.kind].size if wanted else 0
        berths = [find_slot(other.slot, hack) for other in items]
        alike = [other for other, its in zip(items, berths, strict=True) if not wanted or (its and its[0] == wanted[0])]
        needed = sum(other.takes for other in alike)
        if needed > size:
            load = f"{len(alike)} items" if needed == len(alike) else f"items that can take {needed} slots"
            cause = f"{who} starts with {load}, and a sheet has {size} slots for them"
            report.error(cause, "give it fewer, or raise the size under `slots:`", place)
        else:
            where = f"from `{item.slot}` down" if wanted and wanted.row is not None else "one under another"
            cause = f"{who} starts with an item that needs {item.takes} free {where}, and there is no such room"
            report.error(cause, "give one of the items another `slot`", item.slot or place)
        return False
    return True


def _check_rolled_items(hack: Hack, report: Report) -> None:
    items = []
    for key, slots in hack.settings.slots.items():
        for item in slots.rolled_items:
            rows = [row for table in tables_behind([item.table], hack) for row in table.rows]
            items.append(_Start(item.slot or key, most_slots_taken(rows)))
    _check_room("a character", items, _last_written(hack), hack, report)


def _last_written(hack: Hack) -> object:
    """A number does not remember its line, so errors about room point at the youngest block of slots."""
    blocks = [layer.get("slots") for layer in hack.layers if not layer.is_bundled]
    return next((block for block in reversed(blocks) if block), hack.own_layer.top)


def _items_of(option: Option) -> list[_Start]:
    return [_Start(item.slot, item.takes) for item in option.items]


def _check_options_items(hack: Hack, report: Report) -> None:
    """Each option alone, and then with the most heavily laden option of every other pick."""
    fits = [_check_room(name, _items_of(option), name, hack, report) for _, name, option in hack.options]
    if not all(fits):
        return
    heaviest = {}
    for key, name, option in sorted(hack.options, key=lambda each: sum(item.takes for item in each[2].items)):
        if option.items:
            heaviest[key] = name, option
    for key, name, option in hack.options:
        others = dict(heaviest[other] for other in heaviest if other != key)
        items = [item for each in (option, *others.values()) for item in _items_of(each)]
        if option.items and not _check_room(" with ".join([name, *others]), items, name, hack, report):
            return


def check_slots(hack: Hack, report: Report) -> None:
    for key, slots in hack.settings.slots.items():
        _check_names(key, slots, hack, report)
    for row in item_rows(hack):
        if slots_taken(row) is None:
            typed = row.columns[TAKES]
            report.error(f"an item cannot take `{typed}` slots", f"write a number from 1 to {MAX_SLOTS}", typed)
    _check_rolled_items(hack, report)
    _check_options_items(hack, report)
