"""A zone's heading is measured against what the map really draws."""

import math
from dataclasses import replace

import pytest

from generator.documents.adventure import Adventure
from generator.documents.site.guide import SiteGuide
from generator.drawing import site_map
from generator.drawing.canvas import Canvas, text_width
from generator.drawing.geometry import Rect
from generator.drawing.trails import rect_of
from generator.game.plans import SITE_HEIGHT, SITE_WIDTH, read_plan
from generator.game.text import GameText
from tests.support import game_of, printer_for, shipped

ZINE, PACKET = 290, SITE_WIDTH


def with_long_titles(game):
    zones = [replace(zone, title=GameText(f"Upper heather terraces {n}")) for n, zone in enumerate(game.mission.scenes)]
    return replace(game, mission=replace(game.mission, scenes=tuple(zones)))


@pytest.fixture(scope="module")
def sites(pytestconfig):
    found = []
    for seed in range(120) if pytestconfig.getoption("thorough") else (1, 4, 7):
        hack = shipped(["core", "core", "breathless", "below-stairs"][seed % 4])
        game = game_of(seed, hours=[2, 3, 4, 6, 3][seed % 5], hack=hack, shape="site")
        game = with_long_titles(game) if seed % 4 == 0 else game
        printer = printer_for(game, hack)
        found.append((SiteGuide(Adventure(printer, game.mission), printer), game.mission))
    return found


@pytest.mark.parametrize("width", [ZINE, PACKET])
def test_headings_are_clear_of_marks_and_nearly_always_of_passages(sites, width, monkeypatch):
    marks, lines = [], []

    def note_mark(canvas, palette, kind, at, size, letter=""):
        marks.append(Rect.around(at, (16 if kind in ("barrier", "goal") else 11) * size, 13 * size))

    def note_text(canvas, text, at, size, colour, anchor="middle", *weight):
        if anchor == "start" and text.isupper():
            lines.append(Rect(at[0], at[1] - size / 2, text_width(text, size), size))

    monkeypatch.setattr(site_map, "draw_mark", note_mark)
    monkeypatch.setattr(Canvas, "text", note_text)
    headings = crossings = 0
    for guide, mission in sites:
        marks.clear()
        lines.clear()
        guide.map(width)
        openings = read_plan(mission.site.plan, SITE_WIDTH, SITE_HEIGHT).openings
        passages = [rect_of(each.box) for each in openings if each.kind not in ("window", "stairs")]
        assert marks and len(lines) >= len(mission.scenes)
        for line in lines:
            assert not line.hits([*marks, *(other for other in lines if other is not line)])
            assert line.x >= 0 and line.right <= SITE_WIDTH
        headings += len(mission.scenes)
        crossings += sum(line.hits(passages) for line in lines)
    assert crossings <= (math.ceil(headings / 20) if width == ZINE else 0)
