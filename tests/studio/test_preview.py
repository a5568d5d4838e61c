"""The real command, in a real browser."""

import http.client
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import pages_of, text_of, write_zine

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 90_000  # milliseconds


@pytest.fixture
def address():
    write_zine(*(f"# Part {n}\nFirst draft." for n in range(8)))
    command = [sys.executable, "-m", "generator", "preview", "--no-open", "--quiet"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
            try:
                server.wait(60)
            finally:
                server.kill()  # or one that ignored the signal would hang the whole run
    assert server.returncode == 0 or os.name != "posix"


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_pages_follow_each_save_survive_an_error_and_can_be_chosen_and_downloaded(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        expect.set_options(timeout=PATIENCE)
        page.goto(address)
        pictures, status = page.locator("#pages img"), page.locator("#status")

        def downloaded():
            with page.expect_download() as download:
                page.click("#download")
            return download.value.path()

        def rebuilt_by(action):
            before = pictures.first.get_attribute("src")
            action()
            expect(pictures.first).not_to_have_attribute("src", before)
            expect(status).to_contain_text("Pages:")

        expect(pictures).to_have_count(10)
        expect(pictures.first).to_have_js_property("naturalWidth", 693)
        cover, left, right = (pictures.nth(n).bounding_box() for n in range(3))
        assert left["y"] == right["y"] > cover["y"] and left["x"] < right["x"] == cover["x"]

        page.evaluate("scrollTo(0, 1500)")
        rebuilt_by(lambda: Path("zine/c3.md").write_text("# Part\nSecond draft.\n\n::page\n\nMore."))
        assert pictures.count() == 11 and page.evaluate("scrollY") == 1500
        assert "Second draft" in text_of(downloaded())

        Path("zine/c3.md").write_text("# Part\n\n::table wepons")
        expect(page.locator("#errors")).to_contain_text("c3.md:3:1")
        assert pictures.count() == 11 and "Second draft" in text_of(downloaded())
        rebuilt_by(lambda: Path("zine/c3.md").write_text("# Part\nMended."))
        expect(page.locator("#errors")).to_be_hidden()

        rebuilt_by(lambda: page.select_option("[name=document]", "sheet"))
        party = pages_of(downloaded())
        rebuilt_by(lambda: page.click("#roll"))
        assert pages_of(downloaded()) != party
        rebuilt_by(lambda: (page.fill("[name=seed]", "s"), page.press("[name=seed]", "Tab")))
        assert pages_of(downloaded()) == party
        rebuilt_by(lambda: page.select_option("[name=paper]", "a4"))
        expect(pictures.first).to_have_attribute("width", "595")
        rebuilt_by(lambda: page.select_option("[name=theme]", "old-book"))
        assert "Who you are" in text_of(downloaded()) and "WHO YOU ARE" in party[0]


def test_it_serves_only_its_own_pages_and_only_to_them(address):
    host, port = urlsplit(address).hostname, urlsplit(address).port

    def status(path, method="GET", **headers):
        connection = http.client.HTTPConnection(host, port, timeout=60)
        connection.request(method, path, headers=headers)
        return connection.getresponse().status

    assert host == "127.0.0.1" and status("/") == 200
    assert {status(path) for path in ("/hack.yaml", "/../hack.yaml", "/%2e%2e/default/base.css", "//etc/passwd")} == {
        404
    }
    assert status("/", Host=f"rebound.example:{port}") == status("/download", Origin="http://other.example") == 403
    assert status("/choose?seed=x", "POST", Origin="null") == 403
    assert status("/choose?theme=..", "POST") == status("/choose?hack=x", "POST") == 400
    if sys.platform == "linux":  # where all of 127.0.0.0/8 is this machine
        with socket.socket() as other:
            other.bind(("127.0.0.2", port))
