"""An adventure's playtest as tables, for the terminal and the report."""

import math
from collections.abc import Iterator, Sequence

from generator.analysis.adventure_playtest import SHARES, Figures, SceneFigures
from generator.analysis.bands import BANDS
from generator.analysis.sections import Section
from generator.game.records import Game, Mission
from generator.game.wording import Wording

_SCENE_COLUMNS = ("checks", "breaths", "harm", "countdown")


def _figure_text(name: str, value: float) -> str:
    return f"{value:.0%}" if name in SHARES else f"{value:.1f}".removesuffix(".0")


def _band_text(name: str) -> str:
    band = BANDS.get(name)
    if band is None:
        return ""
    low = _figure_text(name, band.low)
    return f"{low}+" if math.isinf(band.high) else f"{low}–{_figure_text(name, band.high)}"


def adventure_sections(
    game: Game, figures: Figures, by_scene: Sequence[SceneFigures], wording: Wording
) -> Iterator[Section]:
    label, mission = wording.label, game.mission or Mission()
    rows = [["", label("evening_result"), label("evening_band")]]
    for name, value in figures._asdict().items():
        if title := label(f"evening_{name}"):  # which is empty in a game that lacks its term
            rows.append([title, _figure_text(name, value), _band_text(name)])
    yield Section("evening", label("evening"), label("evening_note"), rows)

    rows = [["", *(label(f"evening_{name}", boxes=mission.countdown.length) for name in _SCENE_COLUMNS)]]
    for n, (scene, each) in enumerate(zip(mission.scenes, by_scene, strict=True), 1):
        numbers = (each["checks"], each["breaths"], each["harm"], each["countdown"])
        rows.append([f"{n}. {wording.plain(scene.title)}", *(f"{number:.1f}" for number in numbers)])
    yield Section("scenes", label("evening_scenes"), label("evening_scenes_note"), rows)
