"""The covers of a hack on `core`: a pattern about the title, or about the plot's emblem."""

import pytest

from generator.drawing.geometry import Rect
from generator.drawing.patterns.families import FAMILIES
from tests.support import game_of, hack_of, printer_for

TITLES = ["Salt", "Nobody Comes Down from the Observatory", "Incomprehensibilities", "a word " * 20]


@pytest.fixture(scope="module")
def art(tmp_path_factory):
    hack = hack_of("name: Meadow\nextends: core\n", folder=tmp_path_factory.mktemp("meadow"))
    return printer_for(game_of("s", hack=hack), hack).art


@pytest.fixture(scope="module")
def seeds(art):
    """One for each family."""
    by_family = {art._family(str(seed)).draw: str(seed) for seed in range(60)}
    assert len(by_family) == len(FAMILIES) >= 6
    return list(by_family.values())


@pytest.mark.parametrize("size", [(572, 751, 132), (414, 630, 110), (630, 414, 90)])
def test_every_family_has_room_for_any_title_above_the_band(art, seeds, size):
    width, height, band = size
    for seed in seeds:
        plate = art.cover(seed, width, height, band, title=190).plate
        assert Rect(0, 0, width, height - band).holds(plate.box)
        for title in TITLES:
            assert max(map(plate.face.ems, title.split())) * plate.size_for(title) <= plate.box.w
        assert plate.size_for(TITLES[0]) > 2 * plate.size_for(TITLES[-1])


def test_no_two_families_draw_the_same_cover_and_a_seed_always_does(art, seeds):
    covers = [art.cover(seed, 572, 751, 132, title=190).svg for seed in seeds]
    assert len(set(covers)) == len(FAMILIES)
    assert covers[0] == art.cover(seeds[0], 572, 751, 132, title=190).svg


def test_a_plots_emblem_takes_the_place_of_the_title():
    plot = """\
        name: Meadow
        extends: core
        plots:
          errand:
            mission: any
            emblem: acorn
            titles: [The Errand]
            truth: The store was moved.
            scenes:
              ask: {title: Asking, goal: Learn the way.}
              fetch: {title: Fetching, goal: Bring it home.}
        """
    covers = []
    for shape in ('<circle cx="5" cy="5" r="5"/>', '<path d="M0 10L5 0L10 10z"/>'):
        hack = hack_of(plot, **{"drawings__emblems__acorn.svg": f'<svg viewBox="0 0 10 10">{shape}</svg>'})
        game = game_of("s", hours=1, hack=hack, plot="errand")
        covers.append(printer_for(game, hack).art.of(game.mission).cover(game.mission.cover, 572, 751, 132, 190))
    assert covers[0].svg != covers[1].svg
    assert covers[0].plate is None
