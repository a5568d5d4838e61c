"""Fills a draft's gaps, and rolls again whatever depends on something that has changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.game.leaves import enclosing
from generator.rolling.history import History, likeness_of
from generator.rolling.roller import Roller
from generator.rolling.slots import Slot

_TRIES = 40


@dataclass
class Addresses:
    """A set of addresses that knows what lies inside or around them."""

    _exact: set[str] = field(default_factory=set)
    _around: set[str] = field(default_factory=set)

    def __contains__(self, address: str) -> bool:
        return address in self._exact

    def __bool__(self) -> bool:
        return bool(self._exact)

    def add(self, address: str) -> None:
        self._exact.add(address)
        self._around.update(enclosing(address))

    def cover(self, address: str) -> bool:
        """Whether the address is one of these, or within one."""
        return not self._exact.isdisjoint(enclosing(address))

    def touch(self, addresses: Iterable[str]) -> bool:
        return any(address in self._around or self.cover(address) for address in addresses)


@dataclass
class Revision:
    """One round of change to a draft. With no history, it simply fills the gaps.

    First say what was `edited`, and `clear` whatever is to be rerolled. Then `follow` the slots, and `fill` them.
    """

    history: History = field(default_factory=History)
    edited: Addresses = field(default_factory=Addresses)  # since the history
    cleared: Addresses = field(default_factory=Addresses)
    must_differ: set[str] = field(default_factory=set)
    # What came of it.
    rolled_again: list[str] = field(default_factory=list)  # paths
    kept: list[str] = field(default_factory=list)  # the paths of edits that stayed while all around them was rolled
    unchanged: list[Slot] = field(default_factory=list)  # which had to differ, and could not

    def clear(self, slot: Slot, must_differ: bool = False, with_edits: bool = False) -> None:
        if (must_differ or not slot.is_empty) and not self.cleared.cover(slot.address):
            self.rolled_again.append(slot.path)
        slot.clear(with_edits)
        self.cleared.add(slot.address)
        if must_differ:
            self.must_differ.add(slot.address)

    def follow(self, slots: Iterable[Slot]) -> None:
        """Notices deleted lines, and clears what depends on any change. A slot comes after those it depends on."""
        if not (self.history.leaves or self.edited or self.cleared):
            return
        for slot in slots:
            if slot.address in self.cleared:
                continue
            if slot.is_empty and self.history.has(slot.address) and not slot.traits.is_fixed:
                self.clear(slot, must_differ=True)
            elif self._is_outdated(slot):
                self._clear_unless_chosen(slot)

    def _is_outdated(self, slot: Slot) -> bool:
        if not (self.edited or self.cleared):
            return False
        depends_on = slot.depends_on()
        return self.edited.touch(depends_on) or self.cleared.touch([*depends_on, *slot.suits()])

    def _clear_unless_chosen(self, slot: Slot) -> None:
        if chosen := [leaf.path for leaf in slot.leaves() if leaf.origin.is_chosen]:
            self.kept += [path for path in chosen if path not in self.kept]
        elif not (slot.is_empty and slot.traits.only_again):
            self.clear(slot, must_differ=slot.traits.always_changes and not slot.is_empty)

    def fill(self, slots: Iterable[Slot], roller: Roller) -> None:
        for slot in slots:
            was_empty = slot.is_empty
            if slot.traits.tops_up or (was_empty and self._is_wanted(slot)):
                slot.roll()
            if self.history.leaves and self._has_to_differ(slot, was_empty):
                self._roll_until_different(slot, roller)

    def _is_wanted(self, slot: Slot) -> bool:
        if slot.traits.only_again:
            return slot.address in self.cleared
        if not (slot.traits.may_be_empty and self.history.has(slot.record_position.address)):
            return True
        # The saved game had nothing here. It stays so, whatever the hack has gained since.
        return self.history.has(slot.address) or self.cleared.cover(slot.address)

    def _has_to_differ(self, slot: Slot, was_empty: bool) -> bool:
        if slot.address in self.must_differ:
            return not any(leaf.origin.is_chosen for leaf in slot.own_leaves())
        # Its whole record was deleted, so `follow` never came to it.
        is_replacement = was_empty and self.history.has(slot.address) and not self.cleared.cover(slot.address)
        return is_replacement and not slot.traits.is_fixed and not slot.traits.is_written

    def _roll_until_different(self, slot: Slot, roller: Roller) -> None:
        before = self.history.likeness(slot.address)
        count_before = roller.rerolls.get(slot.path)
        for _ in range(_TRIES):
            if not slot.is_empty and likeness_of(slot.address, slot.own_leaves()) != before:
                return
            slot.clear()
            roller.count_reroll(slot.path)
            slot.roll()
        del roller.rerolls[slot.path]
        if count_before:
            roller.rerolls[slot.path] = count_before
        if slot.address in self.must_differ:
            self.unchanged.append(slot)
