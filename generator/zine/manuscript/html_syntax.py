"""Reads HTML, as Word, Notion and people write it, into the tokens that the same thing in Markdown would give."""

import html
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from generator.zine.manuscript.attributes import TAG_ATTRIBUTES, Attributes, alignment_of, tag_attributes
from generator.zine.manuscript.html_tree import (
    BLOCK_TAG,
    HEADINGS,
    ROW_GROUPS,
    WRAPPERS,
    Element,
    element_ends,
    read_elements,
)
from generator.zine.manuscript.tokens import (
    ENDS_A_PARAGRAPH,
    enclosing,
    is_furniture,
    is_too_deep,
    match_here,
    push_markdown,
    push_text,
    wrapping,
)

_PICTURE_TAG = re.compile(rf"<img{TAG_ATTRIBUTES}>", re.IGNORECASE)
# Notion starts a callout with an emoji, or with a picture from its own site.
_CALLOUT_ICON = re.compile(
    r'\A\s*(?:[\u2139\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]+|<img src="[^"]*/icons/[^<>]*>) *'
)
_PARAGRAPH_CLASSES = {"summary": "title", "caption": "title", "dt": "term", "figcaption": "caption"}
_SPACES = re.compile(r"[ \t]*")
_LINE_BREAK = re.compile(r"<br\s*/?>")
_ANY_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def html_plugin(markdown: MarkdownIt) -> None:
    # The parser's own rule would pass a block through unread, with any Markdown inside it.
    markdown.block.ruler.at("html_block", _block_rule, {"alt": ENDS_A_PARAGRAPH})
    markdown.inline.ruler.before("html_inline", "picture_tag", _picture_rule)


def _picture_rule(state: StateInline, silent: bool) -> bool:
    tag = match_here(_PICTURE_TAG, state)
    if not tag:
        return False
    if not silent:
        attributes = tag_attributes(tag[0])
        token = state.push("image", "img", 0)
        token.attrs = {"src": attributes.get("src", "")}
        token.content, token.meta = attributes.get("alt", ""), attributes
    state.pos = tag.end()
    return True


def _block_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Reads from a line that starts with a block's tag to the line that closes it."""
    start = state.bMarks[line] + state.tShift[line]
    tag = BLOCK_TAG.match(state.src, start)
    if not tag or state.is_code_block(line) or is_too_deep(state):
        return False
    ends = state.env.setdefault("element ends", {})
    if state.src not in ends:
        ends[state.src] = element_ends(state.src)
    end = _end_of_elements(state.src, start, ends[state.src])
    if end == start and not _page_break_side(tag_attributes(tag[0])):
        return False  # it is never closed, so it is dropped as an inline tag is
    next_line = bisect_left(state.eMarks, end, line, end_line) + 1
    inner_lines = range(line + 1, next_line)
    if next_line > end_line or any(state.sCount[n] < state.blkIndent and not state.isEmpty(n) for n in inner_lines):
        return False
    if not silent:
        _push_all(state, read_elements(state.getLines(line, next_line, state.blkIndent, False), line))
        state.line = next_line
    return True


def _end_of_elements(text: str, position: int, ends: dict[int, int]) -> int:
    """The end of the element that starts here, or of the last that follows on with only spaces between."""
    while position in ends:
        spaces = _SPACES.match(text, ends[position])
        position = spaces.end() if spaces else ends[position]
    return position


def _page_break_side(attributes: Attributes) -> str:
    """Whether an element asks for a new page "before" or "after" it; or ""."""
    for side in ("before", "after"):
        asked = attributes.get(f"page-break-{side}") or attributes.get(f"break-{side}", "")
        if asked.startswith(("always", "page", "left", "right")):
            return side
    return "after" if attributes.get("class") in ("page-break", "pagebreak") else ""


def _push_all(state: StateBlock, elements: Iterable[Element], is_tight: bool = False) -> None:
    """With `is_tight`, as in a cell or an item of a list, bare text is not made a paragraph."""
    for element in elements:
        side = _page_break_side(element.attributes)
        if side == "before":
            state.push("page_break", "", 0)
        if element.name:
            _push_element(state, element)
        elif "\n\n" in element.inside.strip():
            push_markdown(state, element.inside, element.line)
        else:
            with enclosing(state, "paragraph", "p", element.line) as paragraph:
                paragraph.hidden = is_tight
                push_text(state, element.inside, element.line)
        if side == "after":
            state.push("page_break", "", 0)


def _push_element(state: StateBlock, element: Element) -> None:
    name, line = element.name, element.line
    if name in HEADINGS:
        with enclosing(state, "heading", name, line):
            push_text(state, _anchor_tag(element) + element.inside.strip(), line)
    elif name in WRAPPERS:
        _push_wrapper(state, element)
    elif name in ("ul", "ol"):
        _push_list(state, element)
    elif name == "table":
        _push_table(state, element)
    elif name == "hr" and not _page_break_side(element.attributes):
        state.push("hr", "hr", 0)
    elif name == "pre":
        state.push("fence", "code", 0).content = html.unescape(
            _ANY_TAG.sub("", _LINE_BREAK.sub("\n", element.inside))
        ).strip("\n")
    elif any(child.name for child in element.children):
        _push_all(state, element.children)
    else:
        with wrapping(state, element.attributes, line), enclosing(state, "paragraph", "p", line) as paragraph:
            if name in _PARAGRAPH_CLASSES:
                paragraph.meta["class"] = _PARAGRAPH_CLASSES[name]
            push_text(state, _anchor_tag(element) + element.inside, line)


def _anchor_tag(element: Element) -> str:
    """An inline tag that keeps the element's id, if it has one, for links to lead to."""
    name = element.attributes.get("id")
    return f'<a id="{html.escape(name)}"></a>' if name else ""


def _push_wrapper(state: StateBlock, element: Element) -> None:
    attributes, inside, line = dict(element.attributes), element.inside, element.line
    if is_furniture(attributes):
        return
    if element.name == "aside":
        attributes["class"] = attributes.get("class", "") + " sidebar"
        inside = _CALLOUT_ICON.sub("", inside)
    elif element.name == "center":
        attributes["align"] = "center"
    if "id" in attributes:
        push_markdown(state, _anchor_tag(element), line)
    if element.name == "blockquote":
        with enclosing(state, "blockquote", "blockquote", line):
            push_markdown(state, inside, line)
        return
    with wrapping(state, attributes, line):
        if element.name == "figure":
            _push_all(state, element.children)
        else:
            push_markdown(state, inside, line)


def _push_list(state: StateBlock, element: Element) -> None:
    items = []
    for item in element.children:
        if item.name == "li":
            items.append(item)
        elif items:  # such as a list that stands beside the item that it belongs to
            items[-1].children.append(item)
        else:
            _push_all(state, [item])
    if not items:
        return
    kind = "ordered_list" if element.name == "ol" else "bullet_list"
    with enclosing(state, kind, element.name, element.line) as opening:
        opening.attrs["start"] = _count(element.attributes, "start")
        opening.attrs["type"] = element.attributes.get("type", "")
        for item in items:
            with enclosing(state, "list_item", "li", item.line):
                _push_all(state, item.children, is_tight=True)


def _count(attributes: Attributes, name: str) -> int:
    """A number of up to three digits, or else 1."""
    typed = attributes.get(name, "")
    return int(typed) if re.fullmatch(r"[1-9][0-9]{0,2}", typed) else 1


def _table_parts(parent: Element) -> Iterator[tuple[Element, bool]]:
    """A table's rows and whatever else it holds, each with whether it is in the head."""
    for child in parent.children:
        if child.name in ROW_GROUPS:
            yield from ((part, child.name == "thead") for part, _ in _table_parts(child))
        else:
            yield child, False


def _push_table(state: StateBlock, table: Element) -> None:
    parts = list(_table_parts(table))
    _push_all(state, (part for part, _ in parts if part.name != "tr"))  # a caption, or stray words
    rows = [(part, is_head) for part, is_head in parts if part.name == "tr"]
    classes = {"class": table.attributes.get("class", "")}
    with wrapping(state, classes, table.line), enclosing(state, "table", "table", table.line):
        for row, is_head in rows:
            with enclosing(state, "tr", "tr", row.line):
                for cell in row.children:
                    _push_cell(state, cell, "th" if is_head or cell.name == "th" else "td")


def _push_cell(state: StateBlock, cell: Element, tag: str) -> None:
    with enclosing(state, tag, tag, cell.line) as opening:
        opening.meta = {
            "alignment": alignment_of(cell.attributes),
            "columns": _count(cell.attributes, "colspan"),
            "rows": _count(cell.attributes, "rowspan"),
        }
        _push_all(state, cell.children if cell.name in ("td", "th") else [cell], is_tight=True)
