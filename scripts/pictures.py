"""Remakes the pictures in the README and the gallery from real output."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

from generator.bundled import theme_names

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
WIDTH, GAP = 2200, 26
Page = tuple[str, int]  # a command, and a page of what it prints
KIT = "convention --tables 1 --event GrimCon --sides 1 --parts divider,tents,cast,safety"
STORY, SITE = "packet --set plot=last-bus", "packet --set shape=site --set location=hospital"
SCREEN = "screen story/oneshot.yaml"
PLOTS_WITH_PROPS = ("one-bowl-over", "the-morning-card", "condemned-stock", "clean-hands")
ROWS: dict[str, list[Page]] = {
    "oneshot": [(STORY, 0), (STORY, 5), (STORY, -3), ("sheet", 0), (SCREEN, 3)],
    "packet": [(STORY, n) for n in (1, 2, 3, 4, -4)],
    "site": [(SITE, n) for n in (3, 4, 6, 9, -2)],
    "screen": [(SCREEN, n) for n in range(4)],
    "outside": [(SCREEN, n) for n in range(4, 8)],
    "kit": [(KIT, 0), (KIT, 1), (KIT, -2), (KIT, -1), ("cards", 0)],
    "series": [(f"packet --hours 1 --seed {seed}", 0) for seed in ("a2", "a3", "a4", "a5", "a6", "a7")],
    "props": [(f"packet --set plot={plot}", -3) for plot in PLOTS_WITH_PROPS],
    "zine": [("zine --hack below-stairs", n) for n in (0, 2, 3, 16, 18, 19)],
    "covers": [(f"packet --set plot=last-bus --hours 1 --theme {theme}", 0) for theme in theme_names()],
    "sheets": [(f"sheet --theme {theme}", 0) for theme in theme_names()],
}


def run(command: str, folder: str) -> None:
    seed = [] if "--seed" in command else ["--seed", "a1"]
    arguments = [sys.executable, "-m", "generator", *command.split(), *seed, "--quiet"]
    subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL, cwd=folder)


@cache
def printed(command: str) -> pypdfium2.PdfDocument:
    with tempfile.TemporaryDirectory() as folder:
        if command == SCREEN:
            run("oneshot --set plot=last-bus -o story", folder)
        run(f"{command} -o .", folder)
        (path,) = list(Path(folder).glob("by-table/*.pdf")) or Path(folder).glob("*.pdf")
        return pypdfium2.PdfDocument(path.read_bytes())


def on_a_table(row: Sequence[Page]) -> Image.Image:
    pages = [printed(command)[n % len(printed(command))] for command, n in row]
    scale = (WIDTH - GAP * (len(pages) + 1)) / sum(page.get_width() for page in pages)
    # Drawn small at once, fine hatching would come out black.
    pictures = [page.render(scale=2 * scale).to_pil().reduce(2) for page in pages]
    lefts = [GAP + sum(each.width + GAP for each in pictures[:n]) for n in range(len(pictures))]
    table = Image.new("RGB", (WIDTH, max(each.height for each in pictures) + 2 * GAP), "#d9d5cd")
    for left, each in zip(lefts, pictures, strict=True):
        table.paste("#77726a", (left + 2, GAP + 4, left + each.width + 2, GAP + each.height + 4))
    table = table.filter(ImageFilter.GaussianBlur(6))
    for left, each in zip(lefts, pictures, strict=True):
        table.paste(each, (left, GAP))
    return table.quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, row in ROWS.items():
        on_a_table(row).save(PICTURES / f"{name}.png", optimize=True)
