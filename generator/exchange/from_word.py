"""Reads the rolling tables in a Word document, by writing its headings, lists and tables out as Markdown."""

import html
import re
from pathlib import Path
from xml.etree.ElementTree import Element

import tinyhtml5  # type: ignore[import-untyped, unused-ignore]

from generator.errors import Report, Source
from generator.exchange.drafts import DraftTable
from generator.exchange.from_markdown import tables_in_markdown
from generator.files import shown
from generator.word import read_docx

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_PARTING_TAGS = ("p", "li", "td", "th", "ol", "ul", *_HEADINGS)
_SPANS = ("rowspan", "colspan")
_MARKDOWN_PUNCTUATION = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+=]|(?<=\d)[.)]")
_STARTS_WITH_A_NUMBER = re.compile(r"[-−(]?\d")
_FOOTNOTE_MARK = re.compile(r"\[\^(foot|end)note-\d+\]")


def tables_in_word(path: Path, takes_all: bool, report: Report) -> list[DraftTable]:
    """The tables in a .docx file. It has no lines, so messages count those of its text, and quote them."""
    page = tinyhtml5.parse(_FOOTNOTE_MARK.sub("", read_docx(path)), namespace_html_elements=False)
    lines: list[str] = []
    for block in page.iterfind("body/*"):
        block_lines = _lines_of(block)
        if not block_lines:
            continue
        # In Word, each line of a list that was numbered by hand is a paragraph of its own.
        if lines and not (block.tag == "p" and _is_numbered(lines[-1]) and _is_numbered(block_lines[0])):
            lines.append("")
        lines += block_lines
    return tables_in_markdown(Source(f"{shown(path)} (as text)", "\n".join(lines)), takes_all, report)


def _is_numbered(line: str) -> bool:
    return _STARTS_WITH_A_NUMBER.match(line.removeprefix("\\")) is not None


def _words_in(element: Element) -> str:
    """An element's words, with a line break between its paragraphs, and without pictures."""
    pieces = [element.text or ""]
    for child in element:
        if child.tag == "br" or child.tag in _PARTING_TAGS:
            pieces += ["\n", _words_in(child), "\n"]
        else:
            pieces.append(_words_in(child))
        pieces.append(child.tail or "")
    return "".join(pieces)


def _one_line_of(element: Element) -> str:
    return " ".join(_words_in(element).split())


def _escaped(line: str) -> str:
    return _MARKDOWN_PUNCTUATION.sub(lambda mark: "\\" + mark[0], line)


def _lines_of(block: Element) -> list[str]:
    """One block of the document, as Markdown."""
    if block.tag == "table":
        return ["<table>", *map(_row_as_html, block.findall("*/tr")), "</table>"]
    if block.tag in _HEADINGS:
        # Word has a style of its own for the title, so even a top heading may name a table.
        return [f"## {_escaped(_one_line_of(block))}"]
    if block.tag in ("ol", "ul"):
        items = [_escaped(_one_line_of(item)) for item in block]
        return [f"{number}. {item}" if block.tag == "ol" else f"- {item}" for number, item in enumerate(items, 1)]
    if block.tag not in ("p", "blockquote"):  # a page break, or part of a footnote
        return []
    return [_escaped(line.strip()) for line in _words_in(block).splitlines() if line.strip()]


def _row_as_html(row: Element) -> str:
    cells = []
    for cell in row:
        spans = "".join(f' {name}="{cell.get(name)}"' for name in _SPANS if cell.get(name))
        cells.append(f"<{cell.tag}{spans}>{html.escape(_one_line_of(cell), quote=False)}</{cell.tag}>")
    return f"<tr>{''.join(cells)}</tr>"
