from itertools import combinations

import pytest

from generator.documents.adventure import Adventure
from generator.drawing.floor import FloorPlan
from generator.drawing.plan import plan_for, reachable
from tests.support import game_of, printer_for, thousand_games


def overlapping(boxes):
    return [pair for pair in combinations(boxes, 2) if pair[0].hits(pair[1:])]


@pytest.mark.xdist_group("missions")
def test_every_area_is_reachable_and_there_is_more_than_one_way_through(pytestconfig):
    for game in thousand_games()[:: 1 if pytestconfig.getoption("thorough") else 7]:
        for scene in game.mission.every_scene:
            plan = plan_for(scene)
            numbered = [cell for cell in plan.cells if cell.number]
            assert sorted(cell.number for cell in numbered) == list(range(1, len(scene.areas) + 1))
            assert set(numbered) <= set(reachable(plan))
            ways = [each for each in plan.openings if each.kind in ("door", "open")]
            assert sum(each.wall.beyond is None for each in ways) >= 2


def test_labels_match_the_key_and_never_collide(pytestconfig):
    for seed in range(200 if pytestconfig.getoption("thorough") else 15):
        game = game_of(seed, hours=6)
        printer = printer_for(game)
        for scene in game.mission.every_scene:
            names = [area.name for area in scene.areas]
            labels = FloorPlan(scene, names, printer.palette).labels
            assert not overlapping([label.box for label in labels])
            for label in labels:
                assert label.cell.rect.holds(label.box)
                assert "".join(label.lines).replace(" ", "") in (
                    "",
                    names[label.cell.number - 1].upper().replace(" ", ""),
                )
        adventure = Adventure(printer, game.mission)
        signs = adventure.district().signs
        assert not overlapping([sign.box for sign in signs])
        assert len(signs) > len(adventure.places)


def test_the_players_maps_keep_the_secrets():
    def maps(game):
        stage = Adventure(printer_for(game), game.mission).stages[0]
        return stage.map(300), stage.map(300, secrets=False)

    game = game_of("s", hours=4)
    for_the_gm, for_the_players = maps(game)
    assert "hidden gap" in for_the_gm and "hidden gap" not in for_the_players
    assert for_the_players.count(printer_for(game).palette.accent) == 1  # barricades, which anyone can see
