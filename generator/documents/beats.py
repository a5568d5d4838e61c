"""A scene's beats as its page shows them: which route each is on, who rolls, and the Checks that it lists."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.game.records import Beat, Scene, Threat
from generator.game.wording import Wording
from generator.hack.model import CHECK
from generator.tables.references import references


class ListedWay(NamedTuple):
    how: str  # empty for a Check that the players' own plan is only likely to need
    skill: str
    check: str  # such as "Bash, Bad, 2 Harm"
    path: str


@dataclass(frozen=True)
class BeatCard:
    """One beat, ready to print."""

    beat: Beat
    area_name: str  # empty if it is in none of the scene's areas
    ways: tuple[ListedWay, ...]
    threat: Threat | None  # if this is the meeting with the scene's threat

    @property
    def who(self) -> Literal["one", "all", "team"]:
        """A team rolls one at a time, until it has enough successes or as many failures."""
        if self.beat.who == "all":
            return "all"
        return "team" if self.beat.successes > 1 else "one"

    @property
    def is_at_goal(self) -> bool:
        return self.beat.kind in ("problem", "turn")

    @property
    def examples(self) -> list[ListedWay]:
        """The ways that say what to do."""
        return [way for way in self.ways if way.how]

    @property
    def likely_checks(self) -> list[ListedWay]:
        """The ways that are bare Checks, unless the beat's text has them already."""
        if any(reference.name.startswith(CHECK) for reference in references(self.beat.text)):
            return []
        return [way for way in self.ways if not way.how]


class RouteCard(NamedTuple):
    """One of the routes that the players choose between."""

    name: str
    areas: tuple[int, ...]
    cards: list[BeatCard]
    path: str


def make_beat_card(beat: Beat, scene: Scene, wording: Wording) -> BeatCard:
    return BeatCard(
        beat=beat,
        area_name=next((area.name for area in scene.areas if area.number == beat.area), ""),
        ways=tuple(ListedWay(way.how, way.skill, wording.way(way), way.path) for way in beat.ways),
        threat=scene.threat if beat.kind == "threat" else None,
    )


def group_by_route(cards: list[BeatCard], scene: Scene) -> list[RouteCard]:
    """Empty if no route has a beat of its own, since the players then have nothing to choose between."""
    on_a_route = [card for card in cards if card.beat.route and not card.is_at_goal]
    if not on_a_route:
        return []
    areas = {str(route.name): route.areas for route in scene.routes}
    paths = {str(route.name): route.path for route in scene.routes}
    return [
        RouteCard(
            name, areas.get(name, ()), [card for card in on_a_route if card.beat.route == name], paths.get(name, "")
        )
        for name in scene.route_names
    ]
