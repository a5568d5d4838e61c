"""What `hack.yaml` may say about a game's rules and words."""

from typing import Annotated, Literal

from generator.hack.mechanics import Mechanics
from generator.hack.picks import Option
from generator.tables.grammar import Grammar
from generator.yaml.shapes import Prose, Rating, Shape, Within

FORMAT = 1
MAX_BOXES = 30
Scenery = Literal["ruins", "town", "wilds"]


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
    table: Prose = ""  # to roll on when it is full


class Counter(Shape):
    shorthand = "start"
    start: Prose = "0"  # a number, or dice to roll for each character
    note: Prose = ""


class Slots(Shape):
    shorthand = "size"
    size: Annotated[int, Within(1, 8)] = 4
    start: list[Rating] = []
    table: Prose = ""
    lean: Annotated[int, Within(0, 100)] = 60
    mark: Prose = ""
    note: Prose = ""


class StoryField(Shape):
    shorthand = "table"
    table: Prose
    label: Prose = ""
    lean: Annotated[int, Within(0, 100)] = 80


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
    on_cards: bool = False
    odds: bool = False  # it shows the chances for each die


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
    complications: Prose
    threats: Prose
    factions: Prose
    bystanders: Prose
    manners: Prose
    districts: Prose
    streets: Prose
    landmarks: Prose
    seed_words: Prose


class Subject(Shape):
    """Something that a packet warns of, and that a table may ask to avoid."""

    shorthand = "text"
    text: Prose = ""  # how a packet words the warning
    words: list[Prose] = []  # that give a mention away
    innocent: list[Prose] = []  # phrases that hold one of the words and are about something else


class ZinePlan(Shape):
    chapters: list[Prose] = []
    size: Literal["half-letter", "a5", "letter", "a4"] | None = None
    seed: Prose = ""
    art: Prose = ""  # the seed of the cover's picture


class Settings(Shape):
    """A hack's settings once its parents' are merged in. Terms and content are merged apart from these."""

    name: Prose
    language: Prose = "en"
    tagline: Prose = ""
    setting: Prose = ""
    licence: Prose = ""
    credits: list[Prose] = []
    author: Prose = ""
    reserved: Prose = ""  # for the ORC licence
    designated: Prose = ""
    theme: Prose = ""
    zine: ZinePlan = ZinePlan()
    skills: Annotated[dict[str, Prose], Within(1, 12)]
    spread: list[Rating]
    base_die: Rating
    approaches: dict[str, Approach] = {}
    dice: dict[str, DiePart] = {}
    tracks: dict[str, Track] = {}
    counters: dict[str, Counter] = {}
    slots: dict[str, Slots] = {}
    fields: dict[str, StoryField] = {}
    picks: Annotated[dict[str, dict[str, Option]], Within(0, 6)] = {}
    mechanics: Mechanics = Mechanics()
    scenery: Scenery = "ruins"
    checks: CheckWords
    sources: Sources
    screen_tables: list[Prose] = []
    item_cards: list[Prose] = []
    warnings: dict[str, Subject] = {}
    without: list[Prose] = []
    rules: dict[str, Rule] = {}
    labels: dict[str, Prose] = {}
    grammar: Grammar
