"""Takes a title such as "Loot (2d6)" apart into its dice, its words and a name for the table."""

import re

from generator.tables.model import folded

_LONGEST_NAME = 60
# One die in running text: "d20", "2D6 + 1", "d%" or the German "W6".
_DIE = re.compile(
    r"""
    (?<![\w+])                          # not the end of a word, nor the second half of "d6+d4"
    (
        \d{0,2} [dDW] (?:\d{1,4}|%)
        (?:[ ]?[+-][ ]?\d{1,2}(?![\dd]))?   # a bonus, but not the "+2" of "+2d4"
    )
    (?!\w)
    """,
    re.VERBOSE,
)
_EMPTY_BRACKETS = re.compile(r"[(\[] *[)\]]")
# An apostrophe, or brackets that follow a word: "Smith's stock (rare)" loses "'" and "(rare)".
_LEFT_OUT_OF_NAMES = re.compile(r"['’]|(?<=\w )\(.*\)")
_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")


def dice_in(text: str) -> list[str]:
    """The dice that some text mentions: "Roll 2d6, then W20" gives `["2d6", "d20"]`."""
    return [die.replace("W", "d") for die in _DIE.findall(text) if die.lower() != "d0"]


def first_die_in(text: str) -> str:
    """The first die that some text mentions, or "" if there is none."""
    dice = dice_in(text)
    return dice[0] if dice else ""


def without_dice(title: str) -> str:
    """A title without its dice and the punctuation that held them: "Loot (2d6):" gives "Loot"."""
    words = _EMPTY_BRACKETS.sub("", _DIE.sub("", title)).split()
    return " ".join(words).strip(" :.,–—-")


def name_for(title: str) -> str:
    """A name that can stand in a `${…}` reference: "d6 Smith's Stock (rare)" gives "smiths-stock"."""
    trimmed = _LEFT_OUT_OF_NAMES.sub("", without_dice(title))
    name = folded(" ".join(_LETTERS_AND_DIGITS.findall(trimmed)))
    return name[:_LONGEST_NAME].strip("-")
