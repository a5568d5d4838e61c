import pytest

from generator.errors import Report
from generator.tables.parse import parse_table
from tests.support import yaml_of


def read(text):
    report = Report()
    ((name, value),) = yaml_of(text, report).items()
    return parse_table(name, value, report), " ".join(problem.describe() for problem in report.errors)


def rows(text):
    table, errors = read(text)
    assert not errors
    return [(list(row.rolls), row.weight, row.text) for row in table.rows]


def test_every_way_to_write_a_range():
    found = rows("t:\n  die: d%\n  rows:\n    01-05: a\n    6–10: b\n    11,12: c\n    13-95: d\n    96-00: e\n")
    assert [(rolls[0], rolls[-1]) for rolls, _, _ in found] == [(1, 5), (6, 10), (11, 12), (13, 95), (96, 100)]


def test_ranges_on_2d6_take_the_odds_of_the_dice():
    found = rows("t:\n  die: 2d6\n  rows:\n    2-5: a\n    6-9: b\n    10+: c\n")
    assert [weight for _, weight, _ in found] == [10, 20, 6]


def test_a_d66_range_skips_the_numbers_that_never_come_up():
    assert rows("t:\n  11-23: a\n  24-66: b\n")[0][0] == [11, 12, 13, 14, 15, 16, 21, 22, 23]


def test_weights_repeats_and_blank_rows():
    assert rows("t:\n  - a\n  -\n  - {text: b, weight: 2}\n  - a\n") == [([1], 1, "a"), ([2, 3], 2, "b"), ([4], 1, "a")]


def test_a_colon_in_a_row_is_text():
    assert rows("t:\n  - Trap: pit\n") == [([1], 1, "Trap: pit")]


def test_columns_and_tags():
    table, _ = read("t:\n  columns: [name, cost]\n  rows:\n    - [Axe, 3]\n    - {name: Saw, cost: 4, tags: Tool}\n")
    assert [(row.text, row.columns["cost"], row.tags) for row in table.rows] == [
        ("Axe", "3", set()),
        ("Saw", "4", {"tool"}),
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("t:\n  die: d6\n  rows: [a, b, c, d, e, f, g, h]\n", "d6 has 6 outcomes, and its rows fill 8"),
        ("t:\n  die: d20\n  rows:\n    1-16: a\n    18-20: b\n", "no row for 17 on d20"),
        ("t:\n  die: d100\n  rows:\n    1-32: a\n    32-100: b\n", "line 4 and line 5 both claim 32"),
        ("t:\n  die: d4\n  rows:\n    01: a\n    1: b\n    2-4: c\n", "line 4 and line 5 both claim 1"),
        ("t:\n  die: d66\n  rows:\n    11-17: a\n    21-66: b\n", "d66 never rolls 17"),
        ("t:\n  - {text: Rope, frayed}\n", "cuts this row at the comma"),
        ("t:\n  dice: d4\n  rows: [a, b, c, d]\n", "did you mean `die`?"),
    ],
)
def test_a_faulty_table_is_named_with_its_numbers(text, said):
    assert said in read(text)[1]
