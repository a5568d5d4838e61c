"""Reads the rolling tables in a Word document, by way of its HTML."""

import re
from pathlib import Path

from generator.errors import Report, Source
from generator.exchange.drafts import DraftTable
from generator.exchange.from_markdown import tables_in_html
from generator.files import shown
from generator.word import read_docx

# A picture, a footnote's own line, or the mark that leads to one.
_NO_PART_OF_A_TABLE = re.compile(r"<img [^>]*>|^\[\^\w+note-\d+\]:.*|\[\^\w+note-\d+\]", re.MULTILINE)
_TABLE_OR_LIST = re.compile(r"^<(?:table|ol|ul)\b.*", re.MULTILINE)
_TOP_HEADING = re.compile(r"<(/?)h1>")
_START_OF_A_ROW = re.compile(r"(?=<(?:tr|li)>)")


def tables_in_word(path: Path, takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables in a .docx file. It has no lines of its own, so each row is given one, for messages to quote."""
    whole = read_docx(path, report)
    html = _NO_PART_OF_A_TABLE.sub("", whole)
    # A web page's top heading is its title, but Word's is as likely to name a table.
    html = _TOP_HEADING.sub(r"<\1h2>", html)
    source = Source(f"{shown(path)} (as HTML)", _START_OF_A_ROW.sub("\n", html))
    tables = tables_in_html(source, takes_all, report)
    if tables and any(map(_NO_PART_OF_A_TABLE.search, _TABLE_OR_LIST.findall(whole))):
        cause = f"{path.name}: the pictures and footnotes in its tables and lists are left out"
        report.warn(cause, "type any that matter into their rows")
    return tables
