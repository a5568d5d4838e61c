"""What is in one area of a plan: its label, its furniture and its wear, each clear of the others."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from generator.drawing.arranging import arrange, at_the_door, is_hall, room_wanted
from generator.drawing.canvas import Canvas
from generator.drawing.clearings import Clearings
from generator.drawing.furniture import Painted, Placed, paint_things
from generator.drawing.geometry import Rect
from generator.drawing.room_labels import RoomLabel, clear_label, place_label
from generator.drawing.trails import Threshold, rect_of, threshold
from generator.drawing.wear import defences_at, wear_on
from generator.game.plans import OUTSIDE, Plan
from generator.game.records import Area, Scene
from generator.hack.model import Hack
from generator.hack.wear import WearKind
from generator.press.theme import Palette
from generator.seeds import Stream

# A map may show no wear; or what any ruin has; or also what the GM's text gives a cause for.
WearShown = Literal["none", "general", "all"]

_FROM_THE_WALL, _ROUND_A_LABEL, _ROUND_A_DOOR = 2, 2, 5
_BUILT_IN = {"apse": "altar", "channel": "water", "track": "tracks"}  # the furniture that each fixture stands for
_MOST_CAUSES = 2
_PERCENT_WORN, _GENERAL_SCALE = 45, 0.7
_INDOORS: tuple[WearKind, ...] = ("cracks", "litter", "debris")
_OUTDOORS: tuple[WearKind, ...] = ("weeds", "litter", "cracks")


class _Door(NamedTuple):
    threshold: Threshold
    floor: Rect  # that it needs clear
    is_way_in: bool


def words_about(area: Area, scene: Scene, first_visit: Scene | None = None) -> str:
    """All that the GM is told of the state of an area."""
    hazards = [beat for beat in scene.beats if beat.area == area.number and beat.kind in ("hazard", "danger")]
    before = [each.text for each in first_visit.areas if each.name == area.name] if first_visit else []
    return ". ".join(
        [
            area.name,
            *([area.text] if area.text else before),
            *(text for beat in hazards for text in (beat.sign, beat.text)),
        ]
    )


class Interior:
    """Call `place_label`, and then `furnish`. `fixed` is what stands on the plan already, besides its doors."""

    def __init__(self, area: Area, plan: Plan, hack: Hack, seed: str, fixed: Sequence[Rect], words: str) -> None:
        self._area, self._plan, self._hack, self._seed, self._words = area, plan, hack, seed, words
        self._room = rect_of(plan.rooms[area.number])
        self._floor = self._room.grown(-_FROM_THE_WALL)
        built_in = {_BUILT_IN.get(each.kind) for each in plan.fixtures if each.box.touches(plan.rooms[area.number])}
        pieces = [hack.furniture.piece(name) for name in area.furniture]
        self._waiting = [piece for piece in pieces if area.role != "main" or piece.name not in built_in]
        self.furniture: list[Placed] = []
        self._fixed = [box for box in fixed if box.hits([self._room])]
        self._taken: list[Rect] = []  # by all but furniture
        self._clear = Clearings(self._floor)

    @cached_property
    def _doors(self) -> list[_Door]:
        """Ways in come first."""
        doors = []
        for each in self._plan.openings:
            if self._area.number in (each.area, each.beyond) and each.kind not in ("window", "stairs"):
                door = threshold(each, self._plan.rooms[self._area.number])
                clear = each.box.grown(*(_ROUND_A_DOOR if step else 0 for step in door.inward))
                doors.append(_Door(door, rect_of(clear), each.beyond == OUTSIDE and each.kind != "exit"))
        return sorted(doors, key=lambda door: not door.is_way_in)

    def _in_a_doorway(self) -> Iterator[list[Placed]]:
        """Each way to stand the first piece that belongs in one, best first. The last is to do without."""
        for piece in [piece for piece in self._waiting if piece.arranged == "doorway"][:1]:
            for door in self._doors:
                clear = Clearings(self._floor, [*self._fixed, *(each.floor for each in self._doors if each != door)])
                yield from ([placed] for placed in at_the_door(piece, door.threshold, clear))
        yield []

    def place_label(self, name: str, badges: int, routes: Sequence[Rect] = ()) -> RoomLabel:
        """Clear of the routes if it can be, and where it leaves room for the area's first piece of furniture."""
        fixed = self._taken = [*self._fixed, *(door.floor for door in self._doors)]
        margins = (1.5, 0) if routes else (0,)
        for standing, margin in product(self._in_a_doorway(), margins):
            waiting = [piece for piece in self._waiting if all(piece is not each.piece for each in standing)]
            taken = [*fixed, *(each.box.grown(1) for each in standing)]
            keep_clear = [*taken, *(strip.grown(margin) for strip in routes)]
            if label := clear_label(name, badges, self._room, keep_clear, room_wanted(waiting[0]) if waiting else None):
                self.furniture, self._waiting, self._taken = standing, waiting, taken
                return label
        return place_label(name, badges, self._room, fixed)

    def furnish(self, labels: Iterable[Rect], routes: Iterable[Rect] = ()) -> None:
        self._taken += [box.grown(_ROUND_A_LABEL) for box in labels]
        self._taken += [rect_of(each.box).grown(4) for each in self._plan.fronts if each.kind == "open"]
        self._clear = Clearings(self._floor, [*self._taken, *routes])
        stream, pieces = Stream("furniture", self._seed, self._area.number), self._waiting
        if is_hall(self._floor) and any(piece.most == 1 for piece in pieces):
            pieces = sorted(pieces, key=lambda piece: piece.arranged == "rows")  # they would leave no room for it
        for piece in pieces:
            placed = arrange(piece, self._clear, stream, is_first=piece is self._waiting[0])
            if not placed and not self.furniture:
                # A room is known by its first piece, so a route may cross that.
                placed = arrange(piece, Clearings(self._floor, self._taken), stream)
                for each in placed:
                    self._clear.take(each.box.grown(_ROUND_A_LABEL))
            self.furniture += placed

    @cached_property
    def painted(self) -> list[Painted]:
        return [placed.painted() for placed in self.furniture]

    @cached_property
    def wear(self) -> tuple[list[Painted], list[Painted]]:
        """The general marks, which owe nothing to the text and so give nothing away; and those that it causes."""
        stream, is_large = Stream("wear", self._seed, self._area.number), is_hall(self._floor)
        kinds = stream.shuffled(_OUTDOORS if self._area.number in self._plan.yards else _INDOORS)
        count = is_large + stream.chance(_PERCENT_WORN)
        general = [wear_on(kind, self._clear, stream, 1 if is_large else _GENERAL_SCALE) for kind in kinds[:count]]
        caused = [
            # It lies under the furniture, if there is no room beside it.
            wear_on(kind, self._clear, stream, 1.4 if is_large else 1)
            or wear_on(kind, Clearings(self._floor, self._taken), stream)
            for kind in self._hack.wear.wear_in(self._words)[:_MOST_CAUSES]
        ]
        return general, caused

    def defences(self) -> list[Painted]:
        built = [rect_of(box) for box in (*self._plan.rooms.values(), *(each.box for each in self._plan.fixtures))]
        return [defences_at(door.threshold, self._room, built) for door in self._doors if door.is_way_in]


def draw_interiors(
    canvas: Canvas, interiors: Sequence[Interior], palette: Palette, wear: WearShown, is_held: bool = False
) -> None:
    marks = []
    for each in interiors if wear != "none" else ():
        general, caused = each.wear
        marks += general
        if wear == "all":
            marks += [*caused, *(each.defences() if is_held else ())]
    paint_things(canvas, marks, palette)
    paint_things(canvas, [thing for each in interiors for thing in each.painted], palette)
