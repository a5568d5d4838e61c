"""Opens, joins and saves finished PDFs."""

import io
from collections.abc import Iterable, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.forms import declare_fields


def opened(data: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(data))


def saved(pdf: pikepdf.Pdf) -> bytes:
    data = io.BytesIO()
    pdf.save(data, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return data.getvalue()


def set_pages(pdf: pikepdf.Pdf, pages: Sequence[pikepdf.Page]) -> None:
    """Makes these the PDF's pages, copying in any from other PDFs. Appending one at a time takes quadratic time."""
    kids, seen = [], set()
    for page in pages:
        kid = page.obj if page.obj.is_owned_by(pdf) else pdf.copy_foreign(page.obj)
        kids.append(pdf.make_indirect(Dictionary(dict(kid.items()))) if kid.objgen in seen else kid)
        seen.add(kid.objgen)
        kids[-1].Parent = pdf.Root.Pages
    pdf.Root.Pages.Kids, pdf.Root.Pages.Count = Array(kids), len(kids)


def streams_of(page: pikepdf.Object) -> list[pikepdf.Object]:
    return list(page.Contents) if isinstance(page.Contents, Array) else [page.Contents]


def overlay(pdf: pikepdf.Pdf, marks: Sequence[pikepdf.Page]) -> None:
    """Draws a page of another PDF over each of this one's."""
    forms: dict[tuple[int, int], pikepdf.Object] = {}
    save = pdf.make_stream(b"q\n")
    for page, mark in zip(pdf.Root.Pages.Kids, marks, strict=True):
        if (key := mark.obj.objgen) not in forms:
            own = pdf.copy_foreign(mark.obj)
            content = mark.obj.Contents.read_bytes()
            forms[key] = pdf.make_stream(content, Subtype=Name.Form, BBox=own.MediaBox, Resources=own.Resources)
        name = f"/Mark{forms[key].objgen[0]}"
        page.Resources.XObject[name] = forms[key]
        page.Contents = Array([save, *streams_of(page), pdf.make_stream(f"\nQ /Artifact BMC {name} Do EMC".encode())])


def share_contents(pdf: pikepdf.Pdf) -> None:
    """Stores once what several overlaid pages draw alike."""
    seen: dict[bytes, pikepdf.Object] = {}
    for page in pdf.Root.Pages.Kids:
        page.Contents = Array([seen.setdefault(stream.read_raw_bytes(), stream) for stream in page.Contents])


def set_bookmarks(pdf: pikepdf.Pdf, bookmarks: Iterable[tuple[int, str]], nest_old_under: str = "") -> None:
    """Each is a page's index and a title."""
    pages = list(pdf.Root.Pages.Kids)
    with pdf.open_outline() as outline:
        items = [pikepdf.OutlineItem(title, Array([pages[index], Name.Fit])) for index, title in bookmarks]
        for item in items:
            item.children = list(outline.root) if item.title == nest_old_under else []
        outline.root[:] = items


def joined(parts: Iterable[bytes], bookmarks: Sequence[str] = ()) -> bytes:
    """One PDF from several, with the first one's title and language, and a bookmark for each page that names one."""
    pdfs = list(map(opened, parts))
    set_pages(pdfs[0], [page for pdf in pdfs for page in pdf.pages])
    set_bookmarks(pdfs[0], [(index, title) for index, title in enumerate(bookmarks) if title])
    declare_fields(pdfs[0])
    return saved(pdfs[0])
