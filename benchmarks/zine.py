"""How a zine's time grows with its length, and how soon the studio shows a save."""

import json
import random
import re
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import pypdfium2

from benchmarks.measure import Cost, breathless, show, side_by_side
from generator.bundled import DEFAULT_GAME, GAMES
from generator.errors import Report
from generator.hack.load import load_hack
from generator.hack.model import texts_in

SAVES = 5
_SECONDS_BETWEEN_CHECKS = 0.1  # as in templates/studio/zine/builder.js
_WORDS_A_CHAPTER = 780  # with its table and sidebar, two or three pages


def _chapter(number: int, sentences: list[str]) -> str:
    shuffled = random.Random(number).sample(sentences, 200)
    words = " ".join(shuffled).split()[:_WORDS_A_CHAPTER]
    first, boxed, *rest = (" ".join(words[n : n + 60]) for n in range(0, len(words), 60))
    parts = [f"# Chapter {number}", first, f"::: sidebar Aside\n{boxed}\n:::", "## More", *rest, "::table weapons"]
    return f"---\ncolumns: {1 + number % 2}\n---\n" + "\n\n".join(parts)


def _write_zine(folder: Path, chapters: int) -> Path:
    places = load_hack(GAMES / DEFAULT_GAME, Report()).places
    sentences = [text for text in texts_in(places) if len(text) > 60 and "${" not in text]
    (folder / "zine").mkdir(parents=True)
    for n in range(chapters):
        (folder / "zine" / f"part{n}.md").write_text(_chapter(n, sentences), encoding="utf-8")
    names = ", ".join(f"part{n}" for n in range(chapters))
    (folder / "hack.yaml").write_text(f"name: Long\nzine: {{seed: s, chapters: [contents, {names}]}}")
    return folder


def _from_save_to_pages(folder: Path) -> float:
    """Asks what the page asks, until the changed spread's pictures have arrived. Each save adds a paragraph."""
    with subprocess.Popen(breathless("preview --no-open -q --port 0"), cwd=folder, stdout=subprocess.PIPE) as server:
        assert server.stdout
        address, times = server.stdout.readline().decode().partition("/zine")[0], []
        fetch = build_opener(ProxyHandler({})).open
        [token] = re.findall(r'name="token" content="(.*?)"', fetch(address).read().decode())

        def post(route: str, **message: object) -> Any:
            return json.load(fetch(Request(address + route, json.dumps(message).encode(), {"X-Studio-Token": token})))

        watched = None
        for n in range(SAVES + 1):
            start = time.perf_counter()
            if watched:
                with (folder / "zine" / "part0.md").open("a") as file:
                    file.write(f"\n\nAn afterthought, number {n}.")
                time.sleep(_SECONDS_BETWEEN_CHECKS)  # the longest that the page can wait before it looks
                assert post("/api/changed", watched=watched)
            watched = post("/api/zine/look", view={})["watched"]
            mark = post("/api/zine/build", view={})["parts"]["pages"]["mark"]
            for index in (3, 4):
                fetch(f"{address}/pages/{mark}/{index}/693.jpg").read()
            times.append(time.perf_counter() - start)
        server.send_signal(signal.SIGINT)
    return statistics.median(times[1:])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        short, long = (_write_zine(Path(scratch, str(chapters)), chapters) for chapters in (8, 94))
        costs = side_by_side({f"{each}": breathless(f"zine --hack {each} -o {each}.pdf") for each in (short, long)}, 3)
        named = {f"`zine`, {len(pypdfium2.PdfDocument(f'{name}.pdf'))} pages": cost for name, cost in costs.items()}
        show(named | {"From a save to new pages": Cost(_from_save_to_pages(short), 0)}, next(iter(named)))
