"""What a print shop would check, read from the finished PDF."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as raw
from pikepdf import Name

from generator.errors import Report
from generator.press.pdfs import opened, streams_of
from generator.zine.imposition import PAGES_A_SHEET

WANTED_DPI = 300
SAFE_MARGIN = 18  # points, or a quarter of an inch
_MARGIN_TOLERANCE = 0.5  # points
_POINTS_AN_INCH = 72
# An operator that sets a colour, after its numbers: the "rg" of "1 0 0 rg". Capitals set a stroke's, not a fill's.
_COLOUR_OPERATOR = re.compile(rb"(?<=[\d.] )(rg|RG|g|G|k|K)(?=\s|$)")
_SPACE_OF_OPERATOR = {b"g": "DeviceGray", b"rg": "DeviceRGB", b"k": "DeviceCMYK"}


class Picture(NamedTuple):
    """A picture as it is printed. `pixels` and `inches` are its width."""

    page: int
    pixels: int
    inches: float
    dpi: int


class Preflight(NamedTuple):
    """The findings for one PDF. Lengths are in inches, and pages count from 1."""

    pages: int
    trim: tuple[float, float]  # a page's width and height once it is cut
    bleed: float
    fonts: dict[str, bool]  # whether each is embedded
    pictures: list[Picture]
    margin: float  # from the trim to the nearest text
    margin_page: int  # the page which that text is on
    colour_spaces: list[str]

    def lines(self) -> list[str]:
        """The findings in words, to send to the shop."""
        width, height = self.trim
        verb = "is not" if self.pages % PAGES_A_SHEET else "is"
        missing_fonts = [name for name, is_embedded in self.fonts.items() if not is_embedded]
        embedding = f"not embedded: {', '.join(missing_fonts)}" if missing_fonts else "all embedded"
        coarsest = min(self.pictures, key=lambda picture: picture.dpi, default=None)
        resolution = f", the lowest at {coarsest.dpi} dpi on page {coarsest.page}" if coarsest else ""
        return [
            f"Pages: {self.pages}, which {verb} a multiple of {PAGES_A_SHEET}",
            f"Trim: {width:.2f} × {height:.2f} in, with {self.bleed:.3f} in of bleed",
            f"Fonts: {len(self.fonts)}, {embedding}",
            f"Pictures: {len(self.pictures)}{resolution}",
            f"Safe margin: the text nearest the trim is {self.margin:.2f} in inside it, on page {self.margin_page}",
            f"Colour spaces found: {', '.join(self.colour_spaces)}. It is not converted to CMYK, and is not PDF/X",
        ]

    def warn(self, report: Report) -> None:
        """Warns of pictures that will print coarsely, and of text that the trimming may cut."""
        for picture in self.pictures:
            if picture.dpi < WANTED_DPI:
                cause = f"page {picture.page}: a picture prints at {picture.dpi} dpi, where {WANTED_DPI} is wanted"
                wanted_pixels = math.ceil(picture.inches * WANTED_DPI)
                report.warn(cause, f"use one {wanted_pixels:,} pixels wide, not {picture.pixels:,}")
        if self.margin * _POINTS_AN_INCH < SAFE_MARGIN - _MARGIN_TOLERANCE:
            wanted = SAFE_MARGIN / _POINTS_AN_INCH
            cause = f"page {self.margin_page}: text is {self.margin:.2f} in from the trim, where {wanted} is wanted"
            report.warn(cause)


def preflight(data: bytes) -> Preflight:
    """Measures a PDF. Its trim and bleed are taken from its first page."""
    pictures: list[Picture] = []
    margins = []
    with pypdfium2.PdfDocument(data) as document:
        left, bottom, right, top = document[0].get_trimbox()
        bleed_left, *_ = document[0].get_bleedbox()
        for number, page in enumerate(document, 1):
            pictures += _pictures_on(page, number)
            margins.append(_text_margin(page))
            page.close()
    with opened(data) as pdf:
        fonts = _fonts_in(pdf)
        colour_spaces = _colour_spaces_in(pdf)
    least_margin = min(margins)
    return Preflight(
        pages=len(margins),
        trim=((right - left) / _POINTS_AN_INCH, (top - bottom) / _POINTS_AN_INCH),
        bleed=(left - bleed_left) / _POINTS_AN_INCH,
        fonts=fonts,
        pictures=pictures,
        margin=least_margin,
        margin_page=margins.index(least_margin) + 1,
        colour_spaces=sorted(colour_spaces),
    )


def _pictures_on(page: pypdfium2.PdfPage, page_number: int) -> Iterator[Picture]:
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        # A picture is one point square until it is scaled, by its own matrix and that of each form it is inside.
        matrix = image.get_matrix()
        form = image.container
        while form:
            matrix = matrix.multiply(form.get_matrix())
            form = form.container
        inches = math.hypot(matrix.a, matrix.b) / _POINTS_AN_INCH
        if inches:
            pixels, _ = image.get_px_size()
            yield Picture(page_number, pixels, inches, dpi=round(pixels / inches))


def _text_margin(page: pypdfium2.PdfPage) -> float:
    """Inches from the trim to the nearest text; infinite on a page with none."""
    trim_left, trim_bottom, trim_right, trim_top = page.get_trimbox()
    text = page.get_textpage()
    least = math.inf
    for index in range(text.count_rects()):
        left, bottom, right, top = text.get_rect(index)
        least = min(least, left - trim_left, bottom - trim_bottom, trim_right - right, trim_top - top)
    return least / _POINTS_AN_INCH


def _objects_with_keys(pdf: pikepdf.Pdf) -> list[pikepdf.Object]:
    return [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]


def _fonts_in(pdf: pikepdf.Pdf) -> dict[str, bool]:
    """Each font's name, and whether it is embedded."""
    fonts = {}
    for descriptor in _objects_with_keys(pdf):
        if descriptor.get(Name.Type) == Name.FontDescriptor:
            name = str(descriptor.FontName).split("+")[-1]  # a subset is named like "/ABCDEF+Anton"
            fonts[name] = any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))
    return fonts


def _colour_spaces_in(pdf: pikepdf.Pdf) -> set[str]:
    """The colour spaces that pictures and gradients name, and those in which anything is drawn."""
    spaces = set()
    drawings = [stream for page in pdf.pages for stream in streams_of(page.obj)]
    for each in _objects_with_keys(pdf):
        space = each.get(Name.ColorSpace)
        # A dictionary here only lists the spaces that a page may use.
        if space is not None and not isinstance(space, pikepdf.Dictionary):
            name = space[0] if isinstance(space, pikepdf.Array) else space
            spaces.add(str(name).removeprefix("/"))
        elif each.get(Name.Subtype) == Name.Form:
            drawings.append(each)
    for drawing in drawings:
        operators = set(_COLOUR_OPERATOR.findall(drawing.read_bytes()))
        spaces |= {_SPACE_OF_OPERATOR[operator.lower()] for operator in operators}
    return spaces
