"""A run that is killed, or cannot write, damages nothing."""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from generator.actions.output import PRINTOUT
from generator.writing import LEDGER_NAME, NewFile, write_files
from tests.support import process, run, thorough

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these use Linux's signals and limits")

# Only a write can damage a file, so killing a run at each step of each write stands for killing it at any moment.
KILLED_AT_A_STEP = """
import os, signal, sys
steps = iter(range(int(sys.argv[1])))
def step():
    if next(steps, None) is None:
        os.kill(os.getpid(), signal.SIGKILL)
def hear(event, details):
    is_write = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if (is_write or event in ("os.rename", "os.remove")) and os.getcwd() in str(details[0]):
        step()
sys.addaudithook(hear)
os.fsync = lambda descriptor: step()
from generator.cli import main
main(sys.argv[2:])
"""
FULL_DISK = """
import resource, sys
from generator.actions import output
from generator.cli import main
write_files = output.write_files
def with_no_room(*arguments):
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
    return write_files(*arguments)
output.write_files = with_no_room
main(sys.argv[1:])
"""
READ_ONLY = """
import errno, os, sys
def hear(event, details):
    if event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and os.getcwd() in str(details[0]):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
sys.addaudithook(hear)
from generator.cli import main
main(sys.argv[1:])
"""
STEPS_TO_OPEN = 2  # `open` is heard, and then the `os.open` that it calls
STEPS_OF_A_WRITE = STEPS_TO_OPEN + 2  # then a flush and a rename
COMMANDS = [("reroll", "party.yaml", "characters.1"), ("sheet", "--seed", "later", "-o", "sheet.pdf")]


def files():
    return {path.name: path.read_bytes() for path in Path().glob("[!.]*")}


def leftovers():
    return [path for path in Path().glob(".*") if path.name != LEDGER_NAME]


@pytest.fixture
def before():
    run("roll", "party", "--players", 1, "--seed", "s", "--save", "party.yaml")
    write_files([NewFile(Path("sheet.pdf"), b"From an earlier run", PRINTOUT)])
    return files()


@pytest.mark.parametrize("command", [COMMANDS[0], *thorough(COMMANDS[1])])
def test_a_killed_run_leaves_the_old_file_or_the_new_and_can_be_run_again(before, command, tmp_path_factory):
    start, left_by_kills = Path.cwd(), []
    for steps in count():
        os.chdir(shutil.copytree(start, tmp_path_factory.mktemp("killed"), dirs_exist_ok=True))
        status = process("-c", KILLED_AT_A_STEP, steps, *command).returncode
        if status != -signal.SIGKILL:
            break
        left_by_kills.append(files())
        run(*command)
    after = files()
    assert status == 0 and after != before
    assert left_by_kills[:STEPS_OF_A_WRITE] == [before] * STEPS_OF_A_WRITE
    assert all(left in (before, after) for left in left_by_kills)


def test_what_a_killed_run_left_is_swept_up_later(before):
    process("-c", KILLED_AT_A_STEP, STEPS_TO_OPEN, *COMMANDS[0])
    (part,) = leftovers()
    os.utime(part, (0, 0))
    run(*COMMANDS[0])
    assert not part.exists()


@pytest.mark.parametrize("disk", [FULL_DISK, READ_ONLY], ids=["full", "read-only"])
@pytest.mark.parametrize("command", COMMANDS, ids=lambda each: each[0])
def test_a_disk_that_takes_no_more_changes_nothing(before, command, disk):
    done = process("-c", disk, *command)
    assert done.returncode == 1 and "cannot write" in done.stderr, done.stderr
    assert files() == before and not leftovers()
