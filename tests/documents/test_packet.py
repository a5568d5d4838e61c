import re
from pathlib import Path

import pikepdf
import pytest

from tests.support import json_of, pages_of, refused, run, write_hack


@pytest.mark.parametrize(("players", "hours", "paper"), [(1, 1, "a4"), (8, 6, "letter")])
def test_a_scene_is_one_page_and_page_references_are_true(players, hours, paper):
    options = ("--seed", "s", "--players", players, "--hours", hours)
    (mission,) = json_of("roll", "mission", *options)
    run("packet", *options, "--paper", paper, "--start", "7pm", "-o", "p.pdf", "--strict")
    pages = pages_of("p.pdf")
    for scene in mission["scenes"]:
        (number,) = {int(n) for n in re.findall(rf"{re.escape(scene['title'])}, page (\d+)", " ".join(pages))}
        assert scene["title"].upper() in pages[number - 1]
        assert "threat" not in scene or scene["threat"]["name"].upper() in pages[number - 1].upper()
    assert "19:00" in pages[2] and f"{(19 + hours) % 24:02}:00" in pages[2]
    with pikepdf.open("p.pdf") as pdf, pdf.open_outline() as outline:
        assert (pdf.docinfo.Title, pdf.Root.Lang) == (mission["title"], "en-GB")
        assert len(outline.root) > len(mission["scenes"])


@pytest.mark.parametrize("hours", [1, 6])
def test_the_compact_packet_is_one_leaf(hours):
    (mission,) = json_of("roll", "mission", "--seed", "s", "--hours", hours)
    run("packet", "--seed", "s", "--hours", hours, "--compact", "-o", "p.pdf", "--strict")
    pages = pages_of("p.pdf")
    assert len(pages) <= 2
    assert all(scene["title"].upper() in " ".join(pages) for scene in mission["scenes"])


@pytest.mark.parametrize(("hours", "is_open"), [(2, False), (3, True)])
def test_leads_are_followed_in_any_order_only_when_there_are_several(hours, is_open):
    run("packet", "--set", "plot=vacant-possession", "--hours", hours, "-o", "p.md")
    text = Path("p.md").read_text(encoding="utf-8")
    assert ("The players choose the order" in text, "Offer the leads" in text) == (is_open, is_open)


@pytest.mark.parametrize("players", [1, 2])
def test_only_a_lone_player_is_given_a_companion(players):
    run("packet", "--seed", "s", "--players", players, "-o", "p.md")
    assert ("a companion who rolls too" in Path("p.md").read_text(encoding="utf-8")) == (players == 1)


def test_text_editions_keep_typed_text_as_text():
    Path("g.yaml").write_text('characters: ["<script>*Ada* [x](y)"]')
    for command in ("packet", "sheet"):
        run(command, "g.yaml", "--format", "html", "-o", f"{command}.html")
        html = Path(f"{command}.html").read_text(encoding="utf-8")
        assert "&lt;script&gt;*Ada* [x](y)" in html and "<script>" not in html
        assert html.count("<h1>") == 1 and 'lang="en-GB"' in html


def test_an_edited_text_edition_is_not_replaced():
    Path("p.md").write_text("mine")
    assert "--force" in refused("packet", "-o", "p.md")


def test_complications_share_a_d6_when_they_can_do_so_evenly():
    scenes = "[{complications: [Fire., Flood., Fog.]}, {}, {complications: [Rats., Rain., Rust., Rot.]}]"
    Path("g.yaml").write_text(f"mission: {{plot: vacant-possession, hours: 1, scenes: {scenes}}}")
    run("packet", "g.yaml", "--seed", "s", "-o", "p.pdf")
    text = " ".join(pages_of("p.pdf"))
    assert re.search(r"d6\. 1–2 ?Fire\. 3–4 ?Flood\. 5–6 ?Fog\.", text)
    assert re.search(r"(?<!d6\.) 1 ?Rats\. 2 ?Rain\. 3 ?Rust\. 4 ?Rot\.", text)


def test_the_break_falls_between_the_scenes_nearest_to_half_time():
    scenes = "[{minutes: 20}, {minutes: 20}, {minutes: 20}, {minutes: 70}]"
    schedule = "{setup: 10, break: 15}"
    Path("g.yaml").write_text(f"mission: {{plot: vacant-possession, schedule: {schedule}, scenes: {scenes}}}")
    run("packet", "g.yaml", "--seed", "s", "--start", "23:00", "-o", "p.md")
    text = Path("p.md").read_text(encoding="utf-8")
    assert "| 00:10 | Break" in text
    assert "| 00:25 | Scene 4" in text


def test_a_hacks_stylesheet_can_restyle_a_part_of_a_page():
    write_hack("name: Mine", ".", **{"templates__custom.css": ".premise { font-size: 9pt; text-transform: uppercase }"})
    Path("g.yaml").write_text("mission: {hours: 1, premise: Find the ferry.}")
    run("packet", "g.yaml", "--seed", "s", "-o", "p.pdf")
    assert "FIND THE FERRY." in pages_of("p.pdf")[0]
