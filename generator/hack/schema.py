"""What `hack.yaml` may say about a game's rules and words."""

from typing import Annotated, Literal

from pydantic import Field

from generator.hack.mechanics import Mechanics
from generator.hack.picks import Option
from generator.tables.grammar import Grammar
from generator.yaml.kinds import AnyCase, Prose, Rating, Rows, Words
from generator.yaml.models import Model

FORMAT = 1
MAX_BOXES = 30
Scenery = Literal["ruins", "town", "wilds"]


class Approach(Model):
    shorthand = "skill"
    skill: Prose = ""
    words: Prose = ""


class DiePart(Model):
    shorthand = "die"
    die: Rating
    steps: bool = False  # steps down like a Skill; otherwise it is spent once
    note: Prose = ""


class Track(Model):
    shorthand = "size"
    size: Prose  # a number, or dice to roll for each character
    note: Prose = ""
    table: Prose = ""  # to roll on when it is full


class Counter(Model):
    shorthand = "start"
    start: Prose = "0"  # a number, or dice to roll for each character
    note: Prose = ""


class Slots(Model):
    shorthand = "size"
    size: Annotated[int, Field(ge=1, le=8)] = 4
    start: Words[Rating] = []
    table: Prose = ""
    lean: Annotated[int, Field(ge=0, le=100)] = 60
    mark: Prose = ""
    note: Prose = ""


class StoryField(Model):
    shorthand = "table"
    table: Prose
    label: Prose = ""
    lean: Annotated[int, Field(ge=0, le=100)] = 80


class Result(Model):
    roll: Prose = ""
    name: Prose = ""
    text: Prose = ""


class Rule(Model):
    shorthand = "text"
    title: Prose = ""
    topic: AnyCase[Literal["checks", "survival"]] = "survival"
    text: Prose = ""
    brief: Prose = ""
    results: Rows[Result] = []
    options: Rows[Result] = []
    suggestion: Prose = ""
    ladder: bool = False
    on_cards: bool = False
    odds: bool = False  # it shows the chances for each die


class CheckWords(Model):
    positions: dict[Prose, Prose] = {}
    harm: Prose = ""
    harmless: Prose = ""


class Sources(Model):
    given_names: Prose
    family_names: Prose
    pronouns: Prose
    occupations: Prose
    bonds: Prose
    moments: Prose
    missions: Prose
    locations: Prose
    complications: Prose
    threats: Prose
    factions: Prose
    bystanders: Prose
    manners: Prose
    districts: Prose
    streets: Prose
    landmarks: Prose
    seed_words: Prose


class Subject(Model):
    """Something that a packet warns of, and that a table may ask to avoid."""

    shorthand = "text"
    text: Prose = ""  # how a packet words the warning
    words: Rows[Prose] = []  # that give a mention away
    innocent: Rows[Prose] = []  # phrases that hold one of the words and are about something else


class ZinePlan(Model):
    chapters: Rows[Prose] = []
    size: AnyCase[Literal["half-letter", "a5", "letter", "a4"]] | None = None
    seed: Prose = ""
    art: Prose = ""  # the seed of the cover's picture


class Settings(Model):
    """A hack's settings once its parents' are merged in. Terms and content are merged apart from these."""

    name: Prose
    language: Prose = "en"
    tagline: Prose = ""
    setting: Prose = ""
    licence: Prose = ""
    credits: Rows[Prose] = []
    author: Prose = ""
    reserved: Prose = ""  # for the ORC licence
    designated: Prose = ""
    theme: Prose = ""
    zine: ZinePlan = Field(default_factory=ZinePlan)
    skills: Annotated[dict[Prose, Prose], Field(min_length=1, max_length=12)]
    spread: Words[Rating]
    base_die: Rating
    approaches: dict[Prose, Approach] = {}
    dice: dict[Prose, DiePart] = {}
    tracks: dict[Prose, Track] = {}
    counters: dict[Prose, Counter] = {}
    slots: dict[Prose, Slots] = {}
    fields: dict[Prose, StoryField] = {}
    picks: Annotated[dict[Prose, dict[Prose, Option]], Field(max_length=6)] = {}
    mechanics: Mechanics = Field(default_factory=Mechanics)
    scenery: AnyCase[Scenery] = "ruins"
    checks: CheckWords
    sources: Sources
    screen_tables: Rows[Prose] = []
    item_cards: Rows[Prose] = []
    warnings: dict[Prose, Subject] = {}
    without: Rows[Prose] = []
    rules: dict[Prose, Rule] = {}
    labels: dict[Prose, Prose] = {}
    grammar: Grammar
