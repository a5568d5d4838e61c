"""Steps that our rules for markdown-it share."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.zine.manuscript.attributes import Attributes, alignment_of, classes_of

# The option that lets a block rule start straight after a line of text.
ENDS_A_PARAGRAPH = ["paragraph", "reference", "blockquote"]
_BOX_OF_CLASS = {
    **dict.fromkeys(("note", "monster", "callout", "sidebar"), "sidebar"),
    **dict.fromkeys(("descriptive", "quote", "aloud"), "aloud"),
}
# Homebrewery's page numbers, footers and contents belong to its own pages. A zine makes these afresh.
_FURNITURE_CLASSES = {"pageNumber", "footnote", "toc"}


def line_text(state: StateBlock, line: int) -> str:
    """A line, without its indent or the marks of any quote or list that it is in."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def match_here(pattern: re.Pattern[str], state: StateInline) -> re.Match[str] | None:
    return pattern.match(state.src, state.pos, state.posMax)


def is_furniture(attributes: Attributes) -> bool:
    return not _FURNITURE_CLASSES.isdisjoint(classes_of(attributes))


def is_too_deep(state: StateBlock) -> bool:
    return bool(state.level >= state.md.options["maxNesting"] - 1)


@contextmanager
def enclosing(state: StateBlock, kind: str, tag: str, line: int) -> Iterator[Token]:
    """Puts the tokens that are added meanwhile inside a block of this kind."""
    opening = state.push(f"{kind}_open", tag, 1)
    opening.map = [line, line + 1]
    yield opening
    state.push(f"{kind}_close", tag, -1)


def push_text(state: StateBlock, text: str, line: int) -> None:
    """Adds the words of a paragraph, a heading or a cell, which are parsed later."""
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = text.strip(), [line, line + 1], []


def push_markdown(state: StateBlock, text: str, line: int) -> None:
    """Adds the blocks of some Markdown that starts on this line."""
    tokens: list[Token] = []
    # Starting on a second line keeps a "---" from being taken for front matter.
    inner = StateBlock("\n" + textwrap.dedent(text), state.md, state.env, tokens)
    inner.level = state.level + 1
    state.md.block.tokenize(inner, 0, inner.lineMax)
    for token in tokens:
        if token.map:
            token.map = [number + line - 1 for number in token.map]
    state.tokens += tokens


@contextmanager
def wrapping(state: StateBlock, attributes: Attributes, line: int) -> Iterator[None]:
    """Gives the blocks that are added meanwhile what a wrapper's attributes ask for: a box, the full width, centring.

    A "box" token has in `info` the name of the directive that does the same.
    """
    classes = classes_of(attributes)
    boxes = ["wide"] if "wide" in classes else []
    boxes += [_BOX_OF_CLASS[name] for name in classes if name in _BOX_OF_CLASS][:1]
    for name in boxes:
        opening = state.push("box_open", "", 1)
        opening.info, opening.map = name, [line, line + 1]
    first_inside = len(state.tokens)
    yield
    if alignment := alignment_of(attributes):
        for token in state.tokens[first_inside:]:
            if token.type == "paragraph_open":
                token.meta.setdefault("class", f"align-{alignment}")
    for _ in boxes:
        state.push("box_close", "", -1)
