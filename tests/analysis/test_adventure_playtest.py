import random
from dataclasses import replace
from statistics import fmean

import pytest

import generator
from generator.analysis.adventure_playtest import expected_figures, mean_figures
from generator.analysis.bands import BANDS, outside, roll_plot
from generator.game.records import Beat, Game, Mission, Scene, Way
from tests.saves.support import FILE, hack_named, save_game
from tests.support import game_of, json_of, run, shipped, thorough


def test_one_check_has_its_exact_odds():
    """A d10 in Bad Position is a d8: a quarter fail for 2 Harm, and a quarter take 1."""
    hero = replace(game_of("s").characters[0], skills={"Bash": "d10"})
    beat = Beat(ways=(Way(skill="Bash", position="bad", harm=2),))
    game = Game((hero,), Mission(scenes=(Scene(beats=(beat,)),)))
    figures = expected_figures(game, shipped(), "s", 20_000)
    assert (figures.checks, figures.breaths) == (1, 0) and figures.harm == pytest.approx(0.75, abs=0.02)


def test_remembered_figures_follow_each_number_and_no_word():
    hero = replace(game_of("s").characters[0], skills={"Bash": "d10"})
    way = Way(skill="Bash", harm=2)

    def harm(hero, way):
        game = Game((hero,), Mission(scenes=(Scene(beats=(Beat(ways=(way,)),)),)))
        return expected_figures(game, shipped(), "s", 200).harm

    usual = harm(hero, way)
    assert harm(replace(hero, name="Bob"), replace(way, how="Kick it")) == usual
    assert harm(replace(hero, skills={"Bash": "d6"}), way) > usual
    assert harm(hero, replace(way, position="bad")) > usual
    assert harm(hero, replace(way, harm=1)) < usual


def play_from_json(game, dice):
    """The policy in docs/numbers.md, written again from the JSON alone. Gives Checks, breaths and Harm."""
    fresh = [{name: int(die[1:]) for name, die in each["skills"].items()} for each in game.characters]
    party = range(len(fresh))
    now, grit = [dict(each) for each in fresh], set(party)
    checks, harm, breaths = [0 for _ in party], 0, 0

    def moved(die, way):
        return min(12, max(4, die + {"good": 2, "standard": 0, "bad": -2}[way["position"]]))

    def best(who, beat):
        return max(beat["ways"], key=lambda way: (moved(now[who][way["skill"]], way), -way["harm"]))

    def die_of(who, way):
        return moved(now[who][way["skill"]], way)

    def roll(who, way):
        nonlocal harm
        die = die_of(who, way)
        if die == 4 and way["harm"] >= 2 and who in grit:
            grit.remove(who)
            die = moved(12, way)
        else:
            now[who][way["skill"]] = max(4, now[who][way["skill"]] - 2)
        result = dice.randint(1, die)
        checks[who] += 1
        harm += way["harm"] if result < 3 else max(0, way["harm"] - 1) if result < 5 else 0
        return result >= 3

    for step in game.mission["scenes"]:
        scene = dice.choice([step, step.get("or", step)])
        route = dice.choice(sorted({beat["route"] for beat in scene["beats"] if "route" in beat}) or [""])
        for beat in (each for each in scene["beats"] if each.get("route", route) == route):
            if sum(fresh[who][name] - now[who][name] for who in party for name in now[who]) / 2 >= 3 * len(party):
                now, grit, breaths = [dict(each) for each in fresh], set(party), breaths + 1
            if beat["who"] == "all":
                for who in party:
                    roll(who, best(who, beat))
                continue
            wins = 0
            for _ in range(2 * beat["successes"] - 1):
                if wins < beat["successes"]:
                    who = max(party, key=lambda each: (die_of(each, best(each, beat)), -checks[each]))
                    wins += roll(who, best(who, beat))
    return fmean(checks), breaths, harm / len(party)


@pytest.mark.parametrize("shape", ["story", "site"])
def test_playtest_agrees_with_the_policy_played_from_the_json(shape):
    save_game("s", fixed={"shape": shape})
    result = json_of("playtest", FILE, "--games", 1500)
    game, dice = generator.roll(hack_named("breathless"), seed="s", fixed={"shape": shape}), random.Random(1)
    expected = [fmean(each) for each in zip(*(play_from_json(game, dice) for _ in range(1500)), strict=True)]
    adventure = result["adventure"]
    assert [adventure[key] for key in ("checks", "breaths", "harm")] == pytest.approx(expected, abs=0.12)
    assert sum(scene["checks"] for scene in adventure["scenes"]) == pytest.approx(adventure["checks"], abs=0.01)
    assert "checks_between_breaths" in result
    assert game.mission["scenes"][0]["title"] in run("playtest", FILE, "--games", 10).stdout


@pytest.mark.parametrize("players", [4, *thorough(3, 6)])
def test_the_bands_hold(players, request):
    seeds = map(str, range(1_000 if request.config.getoption("thorough") else 100))
    games = ((seed, roll_plot(shipped(), None, seed, players)) for seed in seeds)
    figures = mean_figures(expected_figures(game, shipped(), seed, 8) for seed, game in games)
    assert list(outside(figures, BANDS)) == []
