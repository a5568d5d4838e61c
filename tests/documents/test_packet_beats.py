"""What a GM finds about beats, routes, the countdown and the finale, in each edition of the packet."""

import re
from pathlib import Path

import pypdfium2
import pytest

from generator.documents.adventure import Adventure
from tests.support import game_of, json_of, letters, pages_of, printer_for, run, write_hack

PLOT = ("--set", "plot=one-bowl-over", "--seed", "s")
WHO_ROLLS = {"one": "One rolls", "all": "Everyone rolls", "team": "One at a time"}


def markdown(*options):
    run("packet", *options, "-o", "p.md", "--force")
    return Path("p.md").read_text(encoding="utf-8")


def assert_runs_down_the_page(index, *phrases):
    """A PDF's text is not stored in reading order, so this compares where each phrase first stands in p.pdf."""
    with pypdfium2.PdfDocument(Path("p.pdf").read_bytes()) as pdf:
        text = pdf[index].get_textpage()
        starts = [text.search(phrase, match_case=True).get_next()[0] for phrase in phrases]
        heights = [text.get_charbox(start)[1] for start in starts]
    assert heights == sorted(heights, reverse=True)


def who_rolls(beat):
    return WHO_ROLLS["team" if beat["successes"] > 1 else beat["who"]]


def words_of(beat):
    written = [beat.get(key, "") for key in ("name", "sign", "text", "things", "fail", "partial")]
    return [who_rolls(beat), *written, *(way.get("how", "") for way in beat["ways"])]


def test_every_beat_is_on_its_scenes_page_and_the_packet_is_sixteen_pages_at_most():
    (mission,) = json_of("roll", "mission", *PLOT)
    run("packet", *PLOT, "-o", "p.pdf", "--strict")
    pages = [letters(page) for page in pages_of("p.pdf")]
    first_scene = 4
    assert len(pages) <= 16
    for index, scene in enumerate(mission["scenes"], first_scene):
        length = 2 if scene is mission["scenes"][-1] else 1
        printed = "".join(pages[index : index + length])
        assert [words for beat in scene["beats"] for words in words_of(beat) if letters(words) not in printed] == []
    assert "howitends" in pages[first_scene + len(mission["scenes"]) + 1]

    # The replacement's sheet is handed over, so it must not tell how they fit into the plot.
    assert letters(mission["replacement"]["story"]["habit"]) in pages[-1]
    assert letters(mission["newcomer"]) in pages[1]
    assert letters(mission["newcomer"]) not in pages[-1]


def test_the_text_edition_has_every_beat_and_bond():
    (mission,) = json_of("roll", "mission", *PLOT)
    party = json_of("roll", "party", "--seed", "s")
    text = letters(markdown(*PLOT))
    wanted = [words for scene in mission["scenes"] for beat in scene["beats"] for words in words_of(beat)]
    wanted += [bond["text"] for character in party for bond in character["bonds"]]
    assert [words for words in wanted if letters(words) not in text] == []


def test_the_compact_packet_names_each_beat_and_who_rolls():
    (mission,) = json_of("roll", "mission", *PLOT)
    run("packet", *PLOT, "--compact", "-o", "p.pdf", "--strict")
    text = letters("".join(pages_of("p.pdf")))
    for scene in mission["scenes"]:
        assert all(letters(beat["name"] + who_rolls(beat)) in text for beat in scene["beats"])


@pytest.mark.parametrize(("hours", "is_played"), [(2, False), (3, True)])
def test_only_a_scene_that_this_game_has_changes_the_finale(hours, is_played):
    assert ("If they won No Refunds" in markdown(*PLOT, "--hours", hours)) == is_played


@pytest.mark.parametrize(("hours", "has_other_leads"), [(2, False), (4, True)])
def test_the_reveal_is_held_back_if_there_is_another_lead(hours, has_other_leads):
    held_back = re.findall(r"Scene \d: ([^,]+),.*until they have followed", markdown(*PLOT, "--hours", hours))
    assert held_back == (["Balance Owing"] if has_other_leads else [])


def test_checks_that_a_beats_text_holds_are_not_repeated():
    obstacle = '{name: The gate, text: "Lift it ${check force good 3}."}'
    Path("g.yaml").write_text(
        f"mission: {{plot: one-bowl-over, hours: 1, scenes: [{{obstacle: {obstacle}}}, {{}}, {{}}]}}"
    )
    text = markdown("g.yaml", "--seed", "s").replace("\N{NO-BREAK SPACE}", " ")
    assert text.count("(Bash, Good, 3 Harm)") == 1


def test_a_countdown_with_spare_boxes_ends_on_its_last_step():
    countdown = "{boxes: 4, steps: [Rain., Flood.], effects: [Wet., Sunk.]}"
    Path("g.yaml").write_text(f"mission: {{plot: one-bowl-over, countdown: {countdown}}}")
    boxes = re.findall(r"^\d\. ☐ (.*)", markdown("g.yaml", "--seed", "s"), re.MULTILINE)
    assert boxes == ["Nothing happens yet.", "Rain. **Wet.**", "Nothing happens yet.", "Flood. **Sunk.**"]


def test_the_costs_of_a_beat_are_listed_by_the_hacks_own_rolls():
    write_hack("name: Mine\nmechanics: {partial: 4, success: 6}", ".")
    text = markdown(*PLOT)
    assert "- **1–3:** A shelf comes down" in text
    assert "- **4–5:** You find it" in text
    assert "3–4" not in text


def test_the_brief_says_how_hard_the_evening_is():
    def chance_of_vulnerable(text):
        found = re.search(r"Someone ends Vulnerable in (\d+) out of 10", text)
        return int(found[1]) if found else 0

    standard, deadly = markdown(*PLOT), markdown(*PLOT, "--danger", "deadly")
    assert "The danger is" not in standard
    assert "The danger is deadly" in deadly
    assert chance_of_vulnerable(standard) < chance_of_vulnerable(deadly)


def test_a_game_without_the_bite_does_not_speak_of_one():
    assert "really be bitten" in markdown(*PLOT)
    assert "really be bitten" not in markdown("--hack", "below-stairs", "--seed", "s")


def test_the_short_way_to_a_scene_passes_a_landmark():
    district = "{landmarks: [Old mill], sights: {Old mill: The wheel still turns.}}"
    Path("g.yaml").write_text(f"mission: {{plot: one-bowl-over, district: {district}}}")
    assert "**Old mill**, on the way to scene 2. The wheel still turns." in markdown("g.yaml", "--seed", "s")


def test_the_players_district_map_names_the_places_but_not_their_order():
    game = game_of("s", hours=4)
    adventure = Adventure(printer_for(game), game.mission)
    for_the_gm, for_the_players = (
        set(re.findall(r">([^<]+)</text>", adventure.district_map(548, secrets))) for secrets in (True, False)
    )
    assert for_the_gm - for_the_players == {stage.number for stage in adventure.places}


def test_the_gms_district_map_has_only_the_landmarks_that_are_listed_under_it():
    district = "{landmarks: [Windmill, Belfry], sights: {Windmill: The sails still turn.}}"
    Path("g.yaml").write_text(f"mission: {{plot: one-bowl-over, hours: 1, district: {district}}}")
    run("packet", "g.yaml", "--seed", "s", "-o", "p.pdf")
    running_it = letters(pages_of("p.pdf")[2])
    assert running_it.count("windmill") == 2
    assert "belfry" not in running_it


def test_scenes_and_the_finale_read_in_playing_order():
    (mission,) = json_of("roll", "mission", *PLOT)
    run("packet", *PLOT, "-o", "p.pdf", "--strict")
    pages = [letters(page) for page in pages_of("p.pdf")]
    first_scene = 4
    *before, finale = mission["scenes"]

    # This plot is a hub, so each scene names every other but the opening.
    page_of = {scene["title"]: number for number, scene in enumerate(mission["scenes"][1:], first_scene + 2)}
    for index, scene in enumerate(before, first_scene):
        links = [f"{title}, page {number}" for title, number in page_of.items() if title != scene["title"]]
        assert [link for link in links if letters(link) not in pages[index]] == []

    assert_runs_down_the_page(first_scene, "Goal:", "AT THE WAY IN", before[0]["areas"][0]["name"] + ".")
    assert letters("Wait until they have followed another lead") in pages[first_scene]

    # The rest is the finale, and the last effect of the countdown is in every game.
    place, stages = first_scene + len(before), first_scene + len(before) + 1
    assert letters(mission["countdown"]["effects"][-1]) in pages[place]
    assert letters(f"What earlier scenes change: page {stages + 1}") in pages[place]
    assert_runs_down_the_page(place, "OUTSIDE", finale["areas"][0]["name"] + ".", "ROUTE A", "WHEN THEY CATCH")
    assert_runs_down_the_page(
        stages,
        "WHERE EVERYONE STANDS",
        "WHAT EACH DOES NEXT",
        "WHAT EARLIER SCENES CHANGE",
        "STAGE 1",
        "THE HARD CHOICE",
    )


def test_a_spotlight_is_printed_on_its_scenes_page():
    game = game_of("s", hours=4)
    run("packet", "--seed", "s", "--set", "shape=story", "-o", "p.pdf")
    pages = [letters(page) for page in pages_of("p.pdf")]
    printer = printer_for(game)
    spotlights = [each for each in Adventure(printer, game.mission).moments if each.stage]
    assert spotlights
    for spotlight in spotlights:
        words = letters(printer.wording.plain(spotlight.moment.text))
        assert sum(words in page for page in pages) == 2  # the other is the party's page
