"""Fits one character's text into the slots of a frame.

`sheet/fill.html` says what goes in each slot. Text that overflows is tried at each smaller size, which the stylesheet
gives as the classes `size0` to `size3`. If the smallest overflows too, the slot only says "see over",
or shows an ellipsis if it has no room even for that.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from generator.dice import LADDER
from generator.documents.marks import Marks
from generator.documents.sheet.elements import Footnote
from generator.documents.sheet.sizes import Sizes
from generator.drawing.symbols import Symbols
from generator.press.figures import Figure
from generator.press.forms import Field
from generator.press.layout import Box
from generator.press.pieces import Piece, Print, Stamp, Typesetter

_SMALLEST_SIZE = 3
_SEE_OVER, _ELLIPSIS = 4, 5  # the steps after the smallest size
_OVERFLOW_ALLOWED = 0.5
_MOST_GAP = 3  # between paragraphs, where a slot has room to spare
_WRITING_LINE = '<div class="line"></div>'
_WRITING_LINE_HEIGHT = 14.5
_LEAST_ROOM_TO_WRITE = 0.6 * _WRITING_LINE_HEIGHT
_TICK_PREFIX = "tick-"  # of the id of each box that `sheet/parts.html` draws to be ticked


class Frame(NamedTuple):
    """A frame that has been laid out. Its slots are read back from the page, so a changed template can move them."""

    stamps: Sequence[Stamp]
    slots: Mapping[str, Box]
    has_rules: bool
    footnotes: Sequence[Footnote]  # which go wherever the rules do


class FillTools(NamedTuple):
    """What every fill of one run shares."""

    typesetter: Typesetter
    symbols: Symbols
    marks: Marks
    sizes: Sizes
    is_fillable: bool
    see_over: str  # the HTML of the label for text that has moved
    lasting: str  # the label for an Item that never wears


class _Paragraph(NamedTuple):
    html: str
    classes: str
    field_label: str  # empty for text that a form does not let anyone change
    field_size: float
    has_room_to_write: bool


class Fill:
    """The text and dice on one sheet. The template calls the `put` methods, which print nothing themselves."""

    def __init__(self, frame: Frame, tools: FillTools) -> None:
        self.frame = frame
        self._tools = tools
        self._paragraphs: dict[str, list[_Paragraph]] = {}  # by slot
        self._sizes: dict[str, int] = {}  # by slot
        self._centred: set[str] = set()  # slots
        self._pictures: list[Stamp] = []
        self._rings: list[Field] = []

    def put(
        self,
        slot: str,
        classes: str,
        text: str = "",
        field: str = "",
        field_size: float = 9,
        room_to_write: bool = False,
        first_size: int = 0,
        centred: bool = False,
    ) -> str:
        """Adds a paragraph under what the slot holds, unless the frame has no such slot.

        On a fillable sheet, a paragraph with a `field` becomes a form field with that label, and what is typed in it
        is `field_size` points high. Paragraphs with `room_to_write` share the slot's spare height, as ruled lines.
        Text that is `centred` stands midway between the slot's top and bottom.
        """
        if slot in self.frame.slots:
            if self._tools.sizes.is_half:
                classes += " halved"
            paragraph = _Paragraph(str(escape(text)).strip(), classes, field, field_size, room_to_write)
            self._paragraphs.setdefault(slot, []).append(paragraph)
            self._sizes[slot] = first_size
            if centred:
                self._centred.add(slot)
        return ""

    def put_dice(self, slot: str, name: str, rating: str = "", is_lasting: bool = False, path: str = "") -> str:
        """Draws the dice from d12 down, with the rating picked out. On a fillable sheet, each can be ringed."""
        tools, box = self._tools, self.frame.slots[slot]
        note = tools.lasting if is_lasting else ""
        drawing = tools.symbols.rated_track(rating, box.width, box.height, tools.sizes.rating_width, note)
        self._pictures.append(Stamp(Piece(str(tools.marks.picture(drawing, path)), box.width), box.x, box.y, slot=slot))
        if tools.is_fillable:
            for die, square in zip(LADDER, _dice_squares(box, tools.sizes.rating_width), strict=True):
                self._rings.append(
                    Field(f"{slot}-{die}", f"{name} {die}", square, "ring", "yes" if die == rating else "", slot=slot)
                )
        return ""

    def put_mark(self, slot: str, path: str) -> str:
        """Marks something that the frame shows. The frame cannot do so itself, because other sheets share it."""
        box, mark = self.frame.slots.get(slot), self._tools.marks.attribute(path)
        if box and mark:
            piece = Piece(f'<div{mark} style="height:{box.height}pt"></div>', box.width)
            self._pictures.append(Stamp(piece, box.x, box.y, slot=slot))
        return ""

    def put_picture(self, slot: str, draw: Callable[[float], Piece | Figure]) -> None:
        """`draw` is given the slot's width, if the frame has that slot."""
        if box := self.frame.slots.get(slot):
            self._pictures.append(Stamp(draw(box.width), box.x, box.y, slot=slot))

    @property
    def moved_slots(self) -> list[str]:
        """Those whose text fits at no size, and so goes on a further page."""
        return [slot for slot, size in self._sizes.items() if size > _SMALLEST_SIZE]

    def pieces(self) -> Iterator[Piece]:
        """All the text at its present sizes, which must be typeset before `shrink` or `to_print` is called."""
        for slot in self._paragraphs:
            yield from (piece for _, piece in self._pieces_in(slot) if piece)

    def shrink(self) -> bool:
        """Takes each slot that overflows down a size. Returns whether any did."""
        overflowing = [
            slot
            for slot, size in self._sizes.items()
            if size < _ELLIPSIS and self._spare_height(slot) < -_OVERFLOW_ALLOWED
        ]
        for slot in overflowing:
            self._sizes[slot] += 1
        return bool(overflowing)

    def to_print(self, sheet_number: int) -> Print:
        """The finished page. The number keeps its form fields apart from those of other sheets in the PDF."""
        stamps = [*self.frame.stamps, *self._pictures]
        fields: list[tuple[Field, Piece | None]] = [(field, None) for field in (*self._rings, *self._crosses())]
        for slot in self._paragraphs:
            slot_stamps, slot_fields = self._stack(slot)
            stamps += slot_stamps
            fields += slot_fields
        named = [(field._replace(name=f"sheet{sheet_number}-{field.name}"), piece) for field, piece in fields]
        return Print(stamps, named)

    def _pieces_in(self, slot: str) -> list[tuple[_Paragraph, Piece | None]]:
        """Each paragraph with its piece. One with no text, which only keeps room to write, has none."""
        paragraphs, size = self._paragraphs[slot], self._sizes[slot]
        if size > _SMALLEST_SIZE:
            html = self._tools.see_over if size == _SEE_OVER else "…"
            paragraphs = [paragraphs[0]._replace(html=html, field_label="", has_room_to_write=False)]
            size = _SMALLEST_SIZE
        width = self.frame.slots[slot].width
        return [
            (each, Piece(f'<div class="{each.classes} size{size}">{each.html}</div>', width) if each.html else None)
            for each in paragraphs
        ]

    def _height_of(self, piece: Piece | None) -> float:
        return self._tools.typesetter.height(piece) if piece else 0

    def _spare_height(self, slot: str) -> float:
        return self.frame.slots[slot].height - sum(self._height_of(piece) for _, piece in self._pieces_in(slot))

    def _stack(self, slot: str) -> tuple[list[Stamp], list[tuple[Field, Piece | None]]]:
        """Places a slot's paragraphs from its top down, each as a stamp or as a form field."""
        box, is_fillable = self.frame.slots[slot], self._tools.is_fillable
        pieces = self._pieces_in(slot)
        spare = max(0, self._spare_height(slot))
        gaps = _gaps_under([paragraph for paragraph, _ in pieces], spare)
        stamps, fields = [], []
        top = box.y + (spare / 2 if slot in self._centred else 0)
        for number, ((paragraph, piece), gap) in enumerate(zip(pieces, gaps, strict=True)):
            height = self._height_of(piece)
            if is_fillable and paragraph.field_label:
                field_height = max(height + gap, paragraph.field_size)
                field_box = box if len(pieces) == 1 else Box(box.x, top, box.width, field_height)
                fields.append((_text_field(f"{slot}-{number}", paragraph, field_box)._replace(slot=slot), piece))
            elif piece:
                stamps.append(Stamp(piece, box.x, top, slot=slot))
            if paragraph.has_room_to_write:
                stamps += _writing_lines(Box(box.x, top + height, box.width, gap), is_fillable)
            top += height + gap
        return stamps, fields

    def _crosses(self) -> Iterator[Field]:
        """A form field for each of the frame's tick boxes."""
        if self._tools.is_fillable:
            for slot, box in self.frame.slots.items():
                if slot.startswith(_TICK_PREFIX):
                    name = slot.removeprefix(_TICK_PREFIX)
                    yield Field(name, name, box, "cross", slot=slot)


def _dice_squares(track: Box, rating_width: float) -> list[Box]:
    """The square round each die of a track."""
    step = (track.width - rating_width) / len(LADDER)
    side = min(step, track.height)
    left = track.x + rating_width + (step - side) / 2
    top = track.y + (track.height - side) / 2
    return [Box(left + n * step, top, side, side) for n in range(len(LADDER))]


def _gaps_under(paragraphs: Sequence[_Paragraph], spare: float) -> list[float]:
    """Spare height goes to the paragraphs that people write under. With none of those, each gets a little."""
    written_under = len([each for each in paragraphs if each.has_room_to_write])
    if written_under:
        return [spare / written_under if each.has_room_to_write else 0 for each in paragraphs]
    return [min(_MOST_GAP, spare / len(paragraphs)) for _ in paragraphs]


def _text_field(name: str, paragraph: _Paragraph, box: Box) -> Field:
    return Field(name, paragraph.field_label, box, "text", Markup(paragraph.html).striptags(), paragraph.field_size)


def _writing_lines(room: Box, is_fillable: bool) -> list[Stamp]:
    """Evenly spaced lines, the last at the bottom. Typed text would not sit on them, so a form has only that one."""
    if not is_fillable and room.height <= _LEAST_ROOM_TO_WRITE:
        return []
    count = 1 if is_fillable else max(1, int(room.height // _WRITING_LINE_HEIGHT))
    line = Piece(_WRITING_LINE, room.width)
    return [Stamp(line, room.x, room.y + room.height * n / count) for n in range(1, count + 1)]
