"""What `hack.yaml` may say about a game's rules and words."""

from typing import Literal

from pydantic import Field

from generator.tables.grammar import Grammar
from generator.yamlio.shapes import Prose, Rating, Shape

FORMAT = 1
MAX_BOXES = 30


class Approach(Shape):
    shorthand = "skill"
    skill: Prose = ""
    words: Prose = ""


class DiePart(Shape):
    shorthand = "die"
    die: Rating
    steps: bool = False  # steps down like a Skill; otherwise it is spent once
    note: Prose = ""


class Track(Shape):
    shorthand = "size"
    size: Prose  # a number, or dice to roll for each character
    note: Prose = ""


class Slots(Shape):
    shorthand = "size"
    size: int = Field(default=4, ge=1, le=8)
    start: list[Rating] = []
    table: Prose = ""
    lean: int = Field(default=60, ge=0, le=100)
    mark: Prose = ""
    note: Prose = ""


class StoryField(Shape):
    shorthand = "table"
    table: Prose
    label: Prose = ""
    lean: int = Field(default=80, ge=0, le=100)


class Result(Shape):
    roll: Prose = ""
    name: Prose = ""
    text: Prose = ""


class Rule(Shape):
    shorthand = "text"
    title: Prose = ""
    topic: Literal["checks", "survival"] = "survival"
    text: Prose = ""
    brief: Prose = ""
    results: list[Result] = []
    options: list[Result] = []
    suggestion: Prose = ""
    ladder: bool = False


class CheckWords(Shape):
    positions: dict[str, Prose] = {}
    harm: Prose = ""
    harmless: Prose = ""


class Sources(Shape):
    given_names: Prose
    family_names: Prose
    pronouns: Prose
    occupations: Prose
    bonds: Prose
    moments: Prose
    missions: Prose
    locations: Prose
    threats: Prose
    factions: Prose
    bystanders: Prose
    manners: Prose
    districts: Prose
    streets: Prose
    landmarks: Prose
    seed_words: Prose


class Settings(Shape):
    """A hack's settings once its parents' are merged in. Terms and content are merged apart from these."""

    name: Prose
    language: Prose = "en"
    tagline: Prose = ""
    setting: Prose = ""
    licence: Prose = ""
    credits: list[Prose] = []
    skills: dict[str, Prose] = Field(min_length=1, max_length=12)
    spread: list[Rating]
    base_die: Rating
    approaches: dict[str, Approach] = {}
    dice: dict[str, DiePart] = {}
    tracks: dict[str, Track] = {}
    slots: dict[str, Slots] = {}
    fields: dict[str, StoryField] = {}
    checks: CheckWords
    sources: Sources
    screen_tables: list[Prose] = []
    warnings: dict[str, Prose] = {}
    without: list[Prose] = []
    rules: dict[str, Rule] = {}
    labels: dict[str, Prose] = {}
    grammar: Grammar
