"""Reads the rolling tables in Markdown: pipe tables, numbered lists, and lines that start with a roll."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.errors import Report, Source, Where
from generator.exchange.found import Found, FoundRow, dice_in, without_dice
from generator.exchange.from_grid import Context, tables_in_block
from generator.exchange.from_list import numbered_lists
from generator.exchange.grids import GridRow

_DIE_SIZES = (6, 8, 10, 12, 20, 36, 100)
_RULE = re.compile(r"\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
_PARSER = MarkdownIt("commonmark")


def _text_of(node: SyntaxTreeNode) -> str:
    """The words, without their emphasis or their links' addresses."""
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "html_inline":
        is_markup = re.fullmatch(
            r"</?(b|i|u|a|p|em|strong|span|sup|sub|br)\b[^>]*>|<!--.*-->", node.content, re.I | re.S
        )
        return "\n" * node.content.lower().startswith("<br") if is_markup else node.content
    if node.children:
        return ("" if node.type not in ("list_item", "bullet_list", "ordered_list") else "\n").join(
            map(_text_of, node.children)
        )
    return "" if node.type == "root" or node.nester_tokens else node.content


def _cell_text(cell: str) -> str:
    return _text_of(SyntaxTreeNode(_PARSER.parseInline(cell.strip()))).strip()


def _cells(line: str) -> list[str]:
    """Tables are split here, because Markdown itself drops whatever is past the header's last column."""
    cells = [""]
    for piece in re.findall(r"\\.|\||[^\\|]+|\\", line.strip().removeprefix(">").strip().removeprefix("|")):
        cells[-1:] = [cells[-1], ""] if piece == "|" else [cells[-1] + piece]
    return list(map(_cell_text, cells[:-1] if len(cells) > 1 and not cells[-1] else cells))


class _Page:
    def __init__(self, source: Source, takes_all: bool, report: Report) -> None:
        self.source, self.takes_all, self.report = source, takes_all, report
        self.lines = re.split(r"\r\n|\r|\n", source.text)
        self.heading, self.before, self.is_fresh = "", "", False
        self.doubtful: list[Found] = []

    def context(self, line: int) -> Context:
        is_caption = (
            self.before
            and len(self.before) < 60
            and self.before[-1] not in ".!?"
            and not self.before.lower().startswith("roll")
        )
        caption = re.sub(r"(?i)^table\b[\s\d.:–—-]*", "", self.before) if is_caption else ""
        title = caption if without_dice(caption) else self.heading if self.is_fresh else ""
        die = next(iter(dice_in(caption) or dice_in(self.heading)), "")
        return Context(title, Where(self.source, line + 1, 1), die, tuple(dice_in(self.before)), self.takes_all)

    def skip(self, context: Context, why: str) -> None:
        name = context.title or self.heading
        self.report.warn(f"skipped {f'“{name}”' if name else 'a table'}: {why}", at=context.where)

    def pipes(self, start: int, stop: int) -> list[Found]:
        rule = next(
            n for n in range(start + 1, stop) if "|" in self.lines[n] and _RULE.fullmatch(self.lines[n].lstrip("> "))
        )
        self.before = _cell_text(" ".join(self.lines[start : rule - 1])) or self.before
        numbers = [n for n in range(rule - 1, stop) if n != rule and "|" in self.lines[n]]
        rows = [GridRow(n + 1, _cells(self.lines[n]), Where(self.source, n + 1, 1)) for n in numbers]
        context = self.context(rule - 1)
        if not (found := tables_in_block(rows, context, self.report, any(rows[0].cells))):
            self.skip(context, "it has no column of rolls (--all takes it anyway)")
        return found

    def listed(self, node: SyntaxTreeNode, line: int) -> list[Found]:
        context, texts = self.context(line), [" ".join(_text_of(item).split()) for item in node.children]
        if node.type == "bullet_list":
            if found := numbered_lists(texts, self.source, line + 1, context, self.report):
                return found
            rows = [FoundRow(text) for text in texts if text]
            is_rolled = context.die and context.die.lower().removeprefix("1") == f"d{len(rows)}"
            return (
                [Found(context.title, rows, context.where, context.die)]
                if rows and (self.takes_all or is_rolled)
                else []
            )
        numbers = [int(item.info or 0) for item in node.children]
        numbers = list(range(1, len(texts) + 1)) if len(set(numbers)) == 1 else numbers
        rows = [FoundRow(text, [(n, n)]) for n, text in zip(numbers, texts, strict=True) if text]
        table = Found(context.title or self.heading, rows, context.where, context.die, context.hints)
        is_named = context.die or any(
            die.lower().removeprefix("1") == f"d{numbers[-1]}" or die.startswith(f"{numbers[0]}d")
            for die in context.hints
        )
        if rows and (self.takes_all or is_named or (len(rows) in _DIE_SIZES and sum(map(len, texts)) < 70 * len(rows))):
            return [table]
        self.doubtful += [table] * bool(rows)
        return []

    def read(self, node: SyntaxTreeNode) -> Iterator[Found]:
        start, stop = node.map or (0, 0)
        found: list[Found] = []
        if node.type == "heading":
            # The page's own title names a table only when nothing else does.
            self.heading, self.before, self.is_fresh = " ".join(_text_of(node).split()), "", node.tag != "h1"
        elif node.type in ("root", "blockquote"):
            yield from (table for child in node.children for table in self.read(child))
        elif node.type == "html_block" and "<table" in node.content.lower():
            rows = [
                re.findall(r"(?is)<t[dh]\b[^>]*>(.*?)</t[dh]>", row) for row in re.split(r"(?i)<tr\b", node.content)
            ]
            cells = [[" ".join(html.unescape(re.sub(r"<[^>]*>", "", cell)).split()) for cell in row] for row in rows]
            context = self.context(start)
            found = tables_in_block(
                [GridRow(start, row, Where(self.source, start + 1, 1)) for row in cells], context, self.report
            )
            if not found:
                self.skip(context, "it has no column of rolls (--all takes it anyway)")
        elif any("|" in line and _RULE.fullmatch(line.lstrip("> ")) for line in self.lines[start + 1 : stop]):
            found = self.pipes(start, stop)
        elif node.type in ("ordered_list", "bullet_list"):
            found = self.listed(node, start)
        elif node.type in ("paragraph", "fence", "code_block"):
            text = _text_of(node)
            found = numbered_lists(text.splitlines(), self.source, start + 1, self.context(start), self.report)
            self.before = " ".join(text.split())
        if found:
            self.before, self.is_fresh = "", False
        for table in found:
            yield replace(table, title=table.title or self.heading)


def tables_in_markdown(source: Source, takes_all: bool, report: Report) -> list[Found]:
    # Front matter would read as a heading. Its lines are kept, empty, so that the rest keep their numbers.
    text = re.sub(r"(?s)\A---\r?\n\w+:.*?\n---(?=\r?\n)", lambda match: "\n" * match[0].count("\n"), source.text)
    page = _Page(source, takes_all, report)
    root = SyntaxTreeNode(_PARSER.parse(text))
    found = [table for node in root.children for table in page.read(node)]
    for table in page.doubtful if found else ():
        report.warn(
            f"skipped a numbered list under “{table.title}”: no die is named for it (--all takes it anyway)",
            at=table.where,
        )
    return found or page.doubtful
