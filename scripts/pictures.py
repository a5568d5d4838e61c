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
KIT = "convention --tables 1 --event GrimCon --sides 1 --parts divider,tents,safety"
STORY, SITE = "packet --set shape=story", "packet --set shape=site --set location=hospital"
ROWS: dict[str, list[Page]] = {
    "oneshot": [(STORY, 0), (STORY, 5), ("sheet", 0), ("screen", 0)],
    "packet": [(STORY, n) for n in (1, 2, 4, -4, -2)],
    "site": [(SITE, n) for n in (3, 4, 6, 9, -2)],
    "screen": [("screen", n) for n in range(4)],
    "kit": [(KIT, 0), (KIT, 1), (KIT, -1), ("cards", 0)],
    "zine": [("zine --hack below-stairs", n) for n in (0, 2, 3, 7, 10, 16)],
    "covers": [(f"packet --hours 1 --theme {theme}", 0) for theme in theme_names()],
    "sheets": [(f"sheet --theme {theme}", 0) for theme in theme_names()],
}


@cache
def printed(command: str) -> pypdfium2.PdfDocument:
    with tempfile.TemporaryDirectory() as folder:
        arguments = [*command.split(), "--seed", "a1", "--quiet", "-o", folder]
        subprocess.run([sys.executable, "-m", "generator", *arguments], check=True, stdout=subprocess.DEVNULL)
        (path,) = list(Path(folder).glob("by-table/*.pdf")) or Path(folder).glob("*.pdf")
        return pypdfium2.PdfDocument(path.read_bytes())


def on_a_table(row: Sequence[Page]) -> Image.Image:
    pages = [printed(command)[n % len(printed(command))] for command, n in row]
    scale = (WIDTH - GAP * (len(pages) + 1)) / sum(page.get_width() for page in pages)
    pictures = [page.render(scale=scale).to_pil() for page in pages]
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
