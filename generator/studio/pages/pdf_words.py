"""Reads a page's words from its PDF, for a page that was moved or folded after layout."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw

from generator.press.text_layer import Block, Rect, Run, TextLayer

_QUARTER_TURN = 90  # degrees
_LAST_HYPHEN = "\x02"  # PDFium's mark for a typed hyphen that ends a line
_BREAKING_HYPHEN = "\N{HYPHEN}"  # which WeasyPrint adds where it breaks a word
_JOINING_MARKS = ("-", "–", "—", "/")  # a line that ends in one of these needs no space after it
_LETTERS_A_RUN = 12  # or so. The browser spaces a run's letters evenly, so a long one drifts from the picture
_WIDEST_SPACE = 0.6  # of the line's height; anything wider is between columns


class _Letter(NamedTuple):
    text: str  # with the space after it, if there is one
    rect: Rect


def words_of(pdf: bytes, index: int) -> TextLayer:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        text = page.get_textpage()
        turns = {_turn_of(text, n) for n in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, n)}
        return TextLayer([block for turn in sorted(turns) for block in _blocks_turned(page, turn)])


def _turn_of(text: pypdfium2.PdfTextPage, index: int) -> int:
    """Clockwise, to the nearest quarter."""
    return round(math.degrees(raw.FPDFText_GetCharAngle(text, index)) / _QUARTER_TURN) % 4 * _QUARTER_TURN


def _blocks_turned(page: pypdfium2.PdfPage, turn: int) -> list[Block]:
    """PDFium puts a line's pieces in order from the left, so the page is first turned until these are upright."""
    page.set_rotation(-turn % 360)
    blocks: list[Block] = []
    above = None
    for line in _lines_of(_letters_turned(page, turn)):
        rect = _around(line)
        if not (above and _carries_on(above, rect)):
            blocks.append(Block("p", turn=turn))
        blocks[-1].runs += _runs_of(line)
        above = rect
    return blocks


def _letters_turned(page: pypdfium2.PdfPage, turn: int) -> list[_Letter]:
    page_left, _, _, page_top = page.get_mediabox()
    text = page.get_textpage()
    letters: list[_Letter] = []
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index)).replace(_LAST_HYPHEN, "-")
        if letter.isspace() and letters:
            letters[-1] = letters[-1]._replace(text=f"{letters[-1].text.rstrip()} ")
        elif letter.isprintable() and letter.strip() and _turn_of(text, index) == turn:
            left, bottom, right, top = text.get_charbox(index, loose=True)
            rect = Rect(left - page_left, page_top - top, right - left, top - bottom)
            letters.append(_Letter(letter, _upright(rect, turn)))
    return letters


def _upright(rect: Rect, turn: int) -> Rect:
    """Where it is once the page has been turned back about its top left corner."""
    for _ in range(turn // _QUARTER_TURN):
        rect = Rect(rect.y, -rect.x - rect.width, rect.height, rect.width)
    return rect


def _lines_of(letters: Sequence[_Letter]) -> list[list[_Letter]]:
    lines: list[list[_Letter]] = []
    for letter in letters:
        if not (lines and _is_next_on_the_line(lines[-1][-1].rect, letter.rect)):
            lines.append([])
        lines[-1].append(letter)
    return list(map(_ended, lines))


def _is_next_on_the_line(last: Rect, this: Rect) -> bool:
    height = max(last.height, this.height)
    is_level = abs((this.y + this.height / 2) - (last.y + last.height / 2)) < height / 2
    return is_level and this.x > last.x - height


def _ended(line: list[_Letter]) -> list[_Letter]:
    """So that a search finds a word or a phrase which goes on to the next line."""
    *rest, last = line
    text = last.text.rstrip()
    if rest and text == _BREAKING_HYPHEN:
        return [*rest[:-1], rest[-1]._replace(text=rest[-1].text.rstrip())]
    return [*rest, last._replace(text=text if text in _JOINING_MARKS else f"{text} ")]


def _runs_of(line: Sequence[_Letter]) -> Iterator[Run]:
    run: list[_Letter] = []
    for letter, following in zip(line, [*line[1:], None], strict=True):
        run.append(letter)
        is_long = len(run) >= _LETTERS_A_RUN and letter.text.endswith(" ")
        if following is None or is_long or _is_a_break(letter.rect, following.rect):
            yield Run("".join(each.text for each in run), _around(run))
            run = []


def _is_a_break(last: Rect, this: Rect) -> bool:
    return not _is_same_size(last, this) or this.x - (last.x + last.width) > last.height * _WIDEST_SPACE


def _around(letters: Sequence[_Letter]) -> Rect:
    rects = [letter.rect for letter in letters]
    left, top = min(rect.x for rect in rects), min(rect.y for rect in rects)
    right, bottom = max(rect.x + rect.width for rect in rects), max(rect.y + rect.height for rect in rects)
    return Rect(*(round(side, 1) for side in (left, top, right - left, bottom - top)))


def _is_same_size(one: Rect, other: Rect) -> bool:
    return abs(other.height - one.height) < one.height / 5


def _carries_on(above: Rect, line: Rect) -> bool:
    """Whether it is the next line of the same paragraph. A first line may be taller, for a heading that runs in."""
    return line.height < above.height * 1.2 and 0 < line.y - above.y < line.height * 1.6
