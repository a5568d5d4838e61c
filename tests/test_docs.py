"""Runs the commands that the manual shows, a page at a time, and follows its links."""

import re
import shlex
from pathlib import Path

import click
import pytest

from generator.studio.serving import server
from tests.support import run, text_of

ROOT = Path(__file__).parent.parent
PAGES = {path.stem: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```", re.S)


@pytest.fixture(autouse=True)
def short_games(in_an_empty_folder, monkeypatch):
    monkeypatch.setenv("BREATHLESS_HOURS", "1")


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    """The studio would run until Ctrl-C, and has tests of its own."""
    monkeypatch.setattr(server, "serve", lambda opening, port, on_ready: on_ready(""))
    monkeypatch.setattr(click, "launch", lambda address: None)


def follow(page):
    """A block under a `file:` comment is one that the reader is told to save."""
    steps = 0
    for file, language, text in BLOCK.findall(PAGES[page].read_text(encoding="utf-8")):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(text, {})
            steps += 1
        for line in re.findall(r"(?m)^breathless (.*)", text) if language == "sh" else ():
            said = run(*shlex.split(line, comments=True)).stderr
            assert said.strip(), f"`{line}` does not say what to do next"
            steps += 1
    return steps


def has_steps(page):
    text = PAGES[page].read_text(encoding="utf-8")
    return page not in ("designer", "README") and re.search(r"(?m)^(breathless |```python)", text)


@pytest.mark.parametrize("page", list(filter(has_steps, PAGES)))
def test_a_page_can_be_followed(page):
    assert follow(page)


def test_the_readme_shows_only_commands_that_the_gm_s_guide_does():
    readme, guide = (re.findall(r"(?m)^breathless .*", PAGES[page].read_text("utf-8")) for page in ("README", "gm"))
    assert readme and set(readme) <= set(guide)


def test_the_tutorial_ends_in_a_printed_game():
    follow("designer")
    assert all(kit in text_of("playbooks.pdf").title() for kit in ("Diver", "Rigger", "Broker"))
    for name in ("screen", "slack-water"):
        assert "Tinned peaches" in text_of(f"{name}.pdf")
    assert "Chill" in text_of("packet.pdf") and not re.search(r"\b(Harm|Grit)\b", text_of("packet.pdf"))
    assert "Fright" in text_of("long-grass.pdf") and re.search("the (Geese|Rooks)", text_of("long-grass.pdf"))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", PAGES[page].read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = PAGES[page].parent / name if name else PAGES[page]
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [each.lower().replace(" ", "-") for each in headings]
