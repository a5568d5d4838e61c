"""Remakes docs/pictures/studio.png, a picture of the real studio. It needs Chromium."""

import io
import tempfile
from pathlib import Path

from PIL import Image

import generator
from benchmarks.browser import open_thing, settle, studio_in_a_browser

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "studio.png"
_TO_ITS_TOP = "page => page.closest('.viewer').scrollBy(0, page.getBoundingClientRect().top - 120)"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        game = generator.roll(generator.load_hack(), seed="a1", fixed={"plot": "last-bus"})
        game.save(Path(scratch, "game.yaml"))
        with studio_in_a_browser(Path(scratch)) as (address, _, page):
            page.goto(f"{address}game?file=game.yaml")
            settle(page)
            open_thing(page, "mission.scenes.1.title")
            page.locator("textarea").fill("Tickets, Please")
            place = open_thing(page, "mission.scenes.1.arrival")
            page.locator(place).evaluate(_TO_ITS_TOP)
            settle(page)
            picture = Image.open(io.BytesIO(page.screenshot()))
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
