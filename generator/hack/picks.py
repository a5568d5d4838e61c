"""Picks: choices that change a character, each among several options. A Kit is the usual one."""

import re
from typing import Annotated

from pydantic import Field

from generator.dice import LADDER
from generator.yaml.kinds import IN_DIGITS, EntryCount, Flag, Named, Prose, Rating, Rows, Words, rating
from generator.yaml.models import Model

KIT = "Kit"
MAX_SLOTS = 8
SlotCount = Annotated[int, Field(ge=1, le=MAX_SLOTS), IN_DIGITS]
_STEPS = re.compile(r"[+-][0-9]{1,6}")


class SkillChange(Model):
    """What an option does to one Skill."""

    shorthand = "die"

    die: Prose  # a rating, or steps such as +1
    words: Prose = ""  # for a Skill that only this option has


class OptionItem(Model):
    """An item that an option starts with."""

    shorthand = "name"

    name: Prose
    die: Rating = "d10"
    slot: Prose = ""  # a kind of slot, or one slot by its own name
    takes: SlotCount = 1  # how many slots
    lasting: Flag = False


class Option(Model):
    """One Kit, or one answer to another pick. A signed number changes the usual value; any other replaces it."""

    shorthand = "text"

    text: Prose = ""
    spread: Words[Rating] = []
    skills: Annotated[Named[SkillChange], EntryCount(most=12)] = {}
    dice: dict[Prose, Prose] = {}
    tracks: dict[Prose, Prose] = {}
    counters: dict[Prose, Prose] = {}
    items: Rows[OptionItem] = []
    rules: dict[Prose, Prose] = {}
    questions: Rows[Prose] = []
    tables: dict[Prose, object] = {}


def steps_in(change: str) -> int | None:
    """`+1` gives 1 and `-2` gives -2. A value with no sign, such as `4` or `d8`, gives None."""
    return int(change) if _STEPS.fullmatch(change.strip()) else None


def changed_die(die: str, change: str) -> str:
    """A d6 changed by `+1` is a d8, and changed by `d10` is a d10. Steps stop at the ends of the ladder."""
    steps = steps_in(change)
    if steps is None:
        return rating(change)
    rung = LADDER.index(die) - steps  # the ladder starts at the largest die
    return LADDER[min(max(rung, 0), len(LADDER) - 1)]
