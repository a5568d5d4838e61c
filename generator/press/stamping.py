"""Variable-data printing: pages that are laid out once and stamped under many others."""

import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pikepdf


class Stamp(NamedTuple):
    page: int  # its index in the PDF
    x: float = 0  # points right of where it was laid out
    y: float = 0  # and down


class Print(NamedTuple):
    page: int
    stamps: Sequence[Stamp] = ()
    bookmark: str = ""


def _saved(pdf: pikepdf.Pdf) -> bytes:
    data = io.BytesIO()
    pdf.save(data, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return data.getvalue()


def stamped(data: bytes, prints: Sequence[Print]) -> bytes:
    """A PDF of the printed pages alone, each over its stamps. A stamp is stored once, however often it is used."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        pages = list(pdf.pages)
        used = sorted({stamp.page for each in prints for stamp in each.stamps})
        forms = {f"/Stamp{index}": pdf.make_indirect(pages[index].as_form_xobject()) for index in used}
        for form in forms.values():
            form.write(form.read_bytes())  # until written, a form reads its page, which is about to go
        # WeasyPrint gives all its pages one set of resources.
        resources = pdf.make_indirect(pikepdf.Dictionary(dict(pages[0].obj.Resources.items())))
        resources.XObject = pikepdf.Dictionary({**dict(resources.get("/XObject", {}).items()), **forms})
        for each in prints:
            under = "".join(f"q 1 0 0 1 {s.x:.2f} {-s.y:.2f} cm /Stamp{s.page} Do Q\n" for s in each.stamps)
            pages[each.page].obj.Resources = resources
            pages[each.page].contents_add(under.encode(), prepend=True)
        del pdf.pages[:]
        pdf.pages.extend(pages[each.page] for each in prints)
        for key in ("/Names", "/Outlines"):
            if key in pdf.Root:
                del pdf.Root[key]
        return _saved(pdf)


def joined(parts: Iterable[bytes], bookmarks: Sequence[str]) -> bytes:
    """One PDF from several, with the first one's title and language, and a bookmark for each page that names one."""
    first, *rest = [pikepdf.open(io.BytesIO(data)) for data in parts]
    for pdf in rest:
        first.pages.extend(pdf.pages)
    with first.open_outline() as outline:
        outline.root[:] = [pikepdf.OutlineItem(title, index) for index, title in enumerate(bookmarks) if title]
    return _saved(first)
