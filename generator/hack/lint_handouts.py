"""Checks a plot's handouts: who wrote them, the signs in their lines, and what their pictures draw."""

import re
from typing import get_args

from generator.errors import Report, nearest, suggest
from generator.hack.content import Plot
from generator.hack.drawings import key_of
from generator.hack.handouts import (
    CROSSING_OUT,
    LINE_DOODLES,
    MACHINES,
    Doodle,
    Hand,
    Handout,
    read_signs,
    writers_in,
)
from generator.hack.model import Hack

_SIGNS = ("<big>", "<small>", "<right>", "<next>", "<by NAME>")
_LIKE_A_SIGN = re.compile(r"<[\w -]+>")


def drawable_names(hack: Hack) -> list[str]:
    """All that a handout's picture may `draw`."""
    return [*get_args(Doodle), *hack.drawings.names("emblems"), *hack.drawings.names("places")]


def _check_writers(plot: Plot, report: Report) -> None:
    known = [*plot.cast, *plot.hands, *MACHINES]
    writers = set(plot.hands)
    for handout in plot.handouts.values():
        named = [(handout.by, handout.by)] if handout.by else []
        named += [(writer, line) for line in handout.lines for writer in writers_in(line)]
        for writer, where in named:
            is_new = writer not in (*writers, *MACHINES)
            if writer not in known:
                fix = f"give them a hand under `hands:`, or {suggest(writer, known)}"
                report.error(f"this plot has no writer `{writer}`", fix, where)
            elif is_new and len(writers) == len(get_args(Hand)):
                report.error(f"there is no hand left for `{writer}`", f"use at most {len(writers)} writers", where)
            elif is_new:
                writers.add(writer)
    owners: dict[str, str] = {}
    for writer, hand in plot.hands.items():
        if owners.setdefault(hand, writer) != writer:
            report.error(f"`{owners[hand]}` already has the {hand} hand", "give each writer their own", writer)


def _check_line(line: str, handout: Handout, report: Report) -> None:
    cells = read_signs(line, bool(handout.columns)).cells
    if len(cells) not in (1, len(handout.columns)):
        cause = f"this line has {len(cells)} columns, and its handout has {len(handout.columns)}"
        report.error(cause, "put one | between each column and the next", line)
    for stretch in (stretch for cell in cells for stretch in cell):
        if stretch.text.count(CROSSING_OUT) % 2:
            report.warn("this crossing-out has no end, so its ~~ is printed", "write it like: ~~these words~~", line)
        for sign in _LIKE_A_SIGN.findall(stretch.text):
            if sign in _SIGNS:
                report.warn(f"`{sign}` is printed as it stands", "put it at the start of the line", line)
            elif sign.lower().startswith("<by") or nearest(sign, _SIGNS):
                report.warn(f"`{sign}` is printed as it stands", f"the signs are {', '.join(_SIGNS)}", line)


def _check_picture(handout: Handout, hack: Hack, report: Report) -> None:
    names = drawable_names(hack)
    for figure in handout.picture:
        if key_of(figure.draw) not in names:
            report.error(f"there is no drawing `{figure.draw}`", suggest(figure.draw, names), figure.draw)
        elif key_of(figure.draw) in LINE_DOODLES and figure.to_x is None and figure.to_y is None:
            report.error(f"this {figure.draw} goes nowhere", "give it `to_x` and `to_y`", figure.draw)
    if not handout.looks:
        fix = "say what it shows under `looks:`"
        report.warn("the text editions and screen readers cannot give this picture", fix, handout.picture[0].draw)


def check_handouts(plot: Plot, hack: Hack, report: Report) -> None:
    _check_writers(plot, report)
    for handout in plot.handouts.values():
        for line in handout.lines:
            _check_line(line, handout, report)
        if handout.picture:
            _check_picture(handout, hack, report)
