"""How soon the studio shows a change in a real browser, and whether its memory grows. It reads memory from /proc."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, expect

import generator
from benchmarks.browser import open_thing, settle, studio_in_a_browser
from benchmarks.measure import IMPORT_WEASYPRINT

SEEDS = ("one", "two")
EDITS = 200
# The studio lays out the likeliest next page while the user pauses. "At once" denies it that start altogether.
_PAUSES = {"at once": 0, "after a second": 1}
_ALLOW_A_START = """isAllowed => {
  window.plainFetch ??= window.fetch.bind(window);
  const isAStart = (options) => options?.body?.includes?.('"is_certain":false');
  window.fetch = (path, options) => isAllowed || !isAStart(options) ? plainFetch(path, options) : new Promise(() => {});
}"""
# From the click or the key that makes a change, to the frame that shows a new picture in that element.
_START_THE_CLOCK = """selector => {
  const place = document.querySelector(selector);
  window.seconds = new Promise((resolve) => {
    let start;
    for (const kind of ["click", "keydown"]) addEventListener(kind, (event) => (start ??= event.timeStamp), true);
    const stop = () => requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
    const isPicture = (node) => node.matches?.("img") ? node : node.querySelector?.("img");
    const watcher = new MutationObserver((changes) => {
      const picture = changes.flatMap((change) => [...change.addedNodes]).map(isPicture).find(Boolean);
      if (!picture || !start) return;
      watcher.disconnect();
      picture.decode().then(stop);
    });
    watcher.observe(place, { childList: true, subtree: true });
  });
}"""
Times = dict[str, list[float]]


def _timed(page: Page, selector: str, act: Callable[[], None]) -> float:
    page.evaluate(_START_THE_CLOCK, selector)
    act()
    return float(page.evaluate("window.seconds"))


def _edit(page: Page, path: str, pause: float) -> float:
    place, box = open_thing(page, path), page.locator("textarea")
    settle(page)
    box.fill(f"{box.input_value()} A bell.")
    time.sleep(pause)
    return _timed(page, place, lambda: box.press("Enter"))


def _reroll(page: Page, path: str, pause: float) -> float:
    place = open_thing(page, path)
    time.sleep(pause)
    return _timed(page, place, page.get_by_role("button", name="Roll again", exact=True).click)


def _import_seconds() -> float:
    start = time.perf_counter()
    subprocess.run(IMPORT_WEASYPRINT, check=True)
    return time.perf_counter() - start


def _play_with(page: Page, address: str, file: str, times: Times) -> None:
    def note(name: str, seconds: float) -> None:
        times.setdefault(name, []).append(seconds)
        if page.locator(".viewer").count():
            settle(page)
        times.setdefault("`import weasyprint`", []).append(_import_seconds())

    page.goto(f"{address}game?file={file}")
    settle(page)
    for manner, pause in _PAUSES.items():
        page.evaluate(_ALLOW_A_START, pause > 0)
        page.get_by_role("link", name="Packet", exact=True).click()
        for scene in (1, 3, 5):
            note(f"Editing a scene's line, {manner}", _edit(page, f"mission.scenes.{scene}.situation", pause))
            note(f"Rolling a scene's map, {manner}", _reroll(page, f"mission.scenes.{scene}.map", pause))
        note(f"Rolling a face in the cast, {manner}", _reroll(page, "mission.cast.1.face", pause))
        page.get_by_role("link", name="Sheets").click()
        note(f"Editing a sheet's line, {manner}", _edit(page, "characters.1.story.habit", pause))
        note(f"Rolling a sheet's face, {manner}", _reroll(page, "characters.2.face", pause))

    page.goto(address)
    expect(page.locator(".game-card img")).to_have_count(len(SEEDS))
    time.sleep(1)
    first_page = _timed(page, ".pitches-place", page.get_by_role("button", name="Roll three pitches").click)
    expect(page.locator(".pitch img")).to_have_count(3)
    note("The first page of a new game", first_page)


def _megabytes(server: int) -> float:
    """Of the server and its workers together."""
    children = [pid for path in Path(f"/proc/{server}/task").glob("*/children") for pid in path.read_text().split()]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in [server, *children])
    return pages * 4096 / 1e6


def _memory_over_edits(page: Page, address: str, server: int) -> dict[int, float]:
    """Each edit is made as soon as the last one shows."""
    page.goto(f"{address}game?file={SEEDS[0]}.yaml")
    settle(page)
    place, box = open_thing(page, "mission.scenes.2.situation"), page.locator("textarea")
    text, sizes = box.input_value(), {}
    for edit in range(1, EDITS + 1):
        box.fill(f"{text} Bell {edit}.")
        _timed(page, place, lambda: box.press("Enter"))
        expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()
        if edit == 10 or edit % 50 == 0:
            settle(page)
            sizes[edit] = _megabytes(server)
    return sizes


def main() -> None:
    times: Times = {"`import weasyprint`": []}
    with tempfile.TemporaryDirectory() as scratch:
        for seed in SEEDS:
            generator.roll(generator.load_hack(), seed=seed, fixed={"shape": "story"}).save(
                Path(scratch, f"{seed}.yaml")
            )
        with studio_in_a_browser(Path(scratch)) as (address, server, page):
            for seed in SEEDS:
                _play_with(page, address, f"{seed}.yaml", times)
            unit = statistics.median(times["`import weasyprint`"])
            print("\n| From the click to the page on screen | Seconds | In imports | The slowest | Runs |")
            print("|---|---|---|---|---|")
            for name, runs in times.items():
                usual = statistics.median(runs)
                print(
                    f"| {name} | {usual:.2f} | {usual / unit:.2f} | {max(runs) / unit:.2f} | {len(runs)} |", flush=True
                )
            sizes = _memory_over_edits(page, address, server)
    print("\nMB after so many edits:", ", ".join(f"{size:.0f} after {edit}" for edit, size in sizes.items()))


if __name__ == "__main__":
    main()
