"""A slot is one rolled field of one record, such as the second character's occupation."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.game.drafts import Draft
from generator.game.leaves import Leaf, Position, leaves_in

Entry = str | int  # a mapping's key, or a place in a list, counting from 1


class Traits(NamedTuple):
    """How a field behaves, beyond how it is rolled."""

    brings: tuple[str, ...] = ()  # fields that come from the same row, as a bond's question does with its text
    is_headline: bool = False  # it must come out different when its whole record is rerolled
    always_changes: bool = False  # it must also come out different when it follows what it depends on
    is_fixed: bool = False  # it stays when its whole record is rerolled
    is_written: bool = False  # the plot gives it, so there is seldom anything else that it could be
    may_be_empty: bool = False  # rolling can give nothing, and a saved game that has nothing here is complete
    tops_up: bool = False  # it is rolled even when it has a value, to add whatever that lacks
    only_again: bool = False  # it first comes with the record around it, and is rolled alone only to replace it


@dataclass(slots=True)
class Slot:
    record: Draft
    record_position: Position
    name: str
    key: str
    entry: Entry | None
    traits: Traits
    roll: Callable[[], None]
    # Each of these gives addresses.
    depends_on: Callable[[], list[str]]
    suits: Callable[[], list[str]]
    copies: Callable[[], list[str]]
    position: Position = field(init=False)

    def __post_init__(self) -> None:
        whole = self.record_position.at(self.key)
        self.position = whole if self.entry is None else whole.at(self.entry)

    @property
    def path(self) -> str:
        return self.position.path

    @property
    def address(self) -> str:
        return self.position.address

    @property
    def value(self) -> object:
        whole = getattr(self.record, self.name)
        if self.entry is None or whole is None:
            return whole
        return whole[self.entry - 1] if isinstance(self.entry, int) else whole.get(self.entry) or None

    @property
    def is_empty(self) -> bool:
        return self.value is None

    def own_leaves(self) -> list[Leaf]:
        return list(leaves_in(self.value, self.position, self.record, self.name))

    def brought_leaves(self) -> Iterator[Leaf]:
        for name in self.traits.brings:
            yield from leaves_in(getattr(self.record, name), self.record_position.at(name), self.record, name)

    def leaves(self) -> list[Leaf]:
        return [*self.own_leaves(), *self.brought_leaves()]

    def clear(self, with_edits: bool = False) -> None:
        """Leaves a gap. What it brought goes too, unless someone has edited that."""
        edited = {leaf.name for leaf in self.brought_leaves() if leaf.origin.is_edited and not with_edits}
        for name in self.traits.brings:
            if name not in edited:
                self._clear_field(name)
        whole = getattr(self.record, self.name)
        if self.entry is None:
            self._clear_field(self.name)
        elif isinstance(whole, list) and isinstance(self.entry, int):
            whole[self.entry - 1] = None
        elif whole:
            whole.pop(self.entry, None)

    def _clear_field(self, name: str) -> None:
        setattr(self.record, name, None)
        self.record.origins.pop(name, None)
