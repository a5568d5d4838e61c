"""Reads the rolling tables in Markdown: pipe tables, HTML tables, lists, and lines that start with a roll."""

import re

from markdown_it.tree import SyntaxTreeNode

from generator.errors import Report, Source, Where
from generator.exchange import markup
from generator.exchange.drafts import DraftRow, DraftTable, Surroundings
from generator.exchange.from_grid import tables_in_grid
from generator.exchange.from_list import numbered_lists
from generator.exchange.grids import GridRow
from generator.exchange.titles import dice_in, first_die_in, without_dice

_USUAL_ROW_COUNTS = (6, 8, 10, 12, 20, 36, 100)
_PROSE_LENGTH = 70  # a list whose items average this many letters is more likely steps than results
_LONGEST_CAPTION = 59
# Settings between two lines of "---" at the very top of a file.
_FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.*?\n---(?=\r?\n)", re.DOTALL)
# The "Table 3.1: " of "Table 3.1: Arms".
_TABLE_NUMBER = re.compile(r"^table\b[\s\d.:–—-]*", re.IGNORECASE)


def tables_in_markdown(source: Source, takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables in a Markdown file. With `takes_all`, lists and grids that have no rolls count too."""
    # Front matter would read as a heading. Its lines are kept, empty, so that the rest keep their numbers.
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), source.text)
    reader = _MarkdownReader(source, takes_all, report)
    for node in markup.parse_markdown(text).children:
        reader.read(node)
    if not reader.tables:
        return reader.doubtful_lists
    for table in reader.doubtful_lists:
        cause = f"skipped a numbered list under “{table.title}”: no die is named for it (--all takes it anyway)"
        report.warn(cause, at=table.where)
    return reader.tables


def _caption_in(paragraph: str) -> str:
    """The title that a paragraph gives to the table below it, or "" if it reads as a sentence."""
    is_sentence = paragraph.endswith((".", "!", "?")) or paragraph.lower().startswith("roll")
    if is_sentence or len(paragraph) > _LONGEST_CAPTION:
        return ""
    return _TABLE_NUMBER.sub("", paragraph)


def _has_sides(die: str, sides: int) -> bool:
    """Whether `die` is a single die of this many sides, as "d6" and "1D6" are for 6."""
    return die.lower().removeprefix("1") == f"d{sides}"


def _item_texts(list_node: SyntaxTreeNode) -> list[str]:
    return [markup.on_one_line(markup.text_of(item)) for item in list_node.children]


class _MarkdownReader:
    """Goes down a file block by block, and remembers the heading and the paragraph that may name the next table.

    Line indexes count from 0, as the Markdown parser's do.
    """

    def __init__(self, source: Source, takes_all: bool, report: Report) -> None:
        self.source = source
        self.takes_all = takes_all
        self.report = report
        self.lines = re.split(r"\r\n|\r|\n", source.text)
        self.heading = ""
        self.heading_names_next_table = False
        self.paragraph_above = ""
        self.tables: list[DraftTable] = []
        self.doubtful_lists: list[DraftTable] = []  # numbered, but with no sign of being rolled on

    def read(self, node: SyntaxTreeNode) -> None:
        """Takes in one block, and adds any tables in it to `tables`."""
        if node.type == "heading":
            self.heading = markup.on_one_line(markup.text_of(node))
            # The page's own title names a table only when nothing else does.
            self.heading_names_next_table = node.tag != "h1"
            self.paragraph_above = ""
        elif node.type == "blockquote":
            for child in node.children:
                self.read(child)
        else:
            for table in self._tables_in(node):
                table.title = table.title or self.heading
                self.tables.append(table)
                self.heading_names_next_table = False
                self.paragraph_above = ""

    def _tables_in(self, node: SyntaxTreeNode) -> list[DraftTable]:
        start, stop = node.map or (0, 0)
        if node.type == "html_block" and "<table" in node.content.lower():
            return self._html_table(node, start)
        for index, line in enumerate(self.lines[start + 1 : stop], start + 1):
            if markup.is_header_rule(line):
                return self._pipe_table(start, index, stop)
        if node.type == "bullet_list":
            return self._bullet_list(node, start)
        if node.type == "ordered_list":
            return self._ordered_list(node, start)
        if node.type in ("paragraph", "fence", "code_block"):
            text = markup.text_of(node)
            tables = numbered_lists(text.splitlines(), self.source, start + 1, self._surroundings(start), self.report)
            self.paragraph_above = markup.on_one_line(text)
            return tables
        return []

    def _where(self, index: int) -> Where:
        return Where(self.source, index + 1, 1)

    def _surroundings(self, index: int) -> Surroundings:
        caption = _caption_in(self.paragraph_above)
        heading = self.heading if self.heading_names_next_table else ""
        return Surroundings(
            title=caption if without_dice(caption) else heading,
            where=self._where(index),
            die=first_die_in(caption) or first_die_in(self.heading),
            nearby_dice=tuple(dice_in(self.paragraph_above)),
            takes_unnumbered=self.takes_all,
        )

    def _read_grid(self, rows: list[GridRow], index: int, has_header: bool) -> list[DraftTable]:
        surroundings = self._surroundings(index)
        tables = tables_in_grid(rows, surroundings, self.report, has_header)
        if not tables:
            title = surroundings.title or self.heading
            skipped = f"“{title}”" if title else "a table"
            cause = f"skipped {skipped}: it has no column of rolls (--all takes it anyway)"
            self.report.warn(cause, at=surroundings.where)
        return tables

    def _html_table(self, node: SyntaxTreeNode, start: int) -> list[DraftTable]:
        rows = [GridRow(start, cells, self._where(start)) for cells in markup.html_table_cells(node.content)]
        return self._read_grid(rows, start, has_header=False)

    def _pipe_table(self, start: int, rule: int, stop: int) -> list[DraftTable]:
        """The table in the block from line `start` to `stop`, whose header is underlined by line `rule`."""
        header = rule - 1
        # A caption with no blank line after it is part of the same block.
        caption = markup.inline_text(" ".join(self.lines[start:header]))
        self.paragraph_above = caption or self.paragraph_above
        rows = [
            GridRow(index + 1, markup.pipe_cells(self.lines[index]), self._where(index))
            for index in range(header, stop)
            if index != rule and "|" in self.lines[index]
        ]
        return self._read_grid(rows, header, has_header=any(rows[0].cells))

    def _bullet_list(self, node: SyntaxTreeNode, start: int) -> list[DraftTable]:
        """Bullets are a table if they start with rolls, or if there is one for each side of the die named above."""
        around = self._surroundings(start)
        texts = _item_texts(node)
        if tables := numbered_lists(texts, self.source, start + 1, around, self.report):
            return tables
        rows = [DraftRow(text) for text in texts if text]
        if rows and (self.takes_all or _has_sides(around.die, len(rows))):
            return [DraftTable(around.title, rows, around.where, around.die)]
        return []

    def _ordered_list(self, node: SyntaxTreeNode, start: int) -> list[DraftTable]:
        """A numbered list is a table if a die is named for it, or if it has a die's number of short items."""
        around = self._surroundings(start)
        texts = _item_texts(node)
        numbers = [int(item.info or 0) for item in node.children]
        if len(set(numbers)) == 1:  # Markdown lets every item be "1."
            numbers = list(range(1, len(texts) + 1))
        rows = [DraftRow(text, [(number, number)]) for number, text in zip(numbers, texts, strict=True) if text]
        if not rows:
            return []
        table = DraftTable(around.title or self.heading, rows, around.where, around.die, around.nearby_dice)
        # A d8 fits a list that ends at 8, and 2d6 one that starts at 2.
        fits_a_nearby_die = any(
            _has_sides(die, numbers[-1]) or die.startswith(f"{numbers[0]}d") for die in around.nearby_dice
        )
        has_short_items = sum(map(len, texts)) < _PROSE_LENGTH * len(rows)
        if self.takes_all or around.die or fits_a_nearby_die or (len(rows) in _USUAL_ROW_COUNTS and has_short_items):
            return [table]
        self.doubtful_lists.append(table)
        return []
