"""What a print shop would check, read from the finished PDF."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as raw
from pikepdf import Name

from generator.errors import Report
from generator.press.pdfs import opened, streams_of

WANTED_DPI = 300
SAFE_MARGIN = 18  # points, or a quarter of an inch
_SPACES = {b"g": "DeviceGray", b"rg": "DeviceRGB", b"k": "DeviceCMYK"}
_COLOUR = re.compile(rb"(?<=[\d.] )(rg|RG|g|G|k|K)(?=\s|$)")


class Picture(NamedTuple):
    page: int
    pixels: int
    inches: float
    dpi: int


class Preflight(NamedTuple):
    pages: int
    trim: tuple[float, float]  # inches
    bleed: float
    fonts: dict[str, bool]  # whether each is embedded
    pictures: list[Picture]
    margin: float  # from the trim to the nearest text, in inches
    margin_page: int
    colour_spaces: list[str]

    def lines(self) -> list[str]:
        missing = [name for name, is_embedded in self.fonts.items() if not is_embedded]
        worst = min(self.pictures, key=lambda each: each.dpi, default=None)
        return [
            f"Pages: {self.pages}, which is {'not ' * bool(self.pages % 4)}a multiple of 4",
            f"Trim: {self.trim[0]:.2f} × {self.trim[1]:.2f} in, with {self.bleed:.3f} in of bleed",
            f"Fonts: {len(self.fonts)}, " + (f"not embedded: {', '.join(missing)}" if missing else "all embedded"),
            f"Pictures: {len(self.pictures)}"
            + (f", the lowest at {worst.dpi} dpi on page {worst.page}" if worst else ""),
            f"Safe margin: the text nearest the trim is {self.margin:.2f} in inside it, on page {self.margin_page}",
            f"Colour spaces found: {', '.join(self.colour_spaces)}. It is not converted to CMYK, and is not PDF/X",
        ]

    def warn(self, report: Report) -> None:
        for each in (picture for picture in self.pictures if picture.dpi < WANTED_DPI):
            cause = f"page {each.page}: a picture prints at {each.dpi} dpi, where {WANTED_DPI} is wanted"
            report.warn(cause, f"use one {math.ceil(each.inches * WANTED_DPI):,} pixels wide, not {each.pixels:,}")
        if self.margin * 72 < SAFE_MARGIN - 0.5:
            report.warn(f"page {self.margin_page}: text is {self.margin:.2f} in from the trim, where 0.25 is wanted")


def _pictures(page: Any, number: int) -> Iterator[Picture]:
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, holder = image.get_matrix(), image.container
        while holder:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        if inches := math.hypot(matrix.a, matrix.b) / 72:
            yield Picture(number, image.get_px_size()[0], inches, round(image.get_px_size()[0] / inches))


def _margin(page: Any) -> float:
    left, bottom, right, top = page.get_trimbox()
    text = page.get_textpage()
    boxes = (text.get_rect(n) for n in range(text.count_rects()))
    return float(min((min(x1 - left, y1 - bottom, right - x2, top - y2) for x1, y1, x2, y2 in boxes), default=math.inf))


def _fonts_and_colours(data: bytes) -> tuple[dict[str, bool], set[str]]:
    fonts, spaces = {}, set()
    with opened(data) as pdf:
        contents = [stream for page in pdf.pages for stream in streams_of(page.obj)]
        for each in (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)):
            if each.get(Name.Type) == Name.FontDescriptor:
                fonts[str(each.FontName).split("+")[-1]] = any(key.startswith("/FontFile") for key in each.keys())  # noqa: SIM118
            elif Name.ColorSpace in each and not isinstance(space := each.ColorSpace, pikepdf.Dictionary):
                spaces.add(str(space[0] if isinstance(space, pikepdf.Array) else space)[1:])
            elif each.get(Name.Subtype) == Name.Form:
                contents.append(each)
        spaces |= {_SPACES[op.lower()] for stream in contents for op in set(_COLOUR.findall(stream.read_bytes()))}
    return fonts, spaces


def preflight(data: bytes) -> Preflight:
    pictures, margins = list[Picture](), []
    with pypdfium2.PdfDocument(data) as pdf:
        (left, bottom, right, top), bleed = pdf[0].get_trimbox(), pdf[0].get_bleedbox()
        for number, page in enumerate(pdf, 1):
            pictures += _pictures(page, number)
            margins.append((_margin(page) / 72, number))
            page.close()
    fonts, spaces = _fonts_and_colours(data)
    size = ((right - left) / 72, (top - bottom) / 72)
    return Preflight(len(margins), size, (left - bleed[0]) / 72, fonts, pictures, *min(margins), sorted(spaces))
