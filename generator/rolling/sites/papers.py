"""A site's noise track, and its two handouts: a plan on the wall, and a log that hints at what the systems do."""

from generator.game.drafts import CountdownDraft, HandoutDraft
from generator.game.text import GameText, Id, Origin
from generator.hack.content import CountdownStep
from generator.hack.sites import System, laid_over
from generator.rolling.adventures.countdown import boxes_for
from generator.rolling.adventures.plots import hours
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.fields import rolled, rolled_entries
from generator.rolling.sites import placing
from generator.rolling.sites.material import Worded
from generator.rolling.sites.scopes import kinds_of_all_systems, material_for, site_in
from generator.rolling.sites.systems import wording_of

PLAN, LOG = "plan", "log"
_BOXES_FOR_EACH_EARLY_STEP = 2.5


def _draw_steps(stage: str, count: int, adventure: AdventureScope) -> list[tuple[CountdownStep, Origin]]:
    """The location's own come before the general ones."""
    material, stream = material_for(adventure), adventure.stream(f"countdown.{stage}")
    steps = []
    for site in (material.own, material.general):
        rows: list[CountdownStep] = getattr(site.noise, stage)
        numbered = [(step, material.site_origin(f"noise/{stage}", n)) for n, step in enumerate(rows, 1)]
        steps += stream.shuffled(each for each in numbered if material.allows(each[0]))
    return steps[:count]


@rolled(AdventureScope, depends_on=[hours])
def countdown(adventure: AdventureScope) -> None:
    material, boxes = material_for(adventure), boxes_for(adventure)
    early = max(1, int(boxes / _BOXES_FOR_EACH_EARLY_STEP))
    counts = {"early": early, "middle": boxes - early - 1, "last": 1}
    steps = [step for stage, count in counts.items() for step in _draw_steps(stage, count, adventure)]
    adventure.record.countdown = CountdownDraft(
        name=GameText.of(adventure.hack.settings.labels["noise"], Origin("labels/noise")),
        boxes=boxes,
        steps=[material.write_out(step.text, origin, "countdown") for step, origin in steps],
        effects=[material.write_out(step.effect, origin, "countdown") for step, origin in steps],
    )


def _label(key: str, adventure: AdventureScope) -> GameText:
    return GameText.of(adventure.hack.settings.labels[key], Origin(f"labels/{key}"))


def _hints(adventure: AdventureScope) -> list[GameText]:
    material, hints = material_for(adventure), []
    for system in site_in(adventure).systems or []:
        worded: Worded | None = wording_of(system, adventure)
        if worded and isinstance(worded.model, System) and worded.model.log:
            stream = adventure.stream(f"handouts.{LOG}.{system.kind}")
            hints.append(material.write(stream.choice(worded.model.log), worded, stream))
    return hints


def _draft_handout(key: str, adventure: AdventureScope) -> HandoutDraft:
    mission, material, stream = adventure.record, material_for(adventure), adventure.stream(f"handouts.{key}")
    own, general = material.own.papers, material.general.papers
    papers, origin = laid_over(general, own), material.site_origin("papers", key)
    if key == PLAN:
        candidates = material.lines("papers/plan", own.plan, general.plan)
        lines = [
            material.write_out(line.text, source, "handouts") for line, source in candidates if material.allows(line)
        ]
        areas = (mission.scenes or [])[0].areas or []
    else:
        lines = _hints(adventure) + material.draw_lines(
            material.lines("papers/log", own.log, general.log), "handouts.log", 1, ()
        )
        areas = placing.outer_areas(mission)
    unwanted = [each.area for each in (mission.handouts or {}).values()]
    plan_by = own.plan_by if own.plan_title else papers.plan_by  # a plan of its own is not the general one's work
    return HandoutDraft(
        kind="plan" if key == PLAN else papers.log_kind,
        by=Id(plan_by) if key == PLAN and plan_by else None,
        title=material.write_out(papers.plan_title if key == PLAN else papers.log_title, origin, "handouts") or None,
        lines=lines,
        shows=_label(f"{key}_shows", adventure),
        area=placing.choose_area(areas, (), unwanted, mission, stream),
    )


@rolled(AdventureScope)
def handouts(adventure: AdventureScope) -> None:
    drafts = adventure.record.handouts = {}
    for key in (PLAN, LOG):
        drafts[key] = _draft_handout(key, adventure)


@rolled_entries(handouts, lambda adventure: [LOG], depends_on=[kinds_of_all_systems])
def log(adventure: AdventureScope, key: str) -> None:
    adventure.record.handouts = {**(adventure.record.handouts or {}), key: _draft_handout(key, adventure)}


def house_handouts(adventure: AdventureScope) -> None:
    """One whose area has been deleted is found at the way in."""
    for handout in (adventure.record.handouts or {}).values():
        handout.area = handout.area or 1
