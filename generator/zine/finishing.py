"""Takes a book's pages, which are laid out with bleed, to what a screen, a home printer or a shop needs.

Bleed is the strip of artwork beyond the line where a page is trimmed. Lengths are in points, and y runs up the page.

The PDF operators used here are `q` and `Q` (save and restore the drawing state), `cm` (move or turn what follows),
`re W n` (clip to a rectangle), `m`, `l` and `S` (draw lines), `G` and `w` (their grey and width), and `Do` (draw a
stored form).
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.pdfs import set_pages, streams_of
from generator.zine.imposition import Place, Side

BLEED = 9  # an eighth of an inch
_ROOM_FOR_MARKS = 18  # beyond the bleed
_MARK_GAP = 3  # between the bleed and a crop mark
_PATTERN_IN_USE = re.compile(rb"(/[^\s/]+)\s+(?:scn|SCN)\b")
Size = tuple[float, float]  # width and height


class Panel(NamedTuple):
    """A page on a wider sheet: where its trimmed left edge goes, and how much of the sheet's width it may cover."""

    page: pikepdf.Object
    left: float
    shown_from: float
    shown_to: float


def wrap(pdf: pikepdf.Pdf, page: pikepdf.Object, before: str, after: str) -> None:
    """Adds PDF commands before and after all that a page draws."""
    streams = streams_of(page)
    opening = pdf.make_stream(f"{before}\n".encode())
    closing = pdf.make_stream(f"\n{after}".encode())
    page.Contents = Array([opening, *streams, closing])


def move(pdf: pikepdf.Pdf, page: pikepdf.Object, x: float, y: float = 0) -> None:
    """Moves all that is on a page, links included."""
    wrap(pdf, page, f"q 1 0 0 1 {x:.2f} {y:.2f} cm", "Q")
    _move_patterns(pdf, page, x, y)
    for link in page.get(Name.Annots, ()):
        left, bottom, right, top = map(float, link.Rect)
        link.Rect = [left + x, bottom + y, right + x, top + y]


def _move_patterns(pdf: pikepdf.Pdf, page: pikepdf.Object, x: float, y: float) -> None:
    """A gradient or a tiled background is fixed to the paper, so the page is given moved copies of those it uses."""
    patterns = page.Resources.get(Name.Pattern, Dictionary())
    if not patterns.keys():
        return
    moved = Dictionary()
    drawing = b"\n".join(stream.read_bytes() for stream in streams_of(page))
    for name in sorted({name.decode() for name in _PATTERN_IN_USE.findall(drawing)}):
        settings = {key: value for key, value in patterns[name].items() if key not in ("/Filter", "/Length")}
        moved[name] = pdf.make_stream(patterns[name].read_bytes(), Dictionary(settings))
        moved[name].Matrix = (pikepdf.Matrix(patterns[name].Matrix) @ pikepdf.Matrix().translated(x, y)).as_array()
    page.Resources = Dictionary(dict(page.Resources.items()) | {"/Pattern": moved})


def trim(pdf: pikepdf.Pdf, size: Size) -> None:
    """Cuts the bleed off every page, for reading on screen."""
    for page in pdf.Root.Pages.Kids:
        _set_page_boxes(page, size)


def give_bleed(pdf: pikepdf.Pdf, size: Size, has_marks: bool) -> None:
    """Enlarges every page to show its bleed, and crop marks if they are wanted. `size` is the trimmed page's.

    WeasyPrint leaves the bleed at negative coordinates. Here the page is moved so that its outer corner is at zero.
    """
    width, height = size
    room_for_marks = _ROOM_FOR_MARKS if has_marks else 0
    trim_offset = room_for_marks + BLEED
    clip_to_bleed = f"{room_for_marks} {room_for_marks} {width + 2 * BLEED:.2f} {height + 2 * BLEED:.2f} re W n"
    marks = _crop_marks(size) if has_marks else ""
    for page in pdf.Root.Pages.Kids:
        move(pdf, page, trim_offset, trim_offset)
        wrap(pdf, page, f"q {clip_to_bleed}", f"Q {marks}")
        _set_page_boxes(page, size, BLEED, room_for_marks)


def cut_bleed_at_spine(pdf: pikepdf.Pdf) -> None:
    """Narrows pages that have been through `give_bleed`. The first is a right-hand page."""
    for number, page in enumerate(pdf.Root.Pages.Kids, 1):
        if number % 2 == 1:
            move(pdf, page, -BLEED)
            left, bottom, right, top = map(float, page.TrimBox)
            page.TrimBox = [left - BLEED, bottom, right - BLEED, top]
        _, _, width, height = map(float, page.MediaBox)
        page.MediaBox = [0, 0, width - BLEED, height]
        page.BleedBox = [0, 0, width - BLEED, height]


def _crop_marks(size: Size) -> str:
    """The commands for eight short lines outside the bleed, each in line with an edge of the trimmed page."""
    width, height = size
    left = bottom = _ROOM_FOR_MARKS + BLEED
    right, top = left + width, bottom + height
    length = _ROOM_FOR_MARKS - _MARK_GAP
    upright = [_line(x, y, x, y + length) for x in (left, right) for y in (0, top + BLEED + _MARK_GAP)]
    level = [_line(x, y, x + length, y) for y in (bottom, top) for x in (0, right + BLEED + _MARK_GAP)]
    return f"q 0 G 0.3 w {' '.join(upright + level)} S Q"


def _line(from_x: float, from_y: float, to_x: float, to_y: float) -> str:
    return f"{from_x:.2f} {from_y:.2f} m {to_x:.2f} {to_y:.2f} l"


def _set_page_boxes(page: pikepdf.Object, size: Size, bleed: float = 0, room_for_marks: float = 0) -> None:
    """Records where the paper ends, where the bleed ends, and where the page is to be cut."""
    width, height = size
    trim_offset = bleed + room_for_marks
    paper_width, paper_height = width + 2 * trim_offset, height + 2 * trim_offset
    for box, inset in (("/MediaBox", 0), ("/BleedBox", room_for_marks), ("/TrimBox", trim_offset)):
        page[box] = [inset, inset, paper_width - inset, paper_height - inset]


def impose(pdf: pikepdf.Pdf, sides: Sequence[Side], size: Size, bleed: float = 0) -> Size:
    """Replaces the pages, which are of `size`, with the sides of sheets that hold several. Returns a sheet's size.

    Only a sheet's outer edges keep `bleed`.
    """
    pages = list(pdf.Root.Pages.Kids)
    width, height = size
    columns = 1 + max(place.column for side in sides for place in side)
    rows = 1 + max(place.row for side in sides for place in side)
    sheet_size = (columns * width, rows * height)
    sheets = []
    for side in sides:
        forms = {}
        commands = ""
        for place in side:
            name = f"/Page{place.page}"
            forms[name] = _page_as_form(pdf, pages[place.page], size)
            commands += f"q {_placement(place, size, rows, bleed)} {name} Do Q\n"
        sheets.append(_sheet(pdf, forms, commands, sheet_size))
    set_pages(pdf, sheets)
    _drop_navigation(pdf)
    # Shrinking a sheet to fit the printer's margins would move its folds.
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    return sheet_size


def set_side_by_side(pdf: pikepdf.Pdf, sides: Sequence[Sequence[Panel]], size: Size) -> None:
    """Replaces the pages, which are of `size`, with sheets that hold them in a row. `give_bleed` must follow."""
    _, height = size
    sheets = []
    for side in sides:
        forms = {f"/Panel{index}": _page_as_form(pdf, panel.page, size) for index, panel in enumerate(side)}
        commands = ""
        for name, panel in zip(forms, side, strict=True):
            clip = (
                f"{panel.shown_from:.2f} {-BLEED} {panel.shown_to - panel.shown_from:.2f} {height + 2 * BLEED} re W n"
            )
            commands += f"q {clip} 1 0 0 1 {panel.left:.2f} 0 cm {name} Do Q\n"
        sheets.append(_sheet(pdf, forms, commands, size))
    set_pages(pdf, sheets)


def _sheet(pdf: pikepdf.Pdf, forms: dict[str, pikepdf.Stream], commands: str, size: Size) -> pikepdf.Page:
    resources = Dictionary(XObject=Dictionary(forms))
    sheet = Dictionary(Type=Name.Page, Resources=resources, Contents=pdf.make_stream(commands.encode()))
    _set_page_boxes(sheet, size)
    return pikepdf.Page(pdf.make_indirect(sheet))


def _page_as_form(pdf: pikepdf.Pdf, page: pikepdf.Object, size: Size) -> pikepdf.Stream:
    """A page with its bleed, as a drawing that another page can place."""
    width, height = size
    drawing = b"\n".join(stream.read_bytes() for stream in streams_of(page))
    box = [-BLEED, -BLEED, width + BLEED, height + BLEED]
    return pdf.make_stream(drawing, Type=Name.XObject, Subtype=Name.Form, BBox=box, Resources=page.Resources)


def _placement(place: Place, size: Size, rows: int, bleed: float) -> str:
    """The commands that clip to a page's place on its sheet, and move the page there."""
    width, height = size
    left = place.column * width
    bottom = (rows - 1 - place.row) * height
    clip_left = left - bleed if place.column == 0 else left
    clip = f"{clip_left:.2f} {bottom - bleed:.2f} {width + bleed:.2f} {height + 2 * bleed:.2f} re W n"
    if place.is_turned:
        return f"{clip} -1 0 0 -1 {left + width + place.shift:.2f} {bottom + height:.2f} cm"
    return f"{clip} 1 0 0 1 {left + place.shift:.2f} {bottom:.2f} cm"


def keep_pages(pdf: pikepdf.Pdf, indexes: Sequence[int]) -> None:
    """Drops all the other pages, and the links and bookmarks, which paper has no use for."""
    pages = [pikepdf.Page(pdf.Root.Pages.Kids[index]) for index in indexes]
    for page in pages:
        if Name.Annots in page.obj:
            del page.obj.Annots
    set_pages(pdf, pages)
    _drop_navigation(pdf)


def _drop_navigation(pdf: pikepdf.Pdf) -> None:
    """Removes the link targets, the bookmarks and the tags for screen readers, which all name pages."""
    for key in ("/Names", "/Outlines", "/StructTreeRoot", "/MarkInfo"):
        if key in pdf.Root:
            del pdf.Root[key]
