"""A scene's hazard, which belongs to its place, and its threat, which moves."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.drafts import HazardDraft, ThreatDraft
from generator.hack.content import PlaceHazard
from generator.rolling.adventures.locations import location
from generator.rolling.adventures.material import Material
from generator.rolling.adventures.outline import held, quiet, without
from generator.rolling.adventures.places import suits_scene
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.fields import Scope, rolled
from generator.rolling.slots import Traits
from generator.seeds import Stream


def _its_area(scene: SceneScope) -> list[str]:
    number = scene.record.hazard.area if scene.record.hazard else None
    return [scene.position.at("areas").at(number or 0).at("name").address]


@rolled(SceneScope, Traits(may_be_empty=True), depends_on=[location, held, quiet, without], suits=[_its_area])
def hazard(scene: SceneScope) -> None:
    first, areas = scene.first_visit, scene.record.areas or []
    # A place seen again in the same state cannot have grown a new hazard.
    if scene.goes_without("hazard") or (first and bool(first.record.held) == bool(scene.record.held)):
        return
    numbers = {str(area.name): n for n, area in enumerate(areas, 1)}
    main = next((n for n, area in enumerate(areas, 1) if area.role == "main"), 1)

    def suits(written: PlaceHazard) -> bool:
        is_here = not written.at or written.at in numbers
        return is_here and suits_scene(written, scene) and not (written.ruined and scene.record.held)

    material = Material(scene)
    used = [other.hazard.text for other in scene.others if other.hazard]
    candidates = material.candidates("hazards", material.place.hazards, suits)
    for written, origin in material.in_random_order(candidates, "hazard", used)[:1]:
        scene.record.hazard = HazardDraft(
            name=material.write_out(written.name, origin, "hazard"),
            text=material.write_out(written.text, origin, "hazard"),
            area=numbers.get(written.at, main),
        )


def _choose_lair(scene: SceneScope, stream: Stream) -> int | None:
    """The number of an area that is clear of the way in and of the other troubles. None is outside."""
    areas = scene.record.areas or []
    inner = next((n for n, area in enumerate(areas, 1) if area.role == "inner"), len(areas))
    busy = (1, inner, scene.record.hazard.area if scene.record.hazard else 0)
    free = [n for n in range(1, len(areas) + 1) if n not in busy]
    return stream.choice(free) if free and not scene.keeps_threat_out else None


@rolled(SceneScope, Traits(may_be_empty=True, is_headline=True), depends_on=[held, quiet, without])
def threat(scene: SceneScope) -> None:
    if scene.goes_without("threat"):
        return
    stream = scene.stream("threat")
    taken = [other.threat.name for other in scene.others if other.threat]
    drawn = scene.roller.draw(scene.roller.sources.threats, stream, taken)
    scene.record.threat = ThreatDraft(
        name=drawn.text,
        each=drawn.number("each", 1),
        harm=int(drawn.number("harm", 1)),
        area=_choose_lair(scene, stream),
        tell=drawn.column("tell"),
        behaviour=drawn.column("behaviour"),
        weakness=drawn.column("weakness"),
    )


@dataclass(frozen=True)
class ThreatScope(Scope[ThreatDraft]):
    scene: SceneScope


def threat_of(scene: SceneScope) -> Iterator[ThreatScope]:
    if scene.record.threat:
        yield ThreatScope(scene.record.threat, scene.position.at("threat"), scene.roller, scene)


@rolled(ThreatScope, Traits(only_again=True), depends_on=[lambda threat: location(threat.scene)])
def area(threat: ThreatScope) -> None:
    threat.record.area = _choose_lair(threat.scene, threat.stream("area"))
