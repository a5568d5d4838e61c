"""Below Stairs has pictures of its own, and a town or the wilds has none of them."""

import pytest

from generator.drawing.art import Art
from generator.drawing.covers import draw_cover, seaside
from generator.drawing.covers.subject import Subject
from generator.errors import Report
from generator.game.compositions import COMPOSITIONS, compositions_for
from tests.support import hack_of


@pytest.fixture(scope="module")
def stairs(tmp_path_factory):
    return hack_of("name: Further Down\nextends: below-stairs\n", folder=tmp_path_factory.mktemp("stairs"))


def test_below_stairs_draws_every_location_and_threat(stairs):
    for kind, table in (("places", "locations"), ("threats", "threats")):
        assert [row.key for row in stairs.table(table).rows if not stairs.drawings.get(kind, row.key)] == []


def test_each_of_its_stories_has_its_own_emblem_and_a_choice_of_covers(stairs):
    missions = stairs.table("missions").rows
    stories = [story for row in missions for story in (stairs.plots_for(row) | stairs.objectives_for(row)).values()]
    emblems = [story.emblem for story in stories]
    assert len(set(emblems)) == len(emblems) > 0
    for emblem in emblems:
        assert stairs.drawings.get("emblems", emblem)
        assert len(compositions_for("resort", stairs.emblem(emblem), has_place=True)) >= 6


@pytest.mark.parametrize(("scenery", "least"), [("town", 6), ("wilds", 3), ("resort", 6)])
def test_only_a_resort_has_servants_or_the_seaside_on_its_covers(stairs, monkeypatch, scenery, least):
    read = []
    read_drawing = seaside.read_drawing
    monkeypatch.setattr(seaside, "read_drawing", lambda path: read.append(path.stem) or read_drawing(path))
    seaside.cutout.cache_clear()
    palette = stairs.load_theme("default", Report()).palette
    emblem, place = stairs.drawings.get("emblems", "tuba"), stairs.drawings.get("places", "town-hall")
    names = [name for name, suits in COMPOSITIONS.items() if scenery in suits.sceneries]
    subjects = [Subject("s", scenery, name, emblem, place=place) for name in names]
    assert len({draw_cover(subject, palette, 572, 751, 132, 190).svg for subject in subjects}) == len(names) >= least
    assert bool(set(read) - {"cat"}) == (scenery == "resort")


def test_a_resorts_header_farewell_and_screen_show_the_emblem(stairs):
    palette = stairs.load_theme("default", Report()).palette

    def pictures(emblem):
        art = Art(palette, stairs, Subject("s", "resort", "salver", stairs.drawings.get("emblems", emblem)))
        screens = [[art.scene("s", 572, 729, 222, panel=n, panels=count) for n in range(count)] for count in (3, 4)]
        return [art.header("s", 200, 46, 0), art.farewell("s", 552, 170, 4), *screens]

    assert all(one != other for one, other in zip(pictures("tuba"), pictures("jelly"), strict=True))
