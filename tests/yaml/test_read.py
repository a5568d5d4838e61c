import pytest

from generator.errors import InputError, Report
from tests.support import yaml_of


@pytest.mark.parametrize("typed", ["No", "Off", "null", "010", "1:30", "+1", "1.10", "2024-02-30", "~", "$20"])
def test_a_scalar_stays_as_typed(typed):
    assert yaml_of(f"rows:\n  - {typed}\n") == {"rows": [typed]}


def test_text_cut_at_a_hash_is_a_warning_with_the_quoted_form():
    report = Report()
    yaml_of("rows:\n  - Ward #3\n  - Lobby # a remark\n", report)
    (warning,) = report.warnings
    assert warning.where.line == 2
    assert '"Ward #3"' in warning.fix


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("  - *Cursed* ring", '"*Cursed* ring"'),
        ("  - [x] done", '"[x] done"'),
        ("  - {name} the Bold", '"{name} the Bold"'),
        ("  - 'Tis gone", '"\'Tis gone"'),
        ("  - [Diver, ${jobs}]", "in quotes"),
        ("\t- Diver", "spaces"),
        ("```", "delete the ``` lines"),
        ("name:\u00a0Diver", "retype its spaces"),
    ],
)
def test_punctuation_that_yaml_claims_gets_the_line_and_the_fix(line, fix):
    with pytest.raises(InputError) as caught:
        yaml_of(f"rows:\n  - Fine\n{line}\n  - Also fine\n")
    (problem,) = caught.value.problems
    assert problem.where.line == 3
    assert fix in problem.fix


def test_a_key_given_twice_names_both_lines():
    report = Report()
    yaml_of("a: 1\nb: 2\na: 3\n", report)
    assert "line 1 and line 3" in report.errors[0].cause


def test_anchors_and_merges_work():
    assert yaml_of("a: &x {p: 1, q: 2}\nb:\n  <<: *x\n  q: 3\n")["b"] == {"p": "1", "q": "3"}


def test_an_alias_bomb_is_refused_at_the_node_limit():
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="1,000,000 YAML nodes"):
        yaml_of("\n".join(lines))


def test_deep_nesting_is_refused_without_a_crash():
    with pytest.raises(InputError, match="nested"):
        yaml_of("a:\n" + "- " * 50_000 + "x")


def test_a_message_stays_short_however_long_the_line():
    with pytest.raises(InputError) as caught:
        yaml_of("a: *" + "x" * 50_000)
    assert len(str(caught.value)) < 2500
