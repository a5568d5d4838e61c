"""Chooses a site's zones, systems and areas together, so that each part stands somewhere that suits it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from generator.errors import refusal
from generator.hack.content import AreaRole
from generator.hack.sites import SiteArea
from generator.rolling.sites.material import SiteMaterial, Stocked
from generator.rolling.sites.wiring import UNSOUND, SystemSet, choose_systems
from generator.seeds import Stream
from generator.tables.model import folded

_TRIES = 60
_MOST_CONTROLS_A_ZONE = 2
_MOST_PARTS_AN_AREA = 2
_PERCENT_FROM_THE_TABLE = 40  # of a plain zone's side areas
_MISPLACED = 4  # how much it counts against a site that a part stands where it was not written for


class Size(NamedTuple):
    zones: tuple[tuple[int, ...], ...]  # each choice gives the areas in each zone, ending with the objective's
    systems: int
    people: int


SIZES = {
    1: Size(((3, 3, 3),), systems=3, people=1),
    2: Size(((4, 3, 3), (3, 4, 3), (4, 4, 3)), systems=3, people=2),
    3: Size(((4, 4, 4), (5, 4, 4), (4, 5, 4)), systems=4, people=2),
    4: Size(((4, 4, 4, 4), (5, 4, 3, 4), (4, 3, 5, 4), (4, 4, 4, 3), (4, 5, 4, 4)), systems=4, people=3),
    5: Size(((5, 4, 4, 4), (4, 5, 4, 4), (4, 4, 5, 4)), systems=5, people=3),
    6: Size(((5, 5, 4, 4), (5, 4, 5, 4), (4, 5, 5, 4)), systems=5, people=3),
}


@dataclass(eq=False)
class Spot:
    """An area of the site that is being chosen."""

    stocked: Stocked
    role: AreaRole
    number: int = 0  # given when all are chosen
    parts: int = 0


@dataclass(eq=False)
class ChosenZone:
    name: str
    level: int
    size: int
    stock: list[Stocked]  # what it could have, in random order
    spots: list[Spot] = field(default_factory=list)

    def with_role(self, role: AreaRole) -> list[Spot]:
        return [spot for spot in self.spots if spot.role == role]


class Choice:
    """One try. Its `weight` says how much about it is wrong."""

    def __init__(self, material: SiteMaterial, size: Size, stream: Stream) -> None:
        self._material, self._stream = material, stream
        self._taken: set[str] = set()
        self._unzoned = stream.shuffled(material.unzoned_areas)
        self.weight = 0
        self.zones = self._choose_zones(stream.choice(size.zones))
        self.outer = self.zones[:-1]
        self.controls: dict[str, Spot] = {}
        self.outlets: dict[str, Spot] = {}
        self._frame_zones()
        self.systems = self._choose_systems(size.systems)
        self._place_systems()
        self.way_out_kind = self._choose_way_out()
        self.way_out = self._place(material.ways_out[self.way_out_kind].at, self.outer, self.entries)
        self._fill_zones()

    @property
    def entries(self) -> list[Spot]:
        return [spot for zone in self.zones for spot in zone.with_role("entry")]

    @property
    def goal(self) -> Spot:
        return self.zones[-1].with_role("inner")[0]

    def _choose_zones(self, sizes: Sequence[int]) -> list[ChosenZone]:
        """The first has a way in and the last an inner room. Plain zones make up the number."""
        material, stream = self._material, self._stream
        own = stream.shuffled(filter(material.allows_zone, material.own.zones))
        plain = stream.shuffled(name for name in material.general.zones if name not in own)
        names = own + list(filter(material.allows_zone, plain)) if len(own) < len(sizes) else own
        if len(names) < len(sizes):
            raise refusal(f"a site this long needs {len(sizes)} zones", "avoid less, or add to the site's `zones:`")

        def take_one_with(role: AreaRole) -> str:
            suited = (name for name in names if any(each.area.role == role for each in material.areas_in(name)))
            name = next(suited, names[0])
            names.remove(name)
            return name

        last, first = take_one_with("inner"), take_one_with("entry")
        middle = sorted(names[: len(sizes) - 2], key=lambda name: abs(material.zones[name].level))
        return [
            ChosenZone(name, material.zones[name].level, size, stream.shuffled(material.areas_in(name)))
            for name, size in zip([first, *middle, last], sizes, strict=True)
        ]

    def _add(self, zone: ChosenZone, stocked: Stocked, role: AreaRole = "side") -> Spot:
        self._taken.add(folded(stocked.name))
        zone.spots.append(Spot(stocked, role))
        return zone.spots[-1]

    def _free(self, stock: Sequence[Stocked]) -> list[Stocked]:
        return [each for each in stock if folded(each.name) not in self._taken]

    def _on_offer(self, zone: ChosenZone) -> list[Stocked]:
        """The designer's own areas come before plain ones."""
        if zone.name in self._material.own.zones:
            return self._free([*zone.stock, *self._unzoned])
        return self._free([*self._unzoned, *zone.stock])

    def _add_next(self, zone: ChosenZone, role: AreaRole) -> Spot:
        offered, plain = self._on_offer(zone), self._free(self._stream.shuffled(self._material.plain_areas))
        suited = [each for each in offered if each.area.role == role]
        # A spare inner room makes a side room, but a second entrance into the sealed zone would be a lie.
        spare = [each for each in offered if each.area.role in ("side", "inner")]
        found = next(iter(suited or spare or plain or offered), None)
        is_plain_zone = zone.name not in self._material.own.zones
        if role == "side" and plain and is_plain_zone and found in zone.stock:
            prefers_table = self._material.has_own_area_table or self._stream.chance(_PERCENT_FROM_THE_TABLE)
            found = plain[0] if prefers_table else found
        return self._add(zone, found or self._numbered_area(zone), role)

    def _numbered_area(self, zone: ChosenZone) -> Stocked:
        """The last resort, for a hack with too few areas."""
        name = next(name for n in count(1) if folded(name := f"{zone.name} {n}") not in self._taken)
        return Stocked(name, SiteArea(), self._material.site_origin("areas", name))

    def _frame_zones(self) -> None:
        """Gives each zone its main area, and the site its ways in and its goal."""
        self._add_next(self.zones[0], "entry")
        for zone in self.zones:
            self._add_next(zone, "main")
        self._add_next(self.zones[-1], "inner")
        with_a_door = [
            zone
            for zone in self.outer[1:]
            if zone.size > 3 and any(each.area.role == "entry" for each in self._on_offer(zone))
        ]
        for zone in self._stream.shuffled(with_a_door)[:1]:
            self._add_next(zone, "entry")

    def _can_stand(self, at: Sequence[str], zones: Sequence[ChosenZone]) -> bool:
        names = {folded(each.name) for zone in zones for each in (*zone.stock, *self._unzoned)}
        return not at or not names.isdisjoint(map(folded, at))

    def _choose_systems(self, how_many: int) -> SystemSet:
        material, levels = self._material, [zone.level for zone in self.zones]
        suited = [
            key
            for key, system in material.systems.items()
            if self._can_stand(system.control.at, self.outer) and self._can_stand(system.outlet.at, self.zones)
        ]
        chosen = choose_systems(suited, how_many, levels, material, self._stream)
        chosen = chosen or choose_systems(material.systems, how_many, levels, material, self._stream)
        if chosen is None:
            cause = f"a site this long needs {how_many} systems, of which three have barriers"
            raise refusal(cause, "avoid less, or add to the hack's `systems:`")
        self.weight += chosen.weight
        return chosen

    def _choose_way_out(self) -> str:
        kinds = self._stream.shuffled(self._material.ways_out)
        if not kinds:
            raise refusal("no way out of a site can be used here", "avoid less, or add to the site's `ways_out:`")
        return max(kinds, key=lambda kind: self._can_stand(self._material.ways_out[kind].at, self.outer))

    def _place_systems(self) -> None:
        controls_in: Counter[ChosenZone] = Counter()
        for key in self.systems.keys:
            roomy = [zone for zone in self.outer if controls_in[zone] < _MOST_CONTROLS_A_ZONE]
            zones = sorted(self._stream.shuffled(roomy or self.outer), key=controls_in.__getitem__)
            self.controls[key] = self._place(self._material.systems[key].control.at, zones, self.controls.values())
            controls_in[self.zone_of(self.controls[key])] += 1
        for key in self.systems.keys:
            home = self.zone_of(self.controls[key])
            # An outlet is most use where the horde can be led to it, but two outer zones have no room for them all.
            spare = self.zones[-1] if len(self.outer) > 2 else None
            zones = sorted(self._stream.shuffled(self.zones), key=lambda zone: (zone is spare, zone is home))
            unwanted = [self.controls[key], self.goal, *self.outlets.values()]
            self.outlets[key] = self._place(self._material.systems[key].outlet.at, zones, unwanted)

    def zone_of(self, spot: Spot) -> ChosenZone:
        return next(zone for zone in self.zones if spot in zone.spots)

    def _place(self, at: Sequence[str], zones: Sequence[ChosenZone], unwanted: Collection[Spot]) -> Spot:
        """In the first of the zones that has an area for it, or room for one."""
        spot = self._find_spot(at, zones, unwanted)
        if spot is None:
            self.weight += _MISPLACED
            anywhere = [spot for zone in zones for spot in zone.spots]
            spot = self._find_spot((), zones, unwanted) or min(anywhere, key=lambda each: each.parts)
        spot.parts += 1
        return spot

    def _find_spot(self, at: Sequence[str], zones: Sequence[ChosenZone], unwanted: Collection[Spot]) -> Spot | None:
        wanted = set(map(folded, at))
        for zone in zones:
            has_room = len(zone.spots) < zone.size
            if has_room and not wanted:
                return self._add_next(zone, "side")
            new = [each for each in self._on_offer(zone) if folded(each.name) in wanted]
            new = [each for each in new if each.area.role != "entry" or zone in self.outer]
            if has_room and new:
                return self._add(zone, new[0], "entry" if self._may_be_entered(new[0]) else "side")
            there = [spot for spot in zone.spots if not wanted or folded(spot.stocked.name) in wanted]
            there = [spot for spot in there if spot not in unwanted and spot.parts < _MOST_PARTS_AN_AREA]
            if there:
                return min(there, key=lambda spot: spot.parts)
        return None

    def _may_be_entered(self, stocked: Stocked) -> bool:
        """An entrance that is chosen for the sake of a part is one more way in, unless that part is the way out."""
        return stocked.area.role == "entry" and len(self.outlets) < len(self.systems.keys)

    def _fill_zones(self) -> None:
        """Numbers run from the way in to the goal."""
        order = {"entry": 0, "main": 1, "side": 2, "inner": 3}
        for zone in self.zones:
            while len(zone.spots) < zone.size:
                self._add_next(zone, "side")
            zone.spots.sort(key=lambda spot: order[spot.role])
        for number, spot in enumerate((spot for zone in self.zones for spot in zone.spots), 1):
            spot.number = number


def choose_site(material: SiteMaterial, size: Size, stream: Stream) -> Choice:
    """The first try that has nothing wrong with it, or failing that the best."""
    best = Choice(material, size, stream)
    # With few systems of its own, a location has plain ones however often it tries.
    is_rich = len(material.worded_systems) > size.systems
    for tries in range(_TRIES):
        if best.weight == 0 or (not is_rich and best.weight < UNSOUND and tries > _TRIES // 10):
            break
        best = min(best, Choice(material, size, stream), key=lambda choice: choice.weight)
    return best
