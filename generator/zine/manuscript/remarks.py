"""Takes out of a chapter what is not for its readers: remarks, comments, and another editor's styles."""

import re
from typing import NamedTuple

# Code and escapes are matched only so that a "%%" inside them is passed over.
_CODE_OR_REMARK = re.compile(
    r"""
      (?P<code>
        ^[ \t>*+\d.)-]* (?P<fence>`{3,}+|~{3,}+) [^`\n]* \n .*? ^[ \t>]* (?P=fence)
        | (?<!`) (?P<ticks>`++) [^\n]{1,500}? (?P=ticks)
        | \\[%<`]
      )
    | %% .*? (?: %% | (?P<open_remark>\Z) )
    | <!-- .*? (?: --> | (?P<open_comment>\Z) )
    | ^[ \t]* <style\b .*? (?: </style> | (?P<open_style>\Z) )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# Homebrewery starts a file with its settings and its stylesheet, each as a block of code.
_BREW_SETTINGS = re.compile(r"(?:\s*```(?:metadata|css)\n.*?^```$)+", re.DOTALL | re.MULTILINE)
_LINE_END = re.compile(r"\r\n?")
# Stands for each line's worth of what is cut, until the lines have been numbered. Markdown allows no such character.
_CUT = "\0"


class PublicText(NamedTuple):
    text: str
    line_numbers: list[int]  # for each of its lines, the number that it has in the file
    unclosed_line: int | None  # where a remark starts that runs to the end of the file


def without_remarks(typed: str) -> PublicText:
    """A line that held only a remark goes altogether, so that it does not split a table or a paragraph."""
    typed = _LINE_END.sub("\n", typed).replace(_CUT, "")
    unclosed_line = None

    def cut(match: re.Match[str]) -> str:
        nonlocal unclosed_line
        if match.lastgroup == "code":
            return match[0]
        if match.lastgroup:
            unclosed_line = typed.count("\n", 0, match.start()) + 1
        return "\n".join(_CUT for _ in match[0].split("\n"))

    if settings := _BREW_SETTINGS.match(typed):
        typed = cut(settings) + typed[settings.end() :]
    lines, line_numbers = [], []
    for number, marked in enumerate(_CODE_OR_REMARK.sub(cut, typed).split("\n"), 1):
        line = marked.replace(_CUT, "")
        if line == marked or line.strip(" \t>"):
            lines.append(line.lstrip() if marked.startswith(_CUT) else line)
            line_numbers.append(number)
    return PublicText("\n".join(lines), line_numbers or [1], unclosed_line)
