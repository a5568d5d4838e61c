"""Whether rolling a thing again could change it. Only its own fields are rolled, which is far quicker than a reroll."""

from generator.game.leaves import as_data, is_within
from generator.game.text import GameText
from generator.rolling.slots import Slot
from generator.studio.things.tree import find
from generator.studio.things.workbench import Workbench

TRIES = 16


def slots_rolled_with(path: str, bench: Workbench) -> list[Slot]:
    """As `reroll` chooses them: the thing's own, or those in it, or else the one that it comes with."""
    inside = [slot for slot in bench.slots if is_within(slot.path, path)]
    if inside and all(slot.path == path for slot in inside):
        slots = inside[:1]
    elif inside:
        slots = [slot for slot in inside if _is_rolled_with_its_group(slot, path)]
    else:
        around = [slot for slot in bench.slots if is_within(path, slot.record_position.path)]
        holders = [slot for slot in around if any(is_within(leaf.path, path) for leaf in slot.leaves())]
        slots = (holders or [slot for slot in around if is_within(path, slot.path)])[-1:]
    return [slot for slot in slots if not slot.traits.is_fixed]


def _is_edited(slot: Slot) -> bool:
    return any(leaf.origin.is_edited for leaf in slot.leaves())


def _is_rolled_with_its_group(slot: Slot, path: str) -> bool:
    is_the_plots = slot.traits.is_written and not _is_edited(slot)
    is_a_copy = slot.path != path and slot.copies()
    return not (is_the_plots or is_a_copy or slot.is_empty or is_within(slot.path, f"{path}.or"))


def _can_change(path: str, slot: Slot, bench: Workbench) -> bool:
    def value() -> object:
        node = find(bench.saved.draft, path)
        return as_data(node.value) if node else None

    def words() -> list[object]:
        return [leaf.value for leaf in slot.leaves() if isinstance(leaf.value, GameText)]

    before, roller = value(), bench.roller
    # A beat's numbers are fitted to the party afterwards, so only new words show that it is another.
    words_before = None if _is_edited(slot) else words() or None
    for other in bench.slots:
        # A name goes with its pronouns, which would otherwise have to suit it.
        if other.record is slot.record and slot.address in other.suits() and not _is_edited(other):
            other.clear()
    for _ in range(TRIES):
        roller.count_reroll(slot.path)
        slot.clear(with_edits=True)
        slot.roll()
        if slot.is_empty:
            return False
        if value() not in (before, None) and words() != words_before:
            return True
        # Each try at one of the plot's lines writes the whole plot out.
        if slot.traits.is_written and not any(str(leaf.value) in roller.left_to_chance for leaf in slot.leaves()):
            return False
    return False


def slot_that_can_change(path: str, bench: Workbench) -> Slot | None:
    """It spoils the workbench."""
    for slot in slots_rolled_with(path, bench):
        original = bench.slot_at(slot.path) if slot.copies() else slot
        assert original
        # A copy changes only once it has followed its original, so that is the one to watch.
        if _can_change(path if original is slot else original.path, original, bench):
            return original
    return None
