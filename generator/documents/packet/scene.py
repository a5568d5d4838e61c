"""Measures a scene's page, for packet/scene.html. Lengths are in points.

    header, read-aloud text and situation
    main column: floor plan and key    |  side column: obstacle, people, threat, spotlights, clue
    outcomes and the way on

The complications and the shelter each go under whichever column would otherwise end higher. Nothing has been laid out
when that is decided, so the columns' heights are estimated from how many letters they hold.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.documents.measuring import ROOMY, TIGHT, TIGHTEST, PageSize
from generator.documents.stage import Stage
from generator.game.records import Area, Scene
from generator.game.wording import Wording
from generator.press.book import FLOW, Leaf

_FITS = (ROOMY, TIGHT, TIGHTEST, FLOW)
_MAIN_WIDTH = 352
_GUTTER = 12
_TIGHTEST_MAP_WIDTH = 304
_NEVER_RULED = 300  # of the page's height
_COMPLICATION_DIE = 6

# Estimated heights in the main column.
_MAP_HEIGHT_TO_WIDTH = 0.62
_MAIN_LETTER = 0.15
_AREA = 8
_MAIN_COMPLICATIONS = 105
_MAIN_SHELTER = 65

# Estimated heights in the side column, whose width depends on the paper.
_LETTER_AREA = 11.5 * 4.6  # a line's height by a letter's width
_SIDE_HEADINGS = 125
_PERSON = 45
_FACTION = 20
_SPOTLIGHT = 85
_HANDOUT = 60
_SIDE_COMPLICATIONS = 160
_SIDE_SHELTER = 60

_LEAST_GAIN = 25  # the complications leave the main column only if that saves this much


class Complication(NamedTuple):
    rolls: str  # such as "3" or "3–4"
    text: str


@dataclass(frozen=True)
class SceneContents:
    """What the page says that cannot be read straight off the scene."""

    shows_location: bool  # the kind of place, where its name does not give that away
    complications: Sequence[Complication]
    complication_die: str  # empty if they cannot share the die's faces evenly
    hazard_area: int | None  # the area of the key that tells of the hazard; None if it follows the key


@dataclass(frozen=True)
class SceneLayout:
    """Where things go at one fit."""

    main_width: float
    side_width: float
    map_width: float
    map_indent: float
    ruled_height: float
    complications_at_side: bool
    shelter_at_side: bool


def scene_leaf(stage: Stage, wording: Wording, page: PageSize) -> Leaf:
    context = {
        "stage": stage,
        "scene": stage.scene,
        "contents": _gather_contents(stage.scene, wording),
        "layouts": {fit: measure_scene(stage, page, fit) for fit in _FITS},
    }
    return Leaf(stage.key, f"scene {stage.number}", "packet/scene.html", context, _FITS)


def _gather_contents(scene: Scene, wording: Wording) -> SceneContents:
    count = len(scene.complications)
    fills_the_die = count > 0 and _COMPLICATION_DIE % count == 0
    faces_each = _COMPLICATION_DIE // count if fills_the_die else 1
    hazard_area = scene.hazard.area if scene.hazard else 0
    return SceneContents(
        shows_location=wording.plain(scene.location).lower() not in wording.name(scene).lower(),
        complications=_number_complications(scene.complications, faces_each),
        complication_die=f"d{_COMPLICATION_DIE}" if fills_the_die else "",
        hazard_area=hazard_area if 1 <= hazard_area <= len(scene.areas) else None,
    )


def _number_complications(texts: Sequence[str], faces_each: int) -> list[Complication]:
    complications = []
    for position, text in enumerate(texts, 1):
        highest = position * faces_each
        lowest = highest - faces_each + 1
        rolls = f"{lowest}–{highest}" if faces_each > 1 else str(highest)
        complications.append(Complication(rolls, text))
    return complications


def measure_scene(stage: Stage, page: PageSize, fit: str) -> SceneLayout:
    map_width = _TIGHTEST_MAP_WIDTH if fit == TIGHTEST else _MAIN_WIDTH
    side_width = page.text_width - _MAIN_WIDTH - _GUTTER
    main_height = _estimate_main_height(stage.scene, map_width)
    side_height = _estimate_side_height(stage, side_width)

    complications_at_side = side_height + _SIDE_COMPLICATIONS + _LEAST_GAIN < main_height + _MAIN_COMPLICATIONS
    if complications_at_side:
        side_height += _SIDE_COMPLICATIONS
    else:
        main_height += _MAIN_COMPLICATIONS

    return SceneLayout(
        main_width=_MAIN_WIDTH,
        side_width=side_width,
        map_width=map_width,
        map_indent=(_MAIN_WIDTH - map_width) / 2,
        ruled_height=page.height - _NEVER_RULED,
        complications_at_side=complications_at_side,
        shelter_at_side=side_height + _SIDE_SHELTER < main_height + _MAIN_SHELTER,
    )


def _estimate_main_height(scene: Scene, map_width: float) -> float:
    letters = sum(_count_letters_in_area(area) for area in scene.areas)
    if scene.hazard:
        letters += _count_letters(scene.hazard.name, scene.hazard.text)
    return map_width * _MAP_HEIGHT_TO_WIDTH + len(scene.areas) * _AREA + letters * _MAIN_LETTER


def _estimate_side_height(stage: Stage, width: float) -> float:
    scene = stage.scene
    letters = _count_letters(scene.doing, scene.clue)
    if scene.obstacle:
        letters += _count_letters(scene.obstacle.name, scene.obstacle.text)
    if scene.threat:
        letters += _count_letters(scene.threat.name, scene.threat.tell, scene.threat.behaviour, scene.threat.weakness)

    height = _SIDE_HEADINGS + letters * _LETTER_AREA / width
    height += len(stage.factions) * _FACTION
    height += len(stage.moments) * _SPOTLIGHT
    if stage.who:
        height += _PERSON
    if stage.paper:
        height += _HANDOUT
    return height


def _count_letters_in_area(area: Area) -> int:
    """The role and the furniture are not printed in the key, but the estimate counts them."""
    letters = _count_letters(area.name, area.text, area.role, *area.furniture)
    if area.find:
        letters += _count_letters(area.find.name, area.find.die, area.find.slot)
    return letters


def _count_letters(*texts: str) -> int:
    return sum(len(text) for text in texts)
