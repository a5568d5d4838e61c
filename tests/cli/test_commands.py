import os
import subprocess
import sys
from pathlib import Path

from tests.support import json_of, picture_of, refused, run

WITHOUT_PANGO = """
import cffi, sys
def missing(self, name, *flags): raise OSError(name)
cffi.FFI.dlopen = missing
from generator.cli import main
main(sys.argv[1:])
"""


def process(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=os.environ | environment)


def test_the_same_seed_gives_the_same_bytes_in_any_process():
    for folder, salt in (("a", "1"), ("b", "2")):
        done = process("-m", "generator", "oneshot", "--seed", "s", "--hours", "1", "-o", folder, PYTHONHASHSEED=salt)
        assert done.returncode == 0, done.stderr
    for name in ("packet.pdf", "sheets.pdf", "screen.pdf", "oneshot.yaml"):
        assert Path("a", name).read_bytes() == Path("b", name).read_bytes()


def test_without_pango_rolling_works_and_printing_says_what_to_install():
    assert process("-c", WITHOUT_PANGO, "roll", "party").returncode == 0
    failed = process("-c", WITHOUT_PANGO, "oneshot")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Pango" in failed.stderr and "run" in failed.stderr and "Traceback" not in failed.stderr
    assert not Path("output").exists()


def test_a_seed_is_chosen_shown_and_repeatable():
    first = run("roll", "party")
    assert run("roll", "party", "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_json_shapes():
    (table,) = json_of("tables", "weapons")
    assert (table["die"], table["rows"][0]) == ("d20", {"rolls": [1], "text": "Splintered plank"})
    for result in json_of("roll", "table", "weapons", "-n", 20, "--unique"):
        assert table["rows"][result["roll"] - 1]["text"] == result["text"]
    (throw,) = json_of("roll", "dice", "3d6+2")
    assert throw["total"] == sum(throw["faces"]) + 2


def test_exit_statuses():
    assert "did you mean `weapons`?" in refused("roll", "table", "wepons")
    assert "10,000" in refused("sheet", "-n", 10_001)
    assert "cannot read" in refused("oneshot", "absent.yaml")
    run("oneshot", "--players", 9, status=2)


def test_the_environment_sets_defaults(monkeypatch):
    monkeypatch.setenv("BREATHLESS_PAPER", "a4")
    run("sheet", "--blank", "-o", "s.pdf")
    assert picture_of("s.pdf").size == (596, 842)
