"""The rolled fields of a scene's map. Each is looked at whenever a game is opened, so that it follows any edit."""

from collections.abc import Sequence

from generator.game.drafts import AreaDraft, RouteDraft, SceneDraft
from generator.game.plans import Plan, SpoiledPlanError, read_plan, write_plan
from generator.game.text import Id
from generator.hack.furniture import FurnitureShelf
from generator.rolling.adventures.locations import on_first_visit
from generator.rolling.adventures.places import floor_plan, layout
from generator.rolling.adventures.scopes import SceneScope
from generator.rolling.fields import rolled
from generator.rolling.maps import edits
from generator.rolling.maps.fitting import Brief
from generator.rolling.maps.fronts import fit_fronts
from generator.rolling.maps.graphs import Graph, best_routes
from generator.rolling.maps.plans import adapt_way_out, follows_brief, roll_plan
from generator.rolling.maps.shapes import parts_of, roll_graph
from generator.rolling.maps.shells import STYLES
from generator.rolling.roller import Roller
from generator.rolling.slots import Traits
from generator.seeds import Stream

ROUTE_NAMES = (Id("A"), Id("B"))
_GRAPH_KEYS = ("entry", "exits")


def graph_of(scene: SceneDraft) -> Graph:
    """For a scene whose `goal_area` has been rolled."""
    areas = dict(enumerate(scene.areas or [], 1))
    exits = {number: set(area.exits or []) for number, area in areas.items()}
    return Graph(exits, {number for number, area in areas.items() if area.entry}, scene.goal_area or 0)


def _graph_addresses(scene: SceneScope) -> list[str]:
    areas = scene.position.at("areas")
    numbers = range(1, len(scene.record.areas or []) + 1)
    return [areas.address + f".{number}.{key}" for number in numbers or [1] for key in _GRAPH_KEYS]


def _graph_on_first_visit(scene: SceneScope) -> list[str]:
    first = scene.first_visit
    return [*_graph_addresses(first), first.position.at("goal_area").address] if first else []


def _same_place_before(scene: SceneScope) -> SceneDraft | None:
    """The scene that this one goes back to, unless someone has given this one other areas or other exits."""
    first, areas = scene.first_visit, scene.record.areas or []
    if first is None or not first.record.goal_area or len(first.record.areas or []) != len(areas):
        return None
    has_own_graph = any(edits.is_edited(area, key) for area in areas for key in _GRAPH_KEYS)
    return None if has_own_graph else first.record


def _saved_plan(scene: SceneDraft) -> Plan | None:
    """None if there is none, or it is spoiled."""
    if not scene.plan:
        return None
    try:
        return read_plan(scene.plan)
    except SpoiledPlanError:
        return None


def _find_graph(scene: SceneScope) -> Graph:
    record, report = scene.record, scene.roller.report
    areas = record.areas or []
    goal = edits.read_goal(record, report)
    if before := _same_place_before(scene):
        graph = graph_of(before)
        if edits.is_edited(record, "goal_area"):
            graph.goal = goal
        return graph
    if all(area.exits is None for area in areas):
        return roll_graph(parts_of(areas, goal), record.layout or "hall", scene.stream("areas.exits"))
    return edits.read_graph(areas, goal, _saved_plan(record), report)


@rolled(SceneScope, Traits(tops_up=True, is_written=True), suits=[_graph_addresses])
def goal_area(scene: SceneScope) -> None:
    """With it come each area's `number`, `entry` and `exits`."""
    record, report = scene.record, scene.roller.report
    if not record.areas:
        record.goal_area = None
        return
    graph = _find_graph(scene)
    report.stop_on_errors()
    edits.warn_of_cut_off_areas(graph, record.areas, report)
    edits.move_dangers(record)
    record.goal_area = graph.goal
    for number, area in enumerate(record.areas, 1):
        area.number = number
        area.entry = number in graph.entries
        area.exits = sorted(graph.exits[number])


def _routes_hold(scene: SceneDraft) -> bool:
    graph, routes = graph_of(scene), scene.routes or []
    has_both = tuple(route.name for route in routes) == ROUTE_NAMES
    return has_both and all(graph.leads_to_goal(tuple(route.areas or [])) for route in routes)


@rolled(
    SceneScope, Traits(tops_up=True, is_written=True), depends_on=[_graph_addresses, goal_area, _graph_on_first_visit]
)
def routes(scene: SceneScope) -> None:
    record = scene.record
    if not record.areas:
        record.routes = None
    elif not _routes_hold(record):
        if any(edits.is_edited(route, "areas") for route in record.routes or []):
            cause = "this scene's `routes` do not follow its exits from a way in to the goal, so they are made again"
            scene.roller.report.warn(cause, "change the areas' `exits:` first", record.title or record.id)
        paths = best_routes(graph_of(record))
        record.routes = [RouteDraft(name=name, areas=list(path)) for name, path in zip(ROUTE_NAMES, paths, strict=True)]


def check_furniture(areas: Sequence[AreaDraft], roller: Roller) -> None:
    for area in areas:
        roller.hack.furniture.check_names(area.furniture or [], roller.report)
    roller.report.stop_on_errors()


def _brief_for(scene: SceneDraft, furniture: FurnitureShelf) -> Brief:
    graph, style = graph_of(scene), STYLES[scene.layout or "hall"]
    areas = dict(enumerate(scene.areas or [], 1))
    main = max(areas, key=lambda number: (areas[number].role == "main", len(graph.exits[number])))
    yards = {number for number, area in areas.items() if area.outdoor or (number == main and style.is_outdoors)}
    bulky = {number for number, area in areas.items() for name in area.furniture or [] if furniture.written(name).bulky}
    return Brief(graph, style, main, frozenset(yards), frozenset(bulky), has_way_out=bool(scene.through))


def _plan_on_first_visit(scene: SceneScope, brief: Brief) -> Plan | None:
    first = scene.first_visit
    is_same_place = first and (first.record.map, first.record.layout) == (scene.record.map, scene.record.layout)
    before = _saved_plan(first.record) if first and is_same_place else None
    return adapt_way_out(before, brief) if before else None


@rolled(
    SceneScope,
    Traits(tops_up=True),
    depends_on=[floor_plan, layout],
    suits=[_graph_addresses],
    copies=on_first_visit("plan"),
)
def plan(scene: SceneScope) -> None:
    """A saved plan stays for as long as it agrees with the areas."""
    record = scene.record
    if not record.areas:
        record.plan = None
        return
    check_furniture(record.areas, scene.roller)
    brief, saved = _brief_for(record, scene.hack.furniture), _saved_plan(record)
    if record.plan and not saved:
        cause = "this scene's `plan` cannot be read, so it is made again"
        scene.roller.report.warn(cause, "to change a map, edit its areas' `exits:`", record.plan[0])
    before = None if edits.is_edited(record, "plan") else _plan_on_first_visit(scene, brief)
    agreeing = [each for each in (before, saved) if each and follows_brief(each, brief)]
    stream = Stream("plan", record.map, scene.roller.rerolls.get(scene.path_of("plan"), 0))
    bare = agreeing[0] if agreeing else roll_plan(brief, stream)
    fitted = fit_fronts(bare, brief, dict(enumerate(record.areas, 1)), may_use_exit=True)
    if fitted != saved:
        record.plan = write_plan(fitted)
        record.origins.pop("plan", None)
