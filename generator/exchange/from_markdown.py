"""Reads the rolling tables in Markdown or HTML: tables, lists, and lines that start with a roll."""

from generator.errors import Report, Source
from generator.exchange.drafts import DraftTable
from generator.exchange.from_blocks import tables_in_blocks
from generator.exchange.html_blocks import html_blocks
from generator.exchange.markdown_blocks import markdown_blocks


def tables_in_markdown(source: Source, takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables in Markdown, and in any HTML in it. With `takes_all`, lists and grids that have no rolls count too."""
    return tables_in_blocks(markdown_blocks(source), takes_all, report)


def tables_in_html(source: Source, takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables in a web page, or in a Word document's text. `takes_all` is as for Markdown."""
    return tables_in_blocks(html_blocks(source.text, source), takes_all, report)
