"""Tags for stamped pages.

A mark belongs to one tag, on one page. So a tagged page cannot share a piece's drawing with others: it takes a copy of
the piece's commands and of its tags, with new numbers for the marks.
"""

import re
from dataclasses import replace

from generator.press.tags.marking import START_OF_MARK
from generator.press.tags.tree import GROUP, Annotation, Mark, Node, Tag

_START_OF_MARK = re.compile(START_OF_MARK.replace(b"%d", rb"(\d+)"))
_ANY_MARKING = re.compile(rb"^(?:.* BDC|.* BMC|EMC)$", re.MULTILINE)


def without_marks(commands: bytes) -> bytes:
    return _ANY_MARKING.sub(b"", commands)


class StampedPage:
    """Gathers the tags of what is put on one page. `index` counts pages from 0."""

    def __init__(self, index: int) -> None:
        self.root = Tag(GROUP)
        self._index = index
        self._mark_count = 0
        self._field_count = 0
        self._slots: dict[str, Tag] = {}  # by id, of which the latest counts
        self._slots_of_stamps: list[dict[str, Tag]] = []
        self._tops: dict[Node, float] = {}

    def add(self, commands: bytes, tag: Tag, slot: str = "", top: float = 0) -> bytes:
        """Take a copy of a piece's tags, and return the commands to draw it with on this page.

        What shares a slot is read from the top down, and `top` is how far down the page this piece starts.
        """
        new_numbers: dict[int | None, int] = {}

        def renumber(start: re.Match[bytes]) -> bytes:
            number = new_numbers[int(start[1])] = self._mark_count
            self._mark_count += 1
            return START_OF_MARK % number

        def copy(node: Node) -> Node:
            if isinstance(node, Tag):
                return replace(node, children=[copy(child) for child in node.children if _is_stamped(child)])
            assert isinstance(node, Mark)
            return Mark(self._index, new_numbers.get(node.number))

        commands = _START_OF_MARK.sub(renumber, commands)
        group = Tag(GROUP, [copy(tag)])
        self._place(group, self._slots.get(slot), top)
        own_slots = {each.html["id"]: each for each in group.descendants() if "id" in each.html}
        self._slots_of_stamps.append(own_slots)
        self._slots.update(own_slots)
        return commands

    def add_picture(self, commands: bytes, description: str, slot: str, top: float) -> bytes:
        """As `add`, for commands that have no marks of their own."""
        picture = Tag("Figure", [Mark(self._index, 0)], description)
        return self.add(b"\n".join([START_OF_MARK % 0, commands, b"EMC"]), picture, slot, top)

    def add_field(self, label: str, stamp: int, slot: str, top: float) -> None:
        """Fields must be added in the order that the page has them. `stamp` is the index of the one with the slot."""
        field = Annotation(self._index, self._field_count)
        self._field_count += 1
        holder = self._slots_of_stamps[stamp].get(slot)
        name_of_slot = holder.html.get("aria-label") if holder else ""
        self._place(Tag("Form", [field], name_of_slot or label), holder, top)

    def _place(self, tag: Tag, slot: Tag | None, top: float) -> None:
        if slot is None:
            self.root.children.append(tag)
            return
        self._tops[tag] = top
        slot.children.append(tag)
        slot.children.sort(key=lambda node: self._tops.get(node, 0))


def _is_stamped(node: Node) -> bool:
    """A stamp is only a drawing, so it leaves its links behind."""
    return not isinstance(node, Annotation)
