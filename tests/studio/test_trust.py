"""The studio writes files, so it answers only its own page, and keeps to its own folder."""

import json
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

from tests.studio.games import Game
from tests.studio.running import running

pytestmark = pytest.mark.xdist_group("studio")


def test_it_answers_only_its_own_page_and_only_on_this_computer(studio):
    game = Game(studio)
    before = game.text
    change = json.dumps({"view": game.view, "change": {"kind": "new"}})
    ours = {"X_Studio_Token": studio.token}
    for headers in [
        {},
        {"X_Studio_Token": "é"},
        ours | {"Host": f"rebound.example:{studio.port}"},
        ours | {"Origin": "http://other.example"},
        ours | {"Origin": "null"},
        ours | {"Origin": f"http://127.0.0.1:{studio.port + 1}"},
    ]:
        assert studio.request("POST", "/api/game/change", change, **headers)[0] == 403
    assert game.text == before
    assert studio.request("GET", "/", Host="rebound.example")[0] == 403
    assert studio.request("GET", "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="script")[0] == 403
    assert studio.request("GET", "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")[0] == 200
    for path in (f"/{game.file}", "/static/../default/base.css", "/static/%2e%2e/default/base.css", "/fonts/x.ttf"):
        assert studio.request("GET", path)[0] == 404
    if sys.platform == "linux":  # where all of 127.0.0.0/8 is this machine
        with socket.socket() as other:
            other.bind(("127.0.0.2", studio.port))


def test_a_message_that_is_too_large_or_makes_no_sense_is_refused(studio):
    for body in (b" " * 1_100_000, b"{", b'{"view": {"players": 99}}', b'{"view": {"colour": 1}}', b"[" * 5000):
        status, answer = studio.request("POST", "/api/game/look", body, X_Studio_Token=studio.token)
        assert status == 422 and json.loads(answer)["problems"]


def test_nothing_outside_the_folder_is_read_or_written(studio, tmp_path):
    game = Game(studio)
    (tmp_path / "hack.yaml").write_text("name: SECRET\n")
    (tmp_path / "game.yaml").write_text(game.text)
    Image.new("RGB", (8, 8)).save(tmp_path / "me.png")
    (game.path.parent / "link.yaml").symlink_to(tmp_path / "game.yaml")
    (game.path.parent / "hack.yaml").write_text(f"name: Mine\nextends: {tmp_path}\n")
    own = game.path.parent.name
    (game.path.parent / "face.yaml").write_text(f"characters:\n- {{name: Ada, face: {tmp_path}/me.png}}\n")
    (game.path.parent / "theme.yaml").write_text(f"print: {{theme: {tmp_path}}}\ncharacters: [{{name: Ada}}]\n")

    for view in [
        {"file": str(tmp_path / "game.yaml")},
        {"file": os.path.relpath(tmp_path / "game.yaml", studio.folder)},
        {"file": f"{own}/link.yaml"},
        {"file": f"{own}/face.yaml"},
        {"file": f"{own}/theme.yaml"},
        {"hack": str(tmp_path)},
        {"hack": own},
        game.view | {"theme": str(tmp_path)},
    ]:
        answer = studio.post("/api/game/part", view=view | {"document": "sheet"}, part={"key": "sheet-1"})
        assert "folder that the studio was opened on" in answer["problems"][0]["cause"], view
    assert studio.post("/api/game/change", view={"file": f"{own}/link.yaml"}, change={"kind": "new"})["problems"]

    (game.path.parent / ".breathless-studio").symlink_to(tmp_path)
    assert game.change("options", options={"paper": "a4"})["problems"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "hack.yaml", "me.png"]
    assert (tmp_path / "game.yaml").read_text() == game.text


def children_of(process):
    return [
        int(pid) for path in Path(f"/proc/{process.pid}/task").glob("*/children") for pid in path.read_text().split()
    ]


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers through /proc")
def test_a_hack_that_hangs_and_workers_that_die_leave_the_studio_working(tmp_path):
    (tmp_path / "slow/templates/packet").mkdir(parents=True)
    (tmp_path / "slow/hack.yaml").write_text("name: Slow\n")
    forever = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    (tmp_path / "slow/templates/packet/cover.html").write_text(forever)
    with running(tmp_path, "studio") as studio, ThreadPoolExecutor() as pool:
        game, slow = Game(studio), {"view": {"hack": "slow", "seed": "s"}, "part": {"key": "cover"}}
        hung = pool.submit(studio.post, "/api/game/part", **slow)
        assert game.change("retype", "characters.1.name", value="Still Here")["edited"]
        assert "limit" in hung.result()["problems"][0]["cause"]

        hung = pool.submit(studio.post, "/api/game/part", **slow)
        game.look()
        workers = [
            pid for pid in children_of(studio.process) if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
        ]
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        assert "stopped without warning" in hung.result()["problems"][0]["cause"]
        assert studio.post("/api/game/part", view=game.view, part={"key": "cover"})["sizes"]
        workers = children_of(studio.process)
    assert not [pid for pid in workers if b"spawn_main" in _command_of(pid)]


def _command_of(pid):
    path = Path(f"/proc/{pid}/cmdline")
    return path.read_bytes() if path.exists() else b""
