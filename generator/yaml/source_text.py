"""Finds things in the text of a YAML file that its parser does not report: comments, and where entries start and end.

Every position is an index into the text.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.errors import Where, where_of
from generator.yaml.values import Map, Seq, Text

LINE_BREAK = re.compile(r"\r\n|\r|\n")
COMMENT = re.compile(r"#[^\r\n]*")
_SPACE_AND_COMMENTS = re.compile(r"(?:\s+|#[^\r\n]*)*")
_ANCHOR_ON_ITS_OWN_LINE = re.compile(r"(?:&\S+(?=[ \t]*[#\r\n]))?")
_BLOCK_TEXT_HEADER = re.compile(r"[|>][-+0-9]*[ \t]+(#[^\r\n]*)")


class OldEntry(NamedTuple):
    """One item of a list, or one key of a mapping with its value."""

    key: Text | None
    value: object
    place: Where  # of the value; or of the alias, if one stands for it
    is_alias: bool


def entries_of(collection: Map | Seq) -> list[OldEntry]:
    pairs = collection.items() if isinstance(collection, Map) else ((None, item) for item in collection)
    entries = []
    for position, (key, value) in enumerate(pairs):
        alias = collection.aliases.get(position)
        place = alias or where_of(value)
        assert place
        entries.append(OldEntry(key if isinstance(key, Text) else None, value, place, alias is not None))
    return entries


def _scalars_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _scalars_in(item)
    elif isinstance(value, dict):
        yield from _scalars_in([*value, *value.values()])


@cache
def _rest_of_entry(indent: int) -> re.Pattern[str]:
    """Matches the rest of a line, and the comments under it that are indented further than that."""
    rest_of_line = r"[^\r\n]*(?:\r\n|\r|\n)"
    blank_lines = r"(?:[ \t]*[\r\n])*"
    return re.compile(rf"{rest_of_line}(?:{blank_lines} {{{indent + 1},}}#{rest_of_line})*")


class SourceText:
    """A file's text, which must end in a line break."""

    def __init__(self, text: str) -> None:
        self.text = text

    def comments(self, start: int, end: int, values: object = None) -> list[str]:
        """Those between two positions. `values` holds all that was read there, in whose text a # is no comment."""
        found = []
        position = start
        for scalar in sorted(_scalars_in(values), key=lambda scalar: scalar.where.start):
            if position <= scalar.where.start < end:
                found += COMMENT.findall(self.text, position, scalar.where.start)
                if header := _BLOCK_TEXT_HEADER.match(self.text, scalar.where.start):
                    found.append(header[1])
                position = scalar.where.end
        return found + COMMENT.findall(self.text, position, end)

    def end_of(self, place: Where) -> int:
        """Just after a value's last letter. The place of text written under `|` or `>` runs on over blank lines."""
        end = place.end
        while self.text[end - 1] in " \t\r\n":
            end -= 1
        return end

    def line_start(self, position: int) -> int:
        after_line_feed = self.text.rfind("\n", 0, position) + 1
        return max(after_line_feed, self.text.rfind("\r", after_line_feed, position) + 1)

    def next_content(self, position: int) -> int:
        """The first thing from there on that is neither space nor a comment."""
        return self._skip(_SPACE_AND_COMMENTS, position)

    def first_entry(self, block: Map | Seq) -> int:
        """The first key or dash of a list or mapping that is not in brackets."""
        return self.next_content(self._skip(_ANCHOR_ON_ITS_OWN_LINE, block.where.start))

    def end_of_entry(self, entry: OldEntry, indent: int) -> int:
        """The start of the first line that is no longer the entry's."""
        return self._skip(_rest_of_entry(indent), self.end_of(entry.place))

    def start_of_comments_above(self, line_start: int, indent: int) -> int:
        """Takes in the comments directly above a line, unless they are indented further than it is."""
        while line_start:
            line_break = 2 if self.text.endswith("\r\n", 0, line_start) else 1
            above = self.line_start(line_start - line_break)
            if not self.text[above : above + indent + 1].lstrip(" ").startswith("#"):
                break
            line_start = above
        return line_start

    def _skip(self, pattern: re.Pattern[str], position: int) -> int:
        match = pattern.match(self.text, position)
        return match.end() if match else position
