"""An adventure in running order, as every edition of the packet shows it."""

import string
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from generator.documents.printer import Printer
from generator.drawing.district import DistrictMap, Stop
from generator.drawing.floor import FloorPlan
from generator.game.records import Character, Faction, Mission, Moment, Npc, Scene
from generator.hack.content import Handout
from generator.hack.model import texts_in
from generator.tables.references import references

_SMALLEST_DISTRICT = 500  # points across, below which its lettering would be too small
_STEPS_WITH_ONE_LEAD = 3
_LEGEND = ("goal", "hazard", "threat", "barricade", "secret")


class Slot(NamedTuple):
    """A row of the schedule."""

    kind: str  # setup, scene, break, epilogue or end
    time: str
    minutes: int
    stages: "list[Stage]"


class Paper(NamedTuple):
    letter: str
    handout: Handout


@dataclass(eq=False)
class Stage:
    """A scene, with all that its page says about its place in the adventure."""

    scene: Scene
    number: str
    step: int
    _printer: Printer
    time: str = ""
    is_cut: bool = False
    is_finale: bool = False
    origin: "Stage | None" = None
    other_way: "Stage | None" = None
    onward: "list[Stage]" = field(default_factory=list)
    who: Npc | None = None
    factions: list[Faction] = field(default_factory=list)
    paper: Paper | None = None
    moments: list[tuple[Character, Moment]] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"scene-{self.number}"

    @property
    def arrives(self) -> bool:
        """Whether the scene starts with a first sight of its place. An opening starts with its trouble."""
        return bool(self.scene.arrival) and self.step > 1 and not self.origin

    @cached_property
    def _floor(self) -> FloorPlan:
        names = [self._printer.wording.plain(area.name) for area in self.scene.areas]
        return FloorPlan(self.scene, names, self._printer.palette, self._printer.is_ruined)

    def map(self, width: float, secrets: bool = True) -> Markup:
        legend = {kind: self._printer.wording.label(f"map_{kind}") for kind in _LEGEND}
        return self._floor.svg(width, legend if secrets else None)

    def exits(self, number: int) -> list[int]:
        """The areas that open off one, with 0 for the outside."""
        plan = self._floor.plan
        beyond = plan.exits(next(cell for cell in plan.cells if cell.number == number))
        return sorted(cell.number if cell else 0 for cell in beyond if cell is None or cell.number)


class Adventure:
    def __init__(self, printer: Printer, mission: Mission, start: int | None = None) -> None:
        """`start` is the time of day in minutes. Without it, times count from the start of the game."""
        self._printer, self.mission, self._start = printer, mission, start
        self.party = printer.game.characters
        self.players = printer.game.players
        self.title = printer.wording.plain(mission.title) or printer.hack.settings.name
        self.papers = {
            key: Paper(letter, each)
            for letter, (key, each) in zip(string.ascii_uppercase, mission.handouts.items(), strict=False)
        }
        self.steps = [self._ways(scene, step) for step, scene in enumerate(mission.scenes, 1)]
        self.stages = [stage for ways in self.steps for stage in ways]
        # One lead cannot be followed in any order.
        self.shape = "route" if mission.shape == "hub" and len(self.steps) <= _STEPS_WITH_ONE_LEAD else mission.shape
        self._join()
        self.schedule = self._schedule()

    def _ways(self, scene: Scene, step: int) -> list[Stage]:
        if not scene.fork:
            return [Stage(scene, str(step), step, self._printer)]
        first, second = (
            Stage(scene, f"{step}a", step, self._printer),
            Stage(scene.fork, f"{step}b", step, self._printer),
        )
        first.other_way, second.other_way = second, first
        return [first, second]

    def _join(self) -> None:
        mission, by_id = self.mission, {stage.scene.id: stage for stage in self.stages}
        characters = {character.id: character for character in self.party}
        for stage in self.stages:
            scene = stage.scene
            stage.is_finale = stage.step == len(self.steps)
            stage.is_cut = self.steps[stage.step - 1][0].scene.id == mission.schedule.cut
            stage.origin = by_id.get(scene.returns_to)
            stage.onward = [] if stage.is_finale else self.steps[-1 if self.shape == "hub" else stage.step]
            stage.who = next((npc for npc in (*mission.cast, *mission.bystanders) if npc.id == scene.who), None)
            present = {each.name for text in texts_in([scene.read, scene.situation]) for each in references(text)}
            stage.factions = [faction for faction in mission.factions if faction.id in present]
            stage.paper = self.papers.get(scene.handout)
        self.moments = [(characters[m.who], m, by_id.get(m.scene)) for m in mission.moments if m.who in characters]
        for character, moment, place in self.moments:
            if place:
                place.moments.append((character, moment))

    def _clock(self, minutes: int) -> str:
        hours, minute = divmod((self._start or 0) + minutes, 60)
        return f"{hours}:{minute:02}" if self._start is None else f"{hours % 24:02}:{minute:02}"

    def _schedule(self) -> list[Slot]:
        plan = self.mission.schedule
        slots = [Slot("scene", "", ways[0].scene.minutes, ways) for ways in self.steps]
        ends = list(accumulate(slot.minutes for slot in slots))
        halfway = min(range(1, len(slots)), key=lambda n: abs(ends[n - 1] - ends[-1] / 2), default=len(slots))
        slots.insert(halfway, Slot("break", "", plan.pause, []))
        slots = [
            Slot("setup", "", plan.setup, []),
            *slots,
            Slot("epilogue", "", plan.epilogue, []),
            Slot("end", "", 0, []),
        ]
        starts = accumulate((slot.minutes for slot in slots), initial=0)
        slots = [slot._replace(time=self._clock(start)) for slot, start in zip(slots, starts, strict=False)]
        for slot in slots:
            for stage in slot.stages:
                stage.time = slot.time
        return slots

    @property
    def warnings(self) -> list[str]:
        tags = {*self.mission.warnings, *(tag for stage in self.stages for tag in stage.scene.warnings)}
        known = self._printer.hack.settings.warnings
        own = [tag for tag in self.mission.warnings if tag not in known]
        return [
            self._printer.wording.plain(words) for words in [*(known[tag].text for tag in known if tag in tags), *own]
        ]

    @property
    def shared_skills(self) -> list[str]:
        """Those that the whole party has. A Kit may add its own."""
        return [name for name in self.party[0].skills if all(name in each.skills for each in self.party)]

    @property
    def places(self) -> list[Stage]:
        """One stage for each place, though the story may come back to it."""
        return [stage for stage in self.stages if not stage.origin]

    def district(self, lettering: float = 1) -> DistrictMap:
        wording, district = self._printer.wording, self.mission.district
        stops = [
            Stop(each.number, wording.grammar.apply("cap", wording.name(each.scene)), each.step - 1)
            for each in self.places
        ]
        streets, landmarks = (
            [wording.plain(name) for name in names] for names in (district.streets, district.landmarks)
        )
        palette, scenery = self._printer.palette, self._printer.hack.settings.scenery
        return DistrictMap(district.map, self.shape, stops, streets, landmarks, palette, scenery, lettering)

    def district_map(self, width: float, secrets: bool = True) -> Markup:
        return self.district(max(1, _SMALLEST_DISTRICT / width)).svg(width, secrets)
