"""Takes a book's pages, which are laid out with bleed, to what a screen, a home printer or a shop needs."""

import io
from collections.abc import Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.pdfs import set_pages, streams_of
from generator.zine.imposition import Side

BLEED = 9  # points, or an eighth of an inch
_MARKS = 18  # beyond the bleed
_RGB = {"rg": "g", "RG": "G"}
Size = tuple[float, float]


def wrap(pdf: pikepdf.Pdf, page: pikepdf.Object, before: str, after: str) -> None:
    streams = streams_of(page)
    page.Contents = Array([pdf.make_stream(f"{before}\n".encode()), *streams, pdf.make_stream(f"\n{after}".encode())])


def move(pdf: pikepdf.Pdf, page: pikepdf.Object, x: float, y: float = 0) -> None:
    """Moves all that is on a page, links included."""
    wrap(pdf, page, f"q 1 0 0 1 {x:.2f} {y:.2f} cm", "Q")
    for link in page.get(Name.Annots, ()):
        link.Rect = [float(n) + by for n, by in zip(link.Rect, (x, y, x, y), strict=True)]


def _set_boxes(page: pikepdf.Object, size: Size, bleed: float, slug: float) -> None:
    edge = bleed + slug
    for name, inset in (("MediaBox", 0), ("BleedBox", slug), ("TrimBox", edge)):
        page[f"/{name}"] = [inset, inset, size[0] + 2 * edge - inset, size[1] + 2 * edge - inset]


def trim(pdf: pikepdf.Pdf, size: Size) -> None:
    for page in pdf.Root.Pages.Kids:
        _set_boxes(page, size, 0, 0)


def give_bleed(pdf: pikepdf.Pdf, size: Size, has_marks: bool) -> None:
    """With the page's corner at zero, where WeasyPrint would leave it below."""
    slug = _MARKS * has_marks
    edge = BLEED + slug
    xs, ys = (edge, edge + size[0]), (edge, edge + size[1])
    lines = [(x, y, x, y + _MARKS - 3) for x in xs for y in (0, ys[1] + BLEED + 3)]
    lines += [(x, y, x + _MARKS - 3, y) for y in ys for x in (0, xs[1] + BLEED + 3)]
    marks = "q 0 G 0.3 w " + " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines) + " S Q"
    for page in pdf.Root.Pages.Kids:
        clip = f"{slug} {slug} {size[0] + 2 * BLEED:.2f} {size[1] + 2 * BLEED:.2f} re W n"
        move(pdf, page, edge, edge)
        wrap(pdf, page, f"q {clip}", f"Q {marks * has_marks}")
        _set_boxes(page, size, BLEED, slug)


def _drop_navigation(pdf: pikepdf.Pdf) -> None:
    for key in ("/Names", "/Outlines", "/StructTreeRoot", "/MarkInfo"):
        if key in pdf.Root:
            del pdf.Root[key]


def impose(pdf: pikepdf.Pdf, sides: Sequence[Side], size: Size, bleed: float = 0) -> Size:
    """Replaces the pages with sheets of them, and gives a sheet's size. Only a sheet's outer edges keep `bleed`."""
    pages, (width, height), sheets = list(pdf.Root.Pages.Kids), size, []
    columns, rows = (1 + max(place[n] for side in sides for place in side) for n in (1, 2))
    for side in sides:
        content, forms = "", {}
        for place in side:
            page, left, bottom = pages[place.page], place.column * width, (rows - 1 - place.row) * height
            streams = streams_of(page)
            drawing, box = (
                b"\n".join(each.read_bytes() for each in streams),
                [-BLEED, -BLEED, width + BLEED, height + BLEED],
            )
            forms[f"/Page{place.page}"] = pdf.make_stream(
                drawing, Subtype=Name.Form, BBox=box, Resources=page.Resources
            )
            clip = (left - bleed * (not place.column), bottom - bleed, width + bleed, height + 2 * bleed)
            matrix = (
                (-1, -1, left + width + place.shift, bottom + height)
                if place.is_turned
                else (1, 1, left + place.shift, bottom)
            )
            content += "q {:.2f} {:.2f} {:.2f} {:.2f} re W n {} 0 0 {} {:.2f} {:.2f} cm ".format(*clip, *matrix)
            content += f"/Page{place.page} Do Q\n"
        sheet = Dictionary(
            Type=Name.Page, Resources=Dictionary(XObject=Dictionary(forms)), Contents=pdf.make_stream(content.encode())
        )
        _set_boxes(sheet, (columns * width, rows * height), 0, 0)
        sheets.append(pikepdf.Page(pdf.make_indirect(sheet)))
    set_pages(pdf, sheets)
    _drop_navigation(pdf)
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    return columns * width, rows * height


def keep_pages(pdf: pikepdf.Pdf, chosen: slice) -> None:
    pages = [pikepdf.Page(page) for page in list(pdf.Root.Pages.Kids)[chosen]]
    for page in (each for each in pages if Name.Annots in each.obj):
        del page.obj.Annots
    set_pages(pdf, pages)
    _drop_navigation(pdf)


def _grey_drawing(stream: pikepdf.Object) -> None:
    """pydyf writes a command a line."""
    lines = stream.read_bytes().split(b"\n")
    for n, line in enumerate(lines):
        if line[-3:] in (b" rg", b" RG") and len(words := line.split()) == 4:
            red, green, blue = map(float, words[:3])
            lines[n] = f"{0.299 * red + 0.587 * green + 0.114 * blue:.3f} {_RGB[words[3].decode()]}".encode()
    stream.write(b"\n".join(lines))


def _grey_picture(stream: pikepdf.Stream) -> None:
    mask = stream.get(Name.SMask)
    if mask is not None:
        del stream.SMask
    picture = pikepdf.PdfImage(stream).as_pil_image().convert("L")
    if stream.get(Name.Filter) == Name.DCTDecode:
        picture.save(data := io.BytesIO(), "JPEG", quality=92)
        stream.write(data.getvalue(), filter=Name.DCTDecode)
    else:
        stream.write(picture.tobytes())
    stream.ColorSpace, stream.BitsPerComponent = Name.DeviceGray, 8
    for key in (each for each in (Name.Decode, Name.DecodeParms) if each in stream):
        del stream[key]
    if mask is not None:
        stream.SMask = mask


def make_grey(pdf: pikepdf.Pdf) -> None:
    drawings = [stream for page in pdf.Root.Pages.Kids for stream in streams_of(page)]
    for stream in (each for each in pdf.objects if isinstance(each, pikepdf.Stream)):
        if stream.get(Name.Subtype) == Name.Image and stream.get(Name.ColorSpace) != Name.DeviceGray:
            _grey_picture(stream)
        elif stream.get(Name.Subtype) == Name.Form or Name.PatternType in stream:
            drawings.append(stream)
    for drawing in {each.objgen: each for each in drawings}.values():
        _grey_drawing(drawing)
