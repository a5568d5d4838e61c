"""A beat's ways through: read from the checks in a hack's text, and fitted to the party and the danger."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.danger import scaled_harm
from generator.game.drafts import BeatDraft, WayDraft
from generator.game.text import GameText, Id
from generator.hack.model import Hack
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.fields import Scope, rolled
from generator.rolling.slots import Traits

_CHECK = re.compile(r"(?P<how>.*?)\$\{check +(?P<approach>\S+) +(?P<position>\S+) +(?P<harm>[0-9])\}", re.DOTALL)
_BETWEEN_WAYS = " ;,."
_ALWAYS = Traits(tops_up=True, is_fixed=True)


def skill_name(approach: str, hack: Hack) -> Id:
    """As printed. Where a hack has no Skill for an approach, its own words stand in."""
    return Id(str(hack.skill_for(approach) or hack.settings.approaches[approach].words or approach))


def ways_in(text: GameText, hack: Hack, with_words: bool = True) -> list[WayDraft]:
    """A way for each check: “Run ${check speed bad 1}; Hide ${check stealth good 0}” gives two."""
    ways = []
    for found in _CHECK.finditer(text):
        how = found["how"].strip(_BETWEEN_WAYS) if with_words else ""
        values = {
            "how": GameText.of(how, text.origin) or None,
            "skill": skill_name(found["approach"], hack),
            "position": found["position"] if found["position"] in ("good", "bad") else "standard",
            "harm": int(found["harm"]),
        }
        ways.append(WayDraft.model_validate({key: value for key, value in values.items() if value is not None}))
    return ways


@dataclass(frozen=True)
class BeatScope(Scope[BeatDraft]):
    scene: SceneScope


def beats_of(scene: SceneScope) -> Iterator[BeatScope]:
    for n, beat in enumerate(scene.record.beats or [], 1):
        yield BeatScope(beat, scene.position.at("beats").at(n), scene.roller, scene)


def _is_edited(record: BeatDraft | WayDraft, name: str) -> bool:
    return name in record.origins and record.origins[name].is_edited


def fit_successes(beat: BeatDraft, players: int) -> None:
    """They follow the size of the party, unless someone has given a number of their own."""
    if beat.each and not _is_edited(beat, "successes"):
        beat.successes = max(1, math.ceil(beat.each * players))
    beat.successes = beat.successes or 1


@rolled(BeatScope, _ALWAYS)
def successes(beat: BeatScope) -> None:
    beat.record.who = beat.record.who or "one"
    fit_successes(beat.record, beat.scene.adventure.players)


@dataclass(frozen=True)
class WayScope(Scope[WayDraft]):
    scene: SceneScope


def ways_of(beat: BeatScope) -> Iterator[WayScope]:
    for n, way in enumerate(beat.record.ways or [], 1):
        yield WayScope(way, beat.position.at("ways").at(n), beat.roller, beat.scene)


@rolled(WayScope, _ALWAYS)
def harm(way: WayScope) -> None:
    """It follows the adventure's danger, unless someone has given a number of their own."""
    record = way.record
    record.position = record.position or "standard"
    if _is_edited(record, "harm"):
        return
    standard = (record.harm or 0) if record.standard_harm is None else record.standard_harm
    record.harm = scaled_harm(standard, way.scene.adventure.record.danger or "standard")
    record.standard_harm = None if record.harm == standard else standard
