"""What a roll produces and a saved file holds. A key that is absent is one still to be rolled."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field

from generator.hack.content import AreaRole, BeatText, Furniture, Layout, Obstacle, Part, PlotText
from generator.hack.schema import MAX_BOXES
from generator.yamlio.shapes import Prose, Rating, Shape

MAX_PARTY = 8
MAX_PREGENS = 10_000
DEFAULT_PLAYERS = 4
DEFAULT_HOURS = 4
MAX_HOURS = 6


class Record(Shape):
    # Keys that a user adds, such as `player:`, are kept.
    model_config = ConfigDict(extra="allow")

    def lacks(self, name: str) -> bool:
        return name not in self.model_fields_set

    def fill(self, **values: object) -> None:
        """Sets each of these that is still lacking, unless there is nothing to put there."""
        for name, value in values.items():
            if value and self.lacks(name):
                setattr(self, name, value)

    def data(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_unset=True, exclude_none=True)


class Item(Record):
    shorthand = "name"
    name: Prose = ""
    die: Rating = "d6"
    slot: Prose = ""  # in a game with several kinds of slot; the first if empty


class Bond(Record):
    shorthand = "text"
    other: Prose = Field(default="", alias="with")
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
    occupation: Prose = ""
    skills: dict[str, Rating] = Field(default_factory=dict, max_length=14)
    dice: dict[str, Rating] = Field(default_factory=dict, max_length=8)
    tracks: dict[str, Annotated[int, Field(ge=1, le=MAX_BOXES)]] = Field(default_factory=dict, max_length=8)
    items: list[Item] = Field(default_factory=list)
    story: dict[str, Prose] = Field(default_factory=dict)
    bonds: list[Bond] = Field(default_factory=list)


class Npc(Part, Person):
    model_config = Record.model_config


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
    each: float = Field(default=1, ge=0, le=100)  # how many for each player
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

    model_config = Record.model_config
    location: Prose = ""
    minutes: int = Field(default=0, ge=0, le=1440)
    returns_to: Prose = ""  # the scene whose place this one uses again
    layout: Layout = "hall"
    map: Prose = ""
    arrival: Prose = ""
    areas: list[Area] = Field(default_factory=list, max_length=9)
    hazard: Hazard | None = None
    threat: Threat | None = None
    complications: list[Prose] = []
    shelter: Prose = ""
    warnings: list[Prose] = []
    fork: "Scene | None" = Field(default=None, alias="or")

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
    setup: int = Field(default=0, ge=0, le=1440)
    pause: int = Field(default=0, ge=0, le=1440, alias="break")
    epilogue: int = Field(default=0, ge=0, le=1440)
    cut: Prose = ""  # the scene to drop first


class Heading(Record):
    title: Prose = ""
    mission: int = 0
    premise: Prose = ""
    plot: Prose = ""
    hours: int = Field(default=DEFAULT_HOURS, ge=1, le=MAX_HOURS)
    players: int = Field(default=DEFAULT_PLAYERS, ge=1, le=MAX_PARTY)
    art: Prose = ""
    cover: Prose = ""  # seeds the cover art
    warnings: list[Prose] = []


class Mission(PlotText, Heading):
    model_config = Record.model_config
    cast: list[Npc] = []
    factions: list[Faction] = []
    things: list[Thing] = []
    bystanders: list[Npc] = []
    district: District = Field(default_factory=District)
    schedule: Schedule = Field(default_factory=Schedule)
    scenes: list[Scene] = Field(default_factory=list, max_length=12)
    moments: list[Moment] = []

    @property
    def every_scene(self) -> list[Scene]:
        """The scenes in page order, each fork's other way included."""
        return [each for scene in self.scenes for each in (scene, scene.fork) if each]


class Game(Record):
    characters: list[Character] = Field(default_factory=list, max_length=MAX_PREGENS)
    mission: Mission | None = None

    @property
    def players(self) -> int:
        return len(self.characters) or (self.mission.players if self.mission else DEFAULT_PLAYERS)

    @property
    def named(self) -> list[Named]:
        mission = self.mission
        story = [*mission.cast, *mission.bystanders, *mission.factions, *mission.things] if mission else []
        return [*self.characters, *story, *(mission.every_scene if mission else [])]
