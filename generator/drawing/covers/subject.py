"""What a picture is of."""

from dataclasses import dataclass, field

from generator.game.compositions import COMPOSITIONS, compositions_for
from generator.game.limits import DEFAULT_PLAYERS
from generator.game.records import Mission
from generator.hack.drawings import Drawing, key_of
from generator.hack.emblems import Emblem
from generator.hack.model import Hack
from generator.seeds import Stream


@dataclass(frozen=True)
class Subject:
    seed: str
    scenery: str
    composition: str
    emblem: Drawing | None = None
    real: Emblem = field(default_factory=Emblem)  # its height, and how it rests
    place: Drawing | None = None
    threat: Drawing | None = None
    sky: str = ""  # one of the `SKIES`
    party: int = DEFAULT_PLAYERS


def subject_of(hack: Hack, mission: Mission, party: int) -> Subject:
    """A composition that was typed, and cannot be drawn, gives way to one that can."""
    scenery, drawings, emblem = hack.settings.scenery, hack.drawings, hack.emblem(mission.emblem)
    place, composition = drawings.get("places", mission.backdrop), key_of(mission.composition)
    if not (composition in COMPOSITIONS and COMPOSITIONS[composition].can_draw(scenery, emblem, bool(place))):
        composition = Stream("composition", mission.cover).choice(compositions_for(scenery, emblem, bool(place)))
    return Subject(
        seed=mission.cover,
        scenery=scenery,
        composition=composition,
        emblem=drawings.get("emblems", mission.emblem),
        real=emblem or Emblem(),
        place=place,
        threat=drawings.get("threats", mission.threats[0].name) if mission.threats else None,
        sky=mission.art,
        party=party,
    )
