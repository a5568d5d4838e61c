"""The zine's messages name the command line's options. On the screen they name its controls."""

from collections.abc import Iterable
from dataclasses import replace

from generator.studio.problems import Notice

_CONTROL_FOR = {
    "add --layout booklet, or --layout shop": "choose Booklet or Print shop",
    "use --layout booklet": "choose Booklet",
    "leave out --cover-spread": "untick “Cover in a file of its own”",
    "leave out --binding": "set Binding to “By length”",
    "use --binding glued": "set Binding to “Glued”",
    "leave out --spine": "empty the Spine box",
    "run again with --spine": "type it in the Spine box",
    "--avoid leaves it out": "a GM can avoid it",
}


def on_screen(text: str) -> str:
    for option, control in _CONTROL_FOR.items():
        text = text.replace(option, control)
    return text


def for_the_screen(problems: Iterable[Notice]) -> list[Notice]:
    return [replace(problem, fix=on_screen(problem.fix)) for problem in problems]
