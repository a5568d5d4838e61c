"""What many tests need: the shipped game, small hacks, the command line and the text of a PDF."""

import json
import os
import re
import subprocess
import sys
import textwrap
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image

from generator.bundled import GAMES
from generator.cli import main
from generator.documents.printer import Order, Printer
from generator.errors import Report, Source
from generator.game.drafts import CharacterDraft, GameDraft, MissionDraft
from generator.game.finishing import finish
from generator.hack.load import load_hack
from generator.rolling.games import game_scope
from generator.rolling.roller import Roller
from generator.rolling.settings import fill_game
from generator.yaml.read import parse

FROZEN = Path(__file__).parent / "format_1"
SALT_LUNG = """\
format: 1
name: Salt Lung
extends: breathless
terms: {Grit: Nerve, Harm: Pressure}
skills:
  Haul: lift, drag, force
  Swim: dive, drift, surface
  Patch: weld, seal, rewire
spread: [d8, d6]
tracks: {Harm: 4}
tables:
  occupations: [Diver, Welder, Cook, Pilot]
  finds:
    die: 2d6
    rows:
      2-5: ${2d6} empty tins
      6-9: ${weapons|a}, rusted through
      10+: A dry bunk
"""


@cache
def shipped(name="breathless"):
    return load_hack(GAMES / name, Report())


def stories(name="breathless"):
    return {key: plot for key, plot in shipped(name).plots.items() if plot.scenes}


def write_hack(text, folder="hack", **files):
    """In the working folder. `files` maps a path, with __ for /, to its text."""
    path = Path(folder)
    path.mkdir(parents=True, exist_ok=True)
    (path / "hack.yaml").write_text(textwrap.dedent(text), encoding="utf-8")
    for name, content in files.items():
        file = path / name.replace("__", "/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(content), encoding="utf-8")
    return path.resolve()


def hack_of(text, **files):
    return load_hack(write_hack(text, **files), Report())


def yaml_of(text, report=None):
    return parse(Source("test.yaml", text), Report() if report is None else report)


def draft_of(seed, players=4, hours=None, hack=None, avoid=(), **settings):
    """A party, with an adventure if `hours` is given. That is a story if the game has one, unless `shape` says."""
    draft = GameDraft(characters=[CharacterDraft() for _ in range(players)])
    if hours:
        draft.mission = MissionDraft(hours=hours, shape=None if {"shape", "plot"} & settings.keys() else "story")
    roller = Roller(hack or shipped(), str(seed), avoid=frozenset(avoid))
    fill_game(game_scope(draft, roller), [(name, str(value)) for name, value in settings.items()])
    return draft


def game_of(*arguments, **settings):
    return finish(draft_of(*arguments, **settings))


SAMPLE = {"games": 240, "sites": 96}  # --thorough makes each 1,000


@cache
def many_games():
    """Tests that use these share the xdist group `missions`, so that one process rolls them once."""
    return [game_of(seed, players=seed % 8 + 1, hours=seed // 8 % 6 + 1) for seed in range(SAMPLE["games"])]


@cache
def many_sites():
    """As `many_games`, in the xdist group `sites`."""
    seeds = range(SAMPLE["sites"])
    return [game_of(seed, players=seed % 8 + 1, hours=seed // 8 % 6 + 1, shape="site") for seed in seeds]


def printer_for(game, hack=None):
    hack = hack or shipped()
    return Printer(hack, Order(hack.layers[-1].folder, game, "seed"), Report())


def thorough(*cases):
    return [pytest.param(each, marks=pytest.mark.thorough) for each in cases]


def run(*arguments, status=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def refused(*arguments):
    """What the command says as it fails."""
    result = run(*arguments, status=1)
    assert not result.stdout
    assert "unexpected fault" not in result.stderr, result.stderr
    return result.stderr


def process(*arguments, **environment):
    """Runs Python in a process of its own."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment, timeout=300)


def json_of(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def pages_of(path):
    """Each page's text, on one line."""
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(path):
    return " ".join(pages_of(path))


def letters(text):
    """Text without what typesetting changes: case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", text.casefold())


def picture_of(path, page=0, scale=1):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        pdf.init_forms()
        return pdf[page].render(scale=scale).to_pil().convert("L")


def write_zine(*chapters, settings="", **files):
    """A hack in the working folder whose zine has only these chapters."""
    names = [f"c{n}" for n in range(1, len(chapters) + 1)]
    texts = {f"zine__{name}.md": text for name, text in zip(names, chapters, strict=True)}
    return write_hack(f"name: Mine\nzine: {{seed: s, chapters: {names}}}\n{settings}", ".", **texts, **files)


def write_picture(name, width, height, mode="RGB"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (width, height), "#c02020").convert(mode).save(name)
