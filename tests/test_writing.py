"""Files are written whole, and a person's work is never replaced unasked."""

import errno
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator.errors import InputError
from generator.writing import LEDGER_NAME, NewFile, Written, check_replaceable, is_ours, write_files
from tests.support import process

SHEET, GAME, LEDGER = Path("sheet.pdf"), Path("game.yaml"), Path(LEDGER_NAME)
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses modes, links, pipes or signals")


def print_sheet(data, path=SHEET, force=False):
    return write_files([NewFile(path, data, "printout")], force)


def refusal_of(*files, force=False):
    with pytest.raises(InputError) as caught:
        write_files(files, force)
    return str(caught.value)


def names_in(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_our_own_untouched_file_is_replaced_and_its_old_contents_are_returned():
    path = Path("new/folder/sheet.pdf")
    assert print_sheet(b"one", path) == [Written(path, None)]
    check_replaceable(path, "printout", force=False)
    assert print_sheet(b"two", path) == [Written(path, b"one")]
    assert path.read_bytes() == b"two"
    assert names_in(path.parent) == [LEDGER_NAME, "sheet.pdf"]


@pytest.mark.parametrize(
    ("written_as", "contents", "said"),
    [("", b"ours", "no record"), ("printout", b"typed in", "has changed"), ("schema", b"ours", "another kind")],
)
def test_any_other_file_needs_force(written_as, contents, said):
    write_files([NewFile(SHEET, b"ours", written_as)])
    SHEET.write_bytes(contents)
    message = refusal_of(NewFile(GAME, b"first"), NewFile(SHEET, b"new", "printout"))
    assert "sheet.pdf" in message and said in message and "--force" in message
    assert SHEET.read_bytes() == contents and not GAME.exists()
    assert not is_ours(SHEET, "printout")
    with pytest.raises(InputError, match=said):
        check_replaceable(SHEET, "printout", force=False)
    print_sheet(b"new", force=True)
    assert SHEET.read_bytes() == b"new" and is_ours(SHEET, "printout")


def test_a_file_of_no_kind_is_never_recorded():
    print_sheet(b"one")
    write_files([NewFile(SHEET, b"two")], force=True)
    assert names_in() == ["sheet.pdf"] and not is_ours(SHEET, "")
    assert "may hold your edits" in refusal_of(NewFile(SHEET, b"three"))


def test_an_identical_file_is_left_alone_and_an_empty_one_is_replaced():
    SHEET.write_bytes(b"same")
    os.utime(SHEET, (0, 0))
    GAME.touch()
    write_files([NewFile(SHEET, b"same", "printout"), NewFile(GAME, b"game")])
    assert SHEET.stat().st_mtime == 0 and is_ours(SHEET, "printout")
    assert GAME.read_bytes() == b"game"


@pytest.mark.parametrize("now", [b"edited", b"", None])
def test_an_update_stops_if_the_file_has_changed_even_with_force(now):
    if now is not None:
        GAME.write_bytes(now)
    message = refusal_of(NewFile(SHEET, b"pages"), NewFile(GAME, b"rerolled", read_as=b"read"), force=True)
    assert "game.yaml changed while the command ran, so nothing was written" in message and "again" in message
    assert {path: path.read_bytes() for path in Path().iterdir()} == ({} if now is None else {GAME: now})


def test_an_edit_saved_during_staging_survives(monkeypatch):
    GAME.write_bytes(b"read")
    monkeypatch.setattr(os, "fsync", lambda descriptor: GAME.write_bytes(b"edited"))
    assert "changed while" in refusal_of(NewFile(GAME, b"rerolled", read_as=b"read"))
    assert GAME.read_bytes() == b"edited" and names_in() == ["game.yaml"]


# Both runs stage their copies together, and dawdle before the rename, so without a lock both would pass the check.
RACER = """
import os, sys, time
from pathlib import Path
from generator.writing import NewFile, write_files
def wait_for_the_other(descriptor):
    print("staged", flush=True)
    input()
os.fsync = wait_for_the_other
sys.addaudithook(lambda event, details: time.sleep(0.5) if event == "os.rename" else None)
write_files([NewFile(Path("game.yaml"), sys.argv[1].encode(), read_as=b"read")])
"""


def test_of_two_simultaneous_updates_the_later_one_stops():
    GAME.write_bytes(b"read")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    racers = {name: subprocess.Popen([sys.executable, "-c", RACER, name], **pipes) for name in ("one", "two")}
    assert [racer.stdout.readline() for racer in racers.values()] == ["staged\n"] * 2
    for racer in racers.values():
        print(file=racer.stdin, flush=True)
    errors = {name: racer.communicate(timeout=120)[1] for name, racer in racers.items()}
    assert errors.pop(GAME.read_text()) == ""
    assert "changed while the command ran" in errors.popitem()[1]
    assert names_in() == ["game.yaml"]


def test_simultaneous_writes_to_one_folder_are_all_recorded():
    paths = [Path(f"table-{number}.pdf") for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda path: print_sheet(path.name.encode(), path), paths))
    assert all(is_ours(path, "printout") for path in paths)


KILLED_AT_A_STEP = """
import os, signal, sys
from pathlib import Path
from generator.writing import NewFile, write_files
steps = iter(range(int(sys.argv[1])))
def step(descriptor=None):
    if next(steps, None) is None:
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(lambda event, details: step() if event == "os.rename" else None)
os.fsync = step
write_files([NewFile(Path(name), b"new", "printout") for name in ("a.pdf", "b.pdf")])
"""


@posix_only
def test_a_killed_run_leaves_whole_files_that_are_still_ours():
    paths, seen, steps = [Path("a.pdf"), Path("b.pdf")], set(), 0
    while True:
        write_files([NewFile(path, b"old", "printout") for path in paths])
        status = process("-c", KILLED_AT_A_STEP, steps).returncode
        assert all(is_ours(path, "printout") for path in paths)
        seen.add(tuple(path.read_text() for path in paths))
        if status != -signal.SIGKILL:
            break
        steps += 1
    assert status == 0 and seen == {("old", "old"), ("new", "old"), ("new", "new")}

    recent, *abandoned = Path().glob(".*.part")
    for copy in abandoned:
        os.utime(copy, (0, 0))
    print_sheet(b"later")
    assert abandoned and list(Path().glob(".*.part")) == [recent]


def test_a_full_disk_replaces_nothing(monkeypatch):
    print_sheet(b"old")

    def fill_up_at_the_second_file(descriptor):
        if len(list(Path().glob(".*.part"))) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up_at_the_second_file)
    assert "cannot write game.yaml: No space" in refusal_of(NewFile(SHEET, b"new", "printout"), NewFile(GAME, b"new"))
    assert SHEET.read_bytes() == b"old" and names_in() == [LEDGER_NAME, "sheet.pdf"]


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[1]", b'{"sheet.pdf": 3}', b'{"sheet.pdf": [{}], "\\u0000": []}'])
def test_a_damaged_ledger_means_not_ours(damage):
    print_sheet(b"one")
    LEDGER.write_bytes(damage)
    assert "--force" in refusal_of(NewFile(SHEET, b"two", "printout"))
    print_sheet(b"two", force=True)
    assert is_ours(SHEET, "printout")


def test_an_unwritable_ledger_does_not_stop_the_write():
    LEDGER.mkdir()
    print_sheet(b"one")
    assert SHEET.read_bytes() == b"one" and not is_ours(SHEET, "printout")


def test_the_ledger_does_not_depend_on_what_came_before():
    for name, data in (("b", b"draft"), ("gone", b"x"), ("a", b"a")):
        print_sheet(data, Path("used", name))
    Path("used/gone").unlink()
    print_sheet(b"b", Path("used/b"))
    write_files([NewFile(Path("fresh", name), name.encode(), "printout") for name in "ab"])
    assert Path("used", LEDGER).read_bytes() == Path("fresh", LEDGER).read_bytes()


@posix_only
def test_a_read_only_file_needs_force_and_stays_read_only():
    GAME.write_bytes(b"read")
    GAME.chmod(0o444)
    update = NewFile(GAME, b"rerolled", read_as=b"read")
    assert "game.yaml is read-only" in refusal_of(update)
    write_files([update], force=True)
    assert GAME.read_bytes() == b"rerolled" and mode_of(GAME) == 0o444


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_its_staged_copy_is_private(mode, monkeypatch):
    GAME.write_bytes(b"read")
    GAME.chmod(mode)
    staged_modes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: staged_modes.extend(map(mode_of, Path().glob(".*.part"))))
    write_files([NewFile(GAME, b"rerolled", read_as=b"read")])
    assert staged_modes == [0o600] and mode_of(GAME) == mode


@posix_only
def test_a_link_is_followed():
    SHEET.symlink_to("elsewhere/real.pdf")
    print_sheet(b"one")
    print_sheet(b"two")
    assert SHEET.is_symlink() and Path("elsewhere/real.pdf").read_bytes() == b"two"


@posix_only
@pytest.mark.parametrize("name", [".", "game.yaml/under/x.pdf", "loop", "x" * 300], ids=lambda name: name[:12])
def test_an_impossible_place_is_a_plain_error(name):
    GAME.write_bytes(b"game")
    Path("loop").symlink_to("loop")
    assert "cannot write" in refusal_of(NewFile(Path(name), b"new"), force=True)
    with pytest.raises(InputError, match="cannot write"):
        check_replaceable(Path(name), "printout", force=True)


def test_two_files_cannot_share_a_place():
    assert "two files" in refusal_of(NewFile(GAME, b"game"), NewFile(GAME.absolute(), b"pages"))


@posix_only
def test_a_pipe_is_written_to():
    os.mkfifo(SHEET)
    check_replaceable(SHEET, "printout", force=False)
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(SHEET.read_bytes)
        print_sheet(b"pages")
    assert received.result() == b"pages" and SHEET.is_fifo() and names_in() == ["sheet.pdf"]


@posix_only
def test_standard_output_is_written_to_even_when_it_is_a_file():
    script = "from generator.writing import *; write_files([NewFile(Path('/dev/stdout'), b'pages', 'printout')])"
    with SHEET.open("w+b") as output:
        subprocess.run([sys.executable, "-c", script], stdout=output, check=True)
        output.seek(0)
        assert output.read() == b"pages"
    assert names_in() == ["sheet.pdf"]
