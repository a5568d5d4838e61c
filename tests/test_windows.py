"""Line ends, drives and network shares, as Windows has them. Nothing here touches a network."""

import io
import ntpath
import nturl2path
import shutil
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from generator import files
from generator.actions import hacks
from generator.bundled import TEMPLATES
from generator.press import layout
from generator.saves import file as saved_file
from tests.support import run, write_picture

SHARE = r"\\nas\games\my hack"


class OnWindows(PureWindowsPath):
    """A path on a pretend machine, where every file exists and is the picture in the working folder."""

    def resolve(self):
        return self

    def is_file(self):
        Path("looked-for").write_text(str(self), encoding="utf-8")
        return True

    def open(self, mode):
        return io.BytesIO(Path("map.png").read_bytes())


@pytest.mark.parametrize("parent", ["breathless", "core", "classic"])
def test_new_names_a_hack_and_its_parent_in_a_checkout_with_crlf(parent, monkeypatch):
    for path in shutil.copytree(TEMPLATES / "new-hack", Path("checkout/new-hack")).rglob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    monkeypatch.setattr(hacks, "TEMPLATES", Path("checkout"))
    run("new", "salt-lung", "--hack", parent)
    assert f"\nname: Salt Lung\nextends: {parent}" in Path("salt-lung/hack.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("theme", "saved_as"),
    [(r"D:\themes\mine", "D:/themes/mine"), (r"C:\themes\mine", "../themes/mine"), (SHARE, "//nas/games/my hack")],
)
def test_a_saved_game_finds_its_theme_on_any_drive(theme, saved_as, monkeypatch):
    monkeypatch.setattr(saved_file, "os", SimpleNamespace(path=ntpath))
    monkeypatch.setattr(saved_file, "Path", OnWindows)
    game = OnWindows(r"C:\games\oneshot.yaml")
    assert saved_file.path_from(game, OnWindows(theme)) == saved_as
    assert ntpath.normpath(game.parent / saved_as) == theme


@pytest.fixture
def fetcher_on_windows(monkeypatch):
    """For a hack in that folder."""
    write_picture("map.png", 4, 4)
    monkeypatch.setattr(files, "Path", OnWindows)
    monkeypatch.setattr("urllib.request.url2pathname", nturl2path.url2pathname)
    return lambda folder: layout._make_fetcher(
        SimpleNamespace(may_read=lambda path: files.is_file_in(path, OnWindows(folder)))
    )


@pytest.mark.parametrize("folder", [SHARE, r"D:\my hack"])
def test_a_picture_is_read_from_the_share_or_drive_that_its_hack_is_on(folder, fetcher_on_windows):
    response = fetcher_on_windows(folder).fetch(OnWindows(folder, "map.png").as_uri())
    assert (response.read(), response.content_type) == (Path("map.png").read_bytes(), "image/png")


@pytest.mark.parametrize("url", ["file://other/games/map.png", "file:////other/games/map.png"])
def test_no_other_share_is_even_looked_at(url, fetcher_on_windows):
    with pytest.raises(PermissionError):
        fetcher_on_windows(SHARE).fetch(url)
    assert not Path("looked-for").exists()
