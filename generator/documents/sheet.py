"""Character sheets, made as a print shop does variable data: a frame for each shape of character, and a fill."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.documents.character import Shape, shape_of, sided_bonds
from generator.documents.printer import Printer
from generator.documents.sheet_fill import Fill, Frame
from generator.documents.workers import run_all
from generator.game.records import Character
from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from generator.press.pdfs import joined
from generator.press.pieces import Piece, Print, Stamp, Typesetter

CHUNK = 500  # even, so that no leaf of half sheets is split
_STYLE = "sheet/sheet.css"
_MOST_RULES = 0.3  # of the sheet's height


class SheetStyle(NamedTuple):
    half: bool = False
    fillable: bool = False


class Sheets:
    def __init__(self, printer: Printer, style: SheetStyle, size: tuple[float, float] | None = None) -> None:
        self.printer, self.press, self.style = printer, printer.press, style
        width, height = self.press.width, self.press.height
        self.width, self.height = size or ((height / 2, width) if style.half else (width, height))
        self._is_kept = size is not None  # a zine is built again and again, with the same characters
        self._further_size = size or (width, height)
        self.typesetter = Typesetter(self.press, _STYLE, "the sheets")
        self._frames: dict[Shape, Frame] = {}

    def _render(self, template: str, **context: Any) -> str:
        size = {"width": self.width, "height": self.height, "half": self.style.half}
        return self.press.templates.render(template, fillable=self.style.fillable, **size, **context)

    def _frame(self, shape: Shape) -> Frame:
        if shape not in self._frames:
            rules = Piece(self._render("sheet/rules.html"), self.width - (40 if self.style.half else 60))
            self.typesetter.set([rules], keep=True)
            height = self.typesetter.height(rules)
            has_rules = height < self.height * _MOST_RULES
            html = self._render("sheet/frame.html", shape=shape, rules_height=height * has_rules)
            # Two shapes may draw the same frame, and each needs its slots.
            piece = Piece(f"{html}<!-- {len(self._frames)} -->", self.width)
            slots = self.typesetter.set([piece], keep=True)
            stamps = [Stamp(piece), *([Stamp(rules, *slots.pop("rules")[:2])] if has_rules else [])]
            self._frames[shape] = Frame(stamps, slots, has_rules)
        return self._frames[shape]

    def _fill(self, character: Character) -> Fill:
        shape = shape_of(character, self.printer, self.style.fillable)
        bonds = sided_bonds(character, self.printer.game.characters)
        fill = Fill(character, shape, self._frame(shape), list(self.printer.hack.settings.slots), bonds)
        self._render("sheet/fill.html", fill=fill, put=fill.put, stamp=fill.stamp, tick=fill.tick)
        return fill

    def _playbook_tables(self, character: Character) -> list[tuple[str, str, list[tuple[str, str]]]]:
        """A player who fills in a playbook rolls on its tables."""
        hack, wording = self.printer.hack, Wording(self.printer.hack, unrolled=True)
        options = {} if character.name else hack.chosen(character.picks)
        tables = [
            hack.table(hack.option_table(name, each)) for name, option in options.items() for each in option.tables
        ]
        return [(wording.table_title(each), way_to_roll(each, wording), printed_rows(each, wording)) for each in tables]

    def _further_pages(self, fill: Fill) -> list[Print]:
        tables = self._playbook_tables(fill.character)
        if fill.moved or fill.more_items:
            cause = f"the sheet for {fill.character.name or 'a blank character'} continues on a further page"
            self.printer.report.warn(cause, "shorten its text, or carry less, to keep it to one page")
        elif fill.frame.has_rules and not tables:
            return []
        width, height = self._further_size
        context = {"fill": fill, "tables": tables, "width": width, "height": height, "half": width < 500}
        document = self.press.lay_out(self.press.templates.render("sheet/more.html", **context), _STYLE, "the sheets")
        return [Print(page=page, document=document) for page in document.pages]

    def prints(self, characters: Sequence[Character], first: int = 1) -> list[list[Print]]:
        """Each character's sheet, then its further pages. `first` numbers the first one's form fields."""
        fills = unfitted = [self._fill(character) for character in characters]
        see_over = self.printer.wording.html(self.printer.hack.settings.labels["see_over"])
        while unfitted:
            self.typesetter.set((piece for fill in unfitted for piece in fill.pieces(see_over)), keep=self._is_kept)
            unfitted = [fill for fill in unfitted if fill.shrink(self.typesetter.height)]
        return [
            [
                fill.printed(self.typesetter.height, see_over, f"sheet{n}" * self.style.fillable),
                *self._further_pages(fill),
            ]
            for n, fill in enumerate(fills, first)
        ]

    def _paired(self, sheets: list[list[Print]]) -> list[list[Print]]:
        """Two half sheets to a leaf, either side of a line to cut along."""
        cut, leaves = Stamp(Piece(self._render("sheet/cut.html"), 1), self.width - 0.25), []
        for (left, *more), (right, *others) in zip(sheets[::2], [*sheets[1::2], [Print()]], strict=False):
            stamps = [*left.stamps, cut, *(each._replace(x=each.x + self.width) for each in right.stamps)]
            moved = [(f._replace(box=f.box._replace(x=f.box.x + self.width)), piece) for f, piece in right.fields]
            leaves.append([Print(stamps, [*left.fields, *moved]), *more, *others])
        return leaves

    def pdf(self, characters: Sequence[Character], first: int = 1) -> tuple[bytes, list[str]]:
        """A PDF, and a bookmark for each of its pages: a name where a sheet starts, and otherwise nothing."""
        title = self.printer.wording.label("sheets_title", game=self.printer.hack.settings.name)
        sheets = self.prints(characters, first)
        names = [each.name or ", ".join(each.picks.values()) or title for each in characters]
        if self.style.half:
            sheets, names = self._paired(sheets), [", ".join(names[n : n + 2]) for n in range(0, len(names), 2)]
        size = (self.width * (1 + self.style.half), self.height)
        data = self.typesetter.write([page for sheet in sheets for page in sheet], title, size)
        return data, [name * (n == 0) for name, sheet in zip(names, sheets, strict=True) for n in range(len(sheet))]


def _print_chunk(printer: Printer, start: int, style: SheetStyle) -> tuple[bytes, list[str]]:
    return Sheets(printer, style).pdf(printer.game.characters[start : start + CHUNK], start + 1)


def print_sheets(printer: Printer, style: SheetStyle = SheetStyle()) -> bytes:  # noqa: B008 (it is a tuple)
    starts = range(0, len(printer.game.characters), CHUNK)
    chunks = run_all(printer, [partial(_print_chunk, start=start, style=style) for start in starts])
    return joined((data for data, _ in chunks), [name for _, names in chunks for name in names])
