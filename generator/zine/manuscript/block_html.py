"""Writes a chapter's paragraphs, lists, quotes, code and tables as HTML."""

from collections.abc import Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from generator.zine.manuscript.inline import InlineWriter

# A table is measured in letters, since nothing has been laid out yet.
_WIDEST_UNWRAPPED_COLUMN = 7
_WRAPPED_COLUMN_WIDTH = 16  # a column of longer text can wrap to this
_COLUMN_GAP = 2
_WIDEST_NARROW_TABLE = 34  # for one of a page's two columns
_WIDEST_ROOMY_TABLE = 64  # a wider one gets the class "dense"
# A table within both of these gets the class "short".
_MOST_ROWS_IN_A_SHORT_TABLE = 12
_LONGEST_CELL_IN_A_SHORT_TABLE = 59


class _Cell(NamedTuple):
    html: str
    style: str  # its alignment, as CSS

    @property
    def length(self) -> int:
        return len(Markup(self.html).striptags())


def block_html(node: SyntaxTreeNode, inline: InlineWriter) -> str:
    """The HTML of a block, with all the blocks inside it."""
    inline.move_to(node)
    if node.type == "inline":
        return inline.html(node.children)
    if node.type == "table":
        html, _ = table_html(node, inline)
        return html
    inner = "".join(block_html(child, inline) for child in node.children)
    match node.type:
        case "fence" | "code_block":
            return f"<pre>{escape(node.content.rstrip())}</pre>"
        case "hr":
            return "<hr>"
        case "paragraph" if node.hidden:  # an item of a list with no blank lines
            return inner
        case "paragraph":
            return f"<p>{inner}</p>" if inner.strip() else ""
        case "ordered_list":
            start = int(node.attrs.get("start", 1))
            return f'<ol style="counter-reset:list-item {start - 1}" start="{start}">{inner}</ol>'
        case "directive":
            cause = "a directive cannot stand inside a list or a quote"
            inline.report.error(cause, "start it at the left margin", inline.where)
            return ""
    return f"<{node.tag}>{inner}</{node.tag}>"


def table_html(table: SyntaxTreeNode, inline: InlineWriter) -> tuple[str, bool]:
    """A table's HTML, and whether it needs the page's whole width."""
    rows = [_read_cells(row, inline) for row in table.walk() if row.type == "tr"]
    column_lengths = [max(cell.length for cell in column) for column in zip(*rows, strict=True)]
    width = sum(min(length, _WRAPPED_COLUMN_WIDTH) + _COLUMN_GAP for length in column_lengths)
    is_short = len(rows) <= _MOST_ROWS_IN_A_SHORT_TABLE and max(column_lengths) <= _LONGEST_CELL_IN_A_SHORT_TABLE
    dense_class = "dense" if width > _WIDEST_ROOMY_TABLE else ""
    short_class = "short" if is_short else ""

    header, *body = rows
    # Markdown requires a header, so a table that wants none has an empty one.
    has_header = any(cell.html for cell in header)
    head_html = f"<thead>{_row_html(header, 'th', column_lengths)}</thead>" if has_header else ""
    body_html = "".join(_row_html(row, "td", column_lengths) for row in body)
    html = f'<table class="{dense_class} {short_class}">{head_html}<tbody>{body_html}</tbody></table>'
    return html, width > _WIDEST_NARROW_TABLE


def _read_cells(row: SyntaxTreeNode, inline: InlineWriter) -> list[_Cell]:
    return [_Cell(inline.html(cell.children), str(cell.attrs.get("style", ""))) for cell in row.children]


def _row_html(cells: Sequence[_Cell], tag: str, column_lengths: Sequence[int]) -> str:
    html = ""
    for cell, column_length in zip(cells, column_lengths, strict=True):
        wrapping = "white-space:nowrap" if column_length <= _WIDEST_UNWRAPPED_COLUMN else ""
        html += f'<{tag} style="{cell.style};{wrapping}">{cell.html}</{tag}>'
    return f"<tr>{html}</tr>"
