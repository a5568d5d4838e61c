"""What a roll produces and a saved file holds. A key that is absent is one still to be rolled."""

import re
from typing import Annotated, Literal, get_args

from generator.dice import Dice, is_dice
from generator.hack.content import AreaRole, BeatText, Furniture, Layout, Obstacle, Part, PlotText
from generator.hack.model import Hack
from generator.hack.schema import MAX_BOXES
from generator.yaml.shapes import Key, Prose, Rating, Shape, Within

MAX_PARTY = 8
MAX_PREGENS = 10_000
DEFAULT_PLAYERS = 4
DEFAULT_HOURS = 4
MAX_HOURS = 6


class Record(Shape):
    keeps_other_keys = True  # such as `notes:`

    def fill(self, **values: object) -> None:
        """Sets each of these that is still lacking, unless there is nothing to put there."""
        for name, value in values.items():
            if value and self.lacks(name):
                setattr(self, name, value)


class Item(Record):
    shorthand = "name"
    name: Prose = ""
    die: Rating = "d6"
    slot: Prose = ""  # in a game with several kinds of slot; the first if empty
    lasting: bool = False  # it never wears


class Bond(Record):
    shorthand = "text"
    other: Annotated[Prose, Key("with")] = ""
    text: Prose = ""
    question: Prose = ""


class Named(Record):
    """Someone or something that text refers to by its id."""

    shorthand = "name"
    id: Prose = ""
    name: Prose = ""


class Person(Named):
    pronouns: Prose = ""


class Character(Person):
    player: Prose = ""
    occupation: Prose = ""
    picks: dict[str, Prose] = {}
    skills: Annotated[dict[str, Rating], Within(0, 14)] = {}
    dice: Annotated[dict[str, Rating], Within(0, 8)] = {}
    tracks: Annotated[dict[str, Annotated[int, Within(1, MAX_BOXES)]], Within(0, 8)] = {}
    counters: Annotated[dict[str, int], Within(0, 8)] = {}
    items: list[Item] = []
    abilities: dict[str, Prose] = {}
    story: dict[str, Prose] = {}
    questions: list[Prose] = []
    bonds: list[Bond] = []


def blank_character(hack: Hack) -> Character:
    settings = hack.settings
    sizes = {
        key: max(Dice.parse(t.size).ways()) if is_dice(t.size) else int(t.size) for key, t in settings.tracks.items()
    }
    return Character(
        skills={hack.printed(key): "" for key in settings.skills},
        dice={hack.printed(key): part.die for key, part in settings.dice.items()},
        tracks={hack.printed(key): size for key, size in sizes.items()},
        counters={hack.printed(key): 0 for key in settings.counters},
        story=dict.fromkeys(settings.fields, ""),
    )


class Npc(Part, Person):
    """One of the cast, or a bystander."""


class Faction(Named):
    role: Prose = ""
    look: Prose = ""
    tactic: Prose = ""
    harm: int = 0


class Thing(Named):
    about: Prose = ""


class Threat(Record):
    shorthand = "name"
    name: Prose = ""
    each: Annotated[float, Within(0, 100)] = 1  # how many for each player
    harm: int = 1
    area: int = 0
    tell: Prose = ""
    behaviour: Prose = ""
    weakness: Prose = ""


class Area(Record):
    shorthand = "name"
    name: Prose = ""
    role: AreaRole = "side"
    outdoor: bool = False
    furniture: list[Furniture] = []
    text: Prose = ""
    find: Item | None = None


class Hazard(Obstacle):
    area: int = 0


class Scene(BeatText, Named):
    """Its `name` is the place's. `map` seeds the floor plan."""

    location: Prose = ""
    minutes: Annotated[int, Within(0, 1440)] = 0
    returns_to: Prose = ""  # the scene whose place this one uses again
    layout: Layout = "hall"
    map: Prose = ""
    arrival: Prose = ""
    areas: Annotated[list[Area], Within(0, 9)] = []
    hazard: Hazard | None = None
    threat: Threat | None = None
    complications: list[Prose] = []
    shelter: Prose = ""
    warnings: list[Prose] = []
    fork: Annotated["Scene | None", Key("or")] = None

    @property
    def spot(self) -> int:
        """The number of the area where the plot's business is; 0 if there are no areas."""
        return next((n for n, area in enumerate(self.areas, 1) if area.role == "inner"), len(self.areas))


class Moment(Record):
    who: Prose = ""
    scene: Prose = ""
    text: Prose = ""
    shows: Prose = ""  # a story field to print beside it


class District(Record):
    name: Prose = ""
    map: Prose = ""
    streets: list[Prose] = []
    landmarks: list[Prose] = []


class Schedule(Record):
    setup: Annotated[int, Within(0, 1440)] = 0
    pause: Annotated[int, Within(0, 1440), Key("break")] = 0
    epilogue: Annotated[int, Within(0, 1440)] = 0
    cut: Prose = ""  # the scene to drop first


class Heading(Record):
    title: Prose = ""
    mission: int = 0
    premise: Prose = ""
    plot: Prose = ""
    hours: Annotated[int, Within(1, MAX_HOURS)] = DEFAULT_HOURS
    players: Annotated[int, Within(1, MAX_PARTY)] = DEFAULT_PLAYERS
    art: Prose = ""
    cover: Prose = ""  # seeds the cover art
    warnings: list[Prose] = []


class Mission(PlotText, Heading):
    cast: list[Npc] = []
    factions: list[Faction] = []
    things: list[Thing] = []
    bystanders: list[Npc] = []
    district: District = District()
    schedule: Schedule = Schedule()
    scenes: Annotated[list[Scene], Within(0, 12)] = []
    moments: list[Moment] = []

    @property
    def every_scene(self) -> list[Scene]:
        """The scenes in page order, each fork's other way included."""
        return [each for scene in self.scenes for each in (scene, scene.fork) if each]


class Game(Record):
    characters: Annotated[list[Character], Within(0, MAX_PREGENS)] = []
    mission: Mission | None = None

    @property
    def players(self) -> int:
        return len(self.characters) or (self.mission.players if self.mission else DEFAULT_PLAYERS)

    @property
    def named(self) -> list[Named]:
        mission = self.mission
        story = [*mission.cast, *mission.bystanders, *mission.factions, *mission.things] if mission else []
        return [*self.characters, *story, *(mission.every_scene if mission else [])]


KitPart = Literal["divider", "packet", "screen", "sheets", "tents", "safety"]


def table_key(table: str, slot: str) -> tuple[str, str]:
    """What makes two mentions the same table, whatever their letter case and punctuation."""
    table, slot = (" ".join(re.findall(r"[^\W_]+", text.casefold())) or text for text in (table, slot))
    return table, slot


class Seating(Record):
    table: str = ""
    slot: str = ""
    gm: str = ""


class Sitting(Game, Seating):
    """One table in one slot."""

    spares: list[Character] = []
    moments: list[Moment] = []  # its party's, in an adventure that all tables share


class EventPlan(Record):
    name: str = ""
    logo: str = ""
    paper: Literal["letter", "a4"] = "letter"
    theme: str = ""
    parts: Annotated[list[KitPart], Within(1)] = list(get_args(KitPart))
    sides: Annotated[int, Within(1, 2)] = 2
    panels: Annotated[int, Within(3, 4)] = 4
    start: str = ""
    players: Annotated[int, Within(1, MAX_PARTY)] = DEFAULT_PLAYERS
    spares: Annotated[int, Within(0, MAX_PARTY)] = 0
    hours: Annotated[int, Within(1, MAX_HOURS)] = DEFAULT_HOURS
    same_mission: bool = False
    set: dict[str, str] = {}


class Event(Record):
    event: EventPlan = EventPlan()
    mission: Mission | None = None  # for every table that has none of its own
    tables: list[Sitting] = []

    def game_at(self, sitting: Sitting) -> Game:
        if sitting.mission or not self.mission:
            return Game(characters=sitting.characters, mission=sitting.mission)
        shared = Mission(**self.mission.given())
        shared.moments = sitting.moments
        return Game(characters=sitting.characters, mission=shared)
