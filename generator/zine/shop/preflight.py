"""What a print shop would measure, read from the finished PDF."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as raw
from pikepdf import Name

from generator.errors import Report
from generator.press.pdfs import opened
from generator.zine.colour import contents
from generator.zine.colour.inks import most_ink
from generator.zine.colour.recolouring import colours_set_by, space_of
from generator.zine.imposition import PAGES_A_SHEET
from generator.zine.shop.shops import INCH

WANTED_DPI = 300
SAFE_MARGIN = INCH / 4
MARGIN_TOLERANCE = 0.5  # points
_QUOTED_LETTERS = 30
Edges = tuple[float, float, float, float]  # left, bottom, right and top, in points


class Picture(NamedTuple):
    """A picture as it is printed. `pixels` and `inches` are its width."""

    page: int
    pixels: int
    inches: float
    dpi: int

    @property
    def coarseness(self) -> str:
        return f"a picture prints at {self.dpi} dpi, where {WANTED_DPI} is wanted"

    @property
    def fix(self) -> str:
        return f"use one {math.ceil(self.inches * WANTED_DPI):,} pixels wide, not {self.pixels:,}, or print it smaller"


class Words(NamedTuple):
    """A run of text, and its place on a page."""

    edges: Edges
    text: str


class Page(NamedTuple):
    """The findings for one page."""

    number: int
    paper: Edges
    trim: Edges
    words: list[Words]
    pictures: list[Picture]
    is_blank: bool
    colour_spaces: set[str]
    ink: float  # the most anywhere, in per cent
    is_flat: bool  # it has no transparency
    has_links: bool

    @property
    def bleeds(self) -> Edges:
        """How far the paper goes beyond the trim, at each edge."""
        return clearances(self.trim, self.paper)

    @property
    def margin(self) -> float:
        """From the trim to the nearest text; infinite on a page with none."""
        return min((min(clearances(each.edges, self.trim)) for each in self.words), default=math.inf)


class Preflight(NamedTuple):
    """The findings for one PDF."""

    pages: list[Page]
    fonts: dict[str, bool]  # whether each is embedded
    pictures: list[Picture]
    bleed: float  # points

    @property
    def colour_spaces(self) -> list[str]:
        return sorted(set().union(*(page.colour_spaces for page in self.pages)))

    @property
    def trim(self) -> tuple[float, float]:
        """A page's width and height once it is cut, in inches."""
        left, bottom, right, top = self.pages[0].trim
        return (right - left) / INCH, (top - bottom) / INCH

    @property
    def tightest_page(self) -> Page:
        """The one whose text is nearest the trim."""
        return min(self.pages, key=lambda page: page.margin)

    def as_json(self) -> dict[str, object]:
        """Lengths are in inches."""
        return {
            "pages": len(self.pages),
            "trim": self.trim,
            "bleed": self.bleed / INCH,
            "fonts": self.fonts,
            "pictures": [each._asdict() for each in self.pictures],
            "margin": self.tightest_page.margin / INCH,
            "margin_page": self.tightest_page.number,
            "colour_spaces": self.colour_spaces,
            "ink": round(max(page.ink for page in self.pages)),
        }

    def lines(self) -> list[str]:
        """The findings in words, to send to the shop."""
        width, height = self.trim
        count = len(self.pages)
        missing_fonts = [name for name, is_embedded in self.fonts.items() if not is_embedded]
        embedding = f"not embedded: {', '.join(missing_fonts)}" if missing_fonts else "all embedded"
        coarsest = min(self.pictures, key=lambda picture: picture.dpi, default=None)
        resolution = f", the lowest at {coarsest.dpi} dpi on page {coarsest.page}" if coarsest else ""
        tightest, wettest = self.tightest_page, max(self.pages, key=lambda page: page.ink)
        lines = [
            f"Pages: {count}" if count % PAGES_A_SHEET else f"Pages: {count}, which is a multiple of {PAGES_A_SHEET}",
            f"Trim: {width:.2f} × {height:.2f} in, with {self.bleed / INCH:.3f} in of bleed",
            f"Fonts: {len(self.fonts)}, {embedding}",
            f"Pictures: {len(self.pictures)}{resolution}",
            f"Colour spaces found: {', '.join(self.colour_spaces)}",
        ]
        if tightest.words:
            inches = tightest.margin / INCH
            lines.append(
                f"Safe margin: the text nearest the trim is {inches:.2f} in inside it, on page {tightest.number}"
            )
        if wettest.ink:
            lines.append(f"Ink: at most {wettest.ink:.0f}%, on page {wettest.number}")
        return lines


def warn_of_coarse_pictures(pictures: list[Picture], report: Report) -> None:
    for picture in pictures:
        if picture.dpi < WANTED_DPI:
            report.warn(f"page {picture.page}: {picture.coarseness}", picture.fix)


def clearances(inner: Edges, outer: Edges) -> Edges:
    """How far one rectangle is inside another, at each edge."""
    return inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]


def preflight(data: bytes) -> Preflight:
    with pypdfium2.PdfDocument(data) as document, opened(data) as pdf:
        pages = []
        for index, objects in enumerate(pdf.Root.Pages.Kids):
            drawn = document[index]
            pages.append(_measure_page(index + 1, drawn, objects))
            drawn.close()
        _, bleed_bottom, *_ = document[0].get_bleedbox()
        _, trim_bottom, *_ = pages[0].trim
        pictures = [picture for page in pages for picture in page.pictures]
        return Preflight(pages, _fonts_in(pdf), pictures, bleed=trim_bottom - bleed_bottom)


def pictures_in(data: bytes, first_number: int = 1) -> list[Picture]:
    with pypdfium2.PdfDocument(data) as document:
        return [picture for number, page in enumerate(document, first_number) for picture in _pictures_on(page, number)]


def _measure_page(number: int, drawn: pypdfium2.PdfPage, objects: pikepdf.Object) -> Page:
    parts = list(contents.parts_of(objects))
    spaces, ink = set(), 0.0
    for part in parts:
        for space, amount in _colours_of(part):
            spaces.add(space.removeprefix("/"))
            ink = max(ink, amount)
    return Page(
        number=number,
        paper=drawn.get_mediabox(),
        trim=drawn.get_trimbox(),
        words=list(_words_on(drawn)),
        pictures=list(_pictures_on(drawn, number)),
        is_blank=all(each.type == raw.FPDF_PAGEOBJ_FORM for each in drawn.get_objects()),
        colour_spaces=spaces,
        ink=ink,
        is_flat=not any(contents.is_see_through(part) or Name.Group in part for part in parts),
        has_links=bool(objects.get(Name.Annots, ())),
    )


def _colours_of(part: pikepdf.Object) -> Iterator[tuple[str, float]]:
    """The space of each colour in a drawing, a gradient or a picture, with the ink that it takes if it is CMYK."""
    if contents.is_picture(part):
        is_inked = part.ColorSpace == Name.DeviceCMYK
        yield str(part.ColorSpace), most_ink(contents.pixels_of(part)) if is_inked else 0
        return
    colours = []
    if contents.is_gradient(part):
        colours = [tuple(map(float, ramp[end])) for ramp in contents.ramps_of(part) for end in ("/C0", "/C1")]
    elif contents.is_drawing(part):
        colours = [colour for _, colour in colours_set_by(contents.commands_of(part)) if colour]
        for _, definition in part.Resources.get(Name.ColorSpace, pikepdf.Dictionary()).items():
            yield str(definition[0]), 0
    for colour in set(colours):
        space = space_of(colour)
        yield space, 100 * sum(colour) if space == "/DeviceCMYK" else 0


def _pictures_on(page: pypdfium2.PdfPage, page_number: int) -> Iterator[Picture]:
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        # A picture is one point square until it is scaled, by its own matrix and that of each form it is inside.
        matrix = image.get_matrix()
        form = image.container
        while form:
            matrix = matrix.multiply(form.get_matrix())
            form = form.container
        inches = math.hypot(matrix.a, matrix.b) / INCH
        if inches:
            pixels, _ = image.get_px_size()
            yield Picture(page_number, pixels, inches, dpi=round(pixels / inches))


def _words_on(page: pypdfium2.PdfPage) -> Iterator[Words]:
    text = page.get_textpage()
    for index in range(text.count_rects()):
        edges = text.get_rect(index)
        yield Words(edges, " ".join(text.get_text_bounded(*edges).split())[:_QUOTED_LETTERS])


def _fonts_in(pdf: pikepdf.Pdf) -> dict[str, bool]:
    """Each font's name, and whether it is embedded."""
    fonts = {}
    for descriptor in pdf.objects:
        if isinstance(descriptor, pikepdf.Dictionary) and descriptor.get(Name.Type) == Name.FontDescriptor:
            name = str(descriptor.FontName).split("+")[-1]  # a subset is named like "/ABCDEF+Anton"
            fonts[name] = any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))
    return fonts
