"""Writes a sign-up sheet and reads it back."""

from functools import cache
from pathlib import Path

import openpyxl
import pytest

from generator.convention.roster import read_roster
from generator.errors import InputError, Report
from tests.support import shipped

SAMPLES = Path(__file__).parent / "rosters"
_breathless = cache(shipped)


def roster_of(sheet, encoding="utf-8", hack=None, tell=lambda sentence: None, **columns):
    """`sheet` is a file, or the text of a CSV file, or a workbook's rows by the name of each sheet."""
    path = sheet
    if isinstance(sheet, str):
        (path := Path("r.csv")).write_bytes(sheet.encode())
    elif isinstance(sheet, dict):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheet.items():
            page = book.create_sheet(name)
            for row in rows:
                page.append(row.split(",") if isinstance(row, str) else row)
        book.save(path := Path("r.xlsx"))
    return read_roster(path, encoding, Report(), columns, hack or _breathless(), tell=tell)


def tables_of(sheet, **options):
    """Each as "1 | Sat 10:00 | Zoe | Amy, Bob"."""
    bookings = roster_of(sheet, **options).bookings
    return [" | ".join([b.table, b.slot, b.gm, ", ".join(s.player or "(open)" for s in b.seats)]) for b in bookings]


def wishes_of(sheet, **options):
    return [seat.wishes for booking in roster_of(sheet, **options).bookings for seat in booking.seats]


def problems_of(sheet, **options):
    with pytest.raises(InputError) as raised:
        roster_of(sheet, **options)
    return [each.describe() for each in raised.value.problems]
