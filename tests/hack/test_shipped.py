"""A run does not check the shipped games, so these tests do."""

import re

import pytest

from generator.bundled import GAMES
from generator.errors import Report
from generator.hack.content import ANY
from generator.hack.model import texts_in
from generator.hack.plot_shelf import SECTIONS
from generator.tables.model import folded
from tests.support import shipped

CONTENT = ("tables", "backgrounds", "places", "plots", "objectives", "systems", "sites")


def without_references(text):
    return re.sub(r"\$\{[^}]*\}", "", text)


@pytest.mark.parametrize("name", ["breathless", "below-stairs", "core"])
def test_rows_never_spell_out_a_skill_or_a_term(name):
    hack = shipped(name)
    words = [*map(hack.printed, [*hack.settings.skills, *hack.settings.dice, *hack.settings.tracks]), "Breathless"]
    spelled = re.compile(rf"\b({'|'.join(words)})\b", re.IGNORECASE)
    texts = texts_in([hack.layers[-1].section(each, Report()) for each in CONTENT])
    assert [text for text in texts if spelled.search(without_references(text))] == []


def test_a_verb_after_a_name_is_never_left_to_agree_with_its_pronouns():
    sites = shipped().sites.written_in(shipped().own_layer)
    texts = texts_in([shipped().tables, shipped().background_tables, dict(shipped().plots), sites])
    assert [text for text in texts if re.search(r"\$\{(\w+)\} \$\{\1\.verb", text)] == []


def test_the_standard_tables_come_first_with_the_dice_of_the_book():
    assert [(table.name, table.die) for table in shipped().tables_in_order[:6]] == [
        ("weapons", "d20"),
        ("long-range-weapons", "d12"),
        ("occupations", "d20"),
        ("locations", "d20"),
        ("complications", "d12"),
        ("missions", "d12"),
    ]


def test_the_pools_are_deep_enough():
    least = {"given-names": 300, "family-names": 300, "threats": 12, "factions": 12, "bystanders": 40}
    assert all(len({row.text for row in shipped().table(name).rows}) >= count for name, count in least.items())


def test_every_occupation_has_rows_of_its_own():
    for row in shipped().table("occupations").rows:
        for name in ("starting-items", "habits", "memories", "drives", "secrets", "moments"):
            assert len(shipped().background_tables[row.key, name].rows) >= 2


def test_every_location_has_material_of_its_own():
    for row in shipped().table("locations").rows:
        place = shipped().places[row.key]
        openings = place.openings.ruined + place.openings.held
        pools = [place.names, openings, place.areas, place.hazards, place.finds, place.complications]
        assert all(len(pool) >= least for pool, least in zip(pools, (5, 4, 10, 6, 8, 6), strict=True)), row.text
        assert all(area.ruined and area.held for area in place.areas.values())


def test_every_mission_has_three_plots_that_are_complete():
    for row in shipped().table("missions").rows:
        plots = shipped().plots_for(row).values()
        assert len({plot.truth for plot in plots}) >= 3
        assert len({plot.shape for plot in plots}) >= 2
        for plot in plots:
            assert plot.mission != ANY and plot.twist and plot.stakes and plot.choice and plot.countdown.steps
            assert len(plot.endings) >= 3 and len(plot.secrets) >= 8 and len(plot.handouts) >= 2


def test_no_rolled_name_is_also_a_name_that_an_adventure_spells_out():
    hack = shipped()
    given = {row.text for row in hack.table("given-names").rows}
    inside_a_sentence = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
    assert {
        word
        for text in texts_in([dict(hack.plots), hack.sites.written_in(hack.own_layer)])
        for word in inside_a_sentence.findall(text)
    } & given == set()


@pytest.mark.parametrize("game", ["breathless", "below-stairs"])
def test_the_headings_of_shipped_plots_name_them_all(game):
    hack = shipped(game)
    written = {
        name: plot["mission"]
        for layer in hack.layers
        for section in SECTIONS
        for name, plot in layer.section(section, Report()).items()
    }
    assert {name: plot.mission for name, plot in hack.plots.items()} == written
    assert all(
        name in hack.plots.written_for(type(hack.plots[name]), folded(mission)) for name, mission in written.items()
    )


def test_no_line_repeats_what_its_label_says():
    """They print as "If crossed. …", and a horde's quirk before "It can be used once in each zone"."""
    repeat = re.compile(
        r"^ *(?:crossed: (?:If|Or|When) (?!crossed$)|quirk: .*(?:once in each zone|works once|only once)).*", re.M
    )
    assert not [line for path in GAMES.rglob("*.yaml") for line in repeat.findall(path.read_text(encoding="utf-8"))]


def test_the_licence_file_has_the_credit_that_the_documents_print():
    licence = " ".join((GAMES.parent / "LICENSE").read_text(encoding="utf-8").split())
    assert shipped("core").settings.credits[0] in licence
