"""Rewrites a list or a mapping in a YAML file, entry by entry, keeping the text of every entry that is the same.

An entry's comments are those on its lines and directly above it. They go wherever it goes, and outlive it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.yaml.formatting import block_lines, flow_text, one_line
from generator.yaml.pairing import pair_items, pair_keys
from generator.yaml.source_text import COMMENT, LINE_BREAK, OldEntry, SourceText, entries_of
from generator.yaml.values import Map, Seq, Text, plain


class Edit(NamedTuple):
    """Text to stand in place of the file's own between two positions."""

    start: int
    end: int
    text: str


class _NewEntry(NamedTuple):
    key: str | None
    value: object
    partner: int | None  # its position among the old entries
    is_unchanged: bool

    @property
    def alone(self) -> object:
        """A list or a mapping that holds only this."""
        return [self.value] if self.key is None else {self.key: self.value}

    @property
    def flow_text(self) -> str:
        return flow_text(self.alone)[1:-1]


def _new_entries(old: Map | Seq, new: object) -> list[_NewEntry]:
    """In the order in which they are to be written. There are none if the new value is of another kind."""
    entries = []
    if isinstance(old, Map) and isinstance(new, dict):
        for key, partner in pair_keys(list(old), list(new)).items():
            is_unchanged = key in old and old[key] == plain(new[key])
            entries.append(_NewEntry(key, new[key], partner, is_unchanged))
    elif isinstance(old, Seq) and isinstance(new, list):
        as_read = [plain(item) for item in new]
        for item, item_as_read, partner in zip(new, as_read, pair_items(old, as_read), strict=True):
            is_unchanged = partner is not None and old[partner] == item_as_read
            entries.append(_NewEntry(None, item, partner, is_unchanged))
    return entries


def _with_deletions(entries: list[_NewEntry], old_count: int) -> Iterator[_NewEntry | int]:
    """The new entries; and the position of each deleted one, just after the entry that it used to follow."""
    kept = {entry.partner for entry in entries}

    def deleted_from(position: int) -> Iterator[int]:
        while position < old_count and position not in kept:
            yield position
            position += 1

    yield from deleted_from(0)
    for entry in entries:
        yield entry
        if entry.partner is not None:
            yield from deleted_from(entry.partner + 1)


class _FlowLine(NamedTuple):
    """An entry inside [ ] or { }, with its comments. A deleted entry has no text."""

    above: list[str]
    text: str
    beside: list[str]


class Splicer:
    def __init__(self, text: str, newline: str) -> None:
        self._source = SourceText(text)
        self._text = text
        self._newline = newline

    def edit_document(self, old: Map, new: object) -> Edit:
        if edit := self._edit_collection(old, new, is_document=True):
            return edit
        start, end = old.where.start, self._source.end_of(old.where)
        lines = [*self._source.comments(start, end, old), *block_lines(new)]
        return Edit(start, end, self._indented(lines, old.where.column - 1).strip())

    def _edit_collection(self, old: object, new: object, is_document: bool = False) -> Edit | None:
        """None if it has to be written afresh: it is of another kind now, or there are no entries to go by."""
        if not isinstance(old, Map | Seq) or not old or (isinstance(old, Map) and old.has_merge):
            return None
        new_entries = _new_entries(old, new)
        if not new_entries:
            return None
        if not old.flow:
            return self._edit_block(old, new_entries, is_document)
        # The mapping in `[a: b]` has no brackets of its own.
        opening = "{" if isinstance(old, Map) else "["
        return self._edit_flow(old, new_entries) if self._text[old.where.start] == opening else None

    def _apply(self, edits: Iterable[Edit], start: int, end: int) -> str:
        pieces = []
        for edit in edits:
            pieces += [self._text[start : edit.start], edit.text]
            start = edit.end
        return "".join(pieces) + self._text[start:end]

    def _indented(self, lines: Iterable[str], indent: int) -> str:
        return "".join((" " * indent + line if line else "") + self._newline for line in lines)

    def _edit_entry(self, old: OldEntry, new: _NewEntry, in_flow: bool) -> list[Edit] | None:
        """None if the entry has to be written afresh."""
        edits = []
        if old.key is not None and old.key != new.key:
            edits.append(Edit(old.key.where.start, old.key.where.end, flow_text(new.key)))
        if old.value == plain(new.value):
            return edits
        edit = None if old.is_alias else self._edit_collection(old.value, new.value)
        edit = edit or self._replace_value(old, new, in_flow)
        return [*edits, edit] if edit else None

    def _replace_value(self, old: OldEntry, new: _NewEntry, in_flow: bool) -> Edit | None:
        """None unless the new value can stand, on one line, just where the old one does."""
        is_block = isinstance(old.value, Map | Seq) and not old.value.flow and not old.is_alias
        needs_block = not in_flow and isinstance(new.value, dict | list) and len(block_lines(new.alone)) > 1
        if is_block or needs_block:
            return None
        text = flow_text(new.value) if in_flow else one_line(new.value)
        start = old.place.start
        if start == old.place.end:
            # A blank value's place is straight after its colon or dash.
            return None if in_flow or self._text[start - 1] not in ":-" else Edit(start, start, f" {text}")
        end = self._source.end_of(old.place)
        comments = self._source.comments(start, end, old.value)
        if comments and not isinstance(old.value, Text):
            return None
        return Edit(start, end, "  ".join([text, *comments]))

    # Lists and mappings with one entry a line

    def _edit_block(self, old: Map | Seq, new_entries: list[_NewEntry], is_document: bool) -> Edit:
        first = self._source.first_entry(old)
        line_start = self._source.line_start(first)
        indent = first - line_start
        follows_dash = bool(self._text[line_start:first].strip())  # as `name` does in `- name: Ada`
        if follows_dash:
            start = first
        elif is_document:
            start = line_start  # the comments at the top of a file are about all of it
        else:
            start = self._source.start_of_comments_above(line_start, indent)

        old_entries = entries_of(old)
        bounds = [start, *(self._source.end_of_entry(entry, indent) for entry in old_entries)]
        pieces = []
        for entry in _with_deletions(new_entries, len(old_entries)):
            if isinstance(entry, int):
                gone = old_entries[entry]
                comments = self._source.comments(bounds[entry], bounds[entry + 1], [gone.key, gone.value])
                pieces.append(self._indented(comments, indent))
            elif entry.partner is None:
                pieces.append(self._indented(block_lines(entry.alone), indent))
            else:
                position = entry.partner
                text = self._block_entry(old_entries[position], entry, bounds[position], bounds[position + 1], indent)
                pieces.append(" " * indent + text.lstrip(" ") if follows_dash and position == 0 else text)
        whole = "".join(pieces)
        return Edit(start, bounds[-1], whole.lstrip() if follows_dash else whole)

    def _block_entry(self, old: OldEntry, new: _NewEntry, start: int, end: int, indent: int) -> str:
        """The lines from `start` to `end`, which are the old entry's, changed to give the new one."""
        if new.is_unchanged:
            return self._text[start:end]
        edits = self._edit_entry(old, new, in_flow=False)
        if edits is not None:
            return self._apply(edits, start, end)
        own_start = max(start, self._source.line_start(self._source.next_content(start)))
        comments = self._source.comments(own_start, end, [old.key, old.value])
        return self._text[start:own_start] + self._indented([*comments, *block_lines(new.alone)], indent)

    # Lists and mappings inside [ ] or { }

    def _edit_flow(self, old: Map | Seq, new_entries: list[_NewEntry]) -> Edit:
        inside_start, inside_end = old.where.start + 1, old.where.end - 1
        old_entries = entries_of(old)
        starts = [(entry.key.where if entry.key is not None else entry.place).start for entry in old_entries]
        ends = [entry.place.end for entry in old_entries]
        texts = {
            entry.partner: self._flow_entry(old_entries[entry.partner], entry, starts[entry.partner])
            for entry in new_entries
            if entry.partner is not None
        }
        if [entry.partner for entry in new_entries] == list(range(len(old_entries))):
            edits = [Edit(starts[position], ends[position], text) for position, text in texts.items()]
            return Edit(inside_start, inside_end, self._apply(edits, inside_start, inside_end))

        # What lies round the entries: spaces, commas and comments. Entry N is between gaps N and N + 1.
        gaps = [self._text[start:end] for start, end in zip([inside_start, *ends], [*starts, inside_end], strict=True)]
        lines = [_FlowLine([], "", _comments_in_gap(gaps[0]).beside)]
        for entry in _with_deletions(new_entries, len(old_entries)):
            if isinstance(entry, int):
                gone = old_entries[entry]
                inner = self._source.comments(starts[entry], ends[entry], [gone.key, gone.value])
                comments = [*_comments_in_gap(gaps[entry]).above, *inner, *_comments_in_gap(gaps[entry + 1]).beside]
                lines.append(_FlowLine(comments, "", []))
            elif entry.partner is None:
                lines.append(_FlowLine([], entry.flow_text, []))
            else:
                before, after = (_comments_in_gap(gap) for gap in gaps[entry.partner : entry.partner + 2])
                lines.append(_FlowLine(before.above, texts[entry.partner], after.beside))
        lines.append(_FlowLine(_comments_in_gap(gaps[-1]).above, "", []))

        if any(line.above or line.beside for line in lines):
            indent = starts[0] - self._source.line_start(starts[0])
            return Edit(inside_start, inside_end, self._one_entry_a_line(lines, indent, gaps[-1]))
        separator = gaps[1] if len(old_entries) > 1 else f",{gaps[0] or ' '}"
        joined = separator.join(line.text for line in lines if line.text)
        return Edit(inside_start, inside_end, gaps[0] + joined + gaps[-1])

    def _flow_entry(self, old: OldEntry, new: _NewEntry, start: int) -> str:
        edits = [] if new.is_unchanged else self._edit_entry(old, new, in_flow=True)
        if edits is not None:
            return self._apply(edits, start, old.place.end)
        comments = self._source.comments(start, old.place.end, [old.key, old.value])
        line_break = self._newline + " " * (start - self._source.line_start(start))
        # A # starts a comment only after a space.
        return line_break.join([*(f" {comment}" for comment in comments), new.flow_text])

    def _one_entry_a_line(self, lines: list[_FlowLine], indent: int, last_gap: str) -> str:
        """What goes between the brackets. The first of the lines stands for the opening bracket."""
        opening, *rest = lines
        written = []
        for line in rest:
            written += line.above
            if line.text:
                written.append("  ".join([f"{line.text},", *line.beside]))
        *earlier_lines, before_closing = LINE_BREAK.split(last_gap)
        closing_indent = len(before_closing) if earlier_lines else indent
        first_line = "  ".join(["", *opening.beside]) + self._newline
        return first_line + self._indented(written, indent) + " " * closing_indent


class _GapComments(NamedTuple):
    beside: list[str]  # on the line of the entry before the gap
    above: list[str]  # on lines of their own, above the entry after it


def _comments_in_gap(gap: str) -> _GapComments:
    first_line, *other_lines = LINE_BREAK.split(gap)
    return _GapComments(beside=COMMENT.findall(first_line), above=COMMENT.findall("\n".join(other_lines)))
