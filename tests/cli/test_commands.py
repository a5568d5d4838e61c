import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from generator.cli import main
from tests.support import json_of, picture_of, process, refused, run

WITHOUT_PANGO = """
import cffi, sys
def missing(self, name, *flags): raise OSError(name)
cffi.FFI.dlopen = missing
from generator.cli import main
main(sys.argv[1:])
"""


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


def every_command(group=main, path=()):
    for name, command in group.commands.items():
        yield from (
            every_command(command, (*path, name)) if isinstance(command, click.Group) else [((*path, name), command)]
        )


@pytest.mark.parametrize(("path", "command"), list(every_command()), ids=lambda each: getattr(each, "name", ""))
def test_each_help_has_an_example_that_the_command_accepts(path, command):
    assert "Example: " in run(*path, "--help").stdout
    example = command.epilog.partition(" ".join(["breathless", *path]))[2].partition(">")[0].removesuffix(')"')
    command.make_context(path[-1], shlex.split(example))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ones", "oneshot"), ("sheet --fil", "--fillable"), ("zine --theme pu", "punk"), ("roll table wea", "weapons")],
)
def test_bash_completes_commands_options_and_names(typed, offered):
    script = f"""
        PATH={shlex.quote(str(Path(sys.executable).parent))}:$PATH
        eval "$(breathless completion bash -q)"
        COMP_WORDS=(breathless {typed}) COMP_CWORD={len(typed.split())}
        _breathless_completion breathless
        echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout.split() == [offered]
