"""The Markdown that a zine is written in: CommonMark, tables, footnotes, directives and references."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

_DIRECTIVE = re.compile(r":{2,}\s*(?:([^\W\d][\w-]*)\s*(.*?))?\s*")
_SITE_ATTRIBUTES = re.compile(r"\{:[^}]*\}\s*")


def _directive(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    """A line that starts with two or more colons. With no name, it closes a box."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    match = _DIRECTIVE.fullmatch(text)
    # Attributes for a web site, such as {: .no_toc }, mean nothing on paper.
    if state.is_code_block(line) or not (match or _SITE_ATTRIBUTES.fullmatch(text)):
        return False
    if not silent:
        state.line = line + 1
        if match:
            token = state.push("directive", "", 0)
            token.info, token.content, token.map = (match[1] or "").lower(), match[2] or "", [line, line + 1]
    return True


def _reference(state: StateInline, silent: bool) -> bool:
    """Keeps a ${…} whole, so that the punctuation in it is not read as emphasis."""
    if state.src.startswith("$${", state.pos):
        end, kind, content = state.pos + 3, "text_special", "${"
    elif state.src.startswith("${", state.pos):
        depth = 0
        for brace in re.finditer(r"\$\{|\}", state.src[state.pos : min(state.posMax, state.pos + 2_000)]):
            if not (depth := depth + (1 if brace[0] != "}" else -1)):
                break
        if depth:
            return False
        end = state.pos + brace.end()
        kind, content = "reference", state.src[state.pos : end]
    else:
        return False
    if not silent:
        state.push(kind, "", 0).content = content
    state.pos = end
    return True


def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "strikethrough", "smartquotes"])
    markdown.use(front_matter_plugin).use(footnote_plugin)
    # HTML is read tag by tag, never as a block, so that the Markdown inside it still works.
    markdown.disable("html_block")
    markdown.block.ruler.before(
        "table", "directive", _directive, {"alt": ["paragraph", "reference", "blockquote", "list"]}
    )
    markdown.inline.ruler.before("escape", "reference", _reference)
    return markdown
