import re
from collections import Counter

import pytest

from generator.game.finishing import texts_of
from generator.game.wording import Wording
from generator.tables.references import references
from tests.support import game_of, hack_of, json_of, many_games, refused, shipped, stories, write_hack

LONG_ENOUGH_TO_BE_A_LINE = 40


def lines_of(game):
    wording = Wording(shipped(), game)
    return [wording.plain(text) for text in texts_of(game.mission)]


def lines_of_threats(game):
    """Each scene has its own copy of its threat."""
    beats = [beat for scene in game.mission.every_scene for beat in scene.beats if beat.kind == "threat"]
    wording = Wording(shipped(), game)
    return {wording.plain(text) for each in (*game.mission.threats, *beats) for text in texts_of(each)}


pytestmark = pytest.mark.xdist_group("missions")


def test_every_reference_resolves_and_no_line_repeats():
    for game in many_games():
        lines = lines_of(game)
        assert not [line for line in lines if re.search(r"[${}]|  | [.,]|\b(?:the the|a the|the a)\b", line, re.I)]
        repeats = Counter(line for line in lines if len(line) >= LONG_ENOUGH_TO_BE_A_LINE)
        assert {line for line, count in repeats.items() if count > 1} <= lines_of_threats(game)


def test_whoever_and_whatever_is_mentioned_is_introduced():
    for game in many_games():
        mission = game.mission
        introduced = {each.id for each in (*mission.cast, *mission.bystanders, *mission.factions) if each.role}
        introduced |= {each.id for each in mission.things if each.about}
        introduced |= {each.id for each in (*game.characters, *mission.every_scene)}
        mentioned = {each.name for text in texts_of(mission) for each in references(text)}
        assert {name for name in mentioned if not shipped().is_game_word(name)} <= introduced
        assert {scene.who for scene in mission.every_scene} <= introduced | {""}
        assert {scene.handout for scene in mission.every_scene} - {""} == set(mission.handouts)
        stems = [each.name[:3] for each in (*game.characters, *mission.cast, *mission.bystanders)]
        assert len(set(stems)) == len(stems)


def test_every_scene_is_led_to_and_can_be_played():
    for game in many_games():
        opening, *rest = game.mission.every_scene
        assert all(scene.lead for scene in rest)
        for scene in (opening, *rest):
            assert scene.read and scene.goal and scene.complications and (scene.shelter or scene.no_rest)
            assert bool(scene.threat) != ("threat" in scene.without)
            assert all(len(beat.ways) >= 2 for beat in scene.beats)
            assert any(area.find for area in scene.areas)


def test_the_schedule_adds_up():
    for game in many_games():
        mission, schedule = game.mission, game.mission.schedule
        parts = [schedule.setup, schedule.pause, schedule.epilogue, *(scene.minutes for scene in mission.scenes)]
        assert min(parts) > 0 and sum(parts) == mission.hours * 60
        spare = [scene.id for scene in mission.scenes[1:-1] if scene.id != mission.reveal]
        assert schedule.cut in spare if len(spare) > 1 else schedule.cut in ["", *spare]


def test_every_character_has_a_moment_and_every_plot_comes_up():
    for game in many_games():
        assert [moment.who for moment in game.mission.moments] == [each.id for each in game.characters]
    assert {game.mission.plot for game in many_games()} == stories().keys()


def test_threats_scale_with_the_party():
    alone, crowd = (Wording(shipped(), game_of("s", players)) for players in (1, 8))
    assert (alone.plain("x ${crowd 2}"), crowd.plain("x ${crowd 2}")) == ("x two", "x sixteen")
    assert crowd.plain("${crowd 4} wait") == "Thirty-two wait"


def test_set_fixes_the_mission_and_a_location():
    for mission in json_of("roll", "mission", "-n", 12, "--set", "mission=4", "--set", "location=sewers"):
        assert mission["mission"] == 4
        assert "Sewers" in [way["location"] for scene in mission["scenes"] for way in (scene, scene.get("or", scene))]


def test_a_mission_made_of_the_avoided_subject_is_refused():
    assert "choose another mission" in refused("roll", "mission", "--set", "mission=11", "--avoid", "fire")


def test_a_scene_brings_its_own_troubles_and_a_place_seen_again_keeps_its_finds():
    hack = hack_of("""
        tables: {missions: [Raid]}
        plots:
          raid:
            mission: Raid
            titles: [Raid]
            scenes:
              opening: {complications: [A shot., {text: A blaze., tags: fire}, A shout.], without: [threat, spotlight]}
              middle: {without: [hazard]}
              finale: {at: [opening]}
    """)
    mission = game_of("s", hours=2, hack=hack, avoid=["fire"]).mission
    opening, middle, finale = mission.scenes
    assert opening.complications == ("A shot.", "A shout.")
    assert opening.threat is None and "hazard" not in [beat.kind for beat in middle.beats]
    assert middle.threat and "opening" not in [each.scene for each in mission.moments]
    assert [area.find for area in finale.areas] == [area.find for area in opening.areas]


HEIST = """
    tables: {missions: [Heist]}
    plots:
      heist:
        mission: Heist
        titles: [Heist]
        scenes:
          opening: {without: [arrival], shelter: The van., spotlights: {force: "${pc} lifts the gate of ${here}."}}
          finale: {spotlights: {%s}}
"""


def test_a_plots_spotlight_goes_to_whoever_is_best_at_it_and_rolled_ones_to_no_scene():
    hack, placed = hack_of(HEIST % 'charm: "${pc} talks."'), set()
    for seed in range(10):
        game = game_of(seed, 8, hours=1, hack=hack)
        opening = game.mission.scenes[0]
        assert (opening.arrival, opening.shelter) == ("", "The van.")
        pairs = zip(game.characters, game.mission.moments, strict=True)
        found = [
            (moment.scene, moment.text.replace(who.id, "pc"), *(k for k, die in who.skills.items() if die == "d10"))
            for who, moment in pairs
            if moment.scene
        ]
        assert len(set(found)) == len(found)
        placed.update(found)
    assert placed == {("opening", "${pc} lifts the gate of ${opening}.", "Bash"), ("finale", "${pc} talks.", "Sway")}


@pytest.mark.parametrize(
    ("spotlight", "message"),
    [("charn: Hello.", "did you mean `charm`"), ('charm: "${nobody}"', "nobody"), ('charm: "${pc.hat}"', "no `hat`")],
)
def test_a_faulty_spotlight_is_refused(spotlight, message):
    assert message in refused("check", "--hack", write_hack(HEIST % spotlight))
