"""Takes the plain words, and the cells of tables, out of Markdown and the HTML in it."""

import html
import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_PARSER = MarkdownIt("commonmark")
# A tag that only styles text, or a comment. Anything else in angle brackets, such as "<name>", is part of the words.
_STYLING_TAG = re.compile(r"</?(b|i|u|a|p|em|strong|span|sup|sub|br)\b[^>]*>|<!--.*-->", re.IGNORECASE | re.DOTALL)
# The line under a pipe table's header: "|---|:-:|".
_HEADER_RULE = re.compile(r"\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
# One piece of a table's line: an escape such as "\|", a bare pipe, a run of other text, or a last backslash.
_ROW_PIECE = re.compile(r"\\.|\||[^\\|]+|\\")
_HTML_ROW_START = re.compile(r"<tr\b", re.IGNORECASE)
# What is inside a <td> or a <th>.
_HTML_CELL = re.compile(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", re.IGNORECASE | re.DOTALL)
_HTML_TAG = re.compile(r"<[^>]*>")


def parse_markdown(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parse(text))


def on_one_line(text: str) -> str:
    return " ".join(text.split())


def text_of(node: SyntaxTreeNode) -> str:
    """A node's words, without their emphasis or their links' addresses."""
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "html_inline":
        if not _STYLING_TAG.fullmatch(node.content):
            return node.content
        return "\n" if node.content.lower().startswith("<br") else ""
    if node.children:
        separator = "\n" if node.type in ("list_item", "bullet_list", "ordered_list") else ""
        return separator.join(map(text_of, node.children))
    is_empty_container = node.type == "root" or node.nester_tokens
    return "" if is_empty_container else node.content


def inline_text(markdown: str) -> str:
    """The words of one cell or line: "**Axe** of [Ash](#ash)" gives "Axe of Ash"."""
    return text_of(SyntaxTreeNode(_PARSER.parseInline(markdown.strip()))).strip()


def is_header_rule(line: str) -> bool:
    """Whether a line, which may be inside a quote, is the one under a pipe table's header."""
    return "|" in line and _HEADER_RULE.fullmatch(line.lstrip("> ")) is not None


def pipe_cells(line: str) -> list[str]:
    """The cells on one line of a pipe table. The Markdown parser would drop any past the header's last column."""
    row = line.strip().removeprefix(">").strip().removeprefix("|")
    cells = [""]
    for piece in _ROW_PIECE.findall(row):
        if piece == "|":
            cells.append("")
        else:
            cells[-1] += piece
    ends_with_a_pipe = len(cells) > 1 and not cells[-1]
    if ends_with_a_pipe:
        cells.pop()
    return [inline_text(cell) for cell in cells]


def html_table_cells(table: str) -> list[list[str]]:
    """The words of each cell, row by row."""
    rows = []
    for row in _HTML_ROW_START.split(table):
        cells = [_HTML_TAG.sub("", cell) for cell in _HTML_CELL.findall(row)]
        rows.append([on_one_line(html.unescape(cell)) for cell in cells])
    return rows
