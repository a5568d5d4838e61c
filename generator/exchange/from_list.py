"""Reads numbered lists as they come when pasted from a PDF or a web page, with their rows wrapped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.errors import Report, Source, Where
from generator.exchange.found import Found, FoundRow, dice_in
from generator.exchange.from_grid import Context
from generator.tables.ranges import Span, parse_spans

_ROLL = r"\d{1,4}(?: ?(?:[-–—]|to) ?\d{1,4}|\+)?(?:, ?\d{1,4}(?: ?[-–] ?\d{1,4})?)*"
_ROW = re.compile(rf"[•*-]?\s*\(?({_ROLL})(?:(\.(?!\d)|[):\t]| [-–—](?= ))\s*|\s+|$)(.*)")
_BULLET = re.compile(r"[•*–-]\s+")


class _Line(NamedTuple):
    text: str
    where: Where
    follows_a_gap: bool
    claims: list[Span] | None
    mark: str  # what follows the number
    rest: str

    @property
    def low(self) -> int:
        return self.claims[0][0] if self.claims else -1

    @property
    def high(self) -> int:
        return (self.claims[-1][1] or self.claims[-1][0]) if self.claims else -1


def _lines(texts: Sequence[str], source: Source, first: int) -> Iterator[_Line]:
    for n, text in enumerate(texts):
        if text := text.strip():
            match = _ROW.fullmatch(text)
            claims, mark, rest = (parse_spans(match[1]), match[2] or "", match[3]) if match else (None, "", "")
            yield _Line(text, Where(source, first + n, 1), n > 0 and not texts[n - 1].strip(), claims, mark, rest)


def _comes_next(high: int, low: int) -> bool:
    """On any die, d66 and d666 included, or as the 0 of a d10."""
    return low == high + 1 or (high > 10 and high % 10 == 6 and low in (high + 5, high + 45)) or (high, low) == (9, 0)


def _is_next_row(line: _Line, last: _Line, later: Sequence[_Line]) -> bool:
    """A wrapped line may start with a number too, as in "20 feet of rope"."""
    if not line.claims or (last.mark and not line.mark):
        return False
    if _comes_next(last.high, line.low):
        return True
    following = next((each for each in later[:4] if each.claims and each.rest), None)
    if following and _comes_next(last.high, following.low):
        return False
    goes_on = following and _comes_next(line.high, following.low)
    return bool(line.rest) and line.low >= last.low and (bool(line.mark or goes_on) and line.low > 1)


def _starts_a_list(line: _Line, later: Sequence[_Line]) -> bool:
    numbered = [each for each in later[:8] if each.claims]
    return line.low in (0, 1, 2, 3, 11, 111) and any(_comes_next(line.high, each.low) for each in numbered[:2])


def _joined(text: str, more: str) -> str:
    if text.endswith("\N{SOFT HYPHEN}"):
        return text[:-1] + more
    return text + more if re.search(r"\w-$", text) else f"{text} {more}".strip()


def _unfolded(rows: list[FoundRow]) -> list[FoundRow]:
    """Two columns that were copied across: "1 Axe 11 Saw"."""
    halves = [re.fullmatch(rf"(.+?)\s+{row.claims[0][0] + len(rows)}[.):]?\s+(.+)", row.text) for row in rows]
    if not all(halves):
        return rows
    left = [FoundRow(half[1], row.claims) for half, row in zip(halves, rows, strict=True) if half]
    right = [FoundRow(half[2], [(n, n)]) for n, half in enumerate(halves, rows[0].claims[0][0] + len(rows)) if half]
    return left + _unfolded_further(right, len(rows))


def _unfolded_further(rows: list[FoundRow], height: int) -> list[FoundRow]:
    return _unfolded(rows) if len(rows) == height else rows


def _title_in(loose: list[_Line], is_first: bool) -> list[_Line]:
    """Of the unnumbered lines before a list, those that head it and do not end the row above."""
    for n, line in enumerate(loose):
        if (
            is_first
            or line.follows_a_gap
            or line.text.endswith(":")
            or line.text.isupper()
            or dice_in(line.text[:6] + " " + line.text[-7:])
        ):
            return loose[n:]
    return loose[-1:] if loose and loose[-1].text[0].isupper() and loose[-1].text[-1] not in ".!?" else []


def numbered_lists(texts: Sequence[str], source: Source, first: int, context: Context, report: Report) -> list[Found]:
    """`texts` are the source's lines from the `first`."""
    lines, tables, loose, last = list(_lines(texts, source, first)), list[Found](), list[_Line](), None

    def wrap(more: list[_Line]) -> None:
        for line in more:
            if line.text.isdecimal():
                report.warn(f"left out “{line.text}”, which looks like a page number", at=line.where)
            elif tables:
                tables[-1].rows[-1].text = _joined(tables[-1].rows[-1].text, line.text)

    for n, line in enumerate(lines):
        later = lines[n + 1 : n + 9]
        if last and _is_next_row(line, last, later):
            wrap(loose)
        elif (
            line.claims
            and (not last or line.low <= last.low)
            and _starts_a_list(line, later)
            and not (last and any(_comes_next(last.high, each.low) for each in later[:1]))
        ):
            heading = _title_in(loose, not tables)
            wrap(loose[: len(loose) - len(heading)])
            dice = [die for each in heading for die in dice_in(each.text)]
            title = min(
                (each.text for each in heading[-3:]),
                key=lambda text: (len(text) > 50 or text[-1] == ".", 0),
                default="",
            )
            tables.append(
                Found(
                    title or context.title,
                    [],
                    line.where,
                    next(iter(dice_in(title)), context.die),
                    (*dice, *context.hints),
                )
            )
        else:
            loose.append(line)
            continue
        tables[-1].rows.append(
            FoundRow(line.rest, [(10, 10)] if last and (last.high, line.low) == (9, 0) else line.claims or [])
        )
        loose, last = [], line
    after = next((n for n, line in enumerate(loose) if line.follows_a_gap), len(loose))
    wrap(loose[:after])
    for line in loose[after:][:1] if tables else ():
        report.warn(f"left out the text after the last row, from “{line.text[:40]}”", at=line.where)
    for table in tables:
        table.rows = _unfolded([row for row in table.rows if row.text] or table.rows)
    return tables


def plain_list(source: Source, context: Context) -> list[Found]:
    """A row a line."""
    rows = [
        FoundRow(_BULLET.sub("", line.strip(), 1) if _BULLET.match(line.strip()) else line.strip())
        for line in source.text.splitlines()
        if line.strip()
    ]
    return [Found(context.title, rows, context.where)] if rows else []
