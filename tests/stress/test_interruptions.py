"""A run that is killed, or cannot write, damages nothing."""

import os
import signal
import sys
from pathlib import Path

import pytest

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
from generator.cli import main
from generator.jobs.job import Job
write = Job.write
def with_no_room(*arguments):
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
    write(*arguments)
Job.write = with_no_room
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
COMMANDS = [("reroll", "party.yaml", "characters.1"), ("sheet", "--seed", "later", "-o", "sheet.pdf")]


def files():
    return {path.name: path.read_bytes() for path in Path().glob("[!.]*")}


@pytest.fixture
def before():
    run("roll", "party", "--players", 1, "--seed", "s", "--save", "party.yaml")
    Path("sheet.pdf").write_bytes(b"%PDF, from an earlier run")
    return files()


@pytest.mark.parametrize("command", [COMMANDS[0], *thorough(COMMANDS[1])])
def test_a_killed_run_leaves_the_old_file(before, command):
    steps = 0
    while (status := process("-c", KILLED_AT_A_STEP, steps, *command).returncode) == -signal.SIGKILL:
        assert files() == before
        steps += 1
    assert (status, steps) == (0, 3) and files() != before


def test_what_a_killed_run_left_is_swept_up_later(before):
    process("-c", KILLED_AT_A_STEP, 1, *COMMANDS[0])
    (part,) = Path().glob(".*")
    os.utime(part, (0, 0))
    run(*COMMANDS[0])
    assert not part.exists()


@pytest.mark.parametrize("disk", [FULL_DISK, READ_ONLY], ids=["full", "read-only"])
@pytest.mark.parametrize("command", COMMANDS, ids=lambda each: each[0])
def test_a_disk_that_takes_no_more_changes_nothing(before, command, disk):
    done = process("-c", disk, *command)
    assert done.returncode == 1 and "cannot write" in done.stderr, done.stderr
    assert files() == before and not list(Path().glob(".*"))
