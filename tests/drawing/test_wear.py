"""The wear on the plans of a ruin."""

from dataclasses import replace

import pytest

from generator.documents.adventure import Adventure
from generator.documents.site.guide import SiteGuide
from generator.drawing.floor import LEGEND_KEYS, FloorPlan
from generator.game.text import GameText
from tests.support import game_of, printer_for, shipped

LEGEND = {key: key for key in LEGEND_KEYS}


def retold(scene, text, **changes):
    return replace(scene, areas=tuple(replace(area, text=GameText(text)) for area in scene.areas), **changes)


def maps_of(scene, printer):
    """The GM's and the players'."""
    floor = FloorPlan(scene, [area.name for area in scene.areas], printer.palette, {}, printer.hack)
    return floor.svg(262, LEGEND), floor.svg(262)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Puddles lie among the rubble.", ["debris", "water"]),
        ("The walls are scorched. Something was dragged away.", ["scorch", "drag"]),
        ("The furniture would make a barricade.", []),
        ("Stained glass lies on a bench.", []),
    ],
)
def test_words_tell_of_wear(text, kinds):
    assert shipped().wear.wear_in(text) == kinds


@pytest.mark.parametrize(("name", "is_ruined"), [("breathless", True), ("below-stairs", False)])
def test_only_the_gms_map_of_a_ruin_shows_what_the_text_tells_of(name, is_ruined):
    game = game_of("s", players=1, hours=1, hack=shipped(name))
    printer, scene = printer_for(game, shipped(name)), game.mission.scenes[0]
    for_the_gm, for_the_players = maps_of(retold(scene, "It is tidy.", held=False), printer)
    for told in (retold(scene, "It is flooded and burnt.", held=False), retold(scene, "It is tidy.", held=True)):
        other_for_the_gm, other_for_the_players = maps_of(told, printer)
        assert (other_for_the_gm != for_the_gm) == is_ruined
        assert other_for_the_players == for_the_players


def test_a_sites_text_changes_only_the_gms_map():
    game = game_of("s", players=1, hours=2, shape="site")
    printer = printer_for(game)

    def maps(text):
        mission = replace(game.mission, scenes=tuple(retold(zone, text) for zone in game.mission.scenes))
        guide = SiteGuide(Adventure(printer, mission), printer)
        return [guide.map(552, reader) for reader in ("gm", "players", "plan")]

    assert [one == other for one, other in zip(maps("Tidy."), maps("Flooded."), strict=True)] == [False, True, True]
