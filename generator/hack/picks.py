"""Kits, and any other choice that changes a character."""

import re
from typing import Annotated

from pydantic import Field

from generator.dice import LADDER
from generator.yaml.kinds import Prose, Rating, Rows, Words, rating
from generator.yaml.models import Model

KIT = "Kit"


class SkillChange(Model):
    shorthand = "die"
    die: Prose  # a rating, or steps such as +1
    words: Prose = ""  # for a Skill that only this option has


class OptionItem(Model):
    shorthand = "name"
    name: Prose
    die: Rating = "d10"
    slot: Prose = ""
    lasting: bool = False


class Option(Model):
    """A signed number changes the usual value, and anything else replaces it."""

    shorthand = "text"
    text: Prose = ""
    spread: Words[Rating] = []
    skills: Annotated[dict[Prose, SkillChange], Field(max_length=12)] = {}
    dice: dict[Prose, Prose] = {}
    tracks: dict[Prose, Prose] = {}
    counters: dict[Prose, Prose] = {}
    items: Rows[OptionItem] = []
    rules: dict[Prose, Prose] = {}
    questions: Rows[Prose] = []
    tables: dict[Prose, object] = {}


def steps_in(change: str) -> int | None:
    return int(change) if re.fullmatch(r"[+-][0-9]{1,6}", change.strip()) else None


def changed_die(die: str, change: str) -> str:
    if (steps := steps_in(change)) is None:
        return rating(change)
    return LADDER[min(len(LADDER) - 1, max(0, LADDER.index(die) - steps))]
