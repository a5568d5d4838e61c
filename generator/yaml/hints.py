"""Turns the YAML parser's complaints into causes and fixes that a non-programmer can use."""

import json
import re

import yaml

from generator.errors import InputError, Source, Where, refusal

_LINE = re.compile(r"(?P<lead>\s*(?:- +)?(?:[\w ,+–-]+: +)??)(?P<value>(?:[*&!%@`'\"\[{]|[^:]*: .*: ).*)")
_ENTRY = re.compile(r"(\s*(?:- +)?[^:]+: +)(.*:(?: .*)?)")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def quoting_fix(line: str) -> str | None:
    """The line with its value in quotes, where YAML would read that value as something else."""
    match = _LINE.fullmatch(line)
    if not match or match["value"][0] not in "*&!%@`'\"[{":
        match = _ENTRY.fullmatch(line)
    if not match or _parses(line):
        return None
    return f"put the text in quotes: {match[1].lstrip()}{quoted(match[2])}"


def _parses(line: str) -> bool:
    try:
        events = list(yaml.parse(line, Loader=yaml.CBaseLoader))
    except yaml.YAMLError:
        return False
    return not any(isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None) for event in events)


def syntax_error(error: yaml.YAMLError, source: Source) -> InputError:
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    places = [Where(source, mark.line + 1, mark.column + 1) for mark in marks if mark]
    if not places:
        control = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]", source.text)
        where = Where(source, source.text.count("\n", 0, control.start() if control else 0) + 1, 1)
        return refusal("this line holds an invisible control character", "retype it, and save as UTF-8 text", where)
    for where in places:
        line = where.line_text
        if re.match(r" *\t", line):
            return refusal("YAML does not allow a tab for indentation", "indent with spaces", where)
        if line.lstrip().startswith("```"):
            return refusal("this is a Markdown fence, copied along with the YAML", "delete the ``` lines", where)
        if re.search(r"(^ *-?|:)\u00a0", line):
            return refusal("this line has a no-break space where YAML needs a plain one", "retype its spaces", where)
        if re.search(r"(^\s*|[:-] +)(\[.*\$\{.*\]|\{.*\$\{.*\}.*\})$", line) and not _parses(line):
            fix = 'put the reference in quotes, as in [Diver, "${jobs}"], or write one row a line'
            return refusal("a ${…} reference cannot stand bare inside [ ] or { }", fix, where)
        if quoting := quoting_fix(line):
            return refusal("YAML reads the punctuation in this text as its own", quoting, where)
    return refusal(
        f"this is not valid YAML: {getattr(error, 'problem', error)}",
        "line it up with the entries above, and start it with `- ` or `name: `; start a remark with #",
        places[-1] if "simple key" in str(getattr(error, "context", "")) else places[0],
    )
