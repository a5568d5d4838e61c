import random
from statistics import mean

import pytest

from generator.analysis.amounts import Amounts
from generator.analysis.odds import DECAY_CHECKS, decay, item_uses, rolls_until_empty
from generator.analysis.playtest import Ratio
from generator.analysis.simulation import Player, Policy, Pregen, Simulator
from generator.game.rules import FAIL, OUTCOMES, PARTIAL, SUCCESS, Item, Rules
from tests.support import hack_of, json_of, run, shipped

# A policy under which nothing but the Skill is rolled, and nobody is hurt.
PLAIN = {"breath_at": 0, "grit_at": 0, "good": 0, "bad": 0, "helped": 0, "exertion": 0, "harshness": "none"}
TRIALS = 8_000


def simulator_for(game="breathless", **policy):
    hack = shipped(game)
    return Simulator(Rules.of(hack), Amounts.of(hack), Policy(**PLAIN | policy), random.Random(1).random, item_slots=5)


def player(die, items=(), pool=0):
    return Player(Pregen([die], grit=12, loot=12, harm_boxes=5, items=items, lasting_item=0, pool=pool, picks=()))


@pytest.mark.parametrize(("game", "push_on"), [("breathless", FAIL), ("below-stairs", FAIL), ("below-stairs", PARTIAL)])
def test_a_run_of_checks_decays_as_the_exact_odds_say(game, push_on):
    simulator = simulator_for(game, push_on=push_on)
    players = [player(10) for _ in range(TRIALS)]
    runs = [[simulator.check(each, [each]) for _ in range(DECAY_CHECKS)] for each in players]
    for seen, exact in zip(zip(*runs, strict=True), decay(simulator.rules, 10, push_on), strict=True):
        for outcome, name in enumerate(OUTCOMES):
            assert seen.count(outcome) / TRIALS == pytest.approx(float(exact[name]), abs=0.02)


@pytest.mark.parametrize(
    ("policy", "success"), [({"good": 1}, 3 / 5), ({"bad": 1}, 1 / 3), ({"helped": 1}, 3 / 4), ({"grit_at": 8}, 2 / 3)]
)
def test_position_help_and_grit(policy, success):
    simulator = simulator_for(**policy)
    parties = ([player(8), player(8)] for _ in range(TRIALS))
    assert mean(simulator.check(party[0], party) == SUCCESS for party in parties) == pytest.approx(success, abs=0.02)


def test_items_and_pools_last_as_the_exact_odds_say():
    simulator = simulator_for("breath-pool")
    uses = rolls = 0
    for _ in range(TRIALS):
        each = player(8, items=[Item(10)], pool=3)
        each.has_second_wind = False
        while each.items:
            simulator.wear_item(each, each.items[0], 1 + int(simulator.random() * each.items[0].die))
            uses += 1
        while each.pool:
            simulator.exert(each)
            rolls += 1
    assert uses / TRIALS == pytest.approx(float(item_uses(simulator.rules, 10)), rel=0.03)
    assert rolls / TRIALS == pytest.approx(rolls_until_empty(simulator.rules.pool)[3], rel=0.03)


def test_an_interval_holds_the_truth_about_nineteen_times_in_twenty():
    draw, hits = random.Random(2), 0
    for _ in range(400):
        ratio = Ratio()
        for _ in range(150):
            size = draw.randint(1, 4)
            ratio.add(sum(draw.random() < 0.3 for _ in range(size)), size)
        hits += ratio.estimate()["low"] <= 0.3 <= ratio.estimate()["high"]
    assert 365 <= hits <= 393


@pytest.mark.thorough
def test_policies_move_the_results_and_kits_are_compared():
    def result(*policy):
        return json_of("playtest", "--hack", "below-stairs", "-n", 400, "--seed", "s", *policy)

    usual = result()
    assert result() == usual and len(usual["kits"]) == 5 and len(usual["harm_by_round"]) == 12
    assert result("--harshness", "brutal")["vulnerable"]["low"] > usual["vulnerable"]["high"]
    assert result("--breath-at", "never")["checks_between_breaths"] is None
    assert "model of play" in run("playtest", "-n", 20, "--against", "classic").stdout


@pytest.mark.parametrize(
    ("written", "least", "most", "rest"),
    [("2", 2, 2, 2), ("2 to 4", 2, 4, 3), ("one or two", 1, 2, 2), ("d4+1", 2, 5, 4), ("up to 5", 1, 5, 3)],
)
def test_amounts_are_read_from_their_words(written, least, most, rest):
    assert Amounts.of(hack_of(f"mechanics: {{harm: {written}, rest: {written}}}")) == Amounts(least, most, rest)


def test_an_amount_that_is_no_number_is_located():
    hack = hack_of("mechanics:\n  rest: half of their")
    assert Amounts.of(hack) == Amounts()
    assert [warning.where.line for warning in hack.report.warnings] == [2]


def mean_harm(mechanics, game="classic", **policy):
    hack = hack_of(f"extends: {game}\nmechanics: {{{mechanics}}}")
    simulator = Simulator(Rules.of(hack), Amounts.of(hack), Policy(**policy), random.Random(1).random, item_slots=3)
    return mean(simulator.play([player(8)])[-1] for _ in range(1_000))


def test_a_hack_s_harm_rest_and_med_kit_are_played():
    assert mean_harm("harm: 0") == 0
    assert mean_harm("harm: 3") > mean_harm("harm: 1") + 1
    assert mean_harm("rest: all", rests=1) < mean_harm("rest: 0", rests=1) - 0.5
    assert mean_harm("med_kit: 2") < mean_harm("med_kit: 0") - 0.3
    assert mean_harm("med_kit: 2", "breathless") < mean_harm("", "breathless") - 0.5


def test_a_med_kit_is_found_under_any_name():
    assert Amounts.of(hack_of("extends: classic\nterms: {Med kit: Poultice}")).med_kit_rolls == {9, 10, 11, 12}
    assert not Amounts.of(hack_of("extends: classic\nwithout: [Med kit]")).med_kit
