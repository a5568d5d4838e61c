"""A zone's beats: the Checks that a party is likely to meet there.

A beat that belongs to a part of the site has a `source`, and goes wherever that part goes. Beats that a party is
unlikely to meet all of are on different routes, as are the three barriers.
"""

import string
from collections.abc import Iterator
from typing import NamedTuple

from generator.game.drafts import BeatDraft, SceneDraft
from generator.game.leaves import is_edited
from generator.game.records import BeatKind
from generator.game.text import Id
from generator.hack.content import BeatText
from generator.hack.sites import HORDE, Objective
from generator.rolling.adventures.rolled_beats import meet_threat, write_beat
from generator.rolling.adventures.scopes import AdventureScope, SceneScope
from generator.rolling.adventures.threats import copy_of, meetings_before, threats
from generator.rolling.adventures.ways import BeatScope
from generator.rolling.fields import rolled
from generator.rolling.sites import placing
from generator.rolling.sites.inhabitants import worded_as
from generator.rolling.sites.material import Worded
from generator.rolling.sites.scopes import (
    OBJECTIVE,
    WAY_OUT,
    kind_of_system,
    material_for,
    site_in,
    site_position,
    system_called,
)
from generator.rolling.sites.systems import wording_of
from generator.rolling.slots import Traits
from generator.seeds import Stream
from generator.tables.model import folded

TURN, CHASE = f"{OBJECTIVE}.turn", f"{HORDE}.chase"
_PHYSICAL_APPROACHES = ("force", "speed")
_WITH_ITS_NAME = ("who", "each", "successes", "sign", "text", "things", "ways", "fail", "partial")


class Pace(NamedTuple):
    """How much a game of one length has time for. Found with `python -m benchmarks.play`."""

    met: int  # beats in each outer zone; it has more if its controls and the horde need them, but these are not all met
    hazards_inside: int  # in the objective's zone
    ending: tuple[str, ...]  # the sources of the beats that follow the objective's own


_PACES = {
    1: Pace(1, 0, (CHASE,)),
    2: Pace(2, 0, (TURN, CHASE, WAY_OUT)),
    3: Pace(3, 1, (TURN, CHASE, WAY_OUT)),
    4: Pace(3, 1, (TURN, CHASE, WAY_OUT)),
    5: Pace(4, 1, (TURN, CHASE, WAY_OUT)),
    6: Pace(4, 2, (TURN, CHASE, WAY_OUT)),
}


def has_turn(adventure: AdventureScope) -> bool:
    return TURN in _PACES[adventure.hours].ending


def _area_of(source: str, adventure: AdventureScope) -> int | None:
    """Where a beat with that source is met. None if its part has gone."""
    site, (owner, _, part) = site_in(adventure), source.partition(".")
    if owner == OBJECTIVE:
        return placing.goal_of(adventure.record)
    if source in (WAY_OUT, CHASE):
        return site.way_out.area if site.way_out else None
    if owner == HORDE:
        return site.horde.area if site.horde else None
    found = getattr(system_called(owner, adventure), part, None)
    return (found.beyond or found.area) if found else None


def _text_for(source: str, adventure: AdventureScope, stream: Stream) -> BeatText | None:
    site, (owner, _, part) = site_in(adventure), source.partition(".")
    if owner == OBJECTIVE:
        script = adventure.script()
        written = script.beats if isinstance(script, Objective) else []
        return next(iter(written[1:] if source == TURN else written), None)
    worded: Worded | None
    if owner in (HORDE, WAY_OUT):
        section, record = ("hordes", site.horde) if owner == HORDE else ("ways_out", site.way_out)
        worded = worded_as(section, record, adventure)
        text = getattr(worded.model, part or "beat") if worded else None
    else:
        worded = wording_of(system_called(owner, adventure), adventure)
        text = getattr(getattr(worded.model, part, None), "beat", None) if worded else None
    return material_for(adventure).write_beat_text(text, worded, stream) if worded and text else None


def _reward_opening(beat: BeatDraft) -> None:
    """A barrier's rolls are printed for a party that has opened it, which has earned a better Position."""
    for way in beat.ways or []:
        way.position = "standard" if way.position == "bad" else "good"


def _harden(beat: BeatDraft) -> None:
    for way in beat.ways or []:
        way.harm = (way.harm or 0) + 1


def _soften(beat: BeatDraft, zone: SceneScope) -> None:
    """Makes the less physical of its ways safer. A game in which a failed roll can be pushed is gentle enough."""
    hack = zone.hack
    physical = [hack.skill_for(approach) for approach in _PHYSICAL_APPROACHES]
    if beat.ways and not hack.settings.mechanics.push_yourself:
        way = min(beat.ways, key=lambda way: (way.skill in physical, way.harm or 0))
        way.harm = max(0, (way.harm or 0) - 1)


def _meet_strays(zone: SceneScope) -> BeatDraft | None:
    """The first meeting is gentle already."""
    beat = meet_threat(BeatDraft(), zone)
    if beat and meetings_before(zone):
        _soften(beat, zone)
    return beat


def _beats_from(sources: list[str], kind: BeatKind, zone: SceneScope) -> list[BeatDraft]:
    beats = []
    for source in sources:
        if text := _text_for(source, zone.adventure, zone.stream(f"beats.{source}")):
            beat = BeatDraft(kind=kind, source=Id(source), area=_area_of(source, zone.adventure))
            beats.append(write_beat(beat, text, zone))
            if source.endswith(".barrier"):
                _reward_opening(beat)
            elif source == HORDE:
                _harden(beat)  # so that it is worth avoiding, and worth thinning
            elif source.endswith(".control") or source == WAY_OUT:
                _soften(beat, zone)
    return beats


def _roll_hazard(zone: SceneScope, key: str) -> BeatDraft | None:
    """One that was written for a free area of this zone. Failing that, one that could be anywhere."""
    mission, material = zone.adventure.record, material_for(zone.adventure)
    beats = [beat for each in mission.every_scene for beat in each.beats or []]
    busy = {beat.area for beat in beats if beat.kind in ("hazard", "threat") and beat.name}
    horde = site_in(zone.adventure).horde
    busy |= {zone.record.goal_area, horde.area if horde else None, *(npc.area for npc in mission.npcs)}
    free = [area for area in zone.record.areas or [] if area.number not in busy]
    numbers = {folded(area.name or ""): area.number for area in free}
    stream_key, used = zone.path_of(key).removeprefix("mission."), {beat.name for beat in beats}
    own, general = (
        material.in_random_order(rows, stream_key, ()) for rows in (material.own_hazards, material.general_hazards)
    )
    choices = [each for each in own + general if each.row.name not in used and folded(each.row.at) in ("", *numbers)]
    if not (choices and free):
        return None
    hazard, origin = zone.stream(key).choice(choices) if zone.was_rerolled(key) else choices[0]
    area = numbers.get(folded(hazard.at)) or placing.choose_area(free, (), (), mission, zone.stream(key))
    text = material.write_beat_text(hazard, Worded(hazard, origin), zone.stream(key))
    beat = write_beat(BeatDraft(kind="hazard", area=area), text, zone)
    if any(hazard is each.row for each in own):
        _soften(beat, zone)
    return beat


def _add_hazards(beats: list[BeatDraft], count: int, zone: SceneScope) -> None:
    for n in range(count):
        beats += filter(None, [_roll_hazard(zone, f"beats.hazard{n}")])


def _holds(zone: SceneDraft, number: int | None) -> bool:
    return any(area.number == number for area in zone.areas or [])


def _part_routes(beats: list[BeatDraft]) -> None:
    """A party meets one of these."""
    for beat, letter in zip(beats if len(beats) > 1 else [], string.ascii_uppercase, strict=False):
        beat.route = Id(letter)


def _sources_in(zone: SceneScope, part: str) -> list[str]:
    sources = [f"{system.id}.{part}" for system in site_in(zone.adventure).systems or []]
    return [source for source in sources if _holds(zone.record, _area_of(source, zone.adventure))]


@rolled(SceneScope, Traits(may_be_empty=True), depends_on=[lambda zone: threats(zone.adventure)])
def threat(zone: SceneScope) -> None:
    """Strays wait in each outer zone that the horde is not in, if the game has time for them."""
    mission, horde, hours = zone.adventure.record, site_in(zone.adventure).horde, zone.adventure.hours
    is_spoken_for = zone.record.goal_area or _holds(zone.record, horde.area if horde else None)
    if is_spoken_for or hours == 1 or not mission.threats:
        return
    unwanted = [*(area.number for area in zone.record.areas or [] if area.entry), *(npc.area for npc in mission.npcs)]
    with_hazards = {folded(each.row.at) for each in material_for(zone.adventure).own_hazards}
    clear = [area for area in zone.record.areas or [] if folded(area.name or "") not in with_hazards]
    areas = [area for area in clear if area.number not in unwanted] or zone.record.areas or []
    zone.record.threat = copy_of(mission.threats[0])
    zone.record.threat.area = placing.choose_area(areas, (), unwanted, mission, zone.stream("threat"))


@rolled(SceneScope)
def beats(zone: SceneScope) -> None:
    pace = _PACES[zone.adventure.hours]
    found: list[BeatDraft] = []
    zone.record.beats = found  # so that each hazard sees those before it
    if zone.record.goal_area:
        found += _beats_from(_sources_in(zone, "barrier"), "danger", zone)
        _part_routes(found)
        _add_hazards(found, pace.hazards_inside, zone)
        found += _beats_from([*_sources_in(zone, "control"), OBJECTIVE], "problem", zone)
        found += _beats_from(list(pace.ending), "turn", zone)
        return
    if _holds(zone.record, _area_of(HORDE, zone.adventure)):
        found += _beats_from([HORDE], "danger", zone)
    found += filter(None, [_meet_strays(zone)])
    found += _beats_from(_sources_in(zone, "control"), "problem", zone)
    _add_hazards(found, pace.met - len(found), zone)
    _part_routes(found[pace.met - 1 :])
    found.sort(key=lambda beat: beat.area or 0)


def _what_it_came_from(beat: BeatScope) -> list[str]:
    adventure, owner = beat.scene.adventure, (beat.record.source or "").partition(".")[0]
    if beat.record.kind == "threat":
        return threat(beat.scene)
    if owner in (HORDE, WAY_OUT):
        return [site_position(adventure).at(owner).at("kind").address]
    return [kind_of_system(owner, adventure)] if owner else []


def _its_area(beat: BeatScope) -> Iterator[str]:
    for n, area in enumerate(beat.scene.record.areas or [], 1):
        if beat.record.kind == "hazard" and area.number == beat.record.area:
            yield beat.scene.position.at("areas").at(n).at("name").address


@rolled(
    BeatScope,
    Traits(brings=_WITH_ITS_NAME, is_headline=True, only_again=True),
    depends_on=[_what_it_came_from],
    suits=[_its_area],
)
def name(beat: BeatScope) -> None:
    """Rolls one beat again. Whatever someone has edited in it stays."""
    record, zone = beat.record, beat.scene
    if record.source:
        new = next(iter(_beats_from([record.source], record.kind or "turn", zone)), None)
    elif record.kind == "threat":
        new = _meet_strays(zone)
    else:
        new = _roll_hazard(zone, beat.path_of("name").removeprefix(f"{zone.position.path}."))
    if new is None:
        return
    record.name, record.area = new.name, new.area
    for field in _WITH_ITS_NAME:
        if getattr(record, field) is None:
            setattr(record, field, getattr(new, field))


def follow_parts(adventure: AdventureScope) -> None:
    """Moves each beat to the area and the zone of its part, and drops one whose part has gone."""
    mission = adventure.record
    last = placing.zone_holding(placing.goal_of(mission), mission)
    every_beat = [(zone, beat) for zone in mission.scenes or [] for beat in zone.beats or []]
    for zone, beat in every_beat:
        if beat.kind == "threat" and zone.threat:
            beat.area = zone.threat.area = zone.threat.area or (zone.areas or [])[0].number
        area = _area_of(beat.source, adventure) if beat.source else beat.area
        if not beat.source or (area is None and is_edited(beat)):
            continue
        beat.area = area
        home = last if beat.source in (WAY_OUT, CHASE) else placing.zone_holding(area, mission)
        if home is not zone:
            zone.beats = [other for other in zone.beats or [] if other is not beat]
        if home and home is not zone:
            beat.route = beat.route if beat.kind == "danger" and home is last else None
            home.beats = [beat, *(home.beats or [])]
