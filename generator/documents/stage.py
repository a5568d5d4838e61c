"""One scene, with its place in the adventure and its floor plan."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from generator.documents.printer import Printer
from generator.drawing.floor import FloorPlan
from generator.game.records import Character, Faction, Handout, Moment, Npc, Scene

OUTSIDE = 0  # in place of an area's number
_MAP_SYMBOLS = ("goal", "hazard", "threat", "barricade", "secret")


class Paper(NamedTuple):
    """A handout, with the letter that the GM's pages call it by."""

    letter: str
    handout: Handout


@dataclass(eq=False)
class Stage:
    """A scene, with all that its page says about the rest of the adventure. `Adventure` makes these and links them.

    A *step* is one position in the running order. Where the players choose between two scenes, both have the same
    step: step 3 may hold the stages numbered "3a" and "3b".
    """

    scene: Scene
    number: str
    step: int  # counted from 1
    _printer: Printer
    time: str = ""  # when it starts
    is_cut: bool = False  # it is the first to drop when time is short
    way_to_skip: str = ""  # what the GM does in its place, if so
    is_finale: bool = False
    is_lead: bool = False  # it is one of several that the players take in any order
    origin: "Stage | None" = None  # the earlier stage whose place this one comes back to
    other_way: "Stage | None" = None  # the stage that the players may choose instead
    onward: "list[Stage]" = field(default_factory=list)  # the stages that may come next
    who: Npc | None = None
    factions: list[Faction] = field(default_factory=list)
    paper: Paper | None = None
    moments: list[tuple[Character, Moment]] = field(default_factory=list)

    @property
    def key(self) -> str:
        """The id that links to its page use."""
        return f"scene-{self.number}"

    @property
    def is_opening(self) -> bool:
        return self.step == 1

    @property
    def arrives(self) -> bool:
        """Whether the scene starts with a first sight of its place. An opening starts with its trouble."""
        return bool(self.scene.arrival) and not self.is_opening and not self.origin

    @property
    def has_areas_as_before(self) -> bool:
        """Whether the GM must turn back to an earlier scene to read about some of the areas."""
        return self.origin is not None and any(not area.text for area in self.scene.areas)

    @cached_property
    def _floor(self) -> FloorPlan:
        names = [self._printer.wording.plain(area.name) for area in self.scene.areas]
        return FloorPlan(self.scene, names, self._printer.palette, self._printer.is_ruined)

    def map(self, width: float, secrets: bool = True) -> Markup:
        """The floor plan as SVG. Without `secrets` it can be shown to the players."""
        legend = {symbol: self._printer.wording.label(f"map_{symbol}") for symbol in _MAP_SYMBOLS}
        return self._floor.svg(width, legend if secrets else None)

    def exits(self, number: int) -> list[int]:
        """The numbers of the areas that open off area `number`, with 0 for the outside."""
        plan = self._floor.plan
        area = next(cell for cell in plan.cells if cell.number == number)
        numbers = []
        for neighbour in plan.exits(area):
            if neighbour is None:
                numbers.append(OUTSIDE)
            elif neighbour.number:
                numbers.append(neighbour.number)
        return sorted(numbers)
