"""What a cover shows, and that it can be drawn, saved and changed."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from generator.drawing.covers import draw_cover
from generator.drawing.covers.subject import subject_of, subject_of_the_game
from generator.errors import Report
from generator.game.compositions import COMPOSITIONS, compositions_for
from generator.hack.emblems import Emblem, Rests
from generator.hack.schema import Scenery
from tests.convention.events import update
from tests.saves.support import FILE, editing, save_game, saved
from tests.support import game_of, hack_of, printer_for, run, shipped

SHOWN = ("emblem", "backdrop", "composition")

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


@pytest.fixture(scope="module")
def game():
    return game_of("a", hours=1, plot="gift-horse")


@pytest.fixture(scope="module")
def palettes():
    return [shipped().load_theme(name, Report()).palette for name in ("default", "ink-saver")]


@pytest.mark.parametrize("name", COMPOSITIONS)
def test_a_composition_shows_the_emblem_and_needs_no_more_than_it_says(name, game, palettes):
    suits, (solid, outlined) = COMPOSITIONS[name], palettes
    subject = replace(subject_of(shipped(), game.mission, 4), composition=name, scenery=suits.sceneries[0])
    other = replace(subject, emblem=shipped().drawings.get("emblems", "bus"))
    assert draw_cover(subject, solid, 572, 751, 132, 200).svg != draw_cover(other, solid, 572, 751, 132, 200).svg

    emblem, place = subject.emblem if suits.needs_emblem else None, subject.place if suits.needs_place else None
    bare = draw_cover(replace(subject, emblem=emblem, place=place, threat=None, party=8), outlined, 500, 230, 12, 0)
    assert "<path" in bare.svg and not bare.title_colour


@pytest.mark.parametrize("scenery", sorted(set(get_args(Scenery)) - {"none"}))
def test_any_emblem_or_none_has_a_composition(scenery):
    emblems = [Emblem(metres=metres, rests=rests) for metres in (0.01, 1, 500) for rests in get_args(Rests)]
    assert all(compositions_for(scenery, emblem, False) for emblem in (None, *emblems))


def test_every_shipped_adventure_has_an_emblem_with_a_size_and_a_choice_of_covers():
    hack = shipped()
    for plot in hack.plots.values():
        if plot.mission != "any":
            assert len(compositions_for("ruins", hack.emblems[plot.emblem], True)) > 1, plot.emblem


def test_the_manual_lists_each_composition_under_its_scenery():
    manual = (Path(__file__).parents[2] / "docs/art.md").read_text(encoding="utf-8")
    for name, suits in COMPOSITIONS.items():
        assert all(re.search(rf"\| `{scenery}` \|.*`{name}`", manual) for scenery in suits.sceneries), name


def location_key(scene):
    return scene.location.lower().replace(" ", "-")


def test_a_story_shows_the_place_that_it_pitches_or_else_its_first(game):
    assert "${finale}" in game.mission.pitch and game.mission.backdrop == location_key(game.mission.scenes[-1])
    other = game_of("a", hours=1, plot="bellwether").mission
    assert (other.emblem, other.backdrop) == ("goat", location_key(other.scenes[0]))


def test_a_site_shows_its_location_and_follows_it():
    mission = save_game(hours=1, fixed={"shape": "site"})["mission"]
    assert mission["emblem"] == shipped().plots[mission["plot"]].emblem
    with editing() as edited:
        edited["mission"]["site"]["location"] = "Sewers"
    run("reroll", FILE, "mission.cover")
    assert saved()["mission"]["backdrop"] == "sewers"


def test_rerolling_the_cover_always_changes_its_composition_and_nothing_that_it_shows():
    before = save_game(hours=1)["mission"]
    for _ in range(3):
        run("reroll", FILE, "mission.cover")
        after = saved()["mission"]
        assert [after[key] == before[key] for key in SHOWN] == [True, True, False]
        before = after


def test_what_is_typed_stays_and_a_slip_is_pointed_out():
    save_game(hours=1)
    with editing() as edited:
        edited["mission"] |= {"emblem": "none", "backdrop": "chruch", "composition": "street"}
    said = run("reroll", FILE, "mission.cover").stderr
    assert [saved()["mission"][key] for key in SHOWN] == ["none", "chruch", "street"]
    assert "`chruch`" in said and "church" in said


def test_an_event_repeats_few_compositions():
    used = Counter(table.game.mission.composition for table in update(tables=12).tables)
    assert len(used) >= 10


def test_headers_and_the_screen_follow_the_cover(game):
    art = printer_for(game).art
    ours, other = art.of(game.mission), art.of(replace(game.mission, emblem="bus"))
    assert ours.header("a", 200, 46, 0) != other.header("a", 200, 46, 0)
    assert ours.farewell("a", 550, 250, 4) != other.farewell("a", 550, 250, 4)
    for panels in (3, 4):
        views = [[each.scene("a", 572, 729, 222, "", 4, n, panels) for n in range(panels)] for each in (ours, other)]
        assert sum(one != another for one, another in zip(*views, strict=True)) == 1


def test_a_game_shows_only_the_places_that_it_still_has():
    hack = hack_of("tables: {locations: [Church, Lighthouse]}")
    assert all(subject_of_the_game(hack, seed).place is hack.drawings.get("places", "church") for seed in "abc")
