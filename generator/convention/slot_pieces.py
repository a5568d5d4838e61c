"""Cuts the name of a time slot into dates, days, times and other words."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from generator.convention.languages import meanings, plain

Kind = Literal["date", "day", "time", "number", "dash", "word", "label"]

# Dates come first, so that no part of one is taken for a time.
_PIECE = re.compile(
    r"""
      (?P<year_first> \d{4} [-/.] \d\d? [-/.] \d\d? ) (?!\d) (?:T(?=\d))?
    | (?P<year_last> \d\d? (?P<mark>[-/.]) \d\d? (?P=mark) (?:\d{4}|\d\d) ) (?![\d:])
    | (?P<no_year> \d\d?/\d\d? (?![\d:h]) | \d\d?\.(?:0?[1-9]|1[0-2])\.(?!\d) )
    | (?P<hour>\d\d?)
      (?: (?P<sign>[:.]|\ ?h\ ?) (?P<minute>[0-5]\d) (?::[0-5]\d(?:\.\d+)?)? )? (?!\d)
      (?: \ ? (?P<half> [ap]\.?\ ?m | (?<=:\d\d)[ap] ) \b\.? | \ ? (?P<unit> h|hs|hrs|uhr|o.?clock ) \b )?
    | (?P<digits>\d+)
    | (?P<dash>[-‐‑‒–—−~→])
    | (?P<word> apr[eè]s.midi | [^\s\d!-*,-/:-@\[-`{-~‐-‧·−→]+ )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# What an export adds to a time: the T before it, its seconds, and its zone, as in 2027-03-06T10:00:00-05:00.
_EXPORTED_TIME = re.compile(r"(?<=\d)T(\d\d:\d\d)(?::00(?:\.0+)?)?(?:Z|[+-]\d\d:?\d\d(?![\d:]))?")
_SECONDS = re.compile(r"(?<![\d:])(\d\d?:\d\d):00(?:\.0+)?(?!\d)(?:Z| ?\+\d\d:?\d\d| -\d{4})?")
_YEAR = re.compile(r"20[2-9]\d")
_MONTHS = 12


@dataclass(frozen=True)
class Piece:
    kind: Kind
    text: str  # for a date or a day, one spelling for all
    span: tuple[int, int]
    hour: int | None = None  # of a time, or of a number that may turn out to be one
    minute: int = 0
    half: str = ""  # "a" or "p"
    is_24_hour: bool = False

    def means(self, *keys: str) -> bool:
        """Whether it is a word that the languages list under one of these keys of `slots`."""
        return self.kind == "word" and any(key in keys for key in meanings("slots", self.text))


def tidied(slot: str) -> str:
    """Without what only a program would write."""
    return _SECONDS.sub(r"\1", _EXPORTED_TIME.sub(r" \1", " ".join(slot.split())))


def _spelled_date(year: int | None, month: int, day: int) -> str:
    with suppress(ValueError):
        return date(year, month, day).isoformat() if year else f"{month:02}-{day:02}"
    return f"{year}/{month}/{day}"


def _date_in(match: re.Match[str]) -> str:
    """6/3 is June in one country and March in the next, so its numbers keep their order."""
    numbers = [int(each) for each in re.findall(r"\d+", match[0])]
    if match["year_first"]:
        return _spelled_date(*numbers)
    first, second, *rest = numbers
    year = 2000 + rest[0] if rest and rest[0] < 100 else next(iter(rest), None)
    if second > _MONTHS:
        return _spelled_date(year, first, second)
    if first > _MONTHS or "." in match[0]:
        return _spelled_date(year, second, first)
    return "/".join(str(each) for each in (first, second, year) if each is not None)


def _time_or_number(match: re.Match[str]) -> Piece:
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    sign, unit, half = (match["sign"] or "").strip().lower(), match["unit"] or "", (match["half"] or "")[:1].lower()
    text = plain(match[0]) if sign or unit or half else str(hour)
    if hour > 24:
        return Piece("number", text, match.span())
    may_be_a_date = sign == "." and 1 <= minute <= _MONTHS and not unit  # 14.03
    may_be_a_length = not sign and unit.lower() in ("h", "hs", "hrs") and hour < 8  # 4h
    is_time = bool(half) or (bool(sign or unit) and not may_be_a_date and not may_be_a_length)
    is_24_hour = unit.lower() in ("h", "hs", "hrs", "uhr") or sign == "h" or match["hour"].startswith("0") or hour > 12
    return Piece("time" if is_time else "number", text, match.span(), hour, minute, half, is_24_hour)


def _piece_of(match: re.Match[str]) -> Piece:
    text, span = match[0], match.span()
    if match["hour"]:
        return _time_or_number(match)
    if match["digits"]:
        is_like_1430 = re.fullmatch(r"([01]\d|2[0-3])(00|15|30|45)", text)
        hour, minute = divmod(int(text), 100) if is_like_1430 else (None, 0)
        return Piece("number", text.lstrip("0") or "0", span, hour, minute, is_24_hour=True)
    if match["dash"]:
        return Piece("dash", "", span)
    if not match["word"]:
        return Piece("date", _date_in(match), span)
    if text == "A":  # "Slot A 10:00", where "a 10:00" would be Spanish for "at 10:00"
        return Piece("label", "a", span)
    word = Piece("word", plain(text) if text.isalpha() or meanings("slots", text) else text.casefold(), span)
    if word.means("noon", "midnight"):
        return replace(word, kind="time", hour=12, half="p" if word.means("noon") else "a")
    return word


def _with_named_dates(pieces: list[Piece], step: Literal[-1, 1]) -> list[Piece]:
    """Joins each month to its year, and to the number before it (`step` is -1) or after it."""

    def beside(n: int, step: int) -> int | None:
        """The number next to a piece, past words such as the "th of" in "6th of March"."""
        n += step
        while 0 <= n < len(pieces) and (pieces[n].means("filler") or pieces[n].text == "de"):
            n += step
        return n if 0 <= n < len(pieces) and pieces[n].kind == "number" else None

    for n, piece in enumerate(pieces):
        months = meanings("months", piece.text) if piece.kind == "word" else ()
        day = beside(n, step) if months else None
        if day is None or not re.fullmatch(r"\d\d?", pieces[day].text):
            continue
        first, last, year = min(n, day), max(n, day), None
        if (after := beside(last, 1)) is not None and _YEAR.fullmatch(pieces[after].text):
            last, year = after, int(pieces[after].text)
        spelled = _spelled_date(year, int(months[0]), int(pieces[day].text))
        return [*pieces[:first], Piece("date", spelled, piece.span), *pieces[last + 1 :]]
    return pieces


def _as_a_day(piece: Piece) -> Piece:
    """A day's text is its number in the week. "Do" is Thursday in German and Sunday in Spanish, so it stays "do"."""
    days = meanings("days", piece.text) if piece.kind == "word" else ()
    return replace(piece, kind="day", text=days[0] if len(days) == 1 else piece.text) if days else piece


def pieces_of(slot: str) -> list[Piece]:
    pieces = [_piece_of(match) for match in _PIECE.finditer(slot)]
    for _ in ("the start's date", "the end's"):
        day_first = _with_named_dates(pieces, -1)
        pieces = day_first if day_first is not pieces else _with_named_dates(pieces, 1)
    return [_as_a_day(piece) for piece in pieces]
