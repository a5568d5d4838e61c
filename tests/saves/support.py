"""A saved game in the working folder, and ways to edit it as a person would."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

import yaml

import generator
from tests.support import run, shipped

FILE = Path("game.yaml")


@cache
def hack_named(name):
    return generator.Hack(shipped(name))


def save_game(seed="a", hack="breathless", **choices):
    """A story, unless `fixed` says otherwise."""
    fixed = choices.pop("fixed", None) or {}
    if choices.get("hours", 4) and not {"shape", "plot"} & fixed.keys():
        fixed = {"shape": "story", **fixed}
    generator.roll(hack_named(hack), seed=seed, fixed=fixed, **choices).save(FILE, force=True)
    return saved()


def saved(path=FILE):
    return yaml.load(Path(path).read_text(encoding="utf-8"), yaml.CSafeLoader)


@contextmanager
def editing(path=FILE):
    game = saved(path)
    yield game
    text = yaml.dump(game, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=9999)
    Path(path).write_text(text, encoding="utf-8")


def replace_text(old, new, path=FILE):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")


def printed(command, *options):
    """The Markdown edition of FILE's packet or sheets."""
    run(command, FILE, "-o", f"{command}.md", *options)
    return Path(f"{command}.md").read_text(encoding="utf-8")


def packet(*options):
    return printed("packet", *options)


def sheets(*options):
    return printed("sheet", *options)
