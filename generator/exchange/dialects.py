"""Turns what Obsidian, Homebrewery and other editors add to Markdown into plain Markdown, line for line."""

import re

from generator.dice import is_dice
from generator.exchange.titles import name_for

# Settings between two lines of "---" at the very top of a file. They would read as a heading.
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*?\n---(?=\n)", re.DOTALL)
_REMARK = re.compile(r"[ ]?(?:(?<!\b[dD])%%.*?%%|(?<!\\)<!--.*?-->)", re.DOTALL)
_ROLLER = re.compile(r"`dice(?:-mod|[+-])?: *(?P<formula>[^`\n]+)`")
# What a roller rolls on: "[[Nets#^small]]", "2[[Nets^small]]|Column".
_ROLLED_TABLE = re.compile(r"(?P<times>\d?) *\[\[(?:[^\]]*[#^])?(?P<name>[^\]]+)\]\](?:\\?\|(?P<column>[^|]+))?")
_EMBEDDED_FILE = re.compile(r"!\[\[[^\]|\n]+\.\w{2,4}(?:\\?\|[^\]\n]*)?\]\] ?")
_WIKILINK = re.compile(r"!?\[\[(?P<target>[^\[\]|\n]+?)(?:\\?\|(?P<words>[^\[\]\n]*))?\]\]")
_HIGHLIGHT = re.compile(r"==(?=[^\s=])(?P<words>[^=\n]+)(?<=\S)==")
_STYLED_SPAN = re.compile(r"\{\{[^\s{}]+ (?P<words>[^{}\n]*)\}\}")  # Homebrewery's "{{pen,red words}}"
_LAYOUT = re.compile(
    r"""
    </?(?:div|section|aside|details|center|article)\b[^>\n]*>   # Markdown inside these would be taken for HTML
    | ^[ ]*(?:\{\{[^\s{}]*|\}\}|:+|:::.*|\\page|\\column)[ ]*$
    | (?<=>)[ ]?\[![\w-]+(?:\|[^\]\n]*)?\][+-]?                 # the "[!table]-" of a callout
    | (?<![$\\])[ ]\{[#.:][^{}\n]*\}[ ]*$                       # the "{#loot}" after a heading
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_HTML_WITH_ROWS = re.compile(r"<(table|ol|ul)\b.*?</\1>", re.DOTALL | re.IGNORECASE)
_BLANK_LINE = re.compile(r"(?<=\n)[ \t]*(?=\n)")


def plain_markdown(text: str) -> str:
    """The text without its remarks and layout, with links as their words and dice rollers as `${…}` references."""
    text = re.sub(r"\r\n?", "\n", text)
    text = _FRONT_MATTER.sub(_line_breaks_of, text)
    text = _REMARK.sub(_line_breaks_of, text)
    text = _ROLLER.sub(_reference_for, text)
    text = _EMBEDDED_FILE.sub("", text)
    text = _WIKILINK.sub(_words_of_link, text)
    text = _HIGHLIGHT.sub(r"\g<words>", text)
    text = _STYLED_SPAN.sub(r"\g<words>", text)
    text = _LAYOUT.sub(" ", text)
    # Markdown ends a piece of HTML at a blank line, even in the middle of a table. This tag shows nothing.
    return _HTML_WITH_ROWS.sub(lambda html: _BLANK_LINE.sub("<wbr>", html[0]), text)


def _line_breaks_of(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _reference_for(roller: re.Match[str]) -> str:
    """`dice: 1d4` gives "${1d4}". A formula that a hack cannot roll is left for people to read."""
    if table := _ROLLED_TABLE.match(roller["formula"]):
        has_column = table["column"] and table["column"] not in ("nodice", "noform", "render", "norender")
        column = f".{name_for(table['column'])}" if has_column else ""
        reference = "${" + name_for(table["name"]) + column + "}"
        return ", ".join(reference for _ in range(int(table["times"] or 1)))
    formula = re.split(r"\\?\|", roller["formula"])[0].strip()  # how to show the roll follows a pipe
    return "${" + formula + "}" if is_dice(formula) else formula


def _words_of_link(link: re.Match[str]) -> str:
    """ "[[Fish#Pike]]" gives "Pike", and "[[Big fish|A pike]]" gives "A pike". Virtual tabletops roll "[[2d6]]"."""
    if is_dice(link["target"]) and not link["words"]:
        return "${" + link["target"] + "}"
    note, _, heading = link["target"].partition("#")
    is_named_place = heading and not heading.startswith("^")
    return link["words"] or (heading if is_named_place else note.split("/")[-1]) or heading.removeprefix("^")
