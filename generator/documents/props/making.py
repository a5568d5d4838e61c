"""Makes one piece of a handout: sets its words from the top down, and then draws the paper round them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from generator.documents.printer import Printer
from generator.documents.props.faces import Face
from generator.documents.props.kinds import HAND, Align, Kind
from generator.documents.props.setting import Block, Span, break_rows, column_widths, justified
from generator.documents.props.words import Line, Run, Words
from generator.drawing.canvas import described
from generator.drawing.geometry import Rect
from generator.drawing.props.pictures import Picture, caption_point
from generator.drawing.props.sheet import BLEED, Places, Sheet, has_solid_bands, mixed
from generator.drawing.props.wear import ADDITIONS, ROOM_AT_THE_FOOT, STAINS, rubber_stamp
from generator.game.text import GameText
from generator.hack.handouts import MACHINES, PRINTER
from generator.seeds import Stream

_HAND_LEADING, _PRINT_LEADING, _HEADING_LEADING = 1.44, 1.2, 1.14  # as shares of the size
_SIZES = {"big": 1.45, "small": 0.84}
_SMALLEST = 9  # points
_SHAPE_OF_A_PIECE = 0.56  # one of several is no taller than it need be
_ADDED_INK_DARKNESS = 0.22  # so that a thin pen still reads when it is printed in grey
_PALE_HEADING = 0.4  # in a theme that saves ink
_GUTTER = 9  # between columns
_STAMP_SIZE, _STAMP_PADDING = 15, 8
_MOST_TILT = {"solid": 0.9, "halftone": 1.3, "engraved": 0.5, "wire": 0}  # in degrees, by the theme's art
_HEIGHT_FOR_FULL_TILT = 330  # anything longer leans less, to stay in its place


class Inset(NamedTuple):
    """A finished picture, such as a site's plan, to stand at the right of the words."""

    svg: Markup
    width: float
    height: float


class Piece(NamedTuple):
    """What goes on one piece of paper. Only the first has the picture, and only the last has the stamp."""

    lines: Sequence[Line]
    is_first: bool = True
    is_last: bool = True


@dataclass(frozen=True)
class Prop:
    """What props/prop.html prints. Its size includes the bleed, and its blocks are placed from the paper's corner."""

    width: float
    height: float
    tilt: float
    under: Markup
    over: Markup
    blocks: Sequence[Block]
    inset: tuple[Rect, Markup] | None
    bleed: float = BLEED

    @property
    def faces(self) -> list[Face]:
        """Those that base.css has not loaded."""
        used = (span.face for block in self.blocks for row in block.rows for span in row.spans)
        return [face for face in dict.fromkeys(used) if face.url]


class Maker:
    """Setting the words is quick, and gives `height`. `prop` then draws it."""

    def __init__(
        self,
        words: Words,
        piece: Piece,
        kind: Kind,
        width: float,
        printer: Printer,
        face: Callable[[str], Face],
        stream: Stream,
        inset: Inset | None = None,
    ) -> None:
        self._words, self._handout, self._kind, self._piece = words, words.handout, kind, piece
        self._printer, self._palette, self._face, self._stream = printer, printer.palette, face, stream
        self._width, self._inset = width - 2 * BLEED, inset
        self._left = kind.margins.left
        self._measure = self._width - kind.margins.left - kind.margins.right - (inset.width + 12 if inset else 0)
        self._is_chalk = self._handout.kind == "chalk"
        self._ink = self._palette.on_solid if self._is_chalk else self._palette.ink
        self._wear = self._handout.wear or (stream.choice(kind.usual_wear),)
        self._blocks: list[Block] = []
        self._y = kind.margins.top
        self._last_hand = ""

        head = self._set_heading()
        self._picture = self._set_picture()
        self._places = Places(head, Rect(self._left, self._y, self._measure, 0), kind.size * _HAND_LEADING)
        self._set_lines()
        self._stamp = self._set_stamp()
        foot = kind.margins.bottom + max(ROOM_AT_THE_FOOT.get(each, 0) for each in self._wear)
        shape = kind.shape if piece.is_first and piece.is_last else min(kind.shape, _SHAPE_OF_A_PIECE)
        least = inset.height + 32 if inset else min(self._width, kind.width) * shape
        self._height = max(self._y + foot, least)
        self.height = self._height + 2 * BLEED
        self.is_as_short_as_can_be = self._height == least

    def _span(self, run: Run, size: float, is_big: bool = False) -> Span:
        kind = self._kind
        printed = ("headline" if kind.print_face == "book" else "display") if is_big else kind.print_face
        # Whoever adds to a paper has another pen.
        is_added = run.hand not in (self._words.hand, *MACHINES) and not self._is_chalk
        face = self._face(printed if run.hand == PRINTER else run.hand)
        return Span(
            run.text,
            face,
            max(size, _SMALLEST / face.scale),
            mixed(self._palette.accent, self._ink, _ADDED_INK_DARKNESS) if is_added else self._ink,
            self._words.crossed_out(run.text) if run.is_crossed_out else "",
        )

    def _fitted(self, text: GameText, face: Face, size: float, colour: str, room: Rect, align: Align) -> Block:
        """Display words, made smaller until none is broken and they take few rows."""
        words = self._printer.wording.plain(text)
        longest = max((face.width(f" {word}", 1) for word in words.split()), default=0) or 1
        size = max(_SMALLEST, min(size, room.w / longest - 0.1, 2.3 * room.w / (face.width(words, 1) or 1)))
        rows = break_rows([Span(words, face, size, colour)], room.w)
        leading = size * _HEADING_LEADING
        return Block(room.x, room.y, room.w, leading, rows, align, source=text)

    def _set_heading(self) -> Rect:
        head, handout, palette = self._kind.head, self._handout, self._palette
        text = handout.heading or (handout.title if head.is_titled else None)
        room = Rect(self._left + head.insets[0], self._y, self._measure - sum(head.insets), head.least)
        if text:
            on_band = palette.paper if has_solid_bands(palette) else palette.ink
            colour = {"ink": self._ink, "accent": palette.accent, "band": on_band}[head.colour]
            colour = mixed(colour, palette.paper, _PALE_HEADING) if palette.line_art else colour
            own = self._span(Run("", self._words.hand), 0, is_big=True).face if head.face == HAND else None
            block = self._fitted(text, own or self._face(head.face), head.size, colour, room, head.align)
            self._blocks.append(block)
            room = room._replace(h=max(head.least, block.height))
        self._y = room.bottom + head.gap
        return room

    def _set_picture(self) -> Rect | None:
        if not (self._handout.picture and self._piece.is_first):
            return None
        box = Rect(self._left, self._y, self._measure, self._measure * self._kind.picture)
        self._y = box.bottom
        for figure in (figure for figure in self._handout.picture if figure.says):
            size = self._kind.size * 0.88
            span = self._span(Run(self._printer.wording.plain(figure.says), self._words.hand), size)
            rows = break_rows([span], box.w * 0.36)
            width = max((row.width for row in rows), default=0)
            x, y = caption_point(figure, box)
            left = max(box.x - 4, min(x - width / 2, box.right + 4 - width))
            turn = 0 if self._words.hand in MACHINES else self._stream.uniform(-4, 3)
            block = Block(
                left, y, width, size * 1.15, rows, "center", 0, turn, figure.says, self._aside(self._words.hand)
            )
            self._blocks.append(block)
            self._y = max(self._y, block.bottom)
        self._y += 6
        return box

    def _aside(self, *hands: str) -> str:
        """What a screen reader is told where the writing changes."""
        changes = dict.fromkeys(hands) if set(hands) != {self._last_hand} else {}
        self._last_hand = hands[-1]
        return ". ".join(map(self._words.written, changes))

    def _set_columns(self) -> list[tuple[float, float]]:
        """Their headings. Gives the left and the width of each."""
        words, size = self._words, self._kind.size
        heads = [[Span(name, self._face("bold"), 7.5, self._palette.accent)] for name in words.columns]
        columns = [[head] for head in heads]
        for line in (line for line in words.lines if len(line.cells) > 1):
            for column, cell in zip(columns, line.cells, strict=False):
                column.append([self._span(run, size) for run in cell])
        gutter = min(_GUTTER, self._measure / len(columns) / 3)
        widths = column_widths(columns, self._measure - gutter * (len(columns) - 1))
        lefts = [self._left + sum(widths[:n]) + gutter * n for n in range(len(widths))]
        self._y += 3
        blocks = [
            Block(left, self._y, width, 10, break_rows(head, width), source=source)
            for left, width, head, source in zip(lefts, widths, heads, self._handout.columns, strict=True)
        ]
        self._blocks += blocks
        self._places.column_heads = Rect(self._left, self._y, self._measure, max(each.height for each in blocks) + 2)
        self._places.column_edges = [left - gutter / 2 for left in lefts[1:]]
        self._y = self._places.column_heads.bottom + self._kind.gap / 2 + 1
        return list(zip(lefts, widths, strict=True))

    def _set_lines(self) -> None:
        kind, places = self._kind, self._places
        columns: list[tuple[float, float]] = []
        lines = [line for line in self._piece.lines if any(line.cells)]
        for n, line in enumerate(lines):
            if n:
                places.breaks.append(self._y + kind.gap / 2)
                self._y += kind.gap
            is_in_columns = len(line.cells) > 1
            if is_in_columns and not columns:
                columns = self._set_columns()
            rooms = columns if is_in_columns else [(self._left, self._measure)]
            blocks = [self._set_cell(line, cell, *room) for cell, room in zip(line.cells, rooms, strict=False) if cell]
            tallest = max(blocks, key=lambda block: block.height)
            if is_in_columns:
                places.in_columns.append((self._y - kind.gap / 2 - 1, tallest.bottom + kind.gap / 2 + 1))
            self._blocks += blocks
            places.baselines += tallest.baselines
            self._y = tallest.bottom
        if self._words.columns and not any(len(line.cells) > 1 for line in self._words.lines):
            self._set_columns()  # a blank table
        places.body = places.body._replace(h=self._y - places.body.y)

    def _set_cell(self, line: Line, runs: list[Run], left: float, width: float) -> Block:
        kind, is_big = self._kind, "big" in line.signs
        size = max(_SMALLEST, kind.size * math.prod(_SIZES.get(sign, 1) for sign in sorted(line.signs)))
        is_written = any(run.hand not in MACHINES for cell in line.cells for run in cell)
        is_all_written = all(run.hand not in MACHINES for run in runs)
        align: Align = "right" if "right" in line.signs else kind.align
        if align == "justify" and (is_big or is_written):
            align = "center"
        indent = kind.indent if align in ("left", "justify") and len(line.cells) == 1 and not is_big else 0
        rows = break_rows([self._span(run, size, is_big) for run in runs], width, indent)
        leading = size * (_HAND_LEADING if is_written or not kind.gap else _PRINT_LEADING)
        # Nobody writes quite level, even on lines, and what is added afterwards is squeezed in askew.
        slant = 0.3 if not kind.gap else 0.6 if runs[0].hand == self._words.hand else 1.3
        turn = self._stream.uniform(-slant, slant / 2) * min(1, 240 / width, 4 / max(1, len(rows))) * is_all_written
        aside = self._aside(*(run.hand for run in runs))
        block = Block(left, self._y, width, leading, rows, align, indent, turn, line.source, aside)
        return justified(block) if align == "justify" else block

    def _set_stamp(self) -> Block | None:
        """At the foot, on the right."""
        if not (self._handout.stamp and self._piece.is_last):
            return None
        room = Rect(0, 0, self._measure * 0.62, 0)
        block = self._fitted(self._handout.stamp, self._face("bold"), _STAMP_SIZE, self._palette.accent, room, "center")
        width, turn = block.widest, self._stream.choice((-8, -6, -4, 5))
        lift = abs(math.sin(math.radians(turn))) * (width / 2 + _STAMP_PADDING) + _STAMP_PADDING / 2
        left = self._left + self._measure - width - _STAMP_PADDING - self._stream.uniform(2, 12)
        block = replace(block, x=left, y=self._y + lift + 4, width=width, turn=turn)
        self._blocks.append(block)
        self._y = block.bottom + lift
        return block

    def _draw_columns(self, sheet: Sheet) -> None:
        places = self._places
        if heads := places.column_heads:
            rules = sheet.pen(self._ink if self._is_chalk else self._palette.accent, 0.6)
            rules.line((heads.x - 5, heads.bottom), (heads.right + 5, heads.bottom))
            for top, bottom in [(heads.y - 2, heads.bottom), *places.in_columns]:
                for x in places.column_edges:
                    rules.line((x, top), (x, bottom))

    def prop(self) -> Prop:
        sheet = Sheet(self._width, self._height, self._places, self._palette, self._stream)
        sheet.stains = [stain for name, stain in STAINS.items() if name in self._wear]
        self._kind.draw(sheet)
        self._draw_columns(sheet)
        for name, draw in ADDITIONS.items():
            if name in self._wear:
                draw(sheet)
        if self._picture:
            drawings = self._printer.hack.drawings
            is_freehand, is_crayon = self._words.hand not in MACHINES, self._handout.kind == "drawing"
            picture = Picture(sheet, self._picture, self._ink, is_freehand, is_crayon)
            for figure in self._handout.picture:
                picture.draw(figure, drawings.get("emblems", figure.draw) or drawings.get("places", figure.draw))
        if stamp := self._stamp:
            frame = Rect.around(
                Rect(stamp.x, stamp.y, stamp.width, stamp.height).centre, stamp.width + 16, stamp.height + 9
            )
            rubber_stamp(sheet, frame, stamp.turn)
        inset = None
        if self._inset:
            svg, width, height = self._inset
            inset = (
                Rect(self._width - self._kind.margins.right - width, (self._height - height) / 2, width, height),
                svg,
            )
        most = _MOST_TILT[self._palette.art] * min(1, _HEIGHT_FOR_FULL_TILT / max(self._width, self._height))
        tilt = self._stream.choice((-1, 1)) * self._stream.uniform(0.4, 1) * most
        under = described(sheet.under.svg(), self._words.looks)
        return Prop(self._width + 2 * BLEED, self.height, tilt, under, sheet.over.svg(), self._blocks, inset)
