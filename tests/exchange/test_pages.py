"""Markdown, HTML and pasted text keep their odds and their rows, or the import says where they may not have."""

import json
from pathlib import Path

import pytest

from generator.errors import Report, Source
from generator.exchange.from_markdown import tables_in_html
from generator.exchange.importing import as_yaml, read_tables
from generator.game.table_text import printed_rows, way_to_roll
from generator.game.wording import Wording
from tests.support import json_of, refused, run, shipped, write_hack

PAGES = Path(__file__).parent / "pages"
ARMS = "arms d4: 1 Axe; 2 Bow; 3 Club; 4 Dart"
PLACES = "finds d4: 1 Quay · Rope; 2 Quay · Oar; 3–4 Beach · Boot"


def finished(drafts, report):
    """Each table as it would print, on one line, and each warning after the number of its line."""
    _, tables = as_yaml(drafts, shipped(), set(), report) if drafts else ("", [])
    assert not report.errors
    wording = Wording(shipped(), unrolled=True)
    lines = []
    for table in tables:
        rows = "; ".join(f"{rolls} {text}" for rolls, text in printed_rows(table, wording))
        lines.append(f"{table.name} {way_to_roll(table, wording)}: {rows}")
    return "\n".join(lines), "\n".join(f"{each.where.line}: {each.cause}" for each in report.warnings)


def read(text, name="x.md"):
    Path(name).write_bytes(text.encode())
    report = Report()
    return finished(read_tables(Path(name), "utf-8", False, report), report)


def page(name):
    return (PAGES / f"{name}.md").read_text(encoding="utf-8")


def grid(die, *rolls, above=""):
    rows = "".join(f"| {roll} | {letter} |\n" for roll, letter in zip(rolls, "ABCDEFGH", strict=False))
    return f"## T\n\n{above}\n\n| {die} | Result |\n|-|-|\n{rows}"


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("fate-dice", "mood 2dF: -2 Foul; -1 Sour; 0 Flat; 1 Warm; 2 Merry"),
        ("minus-ranges", "mood 2d6-7: -5 to -2 Sour; -1 to 1 Flat; 2–5 Warm"),
        ("rowspan", "finds d4: 1 Quay · Rope; 2 Quay · Oar; 3 Beach · Boot; 4 Beach · Lamp"),
        ("wikilinks", "catch d4: 1–3 Sprat in a net; 4 Pike"),
        ("inside-a-div", "harbour-weather d4: 1–2 Haze; 3–4 Sun"),
        ("callout", "harbour-noises d4: 1–2 Gulls; 3–4 A bell"),
        ("roll-in-title", "what-broke d6: 1–3 An oar; 4–6 The mast"),
        (
            "interrupted-list",
            "night-watch d6: 1 Fog: It thickens.; 2 Bell: It rings.; 3 Oars: They near.; "
            "4 Loss: Something is gone. It is never the lamp.; 5 Gift: Something washes up.; 6 Calm: Nothing stirs.",
        ),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_pages_that_leave_no_doubt(name, table, line_end):
    assert read(page(name).replace("\n", line_end)) == (table, "")


@pytest.mark.parametrize(
    ("text", "table"),
    [
        (grid("4dF", "−4 – −1", "0", "+1 – +4"), "4dF: -4 to -1 A; 0 B; 1–4 C"),
        (grid("Roll", "-4--1", "0", "1-4", above="Roll 4 Fate dice."), "4dF: -4 to -1 A; 0 B; 1–4 C"),
        (grid("1d8 + 1d12", "2-10", "11-20"), "d8+d12: 2–10 A; 11–20 B"),
        (grid("Roll", "2-7", "8-14", above="Roll a d6 and a d8, and add them."), "d6+d8: 2–7 A; 8–14 B"),
        (grid("d6−d6", "-5 to 0", "1 to 5"), "d6-d6: -5 to 0 A; 1–5 B"),
        (grid("2d6\xa0+\xa01", "3\xa0–\xa07", "8-13"), "2d6+1: 3–7 A; 8–13 B"),
        (grid("3W6+2", "5-10", "11-20"), "3d6+2: 5–10 A; 11–20 B"),
        (grid("2d6", "6-", "7-9", "10+"), "2d6: 2–6 A; 7–9 B; 10–12 C"),
        (grid("2d6", "≤ 6", "7 or 8", "9 and up"), "2d6: 2–6 A; 7–8 B; 9–12 C"),
        (grid("2d20kh", "1-10", "11-20"), "2d20kh1: 1–10 A; 11–20 B"),
        (grid("4d6 drop lowest", "3-10", "11-18"), "4d6kh3: 3–10 A; 11–18 B"),
        (grid("Roll", "1-3", "4-6", above="Roll 2d6 and take the lower."), "2d6kl1: 1–3 A; 4–6 B"),
        (grid("Highest of 2d6", "1-3", "4-6"), "2d6kh1: 1–3 A; 4–6 B"),
        (grid("d20 with advantage", "1-10", "11-20"), "2d20kh1: 1–10 A; 11–20 B"),
        (grid("`dice: 2d4`", "2-4", "5-8"), "2d4: 2–4 A; 5–8 B"),
        ("## T (dF)\n-1 A\n0 B\n+1 C", "dF: -1 A; 0 B; 1 C"),
        ("## T (d3+4)\n**5** A\n**6** B\n**7** C", "d3+4: 5 A; 6 B; 7 C"),
        ("## T\nRoll 2d2:\n\n- A\n- B\n- C", "2d2: 2 A; 3 B; 4 C"),
    ],
)
def test_a_named_die_of_any_form_is_kept(text, table):
    assert read(text) == (f"t {table}", "")


@pytest.mark.parametrize(
    ("text", "table", "warning"),
    [
        (page("modifier"), "d10: 1–6 Quiet; 7–10 Tracks; 11+ A raid", "5: table `camp` has rows for 11+"),
        (grid("2d6", "1 or less", "2-9", "10-14"), "2d6: 1 or less A; 2–9 B; 10–14 C", "without a modifier"),
        (grid("Roll", "1-6", "7-8", above="Roll d6 and add your rank."), "d6: 1–6 A; 7–8 B", "rows for 7–8"),
        (grid("Roll", "1-6", "7+", above="Roll a d6."), "d6: 1–6 A; 7+ B", "rows for 7+"),
        (grid("d6 + Rank", "<1", "1-6", ">6"), "d6: 0 or less A; 1–6 B; 7+ C", "0 or less, 7+"),
        (grid("2d6, twice", "2-6", "7-12"), "2–6 A; 7–12 B", "5: “2d6, twice” asks for more"),
        ("|d2|d2|x|\n|-|-|-|\n|1|1|A|\n|^|2|B|\n|2|1-2|C|", "1 1 / 2 · A / B; 2 1-2 · C", "1: “d2 | d2” asks"),
        (grid("Roll", "2-10", "11-20"), "2d10: 2–10 A; 11–20 B", "names no die"),
        (grid("2d6", "11-36", "41-66"), "d66: 11–36 A; 41–66 B", "says 2d6"),
        (grid("d100", "00-49", "50-99"), "d100-1: 0–49 A; 50–99 B", "says d100"),
        (grid("d2", "1", "2", "Nat 20"), ": 1 A; 2 B", "9: left out a row with no roll"),
        ("| d2 | 1-3 | 4-6 |\n|-|-|-|\n|1|A|B|\n|2|C|D|", "1 A · B; 2 C · D", "1: a second roll"),
        ("## d2\n1. A\n2. B\n3.\n", "1 A; 2 B", "left out row 3"),
        ("## d2\n1. A\n2. B\n- Aside\n", "1 A; 2 B", "4: left out the bullets"),
        ("## d3\n1. A\n2. B\n\nAside.\n\n3. C", "2 B Aside.; 3 C", "5: “Aside.” stands between"),
        ("## d2\n1. A ship of\n1805. It sinks\n2. B", "1 A ship of 1805. It sinks; 2 B", "3: “1805. It sinks”"),
    ],
)
def test_what_is_unsure_is_said_with_its_line(text, table, warning):
    found, said = read(text)
    assert found.endswith(table)
    assert warning in said


@pytest.mark.parametrize(
    ("text", "rows", "line"),
    [
        ("1 A box of\n2 candles\n2 Rope\n3 Ash\n4 Oil", "1 A box of 2 candles; 2 Rope; 3 Ash; 4 Oil", 2),
        ("1 Tin\n2 Rope\n3 Ash\n4 A box of\n5 candles", "1 Tin; 2 Rope; 3 Ash; 4 A box of 5 candles", 5),
        ("1. Tin\n2. Rope\n3. Ash\n4. Oil for\n5 Lamps", "1 Tin; 2 Rope; 3 Ash; 4 Oil for 5 Lamps", 5),
    ],
)
def test_a_wrapped_line_that_has_the_next_number(text, rows, line):
    found, said = read(text, "finds.txt")
    assert found == f"finds d4: {rows}"
    assert said.startswith(f"{line}: ")


@pytest.mark.parametrize(
    "text",
    [
        "## Arms (d4)\n**1.** Axe\n\n**2.** Bow\n\n**3.** Club\n\n**4.** Dart",
        "## Arms (d4)\n- __1)__ Axe\n- __2)__ Bow\n\n* **3)** Club\n* **4)** Dart",
        "## Arms (d4)\n1\\. Axe\n2\\. Bow\n3\\. Club\n4\\. Dart",
        "## Arms (d4)\n-1 Axe\n-2 Bow\n-3 Club\n-4 Dart",
        "## Arms (d4)\n1. Axe\n2. Bow\n\n\\page\n\n## Arms (continued)\n3. Club\n4. Dart",
        "## Arms (d4)\n4. Dart\n3. Club\n2. Bow\n1. Axe",
        "## Arms (d4)\n1 | Axe\n2 | Bow\n3 | Club\n4 | Dart",
        "## Arms (d4)\nAxe\nBow\nClub\nDart",
        "- Arms (d4)\n  1. Axe\n  2. Bow\n  3. Club\n  4. Dart",
        "## Arms\n|d4|What|\n|-|-|\n|1|Axe|\n|2|Bow|\n\n---\n\n|D4|WHAT|\n|-|-|\n|3|Club|\n|4|Dart|",
        "## Arms\n|Roll|What|\n|-|-|\n|1|Axe|\n|2|Bow|\n|3|Club|\n\n## Arms, cont.\n|Roll|What|\n|-|-|\n|4|Dart|",
        "## Arms\n|d4|What|\n|-|-|\n|1|Axe|\n|2|Bow|\n|d4|What|\n|-|-|\n|3|Club|\n|4|Dart|",
        "## Arms\n|d4|What|\n|-|-|\n|1|Axe|\n|2|Bow|\n\n|3|Club|\n|-|-|\n|4|Dart|",
        "## Arms\n|d4|What|\n|-|-|\n|1|Axe|\n%% a | b\nc %%\n|2|Bow|\n|3|Club|\n|4|Dart <!-- ? -->|",
        "|Arms (d4)||\n|-|-|\n|Roll|What|\n|1|Axe|\n|2|Bow|\n|3|Club|\n|4|Dart|",
        "Arms\n+--+----+\n|d4|What|\n+==+====+\n|1|Axe|\n+--+--+\n|2|Bow|\n|3|Club|\n|4|Dart|\n+--+--+",
        "{{wide\n##### ==Arms== {#arms-table}\n|d4|What|\n|-|-|\n|1|Axe|\n|2|Bow|\n|3|Club|\n|4|Dart|\n}}",
        "<details><summary><b>Arms</b></summary>\n|d4|What|\n|-|-|\n|1|Axe|\n|2|Bow|\n|3|Club|\n|4|Dart|\n</details>",
        "> [!note]+ **[[Gear|Arms]]** (roll a d4)\n> 1. Axe\n> 2. Bow\n> 3. Club\n> 4. Dart",
        "<table>\n<caption>Arms</caption>\n\n    <tr><td>1<td>Axe\n\n<tr><td>2<td>Bow<tr><td>3<td>Club<tr><td>4<td>Dart"
        "</table>",
    ],
)
def test_each_way_of_writing_it_gives_one_table(text):
    assert read(text) == (ARMS, "")


@pytest.mark.parametrize(
    "text",
    [
        "|d4|Find||\n|-|-|-|\n||Place|Thing|\n|1|Quay|Rope|\n|2|^^|Oar|\n|3-4|Beach|Boot|",
        "|d4|Find|<|\n|-|-|-|\n|^|Place|Thing|\n|1|Quay|Rope|\n|2|^|Oar|\n|3-4|Beach|Boot|",
        '|d4|Find|Find|\n|Roll|Place|Thing|\n|-|-|-|\n|1|Quay|Rope|\n|2|"|Oar|\n|3-4|Beach|Boot|',
        "<table><tr><th rowspan=2>d4<th colspan=2>Find<tr><th>Place<th>Thing"
        "<tr><td>1<td rowspan='2'>Quay<td>Rope<tr><td>2<td>Oar<tr><td>3-4<td>Beach<td>Boot</table>",
    ],
)
def test_merged_cells_and_double_headers(text):
    assert read(f"## Finds\n{text}") == (PLACES, "")
    assert read_tables(Path("x.md"), "utf-8", False, Report())[0].rows[1].cells == {"thing": "Oar"}


@pytest.mark.parametrize(
    "html",
    [
        "<h2>Arms</h2><p>Roll a <strong>d4</strong>.</p><ol><li>Axe</li><li>Bow</li><li>Club</li><li>Dart</li></ol>",
        "<h2>Arms (d4)</h2><p>1\tAxe</p><p><strong>2</strong>\tBow</p><p>3 Club<br />4 Dart</p>",
        "<h2>Arms (d4)</h2><ol><li>Axe</li><li>Bow</li></ol><p><img src='data:,' /></p><ol><li>Club<li>Dart</ol>",
        "<p><strong>Arms</strong></p><table><thead><tr><th><p>d4</p></th><th><p>What</p></th></tr></thead><tbody>"
        + "".join(f"<tr><td></td><td><p>{arm}</p></td></tr>" for arm in ("Axe", "Bow", "Club", "Dart"))
        + "</tbody></table>",
    ],
)
def test_the_html_of_a_word_document(html):
    report = Report()
    assert finished(tables_in_html(Source("x.docx", html), False, report), report) == (ARMS, "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pets.md", "## Pets (d4)\n- Rat\n- 2 cats\n- 3 hens\n- Dog"),
        ("pets.txt", "Rat\n2 cats\n3 hens\nDog"),
        ("x.txt", "Pets (d4)\nRat\n2 cats\n3 hens\nDog"),
        ("x.html", "<title>X</title><h2>Pets (d4)</h2><ul><li>Rat<li>2 cats<li>3 hens<li>Dog</ul>"),
    ],
)
def test_an_amount_is_not_a_roll(name, text):
    assert read(text, name) == ("pets d4: 1 Rat; 2 2 cats; 3 3 hens; 4 Dog", "")


def test_a_range_in_a_numbered_list_is_a_row():
    assert read("## T\n1. A\n2. B\n3-6. C") == ("t d6: 1 A; 2 B; 3–6 C", "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (page("procedure"), "2: skipped a numbered list under “Order of a turn”"),
        ("## Steps\n1. Sit\n2. Deal\n3. Look\n4. Bid\n5. Play\n6. Score", "2: skipped a numbered list under “Steps”"),
        ("|Item|Cost|\n|-|-|\n|Axe|3|", "1: skipped “Item | Cost”"),
        ("## Arms (d6)\n- Axe\n- Bow", "2: skipped the list “Arms (d6)”"),
        ("## Arms (d2)\n### 1. Axe\nSharp.\n### 2. Bow\nBent.", "2: skipped “Arms (d2)”"),
    ],
)
def test_what_is_skipped_is_named(text, warning):
    found, said = read(text)
    assert not found
    assert said.startswith(warning)


def test_obsidian_rollers_become_references():
    write_hack("name: Mine", ".")
    assert "warning" not in run("import", PAGES / "obsidian-rollers.md").stderr
    rolled = {each["text"].lower() for each in json_of("roll", "table", "catch", "-n", 300, "--seed", "a")}
    assert rolled == {"sprat", "smelt", "dab", "goby", *(f"a pike and {n} eels" for n in range(1, 5))}


def test_only_a_bonus_reaches_a_row_past_the_die():
    write_hack("name: Mine", ".")
    run("import", PAGES / "modifier.md")
    assert {each["roll"] for each in json_of("roll", "table", "camp", "-n", 300, "--seed", "a")} == set(range(1, 11))
    Path("tables/modifier.yaml").write_text("camp: {die: d10, rows: {1-10: Quiet, 11+: A raid}}")
    assert "modified: true" in refused("check")


@pytest.mark.parametrize(("kind", "name"), [("markdown", "out.md"), ("csv", "out.csv"), ("foundry", "out.json")])
def test_unusual_dice_come_back_from_an_export(kind, name):
    write_hack("name: Mine", ".")
    pages = [page("fate-dice"), grid("d6-1", "-1 or less", "0", "1-6", "7+"), "## U (2d4kl1)\n1-2. A\n3-4. B"]
    Path("in.md").write_text("\n".join(pages))
    run("import", "in.md")
    run("export", "mood", "t", "u", "--to", kind, "-o", name)
    report = Report()
    assert finished(read_tables(Path(name), "utf-8", False, report), report)[0] == read("\n".join(pages))[0]
    if kind == "foundry":
        assert [table["formula"] for table in json.loads(Path(name).read_text())] == ["2dF", "1d6-1", "2d4kl1"]


def weights_of(text):
    Path("x.md").write_text(text, encoding="utf-8")
    report = Report()
    _, (table,) = as_yaml(read_tables(Path("x.md"), "utf-8", False, report), shipped(), set(), report)
    return [row.weight for row in table.rows]


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        (grid("d6!", "1-5", "6-11", "12+"), [30, 5, 1]),
        (grid("d6!", "1-5", "6-12"), [6, 1]),
        (grid("1d6x", "1-3", "4-8", "9+"), [9, 7, 2]),
        (grid("d4!+1", "2-4", "5+"), [3, 1]),
        (grid("2d4!", "2-4", "5+"), [3, 5]),
        (grid("Exploding d6", "1-5", "7+"), [5, 1]),
        (grid("d6 (explodes on a 6)", "1-5", "7-11", "13+"), [30, 5, 1]),
        (grid("Roll", "1-5", "7-11", "13+", above="Roll d6! on this table."), [30, 5, 1]),
        (grid("d6", "1-5", "7-11", "13+", above="Roll a d6. On a 6, roll again and add."), [30, 5, 1]),
        (grid("Roll", "1-5", "7+").replace("## T", "## Surges (d6!)"), [5, 1]),
        ("## Surges (d6!)\n\n1-5 Calm\n7-11 Swell\n13+ Wave\n", [30, 5, 1]),
        (grid("d4×d4", "1-5", "6-16"), [1, 1]),
        (grid("Roll", "1-3", "4-16", above="Roll d4 x d4."), [5, 11]),
        (grid("d6×10", "10-20", "30-60"), [1, 2]),
    ],
)
def test_a_die_that_a_hack_cannot_roll_becomes_weights_with_the_same_odds(text, weights):
    assert weights_of(text) == weights
    assert "with the same odds" in read(text)[1]


@pytest.mark.parametrize("above", ["Roll a d6!", "Roll a d6 when a barrel explodes.", "Each is worth d6×10 coins."])
def test_a_plain_die_is_not_taken_for_an_unusual_one(above):
    assert read(grid("d6", "1-5", "6", above=above)) == ("t d6: 1–5 A; 6 B", "")


@pytest.mark.parametrize(
    ("die", "rolls"),
    [
        ("2d6, reroll doubles", ("2-6", "7-12")),
        ("d6 (reroll 1s)", ("2-3", "4-6")),
        ("d10!>8", ("1-7", "8+")),
        ("d6, exploding on 5 or 6", ("1-4", "5+")),
        ("d6!", ("1-5", "6", "7+")),  # an exploding d6 never totals 6
        ("d6!", ("1-5", "6-59", "60+")),  # the last is too rare for a weight
    ],
)
def test_a_table_whose_odds_cannot_be_kept_is_left_out_by_its_line(die, rolls):
    found, said = read(grid(die, *rolls) + "\n## Arms (d4)\n\n1. Axe\n2. Bow\n3. Club\n4. Dart\n")
    assert found == ARMS
    assert said.startswith("5: left out “T”") and "its odds cannot be kept" in said
