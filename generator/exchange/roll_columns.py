"""Tells which cells of a grid hold rolls, and which columns number a table's rows."""

import re
from collections.abc import Sequence
from itertools import pairwise

from generator.exchange.titles import dice_in, without_dice
from generator.tables.model import folded
from generator.tables.ranges import NO_FLOOR, Span, parse_spans, written_ends

# Where tables start counting: from 0, on one, two or three dice, on a d66 and on a d666.
USUAL_FIRST_ROLLS = (0, 1, 2, 3, 11, 111)
_LONGEST_ROLL_CELL = 199
_LEAST_SHARE_IN_ORDER = 0.7  # a book's table may have a few slips in its numbers
_LARGEST_STEP = 5  # from 16 to 21, on a d66
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# A heading that a column of rolls may have: none at all, "#", "no", "total", "your dice roll".
_ROLL_HEADING = re.compile(r"|#|n|no|nr|num(ber)?|rolls?|range|dice|die|total|result|score|.*\b(roll|dice|die)\b.*")
_ISO_DATE = re.compile(r"\d{4}-(?P<month>\d\d)-(?P<day>\d\d)")
# Other ways to write a range that has one end, each with the way that a hack writes it.
_OPEN_RANGES = (
    (re.compile(r"(\S+) *(?:or|and|&) (?:more|higher|above|over|up|greater|better)", re.IGNORECASE), r"\1+"),
    (re.compile(r"(\S+) *(?:or|and|&) (?:less|lower|below|under|fewer|worse)", re.IGNORECASE), r"\1 or less"),
    (re.compile(r"(?:≥|>=) *(\S+)"), r"\1+"),
    (re.compile(r"(?:≤|<=|up to) *(\S+)", re.IGNORECASE), r"\1 or less"),
    (re.compile(r"(\d+)[-–−]"), r"\1 or less"),
)
_PAST_A_NUMBER = re.compile(r"(?P<sign>[<>]) *(?P<number>-?\d{1,7})")  # ">9", "< 3"


def date_as_range(cell: str) -> str:
    """Undoes a spreadsheet's taking a range for a date: "3-Jan", "1-Mar" and "2026-01-03" all give "1-3".

    Any other cell is returned as it is.
    """
    words = sorted(cell.lower().split("-"))  # digits sort before letters
    if date := _ISO_DATE.fullmatch(cell):
        day, month = int(date["day"]), int(date["month"])
    elif len(words) == 2 and words[0].isdecimal() and words[1] in _MONTHS:
        day, month = int(words[0]), _MONTHS.index(words[1]) + 1
    else:
        return cell
    return f"{min(day, month)}-{max(day, month)}"


def ranges_in(cell: str) -> list[Span]:
    """The rolls that a cell gives, or none: "1-3, 5" gives `[(1, 3), (5, 5)]`, and "10 or more" `[(10, None)]`."""
    if len(cell) > _LONGEST_ROLL_CELL:
        return []
    cell = cell.replace("\N{NO-BREAK SPACE}", " ")
    if past := _PAST_A_NUMBER.fullmatch(cell):
        number = int(past["number"])
        return [(number + 1, None) if past["sign"] == ">" else (NO_FLOOR, number - 1)]
    for pattern, usual_form in _OPEN_RANGES:
        if match := pattern.fullmatch(cell):
            return parse_spans(match.expand(usual_form)) or []
    listed = re.sub(r"(?<=\d) (?:or|and|&) (?=\d)", ",", date_as_range(cell))
    return parse_spans(listed.strip("().:")) or []


def is_roll(cell: str) -> bool:
    return bool(ranges_in(cell))


def first_roll_in(cell: str) -> int:
    """Where a cell's rolls start: 1 for "1-3, 5". The cell must hold a roll."""
    low, _ = ranges_in(cell)[0]
    return low


def last_roll_in(cell: str) -> int:
    """The last number in a cell's rolls: 5 for "1-3, 5". The cell must hold a roll."""
    return written_ends(ranges_in(cell)[-1])[-1]


def is_roll_heading(heading: str) -> bool:
    """Whether a column of rolls might be headed so: "d6", "Roll", "#", or with nothing."""
    return bool(_ROLL_HEADING.fullmatch(folded(heading).replace("-", " ")) or dice_in(heading))


def _counts_off_rolls(column: Sequence[str], heading: str, has_stated_die: bool) -> bool:
    """Whether a column numbers a table's rows, as a column of prices or levels does not."""
    rolls = [cell for cell in column if is_roll(cell)]
    is_headed_by_a_die = dice_in(heading) and not without_dice(heading)
    if is_headed_by_a_die:
        return bool(rolls)
    if len(rolls) < 2 or not (is_roll_heading(heading) or has_stated_die):
        return False
    if not heading and not has_stated_die and first_roll_in(rolls[0]) not in USUAL_FIRST_ROLLS:
        return False
    steps = [first_roll_in(after) - last_roll_in(before) for before, after in pairwise(rolls)]
    has_ranges = any(last_roll_in(cell) > first_roll_in(cell) for cell in rolls)
    steps_in_order = [step for step in steps if step == 1 or (has_ranges and step > 0)]
    return len(steps_in_order) >= _LEAST_SHARE_IN_ORDER * len(steps)


def _goes_on_counting(column: Sequence[str], earlier_column: Sequence[str]) -> bool:
    """Whether a column holds only rolls, and starts where an earlier column of rolls stops."""
    cells = [cell for cell in column if cell]
    if not cells or not all(map(is_roll, cells)):
        return False
    earlier_rolls = [cell for cell in earlier_column if is_roll(cell)]
    return 0 < first_roll_in(cells[0]) - last_roll_in(earlier_rolls[-1]) <= _LARGEST_STEP


def find_roll_columns(header: Sequence[str], columns: Sequence[Sequence[str]], has_stated_die: bool) -> list[int]:
    """The indexes of the columns that number rows.

    There are several where tables stand side by side, or where one is folded to save space: `1 | Axe | 11 | Saw`.
    """
    last = len(header) - 1
    counting = [n for n, heading in enumerate(header) if _counts_off_rolls(columns[n], heading, has_stated_die)]
    # Numbers in the last column are rolls only if a heading says so.
    first = next((n for n in counting if n < last or header[n]), None)
    if first is None:
        return []
    roll_columns = [first]
    for n in range(first + 1, last):
        previous = roll_columns[-1]
        if n == previous + 1:
            continue  # this one holds the results
        is_folded = header[n] in ("", header[first]) and _goes_on_counting(columns[n], columns[previous])
        is_another_table = n in counting and (dice_in(header[n]) or header[n] == header[first])
        if is_folded or is_another_table:
            roll_columns.append(n)
    return roll_columns
