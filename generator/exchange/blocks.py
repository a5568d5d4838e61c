"""A page as a run of headings, text and grids, whether it was written in Markdown or in HTML."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.errors import Where
from generator.exchange.grids import GridRow


class TextLine(NamedTuple):
    text: str  # without markup. An item of a numbered list starts with its number
    where: Where
    is_nested: bool = False  # in a list inside an item, and so part of that item whatever it starts with


@dataclass
class Heading:
    text: str
    where: Where
    is_page_title: bool = False


@dataclass
class Text:
    """A paragraph or a list. It has at least one line."""

    lines: list[TextLine]
    items: list[str]  # the whole of each item, if it is a list
    kind: Literal["paragraph", "bullets", "numbers"] = "paragraph"

    @property
    def words(self) -> str:
        return " ".join(line.text for line in self.lines)


@dataclass
class Cells:
    """A table of any kind. It has at least one row."""

    rows: list[GridRow]
    has_header: bool = False
    block_id: str = ""  # by which Obsidian's dice rollers refer to it


Block = Heading | Text | Cells


class Item(NamedTuple):
    """One item of a list."""

    number: int | None  # None for a bullet
    blocks: list[Block]
    where: Where


def paragraph(lines: list[TextLine]) -> list[Block]:
    """The paragraph that the lines make, or nothing if they are all blank."""
    filled = [line._replace(text=line.text.strip()) for line in lines if line.text.strip()]
    return [Text(filled, [])] if filled else []


def list_of(items: list[Item]) -> list[Block]:
    """A list as one block. Bullets that only hold other lists or tables, as an outline's do, give way to those."""
    if not items:
        return []
    is_numbered = items[0].number is not None
    inner = [block for item in items for block in item.blocks]
    holds_a_grid = any(isinstance(block, Cells) for block in inner)
    holds_numbers = any(isinstance(block, Text) and block.kind == "numbers" for block in inner)
    starts_with_a_digit = _lines_of(items[0])[0].text[:1].isdecimal()
    if not is_numbered and not starts_with_a_digit and (holds_a_grid or holds_numbers):
        return inner
    lines_by_item = [_lines_of(item) for item in items]
    lines = [line for item_lines in lines_by_item for line in item_lines if line.text]
    texts = [" ".join(line.text for line in item_lines) for item_lines in lines_by_item]
    grids: list[Block] = [block for block in inner if isinstance(block, Cells)]
    return [Text(lines, texts, "numbers" if is_numbered else "bullets"), *grids] if lines else grids


def _lines_of(item: Item) -> list[TextLine]:
    """An item's lines, of which there is at least one, with its number at the start of the first."""
    lines = []
    for n, block in enumerate(item.blocks):
        if isinstance(block, Heading):
            lines.append(TextLine(block.text, block.where, is_nested=n > 0))
        elif isinstance(block, Text):
            lines += [line._replace(is_nested=n > 0) for line in block.lines]
    first, *rest = lines or [TextLine("", item.where)]
    text = first.text if item.number is None else f"{item.number}. {first.text}"
    return [TextLine(text, item.where), *rest]
