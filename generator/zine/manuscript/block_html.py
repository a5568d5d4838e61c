"""Writes a chapter's paragraphs, lists, quotes, code and tables as HTML."""

import re

from markdown_it.tree import SyntaxTreeNode
from markupsafe import escape

from generator.zine.manuscript.inline import InlineWriter
from generator.zine.manuscript.table_html import Cell, table_html

ANCHORS_START = '<div class="anchors">'  # of a block that holds nothing else
_NUMERALS = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}  # by a list's `type`
_ONLY_ANCHORS = re.compile(r'(?:\s|<span id="[^"]*"></span>)*')


def is_blank(html: str) -> bool:
    """Whether it prints nothing, though links may lead to it."""
    return bool(_ONLY_ANCHORS.fullmatch(html))


def block_html(node: SyntaxTreeNode, inline: InlineWriter) -> str:
    """The HTML of a block, with all the blocks inside it."""
    inline.move_to(node)
    if node.type == "inline":
        return inline.html(node.children)
    if node.type == "table":
        html, _ = table_html(read_rows(node, inline))
        return html
    if node.type in ("footnote", "page_break"):  # a note is written where it is cited
        return ""
    inner = "".join(block_html(child, inline) for child in node.children)
    css_class = f' class="{node.meta["class"]}"' if "class" in node.meta else ""
    match node.type:
        case "fence" | "code_block":
            return f"<pre>{escape(node.content.rstrip())}</pre>" if node.content.strip() else ""
        case "hr":
            return "<hr>"
        case "paragraph" if node.hidden:  # an item of a list with no blank lines
            return inner
        case "paragraph" | "heading" if is_blank(inner):
            return f"{ANCHORS_START}{inner}</div>" if inner.strip() else ""
        case "ordered_list":
            start = int(node.attrs.get("start", 1))
            style = f"counter-reset:list-item {start - 1}"
            if numerals := _NUMERALS.get(str(node.attrs.get("type"))):
                style += f";list-style-type:{numerals}"
            return f'<ol style="{style}" start="{start}">{inner}</ol>'
        case "box":
            return inner if node.info == "wide" else f'<aside class="{node.info}">{inner}</aside>'
        case "directive":
            cause = "a directive cannot stand inside a list or a quote"
            inline.report.error(cause, "start it at the left margin", inline.where)
            return ""
    return f"<{node.tag}{css_class}>{inner}</{node.tag}>"


def read_rows(table: SyntaxTreeNode, inline: InlineWriter) -> list[list[Cell]]:
    return [[_read_cell(cell, inline) for cell in row.children] for row in table.children]


def _read_cell(cell: SyntaxTreeNode, inline: InlineWriter) -> Cell:
    html = "".join(block_html(child, inline) for child in cell.children)
    return Cell(html, cell.type == "th", cell.meta["alignment"], cell.meta["columns"], cell.meta["rows"])
