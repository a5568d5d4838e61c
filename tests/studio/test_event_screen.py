"""The organiser's screens, in a browser."""

import io
import json
import shutil
import sys
import time
import zipfile
from pathlib import Path
from urllib.parse import urlencode

import pytest
import yaml
from playwright.sync_api import expect

from tests.studio.running import PATIENCE, running
from tests.support import text_of

pytestmark = pytest.mark.xdist_group("studio")
HEADINGS = "Table,Slot,GM,Player\n"


def button(place, name):
    return place.get_by_role("button", name=name).first


def card(page, number):
    return page.locator(".board .table-card").nth(number - 1)


def saved(page):
    expect(page.locator(".board")).to_have_attribute("aria-busy", "false")


def drop(page, name, text):
    script = "([name, text]) => { const it = new DataTransfer(); it.items.add(new File([text], name)); return it }"
    page.locator(".screen").dispatch_event("drop", {"dataTransfer": page.evaluate_handle(script, [name, text])})


def upload(studio, route, rows, **asked):
    query = urlencode({"asked": json.dumps({"name": "sheet.csv", **asked})})
    _, body = studio.request("POST", f"/api/event/sheet/{route}?{query}", rows.encode(), X_Studio_Token=studio.token)
    return json.loads(body)


def make(studio, name, rows):
    return upload(studio, "take", HEADINGS + rows, new={"printing": {"name": name}, "hours": 1})


def seats_in(file):
    tables = yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)["tables"]
    return [{each["player"]: each["name"] for each in table["characters"] if "player" in each} for table in tables]


def test_a_sheet_is_dropped_and_corrected_and_a_player_is_moved_by_keyboard(studio, page):
    page.goto(f"{studio.address}/event")
    expect(button(page, "Make the event")).to_have_attribute("aria-disabled", "true")
    drop(page, "sheet.csv", "Table,Badge,Email\n1,<i>Al</i>,al@example.org\n1,Bob,\n2,Bob,")
    expect(page.get_by_role("alert").filter(has_text="No column is clearly the player")).to_be_visible()
    page.get_by_label("Badge").select_option(label="Player")
    expect(page.locator(".person.clashes")).to_have_count(2)
    page.get_by_label("The event’s name").fill("Keys")
    page.get_by_role("combobox", name="Length").select_option("1")
    button(page, "Make the event").click()

    expect(card(page, 1).locator(".clashes")).to_contain_text("At the same time at Table 2")
    assert page.url.endswith("/event?file=output/keys/event.yaml")
    file = studio.folder / "output/keys/event.yaml"
    before = seats_in(file)
    button(card(page, 1), "<i>Al</i>").press("Enter")
    for key in ("Tab", "Tab", "Enter"):  # past the table and whom to swap with, to Move
        page.keyboard.press(key)
    expect(page.locator("#said")).to_contain_text("<i>Al</i> has moved to table 2")
    expect(button(card(page, 2), "<i>Al</i>")).to_be_focused()
    assert seats_in(file)[1]["<i>Al</i>"] == before[0]["<i>Al</i>"]
    assert "example.org" not in file.read_text(encoding="utf-8")


@pytest.mark.thorough
def test_a_drag_is_undone_around_an_edit_and_a_newer_sheet_says_what_changed(studio, page):
    rows = "1,Sat,Zoe,Amy\n1,Sat,Zoe,Bob\n2,Sat,Raj,Cy\n"
    name = make(studio, "Drag", rows)
    file = studio.folder / name
    before = seats_in(file)
    page.goto(f"{studio.address}/event?file={name}")
    button(card(page, 1), "Amy").drag_to(card(page, 2))
    expect(page.locator("#said")).to_contain_text("Amy has moved to table 2")

    good = file.read_bytes().replace(b"name: Drag", b"name: Typed  # by hand")
    file.write_bytes(good.replace(b"paper: letter", b"paper: vellum"))
    expect(page.locator(".board .problem.error")).to_contain_text("vellum")
    expect(button(page, "Build the kit")).to_have_attribute("title", "The error above the tables must be mended first.")
    file.write_bytes(good)
    expect(page.locator("h1")).to_have_text("Typed")
    page.keyboard.press("Control+z")
    expect(card(page, 1)).to_contain_text("Amy")
    assert seats_in(file) == before and b"# by hand" in file.read_bytes()
    saved(page)
    button(page, "Redo").click()
    expect(card(page, 2)).to_contain_text("Amy")

    drop(page, "monday.csv", HEADINGS + rows.replace("Bob", "Dee"))
    button(page, "Update the event").click()
    expect(page.locator(".news li")).to_have_text(["Bob has left table 1 (Sat).", "Dee has joined table 1 (Sat)."])
    assert [list(each) for each in seats_in(file)] == [["Dee"], ["Cy", "Amy"]]


def processes_under(pid):
    """Linux lists them by the thread that started each."""
    listed = [each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children")]
    children = set(map(int, " ".join(listed).split()))
    return children.union(*map(processes_under, children))


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="it counts processes")
def test_a_kit_is_built_cancelled_resumed_and_downloaded(page, tmp_path, capfd):
    with running(tmp_path, "studio") as studio:
        name = make(studio, "Kit", "1,Sat,Zoe,Amy\n2,Sat,Raj,Bob\n3,Sat,Raj Two,Cy\n4,Sat,Mo,Dee\n5,Sat,,Eli\n")
        kit = (tmp_path / name).parent
        page.goto(f"{studio.address}/event?file={name}")
        saved(page)
        expect(button(page, "Download it all")).to_have_attribute("title", "Build the kit first.")
        at_rest = processes_under(studio.process.pid)
        button(page, "Build the kit").click()
        expect(page.locator(".job")).to_be_visible()
        page.reload()  # the build goes on, and is found again
        expect(page.locator(".job")).not_to_contain_text("Starting")
        expect(page.locator(".job")).not_to_contain_text("Reading")
        expect(page.locator(".job")).not_to_contain_text("0 of 5")
        building = processes_under(studio.process.pid) - at_rest
        button(page.locator(".job"), "Cancel").click()
        expect(page.locator(".kit")).to_contain_text("It is partly built")
        deadline = time.monotonic() + PATIENCE
        while any(map(is_running, building)) and time.monotonic() < deadline:
            time.sleep(0.1)
        assert building and not any(map(is_running, building))
        finished = {path: path.stat().st_mtime_ns for path in kit.glob("by-table/*.pdf")}
        assert finished and not (kit / "index.pdf").exists()
        assert "problems" in studio.post("/api/event/download", file=name)

        button(page, "Go on building").click()
        expect(page.locator(".kit")).to_contain_text("It is ready", timeout=5_000 * PATIENCE)
        assert finished == {path: path.stat().st_mtime_ns for path in finished}
        with page.expect_download() as one:
            button(page, "Index and print order").click()
        assert one.value.suggested_filename == "kit-index.pdf" and "Eli" in text_of(one.value.path())
        with page.expect_download() as whole:
            button(page, "Download it all").click()
        archive = zipfile.ZipFile(io.BytesIO(whole.value.path().read_bytes()))
        on_disk = {f"kit/{path.relative_to(kit).as_posix()}": path for path in [*kit.rglob("*.pdf"), kit / "index.csv"]}
        assert {each: archive.read(each) for each in archive.namelist()} == {
            each: path.read_bytes() for each, path in on_disk.items()
        }

        button(card(page, 1), "Amy").drag_to(card(page, 2))
        expect(button(page, "Download it all")).to_have_attribute("title", "The kit is out of date. Update it first.")
        assert "problems" in studio.post("/api/event/download", file=name, name="index.pdf")
    assert "leaked" not in capfd.readouterr().err


@pytest.mark.thorough
def test_nothing_outside_the_folder_is_read_or_written(studio, tmp_path):
    hack, theme, picture = tmp_path / "hack", tmp_path / "theme", tmp_path / "picture.svg"
    hack.mkdir()
    theme.mkdir()
    (hack / "hack.yaml").write_text("name: Outside")
    picture.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    name = make(studio, "Fence", "1,,,Amy\n")
    file = studio.folder / name
    plain = yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)

    def assert_is_refused(event_file=name):
        view = studio.post("/api/event/view", file=event_file)
        errors = view.get("problems") or view.get("errors") or view["kit"]["errors"]
        assert "folder that the studio was opened on" in errors[0]["cause"]
        assert not studio.post("/api/changed", watched=view.get("watched", {}))

    for part, key, outside in [
        (plain["event"], "logo", picture),
        (plain["event"], "theme", theme),
        (plain["tables"][0], "hack", hack),
        (plain["tables"][0]["characters"][0], "face", picture),
    ]:
        as_it_was = dict(part)
        part[key] = str(outside)
        file.write_text(yaml.dump(plain, sort_keys=False), encoding="utf-8")
        assert_is_refused()
        part.clear()
        part.update(as_it_was)
    file.write_text(yaml.dump(plain, sort_keys=False), encoding="utf-8")
    assert_is_refused(shutil.copy(file, tmp_path))

    (file.parent / "by-table").symlink_to(theme)
    assert_is_refused()
    assert studio.finished(studio.post("/api/event/build", file=name))["status"] == "failed"
    assert not list(theme.iterdir())

    reading = upload(studio, "read", f"Table,Player,Game\n1,Amy,{hack}", columns=[["hack", "Game"]])
    assert "not understood" in reading["errors"][0]["cause"]
    assert "past the limit of 5 MB" in upload(studio, "read", HEADINGS + " " * 5_000_000)["errors"][0]["cause"]
