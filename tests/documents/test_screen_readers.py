"""What a screen reader hears of the files that users get."""

import html
import json
import re
import shutil
import subprocess
from pathlib import Path

import pikepdf
import pytest

from generator.documents.adventure import Adventure
from generator.documents.sheet import printing
from generator.documents.site.guide import SiteGuide
from tests.listening import listen_to
from tests.support import game_of, printer_for, run, write_picture, write_zine

HEADINGS = ("H1", "H2", "H3", "H4", "H5", "H6")
THEMES = ("default", "ink-saver", "manual", "old-book", "punk")
MANUSCRIPT = """\
# The Reef

Dive at dawn.[^1] See [the tides](#tides) and <https://example.org>.

![A diver under a hull](diver.png)

#### Tides

| d6 | Catch |
|---|---|
| 1 | Eel |
| 2 | Cod |
| 3 | Ray |
| 4 | Crab |
| 5 | Ling |
| 6 | Boot |

| Boat | Crew | Speed |
|---|---|---|
| Skiff | 2 | Fast |

> Mind the *ropes*.

1. Breathe.
   - Slowly.
2. Dive.

- [x] Knife

[^1]: Or at dusk.
"""


def write_manuscript():
    write_picture("diver.png", 900, 600)
    Path("book.md").write_text(MANUSCRIPT, encoding="utf-8")


def description_of(svg):
    return html.unescape(re.search(r'aria-label="([^"]*)"', svg)[1])


def adventure_of(**settings):
    printer = printer_for(game_of(3, hours=4, **settings))
    return Adventure(printer, printer.game.mission, None), printer


def test_a_sheet_reads_its_name_and_then_each_skill_with_its_die():
    run("sheet", "--seed", 3, "--set", "name=Ada Byron", "--set", "bash=d10", "--set", "sway=d8", "-o", "s.pdf")
    heard = listen_to("s.pdf")
    assert heard.outline()[0] == ("H1", "ADA BYRON")
    assert "BASH wreck, move, force [d10] DASH" in heard.text
    assert "intimidate [d8] LOOT search a place [d12] ITEMS" in heard.text
    assert "Vulnerable [Boxes to tick: 5] GRIT" in heard.text
    assert heard.text.index("MAKE A CHECK") < heard.text.index("seed 3")


def test_two_forms_on_a_leaf_are_read_one_after_the_other_with_each_field_under_its_question():
    run("sheet", "--blank", "--fillable", "--half", "-n", 2, "-o", "s.pdf")
    heard = listen_to("s.pdf")
    before, first, second = heard.text.split("BREATHLESS · SURVIVOR")
    assert not before and first.strip() == second.strip()
    assert first.startswith(" Name [Name] Occupation [Occupation]")
    assert "force [Bash d12] [Bash d10]" in first
    assert "[Harm, box 1] [Harm, box 2]" in first
    assert "ON YOUR LEFT Who are they to you? [On your left] ON YOUR RIGHT" in first


def test_a_long_run_of_sheets_has_no_trace_of_tags(monkeypatch):
    monkeypatch.setattr(printing, "_MOST_TAGGED", 1)
    run("sheet", "-n", 2, "-o", "s.pdf")
    assert_untagged("s.pdf")


def assert_untagged(path):
    with pikepdf.open(path) as pdf:
        assert not {"/StructTreeRoot", "/MarkInfo"} & set(pdf.Root.keys())
        assert not any("/StructParents" in page for page in pdf.pages)
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" not in each]
        assert not any(re.search(rb"/MCID|pdfuaid", each.read_bytes()) for each in streams)


def test_a_manuscript_is_read_as_it_was_written():
    write_manuscript()
    run("zine", "book.md", "-o", "z.pdf")
    heard = listen_to("z.pdf")
    assert heard.texts("Figure") == ["[A diver under a hull]"]
    folded, boats = heard.all("Table")
    assert folded.texts("TR") == ["d6 Catch", "1 Eel", "2 Cod", "3 Ray", "4 Crab", "5 Ling", "6 Boot"]
    assert folded.texts("TH") == ["d6", "Catch", *"123456"]
    assert [each.casefold() for each in boats.texts("TH")] == ["boat", "crew", "speed"]
    assert [each.role for each in heard.all(*HEADINGS) if each.text == "TIDES"] == ["H2"]
    assert "the tides (p. 3)" in heard.texts("Link")
    assert heard.texts("BlockQuote") == ["Mind the ropes."]
    assert "Or at dusk." in heard.text
    assert not [text for text in heard.texts("P") if text.isdigit()]  # page numbers


def test_a_floor_plan_says_what_joins_what_and_keeps_its_secrets_from_the_players():
    adventure, printer = adventure_of()
    for stage in adventure.places:
        for_the_gm, for_the_players = (description_of(stage.map(200, secrets)) for secrets in (True, False))
        for number, area in enumerate(stage.scene.areas, 1):
            exits = ", ".join(f"{other}( by stairs)?" for other in area.exits)
            sentences = rf"{number}, {re.escape(printer.wording.plain(area.name))}(: [^.]+)?\. Leads to {exits}\."
            assert re.search(sentences, for_the_gm) and re.search(sentences, for_the_players)
        assert "goal" in for_the_gm and "way in" in for_the_players
        assert not re.search("goal|hazard|Breathless|Route", for_the_players)


def test_the_players_are_not_told_the_order_of_a_districts_places():
    adventure, printer = adventure_of()
    first, *others = [printer.capitalise(printer.wording.name(stage.scene)) for stage in adventure.places]
    assert f"1, {first}. Leads to 2" in description_of(adventure.district_map(500))
    for_the_players = description_of(adventure.district_map(500, secrets=False))
    assert f"You start at {first}. Other places: {', '.join(sorted(others))}." in for_the_players
    assert not re.search("Leads to|short way", for_the_players)


def test_each_of_a_sites_maps_tells_only_what_it_shows():
    guide = SiteGuide(*adventure_of(shape="site"))
    words = (r"way in", r"way out", r"control [A-Z]", r"past barrier [A-Z]", "objective", "horde", "acted on by")

    def told(reader):
        return [bool(re.search(word, description_of(guide.map(500, reader)))) for word in words]

    assert told("gm") == [True] * 7
    assert told("plan") == [True] * 3 + [False] * 4
    assert told("players") == [True] + [False] * 6


@pytest.mark.thorough
def test_a_hack_words_its_own_descriptions():
    hack = write_zine("# One", settings='labels: {described_exits: "Mène à ${list}."}')
    run("packet", "--hack", hack, "--set", "shape=site", "--compact", "-o", "p.pdf")
    [site_map] = [text for text in listen_to("p.pdf").texts("Figure") if text.startswith("[Map")]
    assert "Mène à" in site_map and "Leads to" not in site_map


@pytest.mark.thorough
def test_what_is_only_for_printing_has_no_trace_of_tags():
    write_manuscript()
    for layout in ("booklet", "shop", "bifold"):
        run("zine", "book.md", "--layout", layout, "-o", f"{layout}.pdf")
        assert_untagged(f"{layout}.pdf")


@pytest.mark.thorough
@pytest.mark.parametrize("theme", THEMES)
def test_verapdf_passes_every_file_for_reading_on_screen(theme):
    verapdf = shutil.which("verapdf")
    if not verapdf:
        pytest.fail("veraPDF is not on PATH: run `pixi global install verapdf`, or see verapdf.org", pytrace=False)
    write_manuscript()
    chapters = ("# Story\n\n::adventure shape=story hours=2", "# Site\n\n::adventure shape=site hours=2")
    write_zine(*chapters)
    Path("mine").mkdir()
    for name in ("hack.yaml", "zine"):
        Path(name).rename(Path("mine", name))
    commands = {
        "story": "packet --set shape=story",
        "compact": "packet --set shape=story --compact",
        "compact-site": "packet --set shape=site --compact",
        "fillable": "sheet --fillable",
        "playbooks": "sheet --hack below-stairs --half -n 3",
        "zine": "zine",
        "adventures": "zine --hack mine --greyscale",
    }
    for name, command in commands.items():
        run(*command.split(), "--seed", theme, "--theme", theme, "-o", f"{name}.pdf")
    run("oneshot", "--set", "shape=site", "--seed", theme, "--theme", theme, "-o", "night")
    run("sheet", "--blank", "--theme", theme, "-o", "blank.pdf")
    run("zine", "book.md", "--theme", theme, "-o", "manuscript.pdf")

    files = sorted(path for path in Path().rglob("*.pdf") if "cards" not in path.name)
    assert len(files) == len(commands) + 5
    for path in files:
        assert listen_to(path).all(*HEADINGS)[0].role == "H1"
    result = subprocess.run([verapdf, "--flavour", "ua1", "--format", "json", *files], capture_output=True, check=False)
    faults = {
        job["itemDetails"]["name"]: [rule["description"] for rule in checked["details"]["ruleSummaries"]]
        for job in json.loads(result.stdout)["report"]["jobs"]
        for checked in job["validationResult"]
    }
    assert len(faults) == len(files)
    assert {name: rules for name, rules in faults.items() if rules} == {}
