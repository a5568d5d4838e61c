r"""Homebrewery's additions to Markdown: `{{blocks}}`, `\page`, `Term :: definition` and icons."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from generator.zine.manuscript.attributes import braced_attributes
from generator.zine.manuscript.tokens import (
    ENDS_A_PARAGRAPH,
    is_furniture,
    is_too_deep,
    line_text,
    match_here,
    push_markdown,
    wrapping,
)

# Classes and styles, with no space between them outside quotes: `note,font-family:"Old Style"`.
_STYLES = r"""(?P<styles>(?:"[^"\n]*"|[^\s{}"])*+)"""
_BLOCK_START = re.compile(rf"\{{\{{{_STYLES}")
_BLOCK_END = "}}"
_SPAN_START = re.compile(rf"\{{\{{(?=[\w#-]){_STYLES} *")
_SPAN_BRACES = re.compile(r"\{\{|\}\}|\$?\{[^{}\n]*\}")
_LONGEST_SPAN = 2_000
# LaTeX's words for a new page are here too, since Pandoc's users type them.
_PAGE_BREAK = re.compile(r"\\(?:page|pagebreak|newpage|clearpage)(?: *\{[^{}]*\})?")
_COLUMN_BREAK_OR_SPACE = re.compile(r"\\column(?:break)?(?: *\{[^{}]*\})?|:")
_ICON = re.compile(r":(?:df_(?P<die>d\d+)\w*|(?:df|ei|gi|fa[srb]?)_\w+):")
_DEFINITION_MARK = re.compile(r"(?<=[ *]):: *")
_SIGN_OF_A_BREW = re.compile(
    r"""
    ^ (?: \\page | \\column | ```metadata | \{\{ (?: \w+$ | \w+, | pageNumber | footnote ) )
    | \^\| | \S[ ]\|\|$  # merged cells
    | \*\*[ ]+::  # a definition
    """,
    re.MULTILINE | re.VERBOSE,
)


def is_brew(text: str) -> bool:
    """Whether Homebrewery wrote this. Only then are `||` and a stray `:::` given the meaning that they have there."""
    return bool(_SIGN_OF_A_BREW.search(text))


def homebrewery_plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.before("table", "brew_break", _break_rule, {"alt": ENDS_A_PARAGRAPH})
    markdown.block.ruler.before("table", "brew_block", _block_rule, {"alt": ENDS_A_PARAGRAPH})
    markdown.inline.ruler.push("brew_span", _span_rule)
    markdown.inline.ruler.push("brew_icon", _icon_rule)
    markdown.inline.ruler.push("brew_definition", _definition_rule)


def _break_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Keeps a page break. A column break is dropped, since a zine's columns balance themselves."""
    text = line_text(state, line)
    is_page_break = _PAGE_BREAK.fullmatch(text)
    if state.is_code_block(line) or not (is_page_break or _COLUMN_BREAK_OR_SPACE.fullmatch(text)):
        return False
    if not silent:
        state.line = line + 1
        if is_page_break:
            state.push("page_break", "", 0)
    return True


def _block_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Reads from a line such as "{{note" to its "}}". One that is never closed ends with its page."""
    start = _BLOCK_START.fullmatch(line_text(state, line))
    if not start or state.is_code_block(line) or is_too_deep(state):
        return False
    if silent:
        return True
    last_line = _closing_line(state, line, end_line)
    attributes = braced_attributes(start["styles"])
    if not is_furniture(attributes):
        with wrapping(state, attributes, line):
            push_markdown(state, state.getLines(line + 1, last_line, state.blkIndent, False), line + 1)
    is_closed = last_line < end_line and line_text(state, last_line) == _BLOCK_END
    state.line = last_line + 1 if is_closed else last_line
    return True


def _closing_line(state: StateBlock, first_line: int, end_line: int) -> int:
    depth = 0
    for line in range(first_line, end_line):
        text = line_text(state, line)
        if _BLOCK_START.fullmatch(text):
            depth += 1
        elif text == _BLOCK_END:
            depth -= 1
        if depth == 0 or _PAGE_BREAK.fullmatch(text):
            return line
    return end_line


def _span_rule(state: StateInline, silent: bool) -> bool:
    """Keeps only the words of "{{pen,color:red the words}}"."""
    start = match_here(_SPAN_START, state)
    end = _span_end(state) if start else None
    if not start or end is None or end < start.end():
        return False
    is_furniture_span = is_furniture(braced_attributes(start["styles"]))
    is_a_blank_to_fill = end == start.end() and start["styles"].isalpha()  # "{{name}}"
    if (is_a_blank_to_fill and not state.env.get("is_brew")) or state.level >= state.md.options["maxNesting"]:
        return False
    if not silent and not is_furniture_span:
        outer_end = state.posMax
        state.push("span_open", "", 1)
        state.pos, state.posMax = start.end(), end
        state.md.inline.tokenize(state)
        state.push("span_close", "", -1)
        state.posMax = outer_end
    state.pos = end + len(_BLOCK_END)
    return True


def _span_end(state: StateInline) -> int | None:
    """Where the "}}" is that closes the span which starts here."""
    depth = 0
    for braces in _SPAN_BRACES.finditer(state.src, state.pos, min(state.posMax, state.pos + _LONGEST_SPAN)):
        depth += {"{{": 1, "}}": -1}.get(braces[0], 0)
        if depth == 0:
            return braces.start()
    return None


def _icon_rule(state: StateInline, silent: bool) -> bool:
    """Drops an icon from Homebrewery's fonts. That of a die, such as ":df_d8_3:", becomes its name."""
    icon = match_here(_ICON, state)
    if not icon:
        return False
    if not silent:
        state.pending += icon["die"] or ""
    state.pos = icon.end()
    return True


def _definition_rule(state: StateInline, silent: bool) -> bool:
    """Drops the "::" of "**Speed** :: 30 ft.", and keeps each such definition on a line of its own."""
    mark = match_here(_DEFINITION_MARK, state)
    if not mark or not state.env.get("is_brew"):
        return False
    if not silent:
        state.pending = state.pending.rstrip() + " "
        last_break = next((each for each in reversed(state.tokens) if each.type in ("softbreak", "hardbreak")), None)
        if last_break:
            last_break.type = "hardbreak"
    state.pos = mark.end()
    return True
