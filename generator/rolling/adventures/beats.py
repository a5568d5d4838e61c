"""A scene's beats, in the order met: a danger on each route, the problem at the goal, and then the turn."""

from generator.game.drafts import BeatDraft, ObstacleDraft
from generator.game.text import GameText, Id, Origin
from generator.hack.content import BeatText, Obstacle
from generator.rolling.adventures.locations import location
from generator.rolling.adventures.material import SceneMaterial
from generator.rolling.adventures.outline import held, quiet, without
from generator.rolling.adventures.plots import hours
from generator.rolling.adventures.rolled_beats import label_text, meet_threat, roll_hazard, route_through, write_beat
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.adventures.threats import ROUTE_OF_THE_THREAT, indoors_first, own_areas, threat
from generator.rolling.adventures.ways import BeatScope
from generator.rolling.fields import rolled
from generator.rolling.slots import Traits

_ROUTES = (Id("A"), Id(ROUTE_OF_THE_THREAT))
_WITH_ITS_NAME = ("who", "each", "successes", "sign", "text", "things", "ways", "fail", "partial")
_ONLY_IF_SAVED = Traits(only_again=True)


def _has_changed_pace(scene: SceneScope) -> list[str]:
    return hours(scene.adventure) if bool(scene.record.brisk) != scene.is_brisk else []


@rolled(SceneScope, Traits(may_be_empty=True, is_fixed=True), depends_on=[_has_changed_pace])
def brisk(scene: SceneScope) -> None:
    scene.record.brisk = scene.is_brisk or None


@rolled(SceneScope, _ONLY_IF_SAVED)
def obstacle(scene: SceneScope) -> None:
    """A scene may be saved or typed with one obstacle in place of beats. Without it, the plot's beats are used."""


@rolled(SceneScope, _ONLY_IF_SAVED, depends_on=[location])
def hazard(scene: SceneScope) -> None:
    """Likewise with a hazard of its own. Without it, one is rolled as a beat."""


def _as_written(source: ObstacleDraft | Obstacle, who: str) -> BeatText:
    """An obstacle's checks are in its text."""

    def copied(text: str | None) -> GameText:
        origin = text.origin if isinstance(text, GameText) else Origin()
        return GameText.of(text or "", Origin("obstacle", origin.tags) if origin.is_chosen else origin)

    return BeatText.model_validate({"name": copied(source.name), "text": copied(source.text), "who": who})


def _at_the_goal(scene: SceneScope) -> list[BeatDraft]:
    written, goal = scene.written(), scene.record.goal_area
    lone = scene.record.obstacle or (written.obstacle if written and not written.beats else None)
    if lone:
        on_the_way_out = {
            "name": label_text("usual_turn_name", scene),
            "text": label_text("usual_turn", scene),
            "who": "all",
        }
        texts = [_as_written(lone, "team"), BeatText.model_validate(on_the_way_out)]
    else:
        texts = list(written.beats) if written else []
    if scene.is_brisk and not scene.is_finale:
        texts = texts[:1]
    return [
        write_beat(BeatDraft(kind="turn" if n else "problem", area=goal), text, scene) for n, text in enumerate(texts)
    ]


def _own_hazard(scene: SceneScope) -> BeatDraft | None:
    own = scene.record.hazard
    if own is None:
        return None
    beat = BeatDraft(kind="hazard", area=own.area or scene.record.goal_area, route=route_through(own.area, scene))
    return write_beat(beat, _as_written(own, "one"), scene)


def _add_dangers(scene: SceneScope, beats: list[BeatDraft]) -> None:
    """One for each route: the plot's first, then the threat, then the place's hazards."""
    written, record = scene.written(), scene.record
    by_plot = written.routes if written and not (record.obstacle or scene.is_brisk) else []
    for name, text in zip(_ROUTES, by_plot, strict=False):
        area = next(iter(indoors_first(own_areas(scene, name), scene)), record.goal_area)
        beats.append(write_beat(BeatDraft(kind="danger", area=area, route=name), text, scene))
    meeting = meet_threat(BeatDraft(), scene) if record.threat and record.threat.area else None
    beats.extend(beat for beat in (_own_hazard(scene), meeting) if beat)
    if scene.is_brisk or scene.goes_without("hazard") or record.hazard:
        return
    for name in _ROUTES:
        if own_areas(scene, name) and all(beat.route != name for beat in beats):
            rolled_hazard = roll_hazard(BeatDraft(route=name), scene, f"beats.{name}")
            beats.extend([rolled_hazard] if rolled_hazard else [])


@rolled(SceneScope, depends_on=[held, quiet, without, brisk, obstacle, hazard])
def beats(scene: SceneScope) -> None:
    dangers: list[BeatDraft] = []
    scene.record.beats = dangers  # so that each hazard sees those before it
    _add_dangers(scene, dangers)
    scene.record.beats = [*sorted(dangers, key=lambda beat: beat.route or ""), *_at_the_goal(scene)]


def _what_it_came_from(beat: BeatScope) -> list[str]:
    scene, record = beat.scene, beat.record
    if record.kind == "threat":
        return threat(scene)
    return location(scene) if record.kind == "hazard" else []


def _its_area(beat: BeatScope) -> list[str]:
    is_of_its_area = beat.record.kind == "hazard" and not beat.scene.record.hazard
    return [beat.scene.position.at("areas").at(beat.record.area or 0).at("name").address] if is_of_its_area else []


def _as_the_plot_has_it(beat: BeatScope) -> BeatDraft | None:
    scene, record = beat.scene, beat.record
    if record.kind == "danger":
        written = scene.written()
        text = dict(zip(_ROUTES, written.routes if written else [], strict=False)).get(record.route or Id(""))
        return write_beat(BeatDraft(), text, scene) if text else None
    at_the_goal = [each for each in scene.record.beats or [] if each.kind in ("problem", "turn")]
    pairs = zip(at_the_goal, _at_the_goal(scene), strict=False)
    return next((written for saved, written in pairs if saved is record), None)


@rolled(
    BeatScope,
    Traits(brings=_WITH_ITS_NAME, is_headline=True, only_again=True),
    depends_on=[_what_it_came_from],
    suits=[_its_area],
)
def name(beat: BeatScope) -> None:
    """Rolls one beat again. Whatever someone has edited in it stays."""
    record, scene = beat.record, beat.scene
    if record.kind == "hazard":
        key = beat.path_of("name").removeprefix(f"{scene.position.path}.")
        new = _own_hazard(scene) or roll_hazard(BeatDraft(route=record.route), scene, key)
    elif record.kind == "threat":
        new = meet_threat(BeatDraft(), scene)
    else:
        new = _as_the_plot_has_it(beat)
    if new is None:
        return
    record.name, record.area = new.name, new.area or record.area
    for field in _WITH_ITS_NAME:
        if getattr(record, field) is None:
            setattr(record, field, getattr(new, field))


def drop_empty_beats(scene: SceneScope) -> None:
    """One that had to go, and that nothing could replace."""
    scene.record.beats = [beat for beat in scene.record.beats or [] if beat.name or beat.text]


def _the_routes(beat: BeatScope) -> list[str]:
    return [beat.scene.position.at(key).address for key in ("routes", "goal_area")]


@rolled(BeatScope, Traits(is_fixed=True), depends_on=[_the_routes])
def area(beat: BeatScope) -> None:
    """A hazard of the place stands in the area that it was written for, if that is still on its route."""
    record, scene = beat.record, beat.scene
    on_route = own_areas(scene, record.route) if record.route else []
    wanted = None
    if record.kind == "threat" and scene.record.threat:
        wanted = scene.record.threat.area
    elif record.kind == "hazard":
        homes = [hazard.at for hazard in SceneMaterial(scene).place.hazards if hazard.name == record.name]
        wanted = next((n for n, each in enumerate(scene.record.areas or [], 1) if each.name in homes), None)
    record.area = wanted if wanted in on_route else next(iter(indoors_first(on_route, scene)), scene.record.goal_area)
