import datetime
import json
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest

from tests.support import json_of, refused, run, write_hack

ABCD = [([1], "Axe"), ([2], "Bow"), ([3], "Club"), ([4], "Dart")]


class Imported(NamedTuple):
    name: str
    die: str
    rows: list[tuple[list[int], str]]  # the rolls and text of each


def imported(name, text=None, *options):
    """Each table's name, die and rows, and what the command said."""
    if text is not None:
        Path(name).write_bytes(text.encode())
    result = run("import", name, "--json", "--force", *options)
    tables = []
    for table in json.loads(result.stdout):
        rows = [(row["rolls"], row["text"]) for row in table["rows"]]
        tables.append(Imported(table["name"], table["die"], rows))
    return tables, result.stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("x.md", "## Arms\n| d4 | Result |\n|---|---|\n| 1 | Axe |\n| 2 | Bow |\n| 3 | Club |\n| 4 | Dart |\n"),
        (
            "x.md",
            "# Book\n| | |\n|-|-|\n| **d4** | **Arms** |\n|**1**|Axe|\n|**2**|*Bow*|\n|**3**|[Club](#c)|\n|4|Dart|",
        ),
        ("x.md", "### Arms (1D4)\r\n|||||\r\n|-|-|-|-|\r\n|1|Axe|3|Club|\r\n|2|Bow|4|Dart|\r\n"),
        ("x.md", "## Arms\nRoll and see.\n\n1 | 2 | 3 | 4\n:-:|:-:|:-:|:-:\nAxe | Bow | Club | Dart\n"),
        ("x.md", "**Table 3: Arms**\n| Roll | What |\n|-|-|\n|01|Axe|\n|02|Bow|\n|03|Club|\n|04|Dart|"),
        ("x.md", "## d4 Arms\n1. Axe\n1. Bow\n1. Club\n1. Dart\n\n## Steps\n1. Sit.\n2. Play.\n"),
        ("x.md", "## Arms\n- **1** Axe\n- **2** Bow\n- **3** Club\n- **4** Dart\n"),
        ("x.md", "## Arms\n> | d4 | |\n> |-|-|\n> |1|Axe|\n> |2|Bow|\n> |3|Club|\n> |4|Dart|"),
        (
            "x.md",
            "## Arms\n<table><tr><th>d4<th></th></tr>"
            + "".join(f"<tr><td>{rolls[0]}</td><td>{text}</td></tr>" for rolls, text in ABCD),
        ),
        ("x.txt", "Arms (d4)\n1. Axe\n2. Bow\n\n3. Club\n4. Dart\n"),
        ("arms.txt", "1 Axe 3 Club\n2 Bow 4 Dart\n"),
        ("arms.txt", "1\nAxe\n2\nBow\n3\nClub\n4\nDart\n"),
        ("arms.txt", "• Axe\n• Bow\n\nClub\nDart"),
        ("arms.csv", "d4,Result\n1,Axe\n2,Bow\n3,Club\n4,Dart\n"),
        ("x.csv", "\ufeffArms;\n;\n\nROLL;RESULT\n1;Axe\n;\n2;Bow\n3;Club\nROLL;RESULT\n4;Dart\n"),
        ("arms.csv", "1\tAxe\r\n2\tBow\r\n3\tClub\r\n4\tDart\r\n"),
        ("arms.csv", "Result,Roll\nAxe,1\nBow,2\nClub,3\nDart,4\n"),
        ("arms.csv", "Arms\nAxe\nBow\nClub\nDart\n"),
        ("arms.csv", "1,2,3,4\nAxe,Bow,Club,Dart\n"),
        ("arms.yaml", "- Axe\n- Bow\n- Club\n- Dart\n"),
        ("x.yaml", "tables:\n  Arms: [Axe, Bow, Club, Dart]\n"),
        ("x.json", '{\n\t"arms": ["Axe", "Bow", "Club", "Dart"]}'),
    ],
)
def test_each_form_gives_the_same_table(name, text):
    assert imported(name, text)[0] == [("arms", "d4", ABCD)]


def test_ranges_escapes_and_dice_from_the_text_around():
    text = "## Mood\nRoll 2d6:\n\n| 2–5 | 6-9 | 10+ |\n|-|-|-|\n| Wary \\| cold | <b>Calm</b> &amp; kind | No |\n"
    assert imported("x.md", text)[0] == [
        ("mood", "2d6", [([2, 3, 4, 5], "Wary | cold"), ([6, 7, 8, 9], "Calm & kind"), ([10, 11, 12], "No")])
    ]


def test_a_six_by_six_grid_is_a_d66():
    rows = "".join(f"{a}," + ",".join(f"r{a}{b}" for b in range(1, 7)) + "\n" for a in range(1, 7))
    ((_, die, found),), _ = imported("x.csv", ",1,2,3,4,5,6\n" + rows)
    assert (die, found[8]) == ("d66", ([23], "r23"))


def test_wrapped_lines_join_the_row_above_even_when_they_start_with_a_number():
    text = "FINDS\n1 A coil of\n20 feet of rope\n2 A water-\nlogged map\n47\n"
    text += "3 Tins,\n2 of them open\n4 Ash\nWEATHER\n1 Rain\n2 Fog\n"
    (finds, weather), said = imported("x.txt", text)
    assert [text for _, text in finds.rows] == [
        "A coil of 20 feet of rope",
        "A water-logged map",
        "Tins, 2 of them open",
        "Ash",
    ]
    assert (weather.name, weather.die) == ("weather", "d2")
    assert "page number" in said


def test_what_has_no_roll_is_skipped_and_named():
    prices = "## Prices\n|Item|Cost|\n|-|-|\n|Axe|1|\n|Bow|2|\n|Cart|30|\n"
    prices += "## Ranks\n|Level|Title|\n|-|-|\n|1|Cub|\n|2|Bear|\n"
    tables, said = imported("x.md", prices + "## d2\n1. Yes\n2. No\n")
    assert len(tables) == 1 and "skipped “Prices”" in said and "skipped “Ranks”" in said
    assert len(imported("x.md", prices, "--all")[0]) == 2
    Path("x.md").write_text(prices)
    assert "no rolling table" in refused("import", "x.md")


def test_gaps_clashes_and_a_wrong_die_are_reported_and_the_hack_still_loads():
    write_hack("name: Mine", ".")
    text = "## Odd\n|d100|What|\n|-|-|\n|01-05|a|\n|11-32|b|\n|32-00|c ${nothing}|\n"
    text += "## Odd\n|d2|What|\n|-|-|\n|1|x|\n|2|y|\n|3|z|"
    (odd, other), said = imported("x.md", text)
    assert [text for _, text in odd.rows] == ["a", "b", "b / c ${nothing}", "c ${nothing}"]
    assert (other.name, other.die) == ("odd-2", "d2")
    assert all(
        words in said for words in ("no row for 6–10", "several results for 32", "past what d2", "refers to nothing")
    )
    assert not {each["roll"] for each in json_of("roll", "table", "odd", "-n", 200)} & {6, 7, 8, 9, 10}


def test_csv_with_quotes_weights_and_tables_down_the_page():
    (weighted,), _ = imported("x.csv", 'Name,Weight\n"Wyverns, Wyrms",3\nRats,1\n')
    assert weighted.die == "d4"
    assert weighted.rows == [([1, 2, 3], "Wyverns, Wyrms"), ([4], "Rats")]
    tables, _ = imported("x.csv", "Arms\nd2,Result\n1,Axe\n2,Bow\n\nPets\nd2,Result\n1,Cat\n2,Dog\n")
    assert [(name, len(rows)) for name, _, rows in tables] == [("arms", 2), ("pets", 2)]


def test_a_workbook_whose_ranges_became_dates():
    book = openpyxl.Workbook()
    book.active.title = "Finds"
    for row in (["d6", "Result"], [datetime.datetime(2026, 3, 1), "Ash"], [4.0, 1.1], ["5-6", "No"]):
        book.active.append(row)
    book.save("x.xlsx")
    tables, said = imported("x.xlsx")
    assert tables == [("finds", "d6", [([1, 2, 3], "Ash"), ([4], "1.1"), ([5, 6], "No")])] and "took for a date" in said


@pytest.mark.parametrize(
    "results",
    [
        [
            {"type": 0, "text": "Axe", "range": [1, 3], "weight": 1},
            {"type": 2, "text": "@UUID[Item.x]{Bow}", "range": [4, 4]},
        ],
        [
            {"type": "text", "description": "<p>Axe</p>", "name": "", "range": [1, 3]},
            {"type": "document", "name": "Bow", "range": [4, 4]},
        ],
        [{"text": "Axe", "weight": 3}, {"text": "Bow"}],
    ],
)
def test_foundry_tables_old_and_new(results):
    text = json.dumps({"name": "Arms", "formula": "1d4", "results": results})
    assert imported("x.json", text)[0] == [("arms", "d4", [([1, 2, 3], "Axe"), ([4], "Bow")])]


def test_an_import_never_replaces_an_edited_file():
    write_hack("name: Mine", ".", **{"tables__arms.yaml": "mine: [a]"})
    Path("arms.txt").write_text("1. Axe\n2. Bow\n")
    assert "--force" in refused("import", "arms.txt")
