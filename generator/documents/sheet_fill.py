"""One character's own text, fitted into the slots of a frame."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from markupsafe import Markup

from generator.documents.character import Shape
from generator.game.records import Bond, Character, Item
from generator.press.forms import Field
from generator.press.layout import Box
from generator.press.pieces import Piece, Print, Stamp

OVER = 4  # after this many sizes, a slot's text moves to a further page
_LINE = 14.5  # between lines to write on
_MOST_GAP = 3  # between pieces, where a slot has room to spare
_RULE = '<div class="line"></div>'
Height = Callable[[Piece], float]


class Frame(NamedTuple):
    """All that is the same for every character of one shape. Its elements with an id are the slots."""

    stamps: list[Stamp]
    slots: dict[str, Box]
    has_rules: bool


class Entry(NamedTuple):
    html: str
    kind: str
    field: str  # what a form calls it; empty for fixed text
    is_open: bool  # room to write follows it
    type_size: float


class Fill:
    def __init__(
        self, character: Character, shape: Shape, frame: Frame, slot_kinds: list[str], bonds: list[tuple[str, Bond]]
    ) -> None:
        self.character, self.shape, self.frame, self.bonds = character, shape, frame, bonds
        self.items: dict[str, Item] = {}  # by slot
        self.more_items: list[Item] = []
        for item in character.items:
            group = slot_kinds.index(item.slot) if item.slot in slot_kinds else 0
            rows = (f"item-{group}-{row}" for row in range(shape.slots[group].size if slot_kinds else 0))
            if slot := next((row for row in rows if row not in self.items), None):
                self.items[slot] = item
            else:
                self.more_items.append(item)
        self._entries: dict[str, list[Entry]] = {}
        self._sizes: dict[str, int] = {}
        self._stamps: list[Stamp] = []
        self._ticks: list[Field] = []

    def put(
        self, slot: str, kind: str, html: str = "", field: str = "", open: bool = False, size: int = 0, type: float = 9
    ) -> str:
        """For templates: adds a piece of text under what the slot holds. `size` is the first one to try."""
        if slot in self.frame.slots:
            self._entries.setdefault(slot, []).append(Entry(Markup.escape(html).strip(), kind, field, open, type))
            self._sizes[slot] = size
        return ""

    def stamp(self, slot: str, html: str) -> str:
        """For templates: adds a drawing, which is never shrunk."""
        box = self.frame.slots[slot]
        self._stamps.append(Stamp(Piece(str(Markup.escape(html)), box.width), box.x, box.y))
        return ""

    def tick(self, name: str, label: str, box: Box, kind: Literal["cross", "ring"], is_ticked: bool = False) -> str:
        """For templates: adds a tick box to a form."""
        self._ticks.append(Field(name, label, Box(*box), kind, "yes" * is_ticked))
        return ""

    @property
    def moved(self) -> list[str]:
        return [slot for slot, size in self._sizes.items() if size >= OVER]

    def _set(self, slot: str, see_over: str = "") -> list[tuple[Entry, Piece | None]]:
        entries, size = self._entries[slot], self._sizes[slot]
        if size >= OVER:
            entries, size = [entries[0]._replace(html=see_over, field="", is_open=False)], OVER - 1
        width = self.frame.slots[slot].width
        return [
            (each, Piece(f'<div class="{each.kind} size{size}">{each.html}</div>', width) if each.html else None)
            for each in entries
        ]

    def pieces(self, see_over: str) -> Iterator[Piece]:
        return (piece for slot in self._entries for _, piece in self._set(slot, see_over) if piece)

    def _spare(self, slot: str, height: Height, see_over: str = "") -> float:
        return self.frame.slots[slot].height - sum(height(piece) for _, piece in self._set(slot, see_over) if piece)

    def shrink(self, height: Height) -> bool:
        """Takes each slot that overflows down a size. Returns whether any did."""
        full = [slot for slot, size in self._sizes.items() if size < OVER and self._spare(slot, height) < -0.5]
        self._sizes |= {slot: self._sizes[slot] + 1 for slot in full}
        return bool(full)

    def printed(self, height: Height, see_over: str, form: str) -> Print:
        """With `form`, the prefix for its fields' names, values become fields."""
        stamps = [*self.frame.stamps, *self._stamps]
        fields: list[tuple[Field, Piece | None]] = [(each, None) for each in self._ticks]
        for slot in self._entries:
            (x, y, width, full), entries = self.frame.slots[slot], self._set(slot, see_over)
            spare, opens = max(0, self._spare(slot, height, see_over)), sum(each.is_open for each, _ in entries)
            for n, (entry, piece) in enumerate(entries):
                own = height(piece) if piece else 0
                room = spare / opens * entry.is_open if opens else min(_MOST_GAP, spare / len(entries))
                if form and entry.field:
                    box = Box(x, y, width, full if len(entries) == 1 else max(own + room, entry.type_size))
                    value = Markup(entry.html).striptags()
                    fields.append((Field(f"{slot}-{n}", entry.field, box, "text", value, entry.type_size), piece))
                elif piece:
                    stamps.append(Stamp(piece, x, y))
                if entry.is_open and (form or room > _LINE * 0.6):
                    lines = 1 if form else max(1, int(room // _LINE))
                    stamps += [Stamp(Piece(_RULE, width), x, y + own + room * (k + 1) / lines) for k in range(lines)]
                y += own + room
        return Print(stamps, [(each._replace(name=f"{form}-{each.name}"), piece) for each, piece in fields])
