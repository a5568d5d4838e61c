"""Obsidian's additions to Markdown: `[[links]]`, `![[embeds]]`, `==highlights==`, `^block-ids`, callouts and tasks."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.zine.manuscript.tokens import match_here

_WIKILINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,300})(?:\|(?P<words>[^\[\]\n]{0,500}))?\]\](?!\()")
_PICTURE_NAME = re.compile(r".+\.(?:png|jpe?g|gif|svg|webp|bmp|avif|tiff?)", re.IGNORECASE)
_HIGHLIGHT = re.compile(r"(?<!=)==(?P<words>[^\s=].{0,2000}?)(?<![\s=])==", re.DOTALL)
_BLOCK_ID = re.compile(r"(?<!\S)\^(?P<name>[A-Za-z0-9-]{3,})\Z")
_CALLOUT = re.compile(r"\[!(?P<kind>[\w -]+)(?:\|[^\]\n]*)?\][+-]?(?P<title>.*)\n?")
_CALLOUTS_READ_ALOUD = ("quote", "cite", "aloud", "read-aloud", "readaloud")
_TASK = re.compile(r"\[(?P<mark>[ xX/-])\](?:\s+|\Z)")


def obsidian_plugin(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.before("link", "wikilink", _wikilink_rule)
    markdown.inline.ruler.push("highlight", _highlight_rule)
    markdown.inline.ruler.push("block_id", _block_id_rule)
    markdown.core.ruler.after("block", "callouts", _make_callouts)
    markdown.core.ruler.after("block", "tasks", _mark_tasks)


def _wikilink_rule(state: StateInline, silent: bool) -> bool:
    """Makes an "image", or else a "wikilink" or an "embed" with its target in `info` and its words in `content`."""
    match = match_here(_WIKILINK, state)
    if not match:
        return False
    state.pos = match.end()
    if silent:
        return True
    target, words = match["target"].removesuffix("\\").strip(), (match["words"] or "").strip()
    file_name = target.partition("#")[0]
    if match["embed"] and _PICTURE_NAME.fullmatch(file_name):
        token = state.push("image", "img", 0)
        token.attrs, token.content = {"src": file_name}, f"|{words}"
    else:
        token = state.push("embed" if match["embed"] else "wikilink", "", 0)
        token.info, token.content = target, words or _words_for(target)
    return True


def _words_for(target: str) -> str:
    """The last name in a link's target: "Places/Harbour#The quay" gives "The quay"."""
    note, *headings = target.split("#")
    names = [note.rpartition("/")[2].removesuffix(".md"), *headings]
    return next((name for name in reversed(names) if name and not name.startswith("^")), "")


def _highlight_rule(state: StateInline, silent: bool) -> bool:
    match = match_here(_HIGHLIGHT, state)
    if not match:
        return False
    if not silent:
        outer_end = state.posMax
        state.push("mark_open", "mark", 1)
        state.pos, state.posMax = match.span("words")
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = outer_end
    state.pos = match.end()
    return True


def _block_id_rule(state: StateInline, silent: bool) -> bool:
    match = match_here(_BLOCK_ID, state)
    if not match:
        return False
    if not silent:
        state.push("anchor", "", 0).content = match["name"]
    state.pos = match.end()
    return True


def _make_callouts(state: StateCore) -> None:
    """Makes a box with a title of each quote that starts like "[!warning] High tide"."""
    tokens: list[Token] = []
    for index, token in enumerate(state.tokens):
        tokens.append(token)
        following = state.tokens[index + 1 : index + 3]
        if token.type != "blockquote_open" or [each.type for each in following] != ["paragraph_open", "inline"]:
            continue
        text = following[-1]
        if callout := _CALLOUT.match(text.content):
            kind = callout["kind"].lower()
            is_read_aloud = kind in _CALLOUTS_READ_ALOUD
            token.type, token.info = "box_open", "aloud" if is_read_aloud else "sidebar"
            text.content = text.content[callout.end() :]
            title = callout["title"].strip() or ("" if is_read_aloud else kind.capitalize())
            tokens += [
                Token("paragraph_open", "p", 1, meta={"class": "title"}),
                Token("inline", "", 0, content=title, map=token.map, children=[]),
                Token("paragraph_close", "p", -1),
            ]
    state.tokens[:] = tokens


def _mark_tasks(state: StateCore) -> None:
    """Turns the "[ ]" or "[x]" that starts an item of a list into its class."""
    for (item, _), text in zip(pairwise(state.tokens), state.tokens[2:], strict=False):
        task = _TASK.match(text.content) if item.type == "list_item_open" and text.type == "inline" else None
        if task:
            item.meta["class"] = "task" if task["mark"] == " " else "task done"
            text.content = text.content[task.end() :]
