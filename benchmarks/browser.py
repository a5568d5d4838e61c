"""Runs the studio, and drives it in Chromium."""

import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.measure import breathless

_PATIENCE = 120_000  # milliseconds


@contextmanager
def studio_in_a_browser(folder: Path) -> Iterator[tuple[str, int, Page]]:
    """Its address, its process's id, and a tab."""
    command = breathless(f"studio {folder} --no-open -q --port 0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        assert server.stdout
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.set_default_timeout(_PATIENCE)
        expect.set_options(timeout=_PATIENCE)
        try:
            yield server.stdout.readline().strip(), server.pid, page
        finally:
            server.send_signal(signal.SIGINT)


def settle(page: Page) -> None:
    """Until every page is laid out, and then for as long as a person takes to move to the next thing."""
    expect(page.locator(".viewer")).to_have_attribute("aria-busy", "false")
    time.sleep(1)


def open_thing(page: Page, path: str) -> str:
    """Returns the selector of the page that it is on."""
    expect(page.locator(".viewer")).to_have_attribute("aria-busy", "false")
    button = page.locator(f"[data-thing='{path}']").last
    button.focus()
    settle(page)
    number = button.evaluate("button => button.closest('.page').dataset.number")
    button.press("Enter")
    page.wait_for_function("() => document.querySelector('.thing:not([inert]) h2')", polling="raf")
    return f".page[data-number='{number}']"
