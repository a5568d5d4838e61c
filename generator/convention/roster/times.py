"""Spells out a day or a time that only its heading shows to be one."""

import re
from datetime import datetime, timedelta

from generator.convention.slot_pieces import tidied

_BARE_TIME = re.compile(r"(?P<hour>[01]?\d|2[0-4])(?:[.,](?P<minute>[0-5]\d))?")
_MIDNIGHT_AFTER_A_DATE = re.compile(r"(?<=\d) (?:0?0:00|12:00 AM)$")  # as a spreadsheet writes a date with no time
# A spreadsheet's cell that has lost its format counts days: 46452 is a day in 2027, and 0.4375 is 10:30.
_COUNT_OF_DAYS = re.compile(r"[45]\d{4}(?:[.,]\d+)?|0[.,](?:5|75|\d{3,})")
_DAY_ZERO = datetime(1899, 12, 30)


def when_in(cell: str, role: str) -> str:
    """Under "Time", "14" is 14:00, and "14.05" is no date."""
    text = tidied(cell)
    if role != "slot" and _COUNT_OF_DAYS.fullmatch(text):
        days = float(text.replace(",", "."))
        moment = _DAY_ZERO + timedelta(minutes=round(days * 24 * 60))
        text = f"{moment:%H:%M}" if days < 1 else f"{moment:%Y-%m-%d %H:%M}"
    if role == "day":
        return _MIDNIGHT_AFTER_A_DATE.sub("", text)
    bare = _BARE_TIME.fullmatch(text) if role in ("time", "end") else None
    return f"{bare['hour']}:{bare['minute'] or '00'}" if bare else text
