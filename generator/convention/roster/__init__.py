"""Reads a sign-up sheet. `reading.py` lists the steps, and `../languages/` holds the words."""

from generator.convention.roster.choices import merged_columns
from generator.convention.roster.reading import read_roster

__all__ = ["merged_columns", "read_roster"]
