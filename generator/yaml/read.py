"""Reads YAML with every scalar kept as typed, so that `No` and `010` stay text."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml

from generator.errors import Report, Source, Where, refusal
from generator.yaml.hints import quoted, quoting_fix, syntax_error
from generator.yaml.values import Map, Seq, Text

MAX_NODES = 1_000_000
MAX_DEPTH = 60
_CUT_SENTENCE = re.compile(r".+ .*[^.?!]\n[a-z].*[.?!]")
_CUT_TEXT = re.compile(r" +#[^\s#][^\r\n]*")


@dataclass
class _Open:
    """A list or mapping whose end has not been reached."""

    value: Seq | Map
    anchor: str | None
    nodes_before: int
    key: Text | None = None


class _Builder:
    # Built from parser events, not composed nodes: the C composer recurses without limit.
    def __init__(self, source: Source, report: Report, max_nodes: int) -> None:
        self.source, self.report, self.max_nodes = source, report, max_nodes
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.documents: list[Any] = []
        self.nodes = 0
        self.last_end = 0

    def take(self, event: Any) -> None:
        mark = event.start_mark
        where = Where(self.source, mark.line + 1, mark.column + 1, mark.index, event.end_mark.index)
        if getattr(event, "tag", None) and not event.tag.startswith("tag:yaml.org,2002:str"):
            fix = quoting_fix(where.line_text) or "put the text in quotes"
            self.report.error("YAML reads a leading ! as a type", fix, where)
        if isinstance(event, yaml.ScalarEvent):
            self.scalar(event, where)
        elif isinstance(event, yaml.AliasEvent):
            self.alias(str(event.anchor), where)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.open) >= MAX_DEPTH:
                raise refusal(f"this is nested past the limit of {MAX_DEPTH} levels", "flatten it", where)
            value = Seq() if isinstance(event, yaml.SequenceStartEvent) else Map()
            value.where, value.flow = where, bool(event.flow_style)
            self.open.append(_Open(value, event.anchor, self.nodes))
            self.count(1, where)
        elif isinstance(event, yaml.CollectionEndEvent):
            self.close(where)

    def count(self, nodes: int, where: Where) -> None:
        self.nodes += nodes
        if self.nodes > self.max_nodes:
            cause = f"this file is past the limit of {self.max_nodes:,} YAML nodes once aliases are expanded"
            raise refusal(cause, "use fewer aliases, or split the file", where)

    def scalar(self, event: Any, where: Where) -> None:
        text = Text(event.value.rstrip("\n") if event.style in ("|", ">") else event.value)
        text.where, self.last_end = where, where.end
        self.count(1, where)
        if event.anchor:
            self.anchors[event.anchor] = text, 1
        if text and not event.style and (cut := _CUT_TEXT.match(self.source.text, where.end)):
            fix = f"to keep it all, write {quoted(text + cut[0])}; for a comment, put a space after the #"
            self.report.warn(f"YAML cuts this text at the #, leaving “{text}”", fix, where)
        self.add(text)

    def alias(self, name: str, where: Where) -> None:
        if name not in self.anchors:
            fix = quoting_fix(where.line_text) or f"define &{name} above it, or put the text in quotes"
            raise refusal(f"YAML reads *{name} as an alias, and nothing above has that name", fix, where)
        value, nodes = self.anchors[name]
        self.count(nodes, where)
        self.last_end = where.end
        self.add(value)

    def close(self, where: Where) -> None:
        done = self.open.pop()
        if done.value.flow:
            self.last_end = where.end
        done.value.where = done.value.where._replace(end=self.last_end)
        for first, second in pairwise(done.value) if isinstance(done.value, Seq) and done.value.flow else ():
            if isinstance(first, Text) and isinstance(second, Text) and _CUT_SENTENCE.fullmatch(f"{first}\n{second}"):
                fix = f"to keep it as one, write {quoted(f'{first}, {second}')}"
                self.report.warn(f"YAML cuts this at the comma, leaving “{second}” as an entry of its own", fix, second)
        if isinstance(done.value, Map) and "<<" in done.value:
            merged = done.value.pop("<<")
            for other in merged if isinstance(merged, Seq) else [merged]:
                if not isinstance(other, Map):
                    raise refusal("`<<` merges mappings only", "point it at a mapping's anchor", other)
                done.value.update({key: value for key, value in other.items() if key not in done.value})
        if done.anchor:
            self.anchors[done.anchor] = done.value, self.nodes - done.nodes_before
        self.add(done.value)

    def add(self, value: Any) -> None:
        if not self.open:
            self.documents.append(value)
            return
        parent = self.open[-1]
        if isinstance(parent.value, Seq):
            parent.value.append(value)
        elif parent.key is not None:
            if parent.key in parent.value:
                first = next(key for key in parent.value if isinstance(key, Text) and key == parent.key)
                cause = f"`{first}` is given twice, on line {first.where.line} and line {parent.key.where.line}"
                self.report.error(cause, "keep one, or rename the other", parent.key)
            parent.value[parent.key], parent.key = value, None
        elif isinstance(value, Text):
            parent.key = value
        else:
            raise refusal("YAML reads the brackets in this text as its own", "put the text in quotes", value)


def parse_any(source: Source, report: Report, max_nodes: int = MAX_NODES) -> Any:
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
    if not isinstance(value := parse_any(source, report, max_nodes), Map):
        raise refusal("this file should hold `name: value` entries", "put a `name:` line above this", value)
    return value
