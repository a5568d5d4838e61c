"""A template that was copied from an earlier release, and no longer fits, is named with the way to refresh it.

The shipped templates here are small stand-ins, so that these cases hold however the real ones change.
"""

from pathlib import Path

import pytest

from generator.errors import InputError, Report
from generator.press import template_errors, templates, theme
from generator.press.templates import CompiledTemplates, Templates
from tests.support import refused, run, write_hack

SHIPPED = {
    "page.html": "{% set margin = 9 %}\n{% block body %}{% endblock %}",
    "doc/parts.html": "{% macro heading(text, level=1) %}{{ text }}{% endmacro %}\n{% macro foot() %}{% endmacro %}",
    "doc/main.html": """{% extends "page.html" %}
{% from "doc/parts.html" import heading, foot %}
{% block body %}{{ heading(title, level=2) }}{{ foot() }}{{ margin }}{% endblock %}""",
    "doc/module.html": '{% import "doc/parts.html" as parts %}{{ parts.foot() }}',
    "doc/frame.html": "",
    "doc/fill.html": "{{ slots.name }}",
}
OLD_HEADING = "\n\n{% macro heading(text) %}{% endmacro %}{% macro foot() %}{% endmacro %}"
NO_FOOT = "{% macro heading(text, level=1) %}{% endmacro %}"


@pytest.fixture
def failure(monkeypatch):
    """Renders templates in turn, with a user's copies over the shipped ones, and gives the problem."""

    def render(copies, *names, folder="hack/templates"):
        shipped, own = Path("shipped").resolve(), Path(folder).resolve()
        for root, files in ((shipped, SHIPPED), (own, copies)):
            for name, text in files.items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_text(text)
        palette = theme.load_theme(None, [], Report()).palette
        monkeypatch.setattr(templates, "TEMPLATES", shipped)
        monkeypatch.setattr(template_errors, "TEMPLATES", shipped)
        readable = (Path("hack").resolve(), Path("mine").resolve(), shipped)
        pages = Templates(theme.Theme((own, shipped), readable, palette), CompiledTemplates(), title="T", slots={})
        with pytest.raises(InputError) as caught:
            for name in names:
                pages.render(name)
        return caught.value.problems[0]

    return render


@pytest.mark.parametrize(
    ("copies", "rendered", "stale", "line"),
    [
        ({"doc/main.html": "\n{{ old_name }}"}, "doc/main.html", "doc/main.html", 2),
        ({"doc/main.html": "\n{{ title|old_filter }}"}, "doc/main.html", "doc/main.html", 2),
        ({"doc/main.html": '\n{% include "gone.html" %}'}, "doc/main.html", "doc/main.html", 2),
        ({"doc/main.html": '{% from "doc/parts.html" import old %}\n{{ old() }}'}, "doc/main.html", "doc/main.html", 2),
        (
            {"doc/main.html": '{% from "doc/parts.html" import foot %}\n{{ foot(1) }}'},
            "doc/main.html",
            "doc/main.html",
            2,
        ),
        # From here on, the line that fails is in one of ours.
        ({"doc/parts.html": OLD_HEADING}, "doc/main.html", "doc/parts.html", 3),
        ({"doc/parts.html": NO_FOOT}, "doc/main.html", "doc/parts.html", 1),
        ({"doc/parts.html": NO_FOOT}, "doc/module.html", "doc/parts.html", 1),
        ({"page.html": "\n\n{% block body %}{% endblock %}"}, "doc/main.html", "page.html", 3),
        ({"doc/frame.html": "no slots"}, "doc/frame.html doc/fill.html", "doc/frame.html", 1),
        # Their other copies are up to date.
        (SHIPPED | {"doc/parts.html": OLD_HEADING}, "doc/main.html", "doc/parts.html", 3),
        (SHIPPED | {"doc/parts.html": NO_FOOT}, "doc/main.html", "doc/parts.html", 1),
    ],
)
def test_the_stale_copy_is_located(failure, copies, rendered, stale, line):
    problem = failure(copies, *rendered.split())
    assert (Path(problem.where.source.name), problem.where.line) == (Path("hack/templates", stale), line)
    assert f"`breathless theme {stale} --force`" in problem.fix and "redo" in problem.fix


def test_a_file_that_is_no_longer_shipped_is_located_and_the_copy_that_uses_it_is_refreshed(failure):
    problem = failure({"doc/main.html": '{% include "old.html" %}', "old.html": "\n{{ old_name }}"}, "doc/main.html")
    assert str(problem.where).endswith("old.html:2:1") and "theme doc/main.html --force" in problem.fix


def test_a_copy_in_a_theme_folder_is_refreshed_from_the_original(failure):
    problem = failure({"doc/parts.html": NO_FOOT}, "doc/main.html", folder="mine")
    assert str(Path("shipped/doc/parts.html")) in problem.fix and "--force" not in problem.fix


def test_an_unrelated_copy_is_not_blamed(failure):
    problem = failure({"custom.css": ""}, "custom.css", "doc/fill.html")
    assert "fill.html" in problem.where.source.name and "--force" not in problem.fix


def test_the_advice_mends_a_real_sheet():
    write_hack("name: Mine", ".", **{"templates__sheet__parts.html": "{% macro from_long_ago() %}{% endmacro %}"})
    said = refused("sheet", "--blank", "-o", "s.pdf")
    assert said.startswith(f"{Path('templates/sheet/parts.html')}:1:1: error:")
    run(*said.split("`breathless ")[1].split("`")[0].split())
    run("sheet", "--blank", "-o", "s.pdf", "--strict")
