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
