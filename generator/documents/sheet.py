"""Character sheets, made as a print shop does variable data.

A frame is laid out once for each shape of character, and its elements with an id are the slots. Each character's
text is a fill, laid out into those slots and printed over the frame. Dice tracks are stamps, one for each rating.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from generator.documents.character import Shape, blank_character, shape_of, sided_bonds
from generator.documents.printer import Printer
from generator.documents.workers import run_all
from generator.press.layout import Box, Document, Page, boxes
from generator.press.stamping import Print, Stamp, joined, stamped
from generator.records import Character, Item

CHUNK = 50
OVER = 3  # after this many tries at a smaller size, a slot's text moves to a further page
_STYLE = "sheet/sheet.css"
_MOST_RULES = 0.3  # of the page's height
_NAME_LETTERS = (21, 34)  # the longest names for the two largest sizes


@dataclass
class _Frame:
    page: Page
    slots: dict[str, Box]
    has_rules: bool


@dataclass
class _Fill:
    character: Character
    shape: Shape
    frame: _Frame
    items: dict[str, Item]  # by slot
    more_items: list[Item]
    bonds: list[Any]
    sizes: dict[str, int] = field(default_factory=dict)
    page: Page = None

    @property
    def moved(self) -> list[str]:
        return [slot for slot, size in self.sizes.items() if size >= OVER]

    @property
    def ratings(self) -> Iterator[tuple[Box, str]]:
        dice = self.character.skills | self.character.dice
        for n, line in enumerate(self.shape.skills):
            yield self.frame.slots[f"skill-{n}"], dice[line.name]
        for name, box in self.frame.slots.items():
            if name.startswith("dice-"):
                item = self.items.get(name.removeprefix("dice-"))
                yield box, item.die if item else ""


class _Sheets:
    def __init__(self, printer: Printer) -> None:
        self.printer, self.press = printer, printer.press
        self.frames: dict[Shape, _Frame] = {}
        self.tracks: dict[tuple[float, float, str], Page] = {}
        self.rules = self.lay_out("sheet/rules.html")

    def lay_out(self, template: str, **context: Any) -> Document:
        html = self.press.templates.render(template, width=self.press.width, height=self.press.height, **context)
        return self.press.lay_out(html, _STYLE, "the sheets")

    def frame(self, shape: Shape) -> _Frame:
        if shape not in self.frames:
            height = boxes(self.rules.pages[0])["rules"].height
            has_rules = height < self.press.height * _MOST_RULES and len(self.rules.pages) == 1
            page = self.lay_out("sheet/frame.html", shape=shape, rules_height=height if has_rules else 0).pages[0]
            self.frames[shape] = _Frame(page, boxes(page), has_rules)
        return self.frames[shape]

    def fill(self, character: Character) -> _Fill:
        shape = shape_of(character, self.printer)
        kinds = list(self.printer.hack.settings.slots)
        items, more = {}, []
        for item in character.items:
            group = kinds.index(item.slot) if item.slot in kinds else 0
            rows = (f"item-{group}-{row}" for row in range(shape.slots[group].size if kinds else 0))
            if slot := next((row for row in rows if row not in items), None):
                items[slot] = item
            else:
                more.append(item)
        fill = _Fill(
            character, shape, self.frame(shape), items, more, sided_bonds(character, self.printer.game.characters)
        )
        fill.sizes["name"] = sum(len(character.name) > most for most in _NAME_LETTERS)
        return fill

    def fit(self, fills: list[_Fill]) -> None:
        """Lays out the fills, and again with smaller text for those that overflow a slot."""
        while fills:
            pages, again = self.lay_out("sheet/fill.html", fills=fills, over=OVER).pages, []
            for n, (fill, page) in enumerate(zip(fills, pages, strict=True)):
                fill.page, found = page, boxes(page)
                full = [
                    slot
                    for slot, box in fill.frame.slots.items()
                    if (text := found.get(f"{slot}.{n}")) and text.height > box.height + 0.5 and slot not in fill.moved
                ]
                fill.sizes |= {slot: fill.sizes.get(slot, 0) + 1 for slot in full}
                again += [fill] * bool(full)
            fills = again

    def track(self, box: Box, rating: str) -> Page:
        key = (round(box.width, 1), round(box.height, 1), rating)
        if key not in self.tracks:
            self.tracks[key] = self.lay_out("sheet/track.html", box=box, rating=rating).pages[0]
        return self.tracks[key]

    def further_pages(self, fill: _Fill) -> list[Page]:
        if not (fill.moved or fill.more_items or not fill.frame.has_rules):
            return []
        if fill.moved or fill.more_items:
            cause = f"the sheet for {fill.character.name} does not fit, and continues on a further page"
            self.printer.report.warn(cause, "shorten its text, or carry less, to keep it to one page")
        return list(self.lay_out("sheet/more.html", fill=fill).pages)

    def chunk(self, characters: Sequence[Character], title: str) -> tuple[bytes, list[str]]:
        """A PDF, and a bookmark for each of its pages."""
        fills = [self.fill(character) for character in characters]
        self.fit(fills)
        numbers: dict[Page, int] = {}

        def number(page: Page) -> int:
            return numbers.setdefault(page, len(numbers))

        prints = []
        for fill in fills:
            stamps = [Stamp(number(fill.frame.page))]
            stamps += [Stamp(number(self.track(box, rating)), box.x, box.y) for box, rating in fill.ratings]
            prints.append(Print(number(fill.page), stamps, fill.character.name or title))
            prints += [Print(number(page)) for page in self.further_pages(fill)]
        data = self.press.write([self.rules], title, list(numbers))
        return stamped(data, prints), [each.bookmark for each in prints]


@lru_cache(maxsize=1)
def _sheets_for(printer: Printer) -> _Sheets:
    """A process keeps its frames from one chunk to the next."""
    return _Sheets(printer)


def _print_chunk(printer: Printer, characters: Sequence[Character]) -> tuple[bytes, list[str]]:
    return _sheets_for(printer).chunk(
        characters, printer.wording.label("sheets_title", game=printer.hack.settings.name)
    )


def print_sheets(printer: Printer, blanks: int = 0) -> bytes:
    """A sheet for each character, or so many blank ones."""
    characters = [blank_character(printer.hack)] * blanks or printer.game.characters
    tasks = [partial(_print_chunk, characters=characters[n : n + CHUNK]) for n in range(0, len(characters), CHUNK)]
    chunks = run_all(printer, tasks)
    return joined((data for data, _ in chunks), [name for _, names in chunks for name in names])
