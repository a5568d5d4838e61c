"""Remakes the README's picture from real output."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "oneshot.png"
PAGES = [("packet", 0), ("packet", 5), ("sheets", 0), ("screen", 0)]
GAP = 26


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "generator", "oneshot", "--seed", "a1", "-o", folder], check=True)
        documents = [(pypdfium2.PdfDocument(Path(folder, f"{name}.pdf").read_bytes()), n) for name, n in PAGES]
    pages = [pdf[n].render(scale=0.85).to_pil() for pdf, n in documents]
    width, height = pages[0].size
    table = Image.new("RGB", ((width + GAP) * len(pages) + GAP, height + 2 * GAP), "#d9d5cd")
    lefts = [GAP + n * (width + GAP) for n in range(len(pages))]
    for left in lefts:
        table.paste("#77726a", (left + 2, GAP + 4, left + width + 2, GAP + height + 4))
    table = table.filter(ImageFilter.GaussianBlur(6))
    for left, page in zip(lefts, pages, strict=True):
        table.paste(page, (left, GAP))
    table.quantize(96).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
