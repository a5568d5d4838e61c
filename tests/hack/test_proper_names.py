import re

import pytest

from generator.game.finishing import texts_of
from generator.game.wording import Wording
from generator.rolling.roller import Roller
from tests.support import game_of, hack_of

TAGGED = "[Old orchard, {text: Heatherhigh, tags: proper}]"


def hack_with(tables):
    return hack_of(f"name: Bees\nextends: core\ntables:\n  {tables}\n")


def said(hack, text):
    roller = Roller(hack, "s")
    return {roller.expander().expand(text, roller.stream(str(n))) for n in range(200)}


@pytest.mark.parametrize("locations", [TAGGED, "[old orchard, honey house, Heatherhigh]"])
def test_a_named_location_keeps_its_capital_and_takes_no_article(locations):
    hack = hack_with(f"locations: {locations}")
    game = game_of("s", hours=2, hack=hack, shape="site", location="Heatherhigh")
    wording = Wording(hack, game)
    printed = " ".join(map(wording.plain, texts_of(game.mission)))
    assert "at Heatherhigh" in printed or "to Heatherhigh" in printed
    assert not re.search(r"heatherhigh|\b([Tt]he|a) Heatherhigh", printed)
    assert wording.plain("Go to ${site|the}, or ${site.location|a}") == "Go to Heatherhigh, or Heatherhigh"


@pytest.mark.parametrize(
    ("locations", "expected"),
    [
        (TAGGED, {"the old orchard", "Heatherhigh"}),
        ("[Market, Inn]", {"the market", "the inn"}),
        ("[mill, inn, yard, ICU, Widow’s Leap]", {"the mill", "the inn", "the yard", "the ICU", "Widow’s Leap"}),
        ("[mill, inn, Swiss chalet]", {"the mill", "the inn", "the Swiss chalet"}),
    ],
)
def test_only_names_lose_the_article(locations, expected):
    assert said(hack_with(f"locations: {locations}"), "${locations|the}") == expected


def test_lower_case_rows_added_to_a_parents_make_no_names_of_those():
    hack = hack_with(f"locations: {{add: {[f'field {n}' for n in range(12)]}}}")
    assert "the storehouse" in said(hack, "${locations|the}")


def test_an_occupation_may_be_a_name_and_other_tables_keep_their_article():
    hack = hack_with("occupations: [{text: Hivemother, tags: proper}]\n  guns: [{text: Luger, tags: proper}]")
    assert said(hack, "Ask ${occupations|a} for ${guns|a}") == {"Ask Hivemother for a Luger"}
