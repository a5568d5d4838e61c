"""Turns the YAML parser's complaints into causes and fixes that a non-programmer can use."""

import json
import re

import yaml

from generator.errors import InputError, Source, Where, refusal

_SPECIAL_AT_THE_START = "*&!%@`'\"[{"
# In both, `lead` is the indent, dash and key, and `value` is the text that needs quotes.
_STARTS_WITH_PUNCTUATION = re.compile(
    r"(?P<lead>\s*(?:- +)?(?:[\w ,+–-]+: +)??)(?P<value>(?:[*&!%@`'\"\[{]|[^:]*: .*: ).*)"
)
_HOLDS_A_COLON = re.compile(r"(?P<lead>\s*(?:- +)?[^:]+: +)(?P<value>.*:(?: .*)?)")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_INDENTED_BY_TAB = re.compile(r" *\t")
_NO_BREAK_SPACE = re.compile(r"(^ *-?|:)\u00a0")
# An anchor or an alias, as far as the first mark in its name that the parser does not take: "&gear.rope", "*loot/2".
_ANCHOR_WITH_A_MARK = re.compile(r"(?P<start>[&*][A-Za-z0-9_-]+)(?P<mark>[./:?@%]|[^\x00-\x7f\W])(?P<rest>\w[\w./-]*)")
_REFERENCE_IN_BRACKETS = re.compile(r"(^\s*|[:-] +)(\[.*\$\{.*\]|\{.*\$\{.*\}.*\})$")


def quoted(text: str) -> str:
    """The text in double quotes, as YAML reads them."""
    return json.dumps(text, ensure_ascii=False)


def quoting_fix(line: str) -> str | None:
    """The line with its value in quotes, where YAML would read that value as something else."""
    match = _STARTS_WITH_PUNCTUATION.fullmatch(line)
    if not match or match["value"][0] not in _SPECIAL_AT_THE_START:
        match = _HOLDS_A_COLON.fullmatch(line)
    if not match or _is_sound_alone(line):
        return None
    return f"put the text in quotes: {match['lead'].lstrip()}{quoted(match['value'])}"


def _is_sound_alone(line: str) -> bool:
    """Whether the line is valid YAML by itself, with no alias or tag in it."""
    try:
        events = list(yaml.parse(line, Loader=yaml.CBaseLoader))
    except yaml.YAMLError:
        return False
    return not any(isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None) for event in events)


def anchor_slip(text: str, start: int, where: Where) -> InputError | None:
    """The error for a name such as `&gear.rope` at `start`, which other programs take and this parser cuts short."""
    name = _ANCHOR_WITH_A_MARK.match(text, start)
    if not name:
        return None
    mark = "dot" if name["mark"] == "." else f"`{name['mark']}`"
    mended = name["start"] + re.sub(r"[^A-Za-z0-9_-]", "-", name["mark"] + name["rest"])
    fix = f"write `{mended}` wherever it is used; or if this is plain text, put it in quotes"
    return refusal(f"YAML reads `{name[0]}` as an anchor's name, which cannot have that {mark} in it", fix, where)


def _common_slip(where: Where) -> InputError | None:
    line = where.line_text
    if _INDENTED_BY_TAB.match(line):
        return refusal("YAML does not allow a tab for indentation", "indent with spaces", where)
    if line.lstrip().startswith("```"):
        return refusal("this is a Markdown fence, copied along with the YAML", "delete the ``` lines", where)
    if _NO_BREAK_SPACE.search(line):
        return refusal("this line has a no-break space where YAML needs a plain one", "retype its spaces", where)
    if _REFERENCE_IN_BRACKETS.search(line) and not _is_sound_alone(line):
        fix = 'put the reference in quotes, as in [Diver, "${jobs}"], or write one row a line'
        return refusal("a ${…} reference cannot stand bare inside [ ] or { }", fix, where)
    if quoting := quoting_fix(line):
        return refusal("YAML reads the punctuation in this text as its own", quoting, where)
    return None


def _control_character_error(source: Source) -> InputError:
    control = _CONTROL_CHARACTER.search(source.text)
    line = source.text.count("\n", 0, control.start()) + 1 if control else 1
    fix = "retype it, and save as UTF-8 text"
    return refusal("this line holds an invisible control character", fix, Where(source, line, 1))


def syntax_error(error: yaml.YAMLError, source: Source) -> InputError:
    # The parser marks where it gave up, and where the thing that it was reading began. The slip may be at either.
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    places = [Where(source, mark.line + 1, mark.column + 1) for mark in marks if mark]
    if not places:
        return _control_character_error(source)
    began = places[-1]
    if slip := anchor_slip(began.line_text, began.column - 1, began):
        return slip
    for where in places:
        if slip := _common_slip(where):
            return slip
    lacks_a_colon = "simple key" in str(getattr(error, "context", ""))
    return refusal(
        f"this is not valid YAML: {getattr(error, 'problem', error)}",
        "line it up with the entries above, and start it with `- ` or `name: `; start a remark with #",
        places[-1] if lacks_a_colon else places[0],
    )
