"""The one or two kinds of dead that an adventure has, and which of them is at each scene."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.drafts import ThreatDraft
from generator.game.text import GameText, Origin
from generator.hack.model import texts_in
from generator.rolling.adventures.outline import held, quiet, without
from generator.rolling.adventures.scopes import AdventureScope, SceneScope
from generator.rolling.fields import Scope, rolled
from generator.rolling.roller import Drawn
from generator.rolling.slots import Traits
from generator.tables.model import Row, folded

KINDS = 2  # for a story that names none
KINDS_IN_A_SITE = 1  # which has its horde too
ROUTE_OF_THE_THREAT = "B"
_WITH_ITS_NAME = ("each", "harm", "tell", "behaviour", "weakness")


def _fill_from_row(kind: ThreatDraft, drawn: Drawn) -> ThreatDraft:
    kind.name = drawn.text
    kind.each = drawn.number("each", 1) if kind.each is None else kind.each
    kind.harm = int(drawn.number("harm", 1)) if kind.harm is None else kind.harm
    kind.tell = kind.tell or drawn.column("tell")
    kind.behaviour = kind.behaviour or drawn.column("behaviour")
    kind.weakness = kind.weakness or drawn.column("weakness")
    return kind


def _chosen_by_plot(adventure: AdventureScope) -> list[Row]:
    """A hack that has replaced the table may no longer have them."""
    table, plot = adventure.hack.table(adventure.roller.sources.threats), adventure.plot
    rows = [table.find(name) for name in plot.threats] if plot else []
    return [row for row in rows if row and adventure.roller.allows_row(row)]


@rolled(AdventureScope, Traits(may_be_empty=True))
def threats(adventure: AdventureScope) -> None:
    """The kinds that the plot names, or else some at random."""
    roller, stream = adventure.roller, adventure.stream("threats")
    wanted = [] if adventure.was_rerolled("threats") else _chosen_by_plot(adventure)
    kinds: dict[str, ThreatDraft] = {}
    for row in wanted:
        drawn = roller.write_out_row(roller.sources.threats, row, stream)
        kinds[drawn.text] = _fill_from_row(ThreatDraft(), drawn)
    if not wanted:
        for _ in range(KINDS_IN_A_SITE if adventure.is_site else KINDS):
            drawn = roller.draw(roller.sources.threats, stream, kinds)
            kinds[drawn.text] = _fill_from_row(ThreatDraft(), drawn)
    adventure.record.threats = list(kinds.values())


@dataclass(frozen=True)
class KindScope(Scope[ThreatDraft]):
    adventure: AdventureScope


def kinds_of(adventure: AdventureScope) -> Iterator[KindScope]:
    for n, kind in enumerate(adventure.record.threats or [], 1):
        yield KindScope(kind, adventure.position.at("threats").at(n), adventure.roller, adventure)


@rolled(KindScope, Traits(brings=_WITH_ITS_NAME, is_headline=True, only_again=True), named="name")
def kind_name(kind: KindScope) -> None:
    taken = [other.name for other in kind.adventure.record.threats or []]
    _fill_from_row(kind.record, kind.roller.draw(kind.roller.sources.threats, kind.stream("name"), taken))


def own_areas(scene: SceneScope, route_name: str | None) -> list[int]:
    """The areas that only this route passes through, in the order met. Those past the way in come first."""
    routes = scene.record.routes or []
    mine = next((route.areas or [] for route in routes if route.name == route_name), [])
    others = {number for route in routes if route.name != route_name for number in route.areas or []}
    own = [number for number in mine[:-1] if number not in others]
    return sorted(own, key=lambda number: number == mine[0])


def indoors_first(numbers: list[int], scene: SceneScope) -> list[int]:
    """A danger that a plot writes does not know its area, and is likelier to suit a room than a yard."""
    outdoors = {n for n, area in enumerate(scene.record.areas or [], 1) if area.outdoor}
    return sorted(numbers, key=lambda number: number in outdoors)


def stands_on_a_route(scene: SceneScope) -> bool:
    """It does unless it is kept outside, or the plot has written both routes' dangers."""
    written = scene.written()
    is_crowded_out = written is not None and len(written.routes) > 1
    return not (scene.keeps_threat_out or is_crowded_out or scene.is_brisk)


def _lair(scene: SceneScope) -> int | None:
    """The number of the area where the threat waits, or None if it is outside the place."""
    return next(iter(own_areas(scene, ROUTE_OF_THE_THREAT)), None) if stands_on_a_route(scene) else None


def copy_of(kind: ThreatDraft) -> ThreatDraft:
    """A copy is no edit, even if the original is one."""
    copy = ThreatDraft(each=kind.each, harm=kind.harm)
    for name, text in kind:
        if isinstance(text, GameText):
            setattr(copy, name, GameText.of(text, Origin(f"threats/{folded(kind.name or '')}", text.origin.tags)))
    return copy


def meetings_before(scene: SceneScope) -> list[str | None]:
    """The kind that stood on a route in each earlier scene, or in the scene that may be played in its place."""
    names: list[str | None] = []
    for each in scene.adventure.record.scenes or []:
        if scene.record is each or scene.record is each.fork:
            break
        threats_here = [way.threat for way in (each, each.fork) if way]
        names.extend(dict.fromkeys(threat.name for threat in threats_here if threat and threat.area))
    return names


def _kind_for_a_route(kinds: list[ThreatDraft], scene: SceneScope) -> ThreatDraft:
    """The kinds take turns. One that the plot has put at this scene's goal is not on the way there too."""
    written, met = scene.written(), meetings_before(scene)
    at_the_goal = " ".join(texts_in([written.situation, written.beats])) if written else ""
    return min(kinds, key=lambda kind: (str(kind.name) in at_the_goal, met.count(kind.name)))


def _the_adventures_kinds(scene: SceneScope) -> list[str]:
    return [] if scene.was_rerolled("threat") else threats(scene.adventure)


def _length_of_game(scene: SceneScope) -> list[str]:
    return [scene.position.at("brisk").address]


@rolled(
    SceneScope, Traits(may_be_empty=True), depends_on=[held, quiet, without, _the_adventures_kinds, _length_of_game]
)
def threat(scene: SceneScope) -> None:
    if scene.goes_without("threat"):
        return
    roller, kinds, lair = scene.roller, scene.adventure.record.threats or [], _lair(scene)
    if kinds and not scene.was_rerolled("threat"):
        scene.record.threat = copy_of(_kind_for_a_route(kinds, scene) if lair else kinds[-1])
    else:
        taken = [other.threat.name for other in scene.others if other.threat]
        scene.record.threat = _fill_from_row(
            ThreatDraft(), roller.draw(roller.sources.threats, scene.stream("threat"), taken)
        )
    scene.record.threat.area = lair


@dataclass(frozen=True)
class ThreatScope(Scope[ThreatDraft]):
    scene: SceneScope


def threat_of(scene: SceneScope) -> Iterator[ThreatScope]:
    if scene.record.threat:
        yield ThreatScope(scene.record.threat, scene.position.at("threat"), scene.roller, scene)


@rolled(ThreatScope, Traits(only_again=True), depends_on=[lambda each: [each.scene.position.at("routes").address]])
def area(lurking: ThreatScope) -> None:
    lurking.record.area = _lair(lurking.scene)
