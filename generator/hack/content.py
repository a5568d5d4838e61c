"""What a hack may write about its occupations, locations and missions."""

from typing import Annotated, Any, Literal

from generator.yaml.shapes import Key, Prose, Rating, Shape, Within

ANY = "any"  # the plot or place for a row that has none of its own
Layout = Literal["corridor", "concourse", "nave", "hall", "court", "yard", "platform", "tunnels"]
PlotShape = Literal["route", "hub", "siege", "chase"]
AreaRole = Literal["entry", "main", "side", "inner"]
HandoutKind = Literal["note", "log", "notice"]
Furniture = Literal[
    "beds", "cots", "shelves", "racks", "desks", "tables", "seats", "pews", "counter", "crates", "barrels", "cars",
    "truck", "machines", "pumps", "tanks", "pipes", "lockers", "stalls", "toilets", "stairs", "water", "tracks",
    "train", "stage", "altar", "cabinets", "sofas", "kitchen", "cells", "pillars", "plants", "rubble", "scaffold",
    "pit", "washers", "conveyor", "fountain", "bins",
]  # fmt: skip


class Background(Shape):
    leans: list[Prose] = []
    tables: dict[str, Any] = {}


class Line(Shape):
    shorthand = "text"
    text: Prose
    tags: list[Prose] = []


class Openings(Shape):
    ruined: list[Line] = []
    held: list[Line] = []


class PlaceArea(Shape):
    shorthand = "ruined"
    role: AreaRole = "side"
    furniture: list[Furniture] = []
    outdoor: bool = False
    ruined: Prose = ""
    held: Prose = ""
    tags: list[Prose] = []


class Trouble(Line):
    threat: bool = False  # it puts the threat inside the place


class PlaceHazard(Trouble):
    name: Prose = ""
    at: Prose = ""
    ruined: bool = False  # nobody would live with it


class Find(Shape):
    shorthand = "name"
    name: Prose
    die: Rating = "d6"
    tags: list[Prose] = []


class Place(Shape):
    layout: Layout = "hall"
    names: list[Prose] = []
    openings: Openings = Openings()
    areas: dict[str, PlaceArea] = {}
    hazards: list[PlaceHazard] = []
    finds: list[Find] = []
    complications: list[Trouble] = []
    held_complications: list[Line] = []
    rests: list[Line] = []
    held_rests: list[Line] = []


class Obstacle(Shape):
    shorthand = "text"
    name: Prose = ""
    text: Prose


class Room(Shape):
    shorthand = "name"
    name: Prose
    text: Prose = ""
    furniture: list[Furniture] = ["crates"]
    outdoor: bool = False


class BeatText(Shape):
    """The part of a scene that its plot writes."""

    title: Prose = ""
    held: bool = False
    quiet: bool = False  # the threat stays outside, though nobody holds the place
    no_rest: bool = False
    without: list[Literal["arrival", "threat", "hazard", "spotlight"]] = []  # not rolled, as it would not suit
    through: bool = False  # the plot's room has a way out of its own
    lead: Prose = ""
    read: Prose = ""
    goal: Prose = ""
    situation: Prose = ""
    who: Prose = ""
    doing: Prose = ""
    obstacle: Obstacle | None = None
    clue: Prose = ""
    handout: Prose = ""
    win: Prose = ""
    fail: Prose = ""
    cut: Prose = ""


class Beat(BeatText):
    hours: Annotated[int, Within(1, 6)] = 1  # the shortest game that has this scene
    at: list[Prose] = []
    room: Room | None = None  # takes the place of the location's own inner room
    complications: list[Line] = []  # take the place of the location's
    shelter: Prose = ""  # likewise
    spotlights: dict[str, Line] = {}  # by approach, for the character who is best at it
    tags: list[Prose] = []
    fork: Annotated["Beat | None", Key("or")] = None


class Part(Shape):
    """A cast member's part in the story."""

    role: Prose = ""
    manner: Prose = ""
    wants: Prose = ""
    offers: Prose = ""
    hides: Prose = ""
    knows: Prose = ""


class PlotFaction(Shape):
    kind: Prose = ""
    names: list[Prose] = []
    role: Prose = ""
    look: Prose = ""
    tactic: Prose = ""
    harm: int | None = None


class PlotThing(Shape):
    names: Annotated[list[Prose], Within(1)]
    about: Prose = ""


class Countdown(Shape):
    name: Prose = ""
    steps: list[Prose] = []


class Ending(Shape):
    condition: Annotated[Prose, Key("if")] = ""
    text: Prose = ""


class Handout(Shape):
    kind: HandoutKind = "note"
    title: Prose = ""
    found: Prose = ""
    lines: list[Prose] = []
    shows: Prose = ""


class PlotText(Shape):
    """The part of an adventure that its plot writes outright."""

    shape: PlotShape = "route"
    pitch: Prose = ""
    truth: Prose = ""
    twist: Prose = ""
    stakes: Prose = ""
    rest: Prose = ""
    countdown: Countdown = Countdown()
    choice: Prose = ""
    endings: list[Ending] = []
    questions: list[Prose] = []
    secrets: list[Prose] = []
    handouts: dict[str, Handout] = {}


class Plot(PlotText):
    mission: Prose
    tags: list[Prose] = []
    titles: Annotated[list[Prose], Within(1)]
    cast: dict[str, Part] = {}
    factions: dict[str, PlotFaction] = {}
    things: dict[str, PlotThing] = {}
    scenes: Annotated[dict[str, Beat], Within(2)]

    @property
    def fixed_tags(self) -> list[str]:
        """The subjects that are in it however short the game."""
        always_played = [scene for scene in self.scenes.values() if scene.hours == 1]
        return [*self.tags, *(tag for scene in always_played for tag in scene.tags)]

    @property
    def ids(self) -> list[str]:
        """All that its text may refer to by key."""
        return [*self.cast, *self.factions, *self.things, *self.scenes]
