"""Measures the side of the screen that faces the players, for screen/front.html. Lengths are in points.

One picture runs across all the panels, above a solid band of text. On four panels the bands give the setting, the
results of a check, and two halves of the rules in brief. Three panels leave out the setting.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from generator.documents.measuring import PageSize, clamp
from generator.documents.printer import Printer
from generator.documents.screen.band_text import BandText
from generator.game.wording import Wording
from generator.hack.schema import Rule
from generator.press.book import Leaf

_SIDE_MARGINS = 40  # as `@page front` in screen.css
_ABOVE_AND_BELOW = 63  # likewise, with a point to spare for rounding
_BAND_PORTRAIT = 222
_BAND_LANDSCAPE = 160
_ABOVE_BAND_TEXT = 12
_UNDER_BAND_TEXT = 3
_BESIDE_BAND_TEXT = 36  # both sides together
_TYPE_SIZES_PORTRAIT = (15, 14, 13, 12, 11)
_TYPE_SIZES_LANDSCAPE = (13.5, 12.5, 11.5, 11)
_LETTERS_ACROSS_AT_ONE_POINT = 1050
_SMALLEST_TITLE = 30
_LARGEST_TITLE_PORTRAIT = 104
_LARGEST_TITLE_LANDSCAPE = 80
_LONG_SETTING = 260  # letters
_RESULT_GAP_PERCENT = 3.1  # the margin of `.outcome` in screen.css, with a little to spare


@dataclass(frozen=True)
class Band:
    """What one panel's band says: the setting, or a rule with its results, or some rules in brief."""

    setting: str = ""
    has_long_setting: bool = False
    check: Rule | None = None
    result_percent: float = 0  # each result's share of the width
    briefs: Sequence[Rule] = ()


@dataclass(frozen=True)
class FrontLayout:
    width: float
    height: float
    band_height: float
    band_text_top: float
    band_type_size: float
    title_size: float


def front_leaves(printer: Printer, page: PageSize, panels: int) -> list[Leaf]:
    mission = printer.game.mission
    bands = _fill_bands(printer)[-panels:]
    shared = {
        "layout": _measure_front(printer.wording, bands, page),
        "panels": panels,
        "players": printer.game.players,
        "picture_seed": mission.cover if mission else printer.order.seed,
        "sky": mission.art if mission else "",
    }
    return [
        Leaf(f"front-{panel}", "the players' side", "screen/front.html", {**shared, "panel": panel, "band": band})
        for panel, band in enumerate(bands)
    ]


def _fill_bands(printer: Printer) -> list[Band]:
    setting = printer.hack.settings.setting
    setting_band = Band(setting=setting, has_long_setting=len(printer.wording.plain(setting)) >= _LONG_SETTING)

    check = next((rule for rule in printer.rules if rule.results), None)
    check_band = Band(check=check, result_percent=100 / len(check.results) - _RESULT_GAP_PERCENT) if check else Band()

    briefs = [rule for rule in printer.rules if rule.brief and not rule.results]
    half = math.ceil(len(briefs) / 2)
    return [setting_band, check_band, Band(briefs=briefs[:half]), Band(briefs=briefs[half:])]


def _fit_bands(wording: Wording, bands: Sequence[Band], page: PageSize) -> tuple[float, float]:
    """The size of the type and the height of the bands. If the smallest type will not fit, they grow."""
    usual_height = _BAND_LANDSCAPE if page.is_landscape else _BAND_PORTRAIT
    width = page.width - _SIDE_MARGINS - _BESIDE_BAND_TEXT
    for size in _TYPE_SIZES_LANDSCAPE if page.is_landscape else _TYPE_SIZES_PORTRAIT:
        text = BandText(wording, width, size, page.is_landscape)
        heights = [text.check_height(band.check) if band.check else text.briefs_height(band.briefs) for band in bands]
        needed = _ABOVE_BAND_TEXT + max(heights) + _UNDER_BAND_TEXT
        if needed <= usual_height:
            break
    return size, clamp(needed, usual_height, page.height - _ABOVE_AND_BELOW)


def _measure_front(wording: Wording, bands: Sequence[Band], page: PageSize) -> FrontLayout:
    game_name = wording.hack.settings.name
    height = page.height - _ABOVE_AND_BELOW
    type_size, band_height = _fit_bands(wording, bands, page)
    largest_title = _LARGEST_TITLE_LANDSCAPE if page.is_landscape else _LARGEST_TITLE_PORTRAIT
    on_one_line = _LETTERS_ACROSS_AT_ONE_POINT / max(1, len(game_name))
    return FrontLayout(
        width=page.width - _SIDE_MARGINS,
        height=height,
        band_height=band_height,
        band_text_top=height - band_height + _ABOVE_BAND_TEXT,
        band_type_size=type_size,
        title_size=clamp(on_one_line, _SMALLEST_TITLE, largest_title),
    )
