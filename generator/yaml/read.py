"""Reads YAML with every scalar kept as typed, so that `No` and `010` stay text."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import yaml

from generator.errors import Report, Source, Where, refusal
from generator.yaml.commas import join_cut_numbers
from generator.yaml.hints import anchor_slip, quoted, quoting_fix, syntax_error
from generator.yaml.values import Map, Node, Seq, Text

MAX_NODES = 1_000_000
MAX_DEPTH = 60
_MERGE_KEY = "<<"
_STRING_TAG = "tag:yaml.org,2002:str"
_CUT_SENTENCE = re.compile(r".+ .*[^.?!]\n[a-z].*[.?!]")  # its two halves, with a line break between them
_CUT_AT_A_HASH = re.compile(r" +#[^\s#][^\r\n]*")


@dataclass
class _Unfinished:
    """A list or mapping whose end has not been reached."""

    value: Seq | Map
    anchor: str | None
    nodes_before: int
    key: Text | None = None  # that is waiting for its value
    aliases: dict[int, Where] = field(default_factory=dict)


class _Anchored(NamedTuple):
    value: Node
    nodes: int


class _Builder:
    """Builds values from the parser's events. PyYAML's own composer is not used, as it recurses without limit."""

    def __init__(self, source: Source, report: Report, max_nodes: int) -> None:
        self.documents: list[Node] = []
        self._source = source
        self._report = report
        self._max_nodes = max_nodes
        self._unfinished: list[_Unfinished] = []
        self._anchors: dict[str, _Anchored] = {}
        self._nodes = 0
        self._end_of_last_value = 0

    def take(self, event: yaml.Event) -> None:
        start, end = event.start_mark, event.end_mark
        assert start and end
        where = Where(self._source, start.line + 1, start.column + 1, start.index, end.index)
        tag = getattr(event, "tag", None)
        if tag and not tag.startswith(_STRING_TAG):
            fix = quoting_fix(where.line_text) or "put the text in quotes"
            self._report.error("YAML reads a leading ! as a type", fix, where)
        if getattr(event, "anchor", None) and (slip := anchor_slip(self._source.text, where.start, where)):
            raise slip
        if isinstance(event, yaml.ScalarEvent):
            self._take_scalar(event, where)
        elif isinstance(event, yaml.AliasEvent):
            self._take_alias(str(event.anchor), where)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._start_collection(event, where)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._finish_collection(where)

    def _count(self, nodes: int, where: Where) -> None:
        self._nodes += nodes
        if self._nodes > self._max_nodes:
            cause = f"this file is past the limit of {self._max_nodes:,} YAML nodes once aliases are expanded"
            raise refusal(cause, "use fewer aliases, or split the file", where)

    def _take_scalar(self, event: yaml.ScalarEvent, where: Where) -> None:
        text = Text(event.value.rstrip("\n") if event.style in ("|", ">") else event.value)
        text.where = where
        self._end_of_last_value = where.end
        self._count(1, where)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(text, 1)
        if text and not event.style and (lost := _CUT_AT_A_HASH.match(self._source.text, where.end)):
            fix = f"to keep it all, write {quoted(text + lost[0])}; for a comment, put a space after the #"
            self._report.warn(f"YAML cuts this text at the #, leaving “{text}”", fix, where)
        self._add(text)

    def _take_alias(self, name: str, where: Where) -> None:
        if name not in self._anchors:
            fix = quoting_fix(where.line_text) or f"define &{name} above it, or put the text in quotes"
            raise refusal(f"YAML reads *{name} as an alias, and nothing above has that name", fix, where)
        anchored = self._anchors[name]
        self._count(anchored.nodes, where)
        self._end_of_last_value = where.end
        parent = self._unfinished[-1] if self._unfinished else None
        if parent:
            parent.aliases[len(parent.value)] = where
        self._add(anchored.value)

    def _start_collection(self, event: yaml.CollectionStartEvent, where: Where) -> None:
        if len(self._unfinished) >= MAX_DEPTH:
            raise refusal(f"this is nested past the limit of {MAX_DEPTH} levels", "flatten it", where)
        value = Seq() if isinstance(event, yaml.SequenceStartEvent) else Map()
        value.where = where
        value.flow = bool(event.flow_style)
        self._unfinished.append(_Unfinished(value, event.anchor, self._nodes))
        self._count(1, where)

    def _finish_collection(self, where: Where) -> None:
        finished = self._unfinished.pop()
        value = finished.value
        # Without a closing bracket, the parser puts the end at whatever comes next, past any comments.
        if value.flow:
            self._end_of_last_value = where.end
        value.where = value.where._replace(end=self._end_of_last_value)
        if finished.aliases:
            value.aliases = finished.aliases
        if isinstance(value, Seq) and value.flow:
            join_cut_numbers(value, self._report)
            self._warn_of_cut_sentences(value)
        if isinstance(value, Map) and _MERGE_KEY in value:
            _merge_into(value)
        if finished.anchor:
            self._anchors[finished.anchor] = _Anchored(value, self._nodes - finished.nodes_before)
        self._add(value)

    def _warn_of_cut_sentences(self, items: Seq) -> None:
        """`[Why go on, after all?]` is a list of two."""
        for first, second in pairwise(items):
            if isinstance(first, Text) and isinstance(second, Text) and _CUT_SENTENCE.fullmatch(f"{first}\n{second}"):
                cause = f"YAML cuts this at the comma, leaving “{second}” as an entry of its own"
                self._report.warn(cause, f"to keep it as one, write {quoted(f'{first}, {second}')}", second)

    def _add(self, value: Node) -> None:
        if not self._unfinished:
            self.documents.append(value)
            return
        parent = self._unfinished[-1]
        if isinstance(parent.value, Seq):
            parent.value.append(value)
        elif parent.key is not None:
            if parent.key in parent.value:
                self._report_repeated_key(parent.key, parent.value)
            parent.value[parent.key] = value
            parent.key = None
        elif isinstance(value, Text):
            parent.key = value
        else:
            raise refusal("YAML reads the brackets in this text as its own", "put the text in quotes", value)

    def _report_repeated_key(self, repeat: Text, entries: Map) -> None:
        first = next(key for key in entries if isinstance(key, Text) and key == repeat)
        cause = f"`{first}` is given twice, on line {first.where.line} and line {repeat.where.line}"
        self._report.error(cause, "keep one, or rename the other", repeat)


def _merge_into(entries: Map) -> None:
    """Replaces `<<: *other` with those of the other mapping's entries that this one lacks."""
    others = entries.pop(_MERGE_KEY)
    entries.has_merge = True
    for other in others if isinstance(others, Seq) else [others]:
        if not isinstance(other, Map):
            raise refusal("`<<` merges mappings only", "point it at a mapping's anchor", other)
        for key, value in other.items():
            entries.setdefault(key, value)


def parse_any(source: Source, report: Report, max_nodes: int = MAX_NODES) -> Node:
    """What a file holds. Problems that do not stop the reading go in the report."""
    builder = _Builder(source, report, max_nodes)
    try:
        for event in yaml.parse(source.text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.YAMLError as error:
        raise syntax_error(error, source) from error
    documents = [document for document in builder.documents if document != ""]
    if len(documents) > 1:
        raise refusal("a second YAML document starts here", "remove the `---` line above it", documents[1])
    if not documents:
        empty = Map()
        empty.where = Where(source, 1, 1)
        return empty
    return documents[0]


def parse(source: Source, report: Report, max_nodes: int = MAX_NODES) -> Map:
    """As `parse_any`, for a file that must hold `name: value` entries."""
    value = parse_any(source, report, max_nodes)
    if not isinstance(value, Map):
        raise refusal("this file should hold `name: value` entries", "put a `name:` line above this", value)
    return value
