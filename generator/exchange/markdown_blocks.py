"""Reads Markdown as blocks."""

import re

from markdown_it.tree import SyntaxTreeNode

from generator.errors import Source, Where
from generator.exchange import markup
from generator.exchange.blocks import Block, Cells, Heading, Item, Text, TextLine, list_of, paragraph
from generator.exchange.dialects import plain_markdown
from generator.exchange.grids import GridRow
from generator.exchange.html_blocks import html_blocks

_BLOCK_ID = re.compile(r"\^(?P<id>[\w-]+)")
_QUOTE_MARKS = re.compile(r"^\s*(?:>\s*)*")
_BORDER = re.compile(r"\+[-=:+ ]+\+")  # between the rows of a table that is drawn: "+---+---+"
_HTML_WITH_ROWS = re.compile(r"<(table|ol|ul)\b", re.IGNORECASE)


def markdown_blocks(source: Source) -> list[Block]:
    text = plain_markdown(source.text)
    return _Reader(source, text).blocks_in(markup.parse_markdown(text))


class _Reader:
    """Line indexes count from 0, as the Markdown parser's do."""

    def __init__(self, source: Source, text: str) -> None:
        self.source = source
        self.lines = [_QUOTE_MARKS.sub("", line).rstrip() for line in text.split("\n")]

    def _where(self, index: int) -> Where:
        return Where(self.source, index + 1, 1)

    def blocks_in(self, parent: SyntaxTreeNode) -> list[Block]:
        blocks: list[Block] = []
        for node in parent.children:
            for block in self._blocks_of(node):
                block_id = _BLOCK_ID.fullmatch(block.words) if isinstance(block, Text) else None
                if not block_id:
                    blocks.append(block)
                elif blocks and isinstance(blocks[-1], Cells):
                    blocks[-1].block_id = block_id["id"]
        return blocks

    def _blocks_of(self, node: SyntaxTreeNode) -> list[Block]:
        start, stop = node.map or (0, 0)
        if node.type == "blockquote":
            return self.blocks_in(node)
        if node.type in ("bullet_list", "ordered_list"):
            return list_of(self._items(node))
        if node.type == "html_block" and _HTML_WITH_ROWS.search(node.content):
            return html_blocks(node.content, self.source, start)
        if node.type == "fence":
            start += 1
            stop = start + node.content.count("\n")
        if self._has_pipe_table(start, stop):
            return self._pipe_tables(start, stop)
        if node.type == "heading":
            return [Heading(markup.on_one_line(markup.text_of(node)), self._where(start), node.tag == "h1")]
        if node.type == "html_block":
            return html_blocks(node.content, self.source, start)
        texts = markup.text_of(node).split("\n")
        return paragraph([TextLine(text, self._where(min(index, stop - 1))) for index, text in enumerate(texts, start)])

    def _items(self, node: SyntaxTreeNode) -> list[Item]:
        numbers = [int(item.info) if node.type == "ordered_list" else None for item in node.children]
        first = numbers[0]
        if first is not None and len(set(numbers)) == 1:  # Markdown lets every item be "1."
            numbers = list(range(first, first + len(numbers)))
        items = []
        for number, item in zip(numbers, node.children, strict=True):
            start, _ = item.map or (0, 0)
            items.append(Item(number, self.blocks_in(item), self._where(start)))
        return items

    def _has_pipe_table(self, start: int, stop: int) -> bool:
        lines = self.lines[start:stop]
        has_a_boxed_row = any(line.startswith("|") and line.count("|") > 1 for line in lines)
        return has_a_boxed_row or any(map(markup.is_header_rule, lines[1:]))

    def _text_between(self, start: int, stop: int) -> list[Block]:
        """Words that share a block with a table, because no blank line parts them."""
        return paragraph([TextLine(markup.inline_text(self.lines[n]), self._where(n)) for n in range(start, stop)])

    def _pipe_tables(self, start: int, stop: int) -> list[Block]:
        """The tables in these lines, with any text above and below. The Markdown parser would drop spare cells."""
        with_pipes = [index for index in range(start, stop) if "|" in self.lines[index]]
        first, last = with_pipes[0], with_pipes[-1]
        tables = [Cells([])]
        for index in range(first, last + 1):
            line = self.lines[index]
            rows = tables[-1].rows
            if markup.is_header_rule(line) and rows and not tables[-1].has_header:
                tables[-1].has_header = any(rows[0].cells)
            elif markup.is_header_rule(line) and len(rows) > 1:
                tables.append(Cells([rows.pop()], has_header=True))
            elif line and not markup.is_header_rule(line) and not _BORDER.fullmatch(line):
                # A line with no pipe has run over from the row above, which is what a row with no roll means.
                cells = markup.pipe_cells(line) if "|" in line else ["", markup.inline_text(line)]
                rows.append(GridRow(index + 1, cells, self._where(index)))
        if first > start and _BORDER.fullmatch(self.lines[first - 1]):
            first, last = first - 1, min(last + 1, stop - 1)
        filled: list[Block] = [table for table in tables if table.rows]
        return [*self._text_between(start, first), *filled, *self._text_between(last + 1, stop)]
