"""A GM prepares one adventure, no player meets one twice, and one table can be printed or rerolled alone."""

import math
from collections import Counter
from pathlib import Path

import pytest

from tests.convention.events import EVENT, rewrite, saved, update, warnings_of
from tests.support import refused, run

WEEKEND = [
    "1,Sat,Zoe,Amy,,",
    "1,Sat,Zoe,Bob,,",
    "2,Sat,Raj,Cy,,",
    *(f"1,Sun,Zoe,{name},," for name in ("Dee", "Eli", "Fay", "Gus", "Hal", "Ida")),
    "2,Sun,Mo,Amy,,",
]


def titles(opened):
    return [str(table.game.mission.title) for table in opened.tables]


def plots_met_twice(opened):
    met = Counter((each.player, table.game.mission.plot) for table in opened.tables for each in table.game.characters)
    return [pair for pair, times in met.items() if times > 1]


def test_a_gm_has_one_adventure_which_suits_each_party_and_follows_an_edit():
    saturday, _, sunday, _ = update(WEEKEND).tables
    assert saturday.sitting.adventure == sunday.sitting.adventure
    for table in (saturday, sunday):
        party, mission = table.game.characters, table.game.mission
        assert {each.who for each in mission.moments} == {each.id for each in party}
        scaled = [beat for scene in mission.scenes for beat in scene.beats if beat.each]
        assert scaled and all(beat.successes == math.ceil(beat.each * len(party)) for beat in scaled)
    rewrite(lambda tables: tables[0]["mission"].update(title="Zoe's own"))
    assert titles(update())[::2] == ["Zoe's own"] * 2

    # It outlives the table that held it.
    assert titles(update(WEEKEND[2:]))[1] == "Zoe's own"


def test_a_shorter_slot_has_the_same_story_cut_to_fit():
    long, short = update(["1,Sat 10:00-13:00,Zoe,Amy,,", "1,Sun 14:30-16:30,Zoe,Bob,,"], hours=None).tables
    assert (long.game.mission.hours, short.game.mission.hours) == (3, 2)
    assert (long.game.mission.title, long.game.mission.truth) == (short.game.mission.title, short.game.mission.truth)
    assert long.game.mission.cast == short.game.mission.cast
    assert update(["1,Sat 10:00-11:00,Zoe,Amy,,", "1,Sun 14:30-16:30,Zoe,Bob,,"]).tables[0].game.mission.hours == 1


def test_gms_who_swap_tables_take_their_adventures_along():
    first, second = titles(update(["1,Sat,Zoe,Amy,,", "2,Sat,Raj,Bob,,"]))
    assert titles(update(["1,Sat,Raj,Amy,,", "2,Sat,Zoe,Bob,,"])) == [second, first]


def test_a_player_who_returns_to_a_gm_gets_another_adventure_and_the_run_says_so():
    opened = update(["1,Sat,Zoe,Amy,,", "1,Sun,Zoe,Amy,,"])
    assert not plots_met_twice(opened)
    assert "Zoe has 2 adventures to prepare" in opened.said[0]


def test_a_move_into_a_repeat_is_told_with_a_fix_that_works():
    update(WEEKEND)
    opened = update([*WEEKEND[:-1], "1,Sun,Zoe,Amy,,", "2,Sun,Mo,Kit,,"])
    assert "Amy meets the same adventure at table 1 (Sat) and table 1 (Sun)" in warnings_of(opened)
    assert "delete its `same_adventure_as:` line" in warnings_of(opened)
    rewrite(lambda tables: tables[2].pop("same_adventure_as"))
    assert not plots_met_twice(update())


@pytest.mark.parametrize("seed", ["1", *(pytest.param(str(n), marks=pytest.mark.thorough) for n in range(2, 12))])
def test_nobody_repeats_even_in_a_game_with_few_plots(seed):
    saturday = [f"{n // 4 + 1},Sat,GM{n // 4 + 1},P{n},," for n in range(32)]
    sunday = [
        f"{table + 1},Sun,GM{table + 1},P{(4 * table + 4 + 5 * seat) % 32},," for table in range(8) for seat in range(4)
    ]
    opened = update([*saturday, *sunday], seed=seed, hack="below-stairs")
    assert not plots_met_twice(opened)
    by_gm = {(table.sitting.gm, table.game.mission.plot) for table in opened.tables}
    assert len(by_gm) - 8 == sum("adventures to prepare" in line for line in opened.said)


def test_one_table_prints_alone_and_its_options_are_saved_for_it_alone():
    before = update(WEEKEND)
    assert "add --table N" in refused("sheet", EVENT)
    assert '--slot "Sat" or --slot "Sun"' in refused("sheet", EVENT, "--table", 1)
    data = EVENT.read_bytes()
    run("sheet", EVENT, "--table", 1, "--slot", "sun", "-o", "s.md")
    sheets = Path("s.md").read_text(encoding="utf-8")
    assert [each.name in sheets for table in before.tables[:3] for each in table.game.characters] == [False] * 3 + [
        True
    ] * 6
    assert EVENT.read_bytes() == data

    run("packet", EVENT, "--table", 2, "--slot", "Sat", "--hours", 2, "-o", "p.md")
    assert titles(before)[1] in Path("p.md").read_text(encoding="utf-8")
    assert [table.game.mission.hours for table in update(WEEKEND).tables] == [1, 2, 1, 1]


def test_a_reroll_changes_one_table_or_the_adventure_that_it_shares():
    before, old = update(WEEKEND), saved()["tables"]
    run("reroll", EVENT, "characters.2.name", "--table", 1, "--slot", "Sun")
    new = saved()["tables"]
    assert [one == other for one, other in zip(old, new, strict=True)] == [True, True, False, True]
    assert new[2]["characters"][1]["name"] != old[2]["characters"][1]["name"]
    assert new[2]["characters"][1]["player"] == "Eli"

    assert "changed for table 1 (Sat) too" in run("reroll", EVENT, "mission", "--table", 1, "--slot", "Sun").stderr
    after = update()
    assert titles(after)[0] == titles(after)[2] != titles(before)[0]
    assert titles(after)[1::2] == titles(before)[1::2]
    assert not plots_met_twice(after) and not warnings_of(after)
