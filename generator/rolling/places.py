"""Furnishes a scene from its location's own material."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from generator.errors import refusal
from generator.game.records import Area, Hazard, Item, Scene, Threat
from generator.hack.content import Find, Line, Place, PlaceArea, Room, Trouble
from generator.hack.lint import LOCATION
from generator.rolling.roller import Drawn, Roller
from generator.tables.expand import Expander, Value
from generator.tables.model import folded
from generator.tables.references import parse

AREAS = 6
FINDS = 3
COMPLICATIONS = 3
T = TypeVar("T", bound=Line | Find)


def number_in(drawn: Drawn, column: str, default: float) -> float:
    text = drawn.column(column)
    try:
        return min(100, max(0, float(text.replace(",", ".")))) if text else default
    except ValueError:
        raise refusal(f"`{column}` should be a number, not `{text}`", "write one, such as 2", text) from None


@dataclass
class _Furnisher:
    scene: Scene
    path: str
    others: Sequence[Scene]
    place: Place
    roller: Roller
    room: Room | None
    tags: list[str] = field(default_factory=list)

    def expander(self) -> Expander:
        expander = self.roller.expander()
        expander.named[LOCATION] = Value({"": list(parse(self.scene.location))})
        return expander

    def text(self, text: str, part: str) -> str:
        return self.expander().expand(text, self.roller.stream(f"{self.path}.{part}.text"))

    def pick(self, options: Iterable[T], part: str, count: int, used: Callable[[Scene], Iterable[str]]) -> list[T]:
        """Rows that other scenes have used come last."""
        taken = {text for other in self.others for text in used(other)}
        shuffled = self.roller.stream(f"{self.path}.{part}").shuffled(options)
        allowed = [option for option in shuffled if self.roller.allows(option.tags)]
        chosen = sorted(allowed, key=lambda row: (row.name if isinstance(row, Find) else row.text) in taken)[:count]
        self.tags += [tag for option in chosen for tag in option.tags]
        return chosen

    def lines(
        self, options: Sequence[Line], part: str, count: int, used: Callable[[Scene], Iterable[str]]
    ) -> list[str]:
        expander, stream = self.expander(), self.roller.stream(f"{self.path}.{part}.text")
        texts = [expander.expand(line.text, stream) for line in self.pick(options, part, count, used)]
        return list(dict.fromkeys(texts))

    def chosen_areas(self) -> list[tuple[str, PlaceArea]]:
        """The first way in that is listed, the spine, some rooms off it, and last the room that the plot needs."""
        left = self.roller.stream(f"{self.path}.areas").shuffled(self.place.areas.items())
        left = [(name, area) for name, area in left if self.roller.allows(area.tags) or area.role == "main"]

        def first(role: str) -> list[tuple[str, PlaceArea]]:
            return [entry for entry in left if entry[1].role == role][:1]

        front = [entry for entry in self.place.areas.items() if entry[1].role == "entry" and entry in left][:1]
        start, end = front + first("main"), first("inner")
        if room := self.room:
            end = [(room.name, PlaceArea(role="inner", furniture=room.furniture, outdoor=room.outdoor))]
            left = [(name, area) for name, area in left if folded(name) != folded(room.name)]
            start = [entry for entry in start if entry in left]
        rest = sorted((entry for entry in left if entry not in start + end), key=lambda e: e[1].role == "inner")
        return start + rest[: AREAS - len(start + end)] + end

    def areas(self, origin: Scene | None) -> list[Area]:
        if origin:
            areas = [Area(name=a.name, role=a.role, outdoor=a.outdoor, furniture=a.furniture) for a in origin.areas]
        else:
            chosen = self.chosen_areas()
            areas = [Area(name=self.text(name, "areas")) for name, _ in chosen]
            for area, (_, written) in zip(areas, chosen, strict=True):
                is_spare = written.role == "inner" and area is not areas[-1]
                area.fill(role=not is_spare and written.role, outdoor=written.outdoor, furniture=written.furniture)
                self.tags += written.tags
        states = {self.text(name, "areas"): area for name, area in self.place.areas.items()}
        for area in areas:
            # A place seen again in the same state is described once, on its first page.
            if (state := states.get(area.name)) and not (origin and origin.held == self.scene.held):
                area.fill(text=self.text(state.held if self.scene.held else state.ruined, "areas"))
        if self.room and areas:
            areas[-1].forget("text")
            areas[-1].fill(text=self.room.text)
        if origin:
            for area, before in zip(areas, origin.areas, strict=True):
                area.fill(find=before.find and Item(**before.find.given()))
        else:
            self.hide_finds(areas)
        return areas

    def hide_finds(self, areas: list[Area]) -> None:
        settings = self.roller.hack.settings
        finds = self.pick(
            self.place.finds,
            "areas.finds",
            FINDS if settings.slots else 0,
            lambda s: (a.find.name for a in s.areas if a.find),
        )
        holders = self.roller.stream(f"{self.path}.areas.holders").shuffled(
            area for area in areas if area.role != "main" and not (self.room and area is areas[-1])
        )
        for area, find in zip(holders, finds, strict=False):
            # An Item that is rolled in place of a Skill is gone at d4.
            die = "d6" if find.die == "d4" and settings.mechanics.items == "instead" else find.die
            area.find = Item(name=self.text(find.name, "areas"), die=die)

    def suits(self, trouble: Trouble) -> bool:
        return not (trouble.threat and (self.scene.held or self.scene.quiet))

    def hazard(self) -> Hazard | None:
        numbers = {area.name: n for n, area in enumerate(self.scene.areas, 1)}
        options = [hazard for hazard in self.place.hazards if not hazard.at or hazard.at in numbers]
        options = [hazard for hazard in options if self.suits(hazard) and not (hazard.ruined and self.scene.held)]
        spine = next((n for n, area in enumerate(self.scene.areas, 1) if area.role == "main"), 1)
        for hazard in self.pick(options, "hazard", 1, lambda other: [other.hazard.text] if other.hazard else []):
            name, text = self.text(hazard.name, "hazard"), self.text(hazard.text, "hazard")
            return Hazard(name=name, text=text, area=numbers.get(hazard.at, spine))
        return None

    def threat(self) -> Threat:
        stream = self.roller.stream(f"{self.path}.threat")
        taken = [other.threat.name for other in self.others if other.threat]
        drawn = self.roller.draw(self.roller.source("threats"), stream, taken)
        self.tags += sorted(drawn.row.tags)
        threat = Threat(name=drawn.text, each=number_in(drawn, "each", 1), harm=int(number_in(drawn, "harm", 1)))
        # Where the living hold a place, the threat is outside it. Otherwise it keeps clear of the other troubles.
        busy = (1, self.scene.spot, self.scene.hazard.area if self.scene.hazard else 0)
        free = [n for n in range(1, len(self.scene.areas) + 1) if n not in busy]
        threat.fill(area=stream.choice(free) if free and not (self.scene.held or self.scene.quiet) else 0)
        threat.fill(**{column: drawn.column(column) for column in ("tell", "behaviour", "weakness")})
        return threat


def furnish(scene: Scene, path: str, scenes: Sequence[Scene], room: Room | None, roller: Roller) -> None:
    others = [other for other in scenes if other is not scene]
    place = roller.hack.place_for(roller.source("locations").find(scene.location))
    furnisher = _Furnisher(scene, path, others, place, roller, room)
    origin = next((other for other in others if other.id == scene.returns_to), None)
    if origin:
        scene.fill(name=f"${{{origin.id}}}", layout=origin.layout, map=origin.map, through=origin.through)
    if scene.lacks("name"):
        # Two places called Meridian would be confused at the table.
        taken = {word for other in others for word in other.name.split() if word.istitle()}
        unlike = [name for name in place.names if taken.isdisjoint(name.split())] or place.names
        names = furnisher.lines([Line(text=name) for name in unlike], "name", 1, lambda other: [other.name])
        scene.name = names[0] if names else scene.location
    scene.fill(through=room and room.outdoor, layout=place.layout, map=roller.token(f"{path}.map"))
    if scene.lacks("arrival") and not origin and "arrival" not in scene.without:
        openings = place.openings.held if scene.held else place.openings.ruined
        scene.fill(arrival="".join(furnisher.lines(openings, "arrival", 1, lambda other: [other.arrival])))
    if scene.lacks("areas"):
        scene.areas = furnisher.areas(origin)
    # A place seen again in the same state cannot have grown a new hazard.
    if scene.lacks("hazard") and "hazard" not in scene.without and not (origin and origin.held == scene.held):
        scene.fill(hazard=furnisher.hazard())
    if scene.lacks("threat") and "threat" not in scene.without:
        scene.threat = furnisher.threat()
    if scene.lacks("complications"):
        used = {text for other in others for text in other.complications}
        fresh = [line for line in place.held_complications if scene.held and line.text not in used]
        troubles = fresh if len(fresh) > 1 else [line for line in place.complications if furnisher.suits(line)]
        scene.complications = furnisher.lines(troubles, "complications", COMPLICATIONS, lambda s: s.complications)
    if scene.lacks("shelter") and not scene.no_rest:
        rests = place.held_rests if scene.held and place.held_rests else place.rests
        scene.fill(shelter="".join(furnisher.lines(rests, "shelter", 1, lambda other: [other.shelter])))
    if furnisher.tags:
        scene.warnings = sorted({*scene.warnings, *furnisher.tags})
