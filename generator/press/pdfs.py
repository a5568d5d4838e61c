"""Opens, joins, marks and saves finished PDFs."""

import io
from collections.abc import Iterable, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.forms import declare_fields


def opened(data: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(data))


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The PDF's bytes, which are the same on every run."""
    file = io.BytesIO()
    pdf.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


def set_pages(pdf: pikepdf.Pdf, pages: Sequence[pikepdf.Page]) -> None:
    """Make these the PDF's pages, copying in any from other PDFs. Appending one at a time takes quadratic time."""
    own_pages = []
    already_placed = set()
    for page in pages:
        own = page.obj if page.obj.is_owned_by(pdf) else pdf.copy_foreign(page.obj)
        if own.objgen in already_placed:  # a page object may appear only once, but a copy can share its contents
            own = pdf.make_indirect(Dictionary(dict(own.items())))
        already_placed.add(own.objgen)
        own.Parent = pdf.Root.Pages
        own_pages.append(own)
    pdf.Root.Pages.Kids = Array(own_pages)
    pdf.Root.Pages.Count = len(own_pages)


def streams_of(page: pikepdf.Object) -> list[pikepdf.Object]:
    """The streams that hold a page's drawing commands. A PDF may give either one or a list."""
    return list(page.Contents) if isinstance(page.Contents, Array) else [page.Contents]


def overlay(pdf: pikepdf.Pdf, marks: Sequence[pikepdf.Page]) -> None:
    """Draw a page of another PDF over each of this one's, as decoration that screen readers skip."""
    drawings: dict[tuple[int, int], pikepdf.Object] = {}  # a mark is stored once, however often it is used
    save_state = pdf.make_stream(b"q\n")
    for page, mark in zip(pdf.Root.Pages.Kids, marks, strict=True):
        if mark.obj.objgen not in drawings:
            drawings[mark.obj.objgen] = _copy_as_drawing(pdf, mark)
        drawing = drawings[mark.obj.objgen]
        object_number, _ = drawing.objgen
        name = f"/Mark{object_number}"
        page.Resources.XObject[name] = drawing
        restore_state_and_draw = pdf.make_stream(f"\nQ /Artifact BMC {name} Do EMC".encode())
        page.Contents = Array([save_state, *streams_of(page), restore_state_and_draw])


def _copy_as_drawing(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Object:
    copy = pdf.copy_foreign(page.obj)
    commands = page.obj.Contents.read_bytes()
    return pdf.make_stream(commands, Subtype=Name.Form, BBox=copy.MediaBox, Resources=copy.Resources)


def share_contents(pdf: pikepdf.Pdf) -> None:
    """Make a PDF smaller by storing equal streams once."""
    first_with_bytes: dict[bytes, pikepdf.Object] = {}
    for page in pdf.Root.Pages.Kids:
        streams = [first_with_bytes.setdefault(stream.read_raw_bytes(), stream) for stream in streams_of(page)]
        page.Contents = Array(streams)


def set_bookmarks(pdf: pikepdf.Pdf, bookmarks: Iterable[tuple[int, str]], nest_old_under: str = "") -> None:
    """Replace the PDF's bookmarks. Each is a page's index, from 0, and a title.

    The old ones are dropped, or are kept as the children of the new one whose title is `nest_old_under`.
    """
    pages = list(pdf.Root.Pages.Kids)
    with pdf.open_outline() as outline:
        items = [pikepdf.OutlineItem(str(title), Array([pages[index], Name.Fit])) for index, title in bookmarks]
        for item in items:
            if item.title == nest_old_under:
                item.children = list(outline.root)
        outline.root[:] = items


def joined(parts: Iterable[bytes], bookmarks: Sequence[str] = ()) -> bytes:
    """One PDF from several, with the first one's title and language. `bookmarks` has a title, or "", for each page."""
    pdfs = [opened(part) for part in parts]
    whole = pdfs[0]
    set_pages(whole, [page for pdf in pdfs for page in pdf.pages])
    set_bookmarks(whole, [(index, title) for index, title in enumerate(bookmarks) if title])
    declare_fields(whole)
    return saved(whole)
