import json
from itertools import pairwise
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice import Dice
from tests.support import json_of, run, write_hack

FILES = {"foundry": "t.json", "markdown": "t.md", "csv": "t.csv"}
words = st.sampled_from(
    ["No", "010", "3", "1-3", "=1+1", "a|b", "<b>", "*x*", "é界", '"q",', "'", "\\", "&amp;", "[[d6]]", "# ;", "$${x}"]
)
texts = st.lists(words, min_size=1, max_size=3).map(" ".join)


@st.composite
def tables(draw):
    die = draw(st.sampled_from(["d6", "2d6", "d66", "d100", "d47", "3d6+2"]))
    rolls = list(Dice.parse(die).ways())
    cuts = sorted({0, len(rolls), *draw(st.lists(st.integers(1, len(rolls) - 1), max_size=5))})
    return {
        "die": die,
        "rows": {f"{rolls[a]}-{rolls[b - 1]}": draw(texts) for a, b in pairwise(cuts)},
    }


def round_trip(kind, *names, hack="hack"):
    run("export", "--hack", hack, "--to", kind, "-o", FILES[kind], "--force", *names)
    return json_of("import", FILES[kind], "--hack", hack, "-o", "back.yaml", "--force")


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=15)
@given(tables(), tables())
def test_importing_an_export_gives_the_same_rows_and_odds(kind, first, second):
    write_hack(yaml.safe_dump({"tables": {"one": first, "two": second}}))
    assert round_trip(kind, "one", "two") == [json_of("tables", name, "--hack", "hack")[0] for name in ("one", "two")]


@pytest.mark.parametrize("kind", FILES)
def test_the_shipped_tables_survive_with_their_columns_tags_and_references(kind):
    assert round_trip(kind, hack="breathless") == json_of("tables")
    assert "${weapons}" in Path("back.yaml").read_text(encoding="utf-8")


def test_foundry_gets_a_file_a_table_that_old_and_new_versions_read():
    write_hack("tables:\n  t:\n    11-23: ${2d6} tins\n    24-66: Spend ${Grit} & go\n")
    run("export", "--hack", "hack", "--to", "foundry", "t", "weapons", "-o", "out")
    table = json.loads(Path("out/t.json").read_text())
    assert table["formula"] == "1d6*10+1d6" and Path("out/weapons.json").exists()
    assert [(each["range"], each["text"], each["description"]) for each in table["results"]] == [
        ([11, 23], "[[2d6]] tins", "[[2d6]] tins"),
        ([24, 66], "Spend Grit &amp; go", "Spend Grit &amp; go"),
    ]


def test_csv_holds_no_formula():
    write_hack("tables: {t: [=1+1, '@x', -y]}")
    run("export", "--hack", "hack", "--to", "csv", "t", "-o", "t.csv")
    assert [line.split(",")[3] for line in Path("t.csv").read_text().splitlines()[1:]] == ["'=1+1", "'@x", "'-y"]


def foundry_export(rows):
    write_hack(f"tables:\n  cars: [{{text: Hearse, fault: slow}}]\n  t: {rows}\n")
    run("export", "--hack", "hack", "--to", "foundry", "t", "-o", "t.json")
    return json.loads(Path("t.json").read_text(encoding="utf-8"))


def test_foundry_results_have_the_numeric_type_and_whole_weights_that_version_11_demands():
    results = foundry_export("{die: d4-2, rows: {-1-0: Low, 1-2: High}}")["results"]
    assert [(each["type"], each["range"], each["weight"]) for each in results] == [(0, [-1, 0], 2), (0, [1, 2], 2)]


@pytest.mark.parametrize(
    ("row", "shown"),
    [
        ("${npc.they have} fled, and ${npc.verb wear} ${npc.their} coat", "They have fled, and wear their coat"),
        ("${Grit?Ask ${npc} why ${npc.they hide}}", "Ask [npc] why they hide"),
        ("${cars as car}, which is ${car.fault}", "[car = Cars], which is [car: fault]"),
        ("${d66} rats and ${d%} flies", "[[1d6*10+1d6]] rats and [[1d100]] flies"),
    ],
)
def test_a_row_in_foundry_keeps_its_verbs_columns_and_dice(row, shown):
    assert foundry_export(json.dumps([row]))["results"][0]["text"] == shown


@pytest.mark.parametrize("kind", FILES)
def test_an_export_carries_its_credit_and_an_import_makes_no_row_of_it(kind):
    write_hack("name: Reef\nauthor: Ada Okoro\nlicence: ORC\ntables: {t: [Rope, Lamp]}")
    assert round_trip(kind, "t") == json_of("tables", "t", "--hack", "hack")
    text = Path(FILES[kind]).read_text(encoding="utf-8")
    assert "Reef (Ada Okoro, ORC)." in text and "Fari RPGs" in text
    assert "Okoro" not in Path("back.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "table",
    [
        "{die: 2dF, rows: {-2 to 0: Ebb, 1-2: Flood}}",
        "{die: d4, modified: true, rows: {0 or less: Ebb, 1-4: Slack, 5+: Flood}}",
    ],
)
def test_fate_dice_and_modifiers_survive_foundry(table):
    write_hack(f"tables: {{t: {table}}}")
    assert round_trip("foundry", "t") == json_of("tables", "t", "--hack", "hack")
    assert all(result["weight"] > 0 for result in json.loads(Path("t.json").read_text(encoding="utf-8"))["results"])
