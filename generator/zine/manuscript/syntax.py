"""The Markdown that a zine is written in: CommonMark, tables, footnotes, directives and references.

The two rules here follow markdown-it's protocol. Each returns whether its syntax starts at the parser's position,
and with `silent` it only looks, and adds no token.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

# Two or more colons, then a name and its arguments: "::table loot", "::: sidebar Hints". A bare ":::" closes a box.
_DIRECTIVE = re.compile(r":{2,}\s*(?:(?P<name>[^\W\d][\w-]*)\s*(?P<arguments>.*?))?\s*")
# Attributes for a web site, such as "{: .no_toc }", which mean nothing on paper.
_SITE_ATTRIBUTES = re.compile(r"\{:[^}]*\}\s*")
_REFERENCE_START = "${"
_ESCAPED_REFERENCE_START = "$${"
_REFERENCE_BRACE = re.compile(r"\$\{|\}")
_LONGEST_REFERENCE = 2_000  # so that a page of unclosed ones is not searched to its end for each


def parser() -> MarkdownIt:
    """A parser that adds two kinds of token to Markdown's own: "directive" and "reference"."""
    markdown = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "strikethrough", "smartquotes"])
    markdown.use(front_matter_plugin).use(footnote_plugin)
    # HTML is read tag by tag, never as a block, so that the Markdown inside it still works.
    markdown.disable("html_block")
    ended_by_a_directive = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "directive", _directive_rule, {"alt": ended_by_a_directive})
    markdown.inline.ruler.before("escape", "reference", _reference_rule)
    return markdown


def _directive_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Makes a token of a directive, with its name in `info` and its arguments in `content`. Skips site attributes."""
    start = state.bMarks[line] + state.tShift[line]  # after the line's indent
    text = state.src[start : state.eMarks[line]]
    directive = _DIRECTIVE.fullmatch(text)
    if state.is_code_block(line) or not (directive or _SITE_ATTRIBUTES.fullmatch(text)):
        return False
    if silent:
        return True
    state.line = line + 1
    if directive:
        token = state.push("directive", "", 0)
        token.info = (directive["name"] or "").lower()
        token.content = directive["arguments"] or ""
        token.map = [line, line + 1]
    return True


def _reference_rule(state: StateInline, silent: bool) -> bool:
    """Makes one token of a whole `${…}`, so that the punctuation in it is not read as emphasis."""
    if state.src.startswith(_ESCAPED_REFERENCE_START, state.pos):
        token_type, content = "text_special", _REFERENCE_START
        length = len(_ESCAPED_REFERENCE_START)
    elif state.src.startswith(_REFERENCE_START, state.pos):
        end = min(state.posMax, state.pos + _LONGEST_REFERENCE)
        token_type, content = "reference", _leading_reference(state.src[state.pos : end])
        length = len(content)
    else:
        return False
    if not content:
        return False
    if not silent:
        state.push(token_type, "", 0).content = content
    state.pos += length
    return True


def _leading_reference(text: str) -> str:
    """The reference that starts this text, with any nested in it, as in "${Push?or ${Grit}}"; "" if it never closes."""
    depth = 0
    for brace in _REFERENCE_BRACE.finditer(text):
        depth += -1 if brace[0] == "}" else 1
        if depth == 0:
            return text[: brace.end()]
    return ""
