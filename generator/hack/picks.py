"""Kits, and any other choice that changes a character."""

import re
from typing import Annotated, Any

from generator.dice import LADDER
from generator.yaml.conform import rating
from generator.yaml.shapes import Prose, Rating, Shape, Within

KIT = "Kit"


class SkillChange(Shape):
    shorthand = "die"
    die: Prose  # a rating, or steps such as +1
    words: Prose = ""  # for a Skill that only this option has


class OptionItem(Shape):
    shorthand = "name"
    name: Prose
    die: Rating = "d10"
    slot: Prose = ""
    lasting: bool = False


class Option(Shape):
    """A signed number changes the usual value, and anything else replaces it."""

    shorthand = "text"
    text: Prose = ""
    spread: list[Rating] = []
    skills: Annotated[dict[str, SkillChange], Within(0, 12)] = {}
    dice: dict[str, Prose] = {}
    tracks: dict[str, Prose] = {}
    counters: dict[str, Prose] = {}
    items: list[OptionItem] = []
    rules: dict[str, Prose] = {}
    questions: list[Prose] = []
    tables: dict[str, Any] = {}


def steps_in(change: str) -> int | None:
    return int(change) if re.fullmatch(r"[+-][0-9]{1,6}", change.strip()) else None


def changed_die(die: str, change: str) -> str:
    if (steps := steps_in(change)) is None:
        return rating(change)
    return LADDER[min(len(LADDER) - 1, max(0, LADDER.index(die) - steps))]
