"""The beats that no plot writes: a hazard of the place, and a meeting with the threat."""

from generator.game.drafts import BeatDraft, WayDraft
from generator.game.text import GameText, Id, Origin
from generator.hack.content import ANY, BeatText, PlaceHazard
from generator.rolling.adventures.material import SceneMaterial
from generator.rolling.adventures.places import suits_scene
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.adventures.script import as_text
from generator.rolling.adventures.threats import meetings_before, own_areas
from generator.rolling.adventures.ways import ways_in

_SUCCESSES_FOR_EACH_OF_A_TEAM = 0.6  # rounded up, this wears three, four and six players down alike
_MEETINGS = ("glimpse", "closer", "worst")  # columns of the threats table, in the order that they are used
_WORSE = {"good": "standard", "standard": "bad", "bad": "bad"}


def label_text(key: str, scene: SceneScope) -> GameText:
    return GameText.of(scene.hack.settings.labels[key], Origin(f"labels/{key}"))


def write_beat(beat: BeatDraft, written: BeatText, scene: SceneScope) -> BeatDraft:
    """Fills in a beat from one whose texts are written out. If it lists no ways, the checks in its text are they."""
    beat.name = as_text(written.name) or label_text("unnamed_beat", scene)
    beat.who = "all" if written.who == "all" else "one"
    beat.each = _SUCCESSES_FOR_EACH_OF_A_TEAM if written.who == "team" else None
    beat.sign = as_text(written.sign) or None
    beat.text = as_text(written.text)
    beat.things = as_text(written.things) or None
    beat.ways = [way for line in written.ways for way in ways_in(as_text(line), scene.hack)]
    beat.ways = beat.ways or ways_in(beat.text, scene.hack, with_words=False)
    beat.ways = beat.ways or ways_in(label_text("usual_ways", scene), scene.hack)
    beat.fail = as_text(written.fail) or label_text("usual_fail", scene)
    beat.partial = as_text(written.partial) or label_text("usual_partial", scene)
    return beat


def _hazards_seen(scene: SceneScope) -> list[str | None]:
    return [beat.text for other in scene.adventure.record.every_scene for beat in other.beats or []]


def roll_hazard(beat: BeatDraft, scene: SceneScope, key: str) -> BeatDraft | None:
    """One that stands on the beat's route. Failing the place's own, one that could be anywhere."""
    material, areas = SceneMaterial(scene), scene.record.areas or []
    on_route = own_areas(scene, beat.route) or [scene.record.goal_area or len(areas)]
    numbers = {str(areas[n - 1].name): n for n in on_route if 0 < n <= len(areas)}
    used = _hazards_seen(scene)

    def suits(hazard: PlaceHazard) -> bool:
        is_here = not hazard.at or hazard.at in numbers
        return is_here and suits_scene(hazard, scene) and not (hazard.ruined and scene.record.held)

    own = material.in_random_order(material.candidates("hazards", material.place.hazards, suits), key, used)
    general = material.in_random_order(material.candidates(ANY, scene.hack.places[ANY].hazards, suits), key, used)
    # Someone who asks for another may have any; otherwise a fresh one of the place's own comes first.
    choices = scene.stream(key).shuffled(own + general) if scene.was_rerolled(key) else own + general
    choices.sort(key=lambda choice: choice.row.text in used)
    if not choices:
        return None
    hazard, origin = choices[0]
    texts = {
        name: material.write_out(getattr(hazard, name), origin, key)
        for name in ("name", "sign", "text", "things", "fail", "partial")
    }
    ways = [material.write_out(line, origin, key) for line in hazard.ways]
    beat.kind, beat.area = "hazard", numbers.get(hazard.at, on_route[0])
    return write_beat(beat, hazard.model_copy(update={**texts, "ways": ways}), scene)


def _meeting_with(kind: str, scene: SceneScope) -> str:
    """Each kind is glimpsed first, is worse each time, and is at its worst in the finale."""
    times_met = meetings_before(scene).count(kind)
    return _MEETINGS[-1] if scene.is_finale or times_met >= len(_MEETINGS) else _MEETINGS[times_met]


def _fit_to_scene(way: WayDraft, scene: SceneScope, extra_harm: int) -> WayDraft:
    """The evening's first meeting does less Harm, and the finale's is harder."""
    is_first = not meetings_before(scene) and not scene.is_finale
    harm = (way.harm or 0) + extra_harm - (1 if is_first else 0)
    position = _WORSE[way.position or "standard"] if scene.is_finale else way.position
    return way.model_copy(update={"harm": max(0, harm), "position": position})


def meet_threat(beat: BeatDraft, scene: SceneScope) -> BeatDraft | None:
    """Its row in the table says how each meeting goes. A row that does not gets the game's usual words."""
    threat, roller = scene.record.threat, scene.roller
    if threat is None or threat.name is None:
        return None
    row = scene.hack.table(roller.sources.threats).find(threat.name)
    drawn = roller.write_out_row(roller.sources.threats, row, scene.stream("threat.beat")) if row else None

    meeting = _meeting_with(threat.name, scene)

    def column(name: str) -> GameText:
        """A column such as `worst_ways` takes the place of `ways` in that meeting."""
        return (drawn.column(f"{meeting}_{name}") or drawn.column(name) if drawn else None) or GameText()

    def copied(text: GameText | None) -> GameText:
        return GameText.of(text or "", Origin("threat", text.origin.tags if text else frozenset()))

    written = BeatText(
        name=copied(threat.name),
        who="all",
        sign=column("sign") or copied(threat.tell),
        text=column(meeting) or label_text("usual_meeting", scene),
        ways=[column("ways") or label_text("usual_threat_ways", scene)],
        fail=column("fail"),
        partial=column("partial"),
    )
    write_beat(beat, written, scene)
    usual_harm = int(drawn.number("harm", 1)) if drawn and column("ways") else 1
    extra_harm = (usual_harm if threat.harm is None else threat.harm) - usual_harm
    beat.ways = [_fit_to_scene(way, scene, extra_harm) for way in beat.ways or []]
    beat.kind, beat.area = "threat", threat.area
    beat.route = route_through(threat.area, scene)
    return beat


def route_through(area: int | None, scene: SceneScope) -> Id | None:
    """None if both routes pass that way, or neither."""
    return next((route.name for route in scene.record.routes or [] if area in own_areas(scene, route.name)), None)
