"""Adventures as their JSON and their packets show them."""

from collections import Counter
from pathlib import Path

import pytest

from tests.saves.support import FILE, editing, packet, save_game, saved
from tests.support import json_of, many_games, refused, run, shipped, stories, write_hack

pytestmark = pytest.mark.xdist_group("missions")


def full_scenes():
    return [scene for game in many_games() if game.mission.hours > 1 for scene in game.mission.every_scene]


def met_on(route, scene):
    return [beat for beat in scene.beats if beat.route in ("", route.name)]


def test_every_beat_is_in_an_area_on_its_route():
    for game in many_games():
        for scene in game.mission.every_scene:
            for route in scene.routes:
                places = [route.areas.index(beat.area) for beat in met_on(route, scene)]
                assert places == sorted(places)


def test_either_route_has_its_own_danger_and_three_or_four_beats_in_one_of_which_everybody_rolls():
    for scene in full_scenes():
        dangers = [beat for beat in scene.beats if beat.route]
        assert [beat.route for beat in dangers] == ["A", "B"], scene.title
        assert all(beat.sign for beat in dangers) and dangers[0].text != dangers[1].text, scene.title
        for route in scene.routes:
            beats = met_on(route, scene)
            assert 3 <= len(beats) <= 4 and any(beat.who == "all" for beat in beats), scene.title
            assert all(beat.ways and beat.fail and beat.partial for beat in beats), scene.title


def test_in_four_hours_the_dead_are_never_met_in_the_same_way_twice():
    for mission in (game.mission for game in many_games() if game.mission.hours <= 4):
        met = [beat.text for scene in mission.scenes for beat in scene.beats if beat.kind == "threat"]
        assert len(set(met)) == len(met), mission.plot


def test_no_skill_has_under_a_tenth_of_the_ways():
    ways = Counter(way.skill for scene in full_scenes() for beat in scene.beats for way in beat.ways)
    assert set(ways) == set(shipped().settings.skills) and min(ways.values()) >= ways.total() / 10


def test_an_adventure_has_open_problems_one_or_two_threats_and_a_late_reveal_that_is_never_cut():
    for mission in (game.mission for game in many_games()):
        ids = [scene.id for scene in mission.scenes]
        assert len({scene.threat.name for scene in mission.every_scene if scene.threat}) <= 2
        assert mission.reveal in ids and mission.schedule.cut != mission.reveal
        assert len(mission.moves) == 3 and mission.newcomer and mission.replacement.name
        assert len(mission.countdown.effects) == len(mission.countdown.steps)
        assert mission.scenes[-1].stands and mission.scenes[-1].next
        if mission.hours == 4:
            assert mission.shape == "hub" or ids.index(mission.reveal) >= len(ids) // 2, mission.plot
            assert sum(bool(beat.things) for scene in mission.scenes for beat in scene.beats) >= 2, mission.plot


@pytest.mark.parametrize("game", ["breathless", "below-stairs"])
def test_every_scene_s_result_changes_something_later(game):
    for key, plot in stories(game).items():
        ways = dict(plot.scenes)
        ways |= {f"{name}-or": scene.fork for name, scene in plot.scenes.items() if scene.fork}
        carried = {each.scene for scene in ways.values() for each in scene.earlier}
        assert ways.keys() - carried == {list(plot.scenes)[-1]}, key


def beats_in(mission):
    return [beat for scene in mission["scenes"] for beat in scene["beats"]]


def harm_in(mission):
    return [way["harm"] for beat in beats_in(mission) for way in beat["ways"]]


def test_successes_scale_with_the_party_and_harm_with_the_danger():
    def rolled(*options):
        return json_of("roll", "mission", "--seed", "s", *options)[0]

    assert [max(beat["successes"] for beat in beats_in(rolled("--players", n))) for n in (1, 3, 6)] == [1, 2, 4]
    gentle, standard, deadly = (harm_in(rolled("--danger", each)) for each in ("gentle", "standard", "deadly"))
    assert set(zip(gentle, standard, deadly, strict=True)) - {(2, 3, 4)} == {(0, 0, 0), (1, 1, 2), (1, 2, 3)}


def test_a_saved_game_changes_its_danger_and_its_party_and_keeps_an_edited_number():
    standard = harm_in(save_game()["mission"])
    with editing() as game:
        game["mission"]["scenes"][0]["beats"][0]["ways"][0]["harm"] = 5
    assert "5 Harm" in packet("--danger", "deadly", "--players", 6)
    assert max(beat["successes"] for beat in beats_in(saved()["mission"])) == 4
    assert sum(harm_in(saved()["mission"])[1:]) > sum(standard[1:])
    packet("--danger", "standard")
    assert harm_in(saved()["mission"]) == [5, *standard[1:]]


def test_a_deleted_beat_stays_deleted_and_an_edited_one_survives_a_move():
    save_game(fixed={"plot": "one-bowl-over"})
    with editing() as game:
        scene = game["mission"]["scenes"][2]
        hazard = scene["beats"][0]
        gone = scene["beats"].pop()
        scene["beats"][-1]["text"] = "My own problem."
        scene["location"] = "Sewers"
    text = packet("--hours", 5)
    after = saved()["mission"]["scenes"][2]["beats"]
    assert "My own problem." in text and gone["name"] not in text
    assert after[0]["kind"] == "hazard" and after[0]["name"] != hazard["name"]


@pytest.mark.parametrize("path", ["scenes.3.beats.1", "scenes.3.threat", "threats.1"])
def test_a_hazard_or_a_threat_can_be_rerolled_and_its_beat_follows(path):
    before = [beat["name"] for beat in save_game(fixed={"plot": "one-bowl-over"})["mission"]["scenes"][2]["beats"]]
    run("reroll", FILE, path)
    after = [beat["name"] for beat in saved()["mission"]["scenes"][2]["beats"]]
    assert after[:2] != before[:2] and after[2:] == before[2:]


def test_a_beat_with_an_unknown_skill_is_a_located_problem():
    save_game()
    with editing() as game:
        game["mission"]["scenes"][0]["beats"][0]["ways"][0]["skill"] = "Sneek"
    assert "did you mean `Sneak`?" in refused("packet", FILE, "-o", "p.md", "--strict")


OLD_SHAPE = """
    tables: {missions: [Raid]}
    plots:
      raid:
        mission: Raid
        titles: [Raid]
        countdown: {name: Dawn, steps: [Grey., Pink., Gold.]}
        scenes:
          opening:
            obstacle:
              name: The gate
              text: Lift it ${check force bad 2}, or pick it ${check craft good 0}.
          finale: {obstacle: "Talk ${check charm standard 1}."}
"""


def test_a_plot_with_one_obstacle_gets_its_other_beats_from_its_place_and_threat():
    (mission,) = json_of("roll", "mission", "--hack", write_hack(OLD_SHAPE), "--seed", "s")
    beats = mission["scenes"][0]["beats"]
    assert [beat["kind"] for beat in beats] == ["hazard", "threat", "problem", "turn"]
    assert beats[2]["ways"] == [
        {"skill": "Bash", "position": "bad", "harm": 2},
        {"skill": "Think", "position": "good", "harm": 0},
    ]
    run("packet", "--hack", "hack", "-o", "p.md", "--strict")
    assert "Lift it (Bash, Bad, 2" in Path("p.md").read_text(encoding="utf-8")


def test_check_warns_of_a_plot_that_plays_far_outside_the_bands():
    said = run("check", write_hack(OLD_SHAPE)).stderr
    assert "hack.yaml:5:14: warning: in four hours of `raid`" in said and "Checks a character" in said


def test_a_way_with_no_check_is_refused():
    plot = OLD_SHAPE.replace('{obstacle: "Talk ${check charm standard 1}."}', "{beats: [{text: Hm., ways: [Talk]}]}")
    assert "a way must end in a check" in refused("check", write_hack(plot))


def test_a_game_without_position_still_says_what_gets_harder():
    for hack, words in (("breathless", "in Bad Position"), ("classic", "at a disadvantage (roll the next die down)")):
        run("packet", "--hack", hack, "--set", "plot=one-bowl-over", "-o", f"{hack}.md")
        assert f"to force or lift anything is {words}." in Path(f"{hack}.md").read_text(encoding="utf-8")


def test_a_position_label_that_refers_to_itself_is_refused():
    assert "refers to itself" in refused("check", write_hack("labels:\n  position_good: very ${position good}"))


def test_a_later_meeting_with_a_threat_has_its_own_ways_and_costs():
    finales = [game.mission.scenes[-1] for game in many_games()]
    meetings = [beat for scene in finales for beat in scene.beats if beat.kind == "threat"]
    assert meetings
    for beat in meetings:
        row = shipped().table("threats").find(beat.name)
        assert beat.fail == row.columns["worst-fail"] != row.columns["fail"]
        assert beat.ways[0].how in row.columns["worst-ways"]
