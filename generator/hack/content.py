"""What a hack may write about its occupations, locations and missions."""

from typing import Annotated, Literal

from pydantic import Field

from generator.yaml.kinds import AnyCase, Prose, Rating, Rows, Whole, Words
from generator.yaml.models import Model

ANY = "any"  # the plot or place for a row that has none of its own
Layout = Literal["corridor", "concourse", "nave", "hall", "court", "yard", "platform", "tunnels"]
PlotShape = Literal["route", "hub", "siege", "chase"]
AreaRole = Literal["entry", "main", "side", "inner"]
ScenePart = Literal["arrival", "threat", "hazard", "spotlight"]
HandoutKind = Literal["note", "log", "notice"]
Furniture = Literal[
    "beds", "cots", "shelves", "racks", "desks", "tables", "seats", "pews", "counter", "crates", "barrels", "cars",
    "truck", "machines", "pumps", "tanks", "pipes", "lockers", "stalls", "toilets", "stairs", "water", "tracks",
    "train", "stage", "altar", "cabinets", "sofas", "kitchen", "cells", "pillars", "plants", "rubble", "scaffold",
    "pit", "washers", "conveyor", "fountain", "bins",
]  # fmt: skip


class Background(Model):
    leans: Rows[Prose] = []
    tables: dict[Prose, object] = {}


class Line(Model):
    shorthand = "text"
    text: Prose
    tags: Rows[Prose] = []


class Openings(Model):
    ruined: Rows[Line] = []
    held: Rows[Line] = []


class PlaceArea(Model):
    shorthand = "ruined"
    role: AnyCase[AreaRole] = "side"
    furniture: Words[AnyCase[Furniture]] = []
    outdoor: bool = False
    ruined: Prose = ""
    held: Prose = ""
    tags: Rows[Prose] = []


class Trouble(Line):
    threat: bool = False  # it puts the threat inside the place


class PlaceHazard(Trouble):
    name: Prose = ""
    at: Prose = ""
    ruined: bool = False  # nobody would live with it


class Find(Model):
    shorthand = "name"
    name: Prose
    die: Rating = "d6"
    tags: Rows[Prose] = []


class Place(Model):
    layout: AnyCase[Layout] = "hall"
    names: Rows[Prose] = []
    openings: Openings = Field(default_factory=Openings)
    areas: dict[Prose, PlaceArea] = {}
    hazards: Rows[PlaceHazard] = []
    finds: Rows[Find] = []
    complications: Rows[Trouble] = []
    held_complications: Rows[Line] = []
    rests: Rows[Line] = []
    held_rests: Rows[Line] = []


class Obstacle(Model):
    shorthand = "text"
    name: Prose = ""
    text: Prose


class Room(Model):
    shorthand = "name"
    name: Prose
    text: Prose = ""
    furniture: Words[AnyCase[Furniture]] = ["crates"]
    outdoor: bool = False


class SceneText(Model):
    """The part of a scene that its plot writes."""

    title: Prose = ""
    held: bool = False
    quiet: bool = False  # the threat stays outside, though nobody holds the place
    no_rest: bool = False
    without: Words[AnyCase[ScenePart]] = []  # not rolled, as it would not suit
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


class PlotScene(SceneText):
    hours: Annotated[int, Field(ge=1, le=6)] = 1  # the shortest game that has this scene
    at: Rows[Prose] = []
    room: Room | None = None  # takes the place of the location's own inner room
    complications: Rows[Line] = []  # take the place of the location's
    shelter: Prose = ""  # likewise
    spotlights: dict[Prose, Line] = {}  # by approach, for the character who is best at it
    tags: Rows[Prose] = []
    fork: Annotated["PlotScene | None", Field(validation_alias="or")] = None


class CastPart(Model):
    """A cast member's part in the story."""

    role: Prose = ""
    manner: Prose = ""
    wants: Prose = ""
    offers: Prose = ""
    hides: Prose = ""
    knows: Prose = ""


class PlotFaction(Model):
    kind: Prose = ""
    names: Rows[Prose] = []
    role: Prose = ""
    look: Prose = ""
    tactic: Prose = ""
    harm: Whole | None = None


class PlotThing(Model):
    names: Annotated[Rows[Prose], Field(min_length=1)]
    about: Prose = ""


class Countdown(Model):
    name: Prose = ""
    steps: Rows[Prose] = []


class Ending(Model):
    condition: Annotated[Prose, Field(validation_alias="if")] = ""
    text: Prose = ""


class Handout(Model):
    kind: AnyCase[HandoutKind] = "note"
    title: Prose = ""
    found: Prose = ""
    lines: Rows[Prose] = []
    shows: Prose = ""


class PlotText(Model):
    """The part of an adventure that its plot writes outright."""

    shape: AnyCase[PlotShape] = "route"
    pitch: Prose = ""
    truth: Prose = ""
    twist: Prose = ""
    stakes: Prose = ""
    rest: Prose = ""
    countdown: Countdown = Field(default_factory=Countdown)
    choice: Prose = ""
    endings: Rows[Ending] = []
    questions: Rows[Prose] = []
    secrets: Rows[Prose] = []
    handouts: dict[Prose, Handout] = {}


class Plot(PlotText):
    mission: Prose
    tags: Rows[Prose] = []
    titles: Annotated[Rows[Prose], Field(min_length=1)]
    cast: dict[Prose, CastPart] = {}
    factions: dict[Prose, PlotFaction] = {}
    things: dict[Prose, PlotThing] = {}
    scenes: Annotated[dict[Prose, PlotScene], Field(min_length=2)]

    @property
    def fixed_tags(self) -> list[str]:
        """The subjects that are in it however short the game."""
        always_played = [scene for scene in self.scenes.values() if scene.hours == 1]
        return [*self.tags, *(tag for scene in always_played for tag in scene.tags)]

    @property
    def ids(self) -> list[str]:
        """All that its text may refer to by key."""
        return [*self.cast, *self.factions, *self.things, *self.scenes]
