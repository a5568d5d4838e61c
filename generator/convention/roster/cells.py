"""What one cell says."""

import re
import unicodedata

from generator.convention.languages import meanings, plain, words
from generator.convention.slots import hours_that_fit
from generator.game.danger import Danger

UNSEATED = ("cancelled", "refunded", "waiting")  # people who wanted a seat
LEFT_OUT = (*UNSEATED, "not playing")
_ROLES = ("gm", "player")
# Dashes and the like, a program's word for nothing, or a spreadsheet's error. Nan and Na are names.
_NO_TEXT = re.compile(r"[-–—?._/*\s]*|NaN|nan|NA|na|(?i:n/a)|#(?i:n/a|ref!|value!|name\?|div/0!)")
_NUMBER_AFTER = re.compile(r" \d+$")
_BETWEEN_ITEMS = re.compile(r"[,;\n]")
_LENGTH = re.compile(r"(?P<number>\d{1,3}(?:[.,]\d+)?) ?(?P<unit>[^\W\d]*|:)\.? ?(?:(?P<minutes>\d\d)(?::00| ?\w+)?)?")
_FEWEST_MINUTES = 30  # a bare number below this counts hours


def one_line(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def is_no_text(cell: str) -> bool:
    return bool(_NO_TEXT.fullmatch(cell))


def is_any_of(cell: str, *answers: str) -> bool:
    """Whether it is blank, or is listed under one of these keys of `answers` in the languages."""
    return is_no_text(cell) or any(plain(cell) in words("answers", key) for key in ("blank", *answers))


def is_blank(cell: str) -> bool:
    return is_any_of(cell)


def is_placeholder(cell: str) -> bool:
    """In place of a name: "TBD", "(open)", "Open seat 2"."""
    return is_blank(cell) or _NUMBER_AFTER.sub("", plain(cell)) in words("answers", "open")


def is_like_a_name(cell: str) -> bool:
    is_an_address = re.fullmatch(r"\S+@\S+\.\w+", cell)
    is_a_number = re.fullmatch(r"[\d\s.,:/+()#-]+", cell)
    return not (is_an_address or is_a_number or meanings("standings", cell) or plain(cell) in ("yes", "true", "false"))


def tick_in(cell: str) -> bool | None:
    """None if it is neither a yes nor a no."""
    answer = cell.partition(",")[0]  # "Yes, if you can"
    if plain(answer) in words("answers", "yes"):
        return True
    return False if is_any_of(answer, "no", "private") else None


def standing_in(cell: str) -> str | None:
    """A key of `standings` in the languages. "Cancelled by phone" and "Waitlist 2" are known by how they start."""
    said = plain(cell).split()[:8]
    for length in range(len(said), 0, -1):
        for standing in meanings("standings", " ".join(said[:length])):
            # "Confirmed, then cancelled" and "Waitlist, now confirmed" must not pass for their first words.
            later = [each for word in said[length:] for each in meanings("standings", word) if each not in _ROLES]
            return standing if all((each in LEFT_OUT) == (standing in LEFT_OUT) for each in later) else None
    return None


def unseated_by(cell: str) -> str | None:
    """For a cell that is meant for something else. "Waitlist 2" counts, and a table called "Void Station" does not."""
    return next((each for each in meanings("standings", _NUMBER_AFTER.sub("", plain(cell))) if each in UNSEATED), None)


def items_in(cell: str) -> list[str]:
    return [one_line(item) for item in _BETWEEN_ITEMS.split(cell) if item.strip()]


def subjects_in(cell: str) -> list[str]:
    items = [] if is_any_of(cell, "nothing", "no", "private") else items_in(cell)
    return [item.rstrip(".") for item in items if not is_any_of(item, "nothing", "no", "no wish")]


def hours_in(cell: str) -> int | None:
    """The length of game that fits in "3", "2.5 hours", "2:30" or "240 min"."""
    match = _LENGTH.fullmatch(cell)
    if not match:
        return None
    number, unit = float(match["number"].replace(",", ".")), plain(match["unit"])
    if unit in words("labels", "minutes") or (not unit and number >= _FEWEST_MINUTES):
        minutes = number
    elif unit in ("", ":", *words("labels", "hours")):
        minutes = number * 60 + int(match["minutes"] or 0)
    else:
        return None
    return hours_that_fit(minutes) if minutes else None


def danger_in(cell: str) -> Danger | None:
    dangers: tuple[Danger, ...] = ("gentle", "standard", "deadly")
    return next((each for each in dangers if each in meanings("dangers", cell)), None)


def says_table(cell: str) -> bool:
    return not words("labels", "table").isdisjoint(plain(cell).split())


def table_in(cell: str) -> str:
    """ "Table #07", "Tisch Nr. 7" and "7.0" are all table 7. "Table B" is B, and "The Crypt" stays."""
    text = unicodedata.normalize("NFKC", cell)
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE]\+0?\d", text):  # a spreadsheet's 7.00E+00
        text = f"{float(text.replace(',', '.')):g}"
    match = re.fullmatch(r"(?P<before>\D*?)0*(?P<number>\d+(?:[^\W\d]|[-.]\d*[1-9]\d*)?)(?:[.,]0+)?", text)
    before = plain(match["before"]).strip("#").split() if match else []
    if match and all(word in words("labels", "table") | words("labels", "number") for word in before):
        is_a_lettered_row = len(before) == 1 and len(before[0]) == 1 and "°" not in text  # N1
        return text if is_a_lettered_row else match["number"]
    word, _, rest = text.partition(" ")
    return rest if rest and plain(word) in words("labels", "table") else text


def is_a_role(cell: str) -> bool:
    """ "GM" or "Player", and nothing more."""
    return any(each in _ROLES for each in meanings("standings", cell))


def is_a_part_of_the_day(cell: str) -> bool:
    """ "Evening", "noon", "PM"."""
    parts = {key for word in (cell, *plain(cell).split()) for key in meanings("slots", word)}
    return plain(cell) in ("am", "pm", "night") or not parts.isdisjoint(("morning", "later", "noon", "midnight"))
